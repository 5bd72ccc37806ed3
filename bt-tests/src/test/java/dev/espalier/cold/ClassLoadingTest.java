package dev.espalier.cold;

import static com.google.common.truth.Truth.assertThat;
import static com.google.common.truth.Truth.assertWithMessage;
import static org.junit.jupiter.params.provider.Arguments.arguments;

import com.google.common.collect.Range;
import dev.espalier.NodeInfo;
import dev.espalier.TreeDefinition;
import dev.espalier.internal.nodes.BuiltIn;
import dev.espalier.stops.ChildJvm;
import java.io.IOException;
import java.util.List;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.Arguments;
import org.junit.jupiter.params.provider.MethodSource;

/** Reads the JVM's own log of the classes that it loads or makes, between the lines of a drill. */
final class ClassLoadingTest {
  /** What the library may load from its jar, up to the end of a plain tree's first tick. */
  private static final int BUDGET = 180;

  private static final String LOADED = " source: ";

  static Stream<Arguments> drills() {
    return Stream.of(
            Stream.concat(Subjects.IN_JAVA.stream(), Subjects.IN_XML.stream())
                .map(subject -> arguments(subject, "")),
            Stream.of("plain", "slowStop", "finallyRun").map(subject -> arguments(subject, "run")),
            Stream.of("recorder", "logger", "statistics")
                .flatMap(
                    listener ->
                        Stream.of("plain", "keys", "slowStop")
                            .map(subject -> arguments(subject, listener))))
        .flatMap(drills -> drills);
  }

  @ParameterizedTest
  @MethodSource("drills")
  void noClassIsLoadedOrMadeAfterTheFirstTick(String subject, String extra) throws IOException {
    List<String> log = logOf(subject, extra);

    assertThat(
            between(log, Drill.LATER_TICKS, Drill.END).stream()
                .filter(ClassLoadingTest::isUpToUs)
                .toList())
        .isEmpty();
    assertWithMessage("the JDK's set-up for a record's own equals, hashCode or toString")
        .that(between(log, Drill.BUILD, Drill.LATER_TICKS))
        .doesNotContain("java.lang.runtime.ObjectMethods");
    if (Subjects.IN_JAVA.contains(subject) && extra.isEmpty()) {
      assertWithMessage("classes made at run time, beyond those of the subject's own lambdas")
          .that(
              between(log, Drill.BUILD, Drill.LATER_TICKS).stream()
                  .filter(
                      line ->
                          line.contains("$$Lambda") && !line.startsWith(Subjects.class.getName()))
                  .toList())
          .isEmpty();
    }
  }

  @Test
  void aPlainTreeKeepsToItsBudgetAndMakesNoClass() throws IOException {
    List<String> log = logOf("plain", "");
    List<String> build = between(log, Drill.BUILD, Drill.LATER_TICKS);
    List<String> ours =
        build.stream()
            .filter(
                line -> line.startsWith("dev.espalier.") && !line.startsWith("dev.espalier.cold."))
            .toList();

    assertWithMessage("%s", ours).that(ours.size()).isIn(Range.closed(50, BUDGET));
    assertThat(build.stream().filter(line -> line.contains("/0x") && isUpToUs(line)).toList())
        .isEmpty();
    assertThat(log).doesNotContain(Drill.END + 0);
  }

  @Test
  void theSubjectsHaveEveryKindOfNode() {
    List<String> kinds =
        Subjects.IN_JAVA.stream()
            .flatMap(
                name -> TreeDefinition.of(Subjects.guarded(name, new Rover())).nodes().stream())
            .map(NodeInfo::kind)
            .toList();

    assertThat(kinds)
        .containsAtLeastElementsIn(BuiltIn.all().stream().map(BuiltIn::name).distinct().toList());
  }

  /**
   * After Java 17, the JDK's reflection, stack walk and queues load classes of their own at any
   * time.
   */
  private static boolean isUpToUs(String loaded) {
    return Runtime.version().feature() == 17 || !loaded.matches("(java|jdk)\\..*");
  }

  private static List<String> logOf(String subject, String extra) throws IOException {
    List<String> log =
        ChildJvm.outputOf(List.of("-Xlog:class+load:stdout:none"), Drill.class, subject, extra);
    assertWithMessage("%s", log.stream().filter(line -> !line.contains(LOADED)).toList())
        .that(log.stream().anyMatch(line -> line.startsWith(Drill.END)))
        .isTrue();
    return log;
  }

  private static List<String> between(List<String> log, String first, String last) {
    return log.stream()
        .dropWhile(line -> !line.equals(first))
        .takeWhile(line -> !line.startsWith(last))
        .filter(line -> line.contains(LOADED))
        .map(line -> line.substring(0, line.indexOf(LOADED)))
        .toList();
  }
}
