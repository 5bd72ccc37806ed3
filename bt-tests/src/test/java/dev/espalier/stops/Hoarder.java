package dev.espalier.stops;

import static dev.espalier.Nodes.action;
import static dev.espalier.Nodes.parallel;

import dev.espalier.Node;
import dev.espalier.Tree;
import dev.espalier.TreeClock;
import dev.espalier.annotations.Action;
import java.time.Duration;
import java.util.concurrent.locks.LockSupport;

/** A program that drives, fills the heap to its last byte, and never lets go. */
public class Hoarder {
  enum Leak {
    IN_A_NODE,
    IN_A_BLOCKING_ACTION,
    BEFORE_CLOSE,
    BEFORE_REQUEST_STOP
  }

  private static Object[] hoard;

  private final Signal idle = new Signal("the loop was idle");

  public static void main(String[] args) {
    Hoarder hoarder = new Hoarder();
    HoarderNodes nodes = HoarderNodes.of(hoarder);
    switch (Leak.valueOf(args[0])) {
      case IN_A_NODE -> hoarder.run(parallel(nodes.drive(), action("fill", Hoarder::fill)));
      case IN_A_BLOCKING_ACTION -> hoarder.run(parallel(nodes.drive(), nodes.fillOnceIdle()));
      case BEFORE_CLOSE -> tickAndFill(nodes.drive()).close();
      case BEFORE_REQUEST_STOP -> tickAndFill(nodes.drive()).requestStop();
    }
  }

  @Action(until = "arrived", onHalt = "stop")
  public void drive() {
    System.out.println("go");
  }

  @Action(blocking = true)
  public void fillOnceIdle() throws InterruptedException {
    idle.await();
    fill();
  }

  public boolean arrived() {
    return false;
  }

  public void stop() {
    byte[] frame = new byte[1 << 16];
    System.out.println("stop in a frame of " + frame.length + " bytes");
  }

  private void run(Node root) {
    TreeClock clock =
        new TreeClock() {
          @Override
          public long nanoTime() {
            return 0;
          }

          @Override
          public void idle(long nanos) {
            idle.give();
            LockSupport.parkNanos(nanos);
          }
        };
    Tree.builder(root).clock(clock).haltOnExit(false).build().run(Duration.ofDays(1));
  }

  private static Tree tickAndFill(Node root) {
    Tree tree = Tree.builder(root).haltOnExit(false).build();
    tree.tick();
    try {
      fill();
    } catch (OutOfMemoryError expected) {
      // The caller now stops the tree.
    }
    return tree;
  }

  private static void fill() {
    for (int size = 1 << 16; ; ) {
      try {
        Object[] more = new Object[size];
        more[0] = hoard;
        hoard = more;
      } catch (OutOfMemoryError full) {
        if (size == 1) {
          throw full;
        }
        size /= 16;
      }
    }
  }
}
