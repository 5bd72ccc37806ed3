package dev.espalier.processor.plugin;

import com.sun.source.util.Trees;
import dev.espalier.Problem;
import dev.espalier.internal.check.Finding;
import dev.espalier.internal.check.Report;
import dev.espalier.internal.check.Wiring;
import dev.espalier.internal.model.Layout;
import dev.espalier.internal.model.Origin;
import dev.espalier.internal.model.Plan;
import dev.espalier.internal.model.Site;
import java.util.ArrayDeque;
import java.util.ArrayList;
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
  private record Remark(Diagnostic.Kind kind, Expression site, String message) {}

  private final Trees trees;
  private final Set<Remark> printed = new HashSet<>();

  /** This class's remarks, each with whether it was found in a whole tree or in a part. */
  private final Map<Remark, Boolean> waiting = new LinkedHashMap<>();

  /** Warnings that are suppressed where a tree is built, which may not be where its nodes are. */
  private final Set<Remark> suppressed = new HashSet<>();

  /** The nodes that this class does not hold to the usual rules. */
  private final Set<Origin> excused = new HashSet<>();

  private boolean expectingRefusal;

  Reporter(Trees trees) {
    this.trees = trees;
  }

  void checkPiece(Value value) {
    if (value instanceof Value.Node node) {
      remarks(Wiring.checkPiece(new Layout(node.plan())))
          .forEach(remark -> waiting.putIfAbsent(remark, false));
    }
  }

  void checkTree(Value.Builder tree, Expression builtAt) {
    if (expectingRefusal) {
      excuse(tree.root());
      return;
    }

    for (Remark remark : remarks(Wiring.check(new Layout(tree.root().plan()), tree.supplied()))) {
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
  private void excuse(Value.Node root) {
    var stack = new ArrayDeque<>(List.of(root.plan()));
    while (!stack.isEmpty()) {
      Plan plan = stack.pop();
      excused.add(plan.origin());
      plan.children().forEach(stack::push);
    }
  }

  void error(Expression site, String message) {
    waiting.put(new Remark(Diagnostic.Kind.ERROR, site, message), true);
  }

  void finishClass() {
    waiting.forEach(
        (remark, ofWholeTree) -> {
          Expression site = remark.site();
          boolean stands = !excused.contains(site) && (ofWholeTree || !suppressed.contains(remark));
          if (stands && printed.add(remark)) {
            trees.printMessage(remark.kind(), remark.message(), site.tree(), site.unit());
          }
        });
    waiting.clear();
    excused.clear();
  }

  private static List<Remark> remarks(Report report) {
    List<Remark> remarks = new ArrayList<>();
    for (Finding finding : report.findings()) {
      Expression site = (Expression) finding.site().plan.origin();
      if (finding.severity() == Problem.Severity.ERROR) {
        remarks.add(new Remark(Diagnostic.Kind.ERROR, site, finding.message()));
      } else if (!isQuiet(finding.site())) {
        remarks.add(new Remark(Diagnostic.Kind.WARNING, site, finding.message()));
      }
    }
    return remarks;
  }

  /** Says whether a node, or one above it, was written where warnings are off. */
  private static boolean isQuiet(Site site) {
    for (Site above = site; above != null; above = above.parent) {
      if (((Expression) above.plan.origin()).quiet()) {
        return true;
      }
    }
    return false;
  }
}
