package dev.espalier.processor.treefile;

import com.google.auto.service.AutoService;
import dev.espalier.annotations.TreeFile;
import dev.espalier.processor.model.UnresolvedTypeException;
import dev.espalier.xml.CheckedFile;
import dev.espalier.xml.TreeCheck;
import java.io.IOException;
import java.io.Writer;
import java.util.List;
import java.util.Objects;
import java.util.Set;
import java.util.TreeSet;
import javax.annotation.processing.AbstractProcessor;
import javax.annotation.processing.FilerException;
import javax.annotation.processing.Processor;
import javax.annotation.processing.RoundEnvironment;
import javax.lang.model.SourceVersion;
import javax.lang.model.element.ModuleElement;
import javax.lang.model.element.TypeElement;
import javax.lang.model.util.ElementFilter;
import javax.lang.model.util.Elements;
import javax.tools.StandardLocation;

/**
 * Checks each {@code @TreeFile} and writes its factory.
 *
 * <p>A factory depends only on what its annotation names, so Gradle can build incrementally.
 */
@AutoService(Processor.class)
public final class TreeFileProcessor extends AbstractProcessor {
  /** Types put off to a later round, by name, since elements do not outlive their round. */
  private final Set<String> waiting = new TreeSet<>();

  /** Called by the compiler. */
  public TreeFileProcessor() {}

  @Override
  public Set<String> getSupportedAnnotationTypes() {
    return Set.of(TreeFile.class.getName());
  }

  @Override
  public Set<String> getSupportedOptions() {
    return Set.of(BuildResources.OPTION);
  }

  @Override
  public SourceVersion getSupportedSourceVersion() {
    return SourceVersion.latestSupported();
  }

  @Override
  @SuppressWarnings("DoNotClaimAnnotations") // Users who build with -Xlint:all -Werror need it.
  public boolean process(Set<? extends TypeElement> annotations, RoundEnvironment round) {
    List<TypeElement> earlier =
        waiting.stream()
            .map(processingEnv.getElementUtils()::getTypeElement)
            .filter(Objects::nonNull)
            .toList();
    waiting.clear();
    earlier.forEach(type -> process(type, round));
    ElementFilter.typesIn(round.getElementsAnnotatedWith(TreeFile.class))
        .forEach(type -> process(type, round));
    return true;
  }

  private void process(TypeElement type, RoundEnvironment round) {
    var report = new Report(processingEnv.getMessager(), type);
    try {
      Request request = Request.read(type, processingEnv, report);
      if (!seesLoader(type)) {
        report.error(
            "@TreeFile needs the XML loader. Add the dependency dev.espalier:bt-xml and, in a"
                + " module-info.java, \"requires dev.espalier.xml;\".");
        return;
      }
      var resources = new BuildResources(processingEnv);
      String file = resources.locate(request, report);
      var types = new MirrorTypes(processingEnv, request.converted());
      List<TreeCheck.Input> inputs =
          file == null || report.hasErrors()
              ? List.of()
              : new FileCheck(request, types, resources, report).run(file, round);
      // Written even beside errors, so that they are not buried under "cannot find symbol".
      String name = Objects.requireNonNullElse(file, request.file());
      write(request, new FactoryFile(request, types, inputs).source(name));
    } catch (UnresolvedTypeException e) {
      if (round.processingOver()) {
        report.error("@TreeFile cannot check its file, since it cannot find " + e.getMessage());
      } else {
        waiting.add(type.getQualifiedName().toString());
      }
    } catch (IOException e) {
      report.error(
          "@TreeFile cannot write its factory: "
              + e.getMessage()
              + ". If a class of yours has that name, rename it or "
              + type.getSimpleName()
              + ".");
    }
  }

  private boolean seesLoader(TypeElement type) {
    Elements elements = processingEnv.getElementUtils();
    ModuleElement module = elements.getModuleOf(type);
    String loader = CheckedFile.class.getName();
    return elements.getTypeElement(loader) != null
        || (module != null && elements.getTypeElement(module, loader) != null);
  }

  private void write(Request request, String source) throws IOException {
    var filer = processingEnv.getFiler();
    var factory = request.factory();
    try (Writer out =
        filer.createSourceFile(factory.canonicalName(), request.type()).openWriter()) {
      out.write(source);
    } catch (FilerException lastOutputIsAnInput) {
      String file = factory.simpleName() + ".java";
      var last = filer.getResource(StandardLocation.SOURCE_OUTPUT, factory.packageName(), file);
      if (last.getLastModified() == 0 || !source.contentEquals(last.getCharContent(true))) {
        throw lastOutputIsAnInput;
      }
    }
  }
}
