package dev.espalier.xml.nodes;

import dev.espalier.Input;
import dev.espalier.Key;
import dev.espalier.internal.model.Scratch;
import dev.espalier.internal.model.UnknownValue;
import dev.espalier.ports.Frame;
import dev.espalier.ports.InPort;
import dev.espalier.ports.Variable;
import dev.espalier.spi.Setup;
import dev.espalier.xml.board.Scope;
import dev.espalier.xml.board.Slot;
import dev.espalier.xml.board.Value;
import dev.espalier.xml.script.Script;
import java.util.List;
import java.util.Map;

/** A script in one scope, whose keys its node has declared. */
public interface Code {
  /** Runs a script in a tree instance. */
  interface Runner {
    /** Returns the script's truth if it is a test, and otherwise true. */
    boolean run(Frame frame);
  }

  Runner bind(Setup setup);

  /** A script that the file spells out. */
  record Fixed(Script script, List<Key<Object>> keys, boolean test) implements Code {
    @Override
    public Runner bind(Setup setup) {
      for (Key<Object> key : keys) {
        if (setup.cell(key) instanceof UnknownValue unknown) {
          return frame -> !test || unknown.guess(2) == 0;
        }
      }
      List<Slot> slots = keys.stream().map(key -> Slot.of(setup, key)).toList();
      return new Bound(script, slots, setup.variable(), test);
    }
  }

  /** A script with its slots. */
  record Bound(Script script, List<Slot> slots, Variable<Value> register, boolean test)
      implements Runner, Scratch {
    @Override
    public boolean run(Frame frame) {
      return script.run(frame, slots, Value.in(register, frame), test);
    }
  }

  /** A script that a key holds. It is parsed again only when the text changes. */
  record Late(Input<String> source, Scope.Names names, Map<String, Double> constants, boolean test)
      implements Code {
    @Override
    public Runner bind(Setup setup) {
      InPort<String> text = setup.input(source);
      Variable<Value> register = setup.variable();
      Variable<Bound> latest = setup.variable();
      return frame -> {
        Bound bound = latest.get(frame);
        if (bound == null || !bound.script.source().equals(text.get(frame))) {
          Script script = Script.parse(text.get(frame), constants);
          List<Slot> slots =
              script.accesses().stream().map(use -> names.slot(frame, use.name())).toList();
          bound = new Bound(script, slots, register, test);
          latest.set(frame, bound);
        }
        return bound.run(frame);
      };
    }
  }
}
