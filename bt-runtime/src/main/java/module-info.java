import org.jspecify.annotations.NullMarked;

/** Behavior trees: the DSL, the wiring check and the engine. */
@NullMarked
module dev.espalier.runtime {
  requires static org.jspecify;

  exports dev.espalier;
  exports dev.espalier.debug;
  exports dev.espalier.ports;
  exports dev.espalier.spi;
  exports dev.espalier.testing;
  exports dev.espalier.internal.action to
      dev.espalier.verify;
  exports dev.espalier.internal.life to
      dev.espalier.groot2,
      dev.espalier.verify;
  exports dev.espalier.internal.run to
      dev.espalier.groot2,
      dev.espalier.verify;
  exports dev.espalier.internal.state to
      dev.espalier.groot2,
      dev.espalier.verify;
  exports dev.espalier.internal.model to
      dev.espalier.groot2,
      dev.espalier.verify,
      dev.espalier.xml;
  exports dev.espalier.internal.nodes to
      dev.espalier.tools,
      dev.espalier.verify,
      dev.espalier.xml;
  exports dev.espalier.internal.text to
      dev.espalier.groot2,
      dev.espalier.tools,
      dev.espalier.verify,
      dev.espalier.xml;
  exports dev.espalier.internal.platform to
      dev.espalier.groot2,
      dev.espalier.xml;
  exports dev.espalier.internal.trace to
      dev.espalier.groot2;
}
