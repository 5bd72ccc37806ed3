package dev.espalier.verify;

import dev.espalier.Key;
import dev.espalier.NodeInfo;
import dev.espalier.Status;
import dev.espalier.TreeBuilder;
import dev.espalier.TreeDefinition;
import dev.espalier.internal.action.StandIn;
import dev.espalier.internal.model.Bridge;
import dev.espalier.internal.model.InboxSpec;
import dev.espalier.internal.model.Site;
import dev.espalier.internal.model.Source;
import dev.espalier.internal.model.Trait;
import java.util.ArrayDeque;
import java.util.ArrayList;
import java.util.Collection;
import java.util.Deque;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.function.Predicate;
import java.util.stream.Stream;

/** All that an {@link Explorer} was told. */
record Query(
    TreeDefinition definition,
    List<Claim> claims,
    Map<Selector, Fact> ties,
    Map<Selector, Set<Status>> answers,
    List<Given<?>> given,
    List<Key<?>> external,
    boolean once,
    int limit) {
  record Claim(String what, Predicate<Now> happens) {}

  record Given<T>(Key<T> key, T value) {
    void giveTo(TreeBuilder builder) {
      builder.set(key, value);
    }
  }

  /** Lists the sites by their ids. */
  List<Site> sites() {
    List<Site> sites = new ArrayList<>();
    Deque<Site> stack = new ArrayDeque<>(List.of(Bridge.api().site(definition.root())));
    while (!stack.isEmpty()) {
      Site site = stack.pop();
      sites.add(site);
      for (int i = site.children.length - 1; i >= 0; i--) {
        stack.push(site.children[i]);
      }
    }
    return sites;
  }

  NodeInfo node(Site site) {
    return definition.nodes().get(site.number);
  }

  /** Names a node so that a reader can find it. */
  String cite(Site site) {
    return node(site).name() + " (" + node(site).place() + ")";
  }

  /** Lists the values that built-in nodes compute with, as they are now. */
  private Stream<Object> fixedValues(List<Site> sites, Knowledge knowledge) {
    Stream<Object> constants =
        sites.stream()
            .filter(site -> !knowledge.isGuessed(site))
            .flatMap(site -> site.plan.ports().stream())
            .flatMap(
                port ->
                    port.source() instanceof Source.Constant<?> fixed
                        ? Stream.of(fixed.value())
                        : Stream.empty());
    return Stream.concat(constants, given.stream().map(Given::value));
  }

  /** Says what a proof takes for granted. */
  List<String> assumptions(Knowledge knowledge, Watch watch) {
    List<String> all = new ArrayList<>();
    all.add("each leaf may give any of SUCCESS, FAILURE and RUNNING that its shape allows");
    answers.forEach((leaf, statuses) -> all.add("but " + leaf.name() + " gives only " + statuses));
    List<Site> sites = sites();
    if (sites.stream()
        .anyMatch(site -> knowledge.isGuessed(site) && site.plan.has(Trait.SKIPPABLE))) {
      all.add(answers.isEmpty() ? "no leaf gives SKIPPED" : "no other leaf gives SKIPPED");
    }
    ties.forEach(
        (condition, fact) ->
            all.add(condition.name() + " is true exactly while \"" + fact + "\" holds"));
    all.add("no leaf or hook has a bug, and nothing outside halts, pauses or resets the tree");
    all.add(once ? "the tree runs once" : "a tree that has finished may be ticked again");
    if (sites.stream().anyMatch(site -> site.plan.code() instanceof InboxSpec<?>)) {
      all.add("nothing outside drains an inbox");
    }
    if (fixedValues(sites, knowledge).anyMatch(Collection.class::isInstance)) {
      all.add("nobody changes a list that the tree was given");
    }
    if (sites.stream()
        .anyMatch(
            site -> site.plan.ports().stream().anyMatch(port -> port.source().key() != null))) {
      Set<String> keys = knowledge.externalNames();
      all.add(
          keys.isEmpty()
              ? "no key is set or posted from outside"
              : "only these keys are set or posted from outside: " + String.join(", ", keys));
    }
    if (sites.stream().anyMatch(site -> StandIn.isSlowToHalt(site.plan))) {
      all.add("every stop ends within the stop limit");
    }
    if (sites.stream().anyMatch(site -> site.plan.has(Trait.ACTIVITY))) {
      all.add("no Activity names actuators of its own");
    }
    if (sites.stream()
        .anyMatch(
            site ->
                !site.plan.claims().isEmpty()
                    && site.plan.ports().stream()
                        .anyMatch(
                            port -> port.held() && !(port.source() instanceof Source.Constant)))) {
      all.add(
          "an actuator that comes from a key or a supplier is always the same one, and no other");
    }
    sites.stream()
        .filter(
            site ->
                site.children.length > 0
                    && site.plan.has(Trait.CUSTOM)
                    && !site.plan.has(Trait.PURE)
                    && !site.plan.has(Trait.WRAPPER))
        .map(
            site ->
                "the custom node "
                    + site.plan.kind().name()
                    + " depends only on its children, ports and variables")
        .distinct()
        .forEach(all::add);
    watch.absentClasses().forEach(name -> all.add("it is right that this tree has no " + name));
    return List.copyOf(all);
  }
}
