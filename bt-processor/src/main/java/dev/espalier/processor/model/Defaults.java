package dev.espalier.processor.model;

import com.palantir.javapoet.ClassName;
import com.palantir.javapoet.CodeBlock;
import dev.espalier.internal.text.Spelling;
import dev.espalier.processor.types.Ascii;
import dev.espalier.processor.types.Display;
import dev.espalier.processor.types.Scope;
import dev.espalier.processor.types.TypeWalk;
import dev.espalier.xml.literal.BadValue;
import dev.espalier.xml.literal.Json;
import dev.espalier.xml.literal.Literals;
import dev.espalier.xml.literal.Scalars;
import dev.espalier.xml.model.PortType;
import java.time.Duration;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.Collections;
import java.util.List;
import java.util.Set;
import java.util.TreeSet;
import javax.lang.model.SourceVersion;
import javax.lang.model.element.Element;
import javax.lang.model.element.ElementKind;
import javax.lang.model.element.Modifier;
import javax.lang.model.element.RecordComponentElement;
import javax.lang.model.element.TypeElement;
import javax.lang.model.type.ArrayType;
import javax.lang.model.type.DeclaredType;
import javax.lang.model.type.PrimitiveType;
import javax.lang.model.type.TypeKind;
import javax.lang.model.type.TypeMirror;
import javax.lang.model.util.ElementFilter;

/** Turns the text of a {@code Default} into a Java expression, or throws {@link BadValue}. */
record Defaults(Scope scope) {
  private static final Set<String> LISTS =
      Set.of("java.util.List", "java.util.Collection", "java.lang.Iterable");
  private static final Set<String> TEXTS =
      Set.of("java.lang.String", "java.lang.CharSequence", "java.lang.Object");

  CodeBlock convert(String text, TypeMirror type) {
    Quantities quantities = Quantities.of(scope, type);
    if (quantities != null) {
      return quantities.convert(text, number -> literal(number, Double.class));
    }
    if (type.getKind() == TypeKind.ARRAY) {
      TypeMirror item = ((ArrayType) type).getComponentType();
      if (item.getKind() != TypeKind.TYPEVAR && TypeWalk.classesIn(item).size() <= 1) {
        return CodeBlock.of("new $T {$L}", type, items(text, item));
      }
    } else if (LISTS.contains(TypeWalk.nameOf(type))) {
      return CodeBlock.of(
          "$T.unmodifiableList($T.asList($L))",
          Collections.class,
          Arrays.class,
          items(text, scope.acceptedBy((DeclaredType) type)));
    } else if (type.getKind() == TypeKind.DECLARED
        && TypeWalk.element(type).getKind() == ElementKind.RECORD
        && !constantsOf(type).contains(text.strip())) {
      return record(text, (DeclaredType) type);
    }
    return single(new Json.Scalar(text), type);
  }

  private CodeBlock items(String text, TypeMirror item) {
    List<CodeBlock> items = new ArrayList<>();
    for (Json part : new Json.Scalar(text).asList("List")) {
      items.add(single(part, item));
    }
    return CodeBlock.join(items, ", ");
  }

  private CodeBlock record(String text, DeclaredType type) {
    TypeElement record = TypeWalk.element(type);
    List<? extends RecordComponentElement> components = record.getRecordComponents();
    List<String> names = components.stream().map(Display::of).toList();
    List<Json> parts = new Json.Scalar(text).asRecord(Display.of(type), names);
    List<CodeBlock> values = new ArrayList<>();
    for (int i = 0; i < parts.size(); i++) {
      values.add(single(parts.get(i), scope.componentType(type, components.get(i))));
    }
    String diamond = record.getTypeParameters().isEmpty() ? "" : "<>";
    return CodeBlock.of(
        "new $T$L($L)", ClassName.get(record), diamond, CodeBlock.join(values, ", "));
  }

