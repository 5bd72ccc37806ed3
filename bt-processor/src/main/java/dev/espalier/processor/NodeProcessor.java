package dev.espalier.processor;

import com.google.auto.service.AutoService;
import com.palantir.javapoet.ClassName;
import dev.espalier.Node;
import dev.espalier.annotations.Action;
import dev.espalier.annotations.AdaptWith;
import dev.espalier.annotations.Condition;
import dev.espalier.annotations.Default;
import dev.espalier.annotations.Generated;
import dev.espalier.annotations.NodesFor;
import dev.espalier.annotations.Port;
import dev.espalier.annotations.Uses;
import dev.espalier.processor.model.NodeClass;
import dev.espalier.processor.model.NodeReader;
import dev.espalier.processor.model.NodeReader.Reading;
import dev.espalier.processor.types.Attributes;
import dev.espalier.processor.types.Message;
import dev.espalier.processor.types.Problem;
import dev.espalier.processor.types.TypeWalk;
import java.io.IOException;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.TreeMap;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import javax.annotation.processing.Processor;
import javax.annotation.processing.RoundEnvironment;
import javax.lang.model.element.Element;
import javax.lang.model.element.ElementKind;
import javax.lang.model.element.ExecutableElement;
import javax.lang.model.element.TypeElement;
import javax.lang.model.element.VariableElement;
import javax.lang.model.util.ElementFilter;
import javax.lang.model.util.Elements;
import javax.tools.Diagnostic;
import org.jspecify.annotations.Nullable;

/**
 * Writes one class of nodes for each type that has annotated members.
 *
 * <p>Each file depends on its own type alone, which lets Gradle and Eclipse build incrementally.
 */
@AutoService(Processor.class)
public final class NodeProcessor extends RoundProcessor {
  // Generated is here to be claimed: -Xlint:processing warns of an annotation that nobody claims.
  private static final Set<String> ANNOTATIONS =
      Stream.of(
              Action.class,
              Condition.class,
              NodesFor.class,
              Default.class,
              Port.class,
              Uses.class,
              AdaptWith.class,
              Generated.class)
          .map(Class::getName)
          .collect(Collectors.toUnmodifiableSet());

  /** The top-level types of this compilation. Any other has no line to report an error at. */
  private final Set<String> sources = new HashSet<>();

  private final Map<String, String> originsByGeneratedName = new HashMap<>();
  private final Set<List<String>> reported = new HashSet<>();

  /** Called by the compiler. */
  public NodeProcessor() {}

  @Override
  public Set<String> getSupportedAnnotationTypes() {
    return ANNOTATIONS;
  }

  @Override
  @SuppressWarnings("DoNotClaimAnnotations") // Users who build with -Xlint:all -Werror need it.
  public boolean process(Set<? extends TypeElement> annotations, RoundEnvironment round) {
    ElementFilter.typesIn(round.getRootElements()).forEach(type -> sources.add(nameOf(type)));
    Map<String, TypeElement> origins = new TreeMap<>();
    takeWaiting().forEach(type -> origins.put(nameOf(type), type));
    for (TypeElement annotation : annotations) {
      for (Element element : round.getElementsAnnotatedWith(annotation)) {
        TypeElement origin = originOf(element, nameOf(annotation));
        if (origin != null) {
          origins.put(nameOf(origin), origin);
        } else {
          checkPlacement(element);
        }
      }
    }
    Set<String> generated = new HashSet<>();
    var writer = new NodesFile(processingEnv);
    for (TypeElement origin : origins.values()) {
      try {
        process(origin, writer, round, generated);
      } catch (RuntimeException e) {
        report(Problem.of(origin, Message.INTERNAL_ERROR, origin, describe(e)), origin);
      }
    }
    new EpilogueCheck(processingEnv.getElementUtils(), processingEnv.getTypeUtils(), generated)
        .problemsIn(round.getRootElements())
        .forEach(problem -> report(problem, problem.element()));
    if (round.processingOver()) {
      // An editor starts over with this same processor, on the files that a change has touched.
      sources.clear();
      originsByGeneratedName.clear();
      reported.clear();
    }
    return true;
  }

  private void process(
      TypeElement origin, NodesFile writer, RoundEnvironment round, Set<String> generated) {
    Problem compact = compactSource(origin);
    if (compact != null) {
      report(compact, origin);
      return;
    }
    Elements elements = processingEnv.getElementUtils();
    Reading reading = new NodeReader(elements, processingEnv.getTypeUtils()).read(origin);
    NodeClass nodes = reading.nodeClass();
    if (nodes != null) {
      generated.add(nodes.simpleName());
    }
    if (reading.mayResolveLater() && !round.processingOver()) {
      putOff(origin);
      return;
    }
    if (nodes == null) {
      reading.problems().forEach(problem -> report(problem, origin));
      return;
    }
    try {
      generate(reading, nodes, writer, round);
    } catch (IOException e) {
      report(Problem.of(origin, Message.CANNOT_WRITE, nodes.qualifiedName(), e), origin);
    }
  }

