import { execFileSync } from "node:child_process";
import { readFileSync } from "node:fs";
import { test as base, expect, type Locator, type Page } from "@playwright/test";
import { DIST, PROJECT, serve, type Site } from "./server.ts";

export const PUZZLE = "530070000600195000098000060800060003400803001700020006060000280000419005000080079";
export const SOLUTION = "534678912672195348198342567859761423426853791713924856961537284287419635345286179";

export const WITH_4 = `534${PUZZLE.slice(3)}`;
/** A Master puzzle that takes an alternating inference chain. */
export const CHAIN = ".4........7....136..9.8.....5416.....9..48......7..........2.95..28..3....1..52..";
/** Arto Inkala's puzzle, which takes nested nets. */
export const INKALA = "800000000003600000070090200050007000000045700000100030001000068008500010090000400";
export const SMALL = "..3...2..4...2..";
/** A Hard 16×16 puzzle. */
export const LARGE =
  "8.B......5F.2D.CF9.E.......41..8.75..4.D.EG....BG.D.137.C..B.94." +
  "E..C...4..1...BG3D.7G.9.68B.....A.....F...7E...1.G.F38.E2C.A..74" +
  ".4.G9B.CE1.FD35..16..FE...2.8....E8B2.6.5...G.1..2.34DG.....E.A." +
  "D.3.....B...F1.....9D....F........G5A928..DC....1C7...3BA25.4G..";
/** It has one solution, and no givens. */
export const KILLER_6 = "2x3k:zj,aa_a___a__b____a___aa____a___abbab_aaaa,9a12a7_8_4a9c11b6_12a3c5a8_13a14a5f";
export const JIGSAW_6 = "6j:a4a2a6j5b5j5a3a2a,_e__acaa_b_cea___b__aab_a__c_";
/** A link to f-puzzles, with a title and thirteen rules. Its solution is `SOLUTION`. */
export const MIXED = readFileSync(`${PROJECT}/end2end/fixtures/mixed-link.txt`, "utf8").trim();
/** The JSON of f-puzzles, with a rule that only its prose and a line state. */
export const AS_DRAWN = JSON.stringify({
  size: 4,
  title: "<b>Steps</b>",
  ruleset: "Digits on the blue line go up in equal steps.",
  grid: [..."1.....1.2......1".matchAll(/..../g)].map(([row]) =>
    [...row].map((value) => (value === "." ? {} : { value: Number(value), given: true })),
  ),
  line: [{ lines: [["R1C1", "R1C2", "R1C3", "R1C4"]], outlineC: "#66BBFF", width: 0.4 }],
  solution: [..."1234431221433421"].map(Number),
});
/** `PUZZLE`, photographed. */
export const PHOTO = `${PROJECT}/crates/cli/tests/pictures/mirrored-by-exif.jpg`;

export function ninefold(flags: string[], input: string): string {
  return execFileSync(`${PROJECT}/target/debug/ninefold`, flags, { input }).toString().trim();
}

export function solve(puzzle: string): string {
  return ninefold(["solve"], puzzle);
}

export function storageFixture(name: string): Record<string, string> {
  return name ? JSON.parse(readFileSync(`${PROJECT}/end2end/fixtures/${name}`, "utf8")) : {};
}

/** Keeps the page's requests for `url` waiting until the returned function is called. */
export async function holdRequests(page: Page, url: RegExp): Promise<() => void> {
  let release: () => void;
  const released = new Promise<void>((resolve) => (release = resolve));
  await page.route(url, (route) => released.then(() => route.continue()));
  return () => release();
}

/** Waits until a service worker serves the page. */
export async function isControlled(page: Page): Promise<void> {
  await page.waitForFunction(() => navigator.serviceWorker.controller);
}

/** The app in one tab, driven as a person would. */
export class App {
  constructor(readonly page: Page) {}

  async open(route: string = ""): Promise<void> {
    await this.page.goto(`./${route}`);
    await expect(this.page.getByRole("navigation")).toBeVisible();
  }

  button(name: string | RegExp): Locator {
    return this.page.getByRole("button", { name, exact: true });
  }

  async click(...names: (string | RegExp)[]): Promise<void> {
    for (const name of names) await this.button(name).click();
  }

  /** Taps each in turn, at a pace that is no double tap. */
  async tap(...names: (string | RegExp)[]): Promise<void> {
    for (const name of names) {
      await this.page.waitForTimeout(450);
      await this.button(name).tap();
    }
  }

