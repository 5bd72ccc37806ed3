package dev.espalier.internal.model;

import dev.espalier.Node;
import dev.espalier.internal.platform.Platform;
import dev.espalier.spi.NodeSet;
import java.util.List;
import java.util.Locale;
import java.util.Objects;
import java.util.function.Predicate;
import java.util.function.Supplier;
import org.jspecify.annotations.Nullable;

/** Where the user built a node. */
public interface Origin {
  String file();

  /** Counts from 1, or is not positive if unknown. */
  int line();

  /** Counts from 1, or is 0 if unknown. */
  default int column() {
    return 0;
  }

  /** Gives {@code file:line:column}, as far as they are known. */
  default String text() {
    return file() + (line() > 0 ? ":" + line() : "") + (column() > 0 ? ":" + column() : "");
  }

  /** Gives a key as a fix should write it here. It is taken to be in a constant of its name. */
  default String spell(KeySpec<?> key) {
    return key.name()
        .replaceAll("(?<=\\p{Ll})(?=\\p{Lu})|[^\\p{L}\\p{N}]+", "_")
        .toUpperCase(Locale.ROOT);
  }

  /**
   * A node as its file has it, for tools that show it so.
   *
   * @param tree the ID of the outermost tree that was loaded
   * @param id the node's type, or the tree that it calls
   * @param attributes a name and its value, then the next
   */
  record Element(String tree, String id, List<String> attributes) {}

  /** A place in a tree file, where no fix is written in Java. */
  record InFile(String file, int line, int column, @Nullable Element element) implements Origin {
    public InFile(String file, int line, int column) {
      this(file, line, column, null);
    }

    @Override
    public String spell(KeySpec<?> key) {
      return "";
    }
  }

  /** A place in Java source. */
  record InCode(Supplier<StackTraceElement> frame) implements Origin {
    @Override
    public String file() {
      return Objects.requireNonNullElse(frame.get().getFileName(), frame.get().getClassName());
    }

    @Override
    public int line() {
      return frame.get().getLineNumber();
    }
  }

  static Origin unknown() {
    return new InFile("unknown source", 0, 0);
  }

  /** Finds the nearest caller that is the user's own code. */
  static Origin ofCaller() {
    Supplier<StackTraceElement> frame = Platform.caller(new UserCode());
    return frame == null ? unknown() : new InCode(frame);
  }

  /** Tells the user's classes from ours. */
  final class UserCode implements Predicate<Class<?>> {
    @Override
    public boolean test(Class<?> type) {
      String name = type.getName().substring(0, type.getName().lastIndexOf('.') + 1);
      boolean ours =
          name.equals("dev.espalier.")
              || name.equals("dev.espalier.spi.")
              || name.startsWith("dev.espalier.internal.");
      return !(ours && type.getProtectionDomain() == Origin.class.getProtectionDomain())
          && !name.startsWith("java.")
          && !name.startsWith("j$.") // Where Android's desugaring puts its copy of java.*.
          && !Node.class.isAssignableFrom(type)
          && !NodeSet.class.isAssignableFrom(type);
    }
  }
}
