package dev.espalier.internal.check;

import dev.espalier.debug.Shape;
import dev.espalier.internal.model.InboxSpec;
import dev.espalier.internal.model.KeySpec;
import dev.espalier.internal.model.Origin;
import dev.espalier.internal.text.Text;
import java.util.Optional;
import org.jspecify.annotations.Nullable;

/** The wording of every finding. Each names the node, the rule and a fix. */
final class Messages {
  private Messages() {}

  static String readFirst(Use reader, KeySpec<?> key, Optional<Use> laterWriter) {
    return reads(reader, key)
        + " before any node has written it. "
        + laterWriter
            .map(writer -> "Run " + other(writer, reader) + " first")
            .orElse("Write it in an earlier node")
        + inJava(reader, key, ", or supply it with Tree.builder(...).set(%s, ...).", ".");
  }

  static String inboxClash(Use use, InboxSpec<?> inbox, Use first, InboxSpec<?> firstInbox) {
    return String.format(
        "the inbox '%s' holds %s here, but %s for %s. Use one Inbox for both, or rename one.",
        inbox.name(), inbox.contents(), firstInbox.contents(), other(first, use));
  }

  static String canFail(Use reader, KeySpec<?> key, Use writer, Use parent) {
    return mayBeUnset(
        reader,
        key,
        String.format(
            "%s can fail without writing it, and %s goes on", other(writer, reader), name(parent)));
  }

  static String skipped(Use reader, KeySpec<?> key, Use writer, Use parent) {
    return parent.number == writer.number
        ? mayBeUnset(reader, key, other(writer, reader) + " writes nothing if its list is empty")
        : mayBeUnset(
            reader,
            key,
            String.format(
                "%s writes it, but %s can skip that", other(writer, reader), name(parent)));
  }

  static String bypassed(Use reader, KeySpec<?> key, Use writer, Use parent) {
    return mayBeUnset(
        reader,
        key,
        String.format(
            "%s can go on before %s has written it", name(parent), other(writer, reader)));
  }

  static String writtenSometimes(Use reader, KeySpec<?> key, Use writer) {
    return mayBeUnset(
        reader, key, other(writer, reader) + " has it as an Output, which it need not write");
  }

  static String writtenOnFailure(Use reader, KeySpec<?> key, Use writer, boolean narrow) {
    return mayBeUnset(
        reader,
        key,
        other(writer, reader)
            + " writes it only when its node fails"
            + (narrow ? " with an exception of the key's type" : ""));
  }

  static String unsetBy(Use reader, KeySpec<?> key, Use unsetter) {
    return mayBeUnset(reader, key, other(unsetter, reader) + " can unset it first");
  }

  static String unsetInTime(Use reader, KeySpec<?> key, Use unsetter) {
    return mayBeUnset(
        reader,
        key,
        other(unsetter, reader) + " can unset it in an earlier run or in a parallel branch");
  }

  static String reliesOnSibling(Use reader, KeySpec<?> key, Use writer) {
    return reads(reader, key)
        + String.format(
            ", which %s writes in a parallel branch, perhaps too late.", other(writer, reader))
        + inJava(
            reader,
            key,
            " Put waitUntil(isSet(%1$s)) first, or give a value with %1$s.orElse(...).",
            " Write it before the branches start.");
  }

  static String reliesOnCustom(Use reader, KeySpec<?> key, Optional<Use> custom) {
    return mayBeUnset(
        reader,
        key,
        String.format(
            "that depends on how %s ticks its children",
            custom.map(node -> other(node, reader)).orElse("a custom node")));
  }

  static String sharedKey(String key, Use first, Use second, Use parallel) {
    return String.format(
            "%s and %s both write '%s' in different branches of %s.",
            name(second), other(first, second), key, name(parallel))
        + " Give each its own key, or run them in a sequence.";
  }

