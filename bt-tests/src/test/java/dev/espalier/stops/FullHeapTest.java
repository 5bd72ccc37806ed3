package dev.espalier.stops;

import static com.google.common.truth.Truth.assertThat;

import java.io.IOException;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.EnumSource;

class FullHeapTest {
  @ParameterizedTest
  @EnumSource
  void aStopHookThatNeedsMemoryWorksOnAFullHeap(Hoarder.Leak leak) throws IOException {
    assertThat(ChildJvm.outputOf(Hoarder.class, leak.name()))
        .containsAtLeast("go", "stop in a frame of 65536 bytes")
        .inOrder();
  }
}
