import { expect } from "@playwright/test";
import { PUZZLE, test } from "../support/app.ts";

test.describe("with JavaScript off", () => {
  test.use({ javaScriptEnabled: false });

  test("the page says what it needs", async ({ page }) => {
    await page.goto("./");
    await expect(page.locator("noscript p")).toBeVisible();
  });
});

test("a browser without SIMD is told that it is too old", async ({ app, page }) => {
  await page.addInitScript(() => (WebAssembly.validate = () => false));
  await page.goto("./");
  await app.expectText("This browser is too old");
});

for (const [file, message] of [
  ["app_bg.wasm", "could not be loaded"],
  ["app.js", "could not be loaded"],
  ["boot.js", "taking longer than it should"],
]) {
  test(`a failed download of ${file} is explained, and the game is intact`, async ({ app, page, site }) => {
    await app.open(`#p=${PUZZLE}`);
    await app.press("4");
    site.broken = new RegExp(file);
    await page.reload();
    await app.expectText(message);
    site.broken = /nothing/;
    await page.reload();
    await app.expectDigits(`534${PUZZLE.slice(3)}`);
  });
}

for (const file of ["/worker.js", "worker_bg.wasm"]) {
  test(`without ${file}, each page says so, and the next try works`, async ({ app, page, site }) => {
    site.broken = new RegExp(file);
    for (const [route, ...buttons] of [
      ["solve", "Example"],
      ["print", "Generate"],
      ["learn/#x-wing"],
      ["", "New game", /^Hard/],
    ]) {
      await app.open(route);
      await app.click(...buttons);
      await app.expectText("did not load, or has stopped");
      await expect(page.locator("progress, .cover")).toHaveCount(0);
    }
    site.broken = /nothing/;
    await app.click("Hint", "Which technique?");
    await app.expectText("Technique:");
    await expect(page.getByText("did not load, or has stopped")).toHaveCount(0);
  });
}

test("a hanging worker does not leave Hint silent, and the next try works", async ({ app, page }) => {
  await page.clock.install();
  await app.open(`#p=${PUZZLE}`);
  await page.evaluate(() => {
    const post = Worker.prototype.postMessage;
    Worker.prototype.postMessage = () => {};
    window.mend = () => (Worker.prototype.postMessage = post);
  });
  await app.click("Hint");
  await app.expectText("Looking for a hint");
  await page.clock.runFor(16_000);
  await app.expectText("did not load, or has stopped");
  await page.evaluate("mend()");
  await app.click("Hint", "Which technique?");
});

test("without the font, the batch is still there as text", async ({ app, site }) => {
  site.broken = /\.ttf/;
  await app.open("print");
  await app.click("Generate");
  await app.expectText("The font for printing did not download");
  expect(await app.copied("Copy all")).toContain("Puzzle 4");
  site.broken = /nothing/;
  await app.click("Try again");
  await app.expectText("4 puzzles on 1 page");
});

test("a crash inside the app is explained, and a reload carries on", async ({ page }) => {
  await page.goto(`./#p=${PUZZLE}`);
  await page.getByRole("gridcell").nth(2).click();
  await page.keyboard.press("4");
  // The renderer panics when it cannot make an element.
  await page.evaluate(
    () =>
      (Document.prototype.createElement = () => {
        throw new Error("broken");
      }),
  );
  await page.getByRole("button", { name: "More" }).click();
  await expect(page.getByText("Ninefold ran into a fault")).toBeVisible();
  await page.getByRole("button", { name: "Reload" }).click();
  await expect(page.getByRole("gridcell").nth(2)).toHaveText("4");
});

test(
  "a part of the app that does not download says so, and can be tried again",
  { tag: "@release" },
  async ({ app, page, site }) => {
    site.broken = /split_/;
    await app.open(`#p=${PUZZLE}`);
    await app.click("More");
    await app.expectText("did not download");
    site.broken = /split_solve/;
    await app.click("Try again", "Close");
    await page.getByRole("link", { name: "Solve" }).click();
    await app.expectText("did not download");
    site.broken = /nothing/;
    await app.click("Try again");
    await expect(app.field("Puzzle text")).toBeVisible();
  },
);
