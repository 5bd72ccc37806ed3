package dev.espalier.internal.state;

import dev.espalier.internal.model.Layout;
import dev.espalier.internal.model.Memory;
import dev.espalier.internal.model.Site;
import dev.espalier.ports.Frame;
import dev.espalier.ports.LongVariable;
import dev.espalier.ports.Variable;
import java.util.ArrayList;
import java.util.BitSet;
import java.util.HashMap;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Set;
import org.jspecify.annotations.Nullable;

/**
 * Says what each slot of a tree's {@link State} is for. The first bytes are the sites' statuses.
 */
public final class Schema {
  /** Which of the three arrays a slot is in. */
  public enum Array {
    BYTES,
    NUMBERS,
    REFERENCES
  }

  /** What a slot holds. */
  public enum Content {
    /** A key's value, or what a node remembers from one run to the next. */
    DATA,
    /** What a node counts during one run, which means nothing unless it is running. */
    PROGRESS,
    /** How often a key was written, negated once it is removed. */
    WRITE_COUNT,
    /** The value that a key was given from outside, which a reset puts back. */
    GIVEN,
    /** A moment on the tree's clock. */
    DEADLINE,
    /** Part of an action's run, which means nothing once that action has been halted. */
    JOB,
    /** What only spares a look-up. A reset leaves it alone. */
    CACHE,
    /** The state of the random generator. A reset leaves it alone. */
    GENERATOR,
    /** The queue of an inbox, which other threads use. A reset leaves it alone. */
    INBOX
  }

  /**
   * One slot.
   *
   * @param owner the {@code Site}, {@code KeySpec} or {@code InboxSpec} that it belongs to
   */
  public record Slot(Array array, int index, Content content, Object owner) {}

  int bytes;
  int numbers;
  int references;
  private final List<Slot> slots = new ArrayList<>();

  /** By lane, ordinal and array. */
  private final Map<List<Object>, Integer> lanes = new HashMap<>();

  private final Map<Site, Integer> deciders = new HashMap<>();

  private final Set<Integer> places = new HashSet<>();
  private final BitSet rewound = new BitSet(0);

  public Schema(Layout layout) {
    bytes = layout.sites.length;
    for (int id = 0; layout.isTall && id < layout.sites.length; id++) {
      // A chain with no groups keeps its place in the number at its own id.
      add(Array.NUMBERS, Content.PROGRESS, layout.sites[id]);
    }
  }

  public List<Slot> slots() {
    return slots;
  }

  public boolean hasShapeOf(Schema other) {
    return bytes == other.bytes && numbers == other.numbers && references == other.references;
  }

  /** Reserves the number that says which of a parent's children made it fail. */
  int newDecider(Site parent) {
    if (!deciders.containsKey(parent)) {
      deciders.put(parent, add(Array.NUMBERS, Content.PROGRESS, parent));
    }
    return deciderOf(parent);
  }

  /** Gives the slot of that number, or -1 if the parent has none. */
  public int deciderOf(Site parent) {
    return deciders.getOrDefault(parent, -1);
  }

  /** Says whether a slot holds the index of one of its owner's children, or their number. */
  public boolean isPlace(Slot slot) {
    return slot.array == Array.NUMBERS && places.contains(slot.index);
  }

  /** Notes the same of a custom node's variable. */
  public static void markAsPlace(LongVariable variable) {
    NumberSlot number = (NumberSlot) variable;
    number.schema.places.add(number.slot);
  }

  /**
   * Has a number go back to zero when the whole tree is halted, even if its node is not running.
   */
  public int rewoundByHalt(int slot) {
    rewound.set(slot);
    return slot;
  }

  /** Sets those numbers to zero. */
  public void rewind(State state) {
    for (int slot = rewound.nextSetBit(0); slot >= 0; slot = rewound.nextSetBit(slot + 1)) {
      state.numbers[slot] = 0;
    }
  }

  /** Gives a site or a key its way to reserve slots. */
  public Slots of(Object owner) {
    return of(owner, Content.DATA);
  }

  public Slots of(Object owner, Content usual) {
    return new Slots(owner, usual);
  }

  private int add(Array array, Content content, Object owner) {
    int index = array == Array.BYTES ? bytes++ : array == Array.NUMBERS ? numbers++ : references++;
    slots.add(new Slot(array, index, content, owner));
    return index;
  }

  /** Reserves the slots of one owner. They all have one content, unless another is named. */
  public final class Slots implements Memory {
    private final Object owner;
    private final Content usual;

    private Slots(Object owner, Content usual) {
      this.usual = usual;
      this.owner = owner;
    }

    public int add(Array array, Content content) {
      return Schema.this.add(array, content, owner);
    }

    public int newByte() {
      return add(Array.BYTES, usual);
    }

    public int newNumber() {
      return add(Array.NUMBERS, usual);
    }

    /**
     * Gives a slot that actions share if they are never active together, to keep instances small.
     */
    public int inLane(int lane, int ordinal, Array array) {
      List<Object> place = List.of(lane, ordinal, array);
      Integer slot = lanes.get(place);
      if (slot == null) {
        slot = add(array, Content.JOB);
        lanes.put(place, slot);
      }
      return slot;
    }

    /** Reserves a number for a child's index, which follows that child into an edited tree. */
    public int newPlace() {
      int slot = newNumber();
      places.add(slot);
      return slot;
    }

    @Override
    public LongVariable longVariable() {
      return new NumberSlot(Schema.this, newNumber());
    }

    @Override
    public <T> Variable<T> variable() {
      return new ReferenceSlot<>(add(Array.REFERENCES, usual));
    }

    @Override
    public LongVariable writeCount() {
      return new NumberSlot(Schema.this, add(Array.NUMBERS, Content.WRITE_COUNT));
    }

    public <T> Variable<T> jobVariable() {
      return new ReferenceSlot<>(add(Array.REFERENCES, Content.JOB));
    }
  }

  private record NumberSlot(Schema schema, int slot) implements LongVariable {
    @Override
    public long get(Frame frame) {
      return ((State) frame).numbers[slot];
    }

    @Override
    public void set(Frame frame, long value) {
      ((State) frame).numbers[slot] = value;
    }
  }

  private record ReferenceSlot<T>(int slot) implements Variable<T> {
    @Override
    @SuppressWarnings("unchecked") // Only set() fills the slot.
    public @Nullable T get(Frame frame) {
      return (T) ((State) frame).references[slot];
    }

    @Override
    public void set(Frame frame, @Nullable T value) {
      ((State) frame).references[slot] = value;
    }
  }
}
