/** The annotations that turn methods into behavior-tree nodes. */
module dev.espalier.annotations {
  exports dev.espalier.annotations;
}
