import { readdirSync, readFileSync } from "node:fs";
import { expect } from "@playwright/test";
import { PUZZLE, SOLUTION, test } from "../support/app.ts";
import { PROJECT } from "../support/server.ts";

const INPUTS = `${PROJECT}/crates/engine/tests/inputs`;
const read = (name) => readFileSync(`${INPUTS}/${name}`, "utf8");

test.beforeEach(({ app }) => app.open("solve"));

test("the example is solved, graded, copied and opened in Play", async ({ app, page }) => {
  await app.click("Example", "Solve");
  await app.expectDigits(SOLUTION, "cell");
  await expect(page.getByRole("cell", { name: /given/ })).toHaveCount(30);
  await expect(page.locator(".facts")).toContainText("LevelEasyRating1.2");
  expect(await app.copied("Copy solution")).toBe(SOLUTION.replace(/.{9}/g, "$&\n"));
  await app.click("Open in Play");
  await expect(page).toHaveTitle(/^Play/);
  await app.expectDigits(PUZZLE);
});

test("the grid and the text keep in step, also across a reload", async ({ app, page }) => {
  await app.cell(0).click();
  await page.keyboard.type(PUZZLE);
  await expect(app.field("Puzzle text")).toHaveValue(PUZZLE.replaceAll("0", ".").replace(/.{9}/g, "$&\n"));
  await page.reload();
  await app.expectDigits(SOLUTION, "cell");
  await app.click("Clear");
  await app.expectDigits("0".repeat(81));
});

test("the answer follows every change after a first one, also back from another page", async ({ app, page }) => {
  for (const elsewhere of ["Help", "Learn"]) {
    await app.click("Example");
    await expect(page.locator(".facts")).toBeVisible();
    await app.enter(1, "5");
    await app.expectText("5 appears twice");
    await app.enter(1, "3");
    await expect(page.locator(".facts")).toBeVisible();
    await page.getByRole("link", { name: elsewhere, exact: true }).click();
    await page.goBack();
    await app.click("Clear");
    await app.expectText("The answer appears here");
  }
});

test("each failure has its own message and mark, and keeps the text", async ({ app, page }) => {
  for (const [name, message, mark] of [
    ["80-cells.txt", "Found 80 cells", "mark"],
    ["stray-letter.txt", "'q' at row 4 column 6", "mark:text-is('q')"],
    ["row-of-8-and-row-of-10.txt", "row 3 has 8 cells and row 7 has 10", "mark:text-is('2...984.')"],
    ["duplicate-in-box.txt", "4 appears twice in box 1", "[role=gridcell][aria-invalid=true]"],
    ["no-solution.txt", "no solution", "[role=gridcell].suspect"],
    ["batch-one-short-line.sdm", "The rest was read: 3 puzzles", "mark"],
    ["several-solutions.txt", "more than one solution", "[role=cell].suspect"],
  ]) {
    await app.field("Puzzle text").fill(read(`bad/${name}`));
    await app.expectText(message);
    await expect(page.locator(mark).first()).toBeVisible();
    await expect(app.field("Puzzle text")).toHaveValue(read(`bad/${name}`));
  }
  const first = await app.digits("cell");
  await app.field("Show the second solution").check();
  await expect
    .poll(async () => [...(await app.digits("cell"))].filter((digit, index) => digit !== first[index]).length)
    .toBe(4);
  await app.click("Clear", "Solve");
  await app.expectText("Nothing was entered");
});

test("every ordinary file opens, and a dropped one too", async ({ app, page }) => {
  for (const name of readdirSync(`${INPUTS}/ordinary`).filter((name) => !name.endsWith(".expected"))) {
    await app.field("Open a file").setInputFiles(`${INPUTS}/ordinary/${name}`);
    await app.expectDigits(
      read(`ordinary/${name.replace(/\.\w+$/, ".expected")}`)
        .slice(0, 81)
        .replaceAll(".", "0"),
    );
  }
  const dataTransfer = await page.evaluateHandle((text) => {
    const transfer = new DataTransfer();
    transfer.items.add(new File([text], "puzzle.txt"));
    return transfer;
  }, PUZZLE);
  await app.field("Puzzle text").dispatchEvent("drop", { dataTransfer });
  await app.expectDigits(PUZZLE);
});

test("ten thousand puzzles are listed a page at a time, and more than 10 MB is refused", async ({ app, page }) => {
  const open = (text) =>
    app.field("Open a file").setInputFiles({ name: "a.txt", mimeType: "text/plain", buffer: Buffer.from(text) });
  await open(read("ordinary/sadman-collection.sdm").repeat(2000));
  await app.expectText("10000 puzzles");
  await open("1".repeat(10 * 2 ** 20 + 1));
  await app.expectText("more than 10 MB");
  await expect(page.locator(".rows li")).toHaveCount(12);
  await app.click("Next page", "Solve puzzle 14");
  await app.expectDigits(read("ordinary/sadman-collection.sdm").split("\n")[3].trim());
  await open(read("ordinary/euler96.txt"));
  await app.click("Send to Print");
  await app.expectText("3 puzzles on 1 page");
});

test("the walk-through steps both ways, and draws chains", async ({ app, page }) => {
  await app
    .field("Puzzle text")
    .fill(".4........7....136..9.8.....5416.....9..48......7..........2.95..28..3....1..52..");
  await app.click(/^Alternating inference chain ×/);
  const sentence = await page.locator(".sentence").textContent();
  expect(sentence).toMatch(/Suppose r\dc\d is not \d, so/);
  await expect(page.locator(".links .strong").first()).toBeAttached();
  await app.click("Next step");
  await expect(page.locator(".sentence")).not.toHaveText(sentence);
  await app.click("Previous step");
  await expect(page.locator(".sentence")).toHaveText(sentence);
});

test("typing in the grid spares text with an error, and Backspace takes back the digit just typed", async ({ app }) => {
  await app.click("Example");
  await app.expectDigits(PUZZLE);
  await app.enter(0, "9");
  await app.press("Backspace");
  await app.expectDigits(`0${PUZZLE.slice(1)}`);
  await app.field("Puzzle text").fill(PUZZLE.slice(1));
  await app.expectDigits("0".repeat(81));
  await app.enter(80, "9");
  await app.expectText("this has 1.");
  await expect(app.field("Puzzle text")).toHaveValue(PUZZLE.slice(1));
});
