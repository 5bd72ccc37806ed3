package dev.espalier.processor;

import static com.google.common.truth.Truth.assertThat;
import static java.nio.charset.StandardCharsets.US_ASCII;
import static org.junit.jupiter.api.Assertions.assertThrows;

import dev.espalier.Node;
import dev.espalier.WiringException;
import dev.espalier.annotations.Action;
import dev.espalier.processor.treefile.TreeFileProcessor;
import dev.espalier.xml.XmlTrees;
import java.io.File;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.EnumSource;

final class TreeFileTest {
  static final String LIBRARIES = Project.pathOf(Action.class, Node.class, XmlTrees.class);
  private static final String DRIVE =
      """
      public final class Drive {
        public record Pose(double x, double y) {}
        public enum Gear { LOW, HIGH }
        final List<Object> calls = new ArrayList<>();
        @Action(until = "there", onEnd = "stop")
        void moveTo(Pose goal, @Default("0.5") double speed) { calls.add(goal + " at " + speed); }
        @Action(until = "there", onEnd = "stop") void dock() {}
        @Condition boolean there() { return true; }
        void stop() {}
        @Action void shift(Gear gear) { calls.add(gear); }
        @Action int count(int from) { calls.add(from); return from + 1; }
        @Action List<String> rooms() { return List.of("hall"); }
        @Action void tour(List<Integer> stops) {}
        @Action void measure(List<? extends CharSequence> words, Map<String, List<int[]>> grid) {}
        @Action void speak(Locale language) { calls.add(language); }
      }
      """;
  private static final String PATROL = "@TreeFile(value = \"patrol.xml\", nodes = Drive.class)";

  @TempDir Path folder;

  static String xml(String body) {
    return "<root BTCPP_format='4'><BehaviorTree ID='Main'><Sequence>\n"
        + body
        + "\n</Sequence></BehaviorTree></root>";
  }

  private Project project(Compiler compiler, String annotation, String run) {
    return new Project(compiler, folder)
        .processors(() -> List.of(new NodeProcessor(), new TreeFileProcessor()))
        .options("-cp", LIBRARIES + File.pathSeparator + folder.resolve("classes"))
        .add("robot.Drive", DRIVE)
        .add(
            "robot.Patrol",
            annotation
                + "\nfinal class Patrol { static Object run() { var drive = new Drive(); "
                + run
                + " return drive.calls; } }");
  }

  private Path resource(String name, String text) throws IOException {
    Path file = folder.resolve("classes").resolve(name);
    Files.createDirectories(file.getParent());
    return Files.writeString(file, text);
  }

  private static List<String> errors(Project project) {
    return project.errors().stream().map(Project.Finding::text).toList();
  }

  @ParameterizedTest
  @EnumSource(Compiler.class)
  void unwrittenKeysAreParametersByNameAndRewrittenOnesAreOptional(Compiler compiler)
      throws IOException {
    resource(
        "robot/patrol.xml",
        xml(
            "<Count from='{laps}' result='{laps}'/><Shift gear='HIGH'/>"
                + "<MoveTo speed='{top_speed}' goal='{goal}'/>"));
    var project =
        project(
                compiler,
                PATROL,
                "PatrolTree.builder(drive, new Drive.Pose(1, 2), 0.8).set(PatrolTree.LAPS, 4).build().tick();")
            .build();

    assertThat(project.run("robot.Patrol")).isEqualTo("[4, HIGH, Pose[x=1.0, y=2.0] at 0.8]");
    assertThat(project.generated("robot.PatrolTree"))
        .contains("public static Tree of(Drive drive, Drive.Pose goal, double topSpeed)");
  }

  @ParameterizedTest
  @EnumSource(Compiler.class)
  void theFileIsASubtreeThatSharesItsInputsAndAnyOtherKeys(Compiler compiler) throws IOException {
    resource("robot/patrol.xml", xml("<Count from='{laps}' result='{total}'/>"));
    String run =
        """
        var total = Key.of("total", Integer.class);
        var nodes = DriveNodes.of(drive);
        Tree.of(sequence(setKey(PatrolTree.LAPS, 4), PatrolTree.subtree(nodes, total), nodes.count(total))).tick();
        """;

    assertThat(project(compiler, PATROL, run).build().run("robot.Patrol")).isEqualTo("[4, 5]");
  }

