package dev.espalier.internal.record;

import dev.espalier.Key;
import dev.espalier.TickException;
import dev.espalier.Tree;
import dev.espalier.debug.Event.Turn;
import dev.espalier.debug.Mark;
import dev.espalier.internal.life.Backstage;
import dev.espalier.internal.run.Inspection;
import dev.espalier.internal.run.Run;
import dev.espalier.internal.state.Fault;
import dev.espalier.internal.state.StandInException;
import dev.espalier.internal.text.Text;
import dev.espalier.internal.trace.Follower;
import dev.espalier.internal.trace.KeyWriter;
import dev.espalier.internal.trace.Move;
import dev.espalier.internal.trace.Sample;
import dev.espalier.internal.trace.Thrown;
import dev.espalier.internal.trace.Trace;
import java.io.IOException;
import java.time.Duration;
import java.time.Instant;
import java.util.List;
import java.util.Objects;
import org.jspecify.annotations.Nullable;

/** Encodes what a tree's trace tells it into segments, on the ticking thread and in memory. */
@SuppressWarnings("EnumOrdinal") // The format numbers these enums' constants.
public final class Journal implements Follower.OfInputs {
  private static final int SEGMENT_BYTES = 32 * 1024;
  private static final int SLACK = 4 * 1024;

  /** A large state gets a long segment, so that repeating it stays a small part of the work. */
  private static final int BYTES_PER_NODE = 24;

  public final Preface preface;
  private final Run run;
  private final Trace trace;
  private final Backlog backlog;
  private final Describer describer;
  private final RecordedState state;
  private final long start;

  /** By node, the class of the exception that it last failed with. */
  private final @Nullable Class<?>[] causes;

  /** By node and port, the value that the user's code last gave. */
  private final RecordedState.Slot[] @Nullable [] supplied;

  private Backlog.Buffer buffer;
  private Encoder out;
  private int fullAt;
  private boolean tickIsOver;

  static {
    // Loads what the first failure and the first overrun take, which would hold up their ticks.
    var unused = Text.cause(new IOException("", new IOException())) + Text.duration(Duration.ZERO);
    var unusedToo = List.of(Thrown.CUT, Turn.OVERRAN, StandInException.lineageOf(Object.class));
  }

  /** Begins to follow a tree. */
  public Journal(Tree tree, Backlog backlog) {
    this.backlog = backlog;
    run = Backstage.api().run(tree);
    trace = Backstage.api().trace(tree);
    describer = new Describer(run);
    int size = tree.definition().size();
    preface =
        new Preface(Instant.now(), Preface.outlineOf(tree.definition()), Preface.Start.of(run));
    start = preface.start().nanos();
    state = new RecordedState(size);
    causes = new Class<?>[size];
    supplied = new RecordedState.Slot[size][];
    for (String name : tree.blackboard().snapshot().keySet()) {
      trace.indexOf(Key.of(name, Object.class));
    }
    for (int index = 0; index < trace.keys.size(); index++) {
      update(register(trace.keys.get(index)), trace.valueOf(index));
    }
    backlog.reserve(Math.max(SEGMENT_BYTES, BYTES_PER_NODE * size) + SLACK);
    beginSegment();
    tickIsOver = true;
    trace.add(this);
  }

  public void stopFollowing() {
    trace.remove(this);
  }

  @Override
  public void tickStarted(boolean settling) {
    advance(Tags.TICK, settling);
  }

  @Override
  public void tickEnded(int asExpected) {
    begin(Tags.TICK_END, asExpected);
    end();
    tickIsOver = !state.between;
  }

  @Override
  public void changed(int node, Mark mark, String cause) {
    if (cause.isEmpty()) {
      begin(Tags.MARK + mark.ordinal(), node);
    } else {
      begin(Tags.CAUSED_FAILURE, node).text(cause);
    }
    state.mark(node, mark, cause);
    end();
  }

  @Override
  public void waits(int node, String awaited) {
    begin(Tags.WAITS, node).text(awaited);
    state.waits(node, awaited);
    end();
  }

  @Override
  public void written(int index, Key<?> key, Sample value, KeyWriter writer) {
    if (index == state.slots.size()) {
      begin(Tags.NEW_KEY, 0).text(key.name());
      register(key);
    }
    RecordedState.Slot slot = state.slots.get(index);
    // A segment must not begin between the new value and its event.
    beginBetweenTicksIfDue();
    boolean changed = update(slot, value);
    if (writer != KeyWriter.PORT) {
      begin(Tags.GIVEN, writer.ordinal());
    }
    if (changed) {
      slot.value.encode(begin(Tags.WRITE, index));
    } else {
      begin(Tags.REWRITE, index);
    }
    slot.written = state.tick;
    end();
  }

