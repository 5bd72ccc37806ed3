package dev.espalier.xml.board;

/** What a script sees in a value. A boolean and an enum constant are whole numbers. */
public enum ValueKind {
  NONE,
  INT,
  REAL,
  TEXT,
  OTHER;

  static ValueKind of(Object value) {
    if (value instanceof String) {
      return TEXT;
    }
    if (value instanceof Double || value instanceof Float) {
      return REAL;
    }
    boolean whole =
        value instanceof Long
            || value instanceof Integer
            || value instanceof Short
            || value instanceof Byte
            || value instanceof Boolean
            || value instanceof Enum<?>;
    return whole ? INT : OTHER;
  }

  public boolean isNumber() {
    return this == INT || this == REAL;
  }
}
