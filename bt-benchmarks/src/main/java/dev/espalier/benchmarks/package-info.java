/** Times Espalier beside gdx-ai and hand-written Java, on workloads with fixed checksums. */
@NullMarked
package dev.espalier.benchmarks;

import org.jspecify.annotations.NullMarked;
