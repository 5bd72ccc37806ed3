package dev.espalier.project;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.regex.Pattern;
import java.util.stream.Stream;

/** The checkout's own files. Tests run in a module's folder. */
final class Project {
  static final Path ROOT = Path.of("..").toAbsolutePath().normalize();

  private static final Pattern API =
      Pattern.compile(
          "bt-\\w+/src/main/java/dev/espalier/"
              + "((annotations|spi|ports|debug|testing|xml|xml/model|verify|tools|groot2"
              + "|wpilib/(?!internal)\\w+)/)?[\\w-]+\\.java");

  private Project() {}

  /** The files with one of these endings under any module's {@code src}. */
  static List<Path> sources(String... endings) throws IOException {
    List<Path> sources = new ArrayList<>();
    try (Stream<Path> modules = Files.list(ROOT)) {
      for (Path src :
          modules.map(module -> module.resolve("src")).filter(Files::isDirectory).toList()) {
        sources.addAll(filesUnder(src, endings));
      }
    }
    return sources;
  }

  /** The sources in the packages that users import, their package-private classes included. */
  static List<Path> apiSources() throws IOException {
    return sources(".java").stream()
        .filter(file -> API.matcher(ROOT.relativize(file).toString().replace('\\', '/')).matches())
        .toList();
  }

  static List<Path> pages() throws IOException {
    List<Path> pages = new ArrayList<>(filesUnder(ROOT.resolve("docs"), ".md"));
    pages.add(ROOT.resolve("README.md"));
    pages.add(ROOT.resolve("bt-examples/README.md"));
    return pages;
  }

  private static List<Path> filesUnder(Path folder, String... endings) throws IOException {
    try (Stream<Path> files = Files.walk(folder)) {
      return files
          .filter(file -> Stream.of(endings).anyMatch(file.toString()::endsWith))
          .sorted()
          .toList();
    }
  }
}
