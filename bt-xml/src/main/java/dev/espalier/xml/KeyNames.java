package dev.espalier.xml;

import dev.espalier.Key;
import dev.espalier.spi.Outline;
import dev.espalier.xml.literal.BadValue;
import dev.espalier.xml.literal.PortText;
import dev.espalier.xml.literal.Words;
import dev.espalier.xml.model.PortType;
import dev.espalier.xml.syntax.Markup;
import java.util.ArrayDeque;
import java.util.Deque;
import java.util.HashMap;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Set;

/** What the keys of a tree that is being exported are called in its file. */
final class KeyNames {
  private final Set<String> taken = new HashSet<>();
  private final Map<String, Integer> namesakes = new HashMap<>();
  private final Map<Key<?>, String> locals = new HashMap<>();
  private final Set<Key<?>> typed = new HashSet<>();

  KeyNames(Outline root) {
    Deque<Outline> waiting = new ArrayDeque<>(List.of(root));
    while (!waiting.isEmpty()) {
      Outline node = waiting.pop();
      node.children().forEach(waiting::push);
      for (Outline.Wire wire : node.wires()) {
        Key<?> key = wire.key();
        if (key != null && !key.isLocal()) {
          taken.add(key.name());
        }
      }
    }
  }

  /** A file has no local keys, so each gets a name that no other key has. */
  String of(Key<?> key) {
    String name = key.isLocal() ? locals.computeIfAbsent(key, this::unusedName) : key.name();
    boolean readsBack =
        name.equals(PortText.key("", "{" + name + "}")) && PortText.escape(name).equals(name);
    if (!readsBack || name.startsWith("@") || !Markup.canHold(name)) {
      throw new BadValue("XML would misread the key " + Words.quote(name) + "; rename it");
    }
    return name;
  }

  private String unusedName(Key<?> local) {
    String name = local.name();
    while (!taken.add(name)) {
      name = local.name() + "_" + (namesakes.merge(local.name(), 1, Integer::sum) + 1);
    }
    return name;
  }

  /** Notes a generated node's port. A file does not declare keys: such ports give them types. */
  void seenAs(Key<?> key, PortType port) {
    if (port.name().equals(PortType.of(key.type()).name())) {
      typed.add(key);
    }
  }

  /** Whether the loader will hold the key's values as the DSL does. */
  boolean keepsType(Key<?> key) {
    return typed.contains(key) || key.type().equals(String.class);
  }
}
