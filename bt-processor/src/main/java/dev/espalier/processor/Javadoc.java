package dev.espalier.processor;

import com.palantir.javapoet.CodeBlock;
import com.palantir.javapoet.TypeVariableName;
import java.util.List;

/** Builds one Javadoc comment, wrapped to fit the page. */
final class Javadoc {
  private static final int WIDTH = 92;

  private final StringBuilder text = new StringBuilder();
  private boolean inTags;

  Javadoc paragraph(String javadoc) {
    return wrap(text.length() == 0 ? javadoc : "\n<p>" + javadoc, "");
  }

  Javadoc paragraphs(DocText user) {
    user.javadoc().forEach(this::paragraph);
    return this;
  }

  Javadoc tag(String name, String javadoc) {
    String gap = inTags ? "" : "\n";
    inTags = true;
    return wrap(gap + "@" + name + " " + javadoc, "    ");
  }

  Javadoc typeVariables(List<TypeVariableName> variables) {
    variables.forEach(
        variable -> tag("param", "<" + variable.name() + "> as in the annotated source"));
    return this;
  }

  CodeBlock build() {
    return CodeBlock.of("$L", text.toString());
  }

  private Javadoc wrap(String words, String indent) {
    int column = 0;
    for (String word : words.split(" ", -1)) {
      if (column > 0 && column + 1 + word.length() > WIDTH) {
        text.append('\n').append(indent);
        column = indent.length();
      } else if (column > 0) {
        text.append(' ');
        column++;
      }
      text.append(word);
      column += word.length();
    }
    text.append('\n');
    return this;
  }
}
