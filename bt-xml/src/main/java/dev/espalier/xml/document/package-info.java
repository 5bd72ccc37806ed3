/** The trees and node models of a set of files, in version 4 spelling. */
package dev.espalier.xml.document;
