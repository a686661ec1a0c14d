import { readFileSync } from "node:fs";
import { expect } from "@playwright/test";
import { test } from "../support/app.ts";
import { press } from "../support/print.ts";
import { PROJECT } from "../support/server.ts";

const heading = (page, name) => page.getByRole("heading", { name, exact: true });

test("every page links to Help, which has the levels and the version", async ({ app, page }) => {
  for (const route of ["", "solve/", "learn/", "print/"]) {
    await app.open(route);
    await page.getByRole("link", { name: "Help", exact: true }).click();
    await expect(page).toHaveTitle("Help · Ninefold");
  }
  await expect(page.getByRole("row", { name: /^Easy 41–46 35–40 / })).toBeVisible();
  await app.expectText(`Version ${/^version = "(.*)"/m.exec(readFileSync(`${PROJECT}/Cargo.toml`, "utf8"))[1]}.`);
  await app.expectText("Sukaku Explainer 1.15.10");
});

test("a rating, and the choice of level, lead to their topics", async ({ app, page }) => {
  for (const [route, button, link, topic] of [
    ["solve/", "Example", "What rating and effort mean", "Rating and effort"],
    ["print/", "Test data", "What the levels mean", "Levels"],
    ["", "New game", "What the levels mean", "Levels"],
  ]) {
    await app.open(route);
    await (route === "print/" ? press(app, button) : app.click(button));
    await page.getByRole("link", { name: link }).click();
    await expect(heading(page, topic)).toBeInViewport();
    await page.reload();
    await expect(heading(page, topic)).toBeInViewport();
  }
});

test("backtracking can be stepped through, into a dead end and on to the solution", async ({ app, page }) => {
  const board = page.getByRole("table", { name: "Backtracking demonstration" });
  await app.open("help/#solving");
  await app.click(...Array(4).fill("Next step"));
  await app.expectText("no digit fits");
  await page.getByRole("slider", { name: "Step" }).press("End");
  await expect(board).toHaveText(/^[1-4]{16}$/);
  await app.click("Previous step", "Previous step");
  await expect(board).toHaveText(/^[1-4]{15}$/);
});
