package dev.espalier.processor;

import static com.google.common.truth.Truth.assertThat;

import java.nio.file.Path;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.EnumSource;

/** To a {@code Key<Object>} an input is a value too, so {@code setKey} could mean either. */
final class ObjectKeysTest {
  private static final String KEYS =
      """
      class Keys {
        static final Key<Object> ANY = Key.of("any", Object.class);
        static final Key<String> TEXT = Key.of("text", String.class);
      """;

  @TempDir Path folder;

  @ParameterizedTest
  @EnumSource(Compiler.class)
  void setKeyWritesTheInputsValue(Compiler compiler) {
    String members =
        """
        static Object after(Node set) {
          try (Tree tree = Tree.builder(set).set(TEXT, "key").build()) {
            tree.tick();
            return tree.blackboard().get(ANY);
          }
        }
        static Object run() {
          return List.of(after(setKey(ANY, "plain")), after(setKey(ANY, TEXT)),
              after(setKey(ANY, Input.of(1))), after(setKey(ANY, TEXT.map(String::length))),
              after(setKey(ANY, ANY.orElse("none"))), after(setKey(ANY, Input.from(() -> 'c'))));
        }
        """;
    var project = new Project(compiler, folder).add("Keys", KEYS + members + "}").build();
    assertThat(project.run("Keys")).isEqualTo("[plain, key, 1, 3, none, c]");
  }

  @Test
  void theInputIsStillCheckedForItsWiringAndItsType() {
    assertThat(errorOf("Tree tree = Tree.of(setKey(ANY, TEXT));")).contains("reads 'text' before");
    assertThat(errorOf("Tree tree = Tree.of(setKey(TEXT, TEXT.map(String::strip)));"))
        .contains("reads 'text' before");
    assertThat(errorOf("Node node = setKey(TEXT, ANY);")).contains("no suitable method");
  }

  private String errorOf(String member) {
    var errors = new Project(Compiler.JAVAC, folder).add("Keys", KEYS + member + "}").errors();
    assertThat(errors).hasSize(1);
    return errors.get(0).text();
  }
}
