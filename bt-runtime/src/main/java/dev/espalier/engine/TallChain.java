package dev.espalier.engine;

import static dev.espalier.engine.Codes.SKIPPED;

import java.util.List;

/**
 * Stands in for {@link Chain} in a tree of hundreds of levels. It takes one stack frame, however
 * many children it has, where that takes two for each eightfold. The index of the last child ticked
 * is the run's number at this site's id.
 */
record TallChain(int id, Chain.Rule rule, List<Branch> children) implements Step {
  @Override
  public int tick(Run run) {
    int index = rule.remembers() && run.isRunning(id) ? (int) run.number(id) : 0;
    int status = children.get(index).step().tick(run);
    while (goesOn(status) && index < children.size() - 1) {
      index++;
      status = children.get(index).step().tick(run);
    }
    return stopAt(run, index, status);
  }

  private boolean goesOn(int status) {
    return status == rule.passes() || status == SKIPPED;
  }

  private int stopAt(Run run, int index, int status) {
    boolean halts = run.isRunning(id) && run.number(id) > index;
    if (halts) {
      Halting.haltPrevious(run, run.program.layout.sites[id], (int) run.number(id));
    }
    run.setNumber(id, index);
    int result = status == SKIPPED && !run.allChildrenSkipped(id) ? rule.passes() : status;
    run.settle(id, halts ? Codes.afterHalting(result) : result);
    return result;
  }
}