  /** A reset unsets keys without telling which. */
  public void noteUnsetKeys() {
    for (int index = 0; index < state.slots.size(); index++) {
      Sample now = trace.valueOf(index);
      if (now.type == Sample.UNSET && state.slots.get(index).value.type != Sample.UNSET) {
        written(index, trace.keys.get(index), now, KeyWriter.PORT);
      }
    }
  }

  /** Records the whole reason, as {@code explain()} gives it. */
  public void stopped(@Nullable TickException fault) {
    Fault thrown = fault == null ? null : Inspection.fault(run);
    if (fault == null || thrown == null) {
      turned(Turn.STOPPED, Objects.requireNonNullElse(Inspection.stopReason(run), ""));
      return;
    }
    String place = preface.outline().nodes().get(thrown.nodeNumber(run.program.layout)).place();
    turned(Turn.STOPPED, fault.path() + " (" + place + ") threw " + Text.cause(thrown.thrown()));
  }

  public void turned(Turn turn, String detail) {
    begin(Tags.TURN, turn.ordinal()).text(detail);
    state.turn(turn, detail);
    end();
  }

  @Override
  public void answeredAsExpected(int count) {
    begin(Tags.AS_EXPECTED, count);
  }

  @Override
  public void answered(int answer) {
    begin(Tags.ANSWER, answer);
  }

  @Override
  public void failsWith(int node, Class<?> cause) {
    if (causes[node] != cause) {
      causes[node] = cause;
      List<String> lineage = StandInException.lineageOf(cause);
      begin(Tags.CAUSE, node).number(lineage.size());
      for (String name : lineage) {
        out.text(name);
      }
    }
  }

  @Override
  public void supplied(int node, int port, Sample value) {
    RecordedState.Slot[] ports = supplied[node];
    if (ports == null) {
      ports = new RecordedState.Slot[preface.outline().nodes().get(node).ports().size()];
      for (int i = 0; i < ports.length; i++) {
        ports[i] = new RecordedState.Slot("", true);
      }
      supplied[node] = ports;
    }
    if (update(ports[port], value)) {
      ports[port].value.encode(begin(Tags.SUPPLIED, node).number(port));
    }
  }

  @Override
  public void evicts(int taker, int holder, boolean started) {
    begin(Tags.EVICTS, taker).number(2L * holder + (started ? 1 : 0));
  }

  @Override
  public void threw(int node, Thrown thrown) {
    begin(Tags.THREW, node).number(thrown.ordinal());
    end();
  }

  @Override
  public void moving(Move move) {
    begin(Tags.MOVE, move.ordinal());
    end();
  }

  private RecordedState.Slot register(Key<?> key) {
    RecordedState.Slot slot =
        new RecordedState.Slot(key.name(), describer.decidesBy(Backstage.api().spec(key)));
    state.slots.add(slot);
    return slot;
  }

  private boolean update(RecordedState.Slot slot, Sample value) {
    return slot.latest.changeTo(value) && describer.update(slot.value, value, slot.decides);
  }

  private Encoder begin(int tag, long subject) {
    beginBetweenTicksIfDue();
    return out.wideNumber(Tags.head(tag, subject));
  }

  private void beginBetweenTicksIfDue() {
    if (tickIsOver) {
      advance(Tags.BETWEEN, false);
    }
  }

  private void advance(int tag, boolean settling) {
    long elapsed = run.nanoTime() - start - state.nanos;
    tickIsOver = false;
    out.number(Tags.head(tag, settling ? 1 : 0)).wideNumber(elapsed);
    state.advance(tag == Tags.BETWEEN, elapsed);
    end();
  }

  /** Shows readers all events so far. One that only a replay needs can wait for the next. */
  private void end() {
    buffer.publish(state.tick);
    if (out.length() >= fullAt) {
      beginSegment();
    }
  }

  private void beginSegment() {
    Backlog.Buffer next = backlog.take();
    state.encode(next.out);
    int stateBytes = next.out.length();
    next.out.makeRoom(stateBytes + SLACK);
    backlog.add(next, state.tick);
    buffer = next;
    out = next.out;
    fullAt = out.bytes().length - SLACK;
  }
}
