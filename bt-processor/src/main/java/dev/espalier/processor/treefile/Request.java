package dev.espalier.processor.treefile;

import com.palantir.javapoet.ClassName;
import dev.espalier.processor.model.NodeClass;
import dev.espalier.processor.model.NodeReader;
import dev.espalier.processor.model.NodeReader.Reading;
import dev.espalier.processor.types.Attributes;
import dev.espalier.processor.types.Names;
import dev.espalier.processor.types.TypeWalk;
import dev.espalier.processor.types.UnresolvedTypeException;
import java.util.ArrayList;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Set;
import java.util.stream.Stream;
import javax.annotation.processing.ProcessingEnvironment;
import javax.lang.model.element.TypeElement;
import javax.lang.model.type.TypeKind;
import javax.lang.model.type.TypeMirror;

/** What one {@code @TreeFile} asks for. */
record Request(
    TypeElement type,
    String file,
    String treeId,
    List<NodeClass> nodes,
    List<TypeElement> enums,
    List<String> byHand,
    List<TypeMirror> converted) {

  /** Throws {@link UnresolvedTypeException} if a later round may know more. */
  static Request read(TypeElement type, ProcessingEnvironment compiler, AnnotationReport report) {
    Attributes given = report.annotation();
    Set<TypeElement> listed = listed(given);
    List<TypeElement> origins = new ArrayList<>(listed);
    if (!listed.contains(type)) {
      origins.add(0, type);
    }
    var reader = new NodeReader(compiler.getElementUtils(), compiler.getTypeUtils());
    List<Reading> readings = origins.stream().map(reader::read).toList();
    for (int i = 0; i < origins.size(); i++) {
      if (readings.get(i).mayResolveLater()) {
        throw new UnresolvedTypeException("all that " + origins.get(i).getSimpleName() + " uses");
      }
    }
    List<TypeElement> enums = classes(given.types("enums"));
    List<TypeMirror> converted = given.types("converted");
    List<NodeClass> nodes = new ArrayList<>();
    for (int i = 0; i < origins.size(); i++) {
      var name = origins.get(i).getSimpleName();
      Reading reading = readings.get(i);
      NodeClass read = reading.nodeClass();
      if (read == null || !reading.problems().isEmpty()) {
        report.error(
            "@TreeFile cannot check its file until %s is mended: %s"
                .formatted(name, reading.problems().get(0).text()));
      } else if (!read.nodes().isEmpty()) {
        nodes.add(read);
      } else if (listed.contains(origins.get(i))) {
        report.error(
            ("@TreeFile lists %s in nodes, but it has no @Action or @Condition. For a class in a"
                    + " jar, list its @NodesFor interface.")
                .formatted(name));
      }
    }
    return new Request(
        type,
        given.string("value"),
        given.string("tree"),
        nodes,
        enums,
        given.strings("byHand"),
        converted);
  }

  /** Tells whether the class file of one of the request's types lacks names that its nodes need. */
  static boolean lacksNames(TypeElement type, ProcessingEnvironment compiler, Attributes given) {
    var reader = new NodeReader(compiler.getElementUtils(), compiler.getTypeUtils());
    return Stream.concat(Stream.of(type), listed(given).stream())
        .map(reader::read)
        .anyMatch(Reading::lacksNames);
  }

  private static Set<TypeElement> listed(Attributes given) {
    Set<TypeElement> listed = new LinkedHashSet<>();
    for (TypeElement named : classes(given.types("nodes"))) {
      listed.add(NodeReader.originOf(named).orElse(named));
    }
    return listed;
  }

  private static List<TypeElement> classes(List<TypeMirror> types) {
    return types.stream()
        .filter(type -> type.getKind() == TypeKind.DECLARED)
        .map(TypeWalk::element)
        .toList();
  }

  ClassName factory() {
    return factoryOf(type);
  }

  static ClassName factoryOf(TypeElement type) {
    return ClassName.get(ClassName.get(type).packageName(), Names.treeClass(type));
  }

  /** Whether the caller has nodes or converters to add. */
  boolean takesRegistry() {
    return !byHand.isEmpty() || !converted.isEmpty();
  }
}
