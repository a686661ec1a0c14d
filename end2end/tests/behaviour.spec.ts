// The rules of "How the interface behaves" in docs/architecture.md.
import { expect } from "@playwright/test";
import { App, CHAIN, holdRequests, INKALA, PHOTO, PUZZLE, SOLUTION, test, WITH_4 } from "../support/app.ts";
import { chooseBy, pick, press } from "../support/print.ts";
import { PROJECT } from "../support/server.ts";

const inView = (locator) => expect(locator).toBeInViewport({ ratio: 0.99 });

for (const viewport of [
  { width: 390, height: 664 },
  { width: 320, height: 568 },
  { width: 844, height: 390 },
  { width: 1366, height: 657 },
]) {
  test.describe(`the answer to a tap is in view at ${viewport.width}×${viewport.height}`, () => {
    test.use({ hasTouch: true, viewport });

    test("a hint, with its board", async ({ app, page }) => {
      await app.open(`#p=${INKALA}`);
      await app.tap("Hint", "Which technique?", "Explain it");
      await inView(app.button("Apply it"));
      await inView(page.getByRole("grid"));
      await expect(page.locator(".advice .sentence")).toBeInViewport();
    });

    test("an exercise's help, with its board", async ({ app, page }) => {
      await app.open("learn/#practise/x-wing");
      await app.tap("Hint", "Hint");
      await inView(page.getByText("the pattern is marked"));
      await inView(page.getByRole("grid"));
    });

    test("an import's result", async ({ app, page }) => {
      await app.open();
      await app.tap("More", "Games and records");
      await app.importBackup(`${PROJECT}/end2end/fixtures/backup-v1.json`);
      await inView(page.getByText("Imported 1 game"));
      await app.tap("Close", "More", "Import a puzzle");
      await app.field("Puzzle text").fill(PUZZLE);
      await inView(app.button("Play"));
    });

    test("a step, with its board", async ({ app, page }) => {
      await app.open("solve/");
      await app.field("Puzzle text").fill(CHAIN);
      await app.jumpToStep("Alternating inference chain");
      await inView(page.getByRole("grid"));
      await inView(app.button("Next step"));
      await expect(page.locator(".sentence")).toBeInViewport();
    });

    test("a listed puzzle, and its answer", async ({ app, page }) => {
      await app.open("solve/");
      await app.field("Puzzle text").fill(`${CHAIN}\n`.repeat(11) + PUZZLE);
      for (const button of ["Solve puzzle 12", "Solve"]) {
        await app.tap(button);
        await inView(page.getByRole("grid"));
        await inView(page.locator(".sentence"));
      }
    });

    test("a picture, with its reading", async ({ app, page }) => {
      await app.open("solve/");
      await app.field("Open a file").setInputFiles(PHOTO);
      await inView(page.getByRole("img", { name: /straightened/ }));
      await inView(page.getByRole("grid"));
    });

    test("a batch, and what was left out of it", async ({ app, page }) => {
      await app.open("print/");
      await app.tap(/^A week/);
      await inView(page.getByText("7 puzzles on 3 pages"));
      await chooseBy(app, "My own puzzles");
      await app.field("Puzzle text").fill(`${PUZZLE}\n531${PUZZLE.slice(3)}`);
      await app.tap("Generate");
      await inView(page.getByText("Line 2 was left out"));
    });
  });
}

