package dev.espalier.internal.run;

import dev.espalier.internal.model.InboxSpec;
import dev.espalier.internal.state.Schema;
import dev.espalier.internal.text.Text;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;

/** The inboxes that a program's nodes read, and how they are used from outside the tree. */
public final class Inboxes {
  private record Entry(InboxSpec<?> inbox, int slot) {}

  private final Map<String, Entry> byName = new LinkedHashMap<>();

  /** Gives the slot of an inbox's queue, which all the nodes that read it share. */
  public static int slotOf(InboxSpec<?> inbox, Assembler assembler) {
    Inboxes all = assembler.inboxes != null ? assembler.inboxes : new Inboxes();
    assembler.inboxes = all;
    Entry entry = all.byName.get(inbox.name());
    if (entry == null) {
      entry =
          new Entry(
              inbox, assembler.schema.of(inbox).add(Schema.Array.REFERENCES, Schema.Content.INBOX));
      all.byName.put(inbox.name(), entry);
    }
    return entry.slot();
  }

  /** Makes a new run's queues before any other thread can see it, so that none races to. */
  void open(Run run) {
    for (Entry entry : byName.values()) {
      run.references[entry.slot()] = new InboxQueue(entry.inbox().capacity());
    }
  }

  /** Checks a value on the sending thread, where a mistake can be reported to its maker. */
  public static boolean send(Run run, InboxSpec<?> inbox, Object value) {
    InboxQueue queue = queueOf(run, inbox);
    if (!inbox.type().isInstance(value)) {
      Objects.requireNonNull(value, () -> "the inbox '" + inbox.name() + "' cannot hold null");
      throw new IllegalArgumentException(
          String.format(
              "the inbox '%s' holds values of %s, but this is a %s",
              inbox.name(), Text.typeName(inbox.type()), Text.typeName(value.getClass())));
    }
    boolean accepted = queue.offer(run, value);
    if (accepted) {
      run.wake();
    }
    return accepted;
  }

  public static <T> List<T> drain(Run run, InboxSpec<T> inbox) {
    return queueOf(run, inbox).takeAll().stream().map(inbox.type()::cast).toList();
  }

  private static InboxQueue queueOf(Run run, InboxSpec<?> inbox) {
    Inboxes all = run.program.inboxes;
    Entry entry = all == null ? null : all.byName.get(inbox.name());
    if (entry == null) {
      String others = all == null ? "" : " It reads " + all.byName.keySet() + ".";
      throw new IllegalArgumentException(
          String.format(
              "this tree never reads the inbox '%s'.%s Add a receive(...) for it, or send to the tree that has one.",
              inbox.name(), others));
    }
    if (!entry.inbox().equals(inbox)) {
      throw new IllegalArgumentException(
          String.format(
              "the inbox '%s' holds %s in this tree, not %s. Use one Inbox for both.",
              inbox.name(), entry.inbox().contents(), inbox.contents()));
    }
    return InboxQueue.at(run, entry.slot());
  }
}
