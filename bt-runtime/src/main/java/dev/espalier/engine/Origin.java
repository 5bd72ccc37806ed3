package dev.espalier.engine;

import java.lang.StackWalker.StackFrame;
import java.util.Objects;
import java.util.Set;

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

  /** Marks classes that build nodes for their callers, and so are never an origin. */
  interface Factory {}

  /** A place in a tree file. */
  record InFile(String file, int line, int column) implements Origin {}

  /** A place in Java source. Few origins are ever shown, so the frame is resolved on demand. */
  record InCode(StackFrame frame) implements Origin {
    private static final StackWalker WALKER =
        StackWalker.getInstance(Set.of(StackWalker.Option.RETAIN_CLASS_REFERENCE), 10);
    private static final Set<String> PACKAGES =
        Set.of("dev.espalier", "dev.espalier.engine", "dev.espalier.nodes", "dev.espalier.spi");
    private static final ClassValue<Boolean> IS_USER_CODE =
        new ClassValue<>() {
          @Override
          protected Boolean computeValue(Class<?> type) {
            boolean ours =
                PACKAGES.contains(type.getPackageName())
                    && type.getProtectionDomain() == Origin.class.getProtectionDomain();
            return !ours
                && !type.getName().startsWith("java.")
                && !Planned.class.isAssignableFrom(type)
                && !Factory.class.isAssignableFrom(type);
          }
        };

    @Override
    public String file() {
      return Objects.requireNonNullElse(frame.getFileName(), frame.getClassName());
    }

    @Override
    public int line() {
      return frame.getLineNumber();
    }
  }

  /** Finds the nearest caller that is the user's own code. */
  static Origin ofCaller() {
    return InCode.WALKER.walk(
        frames ->
            frames
                .filter(frame -> InCode.IS_USER_CODE.get(frame.getDeclaringClass()))
                .findFirst()
                .<Origin>map(InCode::new)
                .orElse(new InFile("unknown source", 0, 0)));
  }
}
