package dev.espalier.processor.model;

import dev.espalier.annotations.Default;
import dev.espalier.annotations.Port;
import dev.espalier.processor.types.Attributes;
import dev.espalier.processor.types.Known;
import dev.espalier.processor.types.Message;
import dev.espalier.processor.types.Scope;
import dev.espalier.processor.types.TypeWalk;
import dev.espalier.xml.literal.BadValue;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.regex.Pattern;
import javax.lang.model.element.Element;
import javax.lang.model.element.ExecutableElement;
import javax.lang.model.type.DeclaredType;
import javax.lang.model.type.TypeMirror;

/** Reads a method's parameters, and checks the names of all its ports. */
final class PortReader {
  private static final Pattern PORT_NAME = Pattern.compile("\\p{L}[\\p{L}\\p{M}\\p{Nd}_-]*");

  private final Scope scope;
  private final Defaults defaults;

  PortReader(Scope scope) {
    this.scope = scope;
    this.defaults = new Defaults(scope);
  }

  List<Parameter> read(Element declaration, List<String> names, List<? extends TypeMirror> types) {
    List<Parameter> parameters = new ArrayList<>();
    for (int i = 0; i < names.size(); i++) {
      Element element = ((ExecutableElement) declaration).getParameters().get(i);
      parameters.add(read(declaration, element, names.get(i), types.get(i)));
    }
    return List.copyOf(parameters);
  }

  private Parameter read(Element method, Element element, String name, TypeMirror declared) {
    scope.requireVisible(declared, method);
    Parameter.Kind kind = Parameter.Kind.VALUE;
    TypeMirror type = declared;
    TypeMirror optional = scope.optionalContent(declared);
    if (optional != null) {
      kind = Parameter.Kind.OPTIONAL;
      type = optional;
    } else if (TypeWalk.is(declared, Known.INPUT)) {
      kind = Parameter.Kind.LIVE;
      type = scope.contentOf((DeclaredType) declared);
    } else if (TypeWalk.is(declared, Known.OUTPUT)) {
      kind = Parameter.Kind.OUTPUT;
      type = scope.acceptedBy((DeclaredType) declared);
    }
    if (scope.isA(type, Known.INPUT) || scope.isA(type, Known.OUTPUT)) {
      scope.report(element, Message.PORT_TYPE, name, method, declared);
    }
    String portName = givenName(element).orElse(name);
    Attributes annotation = Attributes.of(element, Default.class);
    DefaultValue value = null;
    if (annotation != null && (kind == Parameter.Kind.OPTIONAL || kind == Parameter.Kind.OUTPUT)) {
      scope.report(element, Message.DEFAULT_NOT_ALLOWED, name, method, declared);
    } else if (annotation != null) {
      String text = annotation.string("value");
      try {
        value = new DefaultValue(text, defaults.convert(text, type));
      } catch (BadValue e) {
        scope.report(
            element, Message.BAD_DEFAULT, text, type, name, method, String.valueOf(e.getMessage()));
      }
    }
    return new Parameter(name, portName, kind, declared, type, value);
  }

  /** Returns the name that {@code Port} gives to a parameter, a result or a component. */
  Optional<String> givenName(Element element) {
    Attributes port = Attributes.of(element, Port.class);
    if (port == null) {
      return Optional.empty();
    }
    String name = port.string("value");
    if (!PORT_NAME.matcher(name).matches() || !dev.espalier.xml.document.Names.isPort(name)) {
      scope.report(element, Message.BAD_PORT_NAME, name, element);
    }
    return Optional.of(name);
  }

  void checkNames(Element method, List<Parameter> parameters, List<OutputPort> outputs) {
    Map<String, String> ports = new HashMap<>();
    Map<String, String> setters = new HashMap<>();
    for (Parameter parameter : parameters) {
      String what = "parameter " + parameter.name();
      take(ports, parameter.portName(), what, method, Message.DUPLICATE_PORT);
      if (!parameter.isRequired()) {
        take(setters, parameter.setter(), what, method, Message.DUPLICATE_SETTER);
      }
    }
    for (OutputPort output : outputs) {
      String what = output.component() == null ? "the result" : "component " + output.component();
      take(ports, output.portName(), what, method, Message.DUPLICATE_PORT);
      take(setters, output.setter(), what, method, Message.DUPLICATE_SETTER);
    }
  }

  private void take(
      Map<String, String> taken, String name, String what, Element method, Message clash) {
    String first = taken.putIfAbsent(name, what);
    if (first != null) {
      scope.report(method, clash, method, name, first, what);
    }
  }
}
