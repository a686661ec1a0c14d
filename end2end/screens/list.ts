// Every screen and state of the app. The layout check and the contact sheets both go through this list, so a new
// dialog, tool or message belongs here.
import { readFileSync } from "node:fs";
import { test } from "@playwright/test";
import { CHAIN, holdRequests, INKALA, ninefold, PHOTO, PUZZLE, storageFixture } from "../support/app.ts";
import { PROJECT } from "../support/server.ts";
import { PLAY_SCREENS } from "./play.ts";
import type { Screen } from "./visitor.ts";

const SOLVE_KEYS = ".workspace :is(.board-frame, .keypad button)";
const SLIP = `531${PUZZLE.slice(3)}`;
const DIAGONAL = "1.........2...6....4...8.15.87.......1..7..9...69.4......563.2..6...9..7....1.64.";
const AMBIGUOUS = ".......94...96.7....9..82.34.1.5.....253.194.....4.5.72.36..4....6.27...58.......";

export const SCREENS: Record<string, Screen> = {
  ...PLAY_SCREENS,

  keeping: {
    async visit(user) {
      await user.page.addInitScript(() => {
        navigator.storage.persisted = async (): Promise<boolean> => false;
        Object.defineProperty(navigator, "userAgent", { value: "iPhone AppleWebKit" });
      });
      await user.app.store(storageFixture("storage-c15cc6b.json"));
      await user.app.open();
      await user.show("the offer", ".keeping button");
      await user.click("keep-them");
      await user.show("on an iPhone", ".ways-to-keep");
    },
  },

  "unfinished games": {
    async visit(user) {
      for (const puzzle of [INKALA, CHAIN, PUZZLE]) {
        await user.page.goto("./404.html");
        await user.app.open(`#p=${puzzle}`);
        await user.app.enter(puzzle.search(/[0.]/), "1");
      }
      await user.click("new-game");
      await user.show("new game", ".to-continue");
    },
  },

  dialogs: {
    async visit(user) {
      await user.app.open(`#p=${PUZZLE}`);
      await user.click("new-game");
      await user.show("new game", ".levels");
      await user.click("kind-killer");
      await user.show("new game: killer", ".levels");
      await user.click("more-kinds");
      await user.show("new game: more kinds", ".kind-picker .check");
      await user.click("kind-non-consecutive");
      await user.show("new game: a modern kind", ".levels");
      await user.click("close");
      await user.page.locator(".ways button").first().click();
      await user.show("daily", ".calendar");
      await user.click("close", "language");
      await user.show("language", "dialog .aside");
      await user.click("close", "more");
      await user.show("more", ".menu");
      await user.click("settings");
      await user.show("settings", "dialog select");
      await user.click("close");
      await user.app.cell(2).press("?");
      await user.show("shortcuts", ".shortcuts");
      await user.click("close", "more", "share");
      await user.show("share", "dialog .card");
      await user.page.evaluate("void Object.defineProperty(navigator, 'clipboard', { value: undefined })");
      await user.pick("print-save-picture");
      await user.show("picture", ".picture-preview svg");
      await user.click("close", "more", "share");
      await user.pick("copy-puzzle-link");
      await user.show("copy by hand", "textarea[readonly]");
    },
  },

  "games and imports": {
    async visit(user) {
      await user.app.store(storageFixture("storage-c15cc6b.json"));
      await user.app.open();
      await user.click("more", "games-and-records");
      await user.show("games and records", "dialog table");
      await user.field("import-backup").setInputFiles(`${PROJECT}/crates/store/tests/fixtures/win-then-replay.json`);
      await user.show("a backup, imported", "dialog :is(.note, .toast [role=status]):not(:empty)");
      await user.click("close", "more", "import-puzzle");
      await user.show("import", "dialog textarea");
      await user.field("puzzle-text").fill(`${PUZZLE}\n${SLIP}\n${PUZZLE.slice(1)}`);
      await user.show("import: a list with faults", "dialog .rows .field-error:not(:empty)");
      await user.field("open-file").setInputFiles(PHOTO);
      await user.show("import: a photo", ".straightened img");
      await user.app.open(`#p=${SLIP}`);
      await user.show("a bad link", "dialog button.primary");
    },
  },

  solve: {
    keys: SOLVE_KEYS,
    async visit(user) {
      await user.app.open("solve/");
      await user.show("empty", ".invitation");
      await user.click("example");
      await user.show("a puzzle", ".facts");
      await user.click("my-entries");
      await user.app.enter(2, "1");
      await user.click("check-my-work");
      await user.show("a mistake", ".verdict.error");
      await user.click("solve");
      await user.show("the solution", ".verdict + .offers .primary");
      await user.click("back-to-my-grid");
      await user.field("puzzle-text").fill(SLIP);
      await user.show("no solution", ".mends li");
      await user.field("puzzle-text").fill(AMBIGUOUS);
      await user.click("show-two-solutions");
      await user.show("two solutions", ".beside .check");
      await user.field("puzzle-text").fill(PUZZLE.slice(1));
      await user.show("unreadable", ".intake .error mark");
      await user.field("puzzle-text").fill(`${PUZZLE}\n${SLIP}\n`.repeat(7));
      await user.show("a list", ".rows .field-error:not(:empty)");
      await user.field("puzzle-text").fill(`Anti-Queen\n${PUZZLE}`);
      await user.show("another rule", ".beside .note:not(:empty)");
      await user.field("puzzle-text").fill(DIAGONAL);
      await user.app.button(user.words("add-diagonals")).waitFor();
      await user.show("diagonals are missing", ".beside .primary");
      await user.click("add-diagonals", "undo-change");
      await user.app.button(user.words("redo-change")).waitFor();
      await user.show("a change, undone", ".beside .primary");
    },
  },

  "solve, steps": {
    keys: ".workspace .board-frame",
    async visit(user) {
      await user.app.open("solve/");
      await user.field("puzzle-text").fill(CHAIN);
      await user.click("next-step");
      await user.show("a single", ".step-list");
      await user.app.pickStep(user.words("technique-alternating-inference-chain"));
      await user.show("a chain", ".links .strong");
    },
  },

  "solve, drawing": {
    keys: ".workspace :is(.board-frame, .drawing-tools > button)",
    async visit(user) {
      await user.app.open("solve/");
      await user.app.click(/^\S+ 9×9 · /);
      await user.show("the rules to choose from", ".rule-choices");
      await user.click("cages");
      await user.app.drag(0, 1);
      await user.show("cages: cells chosen", ".solution-count");
      await user.app.press("2", "0");
      await user.show("cages: a sum out of reach", ".beside .error:not(:empty)");
      await user.app.press("9", "Enter");
      await user.app.drag(20, 21);
      await user.app.cell(23).click();
      await user.show("cages: a detached cell", ".board .suspect");
      for (const [tool, cells] of [
        ["thermometers", [36, 37, 47, 48]],
        ["kind-sandwich", [8, 17]],
        ["regions", [60, 61, 62, 53]],
      ] as const) {
        await user.page.locator(".drawing-tools button").first().click();
        await user.click(tool);
        await user.app.drag(cells[0], ...cells.slice(1));
        await user.app.press("5");
        await user.show(tool, ".solution-count");
      }
      await user.click("title-and-words");
      await user.show("title and text", "dialog textarea");
    },
  },

  "solve, photo": {
    async visit(user) {
      await user.app.store(storageFixture("review-v1.json"));
      await user.app.open("solve/");
      await user.show("doubts", ".straightened .suspect");
      await user.field("open-file").setInputFiles(PHOTO);
      await user.show("read", ".facts");
      await user.click("move-corners");
      await user.show("corners", ".corners img");
      await user.click("close");
      for (const [kind, sign] of [
        ["killer", ".facts"],
        ["thermo", ".tracing"],
      ]) {
        const file = test.info().outputPath(`${kind}.png`);
        ninefold(["draw", "--out", file], ninefold(["generate", `--kind=${kind}`, "--seed=3"], ""));
        await user.field("open-file").setInputFiles(file);
        await user.page.locator(".board-frame:is(.corner-labels, .tracing *)").waitFor();
        await user.show(kind, sign);
      }
      const damaged = readFileSync(PHOTO).subarray(0, 60);
      await user.field("open-file").setInputFiles({ name: "a.jpg", mimeType: "image/jpeg", buffer: damaged });
      await user.show("damaged", ".bring .error:not(:empty)");
      await user.app.open();
      await user.turnOn("expert-tools");
      await user.app.open("solve/");
      await user.field("setter-view").check();
      await user.show("setter's view", ".survey .sentence:not(:empty)");
    },
  },

  learn: {
    async visit(user) {
      await user.app.open("learn/");
      await user.show("techniques", ".tile");
      await user.app.open("learn/#xy-chain");
      await user.show("a lesson", ".scenes");
      await user.app.open("learn/#sum-bounds");
      await user.show("a lesson on arrows", ".scenes");
      await user.page.getByRole("link", { name: user.words("all-techniques") }).click();
      await user.page.getByRole("link", { name: user.words("all-rules") }).click();
      await user.show("the rules", ".tile .rule-picture");
      await user.page.locator('[href$="rules/thermo/"]').click();
      await user.show("a kind's rules", ".rule-page button");
      await user.page.goBack();
      await user.page.locator('[href$="rules/skyscraper/"]').click();
      await user.show("a rule that is not generated", ".rule-page .button");
      await user.app.open("help/");
      await user.show("help", ".topics");
      await user.app.open("help/#solving");
      await user.show("help: backtracking", ".demonstration");
    },
  },

  "first game": {
    keys: ".exercise :is(.board-frame, .keypad button)",
    async visit(user) {
      await user.app.open("learn/#first-game");
      await user.show("a row", ".goal");
      await user.app.enter(2, "1");
      await user.show("a slip", ".conflict");
      for (const [cell, digit] of [
        [2, 3],
        [8, 2],
        [5, 4],
      ])
        await user.app.enter(cell, `${digit}`);
      await user.show("two rules", ".goal");
      for (const [cell, digit] of [
        [15, 1],
        [14, 2],
      ])
        await user.app.enter(cell, `${digit}`);
      await user.show("won", ".finished");
    },
  },

  exercise: {
    keys: ".exercise .board-frame, .question button",
    async visit(user) {
      // A fixed seed, as the length of the words depends on the position.
      await user.app.openExercise("practise/x-wing", 0);
      await user.show("the task", ".candidates");
      await user.click("check");
      await user.show("nothing marked", ".feedback");
      await user.click("hint", "hint");
      await user.show("the pattern", ".cell.pattern");
      await user.click("show-answer");
      await user.show("the answer", ".result-line");
    },
  },

  print: {
    async visit(user) {
      await user.app.open("print/");
      await user.show("a sample", ".summary");
      await user.pick("print-preset-book");
      await user.page.locator(".summary", { hasText: "100" }).waitFor();
      await user.show("a book", ".pages.facing");
      await user.page.locator(".print-output .book-cover").scrollIntoViewIfNeeded();
      await user.show("its cover", ".print-output .book-cover");
      await user.app.unfold();
      await user.field("print-mix-kinds").check();
      await user.click("kind-killer");
      await user.field("print-sheet-code").fill("0HVR");
      await user.click("print-remake");
      await user.show("every choice", ".mix-name");
      await user.field("print-paper").selectOption(user.words("print-paper-custom"));
      await user.field("print-width-and-height").fill("7 x 10");
      await user.show("a wrong size", ".pages.stale");
      await user.field("print-width-and-height").fill("7 x 10 in");
      await user.pick("print-preset-newsletter");
      await user.show("a newsletter", ".pages > :only-child");
      await user.page.locator(".presets [aria-pressed]").click();
      await user.pick("print-preset-data");
      await user.show("cards", ".cards li");
      for (const way of ["clues", "ramp", "daily", "own", "blank"]) {
        await user.field("print-choose-by").selectOption(user.words(`print-kind-${way}`));
        await user.show(`choose by: ${way}`, ".print-controls");
      }
    },
  },

  failures: {
    async visit(user) {
      const release = await holdRequests(user.page, /ninefold-app_bg/);
      await user.page.goto("./", { waitUntil: "domcontentloaded" });
      await user.show("loading", "#first-page .board");
      release();
      user.site.broken = /worker_bg/;
      await user.app.open(`#p=${PUZZLE}`);
      await user.page.reload();
      await user.click("close-rules", "hint");
      await user.show("no worker", ".problem button");
      await user.click("dismiss");
      await user.app.fillStorage();
      await user.app.enter(2, "4");
      await user.show("not saving", ".unsaved:not(:empty)");
      await user.page.evaluate("localStorage.clear()");
      await user.app.press("u");
      await user.page.locator("#update").evaluate((offer: HTMLElement) => (offer.hidden = false));
      await user.show("an update", "#update");
      user.site.broken = /app_bg/;
      await user.page.reload();
      await user.show("not loaded", "#not-loaded");
      await user.page.goto("no/such/page");
      await user.show("not found", "h1");
    },
  },
};
