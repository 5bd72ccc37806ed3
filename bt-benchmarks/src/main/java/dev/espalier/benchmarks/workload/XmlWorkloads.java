package dev.espalier.benchmarks.workload;

import java.util.List;

/** The workloads as tree files. */
public final class XmlWorkloads {
  private XmlWorkloads() {}

  public static String text(String workload) {
    String root = workload.equals("ports") ? ports() : Blueprints.named(workload).xml();
    return "<root BTCPP_format='4'><BehaviorTree ID='Main'>" + root + "</BehaviorTree></root>";
  }

  private static String ports() {
    List<String> steps = List.of("Scale", "Offset", "Clamp", "Blend pose='{pose}'");
    var xml = new StringBuilder("<Sequence><Sense result='{d0}'/><Locate result='{pose}'/>");
    for (int i = 1; i <= 17; i++) {
      xml.append("<%s value='{d%s}' result='{d%s}'/>".formatted(steps.get((i - 1) % 4), i - 1, i));
    }
    return xml + "<Emit value='{d17}' pose='{pose}'/></Sequence>";
  }
}
