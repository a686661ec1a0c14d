import { execFileSync } from "node:child_process";
import { readFileSync, writeFileSync } from "node:fs";
import { expect } from "@playwright/test";
import { PNG } from "pngjs";
import { App, ninefold, PUZZLE, test } from "../support/app.ts";
import { Pdf } from "../support/pdf.ts";
import { batchOf, chooseBy, column, downloadPdf, pick } from "../support/print.ts";

test.use({ locale: "en-GB", timezoneId: "UTC" });
test.beforeEach(({ page }) => page.clock.setSystemTime("2027-03-03T10:00:00Z"));

test("a book's interior and cover are the command line's, and the checklist follows the form", async ({
  app,
  page,
}) => {
  await app.open("print");
  await pick(app, "A book", "100 puzzles on 78 pages");
  await app.unfold();
  await app.field("Title").fill("Frost");
  await app.field("Author").fill("Zoë");
  await app.field("Introduction").fill("Welcome, <reader>.");
  await app.field("Back text").fill("For <b>long</b> evenings.");
  for (const [field, choice] of [
    ["Typeface", "Serif"],
    ["Design", "Tiles"],
    ["Colour", "Red"],
    ["Puzzles a page", "1"],
  ])
    await app.field(field).selectOption(choice);
  await app.field("The pages are printed on").selectOption("Cream paper");
  await expect(app.field("Copyright page")).toHaveAttribute("placeholder", /^Copyright © 2027 Zoë\./);
  await page.reload();
  await expect(page.locator(".checklist")).toContainText(/6 × 9 in.*Pages: 128.*Spine: 0\.32 in.*with the title/);
  await expect(page.locator(".print-output .book-cover")).toContainText("For <b>long</b> evenings.");

  const [interior, cover] = ["interior", "cover"].map((name) => test.info().outputPath(`${name}.pdf`));
  const puzzles = column(await batchOf(app), "puzzle");
  const flags = "print --book --paper=6x9 --per-page=1 --title=Frost --author=Zoë --serif --stock=cream".split(" ");
  const texts = ["--introduction=Welcome, <reader>.", "--back-text=For <b>long</b> evenings."];
  texts.push("--copyright=Copyright © 2027 Zoë. All rights reserved.", "--cover-design=tiles", "--cover-colour=red");
  ninefold([...flags, ...texts, "--out", interior, "--cover", cover], puzzles.join("\n"));
  expect(
    (await app.download("Download interior", "frost-2027-03-03-interior.pdf")).equals(readFileSync(interior)),
  ).toBe(true);
  expect(new Pdf(await app.download("Download cover", "frost-2027-03-03-cover.pdf")).pages()).toEqual(
    new Pdf(readFileSync(cover)).pages(),
  );
  expect(
    puzzles.filter((puzzle) => [...puzzle].some((own, cell) => (own === "0") !== (puzzle[80 - cell] === "0"))),
  ).toEqual([]);

  await app.field("Paper").selectOption("Legal");
  await expect(page.locator(".checklist .unmet")).toContainText("KDP takes widths of");
  await pick(app, "A week", "7 puzzles");
  await pick(app, "A book", "100 puzzles");
  await expect(app.field("Title")).toHaveValue("Frost");
});

test("a week has next week's dates, and the daily puzzles of any dates print", async ({ app }) => {
  await app.open("print");
  await pick(app, "A week", "7 puzzles");
  expect((await downloadPdf(app, "a-week-2027-03-08.pdf")).pages().join()).toMatch(
    /Monday 8 March 2027[^]*Sunday 14 March 2027/,
  );
  await chooseBy(app, "The daily puzzles");
  await app.field("Number of puzzles").fill("2");
  await app.field("First date").first().fill("2027-03-02");
  await app.expectText("2 puzzles on 2 pages");
  const pdf = await downloadPdf(app);
  const dailies = ninefold(["generate", "--daily=2027-03-02", "--count=2"], "").replaceAll(".", "0").split("\n");
  expect(pdf.grids(1)).toEqual(dailies);
  expect(pdf.pages()[0]).toMatch(/Tuesday 2 March 2027 .*Wednesday 3 March 2027/);
  await app.open();
  await app.click(/^Daily/);
  await app.page
    .getByRole("dialog")
    .getByRole("button", { name: /Medium/ })
    .first()
    .click();
  await app.expectDigits(dailies[1]);
});

