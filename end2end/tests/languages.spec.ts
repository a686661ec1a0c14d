import { expect } from "@playwright/test";
import { App, isControlled, PUZZLE, test } from "../support/app.ts";
import { Pdf } from "../support/pdf.ts";
import { nextRelease } from "../support/releases.ts";
import { LANGUAGES, wordsOf } from "../support/words.ts";

const [de, fr] = [wordsOf("de"), wordsOf("fr")];

async function expectLanguage({ page }, language) {
  await expect(page.getByRole("link", { name: wordsOf(language)("learn"), exact: true })).toBeVisible();
  await expect(page.locator("html")).toHaveAttribute("lang", language);
}

async function change(app, from, to) {
  await app.click(wordsOf(from)("language"), wordsOf(to)("universal-language"));
  await expectLanguage(app, to);
}

for (const [locale, language, cell, date, firstWeekday, rating] of [
  ["de-AT", "de", "z1s6", "01.03.2027", "Mo", "1,2"],
  ["es-MX", "es", "f1c6", "1 mar 2027", "dom", "1.2"],
  ["es-ES", "es", "f1c6", "1 mar 2027", "lun", "1,2"],
  ["fr-FR", "fr", "L1C6", "1 mars 2027", "lun.", "1,2"],
  ["pt-PT", "pt-BR", "L1C6", "01/03/2027", "domingo", "1,2"],
  ["en-US", "en", "r1c6", "Mar 1, 2027", "Sun", "1.2"],
  ["ja-JP", "en", "r1c6", "1 Mar 2027", "Sun", "1.2"],
]) {
  test.describe(() => {
    test.use({ locale });
    test(`a browser in ${locale} gets hints, labels, titles, dates and numbers in ${language}`, async ({
      app,
      page,
    }) => {
      const words = wordsOf(language);
      await page.clock.setFixedTime(new Date("2027-03-01T12:00"));
      await app.open(`#p=${PUZZLE}`);
      await expectLanguage(app, language);
      await expect(page).toHaveTitle(`${words("play-title")} · Ninefold`);
      await expect(page.getByRole("grid", { name: words("sudoku-board") })).toBeVisible();
      await app.click(words("hint"), words("which-technique"), words("explain-it"));
      await expect(page.locator(".sentence")).toContainText(cell);
      await expect(page.locator(".sentence")).not.toContainText(language === "en" ? "{" : "on yellow");
      await page.locator(".ways button").first().click();
      await expect(app.button(date)).toBeVisible();
      await expect(page.locator(".weekdays span").first()).toHaveText(firstWeekday);
      await app.open("learn/#x-wing");
      await app.expectText(words("lesson-of-x-wing-idea"));
      await app.open("solve/");
      await app.click(words("example"));
      await expect(page.locator(".facts dd").nth(1)).toHaveText(rating);
    });
  });
}

test("a choice made on any page keeps the game and what was typed, and reaches the other tabs", async ({
  app,
  page,
}) => {
  await app.open(`#p=${PUZZLE}`);
  await app.press("4");
  await change(app, "en", "de");
  await expect(app.cell(2)).toHaveAccessibleName(/^Zeile 1, Spalte 3, Block 1, 4/);
  await app.open("print/");
  await app.field(de("print-title")).fill("Klasse 4b");
  await change(app, "de", "fr");
  await expect(app.field(fr("print-title"))).toHaveValue("Klasse 4b");
  const other = new App(await page.context().newPage());
  await other.open("help/");
  await other.click(fr("language"));
  await other.page.getByRole("link", { name: fr("language-corrections") }).click();
  await expect(other.page.getByText(fr("help-languages"))).toBeInViewport();
  await change(other, "fr", "es");
  await expectLanguage(app, "es");
});

test.describe(() => {
  test.use({ hasTouch: true, viewport: { width: 390, height: 664 } });
  test("a double tap on a language does not reach the page that it loads", async ({ app, page }) => {
    await app.open("print/");
    await app.tap("Language");
    const batch = (await app.stored())["ninefold:batch"];
    await app.doubleTap(app.button("Français"));
    await expectLanguage(app, "fr");
    await expect(page.locator(".pages svg").first()).toBeAttached();
    expect((await app.stored())["ninefold:batch"]).toBe(batch);
  });
});

test("a change keeps the mode, the cell and the hint, and a backup carries it", async ({
  app,
  page,
  browser,
  site,
}) => {
  await app.open(`#p=${PUZZLE}`);
  await app.cell(10).click();
  await app.click("Notes", "Hint", "Which technique?");
  await change(app, "en", "de");
  await expect(app.button(de("explain-it"))).toBeVisible();
  await expect(app.cell(10)).toHaveAttribute("aria-selected", "true");
  await expect(page.locator(".pad.mode-centre")).toBeVisible();

  await app.click(de("more"), de("games-and-records"));
  const other = new App(await browser.newPage({ baseURL: site.url }));
  await other.open();
  await other.click("More", "Games and records");
  await other.importBackup(await app.download(de("export-everything")));
  await expectLanguage(other, "de");
});

test("a malformed tag from the browser does not break the dates", async ({ app, page }) => {
  await page.addInitScript(() => Object.defineProperty(navigator, "languages", { value: ["en-US@posix"] }));
  await page.clock.setFixedTime(new Date("2027-03-01T12:00"));
  await app.open();
  await app.click(/^Daily puzzle/);
  await expect(app.button("1 Mar 2027")).toBeVisible();
});

