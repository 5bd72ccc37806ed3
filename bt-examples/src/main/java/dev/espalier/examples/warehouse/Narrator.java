package dev.espalier.examples.warehouse;

import dev.espalier.NodeInfo;
import dev.espalier.Status;
import dev.espalier.Tree;
import dev.espalier.TreeListener;
import dev.espalier.debug.Render;
import java.io.PrintStream;
import java.util.ArrayList;
import java.util.List;
import java.util.Locale;

/**
 * Prints the whole tree once, and then what runs or has failed whenever another action takes over.
 */
final class Narrator implements TreeListener {
  private final PrintStream out;
  private final List<String> events = new ArrayList<>();

  Narrator(PrintStream out) {
    this.out = out;
  }

  @Override
  public void attached(Tree tree) {
    out.println(Render.text(tree.definition()));
  }

  @Override
  public void nodeStarted(Tree tree, NodeInfo node) {
    note("starts", node);
  }

  @Override
  public void nodeHalted(Tree tree, NodeInfo node) {
    note("halts", node);
  }

  @Override
  public void tickEnded(Tree tree, Status status) {
    if (events.isEmpty()) {
      return;
    }
    out.printf(Locale.ROOT, "%.2f s: %s%n", tree.nanoTime() / 1e9, String.join(", ", events));
    Render.text(tree)
        .lines()
        .filter(line -> line.endsWith("RUNNING") || line.endsWith("FAILURE"))
        .forEach(out::println);
    out.println();
    events.clear();
  }

  private void note(String verb, NodeInfo node) {
    if (node.role() == NodeInfo.Role.ACTION) {
      events.add(verb + " " + node.name());
    }
  }
}
