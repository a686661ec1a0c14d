import type { LaunchOptions } from "@playwright/test";

/** On Debian, scripts/lib/tools.sh sets CHROMIUM. Without it, Playwright uses a browser of its own. */
export const chromiumOptions: LaunchOptions = { executablePath: process.env.CHROMIUM };
