package dev.espalier.processor.model;

import dev.espalier.annotations.Action;
import dev.espalier.annotations.Condition;
import dev.espalier.processor.types.Attributes;
import dev.espalier.processor.types.Display;
import dev.espalier.processor.types.Known;
import dev.espalier.processor.types.Message;
import dev.espalier.processor.types.Names;
import dev.espalier.processor.types.ParameterNames;
import dev.espalier.processor.types.Problem;
import dev.espalier.processor.types.Scope;
import dev.espalier.processor.types.TypeWalk;
import dev.espalier.spi.NodeType.Feature;
import java.util.ArrayList;
import java.util.EnumSet;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Optional;
import java.util.Set;
import java.util.stream.Stream;
import javax.lang.model.SourceVersion;
import javax.lang.model.element.Element;
import javax.lang.model.element.ElementKind;
import javax.lang.model.element.ExecutableElement;
import javax.lang.model.element.Modifier;
import javax.lang.model.type.ExecutableType;
import javax.lang.model.type.TypeMirror;
import javax.lang.model.type.TypeVariable;
import javax.lang.model.util.ElementFilter;
import org.jspecify.annotations.Nullable;

/** Reads one annotated method or field. */
final class MemberReader {
  private final Scope scope;
  private final ParameterNames names;
  private final Mirror mirror;
  private final PortReader ports;
  private final ResultReader results;
  private final HookReader hooks;

  MemberReader(Scope scope, ParameterNames names) {
    this.scope = scope;
    this.names = names;
    Adapters adapters = new Adapters(scope);
    this.mirror = new Mirror(scope);
    this.ports = new PortReader(scope);
    this.results = new ResultReader(scope, adapters, ports);
    this.hooks =
        new HookReader(scope, names, mirror, new HookEffects(scope, mirror, adapters, results));
  }

  /** Returns the node, or nothing if it has a problem or belongs to a superclass alone. */
  Optional<NodeModel> read(Element declaration) {
    int before = scope.problems.size();
    NodeModel node = describe(declaration);
    List<Problem> found = scope.problems.subList(before, scope.problems.size());
    if (!TypeWalk.ownerOf(declaration).equals(scope.origin)
        && found.stream().map(Problem::message).anyMatch(MemberReader::isAboutAccess)) {
      // Only the superclass's package can run this one, and its own generated class has it.
      found.clear();
      return Optional.empty();
    }
    return found.isEmpty() ? Optional.ofNullable(node) : Optional.empty();
  }

  private static boolean isAboutAccess(Message message) {
    return message == Message.PRIVATE_MEMBER
        || message == Message.HIDDEN_HOOK
        || message == Message.HIDDEN_TYPE;
  }

  private @Nullable NodeModel describe(Element declaration) {
    Attributes action = Attributes.of(declaration, Action.class);
    Attributes condition = Attributes.of(declaration, Condition.class);
    if (action != null && condition != null) {
      scope.report(declaration, Message.ACTION_AND_CONDITION, declaration);
      return null;
    }
    Attributes annotation = Objects.requireNonNull(action == null ? condition : action);
    String name = name(declaration, annotation);
    Element member = scope.isMirror() ? mirror.find(declaration) : getterOr(declaration);
    if (member == null) {
      return null;
    }
    if (!isCallable(member)) {
      scope.report(declaration, Message.PRIVATE_MEMBER, annotationOn(declaration), declaration);
    }
    List<String> parameterNames = names.of(declaration);
    if (parameterNames == null) {
      scope.report(
          scope.origin,
          Message.UNKNOWN_PARAMETER_NAMES,
          TypeWalk.ownerOf(declaration),
          declaration);
      return null;
    }
    names.keep(declaration, parameterNames);
    TypeMirror type = scope.typeOf(member);
    List<TypeVariable> variables = typeVariables(declaration, member, type);
    List<Parameter> parameters =
        ports.read(declaration, parameterNames, Scope.parameterTypes(type));
    Result result =
        action == null
            ? results.ofCondition(declaration, member)
            : results.ofAction(declaration, member, parameters);
    if (scope.isMirror()) {
      mirror.checkReturn(declaration, member, result.kind() == Result.Kind.NONE);
    }
    checkFactory(declaration, name, parameters);
    ports.checkNames(declaration, parameters, result.outputs());
    // A @Condition has no hooks and no failOn, so these come out empty for it.
    MethodShape shape = action == null ? MethodShape.CONDITION : shape(declaration, action, result);
    Map<Hook.Role, Hook> found = hooks.read(declaration, member, annotation, parameters);
    List<TypeMirror> failOn = annotation.types("failOn");
    failOn.forEach(exception -> scope.requireVisible(exception, declaration));
    List<TypeMirror> checked =
        action == null ? List.of() : checkedExceptions(declaration, member, found, result);
    // Such an action is cut short only by an exception, so onHalt needs one to be expected.
    if (shape == MethodShape.INSTANT
        && found.containsKey(Hook.Role.ON_HALT)
        && checked.isEmpty()
        && failOn.isEmpty()) {
      scope.report(declaration, Message.NEVER_HALTED, declaration, annotation.string("onHalt"));
    }
    checkStopped(declaration, annotation, shape);
    return new NodeModel(
        name,
        declaration,
        member,
        shape,
        variables,
        parameters,
        result,
        found,
        checked,
        failOn,
        action == null ? List.of() : ActuatorUses.of(scope, declaration, found),
        action == null ? Set.of() : statedFeatures(declaration, action));
  }

