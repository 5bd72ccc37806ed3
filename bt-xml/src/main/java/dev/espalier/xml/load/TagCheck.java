package dev.espalier.xml.load;

import static dev.espalier.xml.literal.Words.quote;
import static dev.espalier.xml.literal.Words.tag;

import dev.espalier.xml.document.Library;
import dev.espalier.xml.document.Names;
import dev.espalier.xml.document.TreeSource;
import dev.espalier.xml.document.Usage;
import dev.espalier.xml.document.Usage.Form;
import dev.espalier.xml.literal.Missing;
import dev.espalier.xml.literal.Words;
import dev.espalier.xml.syntax.Problems;
import dev.espalier.xml.tags.TagDefinition;
import dev.espalier.xml.tags.TagDefinition.Arity;
import dev.espalier.xml.tags.Vocabulary;
import java.util.Optional;

/** Checks node types and child counts, which are checked in every tree, built or not. */
record TagCheck(Library library, Vocabulary registry, Problems problems, boolean toRun) {
  void checkAll() {
    for (TreeSource tree : library.trees().values()) {
      TagDefinition same = registry.tag(tree.id());
      if (same != null && !same.givesWay()) {
        problems.error(
            tree.place(), "the tree " + quote(tree.id()) + " has the ID of a node type; rename it");
      }
      check(tree.root());
    }
  }

  private void check(Usage usage) {
    if (problems.isFull()) {
      return;
    }
    TagDefinition kind = usage.form() == Form.NODE ? registry.tag(usage.id()) : null;
    if (usage.isCall()) {
      count(usage, "SubTree", Arity.NONE);
    } else if (kind != null) {
      count(usage, usage.id(), kind.arity());
      if (toRun && kind.factory() == null && registry.stubs() == null) {
        problems.error(
            usage,
            tag(usage.id()) + " is known only by its model; register it, or use stubbingUnknown()");
      }
    } else if (usage.form() == Form.NODE) {
      unknown(usage);
    }
    for (Usage child : usage.children()) {
      check(child);
    }
  }

  private void count(Usage usage, String id, Arity arity) {
    if (!arity.allows(usage.children().size())) {
      problems.error(usage, arity.complaint(id, usage.children().size()));
    }
  }

  private void unknown(Usage usage) {
    String id = usage.id();
    Optional<String> fault = Names.faultOfId(id);
    if (fault.isPresent()) {
      problems.error(usage, fault.get());
    } else if (library.trees().containsKey(id) && !library.nodeModels().containsKey(id)) {
      problems.error(
          usage, quote(id) + " is a tree; write <SubTree ID=\"" + Words.shown(id) + "\"/>");
    } else if (registry.stubs() == null) {
      String hint = Words.suggestion(id, registry.tags().keySet());
      problems.error(
          usage,
          "unknown node " + tag(id) + (hint.isEmpty() ? "; register it" : hint),
          new Missing.NodeType(id, !hint.isEmpty()));
    } else if (registry.tag(Names.idOf(id)) != null) {
      problems.warning(
          usage, tag(id) + " is stubbed" + Words.suggestion(id, registry.tags().keySet()));
    }
  }
}
