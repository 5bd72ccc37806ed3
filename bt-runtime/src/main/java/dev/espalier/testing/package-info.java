/**
 * For testing real trees with no hardware and no waiting. Stubs are set with {@link
 * dev.espalier.TreeBuilder#stub}.
 */
package dev.espalier.testing;
