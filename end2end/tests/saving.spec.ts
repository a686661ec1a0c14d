import { expect } from "@playwright/test";
import { App, PUZZLE, test, WITH_4 } from "../support/app.ts";
import { press } from "../support/print.ts";

const KEY = `ninefold:game:${PUZZLE.replaceAll("0", ".")}`;

test("a reload, Back or a killed tab returns to the same position and history", async ({ app, page, context }) => {
  await app.open();
  const first = await app.digits();
  await page.reload();
  await app.expectDigits(first);
  await app.open(`#p=${PUZZLE}`);
  await app.press("Shift+Digit1", "4");
  await page.getByRole("link", { name: "Learn" }).click();
  await page.goBack();
  await app.expectDigits(WITH_4);
  await page.close({ runBeforeUnload: false });
  const next = new App(await context.newPage());
  await next.open();
  await next.expectDigits(WITH_4);
  await next.click("Undo");
  await expect(next.cell(2)).toHaveAttribute("aria-label", /notes 1/);
});

test("a new game leaves the old one in the list", async ({ app }) => {
  await app.open(`#p=${PUZZLE}`);
  await app.press("4");
  await app.click("New game", /^Hard/);
  await expect.poll(() => app.digits()).not.toBe(WITH_4);
  await app.click("More", "Games and records");
  await app
    .row(/^Easy.*50 cells left/)
    .getByRole("button", { name: "Resume" })
    .click();
  await app.expectDigits(WITH_4);
});

for (const [text, cause] of [
  ['{"version":1,"data":{"puz', "damaged"],
  ['{"version":9,"data":[]}', "newer version"],
]) {
  test(`what is ${cause} is reported and kept`, { tag: "@rare" }, async ({ app, page }) => {
    const entries = { [KEY]: text, "ninefold:settings": text, "ninefold:batch": text, "ninefold:print-form": text };
    await app.store(entries);
    await app.open(`#p=${PUZZLE}`);
    await expect(page.getByRole("alert").filter({ hasText: cause })).toBeVisible();
    await app.press("4");
    await app.setting("Show the timer", false);
    await app.click("More", "Games and records");
    await expect(page.getByRole("listitem").filter({ hasText: cause })).toHaveCount(4);
    await app.open("print");
    await app.click("Generate");
    await app.expectText("4 puzzles");
    await app.open(`#p=${PUZZLE}`);
    await app.expectDigits(WITH_4);
    expect(await app.stored()).toMatchObject(entries);
  });
}

for (const fault of ["blocked", "full"]) {
  test(
    `with storage ${fault}, games that leave the board are listed and exported`,
    { tag: "@rare" },
    async ({ app, page }) => {
      if (fault === "blocked") await app.blockStorage();
      await app.open(`#p=${PUZZLE}`);
      await app.expectText("Easy");
      if (fault === "full") await app.fillStorage();
      await app.press("f", "4");
      await app.expectText("Not saving");
      await page.evaluate((other) => (location.hash = `p=${other}`), `5346${PUZZLE.slice(4)}`);
      await app.expectText(/Your other game .* until this tab is closed/);
      await app.press("8");
      await app.click("New game", /^Hard/);
      await expect(page.locator(".game-name")).toHaveText("Hard");
      await app.click("More", "Games and records");
      await expect(app.row(/^Easy.*48 cells left/)).toHaveCount(1);
      expect((await app.download("Export everything")).toString()).toContain("[[5,8,0,0,0,0]]");
      await app
        .row(/^Easy.*50 cells left/)
        .getByRole("button", { name: "Resume" })
        .click();
      await app.expectDigits(WITH_4);

      await page.getByRole("link", { name: "Print" }).click();
      await app.click(/^A class/);
      await app.expectText("30 puzzles");
      await app.expectText("Not saving");
      expect((await app.download("Export")).toString()).toContain("[[5,8,0,0,0,0]]");
      const [warning] = await Promise.all([page.waitForEvent("dialog"), page.close({ runBeforeUnload: true })]);
      expect(warning.type()).toBe("beforeunload");
      await warning.accept();
    },
  );
}

test("with storage full, play goes on, and saving resumes when there is room", async ({ app, page }) => {
  await app.open(`#p=${PUZZLE}`);
  await app.fillStorage();
  await app.press("f", "4");
  await app.expectText("Not saving");
  await page.evaluate(() => localStorage.removeItem("filler"));
  await app.enter(3, "6");
  await expect(page.getByText("Not saving")).toHaveCount(0);
  await page.reload();
  await app.expectDigits(`5346${PUZZLE.slice(4)}`);
});

