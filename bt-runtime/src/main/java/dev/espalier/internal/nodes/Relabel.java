package dev.espalier.internal.nodes;

import static dev.espalier.internal.check.Effect.NEVER;
import static dev.espalier.internal.model.Trait.INSTANT_IF_CHILDREN_ARE;
import static dev.espalier.internal.state.Codes.FAILURE;
import static dev.espalier.internal.state.Codes.SUCCESS;

import dev.espalier.debug.Shape;
import dev.espalier.internal.check.Flow;
import dev.espalier.internal.check.Outcomes;
import dev.espalier.internal.model.Signature;
import dev.espalier.internal.model.Trait;
import dev.espalier.internal.run.Assembly;
import dev.espalier.internal.run.Run;
import dev.espalier.internal.run.Step;
import java.util.List;

/** Changes the result of a child that finishes: invert, forceSuccess and forceFailure. */
public final class Relabel extends BuiltIn {
  public static final BuiltIn INVERT =
      new Relabel("invert", FAILURE, SUCCESS, INSTANT_IF_CHILDREN_ARE, Trait.RESTATES);
  public static final BuiltIn FORCE_SUCCESS =
      new Relabel("forceSuccess", SUCCESS, SUCCESS, INSTANT_IF_CHILDREN_ARE);
  public static final BuiltIn FORCE_FAILURE =
      new Relabel("forceFailure", FAILURE, FAILURE, INSTANT_IF_CHILDREN_ARE);
  static final List<BuiltIn> KINDS = List.of(INVERT, FORCE_SUCCESS, FORCE_FAILURE);

  private final int onSuccess;
  private final int onFailure;

  private Relabel(String name, int onSuccess, int onFailure, Trait... traits) {
    super(Signature.of(name, Shape.DECORATOR, traits));
    this.onSuccess = onSuccess;
    this.onFailure = onFailure;
  }

  @Override
  public Outcomes outcomes(Flow flow) {
    Outcomes child = flow.only();
    Outcomes merged =
        onSuccess == onFailure ? child.withSuccess(child.finished()).withFailure(NEVER) : child;
    return onSuccess == SUCCESS ? merged : merged.inverted();
  }

  @Override
  public Bypass bypass() {
    return onFailure == SUCCESS ? Bypass.AFTER_FAILURE : Bypass.OTHERWISE;
  }

  @Override
  public Step step(Assembly a) {
    return new Mapping(a.id(), a.assembler.stepOf(a.site.children[0]), onSuccess, onFailure);
  }

  private record Mapping(int id, Step child, int onSuccess, int onFailure) implements Step {
    @Override
    public int tick(Run run) {
      int status = child.tick(run);
      int result = status == SUCCESS ? onSuccess : status == FAILURE ? onFailure : status;
      run.state[id] = (byte) result;
      return result;
    }
  }
}
