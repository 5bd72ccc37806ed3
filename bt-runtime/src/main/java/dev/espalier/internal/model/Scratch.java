package dev.espalier.internal.model;

/** Marks what a node keeps in a variable only to spare work. It is no part of the tree's state. */
public interface Scratch {}
