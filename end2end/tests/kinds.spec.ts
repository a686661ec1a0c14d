import { expect } from "@playwright/test";
import { App, JIGSAW_6, KILLER_6, ninefold, SMALL, solve, test } from "../support/app.ts";
import { press } from "../support/print.ts";
import { accessFaults } from "../support/axe.ts";
import { Pdf } from "../support/pdf.ts";

async function finish(app: App, solution: string) {
  for (const [index, digit] of [...solution].entries()) {
    if ((await app.cell(index).getAttribute("aria-label")).includes("empty")) await app.enter(index, digit);
  }
}

async function importText(app: App, text: string) {
  await app.open();
  await app.click("More", "Import a puzzle");
  await app.field("Puzzle text").fill(text);
  await app.click("Play");
  await expect(app.page.locator(".game-title")).toContainText("×");
}

test("New game offers each kind with its rule, and only the levels that it has", async ({ app, page }) => {
  await app.open();
  for (const [kind, size, rule, levels, cells] of [
    ["Classic", "4×4", "has 1 to 4", 1, 16],
    ["Diagonal", "6×6", "long diagonals", 5, 36],
    ["Jigsaw", "9×9", "outlined region", 5, 81],
    ["Killer", "6×6", "dashed cage", 4, 36],
  ] as const) {
    await app.click("New game", ...(["Classic", "Killer"].includes(kind) ? [] : ["More kinds"]), kind, size);
    await expect(page.locator(".kind-picker")).toContainText(rule);
    await expect(page.locator(".levels button")).toHaveCount(levels);
    await app.click(/^Easy/);
    await expect(page.locator(".game-title")).toHaveText(`Easy${kind} ${size}`);
    await expect(page.getByRole("gridcell")).toHaveCount(cells);
    await expect(page.locator(".pad button")).toHaveCount(Math.sqrt(cells));
    await expect(page.getByRole("region", { name: "The rules" })).toContainText(rule);
  }
});

test("a Killer shows its conflicts and combinations, outlasts a reload, and has records of its own", async ({
  app,
  page,
}) => {
  await importText(app, KILLER_6);
  await expect(app.cell(1)).toHaveAccessibleName("Row 1, column 2, box 1, empty, in the 9 cage at r1c1, of 2 cells");
  await app.click("Got it", "Sums");
  const sums = page.getByRole("region", { name: "Combinations of the cage" });
  await expect(sums).toHaveText(/9 in 2 cells:\s*3\+6\s*4\+5/);
  await app.enter(0, "1");
  await expect(app.cell(0)).toHaveAttribute("aria-invalid", "true");
  await app.press("7", "4");
  await expect(sums.locator(".gone")).toHaveText(["3+6"]);
  await expect(app.cell(0)).not.toHaveAttribute("aria-invalid");
  await app.press("Delete", "f");
  await page.reload();
  await expect(app.cell(35)).toHaveAccessibleName(/notes 1 2 3 4, in the 5 cage/);
  const covered = await page.evaluate(() => {
    const boxes = (selector) => [...document.querySelectorAll(selector)].map((node) => node.getBoundingClientRect());
    // The lower fifth of a text's box is room for descenders, which digits lack.
    const meets = (sum, note) =>
      sum.left < note.right && note.left < sum.right && sum.top < note.bottom && note.top < sum.bottom - sum.height / 5;
    return boxes(".lines text").map((sum) => boxes(".notes i").some((note) => meets(sum, note)));
  });
  expect(new Set(covered)).toEqual(new Set([false]));
  await finish(app, solve(KILLER_6));
  await expect(app.result()).toContainText(/Your first time at \w+ Killer 6×6/);
  await app.click("More", "Games and records");
  await expect(app.row(/Killer 6×6 · /)).toContainText("Won in");
  await expect(app.field("Kind of puzzle").locator("option:checked")).toHaveText("Killer 6×6");
  await expect(page.getByRole("row").filter({ hasText: /^[A-Z]\w+1\d+:/ })).toHaveCount(1);
});

