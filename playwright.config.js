import { defineConfig } from "@playwright/test";
import { launchOptions } from "./tests/browser/support/chromium.js";

export default defineConfig({
  testDir: "tests/browser",
  fullyParallel: true,
  forbidOnly: Boolean(process.env.CI),
  workers: process.env.CI ? 2 : 1,
  reporter: "list",
  // Limits for a hang, wide enough for a busy machine. No test measures speed.
  timeout: 120_000,
  expect: { timeout: 20_000 },
  use: {
    launchOptions: launchOptions(),
    viewport: { width: 360, height: 640 },
    actionTimeout: 20_000,
    screenshot: "only-on-failure",
    // Only the tests of offline use wait for a copy of the site to be kept.
    serviceWorkers: "block",
    // With reduced motion the app never pauses for effect.
    contextOptions: { reducedMotion: "reduce" },
  },
});
