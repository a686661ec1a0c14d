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
}
