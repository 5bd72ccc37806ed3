package dev.espalier.examples.game;

import static com.google.common.truth.Truth.assertThat;
import static com.google.common.truth.Truth.assertWithMessage;
import static java.nio.charset.StandardCharsets.UTF_8;
import static org.junit.jupiter.api.Assertions.assertThrows;

import dev.espalier.Attachment;
import dev.espalier.Status;
import dev.espalier.debug.Recording;
import dev.espalier.examples.game.Guard.Doing;
import dev.espalier.tools.LiveViewer;
import dev.espalier.tools.Viewer;
import java.io.IOException;
import java.io.InputStream;
import java.net.URI;
import java.util.Map;
import java.util.Random;
import org.junit.jupiter.api.Test;

final class TownTest {
  private static final int GUARDS = 5_000;

  /** Plays frames of random lengths, which are the same in each call. Gives their number. */
  private static int play(Town town, int seconds, int shortestMillis, int longestMillis) {
    Random lengths = new Random(1);
    int frames = 0;
    for (long left = seconds * 1_000L; left > 0; frames++) {
      long millis = Math.min(left, lengths.nextInt(shortestMillis, longestMillis + 1));
      town.frame(millis * 1_000_000);
      left -= millis;
    }
    return frames;
  }

  private static String pageAt(URI uri) throws IOException {
    try (InputStream in = uri.toURL().openStream()) {
      return new String(in.readAllBytes(), UTF_8);
    }
  }

  @Test
  void theTreeIsWiredWithoutWarnings() {
    assertThat(Brain.DEFINITION.warnings()).isEmpty();
  }

  @Test
  void guardsDoMuchTheSameAtAnyFrameRate() {
    try (Town smooth = new Town(GUARDS, 1);
        Town choppy = new Town(GUARDS, 1)) {
      play(smooth, 20, 16, 17);
      play(choppy, 20, 5, 60);

      Map<Doing, Integer> expected = smooth.census();
      assertThat(expected.keySet()).containsExactlyElementsIn(Doing.values());
      expected.forEach(
          (doing, count) ->
              assertWithMessage("%s", doing)
                  .that(choppy.census().get(doing))
                  .isWithin(GUARDS / 100)
                  .of(count));
    }
  }

  @Test
  @SuppressWarnings("try") // The attachment does its work by being open.
  void watchingOneGuardShowsItsTreeAndChangesNothingInTheGame() throws IOException {
    try (Town watched = new Town(GUARDS, 1);
        Town unwatched = new Town(GUARDS, 1)) {
      play(watched, 3, 5, 60);
      LiveViewer viewer = Viewer.live(0);
      try (Attachment unused = watched.treeOf(17).attach(viewer)) {
        int frames = play(watched, 3, 5, 60);

        assertThat(pageAt(viewer.uri())).contains("<html");
        Recording seen = viewer.recording();
        assertThat(seen.lastTick()).isEqualTo(frames);
        assertThat(seen.at(frames).nodes().get(0).status()).isEqualTo(Status.RUNNING);
      }
      assertThrows(IOException.class, () -> pageAt(viewer.uri()));
      play(watched, 3, 5, 60);

      for (int i = 0; i < 3; i++) {
        play(unwatched, 3, 5, 60);
      }
      assertThat(watched.doings()).isEqualTo(unwatched.doings());
    }
  }
}
