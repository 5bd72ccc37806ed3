package dev.espalier.processor;

import com.palantir.javapoet.ClassName;
import java.io.IOException;
import java.io.Writer;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Objects;
import java.util.Set;
import javax.annotation.processing.AbstractProcessor;
import javax.annotation.processing.Filer;
import javax.annotation.processing.FilerException;
import javax.lang.model.SourceVersion;
import javax.lang.model.element.ModuleElement;
import javax.lang.model.element.TypeElement;
import javax.lang.model.util.Elements;
import javax.tools.FileObject;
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
    Filer filer = processingEnv.getFiler();
    try (Writer out = filer.createSourceFile(name.canonicalName(), origin).openWriter()) {
      out.write(source);
    } catch (FilerException lastOutputIsAnInput) {
      FileObject last =
          filer.getResource(
              StandardLocation.SOURCE_OUTPUT, name.packageName(), name.simpleName() + ".java");
      if (last.getLastModified() == 0 || !source.contentEquals(last.getCharContent(true))) {
        throw lastOutputIsAnInput;
      }
    }
  }

  /** Describes a bug of ours in one line. */
  protected static String describe(RuntimeException e) {
    StackTraceElement[] trace = e.getStackTrace();
    return e + (trace.length == 0 ? "" : " in " + trace[0]);
  }
}
