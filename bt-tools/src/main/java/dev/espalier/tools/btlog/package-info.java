/** Reads the logs that BehaviorTree.CPP's {@code FileLogger2} writes. Start at {@link Btlog}. */
@NullMarked
package dev.espalier.tools.btlog;

import org.jspecify.annotations.NullMarked;
