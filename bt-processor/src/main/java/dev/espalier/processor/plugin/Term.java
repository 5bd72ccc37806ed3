package dev.espalier.processor.plugin;

/** An expression, reduced to what it says about wiring. It no longer needs its syntax tree. */
@FunctionalInterface
interface Term {
  Term UNKNOWN = frame -> new Unknown();

  Value in(Frame frame);
}
