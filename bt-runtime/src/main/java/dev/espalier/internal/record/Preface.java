package dev.espalier.internal.record;

import dev.espalier.Key;
import dev.espalier.NodeInfo;
import dev.espalier.PortInfo;
import dev.espalier.TreeDefinition;
import dev.espalier.debug.Outline;
import dev.espalier.debug.Shape;
import dev.espalier.internal.run.Run;
import dev.espalier.internal.save.Outset;
import dev.espalier.internal.save.Unfit;
import dev.espalier.internal.state.Generator;
import java.io.IOException;
import java.time.Instant;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;

/** The first block of a recording: when it began, and of which tree. */
public record Preface(Instant time, Outline outline, Start start) {
  /**
   * What a replay starts from, beside the keys' first values.
   *
   * @param late whether the tree had been ticked before
   * @param nanos what the tree's clock read
   * @param generator the state of its random generator, or 0 if it has none
   * @param snapshot what it was restored from, or nothing
   */
  @SuppressWarnings("ArrayRecordComponent") // Never compared.
  public record Start(boolean late, long nanos, long generator, byte[] snapshot) {
    static Start of(Run run) {
      Generator dice = run.program.dice;
      boolean late = run.ticker != null;
      byte[] snapshot = RecordedValue.NO_BYTES;
      try {
        snapshot = !late && Outset.isNeededFor(run) ? Outset.save(run) : snapshot;
      } catch (Unfit changedSinceItWasRestored) {
        late = true;
      }
      return new Start(late, run.nanoTime(), dice == null ? 0 : run.numbers[dice.slot()], snapshot);
    }
  }

  private static final List<Shape> SHAPES = List.of(Shape.values());

  Encoder encode() {
    Encoder out = new Encoder(1024).number(time.toEpochMilli()).number(outline.nodes().size());
    for (Outline.Item node : outline.nodes()) {
      out.number(node.parent() + 1L).text(node.name()).text(node.kind()).text(node.owner());
      out.number(SHAPES.indexOf(node.shape())).text(node.place()).number(node.ports().size());
      for (Outline.Port port : node.ports()) {
        out.text(port.name()).text(port.wiring()).flag(port.output()).number(port.key() + 1L);
      }
    }
    return out.flag(start.late).number(start.nanos).number(start.generator).block(start.snapshot);
  }

  static Preface decode(Decoder in, int format) throws IOException {
    Instant time = Instant.ofEpochMilli(in.number());
    List<Outline.Item> nodes = new ArrayList<>();
    for (long left = in.number(); left > 0; left--) {
      int parent = in.below(nodes.size() + 1) - 1;
      if (parent < 0 && !nodes.isEmpty()) {
        throw Decoder.damaged();
      }
      nodes.add(
          new Outline.Item(
              parent,
              in.text(),
              in.text(),
              format == 1 ? "" : in.text(),
              in.oneOf(SHAPES),
              in.text(),
              ports(in)));
    }
    if (nodes.isEmpty()) {
      throw Decoder.damaged();
    }
    Start start =
        format == 1
            ? new Start(true, 0, 0, RecordedValue.NO_BYTES)
            : new Start(in.flag(), in.number(), in.number(), in.block());
    return new Preface(time, new Outline(nodes), start);
  }

  private static List<Outline.Port> ports(Decoder in) throws IOException {
    List<Outline.Port> ports = new ArrayList<>();
    for (long left = in.number(); left > 0; left--) {
      ports.add(new Outline.Port(in.text(), in.text(), in.flag(), in.below(Integer.MAX_VALUE) - 1));
    }
    return ports;
  }

  public static Outline outlineOf(TreeDefinition definition) {
    Map<Key<?>, Integer> keys = new HashMap<>();
    definition.keys().forEach(key -> keys.put(key, keys.size()));
    return new Outline(definition.nodes().stream().map(node -> item(node, keys)).toList());
  }

  private static Outline.Item item(NodeInfo node, Map<Key<?>, Integer> keys) {
    return new Outline.Item(
        node.parent().map(NodeInfo::id).orElse(-1),
        node.name(),
        node.kind(),
        node.owner().orElse(""),
        Shape.of(node),
        node.place(),
        node.ports().stream().map(port -> port(port, keys)).toList());
  }

  private static Outline.Port port(PortInfo port, Map<Key<?>, Integer> keys) {
    return new Outline.Port(
        port.name(), port.wiring(), port.isOutput(), port.key().map(keys::get).orElse(-1));
  }
}
