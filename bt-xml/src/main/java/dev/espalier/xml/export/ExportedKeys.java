package dev.espalier.xml.export;

import dev.espalier.Key;
import dev.espalier.Status;
import dev.espalier.internal.model.Plan;
import dev.espalier.xml.literal.BadValue;
import dev.espalier.xml.literal.PortText;
import dev.espalier.xml.literal.Words;
import dev.espalier.xml.model.PortType;
import dev.espalier.xml.syntax.Markup;
import java.util.ArrayDeque;
import java.util.ArrayList;
import java.util.Deque;
import java.util.HashMap;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.function.BiConsumer;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/**
 * Names the keys of an exported tree, and finds those whose values the loader would change. A file
 * does not declare its keys: each takes its type from the ports on it, and converts texts and
 * numbers to that.
 */
final class ExportedKeys {
  /** A text, a number and an enum: the kinds of value that the loader converts. */
  private static final List<Class<?>> CONVERTED =
      List.of(String.class, Integer.class, Status.class);

  private record Use(Plan node, Key<?> key) {}

  private final List<Use> portWrites = new ArrayList<>();
  private final List<Use> builtInWrites = new ArrayList<>();
  private final List<Use> objectReads = new ArrayList<>();
  private final Set<Key<?>> typed = new HashSet<>();
  private final Set<Key<?>> counts = new HashSet<>();

  private final Set<String> taken = new HashSet<>();
  private final Map<String, Integer> namesakes = new HashMap<>();
  private final Map<Key<?>, String> locals = new HashMap<>();

  ExportedKeys(Plan root) {
    Deque<Plan> waiting = new ArrayDeque<>(List.of(root));
    while (!waiting.isEmpty()) {
      Plan node = waiting.pop();
      node.children().forEach(waiting::push);
      node.ports().forEach(port -> reserve(TreeWriter.keyOf(port)));
    }
  }

  private void reserve(@Nullable Key<?> key) {
    if (key != null && !key.isLocal()) {
      taken.add(key.name());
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

  /** Notes a generated node's port. */
  void port(Plan node, Key<?> key, PortType port, boolean writes) {
    if (port.equals(PortType.of(key.type()))) {
      typed.add(key);
    }
    if (writes) {
      portWrites.add(new Use(node, key));
    } else if (port.equals(PortType.ANY)) {
      objectReads.add(new Use(node, key));
    }
  }

  void builtInWrite(Plan node, Key<?> key) {
    builtInWrites.add(new Use(node, key));
  }

  /** Notes that a built-in counts by the key, which makes it a long unless a port objects. */
  void count(Key<?> key) {
    counts.add(key);
  }

  /** Refuses each node whose values or key types would not survive loading, with the reason. */
  void forEachLoss(BiConsumer<Plan, String> refuse) {
    Stream.concat(portWrites.stream(), builtInWrites.stream())
        .filter(use -> holdsSeveralKinds(use.key))
        .forEach(
            use ->
                refuse.accept(
                    use.node,
                    "XML would convert the values of %s, whose type %s is too wide; give it theirs"
                        .formatted(
                            Words.quote(use.key.name()), Words.type(PortType.of(use.key.type())))));
    Stream.concat(
            builtInWrites.stream().filter(use -> !holdsSeveralKinds(use.key)),
            objectReads.stream().filter(use -> counts.contains(use.key)))
        .filter(use -> !typed.contains(use.key) && !use.key.type().equals(String.class))
        .forEach(
            use ->
                refuse.accept(
                    use.node,
                    "XML would lose the type of %s, since no generated node has a port of that type on it"
                        .formatted(Words.quote(use.key.name()))));
  }

  /** Whether the key is an {@code Object}, a {@code Number}, a {@code Comparable} or the like. */
  private static boolean holdsSeveralKinds(Key<?> key) {
    Class<?> raw = PortType.of(key.type()).javaClass().orElseThrow();
    return CONVERTED.stream().anyMatch(kind -> !raw.equals(kind) && raw.isAssignableFrom(kind));
  }
}
