package dev.espalier.xml.document;

import static dev.espalier.xml.literal.Words.quote;
import static dev.espalier.xml.literal.Words.tag;

import dev.espalier.xml.document.Usage.Form;
import dev.espalier.xml.literal.Words;
import dev.espalier.xml.syntax.Attribute;
import dev.espalier.xml.syntax.Problems;
import dev.espalier.xml.syntax.Tag;
import java.util.ArrayList;
import java.util.List;

/** Reads the elements inside a {@code <BehaviorTree>}. */
record UsageReader(Version3 version3, Problems problems) {
  static final List<String> LONG_FORMS = List.of("Action", "Condition", "Control", "Decorator");
  static final List<String> TAGS_WITH_ID =
      List.of("Action", "Condition", "Control", "Decorator", "SubTree", "SubTreePlus");

  List<Usage> children(Tag parent) {
    List<Usage> children = new ArrayList<>(parent.children().size());
    for (Tag child : parent.children()) {
      children.add(read(child));
    }
    return List.copyOf(children);
  }

  private Usage read(Tag tag) {
    List<Usage> children = children(tag);
    Attribute id = tag.attribute("ID");
    Attribute name = tag.attribute("name");
    if (name != null && !Names.isInstanceName(name.value())) {
      problems.error(name, "the name " + quote(name.value()) + " holds a control character");
    }
    boolean old = version3.dialect() != Dialect.FOUR;
    boolean takesId = TAGS_WITH_ID.contains(tag.name());
    // Version 3 passes over an ID on any other tag.
    if (takesId
        ? id == null
        : id != null && (!old || Words.nearest(tag.name(), TAGS_WITH_ID).isPresent())) {
      String hint = Words.suggestion(tag.name(), TAGS_WITH_ID);
      problems.error(tag, tag(tag.name()) + (id == null ? " needs an ID" : " takes no ID" + hint));
      return new Usage(Form.BROKEN, tag.name(), List.of(), children, old, tag);
    }
    List<Attribute> written = version3.attributes(tag.attributes());
    if (id == null) {
      return version3.node(new Usage(Form.NODE, tag.name(), written, children, old, tag));
    }
    List<Attribute> attributes = new ArrayList<>(written);
    attributes.removeIf(each -> each.name().equals(id.name()) && each.value().equals(id.value()));
    var usage =
        new Usage(Form.NODE, takesId ? id.value() : tag.name(), attributes, children, old, tag);
    return switch (tag.name()) {
      case "SubTree" -> version3.subTree(usage);
      case "SubTreePlus" -> version3.subTreePlus(usage);
      default -> version3.node(usage);
    };
  }
}
