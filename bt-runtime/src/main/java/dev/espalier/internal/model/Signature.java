package dev.espalier.internal.model;

import dev.espalier.NodeInfo.Role;
import dev.espalier.debug.Shape;
import java.util.List;
import java.util.Set;

/**
 * What all nodes of one kind have in common.
 *
 * @param name the DSL method or annotated method that makes them, or a custom node's own word
 * @param shape the family that they are drawn as
 * @param conditions how many of the first children must be conditions
 * @param ports the inputs of a built-in, in the order of its DSL method's arguments
 */
public record Signature(
    String name,
    Shape shape,
    int fewestChildren,
    int mostChildren,
    int conditions,
    List<Port> ports,
    Set<Trait> traits) {
  /**
   * An input of a built-in.
   *
   * @param least the lowest value of a count; a duration is never negative
   */
  public record Port(String name, Class<?> type, boolean required, int least) {
    public static Port count(String name, int least) {
      return new Port(name, Integer.class, true, least);
    }

    public Port optional() {
      return new Port(name, type, false, least);
    }

    public int check(int count) {
      if (count < least) {
        throw new IllegalArgumentException(name + " must be at least " + least + ", not " + count);
      }
      return count;
    }
  }

  /** Starts a signature with as many children as its shape usually has. */
  public static Signature of(String name, Shape shape, Trait... traits) {
    int most =
        shape == Shape.ACTION || shape == Shape.CONDITION
            ? 0
            : shape == Shape.DECORATOR ? 1 : Integer.MAX_VALUE;
    return new Signature(name, shape, Math.min(1, most), most, 0, List.of(), Set.of(traits));
  }

  public Signature children(int fewest, int most, int conditions) {
    return new Signature(name, shape, fewest, most, conditions, ports, traits);
  }

  public Signature reading(Port... inputs) {
    return new Signature(
        name, shape, fewestChildren, mostChildren, conditions, List.of(inputs), traits);
  }

  public boolean takes(int children) {
    return fewestChildren <= children && children <= mostChildren;
  }

  public Role role() {
    if (shape == Shape.ACTION || shape == Shape.CONDITION) {
      return shape == Shape.ACTION ? Role.ACTION : Role.CONDITION;
    }
    return shape == Shape.DECORATOR ? Role.DECORATOR : Role.CONTROL;
  }
}
