import { expect } from "@playwright/test";
import { PUZZLE, storageFixture, test } from "../support/app.ts";

/** Its singles are all filled in, so its first hint removes candidates. */
const NEEDS_A_REMOVAL = "400000938032094100095300240370609004529001673604703090957008300003900400240030709";

test.describe("without the expert tools", () => {
  test.beforeEach(async ({ app, storedBefore }) => {
    await app.open(`#p=${PUZZLE}`);
    if (storedBefore) await app.setting(/^Expert tools/, false);
  });

  test("one toggle writes notes, each in its own place and legible at 320 px", async ({ app, page }) => {
    await page.setViewportSize({ width: 320, height: 568 });
    await expect(app.button(/Corner notes|Colours/)).toHaveCount(0);
    await app.click("Notes", /^9,/, /^2,/, /^4,/);
    await expect(app.cell(2)).toHaveAttribute("aria-label", /empty, notes 2 4 9$/);
    const notes = await app.cell(2).evaluate((cell) =>
      [...cell.querySelectorAll("i")].map((note) => {
        const [box, own] = [cell.getBoundingClientRect(), note.getBoundingClientRect()];
        const third = (start, size) => Math.floor((3 * (own[start] + own[size] / 2 - box[start])) / box[size]);
        return [third("y", "height"), third("x", "width"), parseFloat(getComputedStyle(note).fontSize) >= 10];
      }),
    );
    expect(notes).toEqual([
      [0, 1, true],
      [1, 0, true],
      [2, 2, true],
    ]);
    await app.click("Notes", /^4,/);
    await expect(app.cell(2)).toHaveText("4");
  });

  test("a drag selects one cell, and every key for notes writes the same kind", async ({ app, page }) => {
    await app.cell(5).dragTo(app.cell(7), { steps: 8 });
    await app.press("Shift+ArrowRight", "Control+a", "Shift+Digit2", "Alt+Digit4", "n", "8", "k");
    await expect(page.getByRole("gridcell", { selected: true })).toHaveCount(1);
    await expect(app.cell(8)).toHaveAttribute("aria-label", /empty, notes 2 4 8$/);
    await app.expectText("one of the Expert tools");
  });

  test("automatic notes follow the entries, can be struck, and leave the player's own alone", async ({ app, page }) => {
    await app.cell(3).click();
    await app.press("Alt+Digit9");
    await app.click("More", "Automatic notes");
    await expect(app.cell(3)).toHaveText("26");
    await app.enter(2, "2");
    await expect(app.cell(3)).toHaveText("6");
    await app.click("Erase");
    await expect(app.cell(3)).toHaveText("26");
    await app.click("Notes", /^1,/, /^5,/);
    await app.expectText("automatic notes leave it out");
    await page.reload();
    await expect(app.cell(2)).toHaveText("24");
    await app.click("Undo");
    await expect(app.cell(2)).toHaveText("124");
    await app.click("More", "Automatic notes");
    await expect(page.getByRole("gridcell", { name: /notes/ })).toHaveText(["9"]);
  });

  test("a game that holds corner notes shows them, and keeps its tools", async ({ app }) => {
    await app.setting(/^Expert tools/);
    await app.click("Corner notes", /^1,/);
    await app.setting(/^Expert tools/, false);
    await expect(app.cell(2)).toHaveAttribute("aria-label", /corner notes 1/);
    await expect(app.button("Colours")).toBeVisible();
    await app.click("New game", /^Hard/);
    await expect(app.button("Colours")).toHaveCount(0);
  });
});

test("the expert tools start on for someone whose games use them, until they are turned off", async ({ app, page }) => {
  await app.store(storageFixture("storage-c15cc6b.json"));
  await app.open(`#p=${PUZZLE}`);
  await expect(app.button("Corner notes")).toBeVisible();
  await app.setting(/^Expert tools/, false);
  await page.reload();
  await expect(app.button("Notes")).toBeVisible();
  await expect(app.button("Corner notes")).toHaveCount(0);
});

test("an expert's marks stay in sight after a hint is applied", async ({ app, page }) => {
  await app.open(`#p=${NEEDS_A_REMOVAL}`);
  await app.setting(/^Expert tools/);
  await app.click("More", "Analysis tools", "Pairs", "Hint", "Which technique?", "Explain it", "Apply it");
  await app.expectText("Crossed out");
  await expect(page.locator(".cell.pair")).not.toHaveCount(0);
});

test("a hint that removes candidates shows its effect on a board with no notes", async ({ app, page }) => {
  await app.open(`#p=${NEEDS_A_REMOVAL}`);
  await app.click("Hint", "Which technique?", "Explain it");
  const removed = await page.locator(".cell .removed").allTextContents();
  await app.click("Apply it");
  await app.expectText("Crossed out");
  await expect(page.locator(".cell .removed")).toHaveText(removed);
  const changed = await page.locator(".cell:has(.removed)").count();
  await app.click("Close the hint");
  expect(changed).toBeGreaterThan(0);
  await expect(page.getByRole("gridcell", { name: /notes/ })).toHaveCount(changed);
});
