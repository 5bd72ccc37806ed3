package dev.espalier.xml.board;

import dev.espalier.xml.board.EntryUse.Hold;
import dev.espalier.xml.board.TypedSlot.NumberSlot;
import dev.espalier.xml.literal.Literals;
import dev.espalier.xml.literal.Words;
import dev.espalier.xml.model.PortType;
import dev.espalier.xml.syntax.Problems;
import java.time.Duration;
import java.util.List;
import java.util.Set;
import java.util.stream.Collectors;
import java.util.stream.Stream;

/** Finds an entry's type from the ports that are wired to it, and reports those that disagree. */
record Typing(String key, Literals literals, Problems problems) {
  private static final Set<String> NUMBERS =
      Stream.concat(NumberSlot.TYPES.stream(), Stream.of(Short.class, Byte.class, Number.class))
          .map(Class::getName)
          .collect(Collectors.toUnmodifiableSet());

  PortType settle(List<EntryUse> uses) {
    List<EntryUse> typed = uses.stream().filter(use -> !use.is(Object.class)).toList();
    List<EntryUse> firm = typed.stream().filter(Typing::insists).toList();
    for (int later = 1; later < typed.size(); later++) {
      EntryUse second = typed.get(later);
      typed.subList(0, later).stream()
          .filter(first -> !agree(first, second) && !shareReader(first, second, typed))
          .findFirst()
          .ifPresent(first -> report(first, second));
    }
    List<EntryUse> writers = firm.stream().filter(EntryUse::writes).toList();
    if (!writers.isEmpty() && writers.stream().allMatch(use -> use.is(String.class))) {
      return writers.get(0).type();
    }
    List<EntryUse> deciding = firm.stream().filter(use -> !use.is(String.class)).toList();
    if (deciding.isEmpty()) {
      return preferred(typed);
    }
    // Under a reader's wider type, such as Number, an int would be kept as a long.
    PortType chosen = choose(deciding);
    List<PortType> written = writers.stream().map(EntryUse::type).distinct().toList();
    boolean exact =
        written.size() == 1 && isScalar(written.get(0)) && chosen.accepts(written.get(0));
    return exact ? written.get(0) : chosen;
  }

  /** Gives the entry the type of the outer tree's key, and reports the ports that cannot use it. */
  PortType impose(PortType outer, List<EntryUse> uses) {
    for (EntryUse use : uses) {
      var other = new EntryUse(outer, !use.writes(), Hold.FIRM, use.label(), use.place());
      if (!use.is(Object.class) && !other.is(Object.class) && !agree(use, other)) {
        report(use, other, "the key that is shared is of type " + Words.type(outer));
      }
    }
    return outer;
  }

  private static boolean insists(EntryUse use) {
    return use.hold() == Hold.FIRM || use.hold() == Hold.DECLARED;
  }

  /** The type that the narrowest reader needs or, with no reader, that the widest writer gives. */
  private static PortType choose(List<EntryUse> uses) {
    boolean read = uses.stream().anyMatch(use -> !use.writes());
    return uses.stream()
        .filter(use -> use.writes() != read)
        .map(EntryUse::type)
        .reduce((a, b) -> (read ? a.accepts(b) : b.accepts(a)) ? b : a)
        .orElseThrow();
  }

  /** A whole number that only built-ins and scripts use is always a long. */
  private static PortType preferred(List<EntryUse> uses) {
    List<PortType> wishes =
        uses.stream()
            .filter(use -> use.hold() == Hold.PREFERRED)
            .map(use -> use.is(Integer.class) ? PortType.of(Long.class) : use.type())
            .distinct()
            .toList();
    return wishes.size() == 1 ? wishes.get(0) : PortType.ANY;
  }

  private boolean agree(EntryUse a, EntryUse b) {
    if (a.writes() != b.writes()) {
      return a.writes() ? flows(a, b) : flows(b, a);
    }
    return flows(a, b) || flows(b, a);
  }

  /** Two writers may give two kinds of one thing, if a reader takes both. */
  private static boolean shareReader(EntryUse a, EntryUse b, List<EntryUse> all) {
    return a.writes()
        && b.writes()
        && all.stream()
            .anyMatch(
                use ->
                    !use.writes() && use.type().accepts(a.type()) && use.type().accepts(b.type()));
  }

  private boolean flows(EntryUse from, EntryUse to) {
    if (to.type().accepts(from.type())) {
      return true;
    }
    if (from.is(String.class)) {
      return literals.canParse(to.type());
    }
    if (to.is(String.class)) {
      return isScalar(from.type());
    }
    if (insists(from) && insists(to)) {
      return false;
    }
    EntryUse builtIn = insists(from) ? to : from;
    EntryUse other = insists(from) ? from : to;
    return builtIn.type().item().isPresent() || isScalar(other.type()) || other.is(Duration.class);
  }

  /** What a script sees in every value of a type, or NONE if that differs between them. */
  static ValueKind kindOf(PortType type) {
    if (isScalar(type) || type.name().equals(Boolean.class.getName())) {
      return ValueKind.REAL;
    }
    if (type.name().equals(String.class.getName())) {
      return ValueKind.TEXT;
    }
    boolean neither =
        !type.components().isEmpty()
            || type.item().isPresent()
            || type.javaClass()
                .filter(raw -> !raw.isInterface() && raw != Object.class && raw != Enum.class)
                .isPresent();
    return neither ? ValueKind.OTHER : ValueKind.NONE;
  }

  private static boolean isScalar(PortType type) {
    return NUMBERS.contains(type.name()) || !type.constants().isEmpty();
  }

  private void report(EntryUse first, EntryUse second) {
    String verb = first.writes() ? "writes" : "reads";
    report(
        second,
        first,
        "%s %s it as %s at %s"
            .formatted(first.label(), verb, Words.type(first.type()), first.place().where()));
  }

  private void report(EntryUse second, EntryUse first, String objection) {
    String message =
        "%s %s %s as %s, but %s; use two keys, or one type"
            .formatted(
                second.label(),
                second.writes() ? "writes" : "reads",
                Words.quote(key),
                Words.type(second.type()),
                objection);
    if (first.hold() == Hold.DECLARED || second.hold() == Hold.DECLARED) {
      problems.warning(second.place(), message);
    } else {
      problems.error(second.place(), message);
    }
  }
}
