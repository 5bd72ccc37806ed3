package dev.espalier.internal.save;

import static java.nio.charset.StandardCharsets.US_ASCII;

import dev.espalier.internal.model.Layout;
import dev.espalier.internal.save.SavedState.OfActuators;
import dev.espalier.internal.save.SavedState.OfCleanUp;
import dev.espalier.internal.save.SavedState.OfInbox;
import dev.espalier.internal.save.SavedState.OfKey;
import dev.espalier.internal.save.SavedState.OfNode;
import dev.espalier.internal.save.SavedState.PortOf;
import dev.espalier.internal.save.SavedState.Writer;
import dev.espalier.internal.state.Codes;
import java.nio.ByteBuffer;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.zip.CRC32;

/** Writes and reads the bytes of docs/snapshot-format.md. */
public final class SnapshotFormat {
  private static final int FORMAT = 1;
  private static final byte[] MAGIC = "ESPSNAP\n".getBytes(US_ASCII);
  private static final int HEADER = MAGIC.length + 2 * Integer.BYTES;
  private static final int CHECKSUM = Integer.BYTES;
  private static final List<Writer> WRITERS = List.of(Writer.values());

  public static final int MAX_BYTES = HEADER + ByteSink.MAX_BYTES + CHECKSUM;

  private SnapshotFormat() {}

  public static byte[] write(SavedState state) {
    byte[] body = body(state);
    ByteBuffer file = ByteBuffer.allocate(HEADER + body.length + CHECKSUM);
    file.put(MAGIC).putInt(FORMAT).putInt(body.length).put(body);
    return file.putInt(checksum(file.array())).array();
  }

  private static byte[] body(SavedState state) {
    ByteSink out = new ByteSink();
    out.number(state.time()).flag(state.paused()).flag(state.stopped()).text(state.stopReason());
    out.list(state.generator(), out::number).count(state.nodes().size());
    for (int i = 0; i < state.nodes().size(); i++) {
      Skeleton.Part part = state.skeleton().parts.get(i);
      out.count(i - part.parent() - 1).name(part.kind()).name(part.name());
      out.flag(part.wrapper()).count(part.ports());
      OfNode node = state.nodes().get(i);
      out.count(node.status()).count(node.child() + 1L).flag(node.remembers());
      out.list(node.flags(), out::number).list(node.numbers(), out::number);
      out.list(node.objects(), out::block).block(node.cause());
    }
    out.list(
        state.keys(),
        key -> {
          out.name(key.name()).flag(key.used());
          out.list(key.uses(), use -> out.count(use.node()).name(use.port()));
          out.count(WRITERS.indexOf(key.writer())).block(key.value()).block(key.given());
          out.number(key.writeCount()).list(key.numbers(), out::number);
        });
    out.list(state.inboxes(), inbox -> out.name(inbox.name()).list(inbox.values(), out::block));
    out.list(
        state.cleanUps(),
        cleanUp -> {
          out.count(cleanUp.owner()).flag(cleanUp.over()).block(cleanUp.failure());
          out.list(cleanUp.waiters(), waiter -> out.count(waiter));
        });
    return out.count(state.actuators().layout())
        .list(state.actuators().numbers(), out::number)
        .toBytes();
  }

  /**
   * Reads a snapshot, and loads no class for it.
   *
   * @throws Unfit if it is not a whole one in a format that this release knows
   */
  public static SavedState read(byte[] bytes) {
    checkEnvelope(bytes);
    ByteSource in = new ByteSource(bytes, HEADER, bytes.length - CHECKSUM);
    long time = in.number();
    boolean paused = in.flag();
    boolean stopped = in.flag();
    String stopReason = in.text();
    List<Long> generator = in.list(in::number);
    List<Skeleton.Part> parts = new ArrayList<>();
    List<OfNode> nodes = readNodes(in, parts);
    int size = nodes.size();
    SavedState state =
        new SavedState(
            time,
            paused,
            stopped,
            stopReason,
            generator,
            new Skeleton(parts),
            nodes,
            in.list(() -> readKey(in, size)),
            in.list(() -> new OfInbox(in.name(), in.list(in::block))),
            in.list(
                () ->
                    new OfCleanUp(
                        in.below(size), in.flag(), in.block(), in.list(() -> in.below(size)))),
            new OfActuators(in.count(), in.list(in::number)));
    in.expectEnd();
    return state;
  }

  private static void checkEnvelope(byte[] bytes) {
    int known = Math.min(bytes.length, MAGIC.length);
    if (!Arrays.equals(Arrays.copyOf(bytes, known), Arrays.copyOf(MAGIC, known))) {
      throw new Unfit("it is not a snapshot, or its start is damaged");
    }
    if (bytes.length < HEADER + CHECKSUM) {
      throw new Unfit(
          bytes.length == 0 ? "it is empty" : "it is cut short, at " + bytes.length + " bytes");
    }
    ByteBuffer file = ByteBuffer.wrap(bytes);
    int format = file.getInt(MAGIC.length);
    long length = HEADER + CHECKSUM + (long) file.getInt(MAGIC.length + Integer.BYTES);
    boolean intact = file.getInt(bytes.length - CHECKSUM) == checksum(bytes);
    if (format > FORMAT) {
      throw new Unfit(
          (intact ? "it" : "it is damaged, or it")
              + " is in format "
              + format
              + ", from a newer release of Espalier. This one reads format "
              + FORMAT);
    } else if (length > bytes.length && length <= MAX_BYTES) {
      throw new Unfit(
          "it is cut short or damaged: it has " + bytes.length + " of its " + length + " bytes");
    } else if (!intact) {
      throw new Unfit("it is damaged: its checksum does not match");
    } else if (format != FORMAT || length != bytes.length || length > MAX_BYTES) {
      throw Unfit.damaged();
    }
  }

  private static int checksum(byte[] file) {
    CRC32 crc = new CRC32();
    crc.update(file, 0, file.length - CHECKSUM);
    return (int) crc.getValue();
  }

  private static List<OfNode> readNodes(ByteSource in, List<Skeleton.Part> parts) {
    int size = in.size();
    if (size == 0 || size > 2 * Layout.MAX_NODES) {
      throw Unfit.damaged();
    }
    int[] depths = new int[size];
    List<OfNode> nodes = new ArrayList<>();
    for (int i = 0; i < size; i++) {
      int parent = i - 1 - in.below(Math.max(i, 1));
      depths[i] = i == 0 ? 1 : depths[parent] + 1;
      parts.add(new Skeleton.Part(parent, in.name(), in.name(), in.flag(), in.count()));
      OfNode node =
          new OfNode(
              in.below(256),
              in.below(size) - 1,
              in.flag(),
              in.list(in::number),
              in.list(in::number),
              in.list(in::block),
              in.block());
      if (depths[i] > Layout.MAX_DEPTH || Integer.bitCount(node.status() & Codes.STATUS_BITS) > 1) {
        throw Unfit.damaged();
      }
      nodes.add(node);
    }
    return nodes;
  }

  private static OfKey readKey(ByteSource in, int nodes) {
    String name = in.name();
    if (name.isBlank()) {
      throw Unfit.damaged();
    }
    return new OfKey(
        name,
        in.flag(),
        in.list(() -> new PortOf(in.below(nodes), in.name())),
        WRITERS.get(in.below(WRITERS.size())),
        in.block(),
        in.block(),
        in.number(),
        in.list(in::number));
  }
}