  @ParameterizedTest
  @EnumSource(Compiler.class)
  void everyMistakeComesAtOnceWithItsPlace(Compiler compiler) throws IOException {
    resource(
        "robot/patrol.xml",
        xml(
            """
            <MoveToo/>
            <MoveTo goal='1;x'/>
            <Shift gear='HIHG' gears='2'/>
            <Count/>
            <Rooms result='{rooms}'/><Tour stops='{rooms}'/>
            <Parallel><Dock/><MoveTo goal='1;2'/></Parallel>
            <Speak language='de'/>"""));

    String all = String.join("\n", errors(project(compiler, PATROL, "")));

    assertThat(all).contains("patrol.xml:2:1: unknown node <MoveToo>; did you mean 'MoveTo'?");
    assertThat(all).contains("patrol.xml:3:9: <MoveTo goal>: 'x' is not a number");
    assertThat(all).containsMatch("patrol.xml:4:8: .*did you mean 'HIGH'");
    assertThat(all).contains("patrol.xml:4:20: <Shift> has no port 'gears'");
    assertThat(all).contains("patrol.xml:5:1: <Count> needs the port 'from'");
    assertThat(all).containsMatch("patrol.xml:6:32: .* as List<Integer>, but .* as List<String>");
    assertThat(all).containsMatch("patrol.xml:7:\\d+: .*stop\\(\\)");
    assertThat(all).containsMatch("patrol.xml:8:8: .*Locale.*\"converted\"");
  }

  @ParameterizedTest
  @EnumSource(Compiler.class)
  void genericPortsKeepTheirTypesAndAnyKeyGivesAName(Compiler compiler) throws IOException {
    resource(
        "patrol.xml",
        xml(
            "<Rooms result='{rooms}'/><Measure words='{rooms}' grid='{class}'/><Sleep msec='{drive}'/>"
                + "<Count from='{*/ \\u000a \"$L}'/><Put item='{tree file}'/><Ping/>"));
    var project =
        project(
                compiler,
                PATROL.replace("Drive.class", "{DriveNodes.class, Bin.class, Radio.class}"),
                "")
            .add("robot.Bin", "class Bin<T> { @Action void put(T item) {} }")
            .add("robot.Radio", "class Radio { @Action static void ping() {} }")
            .build();

    String factory = project.generated("robot.PatrolTree");
    assertThat(factory).contains("NeedsU000aL<Tree> of(Drive drive, Bin<?> bin)");
    assertThat(factory).contains("NeedsClass_<T> u000aL(int u000aL)");
    assertThat(factory).contains("NeedsDrive_<T> class_(Map<String, List<int[]>> class_)");
    assertThat(factory).contains("NeedsTreeFile<T> drive_(Duration drive_)");
    assertThat(factory).contains("T treeFile(Object treeFile)");
  }

  @ParameterizedTest
  @EnumSource(Compiler.class)
  void theBareAnnotationUsesItsOwnClassAndAFileAtTheRoot(Compiler compiler) throws IOException {
    resource("kettle.xml", "\uFEFF" + xml("<Boil/>").replace("\n", "\r\n"));
    var project =
        project(compiler, "", "")
            .add(
                "robot.Kettle",
                "@TreeFile(\"kettle.xml\") class Kettle { @Action void boil() {}"
                    + " static Object run() { return KettleTree.of(new Kettle()).tick(); } }");

    assertThat(project.build().run("robot.Kettle")).isEqualTo("SUCCESS");
  }

  @Test
  void aForgottenClassIsNamed() throws IOException {
    resource("patrol.xml", xml("<Dock/>"));

    assertThat(errors(project(Compiler.JAVAC, "@TreeFile(\"patrol.xml\")", "")))
        .containsExactly(
            folder.resolve("classes/patrol.xml")
                + ":2:1: unknown node <Dock>; add robot.Drive.class to @TreeFile's nodes = {...}");
  }

  @ParameterizedTest
  @EnumSource(Compiler.class)
  void aMissingFileIsToldWhereToGo(Compiler compiler) {
    assertThat(errors(project(compiler, PATROL, "")).get(0))
        .contains("Put it at robot/patrol.xml or patrol.xml in a folder of the class path");
  }

  @Test
  void aMissingLoaderIsNamed() {
    var project =
        new Project(Compiler.JAVAC, folder)
            .processors(() -> List.of(new TreeFileProcessor()))
            .add("robot.Patrol", "@TreeFile(\"patrol.xml\") class Patrol {}");

    assertThat(errors(project).get(0)).contains("Add the dependency dev.espalier:bt-xml");
  }

