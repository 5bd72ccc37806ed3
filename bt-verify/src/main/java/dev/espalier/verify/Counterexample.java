package dev.espalier.verify;

import dev.espalier.TreeListener;
import dev.espalier.debug.MemoryRecorder;
import dev.espalier.debug.Recorder;
import java.io.IOException;
import java.nio.file.Path;
import java.time.Duration;
import java.util.List;
import java.util.Objects;
import java.util.function.Consumer;

/**
 * A shortest run in which a tree does what you claimed it never does. Its {@code toString} tells it
 * as a story.
 *
 * <pre>{@code
 * verdict.counterexample().orElseThrow().saveTo(Path.of("arm-out.btrec"));
 * }</pre>
 */
public final class Counterexample {
  private final String story;
  private final List<Duration> times;
  private final List<String> assumptions;
  private final Consumer<TreeListener> player;

  Counterexample(
      String story, List<Duration> times, List<String> assumptions, Consumer<TreeListener> player) {
    this.story = story;
    this.times = times;
    this.assumptions = List.copyOf(assumptions);
    this.player = player;
  }

  /** {@return how many ticks it takes} */
  public int ticks() {
    return times.size();
  }

  /** {@return when each tick comes, so that the real timers do as the story says} */
  public List<Duration> times() {
    return times;
  }

  /**
   * Says what the story takes for granted beyond its leaves' answers: unknown values, or an order
   * of timers that their durations rule out. If there is nothing, the real tree does just this.
   */
  public List<String> assumptions() {
    return assumptions;
  }

  /** Runs it again on the engine, for a listener such as a {@code CallTrace}. */
  public synchronized void play(TreeListener listener) {
    player.accept(Objects.requireNonNull(listener, "the listener is null"));
  }

  /**
   * Writes it as a recording, for the viewer.
   *
   * @throws java.nio.file.FileAlreadyExistsException if the file exists
   */
  public void saveTo(Path file) throws IOException {
    MemoryRecorder recorder = Recorder.inMemory(Long.MAX_VALUE);
    play(recorder);
    recorder.saveTo(file);
  }

  /** {@return the story, tick by tick} */
  @Override
  public String toString() {
    return story;
  }
}
