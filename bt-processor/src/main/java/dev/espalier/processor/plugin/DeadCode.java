package dev.espalier.processor.plugin;

import com.sun.source.tree.BinaryTree;
import com.sun.source.tree.BlockTree;
import com.sun.source.tree.ConditionalExpressionTree;
import com.sun.source.tree.ExpressionTree;
import com.sun.source.tree.IfTree;
import com.sun.source.tree.StatementTree;
import com.sun.source.tree.SwitchExpressionTree;
import com.sun.source.tree.SwitchTree;
import com.sun.source.tree.Tree;
import com.sun.source.util.TreePath;
import java.util.HashMap;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Set;
import org.jspecify.annotations.Nullable;

/**
 * Recognises code that a constant has switched off, as in {@code if (ARMS >= 2)}. Its trees are
 * never built, and may be wrong only because of that same constant.
 */
final class DeadCode {
  private final Constants constants;
  private final Map<Tree, Set<Tree>> deadChildren = new HashMap<>();

  DeadCode(Constants constants) {
    this.constants = constants;
  }

  /** Whether an expression is in code that is switched off. */
  boolean surrounds(TreePath expression) {
    for (TreePath at = expression; at.getParentPath() != null; at = at.getParentPath()) {
      TreePath parent = at.getParentPath();
      if (deadChildren
          .computeIfAbsent(parent.getLeaf(), unused -> new HashSet<>(deadChildrenOf(parent)))
          .contains(at.getLeaf())) {
        return true;
      }
    }
    return false;
  }

  private List<? extends Tree> deadChildrenOf(TreePath path) {
    Tree tree = path.getLeaf();
    if (tree instanceof IfTree choice) {
      return notTaken(
          path, choice.getCondition(), choice.getThenStatement(), choice.getElseStatement());
    }
    if (tree instanceof ConditionalExpressionTree choice) {
      return notTaken(
          path, choice.getCondition(), choice.getTrueExpression(), choice.getFalseExpression());
    }
    if (tree instanceof BinaryTree both && tree.getKind() == Tree.Kind.CONDITIONAL_AND) {
      return notTaken(path, both.getLeftOperand(), both.getRightOperand(), null);
    }
    if (tree instanceof BinaryTree either && tree.getKind() == Tree.Kind.CONDITIONAL_OR) {
      return notTaken(path, either.getLeftOperand(), null, either.getRightOperand());
    }
    // Cases can fall through, so all of a constant's switch is left to the check at run time.
    if (tree instanceof SwitchTree choice && valueOf(path, choice.getExpression()) != null) {
      return choice.getCases();
    }
    if (tree instanceof SwitchExpressionTree choice
        && valueOf(path, choice.getExpression()) != null) {
      return choice.getCases();
    }
    if (tree instanceof BlockTree block) {
      List<? extends StatementTree> statements = block.getStatements();
      for (int i = 0; i < statements.size(); i++) {
        if (alwaysLeaves(path, statements.get(i))) {
          return statements.subList(i + 1, statements.size());
        }
      }
    }
    return List.of();
  }

  private List<Tree> notTaken(
      TreePath choice, ExpressionTree condition, @Nullable Tree ifTrue, @Nullable Tree ifFalse) {
    Tree dead =
        valueOf(choice, condition) instanceof Boolean holds ? (holds ? ifFalse : ifTrue) : null;
    return dead == null ? List.of() : List.of(dead);
  }

  /** Whether a statement never goes on to the next, as {@code if (!ENABLED) return;} may not. */
  private boolean alwaysLeaves(TreePath parent, @Nullable StatementTree statement) {
    if (statement == null) {
      return false;
    }
    var path = new TreePath(parent, statement);
    if (statement instanceof BlockTree block) {
      return block.getStatements().stream().anyMatch(each -> alwaysLeaves(path, each));
    }
    if (statement instanceof IfTree choice) {
      return valueOf(path, choice.getCondition()) instanceof Boolean holds
          && alwaysLeaves(path, holds ? choice.getThenStatement() : choice.getElseStatement());
    }
    return switch (statement.getKind()) {
      case RETURN, THROW, BREAK, CONTINUE, YIELD -> true;
      default -> false;
    };
  }

  private @Nullable Object valueOf(TreePath parent, ExpressionTree expression) {
    return constants.valueOf(new TreePath(parent, expression));
  }
}
