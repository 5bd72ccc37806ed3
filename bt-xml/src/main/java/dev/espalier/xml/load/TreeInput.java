package dev.espalier.xml.load;

import dev.espalier.xml.model.PortType;

/** A key that a tree reads before it writes it, which the API shows as {@code TreeCheck.Input}. */
public record TreeInput(String name, PortType type, boolean required, String place) {}
