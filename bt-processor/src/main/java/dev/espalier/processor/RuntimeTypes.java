package dev.espalier.processor;

import com.palantir.javapoet.ClassName;

/** The library's types that generated code names. */
final class RuntimeTypes {
  static final ClassName ACTIVITY = ClassName.get("dev.espalier", "Activity");
  static final ClassName INPUT = ClassName.get("dev.espalier", "Input");
  static final ClassName KEY = ClassName.get("dev.espalier", "Key");
  static final ClassName OUTPUT = ClassName.get("dev.espalier", "Output");
  static final ClassName STATUS = ClassName.get("dev.espalier", "Status");
  static final ClassName FRAME = ClassName.get("dev.espalier.ports", "Frame");
  static final ClassName IN_PORT = ClassName.get("dev.espalier.ports", "InPort");
  static final ClassName OUT_PORT = ClassName.get("dev.espalier.ports", "OutPort");
  static final ClassName BINDING = spi("Binding");
  static final ClassName CALL = spi("Call");
  static final ClassName GENERATED_ACTION = spi("GeneratedAction");
  static final ClassName GENERATED_CONDITION = spi("GeneratedCondition");
  static final ClassName GENERIC_TYPE = spi("GenericType");
  static final ClassName NODE_SET = spi("NodeSet");
  static final ClassName NODE_TYPE = spi("NodeType");
  static final ClassName PORT_SPEC = spi("PortSpec");
  static final ClassName PORTS = spi("Ports");
  static final ClassName TARGET = spi("Target");

  private RuntimeTypes() {}

  private static ClassName spi(String name) {
    return ClassName.get("dev.espalier.spi", name);
  }
}
