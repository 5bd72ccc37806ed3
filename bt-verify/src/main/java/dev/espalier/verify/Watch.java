package dev.espalier.verify;

import dev.espalier.TreeDefinition;
import dev.espalier.internal.model.Site;
import java.util.ArrayList;
import java.util.BitSet;
import java.util.HashMap;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import org.jspecify.annotations.Nullable;

/**
 * Follows the events and facts that claims ask about, and no others: each one that is followed
 * keeps states apart. A claim is a lambda, so what it asks about is learnt only as it asks.
 */
final class Watch {
  /** Is thrown through a claim that has asked something new. The search must begin again. */
  static final class Widened extends Error {
    private static final long serialVersionUID = 1;

    Widened() {
      super(null, null, false, false);
    }
  }

  /** Something that happens to any of the nodes that a selector names. */
  record Event(Type type, Selector nodes) {
    enum Type {
      STARTED,
      SUCCEEDED,
      FAILED,
      HALTED
    }
  }

  /** An event at a site gives a flag this value. */
  private record Effect(Event.Type type, int flag, boolean value, @Nullable Fact fact) {}

  private final TreeDefinition definition;
  private final Map<Selector, List<Site>> selected = new LinkedHashMap<>();
  private final Map<Event, Integer> events = new HashMap<>();
  private final Map<Fact, Integer> facts = new HashMap<>();
  private final List<List<Effect>> effects = new ArrayList<>();
  private final BitSet ofEvents = new BitSet();
  private final BitSet askedIfRunning = new BitSet();
  private final BitSet atFirst = new BitSet();

  /** The facts that hold, and the events of the tick under way. */
  final BitSet flags = new BitSet();

  Watch(Query query) {
    definition = query.definition();
    query.sites().forEach(site -> effects.add(new ArrayList<>(0)));
    query.ties().values().stream().distinct().forEach(this::follow);
  }

  List<Site> sitesOf(Selector nodes) {
    return selected.computeIfAbsent(nodes, unused -> nodes.sitesIn(definition));
  }

  /** Lists the classes that were asked about and that this tree has no node of. */
  List<String> absentClasses() {
    return selected.keySet().stream()
        .filter(nodes -> sitesOf(nodes).isEmpty())
        .map(Selector::name)
        .toList();
  }

  /** Says whether a claim or a fact can tell that a node was running already. */
  boolean noticesRunOf(Site site) {
    return askedIfRunning.get(site.id)
        || effects.get(site.id).stream()
            .anyMatch(
                effect -> effect.type == Event.Type.STARTED || effect.type == Event.Type.HALTED);
  }

  void noticeRunOf(Site site) {
    if (!askedIfRunning.get(site.id)) {
      askedIfRunning.set(site.id);
      throw new Widened();
    }
  }

  void reset() {
    flags.clear();
    flags.or(atFirst);
  }

  void forgetEvents() {
    flags.andNot(ofEvents);
  }

  void hear(Event.Type type, Site site, @Nullable Story story) {
    List<Effect> all = effects.get(site.id);
    for (int i = 0; i < all.size(); i++) {
      Effect effect = all.get(i);
      if (effect.type == type && flags.get(effect.flag) != effect.value) {
        flags.set(effect.flag, effect.value);
        if (story != null && effect.fact != null) {
          story.tell(effect.value ? "now: " + effect.fact : "no longer: " + effect.fact);
        }
      }
    }
  }

  boolean holds(Fact fact) {
    Integer flag = facts.get(fact);
    if (flag == null) {
      follow(fact);
      throw new Widened();
    }
    return flags.get(flag);
  }

  boolean happened(Event event) {
    Integer flag = events.get(event);
    if (flag == null) {
      int next = events.size() + facts.size();
      add(event, next, true, null);
      events.put(event, next);
      ofEvents.set(next);
      throw new Widened();
    }
    return flags.get(flag);
  }

  private void follow(Fact fact) {
    int flag = events.size() + facts.size();
    fact.rules.forEach(rule -> add(rule.event(), flag, rule.value(), fact));
    facts.put(fact, flag);
    atFirst.set(flag, fact.holdsAtFirst);
  }

  private void add(Event event, int flag, boolean value, @Nullable Fact fact) {
    sitesOf(event.nodes())
        .forEach(site -> effects.get(site.id).add(new Effect(event.type(), flag, value, fact)));
  }
}
