package dev.espalier.xml.document;

import dev.espalier.xml.literal.BadValue;
import dev.espalier.xml.literal.Words;
import dev.espalier.xml.syntax.Budget;
import dev.espalier.xml.syntax.Refusal;
import dev.espalier.xml.syntax.Tag;
import dev.espalier.xml.syntax.XmlReader;
import java.io.File;
import java.io.IOException;
import java.io.UncheckedIOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.stream.Stream;

/** Finds the folder of the package that {@code <include ros_pkg>} names, with no ROS at hand. */
public final class RosPackages {
  private static final String MANIFEST = "package.xml";

  /** How far below a workspace's {@code src} a package may lie. */
  private static final int WORKSPACE_LEVELS = 4;

  private static final List<String> IGNORE_MARKS = List.of("COLCON_IGNORE", "CATKIN_IGNORE");

  private record Found(String name, Path folder) {}

  private final Map<String, String> environment;
  private final Map<Path, List<Found>> searched = new HashMap<>();

  public RosPackages(Map<String, String> environment) {
    this.environment = environment;
  }

  /** Looks where a package of this name would be, and then searches the workspaces. */
  public Path find(String name, Origin from) {
    if (from instanceof Origin.Resource) {
      throw new BadValue(
          "a resource is in no ROS package; remove ros_pkg, and give the path from this file's folder");
    }
    List<Path> enclosing =
        enclosing(from instanceof Origin.File file ? file.path() : Path.of("text"));
    for (Path folder : likelyFolders(name, enclosing)) {
      if (isPackage(folder) && nameOf(folder).equals(name)) {
        return folder.toAbsolutePath();
      }
    }
    for (Path workspace : workspaces(enclosing)) {
      List<Path> found =
          searched.computeIfAbsent(workspace, RosPackages::packagesIn).stream()
              .filter(each -> each.name.equals(name))
              .map(Found::folder)
              .toList();
      if (found.size() > 1) {
        throw refusal(name, "is both " + found.get(0) + " and " + found.get(1));
      }
      if (found.size() == 1) {
        return found.get(0).toAbsolutePath();
      }
    }
    throw refusal(name, "is not around this file");
  }

  private static BadValue refusal(String name, String fault) {
    return new BadValue(
        "the package "
            + Words.quote(name)
            + " "
            + fault
            + "; put it on AMENT_PREFIX_PATH or ROS_PACKAGE_PATH, or give the path from this file's folder");
  }

  private static List<Path> enclosing(Path file) {
    List<Path> packages = new ArrayList<>();
    for (Path above = file.toAbsolutePath().normalize().getParent();
        above != null;
        above = above.getParent()) {
      if (isPackage(above)) {
        packages.add(above);
      }
    }
    return packages;
  }

  private List<Path> likelyFolders(String name, List<Path> enclosing) {
    List<Path> folders = new ArrayList<>();
    for (Path folder : enclosing) {
      folders.add(folder);
      folders.add(folder.resolveSibling(name));
    }
    for (Path prefix : paths("AMENT_PREFIX_PATH")) {
      folders.add(prefix.resolve("share").resolve(name));
    }
    for (Path entry : paths("ROS_PACKAGE_PATH")) {
      folders.add(entry);
      folders.add(entry.resolve(name));
    }
    return folders;
  }

  /** ROS 1's package path, and then the nearest {@code src} above the file's package. */
  private Set<Path> workspaces(List<Path> enclosing) {
    Set<Path> workspaces = new LinkedHashSet<>(paths("ROS_PACKAGE_PATH"));
    for (Path folder : enclosing) {
      for (Path above = folder.getParent(); above != null; above = above.getParent()) {
        if (above.endsWith("src")) {
          workspaces.add(above);
          break;
        }
      }
    }
    return workspaces;
  }

  private List<Path> paths(String variable) {
    List<Path> paths = new ArrayList<>();
    for (String entry : environment.getOrDefault(variable, "").split(File.pathSeparator, -1)) {
      if (!entry.isEmpty()) {
        paths.add(Path.of(entry));
      }
    }
    return paths;
  }

  private static List<Found> packagesIn(Path workspace) {
    List<Found> found = new ArrayList<>();
    search(workspace, WORKSPACE_LEVELS, found);
    return found;
  }

  /** As ROS's build tools do, it does not look inside a package or a folder marked as ignored. */
  private static void search(Path folder, int levels, List<Found> found) {
    if (!Files.isDirectory(folder)
        || IGNORE_MARKS.stream().anyMatch(mark -> Files.exists(folder.resolve(mark)))) {
      return;
    }
    try {
      if (isPackage(folder)) {
        found.add(new Found(nameOf(folder), folder));
      } else if (levels > 0) {
        try (Stream<Path> entries = Files.list(folder)) {
          entries
              .filter(entry -> !String.valueOf(entry.getFileName()).startsWith("."))
              .sorted()
              .forEach(entry -> search(entry, levels - 1, found));
        }
      }
    } catch (IOException | UncheckedIOException | BadValue unreadable) {
      // What is wrong with another package must not keep this file from loading.
    }
  }

  private static boolean isPackage(Path folder) {
    return Files.isRegularFile(folder.resolve(MANIFEST));
  }

  private static String nameOf(Path folder) {
    var manifest = new Origin.File(folder.resolve(MANIFEST));
    try {
      var budget = new Budget();
      return XmlReader.read(manifest.name(), manifest.text(budget), budget).children().stream()
          .filter(tag -> tag.name().equals("name"))
          .map(Tag::text)
          .findFirst()
          .orElse("");
    } catch (IOException | Refusal e) {
      throw new BadValue("cannot read " + manifest.name() + ": " + e.getMessage(), e);
    }
  }
}
