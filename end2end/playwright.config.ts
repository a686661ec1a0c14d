import { defineConfig } from "@playwright/test";
import type { Options } from "./support/app.ts";
import { chromiumOptions } from "./support/browser.ts";
import { DIST, SERVED } from "./support/server.ts";

const TESTS = ["tests/*.spec.ts", "screens/layout.spec.ts"];
// Once in some hundred journeys, Chromium stops giving frames or WebKit shows no first page, for reasons that are not
// known. The list of results calls a second try "flaky", and says what the page showed: look, as it may be the app's race.
const RETRIES = 1;

export default defineConfig<Options>({
  fullyParallel: true,
  forbidOnly: Boolean(process.env.CI),
  workers: 2,
  timeout: 120_000,
  expect: { timeout: 20_000 },
  reporter: "list",
  projects: [
    // `scripts/test`: the main paths, on what `scripts/serve` builds.
    {
      name: "quick",
      testMatch: ["tests/{found,learn,navigation,notes,play,print,saving,solve}.spec.ts", "screens/layout.spec.ts"],
      grepInvert: /@release|@rare/,
      use: { folder: SERVED },
    },
    // `scripts/test --all`: everything on the release, and again on an earlier release's storage where that matters.
    // The other browsers are slow, and run only on that.
    {
      name: "release",
      testMatch: TESTS,
      testIgnore: /(firefox|webkit)\.spec/,
      retries: RETRIES,
      use: { folder: DIST },
    },
    {
      name: "old-storage",
      testMatch: TESTS,
      grep: /(batches|firefox|notes|records|saving|webkit)\.spec|@storage/,
      retries: RETRIES,
      use: { folder: DIST, storedBefore: "storage-c15cc6b.json" },
    },
    // `scripts/screens`
    { name: "sheets", testMatch: "screens/sheets.spec.ts", use: { folder: SERVED } },
    // `scripts/screens --manual`
    { name: "manual", testMatch: "screens/manual.spec.ts", use: { folder: SERVED } },
  ],
  use: { launchOptions: chromiumOptions, serviceWorkers: "block", actionTimeout: 20_000 },
});
