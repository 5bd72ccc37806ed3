package dev.espalier.processor;

import com.palantir.javapoet.ClassName;
import com.palantir.javapoet.CodeBlock;
import com.palantir.javapoet.TypeName;
import com.palantir.javapoet.TypeVariableName;
import dev.espalier.processor.model.Adapter;
import dev.espalier.processor.model.Hook;
import dev.espalier.processor.model.NodeClass;
import dev.espalier.processor.model.NodeModel;
import dev.espalier.processor.model.OutputPort;
import dev.espalier.processor.model.Parameter;
import dev.espalier.processor.types.TypeWalk;
import dev.espalier.spi.Target;
import java.util.ArrayList;
import java.util.HashSet;
import java.util.IdentityHashMap;
import java.util.List;
import java.util.Locale;
import java.util.Objects;
import java.util.Set;
import javax.lang.model.SourceVersion;
import javax.lang.model.element.Modifier;
import javax.lang.model.element.TypeElement;
import javax.lang.model.type.TypeVariable;

/** The identifiers of one node's generated code, kept clear of the user's own. */
final class Naming {
  /** What generated expressions refer to, and the names that no record component may have. */
  private static final List<String> RESERVED =
      List.of(
          "frame",
          "ports",
          "dev",
          "java",
          "Binding",
          "Boolean",
          "KeptSupplier",
          "OptionalDouble",
          "OptionalInt",
          "OptionalLong",
          "Polled",
          "Status",
          "Target",
          "clone",
          "finalize",
          "getClass",
          "hashCode",
          "notify",
          "notifyAll",
          "toString",
          "wait");

  final NodeClass owner;
  final NodeModel node;
  final ClassName nodeClass;
  final ClassName callClass;
  final ClassName forwarderClass;

  /** The class, inside the call, of what one run hands on. */
  final ClassName taskClass;

  /** The variables of the node's class: those of the user's class, then those of the method. */
  final List<TypeVariableName> variables;

  /** The variable that holds the user's object. */
  final String object;

  private final Set<String> taken = new HashSet<>(RESERVED);
  private final IdentityHashMap<Object, String> ports = new IdentityHashMap<>();

  Naming(NodeClass owner, NodeModel node, Mentions mentions) {
    this.owner = owner;
    this.node = node;
    ClassName outer = ClassName.get(owner.packageName(), owner.simpleName());
    this.nodeClass = mentions.nested(outer, node.className());
    this.callClass = mentions.nested(outer, node.id() + "Call");
    this.taskClass = mentions.nested(callClass, node.id() + "Task");
    this.forwarderClass = ForwarderClass.name(owner, mentions);
    List<TypeVariable> all = new ArrayList<>();
    if (!node.isStatic()) {
      all.addAll(TypeWalk.variablesOf(owner.target()));
    }
    all.addAll(node.typeVariables());
    this.variables = JavaTypes.variables(all);
    taken.add(owner.target().getSimpleName().toString());
    taken.add(nodeClass.simpleName());
    staticReceivers().forEach(this::keepVisible);
    node.parameters().forEach(parameter -> ports.put(parameter, fresh(parameter.name())));
    for (OutputPort output : node.result().outputs()) {
      ports.put(output, fresh(Objects.requireNonNullElse(output.component(), "result")));
    }
    this.object = fresh(variableFor(owner.target()));
  }

  /** Lists the types whose static methods the node's code calls. */
  private List<TypeElement> staticReceivers() {
    List<TypeElement> types = new ArrayList<>();
    if (node.isStatic()) {
      types.add(owner.target());
    }
    for (Hook hook : node.hooks().values()) {
      if (hook.member().getModifiers().contains(Modifier.STATIC)) {
        types.add(hook.inMirror() ? owner.origin() : owner.target());
      }
    }
    Adapter adapter = node.result().adapter();
    if (adapter != null) {
      types.add(adapter.owner());
    }
    return types;
  }

  /** A variable {@code robot} would hide the package in {@code robot.PathNode.reset()}. */
  private void keepVisible(TypeElement type) {
    ClassName name = ClassName.get(type).topLevelClassName();
    taken.add(name.simpleName());
    taken.add(name.canonicalName().replaceFirst("\\..*", ""));
  }

  /**
   * Names a variable after its type: {@code drive} for {@code Drive}, {@code imu} for {@code IMU}.
   */
  static String variableFor(TypeElement type) {
    String name = type.getSimpleName().toString();
    int capitals = 0;
    while (capitals < name.length() && Character.isUpperCase(name.charAt(capitals))) {
      capitals++;
    }
    int lowered = capitals > 1 && capitals < name.length() ? capitals - 1 : capitals;
    String variable = name.substring(0, lowered).toLowerCase(Locale.ROOT) + name.substring(lowered);
    boolean usable =
        SourceVersion.isName(variable)
            && !variable.equals(name)
            && !RESERVED.contains(variable)
            && !variable.equals("name");
    return usable ? variable : "object";
  }

  String of(Parameter parameter) {
    return Objects.requireNonNull(ports.get(parameter));
  }

  String of(OutputPort output) {
    return Objects.requireNonNull(ports.get(output));
  }

  /** Takes a name that nothing else in this node's code has. */
  String fresh(String wanted) {
    return taken.add(wanted) ? wanted : fresh(wanted + "_");
  }

  TypeName nodeType() {
    return JavaTypes.generic(nodeClass, variables);
  }

  /** Writes {@code new MoveToNode(binding)}. */
  CodeBlock newNode(CodeBlock binding) {
    return CodeBlock.of("new $T$L($Z$L)", nodeClass, variables.isEmpty() ? "" : "<>", binding);
  }

  /** Writes the node with no port wired yet. */
  CodeBlock unwired(String targetField) {
    return node.isStatic()
        ? CodeBlock.of("$T.TYPE.on($T.statics($T.class))", nodeClass, Target.class, staticOwner())
        : CodeBlock.of("$T.TYPE.on($L)", nodeClass, targetField);
  }

  /** A static method has the same actuators, whichever subclass it is reached through. */
  private ClassName staticOwner() {
    TypeElement declaring = TypeWalk.ownerOf(node.member());
    ClassName name = ClassName.get(declaring);
    return TypeWalk.isPublic(declaring) || name.packageName().equals(owner.packageName())
        ? name
        : ClassName.get(owner.target());
  }

  /** Returns {@code public}, unless a port's type is not. */
  List<Modifier> visibility() {
    boolean open =
        node.parameters().stream().allMatch(parameter -> TypeWalk.isPublic(parameter.type()))
            && node.result().outputs().stream().allMatch(port -> TypeWalk.isPublic(port.type()));
    return open ? List.of(Modifier.PUBLIC) : List.of();
  }
}
