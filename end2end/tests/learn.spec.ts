import { expect } from "@playwright/test";
import { ninefold, PUZZLE, test, WITH_4 } from "../support/app.ts";

const LESSONS = 68;

/** The candidates of the page's board that have a class, or all of them, as [cell, digit]. */
const candidates = (page, role = "") =>
  page
    .locator(".board .cell")
    .evaluateAll(
      (cells, role) =>
        cells.flatMap((cell, index) =>
          [...cell.querySelectorAll(`.candidates i${role}`)]
            .filter((place) => place.textContent)
            .map((place) => [index, place.textContent]),
        ),
      role,
    );

async function tapCandidate(app, [cell, digit]) {
  await app.cell(cell).tap();
  await app.tap(digit);
}

/** Looks at a position's answer, and then opens it anew. */
async function openKnowingAnswer(app, subject, seed) {
  await app.openExercise(subject, seed);
  await app.click("Hint", "Hint", "Show answer");
  await app.expectText("The answer:");
  const removals = await candidates(app.page, ".removed");
  const text = await app.page.locator("figcaption .sentence").textContent();
  await app.openExercise(subject, seed);
  return { removals, text };
}

async function placeByKeys(app, text) {
  const [, digit, row, column] = /Put (\d) in r(\d)c(\d)/.exec(text);
  await app.cell((row - 1) * 9 + (column - 1)).tap();
  await app.tap(digit, "Check");
}

test("every lesson has its figures, and builds a real example in stages", { tag: "@rare" }, async ({ app, page }) => {
  test.slow();
  await app.open("learn");
  await expect(page.locator(".tile .sketch")).toHaveCount(LESSONS);
  await page.getByRole("link", { name: "Start here: Last cell" }).click();
  for (let lesson = 1; lesson <= LESSONS; lesson++) {
    await expect(page.locator(".idea .outlined").first()).toBeVisible();
    if (!(await page.title()).startsWith("Strong links")) {
      const example = page.locator(".drawn-step:not(.idea)");
      await example.waitFor();
      const total = Number(/ of (\d+)/.exec((await page.locator(".scenes").allTextContents()).join())?.[1] ?? 1);
      await Promise.all(Array.from({ length: total - 1 }, () => app.button("Next part").dispatchEvent("click")));
      await expect(example.locator(":is(.removed, .placed, .single)").first()).toBeVisible();
      await expect(example.locator("figcaption")).toContainText(/(Put|Remove) \d/);
    }
    if (lesson === LESSONS) break;
    const next = page.getByRole("link", { name: /^Next: / });
    const name = (await next.textContent()).slice(6);
    await next.click();
    await expect(page).toHaveTitle(`${name}: a Sudoku lesson · Ninefold`);
  }
});

test("a lesson gives a puzzle that needs it, unless it is too rare", async ({ app, page }) => {
  await app.open("learn/#x-wing");
  await app.click("Play a puzzle that needs this");
  await app.expectText("This puzzle needs “X-Wing”");
  expect(ninefold(["explain"], await app.digits())).toContain("X-Wing");
  await app.click("Skip to the hard part");
  await app.expectText("The simplest one now is “X-Wing”");
  await app.click("Hint", "Which technique?");
  await app.expectText("Technique: X-Wing");
  await app.open("learn/#nested-net");
  await expect(page.getByRole("link", { name: "Practise" })).toBeVisible();
  await expect(app.button("Play a puzzle that needs this")).toHaveCount(0);
});

test("the list of lessons is where it was left", async ({ app, page }) => {
  await page.setViewportSize({ width: 390, height: 664 });
  await app.open("learn/");
  const tile = page.getByRole("link", { name: /^Nishio/ });
  for (const goBack of [() => page.goBack(), () => page.getByRole("link", { name: "All techniques" }).click()]) {
    await tile.click();
    await expect(page.getByRole("heading", { name: "Nishio" })).toBeInViewport();
    await goBack();
    await expect(tile).toBeInViewport();
    await page.waitForTimeout(300);
    await expect(tile).toBeInViewport();
  }
});

test("a newcomer is coached through a first game, which outlasts a reload", async ({ app, page }) => {
  await app.open();
  await page.getByRole("link", { name: "Show me how" }).click();
  await app.click("3");
  await app.expectText("First tap the green cell.");
  for (const digit of "3241") {
    await page.locator(".goal").click();
    await app.click(digit);
  }
  await page.reload();
  await app.enter(14, "2");
  await app.expectText("You solved it!");
  await page.getByRole("link", { name: "Play a full puzzle" }).click();
  await expect(page.getByRole("gridcell")).toHaveCount(81);
  await expect(page.getByRole("link", { name: "Show me how" })).toHaveCount(0);
});

