import { readFileSync } from "node:fs";
import { expect } from "@playwright/test";
import { App, PUZZLE, test } from "../support/app.ts";
import { PROJECT } from "../support/server.ts";

const KEY = `ninefold:game:${PUZZLE.replaceAll("0", ".")}`;
const WITH_4 = `534${PUZZLE.slice(3)}`;

test("a reload, Back or a killed tab returns to the same position and history", async ({ app, page, context }) => {
  await app.open();
  const first = await app.digits();
  await page.reload();
  await app.expectDigits(first);
  await app.open(`#p=${PUZZLE}`);
  await app.press("Shift+Digit1", "4");
  await page.getByRole("link", { name: "Learn" }).click();
  await page.goBack();
  await app.expectDigits(WITH_4);
  await page.close({ runBeforeUnload: false });
  const next = new App(await context.newPage());
  await next.open();
  await next.expectDigits(WITH_4);
  await next.click("Undo");
  await expect(next.cell(2)).toHaveAttribute("aria-label", /corner notes 1/);
});

test("a new game leaves the old one in the list", async ({ app }) => {
  await app.open(`#p=${PUZZLE}`);
  await app.press("4");
  await app.click("New game", /^Hard/);
  await expect.poll(() => app.digits()).not.toBe(WITH_4);
  await app.click("Games and records", "Resume");
  await app.expectDigits(WITH_4);
});

for (const [text, cause] of [
  ['{"version":1,"data":{"puz', "damaged"],
  ['{"version":2,"data":[]}', "newer version"],
]) {
  test(`what is ${cause} is reported and kept`, async ({ app, page }) => {
    const entries = { [KEY]: text, "ninefold:settings": text, "ninefold:batch": text, "ninefold:print-form": text };
    await app.store(entries);
    await app.open(`#p=${PUZZLE}`);
    await expect(page.getByRole("alert").filter({ hasText: cause })).toBeVisible();
    await app.press("4");
    await app.setting("Show the timer", false);
    await app.click("Games and records");
    await expect(page.getByRole("listitem").filter({ hasText: cause })).toHaveCount(4);
    await app.open("print");
    await app.click("Generate");
    await app.expectText("4 puzzles");
    await app.open(`#p=${PUZZLE}`);
    await app.expectDigits(WITH_4);
    expect(await app.stored()).toMatchObject(entries);
  });
}

test("with storage blocked, play goes on and says so", async ({ app, page }) => {
  await page.addInitScript(() => {
    for (const name of ["localStorage", "sessionStorage"]) {
      Object.defineProperty(window, name, {
        get: () => {
          throw new DOMException("Denied", "SecurityError");
        },
      });
    }
  });
  await app.open(`#p=${PUZZLE}`);
  await app.press("4");
  await app.expectDigits(WITH_4);
  await app.expectText("Not saving");
  await app.click("Games and records");
  expect((await app.download("Export everything")).toString()).toContain("[[2,4,0,0,0,0]]");
});

test("with storage full, play goes on, and saving resumes when there is room", async ({ app, page }) => {
  await app.open(`#p=${PUZZLE}`);
  await page.evaluate(() => {
    for (let size = 1 << 23; size > 0; size >>= 1) {
      try {
        localStorage.filler = (localStorage.filler ?? "") + "x".repeat(size);
      } catch {
        // Too much: the next round tries half.
      }
    }
  });
  await app.press("f", "4");
  await app.expectText("Not saving");
  await page.evaluate(() => localStorage.removeItem("filler"));
  await app.enter(3, "6");
  await expect(page.getByText("Not saving")).toHaveCount(0);
  await page.reload();
  await app.expectDigits(`5346${PUZZLE.slice(4)}`);
});

test("two tabs keep each other's moves", async ({ app, context }) => {
  const other = new App(await context.newPage());
  for (const tab of [app, other]) await tab.open(`#p=${PUZZLE}`);
  await app.enter(2, "4");
  await other.enter(3, "6");
  await app.enter(5, "8");
  await other.expectDigits(`534678${PUZZLE.slice(6)}`);
  await other.click("New game", /^Hard/);
  await other.expectText("Hard");
  await app.open();
  await app.expectDigits(`534678${PUZZLE.slice(6)}`);
});

test("the frozen backup opens whole, once, and is exported as it came", async ({ app, page }) => {
  const path = `${PROJECT}/end2end/fixtures/backup-v1.json`;
  await app.open();
  await app.click("Games and records");
  for (const [file, message] of [
    [`${PROJECT}/Cargo.toml`, "not a Ninefold backup"],
    [path, "Imported 1 game."],
    [path, "Imported 0 games."],
  ]) {
    await app.field("Import a backup").setInputFiles(file);
    await app.expectText(message);
  }
  const entries = (file) => JSON.parse(file).data.ninefold;
  expect(entries(await app.download("Export everything"))).toEqual(expect.arrayContaining(entries(readFileSync(path))));
  await expect(page.locator("html")).toHaveAttribute("data-theme", "dark");
  await app.click("Resume");
  await expect(app.cell(2)).toHaveAttribute("aria-label", /corner notes 1 2, centre notes 1 2 4/);
  await page.getByRole("link", { name: "Print" }).click();
  await expect(app.field("Title")).toHaveValue("Year 6");
  await app.expectText("1 puzzle on 2 pages");
});
