package dev.espalier.annotations;

import java.lang.annotation.Documented;
import java.lang.annotation.ElementType;
import java.lang.annotation.Retention;
import java.lang.annotation.RetentionPolicy;
import java.lang.annotation.Target;

/**
 * Turns a method that does something into a node for your trees. For a class {@code Drive}, the
 * node is in the generated class {@code DriveNodes}.
 *
 * <pre>
 * &#64;Action(until = "atGoal", onEnd = "stop")
 * public void moveTo(Pose goal) {
 *   follower.start(goal);
 * }
 * </pre>
 *
 * <p>Parameters are the node's input ports and the result is its output. The return type says how
 * the node ends:
 *
 * <ul>
 *   <li>{@code void}, or the object's own type for chaining: SUCCESS in one tick.
 *   <li>{@code boolean}: SUCCESS or FAILURE in one tick.
 *   <li>Any other value, or an {@code Optional}: writes the output. {@code null} or empty is
 *       FAILURE and writes nothing.
 *   <li>{@code Status}: called on every tick until it is not RUNNING.
 *   <li>{@code CompletionStage} or {@code Future}: RUNNING until done. A halt cancels it. Any
 *       checked exception that ends it is FAILURE.
 *   <li>{@code Activity}: started, ticked and halted through the object returned.
 * </ul>
 *
 * <p>{@link #until}, {@link #everyTick} and {@link #blocking} declare what a signature cannot show.
 *
 * <p>Hooks, {@code until} and {@code stopped} name methods of the same object. Those methods may
 * take some of the action's parameters, matched by name. Actions that share an {@link #onHalt} or
 * {@link #onEnd} method are exclusive: starting one first halts the other.
 */
@Documented
@Retention(RetentionPolicy.CLASS)
@Target(ElementType.METHOD)
public @interface Action {
  /** For {@link #onHalt}: says that this action needs no clean-up when it is cut short. */
  String NOTHING = "<nothing>";

  /**
   * Gives the node another name than the method's, which tells overloads apart.
   *
   * <pre>
   * &#64;Action(name = "goHome", until = "atGoal", onEnd = "stop")
   * public void moveTo() {
   *   follower.start(DOCK);
   * }
   * </pre>
   *
   * @return a Java identifier; by default the method's name
   */
  String name() default "";

  /**
   * Keeps the node RUNNING until another method says that the work is done. That method is polled
   * from the tick after the start. The action must also name {@link #onHalt} or {@link #onEnd},
   * unless it returns a command or another activity, which is then halted.
   *
   * <pre>
   * &#64;Action(until = "atGoal", onEnd = "stop")
   * public void moveTo(Pose goal) {
   *   follower.start(goal);
   * }
   * </pre>
   *
   * @return a boolean method's name, such as {@code "atGoal"}, or negated, {@code "!isBusy"}
   */
  String until() default "";

  /**
   * Calls the method on every tick, with fresh inputs. The node is RUNNING until its {@link
   * #until}, or for ever. The action must also name {@link #onEnd}.
   *
   * <pre>
   * &#64;Action(everyTick = true, onEnd = "stop")
   * public void spin(double power) {
   *   motor.set(power);
   * }
   * </pre>
   *
   * @return whether the method must be called on every cycle
   */
  boolean everyTick() default false;

  /**
   * Runs a slow method on another thread, that of the tree's executor, so that it does not hold up
   * the ticks. A halt interrupts it, and it never overlaps its own next run.
   *
   * <pre>
   * &#64;Action(blocking = true)
   * public String readMap(Path file) throws IOException {
   *   return Files.readString(file);
   * }
   * </pre>
   *
   * <p>A halt gives the method up to 20 ms to return, so that the hooks come after its last
   * command. Then they run in any case, since some methods return only once they are stopped. If
   * the method returns only after the hooks have run, they run again, so that the stop has the last
   * word.
   *
   * <p>An interrupt closes an NIO channel, which a hook may need. So a method that declares {@code
   * IOException}, or a subtype or supertype of it, gets its hooks before its interrupt.
   *
   * @return whether the method waits for its work to finish
   */
  boolean blocking() default false;

  /**
   * Says whether a halt interrupts the method's thread. With {@code false}, a halt never interrupts
   * this {@link #blocking} method, so a link that an interrupt would close stays open. The action
   * must name {@link #onHalt} or {@link #onEnd}, and that hook must make the method return.
   *
   * <pre>
   * &#64;Action(blocking = true, interrupt = false, onHalt = "stop")
   * public void goTo(Pose goal) {
   *   follower.start(goal);
   *   follower.awaitEnd(); // returns once stop() is called
   * }
   * </pre>
   *
   * @return whether a halt interrupts the method
   */
  boolean interrupt() default true;

  /**
   * Lets {@code resume()} start this action again after {@code pause()} has halted it. Otherwise it
   * fails there, since "dispense 50 ml" must not happen twice.
   *
   * <pre>
   * &#64;Action(until = "atGoal", onEnd = "stop", restartable = true)
   * public void moveTo(Pose goal) {
   *   follower.start(goal);
   * }
   * </pre>
   *
   * @return whether starting again from the beginning is harmless
   */
  boolean restartable() default false;

  /**
   * Names a method that runs first, each time the action starts.
   *
   * <pre>
   * &#64;Action(everyTick = true, onStart = "releaseBrake", onEnd = "stop")
   * public void spin(double power) {
   *   motor.set(power);
   * }
   * </pre>
   *
   * @return a method's name
   */
  String onStart() default "";

  /**
   * Names a method that runs when the action is cut short or throws. It does not run when the
   * action finishes.
   *
   * <pre>
   * &#64;Action(until = "atGoal", onHalt = "stop")
   * public void moveTo(Pose goal) {
   *   follower.start(goal);
   * }
   * </pre>
   *
   * <p>If the method returns a {@code CompletionStage} or a {@code Future}, the action is still
   * stopping until that is done; see {@link #stopped}.
   *
   * @return a method's name, or {@link #NOTHING}
   */
  String onHalt() default "";

  /**
   * Names a method that runs however the action ends: on success, on failure, and after {@link
   * #onHalt}. Like that hook, it may return the future of a stop that takes time.
   *
   * <pre>
   * &#64;Action(everyTick = true, onEnd = "stop")
   * public void spin(double power) {
   *   motor.set(power);
   * }
   * </pre>
   *
   * @return a method's name
   */
  String onEnd() default "";

  /**
   * Names a method that says when a halted action has come to rest. Until then it keeps its
   * actuators, and a long action that needs one of them waits. The method is polled once the stop
   * hooks have run.
   *
   * <pre>
   * &#64;Action(until = "atGoal", onHalt = "stop", stopped = "isStill")
   * public void moveTo(Pose goal) {
   *   follower.start(goal);
   * }
   * </pre>
   *
   * @return a boolean method's name, such as {@code "isStill"}, or negated, {@code "!isMoving"}
   */
  String stopped() default "";

  /**
   * Lists the unchecked exceptions that make the node fail, and are not bugs. The checked ones that
   * the method declares already do, and so does any checked one that ends its future. Any other
   * exception is a bug, and stops the tree.
   *
   * <pre>
   * &#64;Action(failOn = NumberFormatException.class)
   * public double parse(String text) {
   *   return Double.parseDouble(text);
   * }
   * </pre>
   *
   * @return exception types; their subclasses count too
   */
  Class<? extends Throwable>[] failOn() default {};
}
