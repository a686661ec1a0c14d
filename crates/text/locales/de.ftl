### German. Model-made, and not yet reviewed by native speakers. docs/languages.md says how to correct it.
### The reader is "du". Cells are written z4s6 (Zeile, Spalte).
### puzzle = Rätsel, grid and board = Gitter, cell = Feld, row = Zeile, column = Spalte, box = Block, region = Region,
### house = Einheit, line (row or column) = Linie, line of text = Textzeile, cage = Käfig, digit = Ziffer, shape = Form,
### clue and given = Vorgabe, entry = Eintrag, candidate = Kandidat, note = Notiz, place = Platz, to remove = streichen,
### link = Verbindung, set = Menge, fin = Flosse, wing = Flügel, pivot = Angelpunkt, hint = Tipp, level = Stufe,
### kind = Variante, rating = Wertung, effort = Aufwand, streak = Serie, batch = Stapel, key (answers) = Lösungsteil.
### Regions, diagonals and cages carry a nominative article, which -contractions inflects. It also drops "die" before a shape.

## What a program knows of every language, without downloading it

universal-language = Deutsch
universal-week-title = Eine Woche Sudoku
universal-plain-title = Sudoku
universal-large-title = Sudoku im Großdruck
universal-race-title = Sudoku-Wettstreit

## The language

-decimal = ,
-thousands = .
-contractions =
    in der = im
    in die = in der
    auf die = auf der
    dir der = dir den
    in Zeilen = in den Zeilen
    in Spalten = in den Spalten
    dir Zeilen = dir die Zeilen
    dir Spalten = dir die Spalten
    für Zeilen = für die Zeilen
    für Spalten = für die Spalten
    die ● = ●
    die ▲ = ▲
    die ■ = ■
    die ★ = ★
    die ♥︎ = ♥︎
    die ◆ = ◆

locale = de-DE
language = Sprache
language-about = Die Übersetzungen stammen von einem Sprachmodell und wurden noch nicht muttersprachlich geprüft.
language-corrections = Eine Übersetzung korrigieren oder hinzufügen
language-failed = Diese Sprache wurde nicht geladen. Lade die Seite neu, das holt auch eine neue Version. Wenn du offline bist, verbinde dich zuerst.
language-reloads = Beim Sprachwechsel wird die Seite neu geladen. Nicht alles ist gespeichert, exportiere also zuerst deine Spiele.
ninefold = Ninefold

## The pages before the app has loaded, and the site around it

site-name = Ninefold
site-description = Sudoku im Browser spielen, lösen, lernen und drucken. Ohne Konto und ohne Tracking.
site-needs-script = Ninefold läuft in deinem Browser und braucht JavaScript. Schalte es für diese Website ein und lade neu.
site-slow = Das dauert länger als üblich. Prüfe deine Verbindung und lade neu. Deine gespeicherten Spiele bleiben erhalten.
site-too-old = Dieser Browser ist zu alt für Ninefold, oder WebAssembly ist ausgeschaltet. Nutze Chrome oder Edge ab 111, Firefox ab 121 oder Safari ab 16.4.
site-not-loaded = Ninefold konnte nicht geladen werden. Prüfe deine Verbindung und lade neu.
site-crashed = Ninefold wurde wegen eines Fehlers angehalten. Lade neu, um weiterzumachen.
site-games-safe = Deine gespeicherten Spiele bleiben erhalten.
site-reload = Neu laden
site-new-version = Eine neue Version ist da.
site-update = Aktualisieren
site-later = Später
loading = Lädt …

## Pages

play = Spielen
solve = Lösen
learn = Lernen
print = Drucken
help = Hilfe
tab-title = { $page } · Ninefold
play-title = Sudoku spielen
solve-title = Ein Sudoku lösen
learn-title = Sudoku-Techniken lernen
title-of-print = Sudokus drucken
title-of-help = Hilfe
title-of-lesson = { $technique }: eine Sudoku-Lektion
title-of-rules = { $kind }: die Sudoku-Regeln
title-of-all-rules = Die Regeln von Sudoku und seinen Varianten
description-of-all-rules = Killer, Thermo, Pfeil, Kropki und jede andere Regel, die Ninefold kennt, jeweils mit Bild.
description-of-lesson = { $technique }, mit Bildern erklärt. { $spotting }
description-of-learn = Lerne Sudoku, von den Regeln bis zu Ketten, Killer und Varianten. Zu jeder Technik gibt es ein Bild, ein Gegenbeispiel und Übungen.
description-of-print = Drucke kostenlose Sudoku-Blätter oder mache ein Buch mit Umschlag, als PDF mit Lösungen. Jedes Rätsel hat genau eine Lösung und kommt ohne Raten aus.
description-of-help = Die Sudoku-Regeln, was Stufen und Wertungen bedeuten, und wie Rätsel erzeugt und gelöst werden.
solve-lead = Du kommst nicht weiter? Lade dein Rätsel als Foto, Screenshot oder Text, oder tippe es ab. Die Lösung siehst du erst, wenn du willst.
learn-lead = Von den Regeln bis zur Stufe Meister, Technik für Technik.
print-lead = Ein Blatt oder ein ganzes Buch. Jedes Rätsel hat genau eine Lösung und geht ohne Raten auf.
lead-of-help = Die Regeln, die Seiten und wie alles funktioniert.
not-found = Seite nicht gefunden
not-found-lead = Unter dieser Adresse gibt es nichts.
play-a-puzzle = Ein Rätsel spielen

## Shared controls and notices

close = Schließen
dismiss = Ausblenden
cancel = Abbrechen
undo = Zurück
undo-that = Rückgängig
try-again = Erneut versuchen
previous-page = Vorige Seite
next-page = Nächste Seite
place-in-list = Position in der Liste
pager-place = { NUMBER($first) }–{ NUMBER($last) } von { NUMBER($count) }
puzzle = Rätsel
puzzles = { NUMBER($count) } Rätsel
level = Stufe
not-saving = Es wird nichts gespeichert: Der Speicher ist voll oder gesperrt. Mit dem Tab geht alles Neue verloren.
export = Exportieren
worker-failed = Ein Teil von Ninefold wurde nicht geladen oder ist ausgefallen. Lade die Seite neu, das holt auch eine neue Version. Wenn du offline bist, verbinde dich zuerst.
part-failed = Dieser Teil von Ninefold wurde nicht geladen. Lade die Seite neu, das holt auch eine neue Version. Wenn du offline bist, verbinde dich zuerst.
download-refused = Der Browser hat den Download abgelehnt.
copy-by-hand = Diesen Text kopieren
copy-by-hand-about = Der Browser lässt Ninefold nicht auf die Zwischenablage zugreifen. Der Text ist markiert: Kopiere ihn von hier.
text-to-copy = Text zum Kopieren

## The board, as a screen reader hears it

sudoku-board = Sudoku-Gitter
cell-place = Zeile { $row }, Spalte { $column }, Block { $region }
cell-place-in-region = Zeile { $row }, Spalte { $column }, Region { $region }
cell-on-diagonal = auf { $diagonal }
cell-in-cage = { $count ->
    [one] in { $cage } mit einem Feld
   *[other] in { $cage } mit { $count } Feldern
}
circle = Kreis
triangle = Dreieck
square = Quadrat
star = Stern
heart = Herz
diamond = Raute
cell-empty = leer
cell-blank = leer
cell-given = Vorgabe
cell-revealed = aus der Lösung
cell-conflict = Konflikt
cell-wrong = falsch
cell-marked = markiert
cell-supposed = angenommen
cell-trial = seit dem Merkpunkt
cell-tinted-note = { $digit } in { $colour }
cell-repaired = korrigiert
cell-corner-notes = Ecknotizen { $digits }
cell-centre-notes = Notizen { $digits }
cell-candidates = Kandidaten { $digits }
yellow = Gelb
green = Grün
blue = Blau
purple = Lila
orange = Orange
grey = Grau
house-read-out = { CAPITAL($house) }: { $digits }.
undone = Zurückgenommen. { $cell }
redone = Wiederhergestellt. { $cell }
paused = Pausiert.
playing = Das Spiel läuft.
house-complete = { CAPITAL($house) } ist vollständig.
digit-complete = { $digit } ist überall eingetragen.
solution-shown = Die Lösung ist eingeblendet.
solution-hidden = Die Lösung ist ausgeblendet.
puzzle-opened = { $clues ->
    [0] Rätsel ohne Vorgaben.
    [one] Rätsel mit einer Vorgabe.
   *[other] Rätsel mit { $clues } Vorgaben.
}

## What goes with a drawn step

cell-gloss = { $cell } heißt Zeile { $row }, Spalte { $column }.
lesson-link = Lektion: { $technique }
scene-of-total = Teil { $number } von { $total }
case-scene-of-total = Fall { $case } · Teil { $number } von { $total }
previous-scene = Voriger Teil
next-scene = Nächster Teil

## Play

new-game = Neues Spiel
new-game-short = Neu
daily-game = Täglich: { $level }
daily-game-of = { $game } ({ $date })
practice-game = Übung: { $level }
practice = Übung
pause = Pause
paused-heading = Pause
resume = Fortsetzen
more = Mehr
making-puzzle = Dein Rätsel wird erstellt …
proving-link = Es wird geprüft, ob das Rätsel genau eine Lösung hat …
key-left = { $digit }, noch { $count }
key-colour = { $digit }, { $colour }
mode-digits = Ziffern
mode-corner = Ecknotizen
mode-corner-short = Ecke
mode-centre = Notizen
mode-colours = Farben
mode-corner-about = Ecknotizen: Kleine Ziffern am Feldrand halten fest, wo eine Ziffer stehen könnte.
mode-centre-about = Notizen sind an: Mit kleinen Ziffern hältst du fest, was in einem Feld stehen könnte.
needs-expert-tools = Das gehört zu den Profi-Werkzeugen. Schalte sie in den Einstellungen ein.
automatic-notes = Automatische Notizen
automatic-notes-on = Leere Felder zeigen jetzt, was noch passt. Mit „Notizen“ streichst du eine Ziffer.
automatic-notes-off = Deine eigenen Notizen sind wieder da.
automatic-notes-stay = Um eine automatische Notiz zu streichen, schalte „Notizen“ ein und drücke ihre Ziffer.
not-a-candidate = Diese Ziffer passt hier nicht, darum fehlt sie in den automatischen Notizen.
menu-stuck = Wenn du feststeckst
menu-this-game = Dieses Spiel
reveal-cell = Dieses Feld aufdecken
reveal-a-cell = Ein Feld aufdecken
cell-was-revealed = Aufgedeckt. Das zählt als Tipp.
cell-is-right = Dieses Feld stimmt schon. Wähle ein leeres.
redo = Vor
erase = Löschen
check = Prüfen
hint = Tipp
show-solution = Lösung zeigen
hide-solution = Lösung ausblenden
restart = Neu beginnen
share = Teilen
import-puzzle = Rätsel importieren
games-and-records = Spiele und Rekorde
settings = Einstellungen
keyboard-shortcuts = Tastenkürzel
rewind = Zurück vor meinen ersten Fehler
restarted = Neu begonnen. „Zurück“ stellt alles wieder her.
wrong-start-erased = Die falschen Einträge, mit denen diese Stellung kam, sind gelöscht. „Zurück“ bringt sie wieder.
went-back = { $count ->
    [one] Ein Zug zurückgenommen. „Vor“ stellt ihn wieder her.
   *[other] { $count } Züge zurückgenommen. „Vor“ stellt sie wieder her.
}
hide-solution-first = Blende die Lösung aus, um weiterzuspielen.
other-game-kept = Dein anderes Spiel bleibt unter „Spiele und Rekorde“ erhalten.
solution-seen-before = Du hast die Lösung dieses Rätsels gesehen, daher zählt es nicht als Sieg.
back-in-own-game = Dieser Link stammt aus deinem eigenen Spiel, also bist du wieder darin.
position-has-notes = Diese Stellung hat eigene Notizen, daher sind die automatischen Notizen hier aus.
checkpoint = Merkpunkt
set-checkpoint = Hier einen Merkpunkt setzen
checkpoint-set = Merkpunkt gesetzt. Probiere etwas aus und kehre zurück, wenn es scheitert.
checkpoint-about = Ziffern seit dem Merkpunkt sind kursiv.
return-to-checkpoint = Zurück zum Merkpunkt
return-short = Zurück
clear-checkpoint = Ziffern behalten und Merkpunkt entfernen
checkpoint-cleared = Der Merkpunkt ist weg. Deine Ziffern bleiben.
back-at-checkpoint = Zurück am Merkpunkt.
at-checkpoint = Du bist schon am Merkpunkt.
finish-singles = Rest ausfüllen
only-singles-left = Es bleiben nur leichte Felder.
only-singles-as-hint = Der Rest ist leicht. Das zählt als Tipp:
finish-myself = Ich fülle es selbst aus
other-game-unsaved = Dein anderes Spiel bleibt unter „Spiele und Rekorde“, bis du diesen Tab schließt.

## The rules, beside a first game

rules = Die Regeln
rules-goal = Fülle jede Zeile, jede Spalte und jeden 3×3-Block mit 1 bis 9, je einmal.
rules-entering = Wähle ein leeres Feld, dann eine Ziffer.
rules-conflict = Doppelte Ziffern werden rot.
rules-tools = Unsicher? Nutze Notizen oder hol dir einen Tipp.
close-rules = Regeln schließen
show-me-how = Zeig mir wie
got-it = Verstanden
tap-a-clue = Tippe auf ein Zeichen für seine Regel.
hints-are-off = Keine Tipps: Dieses Rätsel hat eine Regel, die Ninefold nicht kennt.
nothing-to-check-against = Dieses Rätsel kam ohne Lösung. Geprüft werden nur die Regeln, die Ninefold kennt.

## A cage's combinations

sums = Summen
cage-combinations = Kombinationen des Käfigs
sum-in-cells = { $count ->
    [one] { $sum } in einem Feld:
   *[other] { $sum } in { $count } Feldern:
}
in-no-cage = Dieses Feld liegt in keinem Käfig.
way-is-ruled-out = ausgeschlossen

## Hints and checks

puzzle-needs = Dieses Rätsel braucht irgendwann die Technik „{ $technique }“, aber nichts Schwereres.
skip-to-hard-part = Zur schweren Stelle
position-needs = Die leichteren Schritte sind gemacht. Der einfachste ist jetzt „{ $technique }“. Findest du ihn?
show-message = Nachricht noch einmal lesen
mend-notes = Diese Notizen neu ausfüllen
notes-mended = Diese Felder haben wieder alle ihre Kandidaten.
hint-anyway = Trotzdem ein Tipp
full-but-wrong = Das Gitter ist voll, aber etwas stimmt nicht.
show-where = Zeig mir, wo
no-mistakes = Bisher kein Fehler.
wrong-entries = { $count ->
    [one] Ein Eintrag ist falsch: { $cells }.
   *[other] { $count } Einträge sind falsch: { $cells }.
}
looking-for-hint = Ein Tipp wird gesucht …
hint-technique = { $nudge } Technik: { $technique }.
which-technique = Welche Technik?
explain-it = Erklären
apply-it = Anwenden
close-hint = Tipp schließen
hint-applied = Gestrichen. Die Notizen in den markierten Feldern zeigen, was bleibt.
next-hint = Nächster Tipp
solution-warning = Wenn du die Lösung ansiehst, zählt dieses Spiel nicht als Sieg.
daily-solution-warning = Wenn du die Lösung ansiehst, zählt dieses Spiel weder als Sieg noch für deine Serie.
show-anyway = Trotzdem zeigen
keep-playing = Weiterspielen
this-is-the-solution = Das ist die Lösung. Deine Einträge bleiben erhalten.

## The expert's analysis

analysis-tools = Analysewerkzeuge
close-tools = Werkzeuge schließen
tool-digit = Ziffer
tool-pairs = Paare
tool-tint = Färben
tool-strong = Stark
tool-weak = Schwach
tool-steps = Schritte
tool-none = Die Tasten schreiben wie gewohnt.
tool-digit-about = Drücke eine Ziffer, um ihre Plätze zu sehen.
tool-tint-about = Tippe auf eine Notiz.
tool-link-start = Tippe auf die Notiz, bei der die Verbindung beginnt.
tool-link-end = Tippe nun auf das andere Ende.
tool-needs-notes = Dafür brauchst du Notizen.
no-such-note = Das gewählte Feld hat diese Notiz nicht.
clear-marks = Alles löschen
all-steps-here = Alle möglichen Schritte
all-steps-about = { $count ->
    [0] Die Logik von Ninefold findet hier keinen Schritt.
    [one] Ein Schritt, mit deinen Notizen als Kandidaten. Ihn zu öffnen zählt als Tipp.
   *[other] { $count } Schritte, mit deinen Notizen als Kandidaten. Eine Technik zu öffnen zählt als Tipp.
}
group-of-steps = { $technique } ({ $count })

## A game's review

review = Rückblick
reviewing = Dein Spiel wird ausgewertet …
where-time-went = Wo die Zeit blieb
laps-about = Ein Balken für jede Ziffer, in der Reihenfolge, in der du sie gefunden hast: im Schnitt { $mean }, höchstens { $longest }. Farbige sind die Momente oben.
moments = Lehrreiche Momente
no-moments = Kein Fehler, kein Tipp, kein langes Grübeln und kein Vorgriff auf die Logik. Gut gespielt.
no-takeaway = Keine bestimmte Technik hat dich in diesem Spiel aufgehalten.
takeaway = { $count ->
    [one] Das lohnt sich zu üben: { $technique }. Damit ging es im wichtigsten Moment weiter.
   *[other] Das lohnt sich zu üben: { $technique }. Damit ging es in { $count } deiner schweren Momente weiter.
}
tally-of-mistakes = { $count ->
    [one] { $count } Fehler
   *[other] { $count } Fehler
}
tally-of-hints = { $count ->
    [one] { $count } Tipp
   *[other] { $count } Tipps
}
tally-of-thinks = { $count ->
    [one] { $count } lange Denkpause
   *[other] { $count } lange Denkpausen
}
tally-of-leaps = { $count ->
    [one] { $count } Sprung vor die Logik
   *[other] { $count } Sprünge vor die Logik
}
earlier-moment = Früherer Moment
later-moment = Späterer Moment
moment-mistake = { $time } · Fehler: { $entry }
moment-hint = { $time } · Tipp
moment-reveal = { $time } · Aufgedeckt: { $cell }
moment-leap = { $time } · Richtig, aber der Logik voraus: { $entry }
moment-think = { $time } · Lange überlegt: { $length }
moment-elsewhere = Das umrandete Feld { $cell } war noch nicht an der Reihe. Dieser Schritt war möglich:
position-then = Die Stellung in diesem Moment
back-to-review = Zurück zum Rückblick

## New game

kind-of-puzzle = Variante
more-kinds = Mehr Arten
surprise-me = Zufall
combine-kinds = Mehrere in einem Rätsel mischen
kind-and-rule = { $kind }: { $rule }
size-of-grid = Größe des Gitters
shapes = Formen
easy-about = Ein sanfter Einstieg
medium-about = Verlangt einen zweiten Blick
hard-about = Ab hier helfen Notizen
expert-about = Muster im ganzen Gitter
master-about = Lange Gedankengänge
by-clues = Nach Zahl der Vorgaben wählen
by-clues-about = Vorgaben sind die Ziffern, die zu Beginn dastehen. Mit weniger wird es oft schwerer, aber nicht immer.
clue-count = { $clues ->
    [one] 1 Vorgabe
   *[other] { $clues } Vorgaben
}
about-levels = Was die Stufen bedeuten
continue-game = Weiterspielen
more-unfinished = Noch { $count }

## The daily puzzle

daily = Täglich
daily-puzzle = Tagesrätsel
daily-with-streak = { $days ->
    [0] Tagesrätsel
    [one] Tagesrätsel, Serie von einem Tag
   *[other] Tagesrätsel, Serie von { $days } Tagen
}
todays-puzzle = Heutiges Rätsel
today-is = Heute, { $date }
daily-offer = { $days ->
    [0] Das heutige Rätsel ist da. Mit einem Sieg beginnst du eine Serie.
    [one] Das heutige Rätsel ist da. Mit einem Sieg verlängerst du deine Serie von einem Tag.
   *[other] Das heutige Rätsel ist da. Mit einem Sieg verlängerst du deine Serie von { $days } Tagen.
}
play-todays = Heutiges Rätsel: { $level }
another-level = Andere Stufe
not-now = Nicht jetzt
daily-is-over = Das ist das Rätsel vom { $date }. Nur das heutige zählt für deine Serie.
daily-about = Für alle dieselben. Ein Sieg bis Mitternacht, egal in welchem, zählt für deine Serie.
daily-counted = Der heutige Tag zählt für deine Serie. Morgen gibt es ein neues Rätsel.
past-daily-about = Auch frühere Rätsel kannst du noch gewinnen, aber sie zählen nicht für deine Serie.
daily-with-standing = { $game }, { $standing }
daily-begun = begonnen
daily-revealed = Lösung gesehen
daily-won = gewonnen
previous-month = Voriger Monat
next-month = Nächster Monat
won-on-the-day = am selben Tag gewonnen
won-later = später gewonnen
day-with-mark = { $date }, { $mark }

## The end of a game

you-won = Gewonnen!
finished = Beendet
solved = Gelöst
result = Ergebnis
time-and-hints = { $hints ->
    [0] { $time }, ohne Tipp
    [one] { $time }, 1 Tipp
   *[other] { $time }, { $hints } Tipps
}
first-time = Deine erste Zeit auf Stufe { $level }: Die gilt es zu schlagen.
first-unaided-time = Deine erste Zeit ohne Tipp auf Stufe { $level }: Die gilt es zu schlagen.
hints-set-no-best = Nur ein Sieg ohne Tipp zählt als Bestzeit.
best-time = Neue Bestzeit auf Stufe { $level }, um { $margin } schneller.
equal-best-time = Genau deine Bestzeit auf Stufe { $level }.
faster-than-typical = { $margin } schneller als deine übliche Zeit von { $typical }. Deine Bestzeit ist { $best }.
slower-than-typical = Auf Stufe { $level } brauchst du üblicherweise { $typical }, deine Bestzeit ist { $best }.
won-after-its-day = Der Tag dieses Rätsels ist vorbei, darum zählt es nicht für deine Serie.
saw-solution = Du hast die Lösung gesehen, darum zählt das nicht als Sieg.
sets-no-record = Wiederholungen, Übungsspiele und geteilte Stellungen zählen nicht für Rekorde.
sets-no-time = Dieses Gitter war zu Beginn voller als ein Rätsel der Stufe Leicht, darum zählt die Zeit nicht für Rekorde.
best = Bestzeit
typical = Üblich
another-puzzle = Noch ein Rätsel: { $level }
try-level = Stufe { $level } probieren
share-result = Ergebnis teilen
share-with-link = Mit Link teilen
card-line = Ninefold Sudoku · { $game }
week-of-wins = Siege an { $count } der letzten 7 Tage
shared-result = Ninefold-Sudoku – { $game } – gelöst in { $outcome }.
copied-result = Dein Ergebnis ist kopiert, mit einem Link zum Rätsel.
play-again = Dieses noch einmal spielen

## Sharing and links

copy-puzzle-link = Link zum Rätsel kopieren
copy-puzzle-link-about = Nur die Vorgaben, ohne deinen Fortschritt
copy-position-link = Link zu dieser Stellung kopieren
copy-position-link-about = Mit deinen Einträgen, Notizen und Farben
copied-link = Link kopiert.
copy-html = HTML für eine Webseite kopieren
copy-html-about = Eine Zeile, mit der dieses Rätsel auf deiner Seite spielbar ist
copied-html = HTML kopiert.
open-in-ninefold = In Ninefold öffnen
link-did-not-open = Dieser Link ließ sich nicht öffnen
own-game-intact = Dein eigenes Spiel ist unverändert.
find-the-slip = Fehler unter „Lösen“ suchen
look-in-solve = Unter „Lösen“ ansehen
play-from-start = Von Anfang an spielen

## Games and records

