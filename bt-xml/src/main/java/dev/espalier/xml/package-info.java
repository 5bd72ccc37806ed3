/**
 * Trees in BehaviorTree.CPP's XML format. Name your nodes in a {@link
 * dev.espalier.xml.NodeRegistry}, then load a file with {@link dev.espalier.xml.XmlTrees}, or look
 * into it and check it with {@link dev.espalier.xml.TreeLibrary}.
 */
package dev.espalier.xml;
