import { compare } from "./measure.ts";
import { NINEFOLD, timed } from "./native.ts";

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
/** The same for a large classic grid, by its side. */
const LARGE_LEVELS: [string, string, string][] = [
  ["12", "hard", "3x4di"],
  ["12", "expert", "3x4da"],
  ["16", "hard", "4x4di"],
  ["16", "expert", "4x4da"],
];
const MODERN_KINDS: string[] = `thermo arrow kropki xv whispers renban region-sum between palindrome odd-even quadruple
  little-killer sandwich anti-knight anti-king non-consecutive windoku thermo,anti-knight arrow,kropki`.split(/\s+/);

export async function benchKinds(): Promise<void> {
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
  for (const [size, level, solo] of LARGE_LEVELS) {
    const ours = [NINEFOLD, "generate", "--jobs", "1", "--count", "100", "--size", size, "--level", level];
    await compare(
      `${size}×${size}, ${level}, against ${solo}`,
      timed(100, ours),
      timed(30, ["sgt-solo", "--generate", "30", solo]),
      3,
    );
  }
  for (const kind of MODERN_KINDS) {
    const ours = [NINEFOLD, "generate", "--jobs", "1", "--count", "50", "--kind", kind, "--level", "hard"];
    await compare(
      `${kind}, hard, against 3x3kdi`,
      timed(50, ours),
      timed(30, ["sgt-solo", "--generate", "30", "3x3kdi"]),
      3,
    );
  }
}