  private CodeBlock single(Json json, TypeMirror type) {
    String text = json.asText(Display.of(type));
    if (TEXTS.contains(TypeWalk.nameOf(type))) {
      return Ascii.string(text);
    }
    String word = text.strip();
    TypeMirror holder =
        type.getKind().isPrimitive() ? scope.types.boxedClass((PrimitiveType) type).asType() : type;
    Class<?> scalar = Literals.standardClass(TypeWalk.nameOf(holder));
    Set<String> constants =
        SourceVersion.isIdentifier(word) || scalar == null ? constantsOf(holder) : Set.of();
    if (constants.contains(word)) {
      return CodeBlock.of("$T.$L", ClassName.get(TypeWalk.element(holder)), word);
    }
    if (scalar != null) {
      return literal(text, scalar);
    }

    if (constants.isEmpty()) {
      throw new BadValue(
          "no text converts to " + Display.of(type) + ". Make the parameter an Optional instead");
    }
    throw new BadValue(
        Display.of(type)
            + " has no constant \""
            + word
            + "\". "
            + Spelling.nearest(word, constants)
                .map(near -> "The closest is " + near)
                .orElse("It has " + String.join(", ", constants)));
  }

  /** Lists the constants that a class has of its own type; for a box, of its primitive. */
  private Set<String> constantsOf(TypeMirror type) {
    Set<String> names = new TreeSet<>();
    if (type.getKind() == TypeKind.DECLARED) {
      for (Element field : ElementFilter.fieldsIn(TypeWalk.element(type).getEnclosedElements())) {
        if (field.getModifiers().containsAll(Set.of(Modifier.STATIC, Modifier.FINAL))
            && scope.canSee(field)
            && field.asType().getKind() != TypeKind.ERROR
            && scope.types.isAssignable(field.asType(), type)) {
          names.add(field.getSimpleName().toString());
        }
      }
    }
    return names;
  }

  /** Reads a number, boolean, character or duration as XML does. */
  private static CodeBlock literal(String text, Class<?> type) {
    Object value = Literals.STANDARD.parse(PortType.of(type), text);
    if (value instanceof Duration duration) {
      return duration(duration);
    }
    if (value instanceof Double || value instanceof Float) {
      return real((Number) value, Literals.number(text), type);
    }
    if (value instanceof Character) {
      return CodeBlock.of("$L", Ascii.quoted(text, '\''));
    }
    String cast = type == Byte.class ? "(byte) " : type == Short.class ? "(short) " : "";
    return CodeBlock.of("$L$L$L", cast, value, type == Long.class ? "L" : "");
  }

  private static CodeBlock real(Number number, String digits, Class<?> type) {
    double value = number.doubleValue();
    if (!Double.isFinite(value)) {
      String name = value > 0 ? "POSITIVE_INFINITY" : value < 0 ? "NEGATIVE_INFINITY" : "NaN";
      return CodeBlock.of("$T.$L", number.getClass(), name);
    }
    boolean whole = Scalars.isInteger(digits);
    if (type == Number.class && whole && value == (int) value) {
      return CodeBlock.of("$L", (int) value);
    }
    // Double.toString differs between JDKs, so keep the user's digits. But javac refuses digits
    // that round to zero.
    String source = value == 0 ? number.toString() : whole ? digits + ".0" : digits;
    return CodeBlock.of("$L$L", source, type == Float.class ? "f" : "");
  }

  private static CodeBlock duration(Duration value) {
    long seconds = value.getSeconds();
    int nanos = value.getNano();
    if (nanos == 0) {
      return duration("Seconds", seconds, "");
    }
    if (seconds != (int) seconds) {
      return duration("Seconds", seconds, ", " + nanos);
    }
    return nanos % 1_000_000 == 0
        ? duration("Millis", value.toMillis(), "")
        : duration("Nanos", value.toNanos(), "");
  }

  private static CodeBlock duration(String unit, long count, String rest) {
    String suffix = count == (int) count ? "" : "L";
    return CodeBlock.of("$T.of$L($L$L$L)", Duration.class, unit, count, suffix, rest);
  }
}
