import { chromium } from "@playwright/test";
import { App, CHAIN, PUZZLE } from "../support/app.ts";
import { chromiumOptions } from "../support/browser.ts";
import { DIST, SERVED, serve } from "../support/server.ts";
import { timeKeys } from "./app.ts";
import { compare, median } from "./measure.ts";

/** From a click on the button named `name` to the frame in which `selector` holds `text`. */
function timeClick(app: App, name: string, selector: string, text: string): Promise<number> {
  return app.button(name).evaluate(
    async (button: HTMLElement, [selector, text]) => {
      const start = performance.now();
      button.click();
      do await new Promise(requestAnimationFrame);
      while (!document.querySelector(selector)?.textContent?.includes(text));
      return performance.now() - start;
    },
    [selector, text],
  );
}

async function key(app: App): Promise<number> {
  await app.open(`#p=${PUZZLE}`);
  await app.page.waitForTimeout(3000);
  await app.press("f");
  return median(await timeKeys(app, 45));
}

async function hint(app: App): Promise<number> {
  await app.open(`#p=${CHAIN}`);
  await app.page.waitForTimeout(3000);
  return timeClick(app, "Hint", ".advice", "Which technique?");
}

async function hundredPuzzles(app: App): Promise<number> {
  await app.open("print/");
  await app.field("Number of puzzles").fill("100");
  await app.field("Level").selectOption("Expert");
  await app.page.waitForTimeout(3000);
  return timeClick(app, "Generate", ".summary", "100 puzzles");
}

export async function benchServed(): Promise<void> {
  const browser = await chromium.launch(chromiumOptions);
  console.log("The release, against what scripts/serve builds");
  for (const [name, measure] of Object.entries({
    "a key": key,
    "a hint": hint,
    "100 Expert puzzles": hundredPuzzles,
  })) {
    const timeIn = (folder: string) => async (): Promise<number> => {
      const site = await serve(folder);
      const page = await browser.newPage({ baseURL: site.url, serviceWorkers: "block" });
      return measure(new App(page)).finally(() => page.close().then(site.close));
    };
    await compare(name, timeIn(DIST), timeIn(SERVED), 3);
  }
  await browser.close();
}
