package dev.espalier.engine;

import java.util.ArrayList;
import java.util.HashMap;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import org.jspecify.annotations.Nullable;

/** The parts of a run's state that most runs never need. */
final class Notes {
  /** The exception behind the latest failure that had one, by site. */
  final Map<Integer, Throwable> causes = new HashMap<>();

  /** What was set from outside under keys that no node uses, by the keys' ids. */
  final Map<Object, Entries.Value> otherEntries = new LinkedHashMap<>();

  /** Blocking calls whose threads may still be alive. */
  final List<Worker<?>> workers = new ArrayList<>();

  /** What stopped the tree. */
  @Nullable Fault fault;
}
