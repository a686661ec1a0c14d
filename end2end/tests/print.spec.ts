import { execFileSync } from "node:child_process";
import { readFileSync } from "node:fs";
import { expect } from "@playwright/test";
import { PUZZLE, SOLUTION, test } from "../support/app.ts";
import { Pdf } from "../support/pdf.ts";
import { batchOf, column, downloadPdf, pick, preset } from "../support/print.ts";
import { PROJECT } from "../support/server.ts";

const ninefold = (flags, input) => execFileSync(`${PROJECT}/target/debug/ninefold`, flags, { input });

test.use({ locale: "en-GB" });
test.beforeEach(async ({ app }) => {
  await app.open("print");
  await app.unfold();
});

test("a week: seven stepping up, with a separate answer sheet that prints tomorrow too", async ({ app, page }) => {
  const batch = await preset(app, "A week", "7 puzzles on 3 pages");
  expect(column(batch, "level").join(" ")).toBe("easy easy medium medium hard hard expert");
  for (const pdf of [await downloadPdf(app), new Pdf(await page.pdf({ preferCSSPageSize: true }))]) {
    expect([...pdf.grids(1), ...pdf.grids(2)]).toEqual(column(batch, "puzzle"));
  }
  await page.reload();
  await app.unfold();
  await app.field("Pages to print").selectOption("Key only");
  await app.expectText("7 puzzles on 1 page");
  expect((await downloadPdf(app, /^a-week-\d{4}-\d\d-\d\d-key\.pdf$/)).grids(1)).toEqual(column(batch, "solution"));
  await app.field("Pages to print").selectOption("Puzzles only");
  expect(await app.copied("Copy all")).not.toContain(batch[0].solution);
});

test("a class: thirty different Easy pages with name lines, and a numbered key", async ({ app }) => {
  const batch = await preset(app, "A class", "30 puzzles on 33 pages");
  expect(new Set(column(batch, "puzzle")).size).toBe(30);
  const pages = (await downloadPdf(app)).pages();
  expect(pages.filter((page) => /Name[^]*Date[^]*Puzzle \d+ +Easy/.test(page))).toHaveLength(30);
  expect(pages[32]).toMatch(/Answers[^]*Puzzle 30/);
});

test("a race: different grids that are equally hard", async ({ app }) => {
  const puzzles = column(await preset(app, "A race", "8 puzzles on 9 pages"), "puzzle");
  const grades = ninefold(["grade", "--json"], puzzles.join("\n"))
    .toString()
    .trim()
    .split("\n")
    .map((line) => JSON.parse(line));
  expect(new Set(puzzles).size).toBe(8);
  expect(
    new Set(grades.map((grade) => [grade.level, grade.rating, grade.puzzle.replaceAll(".", "").length].join())).size,
  ).toBe(1);
  expect(Math.max(...column(grades, "effort")) / Math.min(...column(grades, "effort"))).toBeLessThan(1.11);
});

test("test data: ten Expert grids as text, CSV or JSON; one can be replaced or played", async ({ app }) => {
  const batch = await preset(app, "Test data", "10 puzzles");
  expect(column(batch, "level")).toEqual(Array(10).fill("expert"));
  for (const format of ["One line", "Nine lines", "Boxed grid", "CSV"]) {
    await app.field("As text").selectOption(format);
    const text = await app.copied("Copy all");
    expect(ninefold(["solve"], text).toString().trim().split("\n")).toEqual(column(batch, "solution"));
    expect(text.replace(/\D/g, "")).toContain(batch[9].solution);
  }
  await app.click("Replace puzzle 2");
  await app.expectText("Puzzle 2 was replaced");
  const after = await batchOf(app);
  expect(after.flatMap((entry, index) => (entry.puzzle === batch[index].puzzle ? [] : [[index, entry.level]]))).toEqual(
    [[1, "expert"]],
  );
  await app.click("Play puzzle 3");
  await app.expectDigits(batch[2].puzzle);
});

test("a seed gives the command line's puzzles and PDF, whatever the layout was in between", async ({ app }) => {
  await expect(app.field("Include solutions")).toBeChecked();
  await app.field("Level").selectOption("Hard");
  await app.field("Symmetry").selectOption("Mirror");
  await app.field("Seed").fill("42");
  await app.click("Generate");
  await app.field("Puzzles a page").selectOption("1");
  await app.expectText("4 puzzles on 4 pages");
  await app.field("Puzzles a page").selectOption("4");
  await app.field("Code in the footer").uncheck();
  const puzzles = ninefold("generate --level hard --symmetry mirror --seed 42 --count 4".split(" "));
  ninefold(["print", "--out", test.info().outputPath("cli.pdf")], puzzles);
  expect((await app.download("Download PDF")).equals(readFileSync(test.info().outputPath("cli.pdf")))).toBe(true);
});

