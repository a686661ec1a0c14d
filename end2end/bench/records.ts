import type { Browser } from "@playwright/test";
import { execFileSync } from "node:child_process";
import { App } from "../support/app.ts";
import { PROJECT, type Site } from "../support/server.ts";
import { median, report } from "./measure.ts";

const GAMES = 25_000;
/** So many games of version 1 stay under the limit on a file. */
const GAMES_A_FILE = 5000;
const LEVELS = ["easy", "medium", "hard", "expert", "master"];

function backup(level: string, first: number): Buffer {
  const flags = `generate --level ${level} --count ${GAMES_A_FILE} --seed 1 --solutions --format csv`;
  const lines = execFileSync(`${PROJECT}/target/bench/bin/ninefold`, flags.split(" ")).toString().trim().split("\n");
  const ninefold = lines.slice(1).map((line, index) => {
    const [puzzle, solution] = line.split(",");
    const move = [...solution]
      .map((digit, cell) => [cell, +digit, 0, 0, 0, 0])
      .filter(([cell]) => puzzle[cell] === ".");
    const number = first + index;
    const details = {
      level,
      daily: number % 10 === 0 ? 18_000 + number / 10 : null,
      elapsed_ms: 120_000 + ((number * 7919) % 900_000),
      hints: number % 3,
      revealed: false,
      practice: false,
      updated_ms: 1_700_000_000_000 + number * 3_600_000,
    };
    return [`game:${puzzle}`, JSON.stringify({ version: 1, data: { puzzle, details, cursor: 1, moves: [move] } })];
  });
  return Buffer.from(JSON.stringify({ version: 1, data: { ninefold } }));
}

/** The milliseconds to a playable board in a new tab, and from a click to the frame that shows the records. */
async function visit(app: App): Promise<number[]> {
  const tab = new App(await app.page.context().newPage());
  await tab.page.addInitScript(
    `new MutationObserver(() => document.querySelector("[role=timer]") && (window.playable ??= performance.now()))
      .observe(document, { childList: true, subtree: true })`,
  );
  await tab.open();
  await tab.click("More");
  await tab.page.waitForTimeout(1000);
  const records = await tab.button("Games and records").evaluate(async (button: HTMLElement) => {
    const start = performance.now();
    button.click();
    while (!document.querySelector("dialog[open] table")) await new Promise(requestAnimationFrame);
    document.body.getBoundingClientRect();
    return performance.now() - start;
  });
  const playable = await tab.page.evaluate<number>("playable");
  await tab.page.close();
  return [playable, records];
}

export async function benchRecords(browser: Browser, site: Site): Promise<void> {
  const open = async (): Promise<App> => {
    const context = await browser.newContext({ baseURL: site.url, serviceWorkers: "block" });
    return new App(await context.newPage());
  };
  const [empty, full] = [await open(), await open()];
  await full.open();
  await full.click("More", "Games and records");
  for (const [index, level] of LEVELS.entries()) {
    await full.importBackup(backup(level, index * GAMES_A_FILE));
    await full.page.getByRole("row", { name: new RegExp(`^${level} 5,?000 `, "i") }).waitFor();
  }
  const size = JSON.stringify(await full.stored()).length;
  await full.page.goto("about:blank");
  const rounds: number[][][] = [];
  while (rounds.length < 9) rounds.push([await visit(full), await visit(empty)]);
  report(`${GAMES} finished games`, `${size} characters`);
  for (const [index, name] of ["start-up", "opening the records"].entries()) {
    const [ours, none] = [0, 1].map((side) => median(rounds.map((round) => round[side][index])).toFixed(0));
    const ratio = median(rounds.map(([full, empty]) => full[index] / empty[index]));
    report(`  ${name}, against an empty browser`, `${ratio.toFixed(2)}× the time   (${ours} against ${none} ms)`);
  }
}
