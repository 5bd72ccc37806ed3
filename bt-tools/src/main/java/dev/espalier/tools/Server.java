package dev.espalier.tools;

import static java.nio.charset.StandardCharsets.UTF_8;

import com.sun.net.httpserver.Headers;
import com.sun.net.httpserver.HttpExchange;
import com.sun.net.httpserver.HttpServer;
import java.io.IOException;
import java.io.InputStream;
import java.io.UncheckedIOException;
import java.net.InetAddress;
import java.net.InetSocketAddress;
import java.net.URI;
import java.net.UnknownHostException;
import java.time.Duration;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.TreeSet;
import java.util.concurrent.CompletableFuture;
import java.util.regex.Matcher;
import java.util.regex.Pattern;

/** Serves the page and its data over HTTP. */
final class Server implements Viewer {
  private static final Pattern FILE =
      Pattern.compile("/(?:d3/d3\\.min|[a-z]+)\\.(html|css|js|svg)");
  private static final Map<String, String> TYPES =
      Map.of(
          "html", "text/html", "css", "text/css", "js", "text/javascript", "svg", "image/svg+xml");

  /** All of it passes only if a browser has stopped reading. */
  static final Duration PATIENCE = Duration.ofSeconds(2);

  @SuppressWarnings("ArrayRecordComponent") // Only ever compared to tell LATER from the rest.
  private record Reply(int status, String type, byte[] body) {
    static final Reply LATER = new Reply(200, "application/json", new byte[0]);

    static Reply refusal(int status, String why) {
      return new Reply(status, "text/plain", (why + "\n").getBytes(UTF_8));
    }
  }

  private final HttpServer http = HttpServer.create();
  private final RequestThreads threads = new RequestThreads();
  private final LastWord lastWord = new LastWord();
  private final PageQueries api;
  private final URI uri;

  /**
   * The names by which a browser may ask for the viewer. Any other could belong to a web site that
   * has pointed its own name at this machine, in order to read the page.
   */
  private final Set<String> hostNames = new TreeSet<>(String.CASE_INSENSITIVE_ORDER);

  /** Starts to serve at once. */
  Server(InetSocketAddress address, List<String> names, PageQueries api) throws IOException {
    this.api = api;
    hostNames.addAll(List.of("localhost", "127.0.0.1", "[::1]", address.getHostString()));
    hostNames.addAll(names);
    try {
      http.bind(address, 0);
    } catch (IOException e) {
      http.stop(0);
      throw new IOException(
          "the viewer cannot listen on %s port %s: %s. Choose another address or port; port 0 takes any free one."
              .formatted(address.getHostString(), address.getPort(), e.getMessage()),
          e);
    }
    InetAddress bound = http.getAddress().getAddress();
    String host = bound.isAnyLocalAddress() ? "localhost" : bound.getHostAddress();
    String inUri = host.contains(":") ? "[" + host + "]" : host;
    uri = URI.create("http://" + inUri + ":" + http.getAddress().getPort() + "/");
    http.createContext("/", this::handle);
    http.setExecutor(threads);
    // The server's own thread is a daemon only if the thread that starts it is.
    CompletableFuture.runAsync(http::start, threads).join();
  }

  @Override
  public URI uri() {
    return uri;
  }

  boolean hasOutlivedItsTree() {
    return api.hasEnded();
  }

  @Override
  public void close() {
    close(PATIENCE);
  }

  /** First sends each open page the last scene, for at most so long. */
  synchronized void close(Duration patience) {
    if (!threads.isClosed()) {
      lastWord.say(api::lastScene, threads, patience);
      http.stop(0);
      threads.close();
    }
  }

  private void handle(HttpExchange exchange) throws IOException {
    Reply reply = replyTo(exchange);
    Headers headers = exchange.getResponseHeaders();
    headers.set("Content-Type", reply.type + "; charset=utf-8");
    headers.set("Content-Security-Policy", "default-src 'self'; frame-ancestors 'none'");
    headers.set("Cross-Origin-Resource-Policy", "same-origin");
    headers.set("X-Content-Type-Options", "nosniff");
    headers.set("Cache-Control", "no-store");
    headers.set("Allow", "GET, HEAD");
    boolean head = exchange.getRequestMethod().equals("HEAD");
    if (reply.equals(Reply.LATER) && !head) {
      lastWord.await(exchange);
      return;
    }
    try (exchange) {
      if (head) {
        exchange.sendResponseHeaders(reply.status, -1);
      } else {
        exchange.sendResponseHeaders(reply.status, reply.body.length);
        exchange.getResponseBody().write(reply.body);
      }
    }
  }

  private Reply replyTo(HttpExchange exchange) throws IOException {
    String host = exchange.getRequestHeaders().getFirst("Host");
    if (host == null || !answersTo(host, exchange.getLocalAddress().getAddress())) {
      return Reply.refusal(
          403, "The viewer does not answer to this host name. Use its address, or allow the name.");
    }
    if (!List.of("GET", "HEAD").contains(exchange.getRequestMethod())) {
      return Reply.refusal(405, "The viewer is read-only.");
    }
    if (exchange.getRequestURI().getRawPath().equals("/api/end")) {
      return Reply.LATER;
    }
    try {
      Optional<String> json = api.answer(exchange.getRequestURI());
      return json.isPresent()
          ? new Reply(200, "application/json", json.get().getBytes(UTF_8))
          : file(exchange.getRequestURI().getRawPath());
    } catch (NumberFormatException e) {
      return Reply.refusal(400, "A tick must be a whole number.");
    } catch (UncheckedIOException e) {
      return Reply.refusal(500, String.valueOf(e.getMessage()));
    }
  }

  /** Any port will do, since a tunnel changes it. */
  private boolean answersTo(String hostHeader, InetAddress reachedAt) {
    String host = hostHeader.replaceFirst(":\\d+$", "");
    try {
      // An address in brackets has many spellings, and parsing one looks nothing up.
      return hostNames.contains(host)
          || host.equals(reachedAt.getHostAddress())
          || (host.matches("\\[[\\p{XDigit}.]*:[\\p{XDigit}:.]+]")
              && InetAddress.getByName(host).equals(reachedAt));
    } catch (UnknownHostException malformed) {
      return false;
    }
  }

  private static Reply file(String path) throws IOException {
    Matcher name = FILE.matcher(path.equals("/") ? "/index.html" : path);
    try (InputStream in =
        name.matches() ? Server.class.getResourceAsStream("page" + name.group()) : null) {
      return in == null
          ? Reply.refusal(404, "There is no such page.")
          : new Reply(200, TYPES.getOrDefault(name.group(1), "text/plain"), in.readAllBytes());
    }
  }
}
