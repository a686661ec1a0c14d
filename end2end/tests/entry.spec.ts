// Getting puzzles onto Solve's board, by typing and as text.
import { readFileSync } from "node:fs";
import { expect } from "@playwright/test";
import { CHAIN, holdRequests, JIGSAW_6, ninefold, PHOTO, PUZZLE, SOLUTION, test, WITH_4 } from "../support/app.ts";
import { PROJECT } from "../support/server.ts";

const INPUTS = `${PROJECT}/crates/engine/tests/inputs`;
const read = (name) => readFileSync(`${INPUTS}/${name}`, "utf8");
const [EMPTY, SLIP] = ["0".repeat(81), `531${PUZZLE.slice(3)}`];
const open = (app, text) =>
  app.field("Open a file").setInputFiles({ name: "a.txt", mimeType: "text/plain", buffer: Buffer.from(text) });
const givens = (cells) => cells.map((cell) => /(\d), given/.exec(cell.ariaLabel)?.[1] ?? ".").join("");

test.beforeEach(({ app }) => app.open("solve"));

test("the grid takes any usual blank, and the text keeps in step across a reload", async ({ app, page }) => {
  await app.cell(0).click();
  await page.keyboard.type(PUZZLE.replace(/0/g, (_, at) => "0.-x_ "[at % 6]));
  await expect(app.field("Puzzle text")).toHaveValue(PUZZLE.replaceAll("0", ".").replace(/.{9}/g, "$&\n"));
  await page.reload();
  await app.expectDigits(PUZZLE);
  await app.cell(80).click();
  await app.click("Clear");
  await app.expectDigits(EMPTY);
  await expect(app.cell(0)).toHaveAttribute("aria-selected", "true");
});

test("the pad has a blank and a backspace, and typing goes on after a click on it", async ({ app }) => {
  await app.click("5", "Blank", "7", "8", "Backspace");
  await app.press("1", "Space", "2");
  await app.expectDigits("507102".padEnd(81, "0"));
  await app.press("Backspace", "Backspace", "Backspace");
  await app.expectDigits("507".padEnd(81, "0"));
});

test("the grid takes a paste, and so does the Paste button", async ({ app, page, context }) => {
  await context.grantPermissions(["clipboard-read", "clipboard-write"]);
  await page.evaluate((text) => navigator.clipboard.writeText(text), PUZZLE);
  await app.enter(0, "ControlOrMeta+v");
  await app.expectDigits(PUZZLE);
  await app.click("Clear", "Paste");
  await app.expectDigits(PUZZLE);
  await page.evaluate(() => void (navigator.clipboard.read = () => Promise.reject(new Error("denied"))));
  await app.click("Paste");
  await expect(app.field("Puzzle text")).toBeFocused();
});

test("each failure has its own message and mark, and keeps the text", async ({ app, page }) => {
  for (const [name, message, mark] of [
    ["80-cells.txt", "Found 80 cells", "mark"],
    ["stray-letter.txt", "'q' at row 4 column 6", "mark:text-is('q')"],
    ["row-of-8-and-row-of-10.txt", "row 3 has 8 cells and row 7 has 10", "mark:text-is('2...984.')"],
    ["duplicate-in-box.txt", "4 appears twice in box 1", "[role=gridcell][aria-invalid=true]"],
    ["no-solution.txt", "no solution", ".mends button"],
    ["batch-one-short-line.sdm", "The rest was read: 3 puzzles", "mark"],
    ["several-solutions.txt", "more than one solution", "text=Show two of the solutions"],
  ]) {
    await app.field("Puzzle text").fill(read(`bad/${name}`));
    await app.expectText(message);
    await expect(page.locator(mark).first()).toBeVisible();
    await expect(app.field("Puzzle text")).toHaveValue(read(`bad/${name}`));
  }
  await open(app, "");
  await app.expectText("Nothing was entered");
});

test("a file opens, and a dropped one too", async ({ app, page }) => {
  await app.field("Open a file").setInputFiles(`${INPUTS}/ordinary/nine-lines-bom-crlf.txt`);
  const expected = read("ordinary/nine-lines-bom-crlf.expected").slice(0, 81);
  await expect.poll(() => page.getByRole("gridcell").evaluateAll(givens)).toBe(expected);
  const dataTransfer = await page.evaluateHandle((text) => {
    const transfer = new DataTransfer();
    transfer.items.add(new File([text], "puzzle.txt"));
    return transfer;
  }, PUZZLE);
  await app.field("Puzzle text").dispatchEvent("drop", { dataTransfer });
  await app.expectDigits(PUZZLE);
});

