package dev.espalier.behavior;

import static com.google.common.truth.Truth.assertThat;
import static com.google.common.truth.Truth.assertWithMessage;
import static dev.espalier.Nodes.copyKey;
import static dev.espalier.Nodes.fallback;
import static dev.espalier.Nodes.isSet;
import static dev.espalier.Nodes.sequence;
import static dev.espalier.Nodes.setKey;
import static dev.espalier.Nodes.unsetKey;

import dev.espalier.Blackboard;
import dev.espalier.Input;
import dev.espalier.Key;
import dev.espalier.Node;
import dev.espalier.Tree;
import dev.espalier.TreeDefinition;
import java.io.Serializable;
import java.util.List;
import java.util.concurrent.atomic.AtomicInteger;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.MethodSource;

class BlackboardTest extends Rig {
  private static final Key<String> NAME = Key.of("name", String.class);
  private static final Key<Integer> COUNT = Key.of("count", int.class);

  static Stream<Object> values() {
    return Stream.of(-1.5, Double.NaN, -0.0, 0.1f, Long.MIN_VALUE, -7, true, false, 'x', "text");
  }

  @ParameterizedTest
  @MethodSource("values")
  void aValueOfAnyTypeComesBackAsItWent(Object value) {
    roundTrip(value.getClass(), value);
  }

  private <T> void roundTrip(Class<T> type, Object object) {
    T value = type.cast(object);
    List<Key<T>> keys = IntStream.range(0, 6).mapToObj(i -> Key.of("k" + i, type)).toList();
    Node copies =
        sequence(
            copyKey(keys.get(0), keys.get(1)),
            setKey(keys.get(2), value),
            setKey(keys.get(3), Input.from(() -> value)),
            setKey(keys.get(4), keys.get(5).orElse(value)),
            setKey(keys.get(5), keys.get(0).orElse(value)));
    plant(Tree.builder(copies).set(keys.get(0), value));
    assertThat(tree.blackboard().find(keys.get(1))).isEmpty();
    ticks(": SUCCESS");
    for (Key<T> key : keys) {
      assertWithMessage("%s", key).that(tree.blackboard().get(key)).isEqualTo(value);
    }
  }

  @Test
  void readingAnUnsetKeyThrowsAndNamesIt() {
    plant(Tree.builder(copyKey(COUNT, COUNT.local())).external(COUNT));
    refused("the key 'count' has no value", () -> tree.blackboard().get(COUNT));
    refused("the key 'name' has no value", () -> tree.blackboard().get(NAME));
    tickThrows("copyKey", "the key 'count' has no value");
    plant(Tree.builder(copyKey(NAME, NAME.local())).external(NAME));
    tickThrows("copyKey", "the key 'name' has no value");
  }

  @Test
  void aValueOrAKeyOfTheWrongTypeIsRefused() {
    plant(setKey(COUNT, 1));
    Blackboard board = tree.blackboard();
    refused(
        "holds a java.lang.Integer, but the value is a java.lang.String",
        () -> board.set("count", "1"));
    refused("is a java.lang.Integer in this tree", () -> board.find(Key.of("count", Long.class)));
    refused(
        "is a java.lang.Integer in this tree", () -> tree.post(Key.of("count", Long.class), 1L));
    refused("the key 'count' cannot hold null", () -> board.set(COUNT, null));
    refused("the key 'count' cannot hold null", () -> tree.post(COUNT, null));
    refused("the key 'name' cannot hold null", () -> tree.post(NAME, null));
    board.set("name", 3);
    refused("holds a java.lang.String", () -> board.get(NAME));
    ticks(": SUCCESS");
  }

  @Test
  void aSnapshotHasUnusedNamesButNoLocalKeys() {
    plant(sequence(setKey(COUNT, 1), setKey(Key.local("mine", String.class), "x")));
    tree.blackboard().set("other", 2.5);
    tree.blackboard().set(NAME.local(), "y");
    ticks(": SUCCESS");
    assertThat(tree.blackboard().snapshot()).containsExactly("count", 1, "other", 2.5);
    assertThat(tree.blackboard().get(Key.of("other", Double.class))).isEqualTo(2.5);
  }

  @Test
  void aPostArrivesWithTheNextTickAndTheLastCounts() {
    plant(isSet(NAME));
    tree.post(NAME, "first");
    tree.post(NAME, "last");
    assertThat(tree.blackboard().find(NAME)).isEmpty();
    ticks(": SUCCESS");
    assertThat(tree.blackboard().get(NAME)).isEqualTo("last");
    tree.blackboard().set("name", "later");
    tree.post(COUNT, 1);
    ticks(": SUCCESS");
    assertThat(tree.blackboard().get(NAME)).isEqualTo("later");
  }

