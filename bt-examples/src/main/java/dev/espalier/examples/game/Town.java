package dev.espalier.examples.game;

import dev.espalier.Tree;
import dev.espalier.examples.game.Guard.Doing;
import java.util.ArrayList;
import java.util.EnumMap;
import java.util.List;
import java.util.Map;
import java.util.SplittableRandom;

/** Guards and their trees, moved on one frame at a time. */
final class Town implements AutoCloseable {
  private final World world = new World();
  private final List<Guard> guards = new ArrayList<>();
  private final List<Tree> trees = new ArrayList<>();

  /** The same seed and the same frame times give the same game. */
  Town(int size, long seed) {
    SplittableRandom level = new SplittableRandom(seed);
    for (int id = 0; id < size; id++) {
      Guard guard =
          new Guard(
              world,
              level.nextDouble(World.SIZE),
              level.nextDouble(World.SIZE),
              level.nextDouble(0.6));
      guards.add(guard);
      trees.add(
          Tree.builder(Brain.DEFINITION)
              .set(Brain.GUARD, guard)
              .seed(seed + id)
              .clock(world)
              .haltOnExit(false)
              .build());
    }
  }

  /** A tree that finishes starts afresh in the next frame, so the result needs no looking at. */
  void frame(long nanos) {
    world.advance(nanos);
    for (int id = 0; id < guards.size(); id++) {
      guards.get(id).live();
      trees.get(id).tick();
    }
  }

  Tree treeOf(int guard) {
    return trees.get(guard);
  }

  List<Doing> doings() {
    return guards.stream().map(Guard::doing).toList();
  }

  Map<Doing, Integer> census() {
    Map<Doing, Integer> counts = new EnumMap<>(Doing.class);
    doings().forEach(doing -> counts.merge(doing, 1, Integer::sum));
    return counts;
  }

  @Override
  public void close() {
    trees.forEach(Tree::close);
  }
}
