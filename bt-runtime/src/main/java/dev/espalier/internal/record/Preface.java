package dev.espalier.internal.record;

import dev.espalier.Key;
import dev.espalier.NodeInfo;
import dev.espalier.PortInfo;
import dev.espalier.TreeDefinition;
import dev.espalier.debug.Outline;
import dev.espalier.debug.Shape;
import java.io.IOException;
import java.time.Instant;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;

/** The first block of a recording: when it began, and of which tree. */
public record Preface(Instant start, Outline outline) {
  private static final List<Shape> SHAPES = List.of(Shape.values());

  Encoder encode() {
    Encoder out = new Encoder(1024).number(start.toEpochMilli()).number(outline.nodes().size());
    for (Outline.Item node : outline.nodes()) {
      out.number(node.parent() + 1L).text(node.name()).text(node.kind());
      out.number(SHAPES.indexOf(node.shape())).text(node.place()).number(node.ports().size());
      for (Outline.Port port : node.ports()) {
        out.text(port.name()).text(port.wiring()).flag(port.output()).number(port.key() + 1L);
      }
    }
    return out;
  }

  static Preface decode(Decoder in) throws IOException {
    Instant start = Instant.ofEpochMilli(in.number());
    List<Outline.Item> nodes = new ArrayList<>();
    for (long left = in.number(); left > 0; left--) {
      int parent = in.below(nodes.size() + 1) - 1;
      if (parent < 0 && !nodes.isEmpty()) {
        throw Decoder.damaged();
      }
      nodes.add(
          new Outline.Item(parent, in.text(), in.text(), in.oneOf(SHAPES), in.text(), ports(in)));
    }
    if (nodes.isEmpty()) {
      throw Decoder.damaged();
    }
    return new Preface(start, new Outline(nodes));
  }

  private static List<Outline.Port> ports(Decoder in) throws IOException {
    List<Outline.Port> ports = new ArrayList<>();
    for (long left = in.number(); left > 0; left--) {
      ports.add(new Outline.Port(in.text(), in.text(), in.flag(), in.below(Integer.MAX_VALUE) - 1));
    }
    return ports;
  }

  static Outline outlineOf(TreeDefinition definition) {
    Map<Key<?>, Integer> keys = new HashMap<>();
    definition.keys().forEach(key -> keys.put(key, keys.size()));
    return new Outline(definition.nodes().stream().map(node -> item(node, keys)).toList());
  }

  private static Outline.Item item(NodeInfo node, Map<Key<?>, Integer> keys) {
    return new Outline.Item(
        node.parent().map(NodeInfo::id).orElse(-1),
        node.name(),
        node.kind(),
        Shape.of(node),
        node.place(),
        node.ports().stream().map(port -> port(port, keys)).toList());
  }

  private static Outline.Port port(PortInfo port, Map<Key<?>, Integer> keys) {
    return new Outline.Port(
        port.name(), port.wiring(), port.isOutput(), port.key().map(keys::get).orElse(-1));
  }
}
