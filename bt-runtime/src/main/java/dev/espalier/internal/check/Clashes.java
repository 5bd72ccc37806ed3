package dev.espalier.internal.check;

import static dev.espalier.internal.check.KeySet.EMPTY;

import dev.espalier.internal.model.InboxSpec;
import dev.espalier.internal.model.KeySpec;
import dev.espalier.internal.text.Text;
import java.lang.reflect.GenericArrayType;
import java.lang.reflect.ParameterizedType;
import java.lang.reflect.Type;
import java.lang.reflect.TypeVariable;
import java.lang.reflect.WildcardType;
import java.util.HashMap;
import java.util.HashSet;
import java.util.List;
import java.util.Map;

/** Finds a key with two types, and parallel branches that write one key. */
final class Clashes {
  private Clashes() {}

  static void check(Usage usage, List<KeySpec<?>> supplied, Findings findings) {
    checkTypes(usage, supplied, findings);
    for (Use use : usage.uses) {
      if (use.children.length > 1 && !use.writes.isEmpty() && use.isParallel()) {
        checkWrites(usage, use, findings);
      }
    }
  }

  private static void checkTypes(Usage usage, List<KeySpec<?>> supplied, Findings findings) {
    record Typed(Use use, KeySpec<?> entry) {}
    var firsts = new HashMap<Object, Typed>();
    var reported = new HashSet<List<Object>>();
    for (Use use : usage.accessors) {
      for (Use.Access access : use.accesses) {
        KeySpec<?> entry = access.key;
        if (!typeName(entry).isEmpty()) {
          Typed first = firsts.get(entry.id());
          if (first == null) {
            firsts.put(entry.id(), new Typed(use, entry));
          } else if (differ(first.entry(), entry)
              && reported.add(List.of(entry.id(), typeName(entry)))) {
            findings.error(
                use, Messages.twoTypes(use, entry, first.use(), typeName(first.entry())));
          }
        }
      }
    }
    for (KeySpec<?> entry : supplied) {
      Typed first = firsts.get(entry.id());
      if (first != null
          && differ(first.entry(), entry)
          && reported.add(List.of(entry.id(), typeName(entry)))) {
        findings.error(
            first.use(), Messages.twoTypes(first.use(), first.entry(), null, typeName(entry)));
      }
    }
  }

  /** Gives an empty name for a type that could be any: a type variable, or that of a loose cell. */
  private static String typeName(KeySpec<?> key) {
    return key.storage() == null && isKnown(key.type()) ? Text.typeName(key.type()) : "";
  }

  private static boolean areKnown(Type[] types) {
    for (Type type : types) {
      if (!isKnown(type)) {
        return false;
      }
    }
    return true;
  }

  private static boolean isKnown(Type type) {
    if (type instanceof Class) {
      return true;
    }
    if (type instanceof ParameterizedType generic) {
      return areKnown(generic.getActualTypeArguments());
    }
    if (type instanceof WildcardType wildcard) {
      return isKnown(wildcard.getUpperBounds()[0]) && areKnown(wildcard.getLowerBounds());
    }
    return type instanceof GenericArrayType array
        ? isKnown(array.getGenericComponentType())
        : !(type instanceof TypeVariable);
  }

  private static boolean differ(KeySpec<?> first, KeySpec<?> other) {
    return !typeName(other).isEmpty() && !typeName(first).equals(typeName(other));
  }

  private static void checkWrites(Usage usage, Use parallel, Findings findings) {
    KeySet taken = EMPTY;
    for (Use branch : parallel.children) {
      for (int number : branch.writes.intersect(taken).members()) {
        Usage.Resource key = usage.resources.get(number);
        Use second = key.writers.firstIn(branch);
        findings.flowError(
            parallel,
            second,
            Messages.sharedKey(key.name, key.writers.firstIn(parallel), second, parallel));
      }
      taken = taken.union(branch.writes);
    }
  }

  private record Reader(Use use, InboxSpec<?> inbox) {}

  /** Finds inboxes that share a name, and so a queue, but not a type or a capacity. */
  static void checkInboxes(Usage usage, Findings findings) {
    Map<String, Reader> firstReaders = new HashMap<>();
    for (Use use : usage.inboxReaders) {
      if (use.plan.code() instanceof InboxSpec<?> inbox) {
        Reader first = firstReaders.putIfAbsent(inbox.name(), new Reader(use, inbox));
        if (first != null && !first.inbox().equals(inbox)) {
          findings.error(use, Messages.inboxClash(use, inbox, first.use(), first.inbox()));
        }
      }
    }
  }
}
