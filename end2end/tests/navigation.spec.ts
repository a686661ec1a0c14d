import { expect } from "@playwright/test";
import { PUZZLE, test } from "../support/app.ts";

const go = async (page, ...names) => {
  for (const name of names) {
    await page.getByRole("link", { name, exact: true }).click();
    await expect(page).toHaveTitle(new RegExp(`^${name}`));
  }
};

test("the address follows the page after Back and Forward", async ({ app, page, site }) => {
  await app.open();
  await go(page, "Solve", "Learn");
  await page.goBack();
  await page.goForward();
  await go(page, "Solve");
  await expect(page).toHaveURL(`${site.url}solve/`);
  await page.goBack();
  await expect(page).toHaveTitle(/^Learn/);
});

test("a new game takes a link's puzzle out of the address", async ({ app, page, site }) => {
  await app.open();
  await go(page, "Solve", "Play");
  await app.open(`#p=${PUZZLE}`);
  await app.expectDigits(PUZZLE);
  await app.click("New game", /^Hard/);
  await expect(page).toHaveURL(site.url);
});

test("letters act in the game, and not on a link or with the focus nowhere", async ({ app, page }) => {
  const notes = page.getByRole("gridcell", { name: /notes/ });
  await app.open(`#p=${PUZZLE}`);
  await page.getByRole("link", { name: "Solve" }).focus();
  await app.press("f");
  await page.evaluate(() => document.activeElement.blur());
  await app.press("f", "ArrowRight");
  await expect(app.cell(3)).toBeFocused();
  await expect(notes).toHaveCount(0);
  await app.press("f");
  await expect(notes).toHaveCount(51);
});

test("Ctrl+End and Ctrl+Home go to the grid's last and first cell", async ({ app, page }) => {
  await app.open(`#p=${PUZZLE}`);
  for (const [key, index] of [
    ["Control+End", 80],
    ["Control+Home", 0],
  ]) {
    await app.press(key);
    await expect(app.cell(index)).toBeFocused();
    await expect(page.getByRole("gridcell", { selected: true })).toHaveCount(1);
  }
});

test("large text keeps every tab in the masthead", async ({ app, page }) => {
  await page.setViewportSize({ width: 360, height: 640 });
  await app.open();
  await page.evaluate(() => (document.documentElement.style.fontSize = "200%"));
  for (const name of ["Play", "Solve", "Learn", "Print", "Help"])
    await expect(page.getByRole("link", { name })).toBeInViewport({ ratio: 1 });
});
