package dev.espalier.examples.hello;

import static dev.espalier.Nodes.sequence;

import dev.espalier.Key;
import dev.espalier.Tree;
import dev.espalier.annotations.Action;

public final class Kettle {
  static final Key<Integer> CUPS = Key.of("cups", Integer.class);

  @Action
  public int countGuests() {
    return 3;
  }

  @Action
  public void pour(int cups) {
    System.out.println("Pouring " + cups + " cups");
  }

  public static void main(String[] args) {
    var kettle = KettleNodes.of(new Kettle());
    try (Tree tree = Tree.of(sequence(kettle.countGuests().into(CUPS), kettle.pour(CUPS)))) {
      System.out.println(tree.tick());
    }
  }
}
