package dev.espalier;

import dev.espalier.internal.check.Finding;
import dev.espalier.internal.check.Report;
import dev.espalier.internal.check.Wiring;
import dev.espalier.internal.jit.Specialiser;
import dev.espalier.internal.model.FromFile;
import dev.espalier.internal.model.KeySpec;
import dev.espalier.internal.model.Layout;
import dev.espalier.internal.model.Plan;
import dev.espalier.internal.model.Trait;
import dev.espalier.internal.run.Answers;
import dev.espalier.internal.run.Program;
import dev.espalier.internal.text.Spelling;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.Collections;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.concurrent.ConcurrentHashMap;
import java.util.function.Consumer;
import org.jspecify.annotations.Nullable;

/**
 * A tree whose wiring has been checked, from which you can make many {@link Tree}s. It is
 * immutable, and any number of them, on any threads, may share it. It may be 500 levels deep and
 * have 1,000,000 nodes.
 *
 * <pre>{@code
 * TreeDefinition errand = TreeDefinition.of(drive.moveTo(GOAL), GOAL);
 * Tree toTable = Tree.builder(errand).set(GOAL, TABLE).build();
 * Tree toDock = Tree.builder(errand).set(GOAL, DOCK).build();
 * }</pre>
 */
public final class TreeDefinition {

  final Layout layout;
  final NodeInfo[] nodes;
  final List<Key<?>> keys;
  final List<Key<?>> supplied;
  private final Report report;
  private final List<Problem> warnings;
  private final Program quiet;
  private final Map<Program.Events, Program> reporting;

  /** By the serials of their plans. */
  private volatile @Nullable Map<Long, List<NodeInfo>> uses;

  /** If this shares a program with others: its own objects, and the serials of its own plans. */
  final Object @Nullable [] objects;

  private final long @Nullable [] serials;

  @SuppressWarnings("UnusedVariable") // Its work is to keep the template for the next tree.
  private final @Nullable TreeDefinition template;

  /** The first node that has no object to call, if there is one. */
  final @Nullable NodeInfo unbound;

  TreeDefinition(Plan root, List<Key<?>> supplied, boolean lenient, List<Problem> found) {
    refuseIfTooLarge(root);
    this.supplied = supplied;
    objects = null;
    serials = null;
    template = null;
    reporting = new ConcurrentHashMap<>();
    layout = new Layout(root);
    nodes = NodeInfo.allOf(layout);
    keys = asKeys(layout.keys());
    List<KeySpec<?>> given = new ArrayList<>();
    for (Key<?> key : supplied) {
      given.add(key.spec());
    }
    List<Problem> problems = new ArrayList<>(found);
    for (FromFile file : FromFile.allIn(layout)) {
      given.addAll(file.given());
      problems.addAll(file.warnings());
    }
    report = lenient ? Wiring.checkLeniently(layout, given) : Wiring.check(layout, given);
    if (!report.findings().isEmpty()) {
      problems.addAll(warningsOrRefusal());
    }
    warnings = List.copyOf(problems);
    unbound = firstUnbound(nodes);
    quiet = assemble(Program.Events.NONE, Answers.REAL);
  }

  TreeDefinition(TreeDefinition template, Object[] objects, long[] serials) {
    this.template = template;
    this.objects = objects;
    this.serials = serials;
    layout = template.layout;
    nodes = template.nodes;
    keys = template.keys;
    supplied = template.supplied;
    report = template.report;
    warnings = template.warnings;
    quiet = template.quiet;
    reporting = template.reporting;
    unbound = template.unbound;
  }

  /**
   * Checks how a tree's keys are wired, and makes its definition.
   *
   * <pre>{@code
   * TreeDefinition errand = TreeDefinition.of(drive.moveTo(GOAL), GOAL);
   * }</pre>
   *
   * @param root the tree
   * @param supplied the keys that the caller will set, or that are written from outside
   * @throws WiringException with every problem, if the tree is miswired or beyond the limits
   */
  public static TreeDefinition of(Node root, Key<?>... supplied) {
    return Swarms.define(Node.planOf(root), List.of(supplied));
  }

  private List<Problem> warningsOrRefusal() {
    List<Problem> problems = new ArrayList<>();
    for (Finding finding : report.findings()) {
      NodeInfo node = nodes[finding.site().number];
      problems.add(new Problem(finding.severity(), node.path(), node.place(), finding.message()));
    }
    for (Problem problem : problems) {
      if (problem.severity() == Problem.Severity.ERROR) {
        throw new WiringException(problems);
      }
    }
    return problems;
  }

  private static List<Key<?>> asKeys(List<KeySpec<?>> specs) {
    List<Key<?>> keys = new ArrayList<>(specs.size());
    for (KeySpec<?> spec : specs) {
      keys.add(new Key<>(spec));
    }
    return List.copyOf(keys);
  }

