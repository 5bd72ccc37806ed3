package dev.espalier.tools.cli;

import java.nio.file.Files;
import java.nio.file.Path;
import picocli.CommandLine.ITypeConverter;
import picocli.CommandLine.TypeConversionException;

/** Makes a mistyped path a misuse, and not an error in a file. */
final class ExistingPath implements ITypeConverter<Path> {
  @Override
  public Path convert(String text) {
    Path path = Path.of(text);
    if (text.isEmpty() || Files.notExists(path)) {
      throw new TypeConversionException("there is no file or folder '" + text + "'");
    }
    return path;
  }
}
