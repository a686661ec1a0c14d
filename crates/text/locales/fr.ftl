### French. Model-made, and not yet reviewed by native speakers. docs/languages.md says how to correct it.
### Glossary: puzzle and grid = grille; cell = case (L4C6); row = ligne; column = colonne; line (either) = rangée;
### box = bloc; region = région; house = zone; cage = cage; clue and given = chiffre donné; entry = chiffre saisi;
### candidate = candidat; note = note; hint = indice; step = étape; pattern = motif; net = réseau; fin = nageoire;
### innie = case interne; outie = case externe; rating = cote; kind = type; daily puzzle = défi du jour; streak = série;
### batch = lot; answer key = corrigé; review = bilan; undo = annuler; cancel (work under way) = interrompre.
### The reader is "vous". Apostrophes are typographic, and U+00A0 stands before : ; ? ! and inside guillemets.

## What a program knows of every language, without downloading it

universal-language = Français
universal-week-title = Une semaine de sudoku
universal-plain-title = Sudoku
universal-large-title = Sudoku en gros caractères
universal-race-title = Course de sudoku

## The language

-decimal = ,
-thousands = { "\u00A0" }
-contractions =
    de le = du
    de les = des
    à le = au
    à les = aux

locale = fr-FR
language = Langue
language-about = Les traductions ont été faites par un modèle de langage et n’ont pas encore été relues par des locuteurs natifs.
language-corrections = Comment corriger ou ajouter une traduction
language-failed = Cette langue n’a pas pu être téléchargée. Rechargez la page, ce qui apporte aussi toute nouvelle version. Hors ligne, connectez-vous d’abord.
language-reloads = Changer de langue recharge la page. Tout n’est pas enregistré : exportez d’abord vos parties.
ninefold = Ninefold

## The pages before the app has loaded, and the site around it

site-name = Ninefold
site-description = Le sudoku dans votre navigateur : jouez, résolvez, apprenez, imprimez. Sans compte ni pistage.
site-needs-script = Ninefold fonctionne dans votre navigateur et a besoin de JavaScript. Activez-le pour ce site, puis rechargez la page.
site-slow = C’est plus long que prévu. Vérifiez votre connexion, puis rechargez la page. Vos parties enregistrées sont intactes.
site-too-old = Ce navigateur est trop ancien pour Ninefold, ou WebAssembly y est désactivé. Utilisez Chrome ou Edge 111, Firefox 121, Safari 16.4 ou une version plus récente.
site-not-loaded = Ninefold n’a pas pu être chargé. Vérifiez votre connexion, puis rechargez la page.
site-crashed = Ninefold s’est arrêté à la suite d’une erreur. Rechargez la page pour continuer.
site-games-safe = Vos parties enregistrées sont intactes.
site-reload = Recharger
site-new-version = Une nouvelle version est prête.
site-update = Mettre à jour
site-later = Plus tard
loading = Chargement…

## Pages

play = Jouer
solve = Résoudre
learn = Apprendre
print = Imprimer
help = Aide
tab-title = { $page } · Ninefold
play-title = Jouer au sudoku
solve-title = Résoudre un sudoku
learn-title = Apprendre les techniques du sudoku
title-of-print = Imprimer des grilles de sudoku
title-of-help = Aide
title-of-lesson = { $technique } : une leçon de sudoku
title-of-rules = { $kind } : les règles du sudoku
title-of-all-rules = Les règles du sudoku et de ses variantes
description-of-all-rules = Killer, thermo, flèches, Kropki et toutes les autres règles que connaît Ninefold, chacune avec son image.
description-of-lesson = { $technique }, en images. { $spotting }
description-of-learn = Apprenez le sudoku, des règles aux chaînes, au Killer et aux variantes. Chaque technique a son image, son contre-exemple et ses exercices.
description-of-print = Imprimez gratuitement des feuilles de sudoku, ou créez un livre et sa couverture, en PDF avec les solutions. Chaque grille a une seule solution et se résout sans deviner.
description-of-help = Les règles du sudoku, le sens des niveaux et des cotes, et la façon dont les grilles sont créées et résolues.
solve-lead = Une grille vous résiste ? Importez une photo, une capture d’écran ou du texte, ou saisissez-la. La solution ne s’affiche que si vous la demandez.
learn-lead = Des règles au niveau Maître, une technique à la fois.
print-lead = Une feuille ou tout un livre. Chaque grille a une seule solution et se résout sans deviner.
lead-of-help = Les règles, les pages et le fonctionnement de l’ensemble.
not-found = Page introuvable
not-found-lead = Il n’y a rien à cette adresse.
play-a-puzzle = Jouer une grille

## Shared controls and notices

close = Fermer
dismiss = Fermer le message
cancel = Interrompre
undo = Annuler
undo-that = Annuler
try-again = Réessayer
previous-page = Page précédente
next-page = Page suivante
place-in-list = Position dans la liste
pager-place = { NUMBER($first) }–{ NUMBER($last) } sur { NUMBER($count) }
puzzle = Grille
puzzles = { $count ->
    [one] { $count } grille
   *[other] { NUMBER($count) } grilles
}
level = Niveau
not-saving = Rien n’est enregistré : le stockage est plein ou bloqué. Fermer l’onglet fait perdre ce qui est nouveau.
export = Exporter
worker-failed = Un module de Ninefold n’a pas été chargé, ou s’est arrêté. Rechargez la page, ce qui apporte aussi toute nouvelle version. Hors ligne, connectez-vous d’abord.
part-failed = Ce module de Ninefold n’a pas pu être téléchargé. Rechargez la page, ce qui apporte aussi toute nouvelle version. Hors ligne, connectez-vous d’abord.
download-refused = Le navigateur a refusé le téléchargement.
copy-by-hand = Copiez ce texte
copy-by-hand-about = Ce navigateur n’a pas laissé Ninefold utiliser le presse-papiers. Le texte est sélectionné : copiez-le ici.
text-to-copy = Texte à copier

## The board, as a screen reader hears it

sudoku-board = Grille de sudoku
cell-place = Ligne { $row }, colonne { $column }, bloc { $region }
cell-place-in-region = Ligne { $row }, colonne { $column }, région { $region }
cell-on-diagonal = sur { $diagonal }
cell-in-cage = { $count ->
    [one] dans { $cage }, de { $count } case
   *[other] dans { $cage }, de { $count } cases
}
circle = rond
triangle = triangle
square = carré
star = étoile
heart = cœur
diamond = losange
cell-empty = vide
cell-blank = vide
cell-given = chiffre donné
cell-revealed = d’après la solution
cell-conflict = conflit
cell-wrong = erreur
cell-marked = case marquée
cell-supposed = hypothèse
cell-trial = depuis le repère
cell-tinted-note = { $digit } en { $colour }
cell-repaired = case corrigée
cell-corner-notes = notes de coin { $digits }
cell-centre-notes = notes { $digits }
cell-candidates = candidats { $digits }
yellow = jaune
green = vert
blue = bleu
purple = violet
orange = orange
grey = gris
house-read-out = { CAPITAL($house) } : { $digits }.
undone = Coup annulé. { $cell }
redone = Coup rétabli. { $cell }
paused = En pause.
playing = La partie reprend.
house-complete = { CAPITAL($house) } est au complet.
digit-complete = { CAPITAL($digit) } : il n’en reste plus à placer.
solution-shown = La solution est affichée.
solution-hidden = La solution est masquée.
puzzle-opened = { $clues ->
    [0] Grille sans chiffre donné.
    [one] Grille avec { $clues } chiffre donné.
   *[other] Grille avec { $clues } chiffres donnés.
}

## What goes with a drawn step

cell-gloss = { $cell } signifie ligne { $row }, colonne { $column }.
lesson-link = Leçon : { $technique }
scene-of-total = Phase { $number } sur { $total }
case-scene-of-total = Cas { $case } · phase { $number } sur { $total }
previous-scene = Phase précédente
next-scene = Phase suivante

## Play

new-game = Nouvelle partie
new-game-short = Nouvelle
daily-game = Défi { $level }
daily-game-of = { $game } du { $date }
practice-game = Exercice { $level }
practice = Exercice
pause = Pause
paused-heading = En pause
resume = Reprendre
more = Plus
making-puzzle = Création de votre grille…
proving-link = Vérification de l’unicité de la solution…
key-left = { $digit }, encore { $count } à placer
key-colour = { $digit }, { $colour }
mode-digits = Chiffres
mode-corner = Notes de coin
mode-corner-short = Coin
mode-centre = Notes
mode-colours = Couleurs
mode-corner-about = Notes de coin : de petits chiffres au bord de la case, pour marquer où un chiffre peut aller.
mode-centre-about = Notes activées : les chiffres s’écrivent en petit, pour marquer ce qu’une case peut valoir.
needs-expert-tools = Cela fait partie des outils d’expert. Activez-les dans « Réglages ».
automatic-notes = Notes automatiques
automatic-notes-on = Les cases vides montrent les chiffres encore possibles. Utilisez « Notes » pour en barrer un.
automatic-notes-off = Vos propres notes sont rétablies.
automatic-notes-stay = Pour barrer une note automatique, activez « Notes » et appuyez sur son chiffre.
not-a-candidate = Ce chiffre ne peut pas aller ici : les notes automatiques l’omettent donc.
menu-stuck = Si vous bloquez
menu-this-game = Cette partie
reveal-cell = Révéler cette case
reveal-a-cell = Révéler une case
cell-was-revealed = Case révélée. Cela compte comme un indice.
cell-is-right = Cette case est déjà juste. Choisissez une case vide.
redo = Rétablir
erase = Effacer
check = Vérifier
hint = Indice
show-solution = Voir la solution
hide-solution = Masquer la solution
restart = Recommencer
share = Partager
import-puzzle = Importer une grille
games-and-records = Parties et records
settings = Réglages
keyboard-shortcuts = Raccourcis clavier
rewind = Revenir avant ma première erreur
restarted = Partie recommencée. « Annuler » restaure tout.
wrong-start-erased = Les chiffres faux que contenait cette position sont effacés. « Annuler » les rétablit.
went-back = { $count ->
    [1] Un coup en arrière. « Rétablir » le rejoue.
   *[other] { $count } coups en arrière. « Rétablir » les rejoue.
}
hide-solution-first = Masquez la solution pour continuer à jouer.
other-game-kept = Votre autre partie est conservée dans « Parties et records ».
solution-seen-before = Vous avez vu la solution de cette grille : elle ne comptera pas comme une victoire.
back-in-own-game = Ce lien vient de votre propre partie : vous y voilà de retour.
position-has-notes = Cette position a ses propres notes : les notes automatiques y sont désactivées.
checkpoint = Repère
set-checkpoint = Poser un repère ici
checkpoint-set = Repère posé. Essayez une piste, et revenez si elle échoue.
checkpoint-about = Depuis le repère, les chiffres sont en italique.
return-to-checkpoint = Revenir au repère
return-short = Revenir
clear-checkpoint = Garder les chiffres et retirer le repère
checkpoint-cleared = Le repère est retiré. Vos chiffres restent.
back-at-checkpoint = Vous voici revenu au repère.
at-checkpoint = Vous êtes déjà au repère.
finish-singles = Remplir le reste
only-singles-left = Il ne reste que des cases faciles.
only-singles-as-hint = Le reste est facile. Ceci vaut un indice :
finish-myself = Je la termine moi-même
other-game-unsaved = Votre autre partie reste dans « Parties et records » jusqu’à la fermeture de cet onglet.

## The rules, beside a first game

rules = Les règles
rules-goal = Mettez 1 à 9, une fois chacun, dans chaque ligne, colonne et bloc 3×3.
rules-entering = Choisissez une case vide, puis un chiffre.
rules-conflict = Le rouge signale un doublon.
rules-tools = Un doute ? Utilisez « Notes » ou « Indice ».
close-rules = Fermer les règles
show-me-how = Montrez-moi
got-it = Compris
tap-a-clue = Touchez un indice pour voir sa règle.
hints-are-off = Pas d’aide : cette grille a une règle que Ninefold ne connaît pas.
nothing-to-check-against = Cette grille est venue sans solution : seules les règles connues de Ninefold sont vérifiées.

## A cage's combinations

sums = Sommes
cage-combinations = Combinaisons de la cage
sum-in-cells = { $count ->
    [one] { $sum } en { $count } case :
   *[other] { $sum } en { $count } cases :
}
in-no-cage = Cette case n’est dans aucune cage.
way-is-ruled-out = exclue

## Hints and checks

puzzle-needs = Cette grille demande à un moment la technique « { $technique } », et rien de plus difficile.
skip-to-hard-part = Aller au point difficile
position-needs = Les étapes plus faciles sont faites. La plus simple est maintenant « { $technique } ». La trouverez-vous ?
show-message = Relire le message
mend-notes = Refaire ces notes
notes-mended = Ces cases ont retrouvé tous leurs candidats.
hint-anyway = Un indice quand même
full-but-wrong = La grille est pleine, mais il y a une erreur.
show-where = Montrer où
no-mistakes = Aucune erreur jusqu’ici.
wrong-entries = { $count ->
    [1] Un chiffre saisi est faux : { $cells }.
   *[other] { $count } chiffres saisis sont faux : { $cells }.
}
looking-for-hint = Recherche d’un indice…
hint-technique = { $nudge } Technique : { $technique }.
which-technique = Quelle technique ?
explain-it = Expliquer
apply-it = Appliquer
close-hint = Fermer l’indice
hint-applied = C’est barré. Les notes des cases marquées montrent ce qui reste.
next-hint = Indice suivant
solution-warning = Si vous voyez la solution, cette partie ne comptera pas comme une victoire.
daily-solution-warning = Si vous voyez la solution, cette partie ne comptera ni comme une victoire ni pour votre série.
show-anyway = Voir quand même
keep-playing = Continuer à jouer
this-is-the-solution = Voici la solution. Vos chiffres sont conservés.

## The expert's analysis

analysis-tools = Outils d’analyse
close-tools = Fermer les outils
tool-digit = 1 chiffre
tool-pairs = Paires
tool-tint = Couleur
tool-strong = Fort
tool-weak = Faible
tool-steps = Étapes
tool-none = Les touches écrivent normalement.
tool-digit-about = Appuyez sur un chiffre pour voir ses places.
tool-tint-about = Touchez une note.
tool-link-start = Touchez la note d’où part le lien.
tool-link-end = Touchez maintenant l’autre extrémité.
tool-needs-notes = Cet outil s’applique aux notes.
no-such-note = La case sélectionnée n’a pas cette note.
clear-marks = Tout effacer
all-steps-here = Toutes les étapes possibles
all-steps-about = { $count ->
    [0] La logique de Ninefold ne trouve aucune étape ici.
    [1] Une étape, en prenant vos notes pour candidats. L’ouvrir compte comme un indice.
   *[other] { $count } étapes, en prenant vos notes pour candidats. Ouvrir une technique compte comme un indice.
}
group-of-steps = { $technique } ({ $count })

## A game's review

review = Bilan
reviewing = Analyse de votre partie…
where-time-went = Où est passé le temps
laps-about = Une barre par chiffre, dans l’ordre où vous les avez trouvés : { $mean } en moyenne, { $longest } au plus. Celles en couleur sont les moments ci-dessus.
moments = Moments à retenir
no-moments = Ni erreur, ni indice, ni longue réflexion, ni coup en avance sur la logique. Bien joué.
no-takeaway = Aucune technique en particulier ne vous a retenu dans cette partie.
takeaway = { $count ->
    [one] Une chose à travailler : { $technique }. C’était la clé au moment le plus important.
   *[other] Une chose à travailler : { $technique }. C’était la clé dans { $count } de vos moments difficiles.
}
tally-of-mistakes = { $count ->
    [one] { $count } erreur
   *[other] { $count } erreurs
}
tally-of-hints = { $count ->
    [one] { $count } indice
   *[other] { $count } indices
}
tally-of-thinks = { $count ->
    [one] { $count } longue réflexion
   *[other] { $count } longues réflexions
}
tally-of-leaps = { $count ->
    [one] { $count } saut en avance sur la logique
   *[other] { $count } sauts en avance sur la logique
}
earlier-moment = Moment précédent
later-moment = Moment suivant
moment-mistake = { $time } · Erreur : { $entry }
moment-hint = { $time } · Indice
moment-reveal = { $time } · Case révélée : { $cell }
moment-leap = { $time } · Juste, mais en avance sur la logique : { $entry }
moment-think = { $time } · Longue réflexion ({ $length })
moment-elsewhere = La case encadrée, { $cell }, devait attendre. Cette étape était possible :
position-then = La position à ce moment-là
back-to-review = Retour au bilan

## New game

kind-of-puzzle = Type de grille
more-kinds = Autres types
surprise-me = Au hasard
combine-kinds = En combiner plusieurs dans une grille
kind-and-rule = { $kind } : { $rule }
size-of-grid = Taille de la grille
shapes = Formes
easy-about = Pour commencer en douceur
medium-about = Il faut y regarder de plus près
hard-about = Les notes deviennent utiles
expert-about = Des motifs sur toute la grille
master-about = De longs raisonnements
by-clues = Choisir le nombre de chiffres donnés
by-clues-about = Ce sont les chiffres présents au départ. Moins il y en a, plus c’est difficile en général, mais pas toujours.
clue-count = { $clues } chiffres donnés
about-levels = Ce que signifient les niveaux
continue-game = Continuer
more-unfinished = { $count } de plus

## The daily puzzle

daily = Défi
daily-puzzle = Défi du jour
daily-with-streak = { $days ->
    [0] Défi du jour
    [one] Défi du jour, série de { $days } jour
   *[other] Défi du jour, série de { $days } jours
}
todays-puzzle = Défi d’aujourd’hui
today-is = Aujourd’hui, { $date }
daily-offer = { $days ->
    [0] Le défi du jour est là. Gagnez-le pour commencer une série.
    [one] Le défi du jour est là. Gagnez-le pour prolonger votre série de { $days } jour.
   *[other] Le défi du jour est là. Gagnez-le pour prolonger votre série de { $days } jours.
}
play-todays = Jouer le défi { $level } du jour
another-level = Autre niveau
not-now = Plus tard
daily-is-over = C’est le défi du { $date }. Seul celui d’aujourd’hui prolonge votre série.
daily-about = Les mêmes pour tout le monde. Gagnez-en un avant minuit pour prolonger votre série.
daily-counted = Cette journée compte dans votre série. Un nouveau défi vous attend demain.
past-daily-about = Un défi passé peut encore se gagner, mais ne prolonge pas votre série.
daily-with-standing = { $game }, { $standing }
daily-begun = commencé
daily-revealed = solution vue
daily-won = gagné
previous-month = Mois précédent
next-month = Mois suivant
won-on-the-day = gagné le jour même
won-later = gagné plus tard
day-with-mark = { $date }, { $mark }

## The end of a game

you-won = Gagné !
finished = Terminé
solved = Résolu
result = Résultat
time-and-hints = { $hints ->
    [0] { $time }, sans indice
    [one] { $time }, { $hints } indice
   *[other] { $time }, { $hints } indices
}
first-time = Votre premier temps au niveau { $level } : c’est celui à battre.
first-unaided-time = Votre premier temps sans indice au niveau { $level } : c’est celui à battre.
hints-set-no-best = Seule une victoire sans indice établit un record.
best-time = Votre record au niveau { $level }, battu de { $margin }.
equal-best-time = Vous égalez votre record au niveau { $level }.
faster-than-typical = { $margin } de moins que votre temps habituel, { $typical }. Votre record est de { $best }.
slower-than-typical = Au niveau { $level }, votre temps habituel est de { $typical }, et votre record de { $best }.
won-after-its-day = Le jour de ce défi est passé : il ne prolonge donc pas votre série.
saw-solution = Vous avez vu la solution : cette partie ne compte donc pas comme une victoire.
sets-no-record = Les parties rejouées, les exercices et les positions partagées n’établissent pas de record.
sets-no-time = Cette grille était plus remplie au départ qu’au niveau Facile : ce temps n’établit donc pas de record.
best = Record
typical = Habituel
another-puzzle = Autre grille de niveau { $level }
try-level = Essayer le niveau { $level }
share-result = Partager le résultat
share-with-link = Partager avec un lien
card-line = Ninefold Sudoku · { $game }
week-of-wins = Des victoires { $count } des 7 derniers jours
shared-result = Sudoku Ninefold, { $game } : résolu en { $outcome }.
copied-result = Résultat copié, avec un lien vers la grille.
play-again = Rejouer cette grille

## Sharing and links

copy-puzzle-link = Copier un lien vers la grille
copy-puzzle-link-about = Les chiffres donnés seuls, sans votre progression
copy-position-link = Copier un lien vers cette position
copy-position-link-about = Avec vos chiffres, vos notes et vos couleurs
copied-link = Lien copié.
copy-html = Copier le HTML pour une page web
copy-html-about = Une ligne pour jouer cette grille sur votre site
copied-html = HTML copié.
open-in-ninefold = Ouvrir dans Ninefold
link-did-not-open = Ce lien ne s’est pas ouvert
own-game-intact = Votre partie est telle que vous l’avez laissée.
find-the-slip = Chercher l’erreur dans « Résoudre »
look-in-solve = L’examiner dans « Résoudre »
play-from-start = Jouer depuis le début

## Games and records

