package dev.espalier.tools.btlog;

import java.io.IOException;
import java.io.StringReader;
import java.util.ArrayDeque;
import java.util.ArrayList;
import java.util.Deque;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.regex.Pattern;
import javax.xml.parsers.ParserConfigurationException;
import javax.xml.parsers.SAXParser;
import javax.xml.parsers.SAXParserFactory;
import org.jspecify.annotations.Nullable;
import org.xml.sax.Attributes;
import org.xml.sax.InputSource;
import org.xml.sax.Locator;
import org.xml.sax.SAXException;
import org.xml.sax.SAXParseException;
import org.xml.sax.helpers.DefaultHandler;

/** An element of a log's XML. */
record LoggedElement(
    String tag, int line, Map<String, String> attributes, List<LoggedElement> children) {
  /** Far more than the nodes that a log can number, and their models. */
  private static final int MAX_ELEMENTS = 500_000;

  /** BehaviorTree.CPP writes these as they are, though XML forbids them. */
  private static final Pattern FORBIDDEN =
      Pattern.compile("[\\x00-\\x08\\x0b\\x0c\\x0e-\\x1f\\ufffe\\uffff]");

  /** Gives an attribute's value, or nothing. */
  String attribute(String name) {
    return attributes.getOrDefault(name, "");
  }

  static LoggedElement parse(String xml) throws IOException {
    var builder = new Builder();
    var text = new StringReader(FORBIDDEN.matcher(xml).replaceAll("\ufffd"));
    try {
      parser().parse(new InputSource(text), builder);
    } catch (SAXException e) {
      String place = e instanceof SAXParseException at ? "line " + at.getLineNumber() + ": " : "";
      throw LoggedTree.damaged(place + e.getMessage());
    }
    return builder.open.getLast().children.get(0);
  }

  private static SAXParser parser() {
    try {
      SAXParserFactory factory = SAXParserFactory.newDefaultInstance();
      factory.setFeature("http://apache.org/xml/features/disallow-doctype-decl", true);
      SAXParser parser = factory.newSAXParser();
      // Newer JDKs allow only 100 levels, and 100,000 characters such as &apos;.
      for (String limit :
          List.of("maxElementDepth", "maxGeneralEntitySizeLimit", "totalEntitySizeLimit")) {
        parser.setProperty("http://www.oracle.com/xml/jaxp/properties/" + limit, "0");
      }
      return parser;
    } catch (ParserConfigurationException | SAXException e) {
      throw new IllegalStateException("the JDK's own parser has all of these settings", e);
    }
  }

  private static final class Builder extends DefaultHandler {
    private final Deque<LoggedElement> open =
        new ArrayDeque<>(List.of(new LoggedElement("", 0, Map.of(), new ArrayList<>())));
    private @Nullable Locator locator;
    private int count;

    @Override
    public void setDocumentLocator(Locator locator) {
      this.locator = locator;
    }

    @Override
    public void startElement(String uri, String localName, String tag, Attributes given)
        throws SAXException {
      if (++count > MAX_ELEMENTS) {
        throw new SAXException("it has more than 500,000 elements");
      }
      Map<String, String> attributes = new LinkedHashMap<>();
      for (int i = 0; i < given.getLength(); i++) {
        attributes.put(given.getQName(i), given.getValue(i));
      }
      int line = locator == null ? 0 : locator.getLineNumber();
      var element = new LoggedElement(tag, line, attributes, new ArrayList<>());
      open.getFirst().children.add(element);
      open.push(element);
    }

    @Override
    public void endElement(String uri, String localName, String tag) {
      open.pop();
    }
  }
}