  /** A field that cannot be asked itself is read through its getter, such as Lombok writes. */
  private Element getterOr(Element declaration) {
    if (declaration.getKind() != ElementKind.FIELD
        || (isCallable(declaration) && scope.isA(declaration.asType(), Known.BOOLEAN_SUPPLIER))) {
      return declaration;
    }
    String name = declaration.getSimpleName().toString();
    return Stream.of("is" + Names.capitalize(name), "get" + Names.capitalize(name), name)
        .flatMap(
            getter -> ElementFilter.methodsIn(scope.membersNamed(scope.target, getter)).stream())
        .filter(method -> method.getParameters().isEmpty() && isCallable(method))
        .map(Element.class::cast)
        .findFirst()
        .orElse(declaration);
  }

  private void checkStopped(Element declaration, Attributes action, MethodShape shape) {
    String stopped = action.string("stopped");
    if (stopped.isEmpty()) {
      return;
    }
    switch (shape) {
      case CONDITION, INSTANT ->
          scope.report(declaration, Message.STOPPED_AT_ONCE, declaration, stopped);
      case STATUS, UNTIL, EVERY_TICK -> {
        // With no onHalt at all, the other two have been told to name one already.
        boolean told = shape != MethodShape.STATUS && action.string("onHalt").isEmpty();
        if (!namesStopHook(action) && !told) {
          scope.report(declaration, Message.STOPPED_BY_NOTHING, declaration, stopped);
        }
      }
      // A halt cancels, interrupts or halts these itself.
      case STAGE, FUTURE, BLOCKING, ACTIVITY -> {}
    }
  }

  private static boolean namesStopHook(Attributes action) {
    String onHalt = action.string("onHalt");
    return !action.string("onEnd").isEmpty()
        || !(onHalt.isEmpty() || onHalt.equals(Action.NOTHING));
  }

  private Set<Feature> statedFeatures(Element declaration, Attributes action) {
    Set<Feature> features = EnumSet.noneOf(Feature.class);
    if (action.flag("restartable")) {
      features.add(Feature.RESTARTABLE);
    }
    if (ActuatorUses.areWaived(scope, declaration)) {
      features.add(Feature.NO_ACTUATOR);
    }
    if (action.isFalse("interrupt")) {
      features.add(Feature.UNINTERRUPTED);
      if (!action.flag("blocking")) {
        scope.report(declaration, Message.INTERRUPT_NOT_BLOCKING, declaration);
      } else if (!namesStopHook(action)) {
        scope.report(declaration, Message.UNSTOPPABLE, declaration);
      }
    }
    return features;
  }

  static String annotationOn(Element declaration) {
    return Attributes.has(declaration, Action.class) ? "@Action" : "@Condition";
  }

  private boolean isCallable(Element member) {
    return scope.canSee(member)
        || (member.getModifiers().contains(Modifier.PROTECTED)
            && scope.declarationsOf(member).stream().anyMatch(scope::canSee));
  }

