package dev.espalier.processor.treefile;

import dev.espalier.ConditionNode;
import dev.espalier.Node;
import dev.espalier.Problem;
import dev.espalier.Status;
import dev.espalier.processor.model.ActuatorUse;
import dev.espalier.processor.model.DefaultValue;
import dev.espalier.processor.model.MethodShape;
import dev.espalier.processor.model.NodeClass;
import dev.espalier.processor.model.NodeReader;
import dev.espalier.processor.model.OutputPort;
import dev.espalier.processor.model.Parameter;
import dev.espalier.processor.types.TypeWalk;
import dev.espalier.spi.Binding;
import dev.espalier.spi.Call;
import dev.espalier.spi.NodeType;
import dev.espalier.spi.PortSpec;
import dev.espalier.spi.Target;
import dev.espalier.xml.TreeCheck;
import dev.espalier.xml.document.Declaration;
import dev.espalier.xml.document.Library;
import dev.espalier.xml.document.LibraryReader;
import dev.espalier.xml.document.Names;
import dev.espalier.xml.document.Origin;
import dev.espalier.xml.literal.Missing;
import dev.espalier.xml.literal.Words;
import dev.espalier.xml.load.Loader;
import dev.espalier.xml.model.NodeModel;
import dev.espalier.xml.model.PortModel;
import dev.espalier.xml.model.PortType;
import dev.espalier.xml.syntax.Problems;
import dev.espalier.xml.tags.DescribedTags;
import dev.espalier.xml.tags.TagDefinition;
import dev.espalier.xml.tags.TagDefinition.Source;
import dev.espalier.xml.tags.Vocabulary;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import javax.annotation.processing.RoundEnvironment;
import javax.lang.model.element.Element;
import javax.lang.model.element.TypeElement;
import javax.lang.model.util.ElementFilter;
import org.jspecify.annotations.Nullable;

