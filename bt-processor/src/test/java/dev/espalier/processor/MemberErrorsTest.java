package dev.espalier.processor;

import static com.google.common.truth.Truth.assertThat;

import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.EnumSource;

final class MemberErrorsTest extends Rejections {
  @Test
  void privateMethodsAndClassesCannotBeCalled() {
    rejects("@Action private void dock() {}").saying("@Action dock() must not be private");
    rejects("private static class Wrist {", "@Action void turn() {}", "}")
        .at("class Wrist")
        .saying("Arm.Wrist is private, so generated code cannot call it");
    rejects("private record Secret() {}", "@Action void keep(List<Secret> all) {}")
        .saying(
            "keep(List<Secret>) uses the type Arm.Secret, which generated code in package robot cannot see");
  }

  @Test
  void aConditionMustReturnBoolean() {
    rejects("@Condition double height() { return 0; }")
        .at("height()")
        .saying(
            "@Condition height() must return boolean, not double. To publish the value, use @Action.");
    rejects("@Condition Status ready() { return Status.RUNNING; }")
        .at("ready()")
        .saying(
            "must return boolean, not Status: a condition answers at once and is never RUNNING");
    rejects("@Condition boolean loaded;")
        .at("loaded")
        .saying("must be a BooleanSupplier, not boolean");
  }

  @Test
  void aMethodIsOneKindOfNode() {
    rejects("@Action @Condition boolean grip() { return true; }")
        .saying("both an @Action and a @Condition");
  }

  @Test
  void aFactoryMayNotHideAMethodOfObject() {
    rejects("@Action void notify(@Default(\"hi\") String text) {}")
        .saying("cannot be a node named \"notify\"");
    rejects("@Condition(name = \"equals\") <T> boolean holds(T item) { return true; }")
        .at("@Condition")
        .saying("cannot be a node named \"equals\"");
  }

  @Test
  void aNodeNeedsAFreeJavaName() {
    rejects("@Action(name = \"go home\") void home() {}")
        .saying("\"go home\" of home() is not a Java identifier");
    rejects("@Action void unbound() {}").saying("Choose another with @Action(name = \"...\")");
    rejects("@Action(name = \"wait\") void pause(long millis) {}")
        .saying("cannot be a node named \"wait\"");
  }

  @Test
  void overloadsWithOneNameAreRefusedNamingBoth() {
    rejects("@Action void turn(int degrees) {}", "@Action void turn(int degrees, boolean fast) {}")
        .at("boolean fast")
        .saying(
            "turn(int) and turn(int, boolean) would both be the node Turn. Tell them apart with @Action(name");
    rejects("@Action void setUp() {}", "@Action void setup() {}")
        .saying("setUp() and setup() would both be");
  }

  @Test
  void twoClassesWithOneGeneratedNameAreRefusedNamingBoth() {
    rejectsFile(
            "class Arm { static class Tool { @Action void use() {} } }",
            "class Arm_Tool { @Action void use() {} }")
        .at("class Arm_Tool")
        .saying("robot.Arm.Tool and robot.Arm_Tool would both generate robot.Arm_ToolNodes");
    rejectsFile("class Arm { @Action void raise() {} }", "class ArmNodes {}")
        .saying("The nodes of Arm go in a class named robot.ArmNodes, which already exists");
  }

  @Test
  void workThatGoesOnByItselfMustSayHowItStops() {
    rejects("@Action(until = \"done\") void raise() {}", "boolean done() { return true; }")
        .saying("raise() starts work that goes on by itself (it has until)");
    rejects("@Action Future<?> pulse() { return null; }")
        .saying("cancelling a future stops no motor");
    rejects("@Action(everyTick = true, onHalt = \"stop\") void hold() {}", "void stop() {}")
        .saying("Name a method in onEnd, or say onHalt = Action.NOTHING");
  }

  @Test
  void aMethodHasOneWayOfEnding() {
    rejects("@Action(blocking = true, everyTick = true) void spin() {}")
        .saying("cannot have both everyTick and blocking");
    rejects("@Action(blocking = true) Activity spin() { return null; }")
        .saying(
            "cannot have blocking, since the Activity that it returns already says when it is done");
  }

