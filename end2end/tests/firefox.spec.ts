import { expect } from "@playwright/test";
import puppeteer from "puppeteer-core";
import { PHOTO, PUZZLE, SOLUTION, storageFixture, test } from "../support/app.ts";
import { Pdf } from "../support/pdf.ts";

// Playwright needs its own patched Firefox, so the stock one is driven through WebDriver BiDi.
test("play, solve and print in Firefox", { tag: "@release" }, async ({ site, storedBefore }) => {
  const browser = await puppeteer.launch({ browser: "firefox", executablePath: process.env.FIREFOX });
  try {
    const page = await browser.newPage();
    await page.setViewport({ width: 1280, height: 900 });
    const click = (text) =>
      page.locator(`::-p-xpath(//*[self::button or self::a][normalize-space()="${text}"])`).click();
    const text = (selector) => page.$$eval(selector, (found) => found.map((element) => element.textContent).join(""));

    await page.goto(`${site.url}404.html`);
    await page.evaluate((entries) => void Object.assign(localStorage, entries), storageFixture(storedBefore));
    await page.goto(`${site.url}solve/`);
    await (await page.waitForSelector("label:not(.camera) [type=file]")).uploadFile(PHOTO);
    await expect.poll(() => text("[role=gridcell]")).toBe(PUZZLE.replaceAll("0", ""));
    await expect.poll(() => text(".sentence")).toContain("a sound Easy puzzle");

    await click("Open in Play");
    await page.waitForSelector(".play");
    for (const [index, cell] of (await page.$$("[role=gridcell]")).entries()) {
      if (PUZZLE[index] !== "0") continue;
      await cell.click();
      await page.keyboard.press(SOLUTION[index]);
    }
    await expect.poll(() => text(".result h2")).toBe("You won!");

    await page.goto(`${site.url}print/`);
    await page.locator(".presets button:nth-child(2)").click();
    await expect.poll(() => text(".summary")).toBe("30 puzzles on 33 pages");
    for (const paper of ["A4", "Letter"]) {
      await page.select(".toolbar select", paper);
      for (const format of ["a4", "letter"]) {
        const pages = new Pdf(Buffer.from(await page.pdf({ format }))).pages();
        expect(pages.map((page) => page.match(/Puzzle \d/g)?.length)).toEqual([...Array(30).fill(1), 12, 12, 6]);
      }
    }
  } finally {
    await browser.close();
  }
});
