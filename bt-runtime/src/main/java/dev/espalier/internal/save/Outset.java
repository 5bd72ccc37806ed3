package dev.espalier.internal.save;

import static dev.espalier.internal.save.SavedState.NO_VALUE;
import static dev.espalier.internal.save.SavedState.TO_BE_SUPPLIED;

import dev.espalier.internal.model.Site;
import dev.espalier.internal.run.Answers;
import dev.espalier.internal.run.CleanUps;
import dev.espalier.internal.run.Run;
import dev.espalier.internal.save.SavedState.OfKey;
import dev.espalier.internal.save.SavedState.OfNode;
import dev.espalier.internal.state.Schema;
import java.util.ArrayList;
import java.util.List;

/**
 * The snapshot that a recording of a restored tree begins with, and that its replay starts from.
 */
public final class Outset {
  private Outset() {}

  /** Says whether a run that has never ticked has nodes that are running or remember anything. */
  public static boolean isNeededFor(Run run) {
    for (Site site : run.program.layout.sites) {
      if (run.state[site.id] != 0) {
        return true;
      }
    }
    for (Schema.Slot slot : run.program.schema.slots()) {
      boolean memory = slot.owner() instanceof Site && slot.content() == Schema.Content.DATA;
      if (memory
          && (slot.array() == Schema.Array.REFERENCES
              ? run.references[slot.index()] != null
              : Inventory.read(run, slot) != 0)) {
        return true;
      }
    }
    return !CleanUps.of(run).isEmpty();
  }

  /**
   * Saves a run, less what a replay does not run: its inboxes, and its own leaves' variables.
   *
   * @throws Unfit if a value cannot be stored
   */
  public static byte[] save(Run run) {
    SavedState all = Saver.save(run);
    List<Site> sites = new Inventory(run.program).sites;
    List<OfNode> nodes = new ArrayList<>();
    for (OfNode node : all.nodes()) {
      nodes.add(
          Answers.isAsked(sites.get(nodes.size()).plan)
              ? new OfNode(
                  node.status(), node.child(), false, List.of(), List.of(), List.of(), node.cause())
              : node);
    }
    return SnapshotFormat.write(with(all, all.skeleton(), nodes, all.keys()));
  }

  /**
   * Restores a replay's run, whose clock reads the recorded tree's time. A key whose value cannot
   * be read here is left unset.
   *
   * @throws IllegalArgumentException if the state does not fit
   */
  public static void restore(Run run, byte[] bytes) {
    SavedState saved;
    try {
      saved = SnapshotFormat.read(bytes);
    } catch (Unfit unfit) {
      throw new IllegalArgumentException(
          "its snapshot cannot be read: " + unfit.getMessage() + ".");
    }
    Values values = Values.of(run);
    List<OfKey> keys = new ArrayList<>();
    for (OfKey key : saved.keys()) {
      if (key.used()) {
        byte[] value = key.value().length == 0 || reads(values, key) ? key.value() : TO_BE_SUPPLIED;
        keys.add(
            new OfKey(
                key.name(),
                true,
                key.uses(),
                SavedState.Writer.NODE,
                value,
                NO_VALUE,
                key.writeCount(),
                key.numbers()));
      }
    }
    // Unbound nodes lack the names of their objects, and would not be known by theirs.
    Skeleton own = new Inventory(run.program).skeleton;
    Skeleton skeleton = differOnlyInNames(own, saved.skeleton()) ? own : saved.skeleton();
    Restorer.restore(run, with(saved, skeleton, saved.nodes(), keys), run.program.layout.keys());
  }

  private static boolean reads(Values values, OfKey key) {
    try {
      return values.decode(key.value(), Object.class) != null;
    } catch (Unfit noCodec) {
      return false;
    }
  }

  private static boolean differOnlyInNames(Skeleton own, Skeleton saved) {
    boolean same = own.size() == saved.size();
    for (int node = 0; same && node < own.size(); node++) {
      Skeleton.Part is = own.parts.get(node);
      Skeleton.Part was = saved.parts.get(node);
      same =
          is.parent() == was.parent()
              && is.kind().equals(was.kind())
              && (was.name().equals(is.name()) || was.name().endsWith("." + is.name()));
    }
    return same;
  }

  /** A replay makes only the ticks that there were, so it needs no pause and no stop. */
  private static SavedState with(
      SavedState state, Skeleton skeleton, List<OfNode> nodes, List<OfKey> keys) {
    return new SavedState(
        state.time(),
        false,
        false,
        "",
        state.generator(),
        skeleton,
        nodes,
        keys,
        List.of(),
        state.cleanUps(),
        state.actuators());
  }
}
