package dev.espalier.processor.plugin;

import com.sun.source.tree.ClassTree;
import com.sun.source.tree.CompilationUnitTree;
import com.sun.source.util.JavacTask;
import com.sun.source.util.TreePath;
import com.sun.source.util.Trees;
import dev.espalier.processor.model.NodeReader;
import dev.espalier.processor.plugin.ClassReader.ClassIndex;
import java.util.HashMap;
import java.util.Map;
import javax.lang.model.element.Element;
import javax.lang.model.element.TypeElement;
import javax.lang.model.element.VariableElement;

/** The top-level classes of one compilation, each read once, when it is first needed. */
final class Sources {
  final Trees trees;
  final KnownTypes api;
  final Reporter reporter;
  final Library library;
  final Overrides overrides;
  final Frame.Shared evaluation = new Frame.Shared();
  private final Map<Element, ClassIndex> indexes = new HashMap<>();

  Sources(JavacTask task, Overrides overrides) {
    this.overrides = overrides;
    trees = Trees.instance(task);
    api = new KnownTypes(task.getElements(), task.getTypes());
    reporter = new Reporter(trees);
    var generated = new GeneratedNodes(new NodeReader(task.getElements(), task.getTypes()));
    library = new Library(api, new Dsl(api), generated, reporter);
  }

  /** Checks a class that javac has just analysed. */
  void check(CompilationUnitTree unit, TypeElement type) {
    ClassIndex index = indexes.get(type);
    if (index == null) {
      ClassTree tree = trees.getTree(type);
      index =
          tree == null
              ? ClassIndex.EMPTY
              : ClassReader.read(this, new TreePath(new TreePath(unit), tree));
      indexes.put(type, index);
    }
    Frame frame = new Frame(this, null, true);
    index.checks().forEach(check -> check.accept(frame));
    reporter.finishClass();
    // What only the checks needed can go.
    indexes.put(type, index.withoutChecks());
  }

  /** What a variable is initialised to, or what a method returns. */
  Term definitionOf(Element element) {
    return indexOf(element).definitions().getOrDefault(element, Term.UNKNOWN);
  }

  /** Whether a local or a parameter is never assigned again, nor changed if it is an array. */
  boolean isStable(VariableElement variable) {
    return !indexOf(variable).unstable().contains(variable);
  }

  boolean onlyBuilds(Element method) {
    return indexOf(method).pure().contains(method);
  }

  private ClassIndex indexOf(Element element) {
    Element top = element;
    for (Element at = element; at != null; at = at.getEnclosingElement()) {
      top = at instanceof TypeElement ? at : top;
    }
    return indexes.computeIfAbsent(top, this::readAhead);
  }

  /** Reads a class that javac has not come to yet, unless it is from a class file. */
  private ClassIndex readAhead(Element type) {
    TreePath path = trees.getPath(type);
    if (path == null || !(path.getLeaf() instanceof ClassTree tree)) {
      return ClassIndex.EMPTY;
    }
    // Asked for the element of a tree that has none, javac first attributes the class around it.
    trees.getElement(new TreePath(path, tree.getModifiers()));
    return ClassReader.read(this, path);
  }
}
