package dev.espalier.processor.treefile;

import dev.espalier.processor.model.NodeClass;
import dev.espalier.processor.model.NodeReader;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import javax.annotation.processing.RoundEnvironment;
import javax.lang.model.element.Element;
import javax.lang.model.element.TypeElement;
import javax.lang.model.util.ElementFilter;
import org.jspecify.annotations.Nullable;

/** Rewords the loader's fixes, which speak of a registry: here the annotation makes that. */
final class Advice {
  private static final Pattern UNKNOWN_NODE = Pattern.compile("unknown node <([^>]+)>(.*)");

  private final Request request;
  private final MirrorTypes types;
  private final RoundEnvironment round;
  private @Nullable Map<String, TypeElement> ownersNearby;

  Advice(Request request, MirrorTypes types, RoundEnvironment round) {
    this.request = request;
    this.types = types;
    this.round = round;
  }

  String reword(String message) {
    Matcher unknown = UNKNOWN_NODE.matcher(message);
    if (!unknown.matches()) {
      return message.endsWith("withConverter")
          ? message + " and list the type in @TreeFile's \"converted\""
          : message;
    }
    String id = unknown.group(1);
    TypeElement owner = ownersNearby().get(id);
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
