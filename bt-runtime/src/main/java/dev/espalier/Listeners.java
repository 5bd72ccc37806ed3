package dev.espalier;

import dev.espalier.engine.Program;
import dev.espalier.engine.Run;
import java.util.Arrays;
import java.util.List;
import java.util.Set;
import org.jspecify.annotations.Nullable;

/** Connects the listeners of a builder to a new tree. */
final class Listeners {
  private static final Set<String> PER_TICK =
      Set.of("nodeStarted", "nodeResumed", "nodeRunning", "nodeFinished");
  private static final ClassValue<Boolean> OVERRIDES_ONE =
      new ClassValue<>() {
        @Override
        protected Boolean computeValue(Class<?> type) {
          return Arrays.stream(type.getMethods())
              .anyMatch(
                  method ->
                      PER_TICK.contains(method.getName())
                          && method.getDeclaringClass() != TreeListener.class);
        }
      };

  private Listeners() {}

  /** Finds out whether any listener needs the costly events: those of each tick of each node. */
  static Program.Events eventsFor(List<TreeListener> listeners) {
    if (listeners.isEmpty()) {
      return Program.Events.NONE;
    }
    return listeners.stream().anyMatch(listener -> OVERRIDES_ONE.get(listener.getClass()))
        ? Program.Events.ALL
        : Program.Events.ALL_BUT_NODE_TICKS;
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
