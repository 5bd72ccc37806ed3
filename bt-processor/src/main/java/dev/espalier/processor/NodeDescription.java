package dev.espalier.processor;

import com.palantir.javapoet.ClassName;
import com.palantir.javapoet.CodeBlock;
import dev.espalier.processor.model.ActuatorUse;
import dev.espalier.processor.model.DefaultValue;
import dev.espalier.processor.model.MethodShape;
import dev.espalier.processor.model.NodeModel;
import dev.espalier.processor.model.OutputPort;
import dev.espalier.processor.model.Parameter;
import dev.espalier.processor.types.Ascii;
import dev.espalier.spi.NodeType;
import dev.espalier.spi.PortSpec;
import java.util.ArrayList;
import java.util.List;
import javax.lang.model.type.TypeMirror;

/** Writes a node's {@code NodeType}: what the runtime and loaders know of it. */
final class NodeDescription {
  private NodeDescription() {}

  static CodeBlock of(Naming naming, NodeDocs docs, CodeBlock calls) {
    NodeModel node = naming.node;
    CodeBlock.Builder code =
        CodeBlock.builder()
            .add(
                "$T.$L($T.class, $S, $L)$>$>",
                NodeType.class,
                node.shape() == MethodShape.CONDITION ? "condition" : "action",
                naming.nodeClass,
                node.name(),
                calls);
    if (!docs.summary().isEmpty()) {
      code.add("\n.describedAs($L)", Ascii.string(docs.summary()));
    }
    List<CodeBlock> ports = new ArrayList<>();
    node.parameters().forEach(parameter -> ports.add(port(node, parameter, docs)));
    for (OutputPort output : node.result().outputs()) {
      ports.add(spec("result", output.portName(), output.type(), docs.summary(output)).build());
    }
    call(code, "ports", ports, 1);
    call(code, "is", features(node), Integer.MAX_VALUE);
    node.claims().forEach(claim -> claim(code, claim));
    call(code, "declares", classes(node.checkedExceptions()), Integer.MAX_VALUE);
    call(code, "failsOn", classes(node.failOn()), Integer.MAX_VALUE);
    return code.add("\n.build()$<$<").build();
  }

  private static void claim(CodeBlock.Builder code, ActuatorUse claim) {
    ClassName declarer = ClassName.get(claim.declaredBy());
    switch (claim.kind()) {
      case NAMED -> code.add("\n.uses($S, $S", claim.name(), declarer.canonicalName());
      case STOP -> code.add("\n.claims($S", claim.name());
      case STATIC_STOP -> code.add("\n.claimsStatic($T.class, $S", declarer, claim.name());
    }
    claim.arguments().forEach(argument -> code.add(", $S", argument.portName()));
    code.add(")");
  }

  private static void call(
      CodeBlock.Builder code, String name, List<CodeBlock> arguments, int most) {
    if (!arguments.isEmpty()) {
      code.add("\n.$L($>$>$L$<$<)", name, onLines(arguments, most));
    }
  }

  private static CodeBlock port(NodeModel node, Parameter parameter, NodeDocs docs) {
    String kind =
        switch (parameter.kind()) {
          case VALUE, LIVE -> "input";
          case OPTIONAL -> "optional";
          case OUTPUT -> "output";
        };
    CodeBlock.Builder port =
        spec(kind, parameter.portName(), parameter.type(), docs.summary(parameter));
    DefaultValue fallback = parameter.defaultValue();
    if (fallback != null) {
      port.add("$Z.orElse($L, $L)", fallback.expression(), Ascii.string(fallback.text()));
    }
    return port.add(node.holds(parameter) ? "$Z.held()" : "").build();
  }

  private static CodeBlock.Builder spec(String kind, String name, TypeMirror type, String summary) {
    var spec =
        CodeBlock.builder().add("$T.$L($S, $L)", PortSpec.class, kind, name, JavaTypes.token(type));
    return summary.isEmpty() ? spec : spec.add("$Z.describedAs($L)", Ascii.string(summary));
  }

  private static List<CodeBlock> features(NodeModel node) {
    return node.features().stream()
        .map(feature -> CodeBlock.of("$T.Feature.$L", NodeType.class, feature))
        .toList();
  }

  private static List<CodeBlock> classes(List<TypeMirror> types) {
    return types.stream()
        .map(type -> CodeBlock.of("$T.class", JavaTypes.erased(type)))
        .distinct()
        .toList();
  }

  /** Puts each argument on a line of its own, if there are more than fit on one. */
  static CodeBlock onLines(List<CodeBlock> arguments, int mostOnOneLine) {
    return arguments.size() <= mostOnOneLine
        ? CodeBlock.join(arguments, ",$W")
        : CodeBlock.of("\n$L", CodeBlock.join(arguments, ",\n"));
  }
}
