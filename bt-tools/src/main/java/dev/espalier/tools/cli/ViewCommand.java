package dev.espalier.tools.cli;

import dev.espalier.debug.Recording;
import dev.espalier.internal.text.Text;
import dev.espalier.tools.Viewer;
import dev.espalier.tools.btlog.Btlog;
import java.io.IOException;
import java.net.InetAddress;
import java.net.InetSocketAddress;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.concurrent.CountDownLatch;
import picocli.CommandLine.Command;
import picocli.CommandLine.ExitCode;
import picocli.CommandLine.Option;
import picocli.CommandLine.Parameters;

@Command(name = "view", description = "Shows a recording or a .btlog as a web page, until Ctrl+C.")
final class ViewCommand extends Subcommand {
  private static final int MAX_PORT = 65_535;

  @Parameters(
      paramLabel = "RECORDING",
      converter = ExistingPath.class,
      description = "A file that a Recorder wrote, or BehaviorTree.CPP's FileLogger2.")
  Path file = Path.of("");

  @Option(
      names = "--port",
      paramLabel = "PORT",
      description = "The port; any free one unless given.")
  int port;

  @Option(
      names = "--bind",
      paramLabel = "ADDRESS",
      description = "The address to listen on; loopback unless given. There is no password.")
  InetAddress address = InetAddress.getLoopbackAddress();

  @Option(
      names = "--allow-host",
      paramLabel = "NAME",
      description = "A name by which browsers may call this machine. May be repeated.")
  List<String> hostNames = new ArrayList<>();

  @Override
  public Integer call() throws IOException {
    if (port < 0 || port > MAX_PORT) {
      throw misuse("--port must be from 0 to " + MAX_PORT);
    }
    boolean btlog = Btlog.isOne(file);
    try (Recording recording = btlog ? Btlog.open(file) : Recording.open(file);
        Viewer viewer =
            Viewer.of(
                recording,
                new InetSocketAddress(address, port),
                hostNames.toArray(String[]::new))) {
      String ending =
          switch (recording.ending()) {
            case WHOLE -> "";
            case CUT -> ", where it was cut off,";
            case DAMAGED -> ", after which it is damaged,";
          };
      String extent = (btlog ? " up to transition " : " up to tick ") + recording.lastTick();
      String shown = Text.printable(file.toString()) + extent;
      out().println("Showing " + shown + ending + " at " + viewer.uri());
      out().flush();
      new CountDownLatch(1).await();
    } catch (InterruptedException e) {
      Thread.currentThread().interrupt();
    }
    return ExitCode.OK;
  }
}
