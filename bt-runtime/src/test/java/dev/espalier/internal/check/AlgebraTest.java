package dev.espalier.internal.check;

import static com.google.common.truth.Truth.assertThat;
import static dev.espalier.internal.check.Effect.MAYBE_PAUSE;
import static dev.espalier.internal.check.Effect.PAUSE;

import java.util.List;
import java.util.Set;
import java.util.SplittableRandom;
import java.util.TreeSet;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

/** The sets and effects that the analysis is made of. */
class AlgebraTest {
  @ParameterizedTest
  @ValueSource(ints = {1, 64, 65, 128, 129, 1000, 5000, 1_000_000})
  void keySetsAgreeWithOrdinarySets(int bound) {
    SplittableRandom random = new SplittableRandom(bound);
    for (int round = 0; round < 100; round++) {
      Set<Integer> a = new TreeSet<>(random.ints(random.nextInt(40), 0, bound).boxed().toList());
      Set<Integer> b = new TreeSet<>(random.ints(random.nextInt(40), 0, bound).boxed().toList());
      KeySet left = keys(a);
      KeySet right = keys(b);
      assertMembers(left.union(right), Stream.concat(a.stream(), b.stream()));
      assertMembers(left.intersect(right), a.stream().filter(b::contains));
      assertMembers(left.minus(right), a.stream().filter(number -> !b.contains(number)));
    }
  }

  private static KeySet keys(Set<Integer> numbers) {
    return numbers.stream().map(KeySet::of).reduce(KeySet.EMPTY, KeySet::union);
  }

  private static void assertMembers(KeySet set, Stream<Integer> expected) {
    List<Integer> members = set.members();
    assertThat(members).isEqualTo(expected.distinct().sorted().toList());
    assertThat(set.isEmpty()).isEqualTo(members.isEmpty());
  }

  @Test
  void aPathIsSlowIfAnyPartIsAndAChoiceOnlyIfEveryPathIs() {
    Effect quick = Effect.setting(KeySet.of(0));
    Effect otherQuick = Effect.setting(KeySet.of(1));
    // In the order of how surely they pause.
    List<Effect> lefts = List.of(quick, quick.then(MAYBE_PAUSE), quick.then(PAUSE));
    List<Effect> rights = List.of(otherQuick, MAYBE_PAUSE, PAUSE);
    for (int i = 0; i < 3; i++) {
      for (int j = 0; j < 3; j++) {
        Effect left = lefts.get(i);
        Effect right = rights.get(j);
        for (Effect both : List.of(left.then(right), left.beside(right))) {
          assertThat(both.mayPause()).isEqualTo(Math.max(i, j) >= 1);
          assertThat(both.slow()).isEqualTo(Math.max(i, j) == 2);
        }
        assertThat(left.or(right).mayPause()).isEqualTo(Math.max(i, j) >= 1);
        assertThat(left.or(right).slow()).isEqualTo(Math.min(i, j) == 2);
        assertThat(left.beside(right).fresh().isEmpty()).isEqualTo(Math.max(i, j) >= 1);
      }
    }
  }

  @Test
  void onlyWhatIsSetAfterTheLastPauseIsSafeFromOtherBranches() {
    Effect path =
        Effect.setting(KeySet.of(0))
            .then(PAUSE)
            .then(Effect.setting(KeySet.of(1)))
            .then(Effect.setting(KeySet.of(2)));

    assertMembers(path.set(), Stream.of(0, 1, 2));
    assertMembers(path.under(keys(Set.of(0, 1, 2))).set(), Stream.of(1, 2));
  }
}
