import { expect } from "@playwright/test";
import { CHAIN, holdRequests, INKALA, PUZZLE, SOLUTION, test } from "../support/app.ts";

test("Check and Hint report notes that have lost their digit, and mend them", async ({ app, page }) => {
  await app.open(`#p=${PUZZLE}`);
  await app.cell(2).click();
  await app.press("f", "Alt+Digit4");
  for (const button of ["Check", "Hint"]) {
    await app.click(button);
    await expect(page.locator(".advice")).toContainText("The true digit is missing from the notes in r1c3.");
    await app.press("Escape");
  }
  await app.click("Check", "Fill those notes in again", "Check");
  await app.expectText("No mistakes so far.");
});

test("a review gathers its moments, and is as it was after a lesson", async ({ app, page }) => {
  await app.open(`#p=${PUZZLE}`);
  await app.enter(2, "1");
  await app.press("u");
  await app.click("Hint");
  await app.button("Which technique?").waitFor();
  await app.press("Escape");
  await app.finish();
  await page.reload();
  await app.click("Review");
  await expect(page.locator(".takeaway")).toContainText("One thing to practise: Hidden single.");
  await expect(page.locator(".moments button")).toHaveText([/^Hidden single1 mistake, 1 hint and 3 digits/]);
  await app.click(/1 mistake/);
  await app.expectText("Mistake: 1 in r1c3");
  await app.expectDigits(PUZZLE, "cell");
  await app.click("Later moment");
  await page.getByRole("link", { name: /^Lesson: / }).click();
  await app.expectText("A near miss");
  await page.goBack();
  await expect(page.getByRole("dialog").locator("h3")).toHaveText(/Hint$/);
  await page.goBack();
  await app.expectText("Where the time went");
});

test.describe("with expert tools", () => {
  test.beforeEach(async ({ app }) => {
    await app.open(`#p=${PUZZLE}`);
    await app.setting(/^Expert tools/);
  });

  test("marks are undone and saved like moves", async ({ app, page }) => {
    const note = (cell, digit) => app.cell(cell).locator(`.n${digit}`);
    await app.press("f");
    await app.click("More", "Analysis tools", "Pairs", "One digit");
    await app.press("1");
    await app.click("Colour");
    await note(2, 1).click();
    await app.click("Strong");
    await note(3, 2).click();
    await note(5, 8).click();
    await page.reload();
    const marks = [".links path.strong", ".n1.tint-1", ".cell.spotlit", ".cell.pair"].map((mark) => page.locator(mark));
    await app.expectDigits(PUZZLE);
    for (const mark of marks) {
      await expect(mark).not.toHaveCount(0);
      await app.click("Undo");
      await expect(mark).toHaveCount(0);
    }
  });

  test("each of all the steps is drawn, and can be applied", async ({ app, page }) => {
    await app.click("More", "All steps here");
    await page.getByText(/^Naked single \(\d+\)/).click();
    await page.locator("details", { hasText: "Naked single" }).getByRole("button", { name: "Put 5 in r5c5." }).click();
    await expect(app.cell(40).locator(".single")).toHaveText("5");
    await app.click("Apply it");
    await app.expectDigits(`${PUZZLE.slice(0, 40)}5${PUZZLE.slice(41)}`);
  });

  test("a setter sees the solutions, the spare clues and the possible digits", async ({ app, page }) => {
    await app.open("solve/");
    await app.field("Puzzle text").fill(CHAIN);
    await page.getByLabel(/^Setter's view/).check();
    await expect(page.locator(".survey")).toContainText("One solution.");
    // Four cells whose 1s and 3s can swap.
    const open = [32, 35, 41, 44];
    await app.field("Puzzle text").fill([...SOLUTION].map((digit, cell) => (open.includes(cell) ? 0 : digit)).join(""));
    await expect(page.locator(".survey")).toContainText(/^2 solutions\..*77 marked clues/);
    for (const cell of open) await expect(app.cell(cell)).toHaveText("13");
  });
});

test("Inkala's puzzle is explained case by case", async ({ app, page }) => {
  await app.open("solve/");
  await app.field("Puzzle text").fill(INKALA);
  await app.expectText("harder than Ninefold can rate");
  await app.click("Next step");
  await expect(page.locator(".walkthrough")).toContainText(/Step 1.*Net with patterns/);
  await expect(page.locator(".step-list summary")).toHaveText(/All \d\d\d steps/);
  await expect(app.button("Stop")).toHaveCount(0);
  await expect(page.locator(".step-list")).not.toContainText("Guess");
  await app
    .button(/^\d+\. Nested net/)
    .first()
    .click();
  while (!/Case 1/.test(await page.locator(".scenes").textContent())) await app.button("Next part").press("Enter");
  await expect(page.locator(".cell.supposed").first()).toBeVisible();
});

test("a walk-through can be stopped before its first step, and goes on", async ({ app, page }) => {
  await app.open("solve/");
  await app.field("Puzzle text").fill(`88${INKALA.slice(2)}`);
  await app.expectText(/8.*row 1/);
  // The worker that reads has started, and the one that explains has not.
  const release = await holdRequests(page, /ninefold-worker_bg/);
  await app.field("Puzzle text").fill(INKALA);
  await app.click("Next step", "Stop");
  await app.expectText("The steps from here have not been worked out yet.");
  release();
  await app.button("Go on").press("Enter");
  await expect(page.locator(".walkthrough")).toContainText(/Step 1.*Net with patterns/);
});

test("a hint in Inkala's puzzle is no guess", async ({ app, page }) => {
  await app.open(`#p=${INKALA}`);
  await app.click("Hint", "Which technique?", "Explain it");
  await expect(page.locator(".advice .sentence")).toContainText("leads to a dead end");
  await app.click("Next part");
  await expect(page.locator(".advice")).toContainText(/Suppose r1c4 is 3.*Part 2 of/);
  await app.click("Apply it", "Check");
  await app.expectText("No mistakes so far.");
});
