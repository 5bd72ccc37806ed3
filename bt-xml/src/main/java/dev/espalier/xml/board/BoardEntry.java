package dev.espalier.xml.board;

import dev.espalier.Key;
import dev.espalier.internal.model.Memory;
import dev.espalier.internal.model.Storage;
import dev.espalier.internal.nodes.Loaders;
import dev.espalier.ports.Cell;
import dev.espalier.xml.literal.BadValue;
import dev.espalier.xml.literal.Literals;
import dev.espalier.xml.literal.PortText;
import dev.espalier.xml.literal.Scalars;
import dev.espalier.xml.literal.Words;
import dev.espalier.xml.model.PortType;
import dev.espalier.xml.syntax.Attribute;
import dev.espalier.xml.syntax.Located;
import dev.espalier.xml.syntax.Position;
import dev.espalier.xml.syntax.Problems;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.concurrent.atomic.AtomicReference;
import org.jspecify.annotations.Nullable;

/**
 * A blackboard entry of a tree that is being loaded. Nodes take its key at once and say how they
 * use it. It is settled when all have done so, and only then does the engine ask for its slot.
 */
public final class BoardEntry {
  /** Caps the pairwise comparison of types. Ports beyond it convert as the tree runs. */
  private static final int MOST_TYPES = 64;

  /** Text that is put into the entry, by the node or call that the label names. */
  private record Literal(String label, Attribute attribute) {}

  private final String name;
  private final boolean shared;
  private final Literals literals;
  private final Position firstUse;
  private final Key<Object> key;
  private final List<EntryUse> uses = new ArrayList<>(0);
  private final List<Literal> assigned = new ArrayList<>(0);
  private @Nullable Literal argument;
  private @Nullable Object initial;
  private Map<PortType, Argument> converted = Map.of();
  private Map<String, Object> parsed = Map.of();
  private PortType type = PortType.ANY;
  private boolean changed;
  private boolean getsOtherThanLiterals;
  private boolean updated;
  private boolean read;
  private boolean stubbed;
  private boolean exposed;
  private boolean counted;
  private boolean declared;

  /** Makes an entry, whose key is local and says whose it is if it has an owner. */
  BoardEntry(String name, @Nullable String owner, Literals literals, Located firstUse) {
    this(
        name,
        Loaders.key(
            owner == null ? name : Words.shown(owner) + "/" + name, Object.class, owner != null),
        false,
        literals,
        firstUse);
  }

  /** Makes the entry that is a key of the tree around this one. */
  static BoardEntry sharing(Key<?> outer, Literals literals, Located firstUse) {
    return new BoardEntry(outer.name(), outer, true, literals, firstUse);
  }

  private BoardEntry(
      String name, Key<?> plain, boolean shared, Literals literals, Located firstUse) {
    this.name = name;
    this.shared = shared;
    // Another file may share the key too, and ask for its versions.
    this.counted = shared;
    this.declared = shared;
    this.literals = literals;
    this.firstUse = Position.of(firstUse);
    this.key = Loaders.storedKey(plain, this::createSlot);
  }

  /** What its own scope calls it. */
  public String name() {
    return name;
  }

  /** The key whose cell is the entry's {@link Slot}. */
  public Key<Object> key() {
    return key;
  }

  /** Notes that a node reads the slot itself, and not through a port's own type. */
  public BoardEntry exposed() {
    exposed = true;
    return this;
  }

  /** Whether a subtree call must store its literal here, rather than hand it to each reader. */
  public boolean needsSlot() {
    return changed || exposed || uses.stream().anyMatch(use -> use.is(Object.class));
  }

  /** The type that a caller would give the entry's value in. */
  public PortType inputType() {
    List<PortType> wanted =
        uses.stream().filter(use -> !use.is(Object.class)).map(EntryUse::type).distinct().toList();
    return wanted.size() == 1 ? wanted.get(0) : type;
  }