  @Test
  void resetClearsWhatNodesWroteAndPutsBackWhatCameFromOutside() {
    Key<Double> speed = Key.of("speed", Double.class);
    Key<String> mode = Key.of("mode", String.class);
    Node writes = sequence(isSet(mode), setKey(NAME, "node"), unsetKey(COUNT), setKey(speed, 1.0));
    plant(Tree.builder(writes).set(NAME, "early").set(NAME, "given").set(mode, "auto"));
    tree.post(COUNT, 3);
    ticks(": SUCCESS");
    halts("");
    assertThat(tree.blackboard().snapshot())
        .containsExactly("mode", "auto", "name", "node", "speed", 1.0);
    tree.reset();
    assertThat(tree.blackboard().snapshot()).containsExactly("mode", "auto", "name", "given");
  }

  @Test
  void resetKeepsAPostedValueOnlyUntilANodeHasUsedItUp() {
    plant(Tree.builder(fallback(check("Wait", "SF"), setKey(NAME, "none"))).set(NAME, "given"));
    tree.post(NAME, "open");
    ticks("Wait?: SUCCESS");
    tree.reset();
    tree.reset();
    assertThat(tree.blackboard().get(NAME)).isEqualTo("open");
    ticks("Wait?: SUCCESS");
    tree.reset();
    assertThat(tree.blackboard().get(NAME)).isEqualTo("given");
  }

  @Test
  void keysAreEqualByNameAndTypeUnlessLocal() {
    assertThat(COUNT).isEqualTo(Key.of("count", Integer.class));
    Object sameName = Key.of("count", Long.class);
    assertThat(COUNT).isNotEqualTo(sameName);
    assertThat(COUNT.local()).isNotEqualTo(COUNT.local());
    refused("not blank", () -> Key.of(" ", String.class));
  }

  @Test
  void aGenericKeyKeepsItsFullTypeAndChecksTheRawOne() {
    Key<List<String>> route = new Key<List<String>>("route") {};
    Key<List<String>[]> routes = new Key<List<String>[]>("routes") {};
    plant(isSet(route).and(isSet(routes)));
    assertThat(route.type().getTypeName()).isEqualTo("java.util.List<java.lang.String>");
    refused("holds a java.util.List,", () -> tree.blackboard().set("route", "x"));
    refused("holds a java.util.List[],", () -> tree.blackboard().set("routes", List.of()));
  }

  @Test
  void inputsAreWorkedOutAtEachRead() {
    AtomicInteger reads = new AtomicInteger();
    Key<Double> half = Key.of("half", Double.class);
    plant(
        sequence(
            setKey(NAME, Input.from(reads::incrementAndGet).map(n -> "read " + n)),
            setKey(half, Input.fromDouble(() -> reads.get() / 2.0))));
    ticks(": SUCCESS", ": SUCCESS", ": SUCCESS");
    assertThat(tree.blackboard().snapshot()).containsExactly("name", "read 3", "half", 1.5);
  }

  @Test
  void anInputThatGivesNullOrThrowsIsABug() {
    plant(setKey(NAME, Input.from(() -> null)));
    tickThrows("setKey", "gave null");
    plant(setKey(Key.of("d", Double.class), Input.fromDouble(() -> script("!").get().hashCode())));
    tickThrows("setKey", "bug");
  }

  @Test
  void anInputHasAValueOutsideATreeUnlessItReadsAKey() {
    assertThat(Input.of(2).map(n -> n + 1).get()).isEqualTo(3);
    assertThat(Input.fromDouble(() -> 0.5).get()).isEqualTo(0.5);
    refused("has a value only in a tree", NAME::get);
    refused("is a key or an input", () -> Input.of(NAME));
  }

  @Test
  void aPortShowsItsWiringAndItsValueWithoutCallingASupplier() {
    Key<Serializable> to = Key.of("to", Serializable.class);
    List<Input<? extends Serializable>> inputs =
        List.of(
            Input.of(1),
            NAME,
            COUNT.orElse(2),
            NAME.orElse("?"),
            NAME.map(String::length),
            Input.from(() -> log.add("read")),
            Input.fromDouble(() -> 1));
    plant(
        Tree.builder(sequence(inputs.stream().map(input -> setKey(to, input)).toList()))
            .set(NAME, "x"));
    assertThat(
            tree.definition().root().children().stream()
                .map(node -> node.ports().get(0))
                .map(port -> port.wiring() + " is " + tree.valueOf(port).orElse("unknown")))
        .containsExactly(
            "1 is 1",
            "{name} is x",
            "{count} or 2 is 2",
            "{name} or ? is x",
            "<from {name}> is unknown",
            "<supplied> is unknown",
            "<supplied> is unknown")
        .inOrder();
    called("");
  }

  @Test
  void instancesOfOneDefinitionShareNoValues() {
    TreeDefinition definition = TreeDefinition.of(setKey(NAME, COUNT.map(String::valueOf)), COUNT);
    Tree other = Tree.builder(definition).set(COUNT, 2).build();
    plant(Tree.builder(definition).set(COUNT, 1));
    ticks(": SUCCESS");
    assertThat(other.blackboard().snapshot()).containsExactly("count", 2);
    assertThat(definition.keys()).containsExactly(COUNT, NAME);
  }
}
