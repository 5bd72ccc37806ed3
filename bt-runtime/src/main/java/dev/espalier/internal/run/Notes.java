package dev.espalier.internal.run;

import dev.espalier.internal.state.Fault;
import dev.espalier.internal.state.TextCodec;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.concurrent.CopyOnWriteArrayList;
import org.jspecify.annotations.Nullable;

/** The parts of a run's state that most runs never need. */
public final class Notes {
  public static final int NONE = -1;

  /** The exception behind the latest failure that had one, by site. */
  final Map<Integer, Throwable> causes = new HashMap<>();

  /** What was set from outside under keys that no node uses, by the keys' ids. */
  final Map<Object, Keys.Value> otherEntries = new LinkedHashMap<>();

  /** The latest value that was posted to each key that nodes may change, by the keys' ids. */
  final Map<Object, Object> posted = new HashMap<>();

  /** Blocking calls whose threads may still be alive. Any thread may read it. */
  public final List<Straggler.Call> workers = new CopyOnWriteArrayList<>();

  /** The futures that the hooks of the action which is ending have given. */
  public final List<Object> stopFutures = new ArrayList<>(0);

  /** The clean-ups of halted nodes, in the order of the halts. */
  final List<CleanUp> cleanUps = new ArrayList<>(0);

  /** Those of them that this tick began with. */
  final List<CleanUp> round = new ArrayList<>(0);

  /** Those that have failed at the start of this tick. */
  final List<CleanUp> failed = new ArrayList<>(0);

  /** Whether the tick under way is only for the clean-ups. */
  public boolean settling;

  /** By site, what it waits for. It is null until one has waited. */
  Waits.@Nullable Awaited @Nullable [] awaited;

  /** What the run has entered in the table of all trees' actuators, whose lock guards it. */
  public final List<Object> holdings = new ArrayList<>(0);

  /** What the hooks threw on the watchdog's thread, for whoever waits for them. */
  private @Nullable Fault unreported;

  /** The codecs that the builder was given, in that order. */
  public List<TextCodec<?>> codecs = List.of();

  /** On an FTC robot, when the OpMode began to end, by {@link System#nanoTime}. */
  public @Nullable Long endingSince;

  /** What stopped the tree. */
  public volatile @Nullable Fault fault;

  /** The action that an abandoned tick was stuck in, once it has returned. */
  public int returnedLate = NONE;

  /** Whether the run is only a copy that is being saved, so that no hook may run. */
  boolean isCopy;

  /** Takes what a snapshot holds of another run's notes. */
  void copyFrom(Notes original) {
    isCopy = true;
    causes.putAll(original.causes);
    otherEntries.putAll(original.otherEntries);
    posted.putAll(original.posted);
    cleanUps.addAll(original.cleanUps);
    awaited = original.awaited == null ? null : original.awaited.clone();
  }

  /** Says whether this thread is in one of the run's blocking calls. */
  public boolean isWorkersThread() {
    if (workers.isEmpty()) {
      return false;
    }
    for (Straggler.Call worker : workers) {
      if (worker.isOnThisThread()) {
        return true;
      }
    }
    return false;
  }

  public synchronized void leaveUnreported(Fault thrown) {
    unreported = thrown;
  }

  public synchronized @Nullable Fault takeUnreported() {
    Fault thrown = unreported;
    unreported = null;
    return thrown;
  }
}