unfinished = Parties en cours
no-games = Aucune.
on-the-board = À l’écran
game-in-progress = { $cells ->
    [one] { $cells } case restante, { $time } · { $date }
   *[other] { $cells } cases restantes, { $time } · { $date }
}
game-won = Gagnée en { $time } · { $date }
game-solved = Résolue en { $time } · { $date }
game-revealed = Solution vue, { $time } · { $date }
delete = Supprimer
delete-all = Tout supprimer
deleted = Supprimé
records = Records
wins = Victoires
no-time = –
view-game = Voir
times = Temps
times-at-level = { $count ->
    [1] Votre seul temps au niveau { $level }
   *[other] Vos { $count } derniers temps au niveau { $level }
}
date = Date
time = Temps
streak-is = { $days ->
    [one] Série de défis : { $days } jour.
   *[other] Série de défis : { $days } jours.
}
finished-games = Parties terminées
all-finished-games = Toutes les parties terminées
room-for-games = Leurs temps et votre série disparaissent avec elles. Il y a de la place pour { 25000 } parties classiques.
backup = Sauvegarde
backup-about = Tout reste dans ce navigateur. Exportez vos données pour en garder une copie ou changer d’appareil.
browser-may-clear = Ce navigateur peut les effacer de lui-même, pour faire de la place ou après une période d’inactivité.
keep-offer = Ce navigateur peut effacer vos données si vous tardez à revenir.
keep-them = Les conserver
keep-title = Conserver vos parties
keep-by-installing = Une fois installé, Ninefold conserve vos parties et vos lots. Ils y sont dès l’installation.
install = Installer
keep-by-carrying = Safari efface un site après sept jours sans visite, sauf s’il est installé. L’app installée démarre vide : emportez donc vos parties.
copy-my-games = Copier mes parties
copied-games = Vos parties sont copiées.
keep-step-install = Dans le navigateur, choisissez « Partager », puis « Sur l’écran d’accueil » ou « Ajouter au Dock ».
keep-step-paste = Ouvrez Ninefold depuis là, puis choisissez « Coller mes parties ».
keep-by-exporting = Si le menu de votre navigateur propose « Installer » ou « Ajouter à l’écran d’accueil », cela les conserve. Un fichier exporté est sûr dans tous les cas.
bring-offer = Vous jouiez dans le navigateur ?
paste-my-games = Coller mes parties
nothing-to-paste = Aucune partie n’a été collée. Dans le navigateur, ouvrez « Parties et records », puis choisissez « Les conserver » et « Copier mes parties ».
export-everything = Tout exporter
import-backup = Importer une sauvegarde
importing = Importation…
imported-games = { $count ->
    [one] { $count } partie importée.
   *[other] { NUMBER($count) } parties importées.
}
imported-known = { $count ->
    [one] { $count } partie était déjà là.
   *[other] { NUMBER($count) } parties étaient déjà là.
}
imported-settings = Les réglages de la sauvegarde sont maintenant appliqués.
imported-batches = { $count ->
    [one] { $count } lot a été ajouté aux « Lots précédents », dans « Imprimer ».
   *[other] { $count } lots ont été ajoutés aux « Lots précédents », dans « Imprimer ».
}
imported-left-out = { $count ->
    [1] Cet élément a été ignoré.
   *[other] Ces { $count } éléments ont été ignorés.
}
imported-unsaved = Le stockage est plein ou bloqué : ces données seront perdues à la fermeture de l’onglet. Gardez le fichier.
not-a-backup = Ce fichier n’est pas une sauvegarde de Ninefold, ou il est endommagé. Rien n’a été modifié.
newer-backup = Cette sauvegarde vient d’une version plus récente de Ninefold. Rien n’a été modifié.
stored-damaged = { $subject ->
    [game] Impossible d’ouvrir une partie enregistrée : elle est endommagée.
    [records] Impossible d’ouvrir une liste de records : elle est endommagée.
    [settings] Impossible d’ouvrir des réglages enregistrés : ils sont endommagés.
    [form] Impossible d’ouvrir un formulaire d’impression enregistré : il est endommagé.
    [batch] Impossible d’ouvrir un lot à imprimer : il est endommagé.
    [progress] Impossible d’ouvrir votre progression dans « Apprendre » : elle est endommagée.
   *[other] Impossible d’ouvrir un élément : il est endommagé.
}
stored-newer = { $subject ->
    [game] Impossible d’ouvrir une partie enregistrée : elle vient d’une version plus récente de Ninefold.
    [records] Impossible d’ouvrir une liste de records : elle vient d’une version plus récente de Ninefold.
    [settings] Impossible d’ouvrir des réglages enregistrés : ils viennent d’une version plus récente de Ninefold.
    [form] Impossible d’ouvrir un formulaire d’impression enregistré : il vient d’une version plus récente de Ninefold.
    [batch] Impossible d’ouvrir un lot à imprimer : il vient d’une version plus récente de Ninefold.
    [progress] Impossible d’ouvrir votre progression dans « Apprendre » : elle vient d’une version plus récente de Ninefold.
   *[other] Impossible d’ouvrir un élément : il vient d’une version plus récente de Ninefold.
}
stored-kept = { $fault } Ces données sont conservées telles quelles ; voyez « Parties et records », dans « Jouer ».

## Settings

theme = Thème
theme-system = Système
theme-light = Clair
theme-dark = Sombre
theme-paper = Papier
theme-black = Noir pur
theme-contrast = Contraste élevé
accent = Couleur
text-size = Taille du texte
text-size-normal = Normale
text-size-large = Grande
text-size-largest = Maximale
text-size-sample = A
big-board = Grande grille, à grands chiffres
tint-cages = Teinter les cages d’un Killer
settings-of-play = Pendant la partie
show-timer = Afficher le chronomètre
highlight-houses = Surligner la ligne, la colonne et le bloc
highlight-digit = Surligner les chiffres identiques
clear-notes = Effacer les notes quand je saisis un chiffre
shapes-setting = Des formes à la place des chiffres, en 4×4 et 6×6
letters = Lettres dès 10
letters-setting = A à G au lieu de 10 à 16
zoom = Zoom
mark-mistakes = Signaler aussitôt les erreurs
digit-first = Chiffre d’abord : choisir un chiffre, puis toucher les cases
automatic-notes-setting = Notes automatiques : afficher les chiffres possibles de chaque case
expert-tools = Outils d’expert : notes de coin, couleurs, sélection de plusieurs cases, analyse, et mode création dans « Résoudre »
game-keeps-expert-tools = La partie à l’écran a des notes de coin ou des couleurs : elle garde donc ces outils.

## Keyboard shortcuts: the keys, and what they do

shortcuts-about = Ils agissent quand la grille ou l’un de ses boutons a le focus.
keys-digit = 1 – 9
does-digit = Saisir un chiffre
keys-two-figures = 1, puis 0 – 6
does-two-figures = Saisir 10 à 16. Un 1 seul s’inscrit après un instant, ou avec Entrée
keys-letters = A – G
does-letters = Saisir une lettre
keys-with-alt = Alt + A – G
does-with-alt = Ce que fait cette lettre ci-dessous
keys-note = Maj ou Alt + 1 – 9
does-note = Écrire une note (en AZERTY, utilisez Alt)
keys-notes = N ou Espace
does-notes = Activer ou désactiver « Notes »
keys-erase = Suppr, Retour arrière, 0
does-erase = Effacer
keys-move = Flèches, Début, Fin
does-move = Se déplacer
keys-corners = Ctrl + Début, Ctrl + Fin
does-corners = Aller à la première ou à la dernière case
keys-corner = Maj + 1 – 9
does-corner = Note de coin (en AZERTY, utilisez N ou le pavé numérique)
keys-centre = Alt ou Ctrl + 1 – 9
does-centre = Note ordinaire
keys-modes = D, N, M, K
does-modes = Chiffres, notes de coin, notes ordinaires, couleurs
keys-next-mode = Espace
does-next-mode = Passer au mode suivant
keys-extend = Maj + flèches
does-extend = Étendre la sélection
keys-analyse = A
keys-select-all = Ctrl + A
does-select-all = Tout sélectionner
keys-undo = Ctrl + Z, ou U
does-undo = Annuler
keys-redo = Ctrl + Y
does-redo = Rétablir
keys-hint = H
does-hint = Indice, puis sa suite
keys-check = V
does-check = Vérifier les chiffres saisis
keys-automatic-notes = F
does-automatic-notes = Activer ou désactiver les notes automatiques
keys-sums = S
does-sums = Afficher ou masquer les combinaisons de la cage
keys-read = R, C, B
does-read = Faire lire la ligne, la colonne ou le bloc
keys-pause = P
does-pause = Mettre en pause ou reprendre
keys-escape = Échap
does-escape = Fermer l’indice
keys-help = ?
does-help = Cette liste

## Taking puzzles as text

puzzle-text = Texte de la grille
text-placeholder = Collez un lien f-puzzles ou SudokuPad, ou 81 cases avec 0 ou un point pour une case vide. Ou déposez un fichier ici.
text-held = { NUMBER($kilobytes) } Ko de texte : c’est trop pour l’afficher ici ou le garder après un rechargement. Collez ou tapez un texte pour le remplacer.
open-file = Fichier…
pictures-work-too = Une photo ou une capture d’écran convient aussi : ouvrez-la, déposez-la ou collez-la.
take-photo = Photographier
paste = Coller
clear = Vider
reading = Lecture…
text-cleared = Le texte a été effacé.
text-replaced = Le texte a été remplacé.
file-too-large = Cela dépasse 10 Mo, le maximum que lit cette page. La commande ninefold n’a pas de limite.
file-is-picture = C’est une image. La page « Résoudre » lit les images et en donne le texte, à copier ici.
has-no-solution = Aucune solution
has-several-solutions = Plusieurs solutions
find-slip = Chercher l’erreur
mend-puzzle = Chercher l’erreur dans la grille { $number }
file-unreadable = Le fichier n’a pas pu être lu.
more-errors = { $count ->
    [1] Et une autre.
   *[other] Et { NUMBER($count) } autres.
}
rest-was-read = { $count ->
    [one] Le reste a été lu : { $count } grille.
   *[other] Le reste a été lu : { NUMBER($count) } grilles.
}
variant-found-at = ligne { $line }, { $variant }
puzzle-found-at = { $clues ->
    [one] ligne { $line }, { $clues } chiffre donné
   *[other] ligne { $line }, { $clues } chiffres donnés
}

## Drawing a grid's regions and cages

edit-rules = { $variant } · Modifier les règles
diagonals = Diagonales
cages = Cages
regions = Régions
choose-rule = Taille et règles
change-tool = { $rule } : choisir une autre règle ou une autre taille
rules-most-used = Les plus courantes
rules-on-cells = Cases et zones
rules-on-lines = Lignes
rules-between-cells = Bords et coins
rules-outside = Hors de la grille
rules-of-grid = Règles de toute la grille
done-drawing = Terminé
draw-region = { $count ->
    [0] Touchez les { $side } cases d’une région, ou glissez dessus.
    [one] { $count } case choisie sur { $side }.
   *[other] { $count } cases choisies sur { $side }.
}
draw-clue =
    { $place ->
        [line] Glissez le long de la ligne depuis son début, ou touchez ses cases une à une.
        [cell] Touchez une case pour la marquer ou la libérer.
        [edge] Touchez le bord entre deux cases.
        [corner] Touchez un coin entre quatre cases.
        [copy] Glissez sur la zone qui aura une copie.
        [side] Touchez à côté d’une ligne, ou au bout d’une colonne.
        [slant] Glissez le long d’une diagonale, en partant de son nombre.
       *[set] Glissez sur ses cases ou touchez-les. Touchez un indice pour le modifier.
    }
draw-candidates = Touchez une case, puis choisissez ses chiffres permis.
draw-next =
    { $need ->
        [cell] Continuez sur une case voisine.
        [copy] Touchez la première case de la copie. Elle doit tenir en entier.
        [sum] Saisissez sa somme, s’il y en a une.
        [number] Saisissez son nombre.
        [digits] Choisissez ses chiffres.
        [bulb] Tracez la suite. Pour un cercle long, saisissez son nombre de cases.
        [other-number] Tracez la suite, ou saisissez un nombre particulier.
       *[nothing] Tracez la suite, ou touchez un indice pour le modifier.
    }
next-clue = Indice suivant
correct-number = Corrigez son nombre pour continuer, ou retirez-le.
delete-digit = Effacer le dernier chiffre
clue-is-unfinished = Cet indice est incomplet. Terminez-le, ou appuyez encore sur « Terminé » pour l’abandonner.
counting = Décompte des solutions…
counted =
    { $count ->
        [0] Aucune solution.
        [one] Une solution.
       *[other] { NUMBER($count) } solutions. Les petits chiffres sont ceux qui restent à une case.
    }
counted-many = { NUMBER($limit) } solutions ou plus. Les petits chiffres sont ceux qui restent à une case.
title-and-words = Titre et texte
puzzle-title = Titre de la grille
puzzle-author = Créée par
puzzle-prose = Les règles avec vos mots
puzzle-prose-about = Facultatif : chaque règle tracée a déjà sa phrase.
prose-adds-rule = Ce texte contient une règle absente de celles dessinées
copied-unsound-link = Lien copié. Il ne sera jouable que si la grille a une seule solution.
open-in-sudoku-pad = Ouvrir dans SudokuPad
take-clue-away = Supprimer
back-to-boxes = Revenir aux blocs
size-changed = La grille est maintenant en { $size }.

## Copying a puzzle onto the board

still-searching = La recherche continue. Les grilles les plus difficiles prennent du temps.
search-stopped = La recherche a été interrompue : on ne sait donc pas si cette grille a une solution unique.
search-longer = Chercher dix fois plus longtemps
digit-too-large = Une grille { $size } accepte les chiffres 1 à { $side }.
insert-blank = Insérer un vide oublié à la case choisie
puzzle-to-solve = Grille à résoudre
what-keys-write = Ce qu’écrivent les touches
givens = Donnés
my-entries = Mes chiffres
blank = Vide
backspace = Retour arrière
undo-change = Annuler la dernière modification
redo-change = Rétablir la modification
given-stays = Ce chiffre est donné avec la grille : il ne peut pas être modifié.
notes-need-empty-cell = Les notes vont dans une case vide. Effacez d’abord son chiffre.
nothing-to-erase = Il n’y a rien à effacer ici.
grid-cleared = La grille a été vidée.
grid-replaced = La grille a été remplacée.
givens-so-far = { $count ->
    [one] { $count } chiffre donné pour l’instant. Il en faut au moins { $fewest }.
   *[other] { $count } chiffres donnés pour l’instant. Il en faut au moins { $fewest }.
}
mends-about = { $count ->
    [1] Comparez cette correction à votre grille. Elle laisse une seule solution :
   *[other] Comparez ces corrections à votre grille, en commençant par la plus probable :
}
more-mends = En voir { $count } de plus
mended = La grille a été corrigée.
add-diagonals = Ajouter les diagonales
count-entries-as-givens = Compter mes chiffres comme donnés
all-are-givens-now = Tous les chiffres comptent maintenant comme donnés.

## Solve

puzzle-as-text = Grille en texte
example = Exemple
solve-puzzle = Résoudre la grille { $number }
send-to-print = Envoyer vers « Imprimer »
send-first-to-print = Envoyer les { $most } premières vers « Imprimer »
puzzle-at-line = n° { $number } (ligne { $line })
not-sent-to-print = { $more ->
    [0] Pas d’envoi vers « Imprimer », faute de solution unique : grille { $named }.
   *[other] Pas d’envoi vers « Imprimer », faute de solution unique : grille { $named }, et { NUMBER($more) } de plus.
}
unread-not-sent = { $count ->
    [1] Une partie du texte était illisible et n’a pas été envoyée à l’impression.
   *[other] { $count } parties du texte étaient illisibles et n’ont pas été envoyées à l’impression.
}
checking-list = Vérification de toutes les grilles…
unsound-in-list = { $more ->
    [0] Sans solution unique : grille { $named }.
   *[other] Sans solution unique : grille { $named }, et { NUMBER($more) } de plus.
}
sound = Sons discrets
vibrate = Vibrer
board-is-earlier = Votre dernier apport n’a pas pu être lu. Ceci est encore la grille précédente.
sound-and-level = Une seule solution : grille valide, de niveau { $level }.
grid-is-complete = Cette grille est complète et respecte toutes les règles.
check-my-work = Vérifier mon travail
nothing-to-check = Il n’y a encore rien de vous à vérifier. Choisissez « Mes chiffres » ou « Notes » pour en ajouter.
all-right = Toutes les cases sont remplies, et justes. Bravo !
notes-lost-digit = Le bon chiffre manque dans les notes de { $cells }.
may-be-misread = { $verdict } C’est peut-être une erreur de lecture : comparez avec votre image.
erase-mistakes = { $count ->
    [1] Vider cette case
   *[other] Vider ces cases
}
mistakes-erased = Les cases ont été vidées.
show-two-solutions = Voir deux des solutions
one-of-two-solutions = Voici une solution. Une autre en diffère dans les cases marquées.
second-solution = Voir la seconde solution
back-to-my-grid = Retour à ma grille
copy-solution = Copier la solution
copied-solution = Solution copiée.
open-in-play = Ouvrir dans « Jouer »
working-out-steps = Calcul des étapes…
write-steps-in = { $count ->
    [one] Inscrire l’étape
   *[other] Inscrire { $count } étapes
}
steps-written-in = { $count ->
    [1] L’étape est inscrite dans votre grille.
   *[other] { $count } étapes sont inscrites dans votre grille.
}
all-steps = { $count ->
    [1] L’unique étape
   *[other] Les { $count } étapes
}
numbered-step = { $number }. { $technique }
rating = Cote
rating-at-least = { $rating }+
effort = Effort
about-grades = Ce que signifient la cote et l’effort
about-minutes = environ { $minutes } min
beyond-logic = Cette grille dépasse peut-être la logique de Ninefold. Les étapes vont aussi loin que possible sans deviner.
beyond-rating = Cette grille est trop difficile pour que Ninefold la cote. Ses étapes demandent de longs réseaux, mais jamais de deviner.
step = Étape
previous-step = Étape précédente
next-step = Étape suivante
walkthrough-step-of-total = Étape { $number } sur { $total } : { $technique }. { $explanation }
walkthrough-step = Étape { $number } : { $technique }. { $explanation }
more-steps-to-come = Les étapes suivantes n’ont pas encore été calculées.
steps-under-way = Calcul… { $count ->
    [one] { $count } étape
   *[other] { $count } étapes
} jusqu’ici, { $cells ->
    [one] { $cells } case restante
   *[other] { $cells } cases restantes
}.
steps-stopped = Arrêt après { $count ->
    [one] { $count } étape
   *[other] { $count } étapes
} ; il reste { $cells ->
    [one] { $cells } case
   *[other] { $cells } cases
}.
stop-steps = Arrêter
go-on-with-steps = Continuer
setter-view = Mode création : compter les solutions et trouver les chiffres donnés superflus
surveying = Comptage des solutions… Décochez l’option pour arrêter.
survey-none = Aucune solution.
survey-given-up = La recherche a atteint sa limite avant d’avoir compté les solutions.
survey-solutions = { $count ->
    [1] Une seule solution.
   *[other] { NUMBER($count) } solutions. Chaque case vide montre les chiffres qu’elle prend dans au moins l’une d’elles.
}
survey-many = { NUMBER($limit) } solutions ou plus. Chaque case vide montre les chiffres qu’elle prend dans au moins l’une d’elles.
survey-spare = { $count ->
    [0] Tous les chiffres donnés sont nécessaires.
    [1] Le chiffre marqué, en { $cells }, se déduit des autres.
   *[other] Chaque chiffre marqué se déduit des autres ; on peut donc en retirer un, au choix : { $cells }.
}
survey-many-spare = Chacun des { $count } chiffres marqués se déduit des autres ; on peut donc en retirer un, au choix.
logic-stops = La logique de Ninefold s’arrête ici. Pour continuer, il faudrait deviner.
solved-in-steps = { $count ->
    [one] Grille résolue en { $count } étape, sans deviner.
   *[other] Grille résolue en { $count } étapes, sans deviner.
}

## Learn

all-techniques = Toutes les techniques
how-to-spot = Comment la repérer
the-idea = L’idée
near-miss = Un cas où cela échoue
in-real-puzzle = Dans une vraie grille
strong-links = Liens forts
practise = S’exercer
play-puzzle-needing = Jouer une grille qui la demande
finding-puzzle = Recherche d’une grille…
path-start = Lisez une leçon, puis exercez-vous. Résolvez { $needed } positions du premier coup et sans indice, et la technique est maîtrisée.
path-standing = { $mastered ->
    [one] Vous maîtrisez { $mastered } technique sur { $total }.
   *[other] Vous maîtrisez { $mastered } techniques sur { $total }.
}
path-rules = Vous débutez ? Les règles
path-first = Pour commencer : { $technique }
path-next = Ensuite : { $technique }
mastered = Maîtrisée
solved-of = { $solved ->
    [one] { $solved } position résolue sur { $needed }
   *[other] { $solved } positions résolues sur { $needed }
}
drill-of = Révision : { $chapter }
mixed-drill = Révision
practice-title = Exercice : { $subject }
practice-board = Position de l’exercice
back-to-lesson = ← Leçon
back-from-lesson = ← Retour
practice-task = Trouvez une étape avec la technique « { $technique } ».
drill-task = Trouvez l’étape suivante.
answer-with-key = Touchez la case, son chiffre, puis « Vérifier ».
answer-by-removing = Touchez une case, puis chaque chiffre à y barrer, puis « Vérifier ». Un grand chiffre montre ses places.
sort-of-answer = Ce que fait l’étape
cross-out = Barrer
place-digit = Placer un chiffre
show-answer = Voir la réponse
another-position = Autre position
nothing-marked = Rien n’est encore marqué.
pattern-is-marked = { $technique } : le motif est marqué. Qu’en déduisez-vous ?
answer-shown = Réponse : { $technique }
answer-right = Exact ! { $technique }.
answer-right-with-help = Exact ! { $technique }. Seul un premier essai sans indice rapporte un point.
answer-false-digit = Faux : la solution n’a pas de { $part }.
answer-false-removal = Faux : { $parts } { $count ->
    [one] fait partie de la solution ; aucune étape ne peut donc l’éliminer.
   *[other] font partie de la solution ; aucune étape ne peut donc les éliminer.
}
answer-true-digit = Pas tout à fait : la solution a bien { $parts }.
answer-true-removal = Pas tout à fait : on finira bien par éliminer { $parts }.
not-by-technique = Mais la technique « { $technique } » ne le prouve pas ici.
not-by-chapter = Mais aucune des techniques déjà vues ne le prouve ici.
provable-by = Il faut la technique « { $technique } ».
finding-position = Recherche d’une position…
no-position = Aucune position n’a été trouvée cette fois. Veuillez réessayer.
drawing-example = Préparation d’un exemple…
previous-lesson = Précédente : { $technique }
next-lesson = Suivante : { $technique }
first-game = Votre première partie
first-game-move = Coup { $number } sur { $total }
first-game-row = Dans cette petite grille, chaque ligne a 1, 2, 3 et 4, une fois chacun. Lequel manque à la ligne grisée ? Touchez la case verte, puis ce chiffre.
first-game-column = Bravo ! Chaque colonne a aussi les quatre chiffres. Lequel manque à la colonne grisée ? Touchez la case verte, puis le chiffre.
first-game-box = Bien. Les traits épais forment quatre blocs, qui ont eux aussi les quatre chiffres. Lequel manque au bloc grisé ?
first-game-both = Deux règles à la fois, maintenant. Il manque 1 et 2 à la ligne grisée. Lequel est déjà dans la colonne de la case verte ? Écrivez l’autre.
first-game-last = C’est ainsi qu’on résout tout sudoku, sans deviner. À vous la dernière case.
first-game-wrong-cell = Touchez d’abord la case verte.
first-game-wrong-digit = Le rouge montre que le { $digit } y est déjà. Touchez un autre chiffre.
first-game-won = Résolu ! Une grande grille marche de même, avec les chiffres 1 à 9. Si vous bloquez, « Indice » montre l’étape suivante.
play-full-size = Jouer une grande grille
see-lessons = Voir les leçons

