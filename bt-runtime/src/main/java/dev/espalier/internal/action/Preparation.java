package dev.espalier.internal.action;

import dev.espalier.internal.run.Assembler;
import dev.espalier.internal.run.Run;
import dev.espalier.internal.run.Step;
import dev.espalier.internal.state.Codes;
import java.util.List;

/** Something that is done before an action starts. */
public interface Preparation {
  Preparation NOTHING = new Nothing();

  void apply(Run run);

  /**
   * Joins them in a step that is compiled apart. Inlined into the shared code of {@link
   * ActionStep}, they can make it so large that the JIT no longer inlines it into any specialised
   * tree.
   */
  static Preparation apart(List<Preparation> parts, Assembler assembler) {
    if (parts.isEmpty()) {
      return NOTHING;
    }
    return assembler.specialises()
        ? new Apart(assembler.apart(new AsStep(all(parts))))
        : all(parts);
  }

  /** Joins them as records, not as a list, so that the JIT sees each as a constant. */
  private static Preparation all(List<Preparation> parts) {
    int half = parts.size() / 2;
    return half == 0
        ? parts.get(0)
        : new Both(all(parts.subList(0, half)), all(parts.subList(half, parts.size())));
  }

  record Nothing() implements Preparation {
    @Override
    public void apply(Run run) {}
  }

  record Apart(Step unit) implements Preparation {
    @Override
    public void apply(Run run) {
      unit.tick(run);
    }
  }

  record AsStep(Preparation preparation) implements Step {
    @Override
    public int tick(Run run) {
      preparation.apply(run);
      return Codes.IDLE;
    }
  }

  record Both(Preparation first, Preparation second) implements Preparation {
    @Override
    public void apply(Run run) {
      first.apply(run);
      second.apply(run);
    }
  }
}
