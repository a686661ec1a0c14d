import type { App } from "./app.ts";
import { Pdf } from "./pdf.ts";

export type Entry = Record<"puzzle" | "solution" | "level", string>;

export async function batchOf(app: App): Promise<Entry[]> {
  await app.field("As text").selectOption("JSON");
  const batch: Entry[] = JSON.parse((await app.download("Download text")).toString());
  return batch.map((entry) => ({ ...entry, puzzle: entry.puzzle.replaceAll(".", "0") }));
}

/** Picks a job, and waits for its pages. */
export async function pick(app: App, name: string, summary: string | RegExp): Promise<void> {
  await app.click(new RegExp(`^${name}`));
  await app.expectText(summary);
}

export async function preset(app: App, name: string, summary: string): Promise<Entry[]> {
  await pick(app, name, summary);
  return batchOf(app);
}

export const column = <Row>(rows: Row[], name: keyof Row): Row[keyof Row][] => rows.map((row) => row[name]);

export const downloadPdf = async (app: App, name?: string): Promise<Pdf> =>
  new Pdf(await app.download("Download PDF", name));