## Help

help-contents = Sur cette page
help-rules = Les règles
help-rules-goal = Remplissez les cases vides pour que chaque ligne, chaque colonne et chaque bloc 3×3 contienne les chiffres de 1 à 9, une fois chacun. Les chiffres présents au départ, dits chiffres donnés, ne peuvent pas être modifiés. Il n’y a aucun calcul à faire.
help-row = Une ligne
help-column = Une colonne
help-box = Un bloc
help-valid = Ce qui rend une grille valide
help-valid-about = Une grille valide a exactement une solution. Si les chiffres donnés se contredisent, elle n’en a aucune ; s’ils sont trop peu nombreux, elle en a plusieurs. Voici chaque cas sur une petite grille, avec les chiffres de 1 à 4.
help-no-solution = Aucune solution : deux 3 sur une ligne
help-two-solutions = Deux solutions : les 1 et les 2 peuvent s’échanger
help-one-solution = Valide : une seule solution

help-kinds = Autres types
kind-in-sizes = { $kind } : { $sizes }
help-kinds-about = Choisissez-en un dans « Nouvelle partie » ou « Imprimer ». Dans « Résoudre », collez le texte de la grille ou tracez-la. Pour les enfants, les petites grilles peuvent avoir des formes à la place des chiffres. Dans un Killer, « Sommes » liste les façons de remplir la cage choisie.
help-kinds-levels = Un type n’a que les niveaux qu’il peut vraiment atteindre : le 4×4 est donc toujours de niveau Facile. Un Killer est de niveau Facile si le seul calcul à faire est celui de la dernière case d’une cage, et de niveau Moyen s’il faut les combinaisons de cage et la règle des 45. À partir du niveau Difficile, aucun chiffre n’est donné.
help-other-rules = Autres règles, pour les grilles importées ou créées
help-kinds-variants = Pour jouer la grille d’un auteur, collez son lien long de f-puzzles, SudokuPad ou SudokuMaker dans Résoudre ou à l’import. Pour créer la vôtre, modifiez les règles dans Résoudre.

help-pages = Les pages
help-play = Choisissez une case, puis un chiffre ; le petit nombre sur une touche indique combien il en reste à placer. « Notes » écrit les chiffres en petit. Le rouge signale un doublon, et « Vérifier » trouve tous les chiffres faux. « Indice » dévoile l’étape suivante petit à petit. Chaque coup est enregistré. Le reste est dans le menu : notes automatiques, partage, records et réglages. L’option « Outils d’expert » des réglages ajoute les couleurs, les liens et la liste de toutes les étapes possibles dans une position.
help-play-daily = Chaque jour et chaque niveau ont une grille classique, un Killer et une variante, les mêmes pour tous. La variante change à tour de rôle. Votre série est le nombre de jours de suite où vous avez gagné une grille du jour.
help-solve = Photographiez, collez ou saisissez une grille, d’où qu’elle vienne, avec vos propres chiffres et vos notes. Demandez l’étape suivante, faites vérifier votre travail ou affichez la solution. Si la grille a été mal recopiée, « Résoudre » propose les corrections probables. Les images sont lues sur votre appareil et ne sont envoyées nulle part.
help-learn = Chaque technique qu’un indice peut citer a sa leçon, avec un exemple illustré et des exercices corrigés. En révision, c’est à vous de trouver la technique. Après une partie, « Bilan » montre où est passé le temps et quelles étapes vous ont échappé.
help-print = Prenez un modèle, ou choisissez le niveau et le nombre de grilles. Imprimez-les ensuite ou téléchargez un PDF, avec ou sans les solutions : en feuilles, en livre ou en livret plié. Les lots précédents sont conservés, ce qui permet d’imprimer un corrigé plus tard. « Enregistrer en image » fournit une grille seule, pour un bulletin : ici, dans « Résoudre » et dans « Partager ».

help-levels = Niveaux
help-levels-about = Le niveau indique quel raisonnement une grille demande. Chaque nouvelle grille est résolue pas à pas avant d’être classée. Les nombres de chiffres donnés valent quand vous choisissez un niveau.
help-level = Niveau
help-clues = Donnés
help-blanks = Vides
help-takes = Ce qu’il faut
help-range = { $from }–{ $to }
help-any = variable
help-takes-easy = Trouver la seule place d’un chiffre
help-takes-medium = En plus, le seul chiffre possible d’une case
help-takes-hard = En plus, les paires, les triplets et un chiffre confiné à une rangée d’un bloc
help-takes-expert = Des motifs sur toute la grille, comme le X-Wing ; cote inférieure à { 5.0 }
help-takes-master = Des motifs plus grands et des chaînes ; cote de { 5.0 } à { 7.5 }
help-takes-extreme = Cote supérieure à { 7.5 } ; seulement des grilles venues d’ailleurs

help-grades = Cote et effort
help-rating = La cote mesure, à partir de { 1.0 }, la difficulté de l’étape la plus dure d’une grille. Elle suit Sukaku Explainer 1.15.10, un dérivé de Sudoku Explainer. Le programme d’origine, en version 1.2.1, cote souvent autrement les grilles de niveau Expert et Maître. « { 9.0 }+ » signale une grille trop difficile pour que Ninefold la cote.
help-effort = L’effort est le temps qu’il faudra sans doute à une personne entraînée. Il croît avec la cote et avec le temps nécessaire pour trouver le coup suivant. Il a été étalonné sur des temps réels pour 1 005 grilles, dont peu dépassaient le niveau Difficile : ce n’est qu’un ordre de grandeur.

help-generating = Comment les grilles sont créées
help-generating-about = Chaque grille est créée sur votre appareil, à partir d’une grille pleine tirée au hasard. Des chiffres en sont retirés tant que la solution reste unique. Certains sont ensuite remis, jusqu’à ce que le nombre de chiffres donnés convienne au niveau. Enfin, la grille est résolue par la seule logique, et rejetée si elle n’a pas la difficulté demandée.
help-full-grid = Une grille pleine
help-dug-grid = Des chiffres retirés
help-finished-grid = Quelques-uns remis

help-solving = Comment fonctionne le solveur
help-solving-about = Ninefold a deux solveurs. Le plus rapide barre tous les chiffres impossibles et inscrit ceux qui s’imposent. Quand cela ne donne plus rien, il essaie un chiffre, et revient en arrière s’il arrive à une impasse. C’est ce qui prouve qu’une grille a une seule solution. L’autre n’emploie que les techniques humaines, et fournit les indices et les niveaux.
help-backtracking = Le retour sur trace, pas à pas
backtracking-grid = Démonstration du retour sur trace
help-try-start = Essayer puis revenir en arrière s’appelle le retour sur trace (backtracking). Les cases vides sont prises dans l’ordre de lecture. Suivez la méthode pas à pas sur cette petite grille.
help-try-write = Ligne { $row }, colonne { $column } : { $digit } est le plus petit chiffre possible. On l’écrit et on continue.
help-try-again = Retour en ligne { $row }, colonne { $column } : le chiffre possible suivant est { $digit }. On l’essaie.
help-try-dead-end = Ligne { $row }, colonne { $column } : aucun chiffre ne convient. Un essai précédent était faux : on revient en arrière.
help-try-exhausted = Retour en ligne { $row }, colonne { $column } : aucun autre chiffre ne convient. On efface et on recule encore.
help-try-solved = Toutes les cases sont remplies : c’est la solution.
help-methods = Quatre façons de résoudre
help-method = Méthode
help-method-idea = Principe
help-method-merit = Pour et contre
help-method-backtracking = Retour sur trace
help-method-backtracking-idea = Essaie les chiffres un à un, et recule à chaque impasse
help-method-backtracking-merit = Simple, aboutit toujours ; peut demander des millions d’essais
help-method-propagation = Propagation de contraintes
help-method-propagation-idea = Barre ce qui est impossible et inscrit ce qui s’impose
help-method-propagation-merit = Très rapide ; a besoin du retour sur trace pour finir les grilles difficiles
help-method-links = Liens dansants
help-method-links-idea = Choisit des placements qui remplissent exactement une fois chacune des 324 conditions
help-method-links-merit = Convient à de nombreux casse-tête ; n’explique rien
help-method-human = Techniques humaines
help-method-human-idea = Cherche des motifs connus, les plus simples d’abord
help-method-human-merit = Explique chaque étape ; plus lent, et laborieux sur les grilles les plus dures

help-questions = Questions
help-unique = La solution est-elle toujours unique ?
help-unique-answer = Oui. C’est prouvé pour chaque grille avant qu’elle vous soit montrée. Une grille qui n’a pas de solution, ou qui en a plusieurs, ne s’ouvre pas dans « Jouer », et « Résoudre » explique pourquoi.
help-guess = Faut-il parfois deviner ?
help-guess-answer = Pas dans une grille créée par Ninefold : la logique trouve toujours une étape suivante. Il explique aussi, cas par cas, les grilles classiques les plus dures et presque toutes les variantes venues d’ailleurs. Là où sa logique s’arrête, l’indice le dit et propose un chiffre.
help-clue-count = Pourquoi le nombre de chiffres donnés ne fait-il pas la difficulté ?
help-clue-count-answer = C’est leur emplacement qui compte. Bien des grilles à 17 chiffres ne demandent que les étapes les plus simples, et certaines à 35 exigent une longue chaîne.
help-stuck = Que faire si je bloque ?
help-stuck-answer = Appuyez sur « Indice ». Il cherche d’abord les chiffres faux, puis indique où regarder, et n’explique que si vous le demandez. « Révéler cette case » remplit une case pour vous permettre d’avancer. Les deux comptent comme des indices, et vous pouvez toujours gagner.
help-selling = Puis-je vendre les grilles ?
help-selling-answer = Oui. Vous pouvez imprimer, publier et vendre les grilles que Ninefold crée, avec leurs pages et leurs couvertures, sans frais ni mention. Une grille venue d’ailleurs reste celle de son auteur.
help-privacy = Des données sont-elles envoyées quelque part ?
help-privacy-answer = Non. Il n’y a ni compte ni pistage, et après une première visite Ninefold fonctionne hors ligne. Vos parties restent dans ce navigateur. Pour les transférer, exportez-les depuis « Parties et records ».

help-history = Quelques nombres, un peu d’histoire
help-fewest-clues = Aucune grille valide n’a moins de 17 chiffres donnés. Gary McGuire, Bastian Tugemann et Gilles Civario l’ont prouvé par ordinateur en 2012.
help-grid-count = Il existe environ { 6.67 }×10²¹ grilles pleines.
help-symbols = Les chiffres ne sont que des symboles. Neuf lettres ou neuf couleurs donneraient le même jeu.
help-name = Le jeu est né aux États-Unis sous le nom de Number Place. En 1984, l’éditeur japonais Nikoli l’a baptisé d’une expression ensuite abrégée en Sudoku. Le Times de Londres l’a popularisé à partir de 2004.

help-about = À propos de Ninefold
help-version = Version { $version }. C’est un logiciel libre, sous licence MIT ou licence Apache 2.0.
help-languages = Ninefold est écrit en anglais. Ses traductions ont été faites par un modèle de langage et n’ont pas encore été relues par des locuteurs natifs. Pour en corriger une ou ajouter une langue, il suffit de modifier un fichier du dossier crates/text/locales, dans le code source de Ninefold ; docs/languages.md y explique comment faire.
help-licences = Mentions de licence

## Print: the form

print-preset-week = Une semaine
print-preset-week-about = Du lundi au dimanche, de plus en plus dur
print-preset-class = Une classe
print-preset-class-about = Trente faciles, avec une ligne pour le nom
print-preset-young = Petite classe
print-preset-young-about = Petites grilles à formes, trente feuilles
print-preset-book = Un livre
print-preset-book-about = Cent, avec couverture, prêt à vendre
print-preset-newsletter = Un bulletin
print-preset-newsletter-about = Une, avec la solution du numéro précédent
print-more-presets = Pour enfants, voyage, course ou tests
print-preset-large-about = Douze grilles, corrigé en grand aussi
print-preset-trip = Un voyage
print-preset-trip-about = Moyen et Difficile, six par page
print-preset-race = Une course
print-preset-race-about = Grilles différentes, même difficulté
print-preset-data = Données de test
print-preset-data-about = Dix grilles Expert, en texte, CSV ou JSON
print-puzzles-heading = Grilles
print-choose-by = Sélection
print-kind-level = Un seul niveau
print-kind-clues = Par chiffres donnés
print-kind-ramp = Niveau croissant
print-kind-mix = Un nombre par niveau
print-kind-daily = Les grilles du jour
print-daily-kind = Type
print-kind-of-the-day = La variante du jour
print-first-day = Première date
print-dates = Dates en légende
print-kind-own = Mes propres grilles
print-kind-blank = Grilles vierges
print-number-of-grids = Nombre de grilles
print-more-about-puzzles = Type, vos grilles et plus
print-kind-count = { $count } types
print-mix-kinds = Mélanger les types
kinds-take-turns = Ces { $count } types alternent, chacun à l’un de ses niveaux.
print-from = Du niveau
print-to = Au niveau
print-number-of-puzzles = Nombre de grilles
print-range = { $least } à { $most }
print-clues = Chiffres donnés
print-any = Peu importe
print-symmetry = Symétrie
print-symmetry-none = Aucune
print-symmetry-half-turn = Demi-tour
print-symmetry-quarter-turn = Quart de tour
print-symmetry-mirror = Miroir
print-symmetry-diagonal = Diagonale
print-seed = Graine
print-random = Aléatoire
print-classic-easy = Classique facile 40
print-classic-medium = Classique moyen 32
print-classic-hard = Classique difficile 26
print-equally-hard = Même difficulté
print-generate = Générer
print-puzzles-found = { $count ->
    [one] { $count } grille trouvée.
   *[other] { $count } grilles trouvées.
}
print-fault-count = Choisissez de 1 à { $most } grilles.
print-fault-mix = Indiquez des nombres entiers dont le total va de 1 à { $most }.
print-fault-seed = Indiquez un nombre entier de 19 chiffres au plus, ou laissez le champ vide.
print-pages-heading = Pages
print-title = Titre
print-no-title = Aucun
print-paper = Papier
print-paper-a4 = A4
print-paper-letter = Lettre US
print-paper-legal = Légal US
print-paper-a5 = A5
print-paper-trade = 6 × 9 po
print-paper-five-by-eight = 5 × 8 po
print-paper-digest = { 5.5 } × { 8.5 } po
print-paper-eight-by-ten = 8 × 10 po
print-paper-custom = Autre format
print-width-and-height = Largeur × hauteur
print-size-example = 170 × 240 mm
print-margins = Marges
print-margin-example = Ex. : 15 mm
print-first-page = N° de la première page
print-first-puzzle = N° de la première grille
print-blank-grids-after = Grilles vierges en plus
print-automatic = Automatique
print-answers-a-page = Solutions par page
print-solutions-fold = Solutions et corrigé
print-layout-fold = Mentions, marges et numéros
print-from-puzzle = À partir de { $number }
print-book-fold = Livre, livret ou colonne
print-make-book = En faire un livre
print-make-book-about = Avec page de titre, sommaire, règles et un intercalaire par niveau.
print-subtitle = Sous-titre
print-author = Auteur
print-copyright = Page de copyright
print-copyright-example = Votre mention de copyright, l’édition et l’ISBN
print-introduction = Avant-propos
print-introduction-example = Quelques mots à vos lecteurs, si vous voulez
print-typeface = Police
print-face-name =
    { $face ->
        [serif] Avec empattements
       *[sans] Sans empattements
    }
print-cover-fold = Couverture
print-design = Modèle
print-design-name =
    { $design ->
        [tilted] Penché
        [tiles] Mosaïque
       *[grid] Grille
    }
print-palette = Couleur
print-palette-name =
    { $palette ->
        [green] Vert
        [red] Rouge
        [plum] Prune
        [black] Noir
       *[blue] Bleu
    }
print-stock = Les pages sont imprimées sur
print-stock-name =
    { $stock ->
        [cream] Papier crème
       *[white] Papier blanc
    }
print-back-text = Quatrième de couverture
print-back-text-example = Si c’est vide, elle dit ce que contient le livre
print-cover-about = Le cadre blanc est réservé au code-barres. Le dos dépend du papier et des pages : téléchargez la couverture en dernier.
print-cover-as-printed = La couverture : quatrième, dos et première
print-make-column = Colonne de bulletin
print-make-column-about = Chaque grille à la largeur d’une colonne, avec la solution de la précédente.
print-column-width = Largeur de colonne
print-column-width-example = 85 mm
print-booklet = Livret plié
print-booklet-about = Deux pages par face, dans l’ordre du pliage.
print-booklet-how = Imprimez en recto verso, avec retournement sur le bord court. Pliez ensuite la pile en deux.
print-rules-on-each-page = Rappel des règles
print-book-needs-those = Les options grisées restent actives, car un livre en a besoin.
print-key-needs-numbers = Le corrigé renvoie aux grilles par leur numéro : les numéros restent donc affichés.
print-puzzles-a-page = Grilles par page
print-include-solutions = Inclure les solutions
print-solutions-go = Place des solutions
print-answers-under = Sous chaque grille
print-answers-end = Dans un corrigé, à la fin
print-pages-to-print = Pages à imprimer
print-part-all = Grilles et corrigé
print-part-puzzles = Grilles seules
print-part-key = Corrigé seul
print-puzzle-numbers = Numéros de grille
print-level-labels = Mention du niveau
print-page-numbers = Numéros de page
print-name-and-date = Nom et date
print-shapes-for-digits = Formes au lieu de chiffres
print-large-print = Gros caractères
print-binding-margin = Marge de reliure
print-qr-codes = Codes QR
print-language = Langue des pages
print-language-of-app = Celle de l’application

## Print: the batch

print-making-sample = Création d’un exemple…
print-sample = Ceci est un exemple. Choisissez un modèle, ou appuyez sur « Générer ».
print-puzzles-made = Grilles créées
print-made-of-wanted = { $made } sur { $wanted }
print-own-puzzle-count = { $count ->
    [0] Collez ou ouvrez de 1 à { $most } grilles ; il n’y en a aucune.
   *[other] Collez ou ouvrez de 1 à { $most } grilles ; il y en a { NUMBER($count) }.
}
print-line-left-out = La ligne { $line } du texte a été ignorée. { $fault }
print-more-left-out = { $count ->
    [1] Une autre a été ignorée.
   *[other] { NUMBER($count) } autres ont été ignorées.
}
print-batch-replaced = Le dernier lot est maintenant dans « Lots précédents ».
print-batch-reopened = Le lot précédent est rouvert.
print-batch-damaged = Ce lot ne s’ouvre pas. Il est endommagé, ou vient d’une version plus récente de Ninefold.
print-earlier-batches = Lots précédents ({ $count })
print-earlier-about = Les dix derniers sont conservés. Chaque tirage des dix derniers imprimés ou enregistrés se rouvre tel qu’il était.
print-outdated = Ces grilles ne correspondent pas encore au formulaire. Appuyez sur « Générer » pour obtenir les bonnes.
print-keep-these = Garder celles-ci
print-code-of-batch = Code { $code }
print-code-in-footer = Code en pied de page
print-remake-fold = Refaire à partir d’un code
print-remake-about = Le code au bas d’une feuille refait ses grilles et leur corrigé, sur n’importe quel appareil. Il ne contient ni le titre ni la mise en page.
print-sheet-code = Code de la feuille
print-remake = Refaire
print-code-mistyped = Ce code n’est pas complet. Comparez chaque lettre et chaque chiffre avec la feuille.
print-code-newer = Ce code vient d’une version plus récente de Ninefold. Rechargez pour mettre à jour.
print-reopen = Rouvrir
print-reopen-batch = Rouvrir { $batch }
print-batch-name = { $title } : { $holdings }
print-seed-of-batch = Graine { $seed }
print-seed-of-edited-batch = Graine { $seed }, avec des grilles remplacées
print-was-printed = Imprimé ou enregistré
print-list-dot = { $start } · { $last }
print-puzzle-replaced = La grille { $number } a été remplacée.
print-batch-changed = Le lot a changé entre-temps : rien n’a été remplacé.
print-puzzles-on-pages = { $pages ->
    [one] { $puzzles } sur { $pages } page
   *[other] { $puzzles } sur { $pages } pages
}
print-puzzles-on-sheets = { $sheets ->
    [one] { $puzzles } sur { $sheets } feuille pliée
   *[other] { $puzzles } sur { $sheets } feuilles pliées
}
print-blank-grids = { $count ->
    [one] { $count } grille vierge
   *[other] { $count } grilles vierges
}
print-drawing = Mise en page…
print-fetching-font = Téléchargement des fichiers nécessaires à l’impression…
print-go-to-field = Aller au champ
print-move-to-key = Les mettre dans un corrigé
print-font-failed = La police d’impression n’a pas pu être téléchargée. Rechargez la page, ce qui apporte aussi toute nouvelle version. Hors ligne, connectez-vous d’abord.
print-download-pdf = Télécharger le PDF
print-making-file = Création…
print-for-printer = Pour publier sur Amazon KDP
print-download-interior = Télécharger l’intérieur
print-download-cover = Télécharger la couverture
print-file-of-interior = { $name } intérieur
print-file-of-cover = { $name } couverture
print-next-issue = Numéro suivant
print-next-issue-about = Une nouvelle grille, avec la solution de celle-ci. Un autre jour, « Un bulletin » fait de même.
print-next-issue-waits = Le numéro suivant fait suite au dernier que vous avez imprimé ou enregistré, et en donne la solution.
print-printable-format = Format imprimable
print-printable-about = Désactivez « Format imprimable » pour jouer ou remplacer une grille en particulier.
print-as-text = En texte
print-format-line = Une ligne
print-format-grid = Neuf lignes
print-format-boxed = Grille encadrée
print-format-csv = CSV
print-format-json = JSON
print-format-fpuzzles = Liens vers f-puzzles
print-copy-all = Tout copier
print-copied-all = Toutes les grilles sont copiées.
print-download-text = Télécharger le texte
print-download-all = Tout télécharger
print-pictures-drawn = Images dessinées pour le ZIP
print-pages-as-printed = Les pages telles qu’elles seront imprimées
print-card-name = { $number }. { $level }
print-card-as-drawn = Telle que dessinée : elle a une règle inconnue.
print-card-about = { $clues ->
    [one] { $clues } chiffre donné, environ { $minutes } min
   *[other] { $clues } chiffres donnés, environ { $minutes } min
}
print-card-takes = Étape la plus dure : { $technique }
print-solution-number = Solution { $number }
print-play-puzzle = Jouer la grille { $number }
print-replace = Remplacer
print-replace-puzzle = Remplacer la grille { $number }

