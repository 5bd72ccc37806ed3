/** The script language: its parser, and expressions that run without allocating. */
package dev.espalier.xml.script;