unfinished = Offene Spiele
no-games = Keine.
on-the-board = Geöffnet
game-in-progress = { $cells ->
    [one] Noch 1 Feld, { $time } · { $date }
   *[other] Noch { $cells } Felder, { $time } · { $date }
}
game-won = Gewonnen in { $time } · { $date }
game-solved = Gelöst in { $time } · { $date }
game-revealed = Lösung gesehen, { $time } · { $date }
delete = Löschen
delete-all = Alle löschen
deleted = Gelöscht
records = Rekorde
wins = Siege
no-time = –
view-game = Ansehen
times = Zeiten
times-at-level = { $count ->
    [one] Deine einzige Zeit auf Stufe { $level }
   *[other] Deine letzten { $count } Zeiten auf Stufe { $level }
}
date = Datum
time = Zeit
streak-is = { $days ->
    [one] Serie im Tagesrätsel: 1 Tag.
   *[other] Serie im Tagesrätsel: { $days } Tage.
}
finished-games = Beendete Spiele
all-finished-games = Alle beendeten Spiele
room-for-games = Mit ihnen verschwinden auch ihre Zeiten und deine Serie. Der Platz reicht für { 25000 } klassische Spiele.
backup = Sicherung
backup-about = Alles bleibt in diesem Browser. Exportiere es, um eine Kopie zu haben oder das Gerät zu wechseln.
browser-may-clear = Dieser Browser kann die Daten von sich aus löschen, um Platz zu schaffen oder wenn sie länger ungenutzt bleiben.
keep-offer = Dieser Browser löscht womöglich deine Daten hier, wenn du lange wegbleibst.
keep-them = Behalten
keep-title = Deine Spiele behalten
keep-by-installing = Ein installiertes Ninefold behält deine Spiele und Stapel. Sie sind gleich nach der Installation da.
install = Installieren
keep-by-carrying = Safari löscht eine Website nach sieben Tagen ohne Besuch, eine installierte aber nicht. Die beginnt leer, nimm deine Spiele also mit:
copy-my-games = Meine Spiele kopieren
copied-games = Deine Spiele sind kopiert.
keep-step-install = Wähle im Browser „Teilen“, dann „Zum Home-Bildschirm“ oder „Zum Dock hinzufügen“.
keep-step-paste = Öffne Ninefold von dort und wähle „Meine Spiele einfügen“.
keep-by-exporting = Wenn das Menü deines Browsers „Installieren“ oder „Zum Startbildschirm hinzufügen“ hat, bleiben sie damit erhalten. Eine exportierte Datei ist in jedem Fall sicher.
bring-offer = Hast du bisher im Browser gespielt?
paste-my-games = Meine Spiele einfügen
nothing-to-paste = Es wurden keine Spiele eingefügt. Öffne im Browser „Spiele und Rekorde“ und wähle „Behalten“, dann „Meine Spiele kopieren“.
export-everything = Alles exportieren
import-backup = Sicherung importieren
importing = Import läuft …
imported-games = { $count ->
    [one] 1 Spiel importiert.
   *[other] { NUMBER($count) } Spiele importiert.
}
imported-known = { $count ->
    [one] Ein Spiel war schon vorhanden.
   *[other] { NUMBER($count) } Spiele waren schon vorhanden.
}
imported-settings = Jetzt gelten die Einstellungen aus der Sicherung.
imported-batches = { $count ->
    [one] 1 Druckstapel wurde unter „Drucken“ in „Frühere Stapel“ abgelegt.
   *[other] { $count } Druckstapel wurden unter „Drucken“ in „Frühere Stapel“ abgelegt.
}
imported-left-out = { $count ->
    [one] Das wurde ausgelassen.
   *[other] Diese { $count } Elemente wurden ausgelassen.
}
imported-unsaved = Der Speicher ist voll oder gesperrt, darum bleibt das nur erhalten, bis du den Tab schließt. Bewahre die Datei auf.
not-a-backup = Diese Datei ist keine Ninefold-Sicherung, oder sie ist beschädigt. Es wurde nichts geändert.
newer-backup = Diese Sicherung stammt aus einer neueren Version von Ninefold. Es wurde nichts geändert.
stored-damaged = { $subject ->
    [game] Ein gespeichertes Spiel ließ sich nicht öffnen: Es ist beschädigt.
    [records] Eine Rekordliste ließ sich nicht öffnen: Sie ist beschädigt.
    [settings] Gespeicherte Einstellungen ließen sich nicht öffnen: Sie sind beschädigt.
    [form] Ein gespeichertes Druckformular ließ sich nicht öffnen: Es ist beschädigt.
    [batch] Ein Druckstapel ließ sich nicht öffnen: Er ist beschädigt.
    [progress] Der Fortschritt unter „Lernen“ ließ sich nicht öffnen: Er ist beschädigt.
   *[other] Ein Element ließ sich nicht öffnen: Es ist beschädigt.
}
stored-newer = { $subject ->
    [game] Ein gespeichertes Spiel ließ sich nicht öffnen: Es stammt aus einer neueren Version von Ninefold.
    [records] Eine Rekordliste ließ sich nicht öffnen: Sie stammt aus einer neueren Version von Ninefold.
    [settings] Gespeicherte Einstellungen ließen sich nicht öffnen: Sie stammen aus einer neueren Version von Ninefold.
    [form] Ein gespeichertes Druckformular ließ sich nicht öffnen: Es stammt aus einer neueren Version von Ninefold.
    [batch] Ein Druckstapel ließ sich nicht öffnen: Er stammt aus einer neueren Version von Ninefold.
    [progress] Der Fortschritt unter „Lernen“ ließ sich nicht öffnen: Er stammt aus einer neueren Version von Ninefold.
   *[other] Ein Element ließ sich nicht öffnen: Es stammt aus einer neueren Version von Ninefold.
}
stored-kept = { $fault } Die Daten bleiben unverändert erhalten; siehe „Spiele und Rekorde“ unter „Spielen“.

## Settings

theme = Design
theme-system = System
theme-light = Hell
theme-dark = Dunkel
theme-paper = Papier
theme-black = Tiefschwarz
theme-contrast = Kontrastreich
accent = Akzent
text-size = Schriftgröße
text-size-normal = Normal
text-size-large = Groß
text-size-largest = Sehr groß
text-size-sample = A
big-board = Großes Gitter mit großen Ziffern
tint-cages = Käfige im Killer einfärben
settings-of-play = Beim Spielen
show-timer = Zeit anzeigen
highlight-houses = Zeile, Spalte und Block hervorheben
highlight-digit = Gleiche Ziffern hervorheben
clear-notes = Notizen beim Eintragen einer Ziffer bereinigen
shapes-setting = Formen statt Ziffern bei 4×4 und 6×6
letters = Buchstaben ab 10
letters-setting = A bis G statt 10 bis 16
zoom = Zoom
mark-mistakes = Falsche Einträge sofort markieren
digit-first = Ziffer zuerst: Ziffer wählen, dann Felder antippen
automatic-notes-setting = Automatische Notizen: in jedem Feld zeigen, was passt
expert-tools = Profi-Werkzeuge: Ecknotizen, Farben, Auswahl mehrerer Felder, Analyse und die Autorenansicht unter „Lösen“
game-keeps-expert-tools = Das geöffnete Spiel hat Ecknotizen oder Farben und behält darum diese Werkzeuge.

## Keyboard shortcuts: the keys, and what they do

shortcuts-about = Sie wirken, solange das Gitter oder eine seiner Schaltflächen den Fokus hat.
keys-digit = 1 – 9
does-digit = Ziffer eintragen
keys-two-figures = 1, dann 0 – 6
does-two-figures = 10 bis 16 eintragen. Eine 1 allein erscheint nach einem Moment oder mit Enter
keys-letters = A – G
does-letters = Buchstaben eintragen
keys-with-alt = Alt + A – G
does-with-alt = Was der Buchstabe unten bewirkt
keys-note = Umschalt oder Alt + 1 – 9
does-note = Notiz schreiben (auf AZERTY mit Alt)
keys-notes = N oder Leertaste
does-notes = Notizen ein- oder ausschalten
keys-erase = Entf, Rücktaste, 0
does-erase = Löschen
keys-move = Pfeiltasten, Pos1, Ende
does-move = Feld wechseln
keys-corners = Strg + Pos1, Strg + Ende
does-corners = Zum ersten oder letzten Feld
keys-corner = Umschalt + 1 – 9
does-corner = Ecknotiz (auf AZERTY mit N oder dem Ziffernblock)
keys-centre = Alt oder Strg + 1 – 9
does-centre = Normale Notiz
keys-modes = D, N, M, K
does-modes = Ziffern, Ecknotizen, normale Notizen, Farben
keys-next-mode = Leertaste
does-next-mode = Zum nächsten dieser Modi
keys-extend = Umschalt + Pfeiltasten
does-extend = Auswahl erweitern
keys-analyse = A
keys-select-all = Strg + A
does-select-all = Alles auswählen
keys-undo = Strg + Z oder U
does-undo = Zug zurücknehmen
keys-redo = Strg + Y
does-redo = Zug wiederherstellen
keys-hint = H
does-hint = Tipp, dann sein nächster Teil
keys-check = V
does-check = Einträge prüfen
keys-automatic-notes = F
does-automatic-notes = Automatische Notizen ein- oder ausschalten
keys-sums = S
does-sums = Kombinationen des Käfigs ein- oder ausblenden
keys-read = R, C, B
does-read = Zeile, Spalte oder Block vorlesen
keys-pause = P
does-pause = Pausieren oder fortsetzen
keys-escape = Esc
does-escape = Tipp schließen
keys-help = ?
does-help = Diese Liste

## Taking puzzles as text

puzzle-text = Rätseltext
text-placeholder = Link von f-puzzles oder SudokuPad einfügen, oder 81 Felder mit 0 oder . für leere. Oder eine Datei hier ablegen.
text-held = { NUMBER($kilobytes) } KB Text: zu lang, um ihn hier zu zeigen oder nach dem Neuladen zu behalten. Was du einfügst oder tippst, ersetzt ihn.
open-file = Datei …
pictures-work-too = Auch ein Foto oder Screenshot geht: öffnen, ablegen oder einfügen.
take-photo = Foto machen
paste = Einfügen
clear = Leeren
reading = Wird gelesen …
text-cleared = Der Text wurde gelöscht.
text-replaced = Der Text wurde ersetzt.
file-too-large = Das sind über 10 MB, mehr liest die Seite nicht. Der Befehl ninefold hat keine Grenze.
file-is-picture = Das ist ein Bild. Unter „Lösen“ kannst du es einlesen und den Text dann hierher kopieren.
has-no-solution = Keine Lösung
has-several-solutions = Mehr als eine Lösung
find-slip = Fehler suchen
mend-puzzle = Fehler in Rätsel { $number } suchen
file-unreadable = Die Datei konnte nicht gelesen werden.
more-errors = { $count ->
    [one] Und ein weiterer Fehler.
   *[other] Und { NUMBER($count) } weitere Fehler.
}
rest-was-read = Der Rest wurde gelesen: { NUMBER($count) } Rätsel.
variant-found-at = Textzeile { $line }, { $variant }
puzzle-found-at = { $clues ->
    [one] Textzeile { $line }, 1 Vorgabe
   *[other] Textzeile { $line }, { $clues } Vorgaben
}

## Drawing a grid's regions and cages

edit-rules = { $variant } · Regeln bearbeiten
diagonals = Diagonalen
cages = Käfige
regions = Regionen
choose-rule = Größe und Regeln
change-tool = { $rule }: andere Regel oder Größe wählen
rules-most-used = Am häufigsten
rules-on-cells = Felder und Bereiche
rules-on-lines = Linien
rules-between-cells = Kanten und Ecken
rules-outside = Außerhalb des Gitters
rules-of-grid = Regeln für das ganze Gitter
done-drawing = Fertig
draw-region = { $count ->
    [0] Tippe oder wische über die { $side } Felder einer Region.
   *[other] { $count } von { $side } Feldern gewählt.
}
draw-clue =
    { $place ->
        [line] Ziehe die Linie von ihrem Anfang aus, oder tippe ihre Felder nacheinander an.
        [cell] Tippe auf ein Feld, um es zu markieren oder zu leeren.
        [edge] Tippe auf die Kante zwischen zwei Feldern.
        [corner] Tippe auf eine Ecke zwischen vier Feldern.
        [copy] Ziehe über einen Bereich, der eine Kopie bekommen soll.
        [side] Tippe neben eine Zeile oder über oder unter eine Spalte.
        [slant] Ziehe eine Diagonale entlang, weg vom Platz ihrer Zahl.
       *[set] Ziehe über die Felder oder tippe sie an. Zum Ändern antippen.
    }
draw-candidates = Tippe auf ein Feld und wähle dann seine erlaubten Ziffern.
draw-next =
    { $need ->
        [cell] Weiter zu einem angrenzenden Feld.
        [copy] Tippe auf das erste Feld der Kopie. Sie muss ganz hineinpassen.
        [sum] Gib die Summe ein, falls es eine gibt.
        [number] Gib die Zahl ein.
        [digits] Wähle die Ziffern.
        [bulb] Zeichne weiter. Bei einem langen Kreis: Zahl seiner Felder eingeben.
        [other-number] Zeichne weiter, oder gib eine abweichende Zahl ein.
       *[nothing] Zeichne weiter, oder tippe zum Ändern auf einen Hinweis.
    }
next-clue = Nächster Hinweis
correct-number = Korrigiere die Zahl, um weiterzumachen, oder entferne es.
delete-digit = Letzte Ziffer löschen
clue-is-unfinished = Dieser Hinweis ist unvollständig. Ergänze ihn, oder drücke noch einmal „Fertig“, um ihn wegzulassen.
counting = Lösungen werden gezählt …
counted =
    { $count ->
        [0] Keine Lösung.
        [one] Eine Lösung.
       *[other] { NUMBER($count) } Lösungen. Kleine Ziffern zeigen, was für ein Feld übrig bleibt.
    }
counted-many = { NUMBER($limit) } Lösungen oder mehr. Kleine Ziffern zeigen, was für ein Feld übrig bleibt.
title-and-words = Titel und Text
puzzle-title = Titel des Rätsels
puzzle-author = Erstellt von
puzzle-prose = Regeln in deinen Worten
puzzle-prose-about = Optional: Jede gezeichnete Regel hat schon einen Satz.
prose-adds-rule = Dieser Text enthält eine Regel, die nicht gezeichnet ist
copied-unsound-link = Link kopiert. Spielbar ist er erst, wenn das Rätsel genau eine Lösung hat.
open-in-sudoku-pad = In SudokuPad öffnen
take-clue-away = Entfernen
back-to-boxes = Wieder Blöcke
size-changed = Das Gitter hat jetzt { $size } Felder.

## Copying a puzzle onto the board

still-searching = Die Suche läuft noch. Die schwersten Rätsel brauchen eine Weile.
search-stopped = Die Suche wurde angehalten. Ob es genau eine Lösung gibt, bleibt darum offen.
search-longer = Zehnmal so lange suchen
digit-too-large = In ein { $size }-Gitter gehören 1 bis { $side }.
insert-blank = Vergessenes Leerfeld am gewählten Feld einfügen
puzzle-to-solve = Zu lösendes Rätsel
what-keys-write = Was die Tasten schreiben
givens = Vorgaben
my-entries = Einträge
blank = Leer
backspace = Rücktaste
undo-change = Letzte Änderung zurücknehmen
redo-change = Änderung wiederholen
given-stays = Diese Ziffer ist vorgegeben und lässt sich nicht ändern.
notes-need-empty-cell = Notizen gehören in ein leeres Feld. Lösche erst seine Ziffer.
nothing-to-erase = Dort gibt es nichts zu löschen.
grid-cleared = Das Gitter wurde geleert.
grid-replaced = Das Gitter wurde ersetzt.
givens-so-far = { $count ->
    [one] Bisher 1 Vorgabe. Ein Rätsel hat mindestens { $fewest }.
   *[other] Bisher { $count } Vorgaben. Ein Rätsel hat mindestens { $fewest }.
}
mends-about = { $count ->
    [one] Vergleiche diese Korrektur mit deinem Rätsel. Mit ihr gibt es genau eine Lösung:
   *[other] Vergleiche diese Korrekturen mit deinem Rätsel. Die wahrscheinlichste steht zuerst:
}
more-mends = { $count } weitere zeigen
mended = Das Gitter wurde korrigiert.
add-diagonals = Diagonalen hinzufügen
count-entries-as-givens = Meine Einträge als Vorgaben werten
all-are-givens-now = Alle Ziffern sind jetzt Vorgaben.

## Solve

puzzle-as-text = Rätsel als Text
example = Beispiel
solve-puzzle = Rätsel { $number } lösen
send-to-print = An „Drucken“ senden
send-first-to-print = Die ersten { $most } an „Drucken“ senden
puzzle-at-line = { $number } (Textzeile { $line })
not-sent-to-print = { $more ->
    [0] Nicht an „Drucken“ gesendet, da ohne eindeutige Lösung: Rätsel { $named }.
    [one] Nicht an „Drucken“ gesendet, da ohne eindeutige Lösung: Rätsel { $named } und ein weiteres.
   *[other] Nicht an „Drucken“ gesendet, da ohne eindeutige Lösung: Rätsel { $named } und { NUMBER($more) } weitere.
}
unread-not-sent = { $count ->
    [1] Ein Teil des Texts war nicht lesbar und wurde nicht zum Drucken gesendet.
   *[other] { $count } Teile des Texts waren nicht lesbar und wurden nicht zum Drucken gesendet.
}
checking-list = Alle Rätsel werden geprüft …
unsound-in-list = { $more ->
    [0] Ohne eindeutige Lösung: Rätsel { $named }.
   *[other] Ohne eindeutige Lösung: Rätsel { $named } (weitere: { NUMBER($more) }).
}
sound = Leise Töne
vibrate = Vibrieren
board-is-earlier = Das zuletzt Eingefügte war nicht lesbar. Dies ist noch das Gitter von vorher.
sound-and-level = Genau eine Lösung: ein gültiges Rätsel der Stufe { $level }.
grid-is-complete = Dieses Gitter ist vollständig und verletzt keine Regel.
check-my-work = Meinen Stand prüfen
nothing-to-check = Von dir gibt es noch nichts zu prüfen. Wähle „Einträge“ oder „Notizen“ und trage deine ein.
all-right = Alle Felder sind richtig ausgefüllt. Gut gemacht!
notes-lost-digit = In den Notizen von { $cells } fehlt die richtige Ziffer.
may-be-misread = { $verdict } Vielleicht wurde etwas falsch erkannt: Vergleiche mit deinem Bild.
erase-mistakes = { $count ->
    [one] Dieses Feld leeren
   *[other] Diese Felder leeren
}
mistakes-erased = Die Felder wurden geleert.
show-two-solutions = Zwei der Lösungen zeigen
one-of-two-solutions = Das ist eine Lösung. Eine andere weicht in den markierten Feldern ab.
second-solution = Zweite Lösung zeigen
back-to-my-grid = Zurück zu meinem Gitter
copy-solution = Lösung kopieren
copied-solution = Lösung kopiert.
open-in-play = In „Spielen“ öffnen
working-out-steps = Die Schritte werden ermittelt …
write-steps-in = { $count ->
    [0] Übernehmen
    [one] Übernehmen
   *[other] { $count } Schritte übernehmen
}
steps-written-in = { $count ->
    [one] Der Schritt steht in deinem Gitter.
   *[other] { $count } Schritte stehen in deinem Gitter.
}
all-steps = { $count ->
    [one] 1 Schritt
   *[other] Alle { $count } Schritte
}
numbered-step = { $number }. { $technique }
rating = Wertung
rating-at-least = { $rating }+
effort = Aufwand
about-grades = Was Wertung und Aufwand bedeuten
about-minutes = etwa { $minutes } Min.
beyond-logic = Dieses Rätsel übersteigt womöglich die Logik von Ninefold. Die Schritte reichen so weit, wie es ohne Raten geht.
beyond-rating = Dieses Rätsel ist schwerer, als Ninefold bewerten kann. Seine Schritte brauchen lange Netze, aber kein Raten.
step = Schritt
previous-step = Voriger Schritt
next-step = Nächster Schritt
walkthrough-step-of-total = Schritt { $number } von { $total }: { $technique }. { $explanation }
walkthrough-step = Schritt { $number }: { $technique }. { $explanation }
more-steps-to-come = Die Schritte ab hier sind noch nicht ermittelt.
steps-under-way = Läuft … Bisher { $count ->
    [one] 1 Schritt
   *[other] { $count } Schritte
}, noch { $cells ->
    [one] 1 Feld
   *[other] { $cells } Felder
} offen.
steps-stopped = Nach { $count ->
    [one] einem Schritt
   *[other] { $count } Schritten
} angehalten, noch { $cells ->
    [one] 1 Feld
   *[other] { $cells } Felder
} offen.
stop-steps = Anhalten
go-on-with-steps = Weiter
setter-view = Autorenansicht: Lösungen zählen und entbehrliche Vorgaben finden
surveying = Die Lösungen werden gezählt … Entferne das Häkchen, um abzubrechen.
survey-none = Keine Lösung.
survey-given-up = Die Suche hat ihre Grenze erreicht, bevor die Lösungen gezählt waren.
survey-solutions = { $count ->
    [one] Genau eine Lösung.
   *[other] { NUMBER($count) } Lösungen. Jedes leere Feld zeigt die Ziffern, die dort in mindestens einer Lösung stehen.
}
survey-many = { NUMBER($limit) } Lösungen oder mehr. Jedes leere Feld zeigt die Ziffern, die dort in mindestens einer Lösung stehen.
survey-spare = { $count ->
    [0] Jede Vorgabe ist nötig.
    [one] Die markierte Vorgabe in { $cells } folgt aus den anderen.
   *[other] Jede markierte Vorgabe folgt aus den anderen, eine beliebige davon kann also entfallen: { $cells }.
}
survey-many-spare = Jede der { $count } markierten Vorgaben folgt aus den anderen, eine beliebige davon kann also entfallen.
logic-stops = Hier endet die Logik von Ninefold. Weiter ginge es nur mit Raten.
solved-in-steps = { $count ->
    [one] In einem Schritt gelöst, ohne Raten.
   *[other] In { $count } Schritten gelöst, ohne Raten.
}

## Learn

all-techniques = Alle Techniken
how-to-spot = So findest du es
the-idea = Die Idee
near-miss = Knapp daneben
in-real-puzzle = In einem echten Rätsel
strong-links = Starke Verbindungen
practise = Üben
play-puzzle-needing = Rätsel mit dieser Technik spielen
finding-puzzle = Ein Rätsel wird gesucht …
path-start = Lies eine Lektion und übe dann. Löst du { $needed } Stellungen im ersten Versuch und ohne Tipp, ist die Technik gemeistert.
path-standing = Du hast { $mastered } von { $total } Techniken gemeistert.
path-rules = Neu bei Sudoku? Die Regeln
path-first = Hier anfangen: { $technique }
path-next = Als Nächstes: { $technique }
mastered = Gemeistert
solved-of = { $solved } von { $needed } Stellungen gelöst
drill-of = Gemischte Übung: { $chapter }
mixed-drill = Gemischte Übung
practice-title = Üben: { $subject }
practice-board = Übungsstellung
back-to-lesson = ← Lektion
back-from-lesson = ← Zurück
practice-task = Finde einen Schritt mit der Technik „{ $technique }“.
drill-task = Finde den nächsten Schritt.
answer-with-key = Tippe auf das Feld, dann auf die Ziffer, dann auf „Prüfen“.
answer-by-removing = Tippe auf ein Feld, dann auf jede Ziffer, die dort wegfällt, dann auf „Prüfen“. Eine große Ziffer hebt ihre Plätze hervor.
sort-of-answer = Was der Schritt bewirkt
cross-out = Streichen
place-digit = Eintragen
show-answer = Antwort zeigen
another-position = Neue Stellung
nothing-marked = Noch ist nichts markiert.
pattern-is-marked = { $technique }: Das Muster ist markiert. Was folgt daraus?
answer-shown = Die Antwort: { $technique }
answer-right = Richtig! { $technique }.
answer-right-with-help = Richtig! { $technique }. Einen Punkt gibt es nur im ersten Versuch und ohne Tipp.
answer-false-digit = Falsch: Die Lösung enthält { $part } nicht.
answer-false-removal = Falsch: { $parts } { $count ->
    [one] gehört zur Lösung, kein Schritt kann diese Ziffer streichen.
   *[other] gehören zur Lösung, kein Schritt kann diese Ziffern streichen.
}
answer-true-digit = Nicht ganz: Die Lösung enthält zwar { $parts }.
answer-true-removal = Nicht ganz: Am Ende kannst du { $parts } zwar streichen.
not-by-technique = Aber die Technik „{ $technique }“ beweist das hier nicht.
not-by-chapter = Aber keine der bisherigen Techniken beweist das hier.
provable-by = Dafür braucht es die Technik „{ $technique }“.
finding-position = Eine Stellung wird gesucht …
no-position = Diesmal wurde keine Stellung gefunden. Bitte versuche es noch einmal.
drawing-example = Ein Beispiel wird gezeichnet …
previous-lesson = Zurück: { $technique }
next-lesson = Weiter: { $technique }
first-game = Dein erstes Spiel
first-game-move = Zug { $number } von { $total }
first-game-row = In diesem kleinen Gitter hat jede Zeile 1, 2, 3 und 4 je einmal. Was fehlt in der schattierten Zeile? Tippe aufs grüne Feld, dann auf diese Ziffer.
first-game-column = Richtig! Auch jede Spalte hat alle vier Ziffern. Was fehlt in der schattierten Spalte? Tippe aufs grüne Feld, dann auf die Ziffer.
first-game-box = Gut. Die dicken Linien bilden vier Blöcke, und auch jeder Block hat alle vier Ziffern. Was fehlt im schattierten Block?
first-game-both = Jetzt zwei Regeln zugleich. Der schattierten Zeile fehlen 1 und 2. Welche davon steht schon in der Spalte des grünen Feldes? Schreib die andere.
first-game-last = So löst man jedes Sudoku, ganz ohne Raten. Das letzte Feld gehört dir.
first-game-wrong-cell = Tippe zuerst aufs grüne Feld.
first-game-wrong-digit = Rot zeigt, dass die { $digit } schon da ist. Tippe auf eine andere.
first-game-won = Gelöst! Ein großes Rätsel geht genauso, mit den Ziffern 1 bis 9. Wenn du dort festhängst, zeigt „Tipp“ den nächsten Schritt.
play-full-size = Großes Rätsel spielen
see-lessons = Zu den Lektionen

