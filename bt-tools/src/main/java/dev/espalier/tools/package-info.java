/** A web page that shows a live or recorded tree, and pictures of trees in SVG. */
@NullMarked
package dev.espalier.tools;

import org.jspecify.annotations.NullMarked;
