import { expect, type Page } from "@playwright/test";
import { App, LARGE, ninefold, test } from "../support/app.ts";
import { downloadPdf } from "../support/print.ts";

const EMPTY = [...LARGE].flatMap((digit, index) => (digit === "." ? [index] : []));

async function playLarge(app: App) {
  await app.open();
  await app.click("More", "Import a puzzle");
  await app.field("Puzzle text").fill(LARGE);
  await app.click("Play", "Got it");
}

const holds = (app: App, index: number, digit: string) =>
  expect(app.cell(index)).toHaveAccessibleName(new RegExp(`box \\d+, ${digit}(,|$)`));

const scrolled = (page: Page) => page.locator(".zoomed").evaluate((frame) => [frame.scrollLeft, frame.scrollTop]);

test("10 to 16 are typed as two figures or as letters, and a lone 1 stays a 1", async ({ app, page }) => {
  await playLarge(app);
  await app.cell(EMPTY[0]).click();
  await app.press("1", "4");
  await holds(app, EMPTY[0], "14");
  await app.press("u");
  await holds(app, EMPTY[0], "empty");
  await app.press("1");
  await app.cell(EMPTY[1]).click();
  await holds(app, EMPTY[0], "1");
  await app.press("1");
  await holds(app, EMPTY[1], "1");
  await app.setting("A to G in place of 10 to 16");
  await app.enter(EMPTY[2], "f");
  await holds(app, EMPTY[2], "F");
  await app.press("Alt+f");
  await expect(page.locator(".notes").first()).toBeVisible();
  await page.reload();
  await holds(app, EMPTY[2], "F");
});

test.describe("on a phone", () => {
  test.use({ viewport: { width: 390, height: 664 }, hasTouch: true });

  test("an enlarged board follows the selection, and a finger pans it without selecting", async ({ app, page }) => {
    await playLarge(app);
    const last = EMPTY[EMPTY.length - 1];
    await app.cell(last).tap();
    await app.tap("Zoom");
    await expect(app.cell(last)).toBeInViewport({ ratio: 1 });
    expect((await app.cell(last).boundingBox()).width).toBeGreaterThan(40);
    await app.tap(/^16,/);
    await holds(app, last, "16");
    const touch = await page.context().newCDPSession(page);
    const before = await scrolled(page);
    for (let step = 0; step <= 10; step++) {
      const touchPoints = [{ x: 100 + 20 * step, y: 150 + 20 * step }];
      await touch.send("Input.dispatchTouchEvent", { type: step === 0 ? "touchStart" : "touchMove", touchPoints });
      await page.waitForTimeout(40);
    }
    await page.waitForTimeout(200);
    await touch.send("Input.dispatchTouchEvent", { type: "touchEnd", touchPoints: [] });
    expect((await scrolled(page)).map((now, axis) => before[axis] - now > 100)).toEqual([true, true]);
    await expect(app.cell(last)).toHaveAttribute("aria-selected", "true");
    await page.waitForTimeout(450);
    await app.cell(7 * 16 + 7).tap();
    await expect(app.cell(7 * 16 + 7)).toHaveAttribute("aria-selected", "true");
  });
});

test("Solve reads numbers, and explains in the letters that it shows", async ({ app, page }) => {
  await app.open("solve/");
  const numbers = [...LARGE].map((digit, index) => `${parseInt(digit, 17) || 0}${index % 16 === 15 ? "\n" : " "}`);
  await app.field("Puzzle text").fill(numbers.join(""));
  await holds(app, 2, "11");
  await app.field("Letters for 10+").check();
  await holds(app, 2, "B");
  await app.click("Next step");
  await expect(page.locator(".step-list")).toContainText("Hidden single");
});

test("large grids print one a page with a QR code that scans, and 9×9 ones four again", async ({ app }) => {
  await app.open("print/");
  await app.unfold();
  await app.field("QR codes").check();
  await app.click("16×16", "Generate");
  await app.expectText("4 puzzles on 4 pages");
  await app.field("As text").selectOption("One line");
  const [first] = (await app.download("Download text")).toString().split("\n");
  expect(ninefold(["convert"], (await downloadPdf(app)).qrCode(1)).trim()).toBe(first);
  await app.click("9×9", "Generate");
  await app.expectText("4 puzzles on 1 page");
});
