package dev.espalier.xml.document;

import dev.espalier.xml.literal.BadValue;
import dev.espalier.xml.literal.Words;
import dev.espalier.xml.syntax.Budget;
import dev.espalier.xml.syntax.Refusal;
import dev.espalier.xml.syntax.Tag;
import dev.espalier.xml.syntax.XmlReader;
import java.io.File;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;

/** Finds the folder of the package that {@code <include ros_pkg>} names, with no ROS at hand. */
public record RosPackages(Map<String, String> environment) {
  /** Looks around the including file first, and then on ROS 2's and ROS 1's package paths. */
  public Path find(String name, Origin from) {
    if (from instanceof Origin.Resource) {
      throw new BadValue(
          "a resource is in no ROS package; remove ros_pkg, and give the path from this file's folder");
    }
    List<Path> candidates = new ArrayList<>();
    Path start = from instanceof Origin.File file ? file.path() : Path.of("text");
    for (Path above = start.toAbsolutePath().normalize().getParent();
        above != null;
        above = above.getParent()) {
      if (Files.isRegularFile(above.resolve("package.xml"))) {
        candidates.add(above);
        candidates.add(above.resolveSibling(name));
      }
    }
    for (Path prefix : paths("AMENT_PREFIX_PATH")) {
      candidates.add(prefix.resolve("share").resolve(name));
    }
    for (Path entry : paths("ROS_PACKAGE_PATH")) {
      candidates.add(entry);
      candidates.add(entry.resolve(name));
    }
    for (Path folder : candidates) {
      if (isPackage(folder, name)) {
        return folder.toAbsolutePath();
      }
    }
    throw new BadValue(
        "the package "
            + Words.quote(name)
            + " is not around this file; put it on AMENT_PREFIX_PATH or ROS_PACKAGE_PATH, or give the path from this file's folder");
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

  private static boolean isPackage(Path folder, String name) {
    var manifest = new Origin.File(folder.resolve("package.xml"));
    if (!Files.isRegularFile(manifest.path())) {
      return false;
    }
    try {
      var budget = new Budget();
      Tag root = XmlReader.read(manifest.name(), manifest.text(budget), budget);
      return root.children().stream()
          .anyMatch(tag -> tag.name().equals("name") && tag.text().equals(name));
    } catch (IOException | Refusal e) {
      throw new BadValue("cannot read " + manifest.name() + ": " + e.getMessage(), e);
    }
  }
}
