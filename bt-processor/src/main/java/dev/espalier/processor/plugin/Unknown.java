package dev.espalier.processor.plugin;

import java.util.HashMap;
import java.util.Map;
import javax.lang.model.element.Element;
import org.jspecify.annotations.Nullable;

/**
 * A value that cannot be seen. Where two expressions give the same instance of this class, they
 * surely give the same object at run time; two instances may or may not be the same object.
 */
final class Unknown implements Value {
  /** Its class, if that is known exactly, so that no method of it can be overridden. */
  final @Nullable Element exactClass;

  /**
   * Whether it is the {@code this} of the code that is checked, the one object whose local keys are
   * followed.
   */
  final boolean isThis;

  /** The values of those of its final fields that have been asked for. */
  final Map<Element, Value> fields = new HashMap<>();

  Unknown() {
    this(null, false);
  }

  Unknown(@Nullable Element exactClass, boolean isThis) {
    this.exactClass = exactClass;
    this.isThis = isThis;
  }
}
