package dev.espalier.benchmarks;

import com.badlogic.gdx.ai.btree.Task;
import com.badlogic.gdx.utils.Array;
import dev.espalier.Tree;
import java.io.BufferedReader;
import java.io.File;
import java.io.IOException;
import java.net.URISyntaxException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.function.ToDoubleFunction;
import java.util.spi.ToolProvider;

/** Runs {@link ColdRobot} in new JVMs, on each library by turns, from jars as users have them. */
final class ColdStart {
  /** The times of one JVM, in nanoseconds. The later ticks are sorted. */
  record Times(long checksum, long toFirstTick, List<Long> later) {
    double medianTick() {
      return later.get(later.size() / 2);
    }

    double worstTick() {
      return later.get(later.size() - 1);
    }
  }

  final List<Times> ours = new ArrayList<>();
  final List<Times> gdx = new ArrayList<>();

  ColdStart(long seed, int jvms, int ticks) throws IOException, InterruptedException {
    List<String> jars = new ArrayList<>();
    for (Class<?> member : List.of(ColdRobot.class, Tree.class, Task.class, Array.class)) {
      jars.add(jarOf(member).toString());
    }
    String classPath = String.join(File.pathSeparator, jars);
    for (int i = 0; i < jvms; i++) {
      ours.add(fork(classPath, "dsl", seed, ticks));
      gdx.add(fork(classPath, "gdx", seed, ticks));
      Checksums.expect("cold robot-" + seed, gdx.get(i).checksum(), ours.get(i).checksum());
    }
  }

  static double median(List<Times> jvms, ToDoubleFunction<Times> figure) {
    return jvms.stream().mapToDouble(figure).sorted().toArray()[jvms.size() / 2];
  }

  private static Times fork(String classPath, String engine, long seed, int ticks)
      throws IOException, InterruptedException {
    Process jvm =
        Jvm.of(classPath, ColdRobot.class, engine, Long.toString(seed), Integer.toString(ticks))
            .start();
    try (BufferedReader output = jvm.inputReader()) {
      List<Long> lines = output.lines().map(Long::valueOf).toList();
      if (jvm.waitFor() != 0) {
        throw new IllegalStateException("the cold robot on " + engine + " failed");
      }
      return new Times(lines.get(0), lines.get(1), lines.stream().skip(2).sorted().toList());
    }
  }

  private static Path jarOf(Class<?> member) throws IOException {
    Path home;
    try {
      home = Path.of(member.getProtectionDomain().getCodeSource().getLocation().toURI());
    } catch (URISyntaxException e) {
      throw new IOException(e);
    }
    if (!Files.isDirectory(home)) {
      return home;
    }
    Path jar = Files.createTempFile("espalier-cold", ".jar");
    jar.toFile().deleteOnExit();
    ToolProvider tool = ToolProvider.findFirst("jar").orElseThrow();
    // The build leaves the runtime's jar uncompressed.
    String options = member == Tree.class ? "c0f" : "cf";
    if (tool.run(System.out, System.err, options, jar.toString(), "-C", home.toString(), ".")
        != 0) {
      throw new IOException("cannot pack " + home);
    }
    return jar;
  }
}
