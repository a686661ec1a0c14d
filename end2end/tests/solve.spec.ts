// Help with a puzzle on the board.
import { expect } from "@playwright/test";
import { CHAIN, PUZZLE, SOLUTION, storageFixture, test, WITH_4 } from "../support/app.ts";

test.beforeEach(({ app }) => app.open("solve"));

test("the example is graded, and its answer appears only on Solve", async ({ app, page }) => {
  await app.click("Example");
  await app.expectText("a sound Easy puzzle");
  await expect(page.locator(".facts")).toContainText("LevelEasyRating1.2");
  await app.expectDigits(PUZZLE);
  await app.click("Solve");
  await app.expectDigits(SOLUTION);
  await expect(page.getByRole("grid")).toHaveCount(1);
  await expect(page.getByRole("gridcell", { name: /given/ })).toHaveCount(30);
  expect(await app.copied("Copy solution")).toBe(SOLUTION.replace(/.{9}/g, "$&\n"));
  await app.click("Back to my grid", "Open in Play");
  await expect(page).toHaveURL(new RegExp(`#p=${PUZZLE}$`));
  await app.expectDigits(PUZZLE);
});

test("another puzzle hides the answer again", async ({ app }) => {
  await app.click("Example", "Solve");
  await app.field("Puzzle text").fill(CHAIN);
  await app.expectText("a sound Master puzzle");
  await app.expectDigits(CHAIN.replaceAll(".", "0"));
});

test("givens, entries and notes stay apart, also in Play and in a link pasted back", async ({ app, page }) => {
  const expectPosition = async () => {
    await app.expectDigits(WITH_4);
    await expect(page.getByRole("gridcell", { name: /given/ })).toHaveCount(30);
    await expect(app.cell(3)).toHaveAccessibleName(/notes 2 6/);
  };
  await app.click("Example", "My entries");
  await app.enter(2, "4");
  await app.click("Notes");
  await app.cell(3).click();
  await app.click("2", "6", "7", "7");
  await page.reload();
  await expectPosition();
  await app.click("Open in Play");
  await expect(page).toHaveTitle(/^Play/);
  await expectPosition();
  const link = page.url();
  await app.open("solve/");
  await app.click("Clear");
  await app.field("Puzzle text").fill(`See ${link}.`);
  await expectPosition();
});

test("a check finds wrong entries and lost notes, and shows no mistake made since", async ({ app, page }) => {
  await app.click("Example", "Check my work");
  await app.expectText("nothing of yours to check");
  await app.click("My entries");
  await app.enter(2, "1");
  await app.enter(3, "6");
  await app.enter(5, "Shift+Digit2");
  await app.enter(6, "Shift+Digit9");
  await app.click("Next step");
  await app.expectText("One entry is wrong: r1c3. The true digit is missing from the notes in r1c6.");
  await app.enter(8, "4");
  await expect(page.locator(".wrong")).toHaveCount(1);
  await app.click("Empty those cells", "Check my work");
  await app.expectText("One entry is wrong: r1c9.");
  await app.enter(8, "2");
  await app.click("Check my work");
  await app.expectText("No mistakes so far");
});

test("the next step starts from the entries, and can be written in", async ({ app, page }) => {
  await app.field("Puzzle text").fill(PUZZLE.replace(/0/g, (blank, at) => (at < 72 ? `+${SOLUTION[at]}` : blank)));
  await app.click("Next step");
  await app.expectText("Step 1 of 6");
  await app.expectDigits(SOLUTION.slice(0, 72) + PUZZLE.slice(72));
  await app.click("Next step", "Write in 2 steps", "Next step");
  await app.expectText("Step 1 of 4");
  await page.getByLabel("Step", { exact: true }).fill("4");
  await app.click("Write in 4 steps", "Check my work");
  await app.expectText("Every cell is filled, and right");
  await expect(page.getByRole("gridcell", { name: /given/ })).toHaveCount(30);
});

test("the list jumps to a step, which is drawn and outlasts a reload", async ({ app, page }) => {
  await app.field("Puzzle text").fill(CHAIN);
  await app.jumpToStep("Alternating inference chain");
  await expect(page.locator(".sentence")).toHaveText(/Suppose the \d in .* is not the framed one/);
  const sentence = await page.locator(".sentence").textContent();
  await expect(page.locator(".links .strong").first()).toBeAttached();
  await app.click("Next step");
  await expect(page.locator(".sentence")).not.toHaveText(sentence);
  await app.click("Previous step");
  await page.reload();
  await expect(page.locator(".sentence")).toHaveText(sentence);
});

test("a wrong clue that leaves several solutions is mended with a tap", async ({ app, page }) => {
  const slip = ".......94...96.7....9..82.34.1.5.....253.194.....4.5.72.36..4....6.27...58.......";
  await app.field("Puzzle text").fill(slip);
  await expect(page.locator(".mends li")).toHaveCount(3);
  await app.click("Change r2c7 from 7 to 8");
  await app.expectText("a sound Expert puzzle");
  await app.click("Undo", /^Show \d+ more/);
  await expect(page.locator(".mends li")).toHaveCount(13);
  await app.click("Show two of the solutions");
  await expect.poll(() => app.digits()).not.toContain("0");
  const [first, marked] = [await app.digits(), await page.locator(".suspect").count()];
  await app.field("Show the second solution").check();
  await expect
    .poll(async () => [...(await app.digits())].filter((digit, at) => digit !== first[at]).length)
    .toBe(marked);
  expect(marked).toBeGreaterThan(3);
});

test("a full grid gets no level", async ({ app, page }) => {
  await app.field("Puzzle text").fill(SOLUTION);
  await app.expectText("This grid is complete");
  await expect(page.locator(".facts")).toHaveCount(0);
});

test("the verdict follows every change after a first one, also back from another page", async ({ app, page }) => {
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
    await app.expectText("Stuck on a puzzle?");
  }
});

test("a stored board opens whole, and so does a grid that release c15cc6b kept", async ({ app, page }) => {
  await page.evaluate(() => sessionStorage.clear());
  await app.store({ "ninefold:draft:solver-text": "123", "ninefold:draft:solver-grid": WITH_4 });
  await app.open("solve/");
  await app.expectDigits(WITH_4);
  await page.evaluate(() => sessionStorage.clear());
  await app.store(storageFixture("solver-v1.json"));
  await app.open("solve/");
  await app.expectText("One entry is wrong: r1c3.");
  await expect(app.cell(3)).toHaveAccessibleName(/notes 2 6/);
  await expect(app.button("Solve puzzle 2")).toHaveAttribute("aria-pressed", "true");
  await expect(app.row("Puzzle 1")).not.toContainText("No solution");
});
