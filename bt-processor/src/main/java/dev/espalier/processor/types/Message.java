package dev.espalier.processor.types;

import java.util.Arrays;
import java.util.Locale;

/** Every error that the processor reports. Each names the element, the rule and the fix. */
public enum Message {
  // The annotated type.
  PRIVATE_TYPE(
      "%s is private, so generated code cannot call it. Make it package-private or public."),
  COMPACT_SOURCE_FILE(
      "%s is in a compact source file, whose classes no other file can name, so generated code cannot call it. Put the annotated class in a file of its own, or wrap this file in \"class %s { ... }\"."),
  GENERATED_NAME_CLASH(
      "%s and %s would both generate %s. Rename one, or move it to another package."),
  GENERATED_NAME_TAKEN(
      "The nodes of %s go in a class named %s, which already exists. Rename one of the two."),
  UNRESOLVED_TYPE(
      "%s needs %s, which does not exist and which no processor generated. Check its spelling, its import and the class path."),
  MISSING_RUNTIME(
      "The nodes of %s need bt-runtime, which this compilation cannot see. Add the dependency dev.espalier:bt-runtime and, in a named module, \"requires dev.espalier.runtime;\"."),
  CANNOT_WRITE(
      "Could not write %s: %s. If an earlier build's copy is among the sources or on the class path, delete it and build again."),
  INTERNAL_ERROR(
      "Espalier could not process %s: %s. This is a bug in Espalier; please report it with this declaration."),

  // The annotated member.
  PRIVATE_MEMBER(
      "%s %s must not be private, since generated code calls it. Make it package-private or public."),
  ACTION_AND_CONDITION(
      "%s is both an @Action and a @Condition. Keep @Condition if it only asks, or @Action if it does something."),
  STRAY_ANNOTATION(
      "@%s has no effect on %s, which is not %s. Add that annotation, or remove @%1$s."),
  BAD_NODE_NAME("The name \"%s\" of %s is not a Java identifier. Use a name such as \"moveTo\"."),
  RESERVED_NODE_NAME(
      "%s cannot be a node named \"%s\": the generated class has such a method already. Choose another with %s(name = \"...\")."),
  DUPLICATE_NODE("%s and %s would both be the node %s. Tell them apart with %s(name = \"...\")."),
  HIDDEN_TYPE(
      "%s uses the type %s, which generated code in %s cannot see. Make that type more visible."),
  SHADOWED_TYPE_VARIABLE("The type variable %s of %s hides that of its class. Rename one of them."),
  CONDITION_RETURN("@Condition %s must return boolean, not %s. To publish the value, use @Action."),
  CONDITION_RUNS(
      "@Condition %s must return boolean, not %s: a condition answers at once and is never RUNNING. For work that takes time, use @Action."),

  CONDITION_FIELD(
      "@Condition field %s must be a BooleanSupplier, not %s. Annotate a method that returns boolean instead."),
  RETURNS_NODE(
      "@Action %s returns a Node, which would never be ticked. Remove @Action and call the method where you build the tree."),
  NESTED_WORK(
      "@Action %s returns %s, whose inner work would never be waited for. Return that work itself."),
  MODE_CLASH(
      "@Action %s cannot have both %s and blocking: a blocking method is done when it returns. Remove one."),
  MODE_RETURN(
      "@Action %s cannot have %s, since the %s that it returns already says when it is done. Remove %2$s."),
  NEEDS_STOP(
      "@Action %s starts work that goes on by itself (%s), so a halt must stop it. Name a method in onHalt or onEnd, or say onHalt = Action.NOTHING."),
  NEEDS_END(
      "@Action %s has everyTick, so its last command stays in force when it ends. Name a method in onEnd, or say onHalt = Action.NOTHING."),
  NEVER_HALTED(
      "@Action %s ends in the tick in which it starts, so no halt would ever call its onHalt, \"%s\". To keep it running until it is halted, add until or everyTick. To undo it after later nodes, remove onHalt and put finallyDo on their sequence."),
  STOPPED_AT_ONCE(
      "@Action %s ends in the tick in which it starts, so no halt would ever ask its stopped, \"%s\". To wait for that method, name it in until. Otherwise remove stopped."),
  STOPPED_BY_NOTHING(
      "@Action %s has stopped = \"%s\" and no stop hook, so a halt would wait for a stop that nothing began. Name a method in onHalt or onEnd, or remove stopped."),
  INTERRUPT_NOT_BLOCKING(
      "@Action %s has interrupt = false, but only a blocking method is ever interrupted. Add blocking = true, or remove interrupt."),
  UNSTOPPABLE(
      "@Action %s has interrupt = false and no stop hook, so a halt could not end it. Name a method that makes it return in onHalt or onEnd, or remove interrupt."),
  BLANK_ACTUATOR(
      "@Uses on %s needs a name for each actuator, such as \"wheels\". To claim none, say @Uses({})."),

