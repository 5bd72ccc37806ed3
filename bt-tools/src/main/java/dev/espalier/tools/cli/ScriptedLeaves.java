package dev.espalier.tools.cli;

import dev.espalier.Node;
import dev.espalier.Status;
import dev.espalier.ports.LongVariable;
import dev.espalier.spi.CustomNode;
import dev.espalier.xml.XmlElement;
import java.util.Map;
import java.util.Set;
import java.util.TreeSet;

/** Makes the stand-ins of a dry run. Each use of a leaf goes through its script by itself. */
final class ScriptedLeaves implements TreeArguments.Leaves {
  private final Map<String, LeafResults> scripts;
  private final LeafResults byDefault;
  private final Set<String> names = new TreeSet<>();

  ScriptedLeaves(Map<String, LeafResults> scripts, LeafResults byDefault) {
    this.scripts = scripts;
    this.byDefault = byDefault;
  }

  /** Gives the names and IDs of the leaves that were made. */
  Set<String> names() {
    return names;
  }

  @Override
  public Node make(XmlElement element, boolean isCondition) {
    names.add(element.id());
    names.add(element.name());
    LeafResults script =
        scripts.getOrDefault(element.name(), scripts.getOrDefault(element.id(), byDefault));
    CustomNode leaf =
        isCondition && script.givesOnly(Status.SUCCESS, Status.FAILURE)
            ? CustomNode.condition(element.id())
            : CustomNode.leaf(element.id());
    return (script.givesOnly(Status.SUCCESS, Status.FAILURE, Status.SKIPPED)
            ? leaf.instant()
            : leaf)
        .build(
            setup -> {
              LongVariable ticks = setup.longVariable();
              return (frame, starting) -> {
                long earlier = ticks.get(frame);
                ticks.set(frame, earlier + 1);
                return script.result(earlier);
              };
            });
  }
}
