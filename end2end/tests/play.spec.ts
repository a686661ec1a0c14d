import { expect } from "@playwright/test";
import { PUZZLE, SOLUTION, test, WITH_4 } from "../support/app.ts";

const clues = (digits) => digits.replaceAll("0", "").length;

test(
  "a puzzle is there on arrival, and each level and preset gives a new one",
  { tag: "@storage" },
  async ({ app, page }) => {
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
    for (const [name, fewest, most] of [...bands, ...[40, 32, 26].map((count) => [`${count} clues`, count, count])]) {
      const before = await app.digits();
      await app.click("New game");
      await expect(page.locator(".levels button")).toHaveCount(5);
      await app.click(name);
      await expect.poll(() => app.digits()).not.toBe(before);
      expect(clues(await app.digits())).toBeGreaterThanOrEqual(fewest);
      expect(clues(await app.digits())).toBeLessThanOrEqual(most);
      await expect(page.locator(".game-name")).toHaveText(typeof name === "string" ? /\w+/ : name);
    }
  },
);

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
    await expect(page.locator(".spoken")).toHaveText("Row 1: 5, 3, blank, blank, 7, blank, blank, blank, blank.");
    for (let visit = 0; visit < 2; visit++) {
      await page.reload();
      await app.cell(2).press("h");
      await expect(page.getByRole("status").filter({ hasText: "Look in" })).toBeVisible();
    }
    await app.finish();
    await expect(app.result()).toContainText(/You won!.*, 1 hint.*Only a win with no hint sets a best time/);
    await expect(page.locator(".spoken")).toContainText("You won!");
    const time = await page.getByRole("timer").textContent();
    await page.waitForTimeout(1300);
    await app.click("More", "Games and records");
    await expect(page.getByRole("row", { name: `Easy 1 – ${time}` })).toBeVisible();
  });

  test("the solution can be shown and hidden, and is then no win", async ({ app, page }) => {
    await app.enter(2, "1");
    await app.click("More", "Show solution");
    await app.expectText("this game will not count");
    await app.click("Keep playing", "More", "Show solution");
    await app.expectDigits(`531${PUZZLE.slice(3)}`);
    await app.click("Show it anyway");
    await app.expectDigits(SOLUTION);
    await expect(page.getByRole("dialog")).toHaveCount(0);
    await app.click("Hide solution");
    await app.expectDigits(`531${PUZZLE.slice(3)}`);
    await app.finish();
    await expect(app.result()).toContainText("does not count as a win");
  });

  test("notes and colours go into several cells, and restart can be undone", async ({ app, page }) => {
    await app.setting(/^Expert tools/);
    await app.cell(5).dragTo(app.cell(7), { steps: 8 });
    await app.cell(2).click({ modifiers: ["Control"] });
    await app.press("Shift+ArrowRight", "Shift+Digit4", "Alt+Digit2", "k", "2", "d");
    const marked = page.getByRole("gridcell", { name: /corner notes 4, notes 2, green/ });
    await expect(marked).toHaveCount(5);
    await app.enter(8, "2");
    await expect(marked).toHaveCount(0);
    await app.press("Control+z");
    await expect(marked).toHaveCount(5);
    await app.click("More", "Restart");
    await expect(marked).toHaveCount(0);
    await app.click("Undo");
    await expect(marked).toHaveCount(5);
    await app.cell(36).click();
    await expect(page.locator(".accent-4 .n4")).toHaveCount(5);
  });

  test("digit-first entry writes on each tap", async ({ app }) => {
    await app.setting(/Digit first/);
    await app.click(/^4,/);
    for (const index of [3, 2, 16, 3]) await app.cell(index).click();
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
    await app.click("More", "Go back to before my first mistake");
    await app.expectDigits(`5306${PUZZLE.slice(4)}`);
  });

  test("a hint comes in stages", async ({ app, page }) => {
    await app.click("Hint");
    await expect(page.locator(".advice .sentence")).toHaveText("Look in the top middle box.");
    await expect(page.locator(".labels")).toHaveText(["123456789", "123456789"]);
    await app.click("Which technique?");
    await expect(page.getByRole("link", { name: "Lesson: Hidden single" })).toBeVisible();
    await app.click("Explain it");
    await expect(page.locator(".advice .sentence")).toContainText(
      /^The 8s on yellow block every other empty cell in the top middle box.*Put 8 in r1c6/,
    );
    await expect(page.locator(".cell.pattern")).toHaveText(["8", "8"]);
    await app.click("Apply it");
    await app.expectDigits(`530078${PUZZLE.slice(6)}`);
    await expect(page.locator(".labels")).toHaveCount(0);
  });

  test("a revealed cell takes the place of a wrong entry, and counts as a hint", async ({ app }) => {
    await app.press("1");
    await app.click("More", "Reveal this cell");
    await app.expectDigits(WITH_4);
    await app.click("More", "Reveal this cell");
    await app.expectText("That cell is right already");
    await app.finish(WITH_4);
    await expect(app.result()).toContainText(/You won!.*, 1 hint/);
  });

  test("a hint that is read again counts once, and reveals a cell that it points to", async ({ app }) => {
    await app.click("Hint", "Close the hint", "Hint", "Reveal a cell");
    await app.expectDigits(`530078${PUZZLE.slice(6)}`);
    await app.finish();
    await expect(app.result()).toContainText(", 2 hints");
  });

  test("a finished box glows for a moment, and a win leaves the whole board in sight", async ({ app, page }) => {
    await page.clock.install();
    await page.reload();
    for (const index of [2, 10, 11]) await app.enter(index, SOLUTION[index]);
    await page.clock.pauseAt(Date.now() + 60_000);
    await app.enter(18, SOLUTION[18]);
    await page.clock.runFor(300);
    await expect(page.locator(".glow")).toHaveCount(9);
    await expect(page.locator(".spoken")).toContainText("Box 1 is complete");
    await page.clock.runFor(1000);
    await expect(page.locator(".glow")).toHaveCount(0);
    await app.finish();
    await expect(page.locator(".glow")).toHaveCount(81);
    await expect(page.getByRole("dialog")).toHaveCount(0);
    await app.click("Try Medium");
    await expect(page.locator(".game-name")).toHaveText("Medium");
  });

  test("a shared position opens with its notes, and leads its sender back to the game", async ({
    app,
    page,
    browser,
  }) => {
    await app.setting("Automatic notes");
    await app.enter(2, "4");
    await app.click("More", "Share");
    const link = await app.copied(/link to this position/);
    const labels = (page) => page.getByRole("gridcell").evaluateAll((cells) => cells.map((cell) => cell.ariaLabel));
    const friend = await browser.newPage();
    await friend.goto(link);
    expect((await labels(page)).filter((label) => label.includes("notes"))).toHaveLength(50);
    await expect.poll(() => labels(friend)).toEqual(await labels(page));
    await app.enter(3, "6");
    await app.click("New game", /^Hard/);
    await expect(page.locator(".game-name")).toHaveText("Hard");
    await page.goto(link);
    await app.expectText("That link is from your own game");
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

test("New offers the games that were left unfinished", async ({ app }) => {
  await app.open(`#p=${PUZZLE}`);
  await app.enter(2, "4");
  await app.click("New game");
  await expect(app.button("40 clues")).toBeVisible();
  await expect(app.button("Continue")).toBeHidden();
  await app.click("40 clues");
  await expect.poll(() => app.digits()).not.toBe(WITH_4);
  await app.click("New game", "Continue");
  await app.expectDigits(WITH_4);
});

test("the screen stays awake while the timer runs, until the game has lain idle", async ({ app, page }) => {
  await page.clock.install();
  await page.addInitScript(`window.locks = 0;
    navigator.wakeLock.request = async () => (locks++, { release: async () => void locks-- })`);
  const locks = () => expect.poll(() => page.evaluate("locks"));
  await app.open(`#p=${PUZZLE}`);
  await locks().toBe(1);
  await app.click("Pause");
  await locks().toBe(0);
  await page.locator(".cover").getByRole("button").click();
  await locks().toBe(1);
  await page.clock.fastForward("11:00");
  await locks().toBe(0);
  await app.enter(2, "4");
  await locks().toBe(1);
});

test("Play imports a pasted puzzle, and sends one with a slip to Solve", async ({ app }) => {
  await app.open();
  await app.click("More", "Import a puzzle");
  await app.field("Puzzle text").fill(`Today's: ${PUZZLE}`);
  await app.click("Play");
  await app.expectDigits(PUZZLE);
  await app.open(`#p=531${PUZZLE.slice(3)}`);
  await app.click("Find the slip in Solve");
  await app.expectText("Remove the 1 at r1c3");
  await app.open(`#p=${PUZZLE}.`);
  await app.expectDigits(PUZZLE);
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
  await app.press("Alt+Digit1");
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
  test.use({ hasTouch: true, isMobile: true, viewport: { width: 390, height: 844 } });

  test("the menu has no help for a keyboard", async ({ app }) => {
    await app.open();
    await app.tap("More");
    await expect(app.button("Settings")).toBeVisible();
    await expect(app.button("Keyboard shortcuts")).toHaveCount(0);
  });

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

for (const [width, height] of [
  [320, 568],
  [390, 664],
  [390, 844],
  [412, 915],
]) {
  test(`at ${width}×${height} the pad ends at the bottom, and leaves room for one line`, async ({ app, page }) => {
    await page.setViewportSize({ width, height });
    await app.open(`#p=${PUZZLE}`);
    if (await app.button("Close the rules").isVisible()) await app.click("Close the rules");
    const [board, pad] = [await page.getByRole("grid").boundingBox(), await page.locator(".pad").boundingBox()];
    expect(height - pad.y - pad.height).toBeLessThan(20);
    expect(pad.y - board.y - board.height).toBeLessThan(height / 8);
    expect((await app.button(/^1,/).boundingBox()).height).toBeGreaterThanOrEqual(height < 600 ? 40 : 44);
  });
}

test(
  "a first game teaches the rules beside its board, until they are closed",
  { tag: "@storage" },
  async ({ app, page, storedBefore }) => {
    const rules = page.getByRole("region", { name: "The rules" });
    await app.open(`#p=${PUZZLE}`);
    if (!storedBefore) await expect(rules).toContainText("each row, column and 3×3 box");
    await app.press("5");
    await expect(app.cell(2)).toHaveText("5");
    if (storedBefore) return expect(rules).toHaveCount(0);
    await expect(rules).toContainText("Red shows");
    await page.reload();
    await app.click("Close the rules");
    await page.reload();
    await expect(app.cell(2)).toHaveText("5");
    await expect(rules).toHaveCount(0);
  },
);

test("a checkpoint outlasts a reload, and the last singles fill themselves in", async ({ app, page }) => {
  const nearlyFull = PUZZLE.slice(0, 9) + SOLUTION.slice(9);
  await app.open(`#p=${nearlyFull}`);
  await app.click("More", "Set a checkpoint here");
  await app.enter(3, "2");
  await page.reload();
  await expect(app.cell(3)).toHaveAttribute("aria-label", /2, .*since the checkpoint/);
  await app.click("Go back to the checkpoint");
  await app.expectDigits(nearlyFull);
  await app.click("Keep the digits, and remove the checkpoint", "Finish the singles");
  await expect(app.result()).toContainText(/You won!.*no hints/);
});

test("moves are heard and felt only when the settings ask for it", async ({ app, page }) => {
  await page.addInitScript(`window.cues = [];
    navigator.vibrate = (pattern) => cues.push(pattern.length + " pulses");
    const start = OscillatorNode.prototype.start;
    OscillatorNode.prototype.start = function (time) { cues.push("tone"); start.call(this, time); }`);
  await app.open(`#p=${PUZZLE}`);
  await app.enter(2, "4");
  await app.setting("Quiet sounds");
  await app.enter(3, "6");
  await app.setting("Quiet sounds", false);
  await app.setting("Vibrate");
  await app.enter(5, "5");
  expect(await page.evaluate("cues")).toEqual(["tone", "3 pulses"]);
});
