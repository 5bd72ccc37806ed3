package dev.espalier;

import dev.espalier.internal.model.Bridge;
import dev.espalier.internal.model.KeySpec;
import dev.espalier.internal.model.Plan;
import dev.espalier.internal.model.Site;
import dev.espalier.internal.model.Source;
import java.util.List;

/** Shows Espalier's other packages what this one's types keep from users. */
final class Insides extends Bridge {
  @Override
  public Plan plan(Node node) {
    return Node.planOf(node);
  }

  @Override
  public Node node(Plan plan) {
    return new Node(plan);
  }

  @Override
  public ConditionNode condition(Plan plan) {
    return new ConditionNode(plan);
  }

  @Override
  public <T> Source<T> source(Input<T> input) {
    return input.source;
  }

  @Override
  public <T> Key<T> key(KeySpec<T> spec) {
    return new Key<>(spec);
  }

  @Override
  public Site site(NodeInfo node) {
    return node.site;
  }

  @Override
  public TreeDefinition defineLeniently(Node root, List<Key<?>> supplied, List<Problem> warnings) {
    return new TreeDefinition(root.plan, supplied, true, warnings);
  }
}
