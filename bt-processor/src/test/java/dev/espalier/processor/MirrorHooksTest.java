package dev.espalier.processor;

import static com.google.common.truth.Truth.assertThat;

import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.EnumSource;

/** Hooks that are written in a {@code NodesFor} interface. */
final class MirrorHooksTest extends Rejections {
  private static final String MODBUS =
      """
      public class Modbus {
        public final List<String> calls = new ArrayList<>();
        public final BooleanSupplier ready = () -> true;
        public int level;
        public Modbus() {}
        public Modbus writeCoil(int coil, boolean on) throws java.io.IOException { calls.add(coil + "=" + on); return this; }
        public void pulse(int coil) { calls.add("pulse " + coil); }
        public int read(int... registers) { return level; }
        public static void sync() {}
      }
      """;

  private String run(Compiler compiler, String mirror, String body) {
    return new Project(compiler, folder)
        .add("vendor.Modbus", MODBUS)
        .build()
        .add("robot.Coils", "import vendor.Modbus; import java.io.IOException; " + mirror)
        .add(
            "robot.Main",
            "class Main { static Object run() { var bus = new vendor.Modbus(); var nodes = ModbusNodes.of(bus);"
                + body
                + " return bus.calls; } }")
        .build("robot.Coils", "robot.Main")
        .run("robot.Main");
  }

  @ParameterizedTest
  @EnumSource(Compiler.class)
  void aDefaultMethodReachesTheObjectThroughTheInterface(Compiler compiler) {
    String mirror =
        """
        @NodesFor(Modbus.class) interface Coils {
          @Action(until = "isFull", onEnd = "off") void writeCoil(int coil, boolean on) throws IOException;
          @Condition boolean ready();
          int read(int... registers);
          void sync();
          default boolean isFull() { sync(); return ready() && read(7) > 90; }
          default void off(int coil) throws IOException { writeCoil(coil, false); }
        }
        """;
    String body =
        """
        var tree = Tree.of(nodes.writeCoil(3, true));
        tree.tick(); bus.calls.add("" + tree.tick()); bus.level = 95; bus.calls.add("" + tree.tick());
        """;

    assertThat(run(compiler, mirror, body)).isEqualTo("[3=true, RUNNING, 3=false, SUCCESS]");
  }

  @ParameterizedTest
  @EnumSource(Compiler.class)
  void actionsThatShareTheHookAndItsArgumentsShareAnActuator(Compiler compiler) {
    String mirror =
        """
        @NodesFor(Modbus.class) interface Coils {
          @Action(until = "never", onEnd = "off") void writeCoil(int coil, boolean on) throws IOException;
          @Action(until = "never", onEnd = "off") void pulse(int coil);
          static boolean never(Modbus bus) { return bus.level < 0; }
          default void off(Modbus bus, int coil) throws IOException { bus.writeCoil(coil, false); }
        }
        """;
    String body =
        """
        for (int coil : new int[] {1, 2}) {
          bus.level = 0;
          try (var tree = Tree.of(reactiveFallback(
              sequence(condition("high", () -> bus.level > 0), nodes.pulse(coil)), nodes.writeCoil(1, true)))) {
            tree.tick(); bus.level = 1; tree.tick();
          }
          bus.calls.add("|");
        }
        """;

    assertThat(run(compiler, mirror, body))
        .isEqualTo("[1=true, 1=false, pulse 1, 1=false, |, 1=true, pulse 2, 1=false, 2=false, |]");
  }

  @ParameterizedTest
  @EnumSource(Compiler.class)
  void aGenericInterfaceMayInheritItsHooks(Compiler compiler) {
    var project =
        new Project(compiler, folder)
            .add(
                "robot.Jobs",
                """
                interface Withdrawing<J> { boolean remove(Object job); default void withdraw(J job) { remove(job); } }
                @NodesFor(ArrayDeque.class) interface Jobs<T> extends Withdrawing<T> {
                  @Action(until = "isTaken", onHalt = "withdraw") void push(T job);
                  static <T> boolean isTaken(Deque<T> queue, T job) { return !queue.contains(job); }
                }
                """)
            .add(
                "robot.Main",
                """
                class Main {
                  static Object run() {
                    var queue = new ArrayDeque<String>();
                    var tree = Tree.of(ArrayDequeNodes.of(queue).push("weld"));
                    tree.tick();
                    String running = tree.tick() + " " + queue;
                    tree.close();
                    return running + " " + queue;
                  }
                }
                """);

    assertThat(project.build().run("robot.Main")).isEqualTo("RUNNING [weld] []");
  }

  @Test
  void whatADefaultMethodMightCallMustFitTheClass() {
    String start = "@NodesFor(java.io.Writer.class) interface Arm {";
    String hook = "@Action(onEnd = \"done\") void flush() throws Exception; default void done() {}";
    rejectsFile(start, hook, "void close(); }")
        .at("close()")
        .saying(
            "close() throws IOException in Writer, and a default method that is a hook may call it. Declare that exception here too.");
    rejectsFile(start, hook, "void shut(); }").at("shut()").saying("matches no method of Writer");
    rejectsFile(
            "@NodesFor(ArrayDeque.class) interface Arm { @Action(onEnd = \"done\") void clear(); default void done() {} }")
        .saying("so it needs the same type parameters as ArrayDeque");
  }

  @Test
  void aWrittenHookIsCheckedLikeAnyOther() {
    String start = "@NodesFor(BitSet.class) interface Arm {";
    String set = "@Action(onEnd = \"switchOff\") void set(int bit);";
    rejectsFile(start, set, "default void switchOf() {} }").saying("The closest is switchOf().");
    rejectsFile(start, set, "default void switchOff(BitSet bits, int bi) {} }")
        .saying("whose parameter bi is not one of the action's");
    rejectsFile(start, set, "private void switchOff() {} }").saying("Make it more visible.");
    rejectsFile(start, set, "default Status switchOff() { return null; } }")
        .saying("which returns Status");
  }
}
