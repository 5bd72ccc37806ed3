package dev.espalier.processor;

import com.palantir.javapoet.ClassName;
import dev.espalier.processor.types.Message;
import dev.espalier.processor.types.Problem;
import java.io.IOException;
import java.io.Writer;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Objects;
import java.util.Set;
import javax.annotation.processing.AbstractProcessor;
import javax.annotation.processing.FilerException;
import javax.annotation.processing.ProcessingEnvironment;
import javax.lang.model.SourceVersion;
import javax.lang.model.element.ModuleElement;
import javax.lang.model.element.TypeElement;
import javax.lang.model.util.Elements;
import javax.tools.StandardLocation;
import org.jspecify.annotations.Nullable;

/** What both processors do: wait for types that a later round may bring, and write a source. */
public abstract class RoundProcessor extends AbstractProcessor {
  /** The option that names more folders of resources. */
  public static final String RESOURCES = "espalier.resources";

  private record TypeRef(@Nullable String module, String name) {}

  /** By name, since elements do not outlive their round. */
  private final Set<TypeRef> waiting = new LinkedHashSet<>();

  /** For a subclass. */
  protected RoundProcessor() {}

  /** Both know the option, since javac warns of one that no processor that it ran knows. */
  @Override
  public final Set<String> getSupportedOptions() {
    return Set.of(RESOURCES);
  }

  @Override
  public final SourceVersion getSupportedSourceVersion() {
    return SourceVersion.latestSupported();
  }

  /** Tells whether this is a build in VS Code or Eclipse, which add this option of their own. */
  public static boolean isEditor(ProcessingEnvironment compiler) {
    return "BUILD".equals(compiler.getOptions().get("phase"));
  }

  /** Returns the problem of a type that is in a compact source file, or null for any other. */
  protected final @Nullable Problem compactSource(TypeElement type) {
    TypeElement top = type;
    while (top.getEnclosingElement() instanceof TypeElement outer) {
      top = outer;
    }
    // Only from Java 25 on is there such a file, and no API says so. Its class cannot be looked up.
    return find(top, top.getQualifiedName().toString()) == null
        ? Problem.of(type, Message.COMPACT_SOURCE_FILE, type, top)
        : null;
  }

  /** Puts a type off to the next round. */
  protected final void putOff(TypeElement type) {
    waiting.add(refTo(type, type.getQualifiedName().toString()));
  }

  /** Returns the types that were put off, and forgets them. */
  protected final List<TypeElement> takeWaiting() {
    List<TypeElement> types = waiting.stream().map(this::find).filter(Objects::nonNull).toList();
    waiting.clear();
    return types;
  }

  /** Tells whether a library's class is there for a type's generated code to use. */
  protected final boolean sees(TypeElement from, Class<?> library) {
    return find(from, library.getName()) != null
        || processingEnv.getElementUtils().getTypeElement(library.getName()) != null;
  }

  /** Finds a type as another's module sees it. */
  protected final @Nullable TypeElement find(TypeElement from, String name) {
    return find(refTo(from, name));
  }

  private @Nullable TypeElement find(TypeRef type) {
    Elements elements = processingEnv.getElementUtils();
    ModuleElement module = type.module() == null ? null : elements.getModuleElement(type.module());
    return module == null
        ? elements.getTypeElement(type.name())
        : elements.getTypeElement(module, type.name());
  }

  private TypeRef refTo(TypeElement from, String name) {
    ModuleElement module = processingEnv.getElementUtils().getModuleOf(from);
    return new TypeRef(module == null ? null : module.getQualifiedName().toString(), name);
  }

  /** Writes the text in one go: JavaPoet would send it through the encoder word by word. */
  protected final void write(ClassName name, String source, TypeElement origin) throws IOException {
    try (Writer out =
        processingEnv.getFiler().createSourceFile(name.canonicalName(), origin).openWriter()) {
      out.write(source);
    } catch (FilerException lastOutputIsAnInput) {
      if (!source.equals(lastOutput(name))) {
        throw lastOutputIsAnInput;
      }
    }
  }

  /**
   * Writes a file again as it was, if there was one and this is an editor's build.
   *
   * <p>This is for when names of parameters are lost. An editor makes a class file without them of
   * a source with a syntax error, and does not come back to us once that is mended. An error of
   * ours would stay for good. A file is also kept while a type is missing, to be there for that.
   */
  protected final boolean keepInEditor(ClassName name, TypeElement origin) throws IOException {
    String last = isEditor(processingEnv) ? lastOutput(name) : null;
    if (last != null) {
      write(name, last, origin);
    }
    return last != null;
  }

  private @Nullable String lastOutput(ClassName name) {
    try {
      return processingEnv
          .getFiler()
          .getResource(
              StandardLocation.SOURCE_OUTPUT, name.packageName(), name.simpleName() + ".java")
          .getCharContent(true)
          .toString();
    } catch (IOException none) {
      return null;
    }
  }

  /** Describes a bug of ours in one line. */
  protected static String describe(RuntimeException e) {
    StackTraceElement[] trace = e.getStackTrace();
    return e + (trace.length == 0 ? "" : " in " + trace[0]);
  }
}
