package dev.espalier.processor.types;

/** The qualified names of types that have a meaning in a signature. */
public final class Known {
  public static final String ACTIVITY = "dev.espalier.Activity";
  public static final String INPUT = "dev.espalier.Input";
  public static final String NODE = "dev.espalier.Node";
  public static final String OUTPUT = "dev.espalier.Output";
  public static final String STATUS = "dev.espalier.Status";
  public static final String BOOLEAN_SUPPLIER = "java.util.function.BooleanSupplier";
  public static final String COMPLETION_STAGE = "java.util.concurrent.CompletionStage";
  public static final String FUTURE = "java.util.concurrent.Future";

  private Known() {}
}
