// Where the browser does not promise to keep the storage.
import { expect } from "@playwright/test";
import { App, PUZZLE, test } from "../support/app.ts";

const IPHONE = "Mozilla/5.0 (iPhone; CPU iPhone OS 18_0 like Mac OS X) AppleWebKit/605.1.15 Version/18.0 Safari/604.1";

test.use({ keepsStorage: false });

test("installing is offered once there is a win to lose, and only once", async ({ app, page }) => {
  await page.clock.install();
  await app.open(`#p=${PUZZLE}`);
  await page.evaluate(() => {
    const prompt = () => (window.asked = true);
    dispatchEvent(Object.assign(new Event("beforeinstallprompt"), { prompt }));
  });
  await page.clock.runFor(3000);
  await expect(app.button("Keep them")).toHaveCount(0);
  await app.finish();
  await app.click("Keep them", "Install");
  expect(await page.evaluate("asked")).toBe(true);
  await app.open();
  await page.clock.runFor(3000);
  await expect(app.button("Keep them")).toHaveCount(0);
});

test.describe("on an iPhone", () => {
  test.use({ userAgent: IPHONE });

  test("the games are carried into the installed app", async ({ app, browser, site }) => {
    await app.open(`#p=${PUZZLE}`);
    await app.finish();
    await app.click("Keep them");
    const games = await app.copied("Copy my games");

    const permissions = ["clipboard-read", "clipboard-write"];
    const installed = new App(await browser.newPage({ baseURL: site.url, userAgent: IPHONE, permissions }));
    await installed.page.addInitScript(() => {
      const real = matchMedia;
      window.matchMedia = (query) => real(query.includes("standalone") ? "all" : query);
    });
    await installed.open();
    await installed.page.evaluate((games) => navigator.clipboard.writeText(games), games);
    await installed.click("Paste my games", "More", "Games and records");
    await expect(installed.page.getByRole("row", { name: /^Easy 1 / })).toBeVisible();
  });
});
