package dev.espalier.processor.plugin;

import dev.espalier.wiring.Entry;
import java.util.ArrayList;
import java.util.List;
import java.util.Set;
import javax.lang.model.element.Element;

/** Evaluates calls: those on keys, lists and trees here, and the others by handing them on. */
final class Library {
  /** The builder's methods that supply no key. */
  private static final Set<String> SETTINGS =
      Set.of(
          "clock",
          "executor",
          "listener",
          "stub",
          "stubResult",
          "stubOutput",
          "stopLimit",
          "haltOnExit");

  private final Api api;
  private final Dsl dsl;
  private final GeneratedNodes generated;
  private final Reporter reporter;

  Library(Api api, GeneratedNodes generated, Reporter reporter) {
    this.api = api;
    this.dsl = new Dsl(api);
    this.generated = generated;
    this.reporter = reporter;
  }

  Value call(Call call, Frame frame) {
    Element owner = Api.ownerOf(call.method());
    return switch (api.sortOf(owner)) {
      case NODE -> Api.isDsl(call.method()) ? dsl.call(call) : generated.wire(call);
      case NODE_SET -> generated.make(call);
      case INPUT -> Api.nameOf(owner).equals(Api.KEY) ? key(call, frame) : input(call);
      case MANY -> list(call);
      case TREE -> tree(call);
      case BUILDER ->
          call.receiver() instanceof Value.Builder builder ? builder(call, builder) : new Unknown();
      case OTHER -> frame.call(call);
    };
  }

  private static Value key(Call call, Frame frame) {
    Entry entry = call.receiver() instanceof Value.Key key ? key.entry() : null;
    if (call.arguments().size() == 2 && call.argument(0) instanceof Value.Constant) {
      String name = call.text(0, "");
      String type = call.argument(1) instanceof Value.ClassLiteral literal ? literal.name() : "";
      entry = Entry.inJava(name, name, type);
    }
    if (entry == null) {
      return new Unknown();
    }
    return switch (call.name()) {
      case "of" -> new Value.Key(entry);
      case "local" ->
          frame.distinct
              ? new Value.Key(Entry.inJava(new Object(), entry.name(), entry.type()))
              : new Unknown();
      case "orElse" -> new Value.Derived(entry, false);
      default -> new Unknown();
    };
  }

  private static Value input(Call call) {
    if (call.name().equals("of")) {
      return new Value.Fixed(call.argument(0));
    }
    if (!call.name().equals("map")) {
      return new Unknown();
    }
    if (call.receiver() instanceof Value.Key key) {
      return new Value.Derived(key.entry(), true);
    }
    return call.receiver() instanceof Value.Derived derived ? derived : new Unknown();
  }

  private static Value list(Call call) {
    if (!call.name().equals("of")) {
      return new Unknown();
    }
    return call.method().isVarArgs() ? call.argument(0) : new Value.Many(call.arguments());
  }

  private Value tree(Call call) {
    if (!call.arguments().isEmpty() && call.argument(0) instanceof Value.Node root) {
      if (call.name().equals("lenient")) {
        reporter.excuse(root);
      }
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

  private Value builder(Call call, Value.Builder builder) {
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
    List<Entry> supplied = new ArrayList<>(builder.supplied());
    for (Value value : many.values()) {
      if (!(value instanceof Value.Key key)) {
        return new Unknown();
      }
      supplied.add(key.entry());
    }
    return new Value.Builder(builder.root(), supplied);
  }
}
