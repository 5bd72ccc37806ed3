package dev.espalier.laws;

import static com.google.common.truth.Truth.assertWithMessage;

import dev.espalier.laws.Player.Move;
import java.io.IOException;
import java.util.List;
import java.util.Map;
import java.util.SplittableRandom;
import java.util.TreeMap;
import java.util.concurrent.CancellationException;
import java.util.concurrent.TimeoutException;

/** Makes a scenario's random moves on one tree, one at a time. */
final class Game {
  private final Scenario scenario;
  private final Player player;
  private final World world;
  private final SplittableRandom random;
  private Move last;

  Game(Scenario scenario, Player player, World world) {
    this.scenario = scenario;
    this.player = player;
    this.world = world;
    random = new SplittableRandom(scenario.seed() + 2);
    world.drivenBy(player);
  }

  void move() {
    last = next();
    make(last);
  }

  /** Closes the tree. Gives each call, result, status and value, in order. */
  List<String> finish() {
    world.makeNoMoreRequests();
    make(Move.CLOSE);
    if (!world.breaches.isEmpty()) {
      assertWithMessage("%s\n%s", scenario, String.join("\n", world.log))
          .that(world.breaches)
          .isEmpty();
    }
    return world.log;
  }

  /** Notes the tree's state, which a move on another tree may change too. */
  void look() {
    String hold = (player.isStopped() ? "stopped " : "") + (player.isPaused() ? "paused " : "");
    Map<String, Object> values = new TreeMap<>(player.values());
    values.replaceAll((key, value) -> value instanceof Exception cause ? describe(cause) : value);
    world.log.add(hold + player.statuses() + values);
    world.require(hold.isEmpty() || world.working().isEmpty(), "work in a tree that is " + hold, 0);
    world.beginMove();
  }

  /** Only the world's own exceptions have words that the engine and the reference share. */
  private static String describe(Exception cause) {
    if (cause instanceof IOException) {
      return cause.getMessage();
    }
    if (cause instanceof TimeoutException) {
      return "timed out";
    }
    return cause instanceof CancellationException ? "cancelled" : "no cause";
  }

  private void make(Move move) {
    player.letPass(random.nextInt(3));
    world.answerRequests();
    if (random.nextInt(30) == 0) {
      world.interrupt();
    }
    try {
      world.log.add(move + " " + player.play(move));
    } finally {
      world.log.add("interrupt flag " + Thread.interrupted());
    }
    look();
  }

  private Move next() {
    if (last == Move.POST) {
      // Whether any other move delivers a post is left open.
      return random.nextInt(4) == 0 ? Move.RESET : Move.TICK;
    }
    if (player.isStopped() && random.nextInt(3) > 0) {
      return random.nextBoolean() ? Move.RESET : Move.REARM;
    }
    if (player.isPaused() && random.nextBoolean()) {
      return Move.RESUME;
    }
    return switch (random.nextInt(40)) {
      case 0, 1 -> Move.HALT;
      case 2, 3, 4 -> Move.PAUSE;
      case 5 -> Move.RESET;
      case 6 -> Move.STOP;
      case 7 -> Move.POST;
      case 8 -> Move.RESUME;
      case 9 -> Move.REARM;
      case 10, 11, 12 -> scenario.isMission() ? Move.SETTLE : Move.TICK;
      default -> Move.TICK;
    };
  }
}
