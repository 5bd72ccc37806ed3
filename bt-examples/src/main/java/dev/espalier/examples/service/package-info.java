/** A robot that brings trays along a corridor, and that may be interrupted at any moment. */
@NullMarked
package dev.espalier.examples.service;

import org.jspecify.annotations.NullMarked;
