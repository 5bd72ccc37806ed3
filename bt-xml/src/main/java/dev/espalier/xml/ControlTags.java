package dev.espalier.xml;

import static dev.espalier.Status.FAILURE;
import static dev.espalier.Status.SUCCESS;
import static dev.espalier.xml.NodeKind.AfterChild.KEEPS_SKIPPED;
import static dev.espalier.xml.NodeKind.AfterChild.RESETS;

import dev.espalier.Input;
import dev.espalier.Node;
import dev.espalier.Nodes;
import dev.espalier.Status;
import dev.espalier.spi.CustomNode;
import dev.espalier.spi.Setup;
import dev.espalier.xml.NodeKind.Arity;
import dev.espalier.xml.board.Entry;
import dev.espalier.xml.board.Slot;
import dev.espalier.xml.board.Use.Hold;
import dev.espalier.xml.literal.PortText;
import dev.espalier.xml.model.PortType;
import dev.espalier.xml.nodes.Branching;
import dev.espalier.xml.nodes.Parallel;
import dev.espalier.xml.nodes.ParallelAll;
import dev.espalier.xml.nodes.Switch;
import dev.espalier.xml.nodes.TryCatch;
import dev.espalier.xml.nodes.YieldingChain;
import dev.espalier.xml.syntax.Attribute;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.function.Function;
import org.jspecify.annotations.Nullable;

/** The built-in tags that take several children. */
final class ControlTags {
  private static final int MOST_CASES = 6;

  private ControlTags() {}

  static List<NodeKind> all() {
    List<NodeKind> tags = new ArrayList<>();
    tags.add(chain("Sequence", site -> Nodes.sequence(site.children)));
    tags.add(chain("Fallback", site -> Nodes.fallback(site.children)));
    tags.add(chain("ReactiveSequence", site -> Nodes.reactiveSequence(site.children)));
    tags.add(chain("ReactiveFallback", site -> Nodes.reactiveFallback(site.children)));
    tags.add(chain("SequenceStar", site -> Nodes.resumingSequence(site.children)));
    tags.add(yielding("AsyncSequence", "sequence", SUCCESS, false));
    tags.add(yielding("AsyncFallback", "fallback", FAILURE, false));
    tags.add(yielding("SequenceWithMemory", "resumingSequence", SUCCESS, true));
    tags.add(NodeKind.builtIn("Parallel", Arity.SOME, KEEPS_SKIPPED, ControlTags::parallel));
    tags.add(NodeKind.builtIn("ParallelAll", Arity.SOME, KEEPS_SKIPPED, ControlTags::parallelAll));
    tags.add(branching("IfThenElse", false));
    tags.add(branching("WhileDoElse", true));
    var twoOrMore = new Arity(2, Integer.MAX_VALUE);
    tags.add(NodeKind.builtIn("TryCatch", twoOrMore, RESETS, ControlTags::tryCatch));
    for (int count = 2; count <= MOST_CASES; count++) {
      int cases = count;
      var arity = new Arity(cases + 1, cases + 1);
      tags.add(
          NodeKind.builtIn("Switch" + cases, arity, KEEPS_SKIPPED, site -> cases(site, cases)));
    }
    return tags;
  }

  private static NodeKind chain(String id, Function<Site, Node> factory) {
    return NodeKind.builtIn(id, Arity.SOME, RESETS, factory);
  }

  private static NodeKind yielding(String id, String flow, Status passes, boolean keepsPlace) {
    return chain(
        id,
        site ->
            site.control()
                .flowsLike(flow)
                .build(setup -> YieldingChain.bind(setup, passes, keepsPlace)));
  }

  private static NodeKind branching(String id, boolean reactive) {
    return NodeKind.builtIn(
        id,
        new Arity(2, 3),
        RESETS,
        site ->
            site.control().flowsLike("ifThenElse").build(setup -> Branching.bind(setup, reactive)));
  }

  private static Input<Integer> threshold(Site site, String port, int byDefault) {
    int children = site.usage.children().size();
    return site.input(port, Integer.class, byDefault, given -> Parallel.threshold(given, children));
  }

  private static Node parallel(Site site) {
    Input<Integer> successes = threshold(site, "success_count", -1);
    Input<Integer> failures = threshold(site, "failure_count", 1);
    CustomNode node = site.keptOverSkip(site.control()).concurrent();
    boolean needsAll = Site.isFixed(successes, -1) || Site.isFixed(successes, site.children.size());
    if (needsAll && !Site.isFixed(failures, 0)) {
      node.flowsLike("parallel");
    }
    return node.reads("success_count", successes)
        .reads("failure_count", failures)
        .build(
            setup -> new Parallel(setup.children(), setup.input(successes), setup.input(failures)));
  }

  private static Node parallelAll(Site site) {
    Input<Integer> failures = threshold(site, "max_failures", 1);
    CustomNode node = site.keptOverSkip(site.control()).concurrent();
    if (Site.isFixed(failures, 1)) {
      node.flowsLike("parallel");
    }
    return node.reads("max_failures", failures)
        .build(setup -> new ParallelAll(setup.children(), setup.input(failures)));
  }

  private static Node tryCatch(Site site) {
    Input<Boolean> onHalt = site.input("catch_on_halt", Boolean.class, false);
    return site.control()
        .mayRead("catch_on_halt", onHalt)
        .build(setup -> new TryCatch(setup.children(), setup.input(onHalt), setup.longVariable()));
  }

  private static Node cases(Site site, int count) {
    CustomNode node = site.keptOverSkip(site.control()).flowsLike("otherwise");
    Function<Setup, Switch.Operand> variable = operand(site, site.required("variable"), node);
    List<Function<Setup, Switch.Operand>> cases = new ArrayList<>();
    for (int i = 1; i <= count; i++) {
      cases.add(operand(site, site.optional("case_" + i), node));
    }
    return node.build(
        setup ->
            new Switch(
                setup.children(),
                variable.apply(setup),
                cases.stream().map(option -> option.apply(setup)).toList()));
  }

  private static Function<Setup, Switch.Operand> operand(
      Site site, @Nullable Attribute given, CustomNode node) {
    Map<String, Double> constants = site.context.registry().constants();
    if (given == null) {
      return setup -> Switch.Operand.of(null, constants);
    }
    PortType text = PortType.of(String.class);
    String name = Site.keyOf(given, text);
    if (name == null) {
      String literal = PortText.literal(given.value());
      node.reads(given.name(), Input.of(literal));
      return setup -> Switch.Operand.of(literal, constants);
    }
    Entry entry = site.entry(name, given);
    entry.wire(site.use(given, text, false, Hold.LOOSE));
    node.mayRead(given.name(), entry.key());
    return setup -> Switch.Operand.of(Slot.of(setup, entry.key()), constants, setup);
  }
}
