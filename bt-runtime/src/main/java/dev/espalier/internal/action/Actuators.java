package dev.espalier.internal.action;

import dev.espalier.internal.model.ActuatorNames;
import dev.espalier.internal.model.Claim;
import dev.espalier.internal.model.Multimap;
import dev.espalier.internal.model.Plan;
import dev.espalier.internal.model.Site;
import dev.espalier.internal.model.Source;
import dev.espalier.internal.model.Trait;
import dev.espalier.internal.platform.Preload;
import dev.espalier.internal.run.Assembler;
import dev.espalier.internal.run.Assembly;
import dev.espalier.internal.run.Run;
import dev.espalier.internal.run.Step;
import dev.espalier.internal.state.Codes;
import dev.espalier.internal.state.Schema;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.HashMap;
import java.util.HashSet;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Set;
import org.jspecify.annotations.Nullable;

/**
 * Works out, for one tree, how each node makes sure of its actuators before it starts.
 *
 * <p>Mostly the plans settle who the rivals are, and a run remembers only which of them started
 * last. Where objects or hook arguments come from keys or activities, {@link Rivals} searches.
 */
public final class Actuators {
  private static final int NONE = -1;

  static {
    Preload.classes(Rivals.class);
  }

  final ActuatorNames names;

  /**
   * For each key or function that gives objects to drive, the slot of the one that it gave last.
   */
  final Map<Object, Integer> lastOwnerSlots = new HashMap<>();

  private final Map<Site, List<Preparation>> takes = new HashMap<>();
  private final Set<Site> searching = new HashSet<>();

  /** By site, the number slot that says when it last started; {@link #NONE} for most. */
  private final int[] stamps;

  private final Assembler assembler;

  /** The number that counts the runs of all parallels whose branches may fight. */
  private int counter = NONE;

  /** The flag that says a whole object has been taken, after which every claim must search. */
  private int wholeTaken = NONE;

  /** An action's claim. {@code which} is equal for claims that are surely on the same actuator. */
  private record Member(
      Site site, List<Object> which, boolean fixedOwner, boolean fixedArguments) {}

  private Actuators(Assembler assembler) {
    this.assembler = assembler;
    Site[] sites = assembler.layout.sites;
    names = assembler.layout.actuatorNames;
    Map<String, List<Member>> byName = new LinkedHashMap<>();
    List<Site> activities = new ArrayList<>();
    for (Site site : sites) {
      for (Claim claim : site.plan.claims()) {
        if (claim.isOnWholeObject()) {
          searching.add(site);
        } else {
          Multimap.listAt(byName, claim.actuator()).add(member(site, claim));
        }
      }
      if (wholeTaken == NONE && mayTakeWholeObject(site.plan)) {
        wholeTaken = slot(sites[0], Schema.Array.BYTES);
      }
      if (isOrderedActivity(site.plan)) {
        activities.add(site);
      }
    }
    for (List<Member> members : byName.values()) {
      arrange(members);
    }
    if (activities.size() > 1) {
      searching.addAll(activities);
    }
    stamps = placeStamps(sites);
  }

  static boolean mayHold(Plan plan) {
    return !plan.claims().isEmpty() || plan.has(Trait.ACTIVITY);
  }

  /** Says whether this is an object's activity, which is halted before another of it starts. */
  static boolean isOrderedActivity(Plan plan) {
    return plan.has(Trait.ACTIVITY) && plan.has(Trait.GENERATED) && !plan.has(Trait.NO_ACTUATOR);
  }

  private static boolean mayTakeWholeObject(Plan plan) {
    return plan.has(Trait.ACTIVITY)
        || (!plan.claims().isEmpty() && plan.claims().get(0).isOnWholeObject());
  }

  static Actuators of(Assembly assembly) {
    Actuators known = assembly.assembler.shared(Actuators.class);
    return known != null ? known : assembly.assembler.share(new Actuators(assembly.assembler));
  }

  private int slot(Site owner, Schema.Array array) {
    return assembler.schema.of(owner).add(array, Schema.Content.JOB);
  }

  /** Lists what a node does, once its inputs are read, to get its actuators from its own tree. */
  List<Preparation> takenBy(Site site) {
    List<Preparation> all = new ArrayList<>(takes.getOrDefault(site, List.of()));
    if (searching.contains(site) || (wholeTaken != NONE && !site.plan.claims().isEmpty())) {
      all.add(new Search(this, site, searching.contains(site)));
    }
    if (isRemembered(site)) {
      all.add(new Stamp(stamps[site.id], counter, 0));
    }
    return all;
  }

  /** Looks for rivals: always, or only once a whole object has been taken. */
  private record Search(Actuators actuators, Site site, boolean always) implements Preparation {
    @Override
    public void apply(Run run) {
      if (always) {
        actuators.search(run, site);
      } else if (run.flag(actuators.wholeTaken)) {
        Rivals.evict(run, site);
      }
    }
  }

  /** Notes the count of parallels' runs, after adding to it. */
  private record Stamp(int slot, int counter, int added) implements Preparation {
    @Override
    public void apply(Run run) {
      run.numbers[counter] += added;
      run.numbers[slot] = run.numbers[counter];
    }
  }

