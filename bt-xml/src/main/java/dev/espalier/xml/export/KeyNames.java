package dev.espalier.xml.export;

import dev.espalier.Key;
import dev.espalier.internal.model.Plan;
import dev.espalier.xml.literal.BadValue;
import dev.espalier.xml.literal.PortText;
import dev.espalier.xml.literal.Words;
import dev.espalier.xml.syntax.Markup;
import java.util.ArrayDeque;
import java.util.Deque;
import java.util.HashMap;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Set;
import org.jspecify.annotations.Nullable;

/** What the keys of a tree that is being exported are called in its file. */
final class KeyNames {
  private final Set<String> taken = new HashSet<>();
  private final Map<String, Integer> namesakes = new HashMap<>();
  private final Map<Key<?>, String> locals = new HashMap<>();

  KeyNames(Plan root) {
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
}
