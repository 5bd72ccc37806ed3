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
import java.util.List;
import java.util.Map;
import java.util.Optional;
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

  @SuppressWarnings("ArrayRecordComponent") // Never compared.
  private record Reply(int status, String type, byte[] body) {
    static Reply refusal(int status, String why) {
      return new Reply(status, "text/plain", (why + "\n").getBytes(UTF_8));
    }
  }

  private final HttpServer http;
  private final RequestThreads threads;
  private final HostNames hostNames;
  private final PageQueries api;
  private final URI uri;

  private Server(HttpServer http, RequestThreads threads, HostNames hostNames, PageQueries api) {
    this.http = http;
    this.threads = threads;
    this.hostNames = hostNames;
    this.api = api;
    InetAddress bound = http.getAddress().getAddress();
    String host = bound.isAnyLocalAddress() ? "localhost" : bound.getHostAddress();
    uri =
        URI.create(
            "http://"
                + (host.contains(":") ? "[" + host + "]" : host)
                + ":"
                + http.getAddress().getPort()
                + "/");
  }

  static Server start(InetSocketAddress address, List<String> names, PageQueries api)
      throws IOException {
    HttpServer http = HttpServer.create();
    RequestThreads threads = new RequestThreads();
    try {
      http.bind(address, 0);
    } catch (IOException e) {
      http.stop(0);
      throw new IOException(
          "the viewer cannot listen on %s port %s: %s. Choose another address or port; port 0 takes any free one."
              .formatted(address.getHostString(), address.getPort(), e.getMessage()),
          e);
    }
    Server server = new Server(http, threads, new HostNames(address, names), api);
    http.createContext("/", server::handle);
    http.setExecutor(threads);
    // The server's own thread is a daemon only if the thread that starts it is.
    CompletableFuture.runAsync(http::start, threads).join();
    return server;
  }

  @Override
  public URI uri() {
    return uri;
  }

  @Override
  public synchronized void close() {
    if (!threads.isClosed()) {
      http.stop(0);
      threads.close();
    }
  }

  private void handle(HttpExchange exchange) throws IOException {
    try (exchange) {
      Reply reply = replyTo(exchange);
      Headers headers = exchange.getResponseHeaders();
      headers.set("Content-Type", reply.type + "; charset=utf-8");
      headers.set("Content-Security-Policy", "default-src 'self'; frame-ancestors 'none'");
      headers.set("Cross-Origin-Resource-Policy", "same-origin");
      headers.set("X-Content-Type-Options", "nosniff");
      headers.set("Cache-Control", "no-store");
      headers.set("Allow", "GET, HEAD");
      if (exchange.getRequestMethod().equals("HEAD")) {
        exchange.sendResponseHeaders(reply.status, -1);
      } else {
        exchange.sendResponseHeaders(reply.status, reply.body.length);
        exchange.getResponseBody().write(reply.body);
      }
    }
  }

  private Reply replyTo(HttpExchange exchange) throws IOException {
    String host = exchange.getRequestHeaders().getFirst("Host");
    if (host == null || !hostNames.allow(host, exchange.getLocalAddress().getAddress())) {
      return Reply.refusal(
          403, "The viewer does not answer to this host name. Use its address, or allow the name.");
    }
    if (!List.of("GET", "HEAD").contains(exchange.getRequestMethod())) {
      return Reply.refusal(405, "The viewer is read-only.");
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
