package dev.espalier.internal.nodes;

import static dev.espalier.internal.model.Trait.INFALLIBLE;
import static dev.espalier.internal.model.Trait.INSTANT;
import static dev.espalier.internal.model.Trait.JAVA_ONLY;

import dev.espalier.Activity;
import dev.espalier.debug.Shape;
import dev.espalier.internal.action.ActionAssembly;
import dev.espalier.internal.action.ActivityJob;
import dev.espalier.internal.action.Copy;
import dev.espalier.internal.check.Flow;
import dev.espalier.internal.check.Outcomes;
import dev.espalier.internal.model.KeySpec;
import dev.espalier.internal.model.Plan;
import dev.espalier.internal.model.PortUse.Mode;
import dev.espalier.internal.model.Signature;
import dev.espalier.internal.model.Source;
import dev.espalier.internal.model.Trait;
import dev.espalier.internal.run.Assembly;
import dev.espalier.internal.run.Run;
import dev.espalier.internal.run.Step;
import dev.espalier.internal.state.Codes;
import dev.espalier.ports.Cell;
import java.util.List;
import java.util.Objects;
import java.util.function.BooleanSupplier;
import java.util.function.Supplier;
import org.jspecify.annotations.Nullable;

/** The leaves that are made of a lambda or work on a key. */
public final class Leaves extends BuiltIn {
  private static final String KEY = "key";
  public static final Leaves CONDITION =
      new Leaves(question("condition", JAVA_ONLY, Trait.LAMBDA, INSTANT), Leaves::condition);
  public static final Leaves ACTION =
      new Leaves(deed("action", JAVA_ONLY, Trait.LAMBDA, INSTANT, INFALLIBLE), Leaves::action);
  public static final Leaves ATTEMPT =
      new Leaves(deed("attempt", JAVA_ONLY, Trait.LAMBDA, INSTANT), Leaves::attempt);
  public static final Leaves ACTIVITY =
      new Leaves(
          deed("activity", JAVA_ONLY, Trait.LAMBDA, Trait.SKIPPABLE, Trait.ACTIVITY),
          Leaves::activity);
  public static final Leaves ALWAYS_SUCCEED =
      new Leaves(
          question("alwaysSucceed", INSTANT, INFALLIBLE), a -> new Question(a.id(), frame -> true));
  public static final Leaves ALWAYS_FAIL =
      new Leaves(
          question("alwaysFail", INSTANT, Trait.ENDLESS),
          a -> new Question(a.id(), frame -> false));
  public static final Leaves SET_KEY =
      new Leaves(deed("setKey", INSTANT, INFALLIBLE), Leaves::assign);
  public static final Leaves COPY_KEY =
      new Leaves(deed("copyKey", INSTANT, INFALLIBLE), Leaves::assign);
  public static final Leaves UNSET_KEY =
      new Leaves(deed("unsetKey", INSTANT, INFALLIBLE), Leaves::unset);
  public static final Leaves IS_SET =
      new Leaves(question("isSet", INSTANT), a -> new Question(a.id(), a.cell(KEY)::isSet));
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

  private final Step.Maker maker;

  private Leaves(Signature signature, Step.Maker maker) {
    super(signature);
    this.maker = maker;
  }

  private static Signature question(String name, Trait... traits) {
    return Signature.of(name, Shape.CONDITION, traits);
  }

  private static Signature deed(String name, Trait... traits) {
    return Signature.of(name, Shape.ACTION, traits);
  }

  public Plan calling(String name, @Nullable Object lambda) {
    return Plan.draft(this)
        .name(name)
        .code(Objects.requireNonNull(lambda, () -> "the code of the " + name() + " is null"))
        .build();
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
  public Step step(Assembly assembly) {
    return maker.step(assembly);
  }

  private static Step condition(Assembly a) {
    BooleanSupplier test = a.code(BooleanSupplier.class);
    return new Question(a.id(), frame -> test.getAsBoolean());
  }

  private static Step action(Assembly a) {
    Runnable action = a.code(Runnable.class);
    return new ActionAssembly(a)
        .build(
            run -> {
              action.run();
              return Codes.SUCCESS;
            });
  }

  private static Step attempt(Assembly a) {
    BooleanSupplier attempt = a.code(BooleanSupplier.class);
    return new ActionAssembly(a).build(run -> Codes.of(attempt.getAsBoolean()));
  }

  private static Step activity(Assembly a) {
    Supplier<?> activities = a.code(Supplier.class);
    ActionAssembly action = new ActionAssembly(a);
    return action.build(action.jobs(run -> ActivityJob.of((Activity) activities.get())));
  }

  private static Step assign(Assembly a) {
    Copy<Object> copy = new Copy<>(a.input("value"), a.cell(KEY));
    return new Question(
        a.id(),
        frame -> {
          copy.apply((Run) frame);
          return true;
        });
  }

  private static Step unset(Assembly a) {
    Cell<Object> cell = a.cell(KEY);
    return new Question(
        a.id(),
        frame -> {
          cell.unset(frame);
          return true;
        });
  }
}
