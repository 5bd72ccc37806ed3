/**
 * For code that makes new kinds of node: the processor's output, the XML loader, and your own
 * control nodes and decorators. Those need only {@link dev.espalier.spi.CustomNode}, {@link
 * dev.espalier.spi.Setup}, {@link dev.espalier.spi.Behavior} and {@link dev.espalier.spi.Child}.
 */
package dev.espalier.spi;
