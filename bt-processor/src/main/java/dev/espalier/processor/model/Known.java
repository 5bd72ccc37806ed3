package dev.espalier.processor.model;

/** The qualified names of types that have a meaning in a signature. */
final class Known {
  static final String ACTIVITY = "dev.espalier.Activity";
  static final String INPUT = "dev.espalier.Input";
  static final String NODE = "dev.espalier.Node";
  static final String OUTPUT = "dev.espalier.Output";
  static final String STATUS = "dev.espalier.Status";
  static final String BOOLEAN_SUPPLIER = "java.util.function.BooleanSupplier";
  static final String COMPLETION_STAGE = "java.util.concurrent.CompletionStage";
  static final String FUTURE = "java.util.concurrent.Future";

  private Known() {}
}
