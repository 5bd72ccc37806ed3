package dev.espalier.stops;

import static java.nio.charset.StandardCharsets.US_ASCII;

import dev.espalier.annotations.Action;
import java.io.IOException;
import java.io.UncheckedIOException;
import java.nio.ByteBuffer;
import java.nio.channels.SocketChannel;

/** Talks to a motor controller over a channel, which any interrupt of its user closes. */
public class Link {
  private final SocketChannel channel;

  Link(SocketChannel channel) {
    this.channel = channel;
  }

  @Action(blocking = true, onHalt = "stop")
  public void move() throws IOException {
    send("GO");
    channel.read(ByteBuffer.allocate(1));
  }

  @Action(blocking = true, interrupt = false, onHalt = "stop")
  public void moveSparingTheLink() throws IOException {
    move();
  }

  @Action(everyTick = true, onEnd = "stop")
  public void jog() {
    send("GO");
  }

  public void stop() {
    send("STOP");
  }

  private void send(String line) {
    try {
      channel.write(US_ASCII.encode(line + "\n"));
    } catch (IOException e) {
      throw new UncheckedIOException(e);
    }
  }
}
