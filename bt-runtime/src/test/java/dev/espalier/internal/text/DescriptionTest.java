package dev.espalier.internal.text;

import static com.google.common.truth.Truth.assertThat;

import java.io.IOException;
import java.math.BigDecimal;
import java.time.Duration;
import java.time.Instant;
import java.util.AbstractList;
import java.util.ArrayList;
import java.util.Collections;
import java.util.HashMap;
import java.util.LinkedList;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.TreeSet;
import java.util.concurrent.Semaphore;
import java.util.concurrent.TimeUnit;
import java.util.concurrent.atomic.AtomicBoolean;
import java.util.concurrent.atomic.AtomicInteger;
import java.util.concurrent.atomic.AtomicReference;
import java.util.function.Supplier;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.Timeout;

/** Slowness is remembered by class, so each slow value has a class of its own. */
@Timeout(value = 60, threadMode = Timeout.ThreadMode.SEPARATE_THREAD)
class DescriptionTest {
  private static final List<Double> ENDLESS = Collections.nCopies(Integer.MAX_VALUE, 0.5);

  private record Box(Object contents) {}

  private record Empty() {}

  private record Pose(float x, char axis, Duration age) {
    @Override
    @SuppressWarnings("UnusedMethod") // A default toString shows the field, and must not call this.
    public float x() {
      return -x;
    }
  }

  private record Login(String password) {
    @Override
    public final String toString() {
      return "hidden";
    }
  }

  private static class Says {
    private final Supplier<String> text;

    Says(Supplier<String> text) {
      this.text = text;
    }

    @Override
    public String toString() {
      return text.get();
    }
  }

  @Test
  @SuppressWarnings("JdkObsolete") // It stands for the lists that are not gone through directly.
  void ordinaryValuesReadAsTheirOwnToStringDoes() {
    Map<String, Object> holdsItself = new HashMap<>();
    holdsItself.put("me", holdsItself);
    holdsItself.put("none", null);
    for (Object value :
        List.of(
            new Empty(),
            new Pose(0.1f, 'z', Duration.ofSeconds(2)),
            new Login("secret"),
            new Box(null),
            new Box(new int[] {1}),
            new Box(List.of(Optional.empty(), Optional.of(Duration.ZERO), new Says(() -> "hi"))),
            new Box(new LinkedList<>(List.of(1, 2))),
            new TreeSet<>(List.of("a", "b")),
            holdsItself,
            Map.entry(TimeUnit.DAYS, Instant.EPOCH),
            new AtomicReference<>(new StringBuilder("text")),
            new BigDecimal("1.50"),
            new IOException(),
            new IOException("jammed"),
            new Object())) {
      assertThat(Text.value(value)).isEqualTo(value.toString());
    }
  }

  @Test
  void hugeStructuresShowTheirBeginning() {
    assertThat(Text.value(new Box(ENDLESS))).startsWith("Box[contents=[0.5, 0.5, ");
    assertThat(Text.value(Map.of("k", Optional.of(ENDLESS)))).startsWith("{k=Optional[[0.5, ");
    assertThat(Text.value(new Box(Collections.unmodifiableList(ENDLESS)))).endsWith("...");
    assertThat(Text.value(new AtomicReference<>(ENDLESS))).hasLength(Text.MAX_VALUE);
  }

  @Test
  void anObjectThatCouldFillTheHeapIsNotAsked() {
    class Cloud {
      final Box points = new Box(ENDLESS);

      @Override
      public String toString() {
        return "Cloud" + points;
      }
    }

    assertThat(Text.value(new Cloud())).endsWith("Cloud is too large to describe>");
  }

  @Test
  void cyclesEnd() {
    List<Object> list = new ArrayList<>();
    list.add(new Box(list));
    AtomicReference<Object> reference = new AtomicReference<>();
    reference.set(reference);

    assertThat(Text.value(list)).hasLength(Text.MAX_VALUE);
    assertThat(Text.value(reference)).endsWith("threw java.lang.StackOverflowError>");
  }

