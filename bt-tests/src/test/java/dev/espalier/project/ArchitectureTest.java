package dev.espalier.project;

import static com.tngtech.archunit.core.domain.JavaClass.Predicates.resideInAPackage;
import static com.tngtech.archunit.library.Architectures.layeredArchitecture;
import static com.tngtech.archunit.library.dependencies.SlicesRuleDefinition.slices;

import com.tngtech.archunit.core.domain.JavaClasses;
import com.tngtech.archunit.core.importer.ClassFileImporter;
import com.tngtech.archunit.core.importer.ImportOption;
import org.junit.jupiter.api.Test;

final class ArchitectureTest {
  private static final JavaClasses PRODUCT =
      new ClassFileImporter()
          .withImportOption(new ImportOption.DoNotIncludeTests())
          .importPackages("dev.espalier");

  @Test
  void packagesHaveNoCycles() {
    // The recorder's machinery speaks in the types of the API that it serves.
    slices()
        .matching("dev.(**)")
        .should()
        .beFreeOfCycles()
        .ignoreDependency(
            resideInAPackage("dev.espalier.internal.record"),
            resideInAPackage("dev.espalier.debug"))
        .check(PRODUCT);
  }

  @Test
  void eachPackageUsesOnlyThoseBeforeIt() {
    layeredArchitecture()
        .consideringOnlyDependenciesInAnyPackage("dev.espalier..")
        .ensureAllClassesAreContainedInArchitecture()
        .layer("annotations")
        .definedBy("dev.espalier.annotations")
        .layer("text")
        .definedBy("dev.espalier.internal.text")
        .layer("ports")
        .definedBy("dev.espalier.ports")
        .layer("wiring")
        .definedBy("dev.espalier.wiring")
        .layer("engine")
        .definedBy("dev.espalier.engine")
        .layer("nodes")
        .definedBy("dev.espalier.nodes")
        .layer("api")
        .definedBy("dev.espalier")
        .layer("spi")
        .definedBy("dev.espalier.spi")
        .layer("testing")
        .definedBy("dev.espalier.testing")
        .layer("debug")
        .definedBy("dev.espalier.debug", "dev.espalier.internal.record")
        .layer("xml")
        .definedBy("dev.espalier.xml..")
        .layer("processor")
        .definedBy("dev.espalier.processor..")
        .layer("tools")
        .definedBy("dev.espalier.tools..")
        .whereLayer("annotations")
        .mayNotAccessAnyLayer()
        .whereLayer("text")
        .mayNotAccessAnyLayer()
        .whereLayer("ports")
        .mayNotAccessAnyLayer()
        .whereLayer("wiring")
        .mayOnlyAccessLayers("text")
        .whereLayer("engine")
        .mayOnlyAccessLayers("text", "ports")
        .whereLayer("nodes")
        .mayOnlyAccessLayers("text", "ports", "engine")
        .whereLayer("api")
        .mayOnlyAccessLayers("text", "ports", "wiring", "engine", "nodes")
        .whereLayer("spi")
        .mayOnlyAccessLayers("text", "ports", "wiring", "engine", "nodes", "api")
        .whereLayer("testing")
        .mayOnlyAccessLayers("text", "engine", "nodes", "api")
        .whereLayer("debug")
        .mayOnlyAccessLayers("text", "engine", "api")
        .whereLayer("xml")
        .mayOnlyAccessLayers("text", "ports", "api", "spi")
        .whereLayer("processor")
        .mayOnlyAccessLayers("annotations", "text", "ports", "wiring", "api", "spi", "xml")
        .whereLayer("tools")
        .mayOnlyAccessLayers("text", "ports", "api", "spi", "testing", "debug", "xml")
        .check(PRODUCT);
  }
}
