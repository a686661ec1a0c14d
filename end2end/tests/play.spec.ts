import { expect } from "@playwright/test";
import { App, PUZZLE, SOLUTION, test } from "../support/app.ts";

const clues = (digits) => digits.replaceAll("0", "").length;

test("a puzzle is there on arrival, and each level and preset gives a new one", async ({ app, page }) => {
  await app.open();
  await expect(page.getByRole("grid").getByRole("gridcell")).toHaveCount(81);
  await expect(page).toHaveTitle("Play Sudoku · Ninefold");
  const bands = [
    [/^Easy/, 41, 46],
    [/^Medium/, 36, 41],
    [/^Hard/, 31, 36],
    [/^Expert/, 26, 31],
    [/^Master/, 22, 28],
  ];
  for (const [name, fewest, most] of [
    ...bands,
    ["Classic easy 40", 40, 40],
    ["Classic medium 32", 32, 32],
    ["Classic hard 26", 26, 26],
  ]) {
    const before = await app.digits();
    await app.click("New game", name);
    await expect.poll(() => app.digits()).not.toBe(before);
    expect(clues(await app.digits())).toBeGreaterThanOrEqual(fewest);
    expect(clues(await app.digits())).toBeLessThanOrEqual(most);
    await expect(page.locator(".game-name")).toHaveText(typeof name === "string" ? /\w+/ : name);
  }
});

test.describe("on a linked puzzle", () => {
  test.beforeEach(({ app }) => app.open(`#p=${PUZZLE}`));

  test("givens are locked, and duplicates are marked at once", async ({ app, page }) => {
    await app.enter(0, "1");
    await app.expectDigits(PUZZLE);
    await app.cell(2).click();
    await app.click(/^5, 6 left/);
    await expect(page.locator("[aria-invalid=true]")).toHaveCount(2);
    await expect(app.cell(2)).toHaveAttribute("aria-label", "Row 1, column 3, box 1, 5, conflict");
    await expect(app.button(/^5, 5 left/)).toBeVisible();
    await app.click("Erase");
    await expect(page.locator("[aria-invalid=true]")).toHaveCount(0);
  });

  test("the keyboard alone wins, and the win is announced and recorded", async ({ app, page }) => {
    await expect(page.locator(".game-name")).toHaveText("Easy");
    await app.press("r");
    await expect(page.locator(".spoken")).toHaveText("row 1: 5, 3, blank, blank, 7, blank, blank, blank, blank.");
    await app.press("h");
    await expect(page.getByRole("status").filter({ hasText: "Look at" })).toBeVisible();
    await app.finish();
    await expect(page.getByRole("dialog", { name: "You won!" })).toContainText(/Hints used1Best/);
    await expect(page.locator(".spoken")).toContainText("You won!");
    const time = await page.getByRole("timer").textContent();
    await page.waitForTimeout(1300);
    await app.click("Close", "Games and records");
    await expect(page.getByRole("row", { name: `Easy 1 ${time} ${time}` })).toBeVisible();
  });

  test("the solution can be shown and hidden, and is then no win", async ({ app, page }) => {
    await app.enter(2, "1");
    await app.click("Show solution");
    await app.expectDigits(SOLUTION);
    await expect(page.getByRole("dialog")).toHaveCount(0);
    await app.click("Hide solution");
    await app.expectDigits(`531${PUZZLE.slice(3)}`);
    await app.finish();
    await expect(page.getByRole("dialog")).toContainText("does not count as a win");
  });

  test("notes and colours go into several cells, and restart can be undone", async ({ app, page }) => {
    await app.cell(5).dragTo(app.cell(7), { steps: 8 });
    await app.cell(2).click({ modifiers: ["Control"] });
    await app.press("Shift+ArrowRight", "Shift+Digit4", "Alt+Digit2", "k", "2", "d");
    const marked = page.getByRole("gridcell", { name: /corner notes 4, centre notes 2, green/ });
    await expect(marked).toHaveCount(5);
    await app.enter(8, "2");
    await expect(marked).toHaveCount(0);
    await app.press("Control+z");
    await expect(marked).toHaveCount(5);
    await app.click("Restart");
    await expect(marked).toHaveCount(0);
    await app.click("Undo");
    await expect(marked).toHaveCount(5);
    await app.cell(36).click();
    await expect(page.locator(".accent-4 .n4")).toHaveCount(5);
  });

  test("digit-first entry writes on each tap", async ({ app }) => {
    await app.setting(/Digit first/);
    await app.click(/^4,/);
    for (const index of [2, 16, 3, 3]) await app.cell(index).click();
    await app.expectDigits(`534${PUZZLE.slice(3, 16)}4${PUZZLE.slice(17)}`);
  });

  test("a wrong entry is found by Check, by Hint and by the setting, and can be gone back from", async ({ app }) => {
    await app.enter(3, "6");
    await app.enter(2, "1");
    await app.enter(5, "8");
    await expect(app.cell(2)).not.toHaveAttribute("aria-label", /wrong/);
    for (const tool of ["Check", "Hint"]) {
      await app.click(tool);
      await app.expectText("One entry is wrong: r1c3.");
      await app.click("Close the hint");
    }
    await app.setting("Mark wrong entries at once");
    await expect(app.cell(2)).toHaveAttribute("aria-label", /wrong/);
    await app.click("Go back to before my first mistake");
    await app.expectDigits(`5306${PUZZLE.slice(4)}`);
  });

  test("a hint comes in stages", async ({ app, page }) => {
    await app.click("Hint");
    await expect(page.locator(".advice .sentence")).toHaveText("Look at box 2.");
    await app.click("Which technique?");
    await expect(page.getByRole("link", { name: "Lesson: Hidden single" })).toBeVisible();
    await app.click("Explain it");
    await app.expectText("In box 2, r1c6 is the only place left for 8.");
    await app.click("Apply it");
    await app.expectDigits(`530078${PUZZLE.slice(6)}`);
  });

  test("a shared position opens with its notes, beside the game in progress", async ({ app, page, browser }) => {
    await app.press("f", "4");
    await app.click("Share");
    const link = await app.copied(/link to this position/);
    const labels = (page) => page.getByRole("gridcell").evaluateAll((cells) => cells.map((cell) => cell.ariaLabel));
    const friend = await browser.newPage();
    await friend.goto(link);
    await expect.poll(() => labels(friend)).toEqual(await labels(page));
    await app.enter(3, "6");
    await page.goto(link);
    await app.expectDigits(`534${PUZZLE.slice(3)}`);
    await page.goBack();
    await app.expectDigits(`5346${PUZZLE.slice(4)}`);
    for (const [damaged, message] of [
      [link.slice(0, -9), "entries and notes cannot be read"],
      [link.split("&")[0].slice(0, -4), "77 cells"],
    ]) {
      await page.goto(damaged);
      await expect(page.getByRole("dialog")).toContainText(message);
      await app.click("Close");
      await app.expectDigits(`5346${PUZZLE.slice(4)}`);
    }
  });
});

