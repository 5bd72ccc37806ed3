package dev.espalier.project;

import java.io.IOException;
import java.net.URI;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.HashSet;
import java.util.List;
import java.util.Locale;
import java.util.Set;
import org.commonmark.node.AbstractVisitor;
import org.commonmark.node.FencedCodeBlock;
import org.commonmark.node.Heading;
import org.commonmark.node.Image;
import org.commonmark.node.Link;
import org.commonmark.parser.Parser;
import org.commonmark.renderer.text.TextContentRenderer;

/** What a Markdown file says that can go stale. */
final class Page {
  private final Path file;
  private final List<String> javaBlocks = new ArrayList<>();
  private final List<String> links = new ArrayList<>();
  private final Set<String> anchors = new HashSet<>();

  Page(Path file) throws IOException {
    this.file = file;
    Parser.builder().build().parse(Files.readString(file)).accept(new Reader());
  }

  List<String> blocksNotIn(List<String> unindentedSources) {
    return javaBlocks.stream()
        .filter(block -> unindentedSources.stream().noneMatch(Excerpt.of(block)::isIn))
        .toList();
  }

  List<String> brokenLinks() throws IOException {
    List<String> broken = new ArrayList<>();
    for (String link : links) {
      URI uri = URI.create(link);
      if (!uri.isAbsolute() && !resolves(uri)) {
        broken.add(link);
      }
    }
    return broken;
  }

  private boolean resolves(URI link) throws IOException {
    Path target = link.getPath().isEmpty() ? file : file.resolveSibling(link.getPath());
    if (!Files.exists(target)) {
      return false;
    }
    return link.getFragment() == null
        || !target.toString().endsWith(".md")
        || new Page(target).anchors.contains(link.getFragment());
  }

  private final class Reader extends AbstractVisitor {
    @Override
    public void visit(FencedCodeBlock block) {
      // The processor's tests compare blocks marked "java generated" with its real output.
      if (block.getInfo().matches("(?i)java\\b(?! generated$).*")) {
        javaBlocks.add(block.getLiteral());
      }
    }

    @Override
    public void visit(Link link) {
      links.add(link.getDestination());
      visitChildren(link);
    }

    @Override
    public void visit(Image image) {
      links.add(image.getDestination());
    }

    /** Names the anchor as GitHub does. */
    @Override
    public void visit(Heading heading) {
      String text = TextContentRenderer.builder().build().render(heading).strip();
      anchors.add(text.toLowerCase(Locale.ROOT).replaceAll("(?U)[^\\w -]", "").replace(' ', '-'));
      visitChildren(heading);
    }
  }
}
