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

# A number in braces, such as { 7.5 }, gets these marks, unless the user's region has others.
-decimal = .
-thousands = ,

# Dates and numbers are written for this language tag, unless the browser asks for another region of the same language.
locale = en-GB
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
title-of-lesson = { $technique }: a Sudoku lesson
title-of-rules = { $kind } Sudoku rules
title-of-all-rules = The rules of Sudoku and its variants
description-of-all-rules = Killer, thermo, arrow, Kropki and every other rule that Ninefold knows, each with a picture.
description-of-lesson = { $technique }, explained with pictures. { $spotting }
description-of-learn = Learn Sudoku from the rules to chains, Killer and variants. Each technique has a picture, a near miss and exercises.
description-of-print = Print free Sudoku sheets, or make a book with its cover, as a PDF with answers. Every puzzle has one solution and needs no guess.
description-of-help = The rules of Sudoku, what the levels and ratings mean, and how puzzles are made and solved.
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
cell-trial = since the checkpoint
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
    [0] Puzzle with no given digits.
    [one] Puzzle with 1 clue.
   *[other] Puzzle with { $clues } clues.
}

## What goes with a drawn step

cell-gloss = { $cell } is row { $row }, column { $column }.
lesson-link = Lesson: { $technique }
scene-of-total = Part { $number } of { $total }
case-scene-of-total = Case { $case } · part { $number } of { $total }
previous-scene = Previous part
next-scene = Next part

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
checkpoint = Checkpoint
set-checkpoint = Set a checkpoint here
checkpoint-set = Checkpoint set. Try a line, and come back if it fails.
checkpoint-about = Digits since your checkpoint are slanted.
return-to-checkpoint = Go back to the checkpoint
return-short = Go back
clear-checkpoint = Keep the digits, and remove the checkpoint
checkpoint-cleared = The checkpoint is gone. Your digits stay.
back-at-checkpoint = Back at your checkpoint.
at-checkpoint = You are at your checkpoint already.
finish-singles = Finish the singles
only-singles-left = Only easy cells are left.
only-singles-as-hint = The rest is easy. This counts as a hint:
finish-myself = I will finish it myself
other-game-unsaved = Your other game is under “Games and records” until this tab is closed.

## The rules, beside a first game

rules = The rules
rules-goal = Fill each row, column and 3×3 box with 1 to 9, once each.
rules-entering = Choose an empty cell, then a digit.
rules-conflict = Red shows a repeated digit.
rules-tools = Unsure? Use Notes, or ask for a Hint.
close-rules = Close the rules
show-me-how = Show me how
got-it = Got it
tap-a-clue = Tap a clue to see what it means.
hints-are-off = Hints are off: this puzzle has a rule that Ninefold does not know.
nothing-to-check-against = This puzzle came with no solution, so only the rules that Ninefold knows are checked.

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
skip-to-hard-part = Skip to the hard part
position-needs = The easier steps are made. The simplest one now is “{ $technique }”. Can you find it?
show-message = Read the message again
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
laps-about = A bar for each digit, in the order that you found them: { $mean } on average, and { $longest } at most. Any in colour are the moments above.
moments = Moments to learn from
no-moments = No mistake, no hint, no long think and no leap ahead of the logic. Well played.
no-takeaway = No one technique held you up in this game.
takeaway = { $count ->
    [one] One thing to practise: { $technique }. It was the step to find at the moment that mattered most.
   *[other] One thing to practise: { $technique }. It was the step to find at { $count } of the moments below.
}
tally-of-mistakes = { $count ->
    [one] { $count } mistake
   *[other] { $count } mistakes
}
tally-of-hints = { $count ->
    [one] { $count } hint
   *[other] { $count } hints
}
tally-of-thinks = { $count ->
    [one] { $count } long think
   *[other] { $count } long thinks
}
tally-of-leaps = { $count ->
    [one] { $count } digit written before it was proved
   *[other] { $count } digits written before they were proved
}
earlier-moment = Earlier moment
later-moment = Later moment
# $entry is a candidate.
moment-mistake = { $time } · Mistake: { $entry }
moment-hint = { $time } · Hint
moment-reveal = { $time } · Revealed: { $cell }
moment-leap = { $time } · Right, but ahead of the logic: { $entry }
moment-think = { $time } · A long think, of { $length }
moment-elsewhere = The outlined cell, { $cell }, had to wait. This step was there:
position-then = The position at that moment
back-to-review = Back to the review

## New game

kind-of-puzzle = Kind of puzzle
more-kinds = More kinds
surprise-me = Surprise me
combine-kinds = Combine several in one puzzle
kind-and-rule = { $kind }: { $rule }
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
daily-about = The same for everyone. Win any one of them by midnight to add to your streak.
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
share-with-link = Share with a link
card-line = Ninefold Sudoku · { $game }
week-of-wins = Wins on { $count } of the last 7 days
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
copy-html = Copy HTML for a web page
copy-html-about = One line that makes this puzzle playable on your own site
copied-html = Copied the HTML.
open-in-ninefold = Open in Ninefold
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
room-for-games = Their times and your streak go with them. There is room for { 25000 } classic games.
backup = Backup
backup-about = Everything stays in this browser. Export it to keep a copy, or to move to another device.
browser-may-clear = This browser may clear it by itself, to make room or after a time unused.
keep-offer = This browser may clear what you saved here if you stay away.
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
theme-paper = Paper
theme-black = True black
theme-contrast = High contrast
accent = Accent
text-size = Text size
text-size-normal = Normal
text-size-large = Large
text-size-largest = Largest
text-size-sample = A
big-board = Big board, with big digits
tint-cages = Tint the cages of a Killer
settings-of-play = While you play
show-timer = Show the timer
highlight-houses = Highlight the row, column and box
highlight-digit = Highlight the same digit
clear-notes = Clear notes when I enter a digit
shapes-setting = Shapes in place of digits, in 4×4 and 6×6
letters = Letters for 10+
letters-setting = A to G in place of 10 to 16
zoom = Zoom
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
keys-two-figures = 1, then 0 – 6
does-two-figures = Enter 10 to 16. A 1 by itself follows after a moment, or with Enter
keys-letters = A – G
does-letters = Enter a letter
keys-with-alt = Alt + A – G
does-with-alt = What that letter does below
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
keys-automatic-notes = F
does-automatic-notes = Turn automatic notes on or off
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
text-placeholder = Paste a link from f-puzzles or SudokuPad, or 81 cells with 0 or . for a blank. Or drop a file here.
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

edit-rules = { $variant } · Edit rules
diagonals = Diagonals
cages = Cages
regions = Regions
choose-rule = Size and rules
change-tool = { $rule }: choose another rule or size
rules-most-used = Most used
rules-on-cells = Cells and areas
rules-on-lines = Lines
rules-between-cells = Edges and corners
rules-outside = Outside the grid
rules-of-grid = Rules of the whole grid
done-drawing = Done
draw-region = { $count ->
    [0] Tap or drag over a region's { $side } cells.
   *[other] { $count } of { $side } cells chosen.
}
draw-clue =
    { $place ->
        [line] Drag along a line from its start, or tap its cells in turn.
        [cell] Tap a cell to mark it, or to clear it.
        [edge] Tap the edge between two cells.
        [corner] Tap a corner between four cells.
        [copy] Drag over an area that is to have a copy.
        [side] Tap beside a row, or above or below a column.
        [slant] Drag along a diagonal, away from its number's place.
       *[set] Drag over its cells, or tap them. Tap a clue to change it.
    }
draw-candidates = Tap a cell, then choose the digits that it may hold.
draw-next =
    { $need ->
        [cell] Go on to a cell that touches this one.
        [copy] Tap where the copy's first cell goes, with room for all of it.
        [sum] Enter its sum, if it has one.
        [number] Enter its number.
        [digits] Choose its digits.
        [bulb] Draw the next. For a long bulb, enter its number of cells.
        [other-number] Draw the next, or enter a number if this one has its own.
       *[nothing] Draw the next, or tap one to change it.
    }
next-clue = Next clue
correct-number = Correct its number to go on, or remove it.
delete-digit = Delete the last digit
clue-is-unfinished = This clue is not finished. Finish it, or press “Done” again to leave it out.
counting = Counting the solutions…
counted =
    { $count ->
        [0] No solution.
        [one] One solution.
       *[other] { NUMBER($count) } solutions. Small digits show what a cell is narrowed to.
    }
counted-many = { NUMBER($limit) } solutions or more. Small digits show what a cell is narrowed to.
title-and-words = Title and text
puzzle-title = Title of the puzzle
puzzle-author = Set by
puzzle-prose = Rules in your own words
puzzle-prose-about = Optional: every rule that you draw has a sentence already.
prose-adds-rule = This text has a rule that is not among the drawn ones
copied-unsound-link = Link copied. It opens for play only once the puzzle has just one solution.
open-in-sudoku-pad = Open in SudokuPad
take-clue-away = Remove
back-to-boxes = Back to boxes
size-changed = The grid is now { $size }.

## Copying a puzzle onto the board

still-searching = Still searching. The hardest puzzles take a while.
search-stopped = The search was stopped, so it is not known whether this has one solution.
search-longer = Search ten times as long
digit-too-large = A { $size } grid takes 1 to { $side }.
insert-blank = Insert a missed blank at the selected cell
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
sound = Quiet sounds
vibrate = Vibrate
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
the-idea = The idea
near-miss = A near miss
in-real-puzzle = In a real puzzle
strong-links = Strong links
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
back-from-lesson = ← Back
practice-task = Find a step by “{ $technique }”.
drill-task = Find the next step.
answer-with-key = Tap its cell, then its digit, then Check.
answer-by-removing = Tap a cell, then each digit to cross out there, then Check. Tap a large digit to highlight its places.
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
first-game = Your first game
first-game-move = Move { $number } of { $total }
first-game-row = In this small grid, each row has 1, 2, 3 and 4, once each. Which is missing from the shaded row? Tap the green cell, then that digit.
first-game-column = Right! Each column has all four digits too. Which is missing from the shaded column? Tap the green cell, then the digit.
first-game-box = Good. The heavy lines make four boxes, and each box has all four digits as well. Which is missing from the shaded box?
first-game-both = Now use two rules at once. The shaded row lacks both 1 and 2. Look up the green cell's column: which of them is there already? Write the other.
first-game-last = That is how all Sudoku is solved, with no guessing. The last cell is yours.
first-game-wrong-cell = First tap the green cell.
first-game-wrong-digit = Red shows that the { $digit } is there already. Tap another digit.
first-game-won = You solved it! A full puzzle works the same way, with the digits 1 to 9. If you get stuck there, Hint shows the next step.
play-full-size = Play a full puzzle
see-lessons = See the lessons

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
help-other-rules = Further rules, for puzzles that you bring or set
help-kinds-variants = To play a setter's puzzle, paste its long link from f-puzzles, SudokuPad or SudokuMaker into Solve or “Import a puzzle”. To set your own, press “Edit rules” in Solve.

