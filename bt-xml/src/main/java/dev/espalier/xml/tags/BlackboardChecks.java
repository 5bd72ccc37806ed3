package dev.espalier.xml.tags;

import static dev.espalier.Status.FAILURE;

import dev.espalier.Input;
import dev.espalier.Node;
import dev.espalier.Status;
import dev.espalier.xml.board.EntryUse.Hold;
import dev.espalier.xml.nodes.BlackboardCheck;
import dev.espalier.xml.syntax.Attribute;
import dev.espalier.xml.tags.TagDefinition.AfterChild;
import dev.espalier.xml.tags.TagDefinition.Arity;
import java.util.List;

/** Version 3's decorators that tick their child only while two values are equal. */
final class BlackboardChecks {
  private static final String MISMATCH = "return_on_mismatch";

  private BlackboardChecks() {}

  static List<TagDefinition> all() {
    return List.of(
        tag("Int", Long.class),
        tag("Double", Double.class),
        tag("String", String.class),
        tag("Bool", Boolean.class));
  }

  private static TagDefinition tag(String suffix, Class<?> type) {
    return TagDefinition.builtIn(
        "BlackboardCheck" + suffix, Arity.ONE, AfterChild.PASSES_SKIP, draft -> check(draft, type));
  }

  private static Node check(NodeDraft draft, Class<?> type) {
    Input<?> first = draft.input("value_A", type, null, Hold.LOOSE);
    Input<?> second = draft.input("value_B", type, null, Hold.LOOSE);
    Attribute given = draft.optional(MISMATCH);
    Input<Status> otherwise =
        given == null || given.value().isEmpty()
            ? Input.of(FAILURE)
            : DecoratorTags.status(draft, MISMATCH, FAILURE);
    return draft.keptOverSkip(
        draft
            .decorator()
            .flowsLike("guarded")
            .mayRead("value_A", first)
            .mayRead("value_B", second)
            .mayRead(MISMATCH, otherwise)
            .build(
                setup ->
                    new BlackboardCheck(
                        setup.child(0),
                        type,
                        setup.input(first),
                        setup.input(second),
                        setup.input(otherwise))));
  }
}
