// Writes the manual's pictures, and the one that a shared link shows. `scripts/screens --manual` runs it.
import { readFileSync } from "node:fs";
import type { Browser } from "@playwright/test";
import { PNG } from "pngjs";
import { CHAIN, MIXED, PHOTO, PUZZLE, test } from "../support/app.ts";
import { Pdf } from "../support/pdf.ts";
import { pick } from "../support/print.ts";
import { PROJECT } from "../support/server.ts";
import { Visitor } from "./visitor.ts";

const PICTURES = `${PROJECT}/docs/pictures`;
const [PHONE, DESKTOP] = [
  { width: 390, height: 664 },
  { width: 1280, height: 664 },
];
const STYLE = `body { display: flex; align-items: center; gap: 16px; width: max-content; margin: 0; padding: 8px }
  img { border: 1px solid #bbb; border-radius: 10px }`;

test.use({ viewport: DESKTOP, reducedMotion: "reduce" });

const image = (png: Buffer): string => `<img src="data:image/png;base64,${png.toString("base64")}">`;

async function write(browser: Browser, path: string, html: string): Promise<void> {
  const page = await browser.newPage();
  await page.setContent(`<!doctype html><style>${STYLE}</style>${html}`);
  await page.locator("body").screenshot({ path, omitBackground: true });
  await page.close();
}

/** A picture of the manual has each state that its visit shows, side by side. */
function picture(name: string, visit: (user: Visitor, shots: Buffer[]) => Promise<void>): void {
  test(name, async ({ app, browser, site }) => {
    const shots: Buffer[] = [];
    async function look(): Promise<void> {
      await app.page.mouse.move(0, 0);
      shots.push(await app.page.screenshot());
    }
    await visit(new Visitor(app, site, "en", look), shots);
    await write(browser, `${PICTURES}/${name}.png`, shots.map(image).join(""));
  });
}

async function importPuzzle(user: Visitor, text: string): Promise<void> {
  await user.app.open();
  await user.click("more", "import-puzzle");
  await user.field("puzzle-text").fill(text);
  await user.click("play");
}

picture("play", async (user) => {
  await user.page.setViewportSize(PHONE);
  await user.app.open(`#p=${PUZZLE}`);
  await user.click("close-rules");
  await user.app.enter(2, "4");
  await user.show("a game", ".pad");
  await user.click("hint", "which-technique", "explain-it");
  await user.show("a hint", ".board :is(.pattern, .goal)");
  await user.click("close-hint", "new-game");
  await user.show("a new game", ".levels");
});

picture("unstuck", async (user) => {
  await user.app.open("solve/");
  await user.field("open-file").setInputFiles(PHOTO);
  await user.show("a photo", ".facts");
});

picture("step", async (user) => {
  await user.app.open("solve/");
  await user.field("puzzle-text").fill(CHAIN);
  await user.app.jumpToStep(user.words("technique-alternating-inference-chain"));
  await user.show("a chain", ".links .strong");
});

picture("variant", async (user) => {
  await importPuzzle(user, MIXED);
  await user.click("got-it");
  await user.app.cell(0).click();
  await user.show("a setter's puzzle", ".figures");
});

picture("setting", async (user) => {
  await user.app.open("solve/");
  await user.app.click(/Edit rules$/, "4×4", "Thermometers");
  for (const cells of [
    [0, 1, 2, 3],
    [6, 7, 11],
    [9, 8, 12, 13],
  ]) {
    await user.app.drag(cells[0], ...cells.slice(1));
    await user.app.press("Enter");
  }
  await user.page.locator(".solution-count", { hasText: /one solution/i }).waitFor();
  await user.show("three thermometers", ".solution-count");
});

picture("class", async (user) => {
  await user.page.setViewportSize({ ...DESKTOP, height: 1000 });
  await user.app.open("print/");
  await user.pick("print-preset-class");
  await user.app.expectText("30 puzzles");
  await user.show("a class", ".pages");
});

picture("book", async (user, shots) => {
  await user.app.open("print/");
  await pick(user.app, "A book", "100 puzzles");
  await user.field("print-title").fill("Winter Sudoku");
  const cover = new Pdf(await user.app.download("Download cover"));
  const interior = new Pdf(await user.app.download("Download interior"));
  shots.push(
    ...[cover.image(1, 50), interior.image(4, 50), interior.image(10, 50)].map((page) => PNG.sync.write(page)),
  );
});

test("preview", async ({ app, browser, page, site }) => {
  const user = new Visitor(app, site, "en", async () => {});
  await app.open(`#p=${PUZZLE}`);
  await user.click("close-rules", "hint", "which-technique", "explain-it");
  await user.show("a hint", ".board :is(.pattern, .goal)");
  const board = await page.locator(".board-frame").screenshot();
  const font = readFileSync(`${PROJECT}/crates/sheet/fonts/NotoSerif-Bold.ttf`).toString("base64");
  const html = `<style>
    @font-face { font-family: Name; src: url(data:font/ttf;base64,${font}) }
    body { box-sizing: border-box; width: 1200px; height: 630px; gap: 50px; padding: 0 60px 0 80px }
    html { background: #faf8f3; color: #1c1b19; font: 40px/1.35 Name }
    h1 { margin: 0 0 20px; color: #1b4fa8; font-size: 100px }
    img { flex: none; width: 510px; border: 0; border-radius: 0 }
    </style><div><h1>${user.words("site-name")}</h1>Play, solve, learn and print Sudoku</div>${image(board)}`;
  await write(browser, `${PROJECT}/public/preview.png`, html);
});
