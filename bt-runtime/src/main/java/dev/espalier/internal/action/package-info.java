/** An action's life from start to stop hook, its background work, and who holds which actuator. */
@NullMarked
package dev.espalier.internal.action;

import org.jspecify.annotations.NullMarked;
