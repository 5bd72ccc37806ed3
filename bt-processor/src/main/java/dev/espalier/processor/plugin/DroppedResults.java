package dev.espalier.processor.plugin;

import com.sun.source.tree.ExpressionStatementTree;
import com.sun.source.tree.LambdaExpressionTree;
import com.sun.source.tree.MemberReferenceTree;
import com.sun.source.tree.MemberSelectTree;
import com.sun.source.tree.MethodInvocationTree;
import com.sun.source.tree.TryTree;
import com.sun.source.util.TreePath;
import com.sun.source.util.Trees;
import dev.espalier.processor.types.Display;
import java.util.List;
import java.util.function.Consumer;
import java.util.regex.Pattern;
import javax.lang.model.element.Element;
import javax.lang.model.element.ExecutableElement;
import javax.lang.model.type.DeclaredType;
import javax.lang.model.type.TypeKind;
import javax.lang.model.type.TypeMirror;

/** Finds a node that is made and never used, and an action's result that nobody looks at. */
record DroppedResults(
    Sources sources, Trees trees, Translator translator, List<Consumer<Frame>> checks) {
  private static final String NODE =
      "the node that %s returns is thrown away, so it never runs. Nodes are immutable: assign the result, or put it in a tree.";
  private static final String NODE_IN_LAMBDA =
      "%s only makes a node, which %s would throw away without running it. Put that node in the tree itself.";
  private static final String BOOLEAN =
      "action throws away the boolean that %s returns, so it would succeed on false. Use attempt(...), or a block lambda if the result does not matter.";
  private static final String STATUS =
      "action throws away the Status that %s returns, so it would succeed at once. Use activity(...), or a block lambda if the result does not matter.";

  private static final Pattern REFUSALS =
      Pattern.compile("(IllegalArgument|IllegalState|NullPointer|Runtime)Exception");

  /** Looks at a call that returns a node. */
  void check(TreePath call) {
    if (!(trees.getElement(call) instanceof ExecutableElement method)) {
      return;
    }
    TreePath parent = call.getParentPath();
    if (parent.getLeaf() instanceof ExpressionStatementTree
        ? !triesArguments(parent)
        : isConsumerForJdk(parent)) {
      checkDropped(call, method, NODE.formatted(method.getSimpleName()));
    }
    var arguments = ((MethodInvocationTree) call.getLeaf()).getArguments();
    String name = method.getSimpleName().toString();
    if (KnownTypes.isDsl(method)
        && (name.equals("action") || name.equals("finallyDo"))
        && !arguments.isEmpty()) {
      checkRunnable(new TreePath(call, arguments.get(arguments.size() - 1)), name);
    }
  }

  /** Whether a statement is there only to see if its arguments are refused. */
  private static boolean triesArguments(TreePath statement) {
    return statement.getParentPath().getParentPath().getLeaf() instanceof TryTree attempt
        && attempt.getCatches().stream()
            .map(handler -> handler.getParameter().getType().toString())
            .anyMatch(REFUSALS.asPredicate());
  }

  /** As in {@code nodes.forEach(node -> node.retry(3))}. Other methods may be test helpers. */
  private boolean isConsumerForJdk(TreePath lambda) {
    return lambda.getLeaf() instanceof LambdaExpressionTree
        && trees.getTypeMirror(lambda) instanceof DeclaredType type
        && KnownTypes.is(type, Consumer.class.getName())
        && lambda.getParentPath().getLeaf() instanceof MethodInvocationTree
        && trees.getElement(lambda.getParentPath()) instanceof ExecutableElement taker
        && KnownTypes.nameOf(KnownTypes.ownerOf(taker)).startsWith("java.");
  }

  private void checkDropped(TreePath at, ExecutableElement method, String message) {
    if (sources.api.makesNode(method)) {
      report(at, message);
      return;
    }
    // The user's own method may be called for something else that it does, or on a mock, as in
    // verify(routines).fetch().
    if (at.getLeaf() instanceof MethodInvocationTree call
        && call.getMethodSelect() instanceof MemberSelectTree select
        && select.getExpression() instanceof MethodInvocationTree) {
      return;
    }
    Expression site = translator.site(at);
    Term term = translator.term(at);
    checks.add(
        frame -> {
          if (sources.onlyBuilds(method) && frame.evaluate(term) instanceof Value.Node) {
            sources.reporter.error(site, message);
          }
        });
  }

  private void checkRunnable(TreePath runnable, String taker) {
    TreePath at = runnable;
    if (runnable.getLeaf() instanceof LambdaExpressionTree lambda) {
      at = new TreePath(runnable, lambda.getBody());
    }
    boolean calls =
        at.getLeaf() instanceof MemberReferenceTree
            || (at != runnable && at.getLeaf() instanceof MethodInvocationTree);
    if (!calls || !(trees.getElement(at) instanceof ExecutableElement method)) {
      return;
    }
    TypeMirror result = method.getReturnType();
    if (sources.api.sortOf(result) == Sort.NODE) {
      checkDropped(at, method, NODE_IN_LAMBDA.formatted(method.getSimpleName(), taker));
    } else if (taker.equals("action") && !mayBeIgnored(method)) {
      if (result.getKind() == TypeKind.BOOLEAN || KnownTypes.is(result, Boolean.class.getName())) {
        report(at, BOOLEAN.formatted(method.getSimpleName()));
      } else if (KnownTypes.is(result, "dev.espalier.Status")) {
        report(at, STATUS.formatted(method.getSimpleName()));
      }
    }
  }

  /** The boolean of {@code list.add} and the like does not mean failure, and is usually ignored. */
  private boolean mayBeIgnored(ExecutableElement method) {
    Element owner = KnownTypes.ownerOf(method);
    String name = KnownTypes.nameOf(owner);
    return (name.startsWith("java.util.") && !name.startsWith("java.util.function."))
        || sources.api.isCollection(owner)
        || method.getAnnotationMirrors().stream()
            .anyMatch(
                mirror -> Display.of(mirror.getAnnotationType()).equals("CanIgnoreReturnValue"));
  }

  private void report(TreePath at, String message) {
    Expression site = translator.site(at);
    checks.add(frame -> sources.reporter.error(site, message));
  }
}
