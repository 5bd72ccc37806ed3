package dev.espalier.processor.model;

import static java.util.stream.Collectors.joining;

import com.palantir.javapoet.ClassName;
import com.palantir.javapoet.CodeBlock;
import dev.espalier.internal.text.Spelling;
import dev.espalier.processor.types.Ascii;
import dev.espalier.processor.types.Display;
import dev.espalier.processor.types.Records;
import dev.espalier.processor.types.Scope;
import dev.espalier.processor.types.TypeWalk;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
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
import javax.lang.model.type.TypeKind;
import javax.lang.model.type.TypeMirror;
import javax.lang.model.util.ElementFilter;

/** Turns the text of a {@code Default} into a Java expression. */
final class Defaults {
  private static final Set<String> LISTS =
      Set.of("java.util.List", "java.util.Collection", "java.lang.Iterable");
  private static final Set<String> TEXTS =
      Set.of("java.lang.String", "java.lang.CharSequence", "java.lang.Object");
  private static final Map<String, TypeKind> BOXES =
      Map.of(
          "java.lang.Boolean", TypeKind.BOOLEAN,
          "java.lang.Byte", TypeKind.BYTE,
          "java.lang.Short", TypeKind.SHORT,
          "java.lang.Integer", TypeKind.INT,
          "java.lang.Long", TypeKind.LONG,
          "java.lang.Character", TypeKind.CHAR,
          "java.lang.Float", TypeKind.FLOAT,
          "java.lang.Double", TypeKind.DOUBLE);

  private final Scope scope;

  Defaults(Scope scope) {
    this.scope = scope;
  }

  CodeBlock convert(String text, TypeMirror type) throws BadLiteralException {
    if (type.getKind() == TypeKind.ARRAY) {
      TypeMirror item = ((ArrayType) type).getComponentType();
      if (item.getKind() != TypeKind.TYPEVAR && TypeWalk.classesIn(item).size() <= 1) {
        return CodeBlock.of("new $T {$L}", type, items(text, item));
      }
    } else if (LISTS.contains(TypeWalk.nameOf(type))) {
      return CodeBlock.of(
          "$T.of($L)", List.class, items(text, scope.acceptedBy((DeclaredType) type)));
    } else if (type.getKind() == TypeKind.DECLARED
        && TypeWalk.element(type).getKind() == ElementKind.RECORD
        && !constantsOf(type).contains(text.strip())) {
      return record(text, (DeclaredType) type);
    }
    return single(text, type);
  }

  private CodeBlock items(String text, TypeMirror item) throws BadLiteralException {
    List<CodeBlock> items = new ArrayList<>();
    for (String part : split(text)) {
      items.add(single(part, item));
    }
    return CodeBlock.join(items, ", ");
  }

  private CodeBlock record(String text, DeclaredType type) throws BadLiteralException {
    TypeElement record = TypeWalk.element(type);
    List<? extends RecordComponentElement> components = record.getRecordComponents();
    List<String> parts = split(text);
    if (parts.size() != components.size()) {
      throw new BadLiteralException(
          components.stream().map(Display::of).collect(joining(";", "write it as \"", "\"")));
    }
    List<CodeBlock> values = new ArrayList<>();
    for (int i = 0; i < parts.size(); i++) {
      values.add(single(parts.get(i), Records.typeOf(scope, type, components.get(i))));
    }
    String diamond = record.getTypeParameters().isEmpty() ? "" : "<>";
    return CodeBlock.of(
        "new $T$L($L)", ClassName.get(record), diamond, CodeBlock.join(values, ", "));
  }

  private static List<String> split(String text) {
    return text.isBlank() ? List.of() : List.of(text.split(";", -1));
  }

  private CodeBlock single(String text, TypeMirror type) throws BadLiteralException {
    String name = TypeWalk.nameOf(type);
    if (TEXTS.contains(name)) {
      return Ascii.string(text);
    }
    TypeKind kind = BOXES.getOrDefault(name, type.getKind());
    String word = text.strip();
    TypeMirror holder =
        kind.isPrimitive()
            ? scope.types.boxedClass(scope.types.getPrimitiveType(kind)).asType()
            : type;
    Set<String> constants =
        SourceVersion.isIdentifier(word) || !kind.isPrimitive() ? constantsOf(holder) : Set.of();
    if (constants.contains(word)) {
      return CodeBlock.of("$T.$L", ClassName.get(TypeWalk.element(holder)), word);
    }
    if (kind.isPrimitive()) {
      return CodeBlock.of("$L", Literals.primitive(kind == TypeKind.CHAR ? text : word, kind));
    }
    if (name.equals("java.lang.Number")) {
      return CodeBlock.of("$L", Literals.number(word));
    }
    if (name.equals("java.time.Duration")) {
      return Literals.duration(word);
    }
    if (constants.isEmpty()) {
      throw new BadLiteralException(
          "no text converts to " + Display.of(type) + ". Make the parameter an Optional instead");
    }
    throw new BadLiteralException(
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
}
