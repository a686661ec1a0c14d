import type { App } from "./app.ts";
import { Pdf } from "./pdf.ts";

export type Entry = Record<"puzzle" | "solution" | "level", string>;

export async function batchOf(app: App): Promise<Entry[]> {
  await app.field("As text").selectOption("JSON");
  const batch: Entry[] = JSON.parse((await app.download("Download text")).toString());
  return batch.map((entry) => ({ ...entry, puzzle: entry.puzzle.replaceAll(".", "0") }));
}

/** Presses a job's card, which may be under "More". */
export async function press(app: App, name: string): Promise<void> {
  const more = app.page.locator(".presets [aria-pressed]");
  if ((await more.getAttribute("aria-pressed")) === "false") await more.click();
  await app.click(new RegExp(`^${name}`));
}

export async function chooseBy(app: App, way: string): Promise<void> {
  const list = app.field("Choose by");
  await list.waitFor({ state: "attached" });
  if (!(await list.isVisible())) await app.page.getByText("Kind, own puzzles and more").click();
  await list.selectOption(way);
}

/** Picks a job, and waits for its pages. */
export async function pick(app: App, name: string, summary: string | RegExp): Promise<void> {
  await press(app, name);
  await app.expectText(summary);
}

export async function preset(app: App, name: string, summary: string): Promise<Entry[]> {
  await pick(app, name, summary);
  return batchOf(app);
}

export const column = <Row>(rows: Row[], name: keyof Row): Row[keyof Row][] => rows.map((row) => row[name]);

export const downloadPdf = async (app: App, name?: string | RegExp): Promise<Pdf> =>
  new Pdf(await app.download("Download PDF", name));
