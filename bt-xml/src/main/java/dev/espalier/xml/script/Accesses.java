package dev.espalier.xml.script;

import dev.espalier.xml.literal.BadValue;
import dev.espalier.xml.script.Script.Access;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;

/** Numbers a script's names, and notes what it does with each, in the order of evaluation. */
final class Accesses {
  private static final int MAX_NAMES = 256;

  private final Map<String, Integer> indexes = new HashMap<>();
  private final List<Access> accesses = new ArrayList<>();

  int read(String name) {
    int index = indexOf(name);
    Access so = accesses.get(index);
    boolean read = so.read() || !so.surely();
    accesses.set(index, new Access(name, read, so.mustExist(), so.written(), so.surely()));
    return index;
  }

  int write(String name, boolean creates, boolean surely) {
    int index = indexOf(name);
    Access so = accesses.get(index);
    boolean mustExist = so.mustExist() || (!creates && !so.surely());
    accesses.set(index, new Access(name, so.read(), mustExist, true, so.surely() || surely));
    return index;
  }

  List<Access> list() {
    return List.copyOf(accesses);
  }

  private int indexOf(String name) {
    int index = indexes.computeIfAbsent(name, unused -> accesses.size());
    if (index == MAX_NAMES) {
      throw new BadValue("the script names too many keys: the limit is 256");
    }
    if (index == accesses.size()) {
      accesses.add(new Access(name, false, false, false, false));
    }
    return index;
  }
}