  private void generate(Reading reading, NodeClass nodes, NodesFile writer, RoundEnvironment round)
      throws IOException {
    TypeElement origin = nodes.origin();
    ClassName name = ClassName.get(nodes.packageName(), nodes.simpleName());
    if (reading.lacksNames() && keepInEditor(name, origin)) {
      return;
    }
    reading.problems().forEach(problem -> report(problem, origin));
    if (reading.lacksNames() && isEditor(processingEnv)) {
      // The next build would keep a file that was written now, and so hide the error.
      return;
    }
    if (round.processingOver() && !reading.problems().isEmpty()) {
      keepInEditor(name, origin);
    } else if (!sees(origin, Node.class)) {
      report(Problem.of(origin, Message.MISSING_RUNTIME, origin), origin);
    } else if (takeName(nodes)) {
      // Written even beside errors, so that they are not buried under "cannot find symbol".
      write(name, writer.of(nodes).toString(), origin);
    }
  }

  private boolean takeName(NodeClass nodes) {
    TypeElement origin = nodes.origin();
    String name = nodes.qualifiedName();
    String rival = originsByGeneratedName.putIfAbsent(name, nameOf(origin));
    TypeElement existing = rival == null ? find(origin, name) : null;
    if (existing != null && !NodeReader.isGenerated(existing)) {
      report(Problem.of(origin, Message.GENERATED_NAME_TAKEN, origin, name), origin);
      return false;
    }
    if (existing != null) {
      rival = earlierOrigin(existing, origin);
    }
    if (rival != null && !rival.equals(nameOf(origin))) {
      report(Problem.of(origin, Message.GENERATED_NAME_CLASH, rival, nameOf(origin), name), origin);
      return false;
    }
    return true;
  }

  /**
   * Names another type that an earlier, partial build generated the class from, and still would.
   */
  private @Nullable String earlierOrigin(TypeElement generated, TypeElement origin) {
    var reader = new NodeReader(processingEnv.getElementUtils(), processingEnv.getTypeUtils());
    return NodeReader.originOf(generated)
        .filter(earlier -> !nameOf(earlier).equals(nameOf(origin)))
        .map(reader::read)
        .map(Reading::nodeClass)
        .filter(
            nodes -> !nodes.nodes().isEmpty() && nodes.qualifiedName().equals(nameOf(generated)))
        .map(nodes -> nameOf(nodes.origin()))
        .orElse(null);
  }

  private static @Nullable TypeElement originOf(Element element, String annotation) {
    if (annotation.equals(NodesFor.class.getName())) {
      return (TypeElement) element;
    }
    boolean isNode =
        annotation.equals(Action.class.getName()) || annotation.equals(Condition.class.getName());
    return isNode && element.getEnclosingElement() instanceof TypeElement type ? type : null;
  }

  /** Reports a {@code Default}, {@code Port} or the like that has no effect where it stands. */
  private void checkPlacement(Element element) {
    Element method =
        element.getKind() == ElementKind.PARAMETER ? element.getEnclosingElement() : element;
    if (!(method instanceof ExecutableElement || method instanceof VariableElement)
        || Attributes.has(method, Action.class)) {
      return;
    }
    for (var annotation : List.of(Uses.class, AdaptWith.class, Default.class, Port.class)) {
      boolean forActions = annotation == Uses.class || annotation == AdaptWith.class;
      // On a record's component, Port lands on the field, the accessor and the constructor's
      // parameter.
      boolean copied =
          annotation == Port.class && TypeWalk.ownerOf(method).getKind() == ElementKind.RECORD;
      if (Attributes.has(element, annotation)
          && !copied
          && (forActions || !Attributes.isNode(method))) {
        String needed = forActions ? "an @Action" : "an @Action or a @Condition";
        String name = annotation.getSimpleName();
        report(Problem.of(element, Message.STRAY_ANNOTATION, name, method, needed), element);
        return;
      }
    }
  }

  /** Reports a problem once, although each subclass of a faulty class finds it again. */
  private void report(Problem problem, Element fallback) {
    List<String> identity = new ArrayList<>(List.of(problem.text()));
    boolean inSource = false;
    for (Element at = problem.element(); at != null; at = at.getEnclosingElement()) {
      identity.add(at.toString());
      inSource |= at instanceof TypeElement type && sources.contains(nameOf(type));
    }
    if (reported.add(identity)) {
      Element place = inSource ? problem.element() : fallback;
      processingEnv.getMessager().printMessage(Diagnostic.Kind.ERROR, problem.text(), place);
    }
  }

  private static String nameOf(TypeElement type) {
    return type.getQualifiedName().toString();
  }
}
