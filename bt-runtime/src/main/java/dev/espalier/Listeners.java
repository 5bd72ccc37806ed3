package dev.espalier;

import dev.espalier.engine.Program;
import dev.espalier.engine.Run;
import java.lang.reflect.Method;
import java.util.Arrays;
import java.util.Collections;
import java.util.List;
import java.util.Set;
import java.util.stream.Collectors;
import org.jspecify.annotations.Nullable;

/** Connects the listeners of a builder to a new tree. */
final class Listeners {
  private static final Set<String> PER_TICK =
      Set.of("nodeStarted", "nodeResumed", "nodeRunning", "nodeFinished");
  private static final ClassValue<Set<String>> OVERRIDDEN =
      new ClassValue<>() {
        @Override
        protected Set<String> computeValue(Class<?> type) {
          return Arrays.stream(type.getMethods())
              .filter(method -> method.getDeclaringClass() != TreeListener.class)
              .map(Method::getName)
              .collect(Collectors.toUnmodifiableSet());
        }
      };

  private Listeners() {}

  /** Finds out which of the costly events any listener needs: nodes' ticks, and keys' changes. */
  static Program.Events eventsFor(List<TreeListener> listeners) {
    return listeners.isEmpty()
        ? Program.Events.NONE
        : new Program.Events(
            true, anyOverrides(listeners, PER_TICK), anyOverrides(listeners, Set.of("keyChanged")));
  }

  private static boolean anyOverrides(List<TreeListener> listeners, Set<String> events) {
    return listeners.stream()
        .anyMatch(listener -> !Collections.disjoint(OVERRIDDEN.get(listener.getClass()), events));
  }

  /** Makes the tree of a run, which at least one listener follows. */
  static Tree attach(List<TreeListener> listeners, TreeDefinition definition, Run run) {
    Tree tree = new Tree(definition, run, timekeeperIn(listeners));
    TreeListener all = listeners.stream().reduce(ListenerPair::new).orElseThrow();
    run.observeWith(new Announcer(tree, definition.nodes, all));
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

  private static @Nullable Timekeeper timekeeperIn(List<TreeListener> listeners) {
    return listeners.stream()
        .filter(Timekeeper.class::isInstance)
        .map(Timekeeper.class::cast)
        .findFirst()
        .orElse(null);
  }
}