## Help

help-contents = Auf dieser Seite
help-rules = Die Regeln
help-rules-goal = Fülle die leeren Felder so, dass jede Zeile, jede Spalte und jeder 3×3-Block die Ziffern 1 bis 9 je einmal enthält. Die Ziffern, die zu Beginn dastehen, heißen Vorgaben und lassen sich nicht ändern. Rechnen musst du nicht.
help-row = Eine Zeile
help-column = Eine Spalte
help-box = Ein Block
help-valid = Wann ein Rätsel gültig ist
help-valid-about = Ein gültiges Rätsel hat genau eine Lösung. Widersprechen sich Vorgaben, hat es keine; sind es zu wenige, hat es mehrere. Hier siehst du jeden Fall in einem kleinen Gitter mit den Ziffern 1 bis 4.
help-no-solution = Keine Lösung: zweimal die 3 in einer Zeile
help-two-solutions = Zwei Lösungen: 1 und 2 sind vertauschbar
help-one-solution = Gültig: genau eine Lösung

help-kinds = Weitere Varianten
kind-in-sizes = { $kind }: { $sizes }
help-kinds-about = Wähle eine unter „Neues Spiel“ oder „Drucken“. Unter „Lösen“ fügst du sie als Text ein oder zeichnest sie ins Gitter. Für Kinder gibt es die kleinen Gitter auch mit Formen statt Ziffern. Im Killer zeigt „Summen“, wie sich der gewählte Käfig füllen lässt.
help-kinds-levels = Jede Variante hat nur die Stufen, die sie wirklich erreicht; 4×4 hat also immer die Stufe Leicht. Ein Killer gilt als Leicht, wenn du nur das letzte Feld eines Käfigs ausrechnen musst, und als Mittel, wenn Käfigkombinationen und die 45er-Regel dazukommen. Ab Stufe Schwer hat er keine Vorgaben.
help-other-rules = Weitere Regeln für mitgebrachte oder eigene Rätsel
help-kinds-variants = Für das Rätsel eines Autors füge seinen langen Link von f-puzzles, SudokuPad oder SudokuMaker unter Lösen oder beim Importieren ein. Eigene Rätsel zeichnest du unter Lösen.

help-pages = Die Seiten
help-play = Wähle ein Feld, dann eine Ziffer; die kleine Zahl auf einer Taste sagt, wie oft sie noch fehlt. Mit „Notizen“ schreibst du Ziffern klein ins Feld. Doppelte Ziffern werden rot, und „Prüfen“ findet alle falschen. „Tipp“ verrät den nächsten Schritt Stück für Stück. Jeder Zug wird gespeichert. Alles Weitere steht im Menü: automatische Notizen, Teilen, deine Rekorde und die Einstellungen. Dort bringen die „Profi-Werkzeuge“ Farben, Verbindungen und eine Liste aller Schritte einer Stellung.
help-play-daily = Für jeden Tag und jede Stufe gibt es ein klassisches Rätsel, einen Killer und eine Variante, für alle dieselben. Die Variante wechselt reihum. Deine Serie ist die Zahl der Tage in Folge, an denen du ein Rätsel des Tages gewonnen hast.
help-solve = Fotografiere ein beliebiges Rätsel, füge es ein oder tippe es ab, samt deinen Einträgen und Notizen. Lass dir den nächsten Schritt zeigen, deinen Stand prüfen oder die Lösung verraten. Wurde es falsch übertragen, schlägt „Lösen“ die wahrscheinlichen Korrekturen vor. Bilder werden auf deinem Gerät gelesen und verlassen es nicht.
help-learn = Zu jeder Technik, die ein Tipp nennen kann, gibt es eine Lektion mit gezeichnetem Beispiel und Übungen, die dir sagen, ob du richtig liegst. In einer gemischten Übung findest du die Technik selbst. Nach einem Spiel zeigt der „Rückblick“, wo die Zeit blieb und welche Schritte du übersehen hast.
help-print = Wähle eine Vorlage oder bestimme Stufe und Anzahl der Rätsel. Dann druckst du sie oder lädst ein PDF herunter, mit oder ohne Lösungen: als Blätter, Buch oder gefaltetes Heft. Frühere Stapel bleiben erhalten, sodass du den Lösungsteil auch später drucken kannst. „Als Bild speichern“ liefert ein einzelnes Gitter, etwa für einen Newsletter: hier, unter „Lösen“ und unter „Teilen“.

help-levels = Stufen
help-levels-about = Die Stufe sagt, welche Überlegungen ein Rätsel verlangt. Jedes neue Rätsel wird Schritt für Schritt gelöst, bevor es eingestuft wird. Die Zahl der Vorgaben gilt, wenn du eine Stufe wählst.
help-level = Stufe
help-clues = Vorgaben
help-blanks = Lücken
help-takes = Was es braucht
help-range = { $from }–{ $to }
help-any = beliebig
help-takes-easy = Den einzigen Platz für eine Ziffer finden
help-takes-medium = Dazu die einzige Ziffer für ein Feld
help-takes-hard = Dazu Paare, Tripel und Ziffern, die im Block an eine Linie gebunden sind
help-takes-expert = Muster im ganzen Gitter, etwa den X-Wing; Wertung unter { 5.0 }
help-takes-master = Größere Muster und Ketten; Wertung { 5.0 } bis { 7.5 }
help-takes-extreme = Wertung über { 7.5 }; nur Rätsel aus anderen Quellen

help-grades = Wertung und Aufwand
help-rating = Die Wertung ist die Schwierigkeit des schwersten Schritts eines Rätsels, ab { 1.0 } aufwärts. Sie folgt Sukaku Explainer 1.15.10, einem Ableger von Sudoku Explainer. Das Original, Version 1.2.1, bewertet Rätsel der Stufen Experte und Meister oft anders. „{ 9.0 }+“ steht für ein Rätsel, das schwerer ist, als Ninefold bewerten kann.
help-effort = Der Aufwand ist die Zeit, die man mit einiger Übung voraussichtlich braucht. Er wächst mit der Wertung und damit, wie lange man den nächsten Zug suchen muss. Die Schätzung beruht auf den Zeiten von Menschen bei 1005 Rätseln, nur wenige davon über Stufe Schwer. Nimm sie also als Richtwert.

help-generating = Wie die Rätsel entstehen
help-generating-about = Jedes Rätsel entsteht auf deinem Gerät. Am Anfang steht ein zufälliges volles Gitter. Daraus werden Ziffern entfernt, solange die Lösung eindeutig bleibt. Dann kommen einige zurück, bis die Zahl der Vorgaben zur Stufe passt. Zuletzt wird das Rätsel rein logisch gelöst und verworfen, wenn es nicht so schwer ist wie gewünscht.
help-full-grid = Ein volles Gitter
help-dug-grid = Ziffern entfernt
help-finished-grid = Einige wieder eingesetzt

help-solving = Wie der Löser arbeitet
help-solving-about = Ninefold hat zwei Löser. Der schnelle streicht jede Ziffer, die nicht passen kann, und trägt ein, was zwingend folgt. Geht es so nicht weiter, probiert er eine Ziffer aus und kehrt um, wenn er in eine Sackgasse gerät. Das beweist, dass ein Rätsel genau eine Lösung hat. Der andere nutzt nur Techniken, die auch Menschen anwenden, und liefert die Tipps und die Stufen.
help-backtracking = Backtracking, Schritt für Schritt
backtracking-grid = Vorführung des Backtrackings
help-try-start = Ausprobieren und Umkehren nennt man Backtracking. Die leeren Felder kommen in Leserichtung an die Reihe. Geh es in diesem kleinen Gitter Schritt für Schritt durch.
help-try-write = Zeile { $row }, Spalte { $column }: Die kleinste passende Ziffer ist { $digit }. Eintragen und weiter.
help-try-again = Zurück in Zeile { $row }, Spalte { $column }: Die nächste passende Ziffer ist { $digit }. Sie wird ausprobiert.
help-try-dead-end = Zeile { $row }, Spalte { $column }: Keine Ziffer passt. Ein früherer Versuch war falsch, also zurück.
help-try-exhausted = Zurück in Zeile { $row }, Spalte { $column }: Keine andere Ziffer passt. Ausradieren und weiter zurück.
help-try-solved = Alle Felder sind gefüllt, das ist also die Lösung.
help-methods = Vier Lösungsverfahren
help-method = Verfahren
help-method-idea = So geht es
help-method-merit = Für und Wider
help-method-backtracking = Backtracking
help-method-backtracking-idea = Probiert Ziffern der Reihe nach und kehrt in Sackgassen um
help-method-backtracking-merit = Einfach und kommt immer ans Ziel; kann Millionen Versuche brauchen
help-method-propagation = Constraint Propagation
help-method-propagation-idea = Streicht, was nicht passen kann, und trägt ein, was zwingend folgt
help-method-propagation-merit = Sehr schnell; braucht bei schweren Rätseln zusätzlich Backtracking
help-method-links = Dancing Links
help-method-links-idea = Wählt Einträge, die jede von 324 Bedingungen genau einmal erfüllen
help-method-links-merit = Passt zu vielen Rätselarten; erklärt nichts
help-method-human = Menschliche Techniken
help-method-human-idea = Sucht bekannte Muster, die einfachsten zuerst
help-method-human-merit = Erklärt jeden Schritt; langsamer und bei den schwersten Rätseln umständlich

help-questions = Fragen
help-unique = Ist die Lösung immer eindeutig?
help-unique-answer = Ja. Bevor du ein Rätsel siehst, ist bewiesen, dass es genau eine hat. Ein Gitter ohne Lösung oder mit mehreren öffnet sich unter „Spielen“ nicht, und „Lösen“ nennt den Grund.
help-guess = Muss ich jemals raten?
help-guess-answer = Nicht in einem Rätsel von Ninefold: Es gibt immer einen nächsten Schritt, den Logik findet. Auch die schwersten klassischen Rätsel und fast alle Varianten von anderswo erklärt es, Fall für Fall. Wo seine Logik doch endet, sagt der Tipp das und bietet eine Ziffer an.
help-clue-count = Warum bestimmt die Zahl der Vorgaben nicht die Schwierigkeit?
help-clue-count-answer = Es kommt darauf an, wo die Vorgaben stehen. Viele Rätsel mit 17 Vorgaben brauchen nur die einfachsten Schritte, manche mit 35 eine lange Kette.
help-stuck = Was tun, wenn ich feststecke?
help-stuck-answer = Drücke „Tipp“. Er sucht zuerst nach falschen Einträgen, sagt dann, wo du hinsehen solltest, und erklärt nur auf Wunsch. „Dieses Feld aufdecken“ füllt ein Feld, damit du weiterkommst. Beides zählt als Tipp, und du kannst trotzdem gewinnen.
help-selling = Darf ich die Rätsel verkaufen?
help-selling-answer = Ja. Die Rätsel, die Ninefold erzeugt, darfst du samt Seiten und Umschlag drucken, veröffentlichen und verkaufen, ohne Gebühr oder Nennung. Ein Rätsel von anderswo gehört weiter dem, der es erstellt hat.
help-privacy = Werden Daten irgendwohin gesendet?
help-privacy-answer = Nein. Es gibt kein Konto und kein Tracking, und nach dem ersten Besuch läuft Ninefold auch offline. Deine Spiele bleiben in diesem Browser. Um sie mitzunehmen, exportiere sie unter „Spiele und Rekorde“.

help-history = Zahlen und Geschichte
help-fewest-clues = Kein gültiges Rätsel hat weniger als 17 Vorgaben. Gary McGuire, Bastian Tugemann und Gilles Civario bewiesen das 2012 per Computer.
help-grid-count = Es gibt etwa { 6.67 }×10²¹ volle Gitter.
help-symbols = Die Ziffern sind nur Symbole. Neun Buchstaben oder Farben ergäben dasselbe Rätsel.
help-name = Das Rätsel entstand in Amerika als „Number Place“. Der japanische Verlag Nikoli gab ihm 1984 einen Namen, der zu „Sudoku“ verkürzt wurde. Ab 2004 machte die Londoner Times es bekannt.

help-about = Über Ninefold
help-version = Version { $version }. Freie Software unter der MIT-Lizenz oder der Apache License 2.0.
help-languages = Ninefold ist auf Englisch verfasst. Die Übersetzungen stammen von einem Sprachmodell und wurden noch nicht muttersprachlich geprüft. Um eine zu korrigieren oder eine Sprache hinzuzufügen, bearbeite eine einzige Datei im Ordner crates/text/locales des Quellcodes von Ninefold. Wie das geht, steht dort in docs/languages.md.
help-licences = Lizenzhinweise

## Print: the form

print-preset-week = Eine Woche
print-preset-week-about = Montag bis Sonntag, immer schwerer
print-preset-class = Eine Klasse
print-preset-class-about = Dreißig leichte, mit Namenszeile
print-preset-young = Für die Kleinen
print-preset-young-about = Kleine Gitter mit Formen, dreißig Blätter
print-preset-book = Ein Buch
print-preset-book-about = Hundert, mit Umschlag, fertig zum Verkauf
print-preset-newsletter = Rundbrief
print-preset-newsletter-about = Eines, mit der Lösung der letzten Ausgabe
print-more-presets = Für Kinder, Reise, Wettlauf oder Tests
print-preset-large-about = Zwölf, auch die Lösungen groß
print-preset-trip = Eine Reise
print-preset-trip-about = Mittel und Schwer, sechs pro Seite
print-preset-race = Ein Wettstreit
print-preset-race-about = Verschiedene Gitter, gleich schwer
print-preset-data = Testdaten
print-preset-data-about = Zehnmal Experte, als Text, CSV oder JSON
print-puzzles-heading = Rätsel
print-choose-by = Auswahl
print-kind-level = Eine Stufe
print-kind-clues = Zahl der Vorgaben
print-kind-ramp = Ansteigend
print-kind-mix = Anzahl je Stufe
print-kind-daily = Die Tagesrätsel
print-daily-kind = Art
print-kind-of-the-day = Variante des Tages
print-first-day = Erstes Datum
print-dates = Datum statt Nummer
print-kind-own = Eigene Rätsel
print-kind-blank = Leere Gitter
print-number-of-grids = Anzahl der Gitter
print-more-about-puzzles = Art, eigene Rätsel und mehr
print-kind-count = { $count } Varianten
print-mix-kinds = Varianten mischen
kinds-take-turns = Diese { $count } Varianten wechseln sich ab, jede auf einer Stufe, die es für sie gibt.
print-from = Von
print-to = Bis
print-number-of-puzzles = Anzahl der Rätsel
print-range = { $least } bis { $most }
print-clues = Vorgaben
print-any = Beliebig
print-symmetry = Symmetrie
print-symmetry-none = Keine
print-symmetry-half-turn = Halbe Drehung
print-symmetry-quarter-turn = Vierteldrehung
print-symmetry-mirror = Gespiegelt
print-symmetry-diagonal = Diagonal
print-seed = Startwert
print-random = Zufällig
print-classic-easy = Klassisch leicht 40
print-classic-medium = Klassisch mittel 32
print-classic-hard = Klassisch schwer 26
print-equally-hard = Gleich schwer
print-generate = Erstellen
print-puzzles-found = { $count } Rätsel gefunden.
print-fault-count = Wähle 1 bis { $most } Rätsel.
print-fault-mix = Gib ganze Zahlen an, die zusammen 1 bis { $most } ergeben.
print-fault-seed = Gib eine ganze Zahl mit bis zu 19 Stellen an oder lass das Feld leer.
print-pages-heading = Seiten
print-title = Titel
print-no-title = Keiner
print-paper = Papier
print-paper-a4 = A4
print-paper-letter = US Letter
print-paper-legal = US Legal
print-paper-a5 = A5
print-paper-trade = 6 × 9 Zoll
print-paper-five-by-eight = 5 × 8 Zoll
print-paper-digest = { 5.5 } × { 8.5 } Zoll
print-paper-eight-by-ten = 8 × 10 Zoll
print-paper-custom = Eigenes Format
print-width-and-height = Breite × Höhe
print-size-example = 170 × 240 mm
print-margins = Ränder
print-margin-example = z. B. 15 mm
print-first-page = Erste Seitenzahl
print-first-puzzle = Erste Rätselnummer
print-blank-grids-after = Leere Gitter anfügen
print-automatic = Automatisch
print-answers-a-page = Lösungen pro Seite
print-solutions-fold = Lösungen
print-layout-fold = Beschriftung, Ränder und Nummern
print-from-puzzle = Ab { $number }
print-book-fold = Buch, Heft oder Spalte
print-make-book = Als Buch anlegen
print-make-book-about = Mit Titelseite, Inhalt, Regeln und einer Trennseite für jede Stufe.
print-subtitle = Untertitel
print-author = Verfasst von
print-copyright = Impressum
print-copyright-example = Dein Copyright-Vermerk, Auflage und ISBN
print-introduction = Vorwort
print-introduction-example = Ein paar Worte an deine Leser, wenn du magst
print-typeface = Schrift
print-face-name =
    { $face ->
        [serif] Mit Serifen
       *[sans] Serifenlos
    }
print-cover-fold = Umschlag
print-design = Gestaltung
print-design-name =
    { $design ->
        [tilted] Schräg
        [tiles] Kacheln
       *[grid] Gitter
    }
print-palette = Farbe
print-palette-name =
    { $palette ->
        [green] Grün
        [red] Rot
        [plum] Pflaume
        [black] Schwarz
       *[blue] Blau
    }
print-stock = Die Seiten werden gedruckt auf
print-stock-name =
    { $stock ->
        [cream] Papier in Creme
       *[white] Papier in Weiß
    }
print-back-text = Klappentext
print-back-text-example = Bleibt dies leer, steht hinten, was das Buch enthält
print-cover-about = Das weiße Feld bleibt frei für den Strichcode der Druckerei. Die Rückenbreite hängt von Papier und Seitenzahl ab, lade den Umschlag also zuletzt herunter.
print-cover-as-printed = Der Umschlag: Rückseite, Rücken und Vorderseite
print-make-column = Spalte für einen Rundbrief
print-make-column-about = Jedes Rätsel in Spaltenbreite, mit der Lösung des vorigen.
print-column-width = Spaltenbreite
print-column-width-example = 85 mm
print-booklet = Gefaltetes Heft
print-booklet-about = Je zwei Seiten vorn und hinten auf jedem Blatt, zum Falten angeordnet.
print-booklet-how = Drucke beidseitig, über die kurze Kante gewendet. Falte dann alle Blätter zusammen in der Mitte.
print-rules-on-each-page = Kurzregeln
print-book-needs-those = Was ausgegraut ist, bleibt an, weil ein Buch es braucht.
print-key-needs-numbers = Der Lösungsteil verweist auf die Rätselnummern, darum bleiben sie an.
print-puzzles-a-page = Rätsel pro Seite
print-include-solutions = Mit Lösungen
print-solutions-go = Lösungen stehen
print-answers-under = Unter jedem Rätsel
print-answers-end = Hinten im Lösungsteil
print-pages-to-print = Zu druckende Seiten
print-part-all = Rätsel und Lösungsteil
print-part-puzzles = Nur Rätsel
print-part-key = Nur Lösungsteil
print-puzzle-numbers = Rätselnummern
print-level-labels = Stufenangaben
print-page-numbers = Seitenzahlen
print-name-and-date = Name und Datum
print-shapes-for-digits = Formen statt Ziffern
print-large-print = Großdruck
print-binding-margin = Binderand
print-qr-codes = QR-Codes
print-language = Sprache der Seiten
print-language-of-app = Wie die App

## Print: the batch

print-making-sample = Eine Probe wird erstellt …
print-sample = Eine Probe. Wähle eine Vorlage oder drücke „Erstellen“.
print-puzzles-made = Erstellte Rätsel
print-made-of-wanted = { $made } von { $wanted }
print-own-puzzle-count = { $count ->
    [0] Füge 1 bis { $most } Rätsel ein oder öffne eine Datei; bisher gibt es keines.
   *[other] Füge 1 bis { $most } Rätsel ein oder öffne eine Datei; derzeit sind es { NUMBER($count) }.
}
print-line-left-out = Textzeile { $line } wurde ausgelassen. { $fault }
print-more-left-out = { $count ->
    [one] Ein weiteres Rätsel wurde ausgelassen.
   *[other] { NUMBER($count) } weitere Rätsel wurden ausgelassen.
}
print-batch-replaced = Der letzte Stapel liegt jetzt unter „Frühere Stapel“.
print-batch-reopened = Der frühere Stapel ist wieder geöffnet.
print-batch-damaged = Dieser Stapel lässt sich nicht öffnen. Er ist beschädigt oder stammt aus einer neueren Version von Ninefold.
print-earlier-batches = Frühere Stapel ({ $count })
print-earlier-about = Die letzten zehn bleiben erhalten. Jeder Druck der letzten zehn gedruckten oder gespeicherten öffnet sich genau so, wie er war.
print-outdated = Diese Rätsel entsprechen noch nicht dem Formular. Drücke dafür „Erstellen“.
print-keep-these = Diese behalten
print-code-of-batch = Code { $code }
print-code-in-footer = Code in der Fußzeile
print-remake-fold = Aus einem Code neu erstellen
print-remake-about = Der Code am Fuß eines Blatts erstellt dessen Rätsel und ihren Lösungsteil neu, auf jedem Gerät. Titel und Layout enthält er nicht.
print-sheet-code = Code des Blatts
print-remake = Neu erstellen
print-code-mistyped = Das ist kein vollständiger Code. Vergleiche jeden Buchstaben und jede Ziffer mit dem Blatt.
print-code-newer = Dieser Code stammt aus einer neueren Version von Ninefold. Lade neu, um zu aktualisieren.
print-reopen = Öffnen
print-reopen-batch = Öffnen: { $batch }
print-batch-name = { $title }: { $holdings }
print-seed-of-batch = Startwert { $seed }
print-seed-of-edited-batch = Startwert { $seed }, mit ersetzten Rätseln
print-was-printed = Gedruckt oder gespeichert
print-list-dot = { $start } · { $last }
print-puzzle-replaced = Rätsel { $number } wurde ersetzt.
print-batch-changed = Der Stapel hat sich inzwischen geändert, darum wurde nichts ersetzt.
print-puzzles-on-pages = { $pages ->
    [one] { $puzzles } auf einer Seite
   *[other] { $puzzles } auf { $pages } Seiten
}
print-puzzles-on-sheets = { $sheets ->
    [one] { $puzzles } auf einem gefalteten Blatt
   *[other] { $puzzles } auf { $sheets } gefalteten Blättern
}
print-blank-grids = { $count ->
    [one] 1 leeres Gitter
   *[other] { $count } leere Gitter
}
print-drawing = Die Seiten werden gezeichnet …
print-fetching-font = Daten zum Drucken werden geladen …
print-go-to-field = Zum Eingabefeld
print-move-to-key = In den Lösungsteil verschieben
print-font-failed = Die Schrift zum Drucken wurde nicht geladen. Lade die Seite neu, das holt auch eine neue Version. Wenn du offline bist, verbinde dich zuerst.
print-download-pdf = PDF speichern
print-making-file = Entsteht…
print-for-printer = Zum Veröffentlichen bei Amazon KDP
print-download-interior = Innenteil laden
print-download-cover = Umschlag laden
print-file-of-interior = { $name } Innenteil
print-file-of-cover = { $name } Umschlag
print-next-issue = Nächste Ausgabe
print-next-issue-about = Ein neues Rätsel, mit der Lösung von diesem. An einem anderen Tag tut „Rundbrief“ dasselbe.
print-next-issue-waits = Die nächste Ausgabe folgt der letzten, die du gedruckt oder gespeichert hast, und zeigt deren Lösung.
print-printable-format = Druckansicht
print-printable-about = Schalte „Druckansicht“ aus, um einzelne Rätsel zu spielen oder zu ersetzen.
print-as-text = Als Text
print-format-line = Eine Zeile
print-format-grid = Neun Zeilen
print-format-boxed = Mit Rahmen
print-format-csv = CSV
print-format-json = JSON
print-format-fpuzzles = Links zu f-puzzles
print-copy-all = Alle kopieren
print-copied-all = Alle Rätsel kopiert.
print-download-text = Text speichern
print-download-all = Alles herunterladen
print-pictures-drawn = Bilder für die ZIP-Datei gezeichnet
print-pages-as-printed = Die Seiten, wie sie gedruckt werden
print-card-name = { $number }. { $level }
print-card-as-drawn = Wie gezeichnet: Ninefold kennt eine Regel nicht.
print-card-about = { $clues ->
    [one] 1 Vorgabe, etwa { $minutes } Min.
   *[other] { $clues } Vorgaben, etwa { $minutes } Min.
}
print-card-takes = Schwerster Schritt: { $technique }
print-solution-number = Lösung { $number }
print-play-puzzle = Rätsel { $number } spielen
print-replace = Ersetzen
print-replace-puzzle = Rätsel { $number } ersetzen

