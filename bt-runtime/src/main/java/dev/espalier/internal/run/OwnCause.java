package dev.espalier.internal.run;

import dev.espalier.internal.model.Site;

/** A kind of node with an exception for its own failures, which is made only if someone asks. */
public interface OwnCause {
  /** Makes the exception for a FAILURE that no child's is behind. */
  Throwable newCause(Site site);
}