  public Position firstUse() {
    return firstUse;
  }

  public boolean isChanged() {
    return changed;
  }

  /** Whether a port names the entry, so that a script may assign to it without creating it. */
  public boolean isDeclared() {
    return declared;
  }

  /** Wires a port, and gives the key through which it sees values of its own type. */
  public Key<Object> wire(EntryUse use) {
    declared = true;
    changed |= use.writes();
    getsOtherThanLiterals |= use.writes();
    read |= !use.writes();
    if (uses.size() == MOST_TYPES) {
      exposed = true;
    } else if (uses.stream().noneMatch(other -> isAlike(other, use))) {
      uses.add(use);
    }
    PortType seenAs = use.type();
    Class<?> raw = seenAs.javaClass().orElse(Object.class);
    boolean exact = !use.writes() || use.hold() == EntryUse.Hold.FIRM;
    return Loaders.view(key, raw, cell -> view((Slot) cell, seenAs, exact));
  }

  private static boolean isAlike(EntryUse a, EntryUse b) {
    return a.writes() == b.writes() && a.hold() == b.hold() && a.type().equals(b.type());
  }

  /** Notes that a script reads the entry. */
  public void read() {
    read = true;
  }

  /** Notes that a stub's port names the entry, which the real node might read or write. */
  public void stub() {
    stubbed = true;
    read = true;
  }

  boolean isRead() {
    return read;
  }

  /** Whether a node, a call or the tree around this one may give the entry a value. */
  public boolean isGiven() {
    return changed || shared || stubbed || argument != null;
  }

  /** The type of a port of this entry that has such a constant, if any. */
  @Nullable PortType enumWith(String constant) {
    return uses.stream()
        .map(EntryUse::type)
        .filter(wired -> wired.constants().contains(constant))
        .findFirst()
        .orElse(null);
  }

  /** Notes that a node may write or remove the entry. */
  public void change() {
    changed = true;
    getsOtherThanLiterals = true;
  }

  /** Notes that a script reads the entry and then assigns to it, which keeps its kind. */
  public void update() {
    changed = true;
    updated = true;
  }

  /** Notes that a node writes this text to the entry. */
  public void assign(String label, Attribute text) {
    changed = true;
    assigned.add(new Literal(label, text));
  }

  /** Notes that a node asks whether the entry was written again. */
  public void countVersions() {
    counted = true;
    read = true;
  }

  void startAs(String call, Attribute text) {
    argument = new Literal(call, text);
  }

  boolean isArgument() {
    return argument != null;
  }

  public String argumentText() {
    return Objects.requireNonNull(argument).attribute.value();
  }

  /** What a subtree's call gives the entry. It is known once the entry is settled. */
  public Object initial() {
    return Objects.requireNonNull(initial);
  }

  /** An assigned text as the entry takes it. It is known once the entry is settled. */
  public Object assigned(String text) {
    return parsed.getOrDefault(text, text);
  }

  void settle(Problems problems) {
    var typing = new Typing(name, literals, problems);
    type = shared ? typing.impose(PortType.of(key.type()), uses) : typing.settle(uses);
    parsed = assigned.isEmpty() ? Map.of() : new HashMap<>();
    for (Literal literal : assigned) {
      String text = literal.attribute.value();
      check(literal, problems, () -> parsed.put(text, literals.parse(type, text)));
    }
    if (argument != null) {
      settleArgument(argument, problems);
    } else if (isOpen() && !assigned.isEmpty()) {
      checkTextsAgainstPorts(problems);
    }
  }

  private void settleArgument(Literal literal, Problems problems) {
    String text = literal.attribute.value();
    converted = new HashMap<>();
    for (EntryUse use : uses) {
      if (!use.writes() && !use.is(Object.class)) {
        var codec = new Codec(use.type(), literals);
        var named = new Literal(literal.label + ", read by " + use.label(), literal.attribute);
        check(
            named,
            problems,
            () -> converted.put(use.type(), Argument.of(codec.parseArgument(text))));
      }
    }
    Argument typed = converted.get(type);
    initial = isOpen() ? guess(text) : typed == null ? text : typed.value();
    if (!isOpen() && uses.stream().noneMatch(use -> !use.writes() && use.type().equals(type))) {
      check(literal, problems, () -> initial = codec().parseArgument(text));
    }
  }

