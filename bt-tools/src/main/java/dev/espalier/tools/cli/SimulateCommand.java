package dev.espalier.tools.cli;

import dev.espalier.Key;
import dev.espalier.Status;
import dev.espalier.TickException;
import dev.espalier.Tree;
import dev.espalier.TreeBuilder;
import dev.espalier.TreeDefinition;
import dev.espalier.debug.ChangeLogger;
import dev.espalier.debug.Recorder;
import dev.espalier.internal.text.Text;
import dev.espalier.testing.ManualClock;
import java.io.IOException;
import java.nio.file.Path;
import java.time.Duration;
import java.util.ArrayList;
import java.util.Collection;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.NoSuchElementException;
import java.util.Set;
import org.jspecify.annotations.Nullable;
import picocli.CommandLine.Command;
import picocli.CommandLine.ExitCode;
import picocli.CommandLine.Mixin;
import picocli.CommandLine.Option;

@Command(
    name = "simulate",
    description = "Runs a tree on simulated time with stand-ins for your leaves, tick by tick.")
final class SimulateCommand extends Subcommand {
  @Mixin TreeArguments arguments = new TreeArguments();

  @Option(
      names = "--leaf",
      paramLabel = "NAME=RESULTS",
      description =
          "The results of the leaves with this name or ID, such as MoveTo=RUNNING*3,FAILURE. The last repeats.")
  Map<String, LeafResults> scripts = new LinkedHashMap<>();

  @Option(
      names = "--default",
      paramLabel = "RESULTS",
      description = "The results of all other leaves; SUCCESS unless given.")
  LeafResults byDefault = LeafResults.SUCCEED;

  @Option(names = "--set", paramLabel = "KEY=VALUE", description = "A key's first value.")
  Map<String, String> values = new LinkedHashMap<>();

  @Option(
      names = "--ticks",
      paramLabel = "N",
      description = "The most ticks to run; 100 unless given.")
  int maxTicks = 100;

  @Option(
      names = "--period",
      paramLabel = "MS",
      description = "Simulated milliseconds per tick; 100 unless given.")
  int period = 100;

  @Option(
      names = "--record",
      paramLabel = "FILE",
      description = "A new file to record to, for view.")
  @Nullable Path recording;

  @Override
  public Integer call() throws IOException {
    if (maxTicks < 1 || period < 0) {
      throw misuse("--ticks must be at least 1, and --period at least 0");
    }
    ScriptedLeaves leaves = new ScriptedLeaves(scripts, byDefault);
    TreeDefinition definition = arguments.load(leaves);
    refuseUnknown("--leaf", scripts.keySet(), leaves.names());
    List<String> keys =
        definition.keys().stream().filter(key -> !key.isLocal()).map(Key::name).toList();
    refuseUnknown("--set", values.keySet(), keys);
    definition.warnings().forEach(warning -> err().println(Text.printable(warning.toString())));

    ManualClock clock = new ManualClock();
    List<String> changes = new ArrayList<>();
    TreeBuilder builder =
        Tree.builder(definition)
            .clock(clock)
            .listener(ChangeLogger.to(changes::add).leavesOnly().withKeys().withoutStamps());
    if (recording != null) {
      builder.listener(Recorder.toFile(recording));
    }
    try (Tree tree = builder.build()) {
      arguments.defaults.forEach(
          (key, value) -> {
            if (keys.contains(key) && !values.containsKey(key)) {
              set(tree, "the default of ", key, value);
            }
          });
      values.forEach((key, value) -> set(tree, "--set ", key, value));
      return run(tree, clock, changes);
    }
  }

  private void refuseUnknown(String option, Set<String> given, Collection<String> known) {
    for (String name : given) {
      if (!known.contains(name)) {
        String choice = Text.shortened(String.join(", ", known), Text.MAX_VALUE);
        throw misuse(
            "%s names '%s', but this tree has %s"
                .formatted(
                    option, name, known.isEmpty() ? "nothing for it to name" : "only: " + choice));
      }
    }
  }

  private void set(Tree tree, String source, String key, String value) {
    try {
      tree.blackboard().set(key, value);
    } catch (IllegalArgumentException e) {
      throw misuse(source + key + ": " + e.getMessage());
    }
  }

  private int run(Tree tree, ManualClock clock, List<String> changes) {
    int code = ExitCode.OK;
    Status status = Status.RUNNING;
    for (int done = 0; done < maxTicks && status == Status.RUNNING; done++) {
      try {
        status = tree.tick();
      } catch (TickException e) {
        status = Status.FAILURE;
        code = Main.ERRORS;
        if (e.getCause() instanceof NoSuchElementException) {
          err()
              .println(
                  "The stand-ins write no outputs. To give a key a value, say --set KEY=VALUE.");
        }
      }
      String time = Text.duration(Duration.ofMillis((long) done * period));
      out().println("tick " + (done + 1) + " at " + time + ": " + status);
      changes.forEach(change -> out().println("  " + change));
      changes.clear();
      clock.advance(Duration.ofMillis(period));
    }
    out().println(tree.explain());
    return code;
  }
}
