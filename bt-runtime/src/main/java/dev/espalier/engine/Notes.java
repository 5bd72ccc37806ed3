package dev.espalier.engine;

import java.util.ArrayList;
import java.util.HashMap;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.concurrent.CopyOnWriteArrayList;
import java.util.concurrent.atomic.AtomicReference;
import org.jspecify.annotations.Nullable;

/** The parts of a run's state that most runs never need. */
final class Notes {
  static final int NONE = -1;

  /** The exception behind the latest failure that had one, by site. */
  final Map<Integer, Throwable> causes = new HashMap<>();

  /** What was set from outside under keys that no node uses, by the keys' ids. */
  final Map<Object, Entries.Value> otherEntries = new LinkedHashMap<>();

  /** The latest value that was posted to each key that nodes may change, by the keys' ids. */
  final Map<Object, Object> posted = new HashMap<>();

  /** Blocking calls whose threads may still be alive. Any thread may read it. */
  final List<Worker<?>> workers = new CopyOnWriteArrayList<>();

  /** Guarded by {@link Users#LOCK}. */
  final List<Holders.Holding> holdings = new ArrayList<>(0);

  /** What the hooks threw on the watchdog's thread, for whoever waits for them. */
  final AtomicReference<@Nullable Fault> unreported = new AtomicReference<>();

  /** What stopped the tree. */
  volatile @Nullable Fault fault;

  /** The action that an abandoned tick was stuck in, once it has returned. */
  int returnedLate = NONE;
}
