package dev.espalier.internal.trace;

import dev.espalier.Key;
import dev.espalier.debug.Mark;
import dev.espalier.internal.model.Bridge;
import dev.espalier.internal.model.Layout;
import dev.espalier.internal.state.State;
import dev.espalier.internal.text.Text;
import dev.espalier.ports.Cell;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;

/**
 * Tells the followers of one run what changes in it, and what comes into it.
 *
 * <p>A tick compares each site's state with {@link #seen}, and each answer with the one that came
 * at that place in the tick before. Only a difference goes any further.
 */
public final class Trace {
  /** By site, the state that it had when it was last looked at. */
  public final byte[] seen;

  /** The tree's keys, and then those that were set from outside and that no node uses. */
  public final List<Key<?>> keys = new ArrayList<>();

  private final Layout layout;
  private final State run;
  private final Inspector inspector;
  private final Changes changes;
  private final Map<Object, Integer> indexes = new HashMap<>();
  private final Sample sample = new Sample();
  private final List<Follower> inOrderAdded = new ArrayList<>();
  private Cell<?>[] cells = {};

  /** Those of inputs come first: they do not throw, so no other can make them miss an event. */
  private Follower[] followers = {};

  private Follower.OfInputs[] recorders = {};

  /** The latest answer that came at each place in a tick. */
  private int[] expected;

  private int answers;
  private int answersTold;
  private boolean ticking;
  private boolean unwound;
  private boolean listenerThrew;
  private KeyWriter nextWriter = KeyWriter.PORT;

  public Trace(Layout layout, List<Key<?>> treeKeys, State run, Inspector inspector) {
    this.layout = layout;
    this.run = run;
    this.inspector = inspector;
    seen = new byte[layout.sites.length];
    expected = new int[layout.sites.length + 1];
    changes = new Changes(this, layout, run.state, inspector);
    List<Class<?>> types = new ArrayList<>();
    for (Key<?> key : treeKeys) {
      indexOf(key);
      types.add(Bridge.api().spec(key).rawType());
    }
    Text.preload(types);
    if (!types.isEmpty()) {
      var unused = Survey.isFrozen(List.of(Optional.of(Map.of(0, new Object()))));
    }
  }

  /** Adds a follower, which first hears of each node that is not IDLE. */
  public void add(Follower follower) {
    inOrderAdded.add(follower);
    sortFollowers();
    changes.tellAll(follower, layout.sites[0]);
  }

  public void remove(Follower follower) {
    inOrderAdded.remove(follower);
    sortFollowers();
  }

  public int followerCount() {
    return followers.length;
  }

  /** Drops those that were added after the first so many. */
  public void keepFirst(int count) {
    inOrderAdded.subList(count, inOrderAdded.size()).clear();
    sortFollowers();
  }

  private void sortFollowers() {
    List<Follower> all = new ArrayList<>();
    int ofInputs = 0;
    for (Follower follower : inOrderAdded) {
      all.add(follower instanceof Follower.OfInputs ? ofInputs++ : all.size(), follower);
    }
    followers = all.toArray(new Follower[0]);
    recorders = Arrays.copyOf(followers, ofInputs, Follower.OfInputs[].class);
  }

  public void tickStarted(boolean settling) {
    restartAnswers();
    ticking = true;
    unwound = false;
    listenerThrew = false;
    for (Follower.OfInputs recorder : recorders) {
      recorder.tickStarted(settling);
    }
  }

  /** Does nothing outside a tick. */
  public void tickEnded() {
    if (ticking) {
      ticking = false;
      int untold = answers - answersTold;
      answersTold = answers;
      for (Follower.OfInputs recorder : recorders) {
        recorder.tickEnded(untold);
      }
    }
  }

  /** Is for a site that has just been ticked, and whose state is not the one that was seen. */
  public void returned(int site) {
    changes.returned(site);
  }

  public void halted(int node) {
    changes.halted(node);
  }

  public void waits(int node, String awaited) {
    changes.waits(node, awaited);
  }

  void tellChange(int node, Mark mark, String cause) {
    for (Follower follower : followers) {
      follower.changed(node, mark, cause);
    }
  }

