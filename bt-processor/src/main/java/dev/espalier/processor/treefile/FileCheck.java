package dev.espalier.processor.treefile;

import dev.espalier.Problem;
import dev.espalier.WiringException;
import dev.espalier.processor.model.NodeClass;
import dev.espalier.processor.types.TypeWalk;
import dev.espalier.xml.NodeRegistry;
import dev.espalier.xml.TreeCheck;
import dev.espalier.xml.TreeLibrary;
import dev.espalier.xml.model.NodeModel;
import dev.espalier.xml.model.PortModel;
import dev.espalier.xml.model.PortType;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import javax.annotation.processing.RoundEnvironment;
import javax.lang.model.element.TypeElement;

/** Has the loader check a file against stand-ins for the annotated methods. */
final class FileCheck {
  /** A method has 255 slots for its parameters, and a double takes two. */
  private static final int MOST_PARAMETERS = 127;

  private final Request request;
  private final MirrorTypes types;
  private final BuildResources resources;
  private final Report report;

  FileCheck(Request request, MirrorTypes types, BuildResources resources, Report report) {
    this.request = request;
    this.types = types;
    this.resources = resources;
    this.report = report;
  }

  /** Reports every problem, and gives the tree's inputs. */
  List<TreeCheck.Input> run(String file, RoundEnvironment round) {
    TreeLibrary trees = resources.read(file);
    NodeRegistry registry = withEnums(withHandMade(annotatedNodes(), trees));
    if (report.hasErrors()) {
      return List.of();
    }
    Optional<String> id =
        request.treeId().isEmpty() ? trees.mainTree() : Optional.of(request.treeId());
    TreeCheck check = id.isPresent() ? trees.check(id.get(), registry) : trees.check(registry);
    var advice = new Advice(request, types, round);
    for (Problem problem : check.problems()) {
      String text = resources.shown(problem.place()) + ": " + advice.reword(problem.message());
      if (problem.severity() == Problem.Severity.ERROR) {
        report.error(text);
      } else {
        report.warning(text);
      }
    }
    if (id.isEmpty() && trees.treeIds().size() > 1) {
      report.error(
          "%s: there are several trees; add tree = \"%s\" to @TreeFile, or another of %s"
              .formatted(resources.shown(file), trees.treeIds().get(0), trees.treeIds()));
    } else if (id.isEmpty() && check.isSound()) {
      report.error(resources.shown(file) + ": there is no <BehaviorTree> here");
    }
    long required = check.inputs().stream().filter(TreeCheck.Input::required).count();
    if (required + request.nodes().size() > MOST_PARAMETERS) {
      report.error(
          "%s: the tree has %s required inputs, and a factory takes at most %s parameters; load it with XmlTrees"
              .formatted(resources.shown(file), required, MOST_PARAMETERS));
    }
    return report.hasErrors() ? List.of() : check.inputs();
  }

  private NodeRegistry annotatedNodes() {
    NodeRegistry registry = NodeRegistry.builtIns();
    Map<String, NodeClass> owners = new HashMap<>();
    for (NodeClass nodes : request.nodes()) {
      for (var node : nodes.nodes()) {
        NodeClass rival = owners.putIfAbsent(node.id(), nodes);
        String owner = "@TreeFile cannot use " + nodes.origin().getSimpleName() + ": ";
        String fix = ". Give it another name with @Action(name = ...) or @Condition(name = ...).";
        if (rival != null) {
          report.error(
              owner + rival.origin().getSimpleName() + " has <" + node.id() + "> too" + fix);
          continue;
        }
        try {
          Object object = node.isStatic() ? TypeWalk.ownerOf(node.member()) : nodes;
          registry = new StandIn(node, types).addTo(registry, object);
        } catch (IllegalArgumentException reserved) {
          report.error(owner + "the ID <" + node.id() + "> is reserved" + fix);
        }
      }
    }
    return registry;
  }

  private NodeRegistry withHandMade(NodeRegistry known, TreeLibrary trees) {
    List<NodeModel> declared;
    try {
      declared = NodeRegistry.builtIns().withModels(trees).models();
    } catch (WiringException unreadable) {
      // The check reports it, along with all else.
      return known;
    }
    NodeRegistry registry = known;
    for (String id : request.byHand().stream().distinct().toList()) {
      Optional<NodeModel> model = declared.stream().filter(m -> m.id().equals(id)).findFirst();
      if (model.isPresent() && !known.ids().contains(id)) {
        registry = registry.withModel(untyped(model.get()));
      } else if (!known.ids().contains(id)) {
        report.error(
            ("@TreeFile lists \"%1$s\" in byHand, but the file does not describe it. Add <Action"
                    + " ID=\"%1$s\"/>, or <Condition>, <Decorator> or <Control>, with its ports to"
                    + " the file's <TreeNodesModel>.")
                .formatted(id));
      }
    }
    return registry;
  }

  /**
   * A model's types are C++'s, and say nothing certain of those that the user's factory asks for.
   */
  private static NodeModel untyped(NodeModel model) {
    List<PortModel> ports =
        model.ports().stream()
            .map(
                p -> new PortModel(p.name(), p.direction(), PortType.ANY, false, p.byDefault(), ""))
            .toList();
    return new NodeModel(model.id(), model.kind(), ports, "");
  }

  private NodeRegistry withEnums(NodeRegistry known) {
    NodeRegistry registry = known;
    for (TypeElement type : request.enums()) {
      List<String> names = types.ofPort(type.asType()).constants();
      try {
        for (int i = 0; i < names.size(); i++) {
          registry = registry.withConstant(names.get(i), i);
        }
      } catch (IllegalArgumentException clash) {
        report.error("@TreeFile cannot use " + type.getSimpleName() + ": " + clash.getMessage());
      }
    }
    return registry;
  }
}
