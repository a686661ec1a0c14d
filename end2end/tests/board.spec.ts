import { readFileSync } from "node:fs";
import { gzipSync } from "node:zlib";
import { expect } from "@playwright/test";
import { PNG } from "pngjs";
import { App, holdRequests, PUZZLE, test } from "../support/app.ts";
import { DIST } from "../support/server.ts";

/** The width in pixels of each of a board's ten lines, across and down, as seen from inside its last cells. */
async function lineWidths(page, board) {
  const scale = await page.evaluate(() => devicePixelRatio);
  const box = await board.boundingBox();
  const { data, width } = PNG.sync.read(await page.screenshot());
  const pitch = (box.width * scale) / 9;
  return [0, 1].map((axis) => {
    const [start, across] = axis ? [box.y, box.x] : [box.x, box.y];
    const side = Math.round(across * scale + pitch * 8.13);
    const shade = (along) => data[(axis ? along * width + side : side * width + along) * 4];
    return Array.from({ length: 10 }, (_, line) => {
      const near = Array.from({ length: 9 }, (_, step) => Math.floor(start * scale + line * pitch) + step - 4);
      return near.filter((along) => shade(along) < 225).length;
    });
  });
}

for (const deviceScaleFactor of [0.8, 1, 1.25, 1.5, 2, 2.625, 3]) {
  test.describe(`at a scale of ${deviceScaleFactor}`, () => {
    test.use({ deviceScaleFactor });

    test("every grid line is there, and all of a kind are equally wide", async ({ app, page }) => {
      await app.useTouchScreen(true);
      await app.open(`#p=${PUZZLE}`);
      await app.setting("Highlight the row, column and box", false);
      const thin = Math.max(1, Math.floor(deviceScaleFactor));
      const wanted = Array.from({ length: 10 }, (_, line) => (line % 3 ? thin : 2 * thin));
      for (const [width, height] of [
        [1280, 800],
        [1366, 657],
        [1023, 767],
        [390, 664],
        [375, 667],
        [320, 568],
        [844, 390],
      ]) {
        await page.setViewportSize({ width, height });
        expect(await lineWidths(page, page.getByRole("grid")), `${width}×${height}`).toEqual([wanted, wanted]);
      }
    });
  });
}

test.describe("the first board", { tag: "@release" }, () => {
  /** Opens a page whose app waits until the returned function is called. */
  async function openHeld(page, route = "./") {
    const release = await holdRequests(page, /ninefold-app/);
    await page.goto(route, { waitUntil: "domcontentloaded" });
    return release;
  }

  for (const viewport of [
    { width: 390, height: 664 },
    { width: 1280, height: 800 },
    { width: 844, height: 390 },
  ]) {
    test(`is painted from 30 KB, and taken over in place at ${viewport.width}×${viewport.height}`, async ({
      browser,
      site,
    }) => {
      const page = await browser.newPage({ viewport, baseURL: site.url, storageState: { cookies: [], origins: [] } });
      const paths = [];
      page.on("response", (response) => paths.push(new URL(response.url()).pathname.replace(/\/$/, "/index.html")));
      const release = await openHeld(page);
      const cells = () =>
        page
          .locator(".cell")
          .evaluateAll((cells) => cells.map((cell) => [cell.textContent, cell.getBoundingClientRect().toJSON()]));
      await expect(page.locator(".cell.given").first()).toBeVisible();
      const painted = await cells();
      expect(painted.filter(([text]) => text).length).toBeGreaterThan(40);
      const bytes = paths.reduce((sum, path) => sum + gzipSync(readFileSync(DIST + path)).length, 0);
      expect(bytes).toBeLessThan(30_000);
      release();
      await expect(page.getByRole("gridcell")).toHaveCount(81);
      expect(await cells()).toEqual(painted);
    });
  }

  test("is never shown to a returning player, or in place of a link's puzzle", async ({ browser, site }) => {
    const context = await browser.newContext({ baseURL: site.url, storageState: { cookies: [], origins: [] } });
    for (const route of [`./#p=${PUZZLE}`, "./"]) {
      const app = new App(await context.newPage());
      const release = await openHeld(app.page, route);
      await expect(app.page.locator("#loading .wordmark")).toBeVisible();
      await expect(app.page.locator(".cell").first()).toBeHidden();
      release();
      await app.expectDigits(PUZZLE);
    }
  });
});