  @Test
  void oneOfSeveralTreesMustBeChosen() throws IOException {
    resource(
        "patrol.xml",
        xml("<Dock/>")
            .replace("</root>", "<BehaviorTree ID='B'><Shift gear='LOW'/></BehaviorTree></root>"));

    assertThat(errors(project(Compiler.JAVAC, PATROL, "")).get(0)).contains("add tree = \"Main\"");
    var chosen =
        project(
            Compiler.JAVAC, PATROL.replace(")", ", tree = \"B\")"), "PatrolTree.of(drive).tick();");
    assertThat(chosen.build().run("robot.Patrol")).isEqualTo("[LOW]");
  }

  @Test
  void ownNodesConvertersAndEnumsAreDeclared() throws IOException {
    resource(
        "patrol.xml",
        xml("<Beep/><Speak language='de' _skipIf='LOW == HIGH'/>")
            .replace("</root>", "<TreeNodesModel><Action ID='Beep'/></TreeNodesModel></root>"));
    var project =
        project(
            Compiler.JAVAC,
            PATROL.replace(
                ")", ", byHand = \"Beep\", converted = Locale.class, enums = Drive.Gear.class)"),
            """
            var own = dev.espalier.xml.NodeRegistry.builtIns()
                .with("Beep", element -> action("beep", () -> { drive.calls.add("beep"); }))
                .withConverter(Locale.class, Locale::forLanguageTag);
            PatrolTree.of(own, drive).tick();
            """);

    assertThat(project.build().run("robot.Patrol")).isEqualTo("[beep, de]");
  }

  @Test
  void aWarningHasItsPlaceAndCanBeSilenced() throws IOException {
    resource("patrol.xml", xml("<Dock/>").replace(" BTCPP_format='4'", ""));

    assertThat(project(Compiler.JAVAC, PATROL, "").compile().get(0).text())
        .contains("patrol.xml:1:1: the file does not give its version");
    project(Compiler.JAVAC, "@SuppressWarnings(\"espalier\") " + PATROL, "")
        .forget("robot.DriveNodes")
        .forget("robot.PatrolTree")
        .build();
  }

  @Test
  void anIncludeThatIsEditedAfterCompilationIsReadAndCheckedAgain() throws IOException {
    resource(
        "robot/patrol.xml",
        xml("<SubTree ID='Part' _autoremap='true'/>")
            .replace("</root>", "<include path='../parts/part.xml'/></root>"));
    part("<Count from='{laps}'/>");
    var project = project(Compiler.JAVAC, PATROL, "PatrolTree.of(drive, 4).tick();").build();

    part("<Count from='{laps}'/><Shift gear='LOW'/>");
    assertThat(project.run("robot.Patrol")).isEqualTo("[4, LOW]");
    part("<Count form='{laps}'/>");
    assertThat(refusal(project)).contains("parts/part.xml:2:8: error: <Count> has no port 'form'");
    part("<Count from='{rounds}'/>");
    assertThat(refusal(project))
        .contains("needs the input 'rounds', which its factory does not take");
    part("<Shift gear='{laps}'/>");
    assertThat(refusal(project))
        .contains("reads 'laps' as Gear, but its factory takes it as Integer");
  }

  @Test
  void anOptionalInputThatIsRenamedAfterCompilationIsNotLeftWithoutItsValue() throws IOException {
    resource("patrol.xml", xml("<Count from='{laps}' result='{laps}'/>"));
    var project =
        project(
                Compiler.JAVAC,
                PATROL,
                "PatrolTree.builder(drive).set(PatrolTree.LAPS, 4).build();")
            .build();

    resource("patrol.xml", xml("<Count from='{rounds}' result='{rounds}'/>"));
    assertThat(refusal(project)).contains("now reads 'rounds', and not its factory's laps");
  }

  private void part(String body) throws IOException {
    resource("parts/part.xml", xml(body).replace("'Main'", "'Part'"));
  }

  private static String refusal(Project project) {
    Throwable thrown = assertThrows(IllegalStateException.class, () -> project.run("robot.Patrol"));
    assertThat(thrown).hasCauseThat().hasCauseThat().isInstanceOf(WiringException.class);
    return String.valueOf(thrown.getCause().getCause());
  }

