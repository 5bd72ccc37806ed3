package dev.espalier.internal.save;

import dev.espalier.internal.model.Layout;
import dev.espalier.internal.run.Notes;
import dev.espalier.internal.run.Run;
import dev.espalier.internal.state.TextCodec;
import java.lang.reflect.Type;
import java.math.BigDecimal;
import java.math.BigInteger;
import java.time.Instant;
import java.util.ArrayList;
import java.util.Collections;
import java.util.List;
import java.util.UUID;
import org.jspecify.annotations.Nullable;

/**
 * Turns the values of one tree into bytes and back. It is for one thread at a time.
 *
 * <p>Each method takes the type that the value's holder declares, or {@code Object}. A value is
 * encoded only if the same tree, with the same codecs, can decode it.
 */
public final class Values {
  static final int MAX_DEPTH = 100;

  private static final List<TextCodec<?>> BUILT_IN =
      List.of(
          new TextCodec<>(Instant.class, Instant::toString, Instant::parse),
          new TextCodec<>(UUID.class, UUID::toString, UUID::fromString),
          new TextCodec<>(BigInteger.class, BigInteger::toString, BigInteger::new),
          new TextCodec<>(BigDecimal.class, BigDecimal::toString, BigDecimal::new));

  final OwnTypes types;

  /** The latest that the user gave comes first. */
  final List<TextCodec<?>> codecs;

  /** Whether any record or enum is written, and it is left to the reader to know its class. */
  boolean writesAnyClass;

  public Values(Layout layout, List<TextCodec<?>> codecs) {
    this.types = new OwnTypes(layout);
    this.codecs = new ArrayList<>(codecs);
    Collections.reverse(this.codecs);
    this.codecs.addAll(BUILT_IN);
    codecs.forEach(codec -> types.add(codec.type()));
  }

  /** Gives those of a run, with the codecs that its builder had. */
  public static Values of(Run run) {
    Notes notes = run.notesIfAny();
    return new Values(run.program.layout, notes == null ? List.of() : notes.codecs);
  }

  /** Says whether a value can be encoded, by trying. */
  public boolean canEncode(@Nullable Object value, Type declared) {
    return encodeIfPossible(value, declared) != null;
  }

  public byte @Nullable [] encodeIfPossible(@Nullable Object value, Type declared) {
    try {
      return encode(value, declared);
    } catch (Unfit unfit) {
      return null;
    }
  }

  /**
   * Gives at least one byte.
   *
   * @throws Unfit if the value, or a part of it, has no codec
   */
  public byte[] encode(@Nullable Object value, Type declared) {
    types.add(declared);
    ByteSink out = new ByteSink();
    new ValueWriter(this, out).write(value, declared, 0);
    return out.toBytes();
  }

  /**
   * Gives a new value, whose collections may be changed.
   *
   * @throws Unfit if the bytes are damaged, or hold what the type or the tree does not take
   */
  public @Nullable Object decode(byte[] bytes, Type declared) {
    types.add(declared);
    ByteSource in = new ByteSource(bytes, 0, bytes.length);
    Object value = new ValueReader(this, in).read(declared, 0);
    in.expectEnd();
    return value;
  }
}
