package dev.espalier.processor;

import com.palantir.javapoet.CodeBlock;
import java.util.List;

/** Lays out lists of arguments. */
final class Lines {
  private Lines() {}

  /** Puts each argument on a line of its own, if there are more than fit on one. */
  static CodeBlock arguments(List<CodeBlock> arguments, int mostOnOneLine) {
    return arguments.size() <= mostOnOneLine
        ? CodeBlock.join(arguments, ",$W")
        : CodeBlock.of("\n$L", CodeBlock.join(arguments, ",\n"));
  }
}
