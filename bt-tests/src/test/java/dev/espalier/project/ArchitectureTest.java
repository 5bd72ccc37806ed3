package dev.espalier.project;

import static com.google.common.truth.Truth.assertThat;
import static com.google.common.truth.Truth.assertWithMessage;
import static com.tngtech.archunit.lang.syntax.ArchRuleDefinition.noClasses;
import static java.util.stream.Collectors.counting;
import static java.util.stream.Collectors.groupingBy;

import com.tngtech.archunit.core.domain.Dependency;
import com.tngtech.archunit.core.domain.JavaClass;
import com.tngtech.archunit.core.domain.JavaClasses;
import com.tngtech.archunit.core.domain.JavaMember;
import com.tngtech.archunit.core.domain.JavaModifier;
import com.tngtech.archunit.core.importer.ClassFileImporter;
import com.tngtech.archunit.core.importer.ImportOption;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Set;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;

final class ArchitectureTest {
  private static final JavaClasses PRODUCT =
      new ClassFileImporter()
          .withImportOption(new ImportOption.DoNotIncludeTests())
          .importPackages("dev.espalier");

  /** Each module's rooms, lowest first. Its API stands outside the order, and uses them all. */
  private static final List<String> ROOMS =
      List.of(
          "internal.platform",
          "internal.text",
          "internal.model",
          "internal.check",
          "internal.state",
          "internal.trace",
          "internal.run",
          "internal.life",
          "internal.action",
          "internal.nodes",
          "internal.jit",
          "internal.save",
          "internal.record",
          "internal.replay",
          "xml.literal",
          "xml.syntax",
          "xml.document",
          "xml.board",
          "xml.script",
          "xml.nodes",
          "xml.tags",
          "xml.load",
          "xml.export",
          "verify.graph",
          "wpilib.internal",
          "processor.types",
          "processor.model",
          "processor",
          "processor.plugin",
          "processor.treefile",
          "tools.btlog",
          "tools.cli");

  private static final List<String> API =
      List.of(
          "annotations",
          "",
          "ports",
          "spi",
          "debug",
          "testing",
          "xml",
          "xml.model",
          "verify",
          "tools",
          "groot2",
          "wpilib.frc2026",
          "wpilib.command2",
          "wpilib.command3");

  private static String packageOf(JavaClass type) {
    return type.getPackageName().replaceFirst("^dev\\.espalier\\.?", "");
  }

  private static boolean isOurs(JavaClass type) {
    return type.getPackageName().startsWith("dev.espalier");
  }

  /** A module that is missing from this one's class path would pass every rule unseen. */
  @Test
  void everyPackageOfAPublishedModuleIsSeen() throws IOException {
    List<String> seen = PRODUCT.stream().map(JavaClass::getPackageName).distinct().toList();
    List<String> published = new ArrayList<>();
    for (Path source : Project.sources(".java")) {
      Path path = Project.ROOT.relativize(source);
      Path pom = Project.ROOT.resolve(path.getName(0)).resolve("pom.xml");
      if (path.startsWith(path.getName(0).resolve("src/main/java/dev"))
          && !Files.readString(pom).contains("<maven.deploy.skip>true")) {
        published.add(path.subpath(4, path.getNameCount() - 1).toString().replaceAll("\\W", "."));
      }
    }

    assertThat(seen).containsExactlyElementsIn(Set.copyOf(published));
  }

  @Test
  void theLogicOfTheWpilibBridgeNamesNoClassOfWpilib() {
    noClasses()
        .that()
        .resideInAPackage("dev.espalier.wpilib.internal")
        .should()
        .dependOnClassesThat()
        .resideInAnyPackage("edu.wpi..", "org.wpilib..")
        .check(PRODUCT);
  }

  @Test
  void eachRoomUsesOnlyThoseBeforeIt() {
    List<String> breaches = new ArrayList<>();
    for (JavaClass type : PRODUCT) {
      int room = ROOMS.indexOf(packageOf(type));
      assertWithMessage("%s is in a room or in the API", type)
          .that(room >= 0 || API.contains(packageOf(type)))
          .isTrue();
      for (Dependency use : type.getDirectDependenciesFromSelf()) {
        JavaClass used = use.getTargetClass().getBaseComponentType();
        if (room >= 0 && isOurs(used) && ROOMS.indexOf(packageOf(used)) > room) {
          breaches.add(use.getDescription());
        }
      }
    }
    assertThat(breaches).isEmpty();
  }

  @Test
  void theApiExtendsAndShowsOnlyTheApi() {
    List<String> breaches = new ArrayList<>();
    for (JavaClass type : PRODUCT) {
      if (isApi(type)) {
        List<JavaClass> shown = new ArrayList<>(type.getAllClassesSelfIsAssignableTo());
        for (JavaMember member : type.getMembers()) {
          if (isVisible(member.getModifiers())
              && !member.getModifiers().contains(JavaModifier.SYNTHETIC)) {
            shown.addAll(member.getAllInvolvedRawTypes());
          }
        }
        shown.stream()
            .filter(each -> isOurs(each) && !isApi(each))
            .forEach(each -> breaches.add(type.getName() + " shows " + each.getName()));
      }
    }
    assertThat(breaches).isEmpty();
  }

  private static boolean isApi(JavaClass type) {
    return API.contains(packageOf(type))
        && isVisible(type.getModifiers())
        && type.getEnclosingClass().map(ArchitectureTest::isApi).orElse(true);
  }

  private static boolean isVisible(Set<JavaModifier> modifiers) {
    return modifiers.contains(JavaModifier.PUBLIC) || modifiers.contains(JavaModifier.PROTECTED);
  }

  @Test
  void onlyTheSpecialiserAndThePlatformUseWhatNewerJvmsOffer() {
    noClasses()
        .that()
        .resideOutsideOfPackages(
            "..internal.jit",
            "..internal.platform",
            "..xml..",
            "..processor..",
            "..tools..",
            "..wpilib..")
        .should()
        .dependOnClassesThat()
        .haveNameMatching(
            "java\\.lang\\.(invoke\\..*|StackWalker.*|ClassValue|System\\$Logger.*|reflect\\.RecordComponent)")
        .check(PRODUCT);
  }

  @Test
  void sourcesAreFewToAPackageAndNamedOnceOrTwiceAndHideNothing() throws IOException {
    List<Path> sources;
    try (Stream<Path> files = Files.walk(Project.ROOT)) {
      sources =
          files
              .filter(
                  file ->
                      Project.ROOT
                          .relativize(file)
                          .toString()
                          .replace('\\', '/')
                          .matches("bt-\\w+/src/main/java/.*\\.java"))
              .toList();
    }
    assertThat(sources).isNotEmpty();
    sources.stream()
        .collect(groupingBy(Path::getParent, counting()))
        .forEach(
            (folder, count) -> {
              if (!folder.endsWith("dev/espalier") && !folder.endsWith("internal/nodes")) {
                assertWithMessage("files in %s", folder).that(count).isAtMost(25);
              }
            });
    sources.stream()
        .filter(file -> !file.toString().endsWith("-info.java"))
        // WPILib has three kinds of command, and for each the bridge has a class of the same name.
        .filter(file -> !file.endsWith("TreeCommand.java"))
        .collect(groupingBy(Path::getFileName, counting()))
        .forEach(
            (name, count) -> assertWithMessage("classes in a %s", name).that(count).isAtMost(2));
    for (Path source : sources) {
      assertWithMessage("%s", source).that(Files.readString(source)).doesNotContain("@hidden");
    }
  }
}
