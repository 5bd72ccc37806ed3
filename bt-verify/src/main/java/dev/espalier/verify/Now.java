package dev.espalier.verify;

import dev.espalier.Node;
import dev.espalier.internal.model.Site;
import dev.espalier.internal.run.Inspection;
import dev.espalier.internal.run.Run;
import dev.espalier.internal.run.Waits;
import dev.espalier.verify.Watch.Event;
import java.util.List;

/**
 * What a claim may ask about a tree at the end of one tick, such as which nodes are running. Do not
 * keep it.
 *
 * <pre>{@code
 * explorer.never("drives when low", now -> now.isRunning("moveTo") && now.succeeded("isLow"))
 * }</pre>
 *
 * <p>An action that only waits for a stop or a clean-up has not started, and is not running. A
 * condition starts when it is asked.
 */
public final class Now {
  private final Watch watch;
  private final Knowledge knowledge;
  private final Run run;

  Now(Watch watch, Knowledge knowledge, Run run) {
    this.watch = watch;
    this.knowledge = knowledge;
    this.run = run;
  }

  /** {@return whether the fact holds} */
  public boolean holds(Fact fact) {
    return watch.holds(fact);
  }

  /** {@return whether a node of this class is running} */
  public boolean isRunning(Class<? extends Node> node) {
    return isRunning(Selector.of(node));
  }

  /** {@return whether a node with this name or path is running} */
  public boolean isRunning(String node) {
    return isRunning(Selector.of(node));
  }

  /** {@return whether an action of this class was halted and has yet to come to rest} */
  public boolean isStopping(Class<? extends Node> node) {
    return isStopping(Selector.of(node));
  }

  /**
   * {@return whether an action with this name or path, or below such a node, has yet to come to
   * rest}
   */
  public boolean isStopping(String node) {
    return isStopping(Selector.of(node));
  }

  /** {@return whether a node of this class started in this tick} */
  public boolean started(Class<? extends Node> node) {
    return watch.happened(new Event(Event.Type.STARTED, Selector.of(node)));
  }

  /** {@return whether a node with this name or path started in this tick} */
  public boolean started(String node) {
    return watch.happened(new Event(Event.Type.STARTED, Selector.of(node)));
  }

  /** {@return whether a node of this class succeeded in this tick} */
  public boolean succeeded(Class<? extends Node> node) {
    return watch.happened(new Event(Event.Type.SUCCEEDED, Selector.of(node)));
  }

  /** {@return whether a node with this name or path succeeded in this tick} */
  public boolean succeeded(String node) {
    return watch.happened(new Event(Event.Type.SUCCEEDED, Selector.of(node)));
  }

  /** {@return whether a node of this class failed in this tick} */
  public boolean failed(Class<? extends Node> node) {
    return watch.happened(new Event(Event.Type.FAILED, Selector.of(node)));
  }

  /** {@return whether a node with this name or path failed in this tick} */
  public boolean failed(String node) {
    return watch.happened(new Event(Event.Type.FAILED, Selector.of(node)));
  }

  /** {@return whether a node of this class was halted in this tick} */
  public boolean halted(Class<? extends Node> node) {
    return watch.happened(new Event(Event.Type.HALTED, Selector.of(node)));
  }

  /** {@return whether a node with this name or path was halted in this tick} */
  public boolean halted(String node) {
    return watch.happened(new Event(Event.Type.HALTED, Selector.of(node)));
  }

  private boolean isRunning(Selector nodes) {
    for (Site site : watch.sitesOf(nodes)) {
      if (knowledge.runsUnnoticed(site)) {
        watch.noticeRunOf(site);
      }
      if (run.isRunning(site.id) && Waits.of(run, site.id) == null) {
        return true;
      }
    }
    return false;
  }

  private boolean isStopping(Selector nodes) {
    List<Site> sites = watch.sitesOf(nodes);
    return Inspection.stops(run).stream()
        .anyMatch(stop -> sites.stream().anyMatch(site -> site.contains(stop.site())));
  }
}
