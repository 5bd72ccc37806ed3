package dev.espalier.tools;

import static java.nio.charset.StandardCharsets.UTF_8;
import static java.util.concurrent.TimeUnit.MILLISECONDS;

import com.sun.net.httpserver.HttpExchange;
import java.io.IOException;
import java.net.InetAddress;
import java.time.Duration;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.concurrent.CompletableFuture;
import java.util.concurrent.Executor;
import java.util.function.Supplier;

/**
 * Keeps one request of each page open, to answer as the server closes. A page then learns how its
 * tree ended without having to ask in time, which one in a background tab could not.
 */
final class LastWord {
  /** A browser makes six connections to a server, and its pages need some for their questions. */
  static final int MOST_PER_CLIENT = 4;

  private record Waiting(HttpExchange exchange, InetAddress client) {
    synchronized void send(String text) {
      try (exchange) {
        exchange.getResponseBody().write(text.getBytes(UTF_8));
      } catch (IOException gone) {
        // Its page was closed.
      }
    }
  }

  private final List<Waiting> oldestFirst = new ArrayList<>();

  /** Begins an answer, which tells the page that it is on the list. It takes no thread to wait. */
  void await(HttpExchange exchange) throws IOException {
    Waiting page = new Waiting(exchange, exchange.getRemoteAddress().getAddress());
    // The last word must not overtake the headers. Only this page's answer waits for them.
    synchronized (page) {
      Optional<Waiting> dropped = add(page);
      try {
        exchange.sendResponseHeaders(200, 0);
        exchange.getResponseBody().flush();
      } finally {
        dropped.ifPresent(oldest -> oldest.send(""));
      }
    }
  }

  /** Gives the page that has to make room, and will ask again if it is still open. */
  private synchronized Optional<Waiting> add(Waiting page) {
    List<Waiting> same = oldestFirst.stream().filter(it -> it.client.equals(page.client)).toList();
    oldestFirst.add(page);
    if (same.size() == MOST_PER_CLIENT) {
      oldestFirst.remove(same.get(0));
      return Optional.of(same.get(0));
    }
    return oldestFirst.size() > RequestThreads.MOST
        ? Optional.of(oldestFirst.remove(0))
        : Optional.empty();
  }

  /** Returns at once if no page waits, and else once all have been sent the text or time is up. */
  void say(Supplier<String> text, Executor threads, Duration patience) {
    List<Waiting> all = takeAll();
    if (all.isEmpty()) {
      return;
    }
    CompletableFuture<String> word = CompletableFuture.supplyAsync(text, threads);
    CompletableFuture.allOf(
            all.stream()
                .map(it -> word.thenAcceptAsync(it::send, threads))
                .toArray(CompletableFuture<?>[]::new))
        .orTimeout(patience.toMillis(), MILLISECONDS)
        // A page that was not told says that it gets no answer.
        .handle((sent, lateOrUnreadable) -> true)
        .join();
  }

  private synchronized List<Waiting> takeAll() {
    List<Waiting> all = List.copyOf(oldestFirst);
    oldestFirst.clear();
    return all;
  }
}
