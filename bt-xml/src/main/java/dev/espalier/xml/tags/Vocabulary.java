package dev.espalier.xml.tags;

import dev.espalier.Node;
import dev.espalier.spi.Binding;
import dev.espalier.xml.document.Declaration;
import dev.espalier.xml.document.Names;
import dev.espalier.xml.literal.Literals;
import dev.espalier.xml.literal.Words;
import dev.espalier.xml.model.NodeModel;
import dev.espalier.xml.tags.TagDefinition.Source;
import java.util.ArrayList;
import java.util.Collection;
import java.util.HashMap;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.function.Function;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/**
 * The contents of a {@code NodeRegistry}.
 *
 * @param declared the entries of model files that describe a node of ours
 * @param stubs makes the nodes of unknown tags in a dry run; without it they are errors
 */
public record Vocabulary(
    Map<String, TagDefinition> tags,
    Literals literals,
    Map<String, Double> constants,
    Map<String, Declaration> declared,
    @Nullable Function<NodeDraft, Node> stubs) {
  public static final Vocabulary BUILT_INS =
      new Vocabulary(Map.of(), Literals.STANDARD, Map.of(), Map.of(), null)
          .with(ControlTags.all())
          .with(DecoratorTags.all())
          .with(LeafTags.all())
          .with(BlackboardChecks.all())
          .with(DslTags.ALL.stream().map(DslTags.ModelledTag::definition).toList())
          .with(Nav2Tags.ALL.stream().map(DslTags.ModelledTag::definition).toList());

  public Vocabulary with(List<TagDefinition> added) {
    Map<String, TagDefinition> more = new LinkedHashMap<>(tags);
    for (TagDefinition tag : added) {
      Optional<String> fault = Names.faultOfId(tag.id());
      if (fault.isPresent()) {
        throw new IllegalArgumentException(fault.get());
      }
      TagDefinition earlier = more.put(tag.id(), tag);
      if (earlier != null && !earlier.givesWay()) {
        throw new IllegalArgumentException(
            Words.tag(tag.id())
                + " is registered twice; give the node another name, or register it with withPrefix");
      }
    }
    return new Vocabulary(more, literals, constants, declared, stubs);
  }

  /** Adds the entries of a model file, for the IDs that are free or that only name a built-in. */
  public Vocabulary withModels(Collection<Declaration> models) {
    List<TagDefinition> added = new ArrayList<>();
    Map<String, Declaration> ofOurs = new HashMap<>(declared);
    for (Declaration model : models) {
      TagDefinition known = tags.get(model.id());
      if (known == null ? Names.faultOfId(model.id()).isEmpty() : Namesakes.differ(model, known)) {
        added.add(TagDefinition.described(DescribedTags.declared(model), Source.MODEL_FILE, null));
      } else if (known != null && known.isOurs()) {
        ofOurs.putIfAbsent(model.id(), model);
      }
    }
    return new Vocabulary(tags, literals, constants, ofOurs, stubs).with(added);
  }

  /** Drops the built-ins whose IDs these models give to nodes of the user's own. */
  public Vocabulary withoutNamesakesOf(Collection<Declaration> models) {
    Vocabulary rest = this;
    for (Declaration model : models) {
      TagDefinition known = tags.get(model.id());
      if (known != null && Namesakes.differ(model, known)) {
        Map<String, TagDefinition> fewer = new LinkedHashMap<>(rest.tags);
        fewer.remove(model.id());
        rest = new Vocabulary(fewer, literals, constants, declared, stubs);
      }
    }
    return rest;
  }

  public Vocabulary withStubs(Function<NodeDraft, Node> others) {
    return new Vocabulary(tags, literals, constants, declared, others);
  }

  public Vocabulary with(Literals other) {
    return new Vocabulary(tags, other, constants, declared, stubs);
  }

  public Vocabulary withConstant(String name, double value) {
    Map<String, Double> more = new HashMap<>(constants);
    Double earlier = more.put(name, value);
    if (earlier != null && Double.compare(earlier, value) != 0) {
      throw new IllegalArgumentException("the constant " + name + " is already " + earlier);
    }
    return new Vocabulary(tags, literals, Map.copyOf(more), declared, stubs);
  }

  /** Adds an enum's names as constants, numbered from 0. */
  public Vocabulary withConstants(List<String> names) {
    Vocabulary more = this;
    for (int i = 0; i < names.size(); i++) {
      more = more.withConstant(names.get(i), i);
    }
    return more;
  }

  public @Nullable TagDefinition tag(String id) {
    return tags.get(id);
  }

  public boolean has(String id, Source source) {
    TagDefinition tag = tags.get(id);
    return tag != null && tag.source() == source;
  }

  public List<NodeModel> models() {
    return tags.values().stream().flatMap(tag -> Stream.ofNullable(tag.model())).toList();
  }

  /** The method and object behind an ID, if it is a generated node's. */
  public @Nullable Binding binding(String id) {
    TagDefinition tag = tags.get(id);
    return tag != null && tag.factory() instanceof DescribedTags.Generated generated
        ? generated.binding()
        : null;
  }
}