## A grid as a picture

print-save-picture = Enregistrer en image
print-save-picture-about = PNG ou SVG, pour un bulletin ou un message
print-picture = Image
print-picture-of = Image de la grille { $number }
print-what-to-draw = Contenu de l’image
print-solution = Solution
print-previous-puzzle = Grille précédente
print-next-puzzle = Grille suivante
print-solution-hidden = Pas d’aperçu pendant la partie. L’image, elle, contient toute la solution.
print-drawing-picture = Création de l’image…
print-download-png = Télécharger le PNG
print-download-svg = Télécharger le SVG
print-copy-picture = Copier l’image
print-copied-picture = Image copiée.
print-picture-not-copied = Le navigateur n’a pas copié l’image. Téléchargez-la plutôt.
print-file-of-solution = { $name }-solution

## Lists, cells and levels

list-comma = { $start }, { $last }
list-and = { $start } et { $last }
list-or = { $start } ou { $last }
list-semicolon = { $start } ; { $last }
house-box = le bloc { $number }
house-rows = les lignes { $from } à { $to }
house-columns = les colonnes { $from } à { $to }
house-region = la région de { $cell }
house-falling-diagonal = la diagonale descendante
house-rising-diagonal = la diagonale montante
cage-at = la cage de somme { $sum } en { $cell }
cage-without-sum-at = la cage sans somme en { $cell }
house-extra-region = la région teintée de { $cell }
house-disjoint-group = le groupe des cases placées comme { $cell }
house-row = la ligne { $number }
house-column = la colonne { $number }
cell-name = L{ $row }C{ $column }
cell-in-words = ligne { $row } colonne { $column }
candidate = { $digit } en { $cell }
not-a-date = Indiquez la date sous la forme année, mois et jour, par exemple 2027-01-04, entre { $first } et { $last }.
level-easy = Facile
level-medium = Moyen
level-hard = Difficile
level-expert = Expert
level-master = Maître
level-extreme = Extrême

## Kinds of puzzle

grid-size = { $side }×{ $side }
kind-and-size = { $kind } { $size }
mixed-rules = Mixte { $size }
level-of-variant = { $level } ({ $variant })
kind-classic = Classique
kind-diagonal = Diagonal
kind-jigsaw = Irrégulier
kind-killer = Killer
rule-classic = { $symbols ->
    [shapes] Chaque ligne, colonne et bloc contient les { $side } formes, une fois chacune.
   *[digits] Chaque ligne, colonne et bloc contient les chiffres 1 à { $side }, une fois chacun.
}
rule-letters = A à { $last } valent 10 à { $side }.
rule-diagonal = { $symbols ->
    [shapes] Les deux grandes diagonales contiennent aussi les { $side } formes.
   *[digits] Les deux grandes diagonales contiennent aussi les chiffres 1 à { $side }.
}
rule-jigsaw = { $symbols ->
    [shapes] Chaque ligne, colonne et région délimitée contient les { $side } formes, une fois chacune.
   *[digits] Chaque ligne, colonne et région délimitée contient les chiffres 1 à { $side }, une fois chacun.
}
rule-killer = { $form ->
    [other] Aucun chiffre ne se répète dans une cage en pointillé sans nombre.
   *[usual] Chaque cage en pointillé a pour somme son petit nombre, et aucun chiffre ne s’y répète.
}
kind-anti-knight = Anti-cavalier
rule-anti-knight = { $symbols ->
    [shapes] Deux cases à un saut de cavalier n’ont jamais la même forme.
   *[digits] Deux cases à un saut de cavalier n’ont jamais le même chiffre.
}
kind-thermo = Thermo
thermometers = Thermomètres
rule-thermo = Sur chaque thermomètre, les chiffres croissent depuis le bulbe.
cell-on-thermometer = case { $place } sur { $count } du thermomètre partant de { $bulb }
layout-thermo-length = Le thermomètre en { $cell } a plus de { $most } cases : ses chiffres ne peuvent pas toujours croître.
kind-mixed = Mixte
rule-latin = { $symbols ->
    [shapes] Chaque ligne et colonne contient une fois les { $side } formes. Il n’y a pas de blocs.
   *[digits] Chaque ligne et colonne contient une fois les chiffres 1 à { $side }. Il n’y a pas de blocs.
}
kind-arrow = Flèche
rule-arrow = { $form ->
    [other] Un ovale se lit comme un seul nombre, qui est la somme de sa flèche.
   *[usual] Les chiffres d’une flèche ont pour somme celui de son cercle.
}
kind-difference = Point blanc
rule-difference = { $form ->
    [other] Les chiffres autour d’un point blanc diffèrent du nombre qu’il porte.
   *[usual] Les chiffres autour d’un point blanc se suivent, comme 4 et 5.
}
kind-ratio = Point noir
rule-ratio = { $form ->
    [other] Autour d’un point noir numéroté, un chiffre vaut autant de fois l’autre.
   *[usual] Autour d’un point noir, un chiffre est le double de l’autre.
}
kind-slow-thermo = Thermo lent
rule-slow-thermo = Sur un thermomètre en pointillé, les chiffres croissent ou restent égaux depuis le bulbe.
kind-falling-diagonal = Diagonale descendante
rule-falling-diagonal = { $symbols ->
    [shapes] La diagonale qui part d’en haut à gauche contient aussi les { $side } formes.
   *[digits] La diagonale qui part d’en haut à gauche contient aussi les chiffres 1 à { $side }.
}
kind-rising-diagonal = Diagonale montante
rule-rising-diagonal = { $symbols ->
    [shapes] La diagonale qui part d’en bas à gauche contient aussi les { $side } formes.
   *[digits] La diagonale qui part d’en bas à gauche contient aussi les chiffres 1 à { $side }.
}
kind-whispers = Murmures
rule-whispers = { $form ->
    [other] Deux voisins sur un tracé marqué { $number } diffèrent d’au moins { $number }.
   *[usual] Deux voisins sur un tracé fin et uni diffèrent d’au moins { $number }.
}
kind-renban = Renban
rule-renban = Un large tracé porte des chiffres consécutifs dans n’importe quel ordre, comme 5, 3, 4.
kind-little-killer = Little Killer
rule-little-killer = Un nombre fléché est la somme de la diagonale qu’il indique. Les chiffres peuvent s’y répéter.
kind-xv = XV
rule-xv = Les chiffres autour d’un X font 10, et autour d’un V, 5.
kind-anti-king = Anti-roi
rule-anti-king = { $symbols ->
    [shapes] Deux cases qui se touchent, même par un coin, n’ont jamais la même forme.
   *[digits] Deux cases qui se touchent, même par un coin, n’ont jamais le même chiffre.
}
kind-odd = Impair
rule-odd = Un disque gris contient un chiffre impair.
kind-even = Pair
rule-even = Un carré gris contient un chiffre pair.
kind-quadruple = Quadruple
rule-quadruple = Les chiffres d’un cercle posé sur un coin sont tous dans les quatre cases qui l’entourent.
kind-region-sum = Somme par bloc
rule-region-sum = Les bords des blocs coupent un tracé à bouts ronds en morceaux de même somme.
kind-between = Entre-deux
rule-between = Les chiffres d’un tracé gris reliant deux cercles sont strictement entre ceux des cercles.
kind-palindrome = Palindrome
rule-palindrome = Un tracé gris barré à chaque bout se lit de même dans les deux sens.
kind-non-consecutive = Non consécutif
rule-non-consecutive = Deux chiffres côte à côte ne se suivent jamais, sauf si un point les relie.
kind-negative-ratio = Tous les points noirs
rule-negative-ratio = Deux chiffres voisins sans point n’ont jamais le rapport d’un point noir, du simple au double sauf mention.
kind-negative-xv = Tous les X et V
rule-negative-xv = Deux chiffres côte à côte sans X ni V ne font jamais 10 ni 5.
kind-minimum = Minimum
rule-minimum = Une case aux chevrons rentrants est plus petite que ses voisines de ces côtés.
kind-maximum = Maximum
rule-maximum = Une case aux chevrons sortants est plus grande que les voisines qu’ils désignent.
kind-entropic = Entropique
rule-entropic = Trois cases de suite d’un tracé de points ont un chiffre de { $low }, un de { $middle } et un de { $high }.
kind-modular = Modulaire
rule-modular = Trois cases de suite d’un tracé en tirets ont un chiffre de 1/4/7, un de 2/5/8 et un de 3/6/9.
kind-extra-region = Région en plus
rule-extra-region =
    { $symbols ->
        [shapes] Aucune forme ne se répète dans une zone grisée. S’il y a des lettres, chacune marque une zone.
       *[digits] Aucun chiffre ne se répète dans une zone grisée. S’il y a des lettres, chacune marque une zone.
    }
kind-disjoint-groups = Groupes disjoints
rule-disjoint-groups = { $symbols ->
    [shapes] Les cases à la même place dans leur bloc n’ont jamais la même forme.
   *[digits] Les cases à la même place dans leur bloc n’ont jamais le même chiffre.
}
kind-sandwich = Sandwich
rule-sandwich = Un nombre nu en marge est la somme des chiffres entre le 1 et le { $side } de sa ligne ou colonne.
kind-x-sum = Somme X
rule-x-sum = Un nombre cerclé en marge est la somme des X premiers chiffres, X étant le premier.
kind-skyscraper = Gratte-ciel
rule-skyscraper = Un nombre encadré en marge compte les chiffres qui, vus de là, dépassent tous les précédents.
kind-lockout = Exclusion
rule-lockout = Deux losanges reliés diffèrent d’au moins { $number }, et les chiffres de leur tracé sont hors de cet intervalle.
kind-zipper = Fermeture éclair
rule-zipper = Sur un tracé denté, les cases à égale distance du milieu ont une même somme, que contient la case du milieu s’il y en a une.
kind-nabner = Nabner
rule-nabner = Sur un tracé à perles, il n’y a jamais deux chiffres égaux ou consécutifs.
kind-double-arrow = Double flèche
rule-double-arrow = Les chiffres d’une double flèche font autant que ses deux cercles réunis.
kind-clone = Clones
rule-clone = { $symbols ->
    [shapes] Les zones grisées de même majuscule ont les mêmes formes aux mêmes places.
   *[digits] Les zones grisées de même majuscule ont les mêmes chiffres aux mêmes places.
}
kind-column-indexer = Index de colonne
rule-column-indexer = Une case soulignée dit dans quelle colonne sa ligne a le numéro de cette colonne.
kind-row-indexer = Index de ligne
rule-row-indexer = Une case barrée sur le côté dit dans quelle ligne sa colonne a le numéro de cette ligne.
kind-box-indexer = Index de bloc
rule-box-indexer = Une case à crochet dit à quelle place, dans l’ordre de lecture, son bloc a le numéro de cette place.
kind-candidates = Candidats donnés
rule-candidates = Une case avec de petits chiffres en haut contient l’un d’eux.
kind-inner-cage = Cage intérieure
rule-inner-cage = { $form ->
    [other] Aucun chiffre ne se répète dans une cage intérieure.
   *[usual] Une cage intérieure a pour somme le nombre de son dernier coin, et aucun chiffre ne s’y répète.
}
kind-windoku = Windoku
rule-windoku =
    { $symbols ->
        [shapes] Chaque fenêtre grisée contient aussi les { $side } formes.
       *[digits] Chaque fenêtre grisée contient aussi 1 à { $side }.
    }
kind-kropki = Kropki
kind-odd-even = Pair–impair
cell-on-line = { $clue }, case { $place } sur { $count }, continue en { $next }
cell-ends-line = { $clue }, dernière de { $count } cases depuis { $start }
cell-in-sight = { $clue }, de { $start } à { $end }
cell-in-clue = { $clue } avec { $cells }
by-author = Par { $author }
title-by-author = { $title }, par { $author }

## Layouts that cannot be

layout-region-cells = Les régions désignent { $count ->
    [one] { $count } case
   *[other] { $count } cases
}, mais la grille en a { $needed }.
layout-region-size = { $count ->
    [one] La région en { $cell } a { $count } case, mais il lui en faut { $needed }.
   *[other] La région en { $cell } a { $count } cases, mais il lui en faut { $needed }.
}
layout-cage-off-grid = Une cage n’a aucune case, ou en a une hors de la grille. Les cases sont numérotées à partir de 0.
layout-clue-off-grid = Une marque n’a aucune case, ou en a une hors de la grille. Les cases sont numérotées à partir de 0.
layout-clue-shape = { $place ->
    [line] { $rule } en { $cell } : un tracé a au moins deux cases.
    [cell] { $rule } en { $cell } : cette marque a une seule case.
    [edge] { $rule } en { $cell } : cette marque est entre deux cases qui se touchent.
    [corner] { $rule } en { $cell } : cette marque a les quatre cases autour d’un coin.
    [copy] { $rule } en { $cell } : il faut deux zones de même taille, sans case commune.
    [side] { $rule } en { $cell } : il faut une ligne ou une colonne entière, dans l’ordre.
    [slant] { $rule } en { $cell } : il faut une diagonale entière, dans l’ordre.
   *[set] { $rule } en { $cell } : une case figure deux fois.
}
layout-clue-numbers = { $most ->
    [1] { $rule } en { $cell } : il faut un nombre.
   *[other] { $rule } en { $cell } : il faut 1 à { $most } chiffres.
}
layout-clue-reach = { $rule } en { $cell } ne peut pas valoir { $number }, qui sort de la plage de { $least } à { $most }.
layout-clue-length = { $rule } en { $cell } a plus de { $most } cases, impossibles à remplir.
layout-about-too-large = Un titre ou un nom peut avoir { $name } caractères, le texte des règles { $prose }, et un dessin { $shapes } éléments près de la grille.
slip-detached = { $place ->
    [region] La case marquée en { $cell } est coupée du reste de sa région.
   *[cage] La case marquée en { $cell } est coupée du reste de sa cage.
}
slip-left-out = { $count ->
    [1] La case marquée est la seule hors des cages.
   *[other] Les { $count } cases marquées sont les seules hors des cages.
}
layout-too-many-clues = Une grille peut avoir au plus { $most } cages, tracés et autres marques.
layout-cages-overlap = Deux cages se chevauchent en { $cell }.
layout-cage-size = La cage en { $cell } a { $count } cases : un chiffre s’y répéterait forcément.
layout-cage-sum = { $count ->
    [1] La somme { $sum } en { $cell } est impossible : une case vaut de { $least } à { $most }.
   *[other] La somme { $sum } en { $cell } est impossible : { $count } cases totalisent de { $least } à { $most }.
}
layout-cage-total = Les cages totalisent { $total }, alors qu’une grille pleine totalise { $needed }. Vérifiez leurs sommes.

## Printed sheets

puzzle-number = Grille { $number }
kind-and-level = { $kind } · { $level }
sheet-rules-of-variant = { $variant } : { $rules }
sheet-answers = Corrigé
sheet-name = Nom
sheet-date = Date
sheet-untitled = Sudoku
sheet-code = Code Ninefold : { $code }
sheet-weekday =
    { $number ->
        [1] Lundi
        [2] Mardi
        [3] Mercredi
        [4] Jeudi
        [5] Vendredi
        [6] Samedi
       *[other] Dimanche
    }
sheet-month =
    { $number ->
        [1] janvier
        [2] février
        [3] mars
        [4] avril
        [5] mai
        [6] juin
        [7] juillet
        [8] août
        [9] septembre
        [10] octobre
        [11] novembre
       *[other] décembre
    }
sheet-day-in-year =
    { $day ->
        [1] { $weekday } 1er { $month }
       *[other] { $weekday } { $day } { $month }
    }
sheet-day-and-year = { $day } { $year }
sheet-answer-to-puzzle = Solution de la grille { $number }
sheet-answer-of-day = Solution : { $day }
sheet-last-answer = Solution du numéro précédent
sheet-file-of-puzzles = { $title } grilles
sheet-file-of-key = { $title } corrigé
sheet-file-of-booklet = { $title } livret

## Printed books

sheet-holds = { $count ->
    [one] { $count } grille · { $levels }
   *[other] { $count } grilles · { $levels }
}
sheet-level-range = { $easiest } à { $hardest }
sheet-contents = Sommaire
sheet-how-to-play = Comment jouer
sheet-goal = Remplissez toutes les cases vides, sans modifier celles qui sont imprimées. Chaque grille a une seule solution.
sheet-puzzle-range = Grilles { $first } à { $last }
sheet-blank-grids = Grilles vierges
sheet-solutions = Solutions
sheet-solution-on-page = Solution page { $page }
sheet-on-page = Page { $page }
sheet-copyright = Copyright © { $year } { $author }. Tous droits réservés.
sheet-introduction = Avant-propos
sheet-example-from = Un exemple : { $puzzle }
sheet-example-only-place = Où va le { $digit } dans les cases grisées ? Sur aucune croix : chacune a un { $digit } entouré dans sa ligne ou sa colonne. Il ne reste que la case encadrée, le { $digit } va donc là.
sheet-example-only-place-of-shape = Où va la forme entourée dans les cases grisées ? Sur aucune croix : chacune a cette forme dans sa ligne ou sa colonne. Il ne reste que la case encadrée, la forme va donc là.
sheet-example-rest-of-sum = La cage grisée totalise { $sum }, et il y a déjà { $rest }. Ôtez { $rest } de { $sum } : la case encadrée vaut { $digit }.
sheet-example-only-digit = Aucun chiffre ne pouvant se répéter, la case encadrée ne peut valoir que { $digits }. Essayez chacun avec la règle, dans la partie grisée. Seul le { $digit } la respecte, le { $digit } va donc là.
sheet-example-part-way = Supposons que vous ayez trouvé ce qui est en trait fin hors du cadre. { $reason }
sheet-back-promise = Chaque grille a une seule solution, et la logique suffit pour la trouver. Nul besoin de deviner.
sheet-back-rules = Vous débutez ? Les règles sont à l’intérieur, avec un exemple.
sheet-back-solutions = Toutes les solutions sont à la fin.
sheet-check-trim = Format : { $width } × { $height } po, sans fond perdu
sheet-check-trim-fault = KDP accepte de 4 à { 8.5 } po de large et de 6 à { 11.69 } po de haut.
sheet-check-pages = Pages : { $pages }
sheet-check-pages-fault = KDP accepte de { $least } à { $most } pages. Changez le nombre de grilles, ou de grilles par page.
sheet-check-spine = Dos : { $inches } po ({ $millimetres } mm), avec le titre
sheet-check-thin-spine = Dos : { $inches } po ({ $millimetres } mm), uni, car un titre demande plus de pages
sheet-check-margins = Marges : { $inner } po à l’intérieur, { $outer } po à l’extérieur
sheet-check-margins-fault = KDP demande des marges d’au moins { 0.25 } po ({ 6.4 } mm).

## Sheets that cannot be made

sheet-puzzle-count = Un document contient de 1 à { $most } grilles.
sheet-blank-count = Choisissez au plus { $most } grilles vierges.
sheet-first-number = Commencez par un nombre entier, de 1 à { $most }.
sheet-even-first-page = Un livre commence par une page de droite : son premier numéro de page doit donc être impair.
sheet-title-length = Le titre a { $length } caractères ; le maximum est de { $most }.
sheet-missing-character = Absent de la police : { $character } (U+{ $code }). Un titre peut contenir des lettres latines, grecques et cyrilliques.
sheet-invisible-character = caractère invisible
sheet-text-length = { $text ->
    [subtitle] Le sous-titre a { $length } caractères ; le maximum est de { $most }.
    [introduction] L’avant-propos a { $length } caractères ; le maximum est de { $most }.
    [back] Le texte de la quatrième de couverture a { $length } caractères ; le maximum est de { $most }.
    [author] Le nom de l’auteur a { $length } caractères ; le maximum est de { $most }.
   *[copyright] La page de copyright a { $length } caractères ; le maximum est de { $most }.
}
sheet-text-character = Absent de la police : { $character } (U+{ $code }). { $text ->
    [subtitle] Le sous-titre peut contenir des lettres latines, grecques et cyrilliques.
    [introduction] L’avant-propos peut contenir des lettres latines, grecques et cyrilliques.
    [back] Le texte de la quatrième de couverture peut contenir des lettres latines, grecques et cyrilliques.
    [author] Le nom de l’auteur peut contenir des lettres latines, grecques et cyrilliques.
   *[copyright] La page de copyright peut contenir des lettres latines, grecques et cyrilliques.
}
sheet-inch-words = in, po, pouce, pouces
sheet-no-unit = Ajoutez l’unité : mm, cm ou po.
sheet-page-size = Indiquez une largeur et une hauteur de { $least } à { $most } mm, par exemple 170 × 240 mm ou 7 × 10 po.
sheet-margin = Indiquez une seule marge, de { $least } à { $most } mm, par exemple 15 mm ou { 0.5 } po.
sheet-column-width = Indiquez une largeur de { $least } à { $most } mm, par exemple 85 mm ou { 3.5 } in.
sheet-small-type = Le texte d’un livre fait au moins 7 pt, et la page { $page } ne tient pas à cette taille. Choisissez un papier plus grand, ou allégez cette page.
sheet-text-room =
    { $text ->
        [back] Le texte de la quatrième de couverture ne tient pas en corps 7. Retirez des lignes.
       *[copyright] La page de copyright ne tient pas en corps 7. Retirez des lignes.
    }
sheet-no-cover = Seul un livre relié de grilles a une couverture.
sheet-no-room = Les grilles ne tiennent pas. Choisissez un papier plus grand, des marges plus petites ou moins de grilles par page.
sheet-small-answers = Les solutions ne font que { $millimetres } mm de large et se lisent mal.
sheet-small-sums = Les sommes ou les règles se lisent mal à cette taille. Mettez moins de grilles par page.
sheet-small-grids = Les grilles ne font que { $millimetres } mm, trop peu pour y écrire. Donnez-leur plus de place.
sheet-fewer-grids = Le livre a moins de grilles par page que demandé, pour qu’aucun texte ne fasse moins de 7 pt.
sheet-local-address = Les codes QR mènent à { $address }, que seul cet appareil peut ouvrir. Utilisez un Ninefold publié sur le web.
sheet-no-qr-code = Cette grille est trop grande pour un code QR ici.
sheet-link-length = L’adresse est trop longue pour un code QR.
sheet-font = La police n’a pas pu être lue.

## Text that cannot be read

