/** XML text as tags that know where they were written, and the problems found in them. */
package dev.espalier.xml.syntax;