  async doubleTap(target: Locator): Promise<void> {
    await this.page.waitForTimeout(450);
    await target.scrollIntoViewIfNeeded();
    const { x, y, width, height } = (await target.boundingBox()) ?? { x: 0, y: 0, width: 0, height: 0 };
    const touch = await this.page.context().newCDPSession(this.page);
    // With times of their own, the taps are 150 ms apart however busy the machine is.
    const start = Date.now() / 1000;
    for (const timestamp of [start, start + 0.15]) {
      const touchPoints = [{ x: x + width / 2, y: y + height / 2 }];
      await touch.send("Input.dispatchTouchEvent", { type: "touchStart", touchPoints, timestamp });
      await touch.send("Input.dispatchTouchEvent", { type: "touchEnd", touchPoints: [], timestamp: timestamp + 0.03 });
      await this.page.waitForTimeout(150);
    }
  }

  /** A low window is laid out as a phone on its side only if it has a touch screen. */
  async useTouchScreen(enabled: boolean): Promise<void> {
    const device = await this.page.context().newCDPSession(this.page);
    await device.send("Emulation.setTouchEmulationEnabled", { enabled });
  }

  async press(...keys: string[]): Promise<void> {
    for (const key of keys) await this.page.keyboard.press(key);
  }

  field(label: string): Locator {
    return this.page.getByLabel(label, { exact: true });
  }

  /** Opens every fold that is on the page. */
  async unfold(): Promise<void> {
    await this.page.locator(".fold").first().waitFor();
    const closed = this.page.locator(".fold:not([open]) > summary");
    while ((await closed.count()) > 0) await closed.first().press("Enter");
  }

  cell(index: number): Locator {
    return this.page.getByRole("gridcell").nth(index);
  }

  async enter(index: number, digit: string): Promise<void> {
    await this.cell(index).click();
    await this.press(digit);
  }

  /** Drags through cells with the mouse. */
  async drag(first: number, ...others: number[]): Promise<void> {
    await this.cell(first).hover();
    await this.page.mouse.down();
    for (const index of others) await this.cell(index).hover();
    await this.page.mouse.up();
  }

  /** Clicks a point of the board, in cells across and down from its corner. */
  async clickAt(across: number, down: number): Promise<void> {
    await this.cell(0).scrollIntoViewIfNeeded();
    const { x, y, width, height } = (await this.cell(0).boundingBox()) ?? { x: 0, y: 0, width: 0, height: 0 };
    await this.page.mouse.click(x + across * width, y + down * height);
  }

  /** The digits that a board's cells announce, with 0 for a blank. */
  digits(role: "gridcell" | "cell" = "gridcell"): Promise<string> {
    return this.page
      .getByRole(role)
      .evaluateAll((cells) => cells.map((cell) => /box \d, (\d)/.exec(cell.ariaLabel ?? "")?.[1] ?? "0").join(""));
  }

  async expectDigits(digits: string, role: "gridcell" | "cell" = "gridcell"): Promise<void> {
    await expect.poll(() => this.digits(role)).toBe(digits);
  }

  /** Fills in a puzzle from the keyboard alone. */
  async finish(puzzle: string = PUZZLE, solution: string = SOLUTION): Promise<void> {
    await this.cell(0).focus();
    const keys = [...solution].flatMap((digit, index) => [
      ...(puzzle[index] === "0" ? [digit] : []),
      ...(index < 80 ? ["ArrowRight", ...(index % 9 === 8 ? ["ArrowDown"] : [])] : []),
    ]);
    // They arrive in order, and waiting for each would draw a frame for each.
    await Promise.all(keys.flatMap((key) => [this.page.keyboard.down(key), this.page.keyboard.up(key)]));
  }

  /** Opens Solve's steps, and goes to the first with a technique. */
  async jumpToStep(technique: string): Promise<void> {
    await this.click("Next step");
    await this.pickStep(technique);
  }

  async pickStep(technique: string): Promise<void> {
    const list = this.page.locator(".step-list");
    if ((await list.getAttribute("open")) === null) await list.locator("summary").click();
    await list
      .locator("button", { hasText: `. ${technique}` })
      .first()
      .click();
  }

  async openExercise(subject: string, seed: number): Promise<void> {
    const data = { subject, seed, marked: [], is_placing: null, help: "None", has_failed: false, is_solved: false };
    await this.store({ "ninefold:draft:exercise": JSON.stringify({ version: 1, data }) });
    await this.page.evaluate(() => sessionStorage.clear());
    await this.open(`learn/#${subject}`);
    await expect(this.page.locator(".question .primary")).toBeEnabled();
  }

