package dev.espalier.xml.tags;

import dev.espalier.Node;
import dev.espalier.xml.literal.Words;
import dev.espalier.xml.model.NodeModel;
import java.util.function.Function;
import org.jspecify.annotations.Nullable;

/**
 * What the registry knows of one tag.
 *
 * @param model its description, unless its factory learns its ports by asking for them
 * @param factory makes its node, unless only its model is known
 */
public record TagDefinition(
    String id,
    Source source,
    Arity arity,
    AfterChild afterChild,
    @Nullable NodeModel model,
    @Nullable Function<NodeDraft, Node> factory) {

  public enum Source {
    BUILT_IN,
    /** Built in, though BehaviorTree.CPP and its editors do not know it. */
    NAV2,
    DESCRIBED,
    BY_HAND,
    MODEL_FILE
  }

  /** How many children a tag takes. */
  public record Arity(int fewest, int most) {
    public static final Arity NONE = new Arity(0, 0);
    public static final Arity ONE = new Arity(1, 1);
    static final Arity SOME = new Arity(1, Integer.MAX_VALUE);
    public static final Arity ANY = new Arity(0, Integer.MAX_VALUE);

    public static Arity of(NodeModel.Kind kind) {
      return switch (kind) {
        case ACTION, CONDITION -> NONE;
        case DECORATOR -> ONE;
        case CONTROL -> SOME;
      };
    }

    public boolean allows(int children) {
      return fewest <= children && children <= most;
    }

    public String complaint(String id, int children) {
      String count = fewest == 1 ? "1 child" : fewest + " children";
      String wanted =
          most == 0
              ? "takes no children"
              : most == fewest
                  ? "needs exactly " + count
                  : most == Integer.MAX_VALUE
                      ? "needs at least " + count
                      : "needs " + fewest + " or " + most + " children";
      return Words.tag(id) + " " + wanted + ", but has " + children;
    }
  }

  /**
   * What a parent in BehaviorTree.CPP does with a child that stops running. The engine starts such
   * a child afresh, but there a loop that was skipped keeps its count, and a RateController its
   * time, until a parent resets it.
   */
  public enum AfterChild {
    /** Resets it before it ticks it again. */
    RESETS,
    /** Gives a skip on to its own parent, which decides. */
    PASSES_SKIP,
    /** May tick a skipped child again as it is. */
    KEEPS_SKIPPED,
    /** May tick any child again as it is. */
    KEEPS_ALL,
    /**
     * Is known to do that, as Nav2's control nodes are. BehaviorTree.CPP does not ask the
     * preconditions of a child that has finished and was not reset.
     */
    LEAVES_FINISHED;

    /** What becomes of a child in the end, given what becomes of its parent. */
    public AfterChild under(AfterChild above) {
      return this != PASSES_SKIP ? this : above == RESETS ? RESETS : KEEPS_SKIPPED;
    }
  }

  static TagDefinition builtIn(
      String id, Arity arity, AfterChild afterChild, Function<NodeDraft, Node> factory) {
    return new TagDefinition(id, Source.BUILT_IN, arity, afterChild, null, factory);
  }

  public static TagDefinition described(
      NodeModel model, Source source, @Nullable Function<NodeDraft, Node> factory) {
    // In BehaviorTree.CPP every decorator resets a child that has finished.
    AfterChild after =
        model.kind() == NodeModel.Kind.DECORATOR ? AfterChild.KEEPS_SKIPPED : AfterChild.KEEPS_ALL;
    return new TagDefinition(model.id(), source, Arity.of(model.kind()), after, model, factory);
  }

  public boolean isOurs() {
    return source == Source.BUILT_IN || source == Source.NAV2;
  }

  public boolean givesWay() {
    return isOurs() || source == Source.MODEL_FILE;
  }
}