test("a grid typed beside text with an error outlasts a reload, and that text", async ({ app, page }) => {
  await app.field("Puzzle text").fill(PUZZLE.slice(1));
  await app.expectText("Found 80 cells");
  await app.enter(80, "9");
  await page.reload();
  await app.expectText("1 given so far");
  await expect(app.field("Puzzle text")).toHaveValue(PUZZLE.slice(1));
  await app.field("Puzzle text").fill("");
  await page.reload();
  await app.expectDigits("9".padStart(81, "0"));
});

test("a correction in the text spares the entries, and another puzzle can be undone", async ({ app }) => {
  await app.click("Example", "My entries");
  await app.enter(2, "4");
  await app.field("Puzzle text").fill(`${PUZZLE.slice(0, 80)}0`);
  await app.expectDigits(`${WITH_4.slice(0, 80)}0`);
  for (const replace of [() => open(app, CHAIN), () => app.click("Clear")]) {
    await replace();
    await app.expectText(/The grid was (replaced|cleared)/);
    await app.click("Undo");
    await app.expectDigits(`${WITH_4.slice(0, 80)}0`);
    await expect(app.field("Puzzle text")).toHaveValue(`${PUZZLE.slice(0, 80)}0`);
  }
});

test("a long file shows how far it has been read, on a phone's screen", async ({ app, page }) => {
  await page.setViewportSize({ width: 390, height: 664 });
  await open(app, `${PUZZLE.replace(/.{9}/g, "$&\n")}\n`.repeat(110_000));
  await expect(page.locator(".intake progress[value]")).toBeInViewport({ timeout: 60_000 });
  await expect(page.getByText("110,000 puzzles").first()).toBeVisible({ timeout: 120_000 });
  await expect(page.locator(".intake progress")).toHaveCount(0);
});

test("giving up a long file brings back the text before it", async ({ app, page }) => {
  await open(app, PUZZLE);
  await app.expectDigits(PUZZLE);
  // The button is there for only a second or two, so it is pressed from within the page.
  const giveUp = page.waitForFunction(() => {
    const button = document.querySelector(".reading button");
    button?.click();
    return button;
  });
  await open(app, `${WITH_4.replace(/.{9}/g, "$&\n")}\n`.repeat(110_000));
  await giveUp;
  await expect(page.locator(".reading")).toHaveCount(0);
  await expect(app.field("Puzzle text")).toHaveValue(PUZZLE);
  await app.click("Solve");
  await app.expectDigits(SOLUTION);
  await expect(page.getByText(/110,000|did not load/)).toHaveCount(0);
});

test("ten thousand puzzles are listed a page at a time, and more than 10 MB is refused", async ({ app, page }) => {
  await open(app, read("ordinary/sadman-collection.sdm").repeat(2000));
  await app.expectText("10,000 puzzles");
  await open(app, "1".repeat(10 * 2 ** 20 + 1));
  await app.expectText("more than 10 MB");
  await expect(page.locator(".rows li")).toHaveCount(12);
  await app.click("Next page", "Solve puzzle 14");
  await app.expectDigits(read("ordinary/sadman-collection.sdm").split("\n")[3].trim());
  await app.click("Next page");
  await open(app, read("ordinary/sadman-collection.sdm").repeat(10));
  await app.expectText("1–12 of 50");
  await open(app, read("ordinary/euler96.txt"));
  await app.expectText("3 puzzles");
  await app.click("Send to Print");
  await app.expectText("3 puzzles on 1 page");
});

test("a broken puzzle in a list is flagged, and its mend reaches Play and Print", async ({ app, page }) => {
  const text = `Monday\n${CHAIN}\n\nTuesday\n${SLIP}\n`;
  await app.field("Puzzle text").fill(text);
  await expect(app.row("Puzzle 2")).toContainText("No solution");
  await app.click("Send to Print");
  await app.expectText("puzzle 2 (line 5)");
  await app.expectText("1 puzzle on 1 page");
  await app.open(`#p=${SLIP}`);
  await app.click("Find the slip in Solve", "Remove the 1 at r1c3");
  await expect(app.field("Puzzle text")).toHaveValue(text);
  await page.reload();
  await app.expectDigits(PUZZLE);
  await app.click("Solve puzzle 1", "Send to Print");
  await app.expectText("2 puzzles on 1 page");
  await page.goBack();
  await app.row("Puzzle 2").getByRole("button", { name: "Play" }).click();
  await expect(page).toHaveURL(new RegExp(`#p=${PUZZLE}$`));
});

