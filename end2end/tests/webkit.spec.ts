import { spawn } from "node:child_process";
import { createServer } from "node:net";
import { expect } from "@playwright/test";
import { Builder, By, until } from "selenium-webdriver";
import { PHOTO, PUZZLE, SOLUTION, storageFixture, test } from "../support/app.ts";

async function freePort() {
  const server = createServer();
  await new Promise((listening) => server.listen(0, "127.0.0.1", listening));
  const { port } = server.address();
  await new Promise((closed) => server.close(closed));
  return port;
}

// Playwright needs its own patched WebKit, so WebKitGTK is driven through WebDriver. It cannot print to a file that way.
test("play, solve and print in WebKit", { tag: "@release" }, async ({ site, storedBefore }) => {
  const port = await freePort();
  const server = spawn("xvfb-run", ["--auto-servernum", "WebKitWebDriver", `--port=${port}`], {
    detached: true,
    stdio: "ignore",
  });
  try {
    const address = `http://127.0.0.1:${port}`;
    await expect
      .poll(() =>
        fetch(`${address}/status`).then(
          ({ ok }) => ok,
          () => false,
        ),
      )
      .toBe(true);
    const driver = await new Builder().usingServer(address).withCapabilities({ browserName: "MiniBrowser" }).build();
    const shown = () => driver.executeScript(() => `${location.href} shows: ${document.body.innerText}`);
    const find = (locator) =>
      driver.wait(until.elementLocated(locator), 30_000).catch(async (error) => {
        throw new Error(await shown(), { cause: error });
      });
    const click = async (text) =>
      (await find(By.xpath(`//*[self::button or self::a][starts-with(normalize-space(), "${text}")]`))).click();
    const text = (selector) =>
      driver.executeScript(
        (selector) => [...document.querySelectorAll(selector)].map((found) => found.textContent).join(""),
        selector,
      );

    await driver.get(`${site.url}404.html`);
    await driver.executeScript((entries) => void Object.assign(localStorage, entries), storageFixture(storedBefore));
    await driver.get(`${site.url}solve/`);
    await (await find(By.css("label:not(.camera) [type=file]"))).sendKeys(PHOTO);
    await expect.poll(() => text("[role=gridcell]")).toBe(PUZZLE.replaceAll("0", ""));
    await expect.poll(() => text(".sentence")).toContain("a sound Easy puzzle");
    expect(await (await find(By.css("nav [aria-current]"))).getCssValue("text-decoration-line")).toBe("underline");

    await click("Open in Play");
    await find(By.css(".play"));
    for (const [index, cell] of (await driver.findElements(By.css("[role=gridcell]"))).entries()) {
      if (PUZZLE[index] === "0") await driver.actions().click(cell).sendKeys(SOLUTION[index]).perform();
    }
    await expect.poll(() => text(".result h2")).toBe("You won!");

    await driver.get(`${site.url}print/`);
    await click("A week");
    await expect.poll(() => text(".summary")).toBe("7 puzzles on 3 pages");
    expect((await text(".pages svg")).match(/[A-Z][a-z]+day/g)).toHaveLength(14);
    await driver.executeScript(
      () =>
        (URL.createObjectURL = (blob) => (
          blob
            .slice(0, 4)
            .text()
            .then((start) => (document.title = start)),
          "#"
        )),
    );
    await click("Download PDF");
    await expect.poll(() => driver.getTitle()).toBe("%PDF");
    await driver.quit();
  } finally {
    process.kill(-server.pid);
  }
});
