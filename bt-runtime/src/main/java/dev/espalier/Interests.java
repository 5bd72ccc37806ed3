package dev.espalier;

import dev.espalier.engine.Program;
import java.util.Arrays;
import java.util.Set;
import org.jspecify.annotations.Nullable;

/** Finds out whether a listener needs the costly events: those of each tick of each node. */
final class Interests {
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

  private Interests() {}

  static Program.Events of(@Nullable TreeListener listener) {
    if (listener == null) {
      return Program.Events.NONE;
    }
    return followsNodes(listener) ? Program.Events.ALL : Program.Events.ALL_BUT_NODE_TICKS;
  }

  private static boolean followsNodes(TreeListener listener) {
    return listener instanceof ListenerPair pair
        ? followsNodes(pair.first()) || followsNodes(pair.second())
        : OVERRIDES_ONE.get(listener.getClass());
  }
}