test("the timer counts only time spent playing", async ({ app, page }) => {
  await page.clock.install();
  await app.open(`#p=${PUZZLE}`);
  await page.clock.pauseAt(Date.now() + 60_000);
  const hide = (hidden) =>
    page.evaluate((hidden) => {
      Object.defineProperty(document, "hidden", { value: hidden, configurable: true });
      document.dispatchEvent(new Event("visibilitychange", { bubbles: true }));
    }, hidden);
  await page.clock.runFor(1000);
  const start = await app.seconds();
  await page.clock.setSystemTime(Date.now() + 86_400_000);
  await page.clock.runFor(30_000);
  await app.press("p");
  await app.expectDigits("0".repeat(81));
  await page.clock.runFor(100_000);
  await app.press("p");
  await hide(true);
  await page.clock.runFor(100_000);
  await hide(false);
  expect(await app.seconds()).toBe(start + 30);
  await page.reload();
  expect(await app.seconds()).toBe(start + 30);
});

test("the daily puzzle is the same in any time zone on one date, and counts for the streak", async ({
  browser,
  site,
}) => {
  const grids = [];
  for (const [timezoneId, time] of [
    ["Asia/Tokyo", "2026-12-24T15:30Z"],
    ["America/Los_Angeles", "2026-12-26T07:30Z"],
  ]) {
    const app = new App(await browser.newPage({ timezoneId, baseURL: site.url }));
    await app.page.clock.setFixedTime(new Date(time));
    await app.open();
    await app.click("New game", "Daily Easy");
    await app.expectText("Daily Easy");
    grids.push(await app.digits());
    for (let left = 81 - clues(grids[0]); left > 0; left--) {
      await app.press("h");
      await app.button("Which technique?").waitFor();
      await app.press("h", "h", "h");
    }
    await expect(app.page.getByRole("dialog")).toContainText("Daily streak1");
  }
  expect(grids[0]).toBe(grids[1]);
});

test("Play imports a pasted puzzle, and sends one with a slip to Solve", async ({ app }) => {
  await app.open();
  await app.click("Import a puzzle");
  await app.field("Puzzle text").fill(`Today's: ${PUZZLE}`);
  await app.click("Play");
  await app.expectDigits(PUZZLE);
  await app.open(`#p=531${PUZZLE.slice(3)}`);
  await app.click("Find the slip in Solve");
  await app.expectText(/remove the clue at row 1 column 3/);
});

test("Back and Forward return to each address's game, with its hint or its pause", async ({ app, page }) => {
  await app.open(`#p=${PUZZLE}`);
  await app.click("Hint", "Which technique?");
  await page.getByRole("link", { name: /^Lesson/ }).click();
  await expect(page).toHaveURL(/learn/);
  await page.goBack();
  await app.expectText("Technique: Hidden single");
  await app.click("New game", /^Hard/);
  await app.expectText("Hard");
  await app.press("f");
  const hard = await app.digits();
  await page.goBack();
  await app.expectDigits(PUZZLE);
  await page.goForward();
  await app.expectDigits(hard);
  await app.press("p");
  await page.reload();
  await expect(app.button("Resume")).toBeVisible();
});

test.describe("on a phone", () => {
  test.use({ hasTouch: true, viewport: { width: 390, height: 844 } });

  test("taps play, and a tap outside a dialog only closes it", async ({ app, page }) => {
    await app.open(`#p=${PUZZLE}`);
    await app.cell(3).tap();
    await app.button(/^6,/).tap();
    const { x, y } = await page.getByRole("link", { name: "Print" }).boundingBox();
    await app.button("More").tap();
    await page.touchscreen.tap(x + 9, y + 9);
    await expect(page.getByRole("dialog")).toHaveCount(0);
    await app.expectDigits(`5306${PUZZLE.slice(4)}`);
  });
});
