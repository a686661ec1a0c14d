import { expect } from "@playwright/test";
import { App, AS_DRAWN, MIXED, ninefold, SOLUTION, test } from "../support/app.ts";
import { accessFaults } from "../support/axe.ts";
import { downloadPdf } from "../support/print.ts";

const OTHER_TOOL = /choose another rule or size/;

async function play(app: App, text: string) {
  await app.open();
  await app.click("More", "Import a puzzle");
  await app.field("Puzzle text").fill(text);
  await app.click("Play");
}

test("a setter's link is played with its rules at hand, kept and passed on", async ({ app, page }) => {
  await play(app, MIXED);
  const rules = page.getByRole("dialog", { name: "The rules" });
  await expect(rules).toContainText("A bit of everything, by Ninefold");
  await expect(rules.getByRole("listitem")).toHaveCount(13);
  expect(await accessFaults(page)).toEqual([]);
  await app.click("Got it");
  await app.cell(23).click();
  await app.expectText("Digits rise along each thermometer");
  await expect(app.cell(23)).toHaveAccessibleName(/cell 2 of 5 on the thermometer from r4c6/);
  await app.clickAt(8, 6.5);
  await app.expectText("one digit is twice the other");
  await app.enter(77, "1");
  await expect(app.cell(77)).toHaveAttribute("aria-invalid", "true");
  await app.press("Delete", "f");
  await page.reload();
  await expect(app.cell(77)).toHaveAccessibleName(/notes 2 4 6 8,/);
  await app.click("Hint", "Which technique?", "Explain it", "More", "Share");
  const link = await page.getByRole("link", { name: /Open in SudokuPad/ }).getAttribute("href");
  expect(ninefold(["convert", "--format", "fpuzzles"], link)).toBe(MIXED);
  await page.goto(await app.copied(/^Copy a link to the puzzle/));
  await app.open("solve/");
  await app.field("Puzzle text").fill(MIXED);
  await app.click("Solve");
  await app.expectDigits(SOLUTION);
});

test("a rule that is only in the prose is played as drawn, and checked against its solution", async ({ app, page }) => {
  await play(app, AS_DRAWN);
  await expect(page.getByRole("dialog")).toContainText("<b>Steps</b>");
  await app.expectText("Hints and solving are off");
  await app.click("Got it", "Hint");
  await app.expectText("Hints are off");
  await app.enter(1, "3");
  await page.reload();
  await app.click("Check");
  await expect(app.cell(1)).toHaveAccessibleName(/wrong/);
  for (const [index, digit] of [..."1234431221433421"].entries()) await app.enter(index, digit);
  await expect(app.result()).toBeVisible();
  await app.open("solve/");
  await app.field("Puzzle text").fill("https://sudokupad.app/abc123");
  await app.expectText("This is a short link");
});

test("a setter's puzzle is printed with its title and rules, and its QR code opens it", async ({ app, page }) => {
  await app.open("solve/");
  await app.field("Puzzle text").fill(`${MIXED}\n${AS_DRAWN}`);
  await app.click("Send to Print");
  await app.unfold();
  await expect(app.field("Puzzles a page")).toHaveValue("2");
  await app.field("Puzzles a page").selectOption("1");
  await app.field("QR codes").check();
  const pdf = await downloadPdf(app);
  expect(pdf.pages()[0]).toMatch(/A bit of everything, by Ninefold.*usual meaning.*thermometer/s);
  expect(pdf.pages()[1]).toMatch(/<b>Steps<\/b>.*equal steps/s);
  await page.goto(pdf.qrCode(1));
  await expect(page.getByRole("dialog").getByRole("listitem")).toHaveCount(13);
});

