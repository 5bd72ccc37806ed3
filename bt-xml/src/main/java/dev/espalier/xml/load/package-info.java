/** Checks the trees of a library against the known tags, and builds them. */
package dev.espalier.xml.load;