  /** What is said at the end of a game. */
  result(): Locator {
    return this.page.getByRole("region", { name: "Result" });
  }

  async setting(label: string | RegExp, on: boolean = true): Promise<void> {
    await this.click("More", "Settings");
    await this.page.getByLabel(label).setChecked(on);
    await this.click("Close");
  }

  async download(button: string, name?: string | RegExp): Promise<Buffer> {
    const [download] = await Promise.all([this.page.waitForEvent("download"), this.click(button)]);
    if (name)
      expect(download.suggestedFilename()).toEqual(typeof name === "string" ? name : expect.stringMatching(name));
    return readFileSync(await download.path());
  }

  async copied(button: string | RegExp): Promise<string> {
    await this.page.context().grantPermissions(["clipboard-read", "clipboard-write"]);
    await this.page.evaluate(() => navigator.clipboard.writeText(""));
    await this.click(button);
    const read = (): Promise<string> => this.page.evaluate(() => navigator.clipboard.readText());
    await expect.poll(read).not.toBe("");
    return read();
  }

  async expectText(text: string | RegExp): Promise<void> {
    await expect(this.page.getByText(text).first()).toBeVisible();
  }

  /** The row of a list of games that says `text`. */
  row(text: string | RegExp): Locator {
    return this.page.getByRole("listitem").filter({ hasText: text });
  }

  async seconds(): Promise<number> {
    const time = await this.page.locator("[role=timer]").textContent();
    return (time ?? "").split(":").reduce((sum, part) => sum * 60 + Number(part), 0);
  }

  async importBackup(file: string | Buffer): Promise<void> {
    const chosen = typeof file === "string" ? file : { name: "a.json", mimeType: "application/json", buffer: file };
    await this.field("Import a backup").setInputFiles(chosen);
  }

  async blockStorage(): Promise<void> {
    await this.page.addInitScript(`for (const name of ["localStorage", "sessionStorage"])
      Object.defineProperty(window, name, { get() { throw new DOMException("Denied", "SecurityError"); } })`);
  }

  async fillStorage(): Promise<void> {
    await this.page.evaluate(() => {
      for (let size = 1 << 23; size > 0; size >>= 1) {
        try {
          localStorage.filler = (localStorage.filler ?? "") + "x".repeat(size);
        } catch {
          // Too much: the next round tries half.
        }
      }
    });
  }

  stored(): Promise<Record<string, string>> {
    return this.page.evaluate(() => ({ ...localStorage }));
  }

  /** Writes to storage from a page of the same origin where the app is not running. */
  async store(entries: Record<string, string>): Promise<void> {
    await this.page.goto("./404.html");
    await this.page.evaluate((entries) => Object.assign(localStorage, entries) && null, entries);
  }
}

export interface Options {
  /** The build to serve, and the path to serve it under. */
  folder: string;
  prefix: string;
  /** The fixture that the browser's storage starts with. */
  storedBefore: string;
  /** Whether the browser promises to keep the storage. Where it does not, the app offers to be installed. */
  keepsStorage: boolean;
}

/** Every test gets a host of its own, and fails on a crash, a blocked resource or a foreign request. */
export const test = base.extend<Options & { site: Site; app: App }>({
  folder: [DIST, { option: true }],
  prefix: ["", { option: true }],
  storedBefore: ["", { option: true }],
  keepsStorage: [true, { option: true }],
  storageState: async ({ site, storedBefore }, use) => {
    const localStorage = Object.entries(storageFixture(storedBefore)).map(([name, value]) => ({ name, value }));
    // Playwright opens a page for each origin, which an empty browser can do without.
    await use({ cookies: [], origins: storedBefore ? [{ origin: new URL(site.url).origin, localStorage }] : [] });
  },
  site: async ({ folder, prefix }, use) => {
    const site = await serve(folder, prefix);
    await use(site);
    site.close();
  },
  baseURL: ({ site }, use) => use(site.url),
  app: async ({ page, context, site, keepsStorage }, use) => {
    await context.addInitScript(`navigator.storage && (navigator.storage.persisted = async () => ${keepsStorage})`);
    const faults: string[] = [];
    context.on("weberror", (error) => site.broken ?? faults.push(error.error().stack ?? "an error"));
    context.on("console", (line) => /Content.Security.Policy/.test(line.text()) && faults.push(line.text()));
    context.on("request", (request) => request.url().includes(new URL(site.url).origin) || faults.push(request.url()));
    await use(new App(page));
    expect(faults).toEqual([]);
  },
});
