package dev.espalier.internal.save;

import java.io.File;
import java.io.FileOutputStream;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.nio.file.StandardCopyOption;
import java.util.UUID;

/** Replaces a file whole or not at all, by writing a draft beside it and renaming that. */
public final class WholeFile {
  private static final String SUFFIX = ".draft";

  /** A younger draft may be one that another thread or process is writing. */
  private static final long ABANDONED_AFTER_MILLIS = 60_000;

  private WholeFile() {}

  public static void replace(Path path, byte[] bytes) throws IOException {
    // Renaming onto a link would replace the link, and leave the file behind it as it was.
    Path file = Files.exists(path) ? path.toRealPath() : path.toAbsolutePath();
    Path folder = file.getParent();
    if (folder == null || Files.isDirectory(file)) {
      throw new IOException(path + " is a folder. Give the name of a file.");
    }
    String prefix = "." + file.getFileName() + ".";
    Files.createDirectories(folder);
    removeAbandonedDrafts(folder.toFile(), prefix);
    File draft = folder.resolve(prefix + UUID.randomUUID() + SUFFIX).toFile();
    try {
      // A stream, as an interrupt would close a channel, and a program may well save as it ends.
      try (FileOutputStream out = new FileOutputStream(draft)) {
        out.write(bytes);
        out.getFD().sync();
      }
      // Desugared for Android, an atomic move replaces no file; on Windows, a rename may not.
      if (!draft.renameTo(file.toFile())) {
        Files.move(draft.toPath(), file, StandardCopyOption.ATOMIC_MOVE);
      }
    } finally {
      Files.deleteIfExists(draft.toPath());
    }
  }

  private static void removeAbandonedDrafts(File folder, String prefix) {
    File[] drafts =
        folder.listFiles((unused, name) -> name.startsWith(prefix) && name.endsWith(SUFFIX));
    for (int i = 0; drafts != null && i < drafts.length; i++) {
      if (System.currentTimeMillis() - drafts[i].lastModified() > ABANDONED_AFTER_MILLIS) {
        var unused = drafts[i].delete();
      }
    }
  }
}
