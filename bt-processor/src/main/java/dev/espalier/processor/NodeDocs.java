package dev.espalier.processor;

import static java.util.stream.Collectors.joining;

import com.palantir.javapoet.ClassName;
import com.palantir.javapoet.CodeBlock;
import com.palantir.javapoet.TypeVariableName;
import dev.espalier.processor.model.DefaultValue;
import dev.espalier.processor.model.Hook;
import dev.espalier.processor.model.NodeClass;
import dev.espalier.processor.model.NodeModel;
import dev.espalier.processor.model.OutputPort;
import dev.espalier.processor.model.Parameter;
import dev.espalier.processor.types.TypeWalk;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import javax.lang.model.element.Element;
import javax.lang.model.element.ExecutableElement;
import javax.lang.model.util.Elements;
import org.jspecify.annotations.Nullable;

/** Writes the Javadoc of one node. */
final class NodeDocs {
  private final Naming naming;
  private final NodeModel node;
  private final UserDoc user;
  private final String link;

  NodeDocs(Naming naming, Elements elements) {
    this.naming = naming;
    this.node = naming.node;
    // A superclass may come as source or as a class file, and the output must not depend on which.
    boolean own = TypeWalk.ownerOf(node.declaration()).equals(naming.owner.origin());
    this.user = own ? UserDoc.parse(elements.getDocComment(node.declaration())) : UserDoc.NONE;
    this.link = link(node.member());
  }

  static CodeBlock ofClass(NodeClass nodes, List<TypeVariableName> variables) {
    return new Javadoc()
        .paragraph("The behavior-tree nodes of {@link " + reference(nodes) + "}.")
        .paragraph("Espalier generates this file. To change it, edit the annotated source.")
        .typeVariables(variables)
        .build();
  }

  CodeBlock ofFactory() {
    Javadoc doc = new Javadoc().paragraphs(user.description());
    doc.paragraph(behaviour()).typeVariables(JavaTypes.variables(node.typeVariables()));
    for (Parameter parameter : node.required()) {
      doc.tag("param", naming.of(parameter) + " " + describe(parameter));
    }
    return doc.tag("return", "the node").build();
  }

  CodeBlock ofNode() {
    return new Javadoc()
        .paragraph("The node for " + link + ".")
        .typeVariables(naming.variables)
        .build();
  }

  CodeBlock ofSetter(Parameter parameter) {
    DefaultValue fallback = parameter.defaultValue();
    String otherwise = fallback == null ? "empty" : DocText.code(fallback.text());
    return rewiring(
        "Sets {@code " + parameter.name() + "}, which is otherwise " + otherwise + ".",
        naming.of(parameter) + " " + describe(parameter));
  }

  CodeBlock ofOutput(Parameter parameter) {
    return rewiring(
        "Stores whatever the method writes to {@code " + parameter.name() + "}, if it does.",
        destination(user.parameter(parameter.name())));
  }

  CodeBlock ofResult(OutputPort output) {
    return output.component() == null
        ? rewiring("Stores the result on success.", destination(user.result()))
        : rewiring(
            "Stores the result's {@code " + output.component() + "} on success.",
            destination(DocText.EMPTY));
  }

  String summary() {
    return user.description().summary();
  }

  String summary(Parameter parameter) {
    return user.parameter(parameter.name()).summary();
  }

  String summary(OutputPort output) {
    return output.component() == null ? user.result().summary() : "";
  }

  private static CodeBlock rewiring(String summary, String parameter) {
    return new Javadoc()
        .paragraph(summary)
        .tag("param", parameter)
        .tag("return", "a new node")
        .build();
  }

  private static String destination(DocText text) {
    return text.isEmpty()
        ? "key where to store it"
        : "key receives " + String.join(" ", text.javadoc());
  }

  private String describe(Parameter parameter) {
    DocText text = user.parameter(parameter.name());
    return text.isEmpty()
        ? "the port {@code " + parameter.portName() + "}"
        : String.join(" ", text.javadoc());
  }

