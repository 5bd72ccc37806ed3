package dev.espalier.engine;

import java.util.ArrayList;
import java.util.HashMap;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;

/**
 * Finds the actions that are exclusive, and has each halt the branch of its rival before it starts.
 *
 * <p>Mostly the plans settle who the rivals are, and a run remembers only which of them started
 * last. Where objects or hook arguments come from keys, the values are compared at each start.
 */
final class Actuators {

  private final Map<Site, List<Preparation>> takes = new HashMap<>();
  private final int firstByte;
  private int nextByte;

  /** An action's claim. {@code which} is equal for claims that are surely on the same actuator. */
  private record Member(Site site, List<Object> which, boolean constant) {}

  Actuators(Site[] sites) {
    firstByte = sites.length;
    nextByte = firstByte;
    Map<String, List<Member>> byName = new LinkedHashMap<>();
    for (Site site : sites) {
      for (Claim claim : site.plan.claims()) {
        byName
            .computeIfAbsent(claim.actuator(), unused -> new ArrayList<>())
            .add(member(site, claim));
      }
    }
    byName.values().forEach(this::arrange);
  }

  int bytes() {
    return nextByte - firstByte;
  }

  List<Preparation> takenBy(Site site) {
    return takes.getOrDefault(site, List.of());
  }

  private static Member member(Site site, Claim claim) {
    boolean constant =
        claim.sources(site.plan).stream().allMatch(source -> source instanceof Source.Constant);
    return new Member(site, claim.which(site.plan), constant);
  }

  private void arrange(List<Member> members) {
    Map<List<Object>, List<Site>> groups = new LinkedHashMap<>();
    for (Member member : members) {
      groups.computeIfAbsent(member.which, unused -> new ArrayList<>()).add(member.site);
    }
    if (groups.size() == 1 || members.stream().allMatch(Member::constant)) {
      groups.values().forEach(group -> add(group, true));
    } else {
      add(members.stream().map(Member::site).toList(), false);
    }
  }

  private void add(List<Site> group, boolean settled) {
    if (group.size() < 2 || group.stream().allMatch(site -> site.plan.has(Plan.Trait.INSTANT))) {
      return;
    }
    List<Site> rivals = List.copyOf(group);
    Holder holder = new Holder(nextByte, rivals.size() > 256);
    int[] ids = rivals.stream().mapToInt(site -> site.id).toArray();
    for (int i = 0; i < rivals.size(); i++) {
      Site site = rivals.get(i);
      takes
          .computeIfAbsent(site, unused -> new ArrayList<>())
          .add(settled ? takeFromLast(holder, i, rivals, ids) : new TakeFromAny(site, rivals));
    }
    nextByte += !settled ? 0 : holder.wide ? 3 : 1;
  }

  /** Which member of a group started last: one byte of the state, or three if that is too few. */
  private record Holder(int slot, boolean wide) {
    int get(Run run) {
      int low = run.state[slot] & 0xff;
      return wide ? low | (run.state[slot + 1] & 0xff) << 8 | run.state[slot + 2] << 16 : low;
    }

    void set(Run run, int member) {
      run.state[slot] = (byte) member;
      if (wide) {
        run.state[slot + 1] = (byte) (member >> 8);
        run.state[slot + 2] = (byte) (member >> 16);
      }
    }
  }

  private static TakeFromLast takeFromLast(
      Holder holder, int member, List<Site> rivals, int[] ids) {
    Step evict =
        run -> {
          haltBranch(run, rivals.get(holder.get(run)), rivals.get(member));
          return Codes.IDLE;
        };
    return new TakeFromLast(holder, member, ids, new Unit(evict));
  }

  /**
   * The eviction is rare, and is in a {@link Unit} to keep it out of the action's compiled code.
   */
  @SuppressWarnings("ArrayRecordComponent") // Never compared.
  private record TakeFromLast(Holder holder, int member, int[] ids, Step evict)
      implements Preparation {
    @Override
    public void apply(Run run) {
      int last = holder.get(run);
      if (last != member) {
        if (run.isRunning(ids[last])) {
          evict.tick(run);
        }
        holder.set(run, member);
      }
    }
  }

  private record TakeFromAny(Site taker, List<Site> rivals) implements Preparation {
    @Override
    public void apply(Run run) {
      for (int i = 0; i < rivals.size(); i++) {
        Site rival = rivals.get(i);
        if (rival.id != taker.id
            && run.isRunning(rival.id)
            && subject(run, rival).clashesWith(subject(run, taker), run)) {
          haltBranch(run, rival, taker);
        }
      }
    }

    private static Subject subject(Run run, Site site) {
      return Objects.requireNonNull(run.program.subjects[site.id]);
    }
  }

  /** Halts the holder's ancestor just below the node where the two actions' paths part. */
  private static void haltBranch(Run run, Site holder, Site taker) {
    Site branch = holder;
    Site other = taker;
    // In pre-order a parent's id is the smaller, so the side with the later parent is the deeper.
    while (parentOf(branch).id != parentOf(other).id) {
      if (parentOf(branch).id > parentOf(other).id) {
        branch = parentOf(branch);
      } else {
        other = parentOf(other);
      }
    }
    if (parentOf(branch).plan.has(Plan.Trait.CONCURRENT)) {
      throw new Fault(
          new IllegalStateException(
              "%s needs the actuator that %s is using in another branch of %s. Run them one after the other."
                  .formatted(taker.plan.name(), holder.plan.name(), parentOf(branch).plan.name())));
    }
    Halting.halt(run, branch);
  }

  private static Site parentOf(Site site) {
    return Objects.requireNonNull(site.parent);
  }
}
