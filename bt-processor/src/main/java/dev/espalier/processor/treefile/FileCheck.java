package dev.espalier.processor.treefile;

import dev.espalier.Problem;
import dev.espalier.processor.model.NodeClass;
import dev.espalier.processor.types.TypeWalk;
import dev.espalier.xml.document.Declaration;
import dev.espalier.xml.document.Library;
import dev.espalier.xml.document.LibraryReader;
import dev.espalier.xml.document.Names;
import dev.espalier.xml.document.Origin;
import dev.espalier.xml.load.Loader;
import dev.espalier.xml.load.TreeInput;
import dev.espalier.xml.model.NodeModel;
import dev.espalier.xml.model.PortModel;
import dev.espalier.xml.model.PortType;
import dev.espalier.xml.tags.DescribedTags;
import dev.espalier.xml.tags.TagDefinition;
import dev.espalier.xml.tags.TagDefinition.Source;
import dev.espalier.xml.tags.Vocabulary;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import javax.annotation.processing.RoundEnvironment;
import javax.lang.model.element.TypeElement;

/** Has the loader check a file against stand-ins for the annotated methods. */
final class FileCheck {
  /** A method has 255 slots for its parameters, and a double takes two. */
  private static final int MOST_PARAMETERS = 127;

  private final Request request;
  private final MirrorTypes types;
  private final BuildResources resources;
  private final AnnotationReport report;

  FileCheck(Request request, MirrorTypes types, BuildResources resources, AnnotationReport report) {
    this.request = request;
    this.types = types;
    this.resources = resources;
    this.report = report;
  }

  /** Reports every problem, and gives the tree's inputs. */
  List<TreeInput> run(String file, RoundEnvironment round) {
    Library trees = LibraryReader.read(new Origin.Resource(resources, file));
    Vocabulary registry = withEnums(withHandMade(annotatedNodes(), trees));
    if (report.hasErrors()) {
      return List.of();
    }
    String main = trees.main() == null ? null : trees.main().value();
    String id = request.treeId().isEmpty() ? main : request.treeId();
    var loader = new Loader(trees, registry);
    Loader check = id == null ? loader.checkAll() : loader.check(id);
    for (Problem problem : check.problems(new Advice(request, types, round)::wording)) {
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
    long required = check.inputs().stream().filter(TreeInput::required).count();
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
          registry = registry.with(List.of(new StandIn(node, types).tag(object)));
        } catch (IllegalArgumentException reserved) {
          report.error(owner + "the ID <" + node.id() + "> is reserved" + fix);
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
        request.byHand().stream().distinct().filter(each -> known.tag(each) == null).toList()) {
      Declaration declared = trees.nodeModels().get(id);
      if (declared != null && Names.faultOfId(id).isEmpty()) {
        NodeModel model = untyped(DescribedTags.declared(declared));
        registry = registry.with(List.of(TagDefinition.described(model, Source.DESCRIBED, null)));
      } else {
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
}
