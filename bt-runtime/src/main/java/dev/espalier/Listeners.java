package dev.espalier;

import dev.espalier.internal.record.Waiting;
import dev.espalier.internal.run.Dispatcher;
import dev.espalier.internal.run.Inspection;
import dev.espalier.internal.run.Program;
import dev.espalier.internal.run.Run;
import dev.espalier.internal.run.Waits;
import dev.espalier.internal.state.Fault;
import java.lang.reflect.Method;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.Collections;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.WeakHashMap;
import java.util.stream.Collectors;

/** Connects listeners to a tree: a builder's to a new one, and others to one that is in use. */
final class Listeners {
  private static final Set<String> PER_TICK =
      Set.of("nodeStarted", "nodeResumed", "nodeRunning", "nodeFinished");
  private static final Map<Class<?>, Set<String>> OVERRIDDEN =
      Collections.synchronizedMap(new WeakHashMap<>());

  static {
    Waiting.install((tree, node) -> Waits.of(tree.run, node.site.face().id) != null);
  }

  private Listeners() {}

  /** Finds out which of the costly events any listener needs: nodes' ticks, and keys' changes. */
  static Program.Events eventsFor(List<TreeListener> listeners, TreeDefinition definition) {
    return listeners.isEmpty()
        ? Program.Events.NONE
        : new Program.Events(
            true,
            anyOverrides(listeners, PER_TICK),
            anyOverrides(listeners, Set.of("keyChanged")) ? definition.keys() : List.of());
  }

  private static boolean anyOverrides(List<TreeListener> listeners, Set<String> events) {
    return listeners.stream()
        .anyMatch(
            listener ->
                !Collections.disjoint(
                    OVERRIDDEN.computeIfAbsent(listener.getClass(), Listeners::overridden),
                    events));
  }

  private static Set<String> overridden(Class<?> type) {
    return Arrays.stream(type.getMethods())
        .filter(method -> method.getDeclaringClass() != TreeListener.class)
        .map(Method::getName)
        .collect(Collectors.toSet());
  }

  /** Makes the tree of a run, which at least one listener follows. */
  static Tree attach(List<TreeListener> listeners, TreeDefinition definition, Run run) {
    Tree tree = new Tree(definition, run);
    run.listeners = new Dispatcher(tree, listeners, tree::reportOf);
    for (int i = 0; i < listeners.size(); i++) {
      try {
        listeners.get(i).attached(tree);
      } catch (RuntimeException | Error refusal) {
        abandon(tree, listeners.subList(0, i), refusal);
        throw refusal;
      }
    }
    return tree;
  }

  /** Adds a listener between ticks. If it refuses the tree, nothing changes. */
  static void add(Tree tree, TreeListener listener) {
    List<TreeListener> all = new ArrayList<>(tree.run.listeners.listeners());
    all.add(listener);
    Program program = programFor(tree, all);
    listener.attached(tree);
    try {
      tellPresentState(tree, listener);
    } catch (RuntimeException | Error refusal) {
      listener.detached(tree);
      throw refusal;
    }
    install(tree, all, program);
  }

  /** Takes off, between ticks, a listener that was added. */
  static void remove(Tree tree, TreeListener listener) {
    List<TreeListener> all = new ArrayList<>(tree.run.listeners.listeners());
    for (int i = all.size() - 1; i >= 0; i--) {
      if (isSame(all.get(i), listener)) {
        all.remove(i);
        install(tree, all, programFor(tree, all));
        listener.detached(tree);
        return;
      }
    }
  }

  @SuppressWarnings("ReferenceEquality") // Two listeners that are records may well be equal.
  private static boolean isSame(TreeListener one, TreeListener other) {
    return one == other;
  }

  private static Program programFor(Tree tree, List<TreeListener> listeners) {
    Program present = tree.run.program;
    TreeDefinition definition = tree.definition();
    Program program = definition.programLike(present, eventsFor(listeners, definition));
    if (!program.schema.hasShapeOf(present.schema)) {
      throw new IllegalStateException(
          "this tree cannot change its listeners, as one of its custom nodes asks for other variables each time that it is set up. Have it always ask for the same.");
    }
    return program;
  }

  private static void install(Tree tree, List<TreeListener> listeners, Program program) {
    tree.run.program = program;
    tree.run.listeners =
        listeners.isEmpty() ? Dispatcher.NONE : new Dispatcher(tree, listeners, tree::reportOf);
  }

  /** A listener may rely on hearing a run start before it hears it go on or end. */
  private static void tellPresentState(Tree tree, TreeListener listener) {
    tellIfRunning(tree, listener, tree.definition().root());
    if (tree.run.mailbox().actionsPaused) {
      listener.paused(tree);
    }
    if (tree.isStopped()) {
      Fault fault = Inspection.fault(tree.run);
      listener.stopped(tree, fault == null ? null : tree.reportOf(fault));
    }
  }

  private static void tellIfRunning(Tree tree, TreeListener listener, NodeInfo node) {
    boolean running = tree.status(node) == Status.RUNNING;
    if (running) {
      listener.nodeStarted(tree, node);
    }
    // A clean-up may be running below a node that is not.
    for (NodeInfo child : node.children()) {
      tellIfRunning(tree, listener, child);
    }
    if (running) {
      String awaited = Inspection.awaited(tree.run, node.site);
      if (awaited != null) {
        listener.nodeWaits(tree, node, awaited);
      }
      listener.nodeRunning(tree, node);
    }
  }

  /** The caller gets no tree to close, so a recorder's file or a viewer's port would stay open. */
  private static void abandon(Tree tree, List<TreeListener> attached, Throwable refusal) {
    for (TreeListener listener : attached) {
      try {
        listener.closed(tree);
      } catch (RuntimeException later) {
        refusal.addSuppressed(later);
      }
    }
  }
}
