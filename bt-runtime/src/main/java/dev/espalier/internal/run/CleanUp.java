package dev.espalier.internal.run;

import dev.espalier.internal.model.Site;
import org.jspecify.annotations.Nullable;

/** The clean-up of a halted {@code finallyRun}, from the halt until it is over. */
public final class CleanUp implements Waits.Awaited {
  /** The step of a {@code finallyRun}. */
  public interface Owner extends Step.Haltable {
    /** Starts the clean-up or goes on with it, within its limit. */
    int tickCleanUp(Run run);

    /** Says why {@link #tickCleanUp} has just failed. */
    Throwable causeOfFailure(Run run);
  }

  /** Is the cause where a clean-up was cut, or failed with no exception behind that. */
  public static final class Unfinished extends Exception {
    private static final long serialVersionUID = 1;

    public Unfinished(Site owner, String how) {
      super(describe(owner) + " " + how, null, false, false);
    }
  }

  public final Site owner;

  /** The root of the clean-up's nodes. */
  public final Site root;

  public @Nullable Throwable failure;

  /** Whether some node fails because it has. */
  public boolean heeded;

  CleanUp(Site owner) {
    this.owner = owner;
    this.root = owner.children[1];
  }

  public @Nullable Throwable failure() {
    return failure;
  }

  @Override
  public String describe() {
    return describe(owner);
  }

  public static String describe(Site owner) {
    return "the clean-up "
        + owner.children[1].plan.name()
        + " after "
        + owner.children[0].plan.name();
  }
}
