### Every text that a user of Ninefold sees, in Fluent: https://projectfluent.org
### docs/languages.md says how to translate it. Variables of these names hold the same everywhere:
###   $cell: a cell-name or, in an error, a cell-in-words. $cells: a list of one or more of those.
###   $digit: a digit, or a shape such as ▲. $digits: a list of one or more.
###   $house: one of the messages house-…. $houses, $lines: one or more. $cage: a cage-at.
###   $level: a level-…, or a level-of-variant. $kind: a kind-…. $variant: a kind-and-size. $size: a grid-size.
###   $technique: a technique-…. $time: such as 4:07. $date: such as 25 Dec 2026.

## What a program knows of every language, without downloading it

universal-language = English
# The titles that Print's presets give.
universal-week-title = A week of Sudoku
universal-plain-title = Sudoku
universal-large-title = Large-print Sudoku
universal-race-title = Sudoku race

## The language

-thousands = ,

# Dates are written for this language tag, unless the browser asks for another region of the same language.
locale = en-GB
# A rating.
decimal = { $whole }.{ $tenths }
language = Language
language-about = The translations were made by a language model, and native speakers have not yet reviewed them.
language-corrections = How to correct or add a translation
language-failed = That language did not download. Reload the page, which also brings any new version. If you are offline, connect first.
language-reloads = Changing the language reloads this page. Not everything is saved, so export your games first.
ninefold = Ninefold

## The pages before the app has loaded, and the site around it

site-name = Ninefold
site-description = Play, solve, learn and print Sudoku, in your browser. No account and no tracking.
site-needs-script = Ninefold runs in your browser, and needs JavaScript. Turn it on for this site, then reload.
site-slow = This is taking longer than it should. Check your connection, then reload. Your saved games are safe.
site-too-old = This browser is too old for Ninefold, or has WebAssembly turned off. Use Chrome or Edge 111, Firefox 121, Safari 16.4, or a later one.
site-not-loaded = Ninefold could not be loaded. Check your connection, then reload.
site-crashed = Ninefold ran into a fault and has stopped. Reload to carry on.
site-games-safe = Your saved games are safe.
site-reload = Reload
site-new-version = A new version is ready.
site-update = Update
site-later = Later
loading = Loading…

## Pages

# These four tabs share one line on the narrowest phone.
play = Play
solve = Solve
learn = Learn
print = Print
help = Help
tab-title = { $page } · Ninefold
play-title = Play Sudoku
solve-title = Solve a Sudoku
learn-title = Learn Sudoku techniques
title-of-print = Print Sudoku puzzles
title-of-help = Help
solve-lead = Stuck on a puzzle? Bring a photo, a screenshot or text, or type it in. The answer stays hidden until you ask.
learn-lead = From the rules to Master, one technique at a time.
print-lead = One sheet or a whole book. Every puzzle has one solution and needs no guess.
lead-of-help = The rules, the pages, and how it all works.
not-found = Page not found
not-found-lead = There is nothing at this address.
play-a-puzzle = Play a puzzle

## Shared controls and notices

close = Close
dismiss = Dismiss
cancel = Cancel
undo = Undo
# The same beside a notice, where there is more room.
undo-that = Undo
try-again = Try again
previous-page = Previous page
next-page = Next page
place-in-list = Place in the list
pager-place = { NUMBER($first) }–{ NUMBER($last) } of { NUMBER($count) }
puzzle = Puzzle
puzzles = { $count ->
    [one] 1 puzzle
   *[other] { NUMBER($count) } puzzles
}
level = Level
not-saving = Not saving: storage is full or blocked, so closing this tab loses what is new.
export = Export
worker-failed = A part of Ninefold did not load, or has stopped. Reload the page, which also brings any new version. If you are offline, connect first.
part-failed = This part of Ninefold did not download. Reload the page, which also brings any new version. If you are offline, connect first.
download-refused = The browser refused the download.
copy-by-hand = Copy this text
copy-by-hand-about = This browser did not let Ninefold use the clipboard. The text is selected: copy it from here.
text-to-copy = Text to copy

## The board, as a screen reader hears it

sudoku-board = Sudoku board
cell-place = Row { $row }, column { $column }, box { $region }
cell-place-in-region = Row { $row }, column { $column }, region { $region }
# $diagonal is a house.
cell-on-diagonal = on { $diagonal }
cell-in-cage = { $count ->
    [one] in { $cage }, of 1 cell
   *[other] in { $cage }, of { $count } cells
}
circle = circle
triangle = triangle
square = square
star = star
heart = heart
diamond = diamond
cell-empty = empty
cell-blank = blank
cell-given = given
cell-revealed = from the solution
cell-conflict = conflict
cell-wrong = wrong
cell-marked = marked
cell-supposed = supposed
# $colour is one of the six colours below, which also stand alone.
cell-tinted-note = { $digit } in { $colour }
cell-repaired = repaired
cell-corner-notes = corner notes { $digits }
cell-centre-notes = notes { $digits }
cell-candidates = candidates { $digits }
yellow = yellow
green = green
blue = blue
purple = purple
orange = orange
grey = grey
house-read-out = { CAPITAL($house) }: { $digits }.
# In these two, $cell is all that a screen reader says of a cell.
undone = Undone. { $cell }
redone = Redone. { $cell }
paused = Paused.
playing = Playing.
house-complete = { CAPITAL($house) } is complete.
# $digit may be a shape's name.
digit-complete = Every { $digit } is placed.
solution-shown = The solution is shown.
solution-hidden = The solution is hidden.
puzzle-opened = { $clues ->
    [one] Puzzle with 1 clue.
   *[other] Puzzle with { $clues } clues.
}

## What goes with a drawn step

cell-gloss = { $cell } is row { $row }, column { $column }.
# These label the board's edges, and match cell-name.
row-label = r{ $row }
column-label = c{ $column }
lesson-link = Lesson: { $technique }
legend-true = true along the chain
legend-false = false along the chain
legend-pattern = the pattern
legend-extra = link or extra
legend-one-colour = one colour
legend-other-colour = the other
legend-in-line = digits of the line
legend-leads-to = leads to
scene-of-total = Part { $number } of { $total }
case-scene-of-total = Case { $case } · part { $number } of { $total }
previous-scene = Previous part
next-scene = Next part
legend-placed = placed
legend-removed = removed
legend-strong = strong link
legend-weak = weak link

## Play

new-game = New game
# The same, where there is little room.
new-game-short = New
daily-game = Daily { $level }
# $game is a daily-game.
daily-game-of = { $game } of { $date }
practice-game = Practice { $level }
practice = Practice
pause = Pause
paused-heading = Paused
resume = Resume
more = More
making-puzzle = Making your puzzle…
proving-link = Checking that this puzzle has one solution…
# What a screen reader says of a digit's key.
key-left = { $digit }, { $count } left
key-colour = { $digit }, { $colour }
# The names of the modes, and undo, redo, erase, check and hint, stand under small icons on a phone.
mode-digits = Digits
mode-corner = Corner notes
mode-corner-short = Corner
mode-centre = Notes
mode-colours = Colours
mode-corner-about = Corner notes: small digits at a cell's edge, for where a digit might go.
mode-centre-about = Notes are on: digits are now pencilled in small, for what a cell might be.
needs-expert-tools = That is one of the Expert tools. Turn them on in Settings.
automatic-notes = Automatic notes
automatic-notes-on = Empty cells now show what still fits. Use Notes to strike a digit out.
automatic-notes-off = Your own notes are back.
automatic-notes-fill-themselves = Automatic notes are on, so they are filled in already.
automatic-notes-stay = To strike out an automatic note, turn on Notes and press its digit.
not-a-candidate = That digit cannot go here, so automatic notes leave it out.
menu-stuck = If you are stuck
menu-this-game = This game
reveal-cell = Reveal this cell
reveal-a-cell = Reveal a cell
cell-was-revealed = Revealed. It counts as a hint.
cell-is-right = That cell is right already. Choose an empty one.
redo = Redo
erase = Erase
check = Check
hint = Hint
fill-candidates = Fill all candidates
fill-candidates-about = Once, as notes: each digit that still fits
show-solution = Show solution
hide-solution = Hide solution
restart = Restart
share = Share
import-puzzle = Import a puzzle
games-and-records = Games and records
settings = Settings
keyboard-shortcuts = Keyboard shortcuts
rewind = Go back to before my first mistake
restarted = Restarted. Undo brings everything back.
wrong-start-erased = The wrong entries that this position came with are erased. Undo brings them back.
went-back = { $count ->
    [one] Went back one move. Redo brings it back.
   *[other] Went back { $count } moves. Redo brings them back.
}
hide-solution-first = Hide the solution to go on playing.
other-game-kept = Your other game is kept under “Games and records”.
solution-seen-before = You have seen this puzzle's solution, so it will not count as a win.
back-in-own-game = That link is from your own game, so you are back in it.
position-has-notes = This position has notes of its own, so automatic notes are off for it.
other-game-unsaved = Your other game is under “Games and records” until this tab is closed.

## The rules, beside a first game

rules = The rules
rules-goal = Fill the grid so that every row, column and 3×3 box has 1 to 9, once each.
rules-entering = Choose an empty cell, then a digit.
rules-conflict = Red shows a repeated digit.
rules-tools = Unsure? Use Notes, or ask for a Hint.
close-rules = Close the rules

## A cage's combinations

sums = Sums
cage-combinations = Combinations of the cage
sum-in-cells = { $count ->
    [one] { $sum } in 1 cell:
   *[other] { $sum } in { $count } cells:
}
in-no-cage = This cell is in no cage.
way-is-ruled-out = ruled out

## Hints and checks

puzzle-needs = This puzzle needs “{ $technique }” at some point, and nothing harder.
mend-notes = Fill those notes in again
notes-mended = Those cells have all their candidates again.
hint-anyway = Hint anyway
full-but-wrong = The board is full, but something is wrong.
show-where = Show me where
no-mistakes = No mistakes so far.
wrong-entries = { $count ->
    [one] One entry is wrong: { $cells }.
   *[other] { $count } entries are wrong: { $cells }.
}
looking-for-hint = Looking for a hint…
# $nudge and $explanation are whole sentences.
hint-technique = { $nudge } Technique: { $technique }.
hint-explanation = { $technique }. { $explanation }
which-technique = Which technique?
explain-it = Explain it
apply-it = Apply it
close-hint = Close the hint
hint-applied = Crossed out. The notes in the marked cells show what is left.
next-hint = Next hint
solution-warning = If you see the solution, this game will not count as a win.
daily-solution-warning = If you see the solution, this game will not count as a win, or for your streak.
show-anyway = Show it anyway
keep-playing = Keep playing
this-is-the-solution = This is the solution. Your entries are kept.

## The expert's analysis

analysis-tools = Analysis tools
close-tools = Close the tools
# These six stand under small icons.
tool-digit = One digit
tool-pairs = Pairs
tool-tint = Colour
tool-strong = Strong
tool-weak = Weak
tool-steps = All steps
tool-none = Keys write as usual.
tool-digit-about = Press a digit to see its places.
tool-tint-about = Tap a note.
tool-link-start = Tap the note that the link starts at.
tool-link-end = Now tap its other end.
tool-needs-notes = This works on notes.
no-such-note = The selected cell has no such note.
clear-marks = Clear all
all-steps-here = All steps here
all-steps-about = { $count ->
    [0] Ninefold's logic finds no step here.
    [one] One step, taking your notes as the candidates. Opening it counts as a hint.
   *[other] { $count } steps, taking your notes as the candidates. Opening a technique counts as a hint.
}
group-of-steps = { $technique } ({ $count })

## A game's review

