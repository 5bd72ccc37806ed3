package dev.espalier.internal.check;

import dev.espalier.internal.model.InboxSpec;
import java.util.HashMap;
import java.util.Map;

/** Finds inboxes that share a name, and so a queue, but not a type or a capacity. */
final class InboxClashes {
  private record Reader(Use use, InboxSpec<?> inbox) {}

  private InboxClashes() {}

  static void check(Usage usage, Findings findings) {
    Map<String, Reader> firstReaders = new HashMap<>();
    for (Use use : usage.uses) {
      if (use.plan.code() instanceof InboxSpec<?> inbox) {
        Reader first = firstReaders.putIfAbsent(inbox.name(), new Reader(use, inbox));
        if (first != null && !first.inbox().equals(inbox)) {
          findings.error(use, Messages.inboxClash(use, inbox, first.use(), first.inbox()));
        }
      }
    }
  }
}
