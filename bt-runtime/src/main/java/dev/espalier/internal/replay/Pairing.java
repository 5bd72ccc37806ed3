package dev.espalier.internal.replay;

import dev.espalier.TreeDefinition;
import dev.espalier.debug.Outline;
import dev.espalier.internal.model.Bridge;
import dev.espalier.internal.model.Plan;
import dev.espalier.internal.model.PortUse;
import dev.espalier.internal.model.Site;
import dev.espalier.internal.model.Source;
import dev.espalier.internal.model.Trait;
import dev.espalier.internal.record.Preface;
import dev.espalier.internal.run.Answers;
import dev.espalier.internal.text.Namesakes;
import dev.espalier.internal.trace.Survey;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.Collections;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Set;
import java.util.TreeMap;
import org.jspecify.annotations.Nullable;

/**
 * Says which node of a recording is which of the tree that replays it. If an edit has changed the
 * shape or the leaves, a leaf is known by the call that it makes, wherever it now is.
 */
final class Pairing {
  /** Whether both trees have one shape and the same leaves, so that nodes go by their ids. */
  final boolean byId;

  private final TreeDefinition definition;
  private final List<Outline.Item> recorded;
  private final List<Outline.Item> replayed;
  private final Set<String> recordedNames = new HashSet<>();
  private final Set<String> replayedNames = new HashSet<>();

  /** By recorded node, the one that was last taken for it, or -1. */
  private final int[] paired;

  Pairing(Outline outline, TreeDefinition definition) {
    this.definition = definition;
    recorded = outline.nodes();
    replayed = Preface.outlineOf(definition).nodes();
    recorded.forEach(node -> recordedNames.add(node.name()));
    replayed.forEach(node -> replayedNames.add(node.name()));
    paired = new int[recorded.size()];
    Arrays.fill(paired, -1);
    boolean same = recorded.size() == replayed.size();
    for (int id = 0; same && id < recorded.size(); id++) {
      same =
          recorded.get(id).parent() == replayed.get(id).parent()
              && (site(id).face().children.length > 0 || looksAlike(id, id));
    }
    byId = same;
  }

  Site site(int node) {
    return Bridge.api().site(definition.nodes().get(node));
  }

  boolean isSame(int recordedNode, Site site) {
    if (byId) {
      return recordedNode == site.number;
    }
    if (paired[recordedNode] != site.number && !looksAlike(recordedNode, site.number)) {
      return false;
    }
    paired[recordedNode] = site.number;
    return true;
  }

  /** Gives the site that stands for a recorded node which has been ticked, if that is known. */
  @Nullable Site counterpart(int recordedNode) {
    int node = byId ? recordedNode : paired[recordedNode];
    for (int id = 0; node < 0 && id < replayed.size(); id++) {
      node = looksAlike(recordedNode, id) ? id : node;
    }
    return node < 0 ? null : site(node).face();
  }

  private boolean looksAlike(int recordedNode, int node) {
    Outline.Item was = recorded.get(recordedNode);
    Outline.Item is = replayed.get(node);
    Plan plan = site(node).face().plan;
    // A generated node's kind is its method. Its name may lack its object's, as an unbound one's
    // does.
    boolean renamed =
        plan.has(Trait.GENERATED)
            && (!replayedNames.contains(was.name()) || plan.has(Trait.UNBOUND))
            && (!recordedNames.contains(is.name()) || was.name().endsWith("." + is.name()));
    return was.kind().equals(is.kind())
        && (was.name().equals(is.name()) || renamed)
        && (!Answers.isAsked(plan) || wiring(was, plan).equals(wiring(is, plan)));
  }

  /** Leaves out a constant whose text may differ from run to run, and a file's conditions. */
  private static Map<String, String> wiring(Outline.Item node, Plan plan) {
    Map<String, String> wiring = new TreeMap<>();
    for (Outline.Port port : node.ports()) {
      PortUse use = plan.port(port.name());
      boolean ofWrapper = port.name().startsWith("_") || port.name().contains(" ");
      if (use != null || !ofWrapper) {
        wiring.put(port.name(), use == null || hasLastingText(use.source()) ? port.wiring() : "");
      }
    }
    return wiring;
  }

  private static boolean hasLastingText(Source<?> source) {
    if (source instanceof Source.Mapped<?, ?> mapped) {
      return hasLastingText(mapped.source());
    }
    if (source instanceof Source.OrElse<?> orElse) {
      return isLasting(orElse.fallback());
    }
    return !(source instanceof Source.Constant<?> constant) || isLasting(constant.value());
  }

  /** One that can change may have done so since either tree was built. */
  private static boolean isLasting(Object constant) {
    return Survey.isFrozen(constant) && Survey.hasLastingText(constant);
  }

  /** Says whether an input comes from the same place as a recorded node's. */
  boolean isWiredAlike(int recordedNode, Site site, String port) {
    return Objects.equals(
        wiring(recorded.get(recordedNode), site.plan).get(port),
        wiring(replayed.get(site.number), site.plan).get(port));
  }

  String recordedPath(int node) {
    return path(recorded, node);
  }

  String replayedPath(int node) {
    return definition.nodes().get(node).path();
  }

  String describeRecorded(int node) {
    return recordedPath(node) + ports(recorded.get(node));
  }

  String describeReplayed(int node) {
    return replayed.get(node).name() + ports(replayed.get(node));
  }

  private static String ports(Outline.Item node) {
    List<String> ports = new ArrayList<>();
    node.ports().forEach(port -> ports.add(port.name() + "=" + port.wiring()));
    return ports.isEmpty() ? "" : "(" + String.join(", ", ports) + ")";
  }

  private static String path(List<Outline.Item> nodes, int node) {
    List<String> labels = new ArrayList<>();
    for (int id = node; id >= 0; id = nodes.get(id).parent()) {
      Outline.Item item = nodes.get(id);
      Namesakes siblings = new Namesakes();
      for (Outline.Item earlier : nodes.subList(item.parent() + 1, id)) {
        if (earlier.parent() == item.parent()) {
          siblings.label(earlier.name());
        }
      }
      labels.add(siblings.label(item.name()));
    }
    Collections.reverse(labels);
    return String.join("/", labels);
  }
}
