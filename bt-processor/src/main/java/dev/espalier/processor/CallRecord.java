package dev.espalier.processor;

import com.palantir.javapoet.ClassName;
import com.palantir.javapoet.CodeBlock;
import com.palantir.javapoet.MethodSpec;
import com.palantir.javapoet.TypeName;
import com.palantir.javapoet.TypeSpec;
import com.palantir.javapoet.WildcardTypeName;
import dev.espalier.Activity;
import dev.espalier.Input;
import dev.espalier.Output;
import dev.espalier.Status;
import dev.espalier.ports.Frame;
import dev.espalier.ports.InPort;
import dev.espalier.ports.OutPort;
import dev.espalier.processor.model.Adapter;
import dev.espalier.processor.model.Hook;
import dev.espalier.processor.model.MethodShape;
import dev.espalier.processor.model.NodeModel;
import dev.espalier.processor.model.OutputPort;
import dev.espalier.processor.model.Parameter;
import dev.espalier.processor.model.Result;
import dev.espalier.spi.Call;
import dev.espalier.spi.KeptSupplier;
import dev.espalier.spi.Polled;
import dev.espalier.spi.Ports;
import java.util.ArrayList;
import java.util.List;
import java.util.concurrent.CompletionStage;
import java.util.concurrent.Future;
import javax.lang.model.element.Element;
import javax.lang.model.element.Modifier;
import javax.lang.model.util.ElementFilter;

/**
 * Writes the record that calls the user's methods. It is a record because the JIT compiler trusts a
 * record's fields to be constant, and so can inline the whole call. Where the user's Java has no
 * records, it is a final class with the same fields.
 */
final class CallRecord {
  private static final TypeName STATUS = TypeName.get(Status.class);

  private final Naming naming;
  private final NodeModel node;
  private final Invocations invoke;
  private final Outcome outcome;
  private final boolean isRecord;
  private final TypeSpec.Builder type;

  /** A field, and the expression that finds its value among the ports. */
  private record PortField(TypeName type, String name, CodeBlock lookup) {}

  private CallRecord(Naming naming, boolean isRecord) {
    this.isRecord = isRecord;
    this.naming = naming;
    this.node = naming.node;
    this.invoke = new Invocations(naming);
    this.outcome = new Outcome(naming);
    this.type =
        isRecord
            ? TypeSpec.recordBuilder(naming.callClass)
            : TypeSpec.classBuilder(naming.callClass).addModifiers(Modifier.STATIC, Modifier.FINAL);
    type.addModifiers(Modifier.PRIVATE).addTypeVariables(naming.variables);
  }

  static TypeSpec of(Naming naming, boolean isRecord) {
    var record = new CallRecord(naming, isRecord);
    record.addPorts();
    record.addWork();
    record.addHooks();
    return record.type.build();
  }

  private void addPorts() {
    List<PortField> fields = portFields();
    var constructor = MethodSpec.constructorBuilder().addParameter(Ports.class, "ports");
    if (isRecord) {
      MethodSpec.Builder components = MethodSpec.constructorBuilder();
      fields.forEach(field -> components.addParameter(field.type(), field.name()));
      type.recordConstructor(components.build());
      constructor.addStatement(
          "this($L)", fields.stream().map(PortField::lookup).collect(CodeBlock.joining(",$W")));
    } else {
      for (PortField field : fields) {
        type.addField(field.type(), field.name(), Modifier.PRIVATE, Modifier.FINAL);
        constructor.addStatement("this.$L = $L", field.name(), field.lookup());
      }
    }
    type.addMethod(constructor.build());
  }

