package dev.espalier.processor.plugin;

import com.sun.source.tree.Tree;
import com.sun.source.util.Trees;
import dev.espalier.wiring.Finding;
import dev.espalier.wiring.Part;
import dev.espalier.wiring.Report;
import dev.espalier.wiring.Wiring;
import java.util.ArrayDeque;
import java.util.BitSet;
import java.util.HashSet;
import java.util.Set;
import javax.tools.Diagnostic;

/** Runs the analysis and prints each finding once, however many trees share the guilty node. */
final class Reporter {
  private record Printed(Tree at, String message) {}

  private final Trees trees;
  private final Set<Printed> printed = new HashSet<>();

  Reporter(Trees trees) {
    this.trees = trees;
  }

  void checkPiece(Value value) {
    if (value instanceof Value.Node node) {
      print(Wiring.checkPiece(node.part()), node.part(), false);
    }
  }

  void checkTree(Value.Builder tree, Site builtAt) {
    Part root = tree.root().part();
    print(Wiring.check(root, tree.supplied()), root, builtAt.quiet());
  }

  void error(Site site, String message) {
    print(Diagnostic.Kind.ERROR, site, message);
  }

  private void print(Report report, Part root, boolean allQuiet) {
    BitSet quiet = report.findings().isEmpty() ? new BitSet() : quietNodes(root);
    for (Finding finding : report.findings()) {
      Site site = (Site) finding.part().place();
      if (finding.severity() == Finding.Severity.ERROR) {
        error(site, finding.message());
      } else if (!allQuiet && !quiet.get(finding.node())) {
        print(Diagnostic.Kind.WARNING, site, finding.message());
      }
    }
  }

  private void print(Diagnostic.Kind kind, Site site, String message) {
    if (printed.add(new Printed(site.tree(), message))) {
      trees.printMessage(kind, message, site.tree(), site.unit());
    }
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
