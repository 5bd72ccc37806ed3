package dev.espalier.processor;

import static com.google.common.truth.Truth.assertThat;
import static com.google.common.truth.Truth.assertWithMessage;
import static java.nio.charset.StandardCharsets.UTF_8;
import static java.util.stream.Collectors.joining;

import dev.espalier.Node;
import dev.espalier.annotations.Action;
import java.io.File;
import java.io.IOException;
import java.io.StringWriter;
import java.io.UncheckedIOException;
import java.net.URI;
import java.net.URL;
import java.net.URLClassLoader;
import java.nio.charset.Charset;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.Collection;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.function.Supplier;
import java.util.stream.Stream;
import javax.annotation.processing.Processor;
import javax.tools.Diagnostic;
import javax.tools.DiagnosticCollector;
import javax.tools.JavaCompiler;
import javax.tools.JavaFileObject;
import org.jspecify.annotations.Nullable;

/** A user's sources in a folder, to compile once or several times. */
final class Project {
  private static final String IMPORTS =
      "import dev.espalier.*; import dev.espalier.annotations.*; import java.time.*;"
          + " import java.util.*; import java.util.concurrent.*; import java.util.function.*;"
          + " import static dev.espalier.Nodes.*; ";

  private final Compiler compiler;
  private final Path root;
  private final Map<String, Path> sources = new LinkedHashMap<>();
  private final List<String> options = new ArrayList<>();
  private Supplier<List<Processor>> processors = () -> List.of(new NodeProcessor());

  private Charset encoding = UTF_8;

  /** An error or a warning, with the text of the line that it points at. */
  record Finding(Diagnostic.Kind kind, String text, String line) {}

  Project(Compiler compiler, Path root) {
    this.compiler = compiler;
    this.root = root;
  }

  /** Adds a class such as {@code robot.Arm}, with its package and the usual imports. */
  Project add(String className, String body) {
    int dot = className.lastIndexOf('.');
    String header = dot < 0 ? "" : "package " + className.substring(0, dot) + "; ";
    return file(className, header + IMPORTS + "\n" + body);
  }

  Project file(String className, String text) {
    Path path = root.resolve("src").resolve(className.replace('.', '/') + ".java");
    try {
      Files.createDirectories(path.getParent());
      sources.put(className, Files.writeString(path, text));
    } catch (IOException e) {
      throw new UncheckedIOException(e);
    }
    return this;
  }

  Project options(String... more) {
    options.addAll(List.of(more));
    return this;
  }

  Project encoding(Charset ofSources) {
    encoding = ofSources;
    return this;
  }

  Project processors(Supplier<List<Processor>> all) {
    processors = all;
    return this;
  }

  /** Compiles the named classes, or all, and expects neither an error nor a warning. */
  Project build(String... only) {
    assertThat(compile(only)).isEmpty();
    return this;
  }

  /** Deletes a generated class, as a build tool does when the type that it came from changes. */
  Project forget(String className) {
    Path outer = classes().resolve(className.replace('.', '/'));
    try (Stream<Path> files = Files.list(outer.getParent())) {
      for (Path file :
          files.filter(file -> file.toString().startsWith(outer.toString())).toList()) {
        Files.delete(file);
      }
    } catch (IOException e) {
      throw new UncheckedIOException(e);
    }
    return this;
  }

  List<Finding> errors(String... only) {
    return compile(only).stream().filter(found -> found.kind() == Diagnostic.Kind.ERROR).toList();
  }

  List<Finding> compile(String... only) {
    JavaCompiler tool = compiler.create();
    var diagnostics = new DiagnosticCollector<JavaFileObject>();
    try (var files = tool.getStandardFileManager(null, Locale.ROOT, encoding)) {
      List<String> arguments = new ArrayList<>(compiler.lint());
      if (!options.contains("--release")) {
        arguments.addAll(List.of("-source", "17", "-target", "17"));
      }
      arguments.addAll(List.of("-encoding", encoding.name()));

      arguments.addAll(List.of("-d", Files.createDirectories(classes()).toString()));
      arguments.addAll(List.of("-s", Files.createDirectories(root.resolve("gen")).toString()));
      if (!options.contains("-cp")) {
        arguments.addAll(List.of("-cp", classPath()));
      }
      arguments.addAll(options);
      Collection<String> names = only.length == 0 ? sources.keySet() : List.of(only);
      var units =
          files.getJavaFileObjectsFromFiles(
              names.stream().map(sources::get).map(Path::toFile).toList());
      var log = new StringWriter();
      var task = tool.getTask(log, files, diagnostics, arguments, null, units);
      task.setProcessors(processors.get());
      boolean succeeded = task.call();
      List<Finding> findings = new ArrayList<>();
      for (var diagnostic : diagnostics.getDiagnostics()) {
        if (diagnostic.getKind() != Diagnostic.Kind.NOTE) {
          findings.add(
              new Finding(
                  diagnostic.getKind(), diagnostic.getMessage(Locale.ROOT), lineOf(diagnostic)));
        }
      }
      assertWithMessage(log.toString()).that(succeeded || !findings.isEmpty()).isTrue();
      return findings;
    } catch (IOException e) {
      throw new UncheckedIOException(e);
    }
  }

  private static String lineOf(Diagnostic<? extends JavaFileObject> diagnostic) throws IOException {
    if (diagnostic.getSource() == null || diagnostic.getLineNumber() < 1) {
      return "";
    }
    String text = Files.readString(Path.of(diagnostic.getSource().toUri()));
    return text.lines().skip(diagnostic.getLineNumber() - 1).findFirst().orElse("").strip();
  }

  String classPath() {
    return pathOf(Action.class, Node.class, Nullable.class) + File.pathSeparator + classes();
  }

  Path classes() {
    return root.resolve("classes");
  }

  Path generatedFile(String className) {
    return root.resolve("gen").resolve(className.replace('.', '/') + ".java");
  }

  String generated(String className) {
    try {
      return Files.readString(generatedFile(className));
    } catch (IOException e) {
      throw new UncheckedIOException(e);
    }
  }

  /** Calls a compiled class's {@code static Object run()}, and returns the result as text. */
  String run(String className) {
    try (var loader =
        new URLClassLoader(new URL[] {classes().toUri().toURL()}, getClass().getClassLoader())) {
      var method = loader.loadClass(className).getDeclaredMethod("run");
      method.setAccessible(true);
      return String.valueOf(method.invoke(null));
    } catch (IOException | ReflectiveOperationException e) {
      throw new IllegalStateException(e);
    }
  }

  /** Joins the jars or folders that hold some classes. */
  static String pathOf(Class<?>... classes) {
    return Arrays.stream(classes)
        .map(type -> type.getProtectionDomain().getCodeSource().getLocation())
        .map(url -> Path.of(URI.create(url.toString())).toString())
        .collect(joining(File.pathSeparator));
  }
}
