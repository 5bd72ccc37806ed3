package dev.espalier.processor.model;

import dev.espalier.annotations.Action;
import dev.espalier.processor.types.Attributes;
import dev.espalier.processor.types.Display;
import dev.espalier.processor.types.Hints;
import dev.espalier.processor.types.Known;
import dev.espalier.processor.types.Message;
import dev.espalier.processor.types.ParameterNames;
import dev.espalier.processor.types.Problem;
import dev.espalier.processor.types.Scope;
import dev.espalier.processor.types.TypeWalk;
import java.util.Arrays;
import java.util.Collections;
import java.util.Comparator;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Optional;
import java.util.TreeMap;
import java.util.stream.Stream;
import javax.lang.model.SourceVersion;
import javax.lang.model.element.Element;
import javax.lang.model.element.ElementKind;
import javax.lang.model.element.ExecutableElement;
import javax.lang.model.element.Modifier;
import javax.lang.model.element.TypeElement;
import javax.lang.model.type.TypeMirror;
import org.jspecify.annotations.Nullable;

/** Finds the methods that an action's hooks name. */
final class HookReader {
  private final Scope scope;
  private final ParameterNames names;
  private final Mirror mirror;
  private final HookEffects effects;

  /** One attribute of one action. */
  private record Request(
      Element declaration, Element action, Hook.Role role, List<Parameter> parameters) {
    Parameter parameter(String name) {
      return parameters.stream().filter(p -> p.name().equals(name)).findAny().orElseThrow();
    }

    Problem problem(Message message, Object... rest) {
      Object[] arguments =
          Stream.concat(Stream.of(role.attribute(), declaration), Arrays.stream(rest)).toArray();
      return Problem.of(declaration, message, arguments);
    }
  }

  HookReader(Scope scope, ParameterNames names, Mirror mirror, HookEffects effects) {
    this.scope = scope;
    this.names = names;
    this.mirror = mirror;
    this.effects = effects;
  }

  Map<Hook.Role, Hook> read(
      Element declaration, Element action, Attributes annotation, List<Parameter> parameters) {
    Map<Hook.Role, Hook> hooks = new TreeMap<>();
    for (Hook.Role role : Hook.Role.values()) {
      String text = annotation.string(role.attribute());
      if (text.equals(Action.NOTHING)) {
        if (role != Hook.Role.ON_HALT) {
          scope.report(declaration, Message.NOTHING_MISPLACED, declaration, role.attribute());
        }
      } else if (!text.isEmpty()) {
        find(new Request(declaration, action, role, parameters), text)
            .ifPresent(hook -> hooks.put(role, hook));
      }
    }
    return Collections.unmodifiableMap(hooks);
  }

  private Optional<Hook> find(Request request, String text) {
    boolean negated = request.role().isQuestion() && text.startsWith("!");
    String name = negated ? text.substring(1) : text;
    if (!SourceVersion.isIdentifier(name)) {
      String example =
          switch (request.role()) {
            case UNTIL -> "atGoal\" or \"!isBusy";
            case STOPPED -> "isStill\" or \"!isMoving";
            default -> "stop";
          };
      scope.problems.add(request.problem(Message.HOOK_NOT_A_NAME, text, example));
      return Optional.empty();
    }
    // An inherited action means the overload that its own class could see.
    TypeElement owner = scope.isMirror() ? scope.target : TypeWalk.ownerOf(request.declaration());
    List<Element> candidates = candidates(owner, name, request.role());
    if (candidates.isEmpty()) {
      scope.report(
          request.declaration(),
          Message.UNKNOWN_HOOK,
          owner,
          name,
          request.role().attribute(),
          request.declaration(),
          Hints.closestHook(name, scope, owner, mirror.bodies()));
      return Optional.empty();
    }
    List<Hook> fitting =
        candidates.stream()
            .filter(candidate -> misfit(request, candidate) == null)
            .map(candidate -> hook(request, candidate, negated))
            .sorted(Comparator.comparing(hook -> -hook.arguments().size()))
            .toList();
    if (fitting.isEmpty()) {
      scope.problems.add(misfit(request, candidates.get(0)));
      return Optional.empty();
    }
    Hook best = fitting.get(0);
    if (fitting.size() > 1
        && fitting.get(1).member().getKind() == ElementKind.METHOD
        && fitting.get(1).arguments().size() == best.arguments().size()) {
      scope.problems.add(
          request.problem(Message.AMBIGUOUS_HOOK, best.member(), fitting.get(1).member()));
    }
    effects.check(request.declaration(), request.role(), best.member());
    names.keep(namer(best.member()), Objects.requireNonNull(names.of(namer(best.member()))));
    return Optional.of(best);
  }

