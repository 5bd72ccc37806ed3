package dev.espalier.examples.reload;

import dev.espalier.Status;
import dev.espalier.Tree;
import dev.espalier.WiringException;
import dev.espalier.xml.NodeRegistry;
import dev.espalier.xml.XmlTrees;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.time.Duration;

/** Edits a mission's file twice while the mission runs. One edit is refused, and one is taken. */
public final class HotReloadDemo {
  private static final String MISSION =
      """
      <root BTCPP_format="4">
        <BehaviorTree ID="Survey">
          <Sequence>
            <Drive to="gate"/>
            <Drive to="barn"/>
            <Drive to="shed"/>
          </Sequence>
        </BehaviorTree>
      </root>
      """;
  private static final String BARN = "<Drive to=\"barn\"/>";

  private HotReloadDemo() {}

  /** Runs the demo. */
  public static void main(String[] args) throws IOException {
    Path file = Files.writeString(Files.createTempFile("survey", ".xml"), MISSION);
    NodeRegistry nodes = NodeRegistry.builtIns().with(RoverNodes.of(new Rover()));
    Tree tree = Tree.of(XmlTrees.load(file, nodes));
    try {
      while (tree.status("Sequence/Drive[2]") != Status.RUNNING) {
        tree.tick();
      }
      System.out.println("* the drive that is under way is deleted");
      Files.writeString(file, MISSION.replace(BARN, ""));
      tree = reload(tree, file, nodes);

      System.out.println("* a photograph is added, and the last goal is changed");
      Files.writeString(
          file,
          MISSION.replace(BARN, BARN + "<Photograph what=\"roof\"/>").replace("shed", "pond"));
      tree = reload(tree, file, nodes);
      System.out.println(tree.run(Duration.ofMillis(10)));
    } finally {
      tree.close();
      Files.delete(file);
    }
  }

  /** Gives the tree to tick from now on. After a bad edit that is the old one, undisturbed. */
  static Tree reload(Tree old, Path file, NodeRegistry nodes) {
    try {
      Tree edited = Tree.builder(XmlTrees.load(file, nodes)).restore(old.save()).build();
      old.close();
      return edited;
    } catch (WiringException | IllegalArgumentException refusal) {
      System.out.println(refusal.getMessage());
      return old;
    }
  }
}
