import { readFileSync } from "node:fs";
import { expect } from "@playwright/test";
import { isControlled, ninefold, PHOTO, PUZZLE, storageFixture, test, WITH_4 } from "../support/app.ts";
import { chooseBy } from "../support/print.ts";

const open = (app, buffer, mimeType = "image/png") =>
  app.field("Open a file").setInputFiles({ name: "picture", mimeType, buffer });
const straightened = (page) => page.getByRole("img", { name: /straightened/ });

/** The puzzle's digits with no lines, between a tenth and seven tenths of the picture. */
async function unruled(context) {
  const page = await context.newPage();
  await page.setViewportSize({ width: 750, height: 750 });
  const cells = [...PUZZLE].map((digit) => `<span>${digit === "0" ? "" : digit}</span>`).join("");
  await page.setContent(`<body style="margin: 75px; display: grid; grid: repeat(9, 50px) / repeat(9, 50px);
    place-items: center; font: 36px sans-serif">${cells}`);
  return page.screenshot().finally(() => page.close());
}

test("a photo is read by a worker that loads on first use, and outlasts a reload", async ({ app, page, context }) => {
  const requests = [];
  context.on("request", (request) => requests.push(`${request.method()} ${request.url()}`));
  await app.open("solve/");
  await app.click("Example");
  await app.expectText("One solution: a sound");
  await app.click("Clear");
  expect(requests.join()).not.toContain("picture-worker");
  await app.field("Open a file").setInputFiles(PHOTO);
  await app.expectDigits(PUZZLE);
  expect(requests.filter((request) => !request.startsWith("GET"))).toEqual([]);
  await page.reload();
  await app.expectDigits(PUZZLE);
  await expect(straightened(page)).toHaveJSProperty("naturalWidth", 576);
});

for (const colorScheme of ["light", "dark"]) {
  test(`a pasted screenshot of a ${colorScheme} game keeps its entries and notes`, async ({ app, page }) => {
    await page.emulateMedia({ colorScheme });
    await app.open(`#p=${PUZZLE}`);
    for (const [index, key] of [
      [2, "4"],
      [10, "2"],
      [3, "Control+2"],
      [3, "Control+6"],
      [18, "1"],
    ])
      await app.enter(index, key);
    const screenshot = [...(await page.screenshot())];
    await app.open("solve/");
    await app.cell(0).evaluate((cell, bytes) => {
      const clipboardData = new DataTransfer();
      clipboardData.items.add(new File([new Uint8Array(bytes)], "image.png", { type: "image/png" }));
      cell.dispatchEvent(new ClipboardEvent("paste", { clipboardData, bubbles: true }));
    }, screenshot);
    await app.expectText("3 digits count as yours");
    await expect(app.cell(3)).toHaveAccessibleName(/notes 2 6/);
    await app.click("Check my work");
    await app.expectText("One entry is wrong: r2c2.");
    await app.cell(2).click();
    await app.click("Make it a given");
    await expect(page.getByRole("gridcell", { name: /given/ })).toHaveCount(31);
    await app.click("All are givens");
    await app.expectText("no solution");
  });
}

test("doubtful and repaired cells are marked, and each takes one tap", async ({ app, page }) => {
  await app.store(storageFixture("review-v1.json"));
  await app.open("solve/");
  await expect(page.locator(".straightened .suspect")).toHaveCount(3);
  await expect(app.cell(0)).toHaveAccessibleName(/5, given, marked, repaired/);
  await app.expectText("This looked most like “6”, but “5” makes a puzzle");
  await app.click("It is right");
  await app.expectText("2 cells to check");
  await app.click("4", "Blank");
  await app.expectDigits(WITH_4);
  await expect(app.cell(2)).not.toHaveAccessibleName(/given/);
  await expect(page.locator(".suspect")).toHaveCount(0);
});

/** A new puzzle of a kind, and the command line's picture of it. */
function drawn(kind) {
  const [json, path] = [ninefold(["generate", `--kind=${kind}`, "--seed=3"], ""), test.info().outputPath("drawn.png")];
  ninefold(["draw", "--out", path], json);
  return [JSON.parse(json)[0], readFileSync(path)];
}