review = Review
reviewing = Going over your game…
where-time-went = Where the time went
laps-about = A bar for each digit, in the order that you found them: { $mean } on average, and { $longest } at most. Any in colour are the moments below.
moments = Moments to learn from
no-moments = No mistake, no hint, no long think and no leap ahead of the logic. Well played.
no-moments-with-help = No mistake, no long think and no leap ahead of the logic.
all-moments = Show all { $count }
# $entry is a candidate.
moment-mistake = { $time } · Mistake: { $entry }
moment-hint = { $time } · Hint
moment-reveal = { $time } · Revealed: { $cell }
moment-leap = { $time } · Right, but ahead of the logic: { $entry }
moment-think = { $time } · A long think, of { $length }
moment-step = The step that was there: { $technique }
moment-elsewhere = The outlined cell, { $cell }, had to wait. This step was there:
position-then = The position at that moment
back-to-review = Back to the review

## New game

kind-of-puzzle = Kind of puzzle
size-of-grid = Size of the grid
shapes = Shapes
easy-about = A gentle start
medium-about = Takes a closer look
hard-about = Notes begin to help
expert-about = Patterns across the whole grid
master-about = Long trains of reasoning
by-clues = Choose by number of clues
by-clues-about = Clues are the digits that you start with. Fewer is often harder, but not always.
clue-count = { $clues } clues
about-levels = What the levels mean
continue-game = Continue
more-unfinished = { $count } more

## The daily puzzle

# On a small button.
daily = Daily
daily-puzzle = Daily puzzle
daily-with-streak = { $days ->
    [0] Daily puzzle
    [one] Daily puzzle, streak of 1 day
   *[other] Daily puzzle, streak of { $days } days
}
todays-puzzle = Today's puzzle
today-is = Today, { $date }
daily-offer = { $days ->
    [0] Today's puzzle is here. Win it to start a streak.
    [one] Today's puzzle is here. Win it to add to your streak of 1 day.
   *[other] Today's puzzle is here. Win it to add to your streak of { $days } days.
}
play-todays = Play today's { $level }
another-level = Another level
not-now = Not now
daily-is-over = This is the puzzle of { $date }. Only today's adds to your streak.
daily-about = The same for everyone. Win it at any level by midnight to add to your streak.
daily-counted = Today is in your streak. There is a new puzzle tomorrow.
past-daily-about = A past day can still be won, but adds nothing to your streak.
# $standing is one of the three messages after this.
daily-with-standing = { $game }, { $standing }
daily-begun = begun
daily-revealed = solution seen
daily-won = won
previous-month = Previous month
next-month = Next month
won-on-the-day = won on the day
won-later = won later
# $mark is one of the two messages before.
day-with-mark = { $date }, { $mark }

## The end of a game

you-won = You won!
finished = Finished
solved = Solved
result = Result
time-and-hints = { $hints ->
    [0] { $time }, no hints
    [one] { $time }, 1 hint
   *[other] { $time }, { $hints } hints
}
# $margin, $best and $typical are times.
first-time = Your first time at { $level }: the one to beat.
first-unaided-time = Your first time at { $level } with no hint: the one to beat.
hints-set-no-best = Only a win with no hint sets a best time.
best-time = Your best at { $level }, by { $margin }.
equal-best-time = That equals your best at { $level }.
faster-than-typical = { $margin } faster than your typical { $typical }. Your best is { $best }.
slower-than-typical = Your typical time at { $level } is { $typical }, and your best { $best }.
won-after-its-day = Its day has passed, so it adds nothing to your streak.
saw-solution = You saw the solution, so this one does not count as a win.
sets-no-record = Replays, practice games and shared positions set no records.
sets-no-time = This grid began fuller than an Easy puzzle, so its time sets no record.
best = Best
typical = Typical
another-puzzle = Another { $level } puzzle
try-level = Try { $level }
share-result = Share result
# $game is such as "Daily Hard", and $outcome is time-and-hints.
shared-result = Ninefold Sudoku, { $game }: solved in { $outcome }.
copied-result = Copied your result, with a link to the puzzle.
play-again = Play this one again

## Sharing and links

copy-puzzle-link = Copy a link to the puzzle
copy-puzzle-link-about = Only the clues, without your progress
copy-position-link = Copy a link to this position
copy-position-link-about = With your entries, notes and colours
copied-link = Copied the link.
link-did-not-open = This link did not open
own-game-intact = Your own game is as you left it.
find-the-slip = Find the slip in Solve
look-in-solve = Look at it in Solve
play-from-start = Play it from the start

## Games and records

unfinished = Unfinished
no-games = None.
on-the-board = On the board
game-in-progress = { $cells ->
    [one] 1 cell left, { $time } · { $date }
   *[other] { $cells } cells left, { $time } · { $date }
}
game-won = Won in { $time } · { $date }
game-solved = Solved in { $time } · { $date }
game-revealed = Solution shown, { $time } · { $date }
delete = Delete
delete-all = Delete all
deleted = Deleted
records = Records
wins = Wins
no-time = –
view-game = View
times = Times
times-at-level = { $count ->
    [one] Your one time at { $level }
   *[other] Your last { $count } times at { $level }
}
date = Date
time = Time
streak-is = { $days ->
    [one] Daily streak: 1 day.
   *[other] Daily streak: { $days } days.
}
finished-games = Finished games
all-finished-games = All finished games
room-for-games = Their times and your streak go with them. There is room for 25,000 classic games.
backup = Backup
backup-about = Everything stays in this browser. Export it to keep a copy, or to move to another device.
browser-may-clear = This browser may clear it by itself, to make room or after a time unused.
keep-offer = This browser may clear your games and batches if you stay away.
keep-them = Keep them
keep-title = Keep your games
keep-by-installing = An installed Ninefold keeps your games and batches. They are there as soon as it is installed.
install = Install
keep-by-carrying = Safari clears a site after seven days unused, but not an installed one. That starts empty, so take your games along:
copy-my-games = Copy my games
copied-games = Copied your games.
keep-step-install = In the browser, choose Share, then “Add to Home Screen” or “Add to Dock”.
keep-step-paste = Open Ninefold from there, and choose “Paste my games”.
keep-by-exporting = If your browser's menu has “Install” or “Add to Home Screen”, that keeps them. A file that you export is safe in any case.
bring-offer = Did you play in the browser before?
paste-my-games = Paste my games
nothing-to-paste = No games were pasted. In the browser, open “Games and records”, then choose “Keep them” and “Copy my games”.
export-everything = Export everything
import-backup = Import a backup
importing = Importing…
imported-games = { $count ->
    [one] Imported 1 game.
   *[other] Imported { NUMBER($count) } games.
}
imported-known = { $count ->
    [one] One game was here already.
   *[other] { NUMBER($count) } games were here already.
}
imported-settings = The backup's settings are now in use.
imported-batches = { $count ->
    [one] 1 print batch was added to “Earlier batches” in Print.
   *[other] { $count } print batches were added to “Earlier batches” in Print.
}
imported-left-out = { $count ->
    [one] That was left out.
   *[other] These { $count } items were left out.
}
imported-unsaved = Storage is full or blocked, so this lasts only until the tab is closed. Keep the file.
not-a-backup = This file is not a Ninefold backup, or it is damaged. Nothing was changed.
newer-backup = This backup is from a newer version of Ninefold. Nothing was changed.
stored-damaged = { $subject ->
    [game] Could not open a saved game: it is damaged.
    [records] Could not open a set of records: it is damaged.
    [settings] Could not open a saved choice of settings: it is damaged.
    [form] Could not open a saved print form: it is damaged.
    [batch] Could not open a print batch: it is damaged.
    [progress] Could not open the progress in Learn: it is damaged.
   *[other] Could not open an item: it is damaged.
}
stored-newer = { $subject ->
    [game] Could not open a saved game: it is from a newer version of Ninefold.
    [records] Could not open a set of records: it is from a newer version of Ninefold.
    [settings] Could not open a saved choice of settings: it is from a newer version of Ninefold.
    [form] Could not open a saved print form: it is from a newer version of Ninefold.
    [batch] Could not open a print batch: it is from a newer version of Ninefold.
    [progress] Could not open the progress in Learn: it is from a newer version of Ninefold.
   *[other] Could not open an item: it is from a newer version of Ninefold.
}
# $fault is one of the two messages before.
stored-kept = { $fault } It is kept as it is; see “Games and records” in Play.

## Settings

theme = Theme
theme-system = System
theme-light = Light
theme-dark = Dark
text-size = Text size
text-size-normal = Normal
text-size-large = Large
text-size-largest = Largest
show-timer = Show the timer
highlight-houses = Highlight the row, column and box
highlight-digit = Highlight the same digit
clear-notes = Clear notes when I enter a digit
shapes-setting = Shapes in place of digits, in 4×4 and 6×6
mark-mistakes = Mark wrong entries at once
digit-first = Digit first: pick a digit, then tap cells
automatic-notes-setting = Automatic notes: show what fits in every cell
expert-tools = Expert tools: corner notes, colours, selecting several cells, analysis, and a setter's view in Solve
game-keeps-expert-tools = The game on the board has corner notes or colours, so it keeps these tools.

## Keyboard shortcuts: the keys, and what they do

# The letters and digits are the same in every language.
shortcuts-about = These act while the board or one of its buttons has the focus.
keys-digit = 1 – 9
does-digit = Enter a digit
keys-note = Shift or Alt + 1 – 9
does-note = Write a note (on AZERTY, use Alt)
keys-notes = N, or Space
does-notes = Turn Notes on or off
keys-erase = Delete, Backspace, 0
does-erase = Erase
keys-move = Arrows, Home, End
does-move = Move
keys-corners = Ctrl + Home, Ctrl + End
does-corners = Go to the first or the last cell
keys-corner = Shift + 1 – 9
does-corner = Corner note (on AZERTY, use N or the numpad)
keys-centre = Alt or Ctrl + 1 – 9
does-centre = Ordinary note
keys-modes = D, N, M, K
does-modes = Digits, corner notes, ordinary notes, colours
keys-next-mode = Space
does-next-mode = The next of those
keys-extend = Shift + arrows
does-extend = Add to the selection
keys-analyse = A
keys-select-all = Ctrl + A
does-select-all = Select all
keys-undo = Ctrl + Z, or U
does-undo = Undo
keys-redo = Ctrl + Y
does-redo = Redo
keys-hint = H
does-hint = Hint, and its next stage
keys-check = V
does-check = Check (verify) the entries
keys-fill = F
does-fill = Fill all candidates
keys-sums = S
does-sums = Show or hide the cage's combinations
keys-read = R, C, B
does-read = Read out the row, column or box
keys-pause = P
does-pause = Pause or resume
keys-escape = Esc
does-escape = Close the hint
keys-help = ?
does-help = This list

## Taking puzzles as text

puzzle-text = Puzzle text
text-placeholder = Paste or type 81 cells or nine rows, with 0 or . for a blank. Or drop a file here.
text-held = { NUMBER($kilobytes) } KB of text, too long to show here or to keep after a reload. Paste or type to replace it.
open-file = Open a file
pictures-work-too = A photo or a screenshot works too: open, drop or paste it.
take-photo = Take a photo
paste = Paste
clear = Clear
reading = Reading…
text-cleared = The text was cleared.
text-replaced = The text was replaced.
file-too-large = That is more than 10 MB, the most that the page reads. The ninefold command has no limit.
file-is-picture = That is a picture. Solve reads pictures, and gives their text to copy here.
has-no-solution = No solution
has-several-solutions = More than one solution
find-slip = Find the slip
mend-puzzle = Find the slip in puzzle { $number }
file-unreadable = The file could not be read.
more-errors = { $count ->
    [one] And one more.
   *[other] And { NUMBER($count) } more.
}
rest-was-read = { $count ->
    [one] The rest was read: 1 puzzle.
   *[other] The rest was read: { NUMBER($count) } puzzles.
}
variant-found-at = line { $line }, { $variant }
puzzle-found-at = { $clues ->
    [one] line { $line }, 1 clue
   *[other] line { $line }, { $clues } clues
}

