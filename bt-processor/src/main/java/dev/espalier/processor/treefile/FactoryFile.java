package dev.espalier.processor.treefile;

import static java.util.Comparator.comparing;
import static java.util.stream.Collectors.toSet;
import static javax.lang.model.element.Modifier.FINAL;
import static javax.lang.model.element.Modifier.PRIVATE;
import static javax.lang.model.element.Modifier.PUBLIC;
import static javax.lang.model.element.Modifier.STATIC;

import com.palantir.javapoet.AnnotationSpec;
import com.palantir.javapoet.ArrayTypeName;
import com.palantir.javapoet.ClassName;
import com.palantir.javapoet.CodeBlock;
import com.palantir.javapoet.FieldSpec;
import com.palantir.javapoet.JavaFile;
import com.palantir.javapoet.MethodSpec;
import com.palantir.javapoet.NameAllocator;
import com.palantir.javapoet.ParameterSpec;
import com.palantir.javapoet.ParameterizedTypeName;
import com.palantir.javapoet.TypeName;
import com.palantir.javapoet.TypeSpec;
import com.palantir.javapoet.WildcardTypeName;
import dev.espalier.Key;
import dev.espalier.Node;
import dev.espalier.Tree;
import dev.espalier.TreeBuilder;
import dev.espalier.TreeDefinition;
import dev.espalier.annotations.Generated;
import dev.espalier.processor.model.NodeClass;
import dev.espalier.processor.model.NodeModel;
import dev.espalier.processor.types.Ascii;
import dev.espalier.processor.types.TypeWalk;
import dev.espalier.xml.CheckedFile;
import dev.espalier.xml.NodeRegistry;
import dev.espalier.xml.TreeCheck;
import dev.espalier.xml.model.PortType;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.Locale;
import java.util.Set;
import java.util.regex.Pattern;
import java.util.stream.Stream;
import javax.lang.model.element.TypeElement;
import javax.lang.model.type.TypeMirror;

/** Writes the factory of one tree file. Of the file's own text, only string literals hold any. */
final class FactoryFile {
  /** A key that the caller supplies. */
  private record Input(String key, TypeName type, boolean required, String constant, String name) {}

  private final Request request;
  private final List<Input> inputs = new ArrayList<>();

  /** The parameters that say what to call: as the user's objects, and as their generated nodes. */
  private final List<ParameterSpec> objects = new ArrayList<>();

  private final List<ParameterSpec> nodeSets = new ArrayList<>();
  private final List<CodeBlock> objectsAsNodes = new ArrayList<>();
  private final CodeBlock.Builder registry = CodeBlock.builder();

  /** The required inputs that are parameters of the factory's methods. The rest go by name. */
  private final List<ParameterSpec> positional;

  private final NamedInputs named;
  private final ParameterSpec moreKeys;

  FactoryFile(Request request, MirrorTypes types, List<TreeCheck.Input> found) {
    this.request = request;
    var names = new Identifiers();
    names.constant("TREE_FILE");
    if (request.takesRegistry()) {
      String name = names.variable("registry");
      objects.add(
          parameter(ClassName.get(NodeRegistry.class), name, "your own nodes and converters"));
      nodeSets.add(objects.get(0));
      objectsAsNodes.add(CodeBlock.of("$L", name));
      registry.add("$L", name);
    } else {
      registry.add("$T.builtIns()", NodeRegistry.class);
    }
    request.nodes().forEach(nodes -> bind(nodes, names));
    request.enums().forEach(type -> registry.add("\n.withEnum($T.class)", ClassName.get(type)));
    List<TypeMirror> required = new ArrayList<>();
    // In the file's order, moving a node would change the factory.
    for (var input : found.stream().sorted(comparing(TreeCheck.Input::name)).toList()) {
      TypeMirror type = types.mirror(input.type());
      TypeMirror written = canName(type) ? type : types.mirror(PortType.ANY);
      String key = input.name();
      inputs.add(
          new Input(
              key,
              TypeName.get(written),
              input.required(),
              names.constant(key),
              names.variable(key)));
      if (input.required()) {
        required.add(written);
      }
    }
    TypeName keys = ArrayTypeName.of(ofAny(ClassName.get(Key.class), 1));
    moreKeys = parameter(keys, names.variable("shared"), "keys to share besides this class's");
    List<ParameterSpec> values = inputs(true).map(FactoryFile::value).toList();
    boolean byName = types.areConfusable(required);
    positional = byName ? List.of() : values;
    named =
        new NamedInputs(request.factory(), byName ? values : List.of(), mentioned(types, found));
  }

