package dev.espalier.android;

import java.io.File;
import java.io.FileInputStream;
import java.io.InputStream;
import java.lang.reflect.Method;
import java.net.URL;
import java.net.URLClassLoader;
import java.util.Set;
import org.codehaus.mojo.animal_sniffer.SignatureChecker;

/**
 * Runs a desugared app on JDK 8, and hides from it each {@code java.*} class that API 24 lacks.
 *
 * <p>Its arguments are the platform's signature, the main class, the app and the desugared library.
 */
public final class Api24Loader extends URLClassLoader {
  private final Set<String> platform;

  private Api24Loader(Set<String> platform, URL... jars) {
    super(jars);
    this.platform = platform;
  }

  @Override
  protected Class<?> loadClass(String name, boolean resolve) throws ClassNotFoundException {
    String path = name.replace('.', '/');
    // The desugared library brings a few under their own names, which only the JDK may define here.
    if ((name.startsWith("java.") || name.startsWith("javax."))
        && !platform.contains(path)
        && findResource(path + ".class") == null) {
      throw new ClassNotFoundException(name + " is not in Android API 24");
    }
    return super.loadClass(name, resolve);
  }

  public static void main(String[] args) throws Exception {
    Thread.setDefaultUncaughtExceptionHandler(
        (thread, thrown) -> {
          // On Android, this ends the app, whichever the thread.
          thrown.printStackTrace();
          Runtime.getRuntime().halt(1);
        });
    Set<String> platform;
    try (InputStream signature = new FileInputStream(args[0])) {
      platform = SignatureChecker.loadClasses(signature).keySet();
    }
    ClassLoader loader =
        new Api24Loader(
            platform, new File(args[2]).toURI().toURL(), new File(args[3]).toURI().toURL());
    Thread.currentThread().setContextClassLoader(loader);
    Method main = loader.loadClass(args[1]).getMethod("main", String[].class);
    main.setAccessible(true);
    main.invoke(null, (Object) new String[0]);
    // The SDK keeps the thread of an OpMode that ended with no STOP.
    System.exit(0);
  }
}
