/**
 * How generated and custom nodes reach the state of the tree that is ticking them.
 *
 * <p>A node's code is shared by every instance of a definition, so it keeps no state of its own. It
 * holds ports and variables, which are resolved to slots once, and passes them the {@link
 * dev.espalier.ports.Frame} of the current tick.
 */
package dev.espalier.ports;
