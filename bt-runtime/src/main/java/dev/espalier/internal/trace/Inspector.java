package dev.espalier.internal.trace;

import dev.espalier.Key;
import dev.espalier.internal.model.Site;
import dev.espalier.ports.Cell;
import org.jspecify.annotations.Nullable;

/** Tells a trace what a run's arrays alone do not. */
public interface Inspector {
  /** Gives the code of the status that users see. */
  int status(Site site);

  /** Gives the index of the child that a chain came to. */
  int cursor(Site chain);

  @Nullable Throwable cause(Site site);

  /** Says whether a leaf's status is an answer that is recorded. */
  boolean isAsked(Site leaf);

  boolean waits(Site site);

  @Nullable String awaited(Site site);

  Cell<?> cell(Key<?> key);
}