at-line = Ligne { $line } du texte : { $problem }
read-empty = Rien n’a été saisi. Collez 81 cases, ou 9 lignes de 9, avec 0 ou un point pour une case vide.
read-no-puzzle = Aucune grille trouvée. Collez 81 cases, ou 9 lignes de 9, avec 0 ou un point pour une case vide. Les liens et fichiers compressés de certaines applications ne peuvent pas être lus.
read-too-few-cells = { $count ->
    [one] { $count } case trouvée, mais une grille en a 81 (il en manque { $missing }).
   *[other] { $count } cases trouvées, mais une grille en a 81 (il en manque { $missing }).
}
read-too-many-cells = { $count } cases trouvées, mais une grille en a 81 ({ $extra } de trop).
read-row-count = { $count ->
    [one] { $count } ligne trouvée, mais une grille en a 9.
   *[other] { $count } lignes trouvées, mais une grille en a 9.
}
read-row-lengths = Chaque ligne doit avoir 9 cases, mais { $rows }.
read-row-length = la ligne { $row } en a { $count }
read-stray = Caractère inattendu { $character } en { $cell }. Utilisez les chiffres 1 à 9, et un même signe, comme 0 ou un point, pour toutes les cases vides.
read-several-digits = Il y a plusieurs chiffres en { $cell }.
read-size = C’est une grille { $side }×{ $side } ({ $cells } cases) ; seules les grilles 16×16, 12×12, 9×9, 8×8, 6×6 et 4×4 sont acceptées.
read-small-size = C’est une grille { $side }×{ $side } ({ $cells } cases) ; seules les grilles 9×9 sont acceptées.
read-other-kind = C’est une grille de type { $variant } ; seules les grilles classiques sont acceptées.
read-not-of-size = Caractère inattendu { $character } en { $cell }. Une grille { $size } accepte les chiffres 1 à { $side }, et 0 ou un point pour une case vide.
read-numeral = { $text } inattendu en { $cell }. Une grille { $size } prend 1 à 9 et A à { $last }, ou les nombres de 1 à { $side }, et un point pour une case vide.
read-unclear-zero = Dans cette grille { $size }, 0 peut être un chiffre ou une case vide. Mettez un point pour chaque case vide, et faites commencer les chiffres à 0, ou bien à 1 pour finir à { $last }.
read-no-high-digit = Ceci a la forme d’une grille { $size }, mais ses chiffres au-dessus de 9 ne se distinguent pas. Écrivez-les en lettres à partir de A, ou séparez les nombres par des espaces.
read-cell-count-of-size = { $count } cases trouvées, mais une grille { $size } en demande { $cells }.
read-row-count-of-size = { $count ->
    [one] { $count } ligne trouvée, mais une grille { $size } en a { $side }.
   *[other] { $count } lignes trouvées, mais une grille { $size } en a { $side }.
}
read-row-lengths-of-size = Chaque ligne d’une grille { $size } doit avoir { $side } cases, mais { $rows }.
read-puzzle-length = Le champ « puzzle » doit avoir 16, 36, 64, 81, 144 ou 256 cases, mais il en a { $count }.
read-json-syntax = Le JSON est incorrect à la fin de « …{ $text } ». Il y manque une virgule, un crochet ou un guillemet droit, ou il y en a un de trop.
read-json-field = Le champ « { $key } » contient { $found }, mais devrait ressembler à { $example }.
read-damaged = { $form ->
    [solo] Ce texte ressemble à un identifiant de partie de Solo, mais il est tronqué ou endommagé.
    [short-killer] Ce texte ressemble à un Killer au format des forums, en 81 caractères, mais il est tronqué ou endommagé.
    [sumo-cue] Ce texte ressemble à un Killer de SumoCue ou de JSudoku, mais il est tronqué ou endommagé.
    [sudoku-wiki] Ce texte ressemble à un lien SudokuWiki, mais il est tronqué ou endommagé.
    [f-puzzles] Ce texte ressemble à un lien f-puzzles, mais il est tronqué ou endommagé.
    [sudoku-pad] Ce texte ressemble à un lien SudokuPad, mais il est tronqué ou endommagé.
    [sudoku-maker] Ce texte ressemble à un lien SudokuMaker, mais il est tronqué ou endommagé.
    [interactive-solver] Ce texte ressemble à un lien Interactive Sudoku Solver, mais il est tronqué ou endommagé.
    [json] Cet objet JSON est tronqué : il peut manquer une partie de la grille ou de ses règles.
   *[link] Ce texte ressemble à un lien Ninefold, mais il est tronqué ou endommagé.
}
format-refuses = Ce format ne peut pas contenir les règles d’une grille de type { $kind }. Utilisez JSON.
format-refuses-setter = Ce format ne peut pas contenir les dessins ou les règles propres à l’auteur. Utilisez JSON.
read-encoding = L’encodage n’est ni de l’UTF-8, ni de l’UTF-16 avec marque d’ordre des octets. Si c’est un fichier texte, enregistrez-le en UTF-8.
read-unclear-edge = Des lignes ou des colonnes vides autour de ce tableau empêchent de voir où commence la grille. Ne copiez que ses 9 × 9 cases, ou mettez 0 dans ses cases vides.
read-quoted = « { $words } »
read-other-rules = Cette grille semble avoir une règle que Ninefold ne connaît pas : { $names }. Pour la lire sans cette règle, retirez celle-ci du texte.
read-clues-missing = { $rule ->
    [killer] Le texte dit « { $words } », mais ne contient pas de cages sous une forme que Ninefold sait lire. Retirez ces mots, puis dessinez-les dans « Résoudre » avec « Modifier les règles ».
    [jigsaw] Le texte dit « { $words } », mais ne contient pas de régions sous une forme que Ninefold sait lire. Retirez ces mots, puis dessinez-les dans « Résoudre » avec « Modifier les règles ».
   *[other] Le texte dit « { $words } », mais ne contient pas de marques de cette règle sous une forme que Ninefold sait lire. Retirez ces mots, puis dessinez-les dans « Résoudre » avec « Modifier les règles ».
}
read-json-key = En JSON, leur champ est « { $key } ».
read-late-rule = « { $words } » nomme une règle après la dernière grille, et elle n’a pas été appliquée. Placez ces mots au-dessus des grilles concernées, ou retirez-les.
read-lone-map = Ce texte semble être un plan de régions ou de cages, mais sans sa grille. Placez-le juste après elle.
read-sum-missing = Ce texte contient un plan des cages, mais pas la somme de la cage « { $letter } ». Écrivez les sommes dessous, comme « a=12 b=7 ».
read-unread-link = C’est un lien vers { $site }, dont les grilles ont souvent d’autres règles, et Ninefold ne sait pas le décoder. Collez la grille sous forme de texte, ou saisissez-la.
read-short-link = C’est un lien court : la grille est sur le serveur de { $site }, que Ninefold ne contacte jamais. Il faut le lien long, de plusieurs centaines de caractères. Demandez-le à l’auteur, ou prenez-le sous « Export » dans f-puzzles ou SudokuMaker.
read-too-large = C’est plus qu’il n’en faut à une grille. Un lien décodé peut avoir au plus { NUMBER($most) } caractères.
read-not-square = Cette grille n’est pas carrée ; seules les grilles 16×16, 12×12, 9×9, 8×8, 6×6 et 4×4 sont acceptées.
read-only-candidates = Ce texte semble être une grille de candidats (Sukaku), avec trop peu de chiffres donnés pour un sudoku. Ninefold ne connaît pas cette règle.
read-cell-list = Ce texte semble énumérer les cases une à une, avec leur ligne et leur colonne. Ce format n’est pas pris en charge : exportez la grille en lignes, ou sur une seule ligne.
read-rounded = Un tableur a arrondi cette grille au nombre { $number }, et ses chiffres sont perdus. Mettez cette colonne au format texte et saisissez de nouveau la grille.
read-empty-field = Là où les autres lignes ont une grille, celle-ci a un champ vide.
read-field-error = Là où les autres lignes ont une grille, celle-ci contient l’erreur de tableur { $field }. Mettez cette colonne au format texte et saisissez de nouveau la grille.

## Grids that are not puzzles

fault-duplicate = Le chiffre { $digit } figure deux fois dans { $house } : { $first } et { $second }.
fault-no-mend = Cette grille n’a pas de solution, bien qu’aucun chiffre ne se répète. Cherchez une faute de saisie : un seul changement ne suffit pas à la corriger, et plusieurs chiffres donnés sont donc peut-être faux ou mal placés.
fault-mendable = Cette grille n’a pas de solution, bien qu’aucun chiffre ne se répète. Cherchez un chiffre mal recopié.
fault-rule-missing = Il peut aussi manquer une règle : l’original a-t-il des diagonales, des régions, des cages ou d’autres marques ?
fault-needs-diagonals = Ou bien il manque une règle : elle n’en a qu’une si les deux grandes diagonales contiennent aussi chaque chiffre.
fault-name-diagonals = Pour utiliser cette règle, écrivez « Sudoku X » à la ligne précédente.
fault-mends = { $more ->
    [0] Chacune de ces modifications laisse une seule solution, la plus probable en premier : { $mends }.
   *[other] Chacune de ces modifications laisse une seule solution, la plus probable en premier : { $mends }, et { $more } de plus.
}
fault-several = Cette grille a plusieurs solutions : un chiffre donné est peut-être manquant ou faux.
fault-few-clues = Il faut au moins { $fewest } chiffres donnés, et elle en a { $clues }.
fault-differences = { $more ->
    [0] Deux des solutions diffèrent en { $cells }.
    [1] Deux des solutions diffèrent en { $cells }, et dans une autre case.
   *[other] Deux des solutions diffèrent en { $cells }, et dans { $more } autres cases.
}
flaw-broken-sum = Les chiffres donnés de la cage en { $cell } ne permettent pas d’obtenir sa somme, { $sum }.
flaw-broken-rule = Une règle est enfreinte en { $cells }. { $rule }
flaw-rule-in-prose = Le texte ou les dessins de cette grille semblent ajouter une règle que Ninefold ne connaît pas. Indices et résolution sont désactivés, mais on peut la jouer et l’imprimer telle quelle.
flaw-unknown-rule = Cette grille a une règle que Ninefold ne connaît pas : { $names }. Indices et résolution sont désactivés, mais on peut la jouer et l’imprimer telle quelle.
flaw-no-solution = Cette grille n’a pas de solution, bien qu’elle n’enfreigne encore aucune règle. Comparez ses chiffres donnés et ses tracés à l’original.
flaw-several = Cette grille a plusieurs solutions : il manque peut-être un chiffre donné ou une règle.
flaw-undecided = Cette grille reste indécise : la recherche a atteint sa limite avant de savoir s’il y a une seule solution.
change-clue = Remplacer le { $digit } de { $cell } par un { $to }
move-clue = Déplacer le { $digit } de { $cell } en { $to }
swap-clues = Échanger { $first } et { $second }
remove-clue = Retirer le { $digit } de { $cell }
add-clue = Placer un { $digit } en { $cell }

## Puzzles that cannot be made

generate-extreme = Les grilles de niveau Extrême ne sont pas générées ; le niveau le plus élevé est Maître.
generate-clue-range = Choisissez de { $fewest } à { $most } chiffres donnés.
generate-level-clue-range = Choisissez de { $fewest } à { $most } chiffres donnés pour le niveau { $level }.
generate-symmetry = La symétrie par quart de tour ne permet pas { $clues } chiffres donnés : il faut un multiple de quatre, ou un de plus.
generate-not-reached = Impossible de descendre à { $wanted } chiffres donnés : il en reste { $remaining } au mieux. Demandez-en davantage, ou renoncez à la symétrie.
generate-size = Les grilles de type { $kind } sont créées en { $sizes }.
generate-rules = Les grilles de type { $kind } ne sont pas générées. Choisissez { $kinds }.
generate-no-grid = Aucune grille { $size } ne respecte ces règles à la fois : { $rules }.
generate-mix = Un mélange a au plus { $most } types. Les régions irrégulières ne se mêlent pas à une règle de toute la grille, ni Kropki à celle des non-consécutifs.
generate-level = Les grilles de type { $variant } sont créées au niveau { $levels }.
generate-clues-without-level = Pour le type { $variant }, choisissez un niveau. Le nombre de chiffres donnés ne suffit que pour les grilles classiques 9×9.
generate-too-rare = La technique « { $technique } » est trop rare : aucune des grilles trouvées ne la demande sans rien de plus difficile.
generate-not-found = Aucune grille ne remplit toutes ces conditions. Essayez un autre nombre de chiffres donnés, ou renoncez à la symétrie.

## Links that do not open

link-length = Ce lien est endommagé : sa grille devrait avoir 81 cases, mais en a { $length }. Il a peut-être été tronqué.
link-code = Ce lien est endommagé : sa grille est illisible. Il a peut-être été tronqué.
link-character = Ce lien est endommagé : sa grille contient un caractère qui n’est ni un chiffre ni un point.
link-no-solution = La grille de ce lien n’est pas jouable : elle n’a pas de solution.
link-several-solutions = La grille de ce lien n’est pas jouable : elle a plusieurs solutions.
link-undecided = Ce lien ne peut pas encore être joué : la recherche a atteint sa limite avant de savoir si la grille a une seule solution.
link-position = Ce lien est endommagé : ses chiffres saisis et ses notes sont illisibles. Il a peut-être été tronqué.
link-newer = Ce lien vient d’une version plus récente de Ninefold. Rechargez la page pour la mettre à jour.

## Steps of logic

step-heading = { $level }, cote { $rating }. L4C6 signifie ligne 4, colonne 6.
step-heading-unrated = { $level }, cote { $rating } ou plus. L4C6 signifie ligne 4, colonne 6.
step-line = { $technique } : { $explanation }
step-solved = Grille résolue : { $grid }
step-stopped = La logique de Ninefold s’arrête ici, avec { $count } cases vides ; pour continuer, il faudrait deviner : { $grid }
step-look-at = Observez { $place }.
step-look-at-cell = Observez la case grisée, ligne { $row }, colonne { $column }.
step-look-at-digit = Cherchez où le { $digit } peut encore aller.
step-put = Placez le { $digit } en { $cell }.
step-remove = Éliminez { $removals }.
step-removal = { $digits } de { $cells }
step-last-cell = { $cell } est la dernière case vide de { $house }, où il ne manque que le { $digit }.
step-hidden-single = Dans { $house }, il ne reste qu’une place pour le { $digit } : { $cell }.
step-naked-single = Tous les chiffres sauf le { $digit } sont exclus de { $cell }.
step-locked = Dans { $base }, le { $digit } ne peut aller qu’en { $cells }. Ces cases sont aussi dans { $cover } : il est donc exclu du reste de { $cover }.
step-naked-subset = { $cells } n’ont en tout que les candidats { $digits } : dans { $house }, ces chiffres leur sont donc réservés.
step-hidden-subset = Dans { $house }, les chiffres { $digits } ne peuvent aller qu’en { $cells }, ce qui n’y laisse de place pour aucun autre.
step-guess = Cette position dépasse la logique de Ninefold : ce chiffre est donc deviné, puis vérifié d’après la solution.
step-fish = Dans { $base }, le { $digit } ne peut aller que dans { $cover }. Chacune de ces dernières reçoit ainsi son { $digit }, et il n’en reste pas pour leurs autres cases.
step-finned-fish = Dans { $base }, le { $digit } ne peut aller que dans { $cover }, ou dans la nageoire ({ $fins }). Soit la nageoire contient un { $digit }, soit le motif prend tous les { $digit } dans { $cover }. Une case de ces rangées qui voit toute la nageoire perd donc ce candidat.
step-first-link = Si le { $digit } n’est pas en { $from }, alors dans { $house } il est en { $to }.
step-next-link = Il n’est alors pas en { $from }, donc dans { $house } il est en { $to }.
step-link-ends = Le { $digit } est donc en { $first }, ou en { $last }, et une case qui voit les deux extrémités ne peut pas le recevoir.
step-twins = { $first } et { $last } ont les deux mêmes candidats.
step-suppose = Hypothèse : { $cell } vaut { $digit }.
step-suppose-not = Hypothèse : { $cell } ne vaut pas { $digit }.
step-then = Alors { $clauses }.
step-chain-in-house = { $link ->
    [first] Si { $cell } ne vaut pas { $digit }, ce chiffre va en { $other } (seule autre place dans { $house }).
   *[next] Alors { $cell } ne vaut pas { $digit }, et ce chiffre va en { $other } (seule autre place dans { $house }).
}
step-chain-in-cell = { $link ->
    [first] Si { $cell } ne vaut pas { $digit }, cette case vaut { $other }.
   *[next] Alors { $cell } ne vaut pas { $digit }, et vaut donc { $other }.
}
step-chain-in-groups = { $link ->
    [first] Si le { $digit } n’est pas en { $from }, alors dans { $house } il est en { $to }.
   *[next] Le { $digit } n’est alors pas en { $from }, donc dans { $house } il est en { $to }.
}
step-chain-contradicts = Cela contredit l’hypothèse de départ.
step-chain-loops = Les extrémités s’excluent, ce qui referme la chaîne en boucle : chacun de ses liens faibles a une extrémité vraie.
step-chain-ends = Au moins une extrémité est donc vraie, { $first } ou { $last }, et tout ce qui est incompatible avec les deux est faux.
step-cell-is = { $cell } vaut { $digits }.
step-wing = Si elle vaut { $digits }, alors { $wing } vaut { $target }.
step-one-of = L’une des cases { $cells } vaut donc { $digit }, ce qui exclut ce chiffre de toute case qui voit chacune d’elles.
step-almost-locked = { $cells } se partagent les chiffres { $digits }, sauf un.
step-one-link = Chaque { $link } d’un ensemble voit chaque { $link } de l’autre : l’un des deux s’en passe donc, et prend tous ses autres chiffres. Ainsi, le { $target } est dans l’un des ensembles, et une case qui y voit toutes ses places perd ce candidat.
step-two-links = Pour chacun des chiffres { $links }, toute place dans un ensemble voit toute place dans l’autre. Chaque ensemble prend donc l’un des deux, ainsi que tous ses autres chiffres. Une case qui voit toutes les places restantes d’un tel chiffre perd ce candidat.
step-grave = Supposons qu’on puisse éliminer { $guardians }. Chaque case vide aurait alors deux candidats, et chaque chiffre deux places par zone, ce qui ne donne jamais une solution unique.
step-deadly = Supposons qu’on puisse éliminer { $guardians }. Les cases { $cells } ne contiendraient alors que { $digits }, qu’on pourrait échanger pour obtenir une seconde solution.
step-escape-cell = { $cell } vaut donc { $digits }.
step-escape-subset = L’une des cases { $cells } vaut donc { $digits }. Avec { $others }, cela épuise les chiffres { $held } dans { $house }.
step-escape-locked = Dans { $house }, le { $digit } est forcément dans l’une des cases { $cells } : l’autre prend donc l’un de ces candidats en surplus.
step-contradiction = Mais { $cell } ne peut pas à la fois valoir { $digit } et ne pas valoir { $digit } : l’hypothèse était donc fausse.
step-cases = Dans { $house }, le { $digit } va en { $cells }.
step-cases-agree = Tous les cas mènent à la même conclusion.
step-common-peers = Dans { $house }, le { $digit } ne peut aller qu’en { $cells }. Une case qui voit chacune de ces places ne peut pas le recevoir.
step-leftovers = Prenons { $lines } : on y trouve les mêmes chiffres que dans les régions qui y sont en majeure partie. Ce que ces régions ne couvrent pas ({ $inside }) contient donc les mêmes chiffres que ce qui dépasse ({ $outside }). Or aucun { $digits } ne peut aller en { $lacking }.
step-one-leftover = Prenons { $lines } : on y trouve les mêmes chiffres que dans les régions qui y sont en majeure partie. Ces régions laissent une seule case découverte ({ $inside }) et dépassent d’une seule ({ $outside }) : les deux ont donc le même chiffre. Or aucun { $digits } ne peut aller en { $lacking }.
step-add-up = Additionnez les cages de la zone grisée : { $houses }.
step-cage-needs = La cage formée de { $cells } a pour somme { $left }.
step-cage-has = Dans { $cage }, les chiffres déjà placés font { $placed }, ce qui laisse { $left } pour { $cells }.
step-cage-ways = { $count ->
    [1] Avec les chiffres encore possibles, la seule combinaison est { $ways }.
   *[other] Avec les chiffres encore possibles, cela donne { $ways }.
}
step-cage-many-ways = Les chiffres encore possibles donnent cette somme de { $count } façons.
step-cage-order = Un chiffre ne reste dans une case que si les autres cases peuvent compléter la combinaison.
step-cage-holds = La cage contient donc un { $digit }, en { $cells }, et une case qui voit chacune de ces places ne peut pas le recevoir.
step-cage-confined = Dans { $house }, le { $digit } ne peut aller qu’en { $cells } : il est donc dans { $cage }, et nulle part ailleurs dans cette cage.
step-cage-ways-with = Avec le { $digit }, cela donne { $ways }.
step-clue-limits = En { $cells }, un candidat est éliminé si aucun des chiffres restants ne lui convient.
step-span = de { $least } à { $most }
step-yellow-cell = La case jaune
step-green-cell = La case verte
step-look-at-clue = Regardez les cases grisées et leur règle : { $rule }.
step-clue-leaves-one = { $cell } ne peut valoir que { $digit }, vu les chiffres déjà placés.
step-clue-leaves = { $cell } ne peut valoir que { $left }, vu les chiffres déjà placés. Parmi eux, seul { $digit } y est encore libre.
step-notes-keep-rule = { $rule } Les petits chiffres en tiennent déjà compte.
step-clue-bars = { $cell } ne peut donc pas valoir { $barred }. Parmi le reste, seul { $digit } y est encore libre.
step-no-partner = Là, aucun chiffre ne pourrait aller avec { $digits }.
step-partners = { $cell } vaut { $digits }, donc sa partenaire ne peut valoir que { $left }.
step-partners-bar = { $cell } vaut { $digits }, donc sa partenaire ne peut pas valoir { $barred }.
step-sum-of-others = { $cell } doit valoir { $left }, car les cases dont elle est la somme font { $goal }.
step-sum-leaves = { $cell } doit valoir { $left } : la somme est { $goal }, et le reste de ses cases fait { $rest }.
step-sum-matches = { $cell } doit valoir { $left }. Sa partie doit égaler une autre qui fait { $goal }, et le reste de la sienne fait { $rest }.
step-thermo-up = En montant depuis le bulbe, ses cases valent au moins { $digits }.
step-thermo-down = En descendant depuis la pointe, ses cases valent au plus { $digits }.
step-whisper-side =
    { $level ->
        [low] { $cell } est basse : { $digits }. Sa voisine sur la ligne est donc haute : { $left }.
       *[high] { $cell } est haute : { $digits }. Sa voisine sur la ligne est donc basse : { $left }.
    }
