import org.jspecify.annotations.NullMarked;

/** The viewer, pictures of trees, and the command line. */
@NullMarked
module dev.espalier.tools {
  requires static org.jspecify;
  requires transitive dev.espalier.runtime;
  requires com.google.gson;
  requires dev.espalier.verify;
  requires dev.espalier.xml;
  requires info.picocli;
  requires java.xml;
  requires jdk.httpserver;

  exports dev.espalier.tools;

  opens dev.espalier.tools to
      com.google.gson;
  opens dev.espalier.tools.cli to
      info.picocli;
}