## Drawing a grid's regions and cages

change-kind = { $variant } · Change kind
diagonals = Diagonals
cages = Cages
regions = Regions
what-to-draw = What to draw
rules-of-grid = Rules of the whole grid
done-drawing = Done
draw-region = { $count ->
    [0] Tap or drag over a region's { $side } cells.
   *[other] { $count } of { $side } cells chosen.
}
draw-cage = { $count ->
    [0] Tap or drag over a cage's cells.
    [one] 1 cell chosen. Then enter the sum.
   *[other] { $count } cells chosen. Then enter the sum.
}
drawn-cage = { $count ->
    [one] Sum { $sum }, in 1 cell.
   *[other] Sum { $sum }, in { $count } cells.
}
draw-line = { $count ->
    [0] Tap or drag along a line, from its start.
    [1] 1 cell chosen. Go on to the next.
   *[other] { $count } cells chosen.
}
make-cage = Make the cage
make-region = Make the region
make-line = Make the line
deselect = Deselect
remove-cage = Remove
back-to-boxes = Back to boxes
cage-removed = The cage was removed.
line-removed = The line was removed.
cage-needs-sum = Enter this cage's sum, or choose “Deselect”.
regions-removed = The regions were removed.
size-changed = The grid is now { $size }.

## Copying a puzzle onto the board

still-searching = Still searching. The hardest puzzles take a while.
search-stopped = The search was stopped, so it is not known whether this has one solution.
search-longer = Search ten times as long
digit-too-large = A { $size } grid takes 1 to { $side }.
puzzle-to-solve = Puzzle to solve
what-keys-write = What the keys write
givens = Givens
my-entries = My entries
blank = Blank
backspace = Backspace
undo-change = Undo the last change
redo-change = Redo the change
given-stays = That digit came with the puzzle, so it cannot be changed.
notes-need-empty-cell = Notes go in an empty cell. Erase its digit first.
nothing-to-erase = There is nothing to erase there.
grid-cleared = The grid was cleared.
grid-replaced = The grid was replaced.
givens-so-far = { $count ->
    [one] 1 given so far. A puzzle has at least { $fewest }.
   *[other] { $count } givens so far. A puzzle has at least { $fewest }.
}
mends-about = { $count ->
    [one] Compare this with your puzzle. It leaves one solution:
   *[other] Compare these with your puzzle, the likeliest first:
}
more-mends = Show { $count } more
mended = The grid was mended.
add-diagonals = Add the diagonals
count-entries-as-givens = Count my entries as givens
all-are-givens-now = Every digit is now a given.

## Solve

puzzle-as-text = Puzzle as text
example = Example
solve-puzzle = Solve puzzle { $number }
send-to-print = Send to Print
send-first-to-print = Send the first { $most } to Print
puzzle-at-line = { $number } (line { $line })
# $named is a list of puzzle-at-line.
not-sent-to-print = { $more ->
    [0] Not sent to Print, for lack of a single solution: puzzle { $named }.
   *[other] Not sent to Print, for lack of a single solution: puzzle { $named } and { NUMBER($more) } more.
}
unread-not-sent = { $count ->
    [1] One part of the text could not be read, and was not sent to Print.
   *[other] { $count } parts of the text could not be read, and were not sent to Print.
}
checking-list = Checking every puzzle…
unsound-in-list = { $more ->
    [0] Without a single solution: puzzle { $named }.
   *[other] Without a single solution: puzzle { $named } and { NUMBER($more) } more.
}
sound = One solution: a sound puzzle.
board-is-earlier = What you brought last could not be read. This is still the grid from before.
sound-and-level = One solution: a sound { $level } puzzle.
grid-is-complete = This grid is complete, and breaks no rule.
check-my-work = Check my work
nothing-to-check = There is nothing of yours to check yet. Choose “My entries” or “Notes”, and add them.
all-right = Every cell is filled, and right. Well done!
notes-lost-digit = The true digit is missing from the notes in { $cells }.
# $verdict is a whole sentence.
may-be-misread = { $verdict } It may be a misreading: compare with your picture.
erase-mistakes = { $count ->
    [one] Empty that cell
   *[other] Empty those cells
}
mistakes-erased = The cells were emptied.
show-two-solutions = Show two of the solutions
one-of-two-solutions = This is one solution. Another differs in the marked cells.
second-solution = Show the second solution
back-to-my-grid = Back to my grid
copy-solution = Copy solution
copied-solution = Copied the solution.
open-in-play = Open in Play
working-out-steps = Working out the steps…
write-steps-in = { $count ->
    [0] Write it in
    [one] Write it in
   *[other] Write in { $count } steps
}
steps-written-in = { $count ->
    [one] The step is in your grid.
   *[other] { $count } steps are in your grid.
}
all-steps = All { $count } steps
numbered-step = { $number }. { $technique }
rating = Rating
rating-at-least = { $rating }+
effort = Effort
about-grades = What rating and effort mean
about-minutes = about { $minutes } min
beyond-logic = This puzzle may be beyond Ninefold's logic. The steps go as far as they can without a guess.
beyond-rating = This puzzle is harder than Ninefold can rate. Its steps need long nets, but no guess.
step = Step
previous-step = Previous step
next-step = Next step
walkthrough-step-of-total = Step { $number } of { $total }: { $technique }. { $explanation }
walkthrough-step = Step { $number }: { $technique }. { $explanation }
more-steps-to-come = The steps from here have not been worked out yet.
steps-under-way = Working… { $count ->
    [one] 1 step
   *[other] { $count } steps
} so far, { $cells } cells to go.
steps-stopped = Stopped after { $count ->
    [one] 1 step
   *[other] { $count } steps
}, with { $cells } cells to go.
stop-steps = Stop
go-on-with-steps = Go on
setter-view = Setter's view: count solutions, and find spare clues
surveying = Counting the solutions… Untick the box to stop.
survey-none = No solution.
survey-given-up = The search reached its limit before it had counted the solutions.
survey-solutions = { $count ->
    [one] One solution.
   *[other] { NUMBER($count) } solutions. Each empty cell shows the digits that some solution has there.
}
survey-many = { NUMBER($limit) } solutions or more. Each empty cell shows the digits that some solution has there.
survey-spare = { $count ->
    [0] Every clue is needed.
    [one] The marked clue, in { $cells }, follows from the others.
   *[other] Each marked clue follows from the others, so any one of them can go: { $cells }.
}
survey-many-spare = Each of the { $count } marked clues follows from the others, so any one of them can go.
logic-stops = Ninefold's logic stops here. Going on would take a guess.
solved-in-steps = { $count ->
    [one] Solved in 1 step, with no guess.
   *[other] Solved in { $count } steps, with no guess.
}

## Learn

all-techniques = All techniques
how-to-spot = How to spot it
lesson-terms = A candidate is a digit that a cell could still be. A house is a row, column or box; two cells see each other if they share one.
practise = Practise
play-puzzle-needing = Play a puzzle that needs this
finding-puzzle = Looking for a puzzle…
path-start = Read a lesson, then practise it. Solve { $needed } positions at the first try and without a hint, and it is mastered.
path-standing = You have mastered { $mastered } of { $total } techniques.
path-rules = New to Sudoku? The rules
path-first = Start here: { $technique }
path-next = Next: { $technique }
mastered = Mastered
solved-of = { $solved } of { $needed } positions solved
drill-of = Mixed drill: { $chapter }
mixed-drill = Mixed drill
practice-title = Practice: { $subject }
practice-board = Practice position
back-to-lesson = ← Lesson
practice-task = Find a step by “{ $technique }”.
drill-task = Find the next step.
answer-with-key = Tap its cell, then its digit, then Check.
answer-by-placing = Tap the small digit that it places, then Check. A large digit highlights its places.
answer-by-removing = Tap the small digits that it removes, then Check. A large digit highlights its places.
sort-of-answer = What the step does
cross-out = Cross out
place-digit = Place a digit
show-answer = Show answer
another-position = Another position
nothing-marked = Nothing is marked yet.
pattern-is-marked = { $technique }: the pattern is marked. What follows from it?
answer-shown = The answer: { $technique }
answer-right = Right! { $technique }.
answer-right-with-help = Right! { $technique }. Only a first try without a hint earns a dot.
# $part and $parts are lists of one or more candidate.
answer-false-digit = Wrong: the solution does not have { $part }.
answer-false-removal = Wrong: { $parts } { $count ->
    [one] is that cell's true digit, so no step can remove it.
   *[other] are true digits, so no step can remove them.
}
answer-true-digit = Not quite: { $parts } is true.
answer-true-removal = Not quite: { $parts } can go in the end.
not-by-technique = But “{ $technique }” does not prove that here.
not-by-chapter = But nothing taught so far proves that here.
provable-by = It takes “{ $technique }”.
finding-position = Finding a position…
no-position = No position was found this time. Please try again.
drawing-example = Drawing an example…
previous-lesson = Previous: { $technique }
next-lesson = Next: { $technique }

## Help

help-contents = On this page
help-rules = The rules
help-rules-goal = Fill the empty cells so that each row, each column and each 3×3 box holds the digits 1 to 9, once each. The digits that you start with are the clues, and cannot be changed. There is no arithmetic.
help-row = A row
help-column = A column
help-box = A box
help-valid = What makes a puzzle valid
help-valid-about = A valid puzzle has exactly one solution. Clues that clash leave it none, and too few leave it several. Here is each case on a small grid, which takes 1 to 4.
help-no-solution = No solution: two 3s in a row
help-two-solutions = Two solutions: the 1s and 2s can swap
help-one-solution = Valid: one solution

help-kinds = Other kinds
kind-in-sizes = { $kind }: { $sizes }
help-kinds-about = Choose one in New game or Print. In Solve, paste it as text or draw it on the grid. The small grids can use shapes in place of digits, for children. In a Killer, Sums lists the ways to fill the chosen cage.
help-kinds-levels = A kind has only the levels that it can truly reach, so 4×4 is always Easy. A Killer is Easy if the last cell of a cage is all the arithmetic that it needs, and Medium with cage combinations and the rule of 45. From Hard up it has no givens.

help-pages = The pages
help-play = Choose a cell, then a digit; the small number on a key says how many are left to place. Notes pencils digits in small. Red shows a repeated digit, and Check finds every wrong one. Hint gives the next step away a little at a time. Each move is saved. The menu has the rest: automatic notes, sharing, your records and the settings. “Expert tools” there adds colours, links and a list of all the steps in a position.
help-play-daily = Daily has a puzzle for each day and level, the same for everyone. Your streak is the number of days in a row on which you won that day's puzzle.
help-solve = Photograph, paste or type a puzzle from anywhere, with your own entries and notes. Ask for the next step, have your work checked, or see the answer. If it was copied wrongly, Solve offers the likely mends. Pictures are read on your device, and go nowhere.
help-learn = Each technique that a hint can name has a lesson, with a drawn example and exercises that say whether you are right. A mixed drill leaves it to you to find the technique. After a game, Review shows where the time went and the steps that you missed.
help-print = Pick a job, or choose the level and the number of puzzles. Then print them or download a PDF, with or without solutions: as sheets, a book or a folded booklet. Earlier batches are kept, so you can print a key later. “Save as a picture” gives one grid for a newsletter, here, in Solve and in Share.

help-levels = Levels
help-levels-about = A level says which reasoning a puzzle takes. Each new puzzle is solved step by step before it gets its label. The numbers of clues hold where you choose a level.
help-level = Level
help-clues = Clues
help-blanks = Blanks
help-takes = What it takes
help-range = { $from }–{ $to }
help-any = any
help-takes-easy = Finding the only place for a digit
help-takes-medium = Also the only digit for a cell
help-takes-hard = Also pairs and triples, and a digit that is tied to one line of a box
help-takes-expert = Patterns across the grid, such as the X-Wing; rated below 5.0
help-takes-master = Larger patterns and chains; rated 5.0 to 7.5
help-takes-extreme = Rated above 7.5; only puzzles from elsewhere

