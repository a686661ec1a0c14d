// Holds every screen to the rules of layout, at each size, in a short and a long language, and at the largest text.
import { expect } from "@playwright/test";
import { test } from "../support/app.ts";
import { inspect } from "./inspect.ts";
import { SCREENS } from "./list.ts";
import { setTextSize, Visitor } from "./visitor.ts";

const DESKTOP = { width: 1366, height: 657 };
const ON_ITS_SIDE = { width: 664, height: 390 };
const SIZES = [{ width: 320, height: 568 }, { width: 390, height: 664 }, { width: 390, height: 720 }, DESKTOP];

test.use({ viewport: DESKTOP, reducedMotion: "reduce" });

for (const [name, { keys = ":not(*)", turns, visit }] of Object.entries(SCREENS)) {
  for (const locale of ["en", "de"]) {
    test.describe(() => {
      test.use({ locale });
      test(`${name}, in ${locale}`, { tag: locale === "de" ? "@rare" : [] }, async ({ app, page, site }) => {
        const device = await page.context().newCDPSession(page);
        const [faults, firstPlaces] = [new Map<string, string[]>(), new Map<string, number[]>()];
        async function look(state: string): Promise<void> {
          for (const size of turns ? [...SIZES, ON_ITS_SIDE] : SIZES) {
            await device.send("Emulation.setTouchEmulationEnabled", { enabled: size !== DESKTOP });
            await page.setViewportSize(size);
            for (const text of ["largest", "normal"]) {
              await setTextSize(page, text);
              const [where, found] = [`${size.width}×${size.height} ${text}`, await page.evaluate(inspect, keys)];
              for (const [key, place] of Object.entries(found.keys)) {
                const first = firstPlaces.get(where + key) ?? place;
                firstPlaces.set(where + key, first);
                if (place.some((edge, side) => Math.abs(edge - first[side]) > 1)) found.faults.push(`moves: ${key}`);
              }
              for (const fault of found.faults.map((fault) => `${state} | ${fault}`)) {
                faults.set(fault, [...(faults.get(fault) ?? []), where]);
              }
            }
          }
        }
        await visit(new Visitor(app, site, locale, look));
        expect([...faults].map(([fault, places]) => `${fault} at ${places.join(", ")}`)).toEqual([]);
      });
    });
  }
}

test("each kind of fault is found", async ({ page }) => {
  await page.setViewportSize(SIZES[0]);
  await page.setContent(`<!doctype html>
    <p style="height: 20px; width: 90px; overflow: hidden">The second line is lost</p>
    <p style="width: 9px">one word to a line</p>
    <p>Under</p><p style="margin-top: -34px">Over</p>
    <button style="width: 20px; height: 20px; padding: 0">i</button>
    <button style="position: absolute; left: 310px; width: 44px; height: 44px" aria-label="Far"></button>`);
  expect((await page.evaluate(inspect, "button")).faults).toEqual([
    'cut: "The second line is lost"',
    'squeezed: "one word to a line" is one word wide',
    'small: "i"',
    'off screen: "Far"',
    'overlap: "Under" and "Over"',
    "sideways: the page scrolls",
  ]);
});
