import { expect } from "@playwright/test";
import { test } from "../support/app.ts";

test("every lesson has a drawn example", async ({ app, page }) => {
  await app.open("learn");
  await expect(page.locator(".chapters a")).toHaveCount(45);
  await page.getByRole("link", { name: "Last cell" }).click();
  for (let lesson = 1; lesson <= 45; lesson++) {
    await expect(page.locator("figure .cell :is(.removed, .placed, .single)").first()).toBeVisible();
    await expect(page.locator("figcaption")).toContainText(/(Put|Remove) \d/);
    if (lesson === 45) break;
    const next = page.getByRole("link", { name: /^Next: / });
    const name = (await next.textContent()).slice(6);
    await next.click();
    await expect(page).toHaveTitle(`${name} · Ninefold`);
  }
});

test("practice opens where the technique is the next hint, which is given once and links back", async ({
  app,
  page,
}) => {
  await app.open("learn/#x-wing");
  await app.click("Practise");
  await app.expectText(/Practice: .*X-Wing/);
  await app.click("Hint", "Which technique?", "Explain it");
  const first = await page.locator(".advice .sentence").textContent();
  expect(first).toMatch(/^X-Wing\./);
  await expect(page.getByRole("link", { name: "Lesson: X-Wing" })).toHaveAttribute("href", "/learn/#x-wing");
  await app.click("Apply it");
  await page.reload();
  await app.click("Hint", "Which technique?", "Explain it");
  await expect(page.locator(".advice .sentence")).not.toHaveText(first);
});