help-grades = Rating and effort
help-rating = The rating is the difficulty of a puzzle's hardest step, from 1.0 up. It follows Sukaku Explainer 1.15.10, a fork of Sudoku Explainer. The original program, 1.2.1, often rates Expert and Master puzzles otherwise. “9.0+” marks a puzzle that is harder than Ninefold can rate.
help-effort = Effort is the time that a practised player is likely to need. It grows with the rating, and with how long the next move takes to find. It was fitted to people's times on 1,005 puzzles, few of them above Hard, so take it as a guide.

help-generating = How puzzles are made
help-generating-about = Each puzzle is made on your device. It starts as a random full grid. Digits are taken out for as long as one solution is left. Some are then put back, until the number of clues suits the level. Last, the puzzle is solved by logic alone, and is thrown away unless it is as hard as you asked.
help-full-grid = A full grid
help-dug-grid = Digits taken out
help-finished-grid = Some put back

help-solving = How the solver works
help-solving-about = Ninefold has two solvers. The fast one crosses out every digit that cannot fit and fills in what is forced. When that runs dry, it tries a digit, and goes back if it meets a dead end. This proves that a puzzle has one solution. The other uses only the techniques that people use, and gives the hints and the levels.
help-backtracking = Backtracking, step by step
backtracking-grid = Backtracking demonstration
help-try-start = Trying and going back is called backtracking. It takes the empty cells in reading order. Step through it on this small grid.
help-try-write = Row { $row }, column { $column }: { $digit } is the smallest digit that fits. Write it, and go on.
help-try-again = Back at row { $row }, column { $column }: the next digit that fits is { $digit }. Try that.
help-try-dead-end = Row { $row }, column { $column }: no digit fits. An earlier try was wrong, so go back.
help-try-exhausted = Back at row { $row }, column { $column }: no other digit fits. Rub it out, and go further back.
help-try-solved = Every cell is filled, so this is the solution.
help-methods = Four ways to solve
help-method = Method
help-method-idea = How it works
help-method-merit = Good and bad
help-method-backtracking = Backtracking
help-method-backtracking-idea = Tries digits in turn, and goes back at a dead end
help-method-backtracking-merit = Simple, and always finishes; can take millions of tries
help-method-propagation = Constraint propagation
help-method-propagation-idea = Crosses out what cannot fit, and fills in what is forced
help-method-propagation-merit = Very fast; needs backtracking to finish hard puzzles
help-method-links = Dancing links
help-method-links-idea = Picks placements that meet each of 324 conditions exactly once
help-method-links-merit = Suits many kinds of puzzle; explains nothing
help-method-human = Human techniques
help-method-human-idea = Looks for named patterns, the simplest first
help-method-human-merit = Explains each step; slower, and long-winded on the very hardest

help-questions = Questions
help-unique = Is the solution always unique?
help-unique-answer = Yes. Each puzzle is proved to have exactly one before you see it. A grid with none or several does not open in Play, and Solve says why.
help-guess = Must I ever guess?
help-guess-answer = Not in a puzzle that Ninefold made: there is always a next step that logic can find. It explains the hardest classic puzzles from elsewhere too, case by case. A few extreme Killers are beyond its techniques, and the hint then says that it guesses.
help-clue-count = Why does the number of clues not fix the difficulty?
help-clue-count-answer = What counts is where the clues stand. Many puzzles of 17 clues need only the simplest steps, and some of 35 need a long chain.
help-stuck = What if I am stuck?
help-stuck-answer = Press Hint. It first looks for wrong entries, then says where to look, and explains only if you ask. “Reveal this cell” fills one cell, so that you can move on. Both count as hints, and you can still win.
help-privacy = Is anything sent anywhere?
help-privacy-answer = No. There is no account and no tracking, and after one visit Ninefold works offline. Your games stay in this browser. To move them, export them from “Games and records”.

help-history = Numbers and history
help-fewest-clues = No valid puzzle has fewer than 17 clues. Gary McGuire, Bastian Tugemann and Gilles Civario proved it by computer in 2012.
help-grid-count = There are about 6.67×10²¹ full grids.
help-symbols = The digits are only symbols. Nine letters or colours would make the same puzzle.
help-name = The puzzle began in America as Number Place. The Japanese publisher Nikoli named it in 1984, with a phrase that was shortened to Sudoku. The Times of London spread it from 2004.

help-about = About Ninefold
help-version = Version { $version }. It is free software, under the MIT licence or the Apache License 2.0.
help-languages = Ninefold is written in English. Its translations were made by a language model, and native speakers have not yet reviewed them. To correct one, or to add a language, edit one file in the folder crates/text/locales of Ninefold's source; docs/languages.md there says how.
help-licences = Licence notices

## Print: the form

print-preset-week = A week
print-preset-week-about = Seven, from Easy to Expert
print-preset-class = A class
print-preset-class-about = Thirty Easy, with name lines
print-preset-young = Young class
print-preset-young-about = Small grids with shapes, thirty sheets
print-preset-book = A book
print-preset-book-about = A hundred, with title page and contents
print-preset-large-about = Twelve, with a key that is large too
print-preset-trip = A trip
print-preset-trip-about = Medium and Hard, six a page
print-preset-race = A race
print-preset-race-about = Different grids, equally hard
print-preset-data = Test data
print-preset-data-about = Ten Expert, as text, CSV or JSON
print-puzzles-heading = Puzzles
print-choose-by = Choose by
print-kind-level = One level
print-kind-clues = A clue count
print-kind-ramp = Stepping up
print-kind-mix = So many of each level
print-kind-own = My own puzzles
print-kind-blank = Blank grids
print-number-of-grids = Number of grids
print-more-about-puzzles = Kind, size and more
print-kind-count = { $count } kinds
print-mix-kinds = Mix kinds
kinds-take-turns = These { $count } kinds take turns, each at a level that it has.
print-from = From
print-to = To
print-number-of-puzzles = Number of puzzles
print-range = { $least } to { $most }
print-clues = Clues
print-any = Any
print-symmetry = Symmetry
print-symmetry-none = None
print-symmetry-half-turn = Half turn
print-symmetry-quarter-turn = Quarter turn
print-symmetry-mirror = Mirror
print-symmetry-diagonal = Diagonal
print-seed = Seed
print-random = Random
print-classic-easy = Classic easy 40
print-classic-medium = Classic medium 32
print-classic-hard = Classic hard 26
print-equally-hard = Equally hard
print-generate = Generate
print-puzzles-found = { $count ->
    [one] 1 puzzle found.
   *[other] { $count } puzzles found.
}
print-fault-count = Choose 1 to { $most } puzzles.
print-fault-mix = Use whole numbers that add up to 1 to { $most }.
print-fault-seed = Use a whole number of up to 19 digits, or leave it empty.
print-pages-heading = Pages
print-title = Title
print-no-title = None
print-paper = Paper
print-paper-a4 = A4
print-paper-letter = Letter
print-paper-legal = Legal
print-paper-a5 = A5
print-paper-trade = 6 × 9 in
print-paper-five-by-eight = 5 × 8 in
print-paper-eight-by-ten = 8 × 10 in
print-paper-custom = Custom size
print-width-and-height = Width × height
print-size-example = 170 × 240 mm
print-margins = Margins
print-margin-example = Usual, or 15 mm
print-first-page = First page number
print-first-puzzle = First puzzle number
print-blank-grids-after = Blank grids to add
print-automatic = Automatic
print-answers-a-page = Answers a page
print-solutions-fold = Solutions and key
print-layout-fold = Labels, margins and numbers
print-from-puzzle = From { $number }
print-book-fold = Book and booklet
print-make-book = Make it a book
print-make-book-about = With a title page, contents, the rules and a divider for each level.
print-subtitle = Subtitle
print-author = Author
print-copyright = Copyright page
print-copyright-example = Your copyright notice, edition and ISBN
print-booklet = Folded booklet
print-booklet-about = Two pages on each side of the paper, in the order for folding.
print-booklet-how = Print on both sides, flipping on the short edge. Then fold the stack in half.
print-rules-on-each-page = Line of rules
print-book-needs-those = The greyed ones stay on, since a book needs them.
print-key-needs-numbers = A key finds its puzzles by their numbers, so those stay on.
print-puzzles-a-page = Puzzles a page
print-include-solutions = Include solutions
print-solutions-go = Solutions go
print-answers-under = Under each puzzle
print-answers-end = On key pages at the end
print-pages-to-print = Pages to print
print-part-all = Puzzles and key
print-part-puzzles = Puzzles only
print-part-key = Key only
print-puzzle-numbers = Puzzle numbers
print-level-labels = Level labels
print-page-numbers = Page numbers
print-name-and-date = Name and date
print-shapes-for-digits = Shapes for digits
print-large-print = Large print
print-binding-margin = Binding margin
print-qr-codes = QR codes
print-language = Language of the pages
print-language-of-app = As the app

## Print: the batch

print-making-sample = Making a sample…
print-sample = A sample. Pick a job, or press Generate.
print-puzzles-made = Puzzles made
print-made-of-wanted = { $made } of { $wanted }
print-own-puzzle-count = { $count ->
    [0] Paste or open 1 to { $most } puzzles; there are none.
   *[other] Paste or open 1 to { $most } puzzles; there are { NUMBER($count) }.
}
print-line-left-out = Line { $line } was left out. { $fault }
print-more-left-out = { $count ->
    [one] One more was left out.
   *[other] { NUMBER($count) } more were left out.
}
print-batch-replaced = The last batch is now under “Earlier batches”.
print-batch-reopened = The earlier batch is open again.
print-batch-damaged = That batch does not open. It is damaged, or from a newer version of Ninefold.
print-earlier-batches = Earlier batches ({ $count })
print-earlier-about = The last ten are kept. Each printing of the last ten that were printed or saved reopens just as it was.
print-outdated = These are not yet the puzzles that the form asks for. Press Generate for those.
print-code-of-batch = Code { $code }
print-code-in-footer = Code in the footer
print-remake-fold = Remake from a code
print-remake-about = The code at the foot of a sheet makes its puzzles and their key again, on any device. It holds no title or layout.
print-sheet-code = The sheet's code
print-remake = Remake
print-code-mistyped = That is not a whole code. Compare each letter and digit with the sheet.
print-code-newer = That code is from a newer version of Ninefold. Reload to update.
print-reopen = Reopen
print-reopen-batch = Reopen { $batch }
# $holdings is a sheet-holds.
print-batch-name = { $title }: { $holdings }
print-seed-of-batch = Seed { $seed }
print-seed-of-edited-batch = Seed { $seed }, with puzzles replaced
print-was-printed = Printed or saved
print-list-dot = { $start } · { $last }
print-puzzle-replaced = Puzzle { $number } was replaced.
print-batch-changed = The batch has changed since, so nothing was replaced.
# $puzzles is the message "puzzles".
print-puzzles-on-pages = { $pages ->
    [one] { $puzzles } on 1 page
   *[other] { $puzzles } on { $pages } pages
}
print-puzzles-on-sheets = { $sheets ->
    [one] { $puzzles } on 1 folded sheet
   *[other] { $puzzles } on { $sheets } folded sheets
}
print-blank-grids = { $count ->
    [one] 1 blank grid
   *[other] { $count } blank grids
}
print-drawing = Drawing the pages…
print-fetching-font = Downloading what printing needs…
print-go-to-field = Go to the field
print-move-to-key = Move them to key pages
print-font-failed = The font for printing did not download. Reload the page, which also brings any new version. If you are offline, connect first.
print-download-pdf = Download PDF
print-making-pdf = Making the PDF…
print-printable-format = Printable format
print-printable-about = Turn off “Printable format” to play or replace single puzzles.
print-as-text = As text
print-format-line = One line
print-format-grid = Nine lines
print-format-boxed = Boxed grid
print-format-csv = CSV
print-format-json = JSON
print-copy-all = Copy all
print-copied-all = Copied every puzzle.
print-download-text = Download text
print-pages-as-printed = The pages as they will print
print-card-name = { $number }. { $level }
print-card-about = { $clues } clues, about { $minutes } min
print-card-takes = Hardest step: { $technique }
print-solution-number = Solution { $number }
print-play-puzzle = Play puzzle { $number }
print-replace = Replace
print-replace-puzzle = Replace puzzle { $number }

