package dev.espalier.engine;

/** Carries the plan of a public node, without adding a method to it. */
public abstract class Planned {
  final Plan plan;

  protected Planned(Plan plan) {
    this.plan = plan;
  }
}
