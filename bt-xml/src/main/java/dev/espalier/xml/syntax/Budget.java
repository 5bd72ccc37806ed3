package dev.espalier.xml.syntax;

/** What all the files of one load may hold together, so that a refusal needs little memory. */
public final class Budget {
  private static final int MAX_BYTES = 32 << 20;
  private static final int MAX_ITEMS = 1_500_000;

  private long bytes;
  private int items;

  public int bytesLeft() {
    return (int) Math.max(0, MAX_BYTES - bytes);
  }

  public boolean isSpent() {
    return bytes > MAX_BYTES || items > MAX_ITEMS;
  }

  public void spendBytes(int count, Located place) throws Refusal {
    bytes += count;
    if (bytes > MAX_BYTES) {
      throw new Refusal(place, "too large: the limit for a file and its includes is 32 MiB");
    }
  }

  void spendItem(Located place) throws Refusal {
    if (++items > MAX_ITEMS) {
      throw new Refusal(
          place,
          "too large: the limit for a file and its includes is 1,500,000 elements and attributes");
    }
  }
}