test("regions, cages and diagonals are drawn on the grid, and kept", async ({ app, page }) => {
  await app.open("solve/");
  await app.click(/Edit rules/, "4×4", "Regions");
  for (const cell of [0, 1, 2, 5, 3, 6, 7, 11, 4, 8, 9, 12]) await app.cell(cell).click();
  await app.click(OTHER_TOOL, "Cages");
  await app.drag(0, 1);
  await app.press("8");
  await app.expectText("The sum 8 at row 1 column 1 is out of reach: 2 cells add up to 3 to 7.");
  await app.click("Delete the last digit", "3", OTHER_TOOL, "Diagonals", "Close");
  await expect(app.cell(3)).toHaveAccessibleName(/on the rising diagonal/);
  expect(await accessFaults(page)).toEqual([]);
  await app.click("Undo the last change", "Done");
  await app.press("1", "0", "3", "0", "0", "0", "0", "0", "0", "3", "0", "0", "0", "0", "0", "0");
  await page.reload();
  await expect(app.field("Puzzle text")).toHaveValue(
    /"puzzle": "1\.3\.{6}3\.{6}", "regions": "AAABCABBCCDBCDDD", "cages": \[{"sum": 3, "cells": \[0, 1\]}\]/,
  );
});

test("a setter draws until there is one solution, names the puzzle and shares it", async ({ app, page }) => {
  await app.open("solve/");
  await app.click(/Edit rules/, "4×4", "Thermometers");
  await app.expectText("288 solutions");
  await app.drag(0, 1, 2, 3);
  await app.expectText("12 solutions");
  await app.drag(9, 8, 12, 13);
  await app.expectText("2 solutions");
  await app.click(OTHER_TOOL, "Black dot");
  await app.clickAt(2.5, 2);
  await app.click("Undo the last change", OTHER_TOOL, "Sandwich");
  await app.clickAt(-0.3, 1.5);
  await app.click("3");
  await app.expectText("One solution.");
  await app.click("Title and text");
  await app.field("Title of the puzzle").fill("First try");
  await app.field("Rules in your own words").fill("Have fun.");
  await page.getByRole("dialog").getByRole("button", { name: "Done" }).click();
  await page.goto(await app.copied("Copy a link to the puzzle"));
  await expect(page.getByRole("dialog")).toContainText(/First try.*Thermo.*Sandwich/);
});

test("New game makes a mix of modern kinds, whose hints give a rule's own reason", async ({ app, page }) => {
  await app.open();
  await app.click("New game", "More kinds", "Windoku", "More kinds");
  await app.field("Combine several in one puzzle").check();
  await expect(app.button("Non-consecutive")).toHaveAttribute("aria-disabled", "true");
  await app.click("Thermo", "Windoku", "Anti-knight", /^Hard/);
  await expect(page.getByRole("dialog", { name: "The rules" })).toContainText(/Anti-knight.*Thermo/);
  await app.click("Got it");
  await expect(page.locator(".game-title")).toHaveText("HardMixed 9×9");
  await app.click("New game", "Surprise me", /^Easy/, "Got it");
  await expect(page.locator(".game-title")).not.toContainText(/Mixed|Classic|Killer 9/);
});

test("the daily variant goes round the kinds, and a rule's lesson has exercises", async ({ app, page }) => {
  await page.clock.setFixedTime(new Date("2027-01-04T12:00"));
  await app.open();
  await page.locator(".ways button").first().click();
  await page.getByRole("group", { name: "Kind of puzzle" }).getByRole("button").last().click();
  await expect(page.locator(".daily-levels button")).toHaveCount(4);
  await page.locator(".daily-levels button").first().click();
  await app.click("Got it");
  await expect(page.locator(".game-title")).toContainText(/Daily.*Anti-king/);
  await app.open("learn/");
  await app.row("Thermo").getByRole("link", { name: "Thermometer bounds" }).last().click();
  await app.expectText("The tip has three lower digits before it");
  await app.openExercise("practise/thermo-bounds", 1);
  await app.click("Hint", "Hint", "Show answer");
  await app.expectText(/Digits rise along each thermometer|Counting (up|down)/);
});
