import { readFileSync, writeFileSync } from "node:fs";
import { expect } from "@playwright/test";
import { PNG } from "pngjs";
import { ninefold, PUZZLE, SOLUTION, test } from "../support/app.ts";
import { preset } from "../support/print.ts";

function digitsIn(png) {
  const path = test.info().outputPath("read.png");
  writeFileSync(path, png);
  return ninefold(["convert", path], "").replaceAll(".", "0");
}

test("Solve gives the command line's PNG and SVG, which look alike", async ({ app, page }) => {
  await app.open("solve/");
  await app.field("Puzzle text").fill(PUZZLE);
  await app.click("Solve", "Save as a picture");
  const files = {};
  for (const format of ["png", "svg"]) {
    const out = test.info().outputPath(`cli.${format}`);
    ninefold(["draw", "--solution", "--out", out], PUZZLE);
    files[format] = await app.download(`Download ${format.toUpperCase()}`, /^sudoku-\d{4}-\d\d-\d\d-solution\./);
    expect(files[format].equals(readFileSync(out))).toBe(true);
  }
  const viewer = await page
    .context()
    .browser()
    .newPage({ viewport: { width: 1500, height: 1500 } });
  await viewer.goto(`data:image/svg+xml;base64,${files.svg.toString("base64")}`);
  const [shown, png] = [await viewer.screenshot(), files.png].map((file) => PNG.sync.read(file).data);
  expect(png.filter((shade, place) => Math.abs(shade - shown[place]) > 128).length / png.length).toBeLessThan(0.001);
  await viewer.close();
});

test("Share copies a picture, and does not show the solution of a game in play", async ({ app, page, context }) => {
  await context.grantPermissions(["clipboard-read", "clipboard-write"]);
  await app.open(`#p=${PUZZLE}`);
  await app.press("4");
  await app.click("More", "Share", /^Save as a picture/, "Copy image");
  await app.expectText("Copied the picture");
  const copied = await page.evaluate(async () => {
    const [item] = await navigator.clipboard.read();
    return [...new Uint8Array(await (await item.getType("image/png")).arrayBuffer())];
  });
  expect(digitsIn(Buffer.from(copied))).toBe(PUZZLE);
  await app.click("Solution");
  expect(digitsIn(await app.download("Download PNG"))).toBe(SOLUTION);
  await expect(page.getByRole("img", { name: "Picture" })).toHaveCount(0);

  await page.evaluate(() => (window.ClipboardItem = undefined));
  await app.click("Copy image");
  await app.expectText("Download it instead");
});

test("Print gives any puzzle of the batch, named after the title", async ({ app }) => {
  await app.open("print");
  const batch = await preset(app, "A week", "7 puzzles");
  await app.click("Save as a picture", "Next puzzle", "Next puzzle");
  expect(digitsIn(await app.download("Download PNG", /^a-week-\d{4}-\d\d-\d\d-3\.png$/))).toBe(batch[2].puzzle);
  await app.click("Close");
  await app.field("Printable format").uncheck();
  await app.click("Picture of puzzle 7", "Solution");
  expect(digitsIn(await app.download("Download PNG", /^a-week-\d{4}-\d\d-\d\d-7-solution\.png$/))).toBe(
    batch[6].solution,
  );
});
