package dev.espalier.xml.tags;

import static dev.espalier.Status.FAILURE;
import static dev.espalier.Status.SUCCESS;
import static dev.espalier.xml.tags.TagDefinition.AfterChild.KEEPS_SKIPPED;
import static dev.espalier.xml.tags.TagDefinition.AfterChild.RESETS;
import static dev.espalier.xml.tags.TagDefinition.builtIn;

import dev.espalier.Input;
import dev.espalier.Node;
import dev.espalier.Nodes;
import dev.espalier.Status;
import dev.espalier.internal.model.Trait;
import dev.espalier.internal.nodes.Loaders;
import dev.espalier.internal.nodes.TryCatchFlow;
import dev.espalier.spi.CustomNode;
import dev.espalier.spi.Setup;
import dev.espalier.xml.board.BoardEntry;
import dev.espalier.xml.board.EntryUse.Hold;
import dev.espalier.xml.literal.PortText;
import dev.espalier.xml.model.PortType;
import dev.espalier.xml.nodes.Branching;
import dev.espalier.xml.nodes.Parallel;
import dev.espalier.xml.nodes.Parallel.ParallelAll;
import dev.espalier.xml.nodes.Switch;
import dev.espalier.xml.nodes.TryCatch;
import dev.espalier.xml.nodes.YieldingChain;
import dev.espalier.xml.syntax.Attribute;
import dev.espalier.xml.tags.TagDefinition.Arity;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.function.Function;
import org.jspecify.annotations.Nullable;

/** The built-in tags that take several children. */
final class ControlTags {
  private static final int MOST_CASES = 6;

  private ControlTags() {}

  static List<TagDefinition> all() {
    List<TagDefinition> tags = new ArrayList<>();
    tags.add(chain("Sequence", draft -> Nodes.sequence(draft.children)));
    tags.add(chain("Fallback", draft -> Nodes.fallback(draft.children)));
    tags.add(chain("ReactiveSequence", draft -> Nodes.reactiveSequence(draft.children)));
    tags.add(chain("ReactiveFallback", draft -> Nodes.reactiveFallback(draft.children)));
    tags.add(chain("SequenceStar", draft -> Nodes.resumingSequence(draft.children)));
    tags.add(yielding("AsyncSequence", "sequence", SUCCESS, false));
    tags.add(yielding("AsyncFallback", "fallback", FAILURE, false));
    tags.add(yielding("SequenceWithMemory", "resumingSequence", SUCCESS, true));
    tags.add(builtIn("Parallel", Arity.SOME, KEEPS_SKIPPED, ControlTags::parallel));
    tags.add(builtIn("ParallelAll", Arity.SOME, KEEPS_SKIPPED, ControlTags::parallelAll));
    tags.add(branching("IfThenElse", false));
    tags.add(branching("WhileDoElse", true));
    var twoOrMore = new Arity(2, Integer.MAX_VALUE);
    tags.add(builtIn("TryCatch", twoOrMore, RESETS, ControlTags::tryCatch));
    for (int count = 2; count <= MOST_CASES; count++) {
      int cases = count;
      var arity = new Arity(cases + 1, cases + 1);
      tags.add(builtIn("Switch" + cases, arity, KEEPS_SKIPPED, draft -> cases(draft, cases)));
    }
    return tags;
  }

  private static TagDefinition chain(String id, Function<NodeDraft, Node> factory) {
    return builtIn(id, Arity.SOME, RESETS, factory);
  }

  private static TagDefinition yielding(String id, String flow, Status passes, boolean keepsPlace) {
    return chain(
        id,
        draft -> {
          Node node =
              draft
                  .control()
                  .flowsLike(flow)
                  .build(setup -> YieldingChain.bind(setup, passes, keepsPlace));
          return keepsPlace ? node : NodeDraft.with(Trait.FORGETFUL, node);
        });
  }

  private static TagDefinition branching(String id, boolean reactive) {
    return builtIn(
        id,
        new Arity(2, 3),
        RESETS,
        draft ->
            draft
                .control()
                .flowsLike("ifThenElse")
                .build(setup -> Branching.bind(setup, reactive)));
  }

  private static Input<Integer> threshold(NodeDraft draft, String port, int byDefault) {
    int children = draft.usage.children().size();
    return draft.input(
        port, Integer.class, byDefault, given -> Parallel.threshold(given, children));
  }

  private static Node parallel(NodeDraft draft) {
    Input<Integer> successes = threshold(draft, "success_count", -1);
    Input<Integer> failures = threshold(draft, "failure_count", 1);
    CustomNode node = draft.control().concurrent();
    boolean needsAll =
        NodeDraft.isFixed(successes, -1) || NodeDraft.isFixed(successes, draft.children.size());
    if (needsAll && !NodeDraft.isFixed(failures, 0)) {
      node.flowsLike("parallel");
    }
    node.reads("success_count", successes).reads("failure_count", failures);
    return draft.keptOverSkip(
        node.build(
            setup ->
                new Parallel(setup.children(), setup.input(successes), setup.input(failures))));
  }

  private static Node parallelAll(NodeDraft draft) {
    Input<Integer> failures = threshold(draft, "max_failures", 1);
    CustomNode node = draft.control().concurrent();
    if (NodeDraft.isFixed(failures, 1)) {
      node.flowsLike("parallel");
    }
    return draft.keptOverSkip(
        node.reads("max_failures", failures)
            .build(setup -> new ParallelAll(setup.children(), setup.input(failures))));
  }

  private static Node tryCatch(NodeDraft draft) {
    Input<Boolean> onHalt = draft.input("catch_on_halt", Boolean.class, false);
    Node node =
        draft
            .control()
            .mayRead("catch_on_halt", onHalt)
            .build(
                setup -> new TryCatch(setup.children(), setup.input(onHalt), setup.longVariable()));
    var flow = new TryCatchFlow(!NodeDraft.isFixed(onHalt, false));
    return NodeDraft.with(Trait.FORGETFUL, Loaders.flowingLike(flow, node));
  }

  private static Node cases(NodeDraft draft, int count) {
    CustomNode node = draft.control().flowsLike("otherwise");
    Function<Setup, Switch.Operand> variable = operand(draft, draft.required("variable"), node);
    List<Function<Setup, Switch.Operand>> cases = new ArrayList<>();
    for (int i = 1; i <= count; i++) {
      cases.add(operand(draft, draft.optional("case_" + i), node));
    }
    return draft.keptOverSkip(
        node.build(
            setup ->
                new Switch(
                    setup.children(),
                    variable.apply(setup),
                    cases.stream().map(option -> option.apply(setup)).toList())));
  }

  private static Function<Setup, Switch.Operand> operand(
      NodeDraft draft, @Nullable Attribute given, CustomNode node) {
    Map<String, Double> constants = draft.context.registry().constants();
    if (given == null) {
      return setup -> Switch.Operand.of(null, constants);
    }
    PortType text = PortType.of(String.class);
    String name = NodeDraft.keyOf(given, text);
    if (name == null) {
      String literal = PortText.literal(given.value());
      node.reads(given.name(), Input.of(literal));
      return setup -> Switch.Operand.of(literal, constants);
    }
    BoardEntry entry = draft.entry(name, given);
    entry.wire(draft.use(given, text, false, Hold.LOOSE));
    node.mayRead(given.name(), entry.key());
    return setup -> Switch.Operand.of(setup.cell(entry.key()), constants, setup);
  }
}
