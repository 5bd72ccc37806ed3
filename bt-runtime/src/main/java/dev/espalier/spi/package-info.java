/**
 * For code that makes new kinds of node: the processor's output, tree loaders, and your own control
 * nodes and decorators, which start at {@link dev.espalier.spi.CustomNode}.
 */
package dev.espalier.spi;
