package dev.espalier.tools.cli;

import static java.nio.charset.StandardCharsets.UTF_8;

import dev.espalier.WiringException;
import dev.espalier.internal.text.Text;
import java.io.IOException;
import java.io.PrintWriter;
import java.nio.file.AccessDeniedException;
import java.util.Objects;
import picocli.CommandLine;
import picocli.CommandLine.Command;
import picocli.CommandLine.ExitCode;
import picocli.CommandLine.ParameterException;
import picocli.CommandLine.ScopeType;

/** The command line. It exits with 0 if all is well, 1 on errors in a file, and 2 on misuse. */
@Command(
    name = "espalier",
    description =
        "Checks, draws, simulates and explores behavior trees in XML, and shows recordings.",
    mixinStandardHelpOptions = true,
    versionProvider = Main.Version.class,
    scope = ScopeType.INHERIT,
    subcommands = {
      CheckCommand.class,
      RenderCommand.class,
      SimulateCommand.class,
      VerifyCommand.class,
      ViewCommand.class
    })
public final class Main {
  static final int ERRORS = 1;

  private Main() {}

  /** Runs a command, and exits with its code. */
  public static void main(String[] arguments) {
    System.exit(
        run(
            new PrintWriter(System.out, true, UTF_8),
            new PrintWriter(System.err, true, UTF_8),
            arguments));
  }

  static int run(PrintWriter out, PrintWriter err, String... arguments) {
    int code =
        new CommandLine(new Main())
            .setOut(out)
            .setErr(err)
            .registerConverter(LeafResults.class, LeafResults::parse)
            .setExpandAtFiles(false)
            .setCaseInsensitiveEnumValuesAllowed(true)
            .setParameterExceptionHandler((e, unused) -> misuse(e, err))
            .setExecutionExceptionHandler((e, command, unused) -> failure(e, err))
            .execute(arguments);
    err.flush();
    if (out.checkError() && code == ExitCode.OK) {
      err.println("espalier: the output could not be written");
      return ERRORS;
    }
    return code;
  }

  private static int misuse(ParameterException e, PrintWriter err) {
    err.println("espalier: " + Text.printable(String.valueOf(e.getMessage())));
    CommandLine.UnmatchedArgumentException.printSuggestions(e, err);
    CommandLine command = e.getCommandLine();
    if (command.getParent() == null) {
      command.usage(err);
    } else {
      err.println("See " + command.getCommandSpec().qualifiedName() + " --help");
    }
    return ExitCode.USAGE;
  }

  private static int failure(Exception e, PrintWriter err) throws Exception {
    if (e instanceof WiringException refusal) {
      refusal.problems().forEach(problem -> err.println(Text.printable(problem.toString())));
    } else if (e instanceof IOException) {
      err.println("espalier: " + Text.printable(e.getMessage() + unsaidCause(e)));
    } else {
      throw e;
    }
    return ERRORS;
  }

  /** The JDK's message for this one is only the file's name. */
  private static String unsaidCause(Exception e) {
    return e instanceof AccessDeniedException ? ": permission denied" : "";
  }

  static final class Version implements CommandLine.IVersionProvider {
    @Override
    public String[] getVersion() {
      String version = Main.class.getPackage().getImplementationVersion();
      return new String[] {"espalier " + Objects.requireNonNullElse(version, "(not packaged)")};
    }
  }
}
