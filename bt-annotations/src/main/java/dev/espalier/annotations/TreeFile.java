package dev.espalier.annotations;

import java.lang.annotation.Documented;
import java.lang.annotation.ElementType;
import java.lang.annotation.Retention;
import java.lang.annotation.RetentionPolicy;
import java.lang.annotation.Target;

/**
 * Checks a tree in an XML file as you compile, and generates a class that loads it. The file is in
 * BehaviorTree.CPP's format. On a type {@code Patrol}, the factory is {@code PatrolTree}. It needs
 * {@code bt-xml} to run.
 *
 * <pre>
 * &#64;TreeFile(value = "patrol.xml", nodes = Drive.class)
 * interface Patrol {}
 * </pre>
 *
 * <p>A key that the tree reads and never writes is a parameter of the factory. One that it reads
 * first and writes later is optional. Each has a typed {@code Key} constant.
 *
 * <p>If two required inputs could be mistaken for each other, the factory takes them all by name,
 * so that renaming a key never swaps arguments: {@code LiftTree.of(arm).height(2.0).speed(0.1)}.
 */
@Documented
@Retention(RetentionPolicy.CLASS)
@Target(ElementType.TYPE)
public @interface TreeFile {
  /**
   * Names the file, which is a resource. It is looked for in the type's package and then at the
   * root of the resources; with a leading slash, only at the root.
   *
   * @return a name such as {@code "patrol.xml"}
   */
  String value();

  /**
   * Lists the classes whose actions and conditions the file uses. The annotated type's own are
   * always known. For a class in a jar, give its {@link NodesFor} interface.
   *
   * @return the classes, in the order that the factory takes their objects
   */
  Class<?>[] nodes() default {};

  /**
   * Chooses one of the file's trees.
   *
   * @return its ID; by default {@code main_tree_to_execute}, or else the only tree
   */
  String tree() default "";

  /**
   * Lists the enums whose names the file's scripts and switches use.
   *
   * @return the enums
   */
  Class<? extends Enum<?>>[] enums() default {};

  /**
   * Lists the nodes that you register by hand. The file's {@code <TreeNodesModel>} must give their
   * ports, and the factory then takes your {@code NodeRegistry}.
   *
   * @return their IDs
   */
  String[] byHand() default {};

  /**
   * Lists the types whose literals your own converters read. Those literals are checked at load,
   * and the factory takes your {@code NodeRegistry}.
   *
   * @return the types
   */
  Class<?>[] converted() default {};
}