## A grid as a picture

print-save-picture = Save as a picture
print-save-picture-about = PNG or SVG, for a newsletter or a message
print-picture = Picture
print-picture-of = Picture of puzzle { $number }
print-what-to-draw = What to draw
print-solution = Solution
print-previous-puzzle = Previous puzzle
print-next-puzzle = Next puzzle
print-solution-hidden = No preview while you are playing. The picture itself has the whole solution.
print-drawing-picture = Drawing the picture…
print-download-png = Download PNG
print-download-svg = Download SVG
print-copy-picture = Copy image
print-copied-picture = Copied the picture.
print-picture-not-copied = The browser did not copy the picture. Download it instead.
# A file's name.
print-file-of-solution = { $name }-solution

## Lists, cells and levels

list-comma = { $start }, { $last }
list-and = { $start } and { $last }
list-or = { $start } or { $last }
list-semicolon = { $start }; { $last }
# Houses and cages stand within sentences, and in lists.
house-box = box { $number }
house-rows = rows { $from } to { $to }
house-columns = columns { $from } to { $to }
house-region = the region at { $cell }
house-falling-diagonal = the falling diagonal
house-rising-diagonal = the rising diagonal
cage-at = the { $sum } cage at { $cell }
house-row = row { $number }
house-column = column { $number }
cell-name = r{ $row }c{ $column }
cell-in-words = row { $row } column { $column }
candidate = { $digit } in { $cell }
level-easy = Easy
level-medium = Medium
level-hard = Hard
level-expert = Expert
level-master = Master
level-extreme = Extreme

## Kinds of puzzle

grid-size = { $side }×{ $side }
kind-and-size = { $kind } { $size }
mixed-rules = Mixed { $size }
level-of-variant = { $level } { $variant }
kind-classic = Classic
kind-diagonal = Diagonal
kind-jigsaw = Jigsaw
kind-killer = Killer
rule-classic = { $symbols ->
    [shapes] Each row, column and box has all { $side } shapes, once each.
   *[digits] Each row, column and box has 1 to { $side }, once each.
}
rule-diagonal = { $symbols ->
    [shapes] Both long diagonals have all { $side } shapes too.
   *[digits] Both long diagonals have 1 to { $side } too.
}
rule-jigsaw = { $symbols ->
    [shapes] Each row, column and outlined region has all { $side } shapes, once each.
   *[digits] Each row, column and outlined region has 1 to { $side }, once each.
}
rule-killer = Each dashed cage adds up to its small number, and repeats no digit.
kind-anti-knight = Anti-knight
rule-anti-knight = { $symbols ->
    [shapes] Cells a knight's move apart never have the same shape.
   *[digits] Cells a knight's move apart never have the same digit.
}
kind-thermo = Thermo
thermometers = Thermometers
rule-thermo = Digits rise along each thermometer, starting at its bulb.
cell-on-thermometer = cell { $place } of { $count } on the thermometer from { $bulb }
layout-thermo-length = The thermometer at { $cell } has more than { $most } cells, so its digits cannot keep rising.

## Layouts that cannot be

layout-region-cells = The regions name { $count } cells, but the grid has { $needed }.
layout-region-size = { $count ->
    [one] The region at { $cell } has 1 cell, but needs { $needed }.
   *[other] The region at { $cell } has { $count } cells, but needs { $needed }.
}
layout-cage-off-grid = A cage has no cell, or one that is not on the grid. Cells count from 0.
layout-clue-off-grid = A clue has no cell, or one that is not on the grid. Cells count from 0.
layout-line-broken = The line cannot go through { $cell }. A line has two cells or more, each next to the one before, and none twice.
layout-too-many-clues = A puzzle can have at most { $most } cages, lines and other clues.
layout-cages-overlap = Two cages overlap at { $cell }.
layout-cage-size = The cage at { $cell } has { $count } cells, so a digit would have to repeat in it.
layout-cage-sum = { $count ->
    [one] The sum { $sum } at { $cell } is out of reach: 1 cell is { $least } to { $most }.
   *[other] The sum { $sum } at { $cell } is out of reach: { $count } cells add up to { $least } to { $most }.
}
layout-cage-total = The cages add up to { $total }, but a full grid adds up to { $needed }. Check their sums.

## Printed sheets

puzzle-number = Puzzle { $number }
kind-and-level = { $kind } · { $level }
sheet-rules-of-variant = { $variant }: { $rules }
sheet-answers = Answers
sheet-name = Name
sheet-date = Date
sheet-untitled = Sudoku
sheet-code = Ninefold code: { $code }
# Files' names.
sheet-file-of-puzzles = { $title } puzzles
sheet-file-of-key = { $title } key
sheet-file-of-booklet = { $title } booklet

## Printed books

sheet-holds = { $count ->
    [one] 1 puzzle · { $levels }
   *[other] { $count } puzzles · { $levels }
}
sheet-level-range = { $easiest } to { $hardest }
sheet-contents = Contents
sheet-how-to-play = How to play
sheet-goal = Fill every empty cell, and leave the printed ones as they are. Each puzzle has exactly one solution.
sheet-puzzle-range = Puzzles { $first } to { $last }
sheet-blank-grids = Blank grids
sheet-solutions = Solutions
sheet-solution-on-page = Solution on page { $page }
sheet-on-page = Page { $page }

## Sheets that cannot be made

sheet-puzzle-count = A sheet takes 1 to { $most } puzzles.
sheet-blank-count = Choose up to { $most } blank grids.
sheet-first-number = Start from a whole number, 1 to { $most }.
sheet-even-first-page = A book starts on a right-hand page, so its first page number must be odd.
sheet-title-length = The title has { $length } characters; the most is { $most }.
sheet-missing-character = The font has no { $character } (U+{ $code }). Titles can use Latin, Greek and Cyrillic letters.
sheet-invisible-character = invisible character
sheet-text-length = { $text ->
    [subtitle] The subtitle has { $length } characters; the most is { $most }.
    [author] The author's name has { $length } characters; the most is { $most }.
   *[copyright] The copyright page has { $length } characters; the most is { $most }.
}
sheet-text-character = The font has no { $character } (U+{ $code }). { $text ->
    [subtitle] The subtitle can use Latin, Greek and Cyrillic letters.
    [author] The author's name can use Latin, Greek and Cyrillic letters.
   *[copyright] The copyright page can use Latin, Greek and Cyrillic letters.
}
# What people type for inches, in lower case.
sheet-inch-words = in, inch, inches
sheet-no-unit = Add the unit: mm, cm or in.
sheet-page-size = Give a width and a height of { $least } to { $most } mm, such as 170 × 240 mm or 7 × 10 in.
sheet-margin = Give one margin of { $least } to { $most } mm, such as 15 mm or 0.5 in.
sheet-no-room = The grids do not fit. Choose larger paper, smaller margins or fewer grids a page.
sheet-small-answers = The answers are only { $millimetres } mm wide, and hard to read.
sheet-small-sums = The cage sums are hard to read at this size. Put fewer puzzles on a page.
sheet-link-length = The address is too long for a QR code.
sheet-font = The font could not be read.

## Text that cannot be read

at-line = Line { $line }: { $problem }
read-empty = Nothing was entered. Paste 81 cells, or 9 rows of 9, with 0 or . for a blank.
read-no-puzzle = No puzzle found. Paste 81 cells, or 9 rows of 9, with 0 or . for a blank. Some apps' packed links and saves cannot be read.
read-too-few-cells = { $count ->
    [one] Found 1 cell, but a puzzle needs 81 ({ $missing } short).
   *[other] Found { $count } cells, but a puzzle needs 81 ({ $missing } short).
}
read-too-many-cells = Found { $count } cells, but a puzzle needs 81 ({ $extra } too many).
read-row-count = { $count ->
    [one] Found 1 row, but a puzzle needs 9.
   *[other] Found { $count } rows, but a puzzle needs 9.
}
# $rows is a list of read-row-length.
read-row-lengths = Each row needs 9 cells, but { $rows }.
read-row-length = { $count ->
    [one] row { $row } has 1 cell
   *[other] row { $row } has { $count } cells
}
read-stray = Unexpected character { $character } at { $cell }. Use 1 to 9, and one mark, such as 0 or a dot, for every blank.
read-several-digits = There is more than one digit at { $cell }.
read-size = This is a { $side }x{ $side } grid ({ $cells } cells); only 9x9, 6x6 and 4x4 are supported.
read-small-size = This is a { $side }x{ $side } grid ({ $cells } cells); only 9x9 is supported.
read-other-kind = This is a { $variant } puzzle; only classic ones are supported.
read-not-of-size = Unexpected character { $character } at { $cell }. A { $size } grid takes 1 to { $side }, and 0 or a dot for a blank.
read-row-count-of-size = Found { $count } rows, but a { $size } grid needs { $side }.
read-row-lengths-of-size = Each row of a { $size } grid needs { $side } cells, but { $rows }.
read-puzzle-length = The field “puzzle” has { $count } cells, but needs 16, 36 or 81.
read-json = This puzzle is not the JSON that is expected: { $cause }.
read-damaged = { $form ->
    [solo] This looks like a Solo game id, but is cut short or damaged.
    [short-killer] This looks like a Killer in the forums' 81 characters, but is cut short or damaged.
    [sumo-cue] This looks like a Killer from SumoCue or JSudoku, but is cut short or damaged.
    [sudoku-wiki] This looks like a link to SudokuWiki, but is cut short or damaged.
    [interactive-solver] This looks like a link to Interactive Sudoku Solver, but is cut short or damaged.
    [json] This JSON object is cut short, so a part of its puzzle or its rules may be missing.
   *[link] This looks like a Ninefold link, but is cut short or damaged.
}
format-refuses = This format has no room for the rules of a { $kind } puzzle. Use JSON.
read-encoding = The encoding is not UTF-8, or UTF-16 with a byte-order mark. If this is a text file, save it as UTF-8.
read-unclear-edge = Empty rows or columns around this table hide where the grid starts. Copy just its 9 by 9 cells, or write 0 in its blanks.
read-quoted = “{ $words }”
read-other-rules = This puzzle seems to have a rule that Ninefold does not: { $names }. To read the grid without that rule, take it out of the text.
read-clues-missing = { $rule ->
    [killer] The text says “{ $words }”, but has no cages in a form that Ninefold reads. Take that out, and draw them in Solve with “Change kind”.
    [jigsaw] The text says “{ $words }”, but has no regions in a form that Ninefold reads. Take that out, and draw them in Solve with “Change kind”.
   *[other] The text says “{ $words }”, but has no clues of that rule in a form that Ninefold reads. Take that out, and draw them in Solve with “Change kind”.
}
read-late-rule = “{ $words }” names a rule after the last puzzle, and it was not applied. Put it above the puzzles that it is for, or take it out.
read-lone-map = This seems to be a map of regions or cages, but it has no grid to go with. Put it right after its puzzle.
read-sum-missing = This has a map of cages, but no sum for the cage “{ $letter }”. List the sums under it, as in “a=12 b=7”.
read-unread-link = This is a link to { $site }, whose puzzles often have further rules, and Ninefold cannot unpack it. Paste the grid as text, or type it in.
read-only-candidates = This seems to be a puzzle of candidates (Sukaku), with too few givens for a Sudoku. Ninefold does not have that rule.
read-cell-list = This seems to list cells one by one, with their rows and columns. That form is not supported: export the puzzle as a grid, or as one line.
read-rounded = A spreadsheet has rounded this puzzle to the number { $number }, and its digits are lost. Format that column as text, and enter the puzzle again.
read-empty-field = Where the other lines have a puzzle, this one has an empty field.
read-field-error = Where the other lines have a puzzle, this one has the spreadsheet's error { $field }. Format that column as text, and enter the puzzle again.

