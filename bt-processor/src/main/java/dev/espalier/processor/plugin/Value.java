package dev.espalier.processor.plugin;

import dev.espalier.internal.model.KeySpec;
import dev.espalier.internal.model.Plan;
import java.util.List;
import org.jspecify.annotations.Nullable;

/** What is known at compile time of an expression's value. */
interface Value {
  /** A string or a primitive. */
  record Constant(Object value) implements Value {}

  /** A class, by the name that {@code Class.getTypeName} gives it or its box. */
  record ClassLiteral(String name) implements Value {}

  record Key(KeySpec<?> spec) implements Value {}

  /** An input that is worked out from a key, and may or may not need it to be set. */
  record Derived(KeySpec<?> spec, boolean needed) implements Value {}

  /** {@code Input.of(value)}. */
  record Fixed(Value value) implements Value {}

  /** The elements of an immutable list, or the arguments of a varargs call. */
  record Many(List<Value> values) implements Value {}

  /** A generated class's instance: the input that gives its object, and the prefix of its names. */
  record NodeSet(Value target, String prefix) implements Value {}

  /**
   * A node.
   *
   * @param wires how it is wired so far, if it is a generated node
   */
  record Node(Plan plan, GeneratedNodes.@Nullable Wires wires) implements Value {}

  record Option(Value score, Value node) implements Value {}

  /** A tree's builder, all of whose supplied keys are known. */
  record Builder(Node root, List<KeySpec<?>> supplied) implements Value {}
}
