package dev.espalier.wiring;

/** Where a node was written. Asked only when there is something to report. */
public interface Place {
  /** The file's name. */
  String file();

  /** The line, from 1, or 0 where it is not known. */
  int line();
}
