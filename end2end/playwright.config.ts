import { defineConfig } from "@playwright/test";
import { chromiumOptions } from "./support/browser.ts";

export default defineConfig<{ storedBefore: string }>({
  testDir: "tests",
  fullyParallel: true,
  forbidOnly: Boolean(process.env.CI),
  workers: 2,
  timeout: 120_000,
  expect: { timeout: 20_000 },
  reporter: "list",
  // Every journey runs in an empty browser, and again on the storage that a release wrote.
  projects: [{ name: "new" }, { name: "c15cc6b", use: { storedBefore: "storage-c15cc6b.json" } }],
  use: { launchOptions: chromiumOptions, serviceWorkers: "block", actionTimeout: 20_000 },
});
