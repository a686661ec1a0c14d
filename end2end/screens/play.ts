// The states of the game itself. Its dialogs are in list.ts.
import { AS_DRAWN, INKALA, JIGSAW_6, KILLER_6, LARGE, MIXED, PUZZLE, SMALL, SOLUTION } from "../support/app.ts";
import type { Screen, Visitor } from "./visitor.ts";

const PLAY_KEYS = ".play :is(.board, .controls button)";
/** No scene has more letters, as `crates/engine/tests/languages.rs` checks. */
const LONGEST_SCENE = 210;

async function playText(user: Visitor, text: string): Promise<void> {
  await user.app.open();
  await user.click("more", "import-puzzle");
  await user.field("puzzle-text").fill(text);
  await user.click("play");
}

async function hintStages(user: Visitor): Promise<void> {
  await user.click("hint");
  await user.show("hint: where", ".advice .primary");
  await user.click("which-technique");
  await user.show("hint: technique", ".advice a");
  await user.click("explain-it");
  await user.show("hint: explanation", ".board :is(.pattern, .goal)");
}

export const PLAY_SCREENS: Record<string, Screen> = {
  play: {
    keys: PLAY_KEYS,
    turns: true,
    async visit(user) {
      await user.app.open(`#p=${PUZZLE}`);
      await user.show("the rules", ".rules");
      await user.click("close-rules");
      await user.show("a game", ".pad");
      await user.click("mode-centre");
      await user.app.press("1", "2");
      await user.show("notes", ".pad.mode-centre");
      await user.click("mode-centre");
      await user.app.press("5");
      await user.click("check");
      await user.show("a mistake", ".advice.open");
      await user.click("close-hint", "undo", "undo", "undo");
      await hintStages(user);
      await user.app.cell(2).click();
      await user.show("hint: folded", ".folded");
      await user.click("hint", "more", "set-checkpoint");
      await user.app.enter(2, "1");
      await user.show("a checkpoint", ".trial");
      await user.click("pause");
      await user.show("paused", ".cover");
      await user.click("resume", "more", "show-solution");
      await user.show("before the solution", ".advice.open");
      await user.click("show-anyway");
      await user.show("the solution", ".advice.open");
      await user.click("hide-solution", "more", "restart");
      await user.show("restarted", ".toast [role=status]:not(:empty)");
    },
  },

  "play, hardest": {
    keys: PLAY_KEYS,
    async visit(user) {
      await user.app.open(`#p=${INKALA}`);
      await user.click("close-rules");
      await user.show("a game", ".pad");
      await hintStages(user);
      await user.click("next-scene");
      await user.page.locator(".advice .sentence").evaluate((sentence, length) => {
        const words = sentence.firstChild as Text;
        words.data = `${words.data} `.repeat(9).slice(0, length);
        sentence.closest<HTMLElement>(".sheet")?.style.setProperty("--room", "1");
      }, LONGEST_SCENE);
      await user.show("hint: the longest scene", ".scenes");
    },
  },

  "play, killer": {
    keys: PLAY_KEYS,
    turns: true,
    async visit(user) {
      await playText(user, KILLER_6);
      await user.show("the rules", ".corner-labels");
      await user.click("close-rules");
      await user.show("a game", ".pad");
      await user.click("sums");
      await user.show("sums", ".sums");
      await user.turnOn("tint-cages");
      await user.click("more", "automatic-notes");
      await user.show("tints and notes", ".cage-1 .notes");
      await hintStages(user);
    },
  },

  "play, a setter's puzzle": {
    keys: PLAY_KEYS,
    async visit(user) {
      await playText(user, MIXED);
      await user.show("the rules", ".rule-list");
      await user.click("got-it");
      await user.show("the start", ".line.clue");
      await user.app.cell(23).click();
      await user.app.press("f");
      await user.show("a clue, and notes", ".notes i");
      await hintStages(user);
    },
  },

  "setters' puzzles": {
    async visit(user) {
      await playText(user, AS_DRAWN);
      await user.show("an unknown rule", ".setters-words");
      await user.click("got-it", "hint");
      await user.show("no hints", ".line");
      await user.app.open("solve/");
      await user.field("puzzle-text").fill(AS_DRAWN);
      await user.show("as drawn, in Solve", ".setters-words");
      await user.field("puzzle-text").fill(MIXED);
      await user.show("in Solve", ".facts");
    },
  },

  "play, other kinds": {
    async visit(user) {
      await playText(user, JIGSAW_6);
      await user.show("jigsaw", ".irregular");
      await playText(user, SMALL);
      await user.show("4×4", ".play .size-4");
      await user.turnOn("shapes-setting");
      await user.show("shapes", ".board .symbol");
    },
  },

  "play, expert": {
    keys: PLAY_KEYS,
    async visit(user) {
      await user.app.open(`#p=${PUZZLE}`);
      await user.click("close-rules");
      await user.turnOn("expert-tools");
      await user.show("the tools", ".tools > :nth-child(4)");
      await user.click("mode-colours");
      await user.show("colours", ".pad.mode-colour");
      await user.click("mode-corner");
      await user.show("corner notes", ".pad.mode-corner");
      await user.click("mode-corner", "more", "analysis-tools", "tool-tint");
      await user.show("analysis: no notes", ".analysis");
      await user.click("automatic-notes");
      await user.show("analysis: colour", ".swatch");
      for (const [before, tool] of [
        ["tint", "digit"],
        ["digit", "strong"],
      ]) {
        await user.click(`tool-${before}`, `tool-${tool}`);
        await user.show(`analysis: ${tool}`, ".analysis");
      }
      await user.click("tool-strong", "tool-pairs");
      await user.show("analysis: marks", ".pair");
      await user.click("tool-steps");
      await user.page.locator(".step-groups summary").first().click();
      await user.show("all steps", ".step-groups");
    },
  },

  "play, looks": {
    async visit(user) {
      await user.app.open(`#p=${PUZZLE}`);
      await user.turnOn("big-board");
      await user.app.enter(2, "4");
      for (const [theme, accent] of [
        ["paper", "green"],
        ["black", "purple"],
        ["contrast", "grey"],
      ]) {
        await user.click("more", "settings");
        await user.field("theme").selectOption(user.words(`theme-${theme}`));
        await user.click(accent, "close");
        await user.show(`big board, ${theme}`, ".pad");
      }
    },
  },

  "play, won": {
    async visit(user) {
      await user.page.clock.setFixedTime(new Date("2027-03-01T12:00"));
      await user.app.open(`#p=000${SOLUTION.slice(3)}`);
      await user.app.enter(0, "5");
      await user.show("only singles", ".finish");
      for (const [index, digit] of [..."531"].entries()) await user.app.enter(index, digit);
      await user.show("full, but wrong", ".advice.open");
      await user.app.press("4");
      await user.show("won", ".result");
      await user.click("share-result");
      await user.show("the card", ".picture-preview svg");
      await user.click("close", "review");
      await user.show("review", ".moments button");
      await user.page.locator(".moments button").first().click();
      await user.show("review: a moment", "dialog .drawn-step");
      await user.page.clock.setFixedTime(new Date("2027-03-02T12:00"));
      await user.app.open();
      await user.show("the next day", ".new-day");
    },
  },
  "a large grid": {
    keys: ".play :is(.board-frame, .controls button)",
    turns: true,
    async visit(user) {
      await playText(user, LARGE);
      await user.show("the rules", ".rules");
      await user.click("close-rules");
      await user.app.cell(LARGE.indexOf(".", 40)).click();
      await user.click("mode-centre");
      await user.app.press("3", "1", "2", "1", "6");
      await user.show("notes", ".pad .noted");
      await user.app.press("f");
      await user.click("zoom");
      await user.show("zoomed", ".zoomed .notes");
      await hintStages(user);
    },
  },
};
