import assert from "node:assert";
import { readFileSync } from "node:fs";
import { chromium, type JSHandle, type Page } from "@playwright/test";
import { chromiumOptions } from "../support/browser.ts";
import { PROJECT } from "../support/server.ts";
import { compare, reportMean, SETS, type Timed } from "./measure.ts";

type Side = "ours" | "peer";
type PuzzleSet = Record<`solve_${Side}`, () => void> & { size(): number; answers_agree(): boolean };
type Exports = Record<`minimal_${Side}`, (count: number) => void> & {
  PuzzleSet: new (text: string) => PuzzleSet;
  prove(text: string): string | undefined;
};

/** bench/src/lib.rs, built with one of its two profiles. */
export function load(page: Page, profile: string): Promise<JSHandle<Exports>> {
  const stem = `${PROJECT}/target/bench/${profile}/ninefold_bench`;
  return page.evaluateHandle(
    async ([script, bytes]): Promise<Exports> => {
      const exports = new Function(`${script}; return wasm_bindgen`)();
      await exports({ module_or_path: Uint8Array.from(atob(bytes), (byte) => byte.charCodeAt(0)) });
      return exports;
    },
    [readFileSync(`${stem}.js`, "utf8"), readFileSync(`${stem}_bg.wasm`, "base64")],
  );
}

export async function benchWasm(folder: string): Promise<void> {
  const browser = await chromium.launch(chromiumOptions);
  const page = await browser.newPage();
  const modules = { ours: await load(page, "worker"), peer: await load(page, "release") };

  console.log(`Solving in Chromium ${browser.version()}, against the sudoku crate`);
  const ratios: number[] = [];
  for (const name of SETS) {
    const text = readFileSync(`${folder}/${name}.txt`, "utf8").repeat(
      name === "top95" ? 40 : name.startsWith("hardest") ? 1 : 3,
    );
    const solver = async (side: Side): Promise<Timed> => {
      const set = await modules[side].evaluateHandle((exports, text) => new exports.PuzzleSet(text), text);
      assert(await set.evaluate((set) => set.answers_agree()), `the answers differ on ${name}`);
      return () =>
        set.evaluate((set, side) => {
          const start = performance.now();
          set[`solve_${side}`]();
          return (performance.now() - start) / set.size();
        }, side);
    };
    ratios.push(await compare(name, await solver("ours"), await solver("peer")));
  }
  reportMean(ratios);

  const generator =
    (side: Side): Timed =>
    () =>
      modules[side].evaluate((exports, side) => {
        const start = performance.now();
        exports[`minimal_${side}`](2000);
        return (performance.now() - start) / 2000;
      }, side);
  await compare("making minimal puzzles", generator("ours"), generator("peer"));
  await browser.close();
}
