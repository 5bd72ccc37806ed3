package dev.espalier.behavior;

import static com.google.common.truth.Truth.assertThat;
import static dev.espalier.Nodes.parallel;
import static dev.espalier.Nodes.reactiveSequence;
import static dev.espalier.Nodes.sequence;
import static dev.espalier.Nodes.unsetKey;
import static dev.espalier.Status.FAILURE;
import static dev.espalier.Status.RUNNING;
import static dev.espalier.Status.SUCCESS;

import dev.espalier.Activity;
import dev.espalier.ConditionNode;
import dev.espalier.Input;
import dev.espalier.Key;
import dev.espalier.Node;
import dev.espalier.Output;
import dev.espalier.Status;
import dev.espalier.Tree;
import dev.espalier.ports.Frame;
import dev.espalier.ports.InPort;
import dev.espalier.ports.OutPort;
import dev.espalier.spi.Binding;
import dev.espalier.spi.Call;
import dev.espalier.spi.NodeType;
import dev.espalier.spi.PortSpec;
import dev.espalier.spi.Target;
import java.time.Duration;
import java.util.ArrayList;
import java.util.List;
import org.junit.jupiter.api.Test;

class PortsTest extends MethodRig {
  private static final Key<String> TEXT = Key.of("text", String.class);

  private interface Reader<T> {
    Object read(InPort<T> port, Frame frame);
  }

  /** An action that runs for ever, and notes its input on each tick. */
  private <T> Binding reading(PortSpec port, Reader<T> reader) {
    return bound(
        direct(
                "read",
                ports -> {
                  InPort<T> in = ports.input(port.name());
                  return frame ->
                      log.add(String.valueOf(reader.read(in, frame))) ? RUNNING : FAILURE;
                })
            .ports(port));
  }

  @Test
  void everyKindOfInputReadsUnboxed() {
    readsEveryKind(Double.class, 1.5, -2.5, InPort::getDouble);
    readsEveryKind(Float.class, 1.5f, -2.5f, (port, frame) -> (float) port.getDouble(frame));
    readsEveryKind(Long.class, 1L << 40, -2L, InPort::getLong);
    readsEveryKind(Integer.class, 7, -2, InPort::getInt);
    readsEveryKind(Boolean.class, true, false, InPort::getBoolean);
    readsEveryKind(Boolean.class, false, true, InPort::getBoolean);
    readsEveryKind(String.class, "a", "b", InPort::get);
  }

  private <T> void readsEveryKind(Class<T> type, T value, T other, Reader<T> reader) {
    Key<T> key = Key.of("key", type);
    Key<T> unset = Key.of("unset", type);
    List<Input<T>> inputs =
        List.of(
            key,
            Input.of(value),
            Input.from(() -> value),
            key.map(same -> same),
            key.orElse(other),
            unset.orElse(value));
    for (Input<T> input : inputs) {
      for (PortSpec port : List.of(PortSpec.input("in", type), PortSpec.input("in", type).held())) {
        plant(Tree.builder(reading(port, reader).wire("in", input).toNode()).set(key, value));
        ticks(value + ": RUNNING");
      }
    }
  }

  @Test
  void aHeldInputKeepsItsValueForTheRunAndOthersAreFresh() {
    PortSpec port = PortSpec.input("in", String.class);
    Node held = reading(port.held(), InPort::get).wire("in", TEXT).toNode();
    plant(
        Tree.builder(parallel(held, reading(port, InPort::get).wire("in", TEXT).toNode()))
            .set(TEXT, "old"));
    ticks("old old: RUNNING");
    tree.post(TEXT, "new");
    ticks("old new: RUNNING");
    halts("");
    ticks("new new: RUNNING");
  }

  @Test
  void anOptionalInputMayBeUnwiredUnsetOrNull() {
    PortSpec port = PortSpec.optional("in", String.class);
    for (PortSpec spec : List.of(port, port.held())) {
      Binding binding =
          reading(spec, (in, frame) -> in.isSet(frame) + "," + in.find(frame).orElse("none"));
      plant(
          parallel(
              binding.toNode(),
              binding.wire("in", Input.from(() -> null)).toNode(),
              binding.wire("in", TEXT.map(text -> text + "!")).toNode(),
              binding.wire("in", TEXT).toNode()));
      tree.post(TEXT, "x");
      ticks("false,none false,none true,x! true,x: RUNNING");
    }
  }

  @Test
  void aHeldOptionalInputForgetsTheLastRunsValue() {
    Binding binding = reading(PortSpec.optional("in", String.class).held(), InPort::find);
    Node read = binding.wire("in", TEXT).toNode().timeout(Duration.ZERO).forceSuccess();
    plant(Tree.builder(sequence(read, unsetKey(TEXT))).set(TEXT, "x"));
    ticks("Optional[x]: RUNNING", ": SUCCESS", "Optional.empty: RUNNING");
  }

  @Test
  void aDefaultStandsInAndARequiredInputMustBeWired() {
    PortSpec port = PortSpec.input("in", Double.class);
    plant(reading(port.orElse(0.5, "0.5"), InPort::get).toNode());
    ticks("0.5: RUNNING");
    plant(reading(port, InPort::get).wire("in", Input.fromDouble(() -> 2)).toNode());
    ticks("2.0: RUNNING");
    refused("the input 'in' of read is not wired", () -> reading(port, InPort::get).toNode());
    refused("has no port 'on'", () -> reading(port, InPort::get).wire("on", TEXT));
  }

