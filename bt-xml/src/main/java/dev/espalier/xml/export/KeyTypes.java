package dev.espalier.xml.export;

import dev.espalier.Key;
import dev.espalier.Status;
import dev.espalier.internal.model.Plan;
import dev.espalier.xml.literal.Words;
import dev.espalier.xml.model.PortType;
import java.util.ArrayList;
import java.util.HashSet;
import java.util.List;
import java.util.Set;
import java.util.function.BiConsumer;
import java.util.stream.Stream;

/**
 * Finds the keys of an exported tree whose values the loader would change. A file does not declare
 * its keys: each takes its type from the ports on it, and converts texts and numbers to that.
 */
final class KeyTypes {
  /** A text, a number and an enum: the kinds of value that the loader converts. */
  private static final List<Class<?>> CONVERTED =
      List.of(String.class, Integer.class, Status.class);

  private record EntryUse(Plan node, Key<?> key) {}

  private final List<EntryUse> portWrites = new ArrayList<>();
  private final List<EntryUse> builtInWrites = new ArrayList<>();
  private final List<EntryUse> objectReads = new ArrayList<>();
  private final Set<Key<?>> typed = new HashSet<>();
  private final Set<Key<?>> counts = new HashSet<>();

  /** Notes a generated node's port. */
  void port(Plan node, Key<?> key, PortType port, boolean writes) {
    if (port.equals(PortType.of(key.type()))) {
      typed.add(key);
    }
    if (writes) {
      portWrites.add(new EntryUse(node, key));
    } else if (port.equals(PortType.ANY)) {
      objectReads.add(new EntryUse(node, key));
    }
  }

  void builtInWrite(Plan node, Key<?> key) {
    builtInWrites.add(new EntryUse(node, key));
  }

  /** Notes that a built-in counts by the key, which makes it a long unless a port objects. */
  void count(Key<?> key) {
    counts.add(key);
  }

  /** Gives each node that would lose or see a change, with the reason. */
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
