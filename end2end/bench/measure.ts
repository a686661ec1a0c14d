import type { Page } from "@playwright/test";

export const SETS: string[] = [
  "easy",
  "minimal",
  "17-clue",
  "top95",
  "top1465",
  "hardest-11plus",
  "hardest-1106",
  "several-solutions",
];

/** Runs some work, and gives the milliseconds that each of its puzzles took. */
export type Timed = () => number | Promise<number>;

export function median(values: number[]): number {
  return values.toSorted((a, b) => a - b)[values.length >> 1];
}

export function report(name: string, figure: string): void {
  console.log(`  ${name.padEnd(52)} ${figure}`);
}

/** Times the two sides in turn, so that both meet the same machine, and gives how much faster ours is. */
export async function compare(name: string, ours: Timed, theirs: Timed, rounds: number = 7): Promise<number> {
  const pairs: number[][] = [];
  while (pairs.length < rounds) pairs.push([await ours(), await theirs()]);
  const ratio = median(pairs.map(([ours, theirs]) => theirs / ours));
  const rates = [0, 1].map((side) => Math.round(1000 / median(pairs.map((pair) => pair[side]))));
  report(name, `${ratio.toFixed(2)}×   (${rates[0]} against ${rates[1]} a second)`);
  return ratio;
}

export function reportMean(ratios: number[]): void {
  report(
    "geometric mean",
    `${(ratios.reduce((product, ratio) => product * ratio) ** (1 / ratios.length)).toFixed(2)}×`,
  );
}

export const milliseconds = (value: number): string => `${value.toFixed(1)} ms`;

export async function slowDown(page: Page, network: boolean): Promise<void> {
  const session = await page.context().newCDPSession(page);
  await session.send("Emulation.setCPUThrottlingRate", { rate: 4 });
  // Lighthouse's slow 4G.
  const slow4g = { offline: false, latency: 150, downloadThroughput: 1_600_000 / 8, uploadThroughput: 750_000 / 8 };
  if (network) await session.send("Network.emulateNetworkConditions", slow4g);
}
