import assert from "node:assert";
import { existsSync, readFileSync } from "node:fs";
import { pathToFileURL } from "node:url";
import { chromium } from "@playwright/test";
import { chromiumOptions } from "../support/browser.ts";
import { compare, report, type Timed } from "./measure.ts";
import { NINEFOLD, run, timed } from "./native.ts";
import { load } from "./wasm.ts";

const PEERS_LINK = "https://sigh.github.io/Interactive-Sudoku-Solver/?q=";

/** A puzzle as each side reads it. */
type Sample = Record<"ours" | "theirs" | "solution", string>;
type Prove = (text: string) => string;

/** Interactive Sudoku Solver, from a copy of its repository. */
async function loadPeer(folder: string): Promise<Prove> {
  Object.assign(globalThis, { self: globalThis, VERSION_PARAM: "" });
  const { SimpleSolver } = await import(pathToFileURL(`${folder}/js/sandbox/simple_solver.js`).href);
  return (text) => String(new SimpleSolver().uniqueSolution(text));
}

function samples(file: string): Sample[] {
  const lines = existsSync(file) ? readFileSync(file, "utf8").trimEnd().split("\n") : [];
  const sample = (line: string): Sample => {
    const { iss, forum_text, solution } = JSON.parse(line);
    return { ours: iss ? PEERS_LINK + iss : line, theirs: iss ?? forum_text, solution };
  };
  return lines.map(sample).filter(({ theirs }) => theirs);
}

function warmedUp(prove: Prove, set: Sample[], rounds: number): Timed {
  const round = (): number => {
    const start = performance.now();
    for (const { theirs, solution } of set) assert.equal(prove(theirs), solution);
    return (performance.now() - start) / set.length;
  };
  Array.from({ length: rounds }, round);
  return round;
}

function natively(set: Sample[]): Timed {
  const [solve, text] = [[NINEFOLD, "solve", "--jobs", "1"], set.map(({ ours }) => `${ours}\n`).join("")];
  assert.equal(run(solve, text), set.map(({ solution }) => `${solution}\n`).join(""));
  return timed(set.length, solve, text);
}

export async function benchVariants(folder: string, peerFolder: string | undefined): Promise<void> {
  console.log("Proving one solution on one thread, against Interactive Sudoku Solver, warm under Node");
  const variants = samples(`${process.env.NINEFOLD_VARIANTS ?? `${folder}/../../variants`}/puzzles.jsonl`);
  if (!peerFolder || variants.length === 0) return report("skipped", "it needs --peer, and NINEFOLD_VARIANTS");
  const prove = await loadPeer(peerFolder);
  const theirs = warmedUp(prove, variants, 3);
  await compare(`${variants.length} setters' puzzles, by the command`, natively(variants), theirs);

  const browser = await chromium.launch(chromiumOptions);
  const module = await load(await browser.newPage(), "worker");
  const inChromium: Timed = () =>
    module.evaluate((exports, set) => {
      const start = performance.now();
      if (set.some(({ ours, solution }) => exports.prove(ours) !== solution)) throw new Error("the answers differ");
      return (performance.now() - start) / set.length;
    }, variants);
  await inChromium();
  await compare("the same, in Chromium", inChromium, theirs);
  await browser.close();

  for (const name of ["killer-tarek", "killer-mathimagics"]) {
    const killers = samples(`${process.env.NINEFOLD_KINDS ?? `${folder}/../../kinds`}/${name}.jsonl`);
    if (killers.length > 0) await compare(name, natively(killers), warmedUp(prove, killers, 0), 3);
  }
}