help-pages = The pages
help-play = Choose a cell, then a digit; the small number on a key says how many are left to place. Notes pencils digits in small. Red shows a repeated digit, and Check finds every wrong one. Hint gives the next step away a little at a time. Each move is saved. The menu has the rest: automatic notes, sharing, your records and the settings. “Expert tools” there adds colours, links and a list of all the steps in a position.
help-play-daily = Daily has a classic puzzle, a Killer and a variant for each day and level, the same for everyone. The variant goes round the kinds. Your streak is the number of days in a row on which you won one of that day's puzzles.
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
help-takes-expert = Patterns across the grid, such as the X-Wing; rated below { 5.0 }
help-takes-master = Larger patterns and chains; rated { 5.0 } to { 7.5 }
help-takes-extreme = Rated above { 7.5 }; only puzzles from elsewhere

help-grades = Rating and effort
help-rating = The rating is the difficulty of a puzzle's hardest step, from { 1.0 } up. It follows Sukaku Explainer 1.15.10, a fork of Sudoku Explainer. The original program, 1.2.1, often rates Expert and Master puzzles otherwise. “{ 9.0 }+” marks a puzzle that is harder than Ninefold can rate.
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
help-guess-answer = Not in a puzzle that Ninefold made: there is always a next step that logic can find. It explains the hardest classic puzzles and nearly all variants from elsewhere too, case by case. Where its logic does stop, the hint says so and offers a digit.
help-clue-count = Why does the number of clues not fix the difficulty?
help-clue-count-answer = What counts is where the clues stand. Many puzzles of 17 clues need only the simplest steps, and some of 35 need a long chain.
help-stuck = What if I am stuck?
help-stuck-answer = Press Hint. It first looks for wrong entries, then says where to look, and explains only if you ask. “Reveal this cell” fills one cell, so that you can move on. Both count as hints, and you can still win.
help-selling = May I sell the puzzles?
help-selling-answer = Yes. The puzzles that Ninefold generates, and their pages and covers, are yours to print, publish and sell, with no fee or credit. A puzzle that you bring from elsewhere still belongs to its setter.
help-privacy = Is anything sent anywhere?
help-privacy-answer = No. There is no account and no tracking, and after one visit Ninefold works offline. Your games stay in this browser. To move them, export them from “Games and records”.

help-history = Numbers and history
help-fewest-clues = No valid puzzle has fewer than 17 clues. Gary McGuire, Bastian Tugemann and Gilles Civario proved it by computer in 2012.
help-grid-count = There are about { 6.67 }×10²¹ full grids.
help-symbols = The digits are only symbols. Nine letters or colours would make the same puzzle.
help-name = The puzzle began in America as Number Place. The Japanese publisher Nikoli named it in 1984, with a phrase that was shortened to Sudoku. The Times of London spread it from 2004.

help-about = About Ninefold
help-version = Version { $version }. It is free software, under the MIT licence or the Apache License 2.0.
help-languages = Ninefold is written in English. Its translations were made by a language model, and native speakers have not yet reviewed them. To correct one, or to add a language, edit one file in the folder crates/text/locales of Ninefold's source; docs/languages.md there says how.
help-licences = Licence notices

## Print: the form

print-preset-week = A week
print-preset-week-about = Monday to Sunday, Easy to Expert
print-preset-class = A class
print-preset-class-about = Thirty Easy, with name lines
print-preset-young = Young class
print-preset-young-about = Small grids with shapes, thirty sheets
print-preset-book = A book
print-preset-book-about = A hundred, with a cover, ready to sell
print-preset-newsletter = A newsletter
print-preset-newsletter-about = One, with the last issue’s answer
print-more-presets = For children, a trip, a race or a test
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
print-kind-daily = The daily puzzles
print-daily-kind = Kind
print-kind-of-the-day = Each day’s variant
print-first-day = First date
print-dates = Dates for labels
print-kind-own = My own puzzles
print-kind-blank = Blank grids
print-number-of-grids = Number of grids
print-more-about-puzzles = Kind, own puzzles and more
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
print-paper-digest = { 5.5 } × { 8.5 } in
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
print-book-fold = Book, booklet or column
print-make-book = Make it a book
print-make-book-about = With a title page, contents, the rules and a divider for each level.
print-subtitle = Subtitle
print-author = Author
print-copyright = Copyright page
print-copyright-example = Your copyright notice, edition and ISBN
print-introduction = Introduction
print-introduction-example = A few words to your readers, if you like
print-typeface = Typeface
print-face-name =
    { $face ->
        [serif] Serif
       *[sans] Sans serif
    }
print-cover-fold = Cover
print-design = Design
print-design-name =
    { $design ->
        [tilted] Tilted
        [tiles] Tiles
       *[grid] Grid
    }
print-palette = Colour
print-palette-name =
    { $palette ->
        [green] Green
        [red] Red
        [plum] Plum
        [black] Black
       *[blue] Blue
    }
print-stock = The pages are printed on
print-stock-name =
    { $stock ->
        [cream] Cream paper
       *[white] White paper
    }
print-back-text = Back text
print-back-text-example = If this is empty, the back says what the book holds
print-cover-about = The white box is kept clear for the printer’s barcode. The spine’s width depends on the paper and the pages, so download the cover last.
print-cover-as-printed = The cover: back, spine and front
print-make-column = A newsletter’s column
print-make-column-about = Each puzzle at a column’s width, with the answer to the one before.
print-column-width = Column width
print-column-width-example = 85 mm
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
print-keep-these = Keep these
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
print-making-file = Making it…
print-for-printer = To publish on Amazon KDP
print-download-interior = Download interior
print-download-cover = Download cover
print-file-of-interior = { $name } interior
print-file-of-cover = { $name } cover
print-next-issue = Next issue
print-next-issue-about = A new puzzle, with this one’s answer. Another day, “A newsletter” does the same.
print-next-issue-waits = The next issue follows the last one that you printed or saved, and has its answer.
print-printable-format = Printable format
print-printable-about = Turn off “Printable format” to play or replace single puzzles.
print-as-text = As text
print-format-line = One line
print-format-grid = Nine lines
print-format-boxed = Boxed grid
print-format-csv = CSV
print-format-json = JSON
print-format-fpuzzles = Links to f-puzzles
print-copy-all = Copy all
print-copied-all = Copied every puzzle.
print-download-text = Download text
print-download-all = Download all
print-pictures-drawn = Pictures drawn for the ZIP file
print-pages-as-printed = The pages as they will print
print-card-name = { $number }. { $level }
print-card-as-drawn = As drawn: it has a rule that Ninefold does not know.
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
cage-without-sum-at = the cage with no sum at { $cell }
house-extra-region = the shaded region at { $cell }
house-disjoint-group = the group of cells placed like { $cell }
house-row = row { $number }
house-column = column { $number }
cell-name = r{ $row }c{ $column }
cell-in-words = row { $row } column { $column }
candidate = { $digit } in { $cell }
not-a-date = Give a date as year, month and day, such as 2027-01-04, in the years { $first } to { $last }.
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
rule-letters = A to { $last } stand for 10 to { $side }.
rule-diagonal = { $symbols ->
    [shapes] Both long diagonals have all { $side } shapes too.
   *[digits] Both long diagonals have 1 to { $side } too.
}
rule-jigsaw = { $symbols ->
    [shapes] Each row, column and outlined region has all { $side } shapes, once each.
   *[digits] Each row, column and outlined region has 1 to { $side }, once each.
}
rule-killer = { $form ->
    [other] A dashed cage with no number repeats no digit.
   *[usual] Each dashed cage adds up to its small number, and repeats no digit.
}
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
kind-mixed = Mixed
rule-latin = { $symbols ->
    [shapes] Each row and column has all { $side } shapes, once each. There are no boxes.
   *[digits] Each row and column has 1 to { $side }, once each. There are no boxes.
}
kind-arrow = Arrow
rule-arrow = { $form ->
    [other] A long bulb is read as one number, and its arrow's digits add up to that.
   *[usual] The digits along an arrow add up to the one in its circle.
}
kind-difference = White dot
rule-difference = { $form ->
    [other] Digits beside a white dot differ by the number in it.
   *[usual] Digits beside a white dot are consecutive, like 4 and 5.
}
kind-ratio = Black dot
rule-ratio = { $form ->
    [other] Beside a black dot with a number, one digit is that many times the other.
   *[usual] Beside a black dot, one digit is twice the other.
}
kind-slow-thermo = Slow thermo
rule-slow-thermo = Digits rise or stay equal along a dotted thermometer, starting at its bulb.
kind-falling-diagonal = Falling diagonal
rule-falling-diagonal = { $symbols ->
    [shapes] The diagonal from the top left has all { $side } shapes too.
   *[digits] The diagonal from the top left has 1 to { $side } too.
}
kind-rising-diagonal = Rising diagonal
rule-rising-diagonal = { $symbols ->
    [shapes] The diagonal from the bottom left has all { $side } shapes too.
   *[digits] The diagonal from the bottom left has 1 to { $side } too.
}
kind-whispers = Whispers
rule-whispers = { $form ->
    [other] Neighbours on a line marked { $number } differ by at least { $number }.
   *[usual] Neighbours on a thin plain line differ by at least { $number }.
}
kind-renban = Renban
rule-renban = A broad line holds consecutive digits in any order, like 5, 3, 4.
kind-little-killer = Little Killer
rule-little-killer = A number with an arrow is the sum of the diagonal that it points along. Digits may repeat.
kind-xv = XV
rule-xv = Digits beside an X add up to 10, and those beside a V to 5.
kind-anti-king = Anti-king
rule-anti-king = { $symbols ->
    [shapes] Cells that touch, even at a corner, never have the same shape.
   *[digits] Cells that touch, even at a corner, never have the same digit.
}
kind-odd = Odd
rule-odd = A grey circle holds an odd digit.
kind-even = Even
rule-even = A grey square holds an even digit.
kind-quadruple = Quadruple
rule-quadruple = The digits in a circle on a corner all stand in the four cells around it.
kind-region-sum = Region sum
rule-region-sum = Box borders cut a line with round ends into pieces with equal sums.
kind-between = Between
rule-between = Digits on a grey line from circle to circle lie strictly between those in the circles.
kind-palindrome = Palindrome
rule-palindrome = A grey line with a bar at each end reads the same both ways.
kind-non-consecutive = Non-consecutive
rule-non-consecutive = Side-by-side digits are never consecutive, unless a dot joins them.
kind-negative-ratio = All black dots
rule-negative-ratio = Side-by-side digits with no dot are never in a black dot's ratio, which is 1:2 unless marked.
kind-negative-xv = All X and V
rule-negative-xv = Side-by-side digits with no X or V never add up to 10 or 5.
kind-minimum = Minimum
rule-minimum = A cell whose marks point inwards is smaller than its neighbours on those sides.
kind-maximum = Maximum
rule-maximum = A cell whose marks point outwards is larger than the neighbours that they point at.
kind-entropic = Entropic
rule-entropic = Any three cells running on a line of dots have one each of { $low }, { $middle } and { $high }.
kind-modular = Modular
rule-modular = Any three cells running on a dashed line have one each of 1/4/7, 2/5/8 and 3/6/9.
kind-extra-region = Extra region
rule-extra-region =
    { $symbols ->
        [shapes] No shape repeats in a shaded area. If there are letters, each marks one area.
       *[digits] No digit repeats in a shaded area. If there are letters, each marks one area.
    }
