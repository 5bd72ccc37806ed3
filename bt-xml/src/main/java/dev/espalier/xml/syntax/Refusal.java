package dev.espalier.xml.syntax;

/** A mistake after which a file cannot be read any further. */
public final class Refusal extends Exception {
  private static final long serialVersionUID = 1;

  private final transient Position place;

  public Refusal(Located place, String reason) {
    super(reason);
    this.place = Position.of(place);
  }

  public void reportTo(Problems problems) {
    problems.error(place, String.valueOf(getMessage()));
  }
}