## A grid as a picture

print-save-picture = Als Bild speichern
print-save-picture-about = PNG oder SVG, für einen Newsletter oder eine Nachricht
print-picture = Bild
print-picture-of = Bild von Rätsel { $number }
print-what-to-draw = Was das Bild zeigt
print-solution = Lösung
print-previous-puzzle = Voriges Rätsel
print-next-puzzle = Nächstes Rätsel
print-solution-hidden = Keine Vorschau, solange du spielst. Das Bild selbst zeigt die ganze Lösung.
print-drawing-picture = Das Bild wird gezeichnet …
print-download-png = PNG speichern
print-download-svg = SVG speichern
print-copy-picture = Bild kopieren
print-copied-picture = Bild kopiert.
print-picture-not-copied = Der Browser hat das Bild nicht kopiert. Speichere es stattdessen.
print-file-of-solution = { $name }-loesung

## Lists, cells and levels

list-comma = { $start }, { $last }
list-and = { $start } und { $last }
list-or = { $start } oder { $last }
list-semicolon = { $start }; { $last }
house-box = Block { $number }
house-rows = Zeilen { $from } bis { $to }
house-columns = Spalten { $from } bis { $to }
house-region = die Region bei { $cell }
house-falling-diagonal = die Abwärtsdiagonale
house-rising-diagonal = die Aufwärtsdiagonale
cage-at = der { $sum }er-Käfig bei { $cell }
cage-without-sum-at = der Käfig ohne Summe bei { $cell }
house-extra-region = die Region mit Tönung bei { $cell }
house-disjoint-group = die Region der Plätze wie { $cell }
house-row = Zeile { $number }
house-column = Spalte { $number }
cell-name = z{ $row }s{ $column }
cell-in-words = Zeile { $row }, Spalte { $column }
candidate = { $digit } in { $cell }
not-a-date = Gib das Datum als Jahr, Monat und Tag an, etwa 2027-01-04, in den Jahren { $first } bis { $last }.
level-easy = Leicht
level-medium = Mittel
level-hard = Schwer
level-expert = Experte
level-master = Meister
level-extreme = Extrem

## Kinds of puzzle

grid-size = { $side }×{ $side }
kind-and-size = { $kind } { $size }
mixed-rules = Gemischt { $size }
level-of-variant = { $level } ({ $variant })
kind-classic = Klassisch
kind-diagonal = Diagonal
kind-jigsaw = Freiform
kind-killer = Killer
rule-classic = { $symbols ->
    [shapes] Jede Zeile, jede Spalte und jeder Block enthält alle { $side } Formen je einmal.
   *[digits] Jede Zeile, jede Spalte und jeder Block enthält 1 bis { $side } je einmal.
}
rule-letters = A bis { $last } stehen für 10 bis { $side }.
rule-diagonal = { $symbols ->
    [shapes] Auch beide langen Diagonalen enthalten alle { $side } Formen.
   *[digits] Auch beide langen Diagonalen enthalten 1 bis { $side }.
}
rule-jigsaw = { $symbols ->
    [shapes] Jede Zeile, Spalte und umrandete Region enthält alle { $side } Formen je einmal.
   *[digits] Jede Zeile, Spalte und umrandete Region enthält 1 bis { $side } je einmal.
}
rule-killer = { $form ->
    [other] Ein gestrichelter Käfig ohne Zahl hat keine Ziffer doppelt.
   *[usual] Jeder gestrichelte Käfig hat die kleine Zahl als Summe und keine Ziffer doppelt.
}
kind-anti-knight = Anti-Springer
rule-anti-knight = { $symbols ->
    [shapes] Felder im Abstand eines Springerzugs haben nie dieselbe Form.
   *[digits] Felder im Abstand eines Springerzugs haben nie dieselbe Ziffer.
}
kind-thermo = Thermo
thermometers = Thermometer
rule-thermo = Auf jedem Thermometer steigen die Ziffern von der Kugel an.
cell-on-thermometer = Feld { $place } von { $count } auf dem Thermometer ab { $bulb }
layout-thermo-length = Das Thermometer bei { $cell } hat mehr als { $most } Felder, also können seine Ziffern nicht durchgehend steigen.
kind-mixed = Gemischt
rule-latin = { $symbols ->
    [shapes] Jede Zeile und Spalte enthält alle { $side } Formen je einmal. Blöcke gibt es nicht.
   *[digits] Jede Zeile und Spalte enthält 1 bis { $side } je einmal. Blöcke gibt es nicht.
}
kind-arrow = Pfeil
rule-arrow = { $form ->
    [other] Ein langer Kreis wird als eine Zahl gelesen. Sie ist die Summe der Ziffern auf seinem Pfeil.
   *[usual] Die Ziffern auf einem Pfeil ergeben zusammen die in seinem Kreis.
}
kind-difference = Weißer Punkt
rule-difference = { $form ->
    [other] Die Ziffern an einem weißen Punkt unterscheiden sich um die Zahl darin.
   *[usual] Die Ziffern an einem weißen Punkt folgen aufeinander, wie 4 und 5.
}
kind-ratio = Schwarzer Punkt
rule-ratio = { $form ->
    [other] An einem schwarzen Punkt mit Zahl ist eine Ziffer so viele Male die andere.
   *[usual] An einem schwarzen Punkt ist eine Ziffer das Doppelte der anderen.
}
kind-slow-thermo = Träges Thermo
rule-slow-thermo = Auf einem gepunkteten Thermometer steigen die Ziffern von der Kugel an oder bleiben gleich.
kind-falling-diagonal = Abwärtsdiagonale
rule-falling-diagonal = { $symbols ->
    [shapes] Auch die Diagonale von links oben enthält alle { $side } Formen.
   *[digits] Auch die Diagonale von links oben enthält 1 bis { $side }.
}
kind-rising-diagonal = Aufwärtsdiagonale
rule-rising-diagonal = { $symbols ->
    [shapes] Auch die Diagonale von links unten enthält alle { $side } Formen.
   *[digits] Auch die Diagonale von links unten enthält 1 bis { $side }.
}
kind-whispers = Flüsterlinie
rule-whispers = { $form ->
    [other] Nachbarn auf einer Linie mit der Zahl { $number } unterscheiden sich um mindestens { $number }.
   *[usual] Nachbarn auf einer dünnen glatten Linie unterscheiden sich um mindestens { $number }.
}
kind-renban = Renban
rule-renban = Eine breite Linie trägt aufeinanderfolgende Ziffern in beliebiger Ordnung, wie 5, 3, 4.
kind-little-killer = Little Killer
rule-little-killer = Eine Zahl mit Pfeil ist die Summe der Diagonale, auf die er zeigt. Ziffern dürfen sich wiederholen.
kind-xv = XV
rule-xv = Die Ziffern an einem X ergeben 10, die an einem V ergeben 5.
kind-anti-king = Anti-König
rule-anti-king = { $symbols ->
    [shapes] Felder, die sich auch nur an einer Ecke berühren, haben nie dieselbe Form.
   *[digits] Felder, die sich auch nur an einer Ecke berühren, haben nie dieselbe Ziffer.
}
kind-odd = Ungerade
rule-odd = In einem grauen Kreis steht eine ungerade Ziffer.
kind-even = Gerade
rule-even = In einem grauen Quadrat steht eine gerade Ziffer.
kind-quadruple = Quadrupel
rule-quadruple = Die Ziffern in einem Kreis auf einer Ecke stehen alle in den vier Feldern darum.
kind-region-sum = Blocksumme
rule-region-sum = Blockgrenzen teilen eine Linie mit runden Enden in Stücke gleicher Summe.
kind-between = Dazwischen
rule-between = Ziffern auf einer grauen Linie von Kreis zu Kreis liegen echt zwischen denen in den Kreisen.
kind-palindrome = Palindrom
rule-palindrome = Eine graue Linie mit Querbalken an den Enden liest sich in beide Richtungen gleich.
kind-non-consecutive = Ohne Nachbarzahlen
rule-non-consecutive = Benachbarte Ziffern folgen nie aufeinander, außer ein Punkt verbindet sie.
kind-negative-ratio = Alle schwarzen Punkte
rule-negative-ratio = Benachbarte Ziffern ohne Punkt haben nie das Verhältnis eines schwarzen Punkts, ohne Zahl 1:2.
kind-negative-xv = Alle X und V
rule-negative-xv = Benachbarte Ziffern ohne X oder V ergeben nie 10 oder 5.
kind-minimum = Minimum
rule-minimum = Ein Feld mit Spitzen nach innen ist kleiner als seine Nachbarn an diesen Seiten.
kind-maximum = Maximum
rule-maximum = Ein Feld mit Spitzen nach außen ist größer als die Nachbarn, auf die sie zeigen.
kind-entropic = Entropie
rule-entropic = Je drei Felder in Folge auf einer Punktlinie haben je eine aus { $low }, { $middle } und { $high }.
kind-modular = Modulo
rule-modular = Je drei Felder in Folge auf einer gestrichelten Linie haben je eine aus 1/4/7, 2/5/8 und 3/6/9.
kind-extra-region = Zusatzregion
rule-extra-region =
    { $symbols ->
        [shapes] Keine Form wiederholt sich in einem schattierten Bereich. Gibt es Buchstaben, steht jeder für einen Bereich.
       *[digits] Keine Ziffer wiederholt sich in einem schattierten Bereich. Gibt es Buchstaben, steht jeder für einen Bereich.
    }
kind-disjoint-groups = Gleiche Plätze
rule-disjoint-groups = { $symbols ->
    [shapes] Felder am selben Platz ihrer Blöcke haben nie dieselbe Form.
   *[digits] Felder am selben Platz ihrer Blöcke haben nie dieselbe Ziffer.
}
kind-sandwich = Sandwich
rule-sandwich = Eine bloße Zahl am Rand ist die Summe der Ziffern zwischen der 1 und der { $side } ihrer Zeile oder Spalte.
kind-x-sum = X-Summe
rule-x-sum = Eine eingekreiste Zahl am Rand ist die Summe der ersten X Ziffern von dort. X ist die erste.
kind-skyscraper = Hochhäuser
rule-skyscraper = Eine gerahmte Zahl am Rand zählt die Ziffern, die von dort aus größer sind als alle davor.
kind-lockout = Aussperrung
rule-lockout = Zwei verbundene Rauten unterscheiden sich um mindestens { $number }. Die Ziffern ihrer Linie liegen außerhalb dieser Spanne.
kind-zipper = Reißverschluss
rule-zipper = Auf einer gezahnten Linie haben Felder gleich weit vom Fleck dieselbe Summe. Ein Feld auf dem Fleck enthält sie.
kind-nabner = Nabner
rule-nabner = Keine zwei Ziffern einer Perlenlinie sind gleich oder folgen aufeinander.
kind-double-arrow = Doppelpfeil
rule-double-arrow = Die Ziffern auf einem Doppelpfeil ergeben so viel wie seine beiden Kreise zusammen.
kind-clone = Klone
rule-clone = { $symbols ->
    [shapes] Schattierte Flächen mit gleichem Großbuchstaben haben dieselben Formen an denselben Stellen.
   *[digits] Schattierte Flächen mit gleichem Großbuchstaben haben dieselben Ziffern an denselben Stellen.
}
kind-column-indexer = Spaltenindex
rule-column-indexer = Ein unterstrichenes Feld sagt, in welcher Spalte seine Zeile die Nummer dieser Spalte hat.
kind-row-indexer = Zeilenindex
rule-row-indexer = Ein Feld mit Strich an der Seite sagt, in welcher Zeile seine Spalte die Nummer dieser Zeile hat.
kind-box-indexer = Blockindex
rule-box-indexer = Ein Feld mit Haken sagt, an welchem Platz in Leserichtung sein Block die Nummer dieses Platzes hat.
kind-candidates = Vorgegebene Kandidaten
rule-candidates = Ein Feld mit kleinen Ziffern am oberen Rand enthält eine davon.
kind-inner-cage = Innerer Käfig
rule-inner-cage = { $form ->
    [other] Ein innerer gestrichelter Käfig hat keine Ziffer doppelt.
   *[usual] Ein innerer gestrichelter Käfig hat die Zahl in seiner letzten Ecke als Summe und keine Ziffer doppelt.
}
kind-windoku = Windoku
rule-windoku =
    { $symbols ->
        [shapes] Auch jedes schattierte Fenster enthält alle { $side } Formen.
       *[digits] Auch jedes schattierte Fenster enthält 1 bis { $side }.
    }
kind-kropki = Kropki
kind-odd-even = Gerade–ungerade
cell-on-line = { $clue }, Feld { $place } von { $count }, weiter nach { $next }
cell-ends-line = { $clue }, letztes von { $count } Feldern ab { $start }
cell-in-sight = { $clue }, von { $start } bis { $end }
cell-in-clue = { $clue } mit { $cells }
by-author = Von { $author }
title-by-author = { $title }, von { $author }

## Layouts that cannot be

layout-region-cells = Die Regionen nennen { $count ->
    [one] 1 Feld
   *[other] { $count } Felder
}, das Gitter hat aber { $needed }.
layout-region-size = { $count ->
    [one] Die Region bei { $cell } hat ein Feld, braucht aber { $needed }.
   *[other] Die Region bei { $cell } hat { $count } Felder, braucht aber { $needed }.
}
layout-cage-off-grid = Ein Käfig hat kein Feld oder eines außerhalb des Gitters. Die Felder werden ab 0 gezählt.
layout-clue-off-grid = Ein Zeichen hat kein Feld oder eines außerhalb des Gitters. Die Felder werden ab 0 gezählt.
layout-clue-shape = { $place ->
    [line] { $rule } bei { $cell }: Eine Linie hat mindestens zwei Felder.
    [cell] { $rule } bei { $cell }: Dieses Zeichen hat ein Feld.
    [edge] { $rule } bei { $cell }: Dieses Zeichen liegt zwischen zwei Nachbarfeldern.
    [corner] { $rule } bei { $cell }: Dieses Zeichen hat die vier Felder um eine Ecke.
    [copy] { $rule } bei { $cell }: Dazu gehören zwei gleich große Flächen ohne gemeinsames Feld.
    [side] { $rule } bei { $cell }: Dazu gehört eine ganze Zeile oder Spalte, der Reihe nach.
    [slant] { $rule } bei { $cell }: Dazu gehört eine ganze Diagonale, der Reihe nach.
   *[set] { $rule } bei { $cell }: Ein Feld kommt doppelt vor.
}
layout-clue-numbers = { $most ->
    [1] { $rule } bei { $cell } braucht eine Zahl.
   *[other] { $rule } bei { $cell } braucht 1 bis { $most } Ziffern.
}
layout-clue-reach = { $rule } bei { $cell } kann nicht { $number } sein; das liegt außerhalb von { $least } bis { $most }.
layout-clue-length = { $rule } bei { $cell } hat mehr als { $most } Felder. Die lassen sich nicht füllen.
layout-about-too-large = Ein Titel oder Name darf { $name } Zeichen haben, der Regeltext { $prose } und eine Zeichnung { $shapes } Teile nahe am Gitter.
slip-detached = { $place ->
    [region] Das markierte Feld in { $cell } ist vom Rest seiner Region getrennt.
   *[cage] Das markierte Feld in { $cell } ist vom Rest seines Käfigs getrennt.
}
slip-left-out = { $count ->
    [1] Nur das markierte Feld liegt in keinem Käfig.
   *[other] Nur die { $count } markierten Felder liegen in keinem Käfig.
}
layout-too-many-clues = Ein Rätsel kann höchstens { $most } Käfige, Linien und andere Zeichen haben.
layout-cages-overlap = Zwei Käfige überschneiden sich in { $cell }.
layout-cage-size = Der Käfig bei { $cell } hat { $count } Felder, eine Ziffer müsste also doppelt darin stehen.
layout-cage-sum = { $count ->
    [one] Die Summe { $sum } bei { $cell } ist unmöglich: Ein Feld ergibt { $least } bis { $most }.
   *[other] Die Summe { $sum } bei { $cell } ist unmöglich: { $count } Felder ergeben { $least } bis { $most }.
}
layout-cage-total = Die Käfige ergeben zusammen { $total }, ein volles Gitter aber { $needed }. Prüfe ihre Summen.

## Printed sheets

puzzle-number = Rätsel { $number }
kind-and-level = { $kind } · { $level }
sheet-rules-of-variant = { $variant }: { $rules }
sheet-answers = Lösungen
sheet-name = Name
sheet-date = Datum
sheet-untitled = Sudoku
sheet-code = Ninefold-Code: { $code }
sheet-weekday =
    { $number ->
        [1] Montag
        [2] Dienstag
        [3] Mittwoch
        [4] Donnerstag
        [5] Freitag
        [6] Samstag
       *[other] Sonntag
    }
sheet-month =
    { $number ->
        [1] Januar
        [2] Februar
        [3] März
        [4] April
        [5] Mai
        [6] Juni
        [7] Juli
        [8] August
        [9] September
        [10] Oktober
        [11] November
       *[other] Dezember
    }
sheet-day-in-year =
    { $day ->
        [1] { $weekday }, 1. { $month }
       *[other] { $weekday }, { $day }. { $month }
    }
sheet-day-and-year = { $day } { $year }
sheet-answer-to-puzzle = Lösung von Rätsel { $number }
sheet-answer-of-day = Lösung: { $day }
sheet-last-answer = Lösung der letzten Ausgabe
sheet-file-of-puzzles = { $title } Raetsel
sheet-file-of-key = { $title } Loesungen
sheet-file-of-booklet = { $title } Heft

## Printed books

sheet-holds = { $count } Rätsel · { $levels }
sheet-level-range = { $easiest } bis { $hardest }
sheet-contents = Inhalt
sheet-how-to-play = So geht es
sheet-goal = Fülle alle leeren Felder aus; die vorgedruckten bleiben, wie sie sind. Jedes Rätsel hat genau eine Lösung.
sheet-puzzle-range = Rätsel { $first } bis { $last }
sheet-blank-grids = Leere Gitter
sheet-solutions = Lösungen
sheet-solution-on-page = Lösung auf Seite { $page }
sheet-on-page = Seite { $page }
sheet-copyright = Copyright © { $year } { $author }. Alle Rechte vorbehalten.
sheet-introduction = Vorwort
sheet-example-from = Ein Beispiel: { $puzzle }
sheet-example-only-place = Wohin gehört die { $digit } in den grauen Feldern? Auf kein Kreuz: Jedes hat eine eingekreiste { $digit } in seiner Zeile oder Spalte. Es bleibt das umrahmte Feld, also gehört die { $digit } dorthin.
sheet-example-only-place-of-shape = Wohin gehört die eingekreiste Form in den grauen Feldern? Auf kein Kreuz: Jedes hat diese Form in seiner Zeile oder Spalte. Es bleibt das umrahmte Feld, also gehört die Form dorthin.
sheet-example-rest-of-sum = Der graue Käfig ergibt { $sum }, und { $rest } davon stehen schon da. Ziehe { $rest } von { $sum } ab: Ins umrahmte Feld gehört die { $digit }.
sheet-example-only-digit = Da sich keine Ziffer wiederholen darf, passt ins umrahmte Feld nur { $digits }. Prüfe jede im grauen Teil des Gitters an der Regel. Nur die { $digit } hält sie ein, also gehört die { $digit } dorthin.
sheet-example-part-way = Angenommen, das dünn Gedruckte außerhalb des Rahmens hast du schon gefunden. { $reason }
sheet-back-promise = Jedes Rätsel hat genau eine Lösung, und Logik allein führt zu ihr. Raten musst du nie.
sheet-back-rules = Neu dabei? Die Regeln stehen im Buch, mit einem Beispiel.
sheet-back-solutions = Alle Lösungen stehen am Ende.
sheet-check-trim = Format: { $width } × { $height } Zoll, ohne Beschnitt
sheet-check-trim-fault = KDP nimmt Breiten von 4 bis { 8.5 } Zoll und Höhen von 6 bis { 11.69 } Zoll.
sheet-check-pages = Seiten: { $pages }
sheet-check-pages-fault = KDP nimmt { $least } bis { $most } Seiten. Ändere die Zahl der Rätsel oder der Rätsel pro Seite.
sheet-check-spine = Rücken: { $inches } Zoll ({ $millimetres } mm), mit Titel
sheet-check-thin-spine = Rücken: { $inches } Zoll ({ $millimetres } mm), unbedruckt, denn ein Titel braucht mehr Seiten
sheet-check-margins = Ränder: innen { $inner } Zoll, außen { $outer } Zoll
sheet-check-margins-fault = KDP verlangt Ränder von mindestens { 0.25 } Zoll ({ 6.4 } mm).

## Sheets that cannot be made

sheet-puzzle-count = Ein Ausdruck fasst 1 bis { $most } Rätsel.
sheet-blank-count = Wähle höchstens { $most } leere Gitter.
sheet-first-number = Beginne mit einer ganzen Zahl von 1 bis { $most }.
sheet-even-first-page = Ein Buch beginnt auf einer rechten Seite, die erste Seitenzahl muss also ungerade sein.
sheet-title-length = Der Titel hat { $length } Zeichen; möglich sind höchstens { $most }.
sheet-missing-character = In der Schrift fehlt { $character } (U+{ $code }). Titel können lateinische, griechische und kyrillische Buchstaben enthalten.
sheet-invisible-character = ein unsichtbares Zeichen
sheet-text-length = { $text ->
    [subtitle] Der Untertitel hat { $length } Zeichen; möglich sind höchstens { $most }.
    [introduction] Das Vorwort hat { $length } Zeichen; möglich sind höchstens { $most }.
    [back] Der Klappentext hat { $length } Zeichen; möglich sind höchstens { $most }.
    [author] Der Name unter „Verfasst von“ hat { $length } Zeichen; möglich sind höchstens { $most }.
   *[copyright] Das Impressum hat { $length } Zeichen; möglich sind höchstens { $most }.
}
sheet-text-character = In der Schrift fehlt { $character } (U+{ $code }). { $text ->
    [subtitle] Der Untertitel kann lateinische, griechische und kyrillische Buchstaben enthalten.
    [introduction] Das Vorwort kann lateinische, griechische und kyrillische Buchstaben enthalten.
    [back] Der Klappentext kann lateinische, griechische und kyrillische Buchstaben enthalten.
    [author] Der Name unter „Verfasst von“ kann lateinische, griechische und kyrillische Buchstaben enthalten.
   *[copyright] Das Impressum kann lateinische, griechische und kyrillische Buchstaben enthalten.
}
sheet-inch-words = in, zoll, inch, inches
sheet-no-unit = Gib die Maßeinheit an: mm, cm oder Zoll.
sheet-page-size = Gib eine Breite und eine Höhe von { $least } bis { $most } mm an, etwa 170 × 240 mm oder 7 × 10 Zoll.
sheet-margin = Gib einen einzigen Rand von { $least } bis { $most } mm an, etwa 15 mm oder { 0.5 } Zoll.
sheet-column-width = Gib eine Breite von { $least } bis { $most } mm an, etwa 85 mm oder { 3.5 } in.
sheet-small-type = Die Schrift eines Buchs hat mindestens 7 pt, und so passt Seite { $page } nicht. Wähle größeres Papier oder weniger Inhalt für diese Seite.
sheet-text-room =
    { $text ->
        [back] Der Klappentext passt nicht in 7 pt. Kürze ihn um einige Zeilen.
       *[copyright] Das Impressum passt nicht in 7 pt. Kürze es um einige Zeilen.
    }
sheet-no-cover = Nur ein gebundenes Buch mit Rätseln hat einen Umschlag.
sheet-no-room = Die Gitter passen nicht auf die Seite. Wähle größeres Papier, schmalere Ränder oder weniger Gitter pro Seite.
sheet-small-answers = Die Lösungen sind nur { $millimetres } mm breit und schwer zu lesen.
sheet-small-sums = Summen oder Regeln sind in dieser Größe schwer zu lesen. Wähle weniger Rätsel pro Seite.
sheet-small-grids = Die Gitter sind nur { $millimetres } mm breit, zu klein zum Ausfüllen. Gib jedem mehr Platz.
sheet-fewer-grids = Das Buch hat weniger Gitter pro Seite als gewählt, damit keine Schrift unter 7 pt liegt.
sheet-local-address = Die QR-Codes führen zu { $address }, was nur dieses Gerät öffnen kann. Nimm ein Ninefold, das im Web steht.
sheet-no-qr-code = Dieses Rätsel ist hier zu groß für einen QR-Code.
sheet-link-length = Die Adresse ist zu lang für einen QR-Code.
sheet-font = Die Schrift konnte nicht gelesen werden.

