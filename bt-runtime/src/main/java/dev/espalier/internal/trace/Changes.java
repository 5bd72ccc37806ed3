package dev.espalier.internal.trace;

import static dev.espalier.internal.state.Codes.CAUSED;
import static dev.espalier.internal.state.Codes.FAILURE;
import static dev.espalier.internal.state.Codes.IDLE;
import static dev.espalier.internal.state.Codes.RUNNING;
import static dev.espalier.internal.state.Codes.STATUS_BITS;

import dev.espalier.debug.Mark;
import dev.espalier.internal.model.Layout;
import dev.espalier.internal.model.Site;
import dev.espalier.internal.model.Trait;
import dev.espalier.internal.text.Text;
import java.util.Objects;
import org.jspecify.annotations.Nullable;

/**
 * Works out changes of status from the sites whose state is not what it was. A guard that succeeds
 * on every tick is one change, and a steady tick is none.
 */
final class Changes {
  /** No site stores this, so one that is marked with it is looked at whenever it returns. */
  private static final byte LOOK_AGAIN = STATUS_BITS;

  /** In the order of the statuses' bits. */
  private static final Mark[] MARKS = {
    Mark.IDLE, Mark.RUNNING, Mark.SUCCESS, Mark.FAILURE, Mark.SKIPPED
  };

  /** What is known of one site. */
  private static final class Known {
    final Site site;
    final boolean chain;

    /** Whether it is a leaf, such as a timer, whose change a replay must see at its very place. */
    final boolean decides;

    /** The site that may fail with a cause in its name, or -1. */
    final int causer;

    /** Whether it is the root of a clean-up, which outlives a halt of its ancestors. */
    final boolean cleanUp;

    /** The wrapper that it is shown as part of, or -1. */
    final int wrapper;

    final boolean wraps;

    /** The id after its last descendant, which is its next sibling's if it has one. */
    int end;

    /** The last child of a chain that may not be IDLE. */
    int furthest;

    @Nullable Throwable thrown;
    String cause = "";

    /** What it waits for, as followers last heard. */
    @Nullable String awaited;

    /** What it has begun to wait for in the tick under way. */
    @Nullable String newlyAwaited;

    Known(Site site, boolean decides) {
      this.site = site;
      this.decides = decides;
      Site parent = site.parent;
      chain = site.plan.has(Trait.CHAIN);
      wraps = site.plan.has(Trait.WRAPPER);
      causer = site.face().plan.has(Trait.CHAIN) ? -1 : site.face().id;
      cleanUp = site.index == 1 && parent != null && parent.plan.has(Trait.CLEANS_UP);
      wrapper = parent != null && parent.plan.has(Trait.WRAPPER) ? parent.id : -1;
    }
  }

  private final Trace trace;
  private final Inspector inspector;
  private final byte[] state;
  private final byte[] seen;

  /** By site, the status that followers know. */
  private final byte[] told;

  private final Known[] sites;
  private final Known[] shown;
  private final boolean tall;

  Changes(Trace trace, Layout layout, byte[] state, Inspector inspector) {
    this.trace = trace;
    this.inspector = inspector;
    this.state = state;
    seen = trace.seen;
    told = new byte[seen.length];
    sites = new Known[seen.length];
    shown = new Known[layout.shown().size()];
    tall = layout.isTall;
    for (int id = sites.length - 1; id >= 0; id--) {
      Site site = layout.sites[id];
      int last = site.children.length - 1;
      Known known = new Known(site, site.face().children.length == 0 && !inspector.isAsked(site));
      known.end = last < 0 ? id + 1 : sites[site.children[last].id].end;
      known.furthest = last;
      told[id] = (byte) inspector.status(site);
      if (site.shown && told[id] != IDLE) {
        noteCause(known, told[id]);
        known.awaited = inspector.awaited(site);
      }
      sites[id] = known;
      shown[site.number] = known;
    }
  }

  /** Tells a new follower of each node that is not IDLE, children first. */
  void tellAll(Follower follower, Site site) {
    for (Site child : site.children) {
      tellAll(follower, child);
    }
    Known known = sites[site.id];
    if (site.shown && told[site.id] != IDLE) {
      follower.changed(site.number, markOf(told[site.id]), known.cause);
      if (known.awaited != null) {
        follower.waits(site.number, known.awaited);
      }
    }
  }