  /** Gives the outermost classes of the user's types that the factory names. */
  private Set<String> mentioned(MirrorTypes types, List<TreeCheck.Input> found) {
    List<TypeElement> all = new ArrayList<>(request.enums());
    all.add(request.type());
    request.nodes().forEach(nodes -> all.add(nodes.target()));
    for (var input : found) {
      TypeWalk.classesIn(types.mirror(input.type()))
          .forEach(each -> all.add(TypeWalk.element(each)));
    }
    return all.stream()
        .map(type -> ClassName.get(type).topLevelClassName().canonicalName())
        .collect(toSet());
  }

  private static ParameterSpec value(Input input) {
    TypeName type = input.type().isBoxedPrimitive() ? input.type().unbox() : input.type();
    return parameter(type, input.name(), "the value of {@link #" + input.constant() + "}");
  }

  private void bind(NodeClass nodes, Identifiers names) {
    ClassName generated = ClassName.get(nodes.packageName(), nodes.simpleName());
    if (nodes.nodes().stream().allMatch(NodeModel::isStatic)) {
      registry.add("\n.with($T.of())", generated);
      return;
    }
    TypeElement target = nodes.target();
    String name = names.variable(target.getSimpleName().toString());
    TypeName object = ofAny(ClassName.get(target), target.getTypeParameters().size());
    objects.add(parameter(object, name, "an object that the tree calls"));
    TypeName nodeSet = ofAny(generated, TypeWalk.variablesOf(target).size());
    nodeSets.add(parameter(nodeSet, name, "nodes that the tree uses"));
    objectsAsNodes.add(CodeBlock.of("$T.of($L)", generated, name));
    registry.add("\n.with($L)", name);
  }

  private static TypeName ofAny(ClassName raw, int variables) {
    var wildcards = new TypeName[variables];
    Arrays.fill(wildcards, WildcardTypeName.subtypeOf(Object.class));
    return variables == 0 ? raw : ParameterizedTypeName.get(raw, wildcards);
  }

  private boolean canName(TypeMirror type) {
    return TypeWalk.classesIn(type).stream()
        .map(TypeWalk::element)
        .allMatch(
            part ->
                TypeWalk.isPublic(part)
                    || ClassName.get(part).packageName().equals(request.factory().packageName()));
  }

  String source(String file) {
    ClassName origin = ClassName.get(request.type());
    TypeSpec.Builder type =
        TypeSpec.classBuilder(request.factory())
            .addJavadoc("Builds the tree of the file that {@code $T} names.\n", origin)
            .addAnnotation(
                AnnotationSpec.builder(Generated.class)
                    .addMember("from", "$T.class", origin)
                    .build())
            // The user's types may be raw, deprecated or unexported, and the user cannot edit this.
            .addAnnotation(
                AnnotationSpec.builder(SuppressWarnings.class)
                    .addMember(
                        "value",
                        "{$S, $S, $S, $S, $S}",
                        "all",
                        "deprecation",
                        "exports",
                        "rawtypes",
                        "removal")
                    .build())
            .addModifiers(FINAL);
    if (TypeWalk.isPublic(request.type())) {
      type.addModifiers(PUBLIC);
    }
    inputs.forEach(input -> type.addField(key(input)));
    type.addField(checkedFile(file))
        .addMethod(MethodSpec.constructorBuilder().addModifiers(PRIVATE).build())
        .addMethods(methods())
        .addTypes(named.interfaces());
    return Ascii.source(
        JavaFile.builder(request.factory().packageName(), type.build()).build().toString());
  }

  private static FieldSpec key(Input input) {
    TypeName type = ParameterizedTypeName.get(ClassName.get(Key.class), input.type());
    return FieldSpec.builder(type, input.constant(), PUBLIC, STATIC, FINAL)
        .addJavadoc(
            input.required()
                ? "A required input: the tree reads it, and never writes it.\n"
                : "An optional input: the tree can do without it, or writes it later.\n")
        .initializer(
            input.type() instanceof ClassName
                ? CodeBlock.of("$T.of($S, $T.class)", Key.class, input.key(), input.type())
                : CodeBlock.of("new $T($S) {}", type, input.key()))
        .build();
  }

  /** Its lambdas act for the factory's module, so that module need open nothing. */
  private FieldSpec checkedFile(String file) {
    return FieldSpec.builder(CheckedFile.class, "TREE_FILE", PRIVATE, STATIC, FINAL)
        .initializer(
            "new $T($>$>\nname -> $T.class.getResourceAsStream(name),\n"
                + "constructor -> constructor.setAccessible(true),\n$S,\n$S,\n$L,\n$L)$<$<",
            CheckedFile.class,
            request.factory(),
            file,
            request.treeId(),
            keys(true),
            keys(false))
        .build();
  }

