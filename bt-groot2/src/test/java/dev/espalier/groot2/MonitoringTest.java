package dev.espalier.groot2;

import static com.google.common.truth.Truth.assertThat;
import static com.google.common.util.concurrent.Uninterruptibles.awaitUninterruptibly;
import static dev.espalier.Nodes.action;
import static dev.espalier.Nodes.activity;
import static dev.espalier.Nodes.attempt;
import static dev.espalier.Nodes.condition;
import static dev.espalier.Nodes.reactiveSequence;
import static dev.espalier.Nodes.sequence;
import static dev.espalier.Nodes.setKey;
import static org.junit.jupiter.api.Assertions.assertThrows;

import com.sun.management.ThreadMXBean;
import dev.espalier.Attachment;
import dev.espalier.Input;
import dev.espalier.Key;
import dev.espalier.Node;
import dev.espalier.Status;
import dev.espalier.TickException;
import dev.espalier.Tree;
import dev.espalier.spi.CustomNode;
import dev.espalier.xml.NodeRegistry;
import dev.espalier.xml.XmlTrees;
import java.io.IOException;
import java.lang.management.ManagementFactory;
import java.time.Duration;
import java.util.AbstractList;
import java.util.ArrayList;
import java.util.Collections;
import java.util.List;
import java.util.Map;
import java.util.concurrent.CountDownLatch;
import java.util.concurrent.atomic.AtomicBoolean;
import java.util.concurrent.atomic.AtomicReference;
import javax.xml.xpath.XPathFactory;
import org.junit.jupiter.api.AfterEach;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.w3c.dom.Document;

/** What a client is shown. States are 1 RUNNING, 2 SUCCESS, 3 FAILURE, and 10 more once IDLE. */
class MonitoringTest {
  private static final Key<Double> SPEED = Key.of("speed", Double.class);

  private Groot2Publisher publisher;
  private Client client;
  private Tree tree;

  @BeforeEach
  void connect() throws IOException {
    publisher = Groot2Publisher.open(0);
    client = new Client(publisher);
  }

  @AfterEach
  void close() {
    client.close();
    tree.close();
    publisher.close();
  }

  private void show(Node root) {
    tree = Tree.builder(root).listener(publisher).build();
  }

  private static Node endless(String name) {
    return activity(name, () -> () -> Status.RUNNING);
  }

  private static String find(Document xml, String path) throws Exception {
    return XPathFactory.newInstance().newXPath().evaluate(path, xml);
  }

  @Test
  void lambdasAndCustomNodesHaveModelsWhateverTheirNames() throws Exception {
    show(
        sequence(
            action("7 <로봇> & \"µ\"\n", () -> {}),
            action("SubTree", () -> {}),
            action("go", () -> {}).onlyWhile(condition("go", () -> true)),
            CustomNode.leaf("ns::Odd one")
                .reads("name", Input.of("</root>\0"))
                .mayWrite("a b", SPEED)
                .build(setup -> (frame, starting) -> Status.SUCCESS)));
    Document xml = client.tree();

    assertThat(find(xml, "count(//*[@_uid])")).isEqualTo("7");
    assertThat(find(xml, "//*[@_uid=2]/@name")).isEqualTo("7 <로봇> & \"µ\"\\n");
    for (int uid = 1; uid <= 7; uid++) {
      String model = "name(//TreeNodesModel/*[@ID=name(//*[@_uid=" + uid + "])])";
      assertThat(find(xml, model))
          .isEqualTo(uid == 1 || uid == 4 ? "Control" : uid == 5 ? "Condition" : "Action");
    }
    assertThat(find(xml, "//ns__Odd_one/@name_2")).isEqualTo("</root>\\u0000");
    assertThat(find(xml, "//Action[@ID='ns__Odd_one']/output_port/@name")).isEqualTo("a_b");
  }

  @Test
  void aGuardThatFailsHaltsTheAction() {
    var safe = new AtomicBoolean(true);
    show(reactiveSequence(condition("safe", safe::get), endless("drive")));
    client.ask('r', "start");
    tree.tick();
    assertThat(client.states()).containsExactly(1, 12, 1).inOrder();
    safe.set(false);
    tree.tick();

    assertThat(client.states()).containsExactly(13, 13, 11).inOrder();
    assertThat(String.join(" ", client.transitions())).isEqualTo("1R 2S 3R 2I 2F 3I 2I 1F 1I");
  }

