package dev.espalier;

import dev.espalier.internal.life.Backstage;
import dev.espalier.internal.model.KeySpec;
import dev.espalier.internal.model.Plan;
import dev.espalier.internal.model.Site;
import dev.espalier.internal.model.Source;
import dev.espalier.internal.run.Answers;
import dev.espalier.internal.run.Run;
import dev.espalier.internal.trace.Trace;
import java.util.List;

/** Shows Espalier's other packages what this one's types keep from users. */
final class Insides extends Backstage {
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
  public <T> KeySpec<T> spec(Key<T> key) {
    return key.spec();
  }

  @Override
  public Site site(NodeInfo node) {
    return node.site;
  }

  @Override
  public TreeDefinition defineLeniently(Node root, List<Key<?>> supplied, List<Problem> warnings) {
    return new TreeDefinition(root.plan, supplied, true, warnings);
  }

  @Override
  public Run run(Tree tree) {
    return tree.run;
  }

  @Override
  public Trace trace(Tree tree) {
    return Listeners.traceOf(tree);
  }

  @Override
  public TreeBuilder answering(TreeBuilder builder, Answers answers) {
    builder.answers = answers;
    return builder;
  }

  @Override
  public List<Key<?>> supplied(TreeDefinition definition) {
    return definition.supplied;
  }
}