/** Has the loader check a file against stand-ins for the annotated methods. */
record FileCheck(
    Request request, MirrorTypes types, BuildResources resources, AnnotationReport report) {
  /** A method has 255 slots for its parameters, and a double takes two. */
  private static final int MOST_PARAMETERS = 127;

  /** Reports every problem, and gives the tree's inputs. */
  List<TreeCheck.Input> run(String file, RoundEnvironment round) {
    Library trees = LibraryReader.read(new Origin.Resource(resources, file));
    Vocabulary registry = withEnums(withHandMade(annotatedNodes(), trees));
    if (report.hasErrors()) {
      return List.of();
    }
    String main = trees.main() == null ? null : trees.main().value();
    String id = request.treeId().isEmpty() ? main : request.treeId();
    TreeCheck check = new Loader(trees, registry).check(id, new Advice(round)::wording);
    for (Problem problem : check.problems()) {
      String text = resources.shown(problem.place()) + ": " + problem.message();
      if (problem.severity() == Problem.Severity.ERROR) {
        report.error(text);
      } else {
        report.warning(text);
      }
    }
    List<String> ids = List.copyOf(trees.trees().keySet());
    if (id == null && ids.size() > 1) {
      report.error(
          "%s: there are several trees; add tree = \"%s\" to @TreeFile, or another of %s"
              .formatted(resources.shown(file), ids.get(0), ids));
    } else if (id == null && !report.hasErrors()) {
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

  private Vocabulary annotatedNodes() {
    Vocabulary registry = Vocabulary.BUILT_INS;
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
          registry = registry.with(List.of(standIn(node, object)));
        } catch (IllegalArgumentException notAllowed) {
          report.error(owner + "the ID <" + node.id() + "> is not allowed" + fix);
        }
      }
    }
    return registry;
  }

  private Vocabulary withHandMade(Vocabulary known, Library trees) {
    if (!trees.isWhole()) {
      // The check reports the unreadable file, which may be the one that has the models.
      return known;
    }
    Vocabulary registry = known;
    for (String id :
        request.byHand().stream()
            .distinct()
            .filter(each -> !known.has(each, Source.DESCRIBED))
            .toList()) {
      Declaration declared = trees.nodeModels().get(id);
      if (declared != null && Names.faultOfId(id).isEmpty()) {
        NodeModel model = untyped(DescribedTags.declared(declared));
        registry = registry.with(List.of(TagDefinition.described(model, Source.DESCRIBED, null)));
      } else if (known.tag(id) == null) {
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

  private Vocabulary withEnums(Vocabulary known) {
    Vocabulary registry = known;
    for (TypeElement type : request.enums()) {
      try {
        registry = registry.withConstants(types.ofPort(type.asType()).constants());
      } catch (IllegalArgumentException clash) {
        report.error("@TreeFile cannot use " + type.getSimpleName() + ": " + clash.getMessage());
      }
    }
    return registry;
  }

  private static PortSpec spec(Parameter parameter) {
    PortSpec spec =
        switch (parameter.kind()) {
          case VALUE, LIVE -> PortSpec.input(parameter.portName(), Object.class);
          case OPTIONAL -> PortSpec.optional(parameter.portName(), Object.class);
          case OUTPUT -> PortSpec.output(parameter.portName(), Object.class);
        };
    DefaultValue fallback = parameter.defaultValue();
    return fallback == null ? spec : spec.orElse(fallback.text(), fallback.text());
  }

  /**
   * Makes a tag whose node is never ticked, but has the ports, results and actuators of an
   * annotated method. Nodes with the same object share its actuators.
   */
  private TagDefinition standIn(dev.espalier.processor.model.NodeModel node, Object object) {
    List<PortSpec> specs = new ArrayList<>();
    Map<String, PortType> portTypes = new HashMap<>();
    for (Parameter parameter : node.parameters()) {
      specs.add(spec(parameter));
      portTypes.put(parameter.portName(), types.ofPort(parameter.type()));
    }
    for (OutputPort output : node.result().outputs()) {
      specs.add(PortSpec.result(output.portName(), Object.class));
      portTypes.put(output.portName(), types.ofPort(output.type()));
    }
    NodeType.Builder type =
        node.shape() == MethodShape.CONDITION
            ? NodeType.condition(ConditionNode.class, node.name(), unused -> frame -> false)
            : NodeType.action(
                Node.class, node.name(), unused -> (Call.Direct) frame -> Status.FAILURE);
    type.ports(specs.toArray(PortSpec[]::new));
    node.features().forEach(type::is);
    for (ActuatorUse claim : node.claims()) {
      String[] arguments =
          claim.arguments().stream().map(Parameter::portName).toArray(String[]::new);
      switch (claim.kind()) {
        case NAMED -> type.uses(claim.name(), claim.declaredBy().getQualifiedName().toString());
        case STOP -> type.claims(claim.name(), arguments);
        case STATIC_STOP -> type.claimsStatic(claim.declaredBy(), claim.name(), arguments);
      }
    }
    Binding unwired = type.build().on(Target.of(object));
    return DescribedTags.generated(
        "", unwired, spec -> Objects.requireNonNull(portTypes.get(spec.name())));
  }

  /** Rewords fixes that tell the user to register something, which here the annotation does. */
  private final class Advice {
    private final RoundEnvironment round;
    private @Nullable Map<String, TypeElement> ownersNearby;

    Advice(RoundEnvironment round) {
      this.round = round;
    }

    String wording(Problems.Found found) {
      if (found.missing() instanceof Missing.Converter) {
        return found.message() + " and list the type in @TreeFile's \"converted\"";
      }
      if (!(found.missing() instanceof Missing.NodeType unknown)) {
        return found.message();
      }
      String id = Words.shown(unknown.id());
      TypeElement owner = ownersNearby().get(unknown.id());
      if (owner != null) {
        return "unknown node <%s>; add %s.class to @TreeFile's nodes = {...}"
            .formatted(id, owner.getQualifiedName());
      }
      return unknown.hasSuggestion()
          ? found.message()
          : "unknown node <%1$s>; add its class to @TreeFile's nodes = {...}, or \"%1$s\" to byHand"
              .formatted(id);
    }

    /**
     * Only advice depends on these classes, so the factory still depends on what it names alone.
     */
    private Map<String, TypeElement> ownersNearby() {
      if (ownersNearby == null) {
        ownersNearby = new HashMap<>();
        List<Element> nearby =
            new ArrayList<>(types.elements().getPackageOf(request.type()).getEnclosedElements());
        nearby.addAll(round.getRootElements());
        addOwners(nearby, ownersNearby);
      }
      return ownersNearby;
    }

    private void addOwners(List<? extends Element> candidates, Map<String, TypeElement> owners) {
      var reader = new NodeReader(types.elements(), types.types());
      for (TypeElement type : ElementFilter.typesIn(candidates)) {
        NodeClass nodes = reader.read(type).nodeClass();
        if (nodes != null) {
          nodes.nodes().forEach(node -> owners.putIfAbsent(node.id(), type));
        }
        addOwners(type.getEnclosedElements(), owners);
      }
    }
  }
}
