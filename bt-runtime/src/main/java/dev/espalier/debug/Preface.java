package dev.espalier.debug;

import java.io.IOException;
import java.time.Instant;
import java.util.ArrayList;
import java.util.List;

/** The first block of a recording: when it began, and of which tree. */
record Preface(Instant start, Outline outline) {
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
          new Outline.Item(
              parent,
              in.text(),
              in.text(),
              SHAPES.get(in.below(SHAPES.size())),
              in.text(),
              ports(in)));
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
}