  private static @Nullable NodeInfo firstUnbound(NodeInfo[] nodes) {
    for (NodeInfo node : nodes) {
      if (node.plan.has(Trait.UNBOUND)) {
        return node;
      }
    }
    return null;
  }

  private static void refuseIfTooLarge(Plan root) {
    String message;
    if (root.depth() > Layout.MAX_DEPTH) {
      message =
          "this tree is "
              + root.depth()
              + " levels deep, and the limit is "
              + Layout.MAX_DEPTH
              + ". Give one parent many children instead of nesting parents.";
    } else if (root.size() > Layout.MAX_NODES) {
      message =
          "this tree has more than "
              + Layout.MAX_NODES
              + " nodes, counting each use of a subtree. Use a loop, or several trees.";
    } else {
      return;
    }
    throw new WiringException(
        List.of(new Problem(Problem.Severity.ERROR, root.name(), root.origin().text(), message)));
  }

  /** {@return the number of nodes} */
  public int size() {
    return nodes.length;
  }

  /** {@return the root} */
  public NodeInfo root() {
    return nodes[0];
  }

  /** {@return all nodes, parents before children and left to right} */
  public List<NodeInfo> nodes() {
    return Collections.unmodifiableList(Arrays.asList(nodes));
  }

  /** {@return the keys that the nodes read or write} */
  public List<Key<?>> keys() {
    return keys;
  }

  /** {@return what the wiring check found that does not keep the tree from running} */
  public List<Problem> warnings() {
    return warnings;
  }

  /** {@return for a tree from a file, the keys that a node needs and none writes} */
  public List<Key<?>> requiredInputs() {
    return asKeys(report.requiredInputs());
  }

  /**
   * {@return for a tree from a file, the keys that are read first and written later, and those that
   * nothing writes and their readers can do without}
   */
  public List<Key<?>> optionalInputs() {
    return asKeys(report.optionalInputs());
  }

  /**
   * Finds a node by its name or its path.
   *
   * @throws IllegalArgumentException unless exactly one node matches
   */
  public NodeInfo node(String nameOrPath) {
    List<NodeInfo> named =
        Arrays.stream(nodes).filter(node -> node.name().equals(nameOrPath)).toList();
    List<NodeInfo> atPath =
        named.size() == 1
            ? named
            : Arrays.stream(nodes)
                .filter(node -> nameOrPath.contains(node.name()) && node.path().equals(nameOrPath))
                .toList();
    if (named.isEmpty() && atPath.isEmpty()) {
      String hint =
          Spelling.nearest(nameOrPath, Arrays.stream(nodes).map(NodeInfo::name).distinct().toList())
              .map(name -> ". The closest is '" + name + "'.")
              .orElse("");
      throw new IllegalArgumentException(notHere(nameOrPath) + hint);
    }
    return only(atPath.isEmpty() ? named : atPath, nameOrPath);
  }

  /**
   * Finds the use of a node.
   *
   * @throws IllegalArgumentException unless this very object is used exactly once
   */
  public NodeInfo node(Node node) {
    Map<Long, List<NodeInfo>> index = uses;
    if (index == null) {
      index = new HashMap<>();
      for (NodeInfo use : nodes) {
        long serial = serials == null ? use.site.plan.serial : serials[use.id()];
        index.computeIfAbsent(serial, unused -> new ArrayList<>(1)).add(use);
      }
      uses = index;
    }
    return only(index.getOrDefault(Node.planOf(node).serial, List.of()), node.toString());
  }

  private static NodeInfo only(List<NodeInfo> found, String wanted) {
    if (found.isEmpty()) {
      throw new IllegalArgumentException(notHere(wanted));
    }
    if (found.size() > 1) {
      throw new IllegalArgumentException(
          "'"
              + wanted
              + "' is in this tree "
              + found.size()
              + " times. Ask by path, such as \""
              + found.get(0).path()
              + "\" or \""
              + found.get(1).path()
              + "\".");
    }
    return found.get(0);
  }

  private static String notHere(String wanted) {
    return "'" + wanted + "' is not a node of this tree";
  }

  Program program(Program.Events events) {
    if (!events.treeTicks()) {
      return quiet;
    }
    Program known = reporting.get(events);
    if (known != null) {
      return known;
    }
    Program made = assemble(events, Answers.REAL);
    return Objects.requireNonNullElse(reporting.putIfAbsent(events, made), made);
  }

  /** Gives a program that does what this one does, stubs included, and reports other events. */
  Program programLike(Program present, Program.Events events) {
    if (present.events.equals(events)) {
      return present;
    }
    return present.answers.equals(Answers.REAL)
        ? program(events)
        : assemble(events, present.answers);
  }

  Program assemble(Program.Events events, Answers answers) {
    return new Program(layout, events, answers, new Specialising());
  }

  /** Loads the specialiser only once a tree is hot. */
  private static final class Specialising implements Consumer<Program> {
    @Override
    public void accept(Program hot) {
      Specialiser.handOver(hot);
    }
  }
}
