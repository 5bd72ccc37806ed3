package dev.espalier.processor.types;

import javax.lang.model.element.Element;

/**
 * A mistake in the user's code.
 *
 * @param element where to report it
 * @param message its kind
 * @param text its wording
 */
public record Problem(Element element, Message message, String text) {
  /**
   * Formats a message. Elements and types among the arguments appear as a user would write them.
   */
  public static Problem of(Element element, Message message, Object... arguments) {
    return new Problem(element, message, message.format(arguments));
  }
}