  private String behaviour() {
    String until = node.hook(Hook.Role.UNTIL).map(this::until).orElse("until it is halted");
    String work =
        switch (node.shape()) {
          case CONDITION -> "Succeeds if " + link + " is true.";
          case INSTANT -> "Calls " + link + ", and ends in the same tick.";
          case STATUS -> "Calls " + link + " on every tick, while that returns RUNNING.";
          case UNTIL -> "Calls " + link + " once, and runs " + until + ".";
          case EVERY_TICK -> "Calls " + link + " on every tick, " + until + ".";
          case STAGE, FUTURE ->
              "Calls "
                  + link
                  + ", and runs until its future is done. It fails if that ends with a checked exception.";
          case BLOCKING -> "Calls " + link + " on another thread, and runs until that returns.";
          case ACTIVITY ->
              "Calls "
                  + link
                  + ", and runs the activity that it gives"
                  + node.hook(Hook.Role.UNTIL).map(poll -> ", at most " + until).orElse("")
                  + ".";
        };
    return work
        + mention(Hook.Role.ON_START, "First")
        + mention(Hook.Role.ON_HALT, "If cut short,")
        + mention(Hook.Role.ON_END, "However it ends,")
        + node.hook(Hook.Role.STOPPED)
            .map(hook -> " Once halted, it keeps its actuators " + until(hook) + ".")
            .orElse("");
  }

  private String until(Hook question) {
    return "until " + link(question) + (question.negated() ? " is false" : " is true");
  }

  private String mention(Hook.Role role, String when) {
    return node.hook(role).map(hook -> " " + when + " it calls " + link(hook) + ".").orElse("");
  }

  /** A {@code NodesFor} interface is seldom public, so published Javadoc could not link to it. */
  private String link(Hook hook) {
    return hook.inMirror()
        ? "{@code "
            + naming.owner.origin().getSimpleName()
            + "."
            + hook.member().getSimpleName()
            + "}"
        : link(hook.member());
  }

  private String link(Element member) {
    String parameters = "";
    if (member instanceof ExecutableElement method
        && naming.owner.overloaded().contains(member.getSimpleName().toString())) {
      parameters =
          method.getParameters().stream()
              .map(parameter -> JavaTypes.erased(parameter.asType()).toString())
              .collect(joining(",", "(", ")"));
    }
    String label = parameters.length() > 2 ? " " + member.getSimpleName() : "";
    String target = reference(naming.owner) + "#" + member.getSimpleName() + parameters;
    return "{@link " + target + label + "}";
  }

  private static String reference(NodeClass nodes) {
    ClassName target = ClassName.get(nodes.target());
    String outermost = target.simpleNames().get(0);
    boolean plain =
        target.packageName().equals(nodes.packageName()) && !outermost.matches(".*(Node|Call)");
    return plain ? String.join(".", target.simpleNames()) : target.canonicalName();
  }

  /**
   * The Javadoc of a user's method, taken apart.
   *
   * @param description the text before the first tag
   * @param parameters the text of each {@code param} tag
   * @param result the text of the {@code return} tag
   */
  record UserDoc(DocText description, Map<String, DocText> parameters, DocText result) {
    static final UserDoc NONE = new UserDoc(DocText.EMPTY, Map.of(), DocText.EMPTY);

    private static final Pattern BLOCK_TAG = Pattern.compile("\\s*@(\\w+)\\s*(.*)");
    private static final Pattern PARAMETER = Pattern.compile("(\\S+)\\s*(.*)", Pattern.DOTALL);

    static UserDoc parse(@Nullable String comment) {
      if (comment == null) {
        return NONE;
      }
      StringBuilder description = new StringBuilder();
      StringBuilder result = new StringBuilder();
      List<StringBuilder> tags = new ArrayList<>();
      StringBuilder current = description;
      int openBraces = 0;
      for (String line : comment.lines().toList()) {
        Matcher tag = BLOCK_TAG.matcher(line);
        if (openBraces <= 0 && tag.matches()) {
          current = tag.group(1).equals("return") ? result : new StringBuilder();
          if (tag.group(1).equals("param")) {
            tags.add(current);
          }
          line = tag.group(2);
        }
        current.append(line).append('\n');
        if (openBraces > 0 || line.contains("{@")) {
          openBraces = Math.max(0, openBraces + count(line, '{') - count(line, '}'));
        }
      }
      Map<String, DocText> parameters = new HashMap<>();
      for (StringBuilder text : tags) {
        Matcher parameter = PARAMETER.matcher(text.toString().strip());
        if (parameter.matches()) {
          parameters.put(parameter.group(1), DocText.parse(parameter.group(2)));
        }
      }
      return new UserDoc(
          DocText.parse(description.toString()),
          Map.copyOf(parameters),
          DocText.parse(result.toString()));
    }

    DocText parameter(String name) {
      return parameters.getOrDefault(name, DocText.EMPTY);
    }

    private static int count(String line, char wanted) {
      return (int) line.chars().filter(c -> c == wanted).count();
    }
  }
}
