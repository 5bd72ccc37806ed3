import org.jspecify.annotations.NullMarked;

/** Loads and checks trees in BehaviorTree.CPP's XML format. */
@NullMarked
module dev.espalier.xml {
  requires transitive dev.espalier.runtime;
  requires java.xml;
  requires static org.jspecify;

  exports dev.espalier.xml;
  exports dev.espalier.xml.model;
}
