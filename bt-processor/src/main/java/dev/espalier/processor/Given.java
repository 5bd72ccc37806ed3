package dev.espalier.processor;

import dev.espalier.processor.model.Parameter;
import dev.espalier.processor.types.TypeWalk;
import java.util.ArrayList;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Set;
import java.util.function.Function;
import javax.lang.model.type.TypeKind;

/**
 * How a port's argument is given. Java has no type for "any of these", so each mix is an overload,
 * and their number doubles with each port.
 */
enum Given {
  VALUE,
  INPUT,
  SUPPLIER;

  /** Up to this many ports, plain values and {@code Input}s mix freely. */
  private static final int MOST_INPUTS = 4;

  /** Up to this many ports of type double, plain values and suppliers mix freely. */
  private static final int MOST_SUPPLIERS = 6;

  static List<Given> waysOf(Parameter port) {
    return isDouble(port) ? List.of(values()) : List.of(VALUE, INPUT);
  }

  /** Lists the mixes that get a factory. */
  static Set<List<Given>> mixesOf(List<Parameter> ports) {
    Set<List<Given>> mixes = new LinkedHashSet<>(mixes(ports, port -> List.of(VALUE)));
    mixes.addAll(
        mixes(ports, port -> ports.size() > MOST_INPUTS ? List.of(INPUT) : List.of(VALUE, INPUT)));
    List<Given> ofDoubles =
        ports.stream().filter(Given::isDouble).count() > MOST_SUPPLIERS
            ? List.of(SUPPLIER)
            : List.of(VALUE, SUPPLIER);
    mixes.addAll(mixes(ports, port -> isDouble(port) ? ofDoubles : List.of(VALUE)));
    return mixes;
  }

  /** The first port's way changes fastest. */
  private static List<List<Given>> mixes(
      List<Parameter> ports, Function<Parameter, List<Given>> ways) {
    List<List<Given>> mixes = List.of(List.of());
    for (Parameter port : ports) {
      List<List<Given>> longer = new ArrayList<>();
      for (Given way : ways.apply(port)) {
        for (List<Given> mix : mixes) {
          List<Given> one = new ArrayList<>(mix);
          one.add(way);
          longer.add(one);
        }
      }
      mixes = longer;
    }
    return mixes;
  }

  private static boolean isDouble(Parameter port) {
    return port.type().getKind() == TypeKind.DOUBLE || TypeWalk.is(port.type(), "java.lang.Double");
  }
}
