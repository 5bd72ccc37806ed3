package dev.espalier.processor.model;

import dev.espalier.annotations.Action;
import dev.espalier.processor.types.Attributes;
import dev.espalier.processor.types.Known;
import dev.espalier.processor.types.Message;
import dev.espalier.processor.types.Scope;
import dev.espalier.processor.types.TypeWalk;
import dev.espalier.processor.types.WorkTypes;
import java.util.List;
import java.util.stream.Stream;
import javax.lang.model.element.Element;
import javax.lang.model.element.ElementKind;
import javax.lang.model.type.TypeMirror;
import org.jspecify.annotations.Nullable;

/** Refuses a hook that would compile and then not do its job, since it is called only once. */
record HookEffects(Scope scope, Mirror mirror, Adapters adapters, ResultReader results) {

  void check(Element declaration, Hook.Role role, Element hook) {
    if (hook.getKind() != ElementKind.METHOD) {
      return;
    }
    // An inherited action calls whichever override the object has.
    List<Element> overrides = mirror.hasBodyOf(hook) ? List.of(hook) : scope.declarationsOf(hook);
    Element called = scope.withoutOverridden(overrides, scope.target).get(0);
    TypeMirror returned = Scope.valueType(scope.typeOf(called));
    Element asNode = mirror.hasBodyOf(hook) ? null : annotated(overrides);
    Attributes action = asNode == null ? null : Attributes.of(asNode, Action.class);
    String attribute = role.attribute();
    if (action != null && action.flag("blocking")) {
      scope.report(declaration, Message.HOOK_BLOCKS, attribute, declaration, hook);
    } else if (role.isQuestion() && !Scope.isBoolean(TypeWalk.resolved(returned))) {
      String question = role == Hook.Role.UNTIL ? "is done" : "has come to rest";
      scope.report(
          declaration, Message.QUESTION_RETURN, attribute, declaration, hook, returned, question);
    } else if (TypeWalk.is(returned, Known.STATUS)) {
      scope.report(declaration, Message.HOOK_RETURNS_STATUS, attribute, declaration, hook);
    } else if (!ResultReader.chains(scope, called, returned) && isLazy(declaration, returned)) {
      scope.report(declaration, Message.HOOK_DOES_NOT_ACT, attribute, declaration, hook, returned);
    } else if (asNode != null
        && action != null
        && isLong(asNode, action, returned)
        && !(role.isStop() && givesFuture(hook) && needsNoStop(action))) {
      scope.report(declaration, Message.HOOK_IS_LONG, attribute, declaration, hook);
    }
  }

  boolean givesFuture(Element hook) {
    TypeMirror returned = Scope.valueType(scope.typeOf(hook));
    return (scope.isA(returned, Known.COMPLETION_STAGE) || scope.isA(returned, Known.FUTURE))
        && !ResultReader.chains(scope, hook, returned);
  }

  /** A stop's future is waited for, but nothing would halt the work behind it. */
  private static boolean needsNoStop(Attributes action) {
    return action.string("onHalt").equals(Action.NOTHING) && action.string("onEnd").isEmpty();
  }

  /** Finds the declaration whose annotation holds: an override that has none keeps its parent's. */
  private @Nullable Element annotated(List<Element> overrides) {
    if (scope.isMirror()) {
      Element mirrored = mirror.declarationOf(overrides.get(0));
      if (Attributes.isNode(mirrored)) {
        return mirrored;
      }
    }
    List<Element> nodes = overrides.stream().filter(Attributes::isNode).toList();
    return nodes.isEmpty() ? null : scope.withoutOverridden(nodes, scope.target).get(0);
  }

  private boolean isLong(Element node, Attributes action, TypeMirror returned) {
    Adapter adapter = adapters.find(node, returned);
    return !action.string("until").isEmpty()
        || action.flag("everyTick")
        || results.shapeOf(adapter == null ? returned : adapter.returnType())
            != MethodShape.INSTANT;
  }

  /** A command or an Rx source does nothing until something, such as its adapter, starts it. */
  private boolean isLazy(Element declaration, TypeMirror returned) {
    TypeMirror value = results.innermost(returned);
    Adapter adapter = adapters.find(declaration, value);
    return scope.isA(value, Known.ACTIVITY)
        || scope.isA(value, Known.NODE)
        || WorkTypes.isWork(scope, value)
        || (adapter != null
            && Stream.of(Known.ACTIVITY, Known.COMPLETION_STAGE, Known.FUTURE)
                .anyMatch(work -> scope.isA(adapter.returnType(), work)));
  }
}
