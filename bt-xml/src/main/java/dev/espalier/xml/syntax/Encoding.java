package dev.espalier.xml.syntax;

import static java.nio.charset.StandardCharsets.US_ASCII;
import static java.nio.charset.StandardCharsets.UTF_8;

import java.io.ByteArrayInputStream;
import java.nio.ByteBuffer;
import java.nio.charset.CharacterCodingException;
import java.nio.charset.Charset;
import javax.xml.stream.XMLInputFactory;
import javax.xml.stream.XMLStreamException;

/**
 * Turns a file's bytes into text, in the encoding that its byte order mark or declaration gives.
 */
public final class Encoding {
  private Encoding() {}

  public static String decode(byte[] bytes, String file) throws Refusal {
    if (isAscii(bytes)) {
      // It reads alike in whatever it declares, and the JDK's parser is slow to start.
      return new String(bytes, US_ASCII);
    }
    Charset charset = of(bytes);
    try {
      return charset.newDecoder().decode(ByteBuffer.wrap(bytes)).toString();
    } catch (CharacterCodingException e) {
      throw new Refusal(
          Position.of(file),
          "is not in the "
              + charset
              + " encoding; name its own in <?xml version=\"1.0\" encoding=\"...\"?>, or save it as UTF-8");
    }
  }

  private static boolean isAscii(byte[] bytes) {
    for (byte each : bytes) {
      if (each <= 0) {
        return false;
      }
    }
    return true;
  }

  /** The parser reads no further than the declaration. Without a sound one, XML is UTF-8. */
  private static Charset of(byte[] bytes) {
    try {
      return Charset.forName(
          XMLInputFactory.newDefaultFactory()
              .createXMLStreamReader(new ByteArrayInputStream(bytes))
              .getEncoding());
    } catch (XMLStreamException | IllegalArgumentException unsound) {
      return UTF_8;
    }
  }
}
