/** What each tag means: its ports, its children, and the node that it makes. */
package dev.espalier.xml.tags;