  @Test
  void whateverIsThrownIsNamed() {
    for (Throwable thrown :
        List.of(new IOException(), new AssertionError(), new OutOfMemoryError())) {
      assertThat(Text.value(new Says(() -> sneak(thrown)) {}))
          .endsWith(".toString threw " + thrown.getClass().getName() + ">");
    }
    assertThat(Text.value(new Says(() -> null))).isEqualTo("null");
  }

  @Test
  void aListThatChangesMeanwhileIsNoted() {
    List<Object> list = new ArrayList<>();
    list.add(new Says(() -> "added: " + list.add(1)));

    assertThat(Text.value(list)).endsWith("threw java.util.ConcurrentModificationException>");
  }

  @Test
  void theInterruptFlagIsNeitherSetNorEaten() {
    Says sets =
        new Says(
            () -> {
              Thread.currentThread().interrupt();
              return "set";
            });
    assertThat(Text.value(sets)).isEqualTo("set");
    assertThat(Thread.interrupted()).isFalse();

    Thread.currentThread().interrupt();
    assertThat(Text.value(new Says(() -> "saw " + Thread.interrupted()))).isEqualTo("saw false");
    assertThat(Thread.interrupted()).isTrue();
  }

  @Test
  void aClassThatBlocksIsLeftAloneUntilItsCallReturns() {
    Semaphore lock = new Semaphore(1);
    AtomicInteger calls = new AtomicInteger();
    Says locked =
        new Says(
            () -> {
              calls.incrementAndGet();
              lock.acquireUninterruptibly();
              return "free";
            }) {};
    assertThat(Text.value(locked)).isEqualTo("free");

    assertThat(Text.value(List.of(new Says(() -> "quick"), locked))).endsWith("is too slow>");
    assertThat(Text.value(List.of(new Says(() -> "quick"), locked)))
        .matches("\\[quick, <.*is too slow>]");
    assertThat(calls.get()).isEqualTo(2);

    lock.release(1_000);
    while (!Text.value(locked).equals("free")) {
      Thread.onSpinWait();
    }
  }

  @Test
  void aClassThatWorksWithoutEndIsLeftBehind() {
    AtomicBoolean over = new AtomicBoolean();
    Says busy =
        new Says(
            () -> {
              while (!over.get()) {
                Thread.onSpinWait();
              }
              return "done";
            }) {};

    String text = Text.value(busy);
    over.set(true);

    assertThat(text).endsWith("is too slow>");
  }

  @Test
  void anIteratorThatBlocksIsLeftBehind() {
    Semaphore lock = new Semaphore(0);
    List<Object> lazy =
        new AbstractList<>() {
          @Override
          public Object get(int index) {
            lock.acquireUninterruptibly();
            return index;
          }

          @Override
          public int size() {
            return 1;
          }
        };

    String text = Text.value(lazy);
    lock.release();

    assertThat(text).endsWith("is too slow>");
  }

  @Test
  @SuppressWarnings({"serial", "UnsynchronizedOverridesSynchronized"}) // It is meant to misbehave.
  void anExceptionKeepsItsMessageWhenItsCauseCannotBeHad() {
    Semaphore lock = new Semaphore(0);
    Throwable blocks =
        new IOException("jammed") {
          @Override
          public Throwable getCause() {
            lock.acquireUninterruptibly();
            return this;
          }
        };
    Throwable breaks =
        new IOException("torn") {
          @Override
          public Throwable getCause() {
            throw new AssertionError();
          }
        };

    assertThat(Text.cause(new IOException("outer", blocks))).matches(".*outer, caused by .*jammed");
    assertThat(Text.cause(breaks)).endsWith(": torn");
    lock.release();
  }

  @SuppressWarnings("unchecked") // Hides a checked exception from the compiler.
  private static <T extends Throwable> String sneak(Throwable thrown) throws T {
    throw (T) thrown;
  }
}
