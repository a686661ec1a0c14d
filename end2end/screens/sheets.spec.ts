// Writes contact sheets of every screen, and of printed pages, to target/screens. `scripts/screens` runs it.
import { mkdirSync } from "node:fs";
import type { Browser } from "@playwright/test";
import { PNG } from "pngjs";
import { test } from "../support/app.ts";
import { downloadPdf, pick } from "../support/print.ts";
import { PROJECT } from "../support/server.ts";
import { SCREENS } from "./list.ts";
import { setTextSize, Visitor } from "./visitor.ts";

const FOLDER = `${PROJECT}/target/screens`;
const SHEET_WIDTH = 2100;
const DEVICES = {
  phone: { width: 390, height: 664, locale: "en", text: "normal", schemes: ["light", "dark"] },
  desktop: { width: 1366, height: 657, locale: "en", text: "normal", schemes: ["light", "dark"] },
  cramped: { width: 320, height: 568, locale: "de", text: "largest", schemes: ["light"] },
} as const;

type Shot = [caption: string, png: Buffer];

async function writeSheet(browser: Browser, name: string, shots: Shot[], shotWidth: number): Promise<void> {
  const page = await browser.newPage({ viewport: { width: SHEET_WIDTH, height: 100 } });
  const figure = ([caption, png]: Shot): string =>
    `<div>${caption}<br><img width="${shotWidth}" src="data:image/png;base64,${png.toString("base64")}"></div>`;
  const style = "display: flex; flex-wrap: wrap; gap: 10px 16px; background: #888; font: 16px/1.4 sans-serif";
  await page.setContent(`<body style="${style}">${shots.map(figure).join("")}`);
  mkdirSync(FOLDER, { recursive: true });
  await page.screenshot({ path: `${FOLDER}/${name.replace(/\W+/g, "-")}.png`, fullPage: true });
  await page.close();
}

for (const [device, { width, height, locale, text, schemes }] of Object.entries(DEVICES)) {
  test.describe(device, () => {
    test.use({ viewport: { width, height }, hasTouch: device !== "desktop", locale, reducedMotion: "reduce" });
    for (const [name, { visit }] of Object.entries(SCREENS)) {
      test(name, async ({ app, browser, page, site }) => {
        const shots: Shot[][] = schemes.map(() => []);
        async function look(state: string): Promise<void> {
          await setTextSize(page, text);
          for (const [place, colorScheme] of schemes.entries()) {
            await page.emulateMedia({ colorScheme });
            shots[place].push([state, await page.screenshot()]);
          }
        }
        await visit(new Visitor(app, site, locale, look));
        await writeSheet(browser, `${device} ${name}`, shots.flat(), width > 1000 ? width / 2 : width);
      });
    }
  });
}

test("paper", async ({ app, browser }) => {
  const shots: Shot[] = [];
  await app.open("print/");
  for (const [job, summary, pages] of [
    ["A week", "7 puzzles", [1, 3]],
    ["A class", "30 puzzles", [1]],
    ["Young class", "60 puzzles", [1]],
    ["Large print", "12 puzzles", [1]],
    ["A book", "100 puzzles", [1, 3, 4, 5, 70]],
  ] as const) {
    await pick(app, job, summary);
    const pdf = await downloadPdf(app);
    shots.push(...pages.map((page): Shot => [`${job}, page ${page}`, PNG.sync.write(pdf.image(page, 70))]));
  }
  await writeSheet(browser, "paper", shots, 400);
});
