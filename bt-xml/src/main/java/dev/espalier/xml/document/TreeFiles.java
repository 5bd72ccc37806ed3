package dev.espalier.xml.document;

import static java.nio.charset.StandardCharsets.ISO_8859_1;

import java.io.IOException;
import java.io.InputStream;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayDeque;
import java.util.ArrayList;
import java.util.Deque;
import java.util.HashSet;
import java.util.List;
import java.util.Locale;
import java.util.Set;
import java.util.stream.Stream;

/** Finds the tree files in a folder, in those below it, and in those that it links to. */
final class TreeFiles {
  /** A tree file shows what it is within this many bytes. */
  private static final int HEAD = 1 << 18;

  private static final List<String> SIGNS =
      List.of(
          "<BehaviorTree", "<TreeNodesModel", "<include", "BTCPP_format", "main_tree_to_execute");

  private TreeFiles() {}

  /** Lists each file once, by a route without links if it has one. Hidden ones are left out. */
  static List<Path> in(Path folder) throws IOException {
    List<Path> found = new ArrayList<>();
    // A link to a folder above would take in all that lies beside this one.
    Set<Path> seen = new HashSet<>();
    for (Path above = folder.toRealPath().getParent(); above != null; above = above.getParent()) {
      seen.add(above);
    }
    for (Deque<Path> waiting = new ArrayDeque<>(List.of(folder)); !waiting.isEmpty(); ) {
      Path next = waiting.removeFirst();
      if (Files.isDirectory(next)) {
        if (seen.add(next.toRealPath())) {
          list(next, waiting);
        }
      } else if (isXml(next) && seen.add(next.toRealPath()) && mayHoldTrees(next)) {
        found.add(next);
      }
    }
    found.sort(null);
    return found;
  }

  private static void list(Path folder, Deque<Path> waiting) throws IOException {
    try (Stream<Path> entries = Files.list(folder)) {
      for (Path entry : entries.sorted().toList()) {
        if (nameOf(entry).startsWith(".")) {
          continue;
        }
        if (Files.isSymbolicLink(entry)) {
          waiting.addLast(entry);
        } else {
          waiting.addFirst(entry);
        }
      }
    }
  }

  private static String nameOf(Path path) {
    return String.valueOf(path.getFileName()).toLowerCase(Locale.ROOT);
  }

  private static boolean isXml(Path path) {
    return (nameOf(path).endsWith(".xml") || nameOf(path).endsWith(".btproj"))
        && Files.isRegularFile(path);
  }

  /** Other XML is never parsed, so its encoding, its entities and its size do not matter. */
  private static boolean mayHoldTrees(Path file) {
    try (InputStream in = Files.newInputStream(file)) {
      // Without its NULs, UTF-16 spells these words as ASCII does.
      String head = new String(in.readNBytes(HEAD), ISO_8859_1).replace("\0", "");
      return head.contains("<root") && SIGNS.stream().anyMatch(head::contains);
    } catch (IOException reportedWhenItIsRead) {
      return true;
    }
  }
}
