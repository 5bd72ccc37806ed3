package dev.espalier.processor.plugin;

import com.sun.source.tree.AssignmentTree;
import com.sun.source.tree.BlockTree;
import com.sun.source.tree.CompoundAssignmentTree;
import com.sun.source.tree.ExpressionTree;
import com.sun.source.tree.IdentifierTree;
import com.sun.source.tree.LambdaExpressionTree;
import com.sun.source.tree.MemberSelectTree;
import com.sun.source.tree.MethodInvocationTree;
import com.sun.source.tree.MethodTree;
import com.sun.source.tree.ParenthesizedTree;
import com.sun.source.tree.ReturnTree;
import com.sun.source.tree.Tree;
import com.sun.source.tree.UnaryTree;
import com.sun.source.tree.VariableTree;
import com.sun.source.util.TreePath;
import com.sun.source.util.TreePathScanner;
import com.sun.source.util.TreeScanner;
import com.sun.source.util.Trees;
import java.util.ArrayDeque;
import java.util.ArrayList;
import java.util.EnumSet;
import java.util.HashMap;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.function.Consumer;
import java.util.function.Predicate;
import javax.lang.model.element.Element;
import javax.lang.model.element.ExecutableElement;
import javax.lang.model.element.VariableElement;
import javax.lang.model.type.TypeKind;
import org.jspecify.annotations.Nullable;

/** Makes the {@link ClassIndex} of an attributed class. */
final class ClassReader extends TreePathScanner<@Nullable Void, @Nullable Void> {
  private static final Set<Tree.Kind> COUNTING =
      EnumSet.of(
          Tree.Kind.PREFIX_INCREMENT,
          Tree.Kind.PREFIX_DECREMENT,
          Tree.Kind.POSTFIX_INCREMENT,
          Tree.Kind.POSTFIX_DECREMENT);

  private final Sources sources;
  private final Trees trees;
  private final Translator translator;
  private final DroppedResults dropped;
  private final ExpectedFailures expectedFailures;
  private final DeadCode deadCode;
  private final Set<Element> mentionedArrays = new HashSet<>();

  /** Locals that are declared with no value, and have not been given one so far. */
  private final Set<Element> blank = new HashSet<>();

  private final ClassIndex index =
      new ClassIndex(new HashMap<>(), new HashSet<>(), new HashSet<>(), new ArrayList<>());

  private ClassReader(Sources sources) {
    this.sources = sources;
    trees = sources.trees;
    translator = new Translator(sources);
    expectedFailures = new ExpectedFailures(trees);
    deadCode = new DeadCode(new Constants(trees));
    dropped = new DroppedResults(sources, trees, translator, index.checks());
  }

  static ClassIndex read(Sources sources, TreePath type) {
    boolean generated = sources.api.sortOf(sources.trees.getTypeMirror(type)) == Sort.NODE_SET;
    if (generated || !mentionsTrees(sources, type)) {
      return ClassIndex.EMPTY;
    }
    var reader = new ClassReader(sources);
    reader.scan(type, null);
    return reader.index;
  }

  /** All that a class with no trees costs: one walk, with one look-up per call and variable. */
  private static boolean mentionsTrees(Sources sources, TreePath type) {
    return anyIn(
        type,
        path ->
            (path.getLeaf() instanceof MethodInvocationTree
                    || path.getLeaf() instanceof VariableTree)
                && sources.api.sortOf(sources.trees.getTypeMirror(path)) != Sort.OTHER);
  }

  /** Walks without recursion, so that no expression that javac accepts is too deep for it. */
  private static boolean anyIn(TreePath root, Predicate<TreePath> wanted) {
    var waiting = new ArrayDeque<>(List.of(root));
    var children =
        new TreeScanner<@Nullable Void, TreePath>() {
          @Override
          public @Nullable Void scan(@Nullable Tree child, TreePath parent) {
            if (child != null) {
              waiting.push(new TreePath(parent, child));
            }
            return null;
          }
        };
    while (!waiting.isEmpty()) {
      TreePath path = waiting.pop();
      if (wanted.test(path)) {
        return true;
      }
      path.getLeaf().accept(children, path);
    }
    return false;
  }

  @Override
  public @Nullable Void visitVariable(VariableTree tree, @Nullable Void unused) {
    Element variable = trees.getElement(getCurrentPath());
    // Any code may change the elements of an array in a field.
    if (variable != null && variable.asType().getKind() != TypeKind.ARRAY) {
      if (tree.getInitializer() != null) {
        index.definitions().put(variable, translator.term(child(tree.getInitializer())));
      } else if (getCurrentPath().getParentPath().getLeaf() instanceof BlockTree) {
        blank.add(variable);
      }
    }
    return super.visitVariable(tree, null);
  }

