// Starts Firefox and WebKit. Playwright drives only its own builds of them, so these go by WebDriver.
// Run as a script with an engine's name, it fails if that browser is not installed.

import { spawn } from "node:child_process";
import { once } from "node:events";
import { fileURLToPath } from "node:url";
import { Builder } from "selenium-webdriver";
import firefox from "selenium-webdriver/firefox.js";
import remote from "selenium-webdriver/remote/index.js";
import { findProgram } from "./programs.js";

const FIREFOX = process.env.FIREFOX || findProgram("firefox-esr", "firefox", "/Applications/Firefox.app/Contents/MacOS/firefox");
const GECKODRIVER = findProgram("geckodriver");
const WEBKIT_DRIVER = findProgram("WebKitWebDriver");
const XVFB = findProgram("Xvfb");

const COMMAND_MS = 45_000;

/** WebDriver's client waits for ever, so a browser that hangs would use up the test's time and not say where. */
function inTime(what, promise) {
  // Made here, so that its stack leads to the caller.
  const tooLate = new Error(`No answer within ${COMMAND_MS / 1000} s to: ${what}`);
  return new Promise((resolve, reject) => {
    const timer = setTimeout(reject, COMMAND_MS, tooLate);
    promise.then(resolve, reject).finally(() => clearTimeout(timer));
  });
}

/** Every command, an element's too, passes through `execute`. */
function withTimeLimits(driver) {
  const execute = driver.execute.bind(driver);
  driver.execute = (command) => inTime(command.getName(), execute(command));
  return driver;
}

async function withFirefox(use) {
  const options = new firefox.Options().addArguments("--headless");
  // The site is at a numeric address, and Firefox's own requests have no business here.
  options.setPreference("network.dns.disabled", true);
  // Geckodriver finds that one by itself, and knows where Ubuntu's snap keeps the real program.
  if (FIREFOX !== findProgram("firefox")) options.setBinary(FIREFOX);
  const driver = withTimeLimits(firefox.Driver.createSession(options, new firefox.ServiceBuilder(GECKODRIVER).build()));
  try {
    await inTime("starting Firefox", driver.getSession());
    await use(driver);
  } finally {
    await driver.quit().catch(() => {});
  }
}

/** WebKitGTK has no headless mode, so it gets a screen of its own. */
async function withWebKit(use) {
  const screen = spawn(XVFB, ["-displayfd", "1", "-nolisten", "tcp", "-screen", "0", "1280x1024x24"], { stdio: ["ignore", "pipe", "ignore"] });
  let service, driver;
  try {
    const [display] = await inTime("starting Xvfb", once(screen.stdout, "data"));
    const env = { ...process.env, DISPLAY: `:${String(display).trim()}`, GDK_BACKEND: "x11", WEBKIT_DISABLE_COMPOSITING_MODE: "1" };
    service = new remote.DriverService.Builder(WEBKIT_DRIVER).setLoopback(true).setEnvironment(env).build();
    const builder = new Builder().usingServer(await service.start()).withCapabilities({ browserName: "MiniBrowser" });
    driver = withTimeLimits(await inTime("starting WebKit", builder.build()));
    await use(driver);
  } finally {
    await driver?.quit().catch(() => {});
    await service?.kill();
    screen.kill();
  }
}

/** `run` starts the browser, hands its driver to a function, and closes it again. */
export const ENGINES = {
  firefox: { name: "Firefox", isInstalled: Boolean(FIREFOX), hasDriver: Boolean(GECKODRIVER), run: withFirefox },
  webkit: { name: "WebKit", isInstalled: Boolean(WEBKIT_DRIVER && XVFB), hasDriver: true, run: withWebKit },
};

if (process.argv[1] === fileURLToPath(import.meta.url)) {
  process.exitCode = ENGINES[process.argv[2]].isInstalled ? 0 : 1;
}