  /**
   * Lists methods before a field, and those with more parameters first. A method that the {@code
   * NodesFor} interface has written hides the class's of that name.
   */
  private List<Element> candidates(TypeElement owner, String name, Hook.Role role) {
    List<Element> written =
        mirror.bodies().stream().filter(body -> body.getSimpleName().contentEquals(name)).toList();
    List<Element> members =
        written.isEmpty()
            ? scope.withoutOverridden(scope.membersNamed(owner, name), scope.target)
            : written;
    return members.stream()
        .filter(
            member ->
                member.getKind() == ElementKind.METHOD
                    || (role.isQuestion() && scope.isA(member.asType(), Known.BOOLEAN_SUPPLIER)))
        .sorted(
            Comparator.comparing((Element member) -> member.getKind() != ElementKind.METHOD)
                .thenComparing(member -> -Scope.parameterTypes(member.asType()).size())
                .thenComparing(Display::of))
        .toList();
  }

  /** Says why a member cannot be this hook, or returns null if it can. */
  private @Nullable Problem misfit(Request request, Element candidate) {
    if (scope.sameSignature(candidate, request.action(), scope.target)) {
      return request.problem(Message.HOOK_IS_ACTION);
    }
    if (!scope.canSee(candidate)) {
      return request.problem(Message.HIDDEN_HOOK, candidate, scope.place());
    }
    if (request.action().getModifiers().contains(Modifier.STATIC)
        && (!candidate.getModifiers().contains(Modifier.STATIC)
            || takesObject(request, candidate))) {
      return request.problem(Message.HOOK_NOT_STATIC, candidate);
    }
    List<String> wanted = names.of(namer(candidate));
    if (wanted == null) {
      return request.problem(Message.HOOK_PARAMETER_NAMES, candidate, scope.origin);
    }
    List<String> offered = request.parameters().stream().map(Parameter::name).toList();
    for (int i = takesObject(request, candidate) ? 1 : 0; i < wanted.size(); i++) {
      String name = wanted.get(i);
      if (!offered.contains(name)) {
        return request.problem(
            Message.HOOK_PARAMETER, candidate, name, Hints.closest(name, offered));
      }
      TypeMirror type = TypeWalk.resolved(Scope.parameterTypes(scope.typeOf(candidate)).get(i));
      TypeMirror given = request.parameter(name).declaredType();
      if (!accepts(candidate, type, given)) {
        return request.problem(Message.HOOK_PARAMETER_TYPE, candidate, name, type, given);
      }
    }
    return null;
  }

  private Hook hook(Request request, Element member, boolean negated) {
    List<String> wanted = Objects.requireNonNull(names.of(namer(member)));
    List<TypeMirror> types = List.copyOf(Scope.parameterTypes(scope.typeOf(member)));
    boolean takesObject = takesObject(request, member);
    int first = takesObject ? 1 : 0;
    return new Hook(
        member,
        wanted.stream().skip(first).map(request::parameter).toList(),
        types.subList(first, types.size()),
        negated,
        mirror.hasBodyOf(member),
        takesObject,
        effects.givesFuture(member));
  }

  /** A first parameter that is named as one of the action's is that one, whatever its type. */
  private boolean takesObject(Request request, Element member) {
    List<String> wanted = mirror.hasBodyOf(member) ? names.of(member) : null;
    return wanted != null
        && !wanted.isEmpty()
        && request.parameters().stream().noneMatch(p -> p.name().equals(wanted.get(0)))
        && accepts(
            member,
            TypeWalk.resolved(Scope.parameterTypes(scope.typeOf(member)).get(0)),
            scope.target.asType());
  }

  private boolean accepts(Element hook, TypeMirror wanted, TypeMirror given) {
    boolean generic = !((ExecutableElement) hook).getTypeParameters().isEmpty();
    return scope.types.isAssignable(given, generic ? scope.erasure(wanted) : wanted);
  }

  /** Finds the declaration whose parameter names count: under NodesFor, the interface's. */
  private Element namer(Element member) {
    return scope.isMirror() && !mirror.hasBodyOf(member) ? mirror.declarationOf(member) : member;
  }
}
