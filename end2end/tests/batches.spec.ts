import { expect } from "@playwright/test";
import { App, CHAIN, holdRequests, PUZZLE, test } from "../support/app.ts";
import { batchOf, column, downloadPdf, pick, preset } from "../support/print.ts";
import { wordsOf } from "../support/words.ts";

test.describe("on arrival", () => {
  test.use({ storedBefore: "" });

  for (const [locale, language, paper] of [
    ["en-US", "en", "Letter"],
    ["es-MX", "es", "Letter"],
    ["en-GB", "en", "A4"],
    ["de", "de", "A4"],
  ]) {
    test.describe(() => {
      test.use({ locale });
      test(`the paper is ${paper} for ${locale}`, async ({ app }) => {
        await app.open("print");
        const words = wordsOf(language);
        await expect(app.field(words("print-paper")).locator(":checked")).toHaveText(
          words(`print-paper-${paper.toLowerCase()}`),
        );
      });
    });
  }

  test("a sample is shown, and is kept once it is printed", async ({ app, page }) => {
    await app.open("print");
    await expect(page.locator(".pages")).toContainText("Puzzle 4");
    await app.expectText("A sample");
    for (const name of ["Include solutions", "Printable format"]) await expect(app.field(name)).toBeVisible();
    await expect(app.field("Seed")).toBeHidden();
    expect(await app.stored()).not.toHaveProperty("ninefold:batch");
    const printed = (await downloadPdf(app)).grids(1);
    await page.reload();
    expect((await downloadPdf(app)).grids(1)).toEqual(printed);
  });
});

test("the key to sheets that were handed out prints after other jobs, as they were numbered", async ({ app, page }) => {
  await app.open("print");
  await pick(app, "A class", "30 puzzles");
  await app.field("Title").fill("Week 1");
  const handedOut = await batchOf(app);
  const seed = /^Seed \d+/.exec(await page.locator(".origin").textContent())[0];
  await app.unfold();
  await app.field("Title").fill("Week 2");
  await app.field("First puzzle number").fill("31");
  await pick(app, "A week", "7 puzzles");
  await pick(app, "A book", "100 puzzles");

  const tomorrow = new App(await page.context().newPage());
  await tomorrow.open("print");
  await tomorrow.unfold();
  await expect(tomorrow.row("Week 1")).toContainText(`${seed} · Printed or saved`);
  await tomorrow.click(/^Reopen Week 1: 30 puzzles/);
  await tomorrow.field("Pages to print").selectOption("Key only");
  const key = await downloadPdf(tomorrow, /^week-1-\d{4}-\d\d-\d\d-key\.pdf$/);
  expect(key.grids(1)).toEqual(column(handedOut, "solution").slice(0, 12));
  expect(key.pages()[0]).toMatch(/Week 1[^]*Puzzle 1 /);
  await app.unfold();
  await expect(app.button(/^Reopen Week 2: 100 puzzles/)).toBeVisible();

  await tomorrow.field("Pages to print").selectOption({ index: 0 });
  await tomorrow.field("Seed").fill(seed.replace("Seed ", ""));
  await tomorrow.field("Number of puzzles").fill("5");
  await tomorrow.click("Generate");
  await tomorrow.expectText("5 puzzles on 6 pages");
  expect(await batchOf(tomorrow)).toEqual(handedOut.slice(0, 5));
});

test("each printing reopens as it was, whatever was copied, renumbered or printed since", async ({ app, page }) => {
  await app.open("print");
  await pick(app, "A week", "7 puzzles");
  await app.unfold();
  await app.field("First puzzle number").fill("8");
  const first = await downloadPdf(app);
  await app.field("First puzzle number").fill("50");
  await app.field("As text").selectOption("Boxed grid");
  expect(await app.copied("Copy all")).toMatch(/^Puzzle 50/);
  await pick(app, "A race", /^\d+ puzzles on/);
  await app.unfold();
  await expect(app.row("Printed or saved")).toHaveCount(2);
  await app.row("From 8").getByRole("button").click();
  await page.reload();
  expect((await downloadPdf(app)).pages()).toEqual(first.pages());
});

