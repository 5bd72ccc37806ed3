package dev.espalier.android.rig;

import com.qualcomm.robotcore.hardware.HardwareMap;
import java.lang.reflect.Method;
import java.lang.reflect.Proxy;
import java.util.Map;
import java.util.concurrent.ConcurrentHashMap;
import java.util.concurrent.atomic.AtomicInteger;
import java.util.function.IntConsumer;

/**
 * A hardware map that has a motor or a servo of any name. Unlike a real hub, it never stops a motor
 * by itself. An encoder moves by 100 counts at full power each time that it is read.
 */
public final class FakeRobot extends HardwareMap {
  private final Map<String, Double> powers = new ConcurrentHashMap<>();
  private final Map<String, Double> positions = new ConcurrentHashMap<>();
  private final AtomicInteger calls = new AtomicInteger();
  private volatile IntConsumer beforeCall = call -> {};

  public FakeRobot() {
    super(null, null);
  }

  /** Has something happen at each call of a device, given its number from 1. */
  public void beforeCall(IntConsumer event) {
    beforeCall = event;
  }

  public int calls() {
    return calls.get();
  }

  public double power(String motor) {
    return powers.getOrDefault(motor, 0.0);
  }

  public double position(String device) {
    return positions.getOrDefault(device, 0.0);
  }

  public boolean isStill() {
    return powers.values().stream().allMatch(power -> power == 0);
  }

  @Override
  public <T> T get(Class<? extends T> type, String name) {
    return type.cast(
        Proxy.newProxyInstance(
            type.getClassLoader(),
            new Class<?>[] {type},
            (device, method, arguments) -> answer(name, device, method, arguments)));
  }

  private Object answer(String name, Object device, Method method, Object[] arguments) {
    if (method.getDeclaringClass() != Object.class) {
      beforeCall.accept(calls.incrementAndGet());
    }
    switch (method.getName()) {
      case "setPower":
        return powers.put(name, (Double) arguments[0]);
      case "getPower":
        return power(name);
      case "setPosition":
        return positions.put(name, (Double) arguments[0]);
      case "getPosition":
        return position(name);
      case "getCurrentPosition":
        return positions.merge(name, 100 * power(name), Double::sum).intValue();
      case "setDirection":
      case "setMode":
      case "setZeroPowerBehavior":
        return null;
      case "toString":
        return name;
      case "hashCode":
        return System.identityHashCode(device);
      case "equals":
        return device == arguments[0];
      default:
        throw new UnsupportedOperationException("a fake device has no " + method.getName());
    }
  }
}
