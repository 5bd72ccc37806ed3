package dev.espalier.groot2;

import static java.nio.charset.StandardCharsets.UTF_8;

import java.io.ByteArrayOutputStream;
import java.util.List;
import java.util.Map;
import org.jspecify.annotations.Nullable;

/**
 * Writes MessagePack, each value in its shortest form. The usual library needs {@code
 * sun.misc.Unsafe}, for which newer JVMs print a warning.
 */
final class MessagePack {
  private final ByteArrayOutputStream out = new ByteArrayOutputStream();

  private MessagePack() {}

  /** Takes null, a Boolean, a Long, a Double, a String, or a list or map of those. */
  static byte[] of(@Nullable Object value) {
    var packer = new MessagePack();
    packer.write(value);
    return packer.out.toByteArray();
  }

  private void write(@Nullable Object value) {
    if (value == null) {
      out.write(0xc0);
    } else if (value instanceof Boolean truth) {
      out.write(truth ? 0xc3 : 0xc2);
    } else if (value instanceof Long whole) {
      whole(whole);
    } else if (value instanceof Double real) {
      real(real);
    } else if (value instanceof List<?> items) {
      length(items.size(), 0x90, 16, 0xdc);
      items.forEach(this::write);
    } else if (value instanceof Map<?, ?> entries) {
      length(entries.size(), 0x80, 16, 0xde);
      entries.forEach(
          (key, item) -> {
            write(key);
            write(item);
          });
    } else {
      text(((String) value).getBytes(UTF_8));
    }
  }

  private void whole(long value) {
    if (value >= -32 && value < 128) {
      out.write((int) value);
      return;
    }
    int bits = Long.SIZE - Long.numberOfLeadingZeros(value < 0 ? ~value << 1 : value);
    int width = bits <= 8 ? 0 : bits <= 16 ? 1 : bits <= 32 ? 2 : 3;
    tagged((value < 0 ? 0xd0 : 0xcc) + width, value, 1 << width);
  }

  private void real(double value) {
    float narrow = (float) value;
    if (narrow == value) {
      tagged(0xca, Float.floatToIntBits(narrow), Float.BYTES);
    } else {
      tagged(0xcb, Double.doubleToLongBits(value), Double.BYTES);
    }
  }

  private void text(byte[] utf8) {
    if (utf8.length >= 32 && utf8.length <= 0xff) {
      tagged(0xd9, utf8.length, 1);
    } else {
      length(utf8.length, 0xa0, 32, 0xda);
    }
    out.writeBytes(utf8);
  }

  /** A short length is part of its tag. The tag for 32 bits follows that for 16. */
  private void length(int length, int shortTag, int shortLimit, int tagFor16Bits) {
    if (length < shortLimit) {
      out.write(shortTag | length);
    } else if (length <= 0xffff) {
      tagged(tagFor16Bits, length, 2);
    } else {
      tagged(tagFor16Bits + 1, length, 4);
    }
  }

  private void tagged(int tag, long value, int bytes) {
    out.write(tag);
    for (int i = bytes - 1; i >= 0; i--) {
      out.write((int) (value >> (8 * i)));
    }
  }
}