kind-disjoint-groups = Disjoint groups
rule-disjoint-groups = { $symbols ->
    [shapes] Cells at the same place in their boxes never have the same shape.
   *[digits] Cells at the same place in their boxes never have the same digit.
}
kind-sandwich = Sandwich
rule-sandwich = A plain number outside is the sum of the digits between the 1 and the { $side } of its row or column.
kind-x-sum = X-sum
rule-x-sum = A circled number outside is the sum of the first X digits from there, where X is the first.
kind-skyscraper = Skyscrapers
rule-skyscraper = A boxed number outside counts the digits, seen from there, that are larger than all before them.
kind-lockout = Lockout
rule-lockout = Two joined diamonds differ by at least { $number }, and their line's digits lie outside their range.
kind-zipper = Zipper
rule-zipper = On a toothed line, cells equally far from its spot have one sum. A cell on the spot holds that sum.
kind-nabner = Nabner
rule-nabner = No two digits anywhere on a beaded line are equal or consecutive.
kind-double-arrow = Double arrow
rule-double-arrow = The digits along a double arrow add up to those in its two circles together.
kind-clone = Clones
rule-clone = { $symbols ->
    [shapes] Shaded areas with the same capital letter hold the same shapes in the same places.
   *[digits] Shaded areas with the same capital letter hold the same digits in the same places.
}
kind-column-indexer = Column index
rule-column-indexer = An underlined cell says in which column its row has this column's number.
kind-row-indexer = Row index
rule-row-indexer = A cell with a bar at its side says in which row its column has this row's number.
kind-box-indexer = Box index
rule-box-indexer = A cell with a hook says at which place, in reading order, its box has this place's number.
kind-candidates = Given candidates
rule-candidates = A cell with small digits along its top holds one of them.
kind-inner-cage = Inner cage
rule-inner-cage = { $form ->
    [other] An inner dashed cage repeats no digit.
   *[usual] An inner dashed cage adds up to the number in its last corner, and repeats no digit.
}
kind-windoku = Windoku
rule-windoku =
    { $symbols ->
        [shapes] Each shaded window has all { $side } shapes too.
       *[digits] Each shaded window has 1 to { $side } too.
    }
kind-kropki = Kropki
kind-odd-even = Odd–even
cell-on-line = { $clue }, cell { $place } of { $count }, going on to { $next }
cell-ends-line = { $clue }, last of { $count } cells from { $start }
cell-in-sight = { $clue }, from { $start } to { $end }
cell-in-clue = { $clue } with { $cells }
by-author = By { $author }
title-by-author = { $title }, by { $author }

## Layouts that cannot be

layout-region-cells = The regions name { $count } cells, but the grid has { $needed }.
layout-region-size = { $count ->
    [one] The region at { $cell } has 1 cell, but needs { $needed }.
   *[other] The region at { $cell } has { $count } cells, but needs { $needed }.
}
layout-cage-off-grid = A cage has no cell, or one that is not on the grid. Cells count from 0.
layout-clue-off-grid = A clue has no cell, or one that is not on the grid. Cells count from 0.
layout-clue-shape = { $place ->
    [line] { $rule } at { $cell }: a line has two cells or more.
    [cell] { $rule } at { $cell }: this clue has one cell.
    [edge] { $rule } at { $cell }: this clue lies between two cells that touch.
    [corner] { $rule } at { $cell }: this clue has the four cells around a corner.
    [copy] { $rule } at { $cell }: this clue has two areas of the same size, with no cell in both.
    [side] { $rule } at { $cell }: this clue has a whole row or column, in order.
    [slant] { $rule } at { $cell }: this clue has a whole diagonal, in order.
   *[set] { $rule } at { $cell }: this clue has a cell twice.
}
layout-clue-numbers = { $most ->
    [1] { $rule } at { $cell } needs one number.
   *[other] { $rule } at { $cell } needs 1 to { $most } digits.
}
layout-clue-reach = { $rule } at { $cell } cannot be { $number }, which is outside the range of { $least } to { $most }.
layout-clue-length = { $rule } at { $cell } has more than { $most } cells, which no digits could fill.
layout-about-too-large = A title or a name can have { $name } characters, the setter's rules { $prose }, and a drawing { $shapes } parts near its grid.
slip-detached = { $place ->
    [region] The marked cell at { $cell } is cut off from the rest of its region.
   *[cage] The marked cell at { $cell } is cut off from the rest of its cage.
}
slip-left-out = { $count ->
    [1] The marked cell is the only one in no cage.
   *[other] The { $count } marked cells are the only ones in no cage.
}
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
sheet-weekday =
    { $number ->
        [1] Monday
        [2] Tuesday
        [3] Wednesday
        [4] Thursday
        [5] Friday
        [6] Saturday
       *[other] Sunday
    }
sheet-month =
    { $number ->
        [1] January
        [2] February
        [3] March
        [4] April
        [5] May
        [6] June
        [7] July
        [8] August
        [9] September
        [10] October
        [11] November
       *[other] December
    }
sheet-day-in-year =
    { $day ->
        [1] { $weekday } 1 { $month }
       *[other] { $weekday } { $day } { $month }
    }
sheet-day-and-year = { $day } { $year }
sheet-answer-to-puzzle = Answer to puzzle { $number }
sheet-answer-of-day = Answer: { $day }
sheet-last-answer = Last issue’s answer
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
sheet-copyright = Copyright © { $year } { $author }. All rights reserved.
sheet-introduction = Introduction
sheet-example-from = An example: { $puzzle }
sheet-example-only-place = Where does the { $digit } go in the shaded cells? Not on a cross: each of those has a circled { $digit } in its row or column. That leaves the framed cell, so the { $digit } goes there.
sheet-example-only-place-of-shape = Where does the circled shape go in the shaded cells? Not on a cross: each of those has that shape in its row or column. That leaves the framed cell, so the shape goes there.
sheet-example-rest-of-sum = The shaded cage adds up to { $sum }, and { $rest } of that is already there. Take { $rest } from { $sum }, and the framed cell must be { $digit }.
sheet-example-only-digit = As no digit may repeat, the framed cell can only be { $digits }. Try each against the rule, in the shaded part of the grid. Only { $digit } keeps to it, so { $digit } goes there.
sheet-example-part-way = Suppose that you have already found what is in light print outside the frame. { $reason }
sheet-back-promise = Every puzzle has exactly one solution, and logic alone will find it. You never need to guess.
sheet-back-rules = New to it? The rules are inside, with a worked example.
sheet-back-solutions = All the solutions are at the back.
sheet-check-trim = Trim: { $width } × { $height } in, with no bleed
sheet-check-trim-fault = KDP takes widths of 4 to { 8.5 } in, and heights of 6 to { 11.69 } in.
sheet-check-pages = Pages: { $pages }
sheet-check-pages-fault = KDP takes { $least } to { $most } pages. Change the number of puzzles, or how many share a page.
sheet-check-spine = Spine: { $inches } in ({ $millimetres } mm), with the title
sheet-check-thin-spine = Spine: { $inches } in ({ $millimetres } mm), plain, as a title needs more pages
sheet-check-margins = Margins: { $inner } in inside, { $outer } in outside
sheet-check-margins-fault = KDP takes margins of { 0.25 } in ({ 6.4 } mm) or more.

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
    [introduction] The introduction has { $length } characters; the most is { $most }.
    [back] The back text has { $length } characters; the most is { $most }.
    [author] The author's name has { $length } characters; the most is { $most }.
   *[copyright] The copyright page has { $length } characters; the most is { $most }.
}
sheet-text-character = The font has no { $character } (U+{ $code }). { $text ->
    [subtitle] The subtitle can use Latin, Greek and Cyrillic letters.
    [introduction] The introduction can use Latin, Greek and Cyrillic letters.
    [back] The back text can use Latin, Greek and Cyrillic letters.
    [author] The author's name can use Latin, Greek and Cyrillic letters.
   *[copyright] The copyright page can use Latin, Greek and Cyrillic letters.
}
# What people type for inches, in lower case.
sheet-inch-words = in, inch, inches
sheet-no-unit = Add the unit: mm, cm or in.
sheet-page-size = Give a width and a height of { $least } to { $most } mm, such as 170 × 240 mm or 7 × 10 in.
sheet-margin = Give one margin of { $least } to { $most } mm, such as 15 mm or { 0.5 } in.
sheet-column-width = Give one width of { $least } to { $most } mm, such as 85 mm or { 3.5 } in.
sheet-small-type = A book’s type is at least 7 pt, and page { $page } does not fit at that size. Choose larger paper, or put less on that page.
sheet-text-room =
    { $text ->
        [back] The back text does not fit in type of 7 pt. Give it fewer lines.
       *[copyright] The copyright page does not fit in type of 7 pt. Give it fewer lines.
    }
