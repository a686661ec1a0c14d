import { defineConfig } from "@playwright/test";
import { chromiumOptions } from "./support/browser.ts";

export default defineConfig({
  testDir: "tests",
  fullyParallel: true,
  forbidOnly: Boolean(process.env.CI),
  workers: 2,
  timeout: 120_000,
  expect: { timeout: 20_000 },
  reporter: "list",
  use: { launchOptions: chromiumOptions, serviceWorkers: "block", actionTimeout: 20_000 },
});