  private interface Writer<T> {
    void write(OutPort<T> port, Frame frame);
  }

  @Test
  void everyKindOfOutputIsWrittenOrElseDropped() {
    writes(Double.class, 1.5, (port, frame) -> port.setDouble(frame, 1.5));
    writes(Float.class, 0.1f, (port, frame) -> port.setFloat(frame, 0.1f));
    writes(Long.class, 1L << 40, (port, frame) -> port.setLong(frame, 1L << 40));
    writes(Integer.class, -3, (port, frame) -> port.setInt(frame, -3));
    writes(Boolean.class, true, (port, frame) -> port.setBoolean(frame, true));
    writes(Boolean.class, false, (port, frame) -> port.setBoolean(frame, false));
  }

  private <T> void writes(Class<T> type, T value, Writer<T> writer) {
    Key<T> exact = Key.of("exact", type);
    Key<Object> wider = Key.of("wider", Object.class);
    Binding binding = writing(type, writer);
    plant(
        sequence(
            binding.toNode(),
            binding.wire("out", exact).toNode(),
            binding.wire("out", wider).toNode()));
    ticks(": SUCCESS");
    assertThat(tree.blackboard().snapshot()).containsExactly("exact", value, "wider", value);
  }

  @Test
  void onlyAnOutputThatIsNotWiredTakesNull() {
    Binding binding =
        writing(
            String.class,
            (port, frame) -> {
              log.add("takes=" + port.accepts(null));
              port.set(frame, null);
            });
    plant(sequence(binding.toNode(), binding.wire("out", TEXT).toNode()));
    tickThrows("sequence/write[2]", "the key 'text' cannot hold null");
    called("takes=true takes=false");
  }

  private <T> Binding writing(Class<T> type, Writer<T> writer) {
    return bound(
        direct(
                "write",
                ports -> {
                  OutPort<T> out = ports.output("out");
                  return frame -> {
                    writer.write(out, frame);
                    return SUCCESS;
                  };
                })
            .ports(PortSpec.result("out", type)));
  }

  @Test
  void livePortsFollowTheTicksAndGoDeadAtAHalt() {
    Key<String> progress = Key.of("progress", String.class);
    List<Input<String>> inputs = new ArrayList<>();
    List<Output<String>> outputs = new ArrayList<>();
    NodeType.Builder type =
        method(
            "follow",
            ports -> {
              InPort<Input<String>> in = ports.liveInput("in");
              InPort<Output<String>> out = ports.liveOutput("out");
              return (Call.Delegating)
                  frame -> {
                    inputs.add(in.get(frame));
                    outputs.add(out.get(frame));
                    out.get(frame).set("begun");
                    return new Activity() {
                      @Override
                      public Status onRunning() {
                        return RUNNING;
                      }

                      @Override
                      public void onHalt() {
                        log.add("halted");
                      }
                    };
                  };
            });
    type.ports(PortSpec.input("in", String.class), PortSpec.output("out", String.class));
    plant(Tree.builder(bound(type).wire("in", TEXT).wire("out", progress).toNode()).set(TEXT, "a"));
    ticks(": RUNNING");
    tree.blackboard().set(TEXT, "b");
    outputs.get(0).set("half");
    assertThat(inputs.get(0).get()).isEqualTo("a");
    assertThat(tree.blackboard().get(progress)).isEqualTo("begun");
    ticks(": RUNNING");
    assertThat(inputs.get(0).get()).isEqualTo("b");
    assertThat(tree.blackboard().get(progress)).isEqualTo("half");
    halts("halted");
    ticks(": RUNNING");
    outputs.get(0).set("late");
    ticks(": RUNNING");
    assertThat(tree.blackboard().get(progress)).isEqualTo("begun");
  }

  @Test
  void aConditionsLiveInputLeavesARunningActionsHeldOneAlone() {
    NodeType live =
        NodeType.condition(
                ConditionNode.class,
                "live",
                ports -> {
                  InPort<Input<String>> in = ports.liveInput("in");
                  return frame -> log.add(in.get(frame).get());
                })
            .ports(PortSpec.input("in", String.class))
            .build();
    Node held =
        reading(PortSpec.input("in", String.class).held(), InPort::get).wire("in", TEXT).toNode();
    Node guard = live.on(Target.of(robot)).wire("in", Input.of("guard")).toNode();
    plant(Tree.builder(reactiveSequence(guard, held)).set(TEXT, "held"));
    ticks("guard held: RUNNING", "guard held: RUNNING");
  }

  @Test
  void aHeldInputMayBeMappedToAnotherType() {
    Key<Integer> count = Key.of("count", Integer.class);
    Binding binding = reading(PortSpec.input("in", String.class).held(), InPort::get);
    plant(Tree.builder(binding.wire("in", count.map(n -> "n" + n)).toNode()).set(count, 1));
    ticks("n1: RUNNING");
  }

  @Test
  void aNodeIsRewiredFromItsBinding() {
    Node first =
        reading(PortSpec.input("in", String.class), InPort::get).wire("in", Input.of("a")).toNode();
    plant(parallel(first, Binding.of(first).wire("in", Input.of("b")).toNode()));
    ticks("a b: RUNNING");
  }
}