  void returned(int id) {
    Known known = sites[id];
    int stored = state[id];
    int status = stored & STATUS_BITS;
    seen[id] = (byte) stored;
    if (known.end > id + 1) {
      forgetChildrenLeftOut(known);
    }
    boolean otherCause =
        ((stored == (FAILURE | CAUSED) && !known.chain) || known.thrown != null || known.wraps)
            && noteCause(known, status);
    if (told[id] != status || otherCause) {
      change(known, status, markOf(status));
    }
    if (known.newlyAwaited != null || known.awaited != null) {
      reportWait(known);
    }
    if (known.thrown != null || known.awaited != null) {
      seen[id] = LOOK_AGAIN;
    }
    if (known.wrapper >= 0) {
      seen[known.wrapper] = LOOK_AGAIN;
    }
    // Its parent's run may have ended long ago, and then no later event would make it IDLE.
    if (known.cleanUp
        && status != RUNNING
        && state[Objects.requireNonNull(known.site.parent).id] != RUNNING) {
      forget(id);
    }
  }

  private void forgetChildrenLeftOut(Known parent) {
    Site[] children = parent.site.children;
    if (!parent.chain) {
      for (Site child : children) {
        if (told[child.id] != IDLE && (state[child.id] & STATUS_BITS) == IDLE) {
          forget(child.id);
        }
      }
      return;
    }
    int cursor = inspector.cursor(parent.site);
    for (int i = cursor + 1; i <= parent.furthest; i++) {
      forget(children[i].id);
    }
    parent.furthest = cursor;
    if (tall) {
      // Its cursor is not in its byte.
      seen[parent.site.id] = LOOK_AGAIN;
    }
  }

  /** Says whether the text of the cause is new. */
  @SuppressWarnings("ReferenceEquality") // The user's equals may do anything.
  private boolean noteCause(Known known, int status) {
    boolean caused =
        status == FAILURE && known.causer >= 0 && state[known.causer] == (FAILURE | CAUSED);
    Throwable thrown = caused ? inspector.cause(known.site) : null;
    if (thrown == known.thrown) {
      return false;
    }
    String before = known.cause;
    known.thrown = thrown;
    known.cause = thrown == null ? "" : known.site.shown ? Text.cause(thrown) : before;
    return !known.cause.equals(before);
  }

  /** Keeps this until the node returns, so that followers hear first that it is RUNNING. */
  void waits(int node, String what) {
    shown[node].newlyAwaited = what;
    seen[shown[node].site.id] = LOOK_AGAIN;
  }

  private void reportWait(Known known) {
    String before = known.awaited;
    String latest = known.newlyAwaited == null ? before : known.newlyAwaited;
    String now = told[known.site.id] == RUNNING && inspector.waits(known.site) ? latest : null;
    known.newlyAwaited = null;
    known.awaited = now;
    if (!Objects.equals(now, before)) {
      trace.tellWait(known.site.number, now == null ? "" : now);
    }
  }

  void halted(int node) {
    Known known = shown[node];
    known.newlyAwaited = null;
    for (Site child : known.site.children) {
      forget(child.id);
    }
    makeIdle(known, Mark.HALTED);
  }

  /** Makes IDLE what is not running, before the rest is halted. */
  void forgetResults() {
    for (int id = 0; id < told.length; id++) {
      if (told[id] != IDLE && (state[id] & RUNNING) == 0) {
        makeIdle(sites[id], Mark.IDLE);
      }
    }
  }

  void forgetAll() {
    for (int id = 0; id < told.length; id++) {
      if (told[id] != IDLE) {
        makeIdle(sites[id], Mark.IDLE);
      }
    }
  }

  void forget(int top) {
    int end = sites[top].end;
    for (int id = top; id < end; ) {
      Known known = sites[id];
      if (told[id] == IDLE || (known.cleanUp && (state[id] & RUNNING) != 0)) {
        id = known.end;
      } else {
        makeIdle(known, Mark.IDLE);
        id++;
      }
    }
  }

  private void makeIdle(Known known, Mark mark) {
    seen[known.site.id] = IDLE;
    if (known.thrown != null) {
      known.thrown = null;
      known.cause = "";
    }
    change(known, IDLE, mark);
  }

  private void change(Known known, int status, Mark mark) {
    Site site = known.site;
    told[site.id] = (byte) status;
    known.awaited = null;
    if (site.shown) {
      if (known.decides || mark == Mark.HALTED) {
        trace.tellAnswers();
      }
      trace.tellChange(site.number, mark, known.cause);
    }
  }

  private static Mark markOf(int status) {
    return MARKS[Integer.SIZE - Integer.numberOfLeadingZeros(status)];
  }
}
