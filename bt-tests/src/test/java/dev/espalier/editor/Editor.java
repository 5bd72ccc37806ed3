package dev.espalier.editor;

import static com.google.common.truth.Truth.assertThat;
import static com.google.common.truth.Truth.assertWithMessage;
import static java.util.concurrent.TimeUnit.MINUTES;
import static org.junit.jupiter.api.Assertions.fail;
import static org.junit.jupiter.api.Assumptions.assumeTrue;

import java.io.File;
import java.io.IOException;
import java.net.URI;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Queue;
import java.util.concurrent.CompletableFuture;
import java.util.concurrent.ConcurrentLinkedQueue;
import java.util.concurrent.ConcurrentSkipListMap;
import java.util.concurrent.ExecutorService;
import java.util.concurrent.Executors;
import org.eclipse.lsp4j.ClientCapabilities;
import org.eclipse.lsp4j.DefinitionParams;
import org.eclipse.lsp4j.Diagnostic;
import org.eclipse.lsp4j.DiagnosticSeverity;
import org.eclipse.lsp4j.DidChangeWatchedFilesParams;
import org.eclipse.lsp4j.FileChangeType;
import org.eclipse.lsp4j.FileEvent;
import org.eclipse.lsp4j.HoverParams;
import org.eclipse.lsp4j.InitializeParams;
import org.eclipse.lsp4j.InitializedParams;
import org.eclipse.lsp4j.Location;
import org.eclipse.lsp4j.MessageParams;
import org.eclipse.lsp4j.Position;
import org.eclipse.lsp4j.PublishDiagnosticsParams;
import org.eclipse.lsp4j.TextDocumentIdentifier;
import org.eclipse.lsp4j.WorkspaceFolder;
import org.eclipse.lsp4j.jsonrpc.Launcher;
import org.eclipse.lsp4j.jsonrpc.services.JsonNotification;
import org.eclipse.lsp4j.jsonrpc.services.JsonRequest;
import org.eclipse.lsp4j.services.LanguageServer;

/** Does what VS Code does, to the real {@code jdtls}: its Java server, which is Eclipse's. */
final class Editor implements AutoCloseable {
  private static final String MARKER = "never-there.txt";
  private static final String WARNED = "src/main/java/Warned.java";
  private static final int BUILD_SUCCEEDED = 1;

  private final Workspace workspace;
  private final Path log;
  private final Process process;
  private final ExecutorService reader = Executors.newSingleThreadExecutor();
  private final Inbox inbox = new Inbox();
  private final Server server;

  /** The protocol, with the one request of jdtls's own that is needed here. */
  public interface Server extends LanguageServer {
    @JsonRequest("java/buildWorkspace")
    CompletableFuture<Integer> build(boolean fromScratch);
  }

  /** What the server says without being asked. */
  public static final class Inbox {
    private final CompletableFuture<Boolean> ready = new CompletableFuture<>();
    private final Map<String, List<Diagnostic>> diagnostics = new ConcurrentSkipListMap<>();
    private final Queue<String> log = new ConcurrentLinkedQueue<>();
    private volatile CompletableFuture<Boolean> caughtUp = new CompletableFuture<>();

    @JsonNotification("language/status")
    public void status(Object status) {
      log.add(status.toString());
    }

    @JsonNotification("textDocument/publishDiagnostics")
    public void diagnostics(PublishDiagnosticsParams ofFile) {
      diagnostics.put(ofFile.getUri(), ofFile.getDiagnostics());
      if (ofFile.getUri().endsWith(MARKER)) {
        caughtUp.complete(true);
      } else if (ofFile.getUri().endsWith(WARNED)) {
        ready.complete(true);
      }
    }

    @JsonNotification("window/logMessage")
    public void log(MessageParams message) {
      log.add(message.getMessage());
    }

    @JsonNotification("language/eventNotification")
    public void event(Object unused) {}
  }

  static Optional<Path> program() {
    return Arrays.stream(System.getenv("PATH").split(File.pathSeparator))
        .map(folder -> Path.of(folder, "jdtls"))
        .filter(Files::isExecutable)
        .findFirst();
  }

  /** Skips the test where jdtls is absent, unless the environment requires it. */
  static void require() {
    String missing = "the editor's test needs jdtls on the PATH";
    if (System.getenv("ESPALIER_REQUIRE_EDITOR") == null) {
      assumeTrue(program().isPresent(), missing);
    }
    assertWithMessage(missing).that(program()).isPresent();
  }

  Editor(Workspace workspace) throws IOException {
    this.workspace = workspace;
    Path folder = workspace.root.getParent();
    log = folder.resolve("jdtls.log");
    // Its Gradle plugin asks the internet for Gradle's versions, unless it has a fresh list.
    Path cache = folder.resolve("cache");
    Files.writeString(
        Files.createDirectories(cache.resolve("tooling/gradle")).resolve("versions.json"), "[]");
    var command =
        new ProcessBuilder(
                program().orElseThrow().toString(),
                "--jvm-arg=-XX:TieredStopAtLevel=1",
                "--jvm-arg=-XX:+UseSerialGC",
                // It has a JDK of its own, and must reach the repositories that this build does.
                "--jvm-arg=-Djavax.net.ssl.trustStore="
                    + Path.of(System.getProperty("java.home"), "lib", "security", "cacerts"),
                "-configuration",
                folder.resolve("configuration").toString(),
                "-data",
                folder.resolve("data").toString())
            .redirectError(log.toFile());
    command.environment().put("XDG_CACHE_HOME", cache.toString());
    process = command.start();
    Launcher<Server> launcher =
        new Launcher.Builder<Server>()
            .setLocalService(inbox)
            .setRemoteInterface(Server.class)
            .setInput(process.getInputStream())
            .setOutput(process.getOutputStream())
            .setExecutorService(reader)
            .create();
    var unused = launcher.startListening();
    server = launcher.getRemoteProxy();
  }