  private String name(Element declaration, Attributes annotation) {
    String given = annotation.string("name");
    String name = given.isEmpty() ? declaration.getSimpleName().toString() : given;
    if (!SourceVersion.isIdentifier(name) || SourceVersion.isKeyword(name)) {
      scope.report(declaration, Message.BAD_NODE_NAME, name, declaration);
    }
    return name;
  }

  private void checkFactory(Element declaration, String name, List<Parameter> parameters) {
    List<String> types =
        parameters.stream()
            .filter(Parameter::isRequired)
            .map(parameter -> Display.of(scope.erasure(parameter.type())))
            .toList();
    if (Names.isReservedForFactory(name, types)) {
      scope.report(
          declaration, Message.RESERVED_NODE_NAME, declaration, name, annotationOn(declaration));
    }
  }

  private List<TypeVariable> typeVariables(Element declaration, Element member, TypeMirror type) {
    if (!(type instanceof ExecutableType method)) {
      return List.of();
    }
    for (TypeVariable variable : method.getTypeVariables()) {
      TypeWalk.bounds(variable).forEach(bound -> scope.requireVisible(bound, declaration));
      if (!member.getModifiers().contains(Modifier.STATIC)
          && TypeWalk.variablesOf(scope.target).stream()
              .anyMatch(outer -> Display.of(outer).equals(Display.of(variable)))) {
        scope.report(declaration, Message.SHADOWED_TYPE_VARIABLE, variable, declaration);
      }
    }
    return List.copyOf(method.getTypeVariables());
  }

  private List<TypeMirror> checkedExceptions(
      Element declaration, Element member, Map<Hook.Role, Hook> found, Result result) {
    List<TypeMirror> declared =
        new ArrayList<>(((ExecutableType) scope.typeOf(member)).getThrownTypes());
    if (scope.isMirror()) {
      declared.addAll(((ExecutableElement) declaration).getThrownTypes());
    }
    Hook until = found.get(Hook.Role.UNTIL);
    if (until != null && scope.typeOf(until.member()) instanceof ExecutableType poll) {
      declared.addAll(poll.getThrownTypes());
    }
    if (result.adapter() != null) {
      declared.addAll(result.adapter().method().getThrownTypes());
    }
    List<TypeMirror> checked = new ArrayList<>();
    for (TypeMirror thrown : declared) {
      if (scope.isChecked(thrown)) {
        scope.requireVisible(thrown, declaration);
        checked.add(scope.erasure(thrown));
      }
    }
    return List.copyOf(checked);
  }

  private MethodShape shape(Element declaration, Attributes action, Result result) {
    boolean until = !action.string("until").isEmpty();
    boolean everyTick = action.flag("everyTick");
    boolean blocking = action.flag("blocking");
    String mode = everyTick ? "everyTick" : until ? "until" : "blocking";
    MethodShape returned = results.shapeOf(result.returnType());
    if (blocking && (until || everyTick)) {
      scope.report(declaration, Message.MODE_CLASH, declaration, mode);
      return MethodShape.BLOCKING;
    }
    boolean reportsOutcome = blocking && returned == MethodShape.STATUS;
    if (returned == MethodShape.ACTIVITY && !everyTick && !blocking) {
      // Its until halts it, which is its stop.
      return returned;
    }
    if (returned != MethodShape.INSTANT && !reportsOutcome && (until || everyTick || blocking)) {
      scope.report(declaration, Message.MODE_RETURN, declaration, mode, result.returnType());
      return returned;
    }
    String onHalt = action.string("onHalt");
    boolean ends = !action.string("onEnd").isEmpty();
    if (everyTick && !ends && !onHalt.equals(Action.NOTHING)) {
      scope.report(declaration, Message.NEEDS_END, declaration);
    } else if ((until || returned == MethodShape.STAGE || returned == MethodShape.FUTURE)
        && !ends
        && onHalt.isEmpty()) {
      String reason = until ? "it has until" : "cancelling a future stops no motor";
      scope.report(declaration, Message.NEEDS_STOP, declaration, reason);
    }
    return everyTick
        ? MethodShape.EVERY_TICK
        : until ? MethodShape.UNTIL : blocking ? MethodShape.BLOCKING : returned;
  }
}
