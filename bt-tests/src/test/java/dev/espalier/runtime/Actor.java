package dev.espalier.runtime;

import static dev.espalier.Status.FAILURE;
import static dev.espalier.Status.RUNNING;
import static dev.espalier.Status.SUCCESS;

import dev.espalier.Status;
import dev.espalier.annotations.Action;
import dev.espalier.annotations.Condition;
import java.util.HashMap;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.concurrent.CopyOnWriteArrayList;

/** A robot whose actions and conditions follow scripts, and which notes each call. */
public class Actor {
  final List<String> calls = new CopyOnWriteArrayList<>();
  private final Map<String, String> scripts = new HashMap<>();
  private final Map<String, Runnable> atHalt = new HashMap<>();
  private final Set<String> working = new HashSet<>();

  /** Gives a name a letter per call: Running, Success, Failure, or ! to throw. The last repeats. */
  String script(String name, String letters) {
    scripts.put(name, letters);
    return name;
  }

  void whenHalted(String name, Runnable extra) {
    atHalt.put(name, extra);
  }

  @Action(onHalt = "halt")
  public Status work(String name) {
    calls.add((working.add(name) ? "start " : "tick ") + name);
    Status status = next(name);
    if (status != RUNNING) {
      working.remove(name);
    }
    return status;
  }

  @Condition
  public boolean check(String name) {
    calls.add(name + "?");
    return next(name) == SUCCESS;
  }

  public void halt(String name) {
    working.remove(name);
    calls.add("halt " + name);
    atHalt.getOrDefault(name, () -> {}).run();
  }

  private Status next(String name) {
    String letters = scripts.get(name);
    if (letters.length() > 1) {
      scripts.put(name, letters.substring(1));
    }
    return switch (letters.charAt(0)) {
      case 'R' -> RUNNING;
      case 'S' -> SUCCESS;
      case 'F' -> FAILURE;
      default -> throw new IllegalStateException(name + " is broken");
    };
  }
}
