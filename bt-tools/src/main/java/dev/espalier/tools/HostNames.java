package dev.espalier.tools;

import java.net.InetAddress;
import java.net.InetSocketAddress;
import java.net.UnknownHostException;
import java.util.List;
import java.util.Set;
import java.util.TreeSet;

/**
 * The names by which a browser may ask for the viewer. Any other could belong to a web site that
 * has pointed its own name at this machine, in order to read the page.
 */
final class HostNames {
  private final Set<String> names = new TreeSet<>(String.CASE_INSENSITIVE_ORDER);

  HostNames(InetSocketAddress bound, List<String> more) {
    names.addAll(List.of("localhost", "127.0.0.1", "[::1]", bound.getHostString()));
    names.addAll(more);
  }

  /** Any port will do, since a tunnel changes it. */
  boolean allow(String hostHeader, InetAddress reachedAt) {
    String host = hostHeader.replaceFirst(":\\d+$", "");
    try {
      // An address in brackets has many spellings, and parsing one looks nothing up.
      return names.contains(host)
          || host.equals(reachedAt.getHostAddress())
          || (host.matches("\\[[\\p{XDigit}.]*:[\\p{XDigit}:.]+]")
              && InetAddress.getByName(host).equals(reachedAt));
    } catch (UnknownHostException malformed) {
      return false;
    }
  }
}
