package dev.espalier.android.rig;

import com.qualcomm.robotcore.eventloop.opmode.OpMode;
import com.qualcomm.robotcore.hardware.Gamepad;
import com.qualcomm.robotcore.hardware.HardwareMap;
import com.qualcomm.robotcore.robocol.TelemetryMessage;
import java.lang.reflect.Field;
import java.lang.reflect.Method;
import java.lang.reflect.Proxy;
import java.util.Arrays;
import java.util.List;
import java.util.concurrent.CopyOnWriteArrayList;
import java.util.concurrent.TimeUnit;
import java.util.concurrent.locks.LockSupport;
import java.util.function.BooleanSupplier;
import org.firstinspires.ftc.robotcore.external.Telemetry;
import org.firstinspires.ftc.robotcore.internal.opmode.OpModeServices;

/** Presses INIT, START and STOP, through the SDK's own code for an OpMode's thread. */
public final class DriverStation implements OpModeServices {
  private static final Class<?> INTERNAL = OpMode.class.getSuperclass();

  private final OpMode opMode;
  private final List<String> telemetry = new CopyOnWriteArrayList<>();

  /** Presses INIT. */
  public DriverStation(OpMode opMode, HardwareMap robot) {
    this.opMode = opMode;
    opMode.hardwareMap = robot;
    opMode.gamepad1 = new Gamepad();
    opMode.gamepad2 = new Gamepad();
    opMode.telemetry = fakeTelemetry();
    try {
      field("internalOpModeServices").set(opMode, this);
    } catch (ReflectiveOperationException e) {
      throw new AssertionError(e);
    }
    hold(new Gamepad());
    call("internalInit");
  }

  public void start() {
    call("internalStart");
  }

  /** Presses STOP, and gives the milliseconds until the OpMode's thread has finished. */
  public long stop() {
    long start = System.nanoTime();
    call("internalStop");
    await("the OpMode to finish", this::hasFinished);
    return TimeUnit.NANOSECONDS.toMillis(System.nanoTime() - start);
  }

  /** Sends the state of the first gamepad. */
  public void hold(Gamepad gamepad) {
    call("newGamepadDataAvailable", gamepad, new Gamepad());
  }

  public boolean isStopRequested() {
    return (Boolean) read("stopRequested");
  }

  public boolean hasFinished() {
    return (Boolean) read("opModeThreadFinished");
  }

  /** Gives what the SDK caught from the OpMode, or null. */
  public Throwable thrown() {
    Object exception = read("exception");
    return (Throwable) (exception != null ? exception : read("noClassDefFoundError"));
  }

  /** Gives all that was added to the telemetry. */
  public String telemetry() {
    return String.join("\n", telemetry);
  }

  /** Waits for an event, and keeps an interrupt. */
  public void await(String what, BooleanSupplier event) {
    long start = System.nanoTime();
    while (!event.getAsBoolean()) {
      if (System.nanoTime() - start > TimeUnit.SECONDS.toNanos(20)) {
        throw new AssertionError("waited in vain for " + what, thrown());
      }
      LockSupport.parkNanos(100_000);
    }
  }

  @Override
  public void refreshUserTelemetry(TelemetryMessage message, double interval) {}

  @Override
  public void requestOpModeStop(OpMode finished) {}

  /** The SDK's own sends through the whole robot controller app. */
  private Telemetry fakeTelemetry() {
    return (Telemetry)
        Proxy.newProxyInstance(
            Telemetry.class.getClassLoader(),
            new Class<?>[] {Telemetry.class},
            (proxy, method, arguments) -> {
              if (method.getName().startsWith("add")) {
                telemetry.add(Arrays.deepToString(arguments));
              }
              return method.getReturnType() == boolean.class ? true : null;
            });
  }

  private void call(String name, Object... gamepads) {
    Class<?>[] types = new Class<?>[gamepads.length];
    Arrays.fill(types, Gamepad.class);
    try {
      Method method = INTERNAL.getDeclaredMethod(name, types);
      method.setAccessible(true);
      method.invoke(opMode, gamepads);
    } catch (ReflectiveOperationException e) {
      throw new AssertionError(e);
    }
  }

  private Object read(String name) {
    try {
      return field(name).get(opMode);
    } catch (ReflectiveOperationException e) {
      throw new AssertionError(e);
    }
  }

  private static Field field(String name) throws NoSuchFieldException {
    Field field = INTERNAL.getDeclaredField(name);
    field.setAccessible(true);
    return field;
  }
}
