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
  await app.click(/1 mistake/);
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
  for (const route of [
    "learn/",
    "learn/#xy-chain",
    "learn/#first-game",
    "help/",
    "learn/#drill/chains",
    "no/such/page",
  ]) {
    await page.goto(route);
    await page
      .locator(route.includes("#") ? ".candidates, .goal" : "h1")
      .first()
      .waitFor();
    await check();
  }
});

test("notes and digits meet AA contrast on every cell colour, in every theme and accent", async ({ app, page }) => {
  await app.open();
  for (const colorScheme of ["light", "dark"]) {
    await page.emulateMedia({ colorScheme });
    const faults = await page.evaluate(() => {
      const luminance = (token) => {
        document.body.style.color = `var(--${token})`;
        const channels = getComputedStyle(document.body).color.match(/\d+/g);
        const linear = channels.map((value) => ((value / 255 + 0.055) / 1.055) ** 2.4);
        return 0.2126 * linear[0] + 0.7152 * linear[1] + 0.0722 * linear[2] + 0.05;
      };
      const fills = ["card", "peer", "accent-wash", "shade", "pattern", "red-wash", "green-wash"];
      const faults = [];
      for (const theme of ["system", "paper", "black", "contrast"]) {
        for (const accent of ["blue", "green", "purple", "grey"]) {
          Object.assign(document.documentElement.dataset, { theme, accent });
          for (const ink of ["note", "accent", "red"]) {
            for (const fill of [...fills, ...[1, 2, 3, 4, 5, 6].map((n) => `colour-${n}`)]) {
              const pair = [ink, fill].map(luminance);
              if (Math.max(...pair) / Math.min(...pair) < 4.5) faults.push(`${theme}, ${accent}: ${ink} on ${fill}`);
            }
          }
        }
      }
      return faults;
    });
    expect(faults, colorScheme).toEqual([]);
  }
});

test("zoom enlarges the board, and the keys stay in sight", async ({ app, page }) => {
  await app.open(`#p=${PUZZLE}`);
  const cells = [];
  for (const zoom of [1, 1.5, 2, 3]) {
    await page.setViewportSize({ width: Math.round(1366 / zoom), height: Math.round(657 / zoom) });
    cells.push(zoom * (await app.cell(0).boundingBox()).width);
    expect(await page.evaluate(() => document.documentElement.scrollWidth - innerWidth)).toBe(0);
  }
  expect(cells).toEqual(cells.toSorted((a, b) => a - b));
  expect(cells[2]).toBeGreaterThan(1.6 * cells[0]);
  await page.setViewportSize({ width: 683, height: 328 });
  await app.cell(2).press("Control+End");
  await app.click("Hint");
  await expect(page.locator(".cell.area").first()).toBeInViewport();
  await app.press("Escape");
  await app.cell(2).press("Control+End");
  await expect(app.cell(80)).toBeInViewport({ ratio: 0.9 });
  await expect(app.button(/^9,/)).toBeInViewport({ ratio: 1 });
});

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
    await app.useTouchScreen(width < 1024);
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

test("a chosen look is in place before the app loads", async ({ app, page, site }) => {
  await app.open();
  await app.click("More", "Settings");
  await app.field("Theme").selectOption("Dark");
  await app.click("Largest", "purple");
  await app.field("Big board, with big digits").check();
  site.broken = /\.wasm$/;
  await page.reload();
  await expect(page.locator("body")).toHaveCSS("background-color", "rgb(21, 23, 27)");
  await expect(page.locator("body")).toHaveCSS("font-size", "20px");
  await expect(page.locator("html")).toHaveAttribute("data-accent", "purple");
  await expect(page.locator("html")).toHaveAttribute("data-big-board", "true");
});

test("with forced colours, selection and conflicts do not rest on colour", async ({ app, page }) => {
  await page.emulateMedia({ forcedColors: "active" });
  await app.open(`#p=${PUZZLE}`);
  await app.press("5");
  await expect(app.cell(2)).toHaveCSS("box-shadow", /inset/);
  await page.emulateMedia({ colorScheme: "dark" });
  await expect(page.locator(".lines .thin")).toHaveCSS("stroke", "rgb(255, 255, 255)");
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