  @Test
  void aModuleNeedNotOpenThePackageOfItsFileOrItsRecords() throws Exception {
    resource("robot/patrol.xml", xml("<Boil pot='1;2'/>"));
    var project =
        new Project(Compiler.JAVAC, folder)
            .processors(() -> List.of(new NodeProcessor(), new TreeFileProcessor()))
            .options("-cp", "", "--module-path", LIBRARIES)
            .file(
                "module-info",
                "module robot { requires dev.espalier.annotations; requires dev.espalier.xml; }")
            .add(
                "robot.Patrol",
                "@TreeFile(\"patrol.xml\") class Patrol { record Pot(int x, int y) {}"
                    + " @Action void boil(Pot pot) {} public static void"
                    + " main(String[] a) { System.out.print(PatrolTree.of(new Patrol()).tick()); } }")
            .build();

    String path = LIBRARIES + File.pathSeparator + project.classes();
    assertThat(Programs.run(folder, Programs.jdk("java"), "-p", path, "-m", "robot/robot.Patrol"))
        .isEqualTo("SUCCESS");
  }

  @Test
  void textThatTheSourcesEncodingLacksSurvives() throws IOException {
    resource("patrol.xml", xml("<Count from='{바퀴}'/>"));
    var project =
        project(Compiler.JAVAC, PATROL, "PatrolTree.of(drive, 4).tick();")
            .encoding(US_ASCII)
            .add(
                "robot.Dial",
                "class Dial { /** Turns by &pi;. */ @Action void turn() {} static Object run() {"
                    + " return DialNodes.unbound().bindings().get(0).type().description(); } }")
            .build();

    assertThat(project.run("robot.Patrol")).isEqualTo("[4]");
    assertThat(project.run("robot.Dial")).isEqualTo("Turns by π.");
  }

  @Test
  void aPathWithDotsIsNamedAsAJarNeedsIt() throws IOException {
    resource("robot/unused", "");
    resource("trees/patrol.xml", xml("<Dock/>"));
    var project =
        project(Compiler.JAVAC, PATROL.replace("patrol", "../trees/./patrol"), "").build();

    assertThat(project.generated("robot.PatrolTree")).contains("\"trees/patrol.xml\"");
  }

  @Test
  void mavensOldCopyOfAMovedFileIsPassedOver() throws IOException {
    Path output = Files.createDirectories(folder.resolve("target/classes/robot")).getParent();
    Files.writeString(output.resolve("robot/patrol.xml"), xml("<Dock/>"));
    Files.writeString(output.resolve("patrol.xml"), xml("<Dok/>"));
    Path sources = Files.createDirectories(folder.resolve("src/main/resources"));
    Files.copy(output.resolve("patrol.xml"), sources.resolve("patrol.xml"));

    assertThat(errors(project(Compiler.JAVAC, PATROL, "").options("-d", output.toString())).get(0))
        .startsWith(sources.resolve("patrol.xml") + ":2:1: unknown node <Dok>");
  }

  @Test
  void moreInputsThanAMethodTakesAreRefusedInWords() throws IOException {
    var body = new StringBuilder();
    for (int i = 0; i < 130; i++) {
      body.append("<MoveTo goal='1;2' speed='{speed").append(i).append("}'/>");
    }
    resource("patrol.xml", xml(body.toString()));

    assertThat(errors(project(Compiler.JAVAC, PATROL, "")).get(0)).contains("130 required inputs");
  }

  @Test
  void theOptionForResourcesIsKnownWhereNoTreeFileIs() {
    var project = project(Compiler.JAVAC, "", "").options("-Aespalier.resources=" + folder);

    assertThat(project.compile()).isEmpty();
  }

  @ParameterizedTest
  @EnumSource(Compiler.class)
  void workThatNoKeyTakesIsRefused(Compiler compiler) throws IOException {
    resource("kettle.xml", xml("<Boil result='{job}'/>\n<Boil/>"));
    var project =
        project(compiler, "", "")
            .add(
                "robot.Kettle",
                "@TreeFile(\"kettle.xml\") class Kettle { @Action Runnable boil() { return null; } }");

    List<String> errors = errors(project);

    assertThat(errors).hasSize(1);
    assertThat(errors.get(0)).contains("kettle.xml:3:1: ");
    assertThat(errors.get(0)).endsWith(DroppedWorkTest.DROPPED);
  }
}