  // Ports.
  UNKNOWN_PARAMETER_NAMES(
      "The class file of %s has no parameter names for %s, so its ports cannot be named. Compile that class with Espalier's processor or with -parameters, or override and annotate the method here. If they really are called arg0, arg1..., rename them. In an editor, mend any error in that class, and save this file again."),
  PORT_TYPE(
      "Parameter %s of %s cannot be %s. Declare the value's own type, Input<T> to read it live, or Output<T> to write it."),
  BAD_PORT_NAME(
      "@Port(\"%s\") on %s is not a port name. Start with a letter, then use letters, digits, '_' or '-'. XML reserves \"name\" and \"ID\"."),
  PORT_WITHOUT_RESULT(
      "@Port on %s names its result, but it has no output. Remove @Port, or move it to a parameter."),
  DUPLICATE_PORT("%s has two ports named \"%s\": %s and %s. Rename one with @Port."),
  DUPLICATE_SETTER("%s would get two methods named %s, for %s and for %s. Rename the parameter."),
  DEFAULT_NOT_ALLOWED(
      "Parameter %s of %s is an %s, which may be left unwired already. Remove @Default."),
  BAD_DEFAULT("@Default(\"%s\") does not fit %s %s of %s: %s."),

  // Hooks.
  UNKNOWN_HOOK("%s has no method \"%s\" for %s of %s.%s"),
  HOOK_NOT_A_NAME(
      "%s of %s is \"%s\", but it takes the bare name of one method of the same object, such as \"%s\". Put anything more in a method of its own, and name that."),
  NOTHING_MISPLACED(
      "Action.NOTHING is only for onHalt, but %s gives it to %s. Say onHalt = Action.NOTHING."),
  HOOK_IS_ACTION(
      "%s of %s names the action itself, which would only repeat the command. Name another method."),
  HIDDEN_HOOK("%s of %s names %s, which generated code in %s cannot call. Make it more visible."),
  HOOK_NOT_STATIC("%s of static %s names %s, which needs an object. Make both static, or neither."),
  HOOK_PARAMETER(
      "%s of %s names %s, whose parameter %s is not one of the action's. A hook takes some of the action's parameters, matched by name.%s"),
  HOOK_PARAMETER_TYPE(
      "%s of %s names %s, which takes %s as %s, but the action has it as %s. Give both the same type."),
  HOOK_PARAMETER_NAMES(
      "%s of %s names %s, whose parameter names are not in its class file. Declare it again, with names, in %s."),
  AMBIGUOUS_HOOK("%s of %s could mean %s or %s. Rename one of them."),
  QUESTION_RETURN(
      "%s of %s names %s, which must return boolean, not %s. Name a method that says whether the work %s."),
  HOOK_DOES_NOT_ACT(
      "%s of %s names %s, which returns %s: calling it would build that work and never run it. Name a method that acts at once."),
  HOOK_RETURNS_STATUS(
      "%s of %s names %s, which returns Status, but a hook is called once and never ticked again. Name a method that acts at once and returns void, or run %3$s as a node of the tree."),
  HOOK_IS_LONG(
      "%s of %s names %s, which is a long action: a hook would start it, and nothing would wait for it or stop it. Name a method that acts at once, or run %3$s as a node of the tree."),
  HOOK_BLOCKS(
      "%s of %s names %s, which is blocking, but hooks run on the ticking thread. Name a method that returns at once."),

  // Adapters.
  EMPTY_ADAPTER(
      "@AdaptWith names %s, which has no static method of one parameter that generated code can call. Add one, such as \"static Activity adapt(Command command)\"."),
  AMBIGUOUS_ADAPTER(
      "The %s that %s returns fits both %s and %s. Remove one, or add an adapter method for exactly that type."),

  // WPILib.
  MISSING_BRIDGE(
      "@Action %s returns a WPILib command, which needs bt-wpilib to run it. Add the dependency dev.espalier:bt-wpilib."),
  LOGGED_ACTION(
      "Epilogue would call the @Action %s in every loop, to log what it returns. Add @NotLogged to it."),
  LOGGED_NODES(
      "Epilogue cannot log %s, whose class is generated, and would write code that does not compile. Add @NotLogged to it."),

  // Mirrors.
  MIRROR_NOT_INTERFACE(
      "@NodesFor must be on an interface, but %s is not one. Declare the signatures in an interface."),
  MIRROR_TARGET("@NodesFor on %s must name a class or an interface, not %s."),
  MIRROR_EMPTY(
      "%s has @NodesFor but no @Action or @Condition. Declare and annotate the methods of %s that you need."),
  MIRROR_UNMATCHED(
      "%s matches no method of %s that generated code can call. Name and parameter types must be the same.%s"),
  MIRROR_RETURN("%s returns %s, but in %s it returns %s. Declare the same return type."),
  MIRROR_THROWS(
      "%s throws %s in %s, and a default method that is a hook may call it. Declare that exception here too."),
  MIRROR_VARIABLES(
      "%s has a default method that is a hook, so it needs the same type parameters as %s. Declare those.");

  private final String template;

  Message(String template) {
    this.template = template;
  }

  String format(Object... arguments) {
    return String.format(
        Locale.ROOT, template, Arrays.stream(arguments).map(Display::of).toArray());
  }
}
