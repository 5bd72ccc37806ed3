package dev.espalier.xml.load;

import dev.espalier.xml.board.Scope;
import dev.espalier.xml.document.Usage;
import dev.espalier.xml.literal.BadValue;
import dev.espalier.xml.literal.PortText;
import dev.espalier.xml.model.NodeModel;
import dev.espalier.xml.model.PortModel;
import dev.espalier.xml.syntax.Attribute;
import java.util.regex.Pattern;
import org.jspecify.annotations.Nullable;

/** Notes which keys an element may write, where no finished node is there to say so. */
final class WrittenKeys {
  private static final Pattern WORD = Pattern.compile("@?[\\p{L}_][\\p{L}\\p{N}_]*");

  private WrittenKeys() {}

  /** A parent is built after its children, but may write its outputs before they run. */
  static void noteOutputs(Usage parent, NodeModel model, Scope scope) {
    for (PortModel port : model.ports()) {
      Attribute given = parent.attribute(port.name());
      String key = given == null ? null : PortText.key(given.name(), given.value());
      if (key != null && port.direction() != PortModel.Direction.INPUT) {
        note(key, parent, scope);
      }
    }
  }

  /** An element that is unknown or wrong may, once mended, write any key that it mentions. */
  static void noteMistake(Usage usage, @Nullable NodeModel model, Scope scope) {
    if (usage.isCall() && usage.attribute("_autoremap") != null) {
      scope.lateNames();
    }
    for (Attribute given : usage.attributes()) {
      if (given.name().equals("name") || isInput(given, model)) {
        continue;
      }
      String key = PortText.key(given.name(), given.value());
      if (key != null) {
        note(key, usage, scope);
      } else {
        WORD.matcher(given.value()).results().forEach(word -> note(word.group(), usage, scope));
      }
    }
  }

  private static boolean isInput(Attribute given, @Nullable NodeModel model) {
    return model != null
        && model.ports().stream()
            .filter(port -> port.direction() == PortModel.Direction.INPUT)
            .anyMatch(port -> port.name().equals(given.name()));
  }

  private static void note(String key, Usage usage, Scope scope) {
    try {
      scope.resolve(key, usage).change();
    } catch (BadValue notAName) {
      // The port that is wired to it reports this.
    }
  }
}
