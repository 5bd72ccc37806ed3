package dev.espalier.groot2;

import dev.espalier.Key;
import dev.espalier.NodeInfo;
import dev.espalier.PortInfo;
import dev.espalier.TreeDefinition;
import dev.espalier.groot2.Subtrees.Instance;
import dev.espalier.internal.model.Bridge;
import dev.espalier.internal.model.KeySpec;
import dev.espalier.internal.model.PortUse;
import java.util.HashMap;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Set;
import java.util.TreeMap;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import org.jspecify.annotations.Nullable;

/**
 * Deals a tree's keys out to the blackboards that Groot2 asks for. A subtree's own key is on its
 * blackboard, any other local key on that of the innermost subtree that holds all of its uses, and
 * the rest on the main tree's.
 */
final class Blackboards {
  private static final Pattern WHOLE = Pattern.compile("-?\\d{1,18}");
  private static final Pattern REAL = Pattern.compile("-?\\d+\\.\\d+");

  /**
   * A subtree's own key is named after its call, as in {@code dock/goal} or {@code dock[2]/goal}.
   */
  private static final Pattern AFTER_OWNER = Pattern.compile("(?:\\[\\d+])?/(.+)");

  private final Subtrees subtrees;
  private final KeyValues values;
  private final Map<Key<?>, Instance> homes = new HashMap<>();

  private final Map<Key<?>, String> shortNames = new HashMap<>();

  /** Keys that ports name are listed even while they are unset. A script's are not. */
  private final Set<Key<?>> declared = new HashSet<>();

  /** What each call gives its subtree. One that a node may change has a key too. */
  private final Map<Instance, Map<String, Object>> literals = new HashMap<>();

  Blackboards(TreeDefinition tree, Subtrees subtrees, KeyValues values) {
    this.subtrees = subtrees;
    this.values = values;
    for (NodeInfo node : tree.nodes()) {
      TreeXml.writtenPorts(node).forEach(port -> port.key().ifPresent(declared::add));
      node.ports().forEach(port -> note(node, port));
      if (Subtrees.isCall(node)) {
        // The keys of its literals are on ports that are not shown.
        for (PortUse port : Bridge.api().site(node).face().plan.ports()) {
          if (port.source() instanceof KeySpec<?> key) {
            noteUse(Bridge.api().key(key), subtrees.calledBy(node));
          }
        }
      }
    }
    homes.replaceAll(this::ownerOf);
  }

  private void noteUse(Key<?> key, Instance user) {
    homes.merge(key, key.isLocal() ? user : subtrees.main(), Blackboards::commonCaller);
  }

  private Instance ownerOf(Key<?> key, Instance holderOfAllUses) {
    for (Instance each = holderOfAllUses; each.caller != null; each = each.caller) {
      if (key.name().startsWith(each.callName())) {
        Matcher rest = AFTER_OWNER.matcher(key.name().substring(each.callName().length()));
        if (rest.matches()) {
          shortNames.put(key, rest.group(1));
          return each;
        }
      }
    }
    return holderOfAllUses;
  }

  private void note(NodeInfo node, PortInfo port) {
    // A call's conditions, whose names begin with an underscore, work on its caller's keys.
    boolean passedDown = Subtrees.isCall(node) && !port.name().startsWith("_");
    Instance user = passedDown ? subtrees.calledBy(node) : subtrees.homeOf(node);
    if (port.key().isPresent()) {
      noteUse(port.key().get(), user);
    } else if (passedDown) {
      literals
          .computeIfAbsent(user, unused -> new HashMap<>())
          .put(port.name(), asValue(port.wiring()));
    }
  }

  /** A caller's root comes before the roots of all that it calls. */
  private static Instance commonCaller(Instance one, Instance other) {
    while (!one.equals(other)) {
      if (one.root().id() > other.root().id()) {
        one = Objects.requireNonNull(one.caller);
      } else {
        other = Objects.requireNonNull(other.caller);
      }
    }
    return one;
  }

  private static Object asValue(String literal) {
    if (WHOLE.matcher(literal).matches()) {
      return Long.valueOf(literal);
    }
    return REAL.matcher(literal).matches() ? Double.valueOf(literal) : literal;
  }

  /** Gives the blackboards with these names, which semicolons join. What is empty is null. */
  @Nullable Object named(String names) {
    Map<String, Instance> wanted = new HashMap<>();
    for (String name : names.split(";", -1)) {
      Instance subtree = subtrees.named(name);
      if (subtree != null) {
        wanted.put(name, subtree);
        if (subtree.caller != null) {
          wanted.put(Subtrees.ROOT, subtrees.main());
        }
      }
    }
    Map<Instance, Map<String, @Nullable Object>> boards = contentsOf(List.copyOf(wanted.values()));
    Map<String, @Nullable Object> reply = new TreeMap<>();
    wanted.forEach((name, subtree) -> reply.put(name, unlessEmpty(boards.get(subtree))));
    return unlessEmpty(reply);
  }

  private Map<Instance, Map<String, @Nullable Object>> contentsOf(List<Instance> wanted) {
    Map<Instance, Map<String, @Nullable Object>> boards = new HashMap<>();
    for (Instance subtree : wanted) {
      boards.put(subtree, new TreeMap<>(literals.getOrDefault(subtree, Map.of())));
    }
    Map<List<Object>, Integer> namesakes = new HashMap<>();
    for (KeyValues.Latest latest : values.all()) {
      Instance home = homes.getOrDefault(latest.key, subtrees.main());
      Map<String, @Nullable Object> board = boards.get(home);
      Object value = board == null ? null : latest.get();
      if (board != null && (value != null || declared.contains(latest.key))) {
        String name = shortNames.getOrDefault(latest.key, latest.key.name());
        int count = namesakes.merge(List.of(home, name), 1, Integer::sum);
        board.put(count == 1 ? name : name + "[" + count + "]", PlainValue.of(value));
      }
    }
    return boards;
  }

  private static @Nullable Object unlessEmpty(@Nullable Map<String, @Nullable Object> map) {
    return map == null || map.isEmpty() ? null : map;
  }
}
