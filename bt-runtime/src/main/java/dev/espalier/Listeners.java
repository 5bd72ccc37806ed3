package dev.espalier;

import dev.espalier.debug.ChangeLogger;
import dev.espalier.debug.Recorder;
import dev.espalier.internal.model.Site;
import dev.espalier.internal.run.Answers;
import dev.espalier.internal.run.Cursor;
import dev.espalier.internal.run.Dispatcher;
import dev.espalier.internal.run.Inspection;
import dev.espalier.internal.run.Keys;
import dev.espalier.internal.run.Program;
import dev.espalier.internal.run.Run;
import dev.espalier.internal.run.Waits;
import dev.espalier.internal.state.Fault;
import dev.espalier.internal.trace.Inspector;
import dev.espalier.internal.trace.Trace;
import dev.espalier.ports.Cell;
import java.lang.reflect.Method;
import java.util.ArrayList;
import java.util.Collections;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.WeakHashMap;
import java.util.function.Function;
import org.jspecify.annotations.Nullable;

/** Connects listeners to a tree: a builder's to a new one, and others to one that is in use. */
final class Listeners {
  private static final Set<String> PER_TICK =
      Set.of("nodeStarted", "nodeResumed", "nodeRunning", "nodeFinished");
  private static final Map<Class<?>, Set<String>> OVERRIDDEN =
      Collections.synchronizedMap(new WeakHashMap<>());

  private Listeners() {}

  /**
   * Finds out which of the costly events any listener needs: nodes' ticks, keys' changes and a
   * trace.
   */
  static Program.Events eventsFor(List<TreeListener> listeners, TreeDefinition definition) {
    boolean traced = false;
    for (TreeListener listener : listeners) {
      traced |= listener instanceof Recorder || listener instanceof ChangeLogger;
    }
    return eventsFor(listeners, traced, definition);
  }

  private static Program.Events eventsFor(
      List<TreeListener> listeners, boolean traced, TreeDefinition definition) {
    return listeners.isEmpty()
        ? Program.Events.NONE
        : new Program.Events(
            true,
            anyOverrides(listeners, PER_TICK),
            traced,
            traced || anyOverrides(listeners, Set.of("keyChanged"))
                ? definition.keys()
                : List.of());
  }

  private static boolean anyOverrides(List<TreeListener> listeners, Set<String> events) {
    for (TreeListener listener : listeners) {
      if (!Collections.disjoint(overridden(listener.getClass()), events)) {
        return true;
      }
    }
    return false;
  }

  private static Set<String> overridden(Class<?> type) {
    Set<String> names = OVERRIDDEN.get(type);
    if (names == null) {
      names = new HashSet<>();
      for (Method method : type.getMethods()) {
        if (method.getDeclaringClass() != TreeListener.class) {
          names.add(method.getName());
        }
      }
      OVERRIDDEN.put(type, names);
    }
    return names;
  }

  /** Makes the tree of a run, which at least one listener follows. */
  static Tree attach(List<TreeListener> listeners, TreeDefinition definition, Run run) {
    Tree tree = new Tree(definition, run);
    run.listeners = dispatcher(tree, listeners, null);
    int attached = 0;
    try {
      for (; attached < listeners.size(); attached++) {
        listeners.get(attached).attached(tree);
      }
      // Only now is it sure whether any of them follows the trace.
      install(tree, run.listeners.listeners());
    } catch (RuntimeException | Error refusal) {
      abandon(tree, listeners.subList(0, attached), refusal);
      throw refusal;
    }
    return tree;
  }

  /** Adds a listener between ticks. If it refuses the tree, nothing changes. */
  static void add(Tree tree, TreeListener listener) {
    Dispatcher before = tree.run.listeners;
    int followers = before.trace == null ? 0 : before.trace.followerCount();
    List<TreeListener> all = new ArrayList<>(before.listeners());
    all.add(listener);
    try {
      listener.attached(tree);
      try {
        tellPresentState(tree, listener);
        install(tree, all);
      } catch (RuntimeException | Error refusal) {
        listener.detached(tree);
        throw refusal;
      }
    } catch (RuntimeException | Error refusal) {
      tree.run.listeners = before;
      if (before.trace != null) {
        before.trace.keepFirst(followers);
      }
      throw refusal;
    }
  }

  /** Gives a tree's trace, to a listener that is being attached and is about to follow it. */
  static Trace traceOf(Tree tree) {
    Run run = tree.run;
    Trace trace = run.listeners.trace;
    if (trace == null) {
      trace = new Trace(run.program.layout, tree.definition().keys, run, new RunInspector(run));
      run.listeners = dispatcher(tree, run.listeners.listeners(), trace);
    }
    return trace;
  }

  private record Reports(Tree tree) implements Function<Fault, TickException> {
    @Override
    public TickException apply(Fault fault) {
      return tree.reportOf(fault);
    }
  }

  private record RunInspector(Run run) implements Inspector {
    @Override
    public int status(Site site) {
      return Inspection.status(run, site);
    }

    @Override
    public int cursor(Site chain) {
      return Cursor.of(run, chain.id);
    }

    @Override
    public @Nullable Throwable cause(Site site) {
      return Inspection.cause(run, site);
    }

    @Override
    public boolean isAsked(Site leaf) {
      return Answers.isAsked(leaf.face().plan);
    }

    @Override
    public boolean waits(Site site) {
      return Waits.of(run, site.face().id) != null;
    }

    @Override
    public @Nullable String awaited(Site site) {
      return Inspection.awaited(run, site);
    }

    @Override
    public Cell<?> cell(Key<?> key) {
      return Keys.cell(run, key.spec());
    }
  }

  /** Takes off, between ticks, a listener that was added. */
  static void remove(Tree tree, TreeListener listener) {
    List<TreeListener> all = new ArrayList<>(tree.run.listeners.listeners());
    for (int i = all.size() - 1; i >= 0; i--) {
      if (isSame(all.get(i), listener)) {
        all.remove(i);
        try {
          listener.detached(tree);
        } finally {
          install(tree, all);
        }
        return;
      }
    }
  }

  @SuppressWarnings("ReferenceEquality") // Two listeners that are records may well be equal.
  private static boolean isSame(TreeListener one, TreeListener other) {
    return one == other;
  }

  private static void install(Tree tree, List<TreeListener> listeners) {
    Trace trace = tree.run.listeners.trace;
    boolean traced = trace != null && trace.followerCount() > 0 && !listeners.isEmpty();
    Program present = tree.run.program;
    TreeDefinition definition = tree.definition();
    Program program = definition.programLike(present, eventsFor(listeners, traced, definition));
    if (!program.schema.hasShapeOf(present.schema)) {
      throw new IllegalStateException(
          "this tree cannot change its listeners, as one of its custom nodes asks for other variables each time that it is set up. Have it always ask for the same.");
    }
    tree.run.program = program;
    tree.run.listeners =
        listeners.isEmpty() ? Dispatcher.NONE : dispatcher(tree, listeners, traced ? trace : null);
  }

  private static Dispatcher dispatcher(
      Tree tree, List<TreeListener> listeners, @Nullable Trace trace) {
    boolean hearTicks = anyOverrides(listeners, Set.of("tickStarted", "tickEnded"));
    return new Dispatcher(tree, listeners, hearTicks, trace, new Reports(tree));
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