  @Test
  void eachAttemptOfARetryIsSeen() {
    show(attempt("grasp", () -> false).retry(2));
    client.ask('r', "start");
    while (tree.tick() == Status.RUNNING) {}

    assertThat(String.join(" ", client.transitions())).isEqualTo("1R 2R 2F 2I 2R 2F 2I 1F 1I");
  }

  @Test
  void aCleanUpRunsOnBelowItsHaltedParent() {
    var stowed = new AtomicBoolean();
    Node stow = activity("stow", () -> () -> stowed.get() ? Status.SUCCESS : Status.RUNNING);
    show(endless("pick").finallyRun(stow, Duration.ofHours(1)));
    tree.tick();
    tree.halt();
    tree.settle();
    assertThat(client.states()).containsExactly(11, 11, 1).inOrder();
    stowed.set(true);
    tree.settle();
    assertThat(client.states()).containsExactly(11, 11, 12).inOrder();
  }

  @Test
  void aBugLeavesNothingRunning() {
    show(sequence(action("a", () -> {}), action("b", () -> List.of().get(0))));
    assertThrows(TickException.class, tree::tick);

    assertThat(client.states()).containsExactly(11, 12, 11).inOrder();
  }

  @Test
  void aTreeThatIsUnderWayIsShownAsItStands() throws IOException {
    tree = Tree.of(sequence(setKey(SPEED, 0.1), endless("drive"), endless("dock")));
    tree.blackboard().set("pilot", "Ada");
    tree.tick();
    Attachment watching = tree.attach(publisher);

    assertThat(client.states()).containsExactly(1, 2, 1, 0).inOrder();
    assertThat(client.blackboards("Main")).isEqualTo("{'Main':{'pilot':'Ada','speed':0.1}}");
    tree.reset();
    tree.blackboard().set("late", true);
    assertThat(client.states()).containsExactly(11, 12, 11, 0).inOrder();
    assertThat(client.blackboards("Main"))
        .isEqualTo("{'Main':{'late':true,'pilot':'Ada','speed':null}}");
    watching.close();
    assertThat(tree.tick()).isEqualTo(Status.RUNNING);
  }

  @Test
  void eachCallOfASubtreeHasItsOwnBlackboard() throws Exception {
    String xml =
        """
        <root BTCPP_format="4" main_tree_to_execute="Main">
          <BehaviorTree ID="Main"><Sequence>
            <SubTree ID="Add" name="a;b" x="1" sum="{total}"/>
            <SubTree ID="Add" name="ROOT" x="2" sum="{total}"/>
          </Sequence></BehaviorTree>
          <BehaviorTree ID="Add"><Script code="own := x * 10; sum := own"/></BehaviorTree>
        </root>
        """;
    tree = Tree.builder(XmlTrees.parse(xml, NodeRegistry.builtIns())).listener(publisher).build();
    tree.tick();
    String paths = "concat(//BehaviorTree[2]/@_fullpath, ';', //BehaviorTree[3]/@_fullpath)";

    assertThat(client.blackboards(find(client.tree(), paths)))
        .isEqualTo("{'ROOT':{'total':20.0},'ROOT::4':{'own':20.0,'x':2},'a_b':{'own':10.0,'x':1}}");
  }

  @Test
  void localKeysWithOneNameAreBothShown() throws IOException {
    show(sequence(setKey(Key.local("n", Long.class), 1L), setKey(Key.local("n", Long.class), 2L)));
    tree.tick();

    assertThat(client.blackboards("Main")).isEqualTo("{'Main':{'n':1,'n[2]':2}}");
  }

  @Test
  void valuesOfEveryKindAndWidthArrive() throws IOException {
    show(endless("wait"));
    List<Long> wholes = new ArrayList<>();
    for (int bit = 0; bit < 64; bit++) {
      wholes.addAll(List.of(1L << bit, (1L << bit) - 1, -(1L << bit), -(1L << bit) - 1));
    }
    tree.blackboard().set("v", wholes);
    assertThat(client.blackboards("Main"))
        .isEqualTo("{'Main':{'v':" + wholes.toString().replace(" ", "") + "}}");
    for (int length : new int[] {0, 31, 32, 255, 256, 1000}) {
      tree.blackboard().set("v", "x".repeat(length));
      assertThat(client.blackboards("Main"))
          .isEqualTo("{'Main':{'v':'" + "x".repeat(length) + "'}}");
    }
    tree.blackboard()
        .set("v", List.of(new float[] {0.5f}, Map.of(1, Status.IDLE), Duration.ofSeconds(2)));
    assertThat(client.blackboards("Main")).isEqualTo("{'Main':{'v':[[0.5],{'1':'IDLE'},'2 s']}}");
  }

