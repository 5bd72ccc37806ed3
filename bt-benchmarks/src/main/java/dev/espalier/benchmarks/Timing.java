package dev.espalier.benchmarks;

import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.concurrent.TimeUnit;
import org.openjdk.jmh.annotations.Mode;
import org.openjdk.jmh.profile.GCProfiler;
import org.openjdk.jmh.results.RunResult;
import org.openjdk.jmh.runner.Runner;
import org.openjdk.jmh.runner.RunnerException;
import org.openjdk.jmh.runner.options.Options;
import org.openjdk.jmh.runner.options.OptionsBuilder;
import org.openjdk.jmh.runner.options.TimeValue;
import org.openjdk.jmh.runner.options.VerboseMode;

/** The median time and the allocation of one operation, from a JVM of its own. */
record Timing(double nanos, double bytes) {
  private static final Map<String, Timing> KNOWN = new HashMap<>();

  static Timing ofTick(String workload, String engine) {
    return of(TickBenchmark.class, "tick", workload + "/" + engine, 1);
  }

  static Timing ofNode(String workload, String engine) {
    return of(NodeBenchmark.class, "tick", workload + "/" + engine, 1);
  }

  static Timing ofTickOnTheQuickCompiler(String workload, String engine) {
    return of(TickBenchmark.class, "tick", workload + "/" + engine, 1, "-XX:TieredStopAtLevel=1");
  }

  static Timing perAgent(int agents, String engine, int threads) {
    return perAgent(agents, "mission", engine, threads);
  }

  static Timing perAgent(int agents, String workload, String engine, int threads) {
    Timing round =
        of(SwarmBenchmark.class, "tickAll", agents + "/" + workload + "/" + engine, threads);
    return new Timing(round.nanos / agents, round.bytes / agents);
  }

  static Timing ofCreation(String workload, String engine) {
    return of(SwarmBenchmark.class, "create", "1/" + workload + "/" + engine, 1);
  }

  static Timing ofDefining(int keys) {
    return of(WiringBenchmark.class, "define", Integer.toString(keys), 1);
  }

  private static Timing of(
      Class<?> benchmark, String method, String name, int threads, String... flags) {
    Options options =
        new OptionsBuilder()
            .include(benchmark.getName() + "." + method + "$")
            .param("name", name)
            .mode(Mode.AverageTime)
            .timeUnit(TimeUnit.NANOSECONDS)
            .threads(threads)
            .forks(1)
            .jvmArgs("-Xms1g", "-Xmx1g")
            .jvmArgsAppend(flags)
            .warmupIterations(name.startsWith("big") ? 32 : 5)
            .warmupTime(TimeValue.milliseconds(500))
            .measurementIterations(5)
            .measurementTime(TimeValue.milliseconds(300))
            .addProfiler(GCProfiler.class)
            .shouldFailOnError(true)
            .verbosity(VerboseMode.SILENT)
            .build();
    return KNOWN.computeIfAbsent(
        method + " " + name + " " + threads + List.of(flags), unused -> measure(options));
  }

  private static Timing measure(Options options) {
    try {
      RunResult result = new Runner(options).runSingle();
      return new Timing(
          result.getPrimaryResult().getStatistics().getPercentile(50),
          Objects.requireNonNull(result.getSecondaryResults().get("gc.alloc.rate.norm"))
              .getStatistics()
              .getPercentile(50));
    } catch (RunnerException e) {
      throw new IllegalStateException("a benchmark failed", e);
    }
  }
}
