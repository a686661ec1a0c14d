import { readFileSync, writeFileSync } from "node:fs";
import type { Page } from "@playwright/test";
import { type App, PHOTO, PUZZLE } from "../support/app.ts";
import { PROJECT } from "../support/server.ts";
import { median, milliseconds, report, slowDown } from "./measure.ts";

/** A 12-megapixel JPEG with a camera's grain. */
async function largePhoto(page: Page): Promise<string> {
  const enlarge = async (bytes: number[]): Promise<string> => {
    const [width, height] = [3024, 4032];
    const context = new OffscreenCanvas(width, height).getContext("2d") as OffscreenCanvasRenderingContext2D;
    context.drawImage(await createImageBitmap(new Blob([new Uint8Array(bytes)])), 0, 0, width, height);
    const pixels = context.getImageData(0, 0, width, height);
    for (let at = 0; at < pixels.data.length; at++) if (at % 4 < 3) pixels.data[at] += 12 * Math.random() - 6;
    context.putImageData(pixels, 0, 0);
    const reader = new FileReader();
    reader.readAsDataURL(await context.canvas.convertToBlob({ type: "image/jpeg", quality: 0.92 }));
    await new Promise((loaded) => reader.addEventListener("load", loaded));
    return (reader.result as string).split(",")[1];
  };
  const path = `${PROJECT}/target/bench/photo.jpg`;
  writeFileSync(path, await page.evaluate(enlarge, [...readFileSync(PHOTO)]), "base64");
  return path;
}

export async function photo(app: App): Promise<void> {
  const path = await largePhoto(app.page);
  await app.open("solve/");
  await app.page.evaluate(`addEventListener("change", () => (window.start = performance.now()), true)`);
  const time = async (): Promise<number> => {
    const shown = app.page.evaluate<number>(`new Promise((done) =>
      new MutationObserver(() => document.querySelector(".review img") && done(performance.now() - start))
        .observe(document, { childList: true, subtree: true }))`);
    await app.field("Open a file").setInputFiles(path);
    await shown;
    await app.expectDigits(PUZZLE);
    await app.click("Clear");
    await app.page.waitForTimeout(500);
    return shown;
  };
  const medianTime = async (): Promise<number> => {
    const times: number[] = [];
    while (times.length < 7) times.push(await time());
    return median(times);
  };
  report("a 12-megapixel photo, with the reader's start", milliseconds(await time()));
  // Chromium slows the page alone, and not its workers or its decoder.
  report("the next photo, four times its time at full speed", milliseconds(4 * (await medianTime())));
  await slowDown(app.page, false);
  report("the next photo, 4× CPU", milliseconds(await medianTime()));
}