sheet-no-cover = Only a bound book of puzzles has a cover.
sheet-no-room = The grids do not fit. Choose larger paper, smaller margins or fewer grids a page.
sheet-small-answers = The answers are only { $millimetres } mm wide, and hard to read.
sheet-small-sums = Sums or rules are hard to read at this size. Put fewer puzzles on a page.
sheet-small-grids = The grids are only { $millimetres } mm wide, too small to write in. Give each more room.
sheet-fewer-grids = The book has fewer grids a page than you chose, so that no type is under 7 pt.
sheet-local-address = The QR codes point at { $address }, which only this device can open. Use a copy of Ninefold that is on the web.
sheet-no-qr-code = This puzzle is too large for a QR code here.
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
read-size = This is a { $side }x{ $side } grid ({ $cells } cells); only 16x16, 12x12, 9x9, 8x8, 6x6 and 4x4 are supported.
read-small-size = This is a { $side }x{ $side } grid ({ $cells } cells); only 9x9 is supported.
read-other-kind = This is a { $variant } puzzle; only classic ones are supported.
read-not-of-size = Unexpected character { $character } at { $cell }. A { $size } grid takes 1 to { $side }, and 0 or a dot for a blank.
read-numeral = Unexpected { $text } at { $cell }. A { $size } grid takes 1 to 9 and A to { $last }, or the numbers 1 to { $side }, and a dot for a blank.
read-unclear-zero = In this { $size } grid, 0 could be a digit or a blank. Write a dot for every blank, and either start the digits at 0, or start them at 1 and end at { $last }.
read-no-high-digit = This has the shape of a { $size } grid, but its digits above 9 cannot be made out. Write them as letters from A, or put spaces between the numbers.
read-cell-count-of-size = Found { $count } cells, but a { $size } grid needs { $cells }.
read-row-count-of-size = Found { $count } rows, but a { $size } grid needs { $side }.
read-row-lengths-of-size = Each row of a { $size } grid needs { $side } cells, but { $rows }.
read-puzzle-length = The field “puzzle” has { $count } cells, but needs 16, 36, 64, 81, 144 or 256.
read-json-syntax = The JSON goes wrong at the end of “…{ $text }”. Look there for a missing or spare comma, bracket or double quote.
read-json-field = The field “{ $key }” has { $found }, but should look like { $example }.
read-damaged = { $form ->
    [solo] This looks like a Solo game id, but is cut short or damaged.
    [short-killer] This looks like a Killer in the forums' 81 characters, but is cut short or damaged.
    [sumo-cue] This looks like a Killer from SumoCue or JSudoku, but is cut short or damaged.
    [sudoku-wiki] This looks like a link to SudokuWiki, but is cut short or damaged.
    [f-puzzles] This looks like a link to f-puzzles, but is cut short or damaged.
    [sudoku-pad] This looks like a link to SudokuPad, but is cut short or damaged.
    [sudoku-maker] This looks like a link to SudokuMaker, but is cut short or damaged.
    [interactive-solver] This looks like a link to Interactive Sudoku Solver, but is cut short or damaged.
    [json] This JSON object is cut short, so a part of its puzzle or its rules may be missing.
   *[link] This looks like a Ninefold link, but is cut short or damaged.
}
format-refuses = This format has no room for the rules of a { $kind } puzzle. Use JSON.
format-refuses-setter = This format has no room for the setter's own drawings or rules. Use JSON.
read-encoding = The encoding is not UTF-8, or UTF-16 with a byte-order mark. If this is a text file, save it as UTF-8.
read-unclear-edge = Empty rows or columns around this table hide where the grid starts. Copy just its 9 by 9 cells, or write 0 in its blanks.
read-quoted = “{ $words }”
read-other-rules = This puzzle seems to have a rule that Ninefold does not: { $names }. To read the grid without that rule, take it out of the text.
read-clues-missing = { $rule ->
    [killer] The text says “{ $words }”, but has no cages in a form that Ninefold reads. Take that out, and draw them in Solve with “Edit rules”.
    [jigsaw] The text says “{ $words }”, but has no regions in a form that Ninefold reads. Take that out, and draw them in Solve with “Edit rules”.
   *[other] The text says “{ $words }”, but has no clues of that rule in a form that Ninefold reads. Take that out, and draw them in Solve with “Edit rules”.
}
read-json-key = In JSON, their field is “{ $key }”.
read-late-rule = “{ $words }” names a rule after the last puzzle, and it was not applied. Put it above the puzzles that it is for, or take it out.
read-lone-map = This seems to be a map of regions or cages, but it has no grid to go with. Put it right after its puzzle.
read-sum-missing = This has a map of cages, but no sum for the cage “{ $letter }”. List the sums under it, as in “a=12 b=7”.
read-unread-link = This is a link to { $site }, whose puzzles often have further rules, and Ninefold cannot unpack it. Paste the grid as text, or type it in.
read-short-link = This is a short link: the puzzle is on the server of { $site }, which Ninefold never contacts. It needs the long link, of several hundred characters. Ask the setter for it, or take it from Export in f-puzzles or SudokuMaker.
read-too-large = This holds more than any puzzle needs. A link may unpack to { NUMBER($most) } characters at most.
read-not-square = This puzzle's grid is not square; only 16x16, 12x12, 9x9, 8x8, 6x6 and 4x4 are supported.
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
flaw-rule-in-prose = The setter's text or drawings seem to add a rule that Ninefold does not know. Hints and solving are off, but it can be played and printed as drawn.
flaw-unknown-rule = This puzzle has a rule that Ninefold does not know: { $names }. Hints and solving are off, but it can be played and printed as drawn.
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
generate-no-grid = No { $size } grid keeps these rules together: { $rules }.
generate-mix = A mix has at most { $most } kinds. Jigsaw is not mixed with a rule of the whole grid, nor Kropki with Non-consecutive.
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
# $place is a list of rows or columns.
step-look-at = Look at { $place }.
step-look-at-cell = Look at the shaded cell, in row { $row } and column { $column }.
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
step-add-up = Add up the cages in the shaded area: { $houses }.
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
step-clue-limits = For { $cells }, a candidate goes if no digits that are left can make it fit.
step-span = { $least } to { $most }
step-yellow-cell = The yellow cell
step-green-cell = The green cell
step-look-at-clue = Look at the shaded cells, and their rule: { $rule }.
step-clue-leaves-one = { $cell } can then only be { $digit }, given the digits that are in place.
step-clue-leaves = { $cell } can then only be { $left }, given the digits that are in place. Of those, only { $digit } is still free there.
step-notes-keep-rule = { $rule } The small digits allow for that already.
step-clue-bars = { $cell } then cannot be { $barred }. Of the rest, only { $digit } is still free there.
step-no-partner = No digit at all could stand with { $digits } there.
step-partners = { $cell } is { $digits }, so its partner can only be { $left }.
step-partners-bar = { $cell } is { $digits }, so its partner cannot be { $barred }.
step-sum-of-others = { $cell } must be { $left }, since the cells that add up to it make { $goal }.
step-sum-leaves = { $cell } must be { $left }: the sum is { $goal }, and the rest of its cells make { $rest }.
step-sum-matches = { $cell } must be { $left }. Its part has to match another that makes { $goal }, and the rest of its own part makes { $rest }.
step-thermo-up = Counting up from the bulb, its cells are at least { $digits }.
step-thermo-down = Counting down from the tip, its cells are at most { $digits }.
step-whisper-side =
    { $level ->
        [low] { $cell } is low: { $digits }. So its neighbour on the line is high: { $left }.
       *[high] { $cell } is high: { $digits }. So its neighbour on the line is low: { $left }.
    }
step-renban-runs = With the digits that are left, the line is { $runs }.
step-only-place-in-clue = { $cell } is the only place left for the { $digit } that the clue needs.
step-quadruple-needs =
    { $count ->
        [4] The circle's four digits take all four cells, so nothing else fits.
       *[other] Just { $count } of its cells can take { $digits }, so nothing else fits in those.
    }
step-between-circles = No circle is below { $low } or above { $high }, and the line stays strictly between those.
step-between-end =
    { $level ->
        [low] { $cell } is the lower circle, since the line goes up to { $limit } or more. So the other circle is above { $limit }.
       *[high] { $cell } is the higher circle, since the line goes down to { $limit } or less. So the other circle is below { $limit }.
    }
step-sandwich-empty = The sum is 0, so the 1 and the { $side } stand side by side.
step-sandwich-room =
    { $most ->
        [1] It takes one cell to make { $sum }. The 1 and the { $side } need just that room between them.
       *[other] It takes { $room } cells to make { $sum }. The 1 and the { $side } need just that room between them.
    }