## Text that cannot be read

at-line = Textzeile { $line }: { $problem }
read-empty = Es wurde nichts eingegeben. Füge 81 Felder oder 9 Zeilen zu je 9 ein, mit 0 oder . für leere Felder.
read-no-puzzle = Kein Rätsel gefunden. Füge 81 Felder oder 9 Zeilen zu je 9 ein, mit 0 oder . für leere Felder. Die gepackten Links und Spielstände mancher Apps lassen sich nicht lesen.
read-too-few-cells = { $count ->
    [one] 1 Feld gefunden, ein Rätsel braucht aber 81 ({ $missing } zu wenig).
   *[other] { $count } Felder gefunden, ein Rätsel braucht aber 81 ({ $missing } zu wenig).
}
read-too-many-cells = { $count } Felder gefunden, ein Rätsel braucht aber 81 ({ $extra } zu viel).
read-row-count = { $count ->
    [one] 1 Zeile gefunden, ein Rätsel braucht aber 9.
   *[other] { $count } Zeilen gefunden, ein Rätsel braucht aber 9.
}
read-row-lengths = Jede Zeile braucht 9 Felder, aber { $rows }.
read-row-length = { $count ->
    [one] Zeile { $row } hat 1 Feld
   *[other] Zeile { $row } hat { $count } Felder
}
read-stray = Unerwartetes Zeichen { $character } in { $cell }. Verwende 1 bis 9 und für jedes leere Feld dasselbe Zeichen, etwa 0 oder einen Punkt.
read-several-digits = In { $cell } steht mehr als eine Ziffer.
read-size = Das ist ein { $side }x{ $side }-Gitter ({ $cells } Felder); unterstützt werden nur 16x16, 12x12, 9x9, 8x8, 6x6 und 4x4.
read-small-size = Das ist ein { $side }x{ $side }-Gitter ({ $cells } Felder); unterstützt wird nur 9x9.
read-other-kind = Das ist ein Rätsel der Variante { $variant }; unterstützt werden nur klassische.
read-not-of-size = Unerwartetes Zeichen { $character } in { $cell }. In ein { $size }-Gitter gehören 1 bis { $side } sowie 0 oder ein Punkt für leere Felder.
read-numeral = Unerwartetes { $text } in { $cell }. Ein { $size }-Gitter nimmt 1 bis 9 und A bis { $last } oder die Zahlen 1 bis { $side }, und einen Punkt für ein leeres Feld.
read-unclear-zero = In diesem { $size }-Gitter kann 0 eine Ziffer oder ein leeres Feld sein. Schreibe für jedes leere Feld einen Punkt, und beginne die Ziffern entweder bei 0, oder bei 1 mit { $last } als letzter.
read-no-high-digit = Das hat die Form eines { $size }-Gitters, aber die Ziffern über 9 sind nicht zu erkennen. Schreibe sie als Buchstaben ab A, oder trenne die Zahlen mit Leerzeichen.
read-cell-count-of-size = { $count } Felder gefunden, aber ein { $size }-Gitter braucht { $cells }.
read-row-count-of-size = { $count ->
    [one] 1 Zeile
   *[other] { $count } Zeilen
} gefunden, ein { $size }-Gitter braucht aber { $side }.
read-row-lengths-of-size = Jede Zeile eines { $size }-Gitters braucht { $side } Felder, aber { $rows }.
read-puzzle-length = Der Wert von „puzzle“ hat { $count ->
    [one] 1 Feld
   *[other] { $count } Felder
}, braucht aber 16, 36, 64, 81, 144 oder 256.
read-json-syntax = Das JSON ist am Ende von „…{ $text }“ fehlerhaft. Dort fehlt ein Komma, eine Klammer oder ein doppeltes Anführungszeichen, oder es ist eines zu viel.
read-json-field = Das Feld „{ $key }“ enthält { $found }, sollte aber aussehen wie { $example }.
read-damaged = { $form ->
    [solo] Das sieht aus wie eine Spiel-ID von Solo, ist aber unvollständig oder beschädigt.
    [short-killer] Das sieht aus wie ein Killer im 81-Zeichen-Format der Foren, ist aber unvollständig oder beschädigt.
    [sumo-cue] Das sieht aus wie ein Killer aus SumoCue oder JSudoku, ist aber unvollständig oder beschädigt.
    [sudoku-wiki] Das sieht aus wie ein Link zu SudokuWiki, ist aber unvollständig oder beschädigt.
    [f-puzzles] Das sieht aus wie ein Link zu f-puzzles, ist aber unvollständig oder beschädigt.
    [sudoku-pad] Das sieht aus wie ein Link zu SudokuPad, ist aber unvollständig oder beschädigt.
    [sudoku-maker] Das sieht aus wie ein Link zu SudokuMaker, ist aber unvollständig oder beschädigt.
    [interactive-solver] Das sieht aus wie ein Link zu Interactive Sudoku Solver, ist aber unvollständig oder beschädigt.
    [json] Dieses JSON-Objekt ist unvollständig, daher kann ein Teil des Rätsels oder seiner Regeln fehlen.
   *[link] Das sieht aus wie ein Ninefold-Link, ist aber unvollständig oder beschädigt.
}
format-refuses = Dieses Format kann die Regeln der Variante { $kind } nicht abbilden. Verwende JSON.
format-refuses-setter = Dieses Format kann die eigenen Zeichnungen oder Regeln des Rätsels nicht abbilden. Verwende JSON.
read-encoding = Die Kodierung ist weder UTF-8 noch UTF-16 mit Byte Order Mark. Falls das eine Textdatei ist, speichere sie als UTF-8.
read-unclear-edge = Wegen leerer Zeilen oder Spalten um diese Tabelle ist unklar, wo das Gitter beginnt. Kopiere nur seine 9 mal 9 Felder oder schreibe 0 in die leeren.
read-quoted = „{ $words }“
read-other-rules = Dieses Rätsel scheint eine Regel zu haben, die Ninefold nicht kennt: { $names }. Um das Gitter ohne sie zu lesen, entferne sie aus dem Text.
read-clues-missing = { $rule ->
    [killer] Im Text steht „{ $words }“, aber keine Käfige in einer Form, die Ninefold liest. Entferne das und zeichne sie unter „Lösen“ mit „Regeln bearbeiten“.
    [jigsaw] Im Text steht „{ $words }“, aber keine Regionen in einer Form, die Ninefold liest. Entferne das und zeichne sie unter „Lösen“ mit „Regeln bearbeiten“.
   *[other] Im Text steht „{ $words }“, aber keine Zeichen dieser Regel in einer Form, die Ninefold liest. Entferne das und zeichne sie unter „Lösen“ mit „Regeln bearbeiten“.
}
read-json-key = In JSON heißt ihr Feld „{ $key }“.
read-late-rule = „{ $words }“ nennt nach dem letzten Rätsel eine Regel, die nicht angewendet wurde. Setze das über die gemeinten Rätsel oder entferne es.
read-lone-map = Das scheint ein Plan der Regionen oder Käfige zu sein, aber das Gitter dazu fehlt. Setze ihn direkt hinter sein Rätsel.
read-sum-missing = Das enthält einen Plan der Käfige, aber keine Summe für den Käfig „{ $letter }“. Schreibe die Summen darunter, etwa „a=12 b=7“.
read-unread-link = Das ist ein Link zu { $site }, dessen Rätsel oft weitere Regeln haben, und Ninefold kann ihn nicht entpacken. Füge das Gitter als Text ein oder tippe es ab.
read-short-link = Das ist ein Kurzlink: Das Rätsel liegt auf dem Server von { $site }, den Ninefold nie anfragt. Nötig ist der lange Link mit mehreren hundert Zeichen. Frage danach, wer das Rätsel gemacht hat, oder nimm ihn aus „Export“ in f-puzzles oder SudokuMaker.
read-too-large = Das ist mehr, als ein Rätsel braucht. Ein Link darf entpackt höchstens { NUMBER($most) } Zeichen haben.
read-not-square = Das Gitter dieses Rätsels ist nicht quadratisch; unterstützt werden nur 16x16, 12x12, 9x9, 8x8, 6x6 und 4x4.
read-only-candidates = Das scheint ein Rätsel aus Kandidaten zu sein (Sukaku), mit zu wenigen Vorgaben für ein Sudoku. Diese Regel kennt Ninefold nicht.
read-cell-list = Das scheint die Felder einzeln aufzuzählen, mit Zeile und Spalte. Diese Form wird nicht unterstützt: Exportiere das Rätsel als Gitter oder als eine Textzeile.
read-rounded = Eine Tabellenkalkulation hat dieses Rätsel zur Zahl { $number } gerundet, seine Ziffern sind verloren. Formatiere die Spalte als Text und gib das Rätsel neu ein.
read-empty-field = Wo die anderen Textzeilen ein Rätsel haben, ist diese leer.
read-field-error = Wo die anderen Textzeilen ein Rätsel haben, steht hier der Tabellenfehler { $field }. Formatiere die Spalte als Text und gib das Rätsel neu ein.

## Grids that are not puzzles

fault-duplicate = Die Ziffer { $digit } steht zweimal in { $house }: in { $first } und in { $second }.
fault-no-mend = Dieses Rätsel hat keine Lösung, obwohl keine Ziffer doppelt vorkommt. Prüfe die Vorgaben auf Tippfehler: Eine einzelne Änderung genügt nicht, vielleicht sind also mehrere falsch oder verrutscht.
fault-mendable = Dieses Rätsel hat keine Lösung, obwohl keine Ziffer doppelt steht. Suche nach einer vertippten Vorgabe.
fault-rule-missing = Es kann auch eine Regel fehlen: Hat das Original Diagonalen, Regionen, Käfige oder andere Zeichen?
fault-needs-diagonals = Oder es fehlt eine Regel: Es hat genau eine, wenn auch beide Diagonalen jede Ziffer enthalten.
fault-name-diagonals = Für diese Regel schreibe „Sudoku X“ in die Textzeile darüber.
fault-mends = { $more ->
    [0] Nach jeder dieser Änderungen bleibt genau eine Lösung, die wahrscheinlichste zuerst: { $mends }.
   *[other] Nach jeder dieser Änderungen bleibt genau eine Lösung, die wahrscheinlichste zuerst: { $mends } (weitere: { $more }).
}
fault-several = Dieses Rätsel hat mehr als eine Lösung. Vielleicht fehlt eine Vorgabe, oder eine ist falsch.
fault-few-clues = Nötig sind mindestens { $fewest } Vorgaben, hier { $clues ->
    [one] ist es nur eine
   *[other] sind es { $clues }
}.
fault-differences = { $more ->
    [0] Zwei der Lösungen unterscheiden sich in { $cells }.
    [one] Zwei der Lösungen unterscheiden sich in { $cells } und einem weiteren Feld.
   *[other] Zwei der Lösungen unterscheiden sich in { $cells } und { $more } weiteren Feldern.
}
flaw-broken-sum = Mit den Vorgaben im Käfig bei { $cell } ist seine Summe { $sum } nicht zu erreichen.
flaw-broken-rule = Bei { $cells } ist eine Regel verletzt. { $rule }
flaw-rule-in-prose = Text oder Zeichnung dieses Rätsels enthalten wohl eine Regel, die Ninefold nicht kennt. Tipps und Lösen sind aus, aber es lässt sich so spielen und drucken.
flaw-unknown-rule = Dieses Rätsel hat eine Regel, die Ninefold nicht kennt: { $names }. Tipps und Lösen sind aus, aber es lässt sich so spielen und drucken.
flaw-no-solution = Dieses Rätsel hat keine Lösung, obwohl es noch keine Regel verletzt. Vergleiche seine Vorgaben und Umrandungen mit dem Original.
flaw-several = Dieses Rätsel hat mehr als eine Lösung. Vielleicht fehlt eine Vorgabe oder eine Regel.
flaw-undecided = Dieses Gitter ist unentschieden: Die Suche hat ihre Grenze erreicht, bevor klar war, ob es genau eine Lösung gibt.
change-clue = Die { $digit } in { $cell } durch { $to } ersetzen
move-clue = Die { $digit } von { $cell } nach { $to } verschieben
swap-clues = { $first } und { $second } tauschen
remove-clue = Die { $digit } in { $cell } entfernen
add-clue = Die { $digit } in { $cell } eintragen

## Puzzles that cannot be made

generate-extreme = Rätsel der Stufe Extrem werden nicht erstellt; die höchste Stufe ist Meister.
generate-clue-range = Wähle { $fewest } bis { $most } Vorgaben.
generate-level-clue-range = Wähle für die Stufe { $level } zwischen { $fewest } und { $most } Vorgaben.
generate-symmetry = Mit der Symmetrie „Vierteldrehung“ sind { $clues } Vorgaben nicht möglich: Die Zahl muss ein Vielfaches von vier oder um eins größer sein.
generate-not-reached = { $wanted } Vorgaben wurden nicht erreicht: Im besten Fall blieben { $remaining }. Wähle mehr Vorgaben oder keine Symmetrie.
generate-size = Die Variante { $kind } gibt es in { $sizes }.
generate-rules = Rätsel der Variante { $kind } werden nicht erzeugt. Wähle { $kinds }.
generate-no-grid = Kein Gitter in { $size } erfüllt diese Regeln zugleich: { $rules }.
generate-mix = Eine Mischung hat höchstens { $most } Arten. Freie Bereiche werden nicht mit einer Regel fürs ganze Gitter gemischt, und Kropki nicht mit dem Verbot von Nachbarzahlen.
generate-level = Die Variante { $variant } gibt es auf Stufe { $levels }.
generate-clues-without-level = Wähle für { $variant } eine Stufe. Die Zahl der Vorgaben allein genügt nur bei klassischen 9×9-Rätseln.
generate-too-rare = Die Technik „{ $technique }“ ist zu selten: Es wurde kein Rätsel gefunden, das sie braucht und nichts Schwereres.
generate-not-found = Kein Rätsel hat alle diese Bedingungen erfüllt. Versuche es mit einer anderen Zahl von Vorgaben oder ohne Symmetrie.

## Links that do not open

link-length = Dieser Link ist beschädigt: Sein Rätsel hat { $length ->
    [one] 1 Feld
   *[other] { $length } Felder
} statt 81. Vielleicht wurde er abgeschnitten.
link-code = Dieser Link ist beschädigt: Sein Rätsel lässt sich nicht lesen. Vielleicht wurde er abgeschnitten.
link-character = Dieser Link ist beschädigt: Sein Rätsel enthält ein Zeichen, das weder Ziffer noch Punkt ist.
link-no-solution = Dieser Link lässt sich nicht spielen: Das Gitter hat keine Lösung.
link-several-solutions = Dieser Link lässt sich nicht spielen: Das Gitter hat mehr als eine Lösung.
link-undecided = Dieser Link ist noch nicht spielbar: Die Suche hat ihre Grenze erreicht, bevor klar war, ob das Gitter genau eine Lösung hat.
link-position = Dieser Link ist beschädigt: Seine Einträge und Notizen lassen sich nicht lesen. Vielleicht wurde er abgeschnitten.
link-newer = Dieser Link stammt aus einer neueren Version von Ninefold. Lade neu, um zu aktualisieren.

## Steps of logic

step-heading = { $level }, Wertung { $rating }. z4s6 heißt Zeile 4, Spalte 6.
step-heading-unrated = { $level }, Wertung { $rating } oder mehr. z4s6 heißt Zeile 4, Spalte 6.
step-line = { $technique }: { $explanation }
step-solved = Gelöst: { $grid }
step-stopped = Hier endet die Logik von Ninefold, bei { $count } offenen Feldern; weiter ginge es nur mit Raten: { $grid }
step-look-at = Sieh dir { $place } an.
step-look-at-cell = Sieh dir das schattierte Feld in Zeile { $row }, Spalte { $column } an.
step-look-at-digit = Sieh dir an, wo die { $digit } noch stehen kann.
step-put = Trage die { $digit } in { $cell } ein.
step-remove = Streiche { $removals }.
step-removal = { $digits } in { $cells }
step-last-cell = In { $house } ist nur noch { $cell } leer, und es fehlt die { $digit }.
step-hidden-single = In { $house } bleibt für die { $digit } nur ein Platz: { $cell }.
step-naked-single = In { $cell } ist alles bis auf die { $digit } ausgeschlossen.
step-locked = In { $base } kann die { $digit } nur in { $cells } stehen. Diese Felder liegen auch in { $cover }, also scheidet die { $digit } dort in allen anderen Feldern aus.
step-naked-subset = Für { $cells } kommen zusammen nur { $digits } infrage. Damit sind diese Ziffern in { $house } vergeben.
step-hidden-subset = In { $house } können die Ziffern { $digits } nur in { $cells } stehen. Für andere Ziffern bleibt in diesen Feldern kein Platz.
step-guess = Diese Stellung übersteigt die Logik von Ninefold. Der Schritt ist darum geraten, aber an der Lösung geprüft.
step-fish = In { $base } kann die { $digit } nur in { $cover } stehen. Damit ist die { $digit } in jeder dieser kreuzenden Linien vergeben und scheidet in deren übrigen Feldern aus.
step-finned-fish = In { $base } kann die { $digit } nur in { $cover } oder in der Flosse { $fins } stehen. Entweder steht die { $digit } in der Flosse, oder das Muster beansprucht die Ziffer in { $cover }. Ein Feld dieser Linien, das die ganze Flosse sieht, verliert sie also.
step-first-link = Steht die { $digit } nicht in { $from }, bleibt dafür in { $house } nur { $to }.
step-next-link = Dann steht die Ziffer nicht in { $from }, also bleibt dafür in { $house } nur { $to }.
step-link-ends = Die { $digit } steht also in { $first } oder in { $last }. Ein Feld, das beide Enden sieht, kann diese Ziffer nicht enthalten.
step-twins = { $first } und { $last } haben dieselben zwei Kandidaten.
step-suppose = Angenommen, { $cell } ist { $digit }.
step-suppose-not = Angenommen, { $cell } ist nicht { $digit }.
step-then = Dann folgt: { $clauses }.
step-chain-in-house = { $link ->
    [first] Angenommen, { $cell } ist nicht { $digit }. Dann steht die { $digit } in { $other } (einziger anderer Platz in { $house }).
   *[next] Damit ist { $cell } nicht { $digit }, also steht die { $digit } in { $other } (einziger anderer Platz in { $house }).
}
step-chain-in-cell = { $link ->
    [first] Angenommen, { $cell } ist nicht { $digit }. Dann steht dort die { $other }.
   *[next] Damit ist { $cell } nicht { $digit }, also steht dort die { $other }.
}
step-chain-in-groups = { $link ->
    [first] Angenommen, die { $digit } steht nicht in { $from }. Dann bleibt dafür in { $house } nur { $to }.
   *[next] Damit steht die { $digit } nicht in { $from }, also bleibt dafür in { $house } nur { $to }.
}
step-chain-contradicts = Das widerspricht der Annahme am Anfang.
step-chain-loops = Die Enden schließen einander aus, und so wird die Kette zur Schleife: Jede schwache Verbindung darin hat genau ein wahres Ende.
step-chain-ends = Also ist mindestens ein Ende wahr, { $first } oder { $last }, und was beiden widerspricht, ist falsch.
step-cell-is = { $cell } ist { $digits }.
step-wing = Ist das erste Feld { $digits }, dann steht die { $target } in { $wing }.
step-one-of = Also steht die { $digit } in einem der Felder { $cells }. Ein Feld, das jedes davon sieht, kann diese Ziffer nicht enthalten.
step-almost-locked = In { $cells } stehen alle bis auf eine der Ziffern { $digits }.
step-one-link = Jeder Platz für die { $link } in der einen Menge sieht jeden in der anderen. Eine Menge muss also ohne diese Ziffer auskommen und braucht alle ihre übrigen. Für { $target } heißt das: Die Ziffer steht in einer der Mengen, und ein Feld, das dort alle ihre Plätze sieht, verliert sie.
step-two-links = Für { $links } gilt jeweils: Jeder Platz in der einen Menge sieht jeden in der anderen. Jede Menge erhält also eine der beiden Ziffern und braucht alle ihre übrigen. Ein Feld, das alle verbliebenen Plätze einer solchen Ziffer sieht, verliert sie.
step-grave = Angenommen, man könnte { $guardians } streichen. Dann hätte jedes offene Feld zwei Kandidaten und jede Ziffer zwei Plätze in jeder Einheit. Das ergibt nie genau eine Lösung.
step-deadly = Angenommen, man könnte { $guardians } streichen. Dann stünden in { $cells } nur { $digits }, und durch Vertauschen entstünde eine zweite Lösung.
step-escape-cell = Also muss { $digits } in { $cell } stehen.
step-escape-subset = Also muss { $digits } in einem der Felder { $cells } stehen. Zusammen mit { $others } sind damit { $held } in { $house } vergeben.
step-escape-locked = In { $house } muss die { $digit } in einem der Felder { $cells } stehen. Im anderen steht also einer der zusätzlichen Kandidaten.
step-contradiction = Aber { $cell } kann nicht zugleich { $digit } und nicht { $digit } sein. Die Annahme war also falsch.
step-cases = In { $house } steht die { $digit } in { $cells }.
step-cases-agree = Alle Fälle führen zum selben Ergebnis.
step-common-peers = In { $house } kann die { $digit } nur in { $cells } stehen. Ein Feld, das jedes dieser Felder sieht, kann die Ziffer nicht enthalten.
step-leftovers = In { $lines } stehen insgesamt dieselben Ziffern wie in den Regionen, die größtenteils darin liegen. Was diese Regionen dort übrig lassen ({ $inside }), enthält also dieselben Ziffern wie das, was hinausragt ({ $outside }). In { $lacking } ist kein Platz für { $digits }.
step-one-leftover = In { $lines } stehen insgesamt dieselben Ziffern wie in den Regionen, die größtenteils darin liegen. Diese Regionen lassen dort ein Feld übrig ({ $inside }) und ragen mit einem hinaus ({ $outside }), also enthalten beide dieselbe Ziffer. In { $lacking } ist kein Platz für { $digits }.
step-add-up = Addiere die Käfige im schattierten Bereich: { $houses }.
step-cage-needs = Der Käfig aus { $cells } hat die Summe { $left }.
step-cage-has = In { $cage } ist bisher die Summe { $placed } erreicht. Für { $cells } bleibt der Rest { $left }.
step-cage-ways = { $count ->
    [one] Mit den Ziffern, die dort noch passen, geht nur { $ways }.
   *[other] Mit den Ziffern, die dort noch passen, geht { $ways }.
}
step-cage-many-ways = Mit den Ziffern, die dort noch passen, gibt es dafür { $count } Kombinationen.
step-cage-order = Eine Ziffer bleibt nur dann in einem Feld, wenn die anderen Felder den Rest aufnehmen können.
step-cage-holds = Der Käfig enthält also die { $digit }, und zwar in { $cells }. Ein Feld, das jeden dieser Plätze sieht, kann sie nicht enthalten.
step-cage-confined = In { $house } kann die { $digit } nur in { $cells } stehen. Sie liegt also in { $cage } und kommt in keinem anderen seiner Felder vor.
step-cage-ways-with = Mit der { $digit } geht nur { $ways }.
step-clue-limits = In { $cells } fällt ein Kandidat weg, wenn keine der übrigen Ziffern dazu passen.
step-span = { $least } bis { $most }
step-yellow-cell = Das gelbe Feld
step-green-cell = Das grüne Feld
step-look-at-clue = Sieh dir die schattierten Felder und ihre Regel an: { $rule }.
step-clue-leaves-one = { $cell } kann mit den Ziffern, die schon stehen, nur { $digit } sein.
step-clue-leaves = { $cell } kann mit den Ziffern, die schon stehen, nur { $left } sein. Davon ist dort nur noch { $digit } frei.
step-notes-keep-rule = { $rule } Die kleinen Ziffern berücksichtigen das schon.
step-clue-bars = { $cell } kann damit nicht { $barred } sein. Vom Rest ist dort nur noch { $digit } frei.
step-no-partner = Zu { $digits } würde dort überhaupt keine Ziffer passen.
step-partners = { $cell } ist { $digits }, also kann sein Partner nur { $left } sein.
step-partners-bar = { $cell } ist { $digits }, also kann sein Partner nicht { $barred } sein.
step-sum-of-others = { $cell } muss { $left } sein, denn die Felder, deren Summe es ist, ergeben { $goal }.
step-sum-leaves = { $cell } muss { $left } sein: Die Summe ist { $goal }, und ihre übrigen Felder ergeben { $rest }.
step-sum-matches = { $cell } muss { $left } sein. Sein Teil muss einem anderen gleichen, der { $goal } ergibt, und der Rest seines Teils ergibt { $rest }.
step-thermo-up = Von der Kugel aufwärts gezählt sind seine Felder mindestens { $digits }.
step-thermo-down = Von der Spitze abwärts gezählt sind seine Felder höchstens { $digits }.
step-whisper-side =
    { $level ->
        [low] { $cell } ist niedrig: { $digits }. Also ist sein Nachbar auf der Linie hoch: { $left }.
       *[high] { $cell } ist hoch: { $digits }. Also ist sein Nachbar auf der Linie niedrig: { $left }.
    }