  @Test
  void aValueThatIsHugeOrContainsItselfIsCutShort() throws IOException {
    show(endless("wait"));
    List<Object> loop = new ArrayList<>();
    loop.addAll(List.of(loop, loop, loop));
    tree.blackboard().set("loop", loop);
    tree.blackboard().set("huge", Collections.nCopies(Integer.MAX_VALUE, 1));

    assertThat(client.payload('B', "Main").length).isLessThan(6 * PlainValue.MAX_PARTS);
    assertThat(client.blackboards("Main")).contains("1,1,'...']");
  }

  @Test
  void theTreeTicksWhileAValueIsBeingRead() throws Exception {
    var reading = new CountDownLatch(1);
    var ticked = new CountDownLatch(1);
    show(setKey(SPEED, 1.0));
    tree.blackboard()
        .set(
            "slow",
            new AbstractList<Long>() {
              @Override
              public Long get(int index) {
                reading.countDown();
                awaitUninterruptibly(ticked);
                return 7L;
              }

              @Override
              public int size() {
                return 1;
              }
            });
    var reply = new AtomicReference<byte[]>();
    Thread asking = new Thread(() -> reply.set(client.payload('B', "Main")));
    asking.start();
    reading.await();
    assertThat(tree.tick()).isEqualTo(Status.SUCCESS);
    ticked.countDown();
    asking.join();
    assertThat(reply.get()).isNotNull();
  }

  @Test
  void aClientIsAnsweredInTheMiddleOfATick() {
    List<Integer> seen = new ArrayList<>();
    show(sequence(action("a", () -> {}), action("slow", () -> seen.addAll(client.states()))));
    tree.tick();

    assertThat(seen).containsExactly(1, 2, 1).inOrder();
  }

  @Test
  void hooksAreRefusedAndChangeNothing() {
    show(action("a", () -> {}));
    for (int mode = 0; mode < 2; mode++) {
      String hook =
          """
          {"enabled":true,"uid":1,"position":0,"mode":%d,"once":false,"desired_status":"FAILURE"}
          """
              .formatted(mode);
      assertThat(client.error('I', hook)).contains("can only be watched");
      assertThat(client.error('I', "[" + hook + "]")).contains("can only be watched");
    }

    assertThat(tree.tick()).isEqualTo(Status.SUCCESS);
    assertThat(client.payload('D')).isEqualTo(new byte[] {'[', ']'});
    assertThat(client.ask('A')).hasSize(1);
    assertThat(client.ask('X')).hasSize(1);
  }

  @Test
  void aRecordingKeepsTheLatestThousandTransitions() {
    show(action("a", () -> {}));
    client.ask('r', "start");
    for (int i = 0; i < 5000; i++) {
      tree.tick();
    }
    client.ask('r', "stop");
    tree.tick();
    List<String> kept = client.transitions();

    assertThat(kept).hasSize(1000);
    assertThat(kept.subList(996, 1000)).containsExactly("1I", "1R", "1S", "1I").inOrder();
    assertThat(client.transitions()).isEmpty();
  }

  @Test
  void aTickThatWritesNumbersAllocatesNothingWhileAClientRecords() throws IOException {
    Node measure =
        CustomNode.leaf("measure")
            .instant()
            .writes("speed", SPEED)
            .build(
                setup -> {
                  var cell = setup.cell(SPEED);
                  return (frame, starting) -> {
                    cell.setDouble(frame, cell.isSet(frame) ? cell.getDouble(frame) + 1 : 1);
                    return Status.SUCCESS;
                  };
                });
    show(reactiveSequence(measure, condition("safe", () -> true), endless("drive")));
    client.ask('r', "start");
    var threads = (ThreadMXBean) ManagementFactory.getThreadMXBean();
    long least = Long.MAX_VALUE;
    for (int round = 0; round < 5; round++) {
      long before = threads.getCurrentThreadAllocatedBytes();
      for (int i = 0; i < 200; i++) {
        tree.tick();
      }
      least = Math.min(least, threads.getCurrentThreadAllocatedBytes() - before);
    }

    assertThat(least).isEqualTo(0);
    assertThat(client.blackboards("Main")).isEqualTo("{'Main':{'speed':1000.0}}");
  }
}
