package dev.espalier.editor;

import static com.google.common.truth.Truth.assertThat;
import static com.google.common.truth.Truth.assertWithMessage;
import static java.util.concurrent.TimeUnit.MINUTES;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import java.util.spi.ToolProvider;

/** A Maven project that is set up as the README says, with this checkout's jars to build on. */
final class Workspace {
  private static final Path CHECKOUT = Path.of("..").toAbsolutePath().normalize();
  private static final List<String> MODULES =
      List.of("bt-annotations", "bt-runtime", "bt-xml", "bt-processor");

  /** The project's folder. */
  final Path root;

  /** Maven's settings, which keep all that it installs out of the user's repository. */
  final Path settings;

  private final Path repository;

  Workspace(Path folder) throws IOException {
    root = Files.createDirectories(folder.resolve("robot")).toRealPath();
    repository = folder.resolve("repository");
    settings = Files.writeString(folder.resolve("settings.xml"), settings());
    String snippet = find("(?s)```xml\n(<dependencies>.*?)```", CHECKOUT.resolve("README.md"));
    String version = find("<version>(.*?)</version>", CHECKOUT.resolve("pom.xml"));
    install(version);
    // A tree file needs bt-xml, as its page says.
    String xml =
        "<dependency><groupId>dev.espalier</groupId><artifactId>bt-xml</artifactId>"
            + "<version>%s</version></dependency>".formatted(version);
    write(
        "pom.xml",
        "<project><modelVersion>4.0.0</modelVersion>"
            + "<groupId>example</groupId><artifactId>robot</artifactId><version>1</version>"
            + snippet.replaceFirst("</dependencies>", xml + "$0")
            + "</project>");
  }

  private static String find(String group, Path file) throws IOException {
    Matcher matcher = Pattern.compile(group).matcher(Files.readString(file));
    assertWithMessage("%s in %s", group, file).that(matcher.find()).isTrue();
    return matcher.group(1);
  }

  /** What the user's repository already has is copied from there, and not downloaded again. */
  private String settings() {
    return """
        <settings>
          <localRepository>%s</localRepository>
          <profiles><profile>
            <id>cache</id>
            <activation><activeByDefault>true</activeByDefault></activation>
            <repositories><repository><id>cache</id>%s</repository></repositories>
            <pluginRepositories><pluginRepository><id>cache</id>%<s</pluginRepository></pluginRepositories>
          </profile></profiles>
        </settings>
        """
        .formatted(
            repository,
            "<url>%s</url><releases><checksumPolicy>ignore</checksumPolicy></releases>"
                .formatted(Path.of(System.getProperty("user.home"), ".m2", "repository").toUri()));
  }

  /** Lays out what {@code mvn install} would. */
  private void install(String version) throws IOException {
    Files.copy(CHECKOUT.resolve("pom.xml"), artifact("espalier", version, ".pom"));
    for (String module : MODULES) {
      Path folder = CHECKOUT.resolve(module);
      Files.copy(folder.resolve("pom.xml"), artifact(module, version, ".pom"));
      jar(folder.resolve("target/classes"), artifact(module, version, ".jar"));
      jar(folder.resolve("src/main/java"), artifact(module, version, "-sources.jar"));
    }
  }

  private Path artifact(String name, String version, String ending) throws IOException {
    Path folder = repository.resolve("dev/espalier").resolve(name).resolve(version);
    return Files.createDirectories(folder).resolve(name + "-" + version + ending);
  }

  private static void jar(Path folder, Path jar) {
    String[] arguments = {"-c0f", jar.toString(), "-C", folder.toString(), "."};
    assertThat(ToolProvider.findFirst("jar").orElseThrow().run(System.out, System.err, arguments))
        .isEqualTo(0);
  }

  void write(String file, String text) throws IOException {
    Files.createDirectories(root.resolve(file).getParent());
    Files.writeString(root.resolve(file), text);
  }

  boolean holds(String file, String text) throws IOException {
    return Files.exists(root.resolve(file)) && read(file).equals(text);
  }

  String read(String file) throws IOException {
    return Files.readString(root.resolve(file));
  }

  /** Runs {@code mvn compile}, as in a terminal beside the editor, and returns what it prints. */
  String compileWithMaven() throws IOException, InterruptedException {
    Path log = root.resolveSibling("maven.log");
    var command =
        new ProcessBuilder(
            "mvn", "-B", "-gs", settings.toString(), "-Dmaven.repo.local=" + repository, "compile");
    command.environment().put("MAVEN_OPTS", "-XX:TieredStopAtLevel=1 -XX:+UseSerialGC");
    Process maven =
        command
            .directory(root.toFile())
            .redirectErrorStream(true)
            .redirectOutput(log.toFile())
            .start();
    try {
      assertWithMessage("Maven has ended").that(maven.waitFor(5, MINUTES)).isTrue();
    } finally {
      maven.destroyForcibly();
    }
    return Files.readString(log);
  }
}