step-renban-runs = Avec les chiffres qui restent, la ligne fait { $runs }.
step-only-place-in-clue = { $cell } est la dernière place pour le { $digit } que demande l’indice.
step-quadruple-needs =
    { $count ->
        [4] Les quatre chiffres du cercle prennent les quatre cases : rien d’autre n’y tient.
       *[other] Seules { $count } de ses cases acceptent { $digits } : rien d’autre n’y tient.
    }
step-between-circles = Aucun cercle n’est sous { $low } ni au-dessus de { $high }, et la ligne reste strictement entre les deux.
step-between-end =
    { $level ->
        [low] { $cell } est le petit cercle, car la ligne monte à { $limit } ou plus. L’autre dépasse donc { $limit }.
       *[high] { $cell } est le grand cercle, car la ligne descend à { $limit } ou moins. L’autre est donc sous { $limit }.
    }
step-sandwich-empty = La somme est 0, donc le 1 et le { $side } sont côte à côte.
step-sandwich-room =
    { $most ->
        [1] Il faut une case pour faire { $sum }. Le 1 et le { $side } doivent laisser juste cette place entre eux.
       *[other] Il faut { $room } cases pour faire { $sum }. Le 1 et le { $side } doivent laisser juste cette place entre eux.
    }
step-sandwich-ways = Le 1 et le { $side } ont leurs deux cases, donc entre eux il y a { $ways }.
step-required = Ici, c’est impossible sans un { $digit } en { $cells }. Une case qui les voit toutes ne peut pas l’avoir.
step-drawn-required = Les cases jaunes n’y arrivent pas sans un { $digit }, donc l’un des bleus est vrai. Chacun bloque le rouge.
step-clue-trial = Si { $cell } valait { $digits }, les chiffres qui restent pour { $cells } ne respecteraient pas cette règle.
step-drawn-clue-trial = Essayez { $digits } dans la case jaune, et ôtez-le des cases qui la voient. Les cases grisées ne peuvent plus tenir la règle.
step-through-clues = Ici, un chiffre en bloque aussi un autre si les deux ensemble enfreignent un indice.
step-cage-of = cage de { $total }
step-clause-ruled-out = { $cell } ne vaut pas { $digits } ({ $clue })
step-clause-narrowed = { $cells } perdent ce qui ne convient plus ({ $clue })
step-no-way-for-clue = Mais cela ne laisse aucune issue pour { $cells } ({ $clue }).
step-houses-make = Dans { $houses }, les chiffres totalisent { $total }.
step-innies = { $count ->
    [1] Les cages qui y sont entièrement font { $caged }, ce qui laisse { $total } pour la case restante, { $cells }.
   *[other] Les cages qui y sont entièrement font { $caged }, ce qui laisse { $total } pour les cases restantes, { $cells }.
}
step-outies = { $count ->
    [1] Les cages qui y entrent font { $caged } : la case qui dépasse, { $cells }, vaut donc { $total }.
   *[other] Les cages qui y entrent font { $caged } : les cases qui dépassent, { $cells }, font donc { $total }.
}
step-innies-and-outies = Les cages qui y sont en majeure partie font { $caged }. Elles ne couvrent pas { $innies }, et dépassent en { $outies }.
step-so = Donc { $equation }.
step-with-digits = Avec les chiffres déjà placés, { $equation }.
step-no-way-to-sum = Un candidat est éliminé si les autres cases ne peuvent pas faire le compte.
step-colours = Reliez les cases qui sont les deux seules places du { $digit } dans une zone, et colorez-les en alternance : une couleur pour { $first }, l’autre pour { $second }. Toutes les cases d’une couleur valent { $digit }, et aucune de l’autre.
step-colour-trap = Une case qui voit les deux couleurs ne peut donc pas valoir { $digit }.
step-colour-clash = Mais { $one } et { $other } ont la même couleur et se voient : aucune case de cette couleur ne vaut donc { $digit }.
step-remote-pair = Ces cases n’admettent que { $digits }, qui alternent le long d’une chaîne : l’un des chiffres va en { $first }, l’autre en { $second }.
step-remote-pair-ends = Une case qui en voit une de chaque groupe ne peut donc pas valoir { $either }.
step-swappable = Mais { $cells } ne contiendraient alors que { $digits }, qu’on pourrait échanger pour obtenir une seconde solution.
step-avoidable = Les chiffres de { $solved } ont été trouvés, et non donnés. Supposons qu’on puisse éliminer { $guardians }. Les cases { $cells } contiendraient alors deux chiffres en croix, qu’on pourrait échanger pour obtenir une seconde solution.
step-sue-de-coq = Les { $count } cases { $cells } n’ont en tout que { $count } candidats : { $digits }.
step-sue-de-coq-wing = Celles qui admettent l’un des chiffres { $digits } sont toutes dans { $house }.
step-sue-de-coq-ends = Aucun chiffre ne peut y figurer deux fois : chacun y figure donc une fois, et une case qui y voit toutes ses places perd ce candidat.
step-almost-locked-wing = Le premier ensemble contient { $x } ou { $y }. Si c’est { $x }, le deuxième s’en passe et prend tous ses autres chiffres. Si c’est { $y }, il en va de même du troisième. Dans les deux cas, le { $target } est dans l’un de ces deux ensembles, et une case qui y voit toutes ses places perd ce candidat.
step-nested = Hypothèse : { $cell } vaut { $digit }. { $count ->
    [0] Des singletons et des motifs simples mènent alors à une contradiction.
    [1] Cela mène à une contradiction, en passant par un sous-cas.
   *[other] Cela mène à une contradiction, en passant par { $count } sous-cas.
}
step-suppose-also = Hypothèse supplémentaire : { $cell } vaut { $digit }.
step-assumption-failed = L’hypothèse selon laquelle { $cell } vaut { $digit } était donc fausse.
step-in-case = [Cas { $case } : { $text }]
step-case-failed = Ce cas échoue : { $cell } ne vaut donc pas { $digit }.
step-no-candidate = Mais il ne reste alors aucun chiffre pour { $cell }.
step-no-place = Mais il ne reste alors aucune place pour le { $digit } dans { $house }.
step-clause-locked = le { $digit } de { $house } est en { $cells } (verrouillé)
step-clause-naked-pair = { $cells } se réservent { $digits } (paire nue)
step-clause-hidden-pair = { $cells } sont réservées aux chiffres { $digits } (paire cachée dans { $house })
step-clause-is-not = { $cell } ne vaut pas { $digit }
step-clause-excluded = { $cell } ne vaut pas { $digit } (à cause du { $rival })
step-clause-last-in-cell = { $cell } vaut { $digit } (son dernier candidat)
step-clause-last-in-house = { $cell } vaut { $digit } (dernière place dans { $house })
step-within = dans { $house }
step-within-box = { $position ->
    [top-left] dans le bloc en haut à gauche
    [top] dans le bloc en haut au milieu
    [top-right] dans le bloc en haut à droite
    [left] dans le bloc du milieu à gauche
    [centre] dans le bloc du centre
    [right] dans le bloc du milieu à droite
    [bottom-left] dans le bloc en bas à gauche
    [bottom] dans le bloc en bas au milieu
   *[bottom-right] dans le bloc en bas à droite
}
step-within-region = dans la région grisée
step-look-within = Cherchez { $within }.
step-look-at-cage = Observez la cage grisée, de somme { $total }.
step-look-at-cells = { $count ->
    [one] Observez la case grisée, { $cells }.
   *[other] Observez les cases grisées : { $cells }.
}
step-drawn-put = Placez le { $digit } dans la case verte.
step-drawn-remove = Barrez ce qui est rouge : { $digits }.
step-drawn-remove-all = Barrez ce qui est rouge.
step-drawn-last-cell = Seule la case verte est encore vide { $within }, et seul le { $digit } y manque. C’est donc son chiffre.
step-drawn-blocked = { $count ->
    [one] Le { $digit } sur fond jaune bloque toutes les autres cases vides { $within } : son { $digit } va donc dans la case verte.
   *[other] Les { $digit } sur fond jaune bloquent toutes les autres cases vides { $within } : son { $digit } va donc dans la case verte.
}
step-drawn-last-place = Les petits chiffres montrent ce qui reste possible. Le { $digit } n’a plus qu’une place { $within } : la case verte.
step-drawn-sees-all = Chaque chiffre sur fond jaune bloque la case verte. Ils y sont tous sauf le { $digit } : lui seul peut donc y aller.
step-drawn-last-digit = Les petits chiffres montrent ce qui reste possible. Il ne reste que le { $digit } pour la case verte.
step-drawn-one-of = Le { $digit } { $within } est forcément l’un des bleus.
step-drawn-locked = Le { $digit } { $base } est forcément l’un des bleus. Ils sont tous { $cover } : aucune autre case n’y peut valoir { $digit }.
step-drawn-common-peers = Le { $digit } { $within } est forcément l’un des bleus. Quel qu’il soit, il bloque le rouge.
step-drawn-naked-subset = Les cases jaunes ne peuvent contenir que { $digits } : elles prennent donc ces chiffres { $within }.
step-drawn-hidden-subset = Les seules places pour { $digits } { $within } sont les cases jaunes. Cela les remplit, sans laisser de place à d’autres chiffres.
step-drawn-fish = { $lines ->
    [rows] Chacune des { $count } lignes grisées doit prendre un { $digit } bleu. Ils tiennent dans { $count } colonnes seulement, et prennent donc le { $digit } de chacune.
   *[columns] Chacune des { $count } colonnes grisées doit prendre un { $digit } bleu. Ils tiennent dans { $count } lignes seulement, et prennent donc le { $digit } de chacune.
}
step-drawn-fin-aside = Ignorez d’abord ce qui est encadré.
step-drawn-fin = Soit cela est vrai, soit un { $digit } encadré l’est. Le rouge est bloqué dans les deux cas.
step-drawn-colours = Chaque flèche relie les deux seules places d’un { $digit } : un bout est vrai, l’autre non. Soit tous les bleus sont vrais, soit tous les encadrés.
step-drawn-colour-trap = Le rouge est bloqué par un bleu et par un encadré : il échoue dans les deux cas.
step-drawn-colour-clash = Mais deux des bleus se bloquent l’un l’autre. Ils sont donc tous faux, et dessinés en rouge.
step-drawn-remote-pair = Chaque case jaune vaut { $either }, et diffère de la suivante le long des flèches. Celles en bleu ont donc un chiffre, et les encadrées l’autre.
step-drawn-remote-pair-ends = Une case bloquée par une de chaque sorte perd { $digits }.
step-drawn-cell-is = La case jaune ne peut valoir que { $digits }.
step-drawn-almost-locked = Ce groupe de { $count } cases jaunes n’a qu’un chiffre de trop : il a { $digits }. S’il en perd un, il prend tous les autres.
step-drawn-wing = La case jaune ne peut valoir que { $digits }. Avec { $first }, il ne reste que { $target } à une case grisée. Avec { $second }, c’est l’autre.
step-drawn-wing-ends = Dans tous les cas, un { $target } bleu est vrai, et il bloque le rouge.
step-drawn-one-link = Le { $link } encadré d’un groupe bloque celui de l’autre : un groupe s’en passe donc. Il prend alors son { $target } bleu, qui bloque le rouge.
step-drawn-two-links = Les { $links } encadrés ne vont chacun que d’un côté. Chaque côté en prend un, et tous ses chiffres bleus. Cela bloque le rouge.
step-drawn-almost-locked-wing = Le premier des trois a { $x } ou { $y }. Avec { $x }, le deuxième le perd et prend tous ses autres chiffres. Avec { $y }, c’est le troisième.
step-drawn-sue-de-coq = Les { $count } cases jaunes n’ont que { $count } chiffres en tout. Les bleus sont tous { $block }, et les encadrés { $line }.
step-drawn-sue-de-coq-ends = Aucun chiffre ne va donc dans deux cases jaunes, et il les faut tous pour les remplir. Chacun y est pris, ce qui bloque le rouge.
step-drawn-deadly = Sans ce qui est encadré, les cases jaunes n’auraient que { $digits }. On pourrait les échanger, d’où deux solutions. Or il n’y en a qu’une.
step-drawn-avoidable = Aucune case jaune n’était donnée. Sans ce qui est encadré, elles auraient deux chiffres en croix, qu’on pourrait échanger pour une autre solution.
step-drawn-grave = Sans ce qui est encadré, chaque case vide aurait deux chiffres, et chaque chiffre deux places là où il manque. Cela ne donne jamais une solution unique.
step-drawn-escape-cell = Un chiffre encadré est donc vrai. Tout est dans une seule case, qui vaut donc { $digits }.
step-drawn-escape-digit = Un { $digit } encadré est donc vrai. Quel qu’il soit, il bloque le rouge.
step-drawn-escape-subset = L’un de ces chiffres en surplus est donc vrai. Avec les cases qui s’encadrent à présent, cela prend { $held } { $within }.
step-drawn-escape-locked = L’une des deux cases prend donc un chiffre encadré. L’autre prend le { $digit }, qui n’a pas d’autre place { $within }.
step-drawn-swappable = Mais les cases jaunes n’auraient alors que { $digits }, qu’on pourrait échanger pour une autre solution.
step-drawn-leftovers = La bande grisée contient les mêmes chiffres que les régions qui y sont en majeure partie. Le jaune du dedans vaut donc le jaune du dehors.
step-drawn-leftover-lacks = { $side ->
    [inside] Rien de jaune dans la bande ne peut valoir { $digits }, donc rien de jaune au-dehors.
   *[outside] Rien de jaune hors de la bande ne peut valoir { $digits }, donc rien de jaune au-dedans.
}
step-drawn-clue-limits = Avec le rouge, les cases jaunes ne pourraient plus respecter cette règle.
step-drawn-link-in-house = { $link ->
    [first] Supposons que le { $digit } { $within } ne soit pas l’encadré ({ $from }). C’est alors le bleu ({ $to }) : il n’a pas d’autre place.
   *[next] Cela bloque le { $digit } encadré suivant ({ $from }). Le { $digit } { $within } est donc le bleu ({ $to }) : il n’a pas d’autre place.
}
step-drawn-link-in-cell = { $link ->
    [first] Supposons que la case jaune ({ $cell }) ne vaille pas { $digit }. Elle vaut alors { $other }, son seul autre chiffre.
   *[next] Cela bloque le { $digit } de la case jaune suivante ({ $cell }), à laquelle il ne reste que { $other }.
}
step-drawn-chain-ends = Si le premier bout de la chaîne est faux, le dernier est donc vrai. Tous deux sont sur fond jaune, et chacun bloque le rouge.
step-drawn-loop = Le dernier bout bloque le premier, ce qui ferme une boucle. Tout le bleu est vrai, ou tout l’encadré. Chacun bloque le rouge.
step-drawn-try-each = Essayez chaque cas.
step-drawn-suppose = { $holds ->
    [yes] Supposons que la case jaune ({ $cell }) vaille { $digit }. Désormais, les chiffres bleus deviennent vrais, et les encadrés faux.
   *[no] Supposons que la case jaune ({ $cell }) ne vaille pas { $digit }. Désormais, les chiffres bleus deviennent vrais, et les encadrés faux.
}
step-drawn-net = { $count ->
    [0] Un { $digit } dans la case jaune ({ $cell }) mène à une impasse. Dans la suite, les chiffres bleus deviennent vrais, et les encadrés faux.
    [one] Un { $digit } dans la case jaune ({ $cell }) mène à une impasse, après un cas intérieur. Dans la suite, les chiffres bleus deviennent vrais, et les encadrés faux.
   *[other] Un { $digit } dans la case jaune ({ $cell }) mène à une impasse, après { $count } cas intérieurs. Dans la suite, les chiffres bleus deviennent vrais, et les encadrés faux.
}
step-drawn-cage-needs = { $count ->
    [one] Cette cage n’a qu’une case, et sa somme est { $total }.
   *[other] Les { $count } cases de la cage jaune doivent faire { $total }.
}
step-drawn-cage-has = { $count ->
    [one] La cage jaune doit faire { $total } et en est à { $placed }. Il reste { $left } pour sa dernière case.
   *[other] La cage jaune doit faire { $total } et en est à { $placed }. Il reste { $left } pour ses { $count } cases vides.
}
step-drawn-in-no-way = Aucune façon de faire cette somme n’utilise le rouge.
step-drawn-cage-holds = Chaque façon contient un { $digit } : l’un des bleus est donc vrai. Quel qu’il soit, il bloque le rouge.
step-drawn-cage-confined = Le { $digit } { $within } est forcément l’un des bleus. La cage jaune a donc son { $digit } là, et nulle part ailleurs.
step-drawn-houses-make = { $count ->
    [one] La zone grisée a chaque chiffre une fois, soit { $total }.
   *[other] La zone grisée a chaque chiffre { $count } fois, soit { $total }.
}
step-drawn-innies = { $count ->
    [one] Ses cages entières font { $caged }, ce qui laisse { $total } pour la dernière case.
   *[other] Ses cages entières font { $caged }, ce qui laisse { $total } pour les cases jaunes.
}
step-drawn-outies = { $count ->
    [one] Ses cages font { $caged } : la case qui dépasse vaut donc { $total }.
   *[other] Ses cages font { $caged } : les cases jaunes qui dépassent font donc { $total }.
}
step-drawn-innies-and-outies = Les cages qui y sont en majeure partie font { $caged }. Il leur manque le jaune du dedans, et elles ajoutent celui du dehors.

## Techniques, by their slugs

technique-last-cell = Dernière case
technique-hidden-single = Singleton caché
technique-naked-single = Singleton nu
technique-pointing = Candidats pointants
technique-claiming = Réduction de bloc
technique-naked-pair = Paire nue
technique-hidden-pair = Paire cachée
technique-naked-triple = Triplet nu
technique-hidden-triple = Triplet caché
technique-x-wing = X-Wing
technique-swordfish = Swordfish
technique-skyscraper = Gratte-ciel
technique-two-string-kite = Cerf-volant
technique-turbot-fish = Turbot
technique-empty-rectangle = Rectangle vide
technique-xy-wing = XY-Wing
technique-xyz-wing = XYZ-Wing
technique-finned-x-wing = X-Wing à nageoire
technique-grouped-turbot = Turbot groupé
technique-w-wing = W-Wing
technique-unique-rectangle = Rectangle unique
technique-unique-loop = Boucle unique
technique-naked-quad = Quadruplet nu
technique-hidden-quad = Quadruplet caché
technique-jellyfish = Jellyfish
technique-finned-swordfish = Swordfish à nageoire
technique-finned-jellyfish = Jellyfish à nageoire
technique-bug = BUG
technique-wxyz-wing = WXYZ-Wing
technique-x-chain = Chaîne X
technique-xy-chain = Chaîne XY
technique-vwxyz-wing = VWXYZ-Wing
technique-alternating-inference-chain = Chaîne d’inférences alternées
technique-als-xz = ALS-XZ
technique-nishio = Nishio
technique-forcing-chain = Chaîne forcée
technique-forcing-net = Réseau forcé
technique-guess = Chiffre deviné
technique-direct-pointing = Candidats pointants directs
technique-direct-claiming = Réduction de bloc directe
technique-direct-hidden-pair = Paire cachée directe
technique-direct-hidden-triple = Triplet caché direct
technique-common-peer = Voisine commune
technique-law-of-leftovers = Loi des restes
technique-cage-remainder = Complément de cage
technique-cage-combination = Combinaison de cage
technique-rule-of-45 = Règle des 45
technique-locked-in-cage = Verrouillage en cage
technique-innies-and-outies = Cases internes et externes
technique-innie-outie-difference = Écart interne-externe
technique-clue-limits = Limites d’une marque
technique-clue-single = Dernier chiffre par un indice
technique-thermo-bounds = Bornes du thermomètre
technique-highs-and-lows = Hauts et bas
technique-renban-runs = Suites du renban
technique-between-bounds = Entre les cercles
technique-quadruple-digits = Chiffres d’un quadruple
technique-sandwich-room = Place du sandwich
technique-partner-digits = Chiffres partenaires
technique-sum-bounds = Somme minimale et maximale
technique-required-digit = Chiffre obligatoire
technique-clue-trial = Indice enfreint
technique-clue-chain = Chaîne par les indices
technique-remote-pair = Paire distante
technique-avoidable-rectangle = Rectangle évitable
technique-simple-colouring = Coloriage simple
technique-hidden-rectangle = Rectangle caché
technique-sue-de-coq = Sue de Coq
technique-grouped-chain = Chaîne groupée
technique-als-xy-wing = ALS-XY-Wing
technique-net-with-patterns = Réseau à motifs
technique-nested-net = Réseau imbriqué

## Lessons: what each one's figure shows, why its near miss fails, and how to spot it

