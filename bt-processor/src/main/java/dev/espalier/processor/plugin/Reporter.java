package dev.espalier.processor.plugin;

import com.sun.source.util.Trees;
import dev.espalier.wiring.Finding;
import dev.espalier.wiring.Part;
import dev.espalier.wiring.Place;
import dev.espalier.wiring.Report;
import dev.espalier.wiring.Wiring;
import java.util.ArrayDeque;
import java.util.ArrayList;
import java.util.BitSet;
import java.util.HashSet;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.function.Supplier;
import javax.tools.Diagnostic;

/**
 * Runs the analysis and prints each finding once, however many trees share the guilty node. It
 * prints only at the end of a class, since a later line may show that a mistake is deliberate.
 */
final class Reporter {
  private record Remark(Diagnostic.Kind kind, Site site, String message) {}

  private final Trees trees;
  private final Set<Remark> printed = new HashSet<>();

  /** This class's remarks, each with whether a whole tree bears it out. */
  private final Map<Remark, Boolean> waiting = new LinkedHashMap<>();

  /** Warnings that are suppressed where a tree is built, which may not be where its nodes are. */
  private final Set<Remark> suppressed = new HashSet<>();

  /** The nodes that this class does not hold to the usual rules. */
  private final Set<Place> excused = new HashSet<>();

  private boolean expectingRefusal;

  Reporter(Trees trees) {
    this.trees = trees;
  }

  void checkPiece(Value value) {
    if (value instanceof Value.Node node) {
      remarks(Wiring.checkPiece(node.part()), node.part())
          .forEach(remark -> waiting.putIfAbsent(remark, false));
    }
  }

  void checkTree(Value.Builder tree, Site builtAt) {
    if (expectingRefusal) {
      excuse(tree.root());
      return;
    }
    Part root = tree.root().part();
    for (Remark remark : remarks(Wiring.check(root, tree.supplied()), root)) {
      if (builtAt.quiet() && remark.kind() == Diagnostic.Kind.WARNING) {
        suppressed.add(remark);
      } else {
        waiting.put(remark, true);
      }
    }
  }

  /** Excuses the node that an expression gives, and every tree that it builds on the way. */
  void expectRefusal(Supplier<Value> expression) {
    expectingRefusal = true;
    Value value = expression.get();
    expectingRefusal = false;
    if (value instanceof Value.Node node) {
      excuse(node);
    }
  }

  /** Leaves a whole subtree to the check at run time. */
  void excuse(Value.Node root) {
    var stack = new ArrayDeque<>(List.of(root.part()));
    while (!stack.isEmpty()) {
      Part part = stack.pop();
      excused.add(part.place());
      part.children().forEach(stack::push);
    }
  }

  void error(Site site, String message) {
    waiting.put(new Remark(Diagnostic.Kind.ERROR, site, message), true);
  }

  void finishClass() {
    waiting.forEach(
        (remark, ofWholeTree) -> {
          Site site = remark.site();
          boolean stands = !excused.contains(site) && (ofWholeTree || !suppressed.contains(remark));
          if (stands && printed.add(remark)) {
            trees.printMessage(remark.kind(), remark.message(), site.tree(), site.unit());
          }
        });
    waiting.clear();
    excused.clear();
  }

  private static List<Remark> remarks(Report report, Part root) {
    BitSet quiet = report.findings().isEmpty() ? new BitSet() : quietNodes(root);
    List<Remark> remarks = new ArrayList<>();
    for (Finding finding : report.findings()) {
      Site site = (Site) finding.part().place();
      if (finding.severity() == Finding.Severity.ERROR) {
        remarks.add(new Remark(Diagnostic.Kind.ERROR, site, finding.message()));
      } else if (!quiet.get(finding.node())) {
        remarks.add(new Remark(Diagnostic.Kind.WARNING, site, finding.message()));
      }
    }
    return remarks;
  }

  /** By depth-first number, the nodes that were written where warnings are off, and all below. */
  private static BitSet quietNodes(Part root) {
    record Waiting(Part part, boolean underQuiet) {}
    var quiet = new BitSet();
    var stack = new ArrayDeque<Waiting>();
    stack.push(new Waiting(root, false));
    for (int number = 0; !stack.isEmpty(); number++) {
      Waiting next = stack.pop();
      quiet.set(number, next.underQuiet() || ((Site) next.part().place()).quiet());
      for (int i = next.part().children().size() - 1; i >= 0; i--) {
        stack.push(new Waiting(next.part().children().get(i), quiet.get(number)));
      }
    }
    return quiet;
  }
}
