import { execSync } from "node:child_process";
import { cpSync, writeFileSync } from "node:fs";
import { chromium, type Locator } from "@playwright/test";
import { App, PUZZLE } from "../support/app.ts";
import { chromiumOptions } from "../support/browser.ts";
import { DIST, PROJECT, serve } from "../support/server.ts";
import { benchRecords } from "./records.ts";
import { median, milliseconds, report, slowDown } from "./measure.ts";
import { photo } from "./photo.ts";

async function firstBoard(app: App): Promise<void> {
  await app.page.setViewportSize({ width: 390, height: 844 });
  await slowDown(app.page, true);
  await app.page.addInitScript(
    `new MutationObserver(() => document.querySelector("[role=gridcell]") && (window.playable ??= performance.now()))
      .observe(document, { childList: true, subtree: true })`,
  );
  await app.open();
  const painted = await app.page.evaluate(() => performance.getEntriesByName("first-contentful-paint")[0].startTime);
  report("painted board, first visit, slow 4G and 4× CPU", milliseconds(painted));
  report("playable board, first visit, slow 4G and 4× CPU", milliseconds(await app.page.evaluate<number>("playable")));
  const bytes = await app.page.evaluate<number>(`performance.getEntries()
    .filter((file) => file.responseEnd < playable).reduce((sum, file) => sum + file.encodedBodySize, 0)`);
  report("downloaded by then", `${Math.round(bytes / 1000)} KB`);
}

/** From the click on a level to the frame with another puzzle. */
function timeNewGame(level: Locator): Promise<number> {
  return level.evaluate(async (button: HTMLElement) => {
    const board = document.querySelector(".play-board .board-frame") as Element;
    const [before, start] = [board.textContent, performance.now()];
    button.click();
    do await new Promise(requestAnimationFrame);
    while (board.textContent === before);
    return performance.now() - start;
  });
}

async function newGames(app: App): Promise<void> {
  await app.open();
  const times: number[] = [];
  for (const level of ["Easy", "Medium", "Hard", "Expert", "Master"]) {
    await app.click("New game");
    await app.page.waitForTimeout(1000);
    times.push(await timeNewGame(app.button(new RegExp(`^${level}`))));
  }
  report("new game to its frame, slowest level", milliseconds(Math.max(...times)));
}

/** A visit's first game of each kind, size and level, which is not made ahead. */
async function newGamesOfKinds(app: App): Promise<void> {
  const times: number[] = [];
  for (let visit = 0; visit < 3; visit++) {
    await app.open();
    for (const kind of ["Classic", "Diagonal", "Jigsaw", "Killer"]) {
      for (const size of kind === "Classic" ? ["4×4", "6×6"] : ["6×6", "9×9"]) {
        for (let level = 0, levels = 1; level < levels; level++) {
          await app.click("New game", ...(["Classic", "Killer"].includes(kind) ? [] : ["More kinds"]), kind, size);
          await app.page.waitForTimeout(300);
          const buttons = app.page.locator(".levels button");
          levels = await buttons.count();
          times.push(await timeNewGame(buttons.nth(level)));
        }
      }
    }
  }
  report(`new game of another kind, slowest of ${times.length}`, milliseconds(Math.max(...times)));
}

/** The same for the modern kinds, at their two slowest levels. They follow Diagonal and Jigsaw in the list. */
async function newGamesOfModernKinds(app: App): Promise<void> {
  const times: number[] = [];
  await app.open();
  for (let kind = 2, kinds = 3; kind < kinds; kind++) {
    for (const level of [/^Hard/, /^Expert/]) {
      await app.click("New game", "More kinds");
      const buttons = app.page.getByRole("group", { name: "More kinds" }).getByRole("button");
      kinds = await buttons.count();
      await buttons.nth(kind).click();
      await app.page.waitForTimeout(600);
      times.push(await timeNewGame(app.button(level)));
      await app.page.waitForTimeout(300);
      await app.press("Escape");
    }
  }
  const figures = [median(times), Math.max(...times)].map(milliseconds).join(", ");
  report(`new game of a modern kind, median and slowest of ${times.length}`, figures);
}

