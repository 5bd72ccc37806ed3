package dev.espalier.processor.treefile;

import dev.espalier.processor.model.NodeClass;
import dev.espalier.processor.model.NodeReader;
import dev.espalier.xml.literal.Missing;
import dev.espalier.xml.literal.Words;
import dev.espalier.xml.syntax.Problems;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import javax.annotation.processing.RoundEnvironment;
import javax.lang.model.element.Element;
import javax.lang.model.element.TypeElement;
import javax.lang.model.util.ElementFilter;
import org.jspecify.annotations.Nullable;

/** Rewords fixes that tell the user to register something, which here the annotation does. */
final class Advice {
  private final Request request;
  private final MirrorTypes types;
  private final RoundEnvironment round;
  private @Nullable Map<String, TypeElement> ownersNearby;

  Advice(Request request, MirrorTypes types, RoundEnvironment round) {
    this.request = request;
    this.types = types;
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

  /** Only advice depends on these classes, so the factory still depends on what it names alone. */
  private Map<String, TypeElement> ownersNearby() {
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
