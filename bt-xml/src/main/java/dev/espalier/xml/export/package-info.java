/** Writes trees and palettes as XML. */
package dev.espalier.xml.export;