  private CodeBlock keys(boolean required) {
    var constants = inputs(required).map(input -> CodeBlock.of("$L", input.constant()));
    return CodeBlock.of("$T.asList($L)", Arrays.class, constants.collect(CodeBlock.joining(", ")));
  }

  private Stream<Input> inputs(boolean required) {
    return inputs.stream().filter(input -> input.required() == required);
  }

  private List<MethodSpec> methods() {
    List<ParameterSpec> all = new ArrayList<>(objects);
    all.addAll(positional);
    var builder = CodeBlock.builder().add("$T.builder(definition($L))", Tree.class, names(objects));
    for (Input input : inputs(true).toList()) {
      builder.add("\n.set($L, $L)", input.constant(), input.name());
    }
    List<MethodSpec> methods = new ArrayList<>();
    CodeBlock tree = CodeBlock.of("builder($L)$L.build()", names(all), named.passing());
    methods.add(
        method(
            "of",
            named.leadingTo(Tree.class),
            all,
            named.taking(tree),
            "a tree that is ready to tick" + named.when()));
    methods.add(
        method(
            "builder",
            named.leadingTo(TreeBuilder.class),
            all,
            named.taking(builder.build()),
            "a builder, for optional inputs, a clock or listeners" + named.when()));
    TypeName definition = ClassName.get(TreeDefinition.class);
    String shared = "the file as it is now, checked again, for any number of trees";
    if (!objects.equals(nodeSets)) {
      CodeBlock bound = CodeBlock.of("definition($L)", CodeBlock.join(objectsAsNodes, ",$W"));
      methods.add(method("definition", definition, objects, bound, shared));
    }
    CodeBlock load = CodeBlock.of("TREE_FILE.load($L)", registry.build());
    methods.add(method("definition", definition, nodeSets, load, shared));
    methods.add(subtree());
    return methods;
  }

  private MethodSpec subtree() {
    List<ParameterSpec> all = new ArrayList<>(nodeSets);
    all.add(moreKeys);
    CodeBlock node = CodeBlock.of("TREE_FILE.subtree($L, $N)", registry.build(), moreKeys);
    String doc = "the file's tree as a node of another, which shares this class's keys";
    return method("subtree", ClassName.get(Node.class), all, node, doc).toBuilder()
        .varargs()
        .build();
  }

  private static MethodSpec method(
      String name, TypeName returns, List<ParameterSpec> parameters, CodeBlock value, String doc) {
    return MethodSpec.methodBuilder(name)
        .addJavadoc("{@return $L}\n", doc)
        .addModifiers(PUBLIC, STATIC)
        .returns(returns)
        .addParameters(parameters)
        .addStatement("return $L", value)
        .build();
  }

  private static ParameterSpec parameter(TypeName type, String name, String doc) {
    return ParameterSpec.builder(type, name).addJavadoc("$L\n", doc).build();
  }

  private static CodeBlock names(List<ParameterSpec> parameters) {
    return parameters.stream()
        .map(each -> CodeBlock.of("$N", each))
        .collect(CodeBlock.joining(", "));
  }

  /** Makes distinct Java names out of any text. */
  static final class Identifiers {
    private static final Pattern WORD_BREAK =
        Pattern.compile("[^\\p{L}\\p{Nd}]+|(?<=[\\p{Ll}\\p{Nd}])(?=\\p{Lu})");

    private final NameAllocator taken = new NameAllocator();

    /** Gives {@code goalPose} for {@code goal_pose}. */
    String variable(String text) {
      var name = new StringBuilder();
      for (String word : words(text)) {
        String lower = word.toLowerCase(Locale.ROOT);
        int second = lower.offsetByCodePoints(0, 1);
        String first = lower.substring(0, second);
        name.append(name.isEmpty() ? first : first.toUpperCase(Locale.ROOT));
        name.append(lower, second, lower.length());
      }
      return taken.newName(name.toString());
    }

    /** Gives {@code GOAL_POSE} for {@code goalPose}. */
    String constant(String text) {
      return taken.newName(String.join("_", words(text)).toUpperCase(Locale.ROOT));
    }

    private static List<String> words(String text) {
      List<String> words = WORD_BREAK.splitAsStream(text).filter(word -> !word.isEmpty()).toList();
      return words.isEmpty() ? List.of("input") : words;
    }
  }
}
