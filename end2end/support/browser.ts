import type { LaunchOptions } from "@playwright/test";

/** scripts/lib/tools.sh sets CHROMIUM. Without it, Playwright looks for a browser of its own. */
export const chromiumOptions: LaunchOptions = { executablePath: process.env.CHROMIUM };
