package dev.espalier.processor.model;

import static java.util.Map.entry;

import com.palantir.javapoet.ClassName;
import com.palantir.javapoet.CodeBlock;
import dev.espalier.processor.types.Display;
import dev.espalier.processor.types.Scope;
import dev.espalier.processor.types.TypeWalk;
import dev.espalier.processor.types.Wpilib;
import dev.espalier.xml.literal.BadValue;
import java.util.List;
import java.util.Map;
import java.util.function.Function;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import javax.lang.model.element.Element;
import javax.lang.model.element.Modifier;
import javax.lang.model.element.TypeElement;
import javax.lang.model.type.TypeKind;
import javax.lang.model.type.TypeMirror;
import javax.lang.model.util.ElementFilter;
import org.jspecify.annotations.Nullable;

/** Reads a default such as {@code "90 Degrees"}, for one of WPILib's unit types. */
record Quantities(Scope scope, TypeElement units, TypeMirror type) {
  private static final Pattern QUANTITY =
      Pattern.compile("([-+.\\d]++(?:[eE][-+]?\\d++)?)\\s*+(\\p{L}[\\p{L}/]*+)");

  private static final Map<String, String> SYMBOLS =
      Map.ofEntries(
          entry("m", "Meters"),
          entry("cm", "Centimeters"),
          entry("mm", "Millimeters"),
          entry("in", "Inches"),
          entry("ft", "Feet"),
          entry("deg", "Degrees"),
          entry("rad", "Radians"),
          entry("s", "Seconds"),
          entry("ms", "Milliseconds"),
          entry("m/s", "MetersPerSecond"),
          entry("V", "Volts"),
          entry("A", "Amps"));

  /** Gives the reader for a type, or null if it is no unit type. */
  static @Nullable Quantities of(Scope scope, TypeMirror type) {
    for (String root : Wpilib.ROOTS) {
      if (scope.isA(type, root + ".units.Measure")) {
        TypeElement units = scope.elements.getTypeElement(root + ".units.Units");
        return units == null ? null : new Quantities(scope, units, type);
      }
    }
    return null;
  }

  CodeBlock convert(String text, Function<String, CodeBlock> numbers) {
    List<String> names =
        ElementFilter.fieldsIn(units.getEnclosedElements()).stream()
            .filter(this::measuresType)
            .map(field -> field.getSimpleName().toString())
            .toList();
    Matcher parts = QUANTITY.matcher(text.strip());
    if (parts.matches()) {
      String unit = SYMBOLS.getOrDefault(parts.group(2), parts.group(2));
      for (String name : names) {
        if (name.equalsIgnoreCase(unit)) {
          return CodeBlock.of(
              "$T.$L.of($L)", ClassName.get(units), name, numbers.apply(parts.group(1)));
        }
      }
    }
    throw new BadValue(
        "write a number and then a unit of "
            + Display.of(type)
            + ". Units has "
            + String.join(", ", names));
  }

  private boolean measuresType(Element unit) {
    return unit.getModifiers().containsAll(List.of(Modifier.PUBLIC, Modifier.STATIC))
        && unit.asType().getKind() == TypeKind.DECLARED
        && ElementFilter.methodsIn(scope.membersNamed(TypeWalk.element(unit.asType()), "of"))
            .stream()
            .anyMatch(of -> scope.types.isAssignable(of.getReturnType(), type));
  }
}
