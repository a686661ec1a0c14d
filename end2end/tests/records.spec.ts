import { readFileSync } from "node:fs";
import { expect } from "@playwright/test";
import { App, PUZZLE, SOLUTION, solve, storageFixture, test, WITH_4 } from "../support/app.ts";
import { PROJECT } from "../support/server.ts";

const record = (app, text) => expect(app.page.getByRole("row", { name: text })).toBeVisible();

test("the released storage opens whole", async ({ app }) => {
  const stored = storageFixture("storage-c15cc6b.json");
  await app.store(stored);
  await app.open();
  await app.expectDigits(`89${stored["ninefold:current"].slice(2).replaceAll(".", "0")}`);
  expect(await app.seconds()).toBeGreaterThanOrEqual(30);
  await app.click("More", "Games and records");
  await record(app, "Medium 1 3:22 3:22");
  await record(app, "Expert 1 – 6:43");
  await expect(app.row(/cells left/)).toHaveCount(5);
  await app.row(/1:15/).getByRole("button", { name: "Resume" }).click();
  await expect(app.cell(1)).toHaveAttribute("aria-label", /9, blue/);
  await expect(app.button("Redo")).toBeEnabled();
  await app.open("print/");
  await app.expectText("8 puzzles");
});

test("the frozen backup opens whole, and once", async ({ app, page, storedBefore }) => {
  const path = `${PROJECT}/end2end/fixtures/backup-v1.json`;
  await app.open();
  await app.click("More", "Games and records");
  for (const [file, message] of [
    [`${PROJECT}/Cargo.toml`, "not a Ninefold backup"],
    [path, "Imported 1 game."],
    [path, "Imported 0 games."],
  ]) {
    await app.importBackup(file);
    await app.expectText(message);
    if (storedBefore && message.includes("1 game")) await app.expectText("1 print batch was added");
  }
  await expect(page.locator("html")).toHaveAttribute("data-theme", "dark");
  await app.row("1:23").getByRole("button", { name: "Resume" }).click();
  await expect(app.cell(2)).toHaveAttribute("aria-label", /corner notes 1 2, notes 1 2 4/);
  await page.getByRole("link", { name: "Print" }).click();
  await expect(app.field("Title")).toHaveValue(storedBefore ? "" : "Year 6");
  await app.expectText(storedBefore ? "8 puzzles" : "1 puzzle on 2 pages");
});

for (const name of ["win-then-replay", "win-and-unfinished-replay"]) {
  test(`${name} is one win with its time and its date`, async ({ app, page }) => {
    await page.clock.setFixedTime(new Date("2026-12-25T12:00"));
    await app.open();
    await app.click("More", "Games and records");
    await app.importBackup(`${PROJECT}/crates/store/tests/fixtures/${name}.json`);
    await record(app, "Easy 1 0:02 0:02");
    await app.expectText("Daily streak: 1 day.");
  });
}

test("a backup's damaged parts are reported, and replace nothing", async ({ app, page }) => {
  const backup = JSON.parse(readFileSync(`${PROJECT}/end2end/fixtures/backup-v1.json`, "utf8"));
  backup.data.ninefold = backup.data.ninefold.slice(0, 2).map(([key, text]) => [key, text.slice(0, 60)]);
  await app.open();
  await app.setting("Show the timer", false);
  await app.click("More", "Games and records");
  await app.importBackup(Buffer.from(JSON.stringify(backup)));
  await app.expectText("Imported 0 games.");
  await app.expectText(/settings.*damaged/);
  await app.expectText(/game.*damaged/);
  await page.reload();
  await expect(app.cell(0)).toBeVisible();
  await expect(page.getByRole("timer")).toHaveCount(0);
});

test("a win on another device ends the stale copy on the board", async ({ app, browser, site }) => {
  await app.open(`#p=${PUZZLE}`);
  await app.press("4");
  await app.click("More", "Games and records");
  const other = new App(await browser.newPage({ baseURL: site.url }));
  await other.open();
  await other.click("More", "Games and records");
  await other.importBackup(await app.download("Export everything"));
  await other
    .row(/^Easy.*50 cells left/)
    .getByRole("button", { name: "Resume" })
    .click();
  await other.finish(WITH_4);
  await other.click("More", "Games and records");
  await app.importBackup(await other.download("Export everything"));
  await record(app, /^Easy 1 /);
  await app.click("Close");
  await app.expectDigits(SOLUTION);
});

