package dev.espalier.internal.model;

import static com.google.common.truth.Truth.assertThat;

import dev.espalier.internal.nodes.Leaves;
import java.util.List;
import org.junit.jupiter.api.Test;

final class LikenessTest {
  private static Plan claiming(String stopMethod) {
    return Plan.draft(Leaves.ALWAYS_SUCCEED)
        .claims(List.of(Claim.ofStopMethod(stopMethod, null, List.of())))
        .build();
  }

  /** On Android each plan has a list of its own, as the desugared List.copyOf always copies. */
  @Test
  void claimsAreComparedByValue() {
    Plan template = new Likeness().templateOf(claiming("stop()"));

    assertThat(new Likeness().matches(claiming("stop()"), template)).isTrue();
    assertThat(new Likeness().matches(claiming("brake()"), template)).isFalse();
  }
}
