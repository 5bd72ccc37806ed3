package dev.espalier.nodes;

import static dev.espalier.engine.Codes.FAILURE;
import static dev.espalier.engine.Codes.SUCCESS;

import dev.espalier.engine.Plan;
import dev.espalier.engine.Run;
import dev.espalier.engine.Step;

/** Changes the result of a child that finishes: invert, forceSuccess and forceFailure. */
public record Relabel(int id, Step child, int onSuccess, int onFailure) implements Step {
  public static Plan plan(String kind, Plan child, int onSuccess, int onFailure) {
    return Plan.decorator(kind, child)
        .instantIfChildrenAre()
        .build(a -> new Relabel(a.id(), a.child(0).step(), onSuccess, onFailure));
  }

  @Override
  public int tick(Run run) {
    int status = child.tick(run);
    return run.settle(id, status == SUCCESS ? onSuccess : status == FAILURE ? onFailure : status);
  }
}
