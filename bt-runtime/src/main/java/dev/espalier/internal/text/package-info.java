/** Turns users' names and values into text that is safe to show. It is not part of the API. */
@NullMarked
package dev.espalier.internal.text;

import org.jspecify.annotations.NullMarked;