test("a Killer's cages are read, and it opens in Play", async ({ app, page }) => {
  const [killer, png] = drawn("killer");
  await app.open("solve/");
  await open(app, png);
  await app.expectText("a sound Medium Killer");
  await app.click("Change the cage");
  await app.click("Done");
  await app.click("Open in Play");
  await expect(page).toHaveURL(/#k=/);
  expect(JSON.parse(ninefold(["convert", "--format=json"], page.url()))[0].cages).toEqual(killer.cages);
});

test("lines that were not read hold back any verdict, and the picture lies under the board", async ({ app, page }) => {
  const [thermo, png] = drawn("thermo");
  await app.open("solve/");
  await open(app, png);
  await app.expectText("but not the lines, dots or other marks");
  await app.expectDigits(thermo.puzzle.replaceAll(".", "0"));
  const under = () => page.getByRole("grid").evaluate((board) => getComputedStyle(board, "::after").backgroundImage);
  await expect.poll(under).toMatch(/^url\("data:image/);
  await page.reload();
  await app.expectText("but not the lines, dots or other marks");
  await expect(page.getByText("solution")).toHaveCount(0);
  await app.click("They are not rules");
  await app.expectText("10 givens so far");
});

test("a check shows the picture of each entry that it blames", async ({ app, page }) => {
  await app.open("solve/");
  await app.field("Open a file").setInputFiles(PHOTO);
  await app.expectText("One solution: a sound");
  await app.enter(2, "1");
  await app.click("Check my work");
  await app.expectText("It may be a misreading");
  await expect(app.button("r1c3, read as 1").locator("img")).toBeVisible();
  await expect(page.locator(".verdict img")).toHaveCount(1);
});

test("where no grid is found, its corners can be dragged", async ({ app, page, context }) => {
  await app.open("solve/");
  await open(app, await unruled(context));
  await app.expectText("No Sudoku grid was found");
  const picture = page.getByRole("img", { name: "Your whole picture" });
  await expect(picture).toHaveJSProperty("naturalWidth", 750);
  const { x, y, width, height } = await picture.boundingBox();
  for (const corner of [
    [0, 0],
    [1, 0],
    [1, 1],
    [0, 1],
  ]) {
    const at = (near, far) => [x + width * (corner[0] ? far : near), y + height * (corner[1] ? far : near)];
    await page.mouse.move(...at(0.15, 0.85));
    await page.mouse.down();
    await page.mouse.move(...at(0.1, 0.7), { steps: 3 });
    await page.mouse.up();
  }
  await app.click("Read the grid");
  await app.expectDigits(PUZZLE);
  await expect(page.getByRole("dialog")).toHaveCount(0);
});

test("reading a picture again can be undone, and a note can take a misread digit's place", async ({ app }) => {
  await app.open("solve/");
  await app.field("Open a file").setInputFiles(PHOTO);
  await app.expectDigits(PUZZLE);
  await app.cell(0).click();
  await app.click("Notes", "2", "Move the grid's corners", "Read the grid");
  await app.expectDigits(PUZZLE);
  await app.click("Undo the last change");
  await expect(app.cell(0)).toHaveAccessibleName(/empty, notes 2/);
});

test("a picture that cannot be read says why, and leaves the board alone", async ({ app }) => {
  const png = readFileSync(PHOTO.replace(/[^/]*$/, "screen.png"));
  const huge = Buffer.from(png);
  [16, 20].forEach((at) => huge.writeUInt32BE(8000, at));
  await app.open("solve/");
  await app.click("Example");
  for (const [buffer, type, message] of [
    [png.subarray(0, 60), "image/png", "damaged or incomplete"],
    [huge, "image/png", "more than 52 megapixels"],
    [Buffer.from("not a picture"), "image/jpeg", "damaged or incomplete"],
    [Buffer.from("\0\0\0\x18ftypheic\0\0\0\0mif1heic"), "image/heic", "cannot open this picture's format"],
  ]) {
    await open(app, buffer, type);
    await app.expectText(message);
  }
  await app.expectDigits(PUZZLE);
  await open(app, png, "application/octet-stream");
  await app.expectText("Read from your picture");
  await app.open("print/");
  await chooseBy(app, "My own puzzles");
  await open(app, png);
  await app.expectText("That is a picture");
});

test("Play's import shows a photo beside its reading, and plays it", async ({ app, page }) => {
  await app.open();
  await app.click("More", "Import a puzzle");
  await app.field("Open a file").setInputFiles(PHOTO);
  await expect(straightened(page)).toBeVisible();
  await page.getByRole("dialog").getByRole("gridcell").nth(2).click();
  await app.click("My entries", "4", "Play");
  await expect(page.getByRole("dialog")).toHaveCount(0);
  await app.expectDigits(WITH_4);
  await expect(page.getByRole("gridcell", { name: /given/ })).toHaveCount(30);
});

test.describe("offline", { tag: "@release" }, () => {
  test.use({ serviceWorkers: "allow" });

  test("the first picture needs no host", async ({ app, page, site }) => {
    await app.open("solve/");
    await isControlled(page);
    site.close();
    await app.field("Open a file").setInputFiles(PHOTO);
    await app.expectDigits(PUZZLE);
  });
});
