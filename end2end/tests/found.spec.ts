// What a search engine, a shared link and a visitor from either get.
import { readdirSync } from "node:fs";
import { expect } from "@playwright/test";
import { PNG } from "pngjs";
import { holdRequests, isControlled, test } from "../support/app.ts";
import { DIST } from "../support/server.ts";
import { wordsOf } from "../support/words.ts";

const words = wordsOf("en");
const heading = (page, name) => page.getByRole("heading", { level: 1, name, exact: true });

test("a lesson's old link leads to its address, and leaves Back as it was", async ({ app, page, site }) => {
  await app.open("solve/");
  await app.open("learn/#x-wing");
  await expect(page).toHaveURL(`${site.url}learn/x-wing/`);
  await expect(page.getByRole("link", { name: "Learn", exact: true })).toHaveAttribute("aria-current", "page");
  await page.getByRole("link", { name: "Practise" }).click();
  await expect(page).toHaveURL(`${site.url}learn/#practise/x-wing`);
  await page.goBack();
  await expect(heading(page, "X-Wing")).toBeVisible();
  await page.goBack();
  await expect(page).toHaveURL(`${site.url}solve/`);
});

test("a rule's page leads to its lessons, and to a game of it", async ({ app, page, site }) => {
  await app.open("help/");
  await page.getByRole("link", { name: /^Thermo: / }).click();
  await expect(page).toHaveURL(`${site.url}learn/rules/thermo/`);
  await app.expectText(words("rule-thermo"));
  await page.getByRole("link", { name: /^Thermometer bounds/ }).click();
  await expect(heading(page, "Thermometer bounds")).toBeVisible();
  await page.getByRole("link", { name: "← Back" }).click();
  await expect(page.getByRole("link", { name: "← Back" })).toHaveAttribute("href", "/help/");
  await app.click("Hard");
  await expect(page).toHaveURL(site.url);
  await expect(page.getByRole("gridcell", { name: /thermometer/ }).first()).toBeAttached();
});

test("a rule that is not generated leads to its tool, and the list of rules stays where it was", async ({
  app,
  page,
  site,
}) => {
  await page.setViewportSize({ width: 390, height: 664 });
  await app.open("learn/");
  await page.getByRole("link", { name: "All rules" }).click();
  const tile = page.getByRole("link", { name: /Zipper/ });
  await tile.click();
  await page.getByRole("link", { name: "All rules" }).click();
  await expect(tile).toBeInViewport();
  await tile.click();
  await page.getByRole("link", { name: "Set one" }).click();
  await expect(page.locator(".drawing-tools button").first()).toContainText("Zipper");
  await expect(page).toHaveURL(`${site.url}solve/`);
});

test("the next lesson starts with the focus at its top", async ({ app, page }) => {
  await app.open("learn/#x-wing");
  await page.getByRole("link", { name: /^Next/ }).press("Enter");
  await expect(page).toHaveTitle(/^Swordfish/);
  await app.press("Tab");
  await expect(page.getByRole("link", { name: "All techniques" })).toBeFocused();
});

test("a phone shows the app's name", async ({ app, page }) => {
  await page.setViewportSize({ width: 360, height: 664 });
  await app.open();
  await expect(page.getByRole("banner").getByText("Ninefold")).toBeInViewport({ ratio: 1 });
});

test.describe("the release", { tag: "@release" }, () => {
  test.use({ prefix: "/sudoku" });

  test.describe(() => {
    test.use({ javaScriptEnabled: false });

    test("links to every page without JavaScript, and each has words of its own", async ({ page, site, request }) => {
      const [addresses, titles, descriptions] = [new Set([site.url]), new Set(), new Set()];
      for (const address of addresses) {
        await page.goto(address);
        const text = page.locator("#page-text");
        expect((await text.textContent()).length, address).toBeGreaterThan(150);
        titles.add(await page.title());
        descriptions.add(await page.locator("meta[name=description]").getAttribute("content"));
        const canonical = await page.locator("link[rel=canonical]").evaluate((link) => link.href);
        expect(canonical.endsWith(`/${address.slice(site.url.length)}`), canonical).toBe(true);
        for (const link of await text.locator("a").evaluateAll((links) => links.map((link) => link.href)))
          addresses.add(link);
      }
      const pages = readdirSync(DIST, { recursive: true }).filter((file) => file.endsWith("index.html")).length;
      expect(pages).toBeGreaterThan(100);
      expect([addresses.size, titles.size, descriptions.size]).toEqual([pages, pages, pages]);

      await page.goto("learn/x-wing/");
      await expect(page.getByText(words("lesson-of-x-wing-idea"))).toBeInViewport();
      await expect(page.locator('meta[property="og:image"]')).toHaveAttribute("content", /\/preview\.png$/);
      const { width, height } = PNG.sync.read(await (await request.get("preview.png")).body());
      expect([width, height]).toEqual([1200, 630]);
    });
  });

  test("lets a lesson be read while the app loads, and then hands it to the app", async ({ app, page }) => {
    const release = await holdRequests(page, /ninefold-app_bg/);
    await page.goto("learn/x-wing/", { waitUntil: "domcontentloaded" });
    const title = await page.title();
    await page.getByText(words("lesson-of-x-wing-idea")).click();
    release();
    await expect(app.button("Play a puzzle that needs this")).toBeVisible();
    await expect(page.getByText(words("lesson-of-x-wing-idea"))).toHaveCount(1);
    await expect(page).toHaveTitle(title);
  });

  test.describe(() => {
    test.use({ serviceWorkers: "allow" });

    test("opens and reloads a rule's address with the host gone", async ({ app, page, site }) => {
      await app.open();
      await isControlled(page);
      site.close();
      await app.open("learn/rules/kropki");
      await page.reload();
      await expect(heading(page, "Kropki Sudoku rules")).toBeVisible();
    });
  });
});