test("two tabs keep each other's moves", async ({ app, context }) => {
  const other = new App(await context.newPage());
  for (const tab of [app, other]) await tab.open(`#p=${PUZZLE}`);
  await app.enter(2, "4");
  await other.enter(3, "6");
  await app.enter(5, "8");
  await other.expectDigits(`534678${PUZZLE.slice(6)}`);
  await other.click("New game", /^Hard/);
  await other.expectText("Hard");
  await app.open();
  await app.expectDigits(`534678${PUZZLE.slice(6)}`);
});

test("time spent in a second tab is not written over by the first", async ({ app, page, context }) => {
  await context.clock.install();
  await app.open(`#p=${PUZZLE}`);
  await app.click("More", "Settings");
  const other = new App(await context.newPage());
  await other.open(`#p=${PUZZLE}`);
  await context.clock.runFor(90_000);
  await other.page.close();
  await app.click("Close");
  await app.enter(2, "4");
  await page.reload();
  expect(await app.seconds()).toBeGreaterThanOrEqual(90);
});

test("the timer stops behind a dialog, and a pause outlasts the browser", async ({ app, page, context }) => {
  await context.clock.install();
  await app.open(`#p=${PUZZLE}`);
  await app.click("More", "Settings");
  const before = await app.seconds();
  await context.clock.runFor(90_000);
  expect(await app.seconds()).toBe(before);
  await app.click("Close", "Pause");
  await page.close();
  const next = new App(await context.newPage());
  await next.open();
  await expect(next.button("Resume")).toBeVisible();
});

test("two Print tabs share a batch's settings, and each keeps its own batch", async ({ app, page, context }) => {
  const other = new App(await context.newPage());
  await app.open("print/");
  await press(app, "Test data");
  await app.expectText("10 puzzles");
  await other.open("print/");
  await other.field("Title").fill("Year 6");
  await expect(app.field("Title")).toHaveValue("Year 6");
  await other.field("Number of puzzles").fill("3");
  await other.click("Generate");
  await other.expectText("3 puzzles");
  await other.field("Title").fill("Year 7");
  await page.reload();
  await app.expectText(/^10 puzzles/);
  await expect(app.field("Title")).toHaveValue("Year 6");
  await app.click("Replace puzzle 1");
  await app.expectText("Puzzle 1 was replaced");
  await other.page.reload();
  await other.expectText(/^3 puzzles/);
  await expect(other.field("Title")).toHaveValue("Year 7");
});

test("a shared position is the start of its game, and its wrong entries can be taken back", async ({
  app,
  page,
  browser,
  site,
}) => {
  const sender = new App(await browser.newPage({ baseURL: site.url }));
  await sender.open(`#p=${PUZZLE}`);
  await sender.press("f", "1");
  await sender.click("More", "Share");
  const [link, shared] = [await sender.copied(/link to this position/), `531${PUZZLE.slice(3)}`];
  await app.open();
  await app.setting("Automatic notes");
  await page.goto(link);
  await app.expectText("This position has notes of its own");
  await expect(app.button("Undo")).toBeDisabled();
  for (const wayBack of [["Undo"], ["More", "Restart"]]) {
    await app.enter(3, "2");
    await app.click(...wayBack);
    await app.expectDigits(shared);
  }
  await page.reload();
  await app.expectDigits(shared);
  await app.click("More", "Go back to before my first mistake");
  await app.expectDigits(PUZZLE);
});

test("lasting storage is asked for once there is something to keep", async ({ app, page, storedBefore }) => {
  await page.addInitScript(() => {
    window.asked = 0;
    navigator.storage.persist = async () => ++window.asked > 0;
    navigator.storage.persisted = async () => window.asked > 0;
  });
  await app.open(`#p=${PUZZLE}`);
  if (!storedBefore) {
    await app.click("More", "Games and records");
    await app.expectText("This browser may clear");
    await app.click("Close");
    expect(await page.evaluate("asked")).toBe(0);
  }
  await app.finish();
  await app.click("More", "Games and records");
  await expect(page.getByText("This browser may clear")).toHaveCount(0);
  expect(await page.evaluate("asked")).toBe(1);
});
