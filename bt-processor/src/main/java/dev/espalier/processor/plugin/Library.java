package dev.espalier.processor.plugin;

import dev.espalier.internal.model.KeySpec;
import java.util.ArrayList;
import java.util.List;
import java.util.Set;
import javax.lang.model.element.Element;

/** Evaluates calls: those on keys, lists and trees here, and the others by handing them on. */
record Library(KnownTypes api, Dsl dsl, GeneratedNodes generated, Reporter reporter) {
  /** The builder's methods that supply no key. */
  private static final Set<String> SETTINGS =
      Set.of(
          "clock",
          "executor",
          "listener",
          "stub",
          "stubResult",
          "stubOutput",
          "seed",
          "codec",
          "stopLimit",
          "haltOnExit");

  Value call(MethodCall call, Frame frame) {
    Element owner = KnownTypes.ownerOf(call.method());
    return switch (api.sortOf(owner)) {
      case NODE -> KnownTypes.isDsl(call.method()) ? dsl.call(call) : generated.wire(call);
      case NODE_SET -> generated.make(call);
      case INPUT ->
          KnownTypes.nameOf(owner).equals(KnownTypes.KEY) ? key(call, frame) : input(call);
      case MANY -> list(call);
      case TREE -> KnownTypes.isTreeCommand(owner) ? treeCommand(call) : tree(call);
      case BUILDER ->
          call.receiver() instanceof Value.Builder builder ? builder(call, builder) : new Unknown();
      case OPTION, OTHER -> frame.call(call);
    };
  }

  private static Value key(MethodCall call, Frame frame) {
    KeySpec<?> spec = call.receiver() instanceof Value.Key key ? key.spec() : null;
    if (call.arguments().size() == 2 && call.argument(0) instanceof Value.Constant) {
      spec =
          Ports.key(
              call.text(0, ""),
              call.argument(1) instanceof Value.ClassLiteral literal ? literal.name() : "",
              false);
    }
    if (spec == null) {
      return new Unknown();
    }
    return switch (call.name()) {
      case "of" -> new Value.Key(spec);
      case "local" ->
          frame.distinct
              ? new Value.Key(Ports.key(spec.name(), spec.type().getTypeName(), true))
              : new Unknown();
      case "orElse" -> new Value.Derived(spec, false);
      default -> new Unknown();
    };
  }

  private static Value input(MethodCall call) {
    if (call.name().equals("of")) {
      return new Value.Fixed(call.argument(0));
    }
    if (!call.name().equals("map") && !call.name().equals("mapToDouble")) {
      return new Unknown();
    }
    if (call.receiver() instanceof Value.Key key) {
      return new Value.Derived(key.spec(), true);
    }
    return call.receiver() instanceof Value.Derived derived ? derived : new Unknown();
  }

  private static Value list(MethodCall call) {
    if (!call.name().equals("of")) {
      return new Unknown();
    }
    return call.method().isVarArgs() ? call.argument(0) : new Value.Many(call.arguments());
  }

  private Value tree(MethodCall call) {
    if (!call.arguments().isEmpty() && call.argument(0) instanceof Value.Node root) {

      var builder = new Value.Builder(root, List.of());
      if (call.name().equals("builder")) {
        return builder;
      }
      Value given = call.arguments().size() == 1 ? builder : supplying(builder, call.argument(1));
      if (call.name().equals("of") && given instanceof Value.Builder whole) {
        reporter.checkTree(whole, call.site());
      }
    }
    return new Unknown();
  }

  /** Its methods that take a root or a builder all build the tree, and supply no key. */
  private Value treeCommand(MethodCall call) {
    Value given = call.arguments().isEmpty() ? new Unknown() : call.argument(0);
    if (given instanceof Value.Node root) {
      reporter.checkTree(new Value.Builder(root, List.of()), call.site());
    } else if (given instanceof Value.Builder builder) {
      reporter.checkTree(builder, call.site());
    }
    return new Unknown();
  }

  private Value builder(MethodCall call, Value.Builder builder) {
    if (call.name().equals("set") || call.name().equals("external")) {
      return supplying(builder, new Value.Many(List.of(call.argument(0))));
    }
    if (call.name().equals("build")) {
      reporter.checkTree(builder, call.site());
    }
    return SETTINGS.contains(call.name()) ? builder : new Unknown();
  }

  private static Value supplying(Value.Builder builder, Value keys) {
    if (!(keys instanceof Value.Many many)) {
      return new Unknown();
    }
    List<KeySpec<?>> supplied = new ArrayList<>(builder.supplied());
    for (Value value : many.values()) {
      if (!(value instanceof Value.Key key)) {
        return new Unknown();
      }
      supplied.add(key.spec());
    }
    return new Value.Builder(builder.root(), supplied);
  }
}
