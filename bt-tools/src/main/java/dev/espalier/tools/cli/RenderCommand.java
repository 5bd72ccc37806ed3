package dev.espalier.tools.cli;

import dev.espalier.Problem;
import dev.espalier.TreeDefinition;
import dev.espalier.debug.Render;
import dev.espalier.internal.text.Text;
import dev.espalier.tools.Svg;
import java.util.Map;
import picocli.CommandLine.Command;
import picocli.CommandLine.ExitCode;
import picocli.CommandLine.Mixin;
import picocli.CommandLine.Option;

@Command(name = "render", description = "Draws a tree on standard output.")
final class RenderCommand extends Subcommand {
  enum Format {
    TEXT,
    DOT,
    MERMAID,
    SVG
  }

  @Option(
      names = "--format",
      paramLabel = "FORMAT",
      description = "text (the default), dot, mermaid or svg.")
  Format format = Format.TEXT;

  @Mixin TreeArguments arguments = new TreeArguments();

  @Override
  public Integer call() {
    TreeDefinition tree = arguments.load(new ScriptedLeaves(Map.of(), LeafResults.SUCCEED));
    for (Problem warning : tree.warnings()) {
      // The picture lacks the trees of a file that could not be included.
      if (warning.message().startsWith("cannot ")) {
        err().println(Text.printable(warning.toString()));
      }
    }
    out()
        .print(
            switch (format) {
              case TEXT -> Render.text(tree);
              case DOT -> Render.dot(tree);
              case MERMAID -> Render.mermaid(tree);
              case SVG -> Svg.of(tree);
            });
    return ExitCode.OK;
  }
}
