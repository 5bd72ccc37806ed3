package dev.espalier.processor.plugin;

import com.sun.source.tree.AssignmentTree;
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
import com.sun.source.util.Trees;
import java.util.ArrayList;
import java.util.EnumSet;
import java.util.HashMap;
import java.util.HashSet;
import java.util.Set;
import javax.lang.model.element.Element;
import javax.lang.model.element.ExecutableElement;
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
  private final Set<Element> mentionedArrays = new HashSet<>();
  private final ClassIndex index =
      new ClassIndex(new HashMap<>(), new HashSet<>(), new HashSet<>(), new ArrayList<>());

  private ClassReader(Sources sources) {
    this.sources = sources;
    trees = sources.trees;
    translator = new Translator(sources);
    dropped = new DroppedResults(sources, translator, index.checks());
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
    var glance =
        new TreePathScanner<@Nullable Void, @Nullable Void>() {
          boolean found;

          @Override
          public @Nullable Void scan(@Nullable Tree tree, @Nullable Void unused) {
            if (tree instanceof MethodInvocationTree || tree instanceof VariableTree) {
              var path = new TreePath(getCurrentPath(), tree);
              found |= sources.api.sortOf(sources.trees.getTypeMirror(path)) != Sort.OTHER;
            }
            return found ? null : super.scan(tree, null);
          }
        };
    glance.scan(type, null);
    return glance.found;
  }

  @Override
  public @Nullable Void visitVariable(VariableTree tree, @Nullable Void unused) {
    Element variable = trees.getElement(getCurrentPath());
    // Any code may change the elements of an array in a field.
    if (variable != null
        && tree.getInitializer() != null
        && variable.asType().getKind() != TypeKind.ARRAY) {
      index.definitions().put(variable, translator.term(child(tree.getInitializer())));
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
          .allMatch(statement -> statement.equals(tree) || statement instanceof VariableTree)) {
        index.pure().add(method);
      }
    }
    return super.visitReturn(tree, null);
  }

  @Override
  public @Nullable Void visitMethodInvocation(MethodInvocationTree tree, @Nullable Void unused) {
    TreePath path = getCurrentPath();
    Sort sort = sources.api.sortOf(trees.getTypeMirror(path));
    if (sort == Sort.TREE || (sort == Sort.NODE && !isPartOfLargerNode(path))) {
      // Evaluating a call that makes a tree checks that tree.
      Term term = translator.term(path);
      index.checks().add(frame -> sources.reporter.checkPiece(frame.evaluate(term)));
    }
    if (sort == Sort.NODE) {
      dropped.check(path);
    }
    return super.visitMethodInvocation(tree, null);
  }

  private boolean isPartOfLargerNode(TreePath call) {
    TreePath parent = call.getParentPath();
    if (parent.getLeaf() instanceof MemberSelectTree) {
      parent = parent.getParentPath();
    }
    return parent.getLeaf() instanceof MethodInvocationTree
        && trees.getElement(parent) instanceof ExecutableElement method
        && (sources.api.makesNode(method) || (isListOf(method) && isPartOfLargerNode(parent)));
  }

  private static boolean isListOf(ExecutableElement method) {
    return method.getSimpleName().contentEquals("of")
        && Api.nameOf(Api.ownerOf(method)).equals(Api.LIST);
  }

  /** An array that is mentioned once cannot be both changed and used. */
  @Override
  public @Nullable Void visitIdentifier(IdentifierTree tree, @Nullable Void unused) {
    Element variable = trees.getElement(getCurrentPath());
    if (variable != null
        && variable.asType().getKind() == TypeKind.ARRAY
        && !mentionedArrays.add(variable)) {
      index.unstable().add(variable);
    }
    return null;
  }

  @Override
  public @Nullable Void visitAssignment(AssignmentTree tree, @Nullable Void unused) {
    assigned(tree.getVariable());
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
}