  @Override
  public @Nullable Void visitReturn(ReturnTree tree, @Nullable Void unused) {
    TreePath owner = getCurrentPath();
    while (owner != null
        && !(owner.getLeaf() instanceof MethodTree
            || owner.getLeaf() instanceof LambdaExpressionTree)) {
      owner = owner.getParentPath();
    }
    if (owner != null
        && tree.getExpression() != null
        && owner.getLeaf() instanceof MethodTree declaration
        && trees.getElement(owner) instanceof ExecutableElement method
        && sources.api.sortOf(method.getReturnType()) != Sort.OTHER) {
      Term returned = translator.term(child(tree.getExpression()));
      index.definitions().merge(method, returned, (first, second) -> Term.UNKNOWN);
      if (declaration.getBody().getStatements().stream()
              .allMatch(statement -> statement.equals(tree) || statement instanceof VariableTree)
          && !handsOnNode(owner)) {
        index.pure().add(method);
      }
    }
    return super.visitReturn(tree, null);
  }

  /** Whether a method gives a node to code that is not Espalier's, which may keep it. */
  private boolean handsOnNode(TreePath method) {
    return anyIn(
        method,
        path ->
            path.getParentPath().getLeaf() instanceof MethodInvocationTree
                && sources.api.sortOf(trees.getTypeMirror(path)) == Sort.NODE
                && trees.getElement(path.getParentPath()) instanceof ExecutableElement taker
                && sources.api.sortOf(KnownTypes.ownerOf(taker)) == Sort.OTHER);
  }

  @Override
  public @Nullable Void visitMethodInvocation(MethodInvocationTree tree, @Nullable Void unused) {
    TreePath path = getCurrentPath();
    Sort sort = sources.api.sortOf(trees.getTypeMirror(path));
    boolean whole = sort == Sort.TREE || (sort == Sort.NODE && !isPartOfLargerNode(path));
    if (whole && expectedFailures.surround(path)) {
      expectRefusal(path);
    } else if (whole && !deadCode.surrounds(path)) {
      // Evaluating a call that makes a tree checks that tree.
      Term term = translator.term(path);
      index.checks().add(frame -> sources.reporter.checkPiece(frame.evaluate(term)));
    }
    if (sort == Sort.NODE && !expectedFailures.surround(path)) {
      dropped.check(path);
    }
    return super.visitMethodInvocation(tree, null);
  }

  private void expectRefusal(TreePath expression) {
    Term term = translator.term(expression);
    index.checks().add(frame -> sources.reporter.expectRefusal(() -> frame.evaluate(term)));
  }

  private boolean isPartOfLargerNode(TreePath call) {
    TreePath parent = call.getParentPath();
    if (parent.getLeaf() instanceof MemberSelectTree) {
      parent = parent.getParentPath();
    }
    return parent.getLeaf() instanceof MethodInvocationTree
        && trees.getElement(parent) instanceof ExecutableElement method
        && (sources.api.makesNode(method)
            || (KnownTypes.is(method, KnownTypes.LIST, "of") && isPartOfLargerNode(parent)));
  }

  @Override
  public @Nullable Void visitIdentifier(IdentifierTree tree, @Nullable Void unused) {
    Element variable = trees.getElement(getCurrentPath());
    if (variable instanceof VariableElement
        && sources.api.sortOf(variable.asType()) == Sort.NODE
        && expectedFailures.surround(getCurrentPath())) {
      expectRefusal(getCurrentPath());
    }
    // An array that is mentioned once cannot be both changed and used.
    if (variable != null
        && variable.asType().getKind() == TypeKind.ARRAY
        && !mentionedArrays.add(variable)) {
      index.unstable().add(variable);
    }
    return null;
  }

  @Override
  public @Nullable Void visitAssignment(AssignmentTree tree, @Nullable Void unused) {
    Element variable = trees.getElement(child(tree.getVariable()));
    if (variable != null && blank.remove(variable)) {
      index.definitions().put(variable, translator.term(child(tree.getExpression())));
    } else {
      assigned(tree.getVariable());
    }
    return super.visitAssignment(tree, null);
  }

  @Override
  public @Nullable Void visitCompoundAssignment(
      CompoundAssignmentTree tree, @Nullable Void unused) {
    assigned(tree.getVariable());
    return super.visitCompoundAssignment(tree, null);
  }

  @Override
  public @Nullable Void visitUnary(UnaryTree tree, @Nullable Void unused) {
    if (COUNTING.contains(tree.getKind())) {
      assigned(tree.getExpression());
    }
    return super.visitUnary(tree, null);
  }

  private void assigned(ExpressionTree target) {
    if (target instanceof ParenthesizedTree parenthesized) {
      assigned(parenthesized.getExpression());
    } else if (target instanceof IdentifierTree) {
      Element variable = trees.getElement(child(target));
      if (variable != null) {
        index.unstable().add(variable);
      }
    }
  }

  private TreePath child(Tree tree) {
    return new TreePath(getCurrentPath(), tree);
  }

  /**
   * What the plugin keeps of a top-level class.
   *
   * @param definitions each variable's initialiser, and each method's only returned expression
   * @param unstable the locals and parameters whose value may change
   * @param pure the methods that only declare and return, and hand no node to other code
   * @param checks what there is to check in the class, in the order of the source
   */
  record ClassIndex(
      Map<Element, Term> definitions,
      Set<Element> unstable,
      Set<Element> pure,
      List<Consumer<Frame>> checks) {
    static final ClassIndex EMPTY = new ClassIndex(Map.of(), Set.of(), Set.of(), List.of());

    ClassIndex withoutChecks() {
      return checks.isEmpty() ? this : new ClassIndex(definitions, unstable, pure, List.of());
    }
  }
}
