package dev.espalier.xml;

import static com.google.common.truth.Truth.assertThat;
import static dev.espalier.xml.Rig.main;
import static org.junit.jupiter.api.Assertions.assertThrows;

import dev.espalier.Nodes;
import dev.espalier.WiringException;
import dev.espalier.spi.GenericType;
import dev.espalier.xml.model.NodeModel;
import dev.espalier.xml.model.PortModel;
import dev.espalier.xml.model.PortType;
import java.lang.reflect.Type;
import java.time.Duration;
import java.util.ArrayList;
import java.util.List;
import java.util.Locale;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;

class LiteralsTest {
  enum Gear {
    LOW,
    HIGH
  }

  record Pose(double x, double y) {}

  record Stop(String name, Pose pose, List<Integer> doors) {}

  record Percent(int value) {
    Percent {
      if (value > 100) {
        throw new IllegalArgumentException("over 100");
      }
    }
  }

  record Loop(Loop inner) {}

  private static final Type INTEGERS = new GenericType<List<Integer>>() {}.type();

  @ParameterizedTest
  @ValueSource(strings = {"de", "tr", "ar"})
  void literalsMeanTheSameInEveryLocale(String language) {
    Locale before = Locale.getDefault();
    Locale.setDefault(Locale.forLanguageTag(language));
    try {
      assertThat(read(double.class, "0.75")).isEqualTo(0.75);
      assertThat(read(double.class, "inf")).isEqualTo(Double.POSITIVE_INFINITY);
      assertThat(read(Gear.class, "HIGH")).isEqualTo(Gear.HIGH);
      Rig rig = Rig.of("<Script code=\"s := '' .. 0.75\"/>");
      rig.tick();
      assertThat(rig.get("s")).isEqualTo("0.750000");
    } finally {
      Locale.setDefault(before);
    }
  }

  @Test
  void scalarsTakeThePortsType() {
    assertThat(read(int.class, "-7")).isEqualTo(-7);
    assertThat(read(long.class, "3000000000")).isEqualTo(3_000_000_000L);
    assertThat(read(byte.class, "-128")).isEqualTo((byte) -128);
    assertThat(read(float.class, ".5")).isEqualTo(0.5f);
    assertThat(read(double.class, "5.")).isEqualTo(5.0);
    assertThat(read(boolean.class, "True")).isEqualTo(true);
    assertThat(read(char.class, "é")).isEqualTo('é');
    assertThat(read(String.class, " as is ")).isEqualTo(" as is ");
    assertThat(read(Gear.class, "1")).isEqualTo(Gear.HIGH);
  }

  @ParameterizedTest
  @CsvSource({"1500", "1500ms", "1.5s", "PT1.5S", "0.025min"})
  void aDurationHasSeveralSpellings(String text) {
    assertThat(read(Duration.class, text)).isEqualTo(Duration.ofMillis(1500));
  }

  @Test
  void listsAndRecordsAreSplitAtSemicolonsOrWrittenAsJson() {
    assertThat(read(INTEGERS, "4;7;")).isEqualTo(List.of(4, 7));
    assertThat(read(INTEGERS, "")).isEqualTo(List.of());
    assertThat(read(INTEGERS, "json:[4, 7]")).isEqualTo(List.of(4, 7));
    assertThat((int[]) read(int[].class, "4;7")).asList().containsExactly(4, 7).inOrder();
    assertThat(read(Pose.class, "1.5;2")).isEqualTo(new Pose(1.5, 2));
    assertThat(
            read(
                Stop.class,
                "json:{\"pose\": {\"y\": 2, \"x\": 1}, \"name\": \"a;\\u00e9\", \"doors\": []}"))
        .isEqualTo(new Stop("a;é", new Pose(1, 2), List.of()));
  }

  @Test
  void aPlusSignAndSpacesAreReadAsInADefault() {
    assertThat(read(double.class, "+1")).isEqualTo(1.0);
    assertThat(read(long.class, " +1 ")).isEqualTo(1L);
    assertThat(read(INTEGERS, "1; 2")).isEqualTo(List.of(1, 2));
    assertThat(read(Gear.class, " HIGH")).isEqualTo(Gear.HIGH);
    assertThat(read(Stop.class, "a;json:[1, 2];"))
        .isEqualTo(new Stop("a", new Pose(1, 2), List.of()));
  }

  @Test
  void textThatLooksLikeAKeyCanReachAStringPort() {
    assertThat(read(String.class, "{\"speed\": 1}")).isEqualTo("{\"speed\": 1}");
    assertThat(read(String.class, "\\{cup}")).isEqualTo("{cup}");
    assertThat(read(String.class, "\\\\{cup}")).isEqualTo("\\{cup}");
    assertThat(read(String.class, "\\\\server\\share")).isEqualTo("\\\\server\\share");
  }

  @ParameterizedTest
  @ValueSource(
      strings = {
        "0,75", "0.75m", "0.75f", "+-1", "+ 1", "0x1p3", "1e999", "٣", "", "NaN", " {key} "
      })
  void whatIsNotWhollyARealIsRefused(String text) {
    assertThat(refusal(double.class, text)).contains("<Go value>: '" + text + "' is not ");
  }

  @Test
  void aRefusalSaysWhatWouldDo() {
    assertThat(refusal(double.class, "0,75")).endsWith("write a point, not a comma");
    assertThat(refusal(int.class, "3000000000")).endsWith("between -2147483648 and 2147483647");
    assertThat(refusal(boolean.class, "ture")).endsWith("write true or false");
    assertThat(refusal(Gear.class, "high")).endsWith("one of LOW, HIGH; did you mean 'HIGH'?");
    assertThat(refusal(Duration.class, "1.5")).contains("such as 250ms");
    assertThat(refusal(Pose.class, "{\"x\": 1, \"y\": 2}"))
        .endsWith("needs json: before its brace");
    assertThat(refusal(Pose.class, "1;2;3")).endsWith("a Pose is written as x;y");
    assertThat(refusal(Percent.class, "101")).contains("over 100");
    assertThat(refusal(Loop.class, "x")).contains("holds itself");
    assertThat(refusal(Locale.class, "de")).endsWith("register a converter with withConverter");
  }

  @Test
  void aConverterServesInsideAListToo() {
    NodeRegistry nodes =
        NodeRegistry.builtIns().withConverter(Locale.class, Locale::forLanguageTag);
    assertThat(read(nodes, new GenericType<List<Locale>>() {}.type(), "de;fr"))
        .isEqualTo(List.of(Locale.GERMAN, Locale.FRENCH));
  }

  private static String refusal(Type type, String text) {
    return assertThrows(WiringException.class, () -> read(type, text)).getMessage();
  }

  private static Object read(Type type, String text) {
    return read(NodeRegistry.builtIns(), type, text);
  }

  private static Object read(NodeRegistry nodes, Type type, String text) {
    List<Object> seen = new ArrayList<>();
    var model =
        new NodeModel(
            "Go", NodeModel.Kind.ACTION, List.of(PortModel.input("value", PortType.of(type))), "");
    XmlTrees.parse(
        main("<Go value='" + text + "'/>"),
        nodes.with(
            model,
            element -> {
              seen.add(element.ports().get("value").get());
              return Nodes.alwaysSucceed();
            }));
    return seen.get(0);
  }
}