  @Test
  void workThatWouldNeverRunIsNotAnOutput() {
    rejects("@Action Node fetch() { return null; }")
        .saying("returns a Node, which would never be ticked");
    rejects("@Action Optional<Future<?>> go() { return null; }")
        .saying("inner work would never be waited for");
  }

  @Test
  void aTypeVariableMayNotHideAnother() {
    rejectsFile("class Arm<T> {", "@Action <T> void put(T item) {}", "}")
        .saying("type variable T of put(T) hides");
  }

  @Test
  void annotationsThatWouldBeIgnoredAreRefused() {
    rejects("void go(@Default(\"1\") int n) {}")
        .at("go(")
        .saying("@Default has no effect on go(int)");
    rejects("void go(@Port(\"n\") int n) {}").at("go(").saying("@Port has no effect on go(int)");
    rejects("@Port(\"n\") int count;").at("count").saying("@Port has no effect on count");
    rejects("@Uses(\"wheels\") @Condition boolean ok() { return true; }")
        .at("ok()")
        .saying("@Uses has no effect on ok(), which is not an @Action");
    rejects("@Uses(\" \") @Action void go() {}").saying("needs a name for each actuator");
  }

  @Test
  void portsNeedUsableTypesAndNames() {
    rejects("@Action void go(Key<String> place) {}")
        .saying("Parameter place of go(Key<String>) cannot be Key<String>");
    rejects("@Action void go(@Port(\"a b\") int n) {}")
        .saying("@Port(\"a b\") on n is not a port name");
    rejects("@Action void go(@Port(\"a.b\") int n) {}").saying("is not a port name");
    rejects("@Action void go(@Port(\"name\") int n) {}").saying("XML reserves \"name\"");
    rejects("@Action @Port(\"out\") void go() {}").saying("names its result, but it has no output");
    rejects("@Action void go(int x, @Port(\"x\") int y) {}")
        .saying("two ports named \"x\": parameter x and parameter y");
    rejects("record At(int x) {}", "@Action At go(Output<Integer> x) { return null; }")
        .saying("two methods named xInto, for parameter x and for component x");
  }

  @Test
  void anAdapterMustOfferOneClearMethod() {
    rejects("static class None {}", "@AdaptWith(None.class) @Action void go() {}")
        .saying("@AdaptWith names None, which has no static method");
    rejects(
            "interface A {} interface B {} interface Both extends A, B {}",
            "static Activity a(A a) { return null; } static Activity b(B b) { return null; }",
            "@AdaptWith(Arm.class) @Action Both go() { return null; }")
        .saying("The Both that go() returns fits both Arm.a(A) and Arm.b(B)");
  }

  @Test
  void aMirrorMustMatchItsTarget() {
    String mirror = "@NodesFor(BitSet.class) interface Arm {";
    rejectsFile(mirror, "@Action void flpi(int bit);", "}")
        .saying(
            "flpi(int) matches no method of BitSet that generated code can call. Name and parameter types must be the same. The closest is flip(int).");
    rejectsFile(mirror, "@Action void flip(long bit);", "}")
        .saying("It has flip(int), flip(int, int).");
    rejectsFile(mirror, "@Action void get(int bit);", "}")
        .saying("get(int) returns void, but in BitSet it returns boolean");
    rejectsFile(mirror, "}")
        .at("interface Arm")
        .saying("has @NodesFor but no @Action or @Condition");
    rejectsFile("@NodesFor(BitSet.class) class Arm {}")
        .at("class Arm")
        .saying("must be on an interface");
    rejectsFile("@NodesFor(int.class) interface Arm {}")
        .at("Arm")
        .saying("must name a class or an interface, not int");
  }

  @ParameterizedTest
  @EnumSource(Compiler.class)
  void everyMistakeComesInOneCompileAndSoundNodesAreStillWritten(Compiler compiler) {
    var project =
        new Project(compiler, folder)
            .add(
                "robot.Arm",
                """
                class Arm {
                  @Action(onStart = "nope", onEnd = "nor") void raise(@Default("x") int n) {}
                  @Condition int height() { return 0; }
                  @Action void lower() {}
                }
                """)
            .add("robot.LongArm", "class LongArm extends Arm { @Action private void reach() {} }")
            .add("robot.User", "class User { ArmNodes.LowerNode node; }");

    assertThat(project.errors()).hasSize(5);
  }
}