/** From each key to the end of layout, saving included. */
export function timeKeys(app: App, count: number): Promise<number[]> {
  return app.page.evaluate(async (count) => {
    const times: number[] = [];
    while (times.length < count) {
      const [key, start] = [`${1 + (times.length % 9)}`, performance.now()];
      document.body.dispatchEvent(new KeyboardEvent("keydown", { key, code: `Digit${key}`, bubbles: true }));
      for (let turn = 0; turn < 20; turn++) await Promise.resolve();
      document.body.getBoundingClientRect();
      if (document.querySelectorAll("[role=gridcell]")[2].textContent !== key) throw new Error("the move is not drawn");
      times.push(performance.now() - start);
      if (count <= 100) await new Promise(requestAnimationFrame);
    }
    return times;
  }, count);
}

async function keystrokes(app: App): Promise<void> {
  await app.open(`#p=${PUZZLE}`);
  await app.cell(2).waitFor();
  await app.press("f");
  await timeKeys(app, 2000);
  await slowDown(app.page, false);
  const times = (await timeKeys(app, 100)).toSorted((a, b) => a - b);
  report(
    "keystroke after 2,000 moves, 4× CPU",
    `${milliseconds(median(times))} median, ${milliseconds(times[94])} at the 95th percentile`,
  );
}

/** Runs `work`, and reports its time and the main thread's tasks of 50 ms or more. */
async function watch(app: App, name: string, work: () => Promise<void>): Promise<void> {
  const observe = `window.long = []; window.observer?.disconnect();
    window.observer = new PerformanceObserver((list) => long.push(...list.getEntries().map((task) => task.duration)));
    observer.observe({ type: "longtask" })`;
  await app.page.addInitScript(observe);
  await app.page.evaluate(observe);
  const start = performance.now();
  await work();
  const time = performance.now() - start;
  await app.page.waitForTimeout(1500);
  const long = await app.page.evaluate<number[]>("long");
  report(name, `${milliseconds(time)}; tasks over 50 ms: ${long.join(", ") || "none"}`);
}

async function book(app: App): Promise<void> {
  await app.open("print/");
  await app.field("Number of puzzles").fill("500");
  await app.unfold();
  await app.field("QR codes").check();
  const firstPage = (text: string): Promise<void> =>
    app.page.locator(".pages:has(> :nth-child(125)) > :first-child", { hasText: text }).waitFor({ state: "attached" });
  for (const level of ["Medium", "Expert"]) {
    await app.field("Level").selectOption(level);
    await watch(app, `500 ${level} puzzles with QR codes, from Generate to their first page`, async () => {
      await app.click("Generate");
      await firstPage(level);
    });
  }
  await watch(app, "a key in their title, to their first page", async () => {
    await app.field("Title").press("Z");
    await firstPage("Z");
  });
  await watch(app, "a reload, to their first page", async () => {
    await app.page.reload();
    await firstPage("Z");
  });
  await watch(app, "scrolling through them, 120 frames", () =>
    app.page.evaluate(async () => {
      for (let frame = 0; frame < 120; frame++)
        await new Promise((next) => requestAnimationFrame(() => next(scrollBy(0, 120))));
    }),
  );
}

async function collection(app: App): Promise<void> {
  const path = `${PROJECT}/target/bench/list.txt`;
  for (const count of [10_000, 125_000]) {
    writeFileSync(path, `${PUZZLE}\n`.repeat(count));
    await app.open("solve/");
    await watch(app, `opening a file of ${count} puzzles`, async () => {
      await app.field("Open a file").setInputFiles(path);
      await app.page
        .getByText(`${count.toLocaleString("en")} puzzles`)
        .first()
        .waitFor({ state: "attached" });
    });
  }
}

export async function benchApp(): Promise<void> {
  const folder = `${PROJECT}/target/bench/site`;
  cpSync(DIST, folder, { recursive: true });
  execSync("gzip -9 --keep --force app-*/* index.html", { cwd: folder });
  const [site, browser] = [await serve(folder), await chromium.launch(chromiumOptions)];
  console.log("The app in Chromium");
  for (const measure of [
    firstBoard,
    newGames,
    newGamesOfKinds,
    newGamesOfModernKinds,
    keystrokes,
    book,
    collection,
    photo,
  ]) {
    const page = await browser.newPage({ baseURL: site.url, serviceWorkers: "block" });
    await measure(new App(page));
    await page.close();
  }
  await benchRecords(browser, site);
  await browser.close();
  site.close();
}
