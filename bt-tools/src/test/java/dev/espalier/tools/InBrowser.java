package dev.espalier.tools;

import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.extension.BeforeEachCallback;
import org.junit.jupiter.api.extension.ExtendWith;
import org.junit.jupiter.api.extension.ExtensionContext;

/** Gives tests of the page one browser between them, since it takes seconds to start. */
@ExtendWith(InBrowser.Starter.class)
abstract class InBrowser {
  static Browser browser;
  final Patrol patrol = new Patrol();

  /** JUnit closes what is in its root store once all tests have run. */
  static final class Starter implements BeforeEachCallback {
    @Override
    public void beforeEach(ExtensionContext test) {
      browser =
          test.getRoot()
              .getStore(ExtensionContext.Namespace.GLOBAL)
              .getOrComputeIfAbsent(Browser.class, type -> new Browser(), Browser.class);
    }
  }

  @BeforeEach
  void resetTheBrowser() {
    // The page of the test before would follow this one's tree.
    browser.driver.get("about:blank");
    browser.resize(1600, 900);
    browser.prefer("light");
  }
}
