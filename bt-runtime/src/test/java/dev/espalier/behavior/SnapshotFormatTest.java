package dev.espalier.behavior;

import static com.google.common.truth.Truth.assertThat;
import static dev.espalier.Nodes.chance;
import static dev.espalier.Nodes.fallback;
import static dev.espalier.Nodes.forEach;
import static dev.espalier.Nodes.parallel;
import static dev.espalier.Nodes.randomSequence;
import static dev.espalier.Nodes.receive;
import static dev.espalier.Nodes.resumingSequence;
import static dev.espalier.Nodes.sequence;
import static dev.espalier.Nodes.setKey;
import static dev.espalier.Nodes.waitFor;
import static java.nio.charset.StandardCharsets.UTF_8;
import static java.time.Duration.ofSeconds;
import static org.junit.jupiter.api.Assertions.assertThrows;

import dev.espalier.Inbox;
import dev.espalier.Key;
import dev.espalier.Node;
import dev.espalier.Snapshot;
import dev.espalier.Status;
import dev.espalier.Tree;
import dev.espalier.TreeDefinition;
import dev.espalier.testing.ManualClock;
import java.io.IOException;
import java.nio.ByteBuffer;
import java.nio.file.Files;
import java.nio.file.Path;
import java.nio.file.attribute.FileTime;
import java.util.Arrays;
import java.util.HexFormat;
import java.util.List;
import java.util.Random;
import java.util.stream.Stream;
import java.util.zip.CRC32;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

final class SnapshotFormatTest {
  private static final Key<String> GOAL = Key.of("goal", String.class);
  private static final Inbox<Integer> ORDERS = Inbox.of("orders", Integer.class);

  /** The sample of docs/snapshot-format.md, which every later release must read. */
  private static final String FORMAT_1 =
      "455350534e41500a000000010000007480a8d6b907000000000300000873657175656e6365010000"
          + "010200000000000000067365744b65790200aac7b5d59aede481d901020000000000000100077761"
          + "6974466f720300d898dffaf0d5db8857010000000180f882ad160000010004676f616c0100000609"
          + "04646f636b00000000000000d2627268";

  private final ManualClock clock = new ManualClock();
  @TempDir Path folder;

  private static Node sample() {
    return sequence(setKey(GOAL, "dock"), waitFor(ofSeconds(3)));
  }

  private Snapshot savedSample() {
    Tree tree = Tree.builder(sample()).clock(clock).build();
    tree.tick();
    clock.advance(ofSeconds(1));
    return tree.save();
  }

  private static String refusal(byte[] bytes) {
    return assertThrows(IllegalArgumentException.class, () -> Snapshot.fromBytes(bytes))
        .getMessage();
  }

  private static byte[] withChecksum(byte[] bytes) {
    CRC32 crc = new CRC32();
    crc.update(bytes, 0, bytes.length - 4);
    return ByteBuffer.wrap(bytes).putInt(bytes.length - 4, (int) crc.getValue()).array();
  }

  @Test
  void theSampleIsWhatIsWrittenAndWhatThePageShows() throws IOException {
    assertThat(HexFormat.of().formatHex(savedSample().toBytes())).isEqualTo(FORMAT_1);
    assertThat(
            Files.readString(Path.of("../docs/snapshot-format.md"), UTF_8)
                .replaceAll("#.*|\\s", ""))
        .contains(FORMAT_1);
  }

  @Test
  void theSampleGoesOn() {
    Snapshot saved = Snapshot.fromBytes(HexFormat.of().parseHex(FORMAT_1));
    Tree tree = Tree.builder(sample()).clock(clock).restore(saved).build();

    assertThat(tree.blackboard().get(GOAL)).isEqualTo("dock");
    assertThat(tree.tick()).isEqualTo(Status.RUNNING);
    clock.advance(ofSeconds(2));
    assertThat(tree.tick()).isEqualTo(Status.SUCCESS);
  }

  @Test
  void eachCutAndEachFlippedBitIsRefusedWithItsCause() {
    byte[] whole = savedSample().toBytes();
    for (int i = 0; i < whole.length; i++) {
      assertThat(refusal(Arrays.copyOf(whole, i))).contains(i == 0 ? "empty" : "cut short");
      for (int bit = 0; bit < 8; bit++) {
        byte[] flipped = whole.clone();
        flipped[i] ^= (byte) (1 << bit);
        assertThat(refusal(flipped)).contains("damaged");
      }
    }
    assertThat(refusal(Arrays.copyOf(whole, whole.length + 1))).contains("damaged");
    assertThat(refusal("<root/>".getBytes(UTF_8))).contains("not a snapshot");
  }

  @Test
  void aNewerFormatIsRefusedAsSuch() {
    byte[] bytes = savedSample().toBytes();
    bytes[11] = 2;

    assertThat(refusal(withChecksum(bytes))).contains(": it is in format 2, from a newer release");
  }

  @Test
  void damageBehindAGoodChecksumGivesATreeOrARefusal() {
    Key<Integer> item = Key.local("item", Integer.class);
    Node cleaning =
        waitFor(ofSeconds(9))
            .finallyRun(waitFor(ofSeconds(9)), ofSeconds(20))
            .timeout(ofSeconds(1));
    TreeDefinition definition =
        TreeDefinition.of(
            parallel(
                resumingSequence(
                    setKey(GOAL, "dock").runOnce(), receive(ORDERS, item), waitFor(ofSeconds(9))),
                forEach(
                    List.of(1, 2),
                    Key.of("n", Integer.class),
                    randomSequence(waitFor(ofSeconds(9)), chance(1))),
                fallback(cleaning, cleaning.named("again"))
                    .causeInto(Key.of("why", Exception.class))));
    Tree tree = Tree.builder(definition).clock(clock).seed(1).haltOnExit(false).build();
    tree.send(ORDERS, 1);
    tree.send(ORDERS, 2);
    tree.tick();
    clock.advance(ofSeconds(2));
    tree.tick();
    byte[] whole = tree.save().toBytes();
    Random random = new Random(1);
    int tries = Integer.getInteger("espalier.fuzz", 5_000);
    int refused = 0;
    for (int i = 0; i < tries; i++) {
      byte[] bytes = whole.clone();
      for (int left = random.nextInt(3); left >= 0; left--) {
        bytes[16 + random.nextInt(bytes.length - 20)] = (byte) random.nextInt(i % 2 == 0 ? 8 : 256);
      }
      try {
        Tree.builder(definition).restore(Snapshot.fromBytes(withChecksum(bytes))).build();
      } catch (IllegalArgumentException refusal) {
        assertThat(refusal)
            .hasMessageThat()
            .containsMatch("^(the snapshot cannot be read|this tree cannot take)");
        refused++;
      }
    }
    assertThat(refused).isGreaterThan(tries / 2);
  }

  @Test
  void aFileIsReplacedAndOnlyAbandonedDraftsAreRemoved() throws IOException {
    Path file = Files.writeString(folder.resolve("robot"), "old");
    Path young = Files.createFile(folder.resolve(".robot.1.draft"));
    Files.setLastModifiedTime(
        Files.createFile(folder.resolve(".robot.2.draft")), FileTime.fromMillis(0));
    assertThat(assertThrows(IOException.class, () -> Snapshot.readFrom(file)))
        .hasMessageThat()
        .contains("robot cannot be read: it is not a snapshot");
    Snapshot saved = savedSample();
    saved.writeTo(file);

    assertThat(Snapshot.readFrom(file)).isEqualTo(saved);
    try (Stream<Path> files = Files.list(folder)) {
      assertThat(files.toList()).containsExactly(file, young);
    }
  }
}
