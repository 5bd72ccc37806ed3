package dev.espalier.internal.platform;

import static java.nio.charset.StandardCharsets.UTF_8;

import java.io.IOException;
import java.io.InputStream;
import java.lang.StackWalker.StackFrame;
import java.lang.reflect.Field;
import java.lang.reflect.Modifier;
import java.lang.reflect.RecordComponent;
import java.util.ArrayList;
import java.util.Iterator;
import java.util.List;
import java.util.Set;
import java.util.function.Function;
import java.util.function.Predicate;
import java.util.function.Supplier;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/** The side of {@link Platform} that needs Java 17's library. Android never loads it. */
final class Desktop {
  private static final StackWalker WALKER =
      StackWalker.getInstance(Set.of(StackWalker.Option.RETAIN_CLASS_REFERENCE), 10);

  private Desktop() {}

  /** The caller's file and line are looked up only if asked for. */
  static @Nullable Supplier<StackTraceElement> caller(Predicate<Class<?>> wanted) {
    return WALKER.walk(new Search(wanted));
  }

  // Classes and a loop, since lambdas and a stream's stages take a cold JVM many milliseconds.
  private record Search(Predicate<Class<?>> wanted)
      implements Function<Stream<StackFrame>, @Nullable Found> {
    @Override
    public @Nullable Found apply(Stream<StackFrame> stack) {
      for (Iterator<StackFrame> frames = stack.iterator(); frames.hasNext(); ) {
        StackFrame frame = frames.next();
        if (wanted.test(frame.getDeclaringClass())) {
          return new Found(frame);
        }
      }
      return null;
    }
  }

  private record Found(StackFrame frame) implements Supplier<StackTraceElement> {
    @Override
    public StackTraceElement get() {
      return frame.toStackTraceElement();
    }
  }

  static void warn(String message, @Nullable Throwable thrown) {
    System.getLogger("dev.espalier").log(System.Logger.Level.WARNING, message, thrown);
  }

  static @Nullable List<Field> recordFields(Class<?> type) {
    try {
      if (!type.isRecord() || !hasDefaultToString(type)) {
        return null;
      }
      List<Field> fields = new ArrayList<>();
      for (RecordComponent component : type.getRecordComponents()) {
        Field field = type.getDeclaredField(component.getName());
        field.setAccessible(true);
        fields.add(field);
      }
      return fields;
    } catch (ReflectiveOperationException | IOException | RuntimeException | LinkageError closed) {
      return null;
    }
  }

  /**
   * The compiler's method is final, as a person's seldom is. Only the class file tells those two
   * apart: the compiler's calls a function from the record to a string.
   */
  private static boolean hasDefaultToString(Class<?> type)
      throws NoSuchMethodException, IOException {
    if (!Modifier.isFinal(type.getMethod("toString").getModifiers())) {
      return false;
    }
    String name = type.getName().replace('.', '/');
    try (InputStream file = type.getResourceAsStream("/" + name + ".class")) {
      return file == null
          || new String(file.readAllBytes(), UTF_8).contains("(L" + name + ";)Ljava/lang/String;");
    }
  }
}
