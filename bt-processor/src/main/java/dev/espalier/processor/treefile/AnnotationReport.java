package dev.espalier.processor.treefile;

import dev.espalier.annotations.TreeFile;
import dev.espalier.processor.types.Attributes;
import java.util.List;
import java.util.Objects;
import javax.annotation.processing.Messager;
import javax.lang.model.element.Element;
import javax.lang.model.element.TypeElement;
import javax.tools.Diagnostic.Kind;

/** Puts messages on one annotation. */
final class AnnotationReport {
  private final Messager messager;
  private final TypeElement type;
  private boolean hasErrors;

  AnnotationReport(Messager messager, TypeElement type) {
    this.messager = messager;
    this.type = type;
  }

  Attributes annotation() {
    return Objects.requireNonNull(Attributes.of(type, TreeFile.class));
  }

  void error(String text) {
    hasErrors = true;
    messager.printMessage(Kind.ERROR, text, type, annotation().mirror());
  }

  void warning(String text) {
    for (Element at = type; at != null; at = at.getEnclosingElement()) {
      SuppressWarnings suppressed = at.getAnnotation(SuppressWarnings.class);
      if (suppressed != null && List.of(suppressed.value()).contains("espalier")) {
        return;
      }
    }
    messager.printMessage(Kind.WARNING, text, type, annotation().mirror());
  }

  boolean hasErrors() {
    return hasErrors;
  }
}
