/** The built-in nodes that differ from the DSL's. */
package dev.espalier.xml.nodes;
