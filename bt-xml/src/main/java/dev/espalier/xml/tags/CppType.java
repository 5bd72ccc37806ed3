package dev.espalier.xml.tags;

import dev.espalier.xml.model.PortType;
import java.util.Optional;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import org.jspecify.annotations.Nullable;

/** A type from a model file that has no Java twin. Only a vector's items are looked into. */
public record CppType(String name, @Nullable PortType element) implements PortType {
  private static final int LONGEST = 1000;
  private static final Pattern VECTOR = Pattern.compile("vector<([^<>,]+)(,.*)?>");

  public static PortType parse(String spelling) {
    // Groot2 writes a compiler's full spelling, and people write the short one.
    String name = spelling.replace("_<std::allocator<void> >", "").replace("std::", "").strip();
    Matcher vector = VECTOR.matcher(name.length() > LONGEST ? "" : name);
    if (vector.matches()) {
      PortType item = parse(vector.group(1));
      return new CppType("vector<" + item.name() + ">", item);
    }
    return switch (name) {
      case "", "BT::Any", "BT::AnyTypeAllowed" -> ANY;
      case "string" -> PortType.of(String.class);
      case "bool" -> PortType.of(Boolean.class);
      case "double" -> PortType.of(Double.class);
      case "float" -> PortType.of(Float.class);
      case "int", "int32_t", "short", "uint16", "uint16_t", "unsigned short" ->
          PortType.of(Integer.class);
      case "long", "int64_t", "unsigned", "unsigned int", "uint32_t", "unsigned long", "size_t" ->
          PortType.of(Long.class);

      default -> new CppType(name, null);
    };
  }

  @Override
  public Optional<PortType> item() {
    return Optional.ofNullable(element);
  }

  @Override
  public String toString() {
    return name;
  }
}