test("undoing the next batch brings back a title that was corrected after printing", async ({ app }) => {
  await app.open("print");
  await pick(app, "A race", /^\d+ puzzles on/);
  await app.field("Title").fill("Mondya");
  await app.download("Download PDF");
  await app.field("Title").fill("Monday");
  await pick(app, "A week", "7 puzzles");
  await app.click("Undo");
  await expect(app.page.getByText("7 puzzles on")).toHaveCount(0);
  await expect(app.field("Title")).toHaveValue("Monday");
});

test("a book keeps a title corrected after its proof, also through a cancelled preset", async ({ app, page }) => {
  await app.open("print");
  await pick(app, "A book", "100 puzzles");
  await app.unfold();
  await app.field("Title").fill("Winter Sudku");
  await app.field("Margins").fill("20 mm");
  await app.download("Download PDF");
  await app.field("Title").fill("Winter Sudoku");

  const release = await holdRequests(page, /ninefold-worker_bg/);
  await page.reload();
  await app.click(/^A class/, "Cancel");
  release();
  await app.unfold();
  await expect(app.field("Margins")).toHaveValue("20 mm");
  await expect(app.field("Title")).toHaveValue("Winter Sudoku");

  await pick(app, "A week", "7 puzzles");
  await app.unfold();
  await app.click(/^Reopen Winter Sudoku: 100 puzzles/);
  await expect(page.locator(".pages")).toContainText("Winter Sudoku");
  await expect(app.field("Margins")).toHaveValue("20 mm");
});

test("the code on a sheet makes its puzzles and their key on another device", async ({ app, browser, site }) => {
  await app.open("print");
  await pick(app, "A class", "30 puzzles");
  await app.unfold();
  await app.field("First puzzle number").fill("31");
  const [batch, sheets] = [await batchOf(app), await downloadPdf(app)];
  const code = /Ninefold code: (\w+( \w+)*)/.exec(sheets.pages()[0])[1];

  const other = new App(await browser.newPage({ baseURL: site.url }));
  await other.open("print");
  await other.unfold();
  await other.field("The sheet's code").fill(code.slice(1));
  await other.click("Remake");
  await other.expectText("That is not a whole code");
  await other.field("The sheet's code").fill(code.toLowerCase());
  await other.click("Remake");
  await other.expectText("30 puzzles");
  expect(await batchOf(other)).toEqual(batch);
  await other.field("Pages to print").selectOption("Key only");
  expect((await downloadPdf(other)).pages()[0]).toContain("Puzzle 31");
});

test("replacing a puzzle that was printed keeps the batch as it was printed", async ({ app }) => {
  await app.open("print");
  const printed = await preset(app, "Test data", "10 puzzles");
  await app.click("Replace puzzle 2");
  await app.expectText(/Seed \d+, with puzzles replaced/);
  await app.unfold();
  await app.click(/^Reopen 10 puzzles/);
  expect(await batchOf(app)).toEqual(printed);
});

test("puzzles sent from Solve take no job's title, and the batch before them is kept", async ({ app }) => {
  await app.open("print");
  await pick(app, "A week", "7 puzzles");
  await app.open("solve/");
  await app.field("Puzzle text").fill(`${PUZZLE}\n${CHAIN}`);
  await app.click("Send to Print");
  await app.expectText("2 puzzles on 2 pages");
  await expect(app.field("Title")).toHaveValue("");
  await app.unfold();
  await expect(app.row("A week of Sudoku: 7 puzzles · Easy to Expert")).toBeVisible();

  await app.field("Puzzle text").fill("");
  await app.click("Generate");
  await app.expectText("there are none");
  await app.field("Puzzle text").fill(PUZZLE);
  await expect(app.page.getByText("there are none")).toHaveCount(0);
});

test("the form waits for a preset's batch, which would write over a change", async ({ app, page }) => {
  await app.open("print/");
  await app.expectText(/\d+ puzzles on/);
  const release = await holdRequests(page, /ninefold-worker_bg/);
  await page.reload();
  await app.click(/^A class/);
  for (const field of ["Number of puzzles", "Puzzles a page"]) await expect(app.field(field)).toBeDisabled();
  release();
  await app.field("Number of puzzles").fill("24");
  await app.expectText("24 puzzles on");
});