  static String sharedActuator(String actuator, Use first, Use second, Use parallel) {
    return String.format(
            "%s and %s both use the actuator '%s' in different branches of %s,",
            name(second), other(first, second), actuator, name(parallel))
        + " so starting one would halt the other. Run them in a sequence or a fallback.";
  }

  static String pipelinedActuator(String actuator, Use first, Use second, Use pipeline) {
    return String.format(
            "%s and %s both use the actuator '%s', and %s starts %s again while later children run,",
            name(second), other(first, second), actuator, name(pipeline), name(first))
        + " so each would halt the other. Put them in a plain sequence.";
  }

  static String twoTypes(Use use, KeySpec<?> key, @Nullable Use first, String firstType) {
    return String.format(
        "%s uses '%s' as %s, but %s it as %s. Give the two keys different names, or one type.",
        name(use),
        key.name(),
        Text.typeName(key.type()),
        first == null ? "the caller supplies" : other(first, use) + " uses",
        firstType);
  }

  static String impossibleThreshold(Use parallel, String method, int threshold) {
    int size = parallel.children.length;
    return String.format(
        "%s has %s, so %s(%s) is impossible. Give a threshold from 1 to %s.",
        name(parallel), size == 1 ? "1 child" : size + " children", method, threshold, size);
  }

  static String droppedWork(Use use) {
    return name(use)
        + " returns work to be run, and would succeed without running it. Name an adapter for its"
        + " return type with @AdaptWith, or store the result in a key.";
  }

  static String neverTicked(Use child, Use parent) {
    return String.format(
        "%s can never run: %s never ticks it. Remove it, or give a higher count.",
        name(child), name(parent));
  }

  static String neverAsked(Use condition, Use parent, Use body) {
    return String.format(
            "%s can never run: %s asks it only while %s is RUNNING, which that never is.",
            name(condition), name(parent), other(body, condition))
        + " To do it again and again, put repeatForever() in between.";
  }

  static String unreachable(Use child, Use parent, Use obstacle, Outcomes its) {
    String never =
        its.success().possible() ? "fails" : its.failure().possible() ? "succeeds" : "ends";
    return String.format(
            "%s can never run: %s does not get to it, as %s never %s.",
            name(child), name(parent), other(obstacle, child), never)
        + " Remove it, or change what comes before it.";
  }

  static String restarted(Use slow, Use parent, Use victim) {
    return String.format(
            "%s takes more than one tick, and %s starts it again while %s runs, which halts %s.",
            name(slow), name(parent), other(victim, slow), name(victim))
        + (victim.cleansUp
            ? " Even a start that ends at once halts it, and waits for its clean-up."
            : "")
        + String.format(
            " Put a condition in front that tells when it is not needed, or use a plain %s.",
            parent.like.signature().shape() == Shape.REACTIVE_SEQUENCE ? "sequence" : "fallback");
  }

  private static String mayBeUnset(Use reader, KeySpec<?> key, String why) {
    return String.format("%s, which may be unset here: %s. ", reads(reader, key), why)
        + inJava(
            reader,
            key,
            "Guard with isSet(%1$s), or give a value with %1$s.orElse(...).",
            "Write it on every path that leads here.");
  }

  /** A fix that spells out Java, or for a tree from a file, one that does not. */
  private static String inJava(Use reader, KeySpec<?> key, String template, String otherwise) {
    String spelling = reader.plan.origin().spell(key);
    return spelling.isEmpty() ? otherwise : String.format(template, spelling);
  }

  private static String reads(Use reader, KeySpec<?> key) {
    return String.format("%s reads '%s'", name(reader), key.name());
  }

  private static String name(Use use) {
    return use.plan.name();
  }

  /** A second node, and where to find it from the node that the message is about. */
  private static String other(Use other, Use subject) {
    Origin place = other.plan.origin();
    if (place.line() <= 0) {
      return name(other);
    }
    boolean sameFile = place.file().equals(subject.plan.origin().file());
    return String.format(
        "%s (%s%s)", name(other), sameFile ? "line " : place.file() + ":", place.line());
  }
}
