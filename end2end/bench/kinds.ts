import assert from "node:assert";
import { existsSync, readFileSync } from "node:fs";
import { compare, report, type Timed } from "./measure.ts";
import { NINEFOLD, run, timed } from "./native.ts";

/** A kind and a level, with the parameters for which Solo's puzzles mostly get that level from Ninefold. */
const LIKE_LEVELS: [string, string, string][] = [
  ["diagonal", "easy", "3x3xdb"],
  ["diagonal", "hard", "3x3xdi"],
  ["diagonal", "expert", "3x3xde"],
  ["jigsaw", "easy", "9jdb"],
  ["jigsaw", "hard", "9jdi"],
  ["jigsaw", "expert", "9jde"],
  ["killer", "medium", "3x3k"],
  ["killer", "hard", "3x3kdi"],
];
/** Interactive Sudoku Solver's seconds for each file, on a machine where qqwing took 1.5 over top1465. */
const PEER_SECONDS: [string, number][] = [
  ["killer-tarek", 1.06],
  ["killer-mathimagics", 54],
];
const QQWING_SECONDS = 1.5;

export async function benchKinds(folder: string): Promise<void> {
  console.log("Generating other kinds natively, on one thread, against Solo");
  for (const [kind, level, solo] of LIKE_LEVELS) {
    const ours = [NINEFOLD, "generate", "--jobs", "1", "--count", "500", "--kind", kind, "--level", level];
    await compare(
      `${kind}, ${level}, against ${solo}`,
      timed(500, ours),
      timed(50, ["sgt-solo", "--generate", "50", solo]),
      3,
    );
  }
  const kinds = process.env.NINEFOLD_KINDS ?? `${folder}/../../kinds`;
  if (!existsSync(kinds)) return report("hard Killers", "skipped: set NINEFOLD_KINDS");
  console.log("Proving hard Killers on one thread, against Interactive Sudoku Solver's times scaled by qqwing's");
  const yardstick = timed(1, ["qqwing", "--solve", "--count-solutions"], readFileSync(`${folder}/top1465.txt`, "utf8"));
  for (const [name, seconds] of PEER_SECONDS) {
    const text = readFileSync(`${kinds}/${name}.jsonl`, "utf8");
    const solutions: string[] = text
      .trimEnd()
      .split("\n")
      .map((line) => JSON.parse(line).solution);
    const solve = [NINEFOLD, "solve", "--jobs", "1"];
    assert(run(solve, text) === `${solutions.join("\n")}\n`, `the answers differ on ${name}`);
    const theirs: Timed = async () => ((await yardstick()) * seconds) / QQWING_SECONDS / solutions.length;
    await compare(name, timed(solutions.length, solve, text), theirs, 3);
  }
}
