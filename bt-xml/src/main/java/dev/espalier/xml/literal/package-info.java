/** Values written as text, read alike in every locale. */
package dev.espalier.xml.literal;