  /** Opens the project's folder, and waits until it is imported and built. */
  void importProject() throws Exception {
    // The server says that it is ready before it starts to report. This file's warning comes after.
    workspace.write(WARNED, "import java.util.List; class Warned {}");
    var start = new InitializeParams();
    start.setProcessId((int) ProcessHandle.current().pid());
    start.setCapabilities(new ClientCapabilities());
    String root = workspace.root.toUri().toString();
    start.setWorkspaceFolders(List.of(new WorkspaceFolder(root, "robot")));
    start.setInitializationOptions(
        Map.of(
            "workspaceFolders",
            List.of(root),
            "settings",
            Map.of(
                "java.configuration.maven.globalSettings",
                workspace.settings.toString(),
                "java.import.gradle.enabled",
                false)));
    await(server.initialize(start));
    server.initialized(new InitializedParams());
    await(inbox.ready);
    awaitBuild();
  }

  /** Replaces some text in a file, saves it, and waits for the build that follows. */
  void edit(String file, String old, String replacement) throws Exception {
    String before = workspace.read(file);
    assertThat(before).contains(old);
    save(file, before.replace(old, replacement));
  }

  /** Saves a file, and waits for the build that follows. */
  void save(String file, String text) throws Exception {
    boolean exists = Files.exists(workspace.root.resolve(file));
    workspace.write(file, text);
    tell(file, exists ? FileChangeType.Changed : FileChangeType.Created);
    awaitBuild();
  }

  void delete(String file) throws Exception {
    Files.delete(workspace.root.resolve(file));
    tell(file, FileChangeType.Deleted);
    awaitBuild();
  }

  private void tell(String file, FileChangeType change) {
    var event = new FileEvent(id(file).getUri(), change);
    server
        .getWorkspaceService()
        .didChangeWatchedFiles(new DidChangeWatchedFilesParams(List.of(event)));
  }

  /**
   * The server takes changes from a queue, and answers none but a deletion, by clearing that file's
   * errors. So a deletion goes last, to show that it has taken them all.
   */
  private void awaitBuild() throws Exception {
    inbox.caughtUp = new CompletableFuture<>();
    tell(MARKER, FileChangeType.Deleted);
    await(inbox.caughtUp);
    boolean clean = await(server.build(false)) == BUILD_SUCCEEDED;
    assertWithMessage("the build succeeded, with the errors %s", errors())
        .that(clean)
        .isEqualTo(errors().isEmpty());
  }

  /** Lists the errors of all files, each as {@code Drive.java:7: message}. */
  List<String> errors() {
    List<String> errors = new ArrayList<>();
    inbox.diagnostics.forEach(
        (uri, all) -> {
          String file = uri.substring(uri.lastIndexOf('/') + 1);
          for (Diagnostic each : all) {
            if (each.getSeverity() == DiagnosticSeverity.Error) {
              int line = each.getRange().getStart().getLine() + 1;
              errors.add(file + ":" + line + ": " + each.getMessage());
            }
          }
        });
    return errors;
  }

  /** Returns what hovering over the start of some text shows. */
  String hover(String file, String text) throws Exception {
    var at = new HoverParams(id(file), position(file, text));
    return await(server.getTextDocumentService().hover(at)).getContents().toString();
  }

  /** Goes to the definition of the start of some text, and returns {@code File.java: its line}. */
  String definition(String file, String text) throws Exception {
    var at = new DefinitionParams(id(file), position(file, text));
    Location place = await(server.getTextDocumentService().definition(at)).getLeft().get(0);
    Path target = Path.of(URI.create(place.getUri()));
    String line = Files.readAllLines(target).get(place.getRange().getStart().getLine());
    return target.getFileName() + ": " + line.strip();
  }

  private TextDocumentIdentifier id(String file) {
    return new TextDocumentIdentifier(workspace.root.resolve(file).toUri().toString());
  }

  private Position position(String file, String text) throws IOException {
    String source = workspace.read(file);
    assertThat(source).contains(text);
    String before = source.substring(0, source.indexOf(text));
    int line = (int) before.chars().filter(c -> c == '\n').count();
    return new Position(line, before.length() - before.lastIndexOf('\n') - 1);
  }

  private <T> T await(CompletableFuture<T> answer) throws Exception {
    CompletableFuture.anyOf(answer, process.onExit()).completeOnTimeout(false, 5, MINUTES).join();
    return answer.isDone()
        ? answer.get()
        : fail("jdtls did not answer:\n" + Files.readString(log) + String.join("\n", inbox.log));
  }

  @Override
  public void close() {
    process.descendants().forEach(ProcessHandle::destroyForcibly);
    process.destroyForcibly().onExit().join();
    reader.shutdownNow();
  }
}
