package dev.espalier;

/**
 * Any {@link Input}: wherever this is asked for, pass a key or an input.
 *
 * <pre>{@code
 * setKey(GOAL, CUP.orElse(DOCK))
 * }</pre>
 *
 * <p>Java tells overloads apart by their parameters' classes, and {@code setKey} needs two that
 * take an input.
 *
 * @param <T> the type of the value
 */
public abstract class InputOf<T> {
  InputOf() {}

  abstract Input<T> input();
}
