package dev.espalier.project;

import static com.google.common.truth.Truth.assertThat;
import static org.junit.jupiter.api.Assertions.assertThrows;

import java.io.IOException;
import java.lang.module.ModuleDescriptor;
import java.lang.module.ModuleDescriptor.Requires;
import java.lang.module.ModuleFinder;
import java.nio.file.Path;
import javax.xml.parsers.DocumentBuilderFactory;
import javax.xml.xpath.XPathFactory;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

/** What a user's robot gets along with Espalier: nothing. */
class DependenciesTest {
  @ParameterizedTest
  @ValueSource(strings = {"pom.xml", "bt-annotations/pom.xml", "bt-runtime/pom.xml"})
  void theCoreAndItsParentPassOnNoDependency(String pom) throws Exception {
    assertThat(firstDependencyPassedOnBy(pom)).isEmpty();
  }

  @Test
  void theXmlModulePassesOnTheRuntime() throws Exception {
    assertThat(firstDependencyPassedOnBy("bt-xml/pom.xml")).isEqualTo("bt-runtime");
  }

  @ParameterizedTest
  @ValueSource(strings = {"bt-annotations", "bt-runtime"})
  void theCoreNeedsOnlyJavaBaseToRun(String module) {
    Path classes = Project.ROOT.resolve(module).resolve("target/classes");
    ModuleDescriptor descriptor = ModuleFinder.of(classes).findAll().iterator().next().descriptor();

    assertThat(
            descriptor.requires().stream()
                .filter(requires -> !requires.modifiers().contains(Requires.Modifier.STATIC))
                .map(Requires::name))
        .containsExactly("java.base");
  }

  /**
   * The build's enforcer rule bans Kotlin's artifacts from the modules that this one cannot see.
   */
  @Test
  void thereIsNoKotlinInTheSourcesOrOnTheClassPath() throws IOException {
    assertThat(Project.sources(".kt", ".kts")).isEmpty();
    assertThrows(ClassNotFoundException.class, () -> Class.forName("kotlin.Unit"));
  }

  private static String firstDependencyPassedOnBy(String pom) throws Exception {
    return XPathFactory.newInstance()
        .newXPath()
        .evaluate(
            "(/project | /project/profiles/profile)/dependencies"
                + "/dependency[not(scope = 'test' or scope = 'provided')]/artifactId",
            DocumentBuilderFactory.newInstance()
                .newDocumentBuilder()
                .parse(Project.ROOT.resolve(pom).toFile()));
  }
}
