package dev.espalier;

import dev.espalier.internal.run.Dispatcher;
import dev.espalier.internal.run.Program;
import dev.espalier.internal.run.Run;
import java.lang.reflect.Method;
import java.util.Arrays;
import java.util.Collections;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.WeakHashMap;
import java.util.stream.Collectors;

/** Connects the listeners of a builder to a new tree. */
final class Listeners {
  private static final Set<String> PER_TICK =
      Set.of("nodeStarted", "nodeResumed", "nodeRunning", "nodeFinished");
  private static final Map<Class<?>, Set<String>> OVERRIDDEN =
      Collections.synchronizedMap(new WeakHashMap<>());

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
    run.listeners = new Dispatcher(tree, listeners, tree::exceptionFor);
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