  /** What a script or a built-in would find in the entry. It is known once the entry is settled. */
  public Content content() {
    if (!isOpen()) {
      boolean sure = shared || uses.stream().noneMatch(use -> use.hold() == EntryUse.Hold.DECLARED);
      return new Content(Typing.kindOf(type), List.of(), codec(), sure);
    }
    if (shared || stubbed || getsOtherThanLiterals || (argument == null && assigned.isEmpty())) {
      return Content.UNKNOWN;
    }
    if (assigned.isEmpty() && !updated) {
      return Content.of(initial());
    }
    if (argument != null && !(initial instanceof String)) {
      return Content.UNKNOWN;
    }
    List<Object> texts = new ArrayList<>();
    assigned.stream().limit(MOST_TYPES).forEach(literal -> texts.add(literal.attribute.value()));
    if (argument != null) {
      texts.add(initial());
    }
    // The program may give a shared entry a number first, and the texts then become numbers.
    return new Content(
        ValueKind.TEXT,
        updated || assigned.size() > MOST_TYPES ? List.of() : texts,
        null,
        key.isLocal() && !updated);
  }

  /** Warns of a built-in's port that can read none of the texts that the entry is ever given. */
  private void checkTextsAgainstPorts(Problems problems) {
    Content content = content();
    for (EntryUse use : uses) {
      String refusal = content.refusalBy(new Codec(use.type(), literals));
      if (refusal != null && !use.writes()) {
        problems.warning(
            use.place(), use.label() + " cannot read " + Words.quote(name) + ": " + refusal);
      }
    }
  }

  private static Object guess(String text) {
    if (!Scalars.isReal(text)) {
      return text;
    }
    try {
      return Scalars.isInteger(text)
          ? (Object) Scalars.toLong(text)
          : (Object) Scalars.toDouble(text);
    } catch (BadValue outOfRange) {
      return text;
    }
  }

  private void check(Literal literal, Problems problems, Runnable conversion) {
    try {
      conversion.run();
    } catch (BadValue e) {
      Attribute given = literal.attribute;
      String hint = PortText.keyHint(given.name(), given.value(), type);
      problems.error(
          given, literal.label + ": " + e.getMessage() + hint, hint.isEmpty() ? e.missing() : null);
    }
  }

  private boolean isOpen() {
    return type.name().equals(PortType.ANY.name());
  }

  private Codec codec() {
    return new Codec(type, literals);
  }

  private Slot createSlot(Memory memory, Storage.Signal signal) {
    if (argument != null && !needsSlot()) {
      return new LiteralSlot(name, argumentText());
    }
    var stamp = new Stamp(name, memory.writeCount(), declared);
    Codec codec = codec();
    if (codec.raw() == Object.class && !shared) {
      return OpenSlot.create(stamp, memory, signal);
    }
    Cell<Object> cell =
        Loaders.plainStorage(Loaders.key(name, codec.raw(), false)).create(memory, signal);
    return TypedSlot.of(stamp, cell, codec);
  }

  private Cell<Object> view(Slot slot, PortType seenAs, boolean exact) {
    Argument fixed = changed ? null : converted.get(seenAs);
    if (fixed != null) {
      return fixed;
    }
    if (slot instanceof TypedSlot typed && seenAs.equals(type)) {
      // With nothing to convert or count, the port uses the engine's cell directly.
      return exact && !counted ? typed.cell() : slot;
    }
    Conversions.prepare();
    return new Converted(slot, new Codec(seenAs, literals), new AtomicReference<>());
  }
}
