package dev.espalier.internal.nodes;

import static dev.espalier.internal.model.Trait.INFALLIBLE;
import static dev.espalier.internal.model.Trait.INSTANT;
import static dev.espalier.internal.model.Trait.JAVA_ONLY;

import dev.espalier.Activity;
import dev.espalier.debug.Shape;
import dev.espalier.internal.action.ActionAssembly;
import dev.espalier.internal.action.ActivityJob;
import dev.espalier.internal.action.Copy;
import dev.espalier.internal.action.Job;
import dev.espalier.internal.action.Work;
import dev.espalier.internal.check.Flow;
import dev.espalier.internal.check.Outcomes;
import dev.espalier.internal.model.KeySpec;
import dev.espalier.internal.model.Plan;
import dev.espalier.internal.model.PortUse.Mode;
import dev.espalier.internal.model.Signature;
import dev.espalier.internal.model.Source;
import dev.espalier.internal.model.Trait;
import dev.espalier.internal.platform.Preload;
import dev.espalier.internal.run.Assembly;
import dev.espalier.internal.run.Run;
import dev.espalier.internal.run.Step;
import dev.espalier.internal.state.Codes;
import dev.espalier.ports.Cell;
import dev.espalier.ports.Frame;
import dev.espalier.ports.InPort;
import dev.espalier.spi.Call;
import java.util.List;
import java.util.function.BooleanSupplier;
import java.util.function.Supplier;
import org.jspecify.annotations.Nullable;

/** The leaves that are made of a lambda or work on a key. */
public final class Leaves extends BuiltIn {
  private static final String KEY = "key";
  public static final Leaves CONDITION =
      new Leaves(question("condition", JAVA_ONLY, Trait.LAMBDA, INSTANT));
  public static final Leaves ACTION =
      new Leaves(deed("action", JAVA_ONLY, Trait.LAMBDA, INSTANT, INFALLIBLE));
  public static final Leaves ATTEMPT =
      new Leaves(deed("attempt", JAVA_ONLY, Trait.LAMBDA, INSTANT));
  public static final Leaves ACTIVITY =
      new Leaves(deed("activity", JAVA_ONLY, Trait.LAMBDA, Trait.SKIPPABLE, Trait.ACTIVITY));
  public static final Leaves ALWAYS_SUCCEED =
      new Leaves(question("alwaysSucceed", INSTANT, INFALLIBLE));
  public static final Leaves ALWAYS_FAIL =
      new Leaves(question("alwaysFail", INSTANT, Trait.ENDLESS));
  public static final Leaves SET_KEY = new Leaves(deed("setKey", INSTANT, INFALLIBLE));
  public static final Leaves COPY_KEY = new Leaves(deed("copyKey", INSTANT, INFALLIBLE));
  public static final Leaves UNSET_KEY = new Leaves(deed("unsetKey", INSTANT, INFALLIBLE));
  public static final Leaves IS_SET = new Leaves(question("isSet", INSTANT));
  static final List<Leaves> KINDS =
      List.of(
          CONDITION,
          ACTION,
          ATTEMPT,
          ACTIVITY,
          ALWAYS_SUCCEED,
          ALWAYS_FAIL,
          SET_KEY,
          COPY_KEY,
          UNSET_KEY,
          IS_SET);

  private Leaves(Signature signature) {
    super(signature);
  }

  private static Signature question(String name, Trait... traits) {
    return Signature.of(name, Shape.CONDITION, traits);
  }

  private static Signature deed(String name, Trait... traits) {
    return Signature.of(name, Shape.ACTION, traits);
  }

  public Plan calling(String name, @Nullable Object lambda) {
    if (lambda == null) {
      throw new NullPointerException("the code of the " + name() + " is null");
    }
    return Plan.draft(this).name(name).code(lambda).build();
  }

  /** Starts a leaf that works on a key, after reading the value to write, if it has one. */
  public Plan onKey(KeySpec<?> key, Mode mode, @Nullable Source<?> value) {
    Plan.Draft draft = Plan.draft(this);
    return (value == null ? draft : draft.reads("value", value)).port(KEY, mode, key).build();
  }

  @Override
  public Outcomes outcomes(Flow flow) {
    return flow.leaf();
  }

  @Override
  public Step step(Assembly a) {
    return switch (name()) {
      case "condition" -> new Question(a.id(), new Ask(a.lambda()));
      case "action" -> new ActionAssembly(a).build(new Act(a.lambda()));
      case "attempt" -> new ActionAssembly(a).build(new Attempt(a.lambda()));
      case "activity" -> {
        ActionAssembly action = new ActionAssembly(a);
        yield action.build(action.jobs(new Begin(a.lambda())));
      }
      case "alwaysSucceed", "alwaysFail" -> new Question(a.id(), new Always(has(INFALLIBLE)));
      case "setKey", "copyKey" ->
          new Question(a.id(), new Assign(new Copy<>(a.input("value"), a.cell(KEY))));
      case "unsetKey" -> new Question(a.id(), new Unset(a.cell(KEY)));
      default -> new Question(a.id(), new IsSet(a.cell(KEY)));
    };
  }

  private record Ask(InPort<BooleanSupplier> test) implements Call.Condition {
    @Override
    public boolean test(Frame frame) {
      return test.get(frame).getAsBoolean();
    }
  }

  private record Act(InPort<Runnable> action) implements Work {
    @Override
    public int start(Run run) {
      action.get(run).run();
      return Codes.SUCCESS;
    }
  }

  private record Attempt(InPort<BooleanSupplier> attempt) implements Work {
    @Override
    public int start(Run run) {
      return Codes.of(attempt.get(run).getAsBoolean());
    }
  }

  private record Begin(InPort<Supplier<? extends Activity>> activities) implements Job.Starter {
    static {
      Preload.classes(ActivityJob.class);
    }

    @Override
    public Job create(Run run) {
      return ActivityJob.of(activities.get(run).get());
    }
  }

  private record Always(boolean answer) implements Call.Condition {
    @Override
    public boolean test(Frame frame) {
      return answer;
    }
  }

  private record Assign(Copy<Object> copy) implements Call.Condition {
    @Override
    public boolean test(Frame frame) {
      copy.apply((Run) frame);
      return true;
    }
  }

  private record Unset(Cell<Object> cell) implements Call.Condition {
    @Override
    public boolean test(Frame frame) {
      cell.unset(frame);
      return true;
    }
  }

  private record IsSet(Cell<Object> cell) implements Call.Condition {
    @Override
    public boolean test(Frame frame) {
      return cell.isSet(frame);
    }
  }
}
