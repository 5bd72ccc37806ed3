package dev.espalier.tools.cli;

import dev.espalier.Key;
import dev.espalier.Node;
import dev.espalier.Status;
import dev.espalier.Tree;
import dev.espalier.TreeDefinition;
import dev.espalier.spi.CustomNode;
import dev.espalier.verify.Explorer;
import dev.espalier.verify.Verdict;
import dev.espalier.xml.XmlElement;
import java.util.LinkedHashMap;
import java.util.Map;
import org.jspecify.annotations.Nullable;
import picocli.CommandLine.Command;
import picocli.CommandLine.ExitCode;
import picocli.CommandLine.Mixin;
import picocli.CommandLine.Option;

@Command(
    name = "verify",
    description =
        "Tries every answer of your leaves, to find nodes that can never run and states from which the tree can never finish.")
final class VerifyCommand extends Subcommand {
  @Mixin TreeArguments arguments = new TreeArguments();

  @Option(names = "--set", paramLabel = "KEY=VALUE", description = "A key's first value.")
  Map<String, String> values = new LinkedHashMap<>();

  @Option(names = "--once", description = "Stop where the tree finishes, and do not tick it again.")
  boolean once;

  @Option(
      names = "--limit",
      paramLabel = "STATES",
      description = "The most states to visit; 2000000 unless given.")
  @Nullable Integer limit;

  @Override
  public Integer call() {
    if (limit != null && limit < 1) {
      throw misuse("--limit must be at least 1");
    }
    TreeDefinition definition = arguments.load(VerifyCommand::anyLeaf);
    Explorer explorer = Explorer.of(definition);
    values.forEach((name, text) -> set(explorer, definition, name, text));
    if (once) {
      explorer.once();
    }
    if (limit != null) {
      explorer.limit(limit);
    }
    Verdict verdict = explorer.explore();
    verdict.toString().lines().forEach(out()::println);
    // A tree that never finishes at all is most likely meant not to.
    boolean getsStuck = verdict.deadEnd().filter(run -> run.ticks() > 0).isPresent();
    return verdict.isProved() && verdict.neverRun().isEmpty() && !getsStuck
        ? ExitCode.OK
        : Main.ERRORS;
  }

  private void set(Explorer explorer, TreeDefinition definition, String name, String text) {
    Key<?> key =
        definition.keys().stream()
            .filter(each -> !each.isLocal() && each.name().equals(name))
            .findFirst()
            .orElseThrow(() -> misuse("--set names '" + name + "', but this tree has no such key"));
    // A tree that is never ticked converts the text to the key's type.
    try (Tree tree = Tree.of(definition)) {
      tree.blackboard().set(name, text);
      copy(key, tree, explorer);
    } catch (IllegalArgumentException e) {
      throw misuse("--set " + name + ": " + e.getMessage());
    }
  }

  private static <T> void copy(Key<T> key, Tree from, Explorer to) {
    to.set(key, from.blackboard().get(key));
  }

  /** The explorer looks only at its shape, and never ticks it. */
  private static Node anyLeaf(XmlElement element, boolean isCondition) {
    return (isCondition ? CustomNode.condition(element.id()) : CustomNode.leaf(element.id()))
        .build(setup -> (frame, starting) -> Status.SUCCESS);
  }
}
