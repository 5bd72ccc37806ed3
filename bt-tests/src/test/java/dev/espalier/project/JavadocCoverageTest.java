package dev.espalier.project;

import static com.google.common.truth.Truth.assertThat;
import static java.nio.charset.StandardCharsets.UTF_8;

import com.sun.source.tree.ClassTree;
import com.sun.source.tree.CompilationUnitTree;
import com.sun.source.tree.MethodTree;
import com.sun.source.tree.ModifiersTree;
import com.sun.source.tree.Tree;
import com.sun.source.util.JavacTask;
import com.sun.source.util.TreePath;
import com.sun.source.util.Trees;
import java.io.IOException;
import java.util.ArrayList;
import java.util.List;
import java.util.Objects;
import java.util.Set;
import java.util.function.Predicate;
import java.util.regex.Pattern;
import javax.lang.model.element.Modifier;
import javax.tools.JavaCompiler;
import javax.tools.StandardJavaFileManager;
import javax.tools.ToolProvider;
import org.junit.jupiter.api.BeforeAll;
import org.junit.jupiter.api.Test;

/** What an editor shows when the pointer rests on a name of the API. */
final class JavadocCoverageTest {
  /** With the subclasses of {@code Node}, the types whose every method has an example. */
  private static final Set<String> DSL =
      Set.of("Nodes", "Node", "NeedsCase", "Input", "Key", "Tree", "TreeBuilder");

  private static final Set<String> OBJECT_METHODS = Set.of("equals", "hashCode", "toString");

  private static final List<Comment> COMMENTS = new ArrayList<>();

  /** The comment of a public type or method; it teaches if that is a type or a part of the DSL. */
  private record Comment(String place, String text, boolean teaches) {}

  @BeforeAll
  static void readTheApi() throws IOException {
    JavaCompiler javac = ToolProvider.getSystemJavaCompiler();
    try (StandardJavaFileManager files = javac.getStandardFileManager(null, null, UTF_8)) {
      var sources = files.getJavaFileObjectsFromPaths(Project.apiSources());
      JavacTask task = (JavacTask) javac.getTask(null, files, null, null, null, sources);
      for (CompilationUnitTree unit : task.parse()) {
        for (Tree type : unit.getTypeDecls()) {
          if (type instanceof ClassTree declared
              && isPublic(declared.getModifiers(), Tree.Kind.CLASS)) {
            read(declared, new TreePath(new TreePath(unit), declared), Trees.instance(task));
          }
        }
      }
    }
  }

  private static void read(ClassTree type, TreePath path, Trees trees) {
    add(path, type.getSimpleName(), true, trees);
    for (Tree member : type.getMembers()) {
      TreePath inner = new TreePath(path, member);
      if (member instanceof ClassTree nested && isPublic(nested.getModifiers(), type.getKind())) {
        read(nested, inner, trees);
      } else if (member instanceof MethodTree method
          && isPublic(method.getModifiers(), type.getKind())) {
        String name = method.getName().toString();
        add(inner, name, isDsl(type) && !OBJECT_METHODS.contains(name), trees);
      }
    }
  }

  private static boolean isPublic(ModifiersTree modifiers, Tree.Kind owner) {
    return (owner == Tree.Kind.INTERFACE || owner == Tree.Kind.ANNOTATION_TYPE)
        ? !modifiers.getFlags().contains(Modifier.PRIVATE)
        : modifiers.getFlags().contains(Modifier.PUBLIC);
  }

  /** An abstract subclass of {@code Node} is a base for generated code, and adds no method. */
  private static boolean isDsl(ClassTree type) {
    return DSL.contains(type.getSimpleName().toString())
        || (String.valueOf(type.getExtendsClause()).equals("Node")
            && !type.getModifiers().getFlags().contains(Modifier.ABSTRACT));
  }

  private static void add(TreePath path, CharSequence name, boolean teaches, Trees trees) {
    CompilationUnitTree unit = path.getCompilationUnit();
    long line =
        unit.getLineMap()
            .getLineNumber(trees.getSourcePositions().getStartPosition(unit, path.getLeaf()));
    String text = Objects.requireNonNullElse(trees.getDocComment(path), "").strip();
    COMMENTS.add(
        new Comment(unit.getSourceFile().getName() + ":" + line + ": " + name, text, teaches));
  }

  private static List<String> placesWhere(Predicate<Comment> faulty) {
    assertThat(COMMENTS.stream().anyMatch(Comment::teaches)).isTrue();
    return COMMENTS.stream().filter(faulty).map(Comment::place).toList();
  }

  @Test
  void everyTypeAndDslMethodHasAnExample() {
    assertThat(placesWhere(comment -> comment.teaches() && !comment.text().contains("<pre>")))
        .isEmpty();
  }

  @Test
  void everyTypeAndDslMethodBeginsWithASentence() {
    assertThat(placesWhere(comment -> comment.teaches() && !comment.text().matches("(?s)[A-Z].*")))
        .isEmpty();
  }

  @Test
  void noCommentLeadsWithAReferenceToAnother() {
    Pattern sameAs = Pattern.compile("(\\{@return|Is|Does) the same\\b");

    assertThat(placesWhere(comment -> sameAs.matcher(comment.text()).lookingAt())).isEmpty();
  }

  /**
   * Eclipse and VS Code take such a line for a tag. Write a plain pre, and the sign as an entity.
   */
  @Test
  void noLineOfAnExampleBeginsWithAnAtSign() {
    Pattern annotation = Pattern.compile("(?s)\\n\\s*@[A-Z]");

    assertThat(placesWhere(comment -> annotation.matcher(comment.text()).find())).isEmpty();
  }
}
