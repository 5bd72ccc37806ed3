package dev.espalier.runtime;

import static com.google.common.truth.Truth.assertThat;
import static org.junit.jupiter.api.Assertions.assertThrows;

import dev.espalier.TickException;
import dev.espalier.Tree;
import java.util.concurrent.CompletableFuture;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.Timeout;

/** A tree that has had a motor to itself takes no lock, until a second tree comes. */
@Timeout(60)
class LateSecondTreeTest {
  @Test
  void aMotorIsStillHeldWhileItsStopHookRuns() {
    Winch winch =
        new Winch() {
          @Override
          @SuppressWarnings("UnsynchronizedOverridesSynchronized") // The other thread needs it.
          public void stop(int driver) {
            if (driver == 1) {
              CompletableFuture.runAsync(() -> assertRefused(this), job -> new Thread(job).start())
                  .join();
            }
            super.stop(driver);
          }
        };
    try (Tree first = Tree.of(WinchNodes.of(winch).wind(1))) {
      first.tick();
      first.halt();
    }

    assertThat(winch.breaches).isEmpty();
    assertThat(winch.starts()).isEqualTo(1);
  }

  private static void assertRefused(Winch winch) {
    try (Tree second = Tree.of(WinchNodes.of(winch).wind(2))) {
      assertThrows(TickException.class, second::tick);
    }
  }
}
