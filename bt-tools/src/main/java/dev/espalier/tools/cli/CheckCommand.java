package dev.espalier.tools.cli;

import dev.espalier.Problem;
import dev.espalier.Problem.Severity;
import dev.espalier.WiringException;
import dev.espalier.internal.text.Text;
import dev.espalier.xml.NodeRegistry;
import dev.espalier.xml.TreeCheck;
import dev.espalier.xml.TreeLibrary;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.HashSet;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import picocli.CommandLine.Command;
import picocli.CommandLine.ExitCode;
import picocli.CommandLine.Mixin;
import picocli.CommandLine.Option;
import picocli.CommandLine.Parameters;

@Command(
    name = "check",
    description = "Reports each mistake as file:line:column. Exits with 1 if there are errors.")
final class CheckCommand extends Subcommand {
  private static final Pattern SLIP = Pattern.compile("nothing writes the key '([^']*)'");

  @Mixin ModelsOption models = new ModelsOption();

  @Option(
      names = "--input",
      paramLabel = "KEY",
      split = ",",
      description = "A key that the program sets from outside. May be repeated.")
  List<String> inputs = new ArrayList<>();

  @Parameters(
      paramLabel = "FILE|FOLDER",
      arity = "1..*",
      converter = ExistingPath.class,
      description = "Tree files, Groot2 projects, or folders of them.")
  List<Path> paths = new ArrayList<>();

  private final Set<Problem> problems = new LinkedHashSet<>();
  private final Set<String> files = new HashSet<>();

  @Override
  public Integer call() {
    try {
      NodeRegistry given = models.registry();
      for (TreeLibrary library : models.libraries()) {
        if (library.treeIds().isEmpty()) {
          problems.addAll(library.check(given).problems());
        }
      }
      inputs.replaceAll(key -> key.strip().replaceAll("^\\{?@?|}$", ""));
      paths.forEach(path -> check(path, given));
    } catch (WiringException brokenModels) {
      problems.addAll(brokenModels.problems());
      models.files.forEach(file -> files.add(file.toString()));
    }
    problems.forEach(problem -> out().println(line(problem)));
    if (models.files.isEmpty()
        && problems.stream().anyMatch(problem -> problem.message().startsWith("unknown node"))) {
      err().println("To make your own nodes known, name a <TreeNodesModel> with --models FILE.");
    }
    long errors = problems.stream().filter(problem -> problem.severity() == Severity.ERROR).count();
    String found = counted(errors, "error") + ", " + counted(problems.size() - errors, "warning");
    err().println(found + " in " + counted(files.size(), "file"));
    return errors == 0 ? ExitCode.OK : Main.ERRORS;
  }

  private void check(Path path, NodeRegistry given) {
    List<TreeLibrary> libraries =
        Files.isDirectory(path) ? TreeLibrary.readEach(path) : List.of(TreeLibrary.read(path));
    if (libraries.isEmpty()) {
      throw misuse("there is no tree file in '" + path + "'");
    }
    NodeRegistry shared = given;
    for (TreeLibrary library : libraries) {
      if (library.treeIds().isEmpty()) {
        shared = ModelsOption.with(shared, library);
      }
    }
    for (TreeLibrary library : libraries) {
      TreeCheck check = library.check(ModelsOption.with(shared, library));
      files.addAll(library.files().isEmpty() ? List.of(path.toString()) : library.files());
      problems.addAll(check.problems());
      Set<String> slips = slipsIn(check);
      Map<String, String> defaults = library.defaults(library.mainTree().orElse(""));
      check.unwritten().stream()
          .filter(input -> !inputs.contains(input.name()) && !defaults.containsKey(input.name()))
          .filter(input -> !slips.contains(input.place() + " " + input.name()))
          .forEach(input -> problems.add(neverWritten(input)));
    }
  }

  /** The place and name of each unwritten key for which the loader has better advice. */
  private static Set<String> slipsIn(TreeCheck check) {
    Set<String> slips = new HashSet<>();
    for (Problem problem : check.problems()) {
      Matcher slip = SLIP.matcher(problem.message());
      if (slip.lookingAt()) {
        slips.add(problem.place() + " " + slip.group(1));
      }
    }
    return slips;
  }

  private static Problem neverWritten(TreeCheck.Input input) {
    return new Problem(
        Severity.WARNING,
        "",
        input.place(),
        "'%1$s' is read, but nothing writes it; if the program sets it, say --input %1$s"
            .formatted(input.name()));
  }

  /** Editors and CI services pass over a line that has no position. */
  private static String line(Problem problem) {
    String place =
        problem.place().matches("(?s).*:\\d+:\\d+") ? problem.place() : problem.place() + ":1:1";
    return Text.printable(
        new Problem(problem.severity(), problem.path(), place, problem.message()).toString());
  }

  private static String counted(long count, String noun) {
    return count + " " + noun + (count == 1 ? "" : "s");
  }
}
