package dev.espalier.project;

import static java.util.stream.Collectors.joining;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.regex.MatchResult;
import java.util.regex.Matcher;
import java.util.regex.Pattern;

/**
 * One {@code <pre>} block of a Javadoc comment.
 *
 * @param line where its code begins
 * @param isGenerated whether its comment presents it as a piece of what the processor writes
 */
record JavadocExample(Path file, long line, String code, boolean isGenerated) {
  private static final Pattern COMMENT = Pattern.compile("(?s)/\\*\\*.*?\\*/");
  private static final Pattern BLOCK = Pattern.compile("(?s)<pre>(?:\\{@code(.*?)\\}|(.*?))</pre>");
  private static final Pattern GENERATED = Pattern.compile("Only[\\s*]+generated[\\s*]+code");
  private static final Pattern MEMBERS = Pattern.compile("@|(class|public|static) ");
  private static final Pattern WPILIB_IMPORT =
      Pattern.compile("import (edu\\.wpi|org\\.wpilib)\\..*;|package dev\\.espalier\\.wpilib.*;");

  private static final String IMPORTS =
      """
      import static dev.espalier.Nodes.*;
      import static dev.espalier.Status.*;
      import static java.time.Duration.*;
      import static org.junit.jupiter.api.Assertions.*;
      import dev.espalier.*;
      import dev.espalier.annotations.*;
      import dev.espalier.debug.*;
      import dev.espalier.groot2.*;
      import dev.espalier.ports.*;
      import dev.espalier.spi.*;
      import dev.espalier.testing.*;
      import dev.espalier.tools.*;
      import dev.espalier.verify.*;
      import dev.espalier.xml.*;
      import dev.espalier.xml.model.*;
      import java.io.*;
      import java.net.*;
      import java.nio.file.*;
      import java.time.*;
      import java.util.*;
      import java.util.concurrent.*;
      import java.util.function.*;
      import java.util.stream.*;
      """;

  static List<JavadocExample> allIn(Path file) throws IOException {
    String source = Files.readString(file);
    List<JavadocExample> examples = new ArrayList<>();
    for (MatchResult comment : COMMENT.matcher(source).results().toList()) {
      boolean isGenerated = GENERATED.matcher(comment.group()).find();
      Matcher block = BLOCK.matcher(source).region(comment.start(), comment.end());
      while (block.find()) {
        String text = block.group(1) != null ? block.group(1) : unescape(block.group(2));
        String code = text.replaceAll("\\R *\\* ?", "\n");
        long opening = source.substring(0, block.start() + 1).lines().count();
        long line = code.startsWith("\n") ? opening + 1 : opening;
        examples.add(new JavadocExample(file, line, code.strip(), isGenerated));
      }
    }
    return examples;
  }

  private static String unescape(String html) {
    return html.replace("&#64;", "@")
        .replace("&lt;", "<")
        .replace("&gt;", ">")
        .replace("&amp;", "&");
  }

  /** Gives a subclass of the fixture in which the code begins on the second line. */
  String asClass(String name) throws IOException {
    String head =
        (IMPORTS + wpilibImports()).replace('\n', ' ') + "class " + name + " extends Robot {";
    if (MEMBERS.matcher(code).lookingAt()) {
      return head + "\n" + code + "\n}";
    }
    boolean isStatements = code.replaceAll("// .*", "").strip().matches("(?s).*[;}]");
    return head
        + (isStatements
            ? "void run() throws Exception {\n"
            : "Object run() throws Exception { return\n")
        + code
        + (isStatements ? "\n}}" : "\n;}}");
  }

  /** Each of the three bridges has its own TreeCommand, and its own Command. */
  private String wpilibImports() throws IOException {
    return WPILIB_IMPORT
        .matcher(Files.readString(file))
        .results()
        .map(line -> line.group().replaceFirst("package (.*);", "import $1.*;"))
        .collect(joining(" "));
  }

  /** Names the place of a line of the code, where the first is 0. */
  String place(long offset) {
    long last = code.lines().count() - 1;
    return file + ":" + (line + Math.max(0, Math.min(offset, last)));
  }
}
