package dev.espalier.xml.document;

import dev.espalier.xml.document.Library.TreeSource;
import java.io.IOException;
import java.io.UncheckedIOException;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.HashMap;
import java.util.HashSet;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Set;

/**
 * Sorts a folder's files into those that belong together. Some folders are one project whose trees
 * call one another; in others each file stands alone, and all call their tree "MainTree".
 */
public final class Projects {
  /** A file with its includes: the trees that it has, and those that it calls. */
  private record Member(Path path, List<String> files, Set<String> has, List<String> calls) {}

  private final Map<String, List<Member>> providers = new HashMap<>();

  /** The files that call no tree of another, and so need not be read again. */
  private final Map<Path, Library> alone = new HashMap<>();

  private Projects() {}

  public static List<Library> in(Path folder) {
    try {
      return new Projects().sort(TreeFiles.in(folder));
    } catch (IOException | UncheckedIOException e) {
      // This says why the folder cannot be listed, as a problem with a place.
      return List.of(LibraryReader.readFolder(folder));
    }
  }

  private List<Library> sort(List<Path> paths) {
    Map<Member, List<Member>> groups = new LinkedHashMap<>();
    List<Member> members = new ArrayList<>();
    paths.forEach(path -> read(path, members));
    members.forEach(member -> groups.put(member, withWhatItCalls(member)));
    members.sort(
        Comparator.comparing(each -> -files(Objects.requireNonNull(groups.get(each))).size()));
    Set<String> covered = new HashSet<>();
    for (Member member : members) {
      if (!member.files.isEmpty() && covered.contains(member.files.get(0))) {
        groups.remove(member);
      } else {
        covered.addAll(files(Objects.requireNonNull(groups.get(member))));
      }
    }
    return groups.values().stream().map(this::library).toList();
  }

  private Library library(List<Member> group) {
    Library read = alone.remove(group.get(0).path);
    return read != null && group.size() == 1
        ? read
        : LibraryReader.readTogether(group.stream().map(Member::path).toList());
  }

  private void read(Path path, List<Member> members) {
    Library library = LibraryReader.readTogether(List.of(path));
    List<String> calls = new ArrayList<>();
    library.trees().values().forEach(tree -> Expansion.calls(tree.root(), calls));
    var member = new Member(path, library.files(), Set.copyOf(library.trees().keySet()), calls);
    boolean otherXml = library.files().isEmpty() && library.isWhole();
    if (!otherXml) {
      if (calls.stream().allMatch(member.has::contains)) {
        alone.put(path, library);
      }
      members.add(member);
    }
    for (TreeSource tree : library.trees().values()) {
      if (tree.place().file().equals(library.place().file())) {
        providers.computeIfAbsent(tree.id(), id -> new ArrayList<>()).add(member);
      }
    }
  }

  /**
   * Where several files have a tree that is called, all are taken, so that the clash is reported.
   */
  private List<Member> withWhatItCalls(Member first) {
    List<Member> group = new ArrayList<>(List.of(first));
    Set<String> known = new HashSet<>();
    for (int next = 0; next < group.size(); next++) {
      known.addAll(group.get(next).has);
      for (String id : group.get(next).calls) {
        if (known.add(id)) {
          group.addAll(providers.getOrDefault(id, List.of()));
        }
      }
    }
    return group;
  }

  private static List<String> files(List<Member> group) {
    return group.stream().flatMap(member -> member.files.stream()).distinct().toList();
  }
}
