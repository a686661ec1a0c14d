import { expect } from "@playwright/test";
import { App, PUZZLE, SOLUTION, solve, test } from "../support/app.ts";

test.use({ locale: "en-GB" });

const setDate = (app, date) => app.page.clock.setFixedTime(new Date(`${date}T12:00`));

async function win(app, name) {
  await expect(app.page.locator(".game-name")).toHaveText(name);
  await expect(app.result()).toHaveCount(0);
  const puzzle = await app.digits();
  await app.finish(puzzle, solve(puzzle));
  await expect(app.result()).toBeVisible();
  return puzzle;
}

test("the daily puzzle is the same in any time zone on one date", async ({ browser, site }) => {
  const grids = [];
  for (const [timezoneId, time] of [
    ["Asia/Tokyo", "2026-12-24T15:30Z"],
    ["America/Los_Angeles", "2026-12-26T07:30Z"],
  ]) {
    const app = new App(await browser.newPage({ timezoneId, baseURL: site.url }));
    await app.page.clock.setFixedTime(new Date(time));
    await app.open();
    await app.click(/^Daily puzzle/, /^Daily Easy/);
    grids.push(await win(app, "Daily Easy"));
    await expect(app.result()).toContainText("Daily streak: 1 day.");
  }
  expect(grids[0]).toBe(grids[1]);
});

test("the next morning offers its puzzle in place of the finished board, and the streak grows", async ({ app }) => {
  await setDate(app, "2027-03-31");
  await app.open();
  await app.click("Daily puzzle", "Daily Medium");
  await win(app, "Daily Medium");
  await app.open();
  await expect(app.result()).toContainText("You won!");
  await setDate(app, "2027-04-01");
  await app.open();
  await app.expectText("your streak of 1 day");
  await expect(app.result()).toHaveCount(0);
  await app.click("Play today's Medium");
  await expect(app.button("Pause")).toBeVisible();
  await win(app, "Daily Medium");
  await expect(app.button("Daily puzzle, streak of 2 days")).toBeVisible();
});

test("a tab left open overnight makes the offer too, but never over a game in progress", async ({ app, page }) => {
  const comeBackOn = async (date) => {
    await setDate(app, date);
    await page.evaluate(() => document.dispatchEvent(new Event("visibilitychange", { bubbles: true })));
  };
  await setDate(app, "2027-03-01");
  await app.open(`#p=${PUZZLE}`);
  await comeBackOn("2027-03-02");
  await expect(app.button("Play today's Easy")).toBeVisible();
  await app.enter(2, "4");
  await comeBackOn("2027-03-03");
  await app.cell(3).click();
  await expect(app.button(/^Play today's/)).toHaveCount(0);
});

test("yesterday's unfinished puzzle says whose it is, and leads on to today's", async ({ app, page }) => {
  await setDate(app, "2027-03-01");
  await app.open();
  await app.click("Daily puzzle", "Daily Easy");
  await app.expectText("Daily Easy");
  await app.click("More", "Reveal this cell");
  await setDate(app, "2027-03-02");
  await app.open();
  await app.expectText("This is the puzzle of 1 Mar 2027.");
  await expect(page.locator(".game-title")).toContainText("1 Mar 2027");
  await win(app, "Daily Easy");
  await app.click("Play today's Easy");
  await expect(page.locator(".game-title")).toHaveText("Daily Easy");
});

test("a past day can be won from the calendar, and mends no streak", async ({ app, page }) => {
  await setDate(app, "2027-03-01");
  await app.open();
  await app.click("Daily puzzle");
  for (const name of ["2 Mar 2027", "Next month"]) await expect(app.button(name)).toBeDisabled();
  await app.click("Previous month", "28 Feb 2027", "Daily Easy");
  await win(app, "Daily Easy");
  await expect(app.result()).toContainText("adds nothing to your streak");
  await app.click("Daily puzzle", "Daily Hard");
  await win(app, "Daily Hard");
  await page.reload();
  await app.click("Daily puzzle, streak of 1 day");
  for (const name of ["1 Mar 2027, won on the day", "Daily Hard, won"]) await expect(app.button(name)).toBeVisible();
  await app.click("Previous month", "28 Feb 2027, won later");
  await expect(app.button("Daily Easy, won")).toBeVisible();
});

test("a daily puzzle whose solution was shown says so, and is not done", async ({ app }) => {
  await setDate(app, "2027-03-01");
  await app.open();
  await app.click("Daily puzzle", "Daily Easy");
  await app.expectText("Daily Easy");
  await app.click("More", "Show solution");
  await app.expectText("or for your streak");
  await app.click("Show it anyway", "Hide solution");
  await win(app, "Daily Easy");
  await expect(app.button("Share result")).toHaveCount(0);
  await app.click("Daily puzzle");
  for (const name of ["Daily Easy, solution seen", "1 Mar 2027"]) await expect(app.button(name)).toBeVisible();
});

test("a result goes to the share sheet or else the clipboard, with no spoiler", async ({ app, page, site }) => {
  const shareBy = (share) =>
    page.evaluate(`void Object.defineProperty(navigator, "share", { value: ${share}, configurable: true })`);
  await app.open(`#p=${PUZZLE}`);
  await app.expectText("Easy");
  await app.finish(PUZZLE, SOLUTION);
  const text = `Ninefold Sudoku, Easy: solved in ${await page.getByRole("timer").textContent()}, no hints.`;
  const url = `${site.url}#p=${PUZZLE}`;
  await expect(page.getByRole("img", { name: "Wins on 1 of the last 7 days" })).toBeVisible();
  await app.click("Share result");
  await expect(app.button("Download PNG")).toBeEnabled();
  for (const failing of ["undefined", "() => Promise.reject(new DOMException('', 'NotAllowedError'))"]) {
    await shareBy(failing);
    expect(await app.copied("Share with a link")).toBe(`${text}\n${url}`);
  }
  await shareBy("async (data) => { window.shared = { ...data, files: data.files?.map((file) => file.type) }; }");
  for (const files of [undefined, ["image/png"]]) {
    await page.evaluate(`void (navigator.canShare = () => ${Boolean(files)})`);
    await app.button("Share with a link").press("Enter");
    expect(await page.evaluate("shared")).toEqual({ text, url, files });
  }
});

test("the daily Killer keeps the streak, also when it comes by a link", async ({ app, page, browser, site }) => {
  await setDate(app, "2027-03-01");
  await app.open();
  await app.click(/^Daily puzzle/, "Killer", /^Daily Easy/);
  await expect(page.locator(".game-title")).toHaveText(/Daily Easy.*Killer/);
  await app.click("More", "Share");
  const link = await app.copied(/^Copy a link to the puzzle/);
  const friend = new App(await browser.newPage({ baseURL: site.url, locale: "en-GB" }));
  await setDate(friend, "2027-03-01");
  await friend.page.goto(link);
  await expect(friend.page.locator(".game-name")).toHaveText("Daily Easy");
  await friend.finish(await friend.digits(), solve(link));
  await expect(friend.result()).toContainText("Daily streak: 1 day.");
  await friend.click(/^Daily puzzle/);
  await expect(friend.button(/^Daily Easy Killer.*, won/)).toBeVisible();
  await friend.click("Classic");
  await expect(friend.button("Daily Easy")).toBeVisible();
});
