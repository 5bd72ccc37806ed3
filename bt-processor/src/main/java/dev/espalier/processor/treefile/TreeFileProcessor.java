package dev.espalier.processor.treefile;

import com.google.auto.service.AutoService;
import dev.espalier.annotations.TreeFile;
import dev.espalier.processor.RoundProcessor;
import dev.espalier.processor.types.Message;
import dev.espalier.processor.types.Problem;
import dev.espalier.processor.types.UnresolvedTypeException;
import dev.espalier.xml.CheckedFile;
import dev.espalier.xml.TreeCheck;
import java.io.IOException;
import java.util.List;
import java.util.Objects;
import java.util.Set;
import javax.annotation.processing.Processor;
import javax.annotation.processing.RoundEnvironment;
import javax.lang.model.element.TypeElement;
import javax.lang.model.util.ElementFilter;

/**
 * Checks each {@code @TreeFile} and writes its factory.
 *
 * <p>A factory depends only on what its annotation names, so Gradle can build incrementally.
 */
@AutoService(Processor.class)
public final class TreeFileProcessor extends RoundProcessor {
  /** Called by the compiler. */
  public TreeFileProcessor() {}

  @Override
  public Set<String> getSupportedAnnotationTypes() {
    return Set.of(TreeFile.class.getName());
  }

  @Override
  @SuppressWarnings("DoNotClaimAnnotations") // Users who build with -Xlint:all -Werror need it.
  public boolean process(Set<? extends TypeElement> annotations, RoundEnvironment round) {
    takeWaiting().forEach(type -> process(type, round));
    ElementFilter.typesIn(round.getElementsAnnotatedWith(TreeFile.class))
        .forEach(type -> process(type, round));
    return true;
  }

  private void process(TypeElement type, RoundEnvironment round) {
    var report = new AnnotationReport(processingEnv.getMessager(), type);
    try {
      generate(type, report, round);
    } catch (IOException e) {
      report.error(
          "@TreeFile cannot write its factory: "
              + e.getMessage()
              + ". If a class of yours has that name, rename it or "
              + type.getSimpleName()
              + ".");
    } catch (RuntimeException e) {
      report.error(Problem.of(type, Message.INTERNAL_ERROR, type, describe(e)).text());
    }
  }

  private void generate(TypeElement type, AnnotationReport report, RoundEnvironment round)
      throws IOException {
    Problem compact = compactSource(type);
    if (compact != null) {
      report.error(compact.text());
      return;
    }
    try {
      boolean namesLostInEditor =
          isEditor(processingEnv) && Request.lacksNames(type, processingEnv, report.annotation());
      if (namesLostInEditor && keepInEditor(Request.factoryOf(type), type)) {
        return;
      }
      Request request = Request.read(type, processingEnv, report);
      if (namesLostInEditor) {
        // A factory would be kept by the next build, which would hide the error just reported.
        return;
      }
      if (!sees(type, CheckedFile.class)) {
        report.error(
            "@TreeFile needs the XML loader. Add the dependency dev.espalier:bt-xml and, in a"
                + " module-info.java, \"requires dev.espalier.xml;\".");
        return;
      }
      var resources = new BuildResources(processingEnv);
      String file = resources.locate(request, report);
      var types =
          new MirrorTypes(
              processingEnv.getElementUtils(), processingEnv.getTypeUtils(), request.converted());
      List<TreeCheck.Input> inputs =
          file == null || report.hasErrors()
              ? List.of()
              : new FileCheck(request, types, resources, report).run(file, round);
      // Written even beside errors, so that they are not buried under "cannot find symbol".
      String name = Objects.requireNonNullElse(file, request.file());
      write(request.factory(), new FactoryFile(request, types, inputs).source(name), type);
    } catch (UnresolvedTypeException e) {
      if (round.processingOver()) {
        report.error("@TreeFile cannot check its file, since it cannot find " + e.getMessage());
        keepInEditor(Request.factoryOf(type), type);
      } else {
        putOff(type);
      }
    }
  }
}