## Grids that are not puzzles

# $first and $second are cells.
fault-duplicate = The digit { $digit } appears twice in { $house }: { $first } and { $second }.
fault-no-mend = This puzzle has no solution, although no digit repeats. Check for a mistyped clue: no single change mends it, so more than one may be wrong or out of place.
fault-mendable = This puzzle has no solution, although no digit repeats. Check for a mistyped clue.
fault-rule-missing = A rule may also be missing: does the original have diagonals, regions, cages or other marks?
fault-needs-diagonals = Or a rule is missing: it has just one if both long diagonals hold every digit too.
fault-name-diagonals = To use that rule, write “Sudoku X” on the line above it.
fault-mends = { $more ->
    [0] One solution is left after any one of these changes, the likeliest first: { $mends }.
   *[other] One solution is left after any one of these changes, the likeliest first: { $mends }, and { $more } more.
}
fault-several = This puzzle has more than one solution, so a clue may be missing or wrong.
fault-few-clues = It takes at least { $fewest } clues, and this has { $clues }.
fault-differences = { $more ->
    [0] Two of the solutions differ at { $cells }.
   *[other] Two of the solutions differ at { $cells } and { $more } more.
}
flaw-broken-sum = The givens in the cage at { $cell } leave no way to make its sum, { $sum }.
flaw-broken-rule = A rule is broken at { $cells }. { $rule }
flaw-no-solution = This puzzle has no solution, although it breaks no rule yet. Compare its givens and its lines with the original.
flaw-several = This puzzle has more than one solution, so a given or a rule may be missing.
flaw-undecided = This grid is undecided: the search reached its limit before it could tell whether there is one solution.
change-clue = Change { $cell } from { $digit } to { $to }
# Here $to is a cell; above, a digit.
move-clue = Move the { $digit } from { $cell } to { $to }
swap-clues = Swap { $first } and { $second }
remove-clue = Remove the { $digit } at { $cell }
add-clue = Put { $digit } in { $cell }

## Puzzles that cannot be made

generate-extreme = Extreme puzzles are not generated; the hardest level is Master.
generate-clue-range = Choose { $fewest } to { $most } clues.
generate-level-clue-range = Choose { $fewest } to { $most } clues for { $level } puzzles.
generate-symmetry = Quarter-turn symmetry cannot give { $clues } clues: it needs a multiple of four, or one more.
generate-not-reached = Could not get down to { $wanted } clues: { $remaining } clues remain at best. Ask for more clues, or no symmetry.
generate-size = { $kind } puzzles are made in { $sizes }.
generate-rules = { $kind } puzzles are not generated. Choose { $kinds }.
generate-level = { $variant } puzzles are made at { $levels }.
generate-clues-without-level = For { $variant }, choose a level. A clue count alone is for classic 9×9 puzzles.
generate-too-rare = The technique “{ $technique }” is too rare: no puzzle was found that needs it and nothing harder.
generate-not-found = No puzzle met all of these conditions. Try another clue count, or no symmetry.

## Links that do not open

link-length = This link is damaged: its puzzle has { $length } cells, not 81. It may have been cut short.
link-code = This link is damaged: its puzzle cannot be read. It may have been cut short.
link-character = This link is damaged: its puzzle has a character that is neither a digit nor a dot.
link-no-solution = This link cannot be played: the grid has no solution.
link-several-solutions = This link cannot be played: the grid has more than one solution.
link-undecided = This link cannot be played yet: the search reached its limit before it could tell whether the grid has one solution.
link-position = This link is damaged: its entries and notes cannot be read. It may have been cut short.
link-newer = This link is from a newer version of Ninefold. Reload to update.

## Steps of logic

# These five go round the steps of `ninefold explain`. Here $level may be "Killer 9×9, Hard".
step-heading = { $level }, rated { $rating }. r4c6 means row 4, column 6.
step-heading-unrated = { $level }, rated { $rating } or more. r4c6 means row 4, column 6.
step-line = { $technique }: { $explanation }
step-solved = Solved: { $grid }
step-stopped = Ninefold's logic stops here with { $count } cells open; going on would take a guess: { $grid }
# $place is a house, a cage, or a list of houses or cells.
step-look-at = Look at { $place }.
step-look-at-cell = Look at row { $row } column { $column }.
step-look-at-digit = Look at where { $digit } can still go.
step-put = Put { $digit } in { $cell }.
# $removals is a list of step-removal.
step-remove = Remove { $removals }.
step-removal = { $digits } from { $cells }
step-last-cell = { $cell } is the last empty cell in { $house }, and { $digit } is the missing digit.
step-hidden-single = In { $house }, { $cell } is the only place left for { $digit }.
step-naked-single = Every digit but { $digit } is ruled out of { $cell }.
# $base and $cover are houses.
step-locked = In { $base }, the { $digit } can only go in { $cells }. Those cells lie in { $cover }, so the rest of { $cover } cannot have it.
step-naked-subset = { $cells } can hold only { $digits } between them, so they use up those digits in { $house }.
step-hidden-subset = In { $house }, the digits { $digits } can only go in { $cells }, which leaves no room there for other digits.
step-guess = This position is beyond Ninefold's logic, so this is a guess, checked against the solution.
# $base and $cover are lists of rows or columns, and $fins is a list of cells.
step-fish = In { $base }, the { $digit } can only go in { $cover }. That takes one { $digit } from each of those, and leaves none for their other cells.
step-finned-fish = In { $base }, the { $digit } can only go in { $cover }, or in the fin { $fins }. Either the fin has { $digit }, or the pattern takes every { $digit } of { $cover }. So a cell in those lines that sees the whole fin loses it.
# In these three, $from, $to, $first and $last are a cell, or a few joined by "or".
step-first-link = If { $digit } is not in { $from }, { $house } has it in { $to }.
step-next-link = Then it is not in { $from }, so { $house } has it in { $to }.
step-link-ends = So { $digit } is in { $first }, or in { $last }, and a cell that sees both ends cannot have it.
step-twins = { $first } and { $last } have the same two candidates.
step-suppose = Suppose { $cell } is { $digit }.
step-suppose-not = Suppose { $cell } is not { $digit }.
# $clauses is a list of one or more step-clause-….
step-then = Then { $clauses }.
# The links of a chain. Here $other is a cell.
step-chain-in-house = { $link ->
    [first] Suppose { $cell } is not { $digit }, so { $other } is (the only other place in { $house }).
   *[next] Then { $cell } is not { $digit }, so { $other } is (the only other place in { $house }).
}
# Here $other is a digit.
step-chain-in-cell = { $link ->
    [first] Suppose { $cell } is not { $digit }, so it is { $other }.
   *[next] Then { $cell } is not { $digit }, so it is { $other }.
}
# $from and $to are a cell, or a few joined by "or".
step-chain-in-groups = { $link ->
    [first] Suppose { $digit } is not in { $from }, so { $house } has it in { $to }.
   *[next] Then { $digit } is not in { $from }, so { $house } has it in { $to }.
}
step-chain-contradicts = That contradicts where we began.
step-chain-loops = The ends exclude each other, which closes the chain into a loop: each weak link in it has one true end.
# $first and $last are each a candidate.
step-chain-ends = So at least one end is true, { $first } or { $last }, and whatever conflicts with both is false.
step-cell-is = { $cell } is { $digits }.
# "It" is the cell of the sentence before. $wing is a cell, and $target a digit.
step-wing = If it is { $digits }, then { $wing } is { $target }.
step-one-of = So one of { $cells } is { $digit }, and a cell that sees each of them is not.
step-almost-locked = { $cells } hold all but one of { $digits }.
# $link and $target are digits, and $links is two of them.
step-one-link = Every { $link } in one set sees every { $link } in the other, so one set goes without it and needs all its other digits. So { $target } is in one of the sets, and a cell that sees each place for it there loses it.
step-two-links = For both { $links }, each place in one set sees each in the other. So each set takes one of the two, and needs all its other digits. A cell that sees every place left for such a digit loses it.
# $guardians is a list of one or more candidate.
step-grave = Suppose { $guardians } could be ruled out. Then every open cell would have two candidates and every digit two places in each house, which never gives exactly one solution.
step-deadly = Suppose { $guardians } could be ruled out. Then { $cells } would hold only { $digits }, which could be swapped to give a second solution.
step-escape-cell = So { $cell } is { $digits }.
# $others is a list of cells, and $held of digits.
step-escape-subset = So one of { $cells } is { $digits }. With { $others }, that uses up { $held } in { $house }.
step-escape-locked = In { $house }, the { $digit } must be in one of { $cells }, so the other must be one of those extra candidates.
step-contradiction = But { $cell } cannot both be { $digit } and not be { $digit }, so the assumption was wrong.
step-cases = In { $house }, the { $digit } goes in { $cells }.
step-cases-agree = Every case ends the same way.
step-common-peers = In { $house }, the { $digit } can only go in { $cells }. A cell that sees each of those cannot have it.
# $inside, $outside and $lacking are lists of one or more cells.
step-leftovers = Between them, { $lines } hold the same digits as the regions that lie mostly in them. So the cells that those regions leave out, { $inside }, hold the same digits as those that stick out, { $outside }. None of { $lacking } can be { $digits }.
step-one-leftover = Between them, { $lines } hold the same digits as the regions that lie mostly in them. Those regions leave out one cell, { $inside }, and stick out by one, { $outside }, so the two hold the same digit. And { $lacking } cannot be { $digits }.
step-add-up = Add up the cages in { $houses }.
# $left, $placed, $caged and $total are sums. $ways is a list such as "1+9 or 2+8".
step-cage-needs = The cage of { $cells } adds up to { $left }.
step-cage-has = In { $cage }, the digits so far make { $placed }, which leaves { $left } for { $cells }.
step-cage-ways = { $count ->
    [one] With the digits that can still go there, the only way is { $ways }.
   *[other] With the digits that can still go there, that is { $ways }.
}
step-cage-many-ways = The digits that can still go there make that in { $count } ways.
step-cage-order = A digit stays in a cell only if the other cells can take the rest.
step-cage-holds = So the cage has a { $digit }, in { $cells }, and a cell that sees each of those cannot.
step-cage-confined = In { $house }, the { $digit } can only go in { $cells }, so it is in { $cage }, and nowhere else in that cage.
step-cage-ways-with = With the { $digit }, that is { $ways }.
step-clue-limits = { $rule } For { $cells }, a candidate goes if no digits that are left can make it fit.
step-houses-make = The digits in { $houses } add up to { $total }.
step-innies = { $count ->
    [one] The cages that lie wholly inside make { $caged }, which leaves { $total } for the other cell, { $cells }.
   *[other] The cages that lie wholly inside make { $caged }, which leaves { $total } for the other cells, { $cells }.
}
step-outies = { $count ->
    [one] The cages that reach inside make { $caged }, so the cell that sticks out, { $cells }, is { $total }.
   *[other] The cages that reach inside make { $caged }, so the cells that stick out, { $cells }, make { $total }.
}
# $innies and $outies are lists of one or more cells.
step-innies-and-outies = The cages that lie mostly inside make { $caged }. They leave out { $innies }, and stick out at { $outies }.
step-so = So { $equation }.
step-with-digits = With the digits that are there already, { $equation }.
step-no-way-to-sum = A candidate goes if the other cells cannot make that up.
# $first and $second are lists of cells.
step-colours = Join the cells that are a house's only two places for { $digit }, and colour them in turn: { $first } get one colour, and { $second } the other. All the cells of one colour are { $digit }, and none of the other.
step-colour-trap = So a cell that sees both colours cannot be { $digit }.
step-colour-clash = But { $one } and { $other } have the same colour and see each other, so no cell of that colour is { $digit }.
step-remote-pair = These cells can hold only { $digits }, and take turns along a chain: { $first } get one of the digits, and { $second } the other.
# $either is the two digits, joined by "or".
step-remote-pair-ends = So a cell that sees one of each cannot be { $either }.
step-swappable = But then { $cells } would hold only { $digits }, which could be swapped to give a second solution.
# $solved is a list of cells.
step-avoidable = { $solved } are solved, but were not given. Suppose { $guardians } could be ruled out. Then { $cells } would hold two digits crosswise, which could be swapped to give a second solution.
step-sue-de-coq = The { $count } cells { $cells } have only { $count } digits between them: { $digits }.
step-sue-de-coq-wing = Those that can be { $digits } all lie in { $house }.
step-sue-de-coq-ends = No digit can be there twice, so each is there once, and a cell that sees all its places there loses it.
step-almost-locked-wing = The first set has { $x } or { $y }. If it has { $x }, the second set goes without that and needs all its other digits. If it has { $y }, so does the third. Either way { $target } is in one of those two, and a cell that sees each place for it there loses it.
step-nested = Suppose { $cell } is { $digit }. { $count ->
    [0] Singles and simple patterns then lead to a contradiction.
    [one] That leads to a contradiction, by way of one inner case.
   *[other] That leads to a contradiction, by way of { $count } inner cases.
}
step-suppose-also = Suppose also that { $cell } is { $digit }.
step-assumption-failed = So it was wrong to suppose that { $cell } is { $digit }.
step-in-case = [Case { $case }: { $text }]
step-case-failed = That case failed, so { $cell } is not { $digit }.
step-no-candidate = But that leaves no digit for { $cell }.
step-no-place = But that leaves no place for { $digit } in { $house }.
step-clause-locked = { $house } has its { $digit } in { $cells } (locked)
step-clause-naked-pair = { $cells } use up { $digits } (a naked pair)
step-clause-hidden-pair = { $cells } are kept for { $digits } (a hidden pair in { $house })
step-clause-is-not = { $cell } is not { $digit }
# $rival is a candidate.
step-clause-excluded = { $cell } is not { $digit } (because of the { $rival })
step-clause-last-in-cell = { $cell } is { $digit } (its last candidate)
step-clause-last-in-house = { $cell } is { $digit } (last place in { $house })

