import { readFileSync } from "node:fs";
import { expect } from "@playwright/test";
import { ninefold, test } from "../support/app.ts";
import { Pdf } from "../support/pdf.ts";
import { batchOf, column, downloadPdf, pick } from "../support/print.ts";

test.beforeEach(({ app }) => app.open("print"));

test("a book is the command line's, prints on its own paper, and leaves the usual paper as it was", async ({
  app,
  page,
}) => {
  const paper = app.field("Paper").locator(":checked");
  const usualPaper = await paper.textContent();
  await pick(app, "A book", "100 puzzles on 78 pages");
  await app.unfold();
  await app.field("Title").fill("Winter Sudoku");
  await app.field("Subtitle").fill("For <long> evenings");
  await app.field("Author").fill("Zoë".normalize("NFD"));
  await app.field("Copyright page").fill("© 2026\n\nFirst edition");
  await page.reload();
  const pdf = await downloadPdf(app, /^winter-sudoku-\d{4}-\d\d-\d\d\.pdf$/);
  const [title, copyright, contents] = pdf.pages();
  expect(title).toMatch(/Winter Sudoku\s+For <long> evenings\s+100 puzzles · Easy to Expert\s+Zoë/);
  expect(copyright).toMatch(/© 2026\s+First edition/);
  expect(contents).toMatch(/How to play +4\s+Easy +Puzzles 1 to 25 +5\s+Medium +Puzzles 26 to 50 +19/);

  const out = test.info().outputPath("cli.pdf");
  const texts = ["--title=Winter Sudoku", "--subtitle=For <long> evenings", "--author=Zoë"];
  const flags = ["print", "--book", "--paper=6x9", "--per-page=2", "--copyright=© 2026\n\nFirst edition", ...texts];
  ninefold([...flags, "--out", out], column(await batchOf(app), "puzzle").join("\n"));
  expect(pdf.bytes.equals(readFileSync(out))).toBe(true);
  expect(new Pdf(await page.pdf({ preferCSSPageSize: true })).info()).toMatch(/Pages: +78\n[^]*432 x 648/);
  await pick(app, "A week", "7 puzzles on 3 pages");
  await expect(app.field("Title")).toHaveValue("A week of Sudoku");
  await expect(paper).toHaveText(usualPaper);
});

test("each level of each kind has its own count, and numbers go on from an earlier volume", async ({ app, page }) => {
  await pick(app, "A book", "100 puzzles");
  await app.unfold();
  await app.field("Mix kinds").check();
  await app.click("Killer");
  for (const [kind, counts] of [
    ["Classic 9×9", [2, 0, 1, 0]],
    ["Killer 9×9", [0, 3, 0, 0]],
  ]) {
    const fields = page.getByRole("group", { name: kind }).getByRole("textbox");
    for (const [place, count] of counts.entries()) await fields.nth(place).fill(`${count}`);
  }
  for (let turn = 0; turn < 2; turn++) await app.field("Mix kinds").click();
  await app.field("First puzzle number").fill("101");
  await app.field("First page number").fill("81");
  await app.field("Answers a page").selectOption("4");
  await app.expectText("6 puzzles on 18 pages");
  await expect(page.getByText("not yet the puzzles")).toHaveCount(0);
  const text = (await downloadPdf(app)).pages().join("");
  expect(text).toMatch(/Puzzle 105 +Killer · Medium[^]*?Solution on page 97/);
  expect(text.match(/Killer · Medium/g)).toHaveLength(3);
});

test("a custom size and margin say what is wrong with them, and then print", async ({ app, page }) => {
  await pick(app, "A week", "7 puzzles on 3 pages");
  await app.field("Paper").selectOption("Custom size");
  await app.field("Width × height").fill("7 x 10");
  await expect(app.field("Width × height")).toHaveAccessibleDescription("Add the unit: mm, cm or in.");
  await app.field("Width × height").fill("7 x 10 in");
  await app.unfold();
  await app.field("Margins").fill("1 mm");
  await page.reload();
  await expect(app.button("Download PDF")).toBeDisabled();
  await app.click("Go to the field");
  await expect(app.field("Margins")).toBeFocused();
  await app.field("Margins").fill("1,5 cm");
  for (const pdf of [await downloadPdf(app), new Pdf(await page.pdf({ preferCSSPageSize: true }))])
    expect(pdf.info()).toMatch(/Pages: +3\n[^]*504 x 720/);
});

test("a booklet has two pages a side, from the PDF and from the browser", async ({ app, page }) => {
  await pick(app, "A race", "8 puzzles on 9 pages");
  await app.field("Paper").selectOption("Letter");
  await app.unfold();
  await app.field("Folded booklet").check();
  await app.expectText("8 puzzles on 3 folded sheets");
  await app.expectText("flipping on the short edge");
  for (const pdf of [await downloadPdf(app), new Pdf(await page.pdf({ preferCSSPageSize: true }))]) {
    expect(pdf.info()).toMatch(/Pages: +6\n[^]*792 x 612/);
    expect(pdf.pages()[5]).toMatch(/Puzzle 6 .*Puzzle 7/);
  }
});
