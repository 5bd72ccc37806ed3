package dev.espalier.verify;

import dev.espalier.NodeInfo;
import dev.espalier.internal.text.Text;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import org.jspecify.annotations.Nullable;

/**
 * Says whether an {@link Explorer} proved your claims, and if not, why. Its {@code toString} says
 * all of it, so it is a good message for an assertion.
 *
 * <pre>{@code
 * assertTrue(verdict.isProved(), verdict.toString());
 * }</pre>
 *
 * <p>It is exactly one of three: proved, refuted by a {@link #counterexample}, or undecided.
 */
public final class Verdict {
  private static final String NO_FINDINGS =
      "the tree remembers too much to look for dead ends and nodes that never run";

  /** Whether it is undecided for no other reason than the number of states. */
  final boolean onlyTooLarge;

  private final boolean lacksFindings;
  private final List<String> claims;
  private final int states;
  private final @Nullable Counterexample counterexample;
  private final List<String> whyUndecided;
  private final List<NodeInfo> neverRun;
  private final @Nullable Counterexample deadEnd;
  private final List<String> assumptions;

  Verdict(
      Guesses guesses,
      int states,
      boolean onlyTooLarge,
      @Nullable Counterexample counterexample,
      List<NodeInfo> neverRun,
      @Nullable Counterexample deadEnd) {
    this.claims = guesses.query.claims().stream().map(Query.Claim::what).toList();
    this.states = states;
    this.onlyTooLarge = onlyTooLarge;
    this.lacksFindings = counterexample == null && !guesses.memory.isEmpty();
    this.counterexample = counterexample;
    this.whyUndecided = counterexample == null ? List.copyOf(guesses.uncovered) : List.of();
    this.neverRun = neverRun;
    this.deadEnd = deadEnd;
    this.assumptions = guesses.query.assumptions(guesses.knowledge, guesses.watch);
  }

  /** {@return whether every state was visited, and no claim was broken in any} */
  public boolean isProved() {
    return counterexample == null && whyUndecided.isEmpty();
  }

  /** {@return whether no claim was broken, but not every state could be visited} */
  public boolean isUndecided() {
    return !whyUndecided.isEmpty();
  }

  /** {@return a shortest run that breaks a claim, if one was found} */
  public Optional<Counterexample> counterexample() {
    return Optional.ofNullable(counterexample);
  }

  /**
   * {@return the nodes that can never run, without those below them; known only if it is proved}
   *
   * @throws IllegalStateException if the tree remembers so much that only the claims were settled
   */
  public List<NodeInfo> neverRun() {
    requireFindings();
    return neverRun;
  }

  /**
   * Gives a shortest run after which the tree can never finish, which is known only if it is
   * proved. For a tree that never finishes at all, that run has no ticks.
   *
   * @throws IllegalStateException as {@link #neverRun} does
   */
  public Optional<Counterexample> deadEnd() {
    requireFindings();
    return Optional.ofNullable(deadEnd);
  }

  private void requireFindings() {
    if (lacksFindings) {
      throw new IllegalStateException(NO_FINDINGS + ". Explore a subtree, or raise the limit.");
    }
  }

  /** {@return what a proof takes for granted, in words} */
  public List<String> assumptions() {
    return assumptions;
  }

  /** {@return how many states were visited, at the ends of ticks and inside them} */
  public int states() {
    return states;
  }

  /** {@return the verdict, the findings and the assumptions, in words} */
  @Override
  public String toString() {
    if (counterexample != null) {
      return counterexample.toString();
    }
    List<String> lines = new ArrayList<>();
    if (isUndecided()) {
      lines.add("undecided after " + states + " states, because");
      whyUndecided.forEach(reason -> lines.add("  " + reason));
    } else {
      lines.add("explored all " + states + " states");
      claims.forEach(claim -> lines.add("proved: never \"" + claim + '"'));
    }
    if (lacksFindings) {
      lines.add(NO_FINDINGS);
    }
    neverRun.forEach(node -> lines.add(node.place() + ": " + node.path() + " can never run"));
    lines.replaceAll(Text::printable);
    if (deadEnd != null) {
      lines.add(deadEnd.toString());
    }
    lines.add("assuming that");
    assumptions.forEach(assumption -> lines.add("  " + Text.printable(assumption)));
    return String.join("\n", lines);
  }
}
