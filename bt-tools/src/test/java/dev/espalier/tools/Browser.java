package dev.espalier.tools;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.junit.jupiter.api.Assertions.fail;
import static org.junit.jupiter.api.Assumptions.abort;

import java.io.File;
import java.io.IOException;
import java.io.InputStream;
import java.net.URI;
import java.nio.file.Files;
import java.nio.file.Path;
import java.time.Duration;
import java.util.Arrays;
import java.util.List;
import java.util.Map;
import org.openqa.selenium.By;
import org.openqa.selenium.Keys;
import org.openqa.selenium.NoSuchElementException;
import org.openqa.selenium.WebElement;
import org.openqa.selenium.chrome.ChromeDriver;
import org.openqa.selenium.chrome.ChromeDriverService;
import org.openqa.selenium.chrome.ChromeOptions;
import org.openqa.selenium.interactions.Actions;
import org.openqa.selenium.logging.LogEntry;

/** A headless Chromium that can reach nothing but the loopback address. */
final class Browser implements AutoCloseable {
  final ChromeDriver driver;

  Browser() {
    ChromeOptions options =
        new ChromeOptions()
            .setBinary(onPath("chromium"))
            .addArguments(
                "--headless",
                "--window-size=1600,1000",
                "--disable-gpu",
                "--disable-quic",
                "--disable-dev-shm-usage",
                "--no-first-run",
                "--disable-background-networking",
                "--disable-component-update",
                "--disable-sync",
                "--no-proxy-server",
                "--host-resolver-rules=MAP * ~NOTFOUND, EXCLUDE 127.0.0.1");
    if (System.getProperty("user.name").equals("root")) {
      options.addArguments("--no-sandbox");
    }
    driver =
        new ChromeDriver(
            new ChromeDriverService.Builder().usingDriverExecutable(onPath("chromedriver")).build(),
            options);
    driver.manage().timeouts().implicitlyWait(Duration.ofSeconds(30));
  }

  private static File onPath(String program) {
    String missing = "the viewer's test needs " + program + " on the PATH";
    return Arrays.stream(System.getenv("PATH").split(File.pathSeparator))
        .map(folder -> Path.of(folder, program))
        .filter(Files::isExecutable)
        .map(Path::toFile)
        .findFirst()
        .orElseGet(
            () ->
                System.getenv("ESPALIER_REQUIRE_BROWSER") == null ? abort(missing) : fail(missing));
  }

  void open(URI page) {
    load(page);
    await(".node");
  }

  /** Opens the page of a tree that is no longer ticked, once the notice of that has moved it. */
  void openAtRest(URI page) {
    open(page);
    awaitText("notice", "No tick for");
  }

  /** Does not wait for a tree to be drawn. */
  void load(URI page) {
    driver.get("about:blank");
    errors();
    driver.get(page.toString());
  }

  void resize(int width, int height) {
    driver.executeCdpCommand(
        "Emulation.setDeviceMetricsOverride",
        Map.of("width", width, "height", height, "deviceScaleFactor", 1, "mobile", false));
  }

  /** Takes "light" or "dark". */
  void prefer(String scheme) {
    driver.executeCdpCommand(
        "Emulation.setEmulatedMedia",
        Map.of("features", List.of(Map.of("name", "prefers-color-scheme", "value", scheme))));
  }

  /** Sends keys to whatever has the focus. */
  void press(CharSequence... keys) {
    new Actions(driver).sendKeys(keys).perform();
  }

  void pressWithShift(CharSequence key) {
    new Actions(driver).keyDown(Keys.SHIFT).sendKeys(key).keyUp(Keys.SHIFT).perform();
  }

  /** Waits until an expression of JavaScript is true. */
  void awaitTrue(String expression) {
    driver.executeAsyncScript(
        "const check = () => ("
            + expression
            + ") ? arguments[0]() : setTimeout(check, 20); check();");
  }

  String text(String id) {
    return (String) evaluate("document.getElementById('" + id + "').textContent");
  }

  /** Runs one of the scripts beside this class, which gives a list of faults. */
  List<?> faults(String script) throws IOException {
    try (InputStream in = Browser.class.getResourceAsStream(script)) {
      return (List<?>) driver.executeScript(new String(in.readAllBytes(), UTF_8));
    }
  }

  /** Waits for an element that matches a CSS selector. */
  WebElement await(String selector) {
    return driver.findElement(By.cssSelector(selector));
  }

  WebElement awaitNode(String name, String look) {
    return await(".node." + look + "[data-name='" + name + "']");
  }

  void awaitText(String id, String text) {
    try {
      driver.findElement(By.xpath("//*[@id='" + id + "'][contains(., '" + text + "')]"));
    } catch (NoSuchElementException e) {
      fail("#" + id + " never said: " + text + "\nIt says: " + text(id) + "\n" + errors());
    }
  }

  Object evaluate(String expression) {
    return driver.executeScript("return " + expression);
  }

  long count(String selector) {
    return (Long) evaluate("document.querySelectorAll('" + selector + "').length");
  }

  /** Gives what the page has logged since the last call, which includes failed requests. */
  List<String> errors() {
    return driver.manage().logs().get("browser").getAll().stream()
        .map(LogEntry::getMessage)
        .toList();
  }

  @Override
  public void close() {
    driver.quit();
  }
}
