package dev.espalier.wpilibmodel;

import java.util.Collection;
import java.util.HashSet;
import java.util.Set;

/** What the two releases' v2 commands share. */
public abstract class V2Command<S> {
  private final Set<S> requirements = new HashSet<>();
  private String name = "Command";

  protected V2Command() {}

  public void initialize() {}

  public void execute() {}

  public boolean isFinished() {
    return false;
  }

  public void end(boolean interrupted) {}

  public boolean runsWhenDisabled() {
    return false;
  }

  public Set<S> getRequirements() {
    return requirements;
  }

  public final void addRequirements(Collection<S> more) {
    requirements.addAll(more);
  }

  public String getName() {
    return name;
  }

  public void setName(String name) {
    this.name = name;
  }

  protected abstract boolean givesWay();
}
