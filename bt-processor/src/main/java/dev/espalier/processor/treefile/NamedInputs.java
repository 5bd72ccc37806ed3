package dev.espalier.processor.treefile;

import static javax.lang.model.element.Modifier.ABSTRACT;
import static javax.lang.model.element.Modifier.PUBLIC;

import com.palantir.javapoet.ClassName;
import com.palantir.javapoet.CodeBlock;
import com.palantir.javapoet.MethodSpec;
import com.palantir.javapoet.ParameterSpec;
import com.palantir.javapoet.ParameterizedTypeName;
import com.palantir.javapoet.TypeName;
import com.palantir.javapoet.TypeSpec;
import com.palantir.javapoet.TypeVariableName;
import dev.espalier.processor.types.Names;
import java.util.ArrayList;
import java.util.List;
import java.util.Set;
import java.util.TreeSet;

/**
 * Writes the steps by which a factory takes inputs by name, as in {@code .height(2).speed(0.1)}.
 * Each step is an interface with one method, and only the last gives the tree, so a missing or
 * renamed input does not compile. With no inputs there are no steps, and nothing is added.
 */
final class NamedInputs {
  private final TypeVariableName result;
  private final List<ParameterSpec> inputs;
  private final List<ClassName> steps = new ArrayList<>();

  NamedInputs(ClassName factory, List<ParameterSpec> inputs, Set<String> mentioned) {
    this.inputs = inputs;
    // Names that differ only in case would share a class file on Windows and macOS.
    Set<String> taken = new TreeSet<>(String.CASE_INSENSITIVE_ORDER);
    taken.add(factory.simpleName());
    // A type of the default package has no longer name to be reached by, so ours give way.
    taken.addAll(mentioned);
    result = TypeVariableName.get(fresh("T", taken));
    for (ParameterSpec input : inputs) {
      steps.add(factory.nestedClass(fresh("Needs" + Names.capitalize(input.name()), taken)));
    }
  }

  private static String fresh(String wanted, Set<String> taken) {
    return taken.add(wanted) ? wanted : fresh(wanted + "_", taken);
  }

  List<TypeSpec> interfaces() {
    List<TypeSpec> interfaces = new ArrayList<>();
    for (int i = 0; i < inputs.size(); i++) {
      String next =
          i + 1 < inputs.size() ? "the step for the next input" : "the tree or its builder";
      interfaces.add(
          TypeSpec.interfaceBuilder(steps.get(i))
              .addJavadoc("Takes the input {@code $N} by name.\n\n", inputs.get(i))
              .addJavadoc("@param <$L> what the last input gives\n", result.name())
              .addModifiers(PUBLIC)
              .addTypeVariable(result)
              .addMethod(
                  MethodSpec.methodBuilder(method(inputs.get(i)))
                      .addJavadoc("{@return $L}\n", next)
                      .addModifiers(PUBLIC, ABSTRACT)
                      .addParameter(inputs.get(i))
                      .returns(step(i + 1, result))
                      .build())
              .build());
    }
    return interfaces;
  }

  /** Gives the type that leads, through all the steps, to a result. */
  TypeName leadingTo(Class<?> last) {
    return step(0, ClassName.get(last));
  }

  /** Writes the steps as lambdas around a value that uses the inputs. */
  CodeBlock taking(CodeBlock value) {
    var code = CodeBlock.builder();
    inputs.forEach(input -> code.add("$N ->$W", input));
    return code.add(value).build();
  }

  /** Writes the calls that hand each input on to another chain of the same steps. */
  CodeBlock passing() {
    var code = CodeBlock.builder();
    inputs.forEach(input -> code.add("$Z.$L($N)", method(input), input));
    return code.build();
  }

  /** Words, for Javadoc, when the result comes. */
  String when() {
    return inputs.isEmpty() ? "" : ", once each required input is given by name";
  }

  private TypeName step(int index, TypeName last) {
    return index < steps.size() ? ParameterizedTypeName.get(steps.get(index), last) : last;
  }

  /** Every object has {@code wait(long)} and {@code equals(Object)} already. */
  private static String method(ParameterSpec input) {
    return Set.of("wait", "equals").contains(input.name()) ? input.name() + "_" : input.name();
  }
}
