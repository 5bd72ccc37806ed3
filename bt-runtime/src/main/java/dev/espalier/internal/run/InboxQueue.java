package dev.espalier.internal.run;

import java.util.ArrayDeque;
import java.util.List;
import java.util.Objects;
import org.jspecify.annotations.Nullable;

/**
 * The values that wait in one inbox of one run. Any thread may use it. A tick that finds it empty
 * takes no lock.
 */
public final class InboxQueue {
  private final ArrayDeque<Object> values = new ArrayDeque<>(0);
  private final int capacity;
  private volatile boolean pending;

  InboxQueue(int capacity) {
    this.capacity = capacity;
  }

  public static InboxQueue at(Run run, int slot) {
    return (InboxQueue) Objects.requireNonNull(run.references[slot]);
  }

  public boolean isPending() {
    return pending;
  }

  synchronized boolean offer(Run run, Object value) {
    // Read under the lock, so that a drain after close() finds every value that was accepted.
    Mailbox mailbox = run.mailboxIfAny();
    if (values.size() == capacity || (mailbox != null && mailbox.closed)) {
      return false;
    }
    values.add(value);
    pending = true;
    return true;
  }

  public synchronized @Nullable Object take() {
    Object value = values.poll();
    pending = !values.isEmpty();
    return value;
  }

  public synchronized List<Object> peekAll() {
    return List.copyOf(values);
  }

  synchronized List<Object> takeAll() {
    List<Object> all = peekAll();
    values.clear();
    pending = false;
    return all;
  }
}