test("a link opens a jigsaw on another device, and a cut one says so", async ({ app, page, browser, site }) => {
  await importText(app, JIGSAW_6);
  await app.enter(0, "3");
  await app.click("More", "Share");
  const link = await app.copied(/^Copy a link to this position/);
  expect(link).toMatch(/#k=[\w-]+&s=/);
  const other = new App(await (await browser.newContext({ baseURL: site.url })).newPage());
  await other.page.goto(link);
  await expect(other.cell(0)).toHaveAccessibleName("Row 1, column 1, region 1, 3");
  await page.goto(link.slice(0, link.indexOf("&") - 3));
  await app.expectText("its puzzle cannot be read");
});

test("shapes stand for digits on the board, the keys and in hints", async ({ app, page }) => {
  await importText(app, SMALL);
  await app.setting(/^Shapes in place/);
  await expect(page.locator(".board .symbol")).toHaveCount(4);
  await expect(app.cell(2)).toHaveAccessibleName("Row 1, column 3, box 2, square, given");
  await app.cell(0).click();
  await app.click(/^triangle/);
  await expect(app.cell(0)).toHaveAccessibleName(/triangle/);
  await app.click("Hint", "Which technique?", "Explain it");
  await app.expectText(/Put [●▲■★] in/);
  await page.emulateMedia({ reducedMotion: "reduce" });
  await app.click("New game");
  expect(await accessFaults(page)).toEqual([]);
  await app.click("9×9", /^Easy/);
  await expect(page.getByRole("gridcell")).toHaveCount(81);
  await expect(page.locator(".symbol")).toHaveCount(0);
});

test("Solve reads another kind, explains it, and names an impossible layout", async ({ app, page }) => {
  await app.open("solve/");
  await app.field("Puzzle text").fill(KILLER_6);
  await app.expectText(/One solution: a sound \w+ Killer 6×6 puzzle/);
  await app.jumpToStep("Rule of 45");
  await app.expectText(/add up to 21/);
  await app.click("Back to my grid", "Solve");
  await app.expectDigits(solve(KILLER_6));
  await app.field("Puzzle text").fill(`{"puzzle": "${SMALL}", "regions": "AAABAABBCCDDCCDD"}`);
  await app.expectText("The region at row 1 column 4 has 3 cells, but needs 4.");
  await app.field("Puzzle text").fill(`${JIGSAW_6}\n{"puzzle": "${".".repeat(16)}", "diagonals": true}`);
  await expect(app.row("Diagonal 4×4")).toContainText("More than one solution");
  await app.click("Send to Print");
  await app.expectText("Not sent to Print, for lack of a single solution: puzzle 2 (line 2).");
  await expect(page.locator(".pages")).toContainText("Jigsaw · ");
});

test("a search that runs long can be cancelled", async ({ app, page }) => {
  // The worker that reads is running by then, so only the one that searches gets no messages.
  await app.open("solve/");
  await app.field("Puzzle text").fill("?");
  await app.expectText("No puzzle found");
  await page.evaluate(() => {
    const Real = Worker;
    Object.assign(window, {
      Real,
      Worker: class extends Real {
        postMessage() {}
      },
    });
  });
  await app.field("Puzzle text").fill(KILLER_6);
  await app.expectText("Still searching");
  await app.click("Cancel");
  await app.expectText("The search was stopped");
  await page.evaluate("Worker = Real");
  await app.click("Try again");
  await app.expectText("One solution");
});

test("a young class gets shapes and rules, and a mixed batch has QR codes that open each kind", async ({
  app,
  page,
  site,
}) => {
  await app.open("print/");
  await press(app, "Young class");
  await app.expectText("60 puzzles on 35 pages");
  const young = new Pdf(await app.download("Download PDF")).pages();
  expect(young.slice(0, 30).filter((text) => text.includes("Each row, column and box has all 4 shapes"))).toHaveLength(
    30,
  );
  await app.unfold();
  await app.click("Killer", "4×4");
  await app.field("Number of puzzles").fill("2");
  await app.field("Seed").fill("5");
  await app.field("Puzzles a page").selectOption("1");
  await app.field("QR codes").check();
  await app.click("Generate");
  await app.expectText("2 puzzles on 3 pages");
  await expect(app.field("As text").locator("option")).toHaveText(["JSON", "Links to f-puzzles"]);
  const text = await app.copied("Copy all");
  expect(ninefold(["solve"], text).split("\n")).toEqual(JSON.parse(text).map((puzzle) => puzzle.solution));
  const pdf = new Pdf(await app.download("Download PDF"));
  expect(pdf.pages()[1]).toMatch(/Killer · Easy/);
  const link = pdf.qrCode(2);
  expect(link.startsWith(`${site.url}#k=`)).toBe(true);
  await page.goto(link);
  await expect(page.locator(".game-title")).toHaveText("EasyKiller 6×6");
  await app.expectDigits(JSON.parse(text)[1].puzzle.replaceAll(".", "0"));
});

test("a Killer's notes grow with the text, and never touch a sum", async ({ app, page }) => {
  await page.setViewportSize({ width: 390, height: 664 });
  await app.open();
  await app.click("New game", "Killer", /^Medium/, "Got it", "More", "Automatic notes");
  const sizes = [];
  for (const size of ["Normal", "Largest"]) {
    await app.click("More", size, "Close");
    const touches = await page.evaluate(() => {
      const boxes = (selector) => [...document.querySelectorAll(selector)].map((own) => own.getBoundingClientRect());
      // A text's box is higher than its digits.
      const meets = (sum) => (note) =>
        note.left < sum.right &&
        sum.left < note.right &&
        note.top < sum.bottom - sum.height / 5 &&
        sum.top + sum.height / 5 < note.bottom;
      return boxes(".lines text").filter((sum) => boxes(".notes i").some(meets(sum))).length;
    });
    expect(touches).toBe(0);
    sizes.push(
      await page
        .locator(".notes")
        .first()
        .evaluate((notes) => parseFloat(getComputedStyle(notes).fontSize)),
    );
  }
  expect([sizes[0] > 10, sizes[1] > 13]).toEqual([true, true]);
  // A hint starts from those notes, and its type is large too.
  const small = () => page.locator(".cell :is(.notes, .candidates) i:not(:empty)").count();
  const noted = await small();
  await app.click("Hint");
  await expect(page.locator(".advice .sentence")).toHaveCSS("font-size", "20px");
  await app.click("Which technique?", "Explain it");
  expect(await small()).toBeLessThanOrEqual(noted);
});
