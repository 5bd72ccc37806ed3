/** The blackboard of a loaded tree: scopes and types, settled at load, and the slots of a run. */
package dev.espalier.xml.board;