test("Play's import flags a broken puzzle, keeps its text, and leaves Solve's list alone", async ({ app }) => {
  await app.field("Puzzle text").fill(`${CHAIN}\n${PUZZLE}`);
  await app.expectText("2 puzzles");
  await app.open();
  await app.click("More", "Import a puzzle");
  await app.field("Puzzle text").fill(SLIP);
  await app.expectText("No solution");
  await app.click("Find the slip in puzzle 1");
  await app.expectText("Remove the 1 at r1c3");
  await expect(app.field("Puzzle text")).toHaveValue(`${CHAIN}\n${PUZZLE}`);
  await app.open();
  await app.click("More", "Import a puzzle");
  await expect(app.field("Puzzle text")).toHaveValue(SLIP);
});

test("every change to the board can be undone, and made again", async ({ app, page }) => {
  await app.field("Open a file").setInputFiles(PHOTO);
  await app.expectDigits(PUZZLE);
  await app.field("Puzzle text").fill(JIGSAW_6);
  await app.expectText(/One solution: a sound \w+ Jigsaw/);
  const [board, text] = [
    () => page.getByRole("gridcell").evaluateAll(givens),
    () => app.field("Puzzle text").inputValue(),
  ];
  const jigsaw = await board();
  await app.click(/Edit rules/, /choose another rule or size/, "4×4");
  // The stored text is read only after the board has been changed again.
  const release = await holdRequests(page, /ninefold-worker_bg/);
  await page.reload();
  await app.click(/Edit rules/, "9×9", "6×6", "Close");
  release();
  await expect.poll(text).toContain('"regions"');
  await expect.poll(board).toBe(jigsaw);
  await app.click("Done", ...Array(4).fill("Undo the last change"));
  await app.expectDigits(PUZZLE);
  await expect(page.getByRole("img", { name: /straightened/ })).toBeVisible();
  await app.click("Redo the change");
  await expect.poll(board).toBe(jigsaw);
});

test("a list's puzzle is corrected in its text, and the list comes back by either Undo", async ({ app, page }) => {
  const list = (second: string) => `${SOLUTION.replaceAll("1", "0")}\n${second}\n`;
  await app.field("Puzzle text").fill(list(PUZZLE));
  await app.click("Solve puzzle 2");
  await app.enter(2, "4");
  await app.field("Puzzle text").fill(list(`5300708${PUZZLE.slice(7)}`));
  await app.expectDigits(`5340708${PUZZLE.slice(7)}`);
  await app.click("Clear", "Undo the last change");
  await app.expectDigits(`5340708${PUZZLE.slice(7)}`);
  await app.field("Puzzle text").selectText();
  await page.evaluate((text) => {
    const clipboardData = new DataTransfer();
    clipboardData.setData("text/plain", text);
    const paste = new ClipboardEvent("paste", { clipboardData, bubbles: true, cancelable: true });
    document.activeElement.dispatchEvent(paste);
  }, SOLUTION);
  await app.expectDigits(SOLUTION);
  await app.click("Undo");
  await expect(app.field("Puzzle text")).toHaveValue(list(`5300708${PUZZLE.slice(7)}`));
});

test("a rule that a text names is not dropped, and missing diagonals are offered", async ({ app, page }) => {
  await app.click("Example", "Solve");
  await app.field("Puzzle text").fill(read("other-rules/anti-knight-heading.csv").replace("Knight", "Queen"));
  await app.expectText("a rule that Ninefold does not: “Anti-Queen”");
  await app.expectText("This is still the grid from before");
  await expect(page.getByText("This is the solution")).toHaveCount(0);

  const [diagonal] = JSON.parse(ninefold("generate --kind diagonal --level hard --seed 1 --format json".split(" ")));
  await app.field("Puzzle text").fill(diagonal.puzzle);
  await app.click("Add the diagonals");
  await app.expectText("a sound Hard Diagonal");
});

test("an unsound puzzle on a list's later page is named on the first", async ({ app }) => {
  await app.field("Puzzle text").fill(`${PUZZLE}\n`.repeat(20) + `${SLIP}\n${PUZZLE.slice(9)}`);
  await app.expectText("Without a single solution: puzzle 21 (line 21).");
  await app.click("Find the slip");
  await app.expectDigits(SLIP);
  await app.click("Send to Print");
  await app.expectText("puzzle 21 (line 21). One part of the text could not be read");
});
