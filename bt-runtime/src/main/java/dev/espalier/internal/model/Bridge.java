package dev.espalier.internal.model;

import dev.espalier.ConditionNode;
import dev.espalier.Input;
import dev.espalier.Key;
import dev.espalier.Node;
import dev.espalier.NodeInfo;
import dev.espalier.Problem;
import dev.espalier.TreeDefinition;
import java.util.List;
import java.util.Objects;
import org.jspecify.annotations.Nullable;

/**
 * Leads between the API's types and the model that each stands for. The API's own package supplies
 * it, so those types need no public member for this.
 */
public abstract class Bridge {
  private static volatile @Nullable Bridge installed;

  public static Bridge api() {
    if (installed == null) {
      // That class installs it as it is initialised.
      var unused = Input.of(true);
    }
    return Objects.requireNonNull(installed);
  }

  public final void install() {
    installed = this;
  }

  public abstract Plan plan(Node node);

  public abstract Node node(Plan plan);

  public abstract ConditionNode condition(Plan plan);

  public abstract <T> Source<T> source(Input<T> input);

  public abstract <T> Key<T> key(KeySpec<T> spec);

  public abstract Site site(NodeInfo node);

  /**
   * Checks a tree by the rules of tree files. A key that is read before it is written is an input
   * that the caller may supply, other findings about the flow of keys are warnings, and a
   * parallel's threshold may be zero.
   *
   * @param supplied keys that are known to be set from outside; they are not listed as inputs
   * @param warnings the loader's own, which come first
   */
  public abstract TreeDefinition defineLeniently(
      Node root, List<Key<?>> supplied, List<Problem> warnings);

  public abstract <T> KeySpec<T> spec(Key<T> key);
}
