import { expect, type Locator, type Page } from "@playwright/test";
import type { App } from "../support/app.ts";
import type { Site } from "../support/server.ts";
import { wordsOf } from "../support/words.ts";

export interface Screen {
  /** What must stay where it is, through all of the screen's states. */
  keys?: string;
  /** Whether it is also looked at on a phone on its side. */
  turns?: boolean;
  visit(user: Visitor): Promise<void>;
}

/** Someone who goes through the app in any language, naming its controls by the ids of their messages. */
export class Visitor {
  readonly page: Page;
  readonly words: (id: string) => string;

  constructor(
    readonly app: App,
    readonly site: Site,
    language: string,
    private readonly look: (state: string) => Promise<void>,
  ) {
    this.page = app.page;
    this.words = wordsOf(language);
  }

  async click(...ids: string[]): Promise<void> {
    await this.app.click(...ids.map(this.words));
  }

  /** Presses a button whose name goes on with a line about it. */
  async pick(id: string): Promise<void> {
    await this.app.click(new RegExp(`^${this.words(id)}`));
  }

  field(id: string): Locator {
    return this.app.field(this.words(id));
  }

  async turnOn(setting: string): Promise<void> {
    await this.click("more", "settings");
    await this.page.getByLabel(this.words(setting)).check();
    await this.click("close");
  }

  /** Has the state looked at, once `selector` is on the page and nothing else is being waited for. */
  async show(state: string, selector: string): Promise<void> {
    await this.page.locator(selector).first().waitFor();
    await expect(this.page.locator(`:is(.late, .stale):not(:empty, ${selector})`)).toHaveCount(0);
    // Machines differ in their fonts, so the one that Ninefold prints with stands in. It is as wide as a phone's.
    await this.page.evaluate(async () => {
      for (const token of ["--sans", "--serif"]) document.documentElement.style.setProperty(token, "Inter");
      await Promise.all(["400", "600"].map((weight) => document.fonts.load(`${weight} 1rem Inter`)));
    });
    await this.look(state);
  }
}

/** Does what the setting does. */
export async function setTextSize(page: Page, size: string): Promise<void> {
  await page.evaluate((size) => document.documentElement.setAttribute("data-text-size", size), size);
}