step-renban-runs = Mit den übrigen Ziffern ist die Linie { $runs }.
step-only-place-in-clue = { $cell } ist der letzte Platz für die { $digit }, die das Zeichen braucht.
step-quadruple-needs =
    { $count ->
        [4] Die vier Ziffern des Kreises brauchen alle vier Felder, also passt nichts anderes.
       *[other] Nur { $count } seiner Felder können { $digits } aufnehmen, also passt dort nichts anderes.
    }
step-between-circles = Kein Kreis liegt unter { $low } oder über { $high }, und die Linie bleibt echt dazwischen.
step-between-end =
    { $level ->
        [low] { $cell } ist der kleinere Kreis, denn die Linie reicht bis { $limit } oder höher. Der andere liegt also über { $limit }.
       *[high] { $cell } ist der größere Kreis, denn die Linie reicht bis { $limit } oder tiefer. Der andere liegt also unter { $limit }.
    }
step-sandwich-empty = Die Summe ist 0, also stehen die 1 und die { $side } nebeneinander.
step-sandwich-room =
    { $most ->
        [1] Für { $sum } braucht es ein Feld. Genau so viel Platz muss zwischen der 1 und der { $side } sein.
       *[other] Für { $sum } braucht es { $room } Felder. Genau so viel Platz muss zwischen der 1 und der { $side } sein.
    }
step-sandwich-ways = Die 1 und die { $side } haben ihre zwei Felder, also steht dazwischen { $ways }.
step-required = Das geht hier nicht ohne eine { $digit } in { $cells }. Ein Feld, das sie alle sieht, kann sie nicht haben.
step-drawn-required = Die gelben Felder schaffen das nicht ohne eine { $digit }, also ist eine der blauen wahr. Jede davon sperrt das Rote.
step-clue-trial = Wäre { $cell } { $digits }, könnten die übrigen Ziffern für { $cells } diese Regel nicht einhalten.
step-drawn-clue-trial = Probiere { $digits } im gelben Feld und streiche es, wo dieses hinsieht. Dann können die schattierten Felder die Regel nicht einhalten.
step-through-clues = Hier sperrt eine Ziffer eine andere auch dann, wenn beide zusammen die Regel eines Zeichens verletzen würden.
step-cage-of = Käfig { $total }
step-clause-ruled-out = { $cell } ist nicht { $digits } ({ $clue })
step-clause-narrowed = { $cells } verlieren, was nicht mehr passt ({ $clue })
step-no-way-for-clue = Aber damit bleibt kein Weg für { $cells } ({ $clue }).
step-houses-make = Für { $houses } ist die Summe aller Ziffern { $total }.
step-innies = { $count ->
    [one] Die Käfige, die ganz darin liegen, ergeben { $caged }. Für das übrige Feld { $cells } bleibt der Rest { $total }.
   *[other] Die Käfige, die ganz darin liegen, ergeben { $caged }. Für die übrigen Felder { $cells } bleibt der Rest { $total }.
}
step-outies = { $count ->
    [one] Die Käfige, die hineinreichen, ergeben { $caged }. Das hinausragende Feld { $cells } ist also { $total }.
   *[other] Die Käfige, die hineinreichen, ergeben { $caged }. Die hinausragenden Felder { $cells } ergeben also { $total }.
}
step-innies-and-outies = Die Käfige, die größtenteils darin liegen, ergeben { $caged }. Sie lassen { $innies } übrig und ragen mit { $outies } hinaus.
step-so = Also gilt { $equation }.
step-with-digits = Mit den schon eingetragenen Ziffern gilt { $equation }.
step-no-way-to-sum = Ein Kandidat fällt weg, wenn die Rechnung mit den anderen Feldern nicht aufgehen kann.
step-colours = Verbinde die Felder, die in einer Einheit die einzigen zwei Plätze für die { $digit } sind, und färbe sie abwechselnd: die eine Farbe für { $first }, die andere für { $second }. Die { $digit } steht in allen Feldern einer Farbe und in keinem der anderen.
step-colour-trap = Ein Feld, das beide Farben sieht, kann also nicht { $digit } sein.
step-colour-clash = Aber { $one } und { $other } haben dieselbe Farbe und sehen einander. Also steht die { $digit } in keinem Feld dieser Farbe.
step-remote-pair = Diese Felder können nur { $digits } enthalten, und zwar abwechselnd entlang einer Kette: die eine Ziffer in { $first }, die andere in { $second }.
step-remote-pair-ends = Ein Feld, das aus jeder der beiden Gruppen eines sieht, kann also nicht { $either } sein.
step-swappable = Dann stünden in { $cells } aber nur { $digits }, und durch Vertauschen entstünde eine zweite Lösung.
step-avoidable = Was in { $solved } steht, war nicht vorgegeben. Angenommen, man könnte { $guardians } streichen. Dann stünden in { $cells } zwei Ziffern über Kreuz, und durch Vertauschen entstünde eine zweite Lösung.
step-sue-de-coq = Für die { $count } Felder { $cells } kommen zusammen nur { $count } Ziffern infrage: { $digits }.
step-sue-de-coq-wing = Die Plätze für { $digits } liegen dabei alle in { $house }.
step-sue-de-coq-ends = Keine Ziffer kann dort zweimal stehen, also steht jede genau einmal. Ein Feld, das dort alle ihre Plätze sieht, verliert sie.
step-almost-locked-wing = Die erste Menge enthält { $x } oder { $y }. Enthält sie { $x }, muss die zweite ohne diese Ziffer auskommen und braucht alle ihre übrigen. Enthält sie { $y }, gilt das für die dritte. Für { $target } heißt das in beiden Fällen: Die Ziffer steht in einer dieser zwei Mengen, und ein Feld, das dort alle ihre Plätze sieht, verliert sie.
step-nested = Angenommen, { $cell } ist { $digit }. { $count ->
    [0] Nackte und versteckte Einer sowie einfache Muster führen dann zu einem Widerspruch.
    [one] Das führt über einen Unterfall zu einem Widerspruch.
   *[other] Das führt über { $count } Unterfälle zu einem Widerspruch.
}
step-suppose-also = Weiter angenommen, { $cell } ist { $digit }.
step-assumption-failed = Die Annahme „{ $cell } ist { $digit }“ war also falsch.
step-in-case = [Fall { $case }: { $text }]
step-case-failed = Dieser Fall ist gescheitert, also ist { $cell } nicht { $digit }.
step-no-candidate = Aber dann bleibt für { $cell } keine Ziffer.
step-no-place = Aber dann bleibt in { $house } kein Platz für die { $digit }.
step-clause-locked = { $cells } ist { $digit } (einzige Plätze in { $house })
step-clause-naked-pair = { $cells } beanspruchen { $digits } (nacktes Paar)
step-clause-hidden-pair = { $cells } sind für { $digits } reserviert (verstecktes Paar in { $house })
step-clause-is-not = { $cell } ist nicht { $digit }
step-clause-excluded = { $cell } ist nicht { $digit } (wegen { $rival })
step-clause-last-in-cell = { $cell } ist { $digit } (letzter Kandidat)
step-clause-last-in-house = { $cell } ist { $digit } (letzter Platz in { $house })
step-within = in { $house }
step-within-box = { $position ->
    [top-left] im Block oben links
    [top] im Block oben in der Mitte
    [top-right] im Block oben rechts
    [left] im Block links in der Mitte
    [centre] im Block in der Mitte
    [right] im Block rechts in der Mitte
    [bottom-left] im Block unten links
    [bottom] im Block unten in der Mitte
   *[bottom-right] im Block unten rechts
}
step-within-region = in der schattierten Region
step-look-within = Suche { $within }.
step-look-at-cage = Sieh dir den schattierten Käfig mit der Summe { $total } an.
step-look-at-cells = { $count ->
    [one] Sieh dir das schattierte Feld an: { $cells }.
   *[other] Sieh dir die schattierten Felder an: { $cells }.
}
step-drawn-put = Trage die { $digit } ins grüne Feld ein.
step-drawn-remove = Streiche, was rot ist: { $digits }.
step-drawn-remove-all = Streiche, was rot ist.
step-drawn-last-cell = Nur das grüne Feld ist { $within } noch leer, und nur die { $digit } fehlt dort. Also gehört sie hinein.
step-drawn-blocked = { $count ->
    [one] Die { $digit } auf Gelb sperrt jedes andere leere Feld { $within }. Also gehört die { $digit } dort ins grüne Feld.
   *[other] Die Ziffern auf Gelb sperren jedes andere leere Feld { $within }. Also gehört die { $digit } dort ins grüne Feld.
}
step-drawn-last-place = Die kleinen Ziffern zeigen, was wo noch möglich ist. Für die { $digit } bleibt { $within } nur ein Platz: das grüne Feld.
step-drawn-sees-all = Jede Ziffer auf Gelb sperrt das grüne Feld. Zusammen sind das alle bis auf die { $digit }, also passt dort nur sie.
step-drawn-last-digit = Die kleinen Ziffern zeigen, was wo noch möglich ist. Für das grüne Feld bleibt nur die { $digit }.
step-drawn-one-of = Die { $digit } { $within } muss eine der blauen sein.
step-drawn-locked = Die { $digit } { $base } muss eine der blauen sein. Sie liegen alle { $cover }, also kann sie dort in keinem anderen Feld stehen.
step-drawn-common-peers = Die { $digit } { $within } muss eine der blauen sein. Welche es auch ist, sie sperrt das Rote.
step-drawn-naked-subset = In die gelben Felder passen nur { $digits }. Damit sind diese Ziffern { $within } vergeben.
step-drawn-hidden-subset = Für { $digits } gibt es { $within } nur die gelben Felder. Damit sind sie voll, und für andere Ziffern bleibt kein Platz.
step-drawn-fish = { $lines ->
    [rows] Jede der { $count } schattierten Zeilen braucht eine blaue { $digit }. Die liegen in nur { $count } Spalten, und in jeder davon ist die { $digit } damit vergeben.
   *[columns] Jede der { $count } schattierten Spalten braucht eine blaue { $digit }. Die liegen in nur { $count } Zeilen, und in jeder davon ist die { $digit } damit vergeben.
}
step-drawn-fin-aside = Lass das Eingerahmte zunächst weg.
step-drawn-fin = Entweder gilt das, oder eine eingerahmte { $digit } stimmt. Das Rote ist in beiden Fällen gesperrt.
step-drawn-colours = Jeder Pfeil verbindet die einzigen zwei Plätze für eine { $digit }: Ein Ende stimmt, das andere nicht. Entweder stimmen alle blauen oder alle eingerahmten.
step-drawn-colour-trap = Das Rote wird von einer blauen und von einer eingerahmten gesperrt, scheitert also in beiden Fällen.
step-drawn-colour-clash = Aber zwei der blauen sperren einander. Also sind sie alle falsch und jetzt rot gezeichnet.
step-drawn-remote-pair = Jedes gelbe Feld ist { $either } und anders als das nächste entlang der Pfeile. Die blau markierten bekommen also die eine Ziffer, die eingerahmten die andere.
step-drawn-remote-pair-ends = Ein Feld, das von je einem gesperrt wird, verliert { $digits }.
step-drawn-cell-is = Das gelbe Feld kann nur { $digits } sein.
step-drawn-almost-locked = Diese Gruppe aus { $count } gelben Feldern hat nur eine Ziffer zu viel: Sie hat { $digits }. Verliert sie eine, braucht sie alle anderen.
step-drawn-wing = Das gelbe Feld kann nur { $digits } sein. Ist es { $first }, bleibt einem schattierten Feld nur { $target }. Ist es { $second }, dem anderen.
step-drawn-wing-ends = In jedem Fall stimmt eine blaue { $target }, und sie sperrt das Rote.
step-drawn-one-link = Die eingerahmte { $link } der einen Gruppe sperrt die der anderen, eine Gruppe bleibt also ohne. Sie braucht dann ihre blaue { $target }, die das Rote sperrt.
step-drawn-two-links = Die eingerahmten { $links } passen je nur auf eine Seite. Jede nimmt also eine und braucht alle ihre blauen Ziffern. Das sperrt das Rote.
step-drawn-almost-locked-wing = Die erste der drei Gruppen hat { $x } oder { $y }. Bei { $x } verliert die zweite diese Ziffer und braucht alle anderen. Bei { $y } die dritte.
step-drawn-sue-de-coq = Die { $count } gelben Felder haben zusammen nur { $count } Ziffern. Die blauen liegen alle { $block }, die eingerahmten { $line }.
step-drawn-sue-de-coq-ends = Keine Ziffer passt also in zwei gelbe Felder, und um die zu füllen, braucht es alle. Jede ist damit dort vergeben, was das Rote sperrt.
step-drawn-deadly = Ohne das Eingerahmte stünden in den gelben Feldern nur { $digits }. Die ließen sich tauschen, und es gäbe zwei Lösungen. Es gibt aber nur eine.
step-drawn-avoidable = Kein gelbes Feld war vorgegeben. Ohne das Eingerahmte stünden dort zwei Ziffern über Kreuz, die sich zu einer zweiten Lösung tauschen ließen.
step-drawn-grave = Ohne das Eingerahmte hätte jedes leere Feld noch zwei Ziffern und jede Ziffer zwei Plätze, wo immer sie fehlt. So ein Gitter hat nie genau eine Lösung.
step-drawn-escape-cell = Also stimmt etwas Eingerahmtes. Alles davon liegt in einem Feld, das daher { $digits } sein muss.
step-drawn-escape-digit = Also stimmt eine eingerahmte { $digit }. Welche es auch ist, sie sperrt das Rote.
step-drawn-escape-subset = Also stimmt eine dieser Zusatzziffern. Mit den nun auch eingerahmten Feldern sind damit { $held } { $within } vergeben.
step-drawn-escape-locked = Also bekommt eines der beiden Felder eine eingerahmte Ziffer. Das andere braucht die { $digit }, die { $within } sonst keinen Platz hat.
step-drawn-swappable = Dann stünden in den gelben Feldern aber nur { $digits }. Die ließen sich zu einer zweiten Lösung tauschen.
step-drawn-leftovers = Der schattierte Streifen enthält dieselben Ziffern wie die Regionen, die größtenteils darin liegen. Das Gelbe darin muss also dem Gelben außerhalb gleichen.
step-drawn-leftover-lacks = { $side ->
    [inside] Nichts Gelbes im Streifen kann { $digits } sein, also auch nichts Gelbes außerhalb.
   *[outside] Nichts Gelbes außerhalb des Streifens kann { $digits } sein, also auch nichts Gelbes darin.
}
step-drawn-clue-limits = Mit dem Roten ließe sich diese Regel in den gelben Feldern nicht mehr einhalten.
step-drawn-link-in-house = { $link ->
    [first] Angenommen, die { $digit } { $within } ist nicht die eingerahmte ({ $from }). Dann ist es die blaue ({ $to }): Sonst hat sie keinen Platz.
   *[next] Das sperrt die nächste eingerahmte { $digit } ({ $from }). Die { $digit } { $within } ist also die blaue ({ $to }): Sonst hat sie keinen Platz.
}
step-drawn-link-in-cell = { $link ->
    [first] Angenommen, das gelbe Feld ({ $cell }) ist nicht { $digit }. Dann ist es { $other }, denn sonst passt dort nichts.
   *[next] Das sperrt die { $digit } im nächsten gelben Feld ({ $cell }), dem damit nur { $other } bleibt.
}
step-drawn-chain-ends = Ist das erste Ende der Kette falsch, stimmt also das letzte. Beide Enden liegen auf Gelb, und jedes sperrt das Rote.
step-drawn-loop = Das letzte Ende sperrt das erste, und der Ring ist geschlossen. Entweder stimmt alles Blaue oder alles Eingerahmte. Beides sperrt das Rote.
step-drawn-try-each = Probiere jeden Fall aus.
step-drawn-suppose = { $holds ->
    [yes] Angenommen, das gelbe Feld ({ $cell }) ist { $digit }. Ab hier werden blaue Ziffern wahr und eingerahmte falsch.
   *[no] Angenommen, das gelbe Feld ({ $cell }) ist nicht { $digit }. Ab hier werden blaue Ziffern wahr und eingerahmte falsch.
}
step-drawn-net = { $count ->
    [0] Eine { $digit } im gelben Feld ({ $cell }) führt in eine Sackgasse. In den nächsten Teilen werden blaue Ziffern wahr und eingerahmte falsch.
    [one] Eine { $digit } im gelben Feld ({ $cell }) führt über einen inneren Fall in eine Sackgasse. In den nächsten Teilen werden blaue Ziffern wahr und eingerahmte falsch.
   *[other] Eine { $digit } im gelben Feld ({ $cell }) führt über { $count } innere Fälle in eine Sackgasse. In den nächsten Teilen werden blaue Ziffern wahr und eingerahmte falsch.
}
step-drawn-cage-needs = { $count ->
    [one] Dieser Käfig hat nur ein Feld, und seine Summe ist { $total }.
   *[other] Die { $count } Felder des gelben Käfigs müssen { $total } ergeben.
}
step-drawn-cage-has = { $count ->
    [one] Der gelbe Käfig muss { $total } ergeben und hat bisher { $placed }. Das lässt { $left } für sein letztes Feld.
   *[other] Der gelbe Käfig muss { $total } ergeben und hat bisher { $placed }. Das lässt { $left } für seine { $count } leeren Felder.
}
step-drawn-in-no-way = Das Rote kommt in keiner dieser Summen vor.
step-drawn-cage-holds = Jede Möglichkeit enthält eine { $digit }, also stimmt eine der blauen. Welche es auch ist, sie sperrt das Rote.
step-drawn-cage-confined = Die { $digit } { $within } muss eine der blauen sein. Der gelbe Käfig hat seine { $digit } also dort und sonst nirgends.
step-drawn-houses-make = { $count ->
    [one] Der schattierte Bereich hat jede Ziffer einmal, das macht { $total }.
   *[other] Der schattierte Bereich hat jede Ziffer { $count }-mal, das macht { $total }.
}
step-drawn-innies = { $count ->
    [one] Seine ganzen Käfige ergeben { $caged }, das lässt { $total } für das letzte Feld.
   *[other] Seine ganzen Käfige ergeben { $caged }, das lässt { $total } für die gelben Felder.
}
step-drawn-outies = { $count ->
    [one] Seine Käfige ergeben { $caged }, also ist das hinausragende Feld { $total }.
   *[other] Seine Käfige ergeben { $caged }, also ergeben die gelben Felder außerhalb { $total }.
}
step-drawn-innies-and-outies = Die Käfige, die größtenteils darin liegen, ergeben { $caged }. Ihnen fehlt das Gelbe darin, dafür kommt das Gelbe außerhalb dazu.

## Techniques, by their slugs

technique-last-cell = Letztes Feld
technique-hidden-single = Versteckter Einer
technique-naked-single = Nackter Einer
technique-pointing = Pointing
technique-claiming = Claiming
technique-naked-pair = Nacktes Paar
technique-hidden-pair = Verstecktes Paar
technique-naked-triple = Nacktes Tripel
technique-hidden-triple = Verstecktes Tripel
technique-x-wing = X-Wing
technique-swordfish = Swordfish
technique-skyscraper = Skyscraper
technique-two-string-kite = Two-String Kite
technique-turbot-fish = Turbot Fish
technique-empty-rectangle = Empty Rectangle
technique-xy-wing = XY-Wing
technique-xyz-wing = XYZ-Wing
technique-finned-x-wing = X-Wing mit Flosse
technique-grouped-turbot = Turbot Fish mit Gruppen
technique-w-wing = W-Wing
technique-unique-rectangle = Unique Rectangle
technique-unique-loop = Unique Loop
technique-naked-quad = Nacktes Quadrupel
technique-hidden-quad = Verstecktes Quadrupel
technique-jellyfish = Jellyfish
technique-finned-swordfish = Swordfish mit Flosse
technique-finned-jellyfish = Jellyfish mit Flosse
technique-bug = BUG
technique-wxyz-wing = WXYZ-Wing
technique-x-chain = X-Kette
technique-xy-chain = XY-Kette
technique-vwxyz-wing = VWXYZ-Wing
technique-alternating-inference-chain = Alternierende Kette (AIC)
technique-als-xz = ALS-XZ
technique-nishio = Nishio
technique-forcing-chain = Forcing Chain
technique-forcing-net = Forcing Net
technique-guess = Raten
technique-direct-pointing = Direktes Pointing
technique-direct-claiming = Direktes Claiming
technique-direct-hidden-pair = Direktes verstecktes Paar
technique-direct-hidden-triple = Direktes verstecktes Tripel
technique-common-peer = Gemeinsamer Nachbar
technique-law-of-leftovers = Gesetz der Reste
technique-cage-remainder = Käfigrest
technique-cage-combination = Käfigkombination
technique-rule-of-45 = 45er-Regel
technique-locked-in-cage = Im Käfig gebunden
technique-innies-and-outies = Innies und Outies
technique-innie-outie-difference = Innie-Outie-Differenz
technique-clue-limits = Grenzen eines Zeichens
technique-clue-single = Letzte Ziffer durch eine Regel
technique-thermo-bounds = Thermometer-Grenzen
technique-highs-and-lows = Hoch und niedrig
technique-renban-runs = Renban-Folgen
technique-between-bounds = Zwischen den Kreisen
technique-quadruple-digits = Ziffern eines Quadrupels
technique-sandwich-room = Platz fürs Sandwich
technique-partner-digits = Partnerziffern
technique-sum-bounds = Kleinste und größte Summe
technique-required-digit = Nötige Ziffer
technique-clue-trial = Regelbruch
technique-clue-chain = Kette über Zeichen
technique-remote-pair = Remote Pair
technique-avoidable-rectangle = Avoidable Rectangle
technique-simple-colouring = Einfaches Färben
technique-hidden-rectangle = Hidden Rectangle
technique-sue-de-coq = Sue de Coq
technique-grouped-chain = Kette mit Gruppen
technique-als-xy-wing = ALS-XY-Wing
technique-net-with-patterns = Netz mit Mustern
technique-nested-net = Verschachteltes Netz

## Lessons: what each one's figure shows, why its near miss fails, and how to spot it