chapter-singles = Singletons
chapter-singles-summary = Ils suffisent aux niveaux Facile et Moyen.
lesson-of-last-cell-idea = Chaque ligne, colonne et bloc 3×3 contient une fois chacun des chiffres 1 à 9. Cette ligne en a huit, et seul le 6 manque. Le 6 va donc dans sa dernière case.
lesson-of-last-cell-miss = Avec deux cases vides, il manque le 3 et le 6. La ligne seule ne dit pas lequel va où.
lesson-of-last-cell-spotting = Après chaque chiffre écrit, cherchez un dernier trou dans sa ligne, sa colonne et son bloc.
lesson-of-hidden-single-idea = Le bloc en haut à gauche a besoin d’un 1. Une ligne ou une colonne n’en a qu’un : les 1 sur fond jaune bloquent donc sa ligne du haut, sa ligne du bas et sa colonne de gauche. Le 7 occupe une autre case. Il n’en reste qu’une, et le 1 y va.
lesson-of-hidden-single-miss = Sans le 7, il reste deux cases pour le 1, et vous ne pouvez pas encore le placer. Notez-le en petit dans les deux.
lesson-of-hidden-single-spotting = Prenez un chiffre déjà fréquent dans la grille, et suivez ses lignes et ses colonnes jusqu’à un bloc où il manque.
lesson-of-naked-single-idea = Demandez-vous maintenant ce que peut valoir une case. La case verte « voit » toutes les cases de sa ligne, de sa colonne et de son bloc, et ne peut répéter un chiffre qu’elle voit. Elle voit 1, 2, 3, 4, 5, 6, 8 et 9. Il ne reste que 7.
lesson-of-naked-single-miss = Sans le 8, la case pourrait valoir 7 ou 8. Les chiffres encore possibles dans une case sont ses candidats, et s’écrivent en petit.
lesson-of-naked-single-spotting = Essayez les cases où une ligne bien remplie croise une colonne bien remplie.
chapter-subsets = Intersections et sous-ensembles
chapter-subsets-summary = Ce qu’ajoute le niveau Difficile. Désormais, une étape élimine des candidats, c’est-à-dire des chiffres encore possibles dans une case.
lesson-of-pointing-idea = Désormais, un dessin ne montre que les candidats utiles. Dans le bloc en haut à gauche, le 5 n’a plus que deux places, toutes deux sur la deuxième ligne. Quelle que soit la bonne, cette ligne a son 5. Barrez donc les 5 rouges du reste de la ligne.
lesson-of-pointing-miss = Ici, le bloc a une troisième place pour son 5, sur une autre ligne. Il peut y aller : on ne peut rien barrer.
lesson-of-pointing-spotting = Cherchez un bloc où les deux ou trois places d’un chiffre sont toutes sur une ligne, ou sur une colonne.
lesson-of-claiming-idea = La ligne grisée n’a plus que deux places pour son 8, toutes deux dans le bloc du centre. Quelle que soit la bonne, ce bloc a son 8. Barrez donc les 8 rouges du reste du bloc. C’est la leçon précédente, à l’envers.
lesson-of-claiming-miss = Ici, la ligne a aussi une place pour son 8 dans un autre bloc. Il peut y aller : les autres 8 du bloc du centre restent.
lesson-of-claiming-spotting = Prenez une ligne ou une colonne presque pleine, et voyez si un chiffre manquant ne va que dans un de ses trois blocs.
lesson-of-naked-pair-idea = Une case jaune montre tous ses candidats. Ces deux-là ne peuvent valoir que 4 ou 7. Elles sont sur une même ligne : l’une vaut donc 4 et l’autre 7, sans qu’on sache encore laquelle. Aucune autre case de la ligne ne peut valoir 4 ou 7. Cela marche aussi dans une colonne ou un bloc.
lesson-of-naked-pair-miss = Ici, l’une pourrait aussi valoir 9. Les deux ne prennent alors que le 4 ou le 7, et on ne sait pas lequel.
lesson-of-naked-pair-spotting = Une fois tous les candidats notés, cherchez des jumelles dans une ligne, une colonne ou un bloc.
lesson-of-hidden-pair-idea = Dans la ligne grisée, le 2 n’a que deux places, et le 6 les deux mêmes. Une case jaune vaut donc 2 et l’autre 6. Il n’y reste pas de place pour le 1, le 5 et le 9 rouges.
lesson-of-hidden-pair-miss = Ici, le 6 a une troisième place. S’il y va, une case jaune est libre pour un autre chiffre.
lesson-of-hidden-pair-spotting = Comptez les places de chaque chiffre dans une ligne, une colonne ou un bloc. Comparez ceux qui n’en ont que deux.
lesson-of-naked-triple-idea = Les trois cases jaunes sont dans une même colonne et n’ont que trois candidats en tout : 1, 2 et 3. Elles prennent les trois, et le reste de la colonne perd ces chiffres. Aucune case n’a besoin d’avoir les trois candidats.
lesson-of-naked-triple-miss = Avec un 6 en plus, les trois cases ont quatre chiffres en tout. Il en restera un, et on ne sait pas lequel.
lesson-of-naked-triple-spotting = Laissez de côté les cases à quatre candidats ou plus, et essayez les autres trois par trois.
lesson-of-hidden-triple-idea = Dans le bloc du centre, le 3, le 5 et le 8 n’ont de place que dans les trois cases jaunes. Trois chiffres remplissent trois cases : les candidats rouges n’y ont donc pas de place.
lesson-of-hidden-triple-miss = Ici, le 8 a une place dans une quatrième case. S’il y va, une case jaune est libre pour un autre chiffre.
lesson-of-hidden-triple-spotting = Dans une ligne, une colonne ou un bloc très vide, relevez les chiffres qui n’ont que deux ou trois places.
chapter-wings = Poissons, ailes et rectangles
chapter-wings-summary = Ce qu’ajoute le niveau Expert.
lesson-of-x-wing-idea = Chaque ligne grisée n’a que deux places pour son 5, dans les deux mêmes colonnes. Si celle du haut prend la gauche, celle du bas prend la droite, et inversement. Dans les deux cas, les deux colonnes ont leur 5 : barrez leurs autres 5. Lignes et colonnes peuvent échanger leurs rôles.
lesson-of-x-wing-miss = Ici, la ligne du bas a une troisième place. Si son 5 y va, l’une des deux colonnes doit trouver le sien ailleurs.
lesson-of-x-wing-spotting = Mettez un chiffre en évidence, et cherchez quatre de ses places aux coins d’un rectangle.
lesson-of-swordfish-idea = C’est un X-Wing à trois lignes. Chaque ligne grisée a besoin d’un 3, et toutes leurs places tiennent dans les trois mêmes colonnes. Deux de ces 3 ne peuvent partager une colonne : chacune en reçoit donc un. Barrez les autres 3 de ces colonnes.
lesson-of-swordfish-miss = Ici, la ligne du bas a une place dans une quatrième colonne. Si son 3 y va, l’une des trois colonnes n’en reçoit pas.
lesson-of-swordfish-spotting = Mettez un chiffre en évidence, et comparez les lignes où il a deux ou trois places. Puis essayez les colonnes.
lesson-of-remote-pair-idea = Chaque case jaune vaut 4 ou 7, et voit la suivante le long des flèches. Elles alternent donc : les deux marquées en bleu ont un chiffre, et les deux encadrées l’autre. La case aux chiffres rouges en voit une de chaque sorte. Elle voit un 4 et un 7, et ne peut valoir ni l’un ni l’autre.
lesson-of-remote-pair-miss = La case entourée ne voit que les deux bleues, qui ont le même chiffre. Elle peut encore valoir l’autre, et on ne sait pas lequel c’est.
lesson-of-remote-pair-spotting = Cherchez les deux mêmes candidats dans quatre cases ou plus, et coloriez ces cases en alternance.
lesson-of-strong-links-idea = Un candidat est vrai s’il est le chiffre de sa case, et faux sinon. La ligne grisée n’a que deux places pour son 6 : si celle de gauche est fausse, la bleue est vraie. C’est un lien fort, dessiné par une flèche pleine. Une case qui n’a que deux candidats est aussi un lien fort. La flèche en tirets est un lien faible : si le 6 bleu est vrai, un 6 qu’il voit est faux. Des liens mis bout à bout forment une chaîne.
lesson-of-strong-links-miss = Avec une troisième place, il n’y a pas de lien fort : si le 6 de gauche de la ligne est faux, chacun des deux autres peut être vrai.
lesson-of-strong-links-spotting = Mettez un chiffre en évidence, et trouvez chaque ligne, colonne et bloc où il a exactement deux places.
lesson-of-skyscraper-idea = Chaque colonne grisée a un lien fort sur le 1, et leurs bouts du bas sont sur une même ligne. Supposons faux le 1 en haut à gauche. Celui du dessous est alors vrai, son voisin de ligne faux, et le 1 en haut à droite vrai. L’un des deux 1 du haut est donc vrai. Chaque 1 rouge voit les deux, et se barre.
lesson-of-skyscraper-miss = Ici, les bouts du bas sont sur des lignes différentes. Tous deux peuvent être vrais, et alors aucun 1 du haut ne l’est.
lesson-of-skyscraper-spotting = Cherchez un X-Wing dont un coin est décalé.
lesson-of-two-string-kite-idea = La ligne grisée a un lien fort sur le 9, et la colonne grisée aussi. Chacun a un bout dans le bloc en haut à gauche. Ce bloc n’a qu’un 9 : l’un au moins de ces bouts est donc faux, et son bout lointain vrai. Le 9 rouge voit les deux bouts lointains, et se barre.
lesson-of-two-string-kite-miss = Ici, les deux bouts proches sont dans des blocs différents. Tous deux peuvent être vrais, et alors aucun bout lointain ne l’est.
lesson-of-two-string-kite-spotting = Partez d’un bloc où une ligne à deux places rencontre une colonne à deux places.
lesson-of-turbot-fish-idea = Un lien fort peut aussi se trouver dans un bloc. Supposons faux le 4 du coin en haut à gauche. L’autre 4 du bloc est alors vrai, et le 4 encadré de sa ligne faux. La colonne grisée a donc son 4 en bas. Le coin ou celui-là est vrai, et le 4 rouge voit les deux.
lesson-of-turbot-fish-miss = Ici, le bloc a une troisième place pour son 4. Il peut aller dans la case entourée, et alors rien ne s’ensuit.
lesson-of-turbot-fish-spotting = Trouvez un bloc où un chiffre a deux places, et suivez chacune le long de sa ligne et de sa colonne.
lesson-of-empty-rectangle-idea = Dans le bloc en haut à gauche, le 6 tient sur une ligne et une colonne. Ses deux 6 encadrés forment un bout d’un lien fort, et ses deux 6 bleus l’autre. Supposons faux le 6 en bas à droite. Celui du dessus est alors vrai et bloque la paire encadrée du bloc : un bleu est donc vrai. Le 6 rouge est bloqué soit depuis ce bloc, soit par le 6 de sa propre ligne.
lesson-of-empty-rectangle-miss = Ici, le bloc a une place qui n’est ni sur cette ligne ni sur cette colonne. Son 6 peut y aller, et ne rien bloquer.
lesson-of-empty-rectangle-spotting = Cherchez un bloc où les places d’un chiffre forment un L, un T ou une croix. Les quatre cases restantes donnent son nom au motif.
lesson-of-xy-wing-idea = La case jaune en haut à gauche vaut 1 ou 2, et voit les deux autres, ses ailes. Avec 1, l’aile de droite vaut 3. Avec 2, l’aile du bas vaut 3. Dans les deux cas, une aile vaut 3. Le 3 rouge voit les deux ailes, et se barre.
lesson-of-xy-wing-miss = Ici, la première case pourrait aussi valoir 8. Aucune aile n’est alors obligée de valoir 3.
lesson-of-xy-wing-spotting = Parmi les cases à deux candidats, cherchez-en trois qui n’utilisent que trois chiffres.
lesson-of-xyz-wing-idea = C’est un XY-Wing dont la case du milieu peut aussi valoir 3. Avec 1, l’aile de droite vaut 3. Avec 2, l’aile de son bloc vaut 3. Ou bien elle vaut 3 elle-même. L’un des trois 3 bleus est donc vrai, et le 3 rouge voit les trois.
lesson-of-xyz-wing-miss = Le 3 entouré voit les deux ailes, mais pas la case du milieu. Si c’est elle qui vaut 3, il peut être vrai lui aussi.
lesson-of-xyz-wing-spotting = Partez d’une case à trois candidats qui a une aile dans son bloc, et une sur sa ligne ou sa colonne.
lesson-of-finned-x-wing-idea = Les quatre 5 bleus seraient un X-Wing sans le 5 encadré, sa nageoire. Si la nageoire est fausse, le X-Wing tient et vide ses deux colonnes. Si elle est vraie, elle vide son propre bloc. Le 5 rouge est dans l’une de ces colonnes et dans ce bloc : il est faux dans les deux cas.
lesson-of-finned-x-wing-miss = Le 5 entouré est dans la colonne, mais pas dans le bloc de la nageoire. Si celle-ci est vraie, rien ne le bloque.
lesson-of-finned-x-wing-spotting = Quand un X-Wing marche presque, voyez si toutes les places en trop sont dans le bloc d’un coin.
lesson-of-grouped-turbot-idea = Le bout d’un lien peut être un groupe de cases. Supposons faux le 7 à droite de la ligne grisée. L’un des deux 7 bleus de la ligne, le groupe, est alors vrai. Chacun bloque le 7 encadré de leur bloc : la colonne grisée a donc son 7 en bas. Le 7 rouge voit les deux bouts de cette chaîne, et l’un d’eux est vrai.
lesson-of-grouped-turbot-miss = Ici, la ligne a une seconde place hors du bloc du groupe. Le 7 peut y aller, et laisser tranquille le 7 encadré du bloc.
lesson-of-grouped-turbot-spotting = Cherchez une ligne ou une colonne où un chiffre tient dans deux blocs.
lesson-of-w-wing-idea = Les deux cases jaunes valent 4 ou 7, mais ne se voient pas. La ligne grisée n’a que deux places pour son 4, une sous chacune. Celle qui est vraie change en 7 la case jaune du dessus. Chaque 7 rouge voit les deux cases jaunes, et se barre.
lesson-of-w-wing-miss = Ici, la ligne a une troisième place pour son 4. Si elle est vraie, les deux cases jaunes peuvent valoir 4.
lesson-of-w-wing-spotting = Trouvez des jumelles éloignées. Cherchez ensuite un lien fort sur l’un de leurs chiffres, dont chacune voit un bout.
lesson-of-unique-rectangle-idea = Les cases jaunes tiennent sur deux lignes, deux colonnes et deux blocs. Si elles n’avaient que 3 et 8, on pourrait échanger ces chiffres sans enfreindre de règle, et la grille aurait deux solutions. Une bonne grille n’en a qu’une. La quatrième case vaut donc 5, et son 3 et son 8 se barrent.
lesson-of-unique-rectangle-miss = Ici, les coins sont dans quatre blocs. Un échange changerait les chiffres de chaque bloc : il ne donne pas de seconde solution.
lesson-of-unique-rectangle-spotting = Cherchez deux ou trois coins d’un rectangle avec les deux mêmes candidats.
lesson-of-unique-loop-idea = C’est un rectangle unique, étiré. Chaque ligne, colonne et bloc que touchent les six cases jaunes en contient exactement deux. Si elles n’avaient que 2 et 6, on pourrait les échanger sur tout le tour et obtenir une seconde solution. Le 9 encadré est donc vrai.
lesson-of-unique-loop-miss = Ici, une seconde case a un candidat en plus. Le 5 peut être le vrai : le 9 n’a donc pas à l’être.
lesson-of-unique-loop-spotting = Suivez de bloc en bloc deux candidats qui reviennent toujours ensemble.
chapter-patterns = Grands motifs
chapter-patterns-summary = Pour le niveau Maître.
lesson-of-avoidable-rectangle-idea = Le 3 et les deux 8, c’est vous qui les avez écrits : ils n’étaient pas donnés. Un 3 au quatrième coin achèverait un rectangle sur deux blocs dont on pourrait échanger les chiffres, comme dans un rectangle unique. Le quatrième coin ne vaut donc pas 3.
lesson-of-avoidable-rectangle-miss = Ici, le 3 entouré était donné. Un chiffre donné ne s’échange pas : aucune seconde solution n’est à craindre.
lesson-of-avoidable-rectangle-spotting = Cherchez deux ou trois de vos chiffres aux coins d’un rectangle sur deux blocs, sans chiffre donné à aucun coin.
lesson-of-simple-colouring-idea = Chaque flèche est un lien fort sur le 2 : un bout est vrai et l’autre faux. Marquez les bouts tour à tour en bleu et d’un cadre. Soit tous les 2 bleus sont vrais, soit tous les encadrés. Le 2 rouge en voit un de chaque sorte, et se barre. Si deux d’une même sorte se voient, toute cette sorte est fausse.
lesson-of-simple-colouring-miss = Le 2 entouré ne voit que des bleus. Si les encadrés sont vrais, rien ne le bloque.
lesson-of-simple-colouring-spotting = Mettez un chiffre en évidence, partez d’un de ses liens forts, et marquez tout ce que vous atteignez de là.
lesson-of-naked-quad-idea = C’est un triplet nu avec une case de plus. Les quatre cases jaunes sont sur une ligne, et n’ont en tout que 1, 2, 4 et 7. Elles prennent les quatre, et le reste de la ligne perd ces chiffres.
lesson-of-naked-quad-miss = Avec un 9 en plus, les quatre cases ont cinq chiffres en tout. Il en restera un.
lesson-of-naked-quad-spotting = Essayez dans une ligne, une colonne ou un bloc à huit ou neuf trous. Avec moins, une paire ou un triplet caché fait le même travail.
lesson-of-hidden-quad-idea = Dans la colonne grisée, 1, 3, 6 et 8 n’ont de place que dans les quatre cases jaunes. Quatre chiffres remplissent quatre cases : les candidats rouges n’y ont donc pas de place.
lesson-of-hidden-quad-miss = Ici, le 8 a une place dans une cinquième case. S’il y va, une case jaune est libre pour un autre chiffre.
lesson-of-hidden-quad-spotting = Il est rare. Ne le cherchez que dans une ligne, une colonne ou un bloc entièrement vide.
lesson-of-jellyfish-idea = C’est un Swordfish à quatre lignes. Chaque ligne grisée a besoin d’un 9, et toutes leurs places tiennent dans les quatre mêmes colonnes. Chacune de ces colonnes reçoit donc son 9 d’une ligne grisée. Barrez leurs autres 9.
lesson-of-jellyfish-miss = Ici, la ligne du bas a une place dans une cinquième colonne. Si son 9 y va, l’une des quatre colonnes n’en reçoit pas.
lesson-of-jellyfish-spotting = Essayez un chiffre qui n’est presque pas encore placé.
lesson-of-finned-swordfish-idea = Les 3 bleus seraient un Swordfish sans la nageoire encadrée. Si elle est fausse, le Swordfish vide ses trois colonnes. Si elle est vraie, elle vide son propre bloc. Le 3 rouge est dans l’une de ces colonnes et dans ce bloc : il est faux dans les deux cas.
lesson-of-finned-swordfish-miss = Ici, une seconde nageoire est dans un autre bloc. Si elle est vraie, rien ne bloque le 3 qui était rouge.
lesson-of-finned-swordfish-spotting = Quand un Swordfish marche presque, voyez si toutes les places en trop sont dans un même bloc.
lesson-of-finned-jellyfish-idea = Les 9 bleus seraient un Jellyfish sans la nageoire encadrée. Si elle est fausse, le Jellyfish vide ses quatre colonnes. Si elle est vraie, elle vide son propre bloc. Le 9 rouge est dans l’une de ces colonnes et dans ce bloc : il est faux dans les deux cas.
lesson-of-finned-jellyfish-miss = Le 9 entouré est dans l’une des colonnes, mais ne voit pas la nageoire. Si celle-ci est vraie, rien ne le bloque.
lesson-of-finned-jellyfish-spotting = Cherchez-le en dernier, et sur un chiffre qui a encore beaucoup de places.
lesson-of-bug-idea = Seules les cases jaunes sont encore vides. Toutes sauf une ont deux candidats. Sans le 4 encadré, chaque chiffre aurait aussi exactement deux places dans chaque ligne, colonne et bloc où il manque. Toute solution en donnerait alors une seconde, en mettant dans chaque case son autre candidat. Une bonne grille n’en a qu’une : le 4 encadré est donc vrai.
lesson-of-bug-miss = Dans cette autre grille, deux cases ont trois candidats. L’un des deux chiffres encadrés est vrai, mais on ne sait pas encore lequel.
lesson-of-bug-spotting = Vers la fin, cherchez une seule case à trois candidats. Son chiffre est celui qui a trois places sur sa ligne. BUG vient de « bivalue universal grave ».
lesson-of-hidden-rectangle-idea = Le coin en haut à gauche vaut 3 ou 8. La ligne et la colonne grisées n’ont leurs 3 que dans le rectangle. Supposons vrai le 8 rouge. Les coins d’à côté et du dessus valent alors 3, et celui en haut à gauche 8. C’est un rectangle de 3 et de 8 qu’on pourrait échanger : le 8 rouge est donc faux.
lesson-of-hidden-rectangle-miss = Ici, la ligne a une place pour son 3 hors du rectangle. Si le 8 qui était rouge est vrai, le coin d’à côté n’a plus à valoir 3.
lesson-of-hidden-rectangle-spotting = Partez d’un coin qui n’a que deux candidats. Voyez si l’un d’eux reste dans le rectangle sur la ligne et la colonne du coin opposé.
lesson-of-sue-de-coq-idea = Les quatre cases jaunes ont quatre chiffres en tout. Leurs 1 et leurs 2 sont dans un bloc, leurs 3 et leurs 4 sur une ligne : aucun chiffre ne peut donc y être deux fois. Quatre cases prennent alors chaque chiffre une fois. Le reste du bloc perd 1 et 2, et le reste de la ligne 3 et 4.
lesson-of-sue-de-coq-miss = Avec un 9 en plus, les quatre cases ont cinq chiffres. Il en restera un, et on ne sait pas lequel.
lesson-of-sue-de-coq-spotting = Là où un bloc croise une ligne ou une colonne, cherchez deux cases à quatre candidats. Trouvez ensuite une case du bloc avec seulement deux de ces chiffres, et une case de la ligne ou de la colonne avec les deux autres.
lesson-of-wxyz-wing-idea = Les trois cases jaunes de la ligne grisée ont quatre chiffres en tout : 1, 2, 3 et 4. La case jaune du dessous vaut 1 ou 4. Avec 1, les trois perdent leur seul 1, et prennent 2, 3 et 4. Dans les deux cas, l’un des 4 bleus est vrai, et le 4 rouge les voit tous.
lesson-of-wxyz-wing-miss = Ici, la ligne a un second 1, que la case du dessous ne voit pas. Les trois peuvent alors se passer de 4.
lesson-of-wxyz-wing-spotting = Partez d’une case à deux candidats, et regardez les lignes et les colonnes qui traversent son bloc.
lesson-of-vwxyz-wing-idea = C’est un WXYZ-Wing avec une case de plus. Les quatre cases jaunes de la ligne grisée ont les cinq chiffres 1 à 5. La case du dessous vaut 1 ou 5. Avec 1, les quatre perdent leur seul 1, et prennent tout de 2 à 5. L’un des 5 bleus est donc vrai, et le 5 rouge les voit tous.
lesson-of-vwxyz-wing-miss = Le 5 entouré ne voit que deux des trois bleus. Le troisième peut être le vrai.
lesson-of-vwxyz-wing-spotting = Partez d’une ligne, d’une colonne ou d’un bloc à cinq trous, et laissez-en un de côté.
chapter-chains = Chaînes
chapter-chains-summary = Pour les grilles les plus dures du niveau Maître.
lesson-of-x-chain-idea = C’est un gratte-ciel avec plus de liens. Supposons faux le 8 en haut à gauche, et suivez les flèches : chaque 8 bleu doit être vrai, et rend faux l’encadré suivant. Le dernier 8 est vrai. L’un des deux bouts est donc vrai, et le 8 rouge voit les deux.
lesson-of-x-chain-miss = Ici, le bloc du centre a une troisième place pour son 8. Ce lien n’est plus fort, et la chaîne casse là.
lesson-of-x-chain-spotting = Marquez tous les liens forts d’un chiffre, et reliez ceux dont les bouts se voient.
lesson-of-xy-chain-idea = Chaque case jaune a deux candidats. Supposons que celle en haut à gauche ne vaille pas 9. Elle vaut alors 2, la suivante 5, la suivante 6 et la dernière 9. L’une des deux cases des bouts vaut donc 9. Le 9 rouge voit les deux, et se barre.
lesson-of-xy-chain-miss = Ici, une case a un troisième candidat. Quand elle perd son 5, elle n’a pas à valoir 6, et la chaîne casse.
lesson-of-xy-chain-spotting = Prenez une case à deux candidats, supposez-en un faux, et suivez ce que cela force.
lesson-of-alternating-inference-chain-idea = Une chaîne peut mêler des liens forts de toute sorte, et changer de chiffre dans une case. Supposons que la case jaune ne vaille pas 9. Elle vaut alors 2, et la colonne grisée a son 2 plus bas. Cette case-là ne vaut donc pas 9, et la ligne grisée a son 9 à son autre place. L’un des deux 9 des bouts est vrai, et le 9 rouge voit les deux.
lesson-of-alternating-inference-chain-miss = Ici, la colonne a une troisième place pour son 2. Ce lien n’est plus fort, et la chaîne casse là.
lesson-of-alternating-inference-chain-spotting = Appuyez-vous sur les cases à deux candidats et les chiffres à deux places. Les liens internes à une case ne sont pas dessinés. Celui de la case jaune est fort, car elle n’a que deux candidats. Au croisement des lignes teintées, il est faible : si cette case vaut 2, elle ne vaut pas 9.
lesson-of-grouped-chain-idea = Un groupe de cases peut entrer dans une chaîne, comme dans un turbot groupé. Supposons que la case jaune en haut à gauche ne vaille pas 9. Elle vaut alors 2, et bloque les deux 2 encadrés de sa ligne. Le bloc grisé a donc son 2 dans le coin, et la case jaune du dessous vaut 9. Le 9 rouge voit les deux cases jaunes.
lesson-of-grouped-chain-miss = Ici, le bloc a un 2 qui n’est ni dans le groupe ni dans le coin. La chaîne casse là.
lesson-of-grouped-chain-spotting = Quand une chaîne bute sur un chiffre à trois places, voyez si une étape en bloque deux.
lesson-of-als-xz-idea = Les cases jaunes de chaque ligne grisée ont un chiffre de plus qu’elles ne sont : trois cases avec 1, 3, 4 et 7, et deux avec 1, 5 et 7. Un tel groupe est un ensemble presque verrouillé, ou ALS. S’il perd un chiffre, il prend tous les autres. Les 1 encadrés se voient : un groupe se passe donc de 1, et prend son 7. Le 7 rouge voit tous les bleus.
lesson-of-als-xz-miss = Ici, les deux 1 ne se voient pas. Chaque groupe peut avoir un 1, et se passer de 7.
lesson-of-als-xz-spotting = Toutes les cases vides d’une ligne, d’une colonne ou d’un bloc, moins une, forment un tel ensemble. Cherchez-en deux qui partagent deux chiffres.
lesson-of-als-xy-wing-idea = C’est un XY-Wing dont les ailes sont des ensembles presque verrouillés. La case en haut à gauche vaut 1 ou 2. Avec 1, les deux cases de droite perdent leur 1, et prennent 4 et 9. Avec 2, les deux du bas perdent leur 2, et prennent 6 et 9. Un 9 bleu est vrai dans les deux cas, et le 9 rouge voit les deux.
lesson-of-als-xy-wing-miss = Ici, l’aile de droite a un second 1, que la première case ne voit pas. Cette aile peut alors se passer de son 9.
lesson-of-als-xy-wing-spotting = S’il manque à une aile d’un XY-Wing le chiffre à barrer, joignez-lui une case qu’elle voit et qui l’a, de sorte qu’elles aient trois chiffres à elles deux.
chapter-nets = Réseaux
chapter-nets-summary = Le dernier recours, qui vient à bout même des grilles les plus dures.
lesson-of-nishio-idea = Essayez un candidat, et ne suivez que son chiffre. Supposons vrai le 4 rouge. La ligne grisée doit alors prendre son 4 bleu, et la colonne grisée aussi. Ces deux-là bloquent les deux places du 4 dans le bloc grisé. Or il lui en faut un : le rouge est donc faux.
lesson-of-nishio-miss = Ici, le bloc a une troisième place, que rien ne bloque. Un essai sans impasse ne prouve rien : le 4 qui était rouge peut être vrai ou faux.
lesson-of-nishio-spotting = Essayez un candidat qui en bloquerait beaucoup d’autres du même chiffre.
lesson-of-forcing-chain-idea = La case du centre vaut 1, 2 ou 3. Essayez chacun. Un 1 met un 9 dans la case de gauche. Un 2 met un 9 dans celle du dessus. Un 3 met un 7 dans celle de droite, et un 9 au-dessus de celle-ci. Le 9 rouge voit les trois 9 bleus : il est faux dans tous les cas.
lesson-of-forcing-chain-miss = Ici, la case du centre pourrait aussi valoir 6, ce qui ne force rien. Tous les cas doivent s’accorder.
lesson-of-forcing-chain-spotting = Partez d’une case à trois candidats qui voit des cases à deux.
lesson-of-forcing-net-idea = Dans un réseau, une étape peut en utiliser plusieurs précédentes. Supposons vrai le 5 rouge. La case jaune de sa ligne vaut alors 1, et celle de sa colonne 2. Ensemble, elles ne laissent que 3 à la case qui voit les deux. La dernière case jaune voit maintenant un 2 et un 3, et n’a plus rien. Le 5 rouge est donc faux.
lesson-of-forcing-net-miss = Ici, la dernière case pourrait aussi valoir 8. Il n’y a pas d’impasse : rien n’est prouvé.
lesson-of-forcing-net-spotting = Gardez-le pour la fin. En cours de partie, le menu permet de poser un repère, pour essayer un chiffre puis revenir.
lesson-of-net-with-patterns-idea = En suivant un essai, vous pouvez aussi utiliser paires et candidats pointants. Supposons vrai le 5 rouge. Il reste 1 et 2 aux deux cases jaunes de sa ligne : une paire nue. La troisième case jaune de leur bloc vaut donc 7. La case sous le 5 rouge voit maintenant un 5 et un 7, et n’a plus rien. Le 5 rouge est donc faux.
lesson-of-net-with-patterns-miss = Ici, l’une des deux pourrait aussi valoir 9 : elles ne font pas une paire. L’essai ne rencontre aucune impasse, et rien n’est prouvé.
lesson-of-net-with-patterns-spotting = Quand un essai s’enlise, regardez les lignes, colonnes et blocs qu’il a le plus changés.
lesson-of-nested-net-idea = Parfois, un essai en demande un second. Supposons vrai le 5 rouge. Les 5 encadrés tombent, et rien d’autre ne suit. Essayez donc les deux chiffres qui restent à la case 1, 2, 5. Un 1 force un 4 sur sa ligne et un 3 dans sa colonne, ce qui vide la case 3, 4. Un 2 force un 8 et un 6, ce qui vide la case 6, 8. Les deux échouent : le 5 rouge est donc faux.
lesson-of-nested-net-miss = Ici, la case entourée pourrait aussi valoir 9. L’un des essais intérieurs n’échoue plus : rien n’est prouvé.
lesson-of-nested-net-spotting = Seules les grilles les plus dures l’exigent. Choisissez des essais qui laissent beaucoup de cases à deux candidats, et notez chaque cas.
chapter-regions = Diagonales et régions
chapter-regions-summary = Toutes les techniques précédentes valent aussi pour ces types de grilles. Les deux suivantes leur sont propres.
lesson-of-common-peer-idea = Dans une grille à diagonales, chaque grande diagonale contient aussi chaque chiffre une fois. Celle-ci n’a que deux places pour son 7. Chaque 7 rouge voit l’une par sa ligne et l’autre par sa colonne : il est faux dans les deux cas. Des cases qui se voient sont dites voisines.
lesson-of-common-peer-miss = Ici, la diagonale a une troisième place, que ne voit aucun des 7 qui étaient rouges. Ce peut être la vraie.
lesson-of-common-peer-spotting = Prenez un chiffre qui a peu de places sur une diagonale, et cherchez une case qui les voit toutes. Cela vaut aussi là où des régions irrégulières remplacent les blocs.
lesson-of-law-of-leftovers-idea = Dans une grille irrégulière, des régions biscornues remplacent les blocs. Les trois lignes grisées ont chaque chiffre trois fois, tout comme les trois régions du haut. Elles couvrent les mêmes cases, sauf deux : les lignes ont la verte, et les régions la jaune. Ces deux-là ont donc le même chiffre, et la verte vaut 7.
lesson-of-law-of-leftovers-miss = Ici, deux cases dépassent, et deux restent. Le 7 est dans l’une des cases entourées, mais on ne sait pas laquelle.
lesson-of-law-of-leftovers-spotting = Tracez une droite à travers la grille, et cherchez-en une que les régions ne franchissent que de quelques cases.
chapter-killer = Killer
chapter-killer-summary = Ce qu’ajoutent les cages, du niveau Facile au niveau Maître.
chapter-variants = Lignes, points et autres indices
chapter-variants-summary = Ce que chaque règle permet de déduire, puis quatre idées valables pour toutes.
paths-by-rule = Un court parcours pour chaque règle
all-rules = Toutes les règles
play-this-kind = Jouer une grille
bring-this-kind = Apporter une grille ou créer la vôtre
set-this-kind = Créer une grille
lessons-for-kind = Leçons utiles
lesson-of-cage-remainder-idea = Dans un Killer, les chiffres d’une cage en pointillés ont pour somme le nombre de son coin, et aucun ne se répète. Cette cage doit faire 17, et a 8 et 3, soit 11. Sa dernière case vaut donc 6.
lesson-of-cage-remainder-miss = Avec deux cases vides, on sait seulement qu’elles font 9. Ce peut être 2+7, 3+6 ou 4+5.
lesson-of-cage-remainder-spotting = Après chaque chiffre écrit, regardez le reste de sa cage.
lesson-of-cage-combination-idea = Deux chiffres différents ne font 16 que d’une façon : 7+9. Les deux cases valent donc 7 ou 9, et tout autre candidat se barre, comme le 6 et le 8 rouges. Les sommes très basses ou très hautes ont peu de façons : 3, c’est 1+2, et 23 en trois cases, 6+8+9.
lesson-of-cage-combination-miss = Une somme de 15 peut être 6+9 ou 7+8. Les quatre chiffres restent, jusqu’à ce qu’autre chose en écarte un.
lesson-of-cage-combination-spotting = Commencez par les petites cages à somme très basse ou très haute. En cours de partie, le bouton « Sommes » donne les façons.
lesson-of-rule-of-45-idea = Les chiffres 1 à 9 font 45, et donc chaque ligne, colonne et bloc aussi. Les trois cages de ce bloc font 15+12+11, soit 38. La seule case qu’elles laissent vaut donc 7. Si des cages couvrent un bloc et dépassent d’une case, cette case vaut ce qu’elles ont au-delà de 45.
lesson-of-rule-of-45-miss = Ici, les cages font 33 et laissent deux cases. Celles-ci font 12 ensemble, mais on n’en connaît encore aucune.
lesson-of-rule-of-45-spotting = Cherchez un bloc, ou une ligne ou colonne du bord, que des cages entières remplissent presque.
lesson-of-locked-in-cage-idea = Trois cases ne font 8 que par 1+2+5 ou 1+3+4. Les deux façons ont un 1 : l’un des 1 bleus est donc vrai. Ils sont tous sur une ligne, et le 1 rouge se barre. Cela marche aussi à l’envers : si une ligne n’a de place pour un chiffre que dans une cage, cette cage doit l’utiliser.
lesson-of-locked-in-cage-miss = Une somme de 9 peut aussi être 2+3+4. La cage n’a pas besoin d’un 1 : celui qui est entouré reste.
lesson-of-locked-in-cage-spotting = Listez les façons de faire une cage, et cherchez un chiffre présent dans toutes.
lesson-of-innies-and-outies-idea = Les cages de ce bloc font 41 : les deux cases qu’elles laissent font donc 4. De telles cases sont dites internes, et celles qui dépassent, externes. Ces deux-là se voient, et agissent comme une cage de plus : 4, c’est 1+3, et les 2 rouges tombent, avec tout le reste. On peut additionner plusieurs lignes ou blocs : deux font 90, et trois 135.
lesson-of-innies-and-outies-miss = Ici, les deux cases internes font 10. Cela se fait de quatre façons, dont 2+8 : les 2 restent donc.
lesson-of-innies-and-outies-spotting = Avancez depuis un bord, ligne par ligne ou colonne par colonne, et arrêtez-vous là où peu de cages franchissent la limite.
lesson-of-innie-outie-difference-idea = Ces cages laissent une case du bloc, et dépassent d’une autre. Elles valent donc les 45 du bloc, moins l’interne, plus l’externe. Elles font 52 : l’externe dépasse donc l’interne de 7. Ce ne peut être que 8 et 1, ou 9 et 2. Le 3 et le 7 rouges tombent, avec tout le reste.
lesson-of-innie-outie-difference-miss = Ici, les cages font 46 : l’externe ne dépasse l’interne que de 1. Le 3 peut aller avec un 4, et le 7 avec un 6 : tous deux restent.
lesson-of-innie-outie-difference-spotting = Cherchez une ligne, une colonne ou un bloc avec une interne et une externe, en espérant un grand écart.
lesson-of-clue-single-idea = De part et d’autre d’un point noir, un chiffre est le double de l’autre. Le partenaire de ce 4 est donc 2 ou 8. La ligne a déjà son 8, sur fond jaune : il reste le 2 vert.
lesson-of-clue-single-miss = Sans ce 8, les deux partenaires restent possibles.
lesson-of-clue-single-spotting = Partez d’un chiffre posé sur un indice. Listez ce que la règle permet à côté, et rayez ce que la ligne, la colonne et le bloc ont déjà.
lesson-of-partner-digits-idea = La case jaune vaut 2 ou 3. Avec un point noir, 2 va avec 1 ou 4, et 3 avec 6. Aucun candidat ne va avec le 2 ou le 8 rouges : on les raye. Les points blancs, X, V et les palindromes marchent de même.
lesson-of-partner-digits-miss = Si la case jaune peut aussi valoir 4, le 2 et le 8 ont leur partenaire.
lesson-of-partner-digits-spotting = Dès qu’une case voisine d’un point perd un candidat, regardez si l’autre perd un partenaire.
lesson-of-thermo-bounds-idea = Les chiffres croissent depuis le bulbe. La pointe a trois chiffres plus petits avant elle : elle vaut au moins 4. Le bulbe en a trois plus grands après lui : il vaut au plus 6.
lesson-of-thermo-bounds-miss = Avec trois cases seulement, la pointe peut valoir 3, et le bulbe 7.
lesson-of-thermo-bounds-spotting = Comptez en montant depuis le plus petit chiffre du bulbe, et en descendant depuis le plus grand de la pointe. Les longs thermomètres en disent le plus.
lesson-of-sum-bounds-idea = Les trois cases de la flèche sont sur une même ligne : elles font au moins 1+2+3. Le cercle ne peut pas valoir 5. Il vaut au plus 9, et deux des cases font au moins 3 : la troisième n’est pas 7. Les sommes en diagonale ou par bloc marchent de même.
lesson-of-sum-bounds-miss = Ici, la dernière case ne voit pas les autres, donc un chiffre peut se répéter : 1+3+1 font 5, et 7+1+1 font 9.
lesson-of-sum-bounds-spotting = Additionnez les plus petits chiffres possibles des cases, puis les plus grands. Cherchez une somme proche de l’un des deux totaux.
lesson-of-highs-and-lows-idea = Sur une ligne verte, les voisins diffèrent d’au moins 5. Elle n’a donc jamais de 5, et les chiffres bas alternent avec les hauts. La case jaune est haute : ses deux voisines sont basses et perdent le 9 rouge.
lesson-of-highs-and-lows-miss = Si la case jaune peut valoir 3, elle est peut-être la basse, avec un 9 à côté.
lesson-of-highs-and-lows-spotting = Coloriez une case sur deux. Un seul chiffre dit alors quelle couleur est haute. Un 4 ne va qu’avec 9, et un 6 qu’avec 1.
lesson-of-renban-runs-idea = Une ligne violette porte des chiffres consécutifs. Avec trois cases et un 2, elle fait 1–3 ou 2–4. Aucune de ces suites n’a de 5.
lesson-of-renban-runs-miss = Avec une quatrième case, 2–5 est aussi une suite.
lesson-of-renban-runs-spotting = Listez les suites encore possibles. Un chiffre qu’aucune case n’accepte exclut toutes les suites qui le contiennent.
lesson-of-between-bounds-idea = La ligne reste strictement entre ses deux cercles. Aucun cercle n’est sous 3 ni au-dessus de 8 : la ligne n’a donc aucun de ces deux chiffres.
lesson-of-between-bounds-miss = Avec un 2 dans un cercle et un 9 dans l’autre, les deux conviennent.
lesson-of-between-bounds-spotting = Une ligne n’a jamais de 1 ni de 9. Cherchez tôt quel cercle est le plus petit.
lesson-of-quadruple-digits-idea = Chaque chiffre du cercle est dans l’une des quatre cases qui l’entourent. Les 1 sur fond jaune en bloquent trois : le 1 est dans la verte.
lesson-of-quadruple-digits-miss = Sans l’un de ces 1, il reste deux cases.
lesson-of-quadruple-digits-spotting = Voyez les quatre cases comme un petit bloc, et cherchez la place de chaque chiffre. Quatre chiffres ne laissent de place à aucun autre.
lesson-of-sandwich-room-idea = Les chiffres entre le 1 et le 9 font le nombre écrit dehors. Un 4 prend une seule case, car 1+3 demanderait le 1. Il n’y a pas de place à gauche : le 9 est dans la case verte.
lesson-of-sandwich-room-miss = Un 5 prend une case, ou deux avec 2+3. Le 9 a donc deux places.
lesson-of-sandwich-room-spotting = Commencez par les sommes les plus petites et les plus grandes, et notez seulement où peut aller un 1 ou un 9.
lesson-of-clue-limits-idea = Pour toute règle, listez les façons de respecter un indice, et rayez ce qu’aucune ne contient. Les chiffres de 2 à 8 font 35 : un sandwich de 33 ne laisse dehors que le 2. Il est à un bout de la ligne, pas au milieu.
lesson-of-clue-limits-miss = Un sandwich de 32 laisse le 3 dehors, et contient le 2.
lesson-of-clue-limits-spotting = Allez à l’indice qui a le moins de possibilités, et écrivez-les.
lesson-of-required-digit-idea = Toute suite de cinq chiffres contient un 5 : l’un des 5 bleus est donc vrai. Ils sont tous sur une même ligne, donc on raye le 5 rouge.
lesson-of-required-digit-miss = Une ligne de quatre peut faire 1–4 ou 6–9, et se passer de 5.
lesson-of-required-digit-spotting = Cherchez un chiffre présent dans toutes les façons de remplir un indice. Les longues lignes violettes, les flèches courtes et les points noirs en ont souvent un.
lesson-of-clue-trial-idea = Essayez le 4 rouge. Il ôte le 4 de la case suivante, qui vaut alors 3. La flèche ferait 7, mais son cercle vaut 6 ou 8. Le 4 est donc rayé.
lesson-of-clue-trial-miss = Si le cercle peut valoir 7, rien ne casse.
lesson-of-clue-trial-spotting = Essayez un chiffre dans un indice qui a peu de candidats, ou dans une case qui voit plusieurs de ses cases, et ne suivez que cet indice.
lesson-of-clue-chain-idea = Si la première case jaune n’est pas 5, elle vaut 2. Par le point blanc, la suivante n’est alors pas 6, mais 3. La dernière vaut donc 5. L’un des bouts est un 5, et le 5 rouge voit les deux.
lesson-of-clue-chain-miss = Si la case du milieu peut aussi valoir 1, la chaîne s’arrête là.
lesson-of-clue-chain-spotting = Suivez les cases à deux candidats comme dans toute chaîne, et passez aussi par un point ou une ligne dès qu’un chiffre en exclut un autre.