test.describe("on a phone", () => {
  test.use({ hasTouch: true, viewport: { width: 390, height: 664 } });

  test("the winning tap leaves the won board as it is", async ({ app, page }) => {
    for (const index of [46, 56, 58, 64, 66, 67, 73, 75, 76]) {
      await app.open(`#p=${SOLUTION.slice(0, index)}0${SOLUTION.slice(index + 1)}`);
      if (index === 46) {
        await app.tap("More", "Settings");
        await page.getByLabel(/Digit first/).check();
        await app.tap("Close");
      }
      await app.tap(new RegExp(`^${SOLUTION[index]}, 1 left`));
      await app.doubleTap(app.cell(index));
      await expect(app.result()).toContainText("You won!");
    }
  });

  test("with the digit first, a double tap writes it, and a later tap takes it out", async ({ app }) => {
    await app.open(`#p=${PUZZLE}`);
    await app.setting(/Digit first/);
    await app.tap(/^4,/);
    await app.doubleTap(app.cell(2));
    await app.expectDigits(WITH_4);
    await app.doubleTap(app.cell(2));
    await app.expectDigits(PUZZLE);
  });

  test("the winning key, tapped twice, presses nothing in the result", async ({ app }) => {
    for (const index of [6, 7, 3, 5, 4]) {
      await app.open(`#p=${SOLUTION.slice(0, index)}0${SOLUTION.slice(index + 1)}`);
      await app.doubleTap(app.button(new RegExp(`^${SOLUTION[index]}, 1 left`)));
      await app.page.waitForTimeout(500);
      await expect(app.result()).toContainText("You won!");
    }
  });

  test("a double tap does what one does", async ({ app, page }) => {
    await app.open(`#p=${PUZZLE}`);
    await app.doubleTap(app.button("Hint"));
    await app.doubleTap(app.button("Which technique?"));
    await expect(app.button("Explain it")).toBeVisible();
    await app.doubleTap(app.button("Pause"));
    await expect(app.button("Resume")).toBeVisible();
    await app.doubleTap(app.button("More"));
    await expect(page.getByRole("dialog", { name: "More" })).toBeVisible();
  });

  test("the place of Hint takes a hint through its stages, and enters no digit", async ({ app, page }) => {
    await app.open(`#p=${PUZZLE}`);
    if (await app.button("Close the rules").isVisible()) await app.tap("Close the rules");
    const { x, y, width, height } = await app.button("Hint").boundingBox();
    for (const next of ["Which technique?", "Explain it", "Apply it", "Undo"]) {
      await page.waitForTimeout(450);
      await page.touchscreen.tap(x + width / 2, y + height / 2);
      await expect(app.button(next)).toBeEnabled();
    }
    await app.expectDigits(`530078${PUZZLE.slice(6)}`);
  });

  test("the largest text and the expert tools leave the board clear", async ({ app, page }) => {
    await app.open(`#p=${PUZZLE}`);
    if (await app.button("Close the rules").isVisible()) await app.tap("Close the rules");
    await app.tap("More", "Largest", "Settings");
    await page.getByLabel(/^Expert tools/).check();
    await app.tap("Close");
    const [board, key] = [await page.getByRole("grid").boundingBox(), await app.button(/^1,/).boundingBox()];
    expect(key.y).toBeGreaterThan(board.y + board.height);
    await inView(app.button("Hint"));
  });

  test("pausing puts a hint away, and resuming brings it back", async ({ app }) => {
    await app.open(`#p=${PUZZLE}`);
    await app.tap("Hint", "Which technique?", "Pause");
    await expect(app.button(/Explain it|Close the hint/)).toHaveCount(0);
    await expect(app.button(/^4,/)).toBeDisabled();
    await app.tap("Resume", "Explain it");
  });

  test("a full board with a wrong entry has its own way to the check, in plain words", async ({ app }) => {
    await app.open(`#p=0${SOLUTION.slice(1)}`);
    await app.tap(/^1,/, "Show me where");
    await app.expectText("One entry is wrong: r1c1.");
    await app.expectText("r1c1 is row 1, column 1.");
    await app.setting(/^Expert tools/);
    await app.tap("Close the hint", "Corner notes");
    await app.expectText("Corner notes: small digits");
  });
});

test("replaced text and a replaced batch can be brought back", async ({ app }) => {
  await app.open("solve/");
  await app.field("Puzzle text").fill(CHAIN);
  await app.click("Clear", "Undo");
  await expect(app.field("Puzzle text")).toHaveValue(CHAIN);
  await app.open("print/");
  await app.click(/^A week/);
  await app.expectText("7 puzzles");
  await app.click(/^A class/);
  await app.expectText("30 puzzles");
  await app.click("Undo");
  await app.expectText("7 puzzles on 3 pages");
  await expect(app.field("Title")).toHaveValue("A week of Sudoku");
  await chooseBy(app, "My own puzzles");
  await app.field("Puzzle text").fill(`${PUZZLE}\n531${PUZZLE.slice(3)}`);
  await app.click("Generate");
  await app.expectText("Line 2 was left out");
  await app.click("Undo");
  await expect(app.page.getByText("Line 2 was left out")).toHaveCount(0);
});

test("typed text outlasts a reload, and is there in a second tab", async ({ app, context }) => {
  const other = new App(await context.newPage());
  for (const [route, prepare] of [
    ["solve/", () => {}],
    ["", (tab) => tab.click("More", "Import a puzzle")],
    ["print/", (tab) => chooseBy(tab, "My own puzzles")],
  ]) {
    await app.open(route);
    await prepare(app);
    await app.field("Puzzle text").fill(`${route} 53007`);
    await expect(app.field("Puzzle text")).toHaveAttribute("aria-invalid");
    for (const tab of [other, app]) {
      await tab.open(route);
      await prepare(tab);
      await expect(tab.field("Puzzle text")).toHaveValue(`${route} 53007`);
    }
  }
});

test("Print waits for its font, and says so", async ({ app, page }) => {
  await page.clock.install();
  const release = await holdRequests(page, /\.ttf/);
  await app.open("print/");
  await app.expectText("Downloading what printing needs");
  for (const name of ["Print", "Download PDF"]) await expect(app.button(name)).toBeDisabled();
  await page.clock.runFor(21_000);
  await app.expectText("The font for printing did not download");
  release();
  await app.click("Try again");
  await expect(app.button("Print")).toBeEnabled();
});

