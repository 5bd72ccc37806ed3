package dev.espalier.verify;

import dev.espalier.Key;
import dev.espalier.TreeDefinition;
import dev.espalier.internal.action.StandIn;
import dev.espalier.internal.life.Backstage;
import dev.espalier.internal.model.Bridge;
import dev.espalier.internal.model.KeySpec;
import dev.espalier.internal.model.Plan;
import dev.espalier.internal.model.PortUse;
import dev.espalier.internal.model.Site;
import dev.espalier.internal.model.Source;
import dev.espalier.internal.model.Trait;
import dev.espalier.internal.nodes.CauseInto;
import dev.espalier.internal.nodes.FinallyDo;
import dev.espalier.internal.nodes.PipelineSequence;
import dev.espalier.internal.nodes.Receive;
import dev.espalier.internal.nodes.RecoverOn;
import dev.espalier.internal.run.Answers;
import java.util.ArrayDeque;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.BitSet;
import java.util.Deque;
import java.util.HashMap;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Set;
import java.util.TreeSet;
import java.util.function.Predicate;

/**
 * Works out which keys' values the explorer knows, and which of them any decision depends on.
 *
 * <p>A key is unknown if it comes from outside, or if a leaf or anything unknown may write it. The
 * engine computes the others for real.
 */
final class Knowledge {
  /** Whether any node acts on the exception behind a failure. */
  final boolean causesMatter;

  private final List<Site> sites;
  private final Map<Object, List<Site>> users = new HashMap<>();
  private final Set<Object> unknown = new HashSet<>();

  /** The unknown keys that may change without the explorer's seeing it. */
  private final Set<Object> restless = new HashSet<>();

  private final Set<Object> decisive = new HashSet<>();
  private final Set<String> external = new TreeSet<>();

  private final BitSet unnoticed = new BitSet();

  Knowledge(Query query) {
    sites = query.sites();
    causesMatter =
        sites.stream()
            .map(site -> site.plan.kind())
            .anyMatch(kind -> kind.equals(RecoverOn.KIND) || kind.equals(CauseInto.KIND));
    for (Site site : sites) {
      keysOf(site, port -> true)
          .forEach(key -> users.computeIfAbsent(key.id(), unused -> new ArrayList<>()).add(site));
    }
    for (Key<?> key : externalKeys(query)) {
      external.add(key.name());
      unknown.add(idOf(key));
      restless.add(idOf(key));
    }
    spreadUnknown();
    spreadDecisive();
    // An action that starts may have to wait for a clean-up, and one that is running need not.
    if (sites.stream().noneMatch(site -> site.inCleanUp)) {
      sites.stream()
          .filter(site -> site.plan.kind().equals(PipelineSequence.KIND))
          .flatMap(pipeline -> Arrays.stream(pipeline.children))
          .filter(Knowledge::goesOnAsItStarts)
          .forEach(child -> unnoticed.set(child.id, child.face().id + 1));
    }
  }

  /** Says whether a node is a leaf that holds nothing while it runs, and leaves nothing behind. */
  private static boolean goesOnAsItStarts(Site site) {
    Plan plan = site.plan;
    return onlyDeclaresPorts(plan)
        ? goesOnAsItStarts(site.children[0])
        : Answers.callsUser(plan)
            && plan.claims().isEmpty()
            && !StandIn.isSlowToHalt(plan)
            && !plan.has(Trait.SLOW_END);
  }

  /**
   * Says whether the tree goes on alike whether this node is running or not. A pipeline ticks its
   * earlier children either way.
   */
  boolean runsUnnoticed(Site site) {
    return unnoticed.get(site.id);
  }

  private static Object idOf(Key<?> key) {
    return Bridge.api().spec(key).id();
  }

  private List<Key<?>> externalKeys(Query query) {
    TreeDefinition definition = query.definition();
    Set<Object> written = new HashSet<>();
    sites.forEach(
        site -> keysOf(site, port -> port.mode().writes()).forEach(key -> written.add(key.id())));
    List<Key<?>> keys = new ArrayList<>(Backstage.api().supplied(definition));
    keys.addAll(definition.requiredInputs());
    keys.addAll(definition.optionalInputs());
    definition.keys().stream()
        .filter(key -> !key.isLocal() && !written.contains(idOf(key)))
        .forEach(keys::add);
    query.given().forEach(given -> keys.removeIf(key -> idOf(key).equals(idOf(given.key()))));
    keys.addAll(query.external());
    return keys;
  }