  private List<PortField> portFields() {
    List<PortField> fields = new ArrayList<>();
    if (!node.isStatic()) {
      fields.add(
          new PortField(
              JavaTypes.generic(InPort.class, TypeName.get(naming.owner.target().asType())),
              naming.object,
              CodeBlock.of("ports.target()")));
    }
    for (Parameter parameter : node.parameters()) {
      TypeName value = JavaTypes.boxed(parameter.type());
      String lookup = "input";
      if (parameter.kind() == Parameter.Kind.LIVE) {
        value = JavaTypes.generic(Input.class, value);
        lookup = "liveInput";
      } else if (parameter.kind() == Parameter.Kind.OUTPUT) {
        value = JavaTypes.generic(Output.class, value);
        lookup = "liveOutput";
      }
      fields.add(
          new PortField(
              JavaTypes.generic(InPort.class, value),
              naming.of(parameter),
              CodeBlock.of("ports.$L($S)", lookup, parameter.portName())));
    }
    for (OutputPort output : node.result().outputs()) {
      fields.add(
          new PortField(
              JavaTypes.generic(OutPort.class, JavaTypes.boxed(output.type())),
              naming.of(output),
              CodeBlock.of("ports.output($S)", output.portName())));
    }
    return fields;
  }

  private void addWork() {
    CodeBlock call = invoke.action();
    switch (node.shape()) {
      case CONDITION -> addTest(call);
      case INSTANT, STATUS ->
          implement(
              Call.Direct.class,
              work("start", Status.class).addCode(outcome.ofCall(call, "SUCCESS")));
      case UNTIL, EVERY_TICK -> {
        implement(
            Call.Direct.class,
            work("start", Status.class).addCode(outcome.ofCall(call, "RUNNING")));
        node.hook(Hook.Role.UNTIL).ifPresent(this::addPoll);
      }
      case ACTIVITY ->
          implement(
              Call.Delegating.class,
              work("start", Activity.class).addStatement("return $L", withUntil(call)));
      case STAGE -> addFuture(Call.Staged.class, CompletionStage.class, call);
      case FUTURE -> addFuture(Call.Promised.class, Future.class, call);
      case BLOCKING -> addBlocking();
    }
  }

  private void addTest(CodeBlock call) {
    MethodSpec.Builder test = work("test", boolean.class);
    if (node.result().kind() == Result.Kind.SUPPLIER) {
      String kept = naming.fresh("kept");
      test.addParameter(KeptSupplier.class, kept).addCode(invoke.askingKept(kept));
      implement(KeptSupplier.Asker.class, test);
    } else {
      implement(Call.Condition.class, test.addStatement("return $L", call));
    }
  }

  private void addBlocking() {
    TypeSpec.Builder task = TypeSpec.classBuilder(naming.taskClass);
    MethodSpec.Builder constructor = MethodSpec.constructorBuilder();
    addTask(task, constructor, laterResult(), invoke.onAnotherThread(task, constructor));
    addBackground(
        Call.Blocking.class,
        method("prepare", JavaTypes.generic(Call.Task.class, laterResult()), List.of())
            .addStatement("return new $T(frame)", naming.taskClass));
  }

  private CodeBlock withUntil(CodeBlock activity) {
    Hook until = node.hook(Hook.Role.UNTIL).orElse(null);
    if (until == null) {
      return activity;
    }
    addTask(
        TypeSpec.classBuilder(naming.taskClass).addField(Frame.class, "frame", Modifier.FINAL),
        MethodSpec.constructorBuilder().addStatement("this.frame = frame"),
        TypeName.BOOLEAN.box(),
        CodeBlock.builder()
            .addStatement("return $L$L", until.negated() ? "!" : "", invoke.hook(until))
            .build());
    return CodeBlock.of("$T.until($L,$Wnew $T(frame))", Polled.class, activity, naming.taskClass);
  }

  /** Adds a class where a lambda would do, since the runtime can load it before a tick needs it. */
  private void addTask(
      TypeSpec.Builder task, MethodSpec.Builder constructor, TypeName result, CodeBlock body) {
    type.addType(
        task.addModifiers(Modifier.PRIVATE, Modifier.FINAL)
            .addSuperinterface(JavaTypes.generic(Call.Task.class, result))
            .addMethod(constructor.addParameter(Frame.class, "frame").build())
            .addMethod(
                MethodSpec.methodBuilder("call")
                    .addAnnotation(Override.class)
                    .addModifiers(Modifier.PUBLIC)
                    .returns(result)
                    .addException(Throwable.class)
                    .addCode(body)
                    .build())
            .build());
  }

