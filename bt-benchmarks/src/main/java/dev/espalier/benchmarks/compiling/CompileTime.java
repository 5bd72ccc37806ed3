package dev.espalier.benchmarks.compiling;

import dev.espalier.benchmarks.Table;
import java.io.IOException;
import java.net.URI;
import java.net.URL;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.List;
import java.util.stream.Stream;

/**
 * Measures what the processor and the plugin add to a cold javac: a whole build, against one in
 * which {@link CopyingProcessor} supplies the same generated code, and one that compiles it with no
 * processor.
 */
public final class CompileTime {
  private static final String CLASS_PATH = System.getProperty("java.class.path");

  private CompileTime() {}

  /** Prints the table. */
  public static void report() throws IOException, InterruptedException {
    Table.start("project", "whole build s", "our processor and plugin %", "javac's own rounds %");
    for (int classes : new int[] {200, 2_000}) {
      Path folder = Files.createTempDirectory("espalier-compile-time");
      try {
        measure(folder, classes);
      } finally {
        try (Stream<Path> files = Files.walk(folder)) {
          for (Path file : files.sorted(Comparator.reverseOrder()).toList()) {
            Files.delete(file);
          }
        }
      }
    }
  }

  private static void measure(Path folder, int classes) throws IOException, InterruptedException {
    Path sources = Files.createDirectory(folder.resolve("sources"));
    for (int i = 0; i < classes; i++) {
      Files.writeString(sources.resolve("Part" + i + ".java"), part(i));
      Files.writeString(sources.resolve("Job" + i + ".java"), job(i, (i + 1) % classes));
    }
    double whole = Double.MAX_VALUE;
    double copied = Double.MAX_VALUE;
    double unprocessed = Double.MAX_VALUE;
    for (int round = 0; round < (classes > 200 ? 1 : 3); round++) {
      Path generated = Files.createDirectory(folder.resolve("generated" + round));
      whole = Math.min(whole, javac(folder, List.of(sources), withEspalier(generated)));
      copied = Math.min(copied, javac(folder, List.of(sources), withCopiesOf(generated)));
      // A processor path of its own keeps the plugin on the class path from starting.
      List<String> none = List.of("-proc:none", "-processorpath", sources.toString());
      unprocessed = Math.min(unprocessed, javac(folder, List.of(sources, generated), none));
    }
    Table.row(
        classes + " classes, " + 10 * classes + " methods, " + classes + " trees",
        whole,
        100 * (whole - copied) / whole,
        100 * (copied - unprocessed) / whole);
  }

  private static List<String> withEspalier(Path generated) {
    return List.of(
        "-processorpath",
        CLASS_PATH,
        "-processor",
        "dev.espalier.processor.NodeProcessor",
        "-s",
        generated.toString());
  }

  private static List<String> withCopiesOf(Path generated) {
    URL classes = CopyingProcessor.class.getProtectionDomain().getCodeSource().getLocation();
    return List.of(
        "-processorpath",
        Path.of(URI.create(classes.toString())).toString(),
        "-processor",
        CopyingProcessor.class.getName(),
        "-A" + CopyingProcessor.FOLDER + "=" + generated.resolve("plant"));
  }

  private static double javac(Path folder, List<Path> roots, List<String> options)
      throws IOException, InterruptedException {
    List<String> sources = new ArrayList<>();
    for (Path root : roots) {
      try (Stream<Path> files = Files.walk(root)) {
        files
            .filter(Files::isRegularFile)
            .forEach(file -> sources.add(folder.relativize(file).toString()));
      }
    }
    Files.write(folder.resolve("sources.txt"), sources);
    String output = Files.createTempDirectory(folder, "classes").toString();
    String javac = Path.of(System.getProperty("java.home"), "bin", "javac").toString();
    var command = new ArrayList<>(List.of(javac, "-cp", CLASS_PATH, "-d", output, "@sources.txt"));
    command.addAll(options);
    long start = System.nanoTime();
    if (new ProcessBuilder(command).directory(folder.toFile()).inheritIO().start().waitFor() != 0) {
      throw new IllegalStateException("javac failed");
    }
    return (System.nanoTime() - start) / 1e9;
  }

  private static String part(int number) {
    return """
        package plant;

        import dev.espalier.Status;
        import dev.espalier.annotations.*;
        import java.util.Optional;

        public final class Part%d {
          private double position;
          private double target;

          /** Moves to a position. */
          @Action(until = "arrived", onEnd = "stop")
          public void moveTo(double goal, @Default("0.5") double speed) { target = goal * speed; }
          @Condition public boolean arrived() { return position == target; }
          @Condition public boolean isAbove(double level) { return position > level; }
          @Action public void stop() { target = position; }
          @Action public double measure() { return position; }
          @Action public Optional<String> identify() { return Optional.of("part"); }
          @Action public boolean grip(String item) { return !item.isEmpty(); }
          @Action public Status settle() { return arrived() ? Status.SUCCESS : Status.RUNNING; }
          @Action public void report(String item, double where) { position = where + item.length(); }
          @Action(blocking = true) public void home() { position = 0; }
        }
        """
        .formatted(number);
  }

  private static String job(int number, int other) {
    return """
        package plant;

        import static dev.espalier.Nodes.*;

        import dev.espalier.*;

        public final class Job%1$d {
          static final Key<String> ITEM = Key.of("item", String.class);
          static final Key<Double> WHERE = Key.of("where", Double.class);

          public static Tree tree(Part%1$d first, Part%2$d second) {
            var a = Part%1$dNodes.of(first);
            var b = Part%2$dNodes.of(second);
            return Tree.of(
                reactiveSequence(
                    a.isAbove(0.2),
                    sequence(
                        a.identify().into(ITEM),
                        b.measure().into(WHERE),
                        fallback(a.arrived(), a.moveTo(WHERE).speed(0.8)),
                        b.grip(ITEM).retry(3),
                        parallel(a.settle(), b.home()),
                        a.report(ITEM, WHERE))));
          }
        }
        """
        .formatted(number, other);
  }
}
