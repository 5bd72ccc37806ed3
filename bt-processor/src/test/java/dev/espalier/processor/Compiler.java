package dev.espalier.processor;

import java.util.List;
import java.util.function.Supplier;
import javax.tools.JavaCompiler;
import javax.tools.ToolProvider;
import org.eclipse.jdt.internal.compiler.tool.EclipseCompiler;

/** The compilers that the processor must work under. */
enum Compiler {
  JAVAC(
      ToolProvider::getSystemJavaCompiler,
      "-Xlint:all",
      "-Xdoclint:all/protected",
      "-Xdoclint:-missing"),
  ECJ(EclipseCompiler::new, "-warn:-unused,serial,resource", "-warn:+warningToken");

  private final Supplier<JavaCompiler> factory;
  private final List<String> lint;

  Compiler(Supplier<JavaCompiler> factory, String... lint) {
    this.factory = factory;
    this.lint = List.of(lint);
  }

  JavaCompiler create() {
    return factory.get();
  }

  List<String> lint() {
    return lint;
  }
}
