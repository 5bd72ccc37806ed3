package dev.espalier.processor.plugin;

import com.sun.source.tree.ExpressionStatementTree;
import com.sun.source.tree.LambdaExpressionTree;
import com.sun.source.tree.MemberSelectTree;
import com.sun.source.tree.MethodInvocationTree;
import com.sun.source.tree.MethodTree;
import com.sun.source.tree.StatementTree;
import com.sun.source.tree.ThrowTree;
import com.sun.source.tree.Tree;
import com.sun.source.tree.TryTree;
import com.sun.source.util.TreePath;
import com.sun.source.util.Trees;
import java.util.IdentityHashMap;
import java.util.List;
import java.util.regex.Pattern;
import javax.lang.model.element.Element;
import javax.lang.model.type.DeclaredType;
import org.jspecify.annotations.Nullable;

/**
 * Recognises test code that is meant to throw, where a mistake is made on purpose. It goes by the
 * names that JUnit, AssertJ and TestNG share, so it needs none of them.
 */
final class ExpectedFailures {
  private static final Pattern ASSERTION = Pattern.compile("(?!.*NotThrow).*[tT]hrow(s|n|able).*");
  private static final Pattern THROWING_CODE = Pattern.compile("Executable|Throwing.*");
  private static final Pattern FAIL = Pattern.compile("fail([A-Z].*)?");
  private static final Pattern EXCEPTION_CLASS = Pattern.compile("Exception\\.class\\b");

  private final Trees trees;
  private final IdentityHashMap<Tree, Boolean> known = new IdentityHashMap<>();

  ExpectedFailures(Trees trees) {
    this.trees = trees;
  }

  /** Whether an expression is in code that a test expects to throw. */
  boolean surround(TreePath expression) {
    for (TreePath at = expression; at.getParentPath() != null; at = at.getParentPath()) {
      TreePath path = at;
      if (known.computeIfAbsent(at.getLeaf(), unused -> isMeantToThrow(path))) {
        return true;
      }
    }
    return false;
  }

  private boolean isMeantToThrow(TreePath path) {
    Tree tree = path.getLeaf();
    if (tree instanceof LambdaExpressionTree) {
      return isAsserted(path);
    }
    if (tree instanceof MethodTree method) {
      // As in @Test(expected = WiringException.class).
      return method.getModifiers().getAnnotations().stream()
          .filter(annotation -> annotation.getAnnotationType().toString().endsWith("Test"))
          .anyMatch(ExpectedFailures::namesExceptionClass);
    }
    // A catch alone is not enough: a robot's own code may have one as a last resort.
    return path.getParentPath().getLeaf() instanceof TryTree attempt
        && tree.equals(attempt.getBlock())
        && !attempt.getCatches().isEmpty()
        && endsInFailure(path, attempt.getBlock().getStatements());
  }

  private boolean isAsserted(TreePath lambda) {
    TreePath user = lambda.getParentPath();
    if (user.getLeaf() instanceof MethodInvocationTree call) {
      return matches(ASSERTION, trees.getElement(user))
          || call.getArguments().stream()
              .filter(MemberSelectTree.class::isInstance)
              .anyMatch(ExpectedFailures::namesExceptionClass);
    }
    return trees.getTypeMirror(lambda) instanceof DeclaredType type
        && matches(THROWING_CODE, type.asElement());
  }

  private boolean endsInFailure(TreePath block, List<? extends StatementTree> statements) {
    StatementTree last = statements.get(statements.size() - 1);
    return last instanceof ThrowTree
        || (last instanceof ExpressionStatementTree statement
            && statement.getExpression() instanceof MethodInvocationTree call
            && matches(FAIL, trees.getElement(new TreePath(new TreePath(block, last), call))));
  }

  private static boolean namesExceptionClass(Tree tree) {
    return EXCEPTION_CLASS.matcher(tree.toString()).find();
  }

  private static boolean matches(Pattern name, @Nullable Element element) {
    return element != null && name.matcher(element.getSimpleName()).matches();
  }
}
