package dev.espalier.xml.document;

import dev.espalier.xml.literal.PortText;
import dev.espalier.xml.syntax.Attribute;
import dev.espalier.xml.syntax.Located;
import java.util.List;
import org.jspecify.annotations.Nullable;

/**
 * A node as a tree uses it, whether written {@code <Foo/>} or {@code <Action ID="Foo"/>}.
 *
 * @param id the node's type, or the tree that it calls
 * @param attributes all but {@code ID}
 * @param inVersion3 whether its file is read as version 3
 */
public record Usage(
    Form form,
    String id,
    List<Attribute> attributes,
    List<Usage> children,
    boolean inVersion3,
    String file,
    int line,
    int column)
    implements Located {

  /** What the element stands for. */
  public enum Form {
    NODE,
    /** A call to a tree, with a scope of its own. */
    SUBTREE,
    /** Version 3's call to a tree that works on its caller's entries. */
    SHARED_SUBTREE,
    /** An element whose mistake has been reported. Its children are still checked. */
    BROKEN
  }

  public Usage(
      Form form,
      String id,
      List<Attribute> attributes,
      List<Usage> children,
      boolean inVersion3,
      Located at) {
    this(
        form, id, List.copyOf(attributes), children, inVersion3, at.file(), at.line(), at.column());
  }

  /** Another element in this one's place. */
  Usage with(Form newForm, String newId, List<Attribute> newAttributes, List<Usage> newChildren) {
    return new Usage(newForm, newId, newAttributes, newChildren, inVersion3, this);
  }

  /** The key that an output names, or null. Version 3 needs no braces around it. */
  public @Nullable String outputKey(Attribute given) {
    String text = given.value();
    String braced = text.equals("=") ? given.name() : PortText.key(given.name(), text);
    return braced == null && inVersion3 && !text.isBlank() ? text : braced;
  }

  public boolean isCall() {
    return form == Form.SUBTREE || form == Form.SHARED_SUBTREE;
  }

  /** The instance's name, or else its ID. */
  public String name() {
    Attribute name = attribute("name");
    return name == null || name.value().isEmpty() ? id : name.value();
  }

  public @Nullable Attribute attribute(String name) {
    return Attribute.find(attributes, name);
  }
}
