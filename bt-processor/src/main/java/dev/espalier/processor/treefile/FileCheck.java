package dev.espalier.processor.treefile;

import dev.espalier.Problem;
import dev.espalier.WiringException;
import dev.espalier.processor.model.NodeClass;
import dev.espalier.processor.model.NodeReader;
import dev.espalier.processor.model.TypeWalk;
import dev.espalier.xml.NodeRegistry;
import dev.espalier.xml.TreeCheck;
import dev.espalier.xml.TreeLibrary;
import dev.espalier.xml.model.NodeModel;
import dev.espalier.xml.model.PortModel;
import dev.espalier.xml.model.PortType;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import javax.annotation.processing.RoundEnvironment;
import javax.lang.model.element.Element;
import javax.lang.model.element.TypeElement;
import javax.lang.model.util.ElementFilter;
import org.jspecify.annotations.Nullable;

/** Has the loader check a file against stand-ins for the annotated methods. */
final class FileCheck {
  private static final Pattern UNKNOWN_NODE = Pattern.compile("unknown node <([^>]+)>(.*)");

  private final Request request;
  private final MirrorTypes types;
  private final BuildResources resources;
  private final Report report;
  private @Nullable Map<String, TypeElement> ownersNearby;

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
    for (Problem problem : check.problems()) {
      String text = resources.shown(problem.place()) + ": " + withAdvice(problem.message(), round);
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

  /** The loader's fixes speak of a registry, and here the annotation makes that. */
  private String withAdvice(String message, RoundEnvironment round) {
    Matcher unknown = UNKNOWN_NODE.matcher(message);
    if (!unknown.matches()) {
      return message.endsWith("withConverter")
          ? message + " and list the type in @TreeFile's \"converted\""
          : message;
    }
    String id = unknown.group(1);
    TypeElement owner = ownersNearby(round).get(id);
    if (owner != null) {
      return "unknown node <%s>; add %s.class to @TreeFile's nodes = {...}"
          .formatted(id, owner.getQualifiedName());
    }
    return unknown.group(2).contains("did you mean")
        ? message
        : "unknown node <%1$s>; add its class to @TreeFile's nodes = {...}, or \"%1$s\" to byHand"
            .formatted(id);
  }

  /** Only advice depends on these classes, so the factory still depends on what it names alone. */
  private Map<String, TypeElement> ownersNearby(RoundEnvironment round) {
    if (ownersNearby == null) {
      ownersNearby = new HashMap<>();
      List<Element> nearby =
          new ArrayList<>(types.elements.getPackageOf(request.type()).getEnclosedElements());
      nearby.addAll(round.getRootElements());
      addOwners(nearby, ownersNearby);
    }
    return ownersNearby;
  }

  private void addOwners(List<? extends Element> candidates, Map<String, TypeElement> owners) {
    var reader = new NodeReader(types.elements, types.types);
    for (TypeElement type : ElementFilter.typesIn(candidates)) {
      NodeClass nodes = reader.read(type).nodeClass();
      if (nodes != null) {
        nodes.nodes().forEach(node -> owners.putIfAbsent(node.id(), type));
      }
      addOwners(type.getEnclosedElements(), owners);
    }
  }
}