test("a first exercise shows plain digits, and takes the keyboard's answer in any cell", async ({ app, page }) => {
  await app.open("learn/#practise/naked-single");
  await expect(async () => {
    await app.button("Another position").press("Enter");
    await expect(app.button("Check")).toBeEnabled();
    expect((await app.digits())[0]).toBe("0");
  }).toPass({ intervals: [0] });
  await expect(page.locator(".candidates")).toHaveCount(0);
  await app.cell(0).press("7");
  await expect(app.cell(0)).toHaveText("7");
});

test.describe("an exercise, on a phone", () => {
  test.use({ hasTouch: true, viewport: { width: 390, height: 664 } });

  test("tells a false removal, an unproved one and a right one apart", async ({ app, page }) => {
    const { removals } = await openKnowingAnswer(app, "practise/x-wing", 0);
    const solution = ninefold(["solve"], await app.digits());
    const all = await candidates(page);
    const feedback = page.locator(".feedback");
    await app.tap(removals[0][1], "Check");
    await expect(page.locator(".cell.spotlit")).toHaveCount(all.filter(([, digit]) => digit === removals[0][1]).length);
    await expect(feedback).toContainText("Nothing is marked yet.");
    for (const [candidate, verdict] of [
      [all.find(([cell, digit]) => solution[cell] === digit), "true digit, so no step can remove it"],
      [all.find(([cell, digit]) => solution[cell] !== digit && digit !== removals[0][1]), "does not prove that here"],
    ]) {
      await tapCandidate(app, candidate);
      await app.tap("Check");
      await expect(feedback).toContainText(verdict);
      await expect(feedback).toBeInViewport({ ratio: 0.99 });
      await tapCandidate(app, candidate);
    }
    await page.waitForTimeout(450);
    await tapCandidate(app, removals[0]);
    await expect.poll(() => candidates(page, ".removed")).toEqual([removals[0]]);
    await page.reload();
    await expect.poll(() => candidates(page, ".removed")).toEqual([removals[0]]);
    await app.doubleTap(app.button("Check"));
    await expect(page.getByText("Right! X-Wing. Only a first try")).toBeInViewport();
    await expect(page.getByRole("img", { name: "0 of 3 positions solved" })).toBeVisible();
    const before = await app.digits("cell");
    await app.tap("Another position");
    await expect(app.button("Check")).toBeEnabled();
    expect(await app.digits()).not.toBe(before);
  });

  test(
    "leads to mastery, which is exported, and leaves the game alone",
    { tag: "@rare" },
    async ({ app, page, context }) => {
      await app.open(`#p=${PUZZLE}`);
      await app.enter(2, "4");
      const games = async () => Object.keys(await app.stored()).filter((key) => key.startsWith("ninefold:game:"));
      const before = await games();
      for (const seed of [1, 2, 3]) {
        await placeByKeys(app, (await openKnowingAnswer(app, "practise/last-cell", seed)).text);
        await app.expectText("Right! Last cell.");
      }
      await expect(page.getByRole("link", { name: "Next: Hidden single" })).toBeInViewport();
      await app.open();
      await app.expectDigits(WITH_4);
      expect((await games()).sort()).toEqual(before.sort());
      await app.click("More", "Games and records");
      const backup = await app.download("Export everything");
      const other = await context.newPage();
      await other.goto("./learn/");
      await expect(other.getByText("You have mastered 1 of 67")).toBeVisible();
      await other.close();
      await page.evaluate(() => localStorage.removeItem("ninefold:progress"));
      await app.open();
      await app.click("More", "Games and records");
      await app.importBackup(backup);
      await app.click("Close");
      await page.getByRole("link", { name: "Learn" }).click();
      await app.expectText("You have mastered 1 of 67");
    },
  );

  test("in a mixed drill names the technique only afterwards", async ({ app, page }) => {
    const { removals } = await openKnowingAnswer(app, "drill/subsets", 2);
    await expect(page.locator("main")).toContainText("Find the next step.");
    await expect(page.locator("main")).not.toContainText(/pair|pointing|claiming|triple/i);
    for (const removal of removals) await tapCandidate(app, removal);
    await app.tap("Check");
    await app.expectText("Right! Naked pair.");
    await expect(page.getByRole("link", { name: "Lesson: Naked pair" })).toHaveAttribute("href", "/learn/naked-pair/");
  });
});
