package dev.espalier.internal.state;

import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import org.jspecify.annotations.Nullable;

/** Takes the place of the exception of a leaf whose code is not run, and counts as of its class. */
public final class StandInException extends Exception {
  private static final long serialVersionUID = 1;

  /** The names of that class and of its superclasses. */
  private final String[] lineage;

  /** The text is what the real exception's {@code toString} gives. */
  public StandInException(List<String> lineage, String text) {
    super(text, null, false, false);
    this.lineage = lineage.toArray(new String[0]);
  }

  public List<String> lineage() {
    return List.of(lineage);
  }

  public static List<String> lineageOf(Class<?> type) {
    List<String> names = new ArrayList<>();
    for (Class<?> each = type; each != null; each = each.getSuperclass()) {
      names.add(each.getName());
    }
    return names;
  }

  /** Says whether a cause is of a type, or stands in for one that is. */
  public static boolean isA(Class<?> type, @Nullable Throwable cause) {
    return cause instanceof StandInException standIn
        ? Arrays.asList(standIn.lineage).contains(type.getName())
        : type.isInstance(cause);
  }

  @Override
  @SuppressWarnings("OverrideThrowableToString") // Its own class means nothing to users.
  public String toString() {
    return String.valueOf(getMessage());
  }
}