## Techniques, by their slugs

technique-last-cell = Last cell
technique-hidden-single = Hidden single
technique-naked-single = Naked single
technique-pointing = Pointing
technique-claiming = Claiming
technique-naked-pair = Naked pair
technique-hidden-pair = Hidden pair
technique-naked-triple = Naked triple
technique-hidden-triple = Hidden triple
technique-x-wing = X-Wing
technique-swordfish = Swordfish
technique-skyscraper = Skyscraper
technique-two-string-kite = Two-String Kite
technique-turbot-fish = Turbot fish
technique-empty-rectangle = Empty Rectangle
technique-xy-wing = XY-Wing
technique-xyz-wing = XYZ-Wing
technique-finned-x-wing = Finned X-Wing
technique-grouped-turbot = Grouped turbot
technique-w-wing = W-Wing
technique-unique-rectangle = Unique rectangle
technique-unique-loop = Unique loop
technique-naked-quad = Naked quad
technique-hidden-quad = Hidden quad
technique-jellyfish = Jellyfish
technique-finned-swordfish = Finned Swordfish
technique-finned-jellyfish = Finned Jellyfish
technique-bug = BUG
technique-wxyz-wing = WXYZ-Wing
technique-x-chain = X-chain
technique-xy-chain = XY-chain
technique-vwxyz-wing = VWXYZ-Wing
technique-alternating-inference-chain = Alternating inference chain
technique-als-xz = ALS-XZ
technique-nishio = Nishio
technique-forcing-chain = Forcing chain
technique-forcing-net = Forcing net
technique-guess = Guess
technique-direct-pointing = Direct pointing
technique-direct-claiming = Direct claiming
technique-direct-hidden-pair = Direct hidden pair
technique-direct-hidden-triple = Direct hidden triple
technique-common-peer = Common peer
technique-law-of-leftovers = Law of leftovers
technique-cage-remainder = Cage remainder
technique-cage-combination = Cage combination
technique-rule-of-45 = Rule of 45
technique-locked-in-cage = Locked in a cage
technique-innies-and-outies = Innies and outies
technique-innie-outie-difference = Innie–outie difference
technique-clue-limits = Limits of a clue
technique-remote-pair = Remote pair
technique-avoidable-rectangle = Avoidable rectangle
technique-simple-colouring = Simple colouring
technique-hidden-rectangle = Hidden rectangle
technique-sue-de-coq = Sue de Coq
technique-grouped-chain = Grouped chain
technique-als-xy-wing = ALS-XY-Wing
technique-net-with-patterns = Net with patterns
technique-nested-net = Nested net

## Lessons: each technique's idea, and how to spot it

