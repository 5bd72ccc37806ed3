package dev.espalier.xml.syntax;

import dev.espalier.Problem;
import dev.espalier.Problem.Severity;
import dev.espalier.internal.text.Text;
import dev.espalier.xml.literal.Missing;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.HashMap;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.function.Function;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/** Collects what is wrong. A mistake in a subtree is kept once, however often that is called. */
public final class Problems {
  /** Errors past this many are left out, and so are warnings. */
  private static final int MOST = 1000;

  /** One mistake, or something that may be one. */
  public record Found(boolean isError, Position place, String message, @Nullable Missing missing) {
    private Problem toProblem(String text) {
      Severity severity = isError ? Severity.ERROR : Severity.WARNING;
      return new Problem(severity, "", place.text(), Text.printable(text));
    }
  }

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

  public void addAll(List<Found> others) {
    for (Found found : others) {
      add(found.isError ? errors : warnings, found);
    }
  }

  public List<Found> found() {
    List<Found> all = new ArrayList<>(errors);
    all.addAll(warnings);
    return List.copyOf(all);
  }

  public boolean hasErrors() {
    return !errors.isEmpty();
  }

  /** Whether a further error would be left out, so that it is not worth wording. */
  public boolean isFull() {
    return errors.size() > MOST;
  }

  /** Everything found, file by file and from top to bottom, with the messages that are given. */
  public List<Problem> sorted(Function<Found, String> wording) {
    return Stream.concat(errors.stream(), warnings.stream())
        .sorted(
            Comparator.<Found>comparingInt(found -> fileOrder.getOrDefault(found.place.file(), 0))
                .thenComparingInt(found -> found.place.line())
                .thenComparingInt(found -> found.place.column()))
        .map(found -> found.toProblem(wording.apply(found)))
        .toList();
  }

  public static List<Problem> errorsIn(List<Problem> problems) {
    return problems.stream().filter(problem -> problem.severity() == Severity.ERROR).toList();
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
