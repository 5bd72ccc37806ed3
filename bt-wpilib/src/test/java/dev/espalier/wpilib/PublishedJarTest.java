package dev.espalier.wpilib;

import static com.google.common.truth.Truth.assertThat;
import static java.nio.charset.StandardCharsets.ISO_8859_1;

import java.io.File;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.stream.Stream;
import javax.xml.parsers.DocumentBuilderFactory;
import javax.xml.xpath.XPathFactory;
import org.junit.jupiter.api.Test;

/** The model has the names of WPILib's classes, and on a robot it would hide them. */
class PublishedJarTest {
  @Test
  void whatGoesIntoTheJarNeitherHasNorNamesAClassOfTheModel() throws IOException {
    Path classes = Path.of("target/classes");
    List<Path> files;
    try (Stream<Path> all = Files.walk(classes)) {
      files = all.filter(Files::isRegularFile).toList();
    }
    assertThat(files).isNotEmpty();
    for (Path file : files) {
      assertThat(file.startsWith(classes.resolve("dev/espalier/wpilib"))).isTrue();
      assertThat(Files.readString(file, ISO_8859_1)).doesNotContain("wpilibmodel");
    }
  }

  @Test
  void theModelIsNeitherPublishedNorPassedOn() throws Exception {
    String model = "../bt-wpilib-model/pom.xml";
    assertThat(read(model, "//maven.install.skip")).isEqualTo("true");
    assertThat(read(model, "//maven.deploy.skip")).isEqualTo("true");
    assertThat(read("pom.xml", "//dependency[artifactId = 'bt-wpilib-model']/scope"))
        .isEqualTo("provided");
  }

  private static String read(String pom, String path) throws Exception {
    return XPathFactory.newInstance()
        .newXPath()
        .evaluate(
            path, DocumentBuilderFactory.newInstance().newDocumentBuilder().parse(new File(pom)));
  }
}
