package dev.espalier.internal.save;

import static com.google.common.truth.Truth.assertThat;
import static org.junit.jupiter.api.Assertions.assertThrows;

import dev.espalier.Key;
import dev.espalier.Nodes;
import dev.espalier.internal.model.Bridge;
import dev.espalier.internal.model.Layout;
import dev.espalier.internal.state.StandInException;
import dev.espalier.internal.state.TextCodec;
import java.io.IOException;
import java.lang.reflect.Type;
import java.math.BigDecimal;
import java.net.URI;
import java.time.DayOfWeek;
import java.time.Duration;
import java.time.Instant;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.Comparator;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Random;
import java.util.Set;
import java.util.TreeMap;
import java.util.TreeSet;
import java.util.concurrent.ConcurrentLinkedQueue;
import org.junit.jupiter.api.Test;

class ValuesTest {
  enum Gear {
    LOW {},
    HIGH
  }

  record Spot(double x, String label, Optional<Gear> gear, List<Spot> next) {}

  record Positive(int number) {
    Positive {
      if (number < 0) {
        throw new IllegalArgumentException("negative");
      }
    }
  }

  static final class Jammed extends Exception {
    private static final long serialVersionUID = 1;
    final int joint;

    Jammed(int joint) {
      this.joint = joint;
    }
  }

  private static final List<Object> SAMPLES =
      List.of(
          true,
          (byte) -1,
          (short) 300,
          'é',
          Integer.MIN_VALUE,
          Long.MAX_VALUE,
          0.1f,
          -0.0,
          Double.NaN,
          "机器 \ud83e",
          Duration.ofNanos(-1),
          Gear.LOW,
          Instant.EPOCH,
          new BigDecimal("1.50"),
          Arrays.asList(1, null),
          Set.of("a"),
          new TreeMap<>(Map.of(2, "b", 1, "a")),
          new Positive(1),
          new Spot(
              1.5,
              null,
              Optional.of(Gear.HIGH),
              List.of(new Spot(0, "", Optional.empty(), List.of()))));

  private static Values values(TextCodec<?>... codecs) {
    return new Values(new Layout(Bridge.api().plan(Nodes.alwaysSucceed())), List.of(codecs));
  }

  private static Object again(Object value, Type declared) {
    return values().decode(values().encode(value, declared), declared);
  }

  @Test
  void valuesComeBackEqual() {
    for (Object value : SAMPLES) {
      assertThat(again(value, Object.class)).isEqualTo(value);
    }
    assertThat(again(new int[][] {{1, 2}, {}}, int[][].class)).isEqualTo(new int[][] {{1, 2}, {}});
  }

  @Test
  void aCodecAddsAClassAtAnyDepth() {
    List<URI> links = List.of(URI.create("dock:1"));
    Values with = values(new TextCodec<>(URI.class, URI::toString, URI::create));
    byte[] bytes = with.encode(links, List.class);

    assertThat(values().canEncode(links, List.class)).isFalse();
    assertThat(with.decode(bytes, List.class)).isEqualTo(links);
    assertThat(assertThrows(Unfit.class, () -> values().decode(bytes, List.class)))
        .hasMessageThat()
        .contains("java.net.URI was saved with a codec");
  }

  @Test
  void whatCouldNotComeBackIsNotEncoded() {
    List<Object> cycle = new ArrayList<>();
    cycle.add(cycle);
    for (Object value :
        List.of(
            new Object(),
            cycle,
            new ConcurrentLinkedQueue<>(),
            new TreeSet<>(Comparator.reverseOrder()))) {
      assertThat(values().canEncode(value, Object.class)).isFalse();
    }
  }

  @Test
  void aClassThatTheTreeDoesNotAskForIsNotLookedFor() {
    byte[] bytes = values().encode(DayOfWeek.MONDAY, DayOfWeek.class);

    assertThat(assertThrows(Unfit.class, () -> values().decode(bytes, Object.class)))
        .hasMessageThat()
        .contains("none of this tree's types");
  }

  @Test
  void theItemsOfAListMustFitItsType() {
    byte[] bytes = values().encode(List.of(1), List.class);
    Type words = new Key<List<String>>("words") {}.type();

    assertThat(assertThrows(Unfit.class, () -> values().decode(bytes, words)))
        .hasMessageThat()
        .contains("java.lang.Integer where this tree has a java.lang.String");
  }

  @Test
  void anExceptionIsMadeAgainOrStoodInFor() {
    Throwable plain = (Throwable) again(new IOException("no reply"), Exception.class);
    Throwable rich = (Throwable) again(new Jammed(3), Exception.class);

    assertThat(plain.toString()).isEqualTo("java.io.IOException: no reply");
    assertThat(plain).isInstanceOf(IOException.class);
    assertThat(StandInException.isA(Jammed.class, (Throwable) again(rich, Throwable.class)))
        .isTrue();
    assertThat(values().canEncode(new Jammed(3), Jammed.class)).isFalse();
  }

  @Test
  void damagedBytesGiveAValueOrARefusal() {
    Values values = values();
    byte[] whole =
        values.encode(List.of(SAMPLES, new double[] {1}, new IOException("x")), Object.class);
    Random random = new Random(1);
    int refused = 0;
    for (int i = 0; i < 10_000; i++) {
      byte[] bytes = whole.clone();
      bytes[random.nextInt(bytes.length)] = (byte) random.nextInt(i % 2 == 0 ? 26 : 256);
      try {
        values.decode(bytes, Object.class);
      } catch (Unfit expected) {
        refused++;
      }
    }
    assertThat(refused).isGreaterThan(5_000);
  }
}
