package dev.espalier.processor;

import static com.google.common.truth.Truth.assertThat;
import static org.junit.jupiter.api.Assertions.assertThrows;

import java.io.File;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.spi.ToolProvider;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.condition.EnabledIfSystemProperty;
import org.junit.jupiter.api.function.Executable;
import org.junit.jupiter.api.io.TempDir;

/** Runs the real build tools, with the settings that the manual gives. */
final class TreeFileBuildsTest {
  private static final String PART = "src/main/resources/part.xml";

  @TempDir Path folder;

  @BeforeEach
  void writeTheProject() throws IOException {
    source("Arm", "class Arm { @Action void raise(int height) {} }");
    source("Base", "class Base { @Action void turn() {} }");
    source("Patrol", "@TreeFile(value = \"patrol.xml\", nodes = Arm.class) class Patrol {}");
    write(
        "src/main/resources/robot/patrol.xml",
        TreeFileTest.xml("<SubTree ID='Part' _autoremap='true'/>")
            .replace("</root>", "<include path='../part.xml'/></root>"));
    part("<Raise height='1'/>");
  }

  @Test
  @EnabledIfSystemProperty(
      named = "maven",
      matches = ".+",
      disabledReason = "needs -Dmaven=<launcher>")
  void mavenChecksAgainWhenOnlyAnIncludeChanges() throws Throwable {
    var dependencies = new StringBuilder();
    for (String library : TreeFileTest.LIBRARIES.split(File.pathSeparator, -1)) {
      dependencies.append(
          ("<dependency><groupId>local</groupId><artifactId>a%s</artifactId><version>1</version>"
                  + "<scope>system</scope><systemPath>%s</systemPath></dependency>")
              .formatted(dependencies.length(), asJar(library, dependencies.length() + ".jar")));
    }
    write(
        "pom.xml",
        """
        <project><modelVersion>4.0.0</modelVersion>
          <groupId>local</groupId><artifactId>robot</artifactId><version>1</version>
          <dependencies>%s</dependencies>
          <build><plugins>
            %s
            <plugin><artifactId>maven-compiler-plugin</artifactId><version>3.14.1</version>
              <configuration><release>17</release>
                <compilerArgs><arg>-processorpath</arg><arg>%s</arg></compilerArgs>
              </configuration></plugin>
          </plugins></build>
        </project>
        """
            .formatted(dependencies, documented("xml"), Programs.PROCESSOR));
    Executable maven = () -> Programs.run(folder, System.getProperty("maven"), "-B", "compile");
    maven.execute();

    Path compiled = folder.resolve("target/classes/robot/Base.class");
    var written = Files.getLastModifiedTime(compiled);
    maven.execute();
    assertThat(Files.getLastModifiedTime(compiled)).isEqualTo(written);

    editOnlyTheInclude(maven, "target/generated-sources/annotations");
  }

  @Test
  @EnabledIfSystemProperty(
      named = "gradle",
      matches = ".+",
      disabledReason = "needs -Dgradle=<launcher>")
  void gradleChecksAgainAndStaysIncremental() throws Throwable {
    write("settings.gradle", "");
    write(
        "build.gradle",
        """
        plugins { id 'java' }
        dependencies {
          implementation files(libraries.split(File.pathSeparator))
          annotationProcessor files(processor.split(File.pathSeparator))
        }
        """
            + documented("groovy"));
    Executable gradle = () -> Programs.gradle(folder, TreeFileTest.LIBRARIES);
    String generated = "build/generated/sources/annotationProcessor/java/main";
    gradle.execute();
    editOnlyTheInclude(gradle, generated);

    Path untouched = folder.resolve(generated).resolve("robot/BaseNodes.java");
    var written = Files.getLastModifiedTime(untouched);
    source("Arm", "class Arm { @Action void raise(double height) {} }");
    gradle.execute();
    assertThat(factory(generated)).contains("of(Arm arm, double level)");
    assertThat(Files.getLastModifiedTime(untouched)).isEqualTo(written);
  }

  private void editOnlyTheInclude(Executable build, String generated) throws Throwable {
    part("<Raise height='high'/>");
    for (int attempt = 0; attempt < 2; attempt++) {
      assertThat(assertThrows(AssertionError.class, build))
          .hasMessageThat()
          .contains(Path.of(PART) + ":2:8: <Raise height>: 'high' is not a whole number");
    }
    part("<Raise height='{level}'/>");
    build.execute();
    assertThat(factory(generated)).contains("of(Arm arm, int level)");

    Path aside = Files.move(folder.resolve(PART), folder.resolve("aside"));
    assertThat(assertThrows(AssertionError.class, build))
        .hasMessageThat()
        .contains("cannot read part.xml");
    Files.move(aside, folder.resolve(PART));
    build.execute();
  }

  private String factory(String generated) throws IOException {
    return Files.readString(folder.resolve(generated).resolve("robot/PatrolTree.java"));
  }

  private Path asJar(String library, String name) {
    if (!Files.isDirectory(Path.of(library))) {
      return Path.of(library);
    }
    Path jar = folder.resolve(name);
    var tool = ToolProvider.findFirst("jar").orElseThrow();
    assertThat(tool.run(System.out, System.err, "cf", jar.toString(), "-C", library, "."))
        .isEqualTo(0);
    return jar;
  }

  private static String documented(String language) throws IOException {
    String page = Files.readString(Path.of("../docs/tree-files.md"));
    int start = page.indexOf('\n', page.indexOf("```" + language));
    return page.substring(start, page.indexOf("```", start));
  }

  private void part(String body) throws IOException {
    write(PART, TreeFileTest.xml(body).replace("'Main'", "'Part'"));
  }

  private void source(String name, String body) throws IOException {
    write(
        "src/main/java/robot/" + name + ".java",
        "package robot; import dev.espalier.annotations.*;\n" + body);
  }

  private void write(String name, String text) throws IOException {
    Files.createDirectories(folder.resolve(name).getParent());
    Files.writeString(folder.resolve(name), text);
  }
}