test("a double click on Delete deletes one game, and Undo brings it back", async ({ app, page }) => {
  await app.open(`#p=${PUZZLE}`);
  await app.press("4");
  await app.click("New game", /^Hard/);
  await expect(page.locator(".game-name")).toHaveText("Hard");
  await app.click("More", "Games and records");
  const row = app.row(/^Easy.*50 cells left/);
  await row.getByRole("button", { name: "Delete" }).dblclick();
  await expect(app.row("Deleted")).toHaveCount(1);
  await page.waitForTimeout(500);
  await row.getByRole("button", { name: "Undo" }).click();
  await row.getByRole("button", { name: "Resume" }).click();
  await app.expectDigits(WITH_4);
});

test("finished games can be deleted, all at once too", async ({ app, page }) => {
  await app.open(`#p=${PUZZLE}`);
  await app.finish();
  await app.click("More", "Games and records");
  for (const row of [app.row(/^EasyWon/), app.row("All finished games")]) {
    await row.getByRole("button", { name: "Delete" }).click();
    await record(app, "Easy 0 – –");
    await page.waitForTimeout(500);
    await row.getByRole("button", { name: "Undo" }).click();
    await record(app, /^Easy 1 /);
  }
  await page.waitForTimeout(500);
  await app.row("All finished games").getByRole("button", { name: "Delete" }).click();
  await app.click("Close", "More", "Games and records");
  await expect(app.row("All finished games").getByRole("button", { name: "Undo" })).toBeVisible();
  await app.open();
  await app.click("More", "Games and records");
  await record(app, "Easy 0 – –");
});

test("an Extreme win has its row, and a nearly full grid sets no time", async ({ app }) => {
  const extreme = "800000000003600000070090200050007000000045700000100030001000068008500010090000400";
  await app.open(`#p=${extreme}`);
  await app.finish(extreme, solve(extreme));
  await app.open(`#p=0${SOLUTION.slice(1)}`);
  await app.enter(0, "5");
  await expect(app.result()).toContainText("its time sets no record");
  await app.click("More", "Games and records");
  await record(app, /^Extreme 1 \d/);
  await record(app, "Easy 1 – –");
});

test("today's daily puzzle counts for the streak when it comes by a friend's link", async ({ app, page }) => {
  const hard = "..645.8..5...1..2..2......97..948.6....273....8.165..48......7..3..2...5..9.312..".replaceAll(".", "0");
  await page.clock.setFixedTime(new Date("2026-12-25T12:00"));
  await app.open(`#p=${hard}`);
  await app.finish(hard, solve(hard));
  await expect(app.result()).toContainText("Daily streak: 1 day.");
});

test("a win is set against earlier ones, which are listed, charted and can be viewed", async ({ app, page }) => {
  await page.clock.install();
  await app.open();
  await app.click("More", "Games and records");
  await app.importBackup(`${PROJECT}/crates/store/tests/fixtures/win-then-replay.json`);
  await app.expectText("Imported");
  await app.open(`#p=${PUZZLE}`);
  await page.clock.runFor(100_000);
  await app.finish();
  await expect(app.result()).toContainText("Your typical time at Easy is 0:02, and your best 0:02.");
  await app.click("More", "Games and records");
  await expect(page.locator(".chart circle")).toHaveCount(2);
  await expect(page.getByRole("table", { name: "Your last 2 times at Easy" }).getByRole("row")).toHaveCount(3);
  await app.row("Won in 0:02").getByRole("button", { name: "View" }).click();
  await expect(app.result()).toContainText("Your best at Easy, by 1:");
});

test("after an import, the board leaves a first puzzle that the backup has won", async ({
  app,
  browser,
  site,
  storedBefore,
}) => {
  test.skip(Boolean(storedBefore), "Only a first visit has that puzzle.");
  const other = new App(await browser.newPage({ baseURL: site.url }));
  await other.open();
  await expect.poll(() => other.digits()).toHaveLength(81);
  const first = await other.digits();
  await other.finish(first, solve(first));
  await other.click("More", "Games and records");
  await app.open();
  await app.expectDigits(first);
  await app.click("More", "Games and records");
  await app.importBackup(await other.download("Export everything"));
  await app.click("Close");
  await expect.poll(() => app.digits()).not.toBe(first);
});
