package dev.espalier.internal.nodes;

import static dev.espalier.internal.state.Codes.FAILURE;
import static dev.espalier.internal.state.Codes.SKIPPED;

import dev.espalier.debug.Shape;
import dev.espalier.internal.check.Effect;
import dev.espalier.internal.check.Flow;
import dev.espalier.internal.check.Outcomes;
import dev.espalier.internal.model.KeySpec;
import dev.espalier.internal.model.Plan;
import dev.espalier.internal.model.PortUse.Mode;
import dev.espalier.internal.model.Signature;
import dev.espalier.internal.model.Site;
import dev.espalier.internal.model.Trait;
import dev.espalier.internal.platform.Preload;
import dev.espalier.internal.run.Assembly;
import dev.espalier.internal.run.Inspection;
import dev.espalier.internal.run.Run;
import dev.espalier.internal.run.Step;
import dev.espalier.internal.state.Fault;
import dev.espalier.internal.state.StandInException;
import dev.espalier.internal.text.Text;
import dev.espalier.ports.Cell;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Set;
import java.util.concurrent.ConcurrentHashMap;
import org.jspecify.annotations.Nullable;

/**
 * Writes the exception behind its child's failure to a key. It never leaves an older one there: a
 * key that takes any exception gets a {@link PlainFailure} if there is none, and others are unset.
 * A skip counts as a failure with no exception, since a fallback goes on after both.
 *
 * @param plainFailures by the node that failed, so that one which fails on every tick is no garbage
 */
public record CauseInto(
    int id,
    Site watched,
    Step child,
    Class<?> type,
    Cell<Throwable> key,
    Map<Site, PlainFailure> plainFailures,
    PlainFailure skip)
    implements Step {
  /** By name, as the javac plugin has them. It has no name for a type that it cannot see. */
  private static final Set<String> WIDE_TYPES =
      Set.of(Throwable.class.getName(), Exception.class.getName(), "");

  static {
    Preload.classes(Inspection.class, StandInException.class);
  }

  public static final BuiltIn KIND =
      new BuiltIn(
          Signature.of(
              "causeInto",
              Shape.DECORATOR,
              Trait.INSTANT_IF_CHILDREN_ARE,
              Trait.ASKS_FOR_CAUSE,
              Trait.JAVA_ONLY)) {
        @Override
        public Outcomes outcomes(Flow flow) {
          Outcomes child = flow.only();
          Effect stored =
              mayUnsetWhatItWrites(flow.plan())
                  ? Effect.losing(flow.keys(Mode.UNSET))
                  : Effect.setting(flow.keys(Mode.WRITE));
          return child
              .withFailure(child.failure().then(stored))
              .withSkipped(child.skipped().then(stored));
        }

        @Override
        public boolean placesOwnWrites() {
          return true;
        }

        @Override
        public boolean mayUnsetWhatItWrites(Plan plan) {
          return plan.kind().equals(this)
              && !WIDE_TYPES.contains(Text.typeName(keyOf(plan).type()));
        }

        @Override
        public Step step(Assembly a) {
          return new CauseInto(
              a.id(),
              a.site.children[0],
              a.child(0).step(),
              keyOf(a.plan()).rawType(),
              a.cell("key"),
              new ConcurrentHashMap<>(),
              new PlainFailure(a.site.children[0], "was skipped", null));
        }
      };

  /** Stands in where a failure has no exception, or has an error that the key cannot hold. */
  static final class PlainFailure extends Exception {
    private static final long serialVersionUID = 1;

    /** It has no stack trace and takes no suppressed exceptions, so trees can share it. */
    PlainFailure(Site node, String verb, @Nullable Throwable error) {
      super(node.plan.name() + " " + verb, error, false, false);
    }

    /** Its class means nothing to users. */
    @Override
    @SuppressWarnings("OverrideThrowableToString")
    public String toString() {
      return String.valueOf(getMessage());
    }
  }

  public static Plan plan(Plan child, KeySpec<?> key) {
    return KIND.draft(List.of(child)).port("key", Mode.WRITE, key).build();
  }

  public static KeySpec<?> keyOf(Plan plan) {
    return Objects.requireNonNull(plan.ports().get(0).source().key());
  }

  @Override
  public int tick(Run run) {
    int status = child.tick(run);
    if (status == FAILURE || status == SKIPPED) {
      try {
        store(run, status, Inspection.causeBehind(run, watched));
      } catch (Throwable thrown) {
        throw Fault.at(id, thrown);
      }
    }
    return run.settle(id, status);
  }

  private void store(Run run, int status, @Nullable Throwable cause) {
    if (cause != null && StandInException.isA(type, cause)) {
      key.set(run, cause);
    } else if (type.isAssignableFrom(Exception.class)) {
      key.set(run, status == FAILURE ? standIn(run, cause) : skip);
    } else if (key.isSet(run)) {
      key.unset(run);
    }
  }

  private PlainFailure standIn(Run run, @Nullable Throwable error) {
    Site failed = Inspection.sourceOfFailure(run, watched);
    PlainFailure standIn = error == null ? plainFailures.get(failed) : null;
    if (standIn == null) {
      standIn = new PlainFailure(failed, "failed", error);
      if (error == null) {
        plainFailures.put(failed, standIn);
      }
    }
    return standIn;
  }
}
