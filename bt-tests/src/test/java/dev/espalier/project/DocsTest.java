package dev.espalier.project;

import static com.google.common.truth.Truth.assertThat;
import static com.google.common.truth.Truth.assertWithMessage;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import org.junit.jupiter.api.BeforeAll;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.MethodSource;

/** Keeps the manual true: its Java comes from the sources, and its links lead somewhere. */
class DocsTest {
  private static final List<String> SOURCE =
      List.of(Excerpt.unindented("class A {\r\n  int a;\r\n  int b;\r\n  int c;\r\n}\r\n"));

  private static final List<String> sources = new ArrayList<>();

  @TempDir Path folder;

  @BeforeAll
  static void readTheSources() throws IOException {
    for (Path source : Project.sources(".java")) {
      sources.add(Excerpt.unindented(Files.readString(source)));
    }
  }

  static List<Path> pages() throws IOException {
    return Project.pages();
  }

  @ParameterizedTest
  @MethodSource("pages")
  void everyJavaBlockIsAnExcerptOfASourceFile(Path page) throws IOException {
    assertWithMessage("Blocks in %s that no file under a module's src has, line for line", page)
        .that(new Page(page).blocksNotIn(sources))
        .isEmpty();
  }

  @ParameterizedTest
  @MethodSource("pages")
  void everyRelativeLinkResolves(Path page) throws IOException {
    assertWithMessage("Broken links in %s", page).that(new Page(page).brokenLinks()).isEmpty();
  }

  @Test
  void anExcerptMayBeIndentedOtherwiseAndHaveMarkedGaps() throws IOException {
    assertThat(page("```java\nint a;\n    int b;\n```").blocksNotIn(SOURCE)).isEmpty();
    assertThat(page("```java\nint a;\n  // ...\nint c;\n// ...\n```").blocksNotIn(SOURCE))
        .isEmpty();
  }

  @Test
  void anEditedReorderedOrPartialBlockIsReported() throws IOException {
    for (String block :
        List.of("int d;", "int a;\nint c;", "int c;\n// ...\nint a;", "int a", "a;")) {
      assertThat(page("```java\n" + block + "\n```").blocksNotIn(SOURCE))
          .containsExactly(block + "\n");
    }
  }

  @Test
  void aMissingFileOrHeadingIsReported() throws IOException {
    Page page =
        page(
            """
            # The `tick()` rule
            [a](page.md) [b](#the-tick-rule) [c](page.md#the-tick-rule) `[d](code.md)`
            [e](gone.md) [f](page.md#gone) ![g](gone.svg)
            """);

    assertThat(page.brokenLinks()).containsExactly("gone.md", "page.md#gone", "gone.svg");
  }

  private Page page(String markdown) throws IOException {
    return new Page(Files.writeString(folder.resolve("page.md"), markdown));
  }
}
