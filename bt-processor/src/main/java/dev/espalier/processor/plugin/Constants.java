package dev.espalier.processor.plugin;

import com.sun.source.tree.BinaryTree;
import com.sun.source.tree.IdentifierTree;
import com.sun.source.tree.LiteralTree;
import com.sun.source.tree.MemberSelectTree;
import com.sun.source.tree.ParenthesizedTree;
import com.sun.source.tree.Tree;
import com.sun.source.tree.UnaryTree;
import com.sun.source.util.TreePath;
import com.sun.source.util.Trees;
import java.util.Objects;
import javax.lang.model.element.VariableElement;
import org.jspecify.annotations.Nullable;

/** Works out conditions that are made of constants. javac has done so, but does not tell. */
record Constants(Trees trees) {
  /** Returns an expression's value, or null if it is not known. */
  @Nullable Object valueOf(TreePath path) {
    Tree tree = path.getLeaf();
    if (tree instanceof LiteralTree literal) {
      return literal.getValue();
    }
    if (tree instanceof ParenthesizedTree parenthesized) {
      return valueOf(new TreePath(path, parenthesized.getExpression()));
    }
    if (tree instanceof UnaryTree not && tree.getKind() == Tree.Kind.LOGICAL_COMPLEMENT) {
      return valueOf(new TreePath(path, not.getExpression())) instanceof Boolean holds
          ? !holds
          : null;
    }
    if (tree instanceof BinaryTree binary) {
      return combine(
          tree.getKind(),
          valueOf(new TreePath(path, binary.getLeftOperand())),
          valueOf(new TreePath(path, binary.getRightOperand())));
    }
    boolean isName = tree instanceof IdentifierTree || tree instanceof MemberSelectTree;
    return isName && trees.getElement(path) instanceof VariableElement variable
        ? variable.getConstantValue()
        : null;
  }

  private static @Nullable Object combine(
      Tree.Kind operator, @Nullable Object left, @Nullable Object right) {
    if (left instanceof Number a && right instanceof Number b) {
      return calculate(operator, a, b);
    }
    boolean known = left != null && right != null && left.getClass() == right.getClass();
    return switch (operator) {
      case CONDITIONAL_AND, AND -> decidedBy(false, left, right);
      case CONDITIONAL_OR, OR -> decidedBy(true, left, right);
      case EQUAL_TO -> known ? Objects.equals(left, right) : null;
      case NOT_EQUAL_TO -> known ? !Objects.equals(left, right) : null;
      default -> null;
    };
  }

  /** One side is enough: {@code ready() && false} is false. */
  private static @Nullable Object decidedBy(
      Boolean decisive, @Nullable Object left, @Nullable Object right) {
    if (decisive.equals(left) || decisive.equals(right)) {
      return decisive;
    }
    return (left instanceof Boolean && right instanceof Boolean) ? !decisive : null;
  }

  private static @Nullable Object calculate(Tree.Kind operator, Number left, Number right) {
    double a = left.doubleValue();
    double b = right.doubleValue();
    return switch (operator) {
      case EQUAL_TO -> a == b;
      case NOT_EQUAL_TO -> a != b;
      case LESS_THAN -> a < b;
      case LESS_THAN_EQUAL -> a <= b;
      case GREATER_THAN -> a > b;
      case GREATER_THAN_EQUAL -> a >= b;
      default ->
          left instanceof Integer i && right instanceof Integer j ? ofInts(operator, i, j) : null;
    };
  }

  private static @Nullable Integer ofInts(Tree.Kind operator, int a, int b) {
    return switch (operator) {
      case PLUS -> a + b;
      case MINUS -> a - b;
      case MULTIPLY -> a * b;
      case DIVIDE -> b == 0 ? null : a / b;
      case REMAINDER -> b == 0 ? null : a % b;
      case AND -> a & b;
      case OR -> a | b;
      default -> null;
    };
  }
}