test("a choice stays chosen when its neighbour is changed and changed back", async ({ app }) => {
  await app.open("print/");
  await app.unfold();
  for (const label of ["QR codes", "Binding margin"]) await app.field(label).check();
  await pick(app, "A trip", /^\d\d puzzles on/);
  for (let turn = 0; turn < 2; turn++) {
    for (const label of ["Include solutions", "Large print"]) await app.field(label).click();
    await app.page.reload();
  }
  await app.unfold();
  await expect(app.field("Solutions go")).toHaveValue("On key pages at the end");
  await expect(app.field("Puzzles a page")).toHaveValue("6");
  for (const label of ["QR codes", "Binding margin"]) await expect(app.field(label)).toBeChecked();
});

test("the focus has a home after Cancel, Replace, Delete and a closed hint", async ({ app, page }) => {
  const enter = (name) => app.button(name).first().press("Enter");
  await app.open("print/");
  await press(app, "Test data");
  await app.expectText("10 puzzles");
  await enter("Replace puzzle 2");
  await app.expectText("Puzzle 2 was replaced");
  await expect(app.button("Replace puzzle 2")).toBeFocused();
  await chooseBy(app, "A clue count");
  await app.field("Clues").fill("22");
  await app.field("Number of puzzles").fill("500");
  await app.click("Generate");
  await enter("Cancel");
  await expect(page.locator(".results")).toBeFocused();

  await app.open(`#p=${PUZZLE}`);
  await app.press("4");
  await app.expectDigits(WITH_4);
  await enter("Hint");
  await expect(app.button("Which technique?")).toBeFocused();
  await enter("Close the hint");
  await expect(app.cell(2)).toBeFocused();
  await app.click("New game", /^Hard/);
  await expect(page.locator(".game-name")).toHaveText("Hard");
  await app.click("More", "Games and records");
  await enter("Delete");
  await expect(page.getByRole("dialog").getByRole("button", { name: "Undo" })).toBeFocused();
});

test("the second half of a double click neither presses the board nor selects text", async ({ app, page }) => {
  await app.open(`#p=${PUZZLE}`);
  await app.enter(2, "4");
  await app.button("More").dblclick({ delay: 40 });
  expect(await page.evaluate(() => getSelection().toString())).toBe("");
  await page.waitForTimeout(450);
  await app.button("Restart").dblclick({ delay: 40, position: { x: 20, y: 10 } });
  await app.expectDigits(PUZZLE);
  await expect(app.cell(2)).toHaveAttribute("aria-selected", "true");
});

test("a key that changes nothing says why", async ({ app }) => {
  await app.open(`#p=${PUZZLE}`);
  await app.enter(0, "1");
  await app.expectText("That digit came with the puzzle");
  await app.enter(2, "Delete");
  await app.expectText("There is nothing to erase there.");
  await app.press("4", "Shift+Digit1");
  await app.expectText("Notes go in an empty cell.");
  await app.enter(1, "Delete");
  await app.expectText("That digit came with the puzzle");
  await app.expectDigits(WITH_4);
});

test("the solution takes the focus, and gives way to Esc, Check and the rules", async ({ app, page }) => {
  await app.open(`#p=${PUZZLE}`);
  await app.click("Close the rules");
  await app.enter(2, "1");
  await app.click("More", "Show solution");
  await expect(app.button("Keep playing")).toBeFocused();
  await app.press("Shift+Tab", "Enter");
  await expect(app.button("Hide solution")).toBeFocused();
  await app.press("Escape");
  await app.expectDigits(`531${PUZZLE.slice(3)}`);
  await app.click("More", "Show solution");
  await expect(app.button("Hide solution")).toBeFocused();
  await app.click("Check");
  await app.expectText("One entry is wrong");
  await app.click("More", "Show solution", "More", "The rules");
  await expect(page.getByRole("region", { name: "The rules" })).toContainText("Fill each row");
  await app.click("Close the rules");
  await expect(page.getByRole("region", { name: "The rules" })).toBeHidden();
});

test("Back closes what is on top, and passes over what was closed by hand", async ({ app, page }) => {
  await app.open("help/");
  await page.getByRole("link", { name: "Play", exact: true }).click();
  await app.click("Hint");
  await app.button("Which technique?").waitFor();
  await app.click("More", "Settings");
  await page.goBack();
  await expect(page.getByRole("dialog")).toHaveCount(0);
  await expect(app.button("Which technique?")).toBeVisible();
  await page.goBack();
  await expect(app.button("Which technique?")).toHaveCount(0);
  await app.click("New game", "Close");
  await page.goBack();
  await expect(page).toHaveURL(/help/);
});