chapter-singles = Einer
chapter-singles-summary = Das reicht für die Stufen Leicht und Mittel.
lesson-of-last-cell-idea = Jede Zeile, jede Spalte und jeder 3×3-Block enthält die Ziffern 1 bis 9 je einmal. Diese Zeile hat acht davon, nur die 6 fehlt. Also gehört die 6 in ihr letztes Feld.
lesson-of-last-cell-miss = Sind zwei Felder leer, fehlen 3 und 6. Die Zeile allein verrät nicht, welche wohin gehört.
lesson-of-last-cell-spotting = Sieh nach jeder Ziffer, die du einträgst, in ihrer Zeile, ihrer Spalte und ihrem Block nach einer letzten Lücke.
lesson-of-hidden-single-idea = Der Block oben links braucht eine 1. Eine Zeile oder Spalte hat nur eine, also sperren die Einsen auf Gelb seine obere Zeile, seine untere Zeile und seine linke Spalte. Die 7 belegt ein weiteres Feld. Es bleibt nur ein Feld, und dort steht die 1.
lesson-of-hidden-single-miss = Ohne die 7 bleiben zwei Felder für die 1, und du kannst sie noch nicht eintragen. Notiere sie klein in beiden.
lesson-of-hidden-single-spotting = Nimm eine Ziffer, die schon oft im Gitter steht, und folge ihren Zeilen und Spalten in einen Block, dem sie fehlt.
lesson-of-naked-single-idea = Frage jetzt, was in einem Feld stehen kann. Das grüne Feld „sieht“ jedes Feld seiner Zeile, seiner Spalte und seines Blocks und darf keine Ziffer wiederholen, die es sieht. Es sieht 1, 2, 3, 4, 5, 6, 8 und 9. Nur die 7 bleibt.
lesson-of-naked-single-miss = Ohne die 8 könnte das Feld 7 oder 8 sein. Die Ziffern, die in einem Feld noch möglich sind, heißen Kandidaten und werden klein geschrieben.
lesson-of-naked-single-spotting = Probiere die Felder, in denen eine fast volle Zeile eine fast volle Spalte kreuzt.
chapter-subsets = Überschneidungen und Teilmengen
chapter-subsets-summary = Das kommt auf Stufe Schwer hinzu. Ab hier streicht ein Schritt Kandidaten: die Ziffern, die in einem Feld noch stehen könnten.
lesson-of-pointing-idea = Ab hier zeigt ein Bild nur die Kandidaten, auf die es ankommt. Im Block oben links hat die 5 nur noch zwei Plätze, beide in der zweiten Zeile. Welchen sie auch nimmt, diese Zeile hat damit ihre 5. Streiche also die roten Fünfen im Rest der Zeile.
lesson-of-pointing-miss = Hier hat der Block einen dritten Platz für seine 5, in einer anderen Zeile. Sie könnte dort stehen, also lässt sich nichts streichen.
lesson-of-pointing-spotting = Suche einen Block, in dem alle zwei oder drei Plätze einer Ziffer in einer Zeile oder in einer Spalte liegen.
lesson-of-claiming-idea = Die schattierte Zeile hat nur noch zwei Plätze für ihre 8, beide im mittleren Block. Welchen sie auch nimmt, dieser Block hat damit seine 8. Streiche also die roten Achten im Rest des Blocks. Das ist Pointing andersherum.
lesson-of-claiming-miss = Hier hat die Zeile auch in einem anderen Block Platz für ihre 8. Sie könnte dort stehen, also bleiben die anderen Achten des mittleren Blocks.
lesson-of-claiming-spotting = Nimm eine Zeile oder Spalte mit wenigen Lücken und prüfe, ob eine fehlende Ziffer nur in einen ihrer drei Blöcke passt.
lesson-of-naked-pair-idea = Ein gelbes Feld zeigt alle seine Kandidaten. Diese beiden können nur 4 oder 7 sein. Sie liegen in einer Zeile, also ist eines 4 und das andere 7, auch wenn du noch nicht weißt, welches. Kein anderes Feld der Zeile kann 4 oder 7 sein. Das geht auch in einer Spalte oder einem Block.
lesson-of-naked-pair-miss = Hier könnte eines auch 9 sein. Dann belegen die beiden nur die 4 oder die 7, und du weißt nicht, welche.
lesson-of-naked-pair-spotting = Sind alle Kandidaten notiert, suche Zwillinge in einer Zeile, einer Spalte oder einem Block.
lesson-of-hidden-pair-idea = In der schattierten Zeile hat die 2 nur zwei Plätze, und die 6 dieselben zwei. Also ist ein gelbes Feld 2 und das andere 6. Für die rote 1, 5 und 9 bleibt dort kein Platz.
lesson-of-hidden-pair-miss = Hier hat die 6 einen dritten Platz. Steht sie dort, ist ein gelbes Feld frei für eine andere Ziffer.
lesson-of-hidden-pair-spotting = Zähle die Plätze jeder Ziffer in einer Zeile, einer Spalte oder einem Block. Vergleiche die, die nur zwei haben.
lesson-of-naked-triple-idea = Die drei gelben Felder liegen in einer Spalte und haben zusammen nur drei Kandidaten: 1, 2 und 3. Sie brauchen alle drei, also verliert der Rest der Spalte diese Ziffern. Kein Feld muss alle drei Kandidaten haben.
lesson-of-naked-triple-miss = Mit einer 6 dazu haben die drei Felder zusammen vier Ziffern. Eine bleibt übrig, und du weißt nicht, welche.
lesson-of-naked-triple-spotting = Lass die Felder mit vier oder mehr Kandidaten beiseite und probiere die übrigen zu dritt.
lesson-of-hidden-triple-idea = Im mittleren Block haben 3, 5 und 8 nur in den drei gelben Feldern Platz. Drei Ziffern füllen drei Felder, also bleibt für die roten Kandidaten dort kein Raum.
lesson-of-hidden-triple-miss = Hier hat die 8 Platz in einem vierten Feld. Steht sie dort, ist ein gelbes Feld frei für eine andere Ziffer.
lesson-of-hidden-triple-spotting = Liste in einer Zeile, einer Spalte oder einem Block mit vielen Lücken die Ziffern auf, die nur zwei oder drei Plätze haben.
chapter-wings = Fische, Wings und Rechtecke
chapter-wings-summary = Das kommt auf Stufe Experte hinzu.
lesson-of-x-wing-idea = Jede schattierte Zeile hat nur zwei Plätze für ihre 5, und sie liegen in denselben zwei Spalten. Nimmt die obere Zeile den linken, nimmt die untere den rechten, und umgekehrt. In jedem Fall haben beide Spalten ihre 5, also streiche ihre anderen Fünfen. Zeilen und Spalten können die Rollen tauschen.
lesson-of-x-wing-miss = Hier hat die untere Zeile einen dritten Platz. Steht ihre 5 dort, braucht eine der beiden Spalten ihre 5 von anderswo.
lesson-of-x-wing-spotting = Hebe eine Ziffer hervor und suche vier ihrer Plätze an den Ecken eines Rechtecks.
lesson-of-swordfish-idea = Das ist ein X-Wing mit drei Zeilen. Jede schattierte Zeile braucht eine 3, und alle ihre Plätze liegen in denselben drei Spalten. Keine zwei dieser Dreien passen in eine Spalte, also bekommt jede Spalte eine. Streiche die anderen Dreien dieser Spalten.
lesson-of-swordfish-miss = Hier hat die unterste Zeile Platz in einer vierten Spalte. Steht ihre 3 dort, geht eine der drei Spalten leer aus.
lesson-of-swordfish-spotting = Hebe eine Ziffer hervor und vergleiche die Zeilen, in denen sie zwei oder drei Plätze hat. Dann die Spalten.
lesson-of-remote-pair-idea = Jedes gelbe Feld ist 4 oder 7 und sieht das nächste entlang der Pfeile. Sie wechseln sich also ab: Die zwei blau markierten haben die eine Ziffer, die zwei eingerahmten die andere. Das Feld mit den roten Ziffern sieht je eines. Es sieht eine 4 und eine 7 und kann keine von beiden sein.
lesson-of-remote-pair-miss = Das umrandete Feld sieht nur die zwei blauen, die dieselbe Ziffer haben. Es kann noch die andere sein, und du weißt nicht, welche das ist.
lesson-of-remote-pair-spotting = Suche dieselben zwei Kandidaten in vier oder mehr Feldern und färbe diese Felder abwechselnd.
lesson-of-strong-links-idea = Ein Kandidat ist wahr, wenn er die Ziffer seines Feldes ist, und sonst falsch. Die schattierte Zeile hat nur zwei Plätze für ihre 6: Ist der linke falsch, ist der blaue wahr. Das ist eine starke Verbindung, gezeichnet als durchgezogener Pfeil. Auch ein Feld mit nur zwei Kandidaten ist eine starke Verbindung. Der gestrichelte Pfeil ist eine schwache Verbindung: Ist die blaue 6 wahr, ist eine 6, die sie sieht, falsch. Aneinandergereihte Verbindungen bilden eine Kette.
lesson-of-strong-links-miss = Mit einem dritten Platz gibt es keine starke Verbindung: Ist die linke 6 der Zeile falsch, kann jede der beiden anderen wahr sein.
lesson-of-strong-links-spotting = Hebe eine Ziffer hervor und finde jede Zeile, jede Spalte und jeden Block, wo sie genau zwei Plätze hat.
lesson-of-skyscraper-idea = Jede schattierte Spalte hat eine starke Verbindung für die 1, und ihre unteren Enden liegen in einer Zeile. Angenommen, die 1 oben links ist falsch. Dann ist die darunter wahr, ihre Nachbarin in der Zeile falsch und die 1 oben rechts wahr. Eine der beiden oberen Einsen ist also wahr. Jede rote 1 sieht beide und wird gestrichen.
lesson-of-skyscraper-miss = Hier liegen die unteren Enden in verschiedenen Zeilen. Beide können wahr sein, und dann ist es keine obere 1.
lesson-of-skyscraper-spotting = Suche einen X-Wing, bei dem eine Ecke aus der Reihe fällt.
lesson-of-two-string-kite-idea = Die schattierte Zeile hat eine starke Verbindung für die 9, die schattierte Spalte ebenso. Jede hat ein Ende im Block oben links. Der hat nur eine 9, also ist mindestens eines dieser Enden falsch und sein fernes Ende wahr. Die rote 9 sieht beide fernen Enden und wird gestrichen.
lesson-of-two-string-kite-miss = Hier liegen die beiden nahen Enden in verschiedenen Blöcken. Beide können wahr sein, und dann ist es kein fernes Ende.
lesson-of-two-string-kite-spotting = Beginne in einem Block, in dem eine Zeile mit zwei Plätzen auf eine Spalte mit zwei Plätzen trifft.
lesson-of-turbot-fish-idea = Eine starke Verbindung kann auch in einem Block liegen. Angenommen, die 4 in der Ecke oben links ist falsch. Dann ist die andere 4 des Blocks wahr und die eingerahmte 4 in ihrer Zeile falsch. Die schattierte Spalte hat ihre 4 also unten. Entweder die Ecke oder diese ist wahr, und die rote 4 sieht beide.
lesson-of-turbot-fish-miss = Hier hat der Block einen dritten Platz für seine 4. Sie könnte im umrandeten Feld stehen, und dann folgt nichts.
lesson-of-turbot-fish-spotting = Finde einen Block mit zwei Plätzen für eine Ziffer und folge jedem entlang seiner Zeile und seiner Spalte.
lesson-of-empty-rectangle-idea = Im Block oben links bleibt die 6 auf einer Zeile und einer Spalte. Seine zwei eingerahmten Sechsen sind das eine Ende einer starken Verbindung, seine zwei blauen das andere. Angenommen, die 6 unten rechts ist falsch. Dann ist die 6 darüber wahr und sperrt das eingerahmte Paar des Blocks, also ist eine blaue wahr. Die rote 6 wird entweder aus diesem Block gesperrt oder von der 6 in ihrer eigenen Zeile.
lesson-of-empty-rectangle-miss = Hier hat der Block einen Platz, der weder in dieser Zeile noch in dieser Spalte liegt. Seine 6 könnte dort stehen und nichts sperren.
lesson-of-empty-rectangle-spotting = Suche einen Block, dessen Plätze für eine Ziffer ein L, ein T oder ein Plus bilden. Die vier übrigen Felder geben dem Muster seinen Namen: leeres Rechteck.
lesson-of-xy-wing-idea = Das gelbe Feld oben links ist 1 oder 2 und sieht die beiden anderen, seine Flügel. Ist es 1, ist der rechte Flügel 3. Ist es 2, ist der untere Flügel 3. In jedem Fall ist ein Flügel 3. Die rote 3 sieht beide Flügel und wird gestrichen.
lesson-of-xy-wing-miss = Hier könnte das erste Feld auch 8 sein. Dann muss kein Flügel 3 sein.
lesson-of-xy-wing-spotting = Suche unter den Feldern mit zwei Kandidaten drei, die zusammen nur drei Ziffern haben.
lesson-of-xyz-wing-idea = Das ist ein XY-Wing, dessen mittleres Feld auch 3 sein kann. Ist es 1, ist der rechte Flügel 3. Ist es 2, ist der Flügel in seinem Block 3. Oder es ist selbst 3. Eine der drei blauen Dreien ist also wahr, und die rote 3 sieht alle drei.
lesson-of-xyz-wing-miss = Die umrandete 3 sieht beide Flügel, aber nicht das mittlere Feld. Ist dieses die 3, kann die umrandete ebenfalls wahr sein.
lesson-of-xyz-wing-spotting = Beginne bei einem Feld mit drei Kandidaten, das einen Flügel im Block und einen in seiner Zeile oder Spalte hat.
lesson-of-finned-x-wing-idea = Die vier blauen Fünfen wären ein X-Wing, gäbe es nicht die eingerahmte 5, seine Flosse. Ist die Flosse falsch, gilt der X-Wing und räumt seine zwei Spalten. Ist sie wahr, räumt sie ihren Block. Die rote 5 liegt in einer solchen Spalte und in diesem Block, ist also in beiden Fällen falsch.
lesson-of-finned-x-wing-miss = Die umrandete 5 liegt in der Spalte, aber nicht im Block der Flosse. Ist die Flosse wahr, sperrt nichts sie.
lesson-of-finned-x-wing-spotting = Wenn ein X-Wing fast aufgeht, prüfe, ob alle überzähligen Plätze im Block einer Ecke liegen.
lesson-of-grouped-turbot-idea = Das Ende einer Verbindung kann eine Gruppe von Feldern sein. Angenommen, die 7 rechts in der schattierten Zeile ist falsch. Dann ist eine der zwei blauen Siebenen dieser Zeile wahr: die Gruppe. Jede von ihnen sperrt die eingerahmte 7 in ihrem Block, also hat die schattierte Spalte ihre 7 unten. Die rote 7 sieht beide Enden dieser Kette, und eines davon ist wahr.
lesson-of-grouped-turbot-miss = Hier hat die Zeile einen zweiten Platz außerhalb des Blocks der Gruppe. Die 7 könnte dort stehen und die eingerahmte 7 im Block in Ruhe lassen.
lesson-of-grouped-turbot-spotting = Suche eine Zeile oder Spalte, in der eine Ziffer auf zwei Blöcke beschränkt ist.
lesson-of-w-wing-idea = Beide gelben Felder sind 4 oder 7, sehen einander aber nicht. Die schattierte Zeile hat nur zwei Plätze für ihre 4, einen unter jedem. Welcher auch wahr ist, er macht das gelbe Feld darüber zur 7. Jede rote 7 sieht beide gelben Felder und wird gestrichen.
lesson-of-w-wing-miss = Hier hat die Zeile einen dritten Platz für ihre 4. Ist der wahr, können beide gelben Felder 4 sein.
lesson-of-w-wing-spotting = Finde weit entfernte Zwillinge. Suche dann eine starke Verbindung für eine ihrer Ziffern, von der jeder ein Ende sieht.
lesson-of-unique-rectangle-idea = Die gelben Felder liegen in zwei Zeilen, zwei Spalten und zwei Blöcken. Stünden dort nur 3 und 8, könntest du diese Ziffern tauschen, ohne eine Regel zu verletzen, und das Rätsel hätte zwei Lösungen. Ein richtiges Rätsel hat nur eine. Also ist das vierte Feld 5, und seine 3 und 8 werden gestrichen.
lesson-of-unique-rectangle-miss = Hier liegen die Ecken in vier Blöcken. Ein Tausch würde die Ziffern jedes Blocks ändern und ergibt daher keine zweite Lösung.
lesson-of-unique-rectangle-spotting = Suche zwei oder drei Ecken eines Rechtecks mit denselben zwei Kandidaten.
lesson-of-unique-loop-idea = Das ist ein gestrecktes Unique Rectangle. Jede Zeile, jede Spalte und jeder Block, die die sechs gelben Felder berühren, enthält genau zwei von ihnen. Stünden dort nur 2 und 6, könntest du sie ringsum tauschen und hättest eine zweite Lösung. Also ist die eingerahmte 9 wahr.
lesson-of-unique-loop-miss = Hier hat ein zweites Feld einen zusätzlichen Kandidaten. Die 5 könnte die wahre sein, also muss es die 9 nicht sein.
lesson-of-unique-loop-spotting = Folge zwei Kandidaten, die immer wieder zusammen auftauchen, von Block zu Block.
chapter-patterns = Größere Muster
chapter-patterns-summary = Für Rätsel der Stufe Meister.
lesson-of-avoidable-rectangle-idea = Die 3 und die beiden Achten hast du selbst eingetragen: Sie waren nicht vorgegeben. Eine 3 in der vierten Ecke ergäbe ein Rechteck in zwei Blöcken, dessen Ziffern sich tauschen ließen, wie beim Unique Rectangle. Also ist die vierte Ecke nicht 3.
lesson-of-avoidable-rectangle-miss = Hier war die umrandete 3 vorgegeben. Eine Vorgabe lässt sich nicht tauschen, also droht keine zweite Lösung.
lesson-of-avoidable-rectangle-spotting = Suche zwei oder drei eigene Ziffern an den Ecken eines Rechtecks in zwei Blöcken, ohne Vorgabe in einer Ecke.
lesson-of-simple-colouring-idea = Jeder Pfeil ist eine starke Verbindung für die 2, also ist ein Ende wahr und das andere falsch. Markiere die Enden abwechselnd blau und mit Rahmen. Dann sind entweder alle blauen Zweien wahr oder alle eingerahmten. Die rote 2 sieht je eine und wird gestrichen. Sehen sich einmal zwei von einer Sorte, ist diese ganze Sorte falsch.
lesson-of-simple-colouring-miss = Die umrandete 2 sieht nur blaue. Sind die eingerahmten wahr, sperrt nichts sie.
lesson-of-simple-colouring-spotting = Hebe eine Ziffer hervor, beginne bei einer ihrer starken Verbindungen und markiere alles, was du von dort erreichst.
lesson-of-naked-quad-idea = Das ist ein nacktes Tripel mit einem Feld mehr. Die vier gelben Felder liegen in einer Zeile und haben zusammen nur 1, 2, 4 und 7. Sie brauchen alle vier, also verliert der Rest der Zeile diese Ziffern.
lesson-of-naked-quad-miss = Mit einer 9 dazu haben die vier Felder zusammen fünf Ziffern. Eine bleibt übrig.
lesson-of-naked-quad-spotting = Versuche es in einer Zeile, einer Spalte oder einem Block mit acht oder neun Lücken. Bei weniger leistet ein verstecktes Paar oder Tripel dasselbe.
lesson-of-hidden-quad-idea = In der schattierten Spalte haben 1, 3, 6 und 8 nur in den vier gelben Feldern Platz. Vier Ziffern füllen vier Felder, also bleibt für die roten Kandidaten dort kein Raum.
lesson-of-hidden-quad-miss = Hier hat die 8 Platz in einem fünften Feld. Steht sie dort, ist ein gelbes Feld frei für eine andere Ziffer.
lesson-of-hidden-quad-spotting = Es ist selten. Suche es nur in einer ganz leeren Zeile oder Spalte oder einem ganz leeren Block.
lesson-of-jellyfish-idea = Das ist ein Swordfish mit vier Zeilen. Jede schattierte Zeile braucht eine 9, und alle ihre Plätze liegen in denselben vier Spalten. Jede dieser Spalten bekommt ihre 9 also aus einer schattierten Zeile. Streiche ihre anderen Neunen.
lesson-of-jellyfish-miss = Hier hat die unterste Zeile Platz in einer fünften Spalte. Steht ihre 9 dort, geht eine der vier Spalten leer aus.
lesson-of-jellyfish-spotting = Probiere eine Ziffer, die noch kaum eingetragen ist.
lesson-of-finned-swordfish-idea = Die blauen Dreien wären ein Swordfish, gäbe es nicht die eingerahmte Flosse. Ist die Flosse falsch, räumt der Swordfish seine drei Spalten. Ist sie wahr, räumt sie ihren Block. Die rote 3 liegt in einer solchen Spalte und in diesem Block, ist also in beiden Fällen falsch.
lesson-of-finned-swordfish-miss = Hier liegt eine zweite Flosse in einem anderen Block. Ist die wahr, sperrt nichts die 3, die rot war.
lesson-of-finned-swordfish-spotting = Wenn ein Swordfish fast aufgeht, prüfe, ob alle überzähligen Plätze in einem Block liegen.
lesson-of-finned-jellyfish-idea = Die blauen Neunen wären ein Jellyfish, gäbe es nicht die eingerahmte Flosse. Ist die Flosse falsch, räumt der Jellyfish seine vier Spalten. Ist sie wahr, räumt sie ihren Block. Die rote 9 liegt in einer solchen Spalte und in diesem Block, ist also in beiden Fällen falsch.
lesson-of-finned-jellyfish-miss = Die umrandete 9 liegt in einer der Spalten, sieht aber die Flosse nicht. Ist die Flosse wahr, sperrt nichts sie.
lesson-of-finned-jellyfish-spotting = Suche ihn zuletzt, und bei einer Ziffer mit vielen freien Plätzen.
lesson-of-bug-idea = Nur die gelben Felder sind noch leer. Alle bis auf eines haben zwei Kandidaten. Ohne die eingerahmte 4 hätte auch jede Ziffer genau zwei Plätze in jeder Zeile, jeder Spalte und jedem Block, wo sie fehlt. Aus jeder Lösung würde dann eine zweite, wenn jedes Feld seinen anderen Kandidaten bekäme. Ein richtiges Rätsel hat nur eine, also ist die eingerahmte 4 wahr.
lesson-of-bug-miss = In diesem anderen Rätsel haben zwei Felder drei Kandidaten. Eine der beiden eingerahmten Ziffern ist wahr, aber du weißt noch nicht, welche.
lesson-of-bug-spotting = Suche gegen Ende ein einzelnes Feld mit drei Kandidaten. Seine Ziffer ist die mit drei Plätzen in seiner Zeile. BUG steht für „Bivalue Universal Grave“.
lesson-of-hidden-rectangle-idea = Die Ecke oben links ist 3 oder 8. Die schattierte Zeile und die schattierte Spalte haben ihre Dreien nur im Rechteck. Angenommen, die rote 8 ist wahr. Dann müssen die Ecken daneben und darüber beide 3 sein, und die oben links ist 8. Das ist ein Rechteck aus Dreien und Achten, die sich tauschen ließen, also ist die rote 8 falsch.
lesson-of-hidden-rectangle-miss = Hier hat die Zeile außerhalb des Rechtecks Platz für ihre 3. Ist die 8, die rot war, wahr, muss die Ecke daneben nicht mehr 3 sein.
lesson-of-hidden-rectangle-spotting = Beginne bei einer Ecke mit nur zwei Kandidaten. Prüfe, ob einer davon in Zeile und Spalte der Gegenecke nur im Rechteck vorkommt.
lesson-of-sue-de-coq-idea = Die vier gelben Felder haben zusammen vier Ziffern. Ihre Einsen und Zweien liegen alle in einem Block, ihre Dreien und Vieren in einer Zeile, also kann keine Ziffer zweimal vorkommen. Vier Felder brauchen dann jede Ziffer einmal. Der Rest des Blocks verliert also 1 und 2, der Rest der Zeile 3 und 4.
lesson-of-sue-de-coq-miss = Mit einer 9 dazu haben die vier Felder fünf Ziffern. Eine bleibt übrig, und du weißt nicht, welche.
lesson-of-sue-de-coq-spotting = Suche dort, wo ein Block eine Zeile oder Spalte trifft, zwei Felder mit vier Kandidaten. Finde dann ein Feld des Blocks mit nur zwei dieser Ziffern und ein Feld der Zeile oder Spalte mit nur den anderen zwei.
lesson-of-wxyz-wing-idea = Die drei gelben Felder der schattierten Zeile haben zusammen vier Ziffern: 1, 2, 3 und 4. Das gelbe Feld darunter ist 1 oder 4. Ist es 1, verlieren die drei ihre einzige 1 und brauchen 2, 3 und 4. In jedem Fall ist also eine der blauen Vieren wahr, und die rote 4 sieht sie alle.
lesson-of-wxyz-wing-miss = Hier hat die Zeile eine zweite 1, die das Feld darunter nicht sieht. Die drei kommen dann ohne 4 aus.
lesson-of-wxyz-wing-spotting = Beginne bei einem Feld mit zwei Kandidaten und sieh die Zeilen und Spalten entlang, die durch seinen Block laufen.
lesson-of-vwxyz-wing-idea = Das ist ein WXYZ-Wing mit einem Feld mehr. Die vier gelben Felder der schattierten Zeile haben die fünf Ziffern 1 bis 5. Das Feld darunter ist 1 oder 5. Ist es 1, verlieren die vier ihre einzige 1 und brauchen alle von 2 bis 5. Eine der blauen Fünfen ist also wahr, und die rote 5 sieht sie alle.
lesson-of-vwxyz-wing-miss = Die umrandete 5 sieht nur zwei der drei blauen. Die dritte könnte die wahre sein.
lesson-of-vwxyz-wing-spotting = Beginne bei einer Zeile, einer Spalte oder einem Block mit fünf Lücken und lass eine weg.
chapter-chains = Ketten
chapter-chains-summary = Für die schwereren Rätsel der Stufe Meister.
lesson-of-x-chain-idea = Das ist ein Skyscraper mit mehr Verbindungen. Angenommen, die obere 8 links ist falsch. Folge den Pfeilen: Jede blaue 8 muss wahr sein und macht die nächste eingerahmte falsch. Die letzte 8 ist wahr. Eines der beiden Enden ist also wahr, und die rote 8 sieht beide.
lesson-of-x-chain-miss = Hier hat der mittlere Block einen dritten Platz für seine 8. Diese Verbindung ist nicht mehr stark, und dort reißt die Kette.
lesson-of-x-chain-spotting = Markiere alle starken Verbindungen einer Ziffer und verknüpfe die, deren Enden einander sehen.
lesson-of-xy-chain-idea = Jedes gelbe Feld hat zwei Kandidaten. Angenommen, das oben links ist nicht 9. Dann ist es 2, das nächste also 5, das nächste 6 und das letzte 9. Eines der beiden Endfelder ist also 9. Die rote 9 sieht beide und wird gestrichen.
lesson-of-xy-chain-miss = Hier hat ein Feld einen dritten Kandidaten. Verliert es seine 5, muss es nicht 6 sein, und die Kette reißt.
lesson-of-xy-chain-spotting = Nimm ein Feld mit zwei Kandidaten, nimm an, einer sei falsch, und folge dem, was das erzwingt.
lesson-of-alternating-inference-chain-idea = Eine Kette kann starke Verbindungen jeder Art mischen und in einem Feld die Ziffer wechseln. Angenommen, das gelbe Feld ist nicht 9. Dann ist es 2, also hat die schattierte Spalte ihre 2 weiter unten. Jenes Feld ist dann nicht 9, also hat die schattierte Zeile ihre 9 am anderen Platz. Eine der beiden Neunen an den Enden ist wahr, und die rote 9 sieht beide.
lesson-of-alternating-inference-chain-miss = Hier hat die Spalte einen dritten Platz für ihre 2. Diese Verbindung ist nicht mehr stark, und dort reißt die Kette.
lesson-of-alternating-inference-chain-spotting = Baue auf Felder mit zwei Kandidaten und Ziffern mit zwei Plätzen. Verbindungen in einem Feld sind nicht gezeichnet. Die im gelben Feld ist stark, denn es hat nur zwei Kandidaten. Wo sich die getönten Linien kreuzen, ist sie schwach: Ist dort 2, so nicht 9.
lesson-of-grouped-chain-idea = Eine Gruppe von Feldern kann in einer Kette stehen, wie beim Turbot Fish mit Gruppen. Angenommen, das gelbe Feld oben links ist nicht 9. Dann ist es 2 und sperrt beide eingerahmten Zweien seiner Zeile. Der schattierte Block hat seine 2 also in der Ecke, und das gelbe Feld darunter ist 9. Die rote 9 sieht beide gelben Felder.
lesson-of-grouped-chain-miss = Hier hat der Block eine 2, die weder in der Gruppe noch in der Ecke liegt. Dort reißt die Kette.
lesson-of-grouped-chain-spotting = Stockt eine Kette bei einer Ziffer mit drei Plätzen, prüfe, ob ein Schritt zwei davon sperrt.
lesson-of-als-xz-idea = Die gelben Felder jeder schattierten Zeile haben eine Ziffer mehr, als es Felder sind: drei Felder mit 1, 3, 4 und 7 und zwei mit 1, 5 und 7. So eine Gruppe heißt fast gebundene Menge, kurz ALS. Verliert sie eine Ziffer, braucht sie alle anderen. Die eingerahmten Einsen sehen einander, also bleibt eine Gruppe ohne 1 und braucht ihre 7. Die rote 7 sieht jede blaue.
lesson-of-als-xz-miss = Hier sehen die beiden Einsen einander nicht. Beide Gruppen können eine 1 haben und ohne 7 auskommen.
lesson-of-als-xz-spotting = Alle leeren Felder einer Zeile, einer Spalte oder eines Blocks bis auf eines bilden so eine Menge. Suche zwei Mengen mit zwei gemeinsamen Ziffern.
lesson-of-als-xy-wing-idea = Das ist ein XY-Wing, dessen Flügel fast gebundene Mengen sind. Das Feld oben links ist 1 oder 2. Ist es 1, verlieren die zwei Felder rechts ihre 1 und brauchen 4 und 9. Ist es 2, verlieren die zwei unten ihre 2 und brauchen 6 und 9. In jedem Fall ist eine blaue 9 wahr, und die rote 9 sieht beide.
lesson-of-als-xy-wing-miss = Hier hat der rechte Flügel eine zweite 1, die das erste Feld nicht sieht. Er kommt dann ohne seine 9 aus.
lesson-of-als-xy-wing-spotting = Fehlt einem Flügel eines XY-Wings die Ziffer, die du streichen willst, so nimm ein Feld hinzu, das er sieht und das sie hat. Zusammen müssen beide drei Ziffern haben.
chapter-nets = Netze
chapter-nets-summary = Das letzte Mittel, das selbst die schwersten Rätsel löst.
lesson-of-nishio-idea = Probiere einen Kandidaten aus und folge nur seiner Ziffer. Angenommen, die rote 4 ist wahr. Dann muss die schattierte Zeile ihre blaue 4 nehmen, die schattierte Spalte ebenso. Diese beiden sperren beide Plätze für eine 4 im schattierten Block. Der braucht aber eine, also ist die rote falsch.
lesson-of-nishio-miss = Hier hat der Block einen dritten Platz, den nichts sperrt. Ein Versuch ohne Sackgasse beweist nichts: Die 4, die rot war, kann wahr oder falsch sein.
lesson-of-nishio-spotting = Probiere einen Kandidaten, der viele andere derselben Ziffer sperren würde.
lesson-of-forcing-chain-idea = Das mittlere Feld ist 1, 2 oder 3. Probiere jede aus. Eine 1 macht das Feld links davon zur 9. Eine 2 macht das Feld darüber zur 9. Eine 3 macht das Feld rechts zur 7 und das über diesem zur 9. Die rote 9 sieht alle drei blauen Neunen, ist also in jedem Fall falsch.
lesson-of-forcing-chain-miss = Hier könnte das mittlere Feld auch 6 sein, was nichts erzwingt. Alle Fälle müssen übereinstimmen.
lesson-of-forcing-chain-spotting = Beginne bei einem Feld mit drei Kandidaten, das Felder mit zweien sieht.
lesson-of-forcing-net-idea = In einem Netz darf ein Schritt mehrere frühere nutzen. Angenommen, die rote 5 ist wahr. Dann ist das gelbe Feld in ihrer Zeile 1 und das in ihrer Spalte 2. Zusammen lassen sie dem Feld, das beide sieht, nur die 3. Das letzte gelbe Feld sieht nun eine 2 und eine 3 und hat nichts mehr. Also ist die rote 5 falsch.
lesson-of-forcing-net-miss = Hier könnte das letzte Feld auch 8 sein. Es gibt keine Sackgasse, also ist nichts bewiesen.
lesson-of-forcing-net-spotting = Nutze es zuletzt. Im Spiel kannst du im Menü einen Merkpunkt setzen, eine Ziffer ausprobieren und dann zurückkehren.
lesson-of-net-with-patterns-idea = Während du einem Versuch folgst, kannst du auch Paare und Pointing nutzen. Angenommen, die rote 5 ist wahr. Den zwei gelben Feldern in ihrer Zeile bleiben 1 und 2: ein nacktes Paar. Das dritte gelbe Feld in deren Block ist also 7. Das Feld unter der roten 5 sieht nun eine 5 und eine 7 und hat nichts mehr. Also ist die rote 5 falsch.
lesson-of-net-with-patterns-miss = Hier könnte eines der beiden auch 9 sein, sie bilden also kein Paar. Der Versuch gerät in keine Sackgasse, und nichts ist bewiesen.
lesson-of-net-with-patterns-spotting = Stockt ein Versuch, sieh dir die Zeilen, Spalten und Blöcke an, die er am meisten verändert hat.
lesson-of-nested-net-idea = Manchmal braucht ein Versuch einen zweiten in sich. Angenommen, die rote 5 ist wahr. Die eingerahmten Fünfen fallen weg, mehr folgt nicht. Probiere also beide Ziffern, die dem Feld mit 1, 2 und 5 bleiben. Eine 1 erzwingt eine 4 in ihrer Zeile und eine 3 in ihrer Spalte, was das Feld mit 3 und 4 leert. Eine 2 erzwingt eine 8 und eine 6, was das Feld mit 6 und 8 leert. Beide scheitern, also ist die rote 5 falsch.
lesson-of-nested-net-miss = Hier könnte das umrandete Feld auch 9 sein. Einer der inneren Versuche scheitert nicht mehr, also ist nichts bewiesen.
lesson-of-nested-net-spotting = Nur die schwersten Rätsel brauchen das. Wähle Versuche, die viele Felder mit zwei Kandidaten hinterlassen, und schreib jeden Fall auf.
chapter-regions = Diagonalen und Regionen
chapter-regions-summary = Alle bisherigen Techniken gelten auch in diesen Varianten. Diese zwei kommen hinzu.
lesson-of-common-peer-idea = In einem Diagonalrätsel enthält auch jede lange Diagonale jede Ziffer einmal. Diese hat nur zwei Plätze für ihre 7. Jede rote 7 sieht den einen entlang ihrer Zeile und den anderen entlang ihrer Spalte, ist also in jedem Fall falsch. Felder, die einander sehen, heißen Nachbarn.
lesson-of-common-peer-miss = Hier hat die Diagonale einen dritten Platz, den keine der zuvor roten Siebenen sieht. Er könnte der wahre sein.
lesson-of-common-peer-spotting = Nimm eine Ziffer mit wenigen Plätzen auf einer Diagonale und suche ein Feld, das sie alle sieht. Das geht auch, wo krumme Regionen die Blöcke ersetzen.
lesson-of-law-of-leftovers-idea = Hier treten krumme Regionen an die Stelle der Blöcke. Die drei schattierten Zeilen enthalten jede Ziffer dreimal, die oberen drei Regionen ebenso. Sie decken dieselben Felder ab, bis auf zwei: Die Zeilen haben das grüne Feld, die Regionen das gelbe. Diese beiden enthalten also dieselbe Ziffer, und das grüne Feld ist 7.
lesson-of-law-of-leftovers-miss = Hier ragen zwei Felder hinaus, und zwei bleiben übrig. Die 7 steht in einem der umrandeten Felder, aber du weißt nicht, in welchem.
lesson-of-law-of-leftovers-spotting = Lege eine gerade Linie durchs Gitter und suche eine, über die die Regionen nur mit wenigen Feldern ragen.
chapter-killer = Killer
chapter-killer-summary = Das kommt mit den Käfigen hinzu, von Leicht bis Meister.
chapter-variants = Linien, Punkte und andere Zeichen
chapter-variants-summary = Was jede Regel folgern lässt, und dann vier Ideen, die bei jeder Regel helfen.
paths-by-rule = Ein kurzer Weg für jede Regel
all-rules = Alle Regeln
play-this-kind = Eines spielen
bring-this-kind = Eines mitbringen oder selbst entwerfen
set-this-kind = Eines entwerfen
lessons-for-kind = Passende Lektionen
lesson-of-cage-remainder-idea = Im Killer ergeben die Ziffern eines gestrichelten Käfigs die Zahl in seiner Ecke, und keine wiederholt sich. Dieser Käfig muss 17 ergeben und hat 8 und 3, zusammen 11. Sein letztes Feld ist also 6.
lesson-of-cage-remainder-miss = Bei zwei leeren Feldern weißt du nur, dass sie 9 ergeben. Das kann 2+7, 3+6 oder 4+5 sein.
lesson-of-cage-remainder-spotting = Sieh dir nach jeder Ziffer, die du einträgst, den Rest ihres Käfigs an.
lesson-of-cage-combination-idea = Zwei verschiedene Ziffern ergeben 16 nur auf eine Art: 7+9. Beide Felder sind also 7 oder 9, und jeder andere Kandidat wird gestrichen, etwa die rote 6 und 8. Sehr kleine und sehr große Summen haben wenige Möglichkeiten: 3 ist 1+2, und 23 in drei Feldern ist 6+8+9.
lesson-of-cage-combination-miss = Die Summe 15 kann 6+9 oder 7+8 sein. Alle vier Ziffern bleiben, bis etwas anderes eine ausschließt.
lesson-of-cage-combination-spotting = Beginne mit kleinen Käfigen, deren Summen sehr klein oder sehr groß sind. Im Spiel listet die Taste „Summen“ die Möglichkeiten auf.
lesson-of-rule-of-45-idea = Die Ziffern 1 bis 9 ergeben 45, also auch jede Zeile, jede Spalte und jeder Block. Die drei Käfige in diesem Block ergeben 15+12+11, also 38. Das eine Feld, das sie übrig lassen, ist daher 7. Decken Käfige einen Block ab und ragen mit einem Feld hinaus, ist dieses Feld, was sie über 45 haben.
lesson-of-rule-of-45-miss = Hier ergeben die Käfige 33 und lassen zwei Felder übrig. Die ergeben zusammen 12, aber du kennst noch keines.
lesson-of-rule-of-45-spotting = Suche einen Block oder eine Zeile oder Spalte am Rand, die ganze Käfige fast ausfüllen.
lesson-of-locked-in-cage-idea = Drei Felder ergeben 8 nur als 1+2+5 oder 1+3+4. Beide Möglichkeiten enthalten eine 1, also ist eine der blauen Einsen wahr. Sie liegen alle in einer Zeile, also wird die rote 1 gestrichen. Es geht auch umgekehrt: Hat eine Zeile für eine Ziffer nur in einem Käfig Platz, muss dieser sie enthalten.
lesson-of-locked-in-cage-miss = Die Summe 9 kann auch 2+3+4 sein. Der Käfig braucht keine 1, also bleibt die umrandete.
lesson-of-locked-in-cage-spotting = Liste die Möglichkeiten eines Käfigs auf und suche eine Ziffer, die in allen vorkommt.
lesson-of-innies-and-outies-idea = Die Käfige in diesem Block ergeben 41, also ergeben die zwei übrigen Felder 4. Solche Felder heißen Innies, hinausragende heißen Outies. Diese beiden sehen einander und wirken daher wie ein weiterer Käfig: 4 ist 1+3, und die roten Zweien fallen weg wie alles andere. Du kannst mehrere Zeilen oder Blöcke zugleich addieren: Zwei ergeben 90, drei 135.
lesson-of-innies-and-outies-miss = Hier ergeben die zwei Innies 10. Das geht auf vier Arten, darunter 2+8, also bleiben die Zweien.
lesson-of-innies-and-outies-spotting = Arbeite dich vom Rand aus Zeile um Zeile oder Spalte um Spalte vor und halte an, wo wenige Käfige die Linie kreuzen.
lesson-of-innie-outie-difference-idea = Diese Käfige lassen ein Feld des Blocks übrig und ragen mit einem hinaus. Sie sind also die 45 des Blocks, minus Innie, plus Outie. Sie ergeben 52, also ist der Outie um 7 größer als der Innie. Das geht nur mit 8 und 1 oder 9 und 2. Die rote 3 und 7 fallen weg wie alles andere.
lesson-of-innie-outie-difference-miss = Hier ergeben die Käfige 46, der Outie ist also nur um 1 größer als der Innie. Die 3 passt zu einer 4 und die 7 zu einer 6, also bleiben beide.
lesson-of-innie-outie-difference-spotting = Suche eine Zeile, eine Spalte oder einen Block mit einem Innie und einem Outie und hoffe auf eine große Differenz.
lesson-of-clue-single-idea = An einem schwarzen Punkt ist eine Ziffer das Doppelte der anderen. Der Partner dieser 4 ist also 2 oder 8. Die Zeile hat ihre 8 schon, auf Gelb, und so bleibt die grüne 2.
lesson-of-clue-single-miss = Ohne diese 8 sind noch beide Partner möglich.
lesson-of-clue-single-spotting = Geh von einer Ziffer an einem Zeichen aus. Zähle auf, was die Regel daneben erlaubt, und streiche, was Zeile, Spalte und Block schon haben.
lesson-of-partner-digits-idea = Das gelbe Feld ist 2 oder 3. Über einen schwarzen Punkt passt 2 zu 1 oder 4, und 3 zu 6. Kein Kandidat passt zur roten 2 oder 8, also fallen sie weg. Weiße Punkte, X, V und Palindrome gehen genauso.
lesson-of-partner-digits-miss = Kann das gelbe Feld auch 4 sein, haben 2 und 8 ihren Partner.
lesson-of-partner-digits-spotting = Wenn ein Feld an einem Punkt einen Kandidaten verliert, prüfe, ob das andere einen Partner verliert.
lesson-of-thermo-bounds-idea = Die Ziffern steigen von der Kugel an. Vor der Spitze liegen drei kleinere, also ist sie mindestens 4. Nach der Kugel kommen drei größere, also ist sie höchstens 6.
lesson-of-thermo-bounds-miss = Bei nur drei Feldern kann die Spitze 3 sein und die Kugel 7.
lesson-of-thermo-bounds-spotting = Zähle von der kleinsten möglichen Ziffer der Kugel aufwärts und von der größten der Spitze abwärts. Lange Thermometer verraten am meisten.
lesson-of-sum-bounds-idea = Die drei Felder des Pfeils teilen eine Zeile, also ergeben sie mindestens 1+2+3. Der Kreis kann nicht 5 sein. Er ist höchstens 9, und zwei der Felder ergeben mindestens 3, also ist das dritte nicht 7. Diagonalsummen und Blocksummen gehen genauso.
lesson-of-sum-bounds-miss = Hier sieht das letzte Feld keines der anderen, also darf sich eine Ziffer wiederholen: 1+3+1 ist 5, und 7+1+1 ist 9.
lesson-of-sum-bounds-spotting = Addiere die kleinsten möglichen Ziffern der Felder und dann die größten. Suche eine Summe, die nah an einer der beiden liegt.
lesson-of-highs-and-lows-idea = Nachbarn auf einer grünen Linie unterscheiden sich um mindestens 5. Sie hat also nie eine 5, und niedrige und hohe Ziffern wechseln sich ab. Das gelbe Feld ist hoch, also sind beide Nachbarn niedrig und verlieren die rote 9.
lesson-of-highs-and-lows-miss = Kann das gelbe Feld 3 sein, ist es vielleicht das niedrige, mit einer 9 daneben.
lesson-of-highs-and-lows-spotting = Färbe jedes zweite Feld der Linie. Eine Ziffer entscheidet dann, welche Farbe hoch ist. Eine 4 passt nur zur 9, eine 6 nur zur 1.
lesson-of-renban-runs-idea = Eine lila Linie enthält aufeinanderfolgende Ziffern. Mit drei Feldern und einer 2 ist sie 1–3 oder 2–4. Keine der Folgen hat eine 5.
lesson-of-renban-runs-miss = Mit einem vierten Feld ist auch 2–5 eine Folge.
lesson-of-renban-runs-spotting = Zähle die Folgen auf, die noch möglich sind. Eine Ziffer, die in keines der Felder passt, schließt jede Folge mit ihr aus.
lesson-of-between-bounds-idea = Die Linie liegt echt zwischen ihren beiden Kreisen. Kein Kreis ist unter 3 oder über 8, also hat die Linie keine dieser beiden.
lesson-of-between-bounds-miss = Mit einer 2 im einen Kreis und einer 9 im anderen passen beide.
lesson-of-between-bounds-spotting = Eine Linie hat nie eine 1 oder 9. Finde früh heraus, welcher Kreis der kleinere ist.
lesson-of-quadruple-digits-idea = Jede Ziffer im Kreis steht in einem der vier Felder darum. Die Einsen auf Gelb sperren drei davon, also steht die 1 im grünen.
lesson-of-quadruple-digits-miss = Fehlt eine dieser Einsen, bleiben zwei Felder.
lesson-of-quadruple-digits-spotting = Behandle die vier Felder wie einen kleinen Block und suche den Platz jeder Ziffer. Vier Ziffern lassen keiner anderen Platz.
lesson-of-sandwich-room-idea = Die Ziffern zwischen der 1 und der 9 ergeben die Zahl am Rand. Eine 4 braucht genau ein Feld, denn 1+3 bräuchte die 1. Links ist kein Platz, also steht die 9 im grünen Feld.
lesson-of-sandwich-room-miss = Eine 5 ist ein Feld, oder zwei als 2+3. Die 9 hat also zwei Plätze.
lesson-of-sandwich-room-spotting = Beginne mit den kleinsten und größten Summen und markiere nur, wo eine 1 oder 9 stehen kann.
lesson-of-clue-limits-idea = Zähle bei jeder Regel die Wege auf, ein Zeichen zu erfüllen, und streiche, was in keinem vorkommt. Die Ziffern 2 bis 8 ergeben 35, also fehlt einem Sandwich von 33 genau die 2. Sie steht an einem Ende der Zeile, nicht in der Mitte.
lesson-of-clue-limits-miss = Einem Sandwich von 32 fehlt die 3, und die 2 liegt darin.
lesson-of-clue-limits-spotting = Geh zu dem Zeichen mit den wenigsten Wegen und schreib sie auf.
lesson-of-required-digit-idea = Jede Folge aus fünf Ziffern hat eine 5, also ist eine der blauen Fünfen wahr. Sie liegen alle in einer Zeile, also fällt die rote 5 weg.
lesson-of-required-digit-miss = Eine Linie mit vier Feldern kann 1–4 oder 6–9 sein und braucht keine 5.
lesson-of-required-digit-spotting = Suche eine Ziffer, die in jedem Weg vorkommt, ein Zeichen zu füllen. Lange lila Linien, kurze Pfeile und schwarze Punkte haben oft eine.
lesson-of-clue-trial-idea = Probiere die rote 4. Sie nimmt dem nächsten Feld die 4, das dann 3 ist. Der Pfeil ergäbe 7, aber sein Kreis ist 6 oder 8. Also fällt die 4 weg.
lesson-of-clue-trial-miss = Kann der Kreis 7 sein, geht nichts kaputt.
lesson-of-clue-trial-spotting = Probiere eine Ziffer in einem Zeichen mit wenigen Kandidaten oder in einem Feld, das mehrere seiner Felder sieht, und verfolge nur dieses eine Zeichen.
lesson-of-clue-chain-idea = Ist das erste gelbe Feld nicht 5, dann ist es 2. Über den weißen Punkt ist das nächste dann nicht 6, sondern 3. Damit ist das letzte 5. Ein Ende ist also eine 5, und die rote 5 sieht beide.
lesson-of-clue-chain-miss = Kann das mittlere Feld auch 1 sein, endet die Kette dort.
lesson-of-clue-chain-spotting = Folge Feldern mit zwei Kandidaten wie in jeder Kette, und geh auch über einen Punkt oder eine Linie, wo eine Ziffer eine andere ausschließt.

