/**
 * A warehouse robot on dyn4j physics. {@link dev.espalier.examples.warehouse.Mission} is its tree,
 * and {@link dev.espalier.examples.warehouse.WarehouseDemo} runs it.
 */
@NullMarked
package dev.espalier.examples.warehouse;

import org.jspecify.annotations.NullMarked;
