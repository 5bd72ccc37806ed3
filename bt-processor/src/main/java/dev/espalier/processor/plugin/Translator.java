package dev.espalier.processor.plugin;

import com.sun.source.tree.BinaryTree;
import com.sun.source.tree.ClassTree;
import com.sun.source.tree.ExpressionTree;
import com.sun.source.tree.IdentifierTree;
import com.sun.source.tree.LineMap;
import com.sun.source.tree.LiteralTree;
import com.sun.source.tree.MemberSelectTree;
import com.sun.source.tree.MethodInvocationTree;
import com.sun.source.tree.MethodTree;
import com.sun.source.tree.NewClassTree;
import com.sun.source.tree.ParenthesizedTree;
import com.sun.source.tree.Tree;
import com.sun.source.tree.TypeCastTree;
import com.sun.source.tree.VariableTree;
import com.sun.source.util.TreePath;
import com.sun.source.util.Trees;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.IdentityHashMap;
import java.util.List;
import javax.lang.model.element.Element;
import javax.lang.model.element.ExecutableElement;
import javax.lang.model.element.Modifier;
import javax.lang.model.element.TypeElement;
import javax.lang.model.element.VariableElement;
import javax.lang.model.type.DeclaredType;
import javax.lang.model.type.TypeKind;
import javax.lang.model.type.TypeMirror;

/** Turns the attributed expressions of one class into terms. */
final class Translator {
  /** Longer than a key's name, and keeps text that doubles at each step from filling the memory. */
  private static final int MAX_TEXT = 1_000;

  private final Sources sources;
  private final Trees trees;
  private final IdentityHashMap<Tree, Term> calls = new IdentityHashMap<>();
  private final IdentityHashMap<Tree, Boolean> quiet = new IdentityHashMap<>();

  Translator(Sources sources) {
    this.sources = sources;
    this.trees = sources.trees;
  }

  Term term(TreePath path) {
    Tree tree = path.getLeaf();
    if (tree instanceof ParenthesizedTree parenthesized) {
      return term(new TreePath(path, parenthesized.getExpression()));
    }
    if (tree instanceof TypeCastTree cast && sortAt(path) != Sort.OTHER) {
      return term(new TreePath(path, cast.getExpression()));
    }
    if (tree instanceof LiteralTree literal && literal.getValue() != null) {
      return always(new Value.Constant(literal.getValue()));
    }
    if (tree instanceof IdentifierTree || tree instanceof MemberSelectTree) {
      return variable(path);
    }
    if (tree instanceof BinaryTree sum && tree.getKind() == Tree.Kind.PLUS) {
      Term left = addend(new TreePath(path, sum.getLeftOperand()));
      Term right = addend(new TreePath(path, sum.getRightOperand()));
      return frame -> frame.step(() -> add(left.in(frame), right.in(frame)));
    }
    if (tree instanceof NewClassTree creation) {
      return creation(path, creation);
    }
    if (tree instanceof MethodInvocationTree call && sortAt(path) != Sort.OTHER) {
      Term term = calls.get(call);
      if (term == null) {
        term = call(path, call);
        calls.put(call, term);
      }
      return term;
    }
    return Term.UNKNOWN;
  }

  /** A call's line is that of its method's name, which in a chain is not where it starts. */
  Expression site(TreePath path) {
    var unit = path.getCompilationUnit();
    Tree named =
        path.getLeaf() instanceof MethodInvocationTree call
            ? call.getMethodSelect()
            : path.getLeaf();
    long end = trees.getSourcePositions().getEndPosition(unit, named);
    long position = end >= 0 ? end : trees.getSourcePositions().getStartPosition(unit, named);
    LineMap lines = unit.getLineMap();
    int line = lines == null || position < 0 ? 0 : (int) lines.getLineNumber(position);
    return new Expression(path.getLeaf(), unit, line, isQuiet(path));
  }

  private boolean isQuiet(TreePath path) {
    for (TreePath at = path; at != null; at = at.getParentPath()) {
      Tree tree = at.getLeaf();
      if (tree instanceof VariableTree || tree instanceof MethodTree || tree instanceof ClassTree) {
        TreePath declaration = at;
        if (quiet.computeIfAbsent(tree, unused -> suppresses(declaration))) {
          return true;
        }
      }
    }
    return false;
  }

  private boolean suppresses(TreePath declaration) {
    Element element = trees.getElement(declaration);
    return element != null
        && element.getAnnotationMirrors().stream()
            .filter(
                mirror ->
                    KnownTypes.is(mirror.getAnnotationType(), SuppressWarnings.class.getName()))
            .flatMap(mirror -> mirror.getElementValues().values().stream())
            .anyMatch(names -> names.toString().contains("\"espalier\""));
  }

  /** A constant of another type may have been converted on its way here, as 1 is to 1.0. */
  private Term addend(TreePath path) {
    TypeMirror type = trees.getTypeMirror(path);
    boolean exact =
        type != null
            && (type.getKind() == TypeKind.INT || KnownTypes.is(type, String.class.getName()));
    return exact ? term(path) : Term.UNKNOWN;
  }

  private static Value add(Value left, Value right) {
    if (!(isIntOrShortText(left) && isIntOrShortText(right))) {
      return new Unknown();
    }
    Object first = ((Value.Constant) left).value();
    Object second = ((Value.Constant) right).value();
    return first instanceof Integer a && second instanceof Integer b
        ? new Value.Constant(a + b)
        : new Value.Constant("" + first + second);
  }

  private static boolean isIntOrShortText(Value value) {
    return value instanceof Value.Constant constant
        && (constant.value() instanceof Integer
            || (constant.value() instanceof String text && text.length() <= MAX_TEXT));
  }

