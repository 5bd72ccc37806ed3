package dev.espalier.internal.run;

import dev.espalier.internal.model.Site;
import org.jspecify.annotations.Nullable;

/** Remembers what each node that cannot start yet is waiting for, and tells listeners. */
public final class Waits {
  /** A stop or a clean-up. */
  public interface Awaited {
    /** Gives the words that follow "waits for". */
    String describe();
  }

  private Waits() {}

  public static @Nullable Awaited of(Run run, int id) {
    Notes notes = run.notesIfAny();
    return notes == null || notes.awaited == null ? null : notes.awaited[id];
  }

  public static void begin(Run run, Site site, Awaited awaited) {
    if (!awaited.equals(of(run, site.id))) {
      replace(run, site.id, awaited);
      run.listeners.nodeWaits(site, awaited.describe());
    }
  }

  static void replace(Run run, int id, Awaited awaited) {
    Notes notes = run.notes();
    if (notes.awaited == null) {
      notes.awaited = new Awaited[run.program.layout.sites.length];
    }
    notes.awaited[id] = awaited;
  }

  public static void end(Run run, int id) {
    Notes notes = run.notesIfAny();
    if (notes != null && notes.awaited != null) {
      notes.awaited[id] = null;
    }
  }

  public static void endAll(Run run) {
    Notes notes = run.notesIfAny();
    if (notes != null) {
      notes.awaited = null;
    }
  }
}
