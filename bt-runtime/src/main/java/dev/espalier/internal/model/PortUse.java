package dev.espalier.internal.model;

/**
 * One wired port of a node. Ports that are left unwired have none.
 *
 * @param source a {@link KeySpec} in every mode but the first two
 * @param held whether the value is read once at the start, so that hooks see what the action saw
 */
public record PortUse(String name, Mode mode, Source<?> source, boolean held) {
  /** The port that gives the object whose method a generated node calls. */
  public static final String TARGET = "this";

  /** Names a port that is there for the engine and the wiring check, and not for people. */
  public static String unshown(String name) {
    return " " + name;
  }

  public boolean isShown() {
    return !name.equals(TARGET) && !name.startsWith(" ");
  }

  /** What the node does through the port. */
  public enum Mode {
    /** Needs a value. */
    READ,
    /** Copes without a value. */
    READ_OPTIONAL,
    /** Succeeds only if there is a value. */
    TEST,
    /** Has written the key whenever it succeeds. */
    WRITE,
    /** May write the key at any time, or never. */
    WRITE_MAYBE,
    /** May remove the key's value. */
    UNSET;

    public boolean changesKey() {
      return writes() || this == UNSET;
    }

    public boolean writes() {
      return this == WRITE || this == WRITE_MAYBE;
    }
  }
}
