package dev.espalier.tools.cli;

import dev.espalier.Status;
import java.util.ArrayList;
import java.util.List;
import java.util.Locale;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import java.util.stream.Stream;
import picocli.CommandLine.TypeConversionException;

/**
 * A leaf's results on its successive ticks, such as {@code RUNNING*3,FAILURE}. The last repeats.
 */
record LeafResults(List<Step> steps) {
  static final LeafResults SUCCEED = new LeafResults(List.of(new Step(Status.SUCCESS, 1)));
  private static final Pattern STEP = Pattern.compile("([A-Z]+)(?:\\*([1-9]\\d{0,8}))?");

  record Step(Status status, int times) {}

  /** Gives the result after this many earlier ticks. */
  Status result(long earlier) {
    long left = earlier;
    for (Step step : steps) {
      left -= step.times;
      if (left < 0) {
        return step.status;
      }
    }
    return steps.get(steps.size() - 1).status;
  }

  boolean givesOnly(Status... results) {
    return steps.stream().map(Step::status).allMatch(List.of(results)::contains);
  }

  static LeafResults parse(String text) {
    List<Step> steps = new ArrayList<>();
    for (String word : text.split(",", -1)) {
      Matcher step = STEP.matcher(word.strip().toUpperCase(Locale.ROOT));
      Status status = status(step.matches() ? step.group(1) : "", word);
      steps.add(new Step(status, step.group(2) == null ? 1 : Integer.parseInt(step.group(2))));
    }
    return new LeafResults(steps);
  }

  private static Status status(String name, String word) {
    return Stream.of(Status.SUCCESS, Status.FAILURE, Status.RUNNING, Status.SKIPPED)
        .filter(status -> status.name().equals(name) || status.name().substring(0, 1).equals(name))
        .findFirst()
        .orElseThrow(
            () ->
                new TypeConversionException(
                    "'"
                        + word
                        + "' is not a result. Write SUCCESS, FAILURE, RUNNING or SKIPPED (or S, F, R), as in RUNNING*3,FAILURE"));
  }
}