test("the browser prints only the pages, in black on white, on each paper", { tag: "@rare" }, async ({ app, page }) => {
  await page.emulateMedia({ colorScheme: "dark" });
  await app.field("Number of puzzles").fill("9");
  await app.click("Generate");
  await app.expectText("9 puzzles on 3 pages");
  const batch = await batchOf(app);
  for (const [paper, size] of [
    ["A4", /59[45].* x 84[12]/],
    ["Letter", /612 x 792/],
    ["Legal", /612 x 1008/],
    ["A5", /4(19|20).* x 59[45]/],
    ["6 × 9 in", /432 x 648/],
    ["5 × 8 in", /360 x 576/],
    ["5.5 × 8.5 in", /396 x 612/],
    ["8 × 10 in", /576 x 720/],
  ]) {
    await app.field("Paper").selectOption(paper);
    await app.field("Printable format").setChecked(paper !== "Letter");
    await expect(page.locator(".pages svg").last()).toHaveAttribute(
      "viewBox",
      new RegExp(size.source.replace(" x ", " ")),
    );
    const pdf = new Pdf(await page.pdf({ preferCSSPageSize: true, printBackground: true }));
    expect(pdf.info()).toMatch(size);
    expect(pdf.pages().map((page) => page.match(/Puzzle \d/g).length)).toEqual([4, 4, 1]);
    expect(pdf.pages().join()).not.toMatch(/Ninefold(?! code)|Generate|Copy/);
    expect([pdf.grids(1).length, pdf.grids(3)[0]]).toEqual([8, batch[8].puzzle]);
    expect([...pdf.image(3, 20).data.subarray(-4)]).toEqual([255, 255, 255, 255]);
  }
  // The print dialog's own choice of paper may differ from the form's.
  await app.field("Paper").selectOption("A4");
  await expect(app.button("Print")).toBeEnabled();
  for (const format of ["A4", "Letter"]) expect(new Pdf(await page.pdf({ format })).pages()).toHaveLength(3);
});

test(
  "own puzzles print with a QR code that opens them, and a title that stays text",
  { tag: "@rare" },
  async ({ app, page, site }) => {
    const title = "Ταξίδι Поездка (\\) <img src=x> & é";
    await app.field("Choose by").selectOption("My own puzzles");
    await app.field("Puzzle text").fill(`${PUZZLE}\n531${PUZZLE.slice(3)}`);
    await app.expectText("2 puzzles found");
    await app.field("Title").fill(title.normalize("NFD"));
    await app.field("QR codes").check();
    await app.click("Generate");
    await app.expectText(/Line 2 was left out\. This puzzle has no solution/);
    await expect(page.locator(".pages")).toContainText(title);
    await expect(page.locator(".pages img")).toHaveCount(0);
    const pdf = await downloadPdf(app);
    expect(pdf.pages()[0]).toContain(title);
    expect(pdf.grids(1)).toEqual([PUZZLE, SOLUTION]);
    expect([pdf.qrCode(1), new Pdf(await page.pdf({ preferCSSPageSize: true })).qrCode(1)]).toEqual(
      Array(2).fill(`${site.url}#p=${PUZZLE}`),
    );
    await app.field("Title").fill("W".repeat(200));
    expect((await downloadPdf(app)).pages()[0].match(/W/g)).toHaveLength(200);
    await app.field("Title").fill("数独");
    await expect(app.field("Title")).toHaveAccessibleDescription(/The font has no '数'/);
  },
);

test("wrong numbers get messages, and a long job can be cancelled", async ({ app, page }) => {
  await app.field("Number of puzzles").fill("501");
  await app.click("Generate");
  await expect(app.field("Number of puzzles")).toHaveAccessibleDescription("Choose 1 to 500 puzzles.");
  await app.field("Choose by").selectOption("A clue count");
  await app.field("Clues").fill("21");
  await expect(app.field("Clues")).toHaveAccessibleDescription("Choose 22 to 60 clues.");
  await app.click("Classic hard 26");
  await app.field("Number of puzzles").fill("2");
  await app.click("Generate");
  await app.expectText("2 puzzles on 1 page");
  expect(column(await batchOf(app), "puzzle").map((puzzle) => puzzle.replaceAll("0", "").length)).toEqual([26, 26]);
  await app.field("Clues").fill("22");
  await app.field("Symmetry").selectOption("Mirror");
  await app.field("Number of puzzles").fill("500");
  await app.click("Generate");
  await expect(page.getByRole("progressbar")).toBeVisible();
  await app.click("Cancel");
  await expect(page.getByRole("progressbar")).toHaveCount(0);
  await app.expectText("2 puzzles on 1 page");
});

