package dev.espalier.internal.save;

import dev.espalier.internal.platform.Records;
import dev.espalier.internal.state.StandInException;
import dev.espalier.internal.state.TextCodec;
import dev.espalier.internal.text.Text;
import java.lang.reflect.Array;
import java.lang.reflect.Field;
import java.lang.reflect.Type;
import java.time.Duration;
import java.util.Collection;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import org.jspecify.annotations.Nullable;

/** Writes one value. */
final class ValueWriter {
  private final Values values;
  private final ByteSink out;
  private final Map<Class<?>, @Nullable List<Field>> components = new HashMap<>();

  ValueWriter(Values values, ByteSink out) {
    this.values = values;
    this.out = out;
  }

  void write(@Nullable Object value, Type declared, int depth) {
    if (depth > Values.MAX_DEPTH) {
      throw new Unfit("it holds itself, or is more than " + Values.MAX_DEPTH + " levels deep");
    }
    if (value == null) {
      begin(Form.NULL);
      return;
    }
    for (TextCodec<?> codec : values.codecs) {
      if (codec.type().isInstance(value)) {
        writeWith(codec, value);
        return;
      }
    }
    Form form = Form.ofJavas(value);
    if (value instanceof Enum<?> constant) {
      begin(Form.ENUM).name(nameOf(constant.getDeclaringClass())).name(constant.name());
    } else if (value instanceof Throwable thrown) {
      writeException(thrown, Generics.classOf(declared));
    } else if (value.getClass().isArray()) {
      writeArray(value, depth);
    } else if (form != null && Generics.classOf(declared).isAssignableFrom(form.readAs)) {
      begin(form);
      writeJavas(form, value, declared, depth);
    } else {
      writeRecord(value, depth);
    }
  }

  private ByteSink begin(Form form) {
    return out.count(Form.ALL.indexOf(form));
  }

  private void writeWith(TextCodec<?> codec, Object value) {
    String text;
    try {
      text = codec.write(value);
    } catch (RuntimeException thrown) {
      throw new Unfit("the codec of " + Text.typeName(codec.type()) + " threw " + thrown, thrown);
    }
    begin(Form.CODEC).name(codec.type().getName()).text(text);
  }

  private void writeJavas(Form form, Object value, Type declared, int depth) {
    switch (form) {
      case BOOLEAN -> out.flag((Boolean) value);
      case BYTE, SHORT, INT, LONG -> out.number(((Number) value).longValue());
      case CHAR -> out.count((Character) value);
      // Round numbers end in zero bytes, which cost nothing once they come first.
      case FLOAT, DOUBLE ->
          out.count(Long.reverseBytes(Double.doubleToRawLongBits(((Number) value).doubleValue())));
      case STRING -> out.text((String) value);
      case DURATION ->
          out.number(((Duration) value).toSeconds()).count(((Duration) value).toNanosPart());
      case OPTIONAL ->
          write(((Optional<?>) value).orElse(null), Generics.argument(declared, 0, 1), depth + 1);
      case MAP, SORTED_MAP ->
          out.list(
              ((Map<?, ?>) value).entrySet(),
              entry -> {
                write(entry.getKey(), Generics.argument(declared, 0, 2), depth + 1);
                write(entry.getValue(), Generics.argument(declared, 1, 2), depth + 1);
              });
      default -> {
        Type itemType = Generics.argument(declared, 0, 1);
        out.list((Collection<?>) value, item -> write(item, itemType, depth + 1));
      }
    }
  }

  private void writeArray(Object array, int depth) {
    int dimensions = 0;
    Class<?> base = array.getClass();
    for (; base.isArray(); base = base.getComponentType()) {
      dimensions++;
    }
    begin(Form.ARRAY).name(nameOf(base)).count(dimensions - 1).count(Array.getLength(array));
    for (int i = 0; i < Array.getLength(array); i++) {
      write(Array.get(array, i), array.getClass().getComponentType(), depth + 1);
    }
  }

  private void writeRecord(Object value, int depth) {
    Class<?> type = value.getClass();
    List<Field> fields = components.computeIfAbsent(type, Records::componentsOf);
    if (fields == null) {
      throw noCodec(type, "has no codec");
    }
    begin(Form.RECORD).name(nameOf(type)).count(fields.size());
    for (Field field : fields) {
      out.name(field.getName());
      try {
        write(Records.read(value, field), field.getGenericType(), depth + 1);
      } catch (ReflectiveOperationException closed) {
        throw noCodec(type, "is in a package that is not open to Espalier, and has no codec");
      }
    }
  }

  private void writeException(Throwable thrown, Class<?> declared) {
    Class<?> type = thrown.getClass();
    if (type.equals(values.types.find(type.getName()))
        && Exceptions.remake(type, thrown.getMessage()) != null) {
      begin(Form.EXCEPTION).name(type.getName());
      write(thrown.getMessage(), String.class, 0);
    } else if (declared.isAssignableFrom(StandInException.class)) {
      List<String> lineage =
          thrown instanceof StandInException standIn
              ? standIn.lineage()
              : StandInException.lineageOf(type);
      begin(Form.STAND_IN).list(lineage, out::name).text(thrown.toString());
    } else {
      throw noCodec(type, "cannot be made again from its message alone, and has no codec");
    }
  }

  private String nameOf(Class<?> type) {
    if (!values.writesAnyClass && !type.equals(values.types.find(type.getName()))) {
      throw noCodec(type, "is named by none of the tree's types, and has no codec");
    }
    return type.getName();
  }

  private static Unfit noCodec(Class<?> type, String why) {
    return new Unfit(
        Text.typeName(type) + " " + why + ". Add one with builder.codec(type, toText, fromText)");
  }
}