chapter-singles = Singles
chapter-singles-summary = Enough for Easy and Medium puzzles.
lesson-of-last-cell-idea = Every row, column and box holds each digit once. When eight of its cells are filled, the ninth takes the digit that is missing.
lesson-of-last-cell-spotting = After each entry, glance along its row, column and box for a lone gap.
lesson-of-hidden-single-idea = A digit must go somewhere in each row, column and box. If all the empty cells there but one are shut out by the same digit elsewhere, it goes in that one.
lesson-of-hidden-single-spotting = Pick a digit that is common on the board, and follow its rows and columns into a box that lacks it.
lesson-of-naked-single-idea = Turn the question round: not where a digit can go, but what a cell can be. If its row, column and box hold eight different digits between them, the cell takes the ninth.
lesson-of-naked-single-spotting = Try the cells where a crowded row crosses a crowded column.
chapter-subsets = Intersections and subsets
chapter-subsets-summary = What Hard puzzles add. From here on, a step removes candidates: the digits that a cell could still be.
lesson-of-pointing-idea = If a digit's places in a box all lie on one line, then the box will use up that line's copy of the digit. It can be removed from the rest of the line.
lesson-of-pointing-spotting = Notes show it: all two or three of one digit in a box, in a straight line.
lesson-of-claiming-idea = If a digit's places on a line all lie in one box, then the line will use up that box's copy of the digit. It can be removed from the rest of the box.
lesson-of-claiming-spotting = Take a row or column with few gaps, and see whether a missing digit fits in only one of its three boxes.
lesson-of-naked-pair-idea = Two cells of a row, column or box that have the same two candidates, and no others, take those two digits in some order. No other cell there can have either.
lesson-of-naked-pair-spotting = With all notes filled in, look for twins.
lesson-of-hidden-pair-idea = If two digits can go only in the same two cells of a row, column or box, they fill those cells. Any other candidate in the two cells can go.
lesson-of-hidden-pair-spotting = Watch for two digits whose notes fall in the same two cells, and nowhere else in their row, column or box.
lesson-of-naked-triple-idea = Three cells of a row, column or box that have only three digits between them use up those digits. Each cell needs only two of the three: 12, 23 and 13 make a triple.
lesson-of-naked-triple-spotting = Leave aside cells with four or more candidates, and try the rest in threes.
lesson-of-hidden-triple-idea = If three digits can go only in the same three cells of a row, column or box, they fill those cells, and other candidates there can go.
lesson-of-hidden-triple-spotting = In a house with many gaps, list the digits that have just two or three places.
chapter-wings = Fish, wings and rectangles
chapter-wings-summary = What Expert puzzles add.
lesson-of-x-wing-idea = In two rows, a digit has places only in the same two columns. Whichever way it falls, those rows give each column its copy, so the digit leaves the rest of both columns. Rows and columns can swap roles.
lesson-of-x-wing-spotting = Highlight one digit, and look for four of its places at the corners of a rectangle.
lesson-of-swordfish-idea = An X-Wing with three lines: in three rows, a digit keeps within the same three columns. The rows use up the digit in those columns. A row may have two of the three places.
lesson-of-swordfish-spotting = Highlight one digit, and compare the lines in which it has two or three places.
lesson-of-skyscraper-idea = A digit has just two places in each of two parallel lines, and one end of each lies on a shared crossing line. Those two ends cannot both be true, so one of the far ends is. A cell that sees both far ends loses the digit.
lesson-of-skyscraper-spotting = Look for an X-Wing with one corner out of line.
lesson-of-two-string-kite-idea = A digit has just two places in a row and two in a column, and one end of each lies in the same box. Those two cannot both be true, so one of the far ends is. The cell that sees both loses the digit.
lesson-of-two-string-kite-spotting = Start from a box where a two-place row and a two-place column meet without sharing a cell.
lesson-of-turbot-fish-idea = Two places in a house make a strong link: if one is false, the other is true. Join two strong links by ends that see each other, and one of the outer ends must be true. In a turbot fish, one of the links is in a box.
lesson-of-turbot-fish-spotting = Find a box with two places for a digit, and follow each of them along its lines.
lesson-of-empty-rectangle-idea = In a box, a digit keeps to one row and one column, like a cross. If it is not on one arm, it is on the other. A strong link that ends in line with one arm then clears the cell where its other end meets the other arm.
lesson-of-empty-rectangle-spotting = Look for a box whose places for a digit form an L, a T or a plus.
lesson-of-xy-wing-idea = A pivot cell has two candidates, X and Y. It sees one cell with X and Z, and another with Y and Z. Whichever the pivot is, one of those wings is Z, so a cell that sees both wings is not.
lesson-of-xy-wing-spotting = Look among the cells with two candidates for three that use three digits.
lesson-of-xyz-wing-idea = As an XY-Wing, but the pivot can also be Z itself. One of the three cells is Z, so a cell must see all three to lose it.
lesson-of-xyz-wing-spotting = Start from a cell with three candidates that has one wing in its box and one on a line.
lesson-of-finned-x-wing-idea = An X-Wing spoiled by an extra place or two, the fin, in the box of one corner. Either the fin is true or the X-Wing holds. So only the removals that also see the fin are safe.
lesson-of-finned-x-wing-spotting = When an X-Wing nearly works, see whether all the extra places share a box with one corner.
lesson-of-grouped-turbot-idea = An end of a strong link can be a group: two or three cells in one box and one line. “Somewhere in this group” works just as a single cell does, provided the next cell sees the whole group.
lesson-of-grouped-turbot-spotting = Look for a line in which a digit keeps to two boxes.
lesson-of-w-wing-idea = Two cells that do not see each other have the same two candidates, X and Y. If X has only two places in some house, and each sees one of the cells, they cannot both be X. One is Y, so a cell that sees both is not.
lesson-of-w-wing-spotting = Find far-apart twins, then look for a house that ties them together.
lesson-of-unique-rectangle-idea = Four empty cells in two rows, two columns and two boxes cannot end up with just the same two digits, since those could be swapped to make a second solution. So one of their extra candidates is true. This holds only in a puzzle known to have one solution, and Ninefold proves that first.
lesson-of-unique-rectangle-spotting = Look for two or three corners of a rectangle with the same pair.
lesson-of-unique-loop-idea = A unique rectangle stretched into a ring of six or more cells, with two in each row, column and box that it touches. The pair could be swapped all the way round, so an extra candidate must be true.
lesson-of-unique-loop-spotting = Follow a pair that keeps turning up, from box to box.
chapter-patterns = Larger patterns
chapter-patterns-summary = For Master puzzles.
lesson-of-naked-quad-idea = Four cells of a row, column or box that have only four digits between them use up those digits.
lesson-of-naked-quad-spotting = Try it in a house with eight or nine gaps; with fewer, a smaller hidden subset does the same work.
lesson-of-hidden-quad-idea = If four digits can go only in the same four cells of a row, column or box, other candidates in those cells can go.
lesson-of-hidden-quad-spotting = It is rare, and needs a house that is wholly empty.
lesson-of-jellyfish-idea = A fish with four lines: in four rows, a digit keeps within the same four columns, and leaves the rest of those columns.
lesson-of-jellyfish-spotting = Try a digit that has hardly been placed yet.
lesson-of-finned-swordfish-idea = A Swordfish with extra places in one box. Either one of them is true or the Swordfish holds, so cells of its crossing lines inside that box lose the digit.
lesson-of-finned-swordfish-spotting = When a Swordfish nearly works, see whether all the extra places share a box.
lesson-of-finned-jellyfish-idea = A Jellyfish with extra places in one box. As with any fin, only the removals that see all the extra places are safe.
lesson-of-finned-jellyfish-spotting = Look for it last, and in a digit with many places left.
lesson-of-bug-idea = If every empty cell had two candidates, and every digit two places in each house, the puzzle would have no solution or more than one. This is the bivalue universal grave. The candidates that prevent it cannot all be false.
lesson-of-bug-spotting = Near the end, look for the one or two cells with more than two candidates, and the digit that appears three times in their houses.
lesson-of-wxyz-wing-idea = Three cells of a house have four digits between them, and a fourth cell has two of those digits. If the fourth cell takes the digit that shuts it out of the three, they need all their others. Either way its second digit is somewhere in the four cells.
lesson-of-wxyz-wing-spotting = Start from a cell with two candidates, and look along the houses that it touches.
lesson-of-vwxyz-wing-idea = A WXYZ-Wing with one more cell: four cells with five digits, tied to a cell with two.
lesson-of-vwxyz-wing-spotting = Start from a house with five gaps, and leave one out.
chapter-chains = Chains
chapter-chains-summary = For the harder Master puzzles.
lesson-of-x-chain-idea = Strong links on one digit, joined end to end by cells that see each other. If the first end is false, the last is true, so a cell that sees both ends loses the digit.
lesson-of-x-chain-spotting = Mark each house in which the digit has two places, and link them up.
lesson-of-xy-chain-idea = A path of cells with two candidates each, in which every cell forces the next. If the first is not Z then the last is, so a cell that sees both ends is not Z.
lesson-of-xy-chain-spotting = Pick a cell with two candidates, assume one, and follow what it forces.
lesson-of-alternating-inference-chain-idea = The general chain. A strong link says “if not this, then that”; a weak link says “if this, then not that”. Take them in turn, within cells or within houses, starting and ending with a strong one. One of the two ends is true.
lesson-of-alternating-inference-chain-spotting = Build on cells with two candidates and on digits with two places, changing digit inside a cell.
lesson-of-als-xz-idea = An almost locked set is some cells of a house with one candidate more than there are cells. If two sets share a digit X that only one of them can hold, the other needs all its remaining digits. So any other shared digit Z is in one of the sets.
lesson-of-als-xz-spotting = Any house's empty cells, less one, make such a set.
chapter-nets = Nets
chapter-nets-summary = The last resort, which finishes even the hardest puzzles.
lesson-of-nishio-idea = Assume that a digit goes in a cell, and follow that digit alone. If that forces it into a cell that it is also shut out of, the assumption was wrong.
lesson-of-nishio-spotting = Try a candidate that would remove many others of the same digit.
lesson-of-forcing-chain-idea = Take each candidate of a cell, or each place of a digit in a house, and follow a chain from it. One of the cases is true, so anything on which they all agree is true.
lesson-of-forcing-chain-spotting = Start from a cell with three candidates that sees cells with two.
lesson-of-forcing-net-idea = A chain that remembers: each step may use everything found so far, so the lines branch and join. An assumption that ends in a contradiction is false, and what follows from every possible case is true. It is no guess, since the whole argument is there to check.
lesson-of-forcing-net-spotting = Use it last, with colours to keep track.
lesson-of-remote-pair-idea = Cells that have the same two candidates, and of which each sees the next, take the two digits in turn. Two cells an odd number of steps apart therefore hold both digits between them, and a cell that sees the two has neither.
lesson-of-remote-pair-spotting = Look for the same pair in four or more cells, and colour them in turn.
lesson-of-avoidable-rectangle-idea = A unique rectangle in which you have solved some corners yourself. No given holds those corners in place, so the others must not complete a pattern of two digits that could be swapped.
lesson-of-avoidable-rectangle-spotting = Look for two or three of your own entries at the corners of a rectangle in two boxes, with no given at any corner.
lesson-of-simple-colouring-idea = Where a digit has just two places in a house, one is true and one is false. Give them two colours, and go on through other such houses. One colour is true throughout. So a cell that sees both colours loses the digit, and a colour that is twice in one house is false.
lesson-of-simple-colouring-spotting = Show one digit's candidates, and start in a house that has only two of them.
lesson-of-hidden-rectangle-idea = A unique rectangle behind many extra candidates. Where one of its digits has no other place along a side, a candidate in one corner forces the next. If it forces all four corners into two digits that could be swapped, it is false.
lesson-of-hidden-rectangle-spotting = Start from a corner with just two candidates. See whether one of them keeps to the rectangle in the row and the column of the opposite corner.
lesson-of-sue-de-coq-idea = Two or three cells where a box meets a line have two candidates more than there are cells. Other cells in the box take care of some of those digits, and others in the line of the rest. Together they have as many digits as cells, and none can be there twice, so each is there once.
lesson-of-sue-de-coq-spotting = Look for two cells with four candidates between them, with two of those as a pair in their box and the other two as a pair in their line.
lesson-of-grouped-chain-idea = An alternating chain in which a node may be a group: a digit's two or three places where a box meets a line. The group is true if the digit is somewhere in it, and then it shuts out every cell that sees all of it.
lesson-of-grouped-chain-spotting = When a chain stops at a house with three places left, see whether two of them share a box and a line.
lesson-of-als-xy-wing-idea = An XY-Wing whose three cells are almost locked sets. The pivot shares X with one wing and Y with the other, and in each pair only one set can hold that digit. The pivot has X or Y, so one wing needs all its other digits, and a digit Z of both wings is in one of them.
lesson-of-als-xy-wing-spotting = When an XY-Wing nearly works, try a neighbour beside the cell that has a candidate too many.
lesson-of-net-with-patterns-idea = A forcing net that does not stop when the singles run out. Under the assumption it uses locked candidates and pairs too, just as you would in the puzzle itself, until a cell has no digit left or a digit no place.
lesson-of-net-with-patterns-spotting = When an assumption gets stuck, look at the houses that it has changed most.
lesson-of-nested-net-idea = Under one assumption, make a second. If that leads to a contradiction, its candidate goes, and the first assumption is followed further. Each case is a small net, and the whole can be checked a case at a time. Only the hardest puzzles known need this.
lesson-of-nested-net-spotting = Choose assumptions that leave many cells with two candidates, and write each case down.
chapter-regions = Diagonals and regions
chapter-regions-summary = All the techniques above work in these kinds too. These two are their own.
lesson-of-common-peer-idea = A digit must go in one of its places in a house. A cell that sees every one of those places cannot have the digit, wherever it goes. Diagonals, bent regions and cages let a cell see them by different ways.
lesson-of-common-peer-spotting = Take a digit with two or three places on a diagonal or in a region, and follow the row of one to the column of another.
lesson-of-law-of-leftovers-idea = Three rows hold each digit three times, and so do three regions. Where the regions nearly fill the rows, the cells that they leave out hold the same digits as the cells that stick out. A digit that cannot be on one side cannot be on the other. The same goes for any number of rows or columns.
lesson-of-law-of-leftovers-spotting = Lay a straight line across the grid, and look for one that the regions' borders cross by only a few cells.
chapter-killer = Killer
chapter-killer-summary = What the cages add, from Easy to Master.
lesson-of-cage-remainder-idea = When a cage has one empty cell left, take its other digits from its sum. What remains goes in that cell.
lesson-of-cage-remainder-spotting = After each entry, look at the rest of its cage.
lesson-of-cage-combination-idea = No digit repeats in a cage, so few sets of digits make its sum: 3 in two cells is 1+2, and 23 in three is 6+8+9. A digit that is in none of the sets which still fit cannot be in the cage.
lesson-of-cage-combination-spotting = Start with small cages whose sums are very low or very high. In a game, Sums lists the sets.
lesson-of-rule-of-45-idea = The digits of a row, column or box add up to 45, or to 21 in a 6×6 grid. If its cages cover all but one of its cells, that cell is what they leave of the total. If they cover it and one cell more, that cell is their excess.
lesson-of-rule-of-45-spotting = Look for a box or an outer line that whole cages nearly fill.
lesson-of-locked-in-cage-idea = If every way to fill a cage has a certain digit, a cell that sees all its places in the cage cannot have it. It works the other way too: if a house has room for a digit only in one cage, the ways without that digit are out.
lesson-of-locked-in-cage-spotting = Compare a cage's combinations: 8 in three cells is 1+2+5 or 1+3+4, so it always has a 1.
lesson-of-innies-and-outies-idea = The rule of 45 holds for several houses at once: two rows make 90, and three boxes 135. The cells that whole cages leave out are the innies, and those that stick out are the outies. Either group has a known sum, and so works like one more cage, though a digit may repeat in it where its cells do not see each other.
lesson-of-innies-and-outies-spotting = Work in from an edge, a row or a column at a time, and stop where few cages cross the line.
lesson-of-innie-outie-difference-idea = Where the cages both leave cells out and stick out, the rule of 45 gives the difference between the two. If the outie is 7 more than the innie, they can only be 8 and 1, or 9 and 2.
lesson-of-innie-outie-difference-spotting = Look for a house with one innie and one outie, and hope for a large difference.

## Pictures

picture-damaged = This picture is damaged or incomplete, and cannot be opened.
picture-too-large = This picture has more than { $most } megapixels. Use a smaller one.
picture-no-grid = No 9×9 grid was found in this picture.
picture-format = This browser cannot open this picture's format. Use a JPEG or a PNG, or take a screenshot of it.
picture-not-opened = The browser could not open this picture. Try a smaller one.
reading-picture = Reading the picture, on this device…
straightened-picture = The grid in your picture, straightened
whole-picture = Your whole picture
picture-was-read = { $entries ->
    [0] Read from your picture. Tap any cell to change it.
    [one] 1 digit counts as yours, and is blue. Tap any cell to change it.
   *[other] { $entries } digits count as yours, and are blue. Tap any cell to change it.
}
cell-is-doubtful = { $count ->
    [one] Is this cell read right? If not, tap its digit.
   *[other] { $count } cells to check. Is this one right? If not, tap its digit.
}
cell-was-repaired = This looked most like “{ $before }”, but “{ $after }” makes a puzzle. Is that right?
doubts-left = { $count ->
    [one] 1 marked cell is still to be checked.
   *[other] { $count } marked cells are still to be checked.
}
it-is-right = It is right
show-me-the-doubt = Show me
all-are-givens = All are givens
make-given = Make it a given
make-entry = Make it my entry
not-yet-a-puzzle = No single solution yet. Mend a cell first.
discard-picture = Discard
move-corners = Move the grid's corners
corners-title = Where is the grid?
corners-about = Drag the four rings to the grid's corners.
corners-crossed = The outline crosses itself, or has a dent. Put one ring on each corner of the grid.
first-corner = First corner. Arrow keys move it.
second-corner = Second corner. Arrow keys move it.
third-corner = Third corner. Arrow keys move it.
fourth-corner = Fourth corner. Arrow keys move it.
take-these-corners = Read the grid