step-sandwich-ways = The 1 and the { $side } have their two cells, so the digits between them are { $ways }.
step-required = Here that cannot be done without a { $digit }, in { $cells }. A cell that sees each of those cannot have it.
step-drawn-required = The yellow cells cannot do that without a { $digit }, so one of the blue ones is true. Each of those blocks the red.
step-clue-trial = If { $cell } were { $digits }, no digits that are left for { $cells } would keep that rule.
step-drawn-clue-trial = Try { $digits } in the yellow cell, and take it from the cells that see it. The shaded cells then cannot keep that rule.
step-through-clues = Here one digit also blocks another if the two together would break a clue.
step-cage-of = the { $total } cage
step-clause-ruled-out = { $cell } is not { $digits } ({ $clue })
step-clause-narrowed = { $cells } lose what no longer fits ({ $clue })
step-no-way-for-clue = But that leaves no way for { $cells } ({ $clue }).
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
# From here on, the words stand beside a drawing, and name its parts: shaded, yellow and green cells, and blue, framed
# and red digits. Each must fit a phone. $within, $base, $cover, $block and $line are one of the next three messages.
step-within = in { $house }
step-within-box = { $position ->
    [top-left] in the top left box
    [top] in the top middle box
    [top-right] in the top right box
    [left] in the middle left box
    [centre] in the centre box
    [right] in the middle right box
    [bottom-left] in the bottom left box
    [bottom] in the bottom middle box
   *[bottom-right] in the bottom right box
}
step-within-region = in the shaded region
step-look-within = Look { $within }.
step-look-at-cage = Look at the shaded cage, whose sum is { $total }.
step-look-at-cells = { $count ->
    [one] Look at the shaded cell, { $cells }.
   *[other] Look at the shaded cells: { $cells }.
}
step-drawn-put = Put { $digit } in the green cell.
step-drawn-remove = Cross out what is red: { $digits }.
step-drawn-remove-all = Cross out what is red.
step-drawn-last-cell = Only the green cell is still empty { $within }, and only the { $digit } is missing there. So that is its digit.
step-drawn-blocked = { $count ->
    [one] The { $digit } on yellow blocks every other empty cell { $within }, so its { $digit } goes in the green cell.
   *[other] The { $digit }s on yellow block every other empty cell { $within }, so its { $digit } goes in the green cell.
}
step-drawn-last-place = The small digits show what can still go where. The { $digit } { $within } has only one place left: the green cell.
step-drawn-sees-all = Each digit on yellow blocks the green cell. Between them they are every digit but { $digit }, so only the { $digit } fits there.
step-drawn-last-digit = The small digits show what can still go where. Only the { $digit } is left for the green cell.
step-drawn-one-of = The { $digit } { $within } must be one of the blue ones.
step-drawn-locked = The { $digit } { $base } must be one of the blue ones. They all lie { $cover }, so no other cell there can be { $digit }.
step-drawn-common-peers = The { $digit } { $within } must be one of the blue ones. Whichever it is, it blocks the red.
step-drawn-naked-subset = The yellow cells can hold nothing but { $digits }, so they use up those digits { $within }.
step-drawn-hidden-subset = The only places for { $digits } { $within } are the yellow cells. That fills them, and leaves no room for other digits.
step-drawn-fish = { $lines ->
    [rows] Each of the { $count } shaded rows must take its { $digit } from the blue ones. Those lie in just { $count } columns, so they use up the { $digit } of each.
   *[columns] Each of the { $count } shaded columns must take its { $digit } from the blue ones. Those lie in just { $count } rows, so they use up the { $digit } of each.
}
step-drawn-fin-aside = Leave aside what is framed for now.
step-drawn-fin = Either that holds, or a framed { $digit } is true. The red is blocked both ways.
step-drawn-colours = Each arrow joins the only two places for the { $digit }, so one end is true and the other is not. Either every blue { $digit } is true, or every framed one.
step-drawn-colour-trap = The red is blocked by a blue one and by a framed one, so it fails both ways.
step-drawn-colour-clash = But two of the blue ones block each other. So all of those are false, and are now drawn red.
step-drawn-remote-pair = Each yellow cell is { $either }, and differs from the next one along the arrows. So the cells marked blue all get one digit, and the framed ones the other.
step-drawn-remote-pair-ends = A cell that is blocked by one of each can take neither of { $digits }.
step-drawn-cell-is = The yellow cell can only be { $digits }.
step-drawn-almost-locked = This group of { $count } yellow cells has just one digit to spare: it has { $digits }. If it loses one, it needs all the others.
step-drawn-wing = The yellow cell can only be { $digits }. If it is { $first }, one shaded cell is left with { $target }. If it is { $second }, the other is.
step-drawn-wing-ends = Whatever happens, a blue { $target } is true, and it blocks the red.
step-drawn-one-link = The framed { $link } of one group blocks that of the other, so one group goes without it. That group then needs its blue { $target }, which blocks the red.
step-drawn-two-links = The framed { $links } can each be in only one of the two. So each takes one, and needs all its blue digits too. That blocks the red.
step-drawn-almost-locked-wing = The first of the three has { $x } or { $y }. With { $x }, the second loses that, and needs all its other digits. With { $y }, the third does.
step-drawn-sue-de-coq = The { $count } yellow cells have only { $count } digits between them. The blue ones all lie { $block }, and the framed ones { $line }.
step-drawn-sue-de-coq-ends = So no digit can be in two yellow cells, and it takes them all to fill those. Each is then used up where it lies, which blocks the red.
step-drawn-deadly = Without what is framed, the yellow cells would hold only { $digits }. Those could swap places, and the puzzle would have two solutions. It has just one.
step-drawn-avoidable = No yellow cell was given. Without what is framed, they would hold two digits crosswise, which could swap places and give a second solution.
step-drawn-grave = Without what is framed, every empty cell would have two digits left, and every digit two places wherever it is missing. Such a grid never has just one solution.
step-drawn-escape-cell = So something framed is true. It is all in one cell, which must therefore be { $digits }.
step-drawn-escape-digit = So a framed { $digit } is true. Whichever it is, it blocks the red.
step-drawn-escape-subset = So one of those extra digits is true. With the cells that are now framed too, that uses up { $held } { $within }.
step-drawn-escape-locked = So one of the two cells takes a framed digit. The other must take the { $digit }, which has no other place { $within }.
step-drawn-swappable = But then the yellow cells would hold only { $digits }. Those could swap places and give a second solution.
step-drawn-leftovers = The shaded band holds the same digits as the regions that lie mostly in it. So what is yellow inside the band must match what is yellow outside it.
step-drawn-leftover-lacks = { $side ->
    [inside] Nothing yellow inside the band can be { $digits }, so nothing yellow outside it can.
   *[outside] Nothing yellow outside the band can be { $digits }, so nothing yellow inside it can.
}
step-drawn-clue-limits = With the red, no digits that are left for the yellow cells would keep that rule.
step-drawn-link-in-house = { $link ->
    [first] Suppose the { $digit } { $within } is not the framed one ({ $from }). Then it is the blue one ({ $to }): it has no other place.
   *[next] That blocks the next framed { $digit } ({ $from }). So the { $digit } { $within } is the blue one ({ $to }): it has no other place.
}
step-drawn-link-in-cell = { $link ->
    [first] Suppose the yellow cell ({ $cell }) is not { $digit }. Then it is { $other }, the only other digit that it can take.
   *[next] That blocks the { $digit } in the next yellow cell ({ $cell }), which leaves it only { $other }.
}
step-drawn-chain-ends = So if the first end of the chain is false, the last is true. Both ends are on yellow, and either one blocks the red.
step-drawn-loop = The last end blocks the first, which closes a loop. So either all that is blue is true, or all that is framed. Both block the red.
step-drawn-try-each = Try each in turn.
step-drawn-suppose = { $holds ->
    [yes] Suppose the yellow cell ({ $cell }) is { $digit }. From here on, blue digits become true, and framed ones false.
   *[no] Suppose the yellow cell ({ $cell }) is not { $digit }. From here on, blue digits become true, and framed ones false.
}
step-drawn-net = { $count ->
    [0] Putting { $digit } in the yellow cell ({ $cell }) leads to a dead end. In the parts that follow, blue digits become true, and framed ones false.
    [one] Putting { $digit } in the yellow cell ({ $cell }) leads to a dead end, by way of one inner case. In the parts that follow, blue digits become true, and framed ones false.
   *[other] Putting { $digit } in the yellow cell ({ $cell }) leads to a dead end, by way of { $count } inner cases. In the parts that follow, blue digits become true, and framed ones false.
}
step-drawn-cage-needs = { $count ->
    [one] This cage has only one cell, and its sum is { $total }.
   *[other] The { $count } cells of the yellow cage must add up to { $total }.
}
step-drawn-cage-has = { $count ->
    [one] The yellow cage must make { $total }, and has { $placed } so far. That leaves { $left } for its last cell.
   *[other] The yellow cage must make { $total }, and has { $placed } so far. That leaves { $left } for its { $count } empty cells.
}
step-drawn-in-no-way = No way of making that sum uses the red.
step-drawn-cage-holds = Every way uses the { $digit }, so one of the blue ones is true. Whichever it is, it blocks the red.
step-drawn-cage-confined = The { $digit } { $within } must be one of the blue ones. So the yellow cage has its { $digit } there, and nowhere else.
step-drawn-houses-make = { $count ->
    [one] The shaded area has each digit once, which makes { $total }.
    [2] The shaded area has each digit twice, which makes { $total }.
   *[other] The shaded area has each digit { $count } times, which makes { $total }.
}
step-drawn-innies = { $count ->
    [one] Its whole cages make { $caged }, which leaves { $total } for the last cell.
   *[other] Its whole cages make { $caged }, which leaves { $total } for the yellow cells.
}
step-drawn-outies = { $count ->
    [one] Its cages make { $caged }, so the cell that sticks out is { $total }.
   *[other] Its cages make { $caged }, so the yellow cells that stick out make { $total }.
}
step-drawn-innies-and-outies = The cages that lie mostly in it make { $caged }. They leave out the yellow inside it, and add the yellow outside.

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
technique-clue-single = Last digit by a clue
technique-thermo-bounds = Thermometer bounds
technique-highs-and-lows = Highs and lows
technique-renban-runs = Renban runs
technique-between-bounds = Between the circles
technique-quadruple-digits = Digits of a quadruple
technique-sandwich-room = Room for a sandwich
technique-partner-digits = Partner digits
technique-sum-bounds = Least and greatest sum
technique-required-digit = Required digit
technique-clue-trial = Breaking a clue
technique-clue-chain = Chain through clues
technique-remote-pair = Remote pair
technique-avoidable-rectangle = Avoidable rectangle
technique-simple-colouring = Simple colouring
technique-hidden-rectangle = Hidden rectangle
technique-sue-de-coq = Sue de Coq
technique-grouped-chain = Grouped chain
technique-als-xy-wing = ALS-XY-Wing
technique-net-with-patterns = Net with patterns
technique-nested-net = Nested net

## Lessons: what each one's figure shows, why its near miss fails, and how to spot it

