package dev.espalier.nodes;

import static dev.espalier.engine.Codes.SUCCESS;

import dev.espalier.engine.ActionAssembly;
import dev.espalier.engine.Codes;
import dev.espalier.engine.Copy;
import dev.espalier.engine.Failures;
import dev.espalier.engine.Job;
import dev.espalier.engine.KeySpec;
import dev.espalier.engine.Logic;
import dev.espalier.engine.Plan;
import dev.espalier.engine.Plan.Role;
import dev.espalier.engine.Plan.Trait;
import dev.espalier.engine.PortUse.Mode;
import dev.espalier.engine.Run;
import dev.espalier.engine.Source;
import dev.espalier.engine.Work;
import dev.espalier.ports.Cell;
import java.util.Objects;
import java.util.function.BooleanSupplier;

/** The leaves that are made of a lambda or work on a key. */
public final class Leaves {
  private static final String KEY = "key";

  private Leaves() {}

  public static Plan condition(String name, BooleanSupplier test) {
    Objects.requireNonNull(test, "the condition's test is null");
    return Plan.draft("condition", Role.CONDITION)
        .name(name)
        .with(Trait.INSTANT)
        .build(a -> new Question(a.id(), frame -> test.getAsBoolean()));
  }

  public static Plan action(String name, Runnable action) {
    Objects.requireNonNull(action, "the action is null");
    Work work =
        run -> {
          action.run();
          return SUCCESS;
        };
    return instant("action").name(name).with(Trait.INFALLIBLE).build(doing(work));
  }

  public static Plan attempt(String name, BooleanSupplier attempt) {
    Objects.requireNonNull(attempt, "the attempt is null");
    return instant("attempt").name(name).build(doing(run -> Codes.of(attempt.getAsBoolean())));
  }

  public static Plan activity(String name, Job.Starter starter) {
    return Plan.draft("activity", Role.ACTION)
        .name(name)
        .with(Trait.SKIPPABLE, Trait.ACTIVITY)
        .build(
            a -> {
              ActionAssembly action = new ActionAssembly(a);
              return action.build(action.jobs(starter), ActionAssembly.NO_HOOKS, Failures.NONE);
            });
  }

  public static Plan always(String kind, boolean result) {
    return Plan.draft(kind, Role.CONDITION)
        .with(Trait.INSTANT)
        .build(a -> new Question(a.id(), frame -> result));
  }

  public static Plan assign(String kind, KeySpec<?> key, Source<?> value) {
    return instant(kind)
        .with(Trait.INFALLIBLE)
        .reads("value", value)
        .port(KEY, Mode.WRITE, key)
        .build(
            a -> {
              Copy<Object> copy = new Copy<>(a.input("value"), a.cell(KEY));
              return new Question(
                  a.id(),
                  frame -> {
                    copy.apply((Run) frame);
                    return true;
                  });
            });
  }

  public static Plan unset(KeySpec<?> key) {
    return instant("unsetKey")
        .with(Trait.INFALLIBLE)
        .port(KEY, Mode.UNSET, key)
        .build(
            a -> {
              Cell<Object> cell = a.cell(KEY);
              return new Question(
                  a.id(),
                  frame -> {
                    cell.unset(frame);
                    return true;
                  });
            });
  }

  public static Plan isSet(KeySpec<?> key) {
    return Plan.draft("isSet", Role.CONDITION)
        .with(Trait.INSTANT)
        .port(KEY, Mode.READ_OPTIONAL, key)
        .build(a -> new Question(a.id(), a.cell(KEY)::isSet));
  }

  private static Plan.Draft instant(String kind) {
    return Plan.draft(kind, Role.ACTION).with(Trait.INSTANT);
  }

  private static Logic doing(Work work) {
    return a -> new ActionAssembly(a).build(work, ActionAssembly.NO_HOOKS, Failures.NONE);
  }
}
