package dev.espalier.wiring;

import java.util.ArrayList;
import java.util.List;
import org.jspecify.annotations.Nullable;

/**
 * A node, as far as wiring goes. One value may stand at several places in a tree.
 *
 * @param flow how it ticks its children; a guard's condition is its first child
 * @param name what a message calls it
 * @param place where it was written
 * @param children its children, in order
 * @param accesses what it does with keys
 * @param claims the actuators that it needs
 * @param count a loop's rounds, or a parallel's {@code succeedAt}; null if none was given
 * @param failAt a parallel's {@code failAt}; null if none was given
 * @param returnsWork whether its result is work to be run, which a key must take
 */
public record Part(
    Flow flow,
    String name,
    Place place,
    List<Part> children,
    List<Access> accesses,
    List<Claim> claims,
    @Nullable Count count,
    @Nullable Count failAt,
    boolean returnsWork) {

  /** A node with this flow that touches no key. */
  public static Part of(Flow flow, String name, Place place, List<Part> children) {
    return new Part(flow, name, place, children, List.of(), List.of(), null, null, false);
  }

  /** This node with other children. */
  public Part withChildren(List<Part> others) {
    return new Part(flow, name, place, others, accesses, claims, count, failAt, returnsWork);
  }

  /** This node under another name. */
  public Part named(String other) {
    return new Part(flow, other, place, children, accesses, claims, count, failAt, returnsWork);
  }

  /** This node with another flow. */
  public Part withFlow(Flow other) {
    return new Part(other, name, place, children, accesses, claims, count, failAt, returnsWork);
  }

  /** This node with one more access to a key. */
  public Part with(Access.Mode mode, Entry entry) {
    var more = new ArrayList<>(accesses);
    more.add(new Access(mode, entry));
    return new Part(flow, name, place, children, more, claims, count, failAt, returnsWork);
  }

  /** This node, needing these actuators. */
  public Part claiming(List<Claim> needed) {
    return new Part(flow, name, place, children, accesses, needed, count, failAt, returnsWork);
  }

  /** This node with other counts. */
  public Part counting(@Nullable Count newCount, @Nullable Count newFailAt) {
    return new Part(
        flow, name, place, children, accesses, claims, newCount, newFailAt, returnsWork);
  }

  /** This node, with a result that is or is not work to be run. */
  public Part returningWork(boolean work) {
    return new Part(flow, name, place, children, accesses, claims, count, failAt, work);
  }
}
