package dev.espalier.internal.nodes;

import dev.espalier.internal.model.PortUse;
import dev.espalier.internal.model.Source;
import dev.espalier.internal.run.Assembly;
import dev.espalier.internal.run.Run;
import dev.espalier.internal.state.Fault;
import dev.espalier.ports.InPort;
import java.util.ArrayList;
import java.util.List;

/** A node's input that is a real number within a range. */
record RealPort(int id, String name, Range range, InPort<Double> input) {
  /** The values that are allowed. NaN never is. */
  record Range(double least, double most, String words) {
    static final Range PROBABILITY = new Range(0, 1, "from 0 to 1");
    static final Range NOT_NEGATIVE = new Range(0, Double.MAX_VALUE, "finite and at least 0");
    static final Range ANY =
        new Range(Double.NEGATIVE_INFINITY, Double.POSITIVE_INFINITY, "a number");

    double check(String name, double value) {
      if (value >= least && value <= most) {
        return value;
      }
      throw refusal(name, value);
    }

    private IllegalArgumentException refusal(String name, double value) {
      return new IllegalArgumentException(
          name
              + " must be "
              + words
              + ", not "
              + value
              + (Double.isNaN(value) ? ". Look for a division of 0 by 0 in what gives it." : ""));
    }

    /**
     * Refuses a bad constant where the user wrote it. Other sources are checked as they are read.
     */
    void checkIfConstant(String name, Source<?> source) {
      if (source instanceof Source.Constant<?> fixed && fixed.value() instanceof Double value) {
        check(name, value);
      }
    }

    /** Makes a port for each child: {@code score1}, {@code score2} and so on. */
    List<PortUse> numbered(String name, List<Source<Double>> sources) {
      List<PortUse> ports = new ArrayList<>();
      for (Source<Double> source : sources) {
        String numbered = name + (ports.size() + 1);
        checkIfConstant(numbered, source);
        ports.add(new PortUse(numbered, PortUse.Mode.READ, source, false));
      }
      return ports;
    }
  }

  static RealPort bind(Assembly a, String name, Range range) {
    return new RealPort(a.id(), name, range, a.input(name));
  }

  /** Binds the ports that {@link Range#numbered} made, which come first. */
  static List<RealPort> bindNumbered(Assembly a, Range range) {
    List<RealPort> ports = new ArrayList<>();
    for (PortUse port : a.plan().ports().subList(0, a.site.children.length)) {
      String name = port.name() + " (of " + a.plan().children().get(ports.size()).name() + ")";
      ports.add(new RealPort(a.id(), name, range, a.input(port)));
    }
    return List.copyOf(ports);
  }

  double read(Run run) {
    try {
      return range.check(name, input.getDouble(run));
    } catch (Throwable thrown) {
      throw Fault.at(id, thrown);
    }
  }
}