  private Term variable(TreePath path) {
    if (!(trees.getElement(path) instanceof VariableElement variable)) {
      return Term.UNKNOWN;
    }
    String name = variable.getSimpleName().toString();
    if (variable.getConstantValue() != null) {
      return always(new Value.Constant(variable.getConstantValue()));
    }
    if (name.equals("class") && path.getLeaf() instanceof MemberSelectTree select) {
      TypeMirror type = trees.getTypeMirror(new TreePath(path, select.getExpression()));
      return always(new Value.ClassLiteral(sources.api.className(type)));
    }
    if (name.equals("this") || name.equals("super")) {
      Element type = KnownTypes.ownerOf(variable);
      return frame -> frame.self(type);
    }
    Term value;
    if (variable.getKind().isField()) {
      Term receiver = receiver(path, variable);
      value = frame -> frame.field(receiver.in(frame), variable);
    } else {
      value = frame -> frame.local(variable);
    }
    return sortAt(path) == Sort.INPUT ? spelt(value, path.getLeaf().toString()) : value;
  }

  /** A suggested fix should name a key as the code beside it does. */
  private static Term spelt(Term term, String spelling) {
    return frame -> {
      Value value = term.in(frame);
      return value instanceof Value.Key key
          ? new Value.Key(Ports.spelt(key.spec(), spelling))
          : value;
    };
  }

  /** The object in front of a member's name, or the implicit {@code this}. */
  private Term receiver(TreePath name, Element member) {
    if (member.getModifiers().contains(Modifier.STATIC)) {
      return Term.UNKNOWN;
    }
    if (name.getLeaf() instanceof MemberSelectTree select) {
      return term(new TreePath(name, select.getExpression()));
    }
    for (TreePath at = name; at != null; at = at.getParentPath()) {
      if (at.getLeaf() instanceof ClassTree && trees.getElement(at) instanceof TypeElement type) {
        if (type.equals(KnownTypes.ownerOf(member))) {
          return frame -> frame.self(type);
        }
        if (sources.api.isSubclass(type, KnownTypes.ownerOf(member))) {
          // A private member is not inherited, so it would be that of an enclosing instance.
          return member.getModifiers().contains(Modifier.PRIVATE)
              ? Term.UNKNOWN
              : frame -> frame.self(type);
        }
      }
    }
    return Term.UNKNOWN;
  }

  private Term creation(TreePath path, NewClassTree creation) {
    if (!(trees.getTypeMirror(path) instanceof DeclaredType type)) {
      return Term.UNKNOWN;
    }
    if (sortAt(path) != Sort.INPUT || creation.getArguments().size() != 1) {
      Element exactClass = type.asElement();
      return frame -> new Unknown(exactClass, false);
    }
    if (!(((TypeElement) type.asElement()).getSuperclass() instanceof DeclaredType key)
        || key.getTypeArguments().isEmpty()) {
      return Term.UNKNOWN;
    }
    String typeName = sources.api.keyTypeName(key.getTypeArguments().get(0));
    Term name = term(new TreePath(path, creation.getArguments().get(0)));
    return frame ->
        name.in(frame) instanceof Value.Constant constant && constant.value() instanceof String text
            ? new Value.Key(Ports.key(text, typeName, false))
            : new Unknown();
  }

  private Term call(TreePath path, MethodInvocationTree call) {
    if (!(trees.getElement(path) instanceof ExecutableElement method)) {
      return Term.UNKNOWN;
    }
    List<Term> arguments = arguments(path, call, method);
    if (arguments.size() != method.getParameters().size()) {
      return Term.UNKNOWN;
    }
    // Such a list can be changed, unless it goes straight into a node.
    if (KnownTypes.is(method, Arrays.class.getName(), "asList") && isArgumentOfDsl(path)) {
      return arguments.get(0);
    }
    Term receiver = receiver(new TreePath(path, call.getMethodSelect()), method);
    Expression site = site(path);
    return frame ->
        frame.step(
            () ->
                sources.library.call(
                    new MethodCall(method, receiver.in(frame), all(arguments, frame), site),
                    frame));
  }

  private boolean isArgumentOfDsl(TreePath expression) {
    TreePath parent = expression.getParentPath();
    return parent.getLeaf() instanceof MethodInvocationTree
        && trees.getElement(parent) instanceof ExecutableElement method
        && KnownTypes.isDsl(method);
  }

  /** Gives one term for each parameter, with any variable arguments gathered into the last. */
  private List<Term> arguments(TreePath path, MethodInvocationTree call, ExecutableElement method) {
    List<Term> terms = new ArrayList<>();
    TypeMirror lastType = null;
    for (ExpressionTree argument : call.getArguments()) {
      var at = new TreePath(path, argument);
      terms.add(term(at));
      lastType = trees.getTypeMirror(at);
    }
    int fixed = method.getParameters().size() - 1;
    boolean passesArray =
        terms.size() == fixed + 1 && lastType != null && lastType.getKind() == TypeKind.ARRAY;
    if (method.isVarArgs() && !passesArray && terms.size() >= fixed) {
      List<Term> rest = List.copyOf(terms.subList(fixed, terms.size()));
      terms.subList(fixed, terms.size()).clear();
      terms.add(frame -> new Value.Many(all(rest, frame)));
    }
    return terms;
  }

  private static List<Value> all(List<Term> terms, Frame frame) {
    List<Value> values = new ArrayList<>(terms.size());
    for (Term term : terms) {
      values.add(term.in(frame));
    }
    return values;
  }

  private Sort sortAt(TreePath path) {
    return sources.api.sortOf(trees.getTypeMirror(path));
  }

  private static Term always(Value value) {
    return frame -> value;
  }
}
