package dev.espalier;

import dev.espalier.engine.KeySpec;
import dev.espalier.engine.Layout;
import dev.espalier.engine.Plan;
import dev.espalier.wiring.Entry;
import dev.espalier.wiring.Finding;
import dev.espalier.wiring.Report;
import dev.espalier.wiring.Wiring;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.stream.Stream;

/** What the wiring analysis says of a tree that is being defined, if it lets the tree pass. */
record WiringCheck(
    List<Problem> warnings, List<Key<?>> requiredInputs, List<Key<?>> optionalInputs) {

  /** Checks a tree, and throws {@link WiringException} if there is an error. */
  static WiringCheck run(NodeInfo[] nodes, Layout layout, List<Key<?>> supplied, boolean lenient) {
    Plan root = nodes[0].site.plan();
    var model = new WiringModel(root, layout.actuatorNames(), lenient);
    List<Entry> given = supplied.stream().map(key -> model.entry(key.spec())).toList();
    Report report =
        lenient ? Wiring.checkLeniently(model.root(), given) : Wiring.check(model.root(), given);
    List<Problem> problems = new ArrayList<>();
    for (Finding finding : report.findings()) {
      problems.add(problem(finding, nodes[model.shownNumber(finding.node())]));
    }
    for (var name : layout.actuatorNames().ambiguities()) {
      NodeInfo node = nodes[name.site().number()];
      problems.add(new Problem(Problem.Severity.ERROR, node.path(), node.place(), name.message()));
    }
    if (problems.stream().anyMatch(problem -> problem.severity() == Problem.Severity.ERROR)) {
      throw new WiringException(problems);
    }
    return new WiringCheck(
        problems, keys(report.requiredInputs(), layout), keys(report.optionalInputs(), layout));
  }

  WiringCheck after(List<Problem> earlier) {
    List<Problem> all = Stream.concat(earlier.stream(), warnings.stream()).toList();
    return new WiringCheck(all, requiredInputs, optionalInputs);
  }

  private static Problem problem(Finding finding, NodeInfo node) {
    return new Problem(
        Problem.Severity.valueOf(finding.severity().name()),
        node.path(),
        node.place(),
        finding.message());
  }

  private static List<Key<?>> keys(List<Entry> entries, Layout layout) {
    if (entries.isEmpty()) {
      return List.of();
    }
    Map<Object, KeySpec<?>> byId = new HashMap<>();
    layout.keys().forEach(key -> byId.put(key.id(), key));
    return entries.stream()
        .<Key<?>>map(entry -> new Key<>(Objects.requireNonNull(byId.get(entry.id()))))
        .toList();
  }
}
