package dev.espalier.xml.document;

import dev.espalier.xml.literal.Words;
import dev.espalier.xml.syntax.Attribute;
import dev.espalier.xml.syntax.Problems;
import dev.espalier.xml.syntax.Tag;
import dev.espalier.xml.syntax.XmlReader;
import java.util.ArrayList;
import java.util.List;
import java.util.Objects;
import java.util.Set;
import org.jspecify.annotations.Nullable;

/**
 * An entry of a {@code <TreeNodesModel>}.
 *
 * @param kind its tag: Action, Condition, Control, Decorator or SubTree
 */
public record Declaration(String kind, String id, List<Port> ports) {
  private static final Set<String> PORT_TAGS =
      Set.of("input_port", "output_port", "inout_port", "bidirectional_port");

  /** A declared port. Its type is C++'s spelling, or empty. */
  public record Port(
      String name,
      boolean reads,
      boolean writes,
      String type,
      @Nullable Attribute byDefault,
      String description) {}

  static @Nullable Declaration read(Tag tag, Problems problems) {
    if (!UsageReader.LONG_FORMS.contains(tag.name()) && !tag.name().equals("SubTree")) {
      return null;
    }
    String id = tag.value("ID");
    if (id == null) {
      problems.error(tag, "<" + tag.name() + "> in a <TreeNodesModel> needs an ID");
      return null;
    }
    if (!id.equals(id.strip()) && !tag.name().equals("SubTree")) {
      problems.warning(
          tag,
          "the ID "
              + Words.quote(id)
              + " is read as "
              + Words.quote(id.strip())
              + "; remove the space");
      id = id.strip();
    }
    List<Port> ports = new ArrayList<>();
    for (Tag port : tag.children()) {
      if (!PORT_TAGS.contains(port.name())) {
        continue;
      }
      String name = port.value("name");
      if (name == null) {
        problems.error(port, "<" + port.name() + "> needs a name");
      } else if (!name.strip().startsWith("_")) {
        if (!name.equals(name.strip())) {
          problems.warning(
              port,
              "the port "
                  + Words.quote(name)
                  + " is read as "
                  + Words.quote(name.strip())
                  + "; remove the space");
        }
        ports.add(
            new Port(
                name.strip(),
                !port.name().equals("output_port"),
                !port.name().equals("input_port"),
                Objects.requireNonNullElse(port.value("type"), ""),
                port.attribute("default"),
                port.text()));
      }
    }
    if (ports.size() > XmlReader.MAX_ATTRIBUTES) {
      problems.error(tag, "this model has too many ports: the limit is 256");
      return null;
    }
    return new Declaration(tag.name(), id, List.copyOf(ports));
  }
}
