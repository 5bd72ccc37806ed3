import org.jspecify.annotations.NullMarked;

/** Proves claims about a tree by trying every answer that its leaves could give. */
@NullMarked
module dev.espalier.verify {
  requires transitive dev.espalier.runtime;
  requires static org.jspecify;

  exports dev.espalier.verify;
}
