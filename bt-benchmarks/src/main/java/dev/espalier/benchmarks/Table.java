package dev.espalier.benchmarks;

import java.util.Arrays;
import java.util.Locale;
import java.util.stream.Collectors;

/** Prints a Markdown table row by row, as the figures come in. */
public final class Table {
  /** Leaves a cell empty. */
  static final double NONE = Double.NaN;

  private Table() {}

  public static void start(String... headings) {
    System.out.println("\n| " + String.join(" | ", headings) + " |");
    System.out.println("|---|" + "--:|".repeat(headings.length - 1));
  }

  public static void row(String label, double... figures) {
    System.out.println(
        Arrays.stream(figures)
            .mapToObj(Table::text)
            .collect(Collectors.joining(" | ", "| " + label + " | ", " |")));
  }

  private static String text(double figure) {
    if (Double.isNaN(figure)) {
      return "";
    }
    return String.format(
        Locale.ROOT,
        figure >= 100 || Math.abs(figure - Math.rint(figure)) < 0.005
            ? "%.0f"
            : figure >= 3 ? "%.1f" : "%.2f",
        figure);
  }
}
