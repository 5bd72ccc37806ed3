package dev.espalier.processor.types;

import static javax.lang.model.util.ElementFilter.methodsIn;

import java.util.List;
import java.util.stream.Stream;
import javax.lang.model.element.ExecutableElement;
import javax.lang.model.element.Modifier;
import javax.lang.model.element.TypeElement;
import javax.lang.model.type.TypeKind;
import javax.lang.model.type.TypeMirror;
import javax.lang.model.type.TypeVariable;

/** Recognises the types whose values do nothing until something runs or subscribes to them. */
public final class WorkTypes {
  private static final List<String> LAZY =
      List.of(
          "java.lang.Runnable",
          "java.util.concurrent.Callable",
          "java.util.concurrent.Flow.Publisher",
          "org.reactivestreams.Publisher",
          "reactor.core.publisher.Mono",
          "reactor.core.publisher.Flux",
          "io.smallrye.mutiny.Uni",
          "io.smallrye.mutiny.Multi");

  private static final List<String> RX_PACKAGES =
      List.of("rx.", "io.reactivex.", "io.reactivex.rxjava3.core.");
  private static final List<String> RX_TYPES =
      List.of("Completable", "Single", "Maybe", "Observable", "Flowable");

  /** These may be {@code Runnable} too, but a method returns one as a handle on what it began. */
  private static final List<String> HANDLES =
      List.of("java.lang.Thread", "java.util.TimerTask", "java.lang.AutoCloseable", Known.FUTURE);

  private WorkTypes() {}

  public static boolean isWork(Scope scope, TypeMirror type) {
    if (type.getKind() == TypeKind.TYPEVAR) {
      return TypeWalk.bounds((TypeVariable) type).stream().anyMatch(bound -> isWork(scope, bound));
    }
    if (type.getKind() != TypeKind.DECLARED || TypeWalk.element(type).equals(scope.target)) {
      return false;
    }
    TypeElement element = TypeWalk.element(type);
    if (takesNothing(scope, element, "execute") && takesNothing(scope, element, "isFinished")) {
      return true;
    }
    return HANDLES.stream().noneMatch(handle -> scope.isA(type, handle))
        && (lazyNames().anyMatch(name -> scope.isA(type, name)) || existsToBeRun(scope, element));
  }

  private static Stream<String> lazyNames() {
    Stream<String> rx =
        RX_PACKAGES.stream()
            .flatMap(home -> RX_TYPES.stream().map(name -> home + name))
            .flatMap(name -> Stream.of(name, name + "Source"));
    return Stream.concat(LAZY.stream(), rx);
  }

  private static boolean takesNothing(Scope scope, TypeElement type, String method) {
    return methodsIn(scope.membersNamed(type, method)).stream()
        .anyMatch(found -> found.getParameters().isEmpty());
  }

  /**
   * Matches {@code run(Coroutine)} of WPILib's commands v3 and {@code run(TelemetryPacket)} of Road
   * Runner's actions, and a type whose one abstract method is {@code run()} or {@code execute()}. A
   * device with a {@code run(speed)} is none of these.
   */
  private static boolean existsToBeRun(Scope scope, TypeElement type) {
    return Stream.of("run", "execute")
        .flatMap(name -> methodsIn(scope.membersNamed(type, name)).stream())
        .anyMatch(method -> takesContext(method) || isOnlyPurpose(method));
  }

  private static boolean takesContext(ExecutableElement method) {
    return method.getParameters().size() == 1
        && List.of("Coroutine", "TelemetryPacket")
            .contains(Display.of(method.getParameters().get(0).asType()));
  }

  private static boolean isOnlyPurpose(ExecutableElement method) {
    return method.getParameters().isEmpty()
        && methodsIn(TypeWalk.ownerOf(method).getEnclosedElements()).stream()
            .filter(other -> other.getModifiers().contains(Modifier.ABSTRACT))
            .toList()
            .equals(List.of(method));
  }
}
