package dev.espalier.internal.jit;

import dev.espalier.internal.run.Step;
import java.io.IOException;
import java.io.InputStream;
import java.lang.constant.ConstantDescs;
import java.lang.invoke.MethodHandles;
import java.lang.invoke.MethodHandles.Lookup;
import java.util.HashMap;
import java.util.Map;
import org.jspecify.annotations.Nullable;

/**
 * Gives a step a class of its own, by loading the bytes of its class again as a hidden class.
 *
 * <p>Shared code is slow because the JIT sees every child of every tree at each of its calls. A
 * template class keeps all that it knows in one record, and prefers a {@code static final} copy of
 * it, which only a hidden copy of the class has. There the JIT takes the record, and all that it
 * reaches, as constants. A copy is unloaded with its definition.
 */
final class Templates {
  private final Map<Class<?>, byte[]> templates = new HashMap<>();

  /** Gives a template its fixed record: null in the original class. */
  static <T> @Nullable T data(Lookup template, Class<T> type) {
    try {
      return MethodHandles.classData(template, ConstantDescs.DEFAULT_NAME, type);
    } catch (IllegalAccessException e) {
      throw new LinkageError("a class cannot read its own class data", e);
    }
  }

  /** Copies a step whose only constructor takes the record, or keeps it where that cannot be. */
  Step copy(Step step, Object data) {
    try {
      Lookup copy =
          MethodHandles.lookup()
              .defineHiddenClassWithClassData(bytesOf(step.getClass()), data, true);
      return (Step) copy.lookupClass().getDeclaredConstructors()[0].newInstance(data);
    } catch (IOException | ReflectiveOperationException | LinkageError | RuntimeException e) {
      // A native image, for one, defines no classes. The plain step does the same, more slowly.
      return step;
    }
  }

  private byte[] bytesOf(Class<?> template) throws IOException {
    byte[] bytes = templates.get(template);
    if (bytes == null) {
      try (InputStream in = template.getResourceAsStream(template.getSimpleName() + ".class")) {
        bytes = in.readAllBytes();
      }
      templates.put(template, bytes);
    }
    return bytes;
  }
}