test("a newsletter carries on from the last issue that was saved, also after other jobs", async ({ app, page }) => {
  await app.open("print");
  await pick(app, "A newsletter", "Puzzle 1");
  await expect(app.button("Next issue")).toBeDisabled();
  await app.field("Column width").fill("4 in");
  expect(PNG.sync.read(await app.download("Download PNG", "a-newsletter-2027-03-03-1.png")).width).toBe(2400);
  const [first] = await batchOf(app);
  await app.click("Next issue");
  await expect(page.locator(".pages")).toContainText("Answer to puzzle 1");
  await pick(app, "A week", "7 puzzles");
  await expect(app.field("Title")).toHaveValue("A week of Sudoku");
  await page.reload();
  await pick(app, "A newsletter", "Puzzle 2");
  const pdf = await downloadPdf(app, "a-newsletter-2027-03-03-2.pdf");
  expect(pdf.info()).toMatch(/Pages: +1\n[^]*288 x /);
  expect(pdf.grids(1)).toEqual([(await batchOf(app))[0].puzzle, first.solution]);
  expect((await app.download("Download SVG")).toString()).toContain('width="288pt"');
});

test("a new count or level makes its batch unasked, and all of that comes as a ZIP", async ({ app, page }) => {
  await page.setViewportSize({ width: 390, height: 664 });
  await app.open("print");
  await app.expectText("4 puzzles on 1 page");
  for (const name of ["Print", "Download PDF", "Copy all"]) await expect(app.button(name)).toBeInViewport({ ratio: 1 });
  await app.field("Level").selectOption("Easy");
  await app.field("Number of puzzles").fill("2");
  expect((await app.copied("Copy all")).match(/^Puzzle.*/gm)).toEqual(["Puzzle 1 (Easy)", "Puzzle 2 (Easy)"]);
  await app.field("Title").fill("Year 6");
  const [batch, zip] = [await batchOf(app), test.info().outputPath("all.zip")];
  writeFileSync(zip, await app.download("Download all", "year-6-2027-03-03.zip"));
  execFileSync("python3", ["-m", "zipfile", "-e", zip, test.info().outputPath("all")]);
  const file = (name) => test.info().outputPath("all", `year-6-2027-03-03${name}`);
  const read = (name) => ninefold(["convert", file(name)], "").replaceAll(".", "0");
  expect(["-2.png", "-1-solution.png"].map(read)).toEqual([batch[1].puzzle, batch[0].solution]);
  expect(JSON.parse(readFileSync(file(".json"), "utf8"))).toHaveLength(2);
  expect(readFileSync(file("-1.svg"), "utf8")).toMatch(/^<svg/);
  expect(new Pdf(readFileSync(file(".pdf"))).grids(1)[0]).toBe(batch[0].puzzle);

  await app.field("Level").selectOption("Master");
  await app.field("Number of puzzles").fill("500");
  await app.expectText("not yet the puzzles that the form asks for");
  await expect(app.button("Copy all")).toBeDisabled();
  await app.click("Keep these");
  expect(await batchOf(app)).toEqual(batch);
});

test("a QR code of shapes opens in shapes, and one that leads to this device is warned of", async ({ app, page }) => {
  await app.open("print");
  await pick(app, "Young class", "60 puzzles");
  await app.unfold();
  await app.field("Puzzles a page").selectOption("1");
  await app.field("QR codes").check();
  await app.expectText("which only this device can open");
  await page.goto((await downloadPdf(app)).qrCode(1));
  await expect(page.getByRole("gridcell", { name: /circle|triangle|square|star/ }).first()).toBeVisible();
  expect((await app.stored())["ninefold:settings"] ?? "").not.toContain("shapes");
});

test("a puzzle plays inside another page, and leaves the visitor's own games alone", async ({ app, page, site }) => {
  await app.open(`#p=${PUZZLE}`);
  await app.enter(2, "4");
  await app.click("More", "Share");
  const html = await app.copied(/^Copy HTML/);
  await page.route("**/host.html", (route) => route.fulfill({ contentType: "text/html", body: html + html }));
  await page.goto(`${site.url}host.html`);
  const before = await app.stored();
  const frame = page.frameLocator("iframe").first();
  const cell = (index) => frame.getByRole("gridcell").nth(index);
  await expect(cell(2)).toHaveAccessibleName(/empty/);
  await cell(3).click();
  await page.keyboard.press("6");
  await expect(frame.getByRole("button", { name: "New game" })).toBeHidden();
  await page.reload();
  await expect(cell(3)).toHaveAccessibleName(/box 2, 6/);
  expect(await app.stored()).toEqual(before);
  const [whole] = await Promise.all([
    page.context().waitForEvent("page"),
    frame.getByRole("link", { name: "Open in Ninefold" }).click(),
  ]);
  await new App(whole).expectDigits(`534${PUZZLE.slice(3)}`);
});
