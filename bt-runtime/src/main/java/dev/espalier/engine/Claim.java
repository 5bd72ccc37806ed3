package dev.espalier.engine;

import java.lang.reflect.Array;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.stream.IntStream;

/**
 * An actuator that an action drives. Two actions are exclusive when they have the same target
 * object, the same actuator, and equal values in the argument ports.
 *
 * @param actuator a name from {@code @Uses}, or a hook's signature such as {@code stop()}
 * @param arguments the ports whose values the hook takes, in the hook's order
 */
public record Claim(String actuator, List<String> arguments) {
  /** Gives a value that is equal for claims of this name that are surely on the same actuator. */
  public List<Object> which(Plan plan) {
    List<Object> which = new ArrayList<>();
    for (Source<?> source : sources(plan)) {
      boolean target = which.isEmpty();
      if (source instanceof Source.Constant<?> fixed) {
        which.add(target ? new Subject.Identity(fixed.value()) : comparable(fixed.value()));
      } else {
        // A robot's key names one robot; an argument's key may well change between two starts.
        which.add(target && source instanceof KeySpec<?> key ? key.id() : new Object());
      }
    }
    return which;
  }

  /**
   * Gives what to compare an argument by. Java widens an {@code int} and a {@code long} to the same
   * argument of one hook, and each call with varargs makes an array of its own.
   */
  static Object comparable(Object argument) {
    if (argument instanceof Character letter) {
      return (long) letter;
    }
    if (argument instanceof Byte || argument instanceof Short || argument instanceof Integer) {
      return ((Number) argument).longValue();
    }
    if (argument instanceof Float || argument instanceof Double) {
      double number = ((Number) argument).doubleValue();
      return number == Math.rint(number) ? (Object) (long) number : (Object) number;
    }
    if (argument.getClass().isArray()) {
      return IntStream.range(0, Array.getLength(argument))
          .mapToObj(i -> Optional.ofNullable(Array.get(argument, i)).map(Claim::comparable))
          .toList();
    }
    return argument;
  }

  /** Gives what feeds the target, and then each argument. */
  List<Source<?>> sources(Plan plan) {
    List<Source<?>> sources = new ArrayList<>(List.of(source(plan, PortUse.TARGET)));
    arguments.forEach(name -> sources.add(source(plan, name)));
    return sources;
  }

  private static Source<?> source(Plan plan, String name) {
    PortUse port = plan.port(name);
    return port == null ? new Source.Constant<>(List.of()) : port.source();
  }
}