chapter-singles = Singles
chapter-singles-summary = Enough for Easy and Medium puzzles.
lesson-of-last-cell-idea = Every row, column and 3×3 box holds each of the digits 1 to 9 once. This row has eight of them, and only the 6 is missing. So the 6 goes in its last empty cell.
lesson-of-last-cell-miss = With two cells empty, both 3 and 6 are missing. The row alone cannot tell you which goes where.
lesson-of-last-cell-spotting = After each digit that you write, glance along its row, column and box for a lone gap.
lesson-of-hidden-single-idea = The top left box needs a 1. A row or a column has only one, so the 1s on yellow block the box's top row, its bottom row and its left column. The 7 fills another cell. Just one cell is left, and the 1 goes there.
lesson-of-hidden-single-miss = Without the 7, two cells are left for the 1, and you cannot place it yet. Pencil it in small, in both.
lesson-of-hidden-single-spotting = Pick a digit that is common on the board, and follow its rows and columns into a box that lacks it.
lesson-of-naked-single-idea = Now ask what one cell can be. The green cell “sees” every cell in its row, its column and its box, and cannot repeat a digit that it sees. It sees 1, 2, 3, 4, 5, 6, 8 and 9. Only 7 is left.
lesson-of-naked-single-miss = Without the 8, the cell could be 7 or 8. The digits that a cell could still be are its candidates, and are written small.
lesson-of-naked-single-spotting = Try the cells where a crowded row crosses a crowded column.
chapter-subsets = Intersections and subsets
chapter-subsets-summary = What Hard puzzles add. From here on, a step removes candidates: the digits that a cell could still be.
lesson-of-pointing-idea = From here on, a picture shows only the candidates that matter. In the top left box, the 5 has just two places left, and both are in the second row. Whichever it takes, that row has its 5. So cross out the red 5s in the rest of the row.
lesson-of-pointing-miss = Here the box has a third place for its 5, in another row. The 5 may go there, so nothing can be crossed out.
lesson-of-pointing-spotting = Look for a box in which all two or three places for a digit lie in one row, or in one column.
lesson-of-claiming-idea = The shaded row has just two places left for its 8, and both are in the centre box. Whichever it takes, that box has its 8. So cross out the red 8s in the rest of the box. It is pointing, the other way round.
lesson-of-claiming-miss = Here the row has a place for its 8 in another box too. The 8 may go there, so the other 8s of the centre box stay.
lesson-of-claiming-spotting = Take a row or a column with few gaps, and see whether a missing digit fits in only one of its three boxes.
lesson-of-naked-pair-idea = A yellow cell shows all its candidates. These two can only be 4 or 7. They share a row, so one is 4 and the other is 7, though you do not yet know which. No other cell of the row can be 4 or 7. It works in a column or a box too.
lesson-of-naked-pair-miss = Here one of them could also be 9. If it is, the two use up only one of 4 and 7, and you cannot tell which.
lesson-of-naked-pair-spotting = With all candidates written in, look for two cells with the same two, in one row, column or box.
lesson-of-hidden-pair-idea = In the shaded row, the 2 has only two places, and the 6 has the same two. So one yellow cell is 2 and the other is 6. That leaves no room there for the red 1, 5 and 9.
lesson-of-hidden-pair-miss = Here the 6 has a third place. If it goes there, one yellow cell is free for another digit.
lesson-of-hidden-pair-spotting = Count each digit's places in a row, column or box. Compare those that have just two.
lesson-of-naked-triple-idea = The three yellow cells share a column, and have only three candidates between them: 1, 2 and 3. They need all three, so the rest of the column loses those digits. No cell has to have all three candidates.
lesson-of-naked-triple-miss = With a 6 as well, the three cells have four digits between them. One will be left over, and you cannot tell which.
lesson-of-naked-triple-spotting = Leave aside the cells with four or more candidates, and try the rest in threes.
lesson-of-hidden-triple-idea = In the centre box, the digits 3, 5 and 8 have places only in the three yellow cells. Three digits fill three cells, so the red candidates there have no room.
lesson-of-hidden-triple-miss = Here the 8 has a place in a fourth cell. If it goes there, a yellow cell is free for another digit.
lesson-of-hidden-triple-spotting = In a row, column or box with many gaps, list the digits that have just two or three places.
chapter-wings = Fish, wings and rectangles
chapter-wings-summary = What Expert puzzles add.
lesson-of-x-wing-idea = Each shaded row has just two places for its 5, and they are in the same two columns. If the upper row takes the left one, the lower row takes the right one, and the other way round. Either way both columns have their 5, so cross out their other 5s. Rows and columns can swap roles.
lesson-of-x-wing-miss = Here the lower row has a third place. If its 5 goes there, one of the two columns still needs a 5 from elsewhere.
lesson-of-x-wing-spotting = Highlight one digit, and look for four of its places at the corners of a rectangle.
lesson-of-swordfish-idea = This is an X-Wing with three rows. Each shaded row needs a 3, and all their places lie in the same three columns. No two of those 3s can share a column, so each column gets one. Cross out the other 3s of these columns.
lesson-of-swordfish-miss = Here the lowest row has a place in a fourth column. If its 3 goes there, one of the three columns is left without.
lesson-of-swordfish-spotting = Highlight one digit, and compare the rows in which it has two or three places. Then try the columns.
lesson-of-remote-pair-idea = Each yellow cell is 4 or 7, and sees the next one along the arrows. So they take turns: the two marked in blue have one digit, and the two framed ones have the other. The cell with the red digits sees one of each. It sees a 4 and a 7, and can be neither.
lesson-of-remote-pair-miss = The outlined cell sees only the two blue ones, which have the same digit. It can still be the other digit, and you cannot tell which that is.
lesson-of-remote-pair-spotting = Look for the same two candidates in four or more cells, and colour those cells in turn.
lesson-of-strong-links-idea = A candidate is true if it is its cell's digit, and else false. The shaded row has just two places for its 6: if the left one is false, the blue one is true. That is a strong link, drawn as a solid arrow. A cell with only two candidates is a strong link too. The dashed arrow is a weak link: if the blue 6 is true, a 6 that it sees is false. Links that are joined end to end make a chain.
lesson-of-strong-links-miss = With a third place there is no strong link: if the row's left 6 is false, either of the others may be true.
lesson-of-strong-links-spotting = Highlight one digit, and find each row, column and box in which it has exactly two places.
lesson-of-skyscraper-idea = Each shaded column has a strong link on 1, and their lower ends share a row. Suppose the upper left 1 is false. Then the one below it is true, its neighbour along the row is false, and the upper right 1 is true. So one of the two upper 1s is true. Each red 1 sees both, and is crossed out.
lesson-of-skyscraper-miss = Here the lower ends are in different rows. Both can be true, and then neither upper 1 is.
lesson-of-skyscraper-spotting = Look for an X-Wing with one corner out of line.
lesson-of-two-string-kite-idea = The shaded row has a strong link on 9, and so has the shaded column. Each has one end in the top left box. That box can hold only one 9, so at least one of those two ends is false, and its far end is true. The red 9 sees both far ends, and is crossed out.
lesson-of-two-string-kite-miss = Here the two near ends are in different boxes. Both can be true, and then neither far end is.
lesson-of-two-string-kite-spotting = Start from a box in which a row with two places meets a column with two places.
lesson-of-turbot-fish-idea = A strong link can lie in a box too. Suppose the 4 in the top left corner is false. Then the box's other 4 is true, and the framed 4 along its row is false. So the shaded column has its 4 at the bottom. Either the corner or that one is true, and the red 4 sees both.
lesson-of-turbot-fish-miss = Here the box has a third place for its 4. The 4 may go in the outlined cell, and then nothing follows.
lesson-of-turbot-fish-spotting = Find a box with two places for a digit, and follow each of them along its row and its column.
lesson-of-empty-rectangle-idea = In the top left box, the 6 keeps to one row and one column. Its two framed 6s act as one end of a strong link, and its two blue 6s as the other. Suppose the 6 at the bottom right is false. Then the 6 above it is true, and blocks the box's framed pair, so a blue one is true. The red 6 is blocked either from that box, or by the 6 in its own row.
lesson-of-empty-rectangle-miss = Here the box has a place that is in neither that row nor that column. Its 6 may go there, and block nothing.
lesson-of-empty-rectangle-spotting = Look for a box whose places for a digit form an L, a T or a plus. The four cells that are left give the pattern its name.
lesson-of-xy-wing-idea = The yellow cell at the top left is 1 or 2, and sees the other two, its wings. If it is 1, the wing on the right is 3. If it is 2, the wing below is 3. So one wing is 3 either way. The red 3 sees both wings, and is crossed out.
lesson-of-xy-wing-miss = Here the first cell could also be 8. Then neither wing has to be 3.
lesson-of-xy-wing-spotting = Among the cells with two candidates, look for three that use just three digits.
lesson-of-xyz-wing-idea = This is an XY-Wing whose middle cell can also be 3. If that cell is 1, the wing on the right is 3. If it is 2, the wing in its box is 3. Or it is 3 itself. So one of the three blue 3s is true, and the red 3 sees all three.
lesson-of-xyz-wing-miss = The outlined 3 sees both wings, but not the middle cell. If that cell is the 3, the outlined one can be true as well.
lesson-of-xyz-wing-spotting = Start from a cell with three candidates that has one wing in its box, and one along its row or column.
lesson-of-finned-x-wing-idea = The four blue 5s would be an X-Wing, but for the framed 5, its fin. If the fin is false, the X-Wing holds, and clears its two columns. If the fin is true, it clears its own box. The red 5 is in such a column and in that box, so it is false both ways.
lesson-of-finned-x-wing-miss = The outlined 5 is in the column, but not in the fin's box. If the fin is true, nothing blocks it.
lesson-of-finned-x-wing-spotting = When an X-Wing nearly works, see whether all the extra places share a box with one corner.
lesson-of-grouped-turbot-idea = The end of a link can be a group of cells. Suppose the 7 at the right of the shaded row is false. Then one of the row's two blue 7s, the group, is true. Either of them blocks the framed 7 in their box, so the shaded column has its 7 at the bottom. The red 7 sees both ends of this chain, and one of them is true.
lesson-of-grouped-turbot-miss = Here the row has a second place outside the group's box. The 7 may go there, and leave the framed 7 in the box alone.
lesson-of-grouped-turbot-spotting = Look for a row or a column in which a digit keeps to two boxes.
lesson-of-w-wing-idea = Both yellow cells are 4 or 7, but they do not see each other. The shaded row has just two places for its 4, one under each. Whichever is true turns the yellow cell above it into a 7. Each red 7 sees both yellow cells, and is crossed out.
lesson-of-w-wing-miss = Here the row has a third place for its 4. If that is true, both yellow cells can be 4.
lesson-of-w-wing-spotting = Find two cells with the same two candidates, far apart. Then look for a strong link on one of their digits, with one end in sight of each.
lesson-of-unique-rectangle-idea = The yellow cells lie in two rows, two columns and two boxes. If they held only 3 and 8, you could swap those digits and break no rule, so the puzzle would have two solutions. A proper puzzle has just one. So the fourth cell is 5, and its 3 and 8 are crossed out.
lesson-of-unique-rectangle-miss = Here the corners lie in four boxes. A swap would change the digits of each box, so it gives no second solution.
lesson-of-unique-rectangle-spotting = Look for two or three corners of a rectangle with the same two candidates.
lesson-of-unique-loop-idea = This is a unique rectangle, stretched. Each row, column and box that the six yellow cells touch has exactly two of them. If they held only 2 and 6, you could swap those all the way round, and get a second solution. So the framed 9 is true.
lesson-of-unique-loop-miss = Here a second cell has an extra candidate. The 5 may be the true one, so the 9 need not be.
lesson-of-unique-loop-spotting = Follow two candidates that keep turning up together, from box to box.
chapter-patterns = Larger patterns
chapter-patterns-summary = For Master puzzles.
lesson-of-avoidable-rectangle-idea = You wrote the 3 and the two 8s yourself: they were not given. A 3 in the fourth corner would complete a rectangle in two boxes whose digits could be swapped, as in a unique rectangle. So the fourth corner is not 3.
lesson-of-avoidable-rectangle-miss = Here the outlined 3 was given. A given cannot be swapped, so there is no second solution to fear.
lesson-of-avoidable-rectangle-spotting = Look for two or three of your own digits at the corners of a rectangle in two boxes, with no given at any corner.
lesson-of-simple-colouring-idea = Each arrow is a strong link on 2, so one of its ends is true and the other false. Mark the ends blue and framed in turn. Then either all the blue 2s are true, or all the framed ones. The red 2 sees one of each, and is crossed out. If two of one sort ever see each other, that whole sort is false.
lesson-of-simple-colouring-miss = The outlined 2 sees only blue ones. If the framed ones are true, nothing blocks it.
lesson-of-simple-colouring-spotting = Highlight one digit, start at any of its strong links, and mark all that you can reach from there.
lesson-of-naked-quad-idea = This is a naked triple with one more cell. The four yellow cells share a row, and have only 1, 2, 4 and 7 between them. They need all four, so the rest of the row loses those digits.
lesson-of-naked-quad-miss = With a 9 as well, the four cells have five digits between them. One will be left over.
lesson-of-naked-quad-spotting = Try it in a row, column or box with eight or nine gaps. With fewer, a hidden pair or triple does the same work.
lesson-of-hidden-quad-idea = In the shaded column, the digits 1, 3, 6 and 8 have places only in the four yellow cells. Four digits fill four cells, so the red candidates there have no room.
lesson-of-hidden-quad-miss = Here the 8 has a place in a fifth cell. If it goes there, a yellow cell is free for another digit.
lesson-of-hidden-quad-spotting = It is rare. Look for it only in a row, column or box that is wholly empty.
lesson-of-jellyfish-idea = This is a Swordfish with four rows. Each shaded row needs a 9, and all their places lie in the same four columns. So each of those columns gets its 9 from a shaded row. Cross out their other 9s.
lesson-of-jellyfish-miss = Here the lowest row has a place in a fifth column. If its 9 goes there, one of the four columns is left without.
lesson-of-jellyfish-spotting = Try a digit that has hardly been placed yet.
lesson-of-finned-swordfish-idea = The blue 3s would be a Swordfish, but for the framed fin. If the fin is false, the Swordfish clears its three columns. If the fin is true, it clears its own box. The red 3 is in such a column and in that box, so it is false both ways.
lesson-of-finned-swordfish-miss = Here a second fin lies in another box. If that one is true, nothing blocks the 3 that was red.
lesson-of-finned-swordfish-spotting = When a Swordfish nearly works, see whether all the extra places share a box.
lesson-of-finned-jellyfish-idea = The blue 9s would be a Jellyfish, but for the framed fin. If the fin is false, the Jellyfish clears its four columns. If the fin is true, it clears its own box. The red 9 is in such a column and in that box, so it is false both ways.
lesson-of-finned-jellyfish-miss = The outlined 9 is in one of the columns, but does not see the fin. If the fin is true, nothing blocks it.
lesson-of-finned-jellyfish-spotting = Look for it last, and in a digit with many places left.
lesson-of-bug-idea = Only the yellow cells are still empty. All but one have two candidates. Without the framed 4, each digit would also have exactly two places in every row, column and box that lacks it. Any solution could then be turned into a second, by giving each cell its other candidate. A proper puzzle has just one, so the framed 4 is true.
lesson-of-bug-miss = In this other puzzle, two cells have three candidates. One of the two framed digits is true, but you cannot yet tell which.
lesson-of-bug-spotting = Near the end, look for a lone cell with three candidates. Its digit is the one with three places in its row. BUG is short for “bivalue universal grave”.
lesson-of-hidden-rectangle-idea = The top left corner is 3 or 8. The shaded row and the shaded column have their 3s only in the rectangle. Suppose the red 8 is true. Then the corners beside it and above it must both be 3, and the top left one is 8. That is a rectangle of 3s and 8s that could be swapped, so the red 8 is false.
lesson-of-hidden-rectangle-miss = Here the row has a place for its 3 outside the rectangle. If the 8 that was red is true, the corner beside it no longer has to be 3.
lesson-of-hidden-rectangle-spotting = Start from a corner with just two candidates. See whether one of them keeps to the rectangle in the row and the column of the opposite corner.
lesson-of-sue-de-coq-idea = The four yellow cells have four digits between them. Their 1s and 2s all lie in one box, and their 3s and 4s in one row, so no digit can come twice. Four cells then need each digit once. So the rest of the box loses 1 and 2, and the rest of the row loses 3 and 4.
lesson-of-sue-de-coq-miss = With a 9 as well, the four cells have five digits. One will be left over, and you cannot tell which.
lesson-of-sue-de-coq-spotting = Where a box meets a row or column, look for two cells with four candidates. Then find a cell of the box with just two of those digits, and a cell of the row or column with just the other two.
lesson-of-wxyz-wing-idea = The three yellow cells of the shaded row have four digits between them: 1, 2, 3 and 4. The yellow cell below is 1 or 4. If it is 1, the three lose their only 1, and need 2, 3 and 4. So one of the blue 4s is true either way, and the red 4 sees them all.
lesson-of-wxyz-wing-miss = Here the row has a second 1, which the cell below does not see. The three can then do without a 4.
lesson-of-wxyz-wing-spotting = Start from a cell with two candidates, and look along the rows and columns that pass through its box.
lesson-of-vwxyz-wing-idea = This is a WXYZ-Wing with one more cell. The four yellow cells of the shaded row have the five digits 1 to 5. The cell below is 1 or 5. If it is 1, the four lose their only 1, and need all of 2 to 5. So one of the blue 5s is true, and the red 5 sees them all.
lesson-of-vwxyz-wing-miss = The outlined 5 sees only two of the three blue ones. The third may be the one that is true.
lesson-of-vwxyz-wing-spotting = Start from a row, column or box with five gaps, and leave one out.
chapter-chains = Chains
chapter-chains-summary = For the harder Master puzzles.
lesson-of-x-chain-idea = This is a Skyscraper with more links. Suppose the upper 8 on the left is false, and follow the arrows: each blue 8 must be true, and makes the next framed one false. The last 8 is true. So one of the two ends is true, and the red 8 sees both.
lesson-of-x-chain-miss = Here the centre box has a third place for its 8. That link is no longer strong, and the chain breaks there.
lesson-of-x-chain-spotting = Mark every strong link of one digit, and join those whose ends see each other.
lesson-of-xy-chain-idea = Each yellow cell has two candidates. Suppose the one at the top left is not 9. Then it is 2, so the next is 5, the next 6, and the last 9. So one of the two end cells is 9. The red 9 sees both, and is crossed out.
lesson-of-xy-chain-miss = Here one cell has a third candidate. When it loses its 5, it need not be 6, and the chain breaks.
lesson-of-xy-chain-spotting = Pick a cell with two candidates, suppose that one is false, and follow what that forces.
lesson-of-alternating-inference-chain-idea = A chain can mix strong links of any sort, and change its digit in a cell. Suppose the yellow cell is not 9. Then it is 2, so the shaded column has its 2 lower down. That cell is then not 9, so the shaded row has its 9 in its other place. One of the two end 9s is true, and the red 9 sees both.
lesson-of-alternating-inference-chain-miss = Here the column has a third place for its 2. That link is no longer strong, and the chain breaks there.
lesson-of-alternating-inference-chain-spotting = Build on cells with two candidates, and digits with two places. Links inside a cell are not drawn. The yellow cell's is strong, as it has only two candidates. Where the shaded lines cross it is weak: if that cell is 2, it is not 9.
lesson-of-grouped-chain-idea = A group of cells can stand in a chain, as in a grouped turbot. Suppose the yellow cell at the top left is not 9. Then it is 2, which blocks both framed 2s in its row. So the shaded box has its 2 in the corner, and the yellow cell below that is 9. The red 9 sees both yellow cells.
lesson-of-grouped-chain-miss = Here the box has a 2 that is neither in the group nor in the corner. The chain breaks there.
lesson-of-grouped-chain-spotting = When a chain stops at a digit with three places, see whether one step blocks two of them.
lesson-of-als-xz-idea = The yellow cells of each shaded row have one digit more than there are cells: three cells with 1, 3, 4 and 7, and two with 1, 5 and 7. Such a group is an almost locked set, or ALS. If it loses one digit, it needs all the others. The framed 1s see each other, so one group goes without a 1, and needs its 7. The red 7 sees every blue one.
lesson-of-als-xz-miss = Here the two 1s do not see each other. Both groups can have a 1, and do without a 7.
lesson-of-als-xz-spotting = All the empty cells of a row, column or box, less one, make such a set. Look for two sets that share two digits.
lesson-of-als-xy-wing-idea = This is an XY-Wing whose wings are almost locked sets. The cell at the top left is 1 or 2. If it is 1, the two cells on the right lose their 1, and need 4 and 9. If it is 2, the two below lose their 2, and need 6 and 9. So a blue 9 is true either way, and the red 9 sees both.
lesson-of-als-xy-wing-miss = Here the right wing has a second 1, which the first cell does not see. That wing can then do without its 9.
lesson-of-als-xy-wing-spotting = If an XY-Wing's wing lacks the digit that you want to cross out, add a cell that it sees and that has it, so that the two have three digits between them.
chapter-nets = Nets
chapter-nets-summary = The last resort, which finishes even the hardest puzzles.
lesson-of-nishio-idea = Try one candidate, and follow only its digit. Suppose the red 4 is true. Then the shaded row must take its blue 4, and so must the shaded column. Those two block both places for a 4 in the shaded box. The box needs a 4, so the red one is false.
lesson-of-nishio-miss = Here the box has a third place, which nothing blocks. A try that meets no dead end proves nothing: the 4 that was red may be true or false.
lesson-of-nishio-spotting = Try a candidate that would block many others of the same digit.
lesson-of-forcing-chain-idea = The centre cell is 1, 2 or 3. Try each. A 1 makes the cell on its left 9. A 2 makes the cell above it 9. A 3 makes the cell on its right 7, and the one above that 9. The red 9 sees all three blue 9s, so it is false in every case.
lesson-of-forcing-chain-miss = Here the centre cell could also be 6, which forces nothing. Every case has to agree.
lesson-of-forcing-chain-spotting = Start from a cell with three candidates that sees cells with two.
lesson-of-forcing-net-idea = In a net, a step may use several earlier ones. Suppose the red 5 is true. Then the yellow cell in its row is 1, and the one in its column is 2. Together they leave only 3 for the cell that sees both. The last yellow cell now sees a 2 and a 3, and has nothing left. So the red 5 is false.
lesson-of-forcing-net-miss = Here the last cell could also be 8. There is no dead end, so nothing is proved.
lesson-of-forcing-net-spotting = Use it last. In a game, the menu can set a checkpoint, so that you can try a digit and then go back.
lesson-of-net-with-patterns-idea = While you follow a try, you can use pairs and pointing too. Suppose the red 5 is true. The two yellow cells in its row are left with 1 and 2: a naked pair. So the third yellow cell in their box is 7. The cell under the red 5 now sees a 5 and a 7, and has nothing left. So the red 5 is false.
lesson-of-net-with-patterns-miss = Here one of the two could also be 9, so they make no pair. The try meets no dead end, and nothing is proved.
lesson-of-net-with-patterns-spotting = When a try gets stuck, look at the rows, columns and boxes that it has changed most.
lesson-of-nested-net-idea = Sometimes a try needs a second try within it. Suppose the red 5 is true. The framed 5s go, and nothing more follows. So try both digits that are left in the cell with 1, 2 and 5. A 1 forces a 4 in its row and a 3 in its column, which empties the cell with 3 and 4. A 2 forces an 8 and a 6, which empties the cell with 6 and 8. Both fail, so the red 5 is false.
lesson-of-nested-net-miss = Here the outlined cell could also be 9. One of the inner tries no longer fails, so nothing is proved.
lesson-of-nested-net-spotting = Only the hardest puzzles need this. Choose tries that leave many cells with two candidates, and write each case down.
chapter-regions = Diagonals and regions
chapter-regions-summary = All the techniques above work in these kinds too. These two are their own.
lesson-of-common-peer-idea = In a diagonal puzzle, each long diagonal also holds every digit once. This one has just two places for its 7. Each red 7 sees one of them along its row, and the other along its column, so it is false either way. Cells that see each other are called peers.
lesson-of-common-peer-miss = Here the diagonal has a third place, which neither of the 7s that were red sees. It may be the true one.
lesson-of-common-peer-spotting = Take a digit with few places on a diagonal, and look for a cell that sees all of them. It also works in a jigsaw puzzle, where bent regions replace the boxes.
lesson-of-law-of-leftovers-idea = In a jigsaw, bent regions take the place of boxes. The three shaded rows hold each digit three times, and so do the top three regions. They cover the same cells, but for two: the rows have the green cell, and the regions have the yellow one. So those two hold the same digit, and the green cell is 7.
lesson-of-law-of-leftovers-miss = Here two cells stick out, and two are left over. The 7 is in one of the outlined cells, but you cannot tell which.
lesson-of-law-of-leftovers-spotting = Lay a straight line across the grid, and look for one that the regions cross by only a few cells.
chapter-killer = Killer
chapter-killer-summary = What the cages add, from Easy to Master.
chapter-variants = Lines, dots and other clues
chapter-variants-summary = What each rule lets you conclude, and then four ideas that serve any rule.
paths-by-rule = A short path for each rule
all-rules = All rules
play-this-kind = Play one
bring-this-kind = Bring one, or set your own
set-this-kind = Set one
lessons-for-kind = Lessons that help
lesson-of-cage-remainder-idea = In a Killer, the digits in a dashed cage add up to the number in its corner, and none repeats. This cage must make 17, and has 8 and 3, which make 11. So its last cell is 6.
lesson-of-cage-remainder-miss = With two cells empty, you know only that they make 9. That could be 2+7, 3+6 or 4+5.
lesson-of-cage-remainder-spotting = After each digit that you write, look at the rest of its cage.
lesson-of-cage-combination-idea = Two different digits make 16 in only one way: 7+9. So both cells are 7 or 9, and every other candidate is crossed out, such as the red 6 and 8. Very low and very high sums have few ways: 3 is 1+2, and 23 in three cells is 6+8+9.
lesson-of-cage-combination-miss = A sum of 15 can be 6+9 or 7+8. All four digits stay, until something else rules one out.
lesson-of-cage-combination-spotting = Start with small cages whose sums are very low or very high. In a game, the Sums button lists the ways.
lesson-of-rule-of-45-idea = The digits 1 to 9 add up to 45, so every row, column and box does. The three cages in this box make 15+12+11, which is 38. So the one cell that they leave out is 7. If cages cover a box and stick out by one cell, that cell is what they have over 45.
lesson-of-rule-of-45-miss = Here the cages make 33, and leave out two cells. Those make 12 together, but you cannot name either yet.
lesson-of-rule-of-45-spotting = Look for a box, or a row or column at the edge, that whole cages nearly fill.
lesson-of-locked-in-cage-idea = Three cells make 8 only as 1+2+5 or 1+3+4. Both ways have a 1, so one of the blue 1s is true. They all lie in one row, so the red 1 is crossed out. It works the other way too: if a row has room for a digit only in one cage, that cage must use it.
lesson-of-locked-in-cage-miss = A sum of 9 can also be 2+3+4. The cage need not have a 1, so the outlined one stays.
lesson-of-locked-in-cage-spotting = List a cage's ways, and look for a digit that is in all of them.
lesson-of-innies-and-outies-idea = The cages in this box make 41, so the two cells that they leave out make 4. Such cells are innies, and cells that stick out are outies. The two yellow innies see each other, so they work like one more cage: 4 is 1+3, and the red 2s go, with all else. You can add up several rows or boxes at once: two make 90, and three make 135.
lesson-of-innies-and-outies-miss = Here the two innies make 10. That can be done in four ways, 2+8 among them, so the 2s stay.
lesson-of-innies-and-outies-spotting = Work in from an edge, a row or a column at a time, and stop where few cages cross the line.
lesson-of-innie-outie-difference-idea = These cages leave out one cell of the box, and stick out by one. So they are the box's 45, less the innie, plus the outie. They make 52, so the outie is 7 more than the innie. That can only be 8 and 1, or 9 and 2. The red 3 and 7 go, with all else.
lesson-of-innie-outie-difference-miss = Here the cages make 46, so the outie is just 1 more than the innie. The 3 can go with a 4, and the 7 with a 6, so both stay.
lesson-of-innie-outie-difference-spotting = Look for a row, column or box with one innie and one outie, and hope for a large difference.
lesson-of-clue-single-idea = Beside a black dot, one digit is twice the other. So the partner of this 4 is 2 or 8. The row has its 8 already, on yellow, which leaves the green 2.
lesson-of-clue-single-miss = Without that 8, both partners are still possible.
lesson-of-clue-single-spotting = Start from a digit on a clue. List what the rule allows next to it, and strike out what the row, column and box already have.
lesson-of-partner-digits-idea = The yellow cell is 2 or 3. Across a black dot, 2 goes with 1 or 4, and 3 with 6. No candidate goes with the red 2 or 8, so they are crossed out. White dots, X, V and palindromes work the same way.
lesson-of-partner-digits-miss = If the yellow cell can also be 4, then 2 and 8 have their partner.
lesson-of-partner-digits-spotting = Whenever a cell beside a dot loses a candidate, check whether the other cell loses a partner.
lesson-of-thermo-bounds-idea = Digits rise from the bulb. The tip has three lower digits before it, so it is at least 4. The bulb has three higher ones after it, so it is at most 6.
lesson-of-thermo-bounds-miss = With only three cells, the tip can be 3, and the bulb can be 7.
lesson-of-thermo-bounds-spotting = Count up from the lowest digit that the bulb can have, and down from the highest of the tip. Long thermometers say most.
lesson-of-sum-bounds-idea = The arrow's three cells share a row, so they make at least 1+2+3. The circle cannot be 5. It is at most 9, and two of the cells make at least 3, so the third cannot be 7. Little Killers and region sums work the same way.
lesson-of-sum-bounds-miss = Here the last cell sees neither of the others, so a digit can repeat: 1+3+1 is 5, and 7+1+1 is 9.
lesson-of-sum-bounds-spotting = Add up the lowest digits that the cells can have, and then the highest. Look for a sum that lies close to either.
lesson-of-highs-and-lows-idea = Neighbours on a green line differ by at least 5. So it never has a 5, and low digits take turns with high ones. The yellow cell is high, so both of its neighbours are low, and lose the red 9.
lesson-of-highs-and-lows-miss = If the yellow cell can be 3, it may be the low one, with a 9 beside it.
lesson-of-highs-and-lows-spotting = Colour every other cell of the line. One digit then settles which colour is high. A 4 goes only with 9, and a 6 only with 1.
lesson-of-renban-runs-idea = A purple line holds consecutive digits. With three cells and a 2, it is 1–3 or 2–4. Neither run has a 5.
lesson-of-renban-runs-miss = With a fourth cell, 2–5 is a run too.
lesson-of-renban-runs-spotting = List the runs that the line can still be. A digit that none of its cells can take rules out every run that has it.
lesson-of-between-bounds-idea = The line lies strictly between its two circles. No circle is below 3 or above 8, so the line has neither of those.
lesson-of-between-bounds-miss = With a 2 in one circle and a 9 in the other, both fit.
lesson-of-between-bounds-spotting = A line never has a 1 or a 9. Find out early which circle is the lower one.
lesson-of-quadruple-digits-idea = Each digit in the circle stands in one of the four cells around it. The 1s on yellow block three of those, so the 1 is in the green one.
lesson-of-quadruple-digits-miss = With one of those 1s gone, two cells are left.
lesson-of-quadruple-digits-spotting = Treat the four cells as a small box, and look for the place of each digit. Four digits leave room for no other.
lesson-of-sandwich-room-idea = The digits between the 1 and the 9 add up to the number outside. A 4 takes just one cell, since 1+3 would need the 1. There is no room to the left, so the 9 is in the green cell.
lesson-of-sandwich-room-miss = A 5 is one cell, or two as 2+3. So the 9 has two places.
lesson-of-sandwich-room-spotting = Start with the smallest and the largest sums, and mark only where a 1 or a 9 can go.
lesson-of-clue-limits-idea = For any rule, list the ways to keep one clue, and cross out what none of them has. The digits 2 to 8 make 35, so a sandwich of 33 leaves out just the 2. That is at an end of the row, and not in its middle.
lesson-of-clue-limits-miss = A sandwich of 32 leaves out the 3, and has the 2 inside.
lesson-of-clue-limits-spotting = Go to the clue that has the fewest ways left, and write them down.
lesson-of-required-digit-idea = Every run of five consecutive digits has a 5, so one of the blue 5s is true. They all lie in one row, so the red 5 is crossed out.
lesson-of-required-digit-miss = A line of four can be 1–4 or 6–9, and need not have a 5.
lesson-of-required-digit-spotting = Look for a digit that is in every way to fill a clue. Long purple lines, short arrows and black dots often have one.
lesson-of-clue-trial-idea = Try the red 4. It takes the 4 from the next cell, which is then 3. The arrow would make 7, but its circle is 6 or 8. So the 4 goes.
lesson-of-clue-trial-miss = If the circle can be 7, nothing breaks.
lesson-of-clue-trial-spotting = Try a digit in a clue with few candidates, or in a cell that sees several of its cells, and follow that one clue only.
lesson-of-clue-chain-idea = If the first yellow cell is not 5, it is 2. Across the white dot, the next is then not 6, but 3. That makes the last one 5. So one end is a 5, and the red 5 sees both.
lesson-of-clue-chain-miss = If the middle cell can also be 1, the chain stops there.
lesson-of-clue-chain-spotting = Follow cells with two candidates as in any chain, and also step across a dot or along a line wherever one digit rules out another.

## Pictures

picture-damaged = This picture is damaged or incomplete, and cannot be opened.
picture-too-large = This picture has more than { $most } megapixels. Use a smaller one.
picture-no-grid = No Sudoku grid was found in this picture.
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
cell-read-as = { $cell }, read as { $digit }
cage-is-doubtful = Is this cage right, with its sum of { $sum }?
sum-was-repaired = This sum looked most like { $before }, but { $after } makes a puzzle. Is that right?
change-cage = Change the cage
unknown-marks = The digits were read, but not the lines, dots or other marks. Trace those on the board, where your picture shows through.
choose-their-rule = Choose their rule
they-are-no-rules = They are not rules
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
