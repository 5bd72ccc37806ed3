package dev.espalier.engine;

import java.util.ArrayList;
import java.util.Collections;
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
  private static final int MAX_REMEMBERED = 1 << 16;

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
      groups.values().forEach(group -> add(group, group.size() <= MAX_REMEMBERED));
    } else {
      add(members.stream().map(Member::site).toList(), false);
    }
  }

  private void add(List<Site> group, boolean settled) {
    if (group.size() < 2 || group.stream().allMatch(site -> site.plan.has(Plan.Trait.INSTANT))) {
      return;
    }
    List<Site> rivals = List.copyOf(group);
    for (int i = 0; i < rivals.size(); i++) {
      Site site = rivals.get(i);
      takes
          .computeIfAbsent(site, unused -> new ArrayList<>())
          .add(settled ? new TakeFromLast(nextByte, i, rivals) : new TakeFromAny(site, rivals));
    }
    nextByte += settled ? 2 : 0;
  }

  private record TakeFromLast(int slot, int member, List<Site> rivals) implements Preparation {
    @Override
    public void apply(Run run) {
      int last = (run.state[slot] & 0xff) | (run.state[slot + 1] & 0xff) << 8;
      if (last != member) {
        Site holder = rivals.get(last);
        if (run.isRunning(holder.id)) {
          haltBranch(run, holder, rivals.get(member));
        }
        run.state[slot] = (byte) member;
        run.state[slot + 1] = (byte) (member >> 8);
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
            && !Collections.disjoint(holds(run, rival), holds(run, taker))) {
          haltBranch(run, rival, taker);
        }
      }
    }

    private static List<Subject.Hold> holds(Run run, Site site) {
      return Objects.requireNonNull(run.program.subjects[site.id]).holds(run);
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
