package dev.espalier.processor;

import java.util.List;
import javax.tools.JavaCompiler;
import javax.tools.ToolProvider;
import org.eclipse.jdt.internal.compiler.tool.EclipseCompiler;

/** The compilers that the processor must work under. */
enum Compiler {
  JAVAC,
  ECJ;

  JavaCompiler create() {
    return this == JAVAC ? ToolProvider.getSystemJavaCompiler() : new EclipseCompiler();
  }

  List<String> lint() {
    return this == JAVAC
        ? List.of("-Xlint:all,-options", "-Xdoclint:all/protected", "-Xdoclint:-missing")
        : List.of("-warn:-unused,serial,resource", "-warn:+warningToken");
  }
}
