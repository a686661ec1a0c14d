import { expect } from "@playwright/test";
import { PHOTO, PUZZLE, test } from "../support/app.ts";
import { accessFaults } from "../support/axe.ts";

test("axe finds nothing, in either theme", async ({ app, page }) => {
  test.slow();
  const check = async () => {
    for (const colorScheme of ["dark", "light"]) {
      await page.emulateMedia({ colorScheme, reducedMotion: "reduce" });
      // Only these rules look at colours.
      const rules = colorScheme === "dark" ? ["color-contrast", "link-in-text-block"] : undefined;
      expect(await accessFaults(page, rules), colorScheme).toEqual([]);
    }
  };
  await app.open(`#p=${PUZZLE}`);
  await app.press("f", "5", "v");
  await check();
  await app.press("u");
  await app.click("Hint", "Which technique?", "Explain it");
  await check();
  const inMenu = ["Share", "Import a puzzle", "Games and records", "Settings", "Keyboard shortcuts"];
  for (const buttons of [["New game"], [/^Daily puzzle/], ["More"], ...inMenu.map((name) => ["More", name])]) {
    await app.click(...buttons);
    await check();
    await app.press("Escape");
    await expect(app.button(buttons[0])).toBeFocused();
  }
  await app.setting(/^Expert tools/);
  await app.click("More", "Analysis tools", "Colour");
  await check();
  await app.click("All steps");
  await page.locator(".step-groups summary").first().click();
  await check();
  await app.click("Close", "Close the tools");
  await app.finish();
  await check();
  await app.click("Review");
  await app.expectText("Where the time went");
  await check();
  await app.click(/Mistake/);
  await check();
  await app.click("Close");
  await app.click("More", "Games and records");
  await check();
  await app.open("solve");
  await app.field("Puzzle text").fill(`${PUZZLE}\n${PUZZLE}\n${PUZZLE.slice(1)}`);
  await app.expectText("One solution: a sound");
  await check();
  await app.jumpToStep("Hidden single");
  await check();
  await app.field("Open a file").setInputFiles(PHOTO);
  await app.expectText("Read from your picture");
  await check();
  await app.click("Move the grid's corners");
  await check();
  await app.open("print");
  await app.click("Generate");
  await app.expectText("on 1 page");
  await check();
  await app.click(/^A book/);
  await app.expectText("100 puzzles");
  await app.unfold();
  await app.field("Printable format").uncheck();
  await check();
  await app.click("Save as a picture");
  await expect(app.button("Download PNG")).toBeEnabled();
  await check();
  for (const route of ["learn/", "learn/#xy-chain", "help/", "learn/#drill/chains", "no/such/page"]) {
    await page.goto(route);
    await page
      .locator(route.includes("#") ? ".candidates" : "h1")
      .first()
      .waitFor();
    await check();
  }
});

for (const colorScheme of ["light", "dark"]) {
  test(`notes and digits meet AA contrast on every cell colour in the ${colorScheme} theme`, async ({ app, page }) => {
    await page.emulateMedia({ colorScheme });
    await app.open();
    const luminance = async (token) => {
      const colour = await page.evaluate((token) => {
        document.body.style.color = `var(--${token})`;
        return getComputedStyle(document.body).color;
      }, token);
      const linear = colour.match(/\d+/g).map((value) => ((value / 255 + 0.055) / 1.055) ** 2.4);
      return 0.2126 * linear[0] + 0.7152 * linear[1] + 0.0722 * linear[2] + 0.05;
    };
    for (const ink of ["note", "accent", "red"]) {
      for (const fill of [
        "card",
        "peer",
        "accent-wash",
        "area",
        "pattern",
        "red-wash",
        ...[1, 2, 3, 4, 5, 6].map((n) => `colour-${n}`),
      ]) {
        const pair = [await luminance(ink), await luminance(fill)];
        expect(Math.max(...pair) / Math.min(...pair), `${ink} on ${fill}`).toBeGreaterThanOrEqual(4.5);
      }
    }
  });
}

// 640×360 is also a 1280×720 window at 200% zoom.
for (const [width, height] of [
  [320, 568],
  [568, 320],
  [360, 640],
  [375, 667],
  [390, 844],
  [844, 390],
  [640, 360],
  [768, 1024],
  [1024, 768],
  [1280, 720],
]) {
  test(`board and pad fit ${width}×${height}, and nine notes fit a cell`, async ({ app, page }) => {
    await page.setViewportSize({ width, height });
    await app.open(`#p=${PUZZLE}`);
    await app.setting(/^Expert tools/);
    await app.cell(2).click();
    for (const modifier of ["Shift", "Alt"]) {
      for (let digit = 1; digit <= 9; digit++) await app.press(`${modifier}+Digit${digit}`);
      const spills = await app.cell(2).evaluate((cell) => {
        const edge = cell.getBoundingClientRect();
        const notes = [...cell.querySelectorAll("i")].map((note) => note.getBoundingClientRect());
        return notes.map(
          (note) =>
            note.left < edge.left || note.right > edge.right || note.top < edge.top || note.bottom > edge.bottom,
        );
      });
      expect(spills).toEqual(Array(modifier === "Shift" ? 9 : 18).fill(false));
    }
    expect(
      await page.evaluate(() => [document.documentElement.scrollWidth, document.documentElement.scrollHeight]),
    ).toEqual([width, height]);
    await expect(page.getByRole("grid")).toBeInViewport({ ratio: 1 });
    await expect(page.locator("main :is(input, textarea, [contenteditable])")).toHaveCount(0);
    for (const route of ["solve", "learn", "print", "help"]) {
      await app.open(route);
      expect(await page.evaluate(() => document.documentElement.scrollWidth)).toBe(width);
    }
  });
}

test("a chosen theme and text size are in place before the app loads", async ({ app, page, site }) => {
  await app.open();
  await app.click("More", "Settings");
  await app.field("Theme").selectOption("Dark");
  await app.field("Text size").selectOption("Largest");
  site.broken = /\.wasm$/;
  await page.reload();
  await expect(page.locator("body")).toHaveCSS("background-color", "rgb(21, 23, 27)");
  await expect(page.locator("body")).toHaveCSS("font-size", "20px");
});

test("with forced colours, selection and conflicts do not rest on colour", async ({ app, page }) => {
  await page.emulateMedia({ forcedColors: "active" });
  await app.open(`#p=${PUZZLE}`);
  await app.press("5");
  await expect(app.cell(2)).toHaveCSS("box-shadow", /inset/);
  await expect(app.cell(0).locator(".marks")).toHaveCSS("text-decoration-line", "underline");
});

test("a keystroke touches only the cell that it changes", async ({ app, page }) => {
  await app.open(`#p=${PUZZLE}`);
  await page.getByRole("grid").evaluate((grid) => {
    window.touched = new Set();
    const note = (records) => records.forEach((record) => window.touched.add(record.target.closest(".cell")));
    new MutationObserver(note).observe(grid, { subtree: true, attributes: true, childList: true });
  });
  await app.press("Shift+Digit1");
  await expect(app.cell(2)).toHaveText("1");
  expect(await page.evaluate(() => window.touched.size)).toBe(1);
});