  void search(Run run, Site site) {
    Subject subject = Subject.of(run, site.id);
    int count = subject.count(run);
    if (count > 0 && subject.actuator(count - 1).equals(Claim.WHOLE_OBJECT)) {
      run.setFlag(wholeTaken, true);
    }
    Rivals.evict(run, site);
  }

  /** Says whether a node's actuators must stay known after its run, for a parallel above it. */
  boolean isRemembered(Site site) {
    return stamps[site.id] != NONE;
  }

  /** Says whether a node has started since the parallel above it did. */
  boolean ranIn(Run run, Site site, Site parallel) {
    return isRemembered(site) && run.numbers[stamps[site.id]] >= run.numbers[stamps[parallel.id]];
  }

  /** Gives what a parallel does as it starts: if its branches may fight, it counts its runs. */
  public static Preparation atStartOf(Assembly parallel) {
    Actuators actuators = of(parallel);
    int stamp = parallel.plan().has(Trait.CONCURRENT) ? actuators.stamps[parallel.id()] : NONE;
    return stamp == NONE ? Preparation.NOTHING : new Stamp(stamp, actuators.counter, 1);
  }

  private int[] placeStamps(Site[] sites) {
    int[] slots = new int[sites.length];
    Arrays.fill(slots, NONE);
    @Nullable Site[] parallelAbove = new Site[sites.length];
    for (Site site : sites) {
      Site parent = site.parent;
      if (parent != null) {
        parallelAbove[site.id] =
            parent.plan.has(Trait.CONCURRENT) ? parent : parallelAbove[parent.id];
      }
      boolean unsettled = searching.contains(site) || (wholeTaken != NONE && mayHold(site.plan));
      if (unsettled && parallelAbove[site.id] != null) {
        counter = counter == NONE ? slot(sites[0], Schema.Array.NUMBERS) : counter;
        for (Site each = site;
            each != null && slots[each.id] == NONE;
            each = parallelAbove[each.id]) {
          slots[each.id] = slot(each, Schema.Array.NUMBERS);
        }
      }
    }
    return slots;
  }

  private Member member(Site site, Claim claim) {
    boolean treeWide = names.isTreeWide(claim);
    return new Member(
        site,
        List.of(treeWide ? names : claim.whose(site.plan), claim.which(site.plan)),
        treeWide || claim.owner(site.plan) instanceof Source.Constant,
        claim.hasFixedArguments(site.plan));
  }

  private void arrange(List<Member> members) {
    Map<List<Object>, List<Site>> groups = new LinkedHashMap<>();
    Set<Object> owners = new HashSet<>();
    boolean fixedOwners = true;
    boolean fixedArguments = true;
    for (Member member : members) {
      Multimap.listAt(groups, member.which).add(member.site);
      owners.add(member.which.get(0));
      fixedOwners &= member.fixedOwner;
      fixedArguments &= member.fixedArguments;
    }
    // A robot's key names one robot; an argument's key may well change between two starts.
    if (fixedArguments && (fixedOwners || owners.size() == 1)) {
      for (List<Site> group : groups.values()) {
        addSettled(group);
      }
    } else if (members.size() > 1) {
      for (Member member : members) {
        searching.add(member.site);
      }
    }
  }

  private void addSettled(List<Site> group) {
    int[] ids = new int[group.size()];
    boolean instant = true;
    for (int i = 0; i < ids.length; i++) {
      ids[i] = group.get(i).id;
      instant &= group.get(i).plan.has(Trait.INSTANT);
    }
    if (ids.length < 2 || instant) {
      return;
    }
    boolean wide = ids.length > 256;
    int slot = slot(group.get(0), wide ? Schema.Array.NUMBERS : Schema.Array.BYTES);
    for (int i = 0; i < ids.length; i++) {
      Step evict = assembler.apart(new Evict(slot, wide, ids, i));
      Multimap.listAt(takes, group.get(i)).add(new TakeFromLast(slot, wide, ids, i, evict));
    }
  }

  /** Gives the member of a group that started last: a byte, or a number if that is too few. */
  private static int lastStarted(Run run, int slot, boolean wide) {
    return wide ? (int) run.numbers[slot] : run.state[slot] & 0xff;
  }

  @SuppressWarnings("ArrayRecordComponent") // Never compared.
  private record TakeFromLast(int slot, boolean wide, int[] ids, int member, Step evict)
      implements Preparation {
    @Override
    public void apply(Run run) {
      int last = lastStarted(run, slot, wide);
      if (last != member) {
        if (run.isRunning(ids[last])) {
          evict.tick(run);
        }
        if (wide) {
          run.numbers[slot] = member;
        } else {
          run.state[slot] = (byte) member;
        }
      }
    }
  }

  @SuppressWarnings("ArrayRecordComponent") // Never compared.
  private record Evict(int slot, boolean wide, int[] ids, int member) implements Step {
    @Override
    public int tick(Run run) {
      Site[] sites = run.program.layout.sites;
      Rivals.haltBranch(run, sites[ids[lastStarted(run, slot, wide)]], sites[ids[member]]);
      return Codes.IDLE;
    }
  }
}