  private void addPoll(Hook until) {
    boolean again = node.shape() == MethodShape.EVERY_TICK;
    List<Element> called = new ArrayList<>(again ? calledByWork() : List.of());
    called.add(until.member());
    MethodSpec.Builder poll = method("poll", STATUS, called);
    if (again && node.result().canFail()) {
      poll.beginControlFlow("if (start(frame) == $T.FAILURE)", Status.class)
          .addStatement("return $T.FAILURE", Status.class)
          .endControlFlow();
    } else if (again) {
      poll.addStatement("start(frame)");
    }
    String format =
        until.negated()
            ? "return $1L ? $2T.RUNNING : $2T.SUCCESS"
            : "return $1L ? $2T.SUCCESS : $2T.RUNNING";
    type.addMethod(poll.addStatement(format, invoke.hook(until), Status.class).build());
  }

  private void addFuture(Class<?> shape, Class<?> future, CodeBlock call) {
    TypeName returned = JavaTypes.generic(future, WildcardTypeName.subtypeOf(laterResult()));
    addBackground(shape, method("start", returned, calledByWork()).addStatement("return $L", call));
  }

  private void addBackground(Class<?> shape, MethodSpec.Builder start) {
    type.addSuperinterface(JavaTypes.generic(shape, laterResult())).addMethod(start.build());
    if (node.result().kind() != Result.Kind.NONE) {
      type.addMethod(
          method("finish", STATUS, List.of())
              .addParameter(laterResult(), outcome.variable())
              .addCode(outcome.ofVariable("SUCCESS"))
              .build());
    }
  }

  private TypeName laterResult() {
    return node.result().kind() == Result.Kind.NONE
        ? ClassName.OBJECT
        : JavaTypes.boxed(node.result().type());
  }

  private void addHooks() {
    node.hook(Hook.Role.ON_START).ifPresent(hook -> addHook("onStart", hook));
    node.hook(Hook.Role.ON_HALT).ifPresent(hook -> addStop("onHalt", "beginHalt", hook));
    node.hook(Hook.Role.ON_END).ifPresent(hook -> addStop("onEnd", "beginEnd", hook));
    node.hook(Hook.Role.STOPPED).ifPresent(hook -> addAnswer("isStopped", TypeName.BOOLEAN, hook));
  }

  private void addStop(String atOnce, String withFuture, Hook hook) {
    if (hook.givesFuture()) {
      addAnswer(withFuture, ClassName.OBJECT, hook);
    } else {
      addHook(atOnce, hook);
    }
  }

  private void addHook(String name, Hook hook) {
    type.addMethod(
        method(name, TypeName.VOID, List.of(hook.member()))
            .addStatement("$L", invoke.hook(hook))
            .build());
  }

  private void addAnswer(String name, TypeName returned, Hook hook) {
    type.addMethod(
        method(name, returned, List.of(hook.member()))
            .addStatement("return $L$L", hook.negated() ? "!" : "", invoke.hook(hook))
            .build());
  }

  private void implement(Class<?> shape, MethodSpec.Builder method) {
    type.addSuperinterface(shape).addMethod(method.build());
  }

  private MethodSpec.Builder work(String name, Class<?> returned) {
    return method(name, TypeName.get(returned), calledByWork());
  }

  private List<Element> calledByWork() {
    Adapter adapter = node.result().adapter();
    return adapter == null ? List.of(node.member()) : List.of(node.member(), adapter.method());
  }

  private static MethodSpec.Builder method(String name, TypeName returned, List<Element> called) {
    MethodSpec.Builder method =
        MethodSpec.methodBuilder(name)
            .addAnnotation(Override.class)
            .addModifiers(Modifier.PUBLIC)
            .returns(returned)
            .addParameter(Frame.class, "frame");
    return ElementFilter.methodsIn(called).stream()
            .allMatch(each -> each.getThrownTypes().isEmpty())
        ? method
        : method.addException(Throwable.class);
  }
}
