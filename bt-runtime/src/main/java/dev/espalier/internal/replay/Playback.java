package dev.espalier.internal.replay;

import dev.espalier.debug.Mark;
import dev.espalier.debug.Outline;
import dev.espalier.internal.record.Archive;
import dev.espalier.internal.record.EventReader;
import dev.espalier.internal.record.RecordedState;
import dev.espalier.internal.record.RecordedValue;
import dev.espalier.internal.record.Tags;
import dev.espalier.internal.replay.Cue.Kind;
import dev.espalier.internal.state.Codes;
import dev.espalier.internal.trace.Answer;
import java.io.IOException;
import java.io.UncheckedIOException;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import org.jspecify.annotations.Nullable;

/**
 * Reads a recording from its beginning as cues. It reads no further than the next one, so its time,
 * values and statuses are those of that moment.
 */
final class Playback {
  private static final List<Integer> OUTCOMES =
      List.of(
          Codes.RUNNING,
          Codes.SUCCESS,
          Codes.FAILURE,
          Codes.SKIPPED,
          Answer.READ,
          Answer.HELD,
          Answer.CAUSED);

  private record Port(int node, String name) {}

  final RecordedState state;
  final Statuses statuses;

  private final Archive archive;
  private final List<Outline.Item> nodes;
  private final Map<Integer, List<String>> lineages = new HashMap<>();
  private final Map<Port, RecordedValue> supplied = new HashMap<>();

  /** The latest answer at each place in a tick. */
  private final List<Integer> expected = new ArrayList<>();

  private EventReader in;
  private int segment;
  private int place;
  private long asExpected;
  private boolean endFollows;
  private int writer;
  private @Nullable Cue next;

  /** Is thrown again and again, as the engine may have taken it for a node's bug. */
  private @Nullable UncheckedIOException failure;

  Playback(Archive archive) {
    this.archive = archive;
    nodes = archive.preface.outline().nodes();
    statuses = new Statuses(nodes.size());
    try {
      in = archive.read(0);
    } catch (IOException e) {
      throw unreadable(e);
    }
    state = in.state;
  }

  /** Gives the same cue until it is taken. */
  Cue peek() {
    if (failure != null) {
      throw failure;
    }
    try {
      Cue cue = next;
      while (cue == null) {
        cue = read();
      }
      next = cue;
      return cue;
    } catch (IOException e) {
      throw unreadable(e);
    }
  }

  Cue take() {
    Cue cue = peek();
    next = null;
    return cue;
  }

  /** Gives the names of the class of a node's latest exception, and of its superclasses. */
  List<String> lineageOf(int node) {
    return lineages.getOrDefault(node, List.of());
  }

  /** Gives the latest value of an input. One that has never had any is unset. */
  RecordedValue supplied(int node, String port) {
    return supplied.getOrDefault(new Port(node, port), new RecordedValue());
  }

  private UncheckedIOException unreadable(IOException e) {
    failure = new UncheckedIOException("cannot read the recording: " + e.getMessage(), e);
    return failure;
  }

  private @Nullable Cue read() throws IOException {
    if (asExpected > 0) {
      asExpected--;
      return answer(expected.get(EventReader.index(place++, expected.size())));
    }
    if (endFollows) {
      endFollows = false;
      return new Cue(Kind.END, 0, 0);
    }
    while (!in.next()) {
      if (segment + 1 == archive.segmentCount()) {
        return new Cue(Kind.NONE, 0, 0);
      }
      in = archive.read(++segment);
    }
    state.apply(in, event -> {});
    return in.isMark() ? mark(node(in.subject), in.mark()) : input();
  }

  private @Nullable Cue mark(int node, Mark mark) {
    return statuses.change(node, mark) ? new Cue(Kind.HALTED, node, 0) : null;
  }

  private @Nullable Cue input() throws IOException {
    switch (in.tag) {
      case Tags.TICK -> {
        place = 0;
        return new Cue(Kind.TICK, 0, EventReader.index(in.subject, 2));
      }
      case Tags.MOVE -> {
        place = 0;
        return new Cue(Kind.MOVE, 0, EventReader.index(in.subject, Tags.MOVES.size()));
      }
      case Tags.ANSWER -> {
        int answer = EventReader.index(in.subject, Integer.MAX_VALUE);
        if (place == expected.size()) {
          expected.add(answer);
        }
        expected.set(place++, answer);
        return answer(answer);
      }
      case Tags.WRITE, Tags.REWRITE -> {
        Cue write = new Cue(Kind.WRITE, (int) in.subject, writer);
        writer = 0;
        return write;
      }
      case Tags.EVICTS -> {
        return new Cue(
            Kind.EVICTS, node(in.subject), EventReader.index(in.number, 2 * nodes.size()));
      }
      case Tags.THREW -> {
        return new Cue(
            Kind.THREW, node(in.subject), EventReader.index(in.number, Tags.THROWS.size()));
      }
      case Tags.AS_EXPECTED, Tags.TICK_END -> {
        asExpected = in.subject;
        endFollows = in.tag == Tags.TICK_END;
      }
      case Tags.GIVEN -> writer = EventReader.index(in.subject, Tags.WRITERS.size());
      case Tags.CAUSE -> lineages.put(node(in.subject), in.texts);
      case Tags.SUPPLIED -> {
        List<Outline.Port> ports = nodes.get(node(in.subject)).ports();
        String name = ports.get(EventReader.index(in.number, ports.size())).name();
        supplied.put(new Port(node(in.subject), name), in.value);
      }
      default -> {}
    }
    return null;
  }

  private Cue answer(int answer) throws IOException {
    int node = node(Answer.node(answer));
    int outcome = Answer.outcome(answer);
    EventReader.index(OUTCOMES.indexOf(outcome), OUTCOMES.size());
    if (outcome == Answer.READ) {
      return new Cue(Kind.READ, node, 0);
    }
    statuses.answered(node, outcome);
    return new Cue(Kind.ANSWER, node, outcome);
  }

  private int node(long id) throws IOException {
    return EventReader.index(id, nodes.size());
  }
}
