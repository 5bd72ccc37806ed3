module kitchen {
  requires dev.espalier.annotations;
  requires dev.espalier.runtime;
}
