package dev.espalier.verify;

import dev.espalier.NodeInfo;
import dev.espalier.Status;
import dev.espalier.Tree;
import dev.espalier.TreeListener;
import dev.espalier.annotations.Action;
import dev.espalier.annotations.Condition;
import java.io.IOException;
import java.util.Collections;
import java.util.HashSet;
import java.util.List;
import java.util.Set;
import java.util.function.IntUnaryOperator;
import org.jspecify.annotations.Nullable;

/** Real leaves, which take their answers from a source of picks and note what happens to them. */
final class Puppet implements TreeListener {
  static final class Blocked extends Exception {
    private static final long serialVersionUID = 1;
  }

  enum Seen {
    RUNNING,
    STARTED,
    SUCCEEDED,
    FAILED,
    HALTED
  }

  /** A question about one leaf, which is named {@code l0}, {@code l1} and so on. */
  record Atom(Seen seen, int leaf) {
    boolean in(Now now) {
      String name = "l" + leaf;
      return switch (seen) {
        case RUNNING -> now.isRunning(name);
        case STARTED -> now.started(name);
        case SUCCEEDED -> now.succeeded(name);
        case FAILED -> now.failed(name);
        case HALTED -> now.halted(name);
      };
    }
  }

  /** Holds from a start of leaf 0 until a success of leaf 1. */
  static final Fact FACT = Fact.named("fact").fromStartOf("l0").untilSuccessOf("l1");

  final Set<Atom> atoms = new HashSet<>();
  boolean fact;
  IntUnaryOperator picks = ways -> 0;
  private int driving;

  @Condition
  boolean ask(int id) {
    start(id);
    return picks.applyAsInt(2) == 0;
  }

  @Action
  boolean attempt(int id) {
    return ask(id);
  }

  @Action
  int read(int id) {
    start(id);
    return picks.applyAsInt(4);
  }

  @Action
  List<Integer> list(int id) {
    return Collections.nCopies(read(id), 7);
  }

  @Action(onHalt = "stop")
  Status work(int id) throws Blocked, IOException {
    return answer(id, 4);
  }

  /** All uses of this one share an actuator, which takes time to stop. */
  @Action(onHalt = "brake", stopped = "isStill")
  Status drive(int id) throws Blocked, IOException {
    driving = id;
    return answer(id, 5);
  }

  void stop(int id) {
    if (atoms.remove(new Atom(Seen.RUNNING, id))) {
      atoms.add(new Atom(Seen.HALTED, id));
    }
  }

  void brake() {
    stop(driving);
  }

  boolean isStill() {
    return picks.applyAsInt(2) == 0;
  }

  private Status answer(int id, int ways) throws Blocked, IOException {
    if (!atoms.remove(new Atom(Seen.RUNNING, id))) {
      start(id);
    }
    return switch (picks.applyAsInt(ways)) {
      case 0 -> {
        atoms.add(new Atom(Seen.RUNNING, id));
        yield Status.RUNNING;
      }
      case 1 -> Status.SUCCESS;
      case 2 -> Status.FAILURE;
      case 3 -> throw new Blocked();
      default -> throw new IOException();
    };
  }

  private void start(int id) {
    atoms.add(new Atom(Seen.STARTED, id));
    fact |= id == 0;
  }

  void forgetEvents() {
    atoms.removeIf(atom -> atom.seen != Seen.RUNNING);
  }

  void clear() {
    atoms.clear();
    fact = false;
  }

  @Override
  public void nodeFinished(Tree tree, NodeInfo node, Status status, @Nullable Throwable cause) {
    if (node.name().matches("l\\d+") && status != Status.SKIPPED) {
      int id = Integer.parseInt(node.name().substring(1));
      atoms.add(new Atom(status == Status.SUCCESS ? Seen.SUCCEEDED : Seen.FAILED, id));
      fact &= !(id == 1 && status == Status.SUCCESS);
    }
  }
}