test(
  "a book of 500 with answers and QR codes is a small vector PDF, and prints whole",
  { tag: "@rare" },
  async ({ app, page }) => {
    await app.expectText("4 puzzles on 1 page");
    await page.evaluate(() => {
      window.mostDrawn = 0;
      const count = () =>
        (window.mostDrawn = Math.max(window.mostDrawn, document.querySelectorAll(".pages svg").length));
      new MutationObserver(count).observe(document.body, { childList: true, subtree: true });
    });
    await app.field("Number of puzzles").fill("500");
    await app.field("Puzzles a page").selectOption("1");
    await app.field("QR codes").check();
    await app.click("Generate");
    await app.expectText("500 puzzles on 500 pages");
    const pdf = await downloadPdf(app);
    expect(pdf.bytes.length).toBeLessThan(2_000_000);
    expect(pdf.info()).toMatch(/Pages: +500/);
    expect(pdf.info().match(/\+Inter-\w+ +CID TrueType +Identity-H +yes yes yes/g)).toHaveLength(2);
    expect(pdf.info()).not.toMatch(/ image /);
    expect(await page.evaluate(() => window.mostDrawn)).toBeLessThan(30);
    await page.locator(".pages > div").nth(300).scrollIntoViewIfNeeded();
    await expect(page.locator(".pages > div").nth(300)).toContainText("Puzzle 301");

    await page.evaluate(() => (window.print = () => (window.printed = [...document.querySelectorAll(".pages svg")])));
    await app.field("Title").pressSequentially("Year 6");
    await app.field("Include solutions").uncheck();
    await app.click("Print");
    await expect.poll(() => page.evaluate(() => window.printed?.length)).toBe(500);
    const printed = await page.evaluate(() => window.printed.map((svg) => svg.querySelectorAll("text").length));
    // A page number, the code, the title, two labels, and the givens with no answer.
    expect(printed).toEqual(Array(500).fill(6));
  },
);

test("the browser's own Print gets every page, or else the reason why there are none", async ({ app, page }) => {
  await pick(app, "A class", "30 puzzles on 33 pages");
  expect(new Pdf(await page.pdf({ format: "Letter" })).pages().filter((text) => /Puzzle/.test(text))).toHaveLength(33);
  await app.field("Title").fill("数独");
  await expect(app.button("Print")).toBeDisabled();
  expect(new Pdf(await page.pdf()).pages()).toEqual([expect.stringMatching(/^\s*The font has no/)]);
  await app.field("Title").fill("Year\u200b 6");
  await expect(page.locator(".pages")).toContainText("Year 6");
});

test("answers that would be tiny get a warning, and a way out", async ({ app }) => {
  await app.click("Generate");
  await app.field("Puzzles a page").selectOption("6");
  await app.expectText(/The answers are only 2\d mm wide/);
  await app.field("Puzzle numbers").uncheck();
  await app.click("Move them to key pages");
  await expect(app.page.getByText("The answers are only")).toHaveCount(0);
  await expect(app.field("Puzzle numbers")).toBeChecked();
  await expect(app.field("Puzzle numbers")).toBeDisabled();
});

test("blank grids leave the batch as it is", async ({ app }) => {
  await pick(app, "A week", "7 puzzles on 3 pages");
  await app.field("Choose by").selectOption("Blank grids");
  await app.expectText("7 blank grids on 2 pages");
  expect((await downloadPdf(app)).grids(1)).toEqual(Array(4).fill("0".repeat(81)));
  await app.field("Choose by").selectOption("One level");
  await app.field("Blank grids to add").fill("4");
  await app.expectText("7 puzzles on 4 pages");
});

test("a card says what made its level", async ({ app, page }) => {
  await pick(app, "A week", "7 puzzles");
  await app.field("Printable format").uncheck();
  const cards = page.locator(".cards > li");
  await expect(cards.nth(2)).toContainText(/Medium.*Hardest step: Naked single/i);
  await expect(cards.nth(4)).toContainText(/Hard.*Hardest step: (Pointing|Claiming|\w+ (pair|triple))/i);
});

test("without a clipboard, the text is offered selected", async ({ app, page }) => {
  await page.evaluate(() => Object.defineProperty(navigator, "clipboard", { value: undefined }));
  await app.click("Generate", "Copy all");
  const selected = () =>
    app.field("Text to copy").evaluate((area) => area.value.slice(area.selectionStart, area.selectionEnd));
  await expect.poll(selected).toMatch(/^Puzzle 1 \(Medium\)[^]*Solution 4/);
});
