package dev.espalier.debug;

import static com.google.common.truth.Truth.assertThat;
import static dev.espalier.Nodes.sequence;
import static dev.espalier.Nodes.setKey;

import dev.espalier.Input;
import dev.espalier.Key;
import dev.espalier.Node;
import dev.espalier.Status;
import dev.espalier.Tree;
import dev.espalier.ports.Frame;
import dev.espalier.spi.Call;
import dev.espalier.spi.NodeType;
import dev.espalier.spi.Target;
import dev.espalier.testing.CallTrace;
import java.io.IOException;
import java.util.ArrayList;
import java.util.List;
import java.util.concurrent.CompletableFuture;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.Timeout;

@Timeout(value = 60, threadMode = Timeout.ThreadMode.SEPARATE_THREAD)
class AwkwardValuesTest {
  private static final Key<Awkward> VALUE = Key.of("value", Awkward.class);

  private final MemoryRecorder recorder = Recorder.inMemory(1 << 20);
  private final List<String> log = new ArrayList<>();

  /** Serves both as a value and as the cause of a failure. */
  @SuppressWarnings("serial")
  private static class Awkward extends IOException {
    private final Runnable whenAsked;

    Awkward(Runnable whenAsked) {
      this.whenAsked = whenAsked;
    }

    @Override
    public String getMessage() {
      whenAsked.run();
      return "awkward";
    }
  }

  private record Throws(IOException thrown) implements Call.Direct {
    @Override
    public Status start(Frame frame) throws IOException {
      throw thrown;
    }
  }

  @Test
  void textThatThrowsStopsNoTree() {
    assertNoted(
        new Awkward(
            () -> {
              throw new AssertionError();
            }),
        "threw java.lang.AssertionError>");
  }

  @Test
  @SuppressWarnings("serial")
  void textThatBlocksStopsNoTree() {
    CompletableFuture<String> released = new CompletableFuture<>();

    assertNoted(new Awkward(released::join) {}, "is too slow>");
    released.complete("");
  }

  @Test
  @SuppressWarnings("serial")
  void aValueIsRecordedAsItWasWhenWritten() {
    int[] count = {0};
    Awkward counter =
        new Awkward(() -> {}) {
          @Override
          public String getMessage() {
            return "count " + count[0];
          }
        };
    try (Tree tree = watched(setKey(VALUE, Input.from(() -> counter)))) {
      for (count[0] = 1; count[0] <= 200; count[0]++) {
        tree.tick();
      }
    }

    Recording recording = recorder.recording();
    for (int tick = 1; tick <= 200; tick++) {
      assertThat(recording.at(tick).entries().get(0).value().orElseThrow())
          .endsWith(": count " + tick);
    }
  }

  private void assertNoted(Awkward awkward, String note) {
    Node fails =
        NodeType.action(Node.class, "fails", ports -> new Throws(awkward))
            .declares(IOException.class)
            .build()
            .on(Target.of(new Object()))
            .toNode();
    try (Tree tree = watched(sequence(setKey(VALUE, awkward), fails))) {
      assertThat(tree.tick()).isEqualTo(Status.FAILURE);

      assertThat(tree.explain().toString()).contains(note);
      assertThat(Render.text(tree)).contains(note);
    }
    Moment end = recorder.recording().at(1);
    assertThat(end.entries().get(0).value().orElseThrow()).endsWith(note);
    assertThat(end.nodes().get(2).failure().orElseThrow().cause()).endsWith(note);
    assertThat(String.join("\n", log)).contains(note);
  }

  private Tree watched(Node root) {
    return Tree.builder(root)
        .listener(recorder)
        .listener(ChangeLogger.to(log::add).withKeys())
        .listener(new CallTrace())
        .listener(new Statistics())
        .listener(new Coverage())
        .build();
  }
}