## Pictures

picture-damaged = Cette image est endommagée ou incomplète, et ne peut pas être ouverte.
picture-too-large = Cette image dépasse { $most } mégapixels. Utilisez-en une plus petite.
picture-no-grid = Aucune grille de sudoku n’a été trouvée dans cette image.
picture-format = Ce navigateur n’ouvre pas ce format d’image. Utilisez un JPEG ou un PNG, ou faites-en une capture d’écran.
picture-not-opened = Le navigateur n’a pas pu ouvrir cette image. Essayez-en une plus petite.
reading-picture = Lecture de l’image, sur cet appareil…
straightened-picture = La grille de votre image, redressée
whole-picture = Votre image entière
picture-was-read = { $entries ->
    [0] Grille lue dans votre image. Touchez une case pour la modifier.
    [1] Un chiffre compte comme le vôtre : il est en bleu. Touchez une case pour la modifier.
   *[other] { $entries } chiffres comptent comme les vôtres : ils sont en bleu. Touchez une case pour la modifier.
}
cell-is-doubtful = { $count ->
    [1] Cette case est-elle bien lue ? Sinon, touchez le bon chiffre.
   *[other] { $count } cases à vérifier. Celle-ci est-elle juste ? Sinon, touchez le bon chiffre.
}
cell-was-repaired = La lecture la plus probable était « { $before } », mais « { $after } » rend la grille valide. Est-ce juste ?
cell-read-as = { $cell }, lue comme { $digit }
cage-is-doubtful = Cette cage est-elle juste, avec sa somme de { $sum } ?
sum-was-repaired = Cette somme ressemblait à { $before }, mais { $after } donne une grille valide. Est-ce juste ?
change-cage = Modifier la cage
unknown-marks = Les chiffres ont été lus, mais pas les lignes, points ou autres marques. Décalquez-les sur la grille, où votre image transparaît.
choose-their-rule = Choisir leur règle
they-are-no-rules = Ce ne sont pas des règles
doubts-left = { $count ->
    [one] Il reste { $count } case marquée à vérifier.
   *[other] Il reste { $count } cases marquées à vérifier.
}
it-is-right = C’est juste
show-me-the-doubt = Montrer
all-are-givens = Tous sont donnés
make-given = Marquer comme donné
make-entry = Marquer comme saisi
not-yet-a-puzzle = Pas encore de solution unique. Corrigez d’abord une case.
discard-picture = Abandonner
move-corners = Déplacer les coins de la grille
corners-title = Où est la grille ?
corners-about = Faites glisser les quatre anneaux sur les coins de la grille.
corners-crossed = Le contour se croise ou forme un creux. Placez un anneau sur chaque coin de la grille.
first-corner = Premier coin. Les touches fléchées le déplacent.
second-corner = Deuxième coin. Les touches fléchées le déplacent.
third-corner = Troisième coin. Les touches fléchées le déplacent.
fourth-corner = Quatrième coin. Les touches fléchées le déplacent.
take-these-corners = Lire la grille
