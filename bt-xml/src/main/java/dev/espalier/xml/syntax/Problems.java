package dev.espalier.xml.syntax;

import dev.espalier.xml.literal.Missing;
import java.util.Comparator;
import java.util.HashMap;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Map;
import java.util.Set;
import org.jspecify.annotations.Nullable;

/** Collects what is wrong. A mistake in a subtree is kept once, however often that is called. */
public final class Problems {
  /** Errors past this many are left out, and so are warnings. */
  private static final int MOST = 1000;

  /** One mistake, or something that may be one. */
  public record Found(boolean isError, Position place, String message, @Nullable Missing missing) {}

  private final Set<Found> errors = new LinkedHashSet<>();
  private final Set<Found> warnings = new LinkedHashSet<>();
  private final Map<String, Integer> fileOrder = new HashMap<>();

  public void error(Located place, String message) {
    error(place, message, null);
  }

  public void error(Located place, String message, @Nullable Missing missing) {
    add(errors, new Found(true, Position.of(place), message, missing));
  }

  public void warning(Located place, String message) {
    add(warnings, new Found(false, Position.of(place), message, null));
  }

  public void addAll(Problems others) {
    others.errors.forEach(found -> add(errors, found));
    others.warnings.forEach(found -> add(warnings, found));
  }

  public boolean hasErrors() {
    return !errors.isEmpty();
  }

  /** Whether a further error would be left out, so that it is not worth wording. */
  public boolean isFull() {
    return errors.size() > MOST;
  }

  /** Everything found, file by file and from top to bottom. */
  public List<Found> sorted() {
    Set<Found> all = new LinkedHashSet<>(errors);
    all.addAll(warnings);
    return all.stream()
        .sorted(
            Comparator.<Found>comparingInt(found -> fileOrder.getOrDefault(found.place.file(), 0))
                .thenComparingInt(found -> found.place.line())
                .thenComparingInt(found -> found.place.column()))
        .toList();
  }

  private void add(Set<Found> kept, Found found) {
    if (kept.size() > MOST || kept.contains(found)) {
      return;
    }
    fileOrder.putIfAbsent(found.place.file(), fileOrder.size());
    String enough = "more than 1,000 " + (found.isError ? "errors" : "warnings") + " to list";
    kept.add(kept.size() < MOST ? found : new Found(found.isError, found.place, enough, null));
  }
}
