package dev.espalier.processor.treefile;

import static java.util.Comparator.comparing;
import static javax.tools.StandardLocation.CLASS_OUTPUT;
import static javax.tools.StandardLocation.CLASS_PATH;
import static javax.tools.StandardLocation.SOURCE_PATH;

import dev.espalier.processor.RoundProcessor;
import dev.espalier.xml.CheckedFile;
import dev.espalier.xml.document.Origin;
import java.io.File;
import java.io.IOException;
import java.io.InputStream;
import java.net.URI;
import java.nio.file.Files;
import java.nio.file.InvalidPathException;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import java.util.stream.Stream;
import javax.annotation.processing.Filer;
import javax.annotation.processing.ProcessingEnvironment;
import javax.tools.FileObject;
import javax.tools.StandardLocation;
import org.jspecify.annotations.Nullable;

/** Finds, during compilation, the resources that the program will have when it runs. */
final class BuildResources implements CheckedFile.Resources {
  private static final Pattern MAVEN = Pattern.compile("(.*)/target/(test-)?classes");
  private static final Pattern GRADLE = Pattern.compile("(.*)/build/classes/java/([^/]+)");

  /** The output of Maven's projects and of Gradle's, in an editor. */
  private static final Pattern EDITOR =
      Pattern.compile("(.*)/(?:target/(?:[^/]+/)?(test-)?classes|bin/(?:(test)|main|default))");

  private final Filer filer;
  private final List<Path> folders = new ArrayList<>();

  /** Such as {@code src/main}, where the build has Maven's or Gradle's usual layout. */
  private final @Nullable Path sourceSet;

  private final Map<String, String> shownNames = new HashMap<>();

  BuildResources(ProcessingEnvironment compiler) {
    filer = compiler.getFiler();
    String option = compiler.getOptions().get(RoundProcessor.RESOURCES);
    if (option != null) {
      Pattern.compile(File.pathSeparator).splitAsStream(option).map(Path::of).forEach(folders::add);
    }
    Path output = outputFolder();
    String spelling = output == null ? "" : output.toString().replace(File.separatorChar, '/');
    Matcher maven = MAVEN.matcher(spelling);
    Matcher gradle = GRADLE.matcher(spelling);
    Matcher editor = EDITOR.matcher(spelling);
    if (RoundProcessor.isEditor(compiler) && editor.matches()) {
      // An editor copies resources after it compiles, and shows a processor no class path.
      boolean isTest = editor.group(2) != null || editor.group(3) != null;
      sourceSet = Path.of(editor.group(1), "src", isTest ? "test" : "main");
      folders.add(sourceSet.resolve("resources"));
      folders.add(sourceSet.resolveSibling("main").resolve("resources"));
    } else if (gradle.matches()) {
      // Gradle does not show resources to the compiler; Maven copies them to its output first.
      sourceSet = Path.of(gradle.group(1), "src", gradle.group(2));
      folders.add(sourceSet.resolve("resources"));
    } else if (maven.matches()) {
      sourceSet = Path.of(maven.group(1), "src", maven.group(2) == null ? "main" : "test");
    } else {
      sourceSet = null;
    }
    if (output != null) {
      folders.add(output);
    }
  }

  private @Nullable Path outputFolder() {
    try {
      URI probe = filer.getResource(CLASS_OUTPUT, "", "probe").toUri();
      return "file".equals(probe.getScheme()) ? Path.of(probe).normalize().getParent() : null;
    } catch (IOException | IllegalArgumentException onlyExistingFilesAreGiven) {
      return null;
    }
  }

  /** Gives the name of a request's file from the root of the resources, or reports its absence. */
  @Nullable String locate(Request request, AnnotationReport report) throws IOException {
    String file = request.file();
    String path = file.replace('\\', '/');
    List<String> names =
        Stream.of(request.factory().canonicalName().replace('.', '/'), "root")
            .map(neighbour -> Origin.Resource.sibling(neighbour, path))
            .distinct()
            .toList();
    // Maven's output keeps the copy of a file that has since been moved.
    for (String name : names.stream().sorted(comparing(each -> source(each) == null)).toList()) {
      try (InputStream found = open("/" + name)) {
        if (found != null) {
          return name;
        }
      }
    }
    report.error("@TreeFile cannot find the resource \"" + file + "\". " + advice(file, names));
    return null;
  }

  private String advice(String file, List<String> names) {
    if (file.contains("resources/")) {
      return "Name it from the root of the resources: \""
          + file.replaceFirst(".*resources/", "/")
          + "\".";
    }
    String option = "-A" + RoundProcessor.RESOURCES + "=<folder>";
    if (sourceSet == null) {
      return "Put it at %s in a folder of the class path, or give the compiler that folder with %s."
          .formatted(String.join(" or ", names), option);
    }
    for (String name : names) {
      Path stray = fileIn(sourceSet.resolve("java"), name);
      if (stray != null) {
        return "The build does not package %s. Move it to %s."
            .formatted(stray, sourceSet.resolve("resources").resolve(name));
      }
    }
    return "Put it at %s in %s. If your resources are elsewhere, give the compiler %s."
        .formatted(String.join(" or ", names), sourceSet.resolve("resources"), option);
  }

  @Override
  public @Nullable InputStream open(String absoluteName) throws IOException {
    String name = absoluteName.substring(1);
    if (name.startsWith("../")) {
      return null;
    }
    for (Path folder : folders) {
      Path file = fileIn(folder, name);
      if (file != null) {
        shownNames.put(name, original(file, name).toString());
        return Files.newInputStream(file);
      }
    }
    // Maven and Gradle do not package what lies among the sources.
    List<StandardLocation> locations =
        sourceSet == null ? List.of(CLASS_OUTPUT, CLASS_PATH, SOURCE_PATH) : List.of(CLASS_PATH);
    for (StandardLocation location : locations) {
      InputStream found = open(location, name);
      if (found != null) {
        return found;
      }
    }
    return null;
  }

  private @Nullable InputStream open(StandardLocation location, String name) {
    try {
      FileObject file = filer.getResource(location, "", name);
      InputStream content = file.openInputStream();
      if ("file".equals(file.toUri().getScheme())) {
        shownNames.put(name, Path.of(file.toUri()).toString());
      }
      return content;
    } catch (IOException | RuntimeException absent) {
      // Each compiler has its own exceptions for a file or a location that is not there.
      return null;
    }
  }

  private static @Nullable Path fileIn(Path folder, String name) {
    try {
      Path file = folder.resolve(name);
      return Files.isRegularFile(file) ? file : null;
    } catch (InvalidPathException notAName) {
      return null;
    }
  }

  private @Nullable Path source(String name) {
    return sourceSet == null ? null : fileIn(sourceSet.resolve("resources"), name);
  }

  /** A message must lead to the file that people edit, and not to the build's copy of it. */
  private Path original(Path file, String name) throws IOException {
    Path source = source(name);
    return source != null && Files.mismatch(source, file) < 0 ? source : file;
  }

  /** Turns a resource's {@code name:line:column} into its file's. */
  String shown(String place) {
    String name = place.replaceFirst(":\\d+:\\d+$", "");
    return shownNames.getOrDefault(name, name) + place.substring(name.length());
  }
}
