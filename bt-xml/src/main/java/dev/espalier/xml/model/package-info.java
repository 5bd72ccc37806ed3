/** Descriptions of node types, which are enough to check a file and to fill an editor's palette. */
package dev.espalier.xml.model;
