package dev.espalier;

import java.time.Duration;
import java.util.Optional;

/**
 * A listener that times nodes. With one on a tree, {@link Tree#explain} tells the time spent.
 *
 * @hidden
 */
public interface Timekeeper extends TreeListener {
  /** {@return how long the node's latest run took or has taken so far, if it ever ran} */
  Optional<Duration> timeSpent(NodeInfo node);
}
