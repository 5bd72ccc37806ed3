package dev.espalier.examples.game;

import dev.espalier.Attachment;
import dev.espalier.tools.Viewer;
import java.util.Locale;

/** Plays 5,000 guards in real time, and for a minute of that shows one of them in a browser. */
public final class GuardsDemo {
  private static final int GUARDS = 5_000;
  private static final long REPORT_NANOS = 5_000_000_000L;

  /** After a hitch the game slows down, so that no guard leaps across the town. */
  private static final long LONGEST_FRAME_NANOS = 100_000_000;

  private GuardsDemo() {}

  @SuppressWarnings("try") // The attachment does its work by being open.
  public static void main(String[] args) throws InterruptedException {
    try (Town town = new Town(GUARDS, 2027)) {
      play(town, 3, "unwatched");
      try (Attachment unused = town.treeOf(17).attach(Viewer.live())) {
        play(town, 12, "watching one");
      }
      play(town, 3, "unwatched");
    }
  }

  private static void play(Town town, int reports, String label) throws InterruptedException {
    for (int report = 0; report < reports; report++) {
      long start = System.nanoTime();
      long last = start;
      long busy = 0;
      long frames = 0;
      while (last - start < REPORT_NANOS) {
        // Stands for the rendering, which never takes quite the same time twice.
        Thread.sleep(8 + frames % 17);
        long now = System.nanoTime();
        town.frame(Math.min(now - last, LONGEST_FRAME_NANOS));
        busy += System.nanoTime() - now;
        last = now;
        frames++;
      }
      System.out.printf(
          Locale.ROOT,
          "%-12s %4d ns per guard  %s%n",
          label,
          busy / frames / GUARDS,
          town.census());
    }
  }
}