  void tellWait(int node, String awaited) {
    for (Follower follower : followers) {
      follower.waits(node, awaited);
    }
  }

  /** Takes an answer, if it is the expected one. If not, call {@link #answered}. */
  public boolean isExpected(int answer) {
    int place = answers;
    if (expected[place] != answer) {
      return false;
    }
    answers = place + 1;
    return true;
  }

  public void answered(int answer) {
    if (isExpected(answer)) {
      return;
    }
    tellAnswers();
    // The last place stays empty, so that no answer is ever expected there.
    if (answers + 1 == expected.length) {
      expected = Arrays.copyOf(expected, 2 * expected.length);
    }
    expected[answers++] = answer;
    answersTold = answers;
    for (Follower.OfInputs recorder : recorders) {
      recorder.answered(answer);
    }
  }

  /** Comes before each event whose place among the answers matters. */
  void tellAnswers() {
    int untold = answers - answersTold;
    if (untold > 0) {
      answersTold = answers;
      for (Follower.OfInputs recorder : recorders) {
        recorder.answeredAsExpected(untold);
      }
    }
  }

  private void restartAnswers() {
    tellAnswers();
    answers = 0;
    answersTold = 0;
  }

  public void failed(int node, Throwable cause) {
    tellAnswers();
    for (Follower.OfInputs recorder : recorders) {
      recorder.failsWith(node, cause.getClass());
    }
    answered(Answer.of(node, Answer.CAUSED));
  }

  /** Gives the holder that {@link #supplied} takes. */
  public Sample sample() {
    return sample;
  }

  public void supplied(int node, int port, Sample value) {
    tellAnswers();
    for (Follower.OfInputs recorder : recorders) {
      recorder.supplied(node, port, value);
    }
    answered(Answer.of(node, Answer.READ));
  }

  public void evicts(int taker, int holder, boolean started) {
    tellAnswers();
    for (Follower.OfInputs recorder : recorders) {
      recorder.evicts(taker, holder, started);
    }
  }

  public void listenerThrew() {
    listenerThrew = true;
  }

  /** Notes that the tick under way, if any, goes no further. */
  public void threw(int node, boolean cutShort) {
    if (ticking && !unwound) {
      unwound = true;
      tellAnswers();
      Thrown how = cutShort ? Thrown.CUT : listenerThrew ? Thrown.BY_LISTENER : Thrown.BY_NODE;
      for (Follower.OfInputs recorder : recorders) {
        recorder.threw(node, how);
      }
    }
  }

  public void moving(Move move) {
    // Only another thread makes a move in a tick that has not thrown, and then that tick is stuck.
    threw(0, true);
    restartAnswers();
    for (Follower.OfInputs recorder : recorders) {
      recorder.moving(move);
    }
    if (move == Move.CLEAR) {
      changes.forgetAll();
    } else if (move == Move.HALT_ALL) {
      changes.forgetResults();
    } else if (move == Move.HALT && !run.isRunning(0)) {
      changes.forget(0);
    }
  }

  /** Says what makes the write that comes next. */
  public void setWriter(KeyWriter writer) {
    nextWriter = writer;
  }

  public void written(int index) {
    KeyWriter writer = nextWriter;
    if (writer != KeyWriter.PORT) {
      nextWriter = KeyWriter.PORT;
    }
    tellAnswers();
    Key<?> key = keys.get(index);
    for (Follower follower : followers) {
      // Read for each, as a follower may write another key.
      follower.written(index, key, valueOf(index), writer);
    }
  }

  /** Gives a holder that is used again for the next value. */
  public Sample valueOf(int index) {
    return sample.read(cells[index], run);
  }

  /** Gives a key's place in {@link #keys}, to which it is added if it is new. */
  public int indexOf(Key<?> key) {
    Object identity = key.isLocal() ? key : key.name();
    Integer known = indexes.get(identity);
    if (known != null) {
      return known;
    }
    int index = keys.size();
    if (index == cells.length) {
      cells = Arrays.copyOf(cells, 2 * index + 4);
    }
    cells[index] = inspector.cell(key);
    keys.add(key);
    indexes.put(identity, index);
    return index;
  }
}
