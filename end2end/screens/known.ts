// Faults that are not mended yet, by screen, as patterns of "state | fault". The check also fails when one of them
// is no longer found. All have one cause: what Play says shares a column with its keys, and takes room from them.

const SHIFTING_KEYS = /\| moves: "/;
const CLIPPED_PANEL = /^(the rules|hint: \w+|a mistake|before the solution|the solution|full, but wrong|won) \| cut: /;

export const KNOWN: Record<string, RegExp[]> = {
  play: [SHIFTING_KEYS, CLIPPED_PANEL],
  "play, hardest": [SHIFTING_KEYS, CLIPPED_PANEL],
  "play, killer": [SHIFTING_KEYS, CLIPPED_PANEL],
  "play, expert": [/^analysis: .* \| moves: /, /^analysis: .* \| overlap: .*the board/],
  thermometers: [CLIPPED_PANEL],
  "play, won": [CLIPPED_PANEL],
};
