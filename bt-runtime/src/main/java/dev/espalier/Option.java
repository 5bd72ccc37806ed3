package dev.espalier;

import dev.espalier.internal.model.Plan;
import dev.espalier.internal.model.Source;
import java.util.ArrayList;
import java.util.Collection;
import java.util.List;
import java.util.Objects;

/**
 * A node with a number: its score in a {@link Nodes#utility(Option, Option...) utility}, or its
 * weight in a {@link Nodes#randomFallback(Option, Option...) random order}.
 *
 * <pre>{@code
 * Option charge = option(NEED, battery.charge()); // NEED is a Key<Double>
 * }</pre>
 */
public final class Option {
  private final Source<Double> number;
  private final Plan plan;

  Option(Input<Double> number, Node node) {
    this.number = Objects.requireNonNull(number, "an option's score is null").source;
    this.plan = Node.planOf(node);
  }

  static List<Source<Double>> numbers(Collection<Option> options) {
    List<Source<Double>> numbers = new ArrayList<>();
    for (Option option : options) {
      numbers.add(present(option).number);
    }
    return numbers;
  }

  static List<Plan> plans(Collection<Option> options) {
    List<Plan> plans = new ArrayList<>();
    for (Option option : options) {
      plans.add(present(option).plan);
    }
    return plans;
  }

  private static Option present(Option option) {
    return Objects.requireNonNull(option, "an option is null");
  }

  @Override
  public String toString() {
    return "option(" + number.text() + ", " + plan.name() + ")";
  }
}
