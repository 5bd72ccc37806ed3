package dev.espalier.xml.export;

import dev.espalier.spi.Binding;
import dev.espalier.spi.PortSpec;
import dev.espalier.xml.document.Names;
import dev.espalier.xml.literal.Literals;
import dev.espalier.xml.literal.Spellings;
import dev.espalier.xml.literal.Words;
import dev.espalier.xml.model.NodeModel;
import dev.espalier.xml.model.PortModel;
import dev.espalier.xml.model.PortType;
import dev.espalier.xml.syntax.Markup;
import dev.espalier.xml.tags.DescribedTags;
import dev.espalier.xml.tags.DslTags;
import dev.espalier.xml.tags.Nav2Tags;
import dev.espalier.xml.tags.TagDefinition.Source;
import dev.espalier.xml.tags.Vocabulary;
import java.util.ArrayList;
import java.util.Collection;
import java.util.Comparator;
import java.util.List;
import java.util.Locale;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/** Writes a {@code <TreeNodesModel>}. */
public final class Palette {
  private Palette() {}

  /** The models of all the nodes that an editor would not know, but for the DSL's own tags. */
  public static List<NodeModel> modelsOf(Vocabulary registry) {
    Stream<NodeModel> nav2 =
        Nav2Tags.ALL.stream()
            .map(DslTags.ModelledTag::model)
            .filter(model -> registry.has(model.id(), Source.NAV2));
    return Stream.concat(nav2, registry.models().stream().map(model -> spelt(model, registry)))
        .toList();
  }

  /** An editor copies a default into the tree, and a Java name such as MAX_VALUE is no literal. */
  private static NodeModel spelt(NodeModel model, Vocabulary registry) {
    Binding binding = registry.binding(model.id());
    if (binding == null) {
      return model;
    }
    List<PortModel> ports = new ArrayList<>();
    for (PortSpec spec : binding.type().ports()) {
      ports.add(
          DescribedTags.port(spec, PortType.of(spec.type()), defaultOf(spec, registry.literals())));
    }
    return new NodeModel(model.id(), model.kind(), ports, model.description());
  }

  private static @Nullable String defaultOf(PortSpec spec, Literals literals) {
    Object value = spec.fallback();
    String text = spec.fallbackText();
    PortType type = PortType.of(spec.type());
    return value == null || text == null || Spellings.readsAs(text, value, type, literals)
        ? text
        : Spellings.of(value, type, literals).orElse(text);
  }

  public static Markup of(Collection<NodeModel> models) {
    var palette = new Markup("TreeNodesModel");
    models.stream().sorted(Comparator.comparing(NodeModel::id)).forEach(m -> palette.add(node(m)));
    return palette;
  }

  static String tagOf(NodeModel.Kind kind) {
    return Names.idOf(kind.name().toLowerCase(Locale.ROOT));
  }

  private static Markup node(NodeModel model) {
    Markup node = new Markup(tagOf(model.kind())).with("ID", model.id());
    model.ports().forEach(port -> node.add(port(port)));
    if (!model.description().isEmpty()) {
      Markup description = new Markup("Metadata").with("description", model.description());
      node.add(new Markup("MetadataFields").add(description));
    }
    return node;
  }

  private static Markup port(PortModel model) {
    String tag =
        switch (model.direction()) {
          case INPUT -> "input_port";
          case OUTPUT -> "output_port";
          case INOUT -> "inout_port";
        };
    Markup port = new Markup(tag).with("name", model.name()).with("type", type(model.type()));
    String byDefault = model.byDefault();
    return (byDefault == null ? port : port.with("default", byDefault)).saying(model.description());
  }

  /** Spells a type as C++ does, where it has one of its own. */
  private static String type(PortType type) {
    PortType item = type.item().orElse(null);
    if (item != null) {
      return "std::vector<" + type(item) + ">";
    }
    return switch (type.name()) {
      case "java.lang.Object" -> "BT::Any";
      case "java.lang.String" -> "std::string";
      case "java.lang.Boolean" -> "bool";
      case "java.lang.Integer" -> "int";
      case "java.lang.Long" -> "int64_t";
      case "java.lang.Float" -> "float";
      case "java.lang.Double" -> "double";
      default -> type.javaClass().isPresent() ? Words.type(type) : type.name();
    };
  }
}
