package dev.espalier.xml.document;

import dev.espalier.xml.CheckedFile;
import dev.espalier.xml.literal.BadValue;
import dev.espalier.xml.syntax.Budget;
import dev.espalier.xml.syntax.Encoding;
import dev.espalier.xml.syntax.Position;
import dev.espalier.xml.syntax.Refusal;
import java.io.FileNotFoundException;
import java.io.IOException;
import java.io.InputStream;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayDeque;
import java.util.Deque;
import java.util.List;

/** Where XML comes from, and where its includes are looked for. */
public sealed interface Origin {
  /** What messages call it. */
  String name();

  /**
   * Equal for the same file, by whichever route it is reached. It is no record, whose own {@code
   * hashCode} a cold JVM is slow to set up.
   */
  Object identity() throws IOException;

  Origin include(String path);

  String text(Budget budget) throws IOException, Refusal;

  private static String decode(InputStream in, String name, Budget budget)
      throws IOException, Refusal {
    byte[] bytes = in.readNBytes(budget.bytesLeft() + 1);
    budget.spendBytes(bytes.length, Position.of(name));
    return Encoding.decode(bytes, name);
  }

  /**
   * XML given as a string. Its source is unknown, so includes must be below the working directory.
   */
  record Text(String xml) implements Origin {
    @Override
    public String name() {
      return "<text>";
    }

    @Override
    public Object identity() {
      return List.of(xml);
    }

    @Override
    public Origin include(String path) {
      Path here = Path.of("").toAbsolutePath();
      Path file = Path.of(path).normalize();
      if (!here.resolve(file).normalize().startsWith(here)) {
        throw new BadValue(
            "a text may include only files below the working directory; load it from a file");
      }
      return new File(file);
    }

    @Override
    public String text(Budget budget) throws Refusal {
      budget.spendBytes(xml.length(), Position.of(name()));
      return xml;
    }
  }

  /** A file. */
  record File(Path path) implements Origin {
    @Override
    public String name() {
      return path.normalize().toString();
    }

    @Override
    public Object identity() throws IOException {
      // A pipe or a device could keep the reader waiting for ever.
      if (!Files.isRegularFile(path)) {
        throw new FileNotFoundException(Files.exists(path) ? "not a file" : "no such file");
      }
      return path.toRealPath();
    }

    @Override
    public Origin include(String other) {
      return new File(path.resolveSibling(other));
    }

    @Override
    public String text(Budget budget) throws IOException, Refusal {
      try (InputStream in = Files.newInputStream(path)) {
        return decode(in, name(), budget);
      }
    }
  }

  /** A resource of a class's module or class path, named from its root without a leading slash. */
  record Resource(CheckedFile.Resources opener, String name) implements Origin {
    /** The resource that {@link Class#getResource} would find. */
    public static Origin near(Class<?> owner, String path) {
      return new Resource(
              name -> owner.getResourceAsStream(name), owner.getName().replace('.', '/'))
          .include(path);
    }

    @Override
    public Object identity() {
      return List.of(opener, name);
    }

    @Override
    public Origin include(String path) {
      return new Resource(opener, sibling(name, path));
    }

    /** Follows a path from a resource. A jar, unlike a folder, does not understand "..". */
    public static String sibling(String name, String path) {
      Deque<String> steps = new ArrayDeque<>();
      for (String step : (path.startsWith("/") ? path : name + "/../" + path).split("/", -1)) {
        if (step.equals("..") && !steps.isEmpty() && !steps.getLast().equals("..")) {
          steps.removeLast();
        } else if (!step.isEmpty() && !step.equals(".")) {
          steps.addLast(step);
        }
      }
      return String.join("/", steps);
    }

    @Override
    public String text(Budget budget) throws IOException, Refusal {
      try (InputStream in = opener.open("/" + name)) {
        if (in == null) {
          throw new FileNotFoundException("not on the class path" + closedPackage());
        }
        return decode(in, name, budget);
      }
    }

    /** A module hides only the resources that are in a package. */
    private String closedPackage() {
      int end = name.lastIndexOf('/');
      return end < 0
          ? ""
          : ", or in a package that its module does not open; for that, add \"opens "
              + name.substring(0, end).replace('/', '.')
              + " to dev.espalier.xml;\" to module-info.java";
    }
  }
}
