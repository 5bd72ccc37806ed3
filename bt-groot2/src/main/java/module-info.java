import org.jspecify.annotations.NullMarked;

/** Lets Groot2 monitor a tree. */
@NullMarked
module dev.espalier.groot2 {
  requires transitive dev.espalier.runtime;
  requires org.zeromq.jeromq;
  requires static org.jspecify;

  exports dev.espalier.groot2;
}