test("a choice works with storage blocked", async ({ app }) => {
  await app.blockStorage();
  await app.open("learn/");
  await change(app, "en", "fr");
});

test("a language that does not download changes nothing, and the next try works", async ({ app, page, site }) => {
  await app.open();
  site.broken = /de\.words/;
  await app.click("Language", "Deutsch");
  await app.expectText("That language did not download");
  expect(await app.stored()).not.toHaveProperty("ninefold:language");
  site.broken = /nothing/;
  await app.click("Deutsch");
  await expectLanguage(app, "de");
  site.broken = /de\.words/;
  await page.reload();
  await expectLanguage(app, "en");
});

test("the pages can be in another language than the app, and a preset's title follows them", async ({ app, page }) => {
  await app.open("print/");
  await app.click(/^A week/);
  await app.expectText("7 puzzles on");
  await app.field("Language of the pages").selectOption("Deutsch");
  await expect(page.locator(".pages")).toContainText("Montag, ");
  await expect(app.field("Title")).toHaveValue(de("universal-week-title"));
  await page.reload();
  const text = new Pdf(await app.download("Download PDF")).pages().join("");
  expect(text).toContain(de("sheet-answers"));
  expect(text).not.toMatch(/Puzzle|Easy|Answers/);
  await app.field("Language of the pages").selectOption("As the app");
  await change(app, "en", "fr");
  await expect(app.field(fr("print-title"))).toHaveValue(fr("universal-week-title"));
  await expect(page.locator(".pages")).toContainText(fr("level-easy"));
});

test.describe("in a German browser", { tag: "@release" }, () => {
  test.use({ locale: "de-DE", serviceWorkers: "allow" });

  test("what is said before the app has loaded is German too", async ({ app, page, site }) => {
    site.broken = /\.words/;
    await page.goto("./");
    await app.expectText(de("site-not-loaded"));
    await expect(page).toHaveTitle(`${de("play-title")} · Ninefold`);
    await page.goto("no/such/page");
    await expect(page.getByRole("link", { name: de("play-a-puzzle") })).toBeVisible();
  });

  test("every language works with the host gone", async ({ app, page, site }) => {
    await app.open();
    await isControlled(page);
    site.close();
    await app.open("learn/#x-wing");
    await app.expectText(de("lesson-of-x-wing-idea"));
    await expect(page.locator(".sentence")).toContainText(/Zeile|Spalte|kann|Schau/);
    await change(app, "de", "fr");
  });

  test("a language can be chosen after a deployment, and is kept by the update", async ({ app, page, site }) => {
    await app.open();
    await isControlled(page);
    site.folder = nextRelease();
    await change(app, "de", "fr");
    await page.evaluate(async () => void (await (await navigator.serviceWorker.ready).update()));
    await expect(app.button(fr("site-update"))).toBeVisible();
    site.close();
    await Promise.all([page.waitForEvent("load"), app.click(fr("site-update"))]);
    await expectLanguage(app, "fr");
  });
});

/** The texts that run over the screen's edge, or out of their control. */
const spills = (page) =>
  page.evaluate(() => {
    const found = document.documentElement.scrollWidth > innerWidth ? ["the page"] : [];
    const [nodes, range] = [document.createTreeWalker(document.body, NodeFilter.SHOW_TEXT), new Range()];
    while (nodes.nextNode()) {
      const parent = nodes.currentNode.parentElement;
      if (parent.closest(".unseen, .brand, .entry-pad > button, svg, .board")) continue;
      range.selectNode(nodes.currentNode);
      const { left, right, width } = range.getBoundingClientRect();
      const edge = (parent.closest("button, a, td, th, dialog") ?? document.body).getBoundingClientRect();
      if (width > 0 && (left < edge.left - 1 || right > edge.right + 1)) found.push(nodes.currentNode.data);
    }
    return found;
  });

for (const locale of LANGUAGES) {
  test.describe(() => {
    test.use({ locale, viewport: { width: 320, height: 568 }, hasTouch: true });
    test(`nothing in ${locale} spills at 320 px`, async ({ app, page }) => {
      const words = wordsOf(locale);
      const expectFit = async (...buttons) => {
        await app.click(...buttons.map(words));
        await expect(page.locator(".waiting, .late")).toHaveCount(0);
        expect.soft(await spills(page), `${page.url()} ${buttons}`).toEqual([]);
      };
      await app.open(`#p=${PUZZLE}`);
      await page.setViewportSize({ width: 568, height: 320 });
      await expectFit();
      await page.setViewportSize({ width: 320, height: 568 });
      await expectFit("hint", "which-technique", "explain-it");
      await expectFit("new-game");
      await expectFit("close", "more");
      await expectFit("games-and-records");
      await expectFit("close", "more", "settings");
      await page.getByLabel(words("expert-tools")).check();
      await expectFit("close", "more", "analysis-tools");
      await app.finish();
      await expect(page.locator(".result")).toBeVisible();
      await expectFit();
      await app.open("solve/");
      await expectFit("example", "next-step");
      for (const route of ["learn/", "learn/#xy-chain", "learn/#practise/x-wing", "help/", "print/"]) {
        await app.open(route);
        await expectFit();
      }
      await app.unfold();
      await expectFit();
    });
  });
}
