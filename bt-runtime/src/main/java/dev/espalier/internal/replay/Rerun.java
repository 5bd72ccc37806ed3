package dev.espalier.internal.replay;

import dev.espalier.Tree;
import dev.espalier.TreeBuilder;
import dev.espalier.TreeClock;
import dev.espalier.TreeDefinition;
import dev.espalier.TreeListener;
import dev.espalier.internal.life.Backstage;
import dev.espalier.internal.model.Unrecorded;
import dev.espalier.internal.record.Archive;
import dev.espalier.internal.record.Preface;
import dev.espalier.internal.record.Tags;
import dev.espalier.internal.replay.Cue.Kind;
import dev.espalier.internal.run.Halting;
import dev.espalier.internal.run.Keys;
import dev.espalier.internal.run.Run;
import dev.espalier.internal.save.Outset;
import dev.espalier.internal.save.Values;
import dev.espalier.internal.state.Fault;
import dev.espalier.internal.state.Generator;
import dev.espalier.internal.text.Text;
import dev.espalier.internal.trace.Move;
import org.jspecify.annotations.Nullable;

/**
 * Makes a recording's ticks and moves again on a new tree. It calls the engine directly: stops,
 * posts and other threads matter only through the halts and writes that they led to.
 */
public final class Rerun {
  private final Preface.Start start;
  private final Playback playback;
  private final Pairing pairing;
  private final Referee referee;
  private final Prompter prompter;
  private final Run run;
  private final Writes writes;
  private long now;

  /** Builds the tree, with a builder that has its codecs. */
  public Rerun(Archive archive, TreeDefinition definition, TreeBuilder builder) {
    start = archive.preface.start();
    now = start.nanos();
    playback = new Playback(archive);
    pairing = new Pairing(archive.preface.outline(), definition);
    Statuses statuses = new Statuses(definition.size());
    referee = new Referee(playback, pairing, statuses);
    prompter = new Prompter(playback, pairing, statuses, referee);

    Backstage backstage = Backstage.api();
    backstage.answering(builder, new Recorded(prompter));
    run = backstage.run(builder.clock(new Clock()).listener(new Begin()).build());
    writes = new Writes(run, playback.state, new Revival(Values.of(run)));
    prompter.begin(run, writes);
  }

  private final class Clock implements TreeClock {
    @Override
    public long nanoTime() {
      return now;
    }

    @Override
    public void idle(long nanos) {}
  }

  private final class Begin implements TreeListener {
    @Override
    public void attached(Tree tree) {
      if (start.snapshot().length > 0) {
        Run restored = Backstage.api().run(tree);
        try {
          Outset.restore(restored, start.snapshot());
        } catch (IllegalArgumentException refusal) {
          throw new IllegalArgumentException(
              "the recorded tree was restored from a snapshot, and " + refusal.getMessage(),
              refusal);
        }
        restored.mailbox().continueTime(now, false);
      }
      Backstage.api().trace(tree).add(prompter);
    }
  }

  /** Counts the ticks that have been begun. */
  public long ticks() {
    return referee.tick;
  }

  /**
   * Replays until the trees differ, or to the end.
   *
   * @throws IllegalStateException if a node decides by a value that the recording lacks
   */
  public @Nullable Difference run() {
    Generator dice = run.program.dice;
    if (dice != null) {
      run.numbers[dice.slot()] = start.generator();
    }
    for (int key = 0; key < playback.state.slots.size() && !referee.hasDecided(); key++) {
      if (!writes.isMade(key)) {
        write(key);
      }
    }
    for (Cue cue = playback.peek();
        cue.kind() != Kind.NONE && !referee.hasDecided();
        cue = playback.peek()) {
      now = start.nanos() + playback.state.nanos;
      playback.take();
      switch (cue.kind()) {
        case TICK -> tick(cue.detail() == 1);
        case MOVE -> make(Tags.MOVES.get(cue.detail()));
        case WRITE -> write(cue.subject());
        case END -> referee.compareStatuses();
        default -> {}
      }
    }
    return referee.difference;
  }

  private void write(int key) {
    try {
      writes.make(key);
    } catch (RuntimeException unfit) {
      referee.refuses(writes.nameOf(key), unfit);
    }
  }

  private void tick(boolean settling) {
    referee.tick = playback.state.tick;
    run.notes().settling = settling;
    prompter.setTicking(run.program.layout.sites[0]);
    try {
      // A hot tree's other form would be built on another thread, for little gain.
      run.program.warmUp.plain.tick(run);
      Cue cue = prompter.next();
      if (cue.kind() != Kind.END && !prompter.wasStoppedFromOutside()) {
        referee.differs(null, "ends its tick");
      }
    } catch (Throwable thrown) {
      threw(Fault.of(thrown));
    } finally {
      prompter.setTicking(null);
    }
  }

  /** Nothing need be halted here: if the recorded tick threw too, that move comes next. */
  private void threw(Fault fault) {
    if (referee.hasDecided() || prompter.next().kind() == Kind.THREW) {
      return;
    }
    int node = fault.nodeNumber(run.program.layout);
    String lost = lostValueBehind(fault.thrown());
    if (lost != null) {
      throw new IllegalStateException(
          String.format(
              "tick %s cannot be replayed: %s decides by a value that the recording lacks, as %s. Give the recorded tree and the replay the same codec(type, toText, fromText).",
              referee.tick, pairing.replayedPath(node), lost));
    }
    referee.differs(pairing.site(node), "throws " + Text.cause(fault.thrown()));
  }

  /** A node that casts or converts such a value names its class in the message. */
  private @Nullable String lostValueBehind(Throwable thrown) {
    if (thrown instanceof Unrecorded.Needed) {
      return thrown.getMessage();
    }
    Unrecorded latest = writes.revival.latestLost;
    boolean named = Text.cause(thrown).contains(Unrecorded.class.getSimpleName());
    return latest != null && named ? latest.toString() : null;
  }

  private void make(Move move) {
    try {
      switch (move) {
        case HALT -> Halting.haltButCleanUp(run);
        case HALT_ALL -> Halting.haltEverything(run, null);
        case PAUSE -> Halting.pauseActions(run);
        case CLEAR -> {
          writes.unsetAll();
          Keys.clearWhatNodesKept(run);
        }
      }
    } catch (Fault fromACustomNodesHook) {
      // So it was in the recording, whose next move is then a halt of everything.
    }
  }
}
