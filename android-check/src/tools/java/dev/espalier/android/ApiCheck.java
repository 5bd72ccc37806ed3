package dev.espalier.android;

import java.io.ByteArrayInputStream;
import java.io.ByteArrayOutputStream;
import java.io.File;
import java.io.FileInputStream;
import java.io.IOException;
import java.io.InputStream;
import java.io.PrintStream;
import java.util.Collections;
import java.util.regex.Pattern;
import org.codehaus.mojo.animal_sniffer.SignatureBuilder;
import org.codehaus.mojo.animal_sniffer.SignatureChecker;
import org.codehaus.mojo.animal_sniffer.logging.Logger;
import org.codehaus.mojo.animal_sniffer.logging.PrintWriterLogger;

/**
 * Lists each class and member that an app uses and that its device would lack.
 *
 * <p>Its arguments are the platform's signature, the desugared app, and the jars beside that.
 */
public final class ApiCheck {
  /** What {@code Platform.IS_DESKTOP} keeps Android from loading. */
  private static final Pattern DESKTOP_ONLY =
      Pattern.compile("dev/espalier/internal/(jit/|platform/.*Desktop)");

  private ApiCheck() {}

  public static void main(String[] args) throws IOException {
    Logger log = new PrintWriterLogger(System.err);
    SignatureChecker checker =
        new SignatureChecker(allThatIsThere(args), Collections.emptySet(), log) {
          @Override
          protected void process(String name, InputStream image) throws IOException {
            if (!DESKTOP_ONLY.matcher(name).find()) {
              super.process(name, image);
            }
          }
        };
    checker.setSourcePath(Collections.emptyList());
    checker.process(new File(args[1]));
    System.exit(checker.isSignatureBroken() ? 1 : 0);
  }

  private static InputStream allThatIsThere(String[] args) throws IOException {
    ByteArrayOutputStream all = new ByteArrayOutputStream();
    Logger quiet = new PrintWriterLogger(new PrintStream(new ByteArrayOutputStream()));
    try (InputStream platform = new FileInputStream(args[0])) {
      SignatureBuilder builder = new SignatureBuilder(new InputStream[] {platform}, all, quiet);
      for (int i = 1; i < args.length; i++) {
        builder.process(new File(args[i]));
      }
      builder.close();
    }
    return new ByteArrayInputStream(all.toByteArray());
  }
}
