package dev.espalier.internal.state;

import java.lang.ref.ReferenceQueue;
import java.lang.ref.WeakReference;
import org.jspecify.annotations.Nullable;

/**
 * A hash table of weak references, each filed under a number of its user's choice. Every tree in a
 * swarm has an entry, which is why the reference is its own link. It is not thread-safe.
 */
public final class WeakTable<T> {
  private static final int FEWEST_BUCKETS = 16;

  /** A reference, which may be filed and taken out any number of times. */
  public static class Entry<T> extends WeakReference<T> {
    public int hash;
    public @Nullable Entry<T> next;

    public Entry(T referent, WeakTable<T> table) {
      super(referent, table.collected);
    }
  }

  private final ReferenceQueue<T> collected = new ReferenceQueue<>();
  private @Nullable Entry<T>[] buckets = newBuckets(FEWEST_BUCKETS);
  private int size;

  /** Gives the start of a chain, which also has entries with other hashes. */
  public @Nullable Entry<T> chain(int hash) {
    return buckets[hash & (buckets.length - 1)];
  }

  @SuppressWarnings("unchecked") // Only this table's entries use its queue.
  public void add(Entry<T> entry, int hash) {
    for (Object gone = collected.poll(); gone != null; gone = collected.poll()) {
      remove((Entry<T>) gone);
    }
    if (size > buckets.length || (size < buckets.length / 8 && buckets.length > FEWEST_BUCKETS)) {
      resize(Math.max(FEWEST_BUCKETS, Integer.highestOneBit(size) * 2));
    }
    entry.hash = hash;
    link(entry);
    size++;
  }

  @SuppressWarnings("ReferenceEquality") // An entry is only itself.
  public void remove(Entry<T> entry) {
    Entry<T> before = null;
    for (Entry<T> each = chain(entry.hash); each != null; before = each, each = each.next) {
      if (each == entry) {
        if (before == null) {
          buckets[entry.hash & (buckets.length - 1)] = entry.next;
        } else {
          before.next = entry.next;
        }
        entry.next = null;
        size--;
        return;
      }
    }
  }

  /** Gives the first of all entries, in no particular order. */
  public @Nullable Entry<T> first() {
    return firstFrom(0);
  }

  public @Nullable Entry<T> after(Entry<T> entry) {
    return entry.next != null ? entry.next : firstFrom((entry.hash & (buckets.length - 1)) + 1);
  }

  private @Nullable Entry<T> firstFrom(int bucket) {
    for (int i = bucket; i < buckets.length; i++) {
      if (buckets[i] != null) {
        return buckets[i];
      }
    }
    return null;
  }

  private void link(Entry<T> entry) {
    entry.next = chain(entry.hash);
    buckets[entry.hash & (buckets.length - 1)] = entry;
  }

  private void resize(int length) {
    @Nullable Entry<T>[] old = buckets;
    buckets = newBuckets(length);
    for (Entry<T> first : old) {
      for (Entry<T> each = first; each != null; ) {
        Entry<T> next = each.next;
        link(each);
        each = next;
      }
    }
  }

  @SuppressWarnings("unchecked") // The array never leaves this class.
  private static <T> @Nullable Entry<T>[] newBuckets(int length) {
    return (Entry<T>[]) new Entry<?>[length];
  }
}