  private void spreadUnknown() {
    Deque<Site> due = new ArrayDeque<>(sites);
    while (!due.isEmpty()) {
      Site site = due.pop();
      Plan plan = site.plan;
      // Any port of an unknown tag may be an output. A key whose writes are counted has no end of
      // states.
      boolean allPorts = plan.has(Trait.UNKNOWN_TAG) || plan.has(Trait.WATCHES_WRITES);
      if (allPorts || writesUnknown(site)) {
        for (KeySpec<?> key : keysOf(site, port -> allPorts || port.mode().changesKey())) {
          if (plan.has(Trait.CUSTOM) && site.children.length > 0) {
            restless.add(key.id());
          }
          if (unknown.add(key.id())) {
            due.addAll(users.getOrDefault(key.id(), List.of()));
          }
        }
      }
    }
  }

  private boolean writesUnknown(Site site) {
    Plan plan = site.plan;
    if (plan.has(Trait.CUSTOM)) {
      // A script that touches an unknown key is not run at all.
      return !plan.has(Trait.PURE) || hasUnknownPort(site);
    }
    return Answers.callsUser(plan)
        || plan.kind().equals(Receive.KIND)
        || plan.kind().equals(CauseInto.KIND)
        || plan.ports().stream()
            .anyMatch(port -> !port.mode().changesKey() && isUnknown(port.source()));
  }

  private void spreadDecisive() {
    Deque<Site> due = new ArrayDeque<>();
    sites.stream().filter(site -> !onlyAssigns(site.plan)).forEach(due::add);
    Set<Site> done = new HashSet<>();
    while (!due.isEmpty()) {
      Site site = due.pop();
      if (isGuessed(site) || onlyDeclaresPorts(site.plan) || !done.add(site)) {
        continue;
      }
      boolean usersOwn = site.plan.has(Trait.CUSTOM) && !site.plan.has(Trait.PURE);
      for (KeySpec<?> key : keysOf(site, port -> !port.mode().changesKey() || usersOwn)) {
        if (decisive.add(key.id())) {
          users.getOrDefault(key.id(), List.of()).stream()
              .filter(
                  user ->
                      keysOf(user, port -> port.mode().changesKey()).stream()
                          .anyMatch(changed -> changed.id().equals(key.id())))
              .forEach(due::add);
        }
      }
    }
  }

  /** What such a node reads matters only if what it writes does. */
  private static boolean onlyAssigns(Plan plan) {
    return plan.children().isEmpty()
        ? plan.has(Trait.INSTANT) && plan.actsAs(Trait.INFALLIBLE)
        : plan.has(Trait.WRAPPER) && plan.kind().flowsLike().equals(FinallyDo.KIND);
  }

  /** The loader puts such a node around the stand-in of a tag that it knows only by a model. */
  static boolean onlyDeclaresPorts(Plan plan) {
    return plan.has(Trait.WRAPPER) && !plan.has(Trait.PURE);
  }

  private static List<KeySpec<?>> keysOf(Site site, Predicate<PortUse> which) {
    List<KeySpec<?>> keys = new ArrayList<>();
    for (PortUse port : site.plan.ports()) {
      KeySpec<?> key = port.source().key();
      if (key != null && which.test(port)) {
        keys.add(key);
      }
    }
    return keys;
  }

  /** Says whether a node is a leaf whose answers are guessed. */
  boolean isGuessed(Site site) {
    return Answers.callsUser(site.plan)
        || (site.children.length == 0 && site.plan.has(Trait.PURE) && hasUnknownPort(site));
  }

  boolean hasUnknownPort(Site site) {
    return site.plan.ports().stream().anyMatch(port -> isUnknown(port.source()));
  }

  /** The user's function may read anything, so what it gives is unknown whatever it is given. */
  boolean isUnknown(Source<?> source) {
    if (source instanceof KeySpec<?> || source instanceof Source.OrElse<?>) {
      return unknown.contains(Objects.requireNonNull(source.key()).id());
    }
    return !(source instanceof Source.Constant<?>);
  }

  boolean isRestless(KeySpec<?> key) {
    return restless.contains(key.id());
  }

  boolean isDecisive(KeySpec<?> key) {
    return decisive.contains(key.id());
  }

  /** Lists the values that the switches on a key tell apart. */
  List<Object> casesOf(KeySpec<?> key) {
    return users.getOrDefault(key.id(), List.of()).stream()
        .filter(site -> site.plan.ports().get(0).source() instanceof KeySpec<?>)
        .flatMap(site -> GuessedInputs.casesOf(site.plan).stream())
        .distinct()
        .toList();
  }

  Set<String> externalNames() {
    return external;
  }
}