## Pictures

picture-damaged = Dieses Bild ist beschädigt oder unvollständig und lässt sich nicht öffnen.
picture-too-large = Dieses Bild hat mehr als { $most } Megapixel. Verwende ein kleineres.
picture-no-grid = In diesem Bild wurde kein Sudoku-Gitter gefunden.
picture-format = Dieser Browser kann das Format des Bilds nicht öffnen. Verwende JPEG oder PNG, oder mach einen Screenshot davon.
picture-not-opened = Der Browser konnte dieses Bild nicht öffnen. Versuche es mit einem kleineren.
reading-picture = Das Bild wird auf diesem Gerät gelesen …
straightened-picture = Das Gitter aus deinem Bild, begradigt
whole-picture = Dein ganzes Bild
picture-was-read = { $entries ->
    [0] Aus deinem Bild gelesen. Tippe auf ein Feld, um es zu ändern.
    [one] 1 Ziffer gilt als deine und ist blau. Tippe auf ein Feld, um es zu ändern.
   *[other] { $entries } Ziffern gelten als deine und sind blau. Tippe auf ein Feld, um es zu ändern.
}
cell-is-doubtful = { $count ->
    [one] Ist dieses Feld richtig erkannt? Wenn nicht, tippe auf die richtige Ziffer.
   *[other] { $count } Felder sind zu prüfen. Stimmt dieses? Wenn nicht, tippe auf die richtige Ziffer.
}
cell-was-repaired = Das sah am ehesten nach „{ $before }“ aus, aber mit „{ $after }“ geht das Rätsel auf. Stimmt das?
cell-read-as = { $cell }, gelesen als { $digit }
cage-is-doubtful = Stimmt dieser Käfig, mit der Summe { $sum }?
sum-was-repaired = Diese Summe sah am ehesten wie { $before } aus, aber mit { $after } geht das Rätsel auf. Stimmt das?
change-cage = Käfig ändern
unknown-marks = Die Ziffern wurden gelesen, aber nicht die Linien, Punkte oder anderen Zeichen. Zeichne sie im Gitter nach; dein Bild scheint durch.
choose-their-rule = Ihre Regel wählen
they-are-no-rules = Das sind keine Regeln
doubts-left = { $count ->
    [one] 1 markiertes Feld ist noch zu prüfen.
   *[other] { $count } markierte Felder sind noch zu prüfen.
}
it-is-right = Stimmt
show-me-the-doubt = Zeigen
all-are-givens = Alles Vorgaben
make-given = Als Vorgabe
make-entry = Als mein Eintrag
not-yet-a-puzzle = Noch keine eindeutige Lösung. Korrigiere zuerst ein Feld.
discard-picture = Verwerfen
move-corners = Ecken des Gitters verschieben
corners-title = Wo ist das Gitter?
corners-about = Ziehe die vier Ringe auf die Ecken des Gitters.
corners-crossed = Der Umriss kreuzt sich selbst oder hat eine Delle. Setze auf jede Ecke des Gitters einen Ring.
first-corner = Erste Ecke. Mit den Pfeiltasten verschieben.
second-corner = Zweite Ecke. Mit den Pfeiltasten verschieben.
third-corner = Dritte Ecke. Mit den Pfeiltasten verschieben.
fourth-corner = Vierte Ecke. Mit den Pfeiltasten verschieben.
take-these-corners = Gitter lesen
