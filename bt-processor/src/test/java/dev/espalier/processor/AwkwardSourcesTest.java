package dev.espalier.processor;

import static com.google.common.truth.Truth.assertThat;

import java.nio.file.Path;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.EnumSource;

/** Legal Java that trips up code generators. Each must compile with no warning. */
final class AwkwardSourcesTest {
  @TempDir Path folder;

  @ParameterizedTest
  @EnumSource(Compiler.class)
  void genericPortsCompile(Compiler compiler) {
    new Project(compiler, folder)
        .add(
            "robot.Bin",
            """
            public class Bin<T extends Number & Comparable<T>> {
              public record Pair<A, B>(A first, List<B> rest, List<List<B>> more) {}
              public class Lid<U> { @Action public U swap(T in, U other) { return other; } }
              @Action public void shapes(List<? extends Number> a, Map<String, List<int[]>> b, int[][] c) {}
              @Action public <U> void put(U item, T weight, Optional<? extends U> spare) {}
              @Action public <U extends T> U[] sort(U[] items, Comparator<? super U> order) { return items; }
              @Action public Pair<? extends T, ?> pair(Output<? super T> last, Input<? extends T> live) { return null; }
              @Action public static <V> Optional<V> first(List<V> all) { return all.stream().findFirst(); }
              @Action(blocking = true, onEnd = "drop") public List<T> load(List<T> some) { return some; }
              @Action(onHalt = "drop") public Future<? extends List<T>> order(List<T> some) { return null; }
              @Action @SafeVarargs public final void many(List<T>... lists) {}
              @Action @SuppressWarnings("rawtypes") public List old(Map raw) { return null; }
              @Action public <E extends Exception> void risk(Class<E> kind) throws E {}
              @Action public void anything() throws Throwable {}
              @Action @Deprecated public void retired(Date when) {}
              void drop(Collection<T> some) throws java.io.IOException {}
            }
            """)
        .add(
            "robot.IntBin",
            "public class IntBin extends Bin<Integer> { @Action public void tip() {} }")
        .add(
            "robot.Queues",
            """
            @NodesFor(BlockingQueue.class) interface Queues<E> {
              @Action(blocking = true) E take();
              @Action boolean offer(E item);
            }
            """)
        .build();
  }

  @ParameterizedTest
  @EnumSource(Compiler.class)
  void usersNamesNeverCollideWithOurs(Compiler compiler) {
    new Project(compiler, folder)
        .add("left.Arm", "public class Arm { @Action public void pass(right.Arm arm) {} }")
        .add("right.Arm", "public class Arm { @Action public left.Arm other() { return null; } }")
        .add("robot.A", "class A { static class Tool { @Action void use(B.Tool tool) {} } }")
        .add("robot.B", "class B { static class Tool { @Action void use() {} } }")
        .add("robot.Status", "enum Status { OK }")
        .add("robot.Node", "record Node(Status status, int hashed) {}")
        .add("robot.Override", "class Override {}")
        .add("robot.String", "class String {}")
        .add("robot.GoNode", "class GoNode {}")
        .add("robot.Target", "class Target { @Action void target(Target target) {} }")
        .add("robot.Default", "class Default { @Action void go() {} }")
        .add(
            "robot.Names",
            """
            class Names {
              @Action Status go(Node context, Override builder, String result, GoNode node) { return null; }
              @Action Node find(int result, Optional<Status> retry, OptionalInt into, OptionalLong wait) { return null; }
              @Action(until = "condition", onEnd = "end")
              void leaf(int names, int target, int call, int tick, int ports, int value, int $x) {}
              @Condition boolean condition(int call) { return true; }
              @Action void action(int Input, int dev, int java, int Names) {}
              @Action void größe(double höhe) {}
              void end(long tick) {}
              void end(int other) {}
            }
            """)
        .add(
            "robot.Cache",
            "class Cache<Ports, Frame> { @Action Frame load(Ports key) { return null; } }")
        .add(
            "robot.Task",
            "class Task { @Action(blocking = true) Task next(Task task) { return this; } }")
        .add("Plain", "enum Plain { ONE; @Action void go() {} }")
        .add("robot.Switch", "record Switch(@Condition boolean on) {}")
        .build();
  }

  @ParameterizedTest
  @EnumSource(Compiler.class)
  void typeAnnotationsDoNotChangeAPort(Compiler compiler) {
    String source =
        """
        import org.jspecify.annotations.Nullable;
        class Arm {
          @Action void a(@Nullable String text, Map.@Nullable Entry<String, Integer> entry) {}
          @Action @Nullable String b(List<@Nullable String> words, int @Nullable [] numbers) { return null; }
        }
        """;
    var annotated = new Project(compiler, folder.resolve("a")).add("robot.Arm", source);
    var plain =
        new Project(compiler, folder.resolve("b"))
            .add("robot.Arm", source.replace("@Nullable ", ""));

    assertThat(annotated.build().generated("robot.ArmNodes"))
        .isEqualTo(plain.build().generated("robot.ArmNodes"));
  }

  @ParameterizedTest
  @EnumSource(Compiler.class)
  void aSubclassInAnotherPackageInheritsOnlyWhatItCanCall(Compiler compiler) {
    var project =
        new Project(compiler, folder)
            .add(
                "base.Arm",
                "public class Arm { @Action public void raise() {} @Action protected void tune() {} }")
            .add("robot.LongArm", "class LongArm extends base.Arm { @Action void reach() {} }")
            .build();

    assertThat(project.generated("robot.LongArmNodes")).contains("raise()");
    assertThat(project.generated("robot.LongArmNodes")).doesNotContain("tune");
  }

  @Test
  void anyJavadocIsCarriedOverAsValidJavadoc() {
    var project =
        new Project(Compiler.JAVAC, folder)
            .add(
                "robot.Arm",
                """
                public class Arm {
                  /**
                   * Lifts by $L if a < b & <b>c, like {@link #lower(int) this} or {@link List}.
                   * <p>Ends at *&#47; or C:\\\\users, {@code a{b}c}, me@example.org {@oops
                   * }.
                   * @param metres how far, {@code >= 0}
                   * @param gone no such parameter
                   * @return the new height
                   * @throws Nothing never
                   */
                  @Action public double lift(double metres, @Default("*/ {@x \\\\u") String note) { return 0; }
                }
                """);
    project.compile();
    String generated = project.generated("robot.ArmNodes");

    assertThat(generated).contains("Lifts by $L if a &lt; b &amp; c, like this or {@code List}.");
    assertThat(generated).contains("@param metres how far, {@code >= 0}");
    new Project(Compiler.JAVAC, folder.resolve("again"))
        .file("robot.ArmNodes", generated)
        .options("-proc:none", "-Xdoclint:all/protected", "-cp", project.classPath())
        .add(
            "robot.Arm",
            "/** An arm. */ public class Arm { Arm() {} double lift(double a, String b) { return 0; } }")
        .build();
  }
}
