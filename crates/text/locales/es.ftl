### Spanish. Model-made, and not yet reviewed by native speakers. docs/languages.md says how to correct it.
### For both Spain and Latin America. The reader is "tú". f4c6 is fila 4, columna 6.
### puzzle = sudoku, game = partida, grid = cuadrícula, board = tablero, digit = número, shape = figura.
### cell = casilla, row = fila, column = columna, box = caja, region = región, house = unidad, cage = jaula.
### clue, given = número inicial (never "pista"), hint = pista, candidate = candidato, note = nota, entries = tus números.
### a digit's place = lugar, position = posición, link = enlace, set = conjunto, fin = aleta, guess = adivinar, tanteo.
### Check = Revisar, Review = Repaso, rating = dificultad, streak = racha, batch = lote, answer key = solucionario.
### Houses, cages and candidates carry their article: "la fila 4", "el 5 en f4c6".

## What a program knows of every language, without downloading it

universal-language = Español
universal-week-title = Una semana de sudokus
universal-plain-title = Sudoku
universal-large-title = Sudokus en letra grande
universal-race-title = Carrera de sudokus

## The language

-decimal = ,
-thousands = { "\u00A0" }
-contractions =
    de el = del
    a el = al
    o 8 = u 8
    el estrella = la estrella

locale = es
language = Idioma
language-about = Las traducciones son obra de un modelo de lenguaje y aún no las han revisado hablantes nativos.
language-corrections = Cómo corregir o añadir una traducción
language-failed = No se pudo descargar ese idioma. Recarga la página, lo que también trae cualquier versión nueva. Si no tienes conexión, conéctate antes.
language-reloads = Al cambiar de idioma se recarga la página. No todo está guardado, así que exporta antes tus partidas.
ninefold = Ninefold

## The pages before the app has loaded, and the site around it

site-name = Ninefold
site-description = Juega, resuelve, aprende e imprime sudokus en tu navegador. Sin cuenta y sin rastreo.
site-needs-script = Ninefold funciona en tu navegador y necesita JavaScript. Actívalo para este sitio y recarga la página.
site-slow = Esto tarda más de lo normal. Comprueba tu conexión y recarga la página. Tus partidas guardadas están a salvo.
site-too-old = Este navegador es demasiado antiguo para Ninefold o tiene WebAssembly desactivado. Usa Chrome o Edge 111, Firefox 121, Safari 16.4 o una versión posterior.
site-not-loaded = No se pudo cargar Ninefold. Comprueba tu conexión y recarga la página.
site-crashed = Ninefold se ha detenido por un error. Recarga la página para continuar.
site-games-safe = Tus partidas guardadas están a salvo.
site-reload = Recargar
site-new-version = Hay una versión nueva.
site-update = Actualizar
site-later = Más tarde
loading = Cargando…

## Pages

play = Jugar
solve = Resolver
learn = Aprender
print = Imprimir
help = Ayuda
tab-title = { $page } · Ninefold
play-title = Jugar al sudoku
solve-title = Resolver un sudoku
learn-title = Aprender técnicas de sudoku
title-of-print = Imprimir sudokus
title-of-help = Ayuda
title-of-lesson = { $technique }: lección de sudoku
title-of-rules = { $kind }: reglas del sudoku
title-of-all-rules = Las reglas del sudoku y sus variantes
description-of-all-rules = Killer, termo, flechas, Kropki y todas las demás reglas que conoce Ninefold, cada una con su dibujo.
description-of-lesson = { $technique }, con dibujos. { $spotting }
description-of-learn = Aprende sudoku, de las reglas a las cadenas, el Killer y las variantes. Cada técnica tiene un dibujo, un contraejemplo y ejercicios.
description-of-print = Imprime hojas de sudoku gratis, o crea un libro con su cubierta, en PDF y con soluciones. Cada sudoku tiene una sola solución y se resuelve sin adivinar.
description-of-help = Las reglas del sudoku, qué significan los niveles y la dificultad, y cómo se crean y se resuelven los sudokus.
solve-lead = ¿Se te resiste un sudoku? Tráelo como foto, captura o texto, o escríbelo. No verás la solución hasta que la pidas.
learn-lead = De las reglas al nivel Maestro, técnica a técnica.
print-lead = Una hoja o un libro entero. Cada sudoku tiene una sola solución y se resuelve sin adivinar.
lead-of-help = Las reglas, las páginas y cómo funciona todo.
not-found = Página no encontrada
not-found-lead = No hay nada en esta dirección.
play-a-puzzle = Jugar un sudoku

## Shared controls and notices

close = Cerrar
dismiss = Cerrar aviso
cancel = Cancelar
undo = Deshacer
undo-that = Deshacer
try-again = Reintentar
previous-page = Página anterior
next-page = Página siguiente
place-in-list = Lugar en la lista
pager-place = { NUMBER($first) }–{ NUMBER($last) } de { NUMBER($count) }
puzzle = Sudoku
puzzles = { $count ->
    [one] 1 sudoku
   *[other] { NUMBER($count) } sudokus
}
level = Nivel
not-saving = No se está guardando: el almacenamiento está lleno o bloqueado. Al cerrar la pestaña se pierde lo nuevo.
export = Exportar
worker-failed = Una parte de Ninefold no se ha cargado o se ha detenido. Recarga la página, lo que también trae cualquier versión nueva. Si no tienes conexión, conéctate antes.
part-failed = No se pudo descargar esta parte de Ninefold. Recarga la página, lo que también trae cualquier versión nueva. Si no tienes conexión, conéctate antes.
download-refused = El navegador rechazó la descarga.
copy-by-hand = Copia este texto
copy-by-hand-about = El navegador no deja que Ninefold use el portapapeles. El texto está seleccionado: cópialo desde aquí.
text-to-copy = Texto para copiar

## The board, as a screen reader hears it

sudoku-board = Tablero de sudoku
cell-place = Fila { $row }, columna { $column }, caja { $region }
cell-place-in-region = Fila { $row }, columna { $column }, región { $region }
cell-on-diagonal = en { $diagonal }
cell-in-cage = { $count ->
    [one] en { $cage }, de 1 casilla
   *[other] en { $cage }, de { $count } casillas
}
circle = círculo
triangle = triángulo
square = cuadrado
star = estrella
heart = corazón
diamond = rombo
cell-empty = vacía
cell-blank = en blanco
cell-given = inicial
cell-revealed = de la solución
cell-conflict = conflicto
cell-wrong = error
cell-marked = marcada
cell-supposed = suposición
cell-trial = desde el punto de control
cell-tinted-note = { $digit } en { $colour }
cell-repaired = corregida
cell-corner-notes = notas de esquina { $digits }
cell-centre-notes = notas { $digits }
cell-candidates = candidatos { $digits }
yellow = amarillo
green = verde
blue = azul
purple = morado
orange = naranja
grey = gris
house-read-out = { CAPITAL($house) }: { $digits }.
undone = Jugada deshecha. { $cell }
redone = Jugada rehecha. { $cell }
paused = En pausa.
playing = En juego.
house-complete = { CAPITAL($house) } está completa.
digit-complete = El { $digit } ya está en todas sus casillas.
solution-shown = La solución está a la vista.
solution-hidden = La solución está oculta.
puzzle-opened = { $clues ->
    [0] Sudoku sin números iniciales.
    [one] Sudoku con 1 número inicial.
   *[other] Sudoku con { $clues } números iniciales.
}

## What goes with a drawn step

cell-gloss = { $cell } es la fila { $row }, columna { $column }.
lesson-link = Lección: { $technique }
scene-of-total = Parte { $number } de { $total }
case-scene-of-total = Caso { $case } · parte { $number } de { $total }
previous-scene = Parte anterior
next-scene = Parte siguiente

## Play

new-game = Nueva partida
new-game-short = Nueva
daily-game = Diario { $level }
daily-game-of = { $game } del { $date }
practice-game = Práctica ({ $level })
practice = Práctica
pause = Pausa
paused-heading = En pausa
resume = Continuar
more = Más
making-puzzle = Creando tu sudoku…
proving-link = Comprobando que este sudoku tiene una sola solución…
key-left = { $count ->
    [one] { $digit }, queda 1
   *[other] { $digit }, quedan { $count }
}
key-colour = { $digit }, { $colour }
mode-digits = Números
mode-corner = Notas de esquina
mode-corner-short = Esquina
mode-centre = Notas
mode-colours = Colores
mode-corner-about = Notas de esquina: números pequeños en el borde de la casilla, para marcar dónde podría ir un número.
mode-centre-about = Notas activadas: ahora los números se anotan en pequeño, para marcar qué podría ir en una casilla.
needs-expert-tools = Esa es una de las herramientas avanzadas. Actívalas en «Ajustes».
automatic-notes = Notas automáticas
automatic-notes-on = Las casillas vacías muestran ahora lo que aún cabe en ellas. Usa «Notas» para tachar un número.
automatic-notes-off = Vuelves a tener tus propias notas.
automatic-notes-stay = Para tachar una nota automática, activa «Notas» y pulsa su número.
not-a-candidate = Ese número no puede ir aquí, así que las notas automáticas lo omiten.
menu-stuck = Si no logras avanzar
menu-this-game = Esta partida
reveal-cell = Revelar esta casilla
reveal-a-cell = Revelar una casilla
cell-was-revealed = Casilla revelada. Cuenta como pista.
cell-is-right = Esa casilla ya está bien. Elige una vacía.
redo = Rehacer
erase = Borrar
check = Revisar
hint = Pista
show-solution = Ver solución
hide-solution = Ocultar solución
restart = Reiniciar
share = Compartir
import-puzzle = Importar un sudoku
games-and-records = Partidas y récords
settings = Ajustes
keyboard-shortcuts = Atajos de teclado
rewind = Volver a antes de mi primer error
restarted = Partida reiniciada. «Deshacer» lo recupera todo.
wrong-start-erased = Se han borrado los números erróneos que traía esta posición. «Deshacer» los recupera.
went-back = { $count ->
    [one] Has retrocedido una jugada. «Rehacer» la recupera.
   *[other] Has retrocedido { $count } jugadas. «Rehacer» las recupera.
}
hide-solution-first = Oculta la solución para seguir jugando.
other-game-kept = Tu otra partida queda guardada en «Partidas y récords».
solution-seen-before = Ya has visto la solución de este sudoku, así que no contará como victoria.
back-in-own-game = Ese enlace es de tu propia partida, así que has vuelto a ella.
position-has-notes = Esta posición trae sus propias notas, así que las notas automáticas están desactivadas en ella.
checkpoint = Punto de control
set-checkpoint = Fijar aquí un punto de control
checkpoint-set = Punto de control fijado. Prueba un camino y vuelve si falla.
checkpoint-about = Los números posteriores al punto van en cursiva.
return-to-checkpoint = Volver al punto de control
return-short = Volver
clear-checkpoint = Conservar los números y quitar el punto de control
checkpoint-cleared = Se quitó el punto de control. Tus números se quedan.
back-at-checkpoint = De vuelta en tu punto de control.
at-checkpoint = Ya estás en tu punto de control.
finish-singles = Completar el resto
only-singles-left = Solo quedan casillas fáciles.
only-singles-as-hint = El resto es fácil. Esto cuenta como pista:
finish-myself = Lo termino yo
other-game-unsaved = Tu otra partida estará en «Partidas y récords» hasta que cierres esta pestaña.

## The rules, beside a first game

rules = Las reglas
rules-goal = Llena cada fila, columna y caja de 3×3 con los números del 1 al 9, sin repetir.
rules-entering = Elige una casilla vacía y luego un número.
rules-conflict = El rojo señala un número repetido.
rules-tools = ¿Dudas? Usa «Notas» o pulsa «Pista».
close-rules = Cerrar las reglas
show-me-how = Enséñame
got-it = Entendido
tap-a-clue = Toca una pista para ver su regla.
hints-are-off = No hay ayudas: este sudoku tiene una regla que Ninefold no conoce.
nothing-to-check-against = Este sudoku vino sin solución: solo se comprueban las reglas que Ninefold conoce.

## A cage's combinations

sums = Sumas
cage-combinations = Combinaciones de la jaula
sum-in-cells = { $count ->
    [one] { $sum } en 1 casilla:
   *[other] { $sum } en { $count } casillas:
}
in-no-cage = Esta casilla no está en ninguna jaula.
way-is-ruled-out = descartada

## Hints and checks

puzzle-needs = Este sudoku requiere «{ $technique }» en algún momento, y nada más difícil.
skip-to-hard-part = Ir a la parte difícil
position-needs = Los pasos más fáciles ya están dados. Ahora el más sencillo es «{ $technique }». ¿Lo encuentras?
show-message = Volver a leer el mensaje
mend-notes = Volver a completar esas notas
notes-mended = Esas casillas vuelven a tener todos sus candidatos.
hint-anyway = Pista de todos modos
full-but-wrong = El tablero está lleno, pero algo está mal.
show-where = Ver dónde
no-mistakes = Sin errores por ahora.
wrong-entries = { $count ->
    [one] Hay un número incorrecto: { $cells }.
   *[other] Hay { $count } números incorrectos: { $cells }.
}
looking-for-hint = Buscando una pista…
hint-technique = { $nudge } Técnica: { $technique }.
which-technique = ¿Qué técnica?
explain-it = Explicar
apply-it = Aplicar
close-hint = Cerrar la pista
hint-applied = Tachado. Las notas de las casillas marcadas muestran lo que queda.
next-hint = Otra pista
solution-warning = Si ves la solución, esta partida no contará como victoria.
daily-solution-warning = Si ves la solución, esta partida no contará como victoria ni para tu racha.
show-anyway = Verla de todos modos
keep-playing = Seguir jugando
this-is-the-solution = Esta es la solución. Tus números se conservan.

## The expert's analysis

analysis-tools = Herramientas de análisis
close-tools = Cerrar las herramientas
tool-digit = Número
tool-pairs = Pares
tool-tint = Color
tool-strong = Fuerte
tool-weak = Débil
tool-steps = Pasos
tool-none = Las teclas escriben como siempre.
tool-digit-about = Pulsa un número para ver sus lugares.
tool-tint-about = Toca una nota.
tool-link-start = Toca la nota donde empieza el enlace.
tool-link-end = Ahora toca el otro extremo.
tool-needs-notes = Esto se usa sobre las notas.
no-such-note = La casilla seleccionada no tiene esa nota.
clear-marks = Quitar todo
all-steps-here = Todos los pasos posibles
all-steps-about = { $count ->
    [0] La lógica de Ninefold no encuentra ningún paso aquí.
    [one] Un paso, con tus notas como candidatos. Abrirlo cuenta como pista.
   *[other] { $count } pasos, con tus notas como candidatos. Abrir una técnica cuenta como pista.
}
group-of-steps = { $technique } ({ $count })

## A game's review

review = Repaso
reviewing = Repasando tu partida…
where-time-went = En qué se fue el tiempo
laps-about = Una barra por cada número, en el orden en que los encontraste: { $mean } de media y { $longest } como máximo. Las de color son los momentos de arriba.
moments = Momentos de los que aprender
no-moments = Ni errores, ni pistas, ni largas reflexiones, ni saltos por delante de la lógica. Bien jugado.
no-takeaway = Ninguna técnica en concreto te frenó en esta partida.
takeaway = { $count ->
    [one] Algo que practicar: { $technique }. Era la salida en el momento más importante.
   *[other] Algo que practicar: { $technique }. Era la salida en { $count } de tus momentos difíciles.
}
tally-of-mistakes = { $count ->
    [one] { $count } error
   *[other] { $count } errores
}
tally-of-hints = { $count ->
    [one] { $count } pista
   *[other] { $count } pistas
}
tally-of-thinks = { $count ->
    [one] { $count } pausa larga
   *[other] { $count } pausas largas
}
tally-of-leaps = { $count ->
    [one] { $count } salto por delante de la lógica
   *[other] { $count } saltos por delante de la lógica
}
earlier-moment = Momento anterior
later-moment = Momento posterior
moment-mistake = { $time } · Error: { $entry }
moment-hint = { $time } · Pista
moment-reveal = { $time } · Casilla revelada: { $cell }
moment-leap = { $time } · Acierto, pero por delante de la lógica: { $entry }
moment-think = { $time } · Una larga reflexión, de { $length }
moment-elsewhere = La casilla del recuadro, { $cell }, tenía que esperar. Había este paso:
position-then = La posición en ese momento
back-to-review = Volver al repaso

## New game

kind-of-puzzle = Tipo de sudoku
more-kinds = Más tipos
surprise-me = Al azar
combine-kinds = Combinar varios en un sudoku
kind-and-rule = { $kind }: { $rule }
size-of-grid = Tamaño de la cuadrícula
shapes = Figuras
easy-about = Para empezar con calma
medium-about = Hay que fijarse más
hard-about = Las notas empiezan a ayudar
expert-about = Patrones por toda la cuadrícula
master-about = Razonamientos largos
by-clues = Elegir por números iniciales
by-clues-about = Son los números con los que empiezas. Con menos suele ser más difícil, pero no siempre.
clue-count = { $clues } números iniciales
about-levels = Qué significan los niveles
continue-game = Continuar
more-unfinished = { $count } más

## The daily puzzle

daily = Diario
daily-puzzle = Sudoku diario
daily-with-streak = { $days ->
    [0] Sudoku diario
    [one] Sudoku diario, racha de 1 día
   *[other] Sudoku diario, racha de { $days } días
}
todays-puzzle = El sudoku de hoy
today-is = Hoy, { $date }
daily-offer = { $days ->
    [0] Ya está aquí el sudoku de hoy. Gánalo para empezar una racha.
    [one] Ya está aquí el sudoku de hoy. Gánalo para alargar tu racha de 1 día.
   *[other] Ya está aquí el sudoku de hoy. Gánalo para alargar tu racha de { $days } días.
}
play-todays = Jugar el de hoy: { $level }
another-level = Otro nivel
not-now = Ahora no
daily-is-over = Este es el sudoku del { $date }. Solo el de hoy cuenta para tu racha.
daily-about = Los mismos para todo el mundo. Gana cualquiera antes de medianoche para alargar tu racha.
daily-counted = El día de hoy ya cuenta en tu racha. Mañana habrá otro sudoku.
past-daily-about = Aún puedes ganar el de un día pasado, pero no cuenta para tu racha.
daily-with-standing = { $game }, { $standing }
daily-begun = empezado
daily-revealed = solución vista
daily-won = ganado
previous-month = Mes anterior
next-month = Mes siguiente
won-on-the-day = ganado en su día
won-later = ganado después
day-with-mark = { $date }, { $mark }

## The end of a game

you-won = ¡Has ganado!
finished = Terminado
solved = Resuelto
result = Resultado
time-and-hints = { $hints ->
    [0] { $time }, sin pistas
    [one] { $time }, con 1 pista
   *[other] { $time }, con { $hints } pistas
}
first-time = Tu primer tiempo en el nivel { $level }: la marca que superar.
first-unaided-time = Tu primer tiempo sin pistas en el nivel { $level }: la marca que superar.
hints-set-no-best = Solo una victoria sin pistas marca un récord.
best-time = Tu mejor tiempo en el nivel { $level }, por { $margin }.
equal-best-time = Igualas tu mejor tiempo en el nivel { $level }.
faster-than-typical = { $margin } menos que tu tiempo habitual, { $typical }. Tu récord es { $best }.
slower-than-typical = Tu tiempo habitual en el nivel { $level } es { $typical }, y tu récord, { $best }.
won-after-its-day = Su día ya pasó, así que no cuenta para tu racha.
saw-solution = Has visto la solución, así que esta partida no cuenta como victoria.
sets-no-record = Las partidas repetidas, las de práctica y las posiciones compartidas no cuentan para los récords.
sets-no-time = Esta cuadrícula empezó más llena que un sudoku de nivel Fácil, así que su tiempo no cuenta para los récords.
best = Récord
typical = Habitual
another-puzzle = Otro de nivel { $level }
try-level = Probar el nivel { $level }
share-result = Compartir resultado
share-with-link = Compartir con enlace
card-line = Ninefold Sudoku · { $game }
week-of-wins = Victorias en { $count } de los últimos 7 días
shared-result = Ninefold Sudoku, { $game }: resuelto en { $outcome }.
copied-result = Resultado copiado, con un enlace al sudoku.
play-again = Volver a jugar este

## Sharing and links

copy-puzzle-link = Copiar un enlace al sudoku
copy-puzzle-link-about = Solo los números iniciales, sin tu progreso
copy-position-link = Copiar un enlace a esta posición
copy-position-link-about = Con tus números, notas y colores
copied-link = Enlace copiado.
copy-html = Copiar HTML para una página web
copy-html-about = Una línea para jugar este sudoku en tu propio sitio
copied-html = HTML copiado.
open-in-ninefold = Abrir en Ninefold
link-did-not-open = No se pudo abrir este enlace
own-game-intact = Tu partida sigue como la dejaste.
find-the-slip = Buscar la errata en «Resolver»
look-in-solve = Verlo en «Resolver»
play-from-start = Jugarlo desde el principio

## Games and records

unfinished = Sin terminar
no-games = Ninguna.
on-the-board = En el tablero
game-in-progress = { $cells ->
    [one] Falta 1 casilla, { $time } · { $date }
   *[other] Faltan { $cells } casillas, { $time } · { $date }
}
game-won = Ganada en { $time } · { $date }
game-solved = Resuelta en { $time } · { $date }
game-revealed = Solución vista, { $time } · { $date }
delete = Eliminar
delete-all = Eliminar todas
deleted = Eliminada
records = Récords
wins = Victorias
no-time = –
view-game = Ver
times = Tiempos
times-at-level = { $count ->
    [one] Tu único tiempo en el nivel { $level }
   *[other] Tus últimos { $count } tiempos en el nivel { $level }
}
date = Fecha
time = Tiempo
streak-is = { $days ->
    [one] Racha diaria: 1 día.
   *[other] Racha diaria: { $days } días.
}
finished-games = Partidas terminadas
all-finished-games = Todas las partidas terminadas
room-for-games = Con ellas se eliminan sus tiempos y tu racha. Hay espacio para { 25000 } partidas clásicas.
backup = Copia de seguridad
backup-about = Todo se queda en este navegador. Expórtalo para guardar una copia o llevarlo a otro dispositivo.
browser-may-clear = El navegador puede borrarlo por su cuenta, para liberar espacio o tras un tiempo sin uso.
keep-offer = Este navegador puede borrar lo que guardaste aquí si tardas en volver.
keep-them = Conservarlos
keep-title = Conserva tus partidas
keep-by-installing = Ninefold instalado conserva tus partidas y lotes. Estarán ahí en cuanto lo instales.
install = Instalar
keep-by-carrying = Safari borra un sitio tras siete días sin uso, pero no si está instalado. La app instalada empieza vacía, así que llévate tus partidas:
copy-my-games = Copiar mis partidas
copied-games = Se han copiado tus partidas.
keep-step-install = En el navegador, elige «Compartir» y luego «Añadir a pantalla de inicio» o «Añadir al Dock».
keep-step-paste = Abre Ninefold desde ahí y elige «Pegar mis partidas».
keep-by-exporting = Si el menú de tu navegador tiene «Instalar» o «Añadir a pantalla de inicio», eso las conserva. Un archivo exportado es seguro en cualquier caso.
bring-offer = ¿Jugabas antes en el navegador?
paste-my-games = Pegar mis partidas
nothing-to-paste = No se ha pegado ninguna partida. En el navegador, abre «Partidas y récords» y elige «Conservarlos» y «Copiar mis partidas».
export-everything = Exportar todo
import-backup = Importar una copia
importing = Importando…
imported-games = { $count ->
    [one] Se importó 1 partida.
   *[other] Se importaron { NUMBER($count) } partidas.
}
imported-known = { $count ->
    [one] Una partida ya estaba aquí.
   *[other] { NUMBER($count) } partidas ya estaban aquí.
}
imported-settings = Ahora se usan los ajustes de la copia.
imported-batches = { $count ->
    [one] Se añadió 1 lote a «Lotes anteriores», en «Imprimir».
   *[other] Se añadieron { $count } lotes a «Lotes anteriores», en «Imprimir».
}
imported-left-out = { $count ->
    [one] Ese elemento se omitió.
   *[other] Esos { $count } elementos se omitieron.
}
imported-unsaved = El almacenamiento está lleno o bloqueado, así que esto solo durará hasta que cierres la pestaña. Conserva el archivo.
not-a-backup = Este archivo no es una copia de seguridad de Ninefold, o está dañado. No se ha cambiado nada.
newer-backup = Esta copia es de una versión más reciente de Ninefold. No se ha cambiado nada.
stored-damaged = { $subject ->
    [game] No se pudo abrir una partida guardada: está dañada.
    [records] No se pudo abrir un grupo de récords: está dañado.
    [settings] No se pudieron abrir unos ajustes guardados: están dañados.
    [form] No se pudo abrir un formulario de impresión guardado: está dañado.
    [batch] No se pudo abrir un lote de impresión: está dañado.
    [progress] No se pudo abrir el progreso de «Aprender»: está dañado.
   *[other] No se pudo abrir un elemento: está dañado.
}
stored-newer = { $subject ->
    [game] No se pudo abrir una partida guardada: es de una versión más reciente de Ninefold.
    [records] No se pudo abrir un grupo de récords: es de una versión más reciente de Ninefold.
    [settings] No se pudieron abrir unos ajustes guardados: son de una versión más reciente de Ninefold.
    [form] No se pudo abrir un formulario de impresión guardado: es de una versión más reciente de Ninefold.
    [batch] No se pudo abrir un lote de impresión: es de una versión más reciente de Ninefold.
    [progress] No se pudo abrir el progreso de «Aprender»: es de una versión más reciente de Ninefold.
   *[other] No se pudo abrir un elemento: es de una versión más reciente de Ninefold.
}
stored-kept = { $fault } Los datos se conservan tal cual; consulta «Partidas y récords», en «Jugar».

## Settings

theme = Tema
theme-system = Sistema
theme-light = Claro
theme-dark = Oscuro
theme-paper = Papel
theme-black = Negro puro
theme-contrast = Alto contraste
accent = Color
text-size = Tamaño del texto
text-size-normal = Normal
text-size-large = Grande
text-size-largest = Máximo
text-size-sample = A
big-board = Cuadrícula grande, con números grandes
tint-cages = Colorear las jaulas de un Killer
settings-of-play = Mientras juegas
show-timer = Mostrar el cronómetro
highlight-houses = Resaltar la fila, la columna y la caja
highlight-digit = Resaltar los números iguales
clear-notes = Borrar notas al escribir un número
shapes-setting = Figuras en vez de números, en 4×4 y 6×6
letters = Letras desde 10
letters-setting = De la A a la G en vez del 10 al 16
zoom = Zoom
mark-mistakes = Marcar los errores al instante
digit-first = Primero el número: elígelo y luego toca las casillas
automatic-notes-setting = Notas automáticas: mostrar lo que cabe en cada casilla
expert-tools = Herramientas avanzadas: notas de esquina, colores, selección de varias casillas, análisis y vista de autor en «Resolver»
game-keeps-expert-tools = La partida del tablero tiene notas de esquina o colores, así que conserva estas herramientas.

## Keyboard shortcuts: the keys, and what they do

shortcuts-about = Funcionan cuando el foco está en el tablero o en uno de sus botones.
keys-digit = 1 – 9
does-digit = Escribir un número
keys-two-figures = 1, luego 0 – 6
does-two-figures = Escribir del 10 al 16. Un 1 solo aparece tras un momento, o con Intro
keys-letters = A – G
does-letters = Escribir una letra
keys-with-alt = Alt + A – G
does-with-alt = Lo que hace esa letra más abajo
keys-note = Mayús o Alt + 1 – 9
does-note = Escribir una nota (en AZERTY, usa Alt)
keys-notes = N o Espacio
does-notes = Activar o desactivar «Notas»
keys-erase = Supr, Retroceso, 0
does-erase = Borrar
keys-move = Flechas, Inicio, Fin
does-move = Moverse
keys-corners = Ctrl + Inicio, Ctrl + Fin
does-corners = Ir a la primera o a la última casilla
keys-corner = Mayús + 1 – 9
does-corner = Nota de esquina (en AZERTY, usa N o el teclado numérico)
keys-centre = Alt o Ctrl + 1 – 9
does-centre = Nota normal
keys-modes = D, N, M, K
does-modes = Números, notas de esquina, notas normales, colores
keys-next-mode = Espacio
does-next-mode = El siguiente de esos modos
keys-extend = Mayús + flechas
does-extend = Ampliar la selección
keys-analyse = A
keys-select-all = Ctrl + A
does-select-all = Seleccionar todo
keys-undo = Ctrl + Z, o U
does-undo = Deshacer
keys-redo = Ctrl + Y
does-redo = Rehacer
keys-hint = H
does-hint = Pista, y su siguiente fase
keys-check = V
does-check = Revisar (verificar) tus números
keys-automatic-notes = F
does-automatic-notes = Activar o desactivar las notas automáticas
keys-sums = S
does-sums = Mostrar u ocultar las combinaciones de la jaula
keys-read = R, C, B
does-read = Leer en voz alta la fila, la columna o la caja
keys-pause = P
does-pause = Pausar o continuar
keys-escape = Esc
does-escape = Cerrar la pista
keys-help = ?
does-help = Esta lista

## Taking puzzles as text

puzzle-text = Texto del sudoku
text-placeholder = Pega un enlace de f-puzzles o SudokuPad, u 81 casillas con 0 o . en las vacías. O suelta aquí un archivo.
text-held = { NUMBER($kilobytes) } KB de texto: demasiado para mostrarlo aquí o conservarlo al recargar. Pega o escribe para reemplazarlo.
open-file = Archivo…
pictures-work-too = También sirve una foto o una captura: ábrela, suéltala aquí o pégala.
take-photo = Tomar foto
paste = Pegar
clear = Vaciar
reading = Leyendo…
text-cleared = Texto borrado.
text-replaced = Texto reemplazado.
file-too-large = Eso supera los 10 MB, el máximo que lee la página. El comando ninefold no tiene límite.
file-is-picture = Eso es una imagen. «Resolver» lee imágenes y te da su texto para que lo copies aquí.
has-no-solution = Sin solución
has-several-solutions = Más de una solución
find-slip = Buscar la errata
mend-puzzle = Buscar la errata del sudoku { $number }
file-unreadable = No se pudo leer el archivo.
more-errors = { $count ->
    [one] Y uno más.
   *[other] Y { NUMBER($count) } más.
}
rest-was-read = { $count ->
    [one] Se leyó el resto: 1 sudoku.
   *[other] Se leyó el resto: { NUMBER($count) } sudokus.
}
variant-found-at = línea { $line }, { $variant }
puzzle-found-at = { $clues ->
    [one] línea { $line }, 1 número inicial
   *[other] línea { $line }, { $clues } números iniciales
}

## Drawing a grid's regions and cages

edit-rules = { $variant } · Editar reglas
diagonals = Diagonales
cages = Jaulas
regions = Regiones
choose-rule = Tamaño y reglas
change-tool = { $rule }: elegir otra regla u otro tamaño
rules-most-used = Las más usadas
rules-on-cells = Casillas y zonas
rules-on-lines = Líneas
rules-between-cells = Bordes y esquinas
rules-outside = Fuera de la cuadrícula
rules-of-grid = Reglas de toda la cuadrícula
done-drawing = Listo
draw-region = { $count ->
    [0] Toca o recorre las { $side } casillas de una región.
   *[other] Casillas elegidas: { $count } de { $side }.
}
draw-clue =
    { $place ->
        [line] Arrastra por la línea desde su inicio, o toca sus casillas en orden.
        [cell] Toca una casilla para marcarla o desmarcarla.
        [edge] Toca el borde entre dos casillas.
        [corner] Toca una esquina entre cuatro casillas.
        [copy] Arrastra sobre la zona que tendrá una copia.
        [side] Toca junto a una fila, o encima o debajo de una columna.
        [slant] Arrastra por una diagonal, alejándote del lugar de su número.
       *[set] Arrastra sobre sus casillas o tócalas. Toca una pista para cambiarla.
    }
draw-candidates = Toca una casilla y elige los números que puede llevar.
draw-next =
    { $need ->
        [cell] Sigue en una casilla que toque a esta.
        [copy] Toca la primera casilla de la copia. Debe caber entera.
        [sum] Escribe su suma, si la tiene.
        [number] Escribe su número.
        [digits] Elige sus números.
        [bulb] Dibuja la siguiente. Si el círculo es largo, indica sus casillas.
        [other-number] Dibuja la siguiente, o escribe un número si tiene uno propio.
       *[nothing] Dibuja la siguiente, o toca una para cambiarla.
    }
next-clue = Otra pista
correct-number = Corrige su número para seguir, o quítala.
delete-digit = Borrar la última cifra
clue-is-unfinished = Esta pista está incompleta. Termínala, o pulsa «Listo» otra vez para omitirla.
counting = Contando las soluciones…
counted =
    { $count ->
        [0] Sin solución.
        [one] Una solución.
       *[other] { NUMBER($count) } soluciones. Los números pequeños son los que le quedan a una casilla.
    }
counted-many = { NUMBER($limit) } soluciones o más. Los números pequeños son los que le quedan a una casilla.
title-and-words = Título y texto
puzzle-title = Título del sudoku
puzzle-author = Creado por
puzzle-prose = Las reglas con tus palabras
puzzle-prose-about = Opcional: cada regla dibujada ya tiene su frase.
prose-adds-rule = Este texto tiene una regla que no está entre las dibujadas
copied-unsound-link = Enlace copiado. Solo se podrá jugar cuando el sudoku tenga una única solución.
open-in-sudoku-pad = Abrir en SudokuPad
take-clue-away = Quitar
back-to-boxes = Volver a las cajas
size-changed = Ahora la cuadrícula es de { $size }.

## Copying a puzzle onto the board

still-searching = La búsqueda continúa. Los sudokus más difíciles llevan su tiempo.
search-stopped = La búsqueda se detuvo, así que no se sabe si hay una sola solución.
search-longer = Buscar diez veces más
digit-too-large = Una cuadrícula de { $size } admite del 1 al { $side }.
insert-blank = Insertar un hueco olvidado en la casilla elegida
puzzle-to-solve = Sudoku por resolver
what-keys-write = Qué escriben las teclas
givens = Iniciales
my-entries = Mis números
blank = Vacía
backspace = Retroceso
undo-change = Deshacer el último cambio
redo-change = Rehacer el cambio
given-stays = Ese número viene con el sudoku y no se puede cambiar.
notes-need-empty-cell = Las notas van en una casilla vacía. Borra antes su número.
nothing-to-erase = Ahí no hay nada que borrar.
grid-cleared = Cuadrícula vaciada.
grid-replaced = Cuadrícula reemplazada.
givens-so-far = { $count ->
    [one] 1 número inicial por ahora. Un sudoku tiene al menos { $fewest }.
   *[other] { $count } números iniciales por ahora. Un sudoku tiene al menos { $fewest }.
}
mends-about = { $count ->
    [one] Compara este cambio con tu sudoku. Deja una sola solución:
   *[other] Compara estos cambios con tu sudoku; el más probable va primero:
}
more-mends = Ver { $count } más
mended = Cuadrícula corregida.
add-diagonals = Añadir las diagonales
count-entries-as-givens = Contar mis números como iniciales
all-are-givens-now = Ahora todos los números son iniciales.

## Solve

puzzle-as-text = Sudoku como texto
example = Ejemplo
solve-puzzle = Resolver el sudoku { $number }
send-to-print = Enviar a «Imprimir»
send-first-to-print = Enviar los primeros { $most } a «Imprimir»
puzzle-at-line = { $number } (línea { $line })
not-sent-to-print = { $more ->
    [0] Sin enviar a «Imprimir», por no tener solución única: n.º { $named }.
   *[other] Sin enviar a «Imprimir», por no tener solución única: n.º { $named } y { NUMBER($more) } más.
}
unread-not-sent = { $count ->
    [1] Una parte del texto no se pudo leer y no se envió a Imprimir.
   *[other] { $count } partes del texto no se pudieron leer y no se enviaron a Imprimir.
}
checking-list = Comprobando todos los sudokus…
unsound-in-list = { $more ->
    [0] Sin solución única: n.º { $named }.
   *[other] Sin solución única: n.º { $named } y { NUMBER($more) } más.
}
sound = Sonidos suaves
vibrate = Vibrar
board-is-earlier = Lo último que trajiste no se pudo leer. Esta sigue siendo la cuadrícula anterior.
sound-and-level = Una sola solución: es un sudoku válido, de nivel { $level }.
grid-is-complete = Esta cuadrícula está completa y cumple todas las reglas.
check-my-work = Revisar lo que llevo
nothing-to-check = Aún no hay nada tuyo que revisar. Elige «Mis números» o «Notas» y añade lo que lleves.
all-right = Todas las casillas están llenas y son correctas. ¡Muy bien!
notes-lost-digit = Falta el número correcto en las notas de { $cells }.
may-be-misread = { $verdict } Puede ser un error de lectura: compara con tu imagen.
erase-mistakes = { $count ->
    [one] Vaciar esa casilla
   *[other] Vaciar esas casillas
}
mistakes-erased = Casillas vaciadas.
show-two-solutions = Ver dos de las soluciones
one-of-two-solutions = Esta es una solución. Hay otra que difiere en las casillas marcadas.
second-solution = Ver la segunda solución
back-to-my-grid = Volver a mi cuadrícula
copy-solution = Copiar solución
copied-solution = Solución copiada.
open-in-play = Abrir en «Jugar»
working-out-steps = Calculando los pasos…
write-steps-in = { $count ->
    [0] Aplicar el paso
    [one] Aplicar el paso
   *[other] Aplicar { $count } pasos
}
steps-written-in = { $count ->
    [one] El paso ya está en tu cuadrícula.
   *[other] Los { $count } pasos ya están en tu cuadrícula.
}
all-steps = { $count ->
    [one] 1 paso
   *[other] Los { $count } pasos
}
numbered-step = { $number }. { $technique }
rating = Dificultad
rating-at-least = { $rating }+
effort = Esfuerzo
about-grades = Qué significan dificultad y esfuerzo
about-minutes = { $minutes } min aprox.
beyond-logic = Puede que este sudoku supere la lógica de Ninefold. Los pasos llegan hasta donde se puede sin adivinar.
beyond-rating = Este sudoku es más difícil de lo que Ninefold puede medir. Sus pasos requieren redes largas, pero no adivinar.
step = Paso
previous-step = Paso anterior
next-step = Paso siguiente
walkthrough-step-of-total = Paso { $number } de { $total }: { $technique }. { $explanation }
walkthrough-step = Paso { $number }: { $technique }. { $explanation }
more-steps-to-come = Los pasos que siguen aún no se han calculado.
steps-under-way = Calculando… { $count ->
    [one] 1 paso
   *[other] { $count } pasos
} por ahora; { $cells ->
    [one] falta 1 casilla
   *[other] faltan { $cells } casillas
}.
steps-stopped = Cálculo detenido tras { $count ->
    [one] 1 paso
   *[other] { $count } pasos
}; { $cells ->
    [one] falta 1 casilla
   *[other] faltan { $cells } casillas
}.
stop-steps = Detener
go-on-with-steps = Seguir
setter-view = Vista de autor: contar soluciones y buscar números iniciales de sobra
surveying = Contando las soluciones… Desmarca la opción para parar.
survey-none = Sin solución.
survey-given-up = La búsqueda llegó a su límite antes de contar las soluciones.
survey-solutions = { $count ->
    [one] Una sola solución.
   *[other] { NUMBER($count) } soluciones. Cada casilla vacía muestra los números que lleva en alguna de ellas.
}
survey-many = { NUMBER($limit) } soluciones o más. Cada casilla vacía muestra los números que lleva en alguna de ellas.
survey-spare = { $count ->
    [0] Todos los números iniciales son necesarios.
    [one] El número inicial marcado, en { $cells }, se deduce de los demás.
   *[other] Cada número inicial marcado se deduce de los demás, así que se puede quitar uno cualquiera: { $cells }.
}
survey-many-spare = Cada uno de los { $count } números iniciales marcados se deduce de los demás, así que se puede quitar uno cualquiera.
logic-stops = La lógica de Ninefold llega hasta aquí. Para seguir habría que adivinar.
solved-in-steps = { $count ->
    [one] Resuelto en 1 paso, sin adivinar.
   *[other] Resuelto en { $count } pasos, sin adivinar.
}

## Learn

all-techniques = Todas las técnicas
how-to-spot = Cómo reconocerla
the-idea = La idea
near-miss = Un caso en que falla
in-real-puzzle = En un sudoku de verdad
strong-links = Enlaces fuertes
practise = Practicar
play-puzzle-needing = Jugar un sudoku que la requiera
finding-puzzle = Buscando un sudoku…
path-start = Lee una lección y practícala. Resuelve { $needed } posiciones al primer intento y sin pistas, y habrás dominado la técnica.
path-standing = Dominas { $mastered } de { $total } técnicas.
path-rules = ¿Es tu primer sudoku? Las reglas
path-first = Empieza aquí: { $technique }
path-next = Siguiente: { $technique }
mastered = Dominada
solved-of = { $solved } de { $needed } posiciones resueltas
drill-of = Práctica mixta: { $chapter }
mixed-drill = Práctica mixta
practice-title = Práctica: { $subject }
practice-board = Posición de práctica
back-to-lesson = ← Lección
back-from-lesson = ← Volver
practice-task = Encuentra un paso con «{ $technique }».
drill-task = Encuentra el paso siguiente.
answer-with-key = Toca la casilla, luego el número y después «Revisar».
answer-by-removing = Toca una casilla, luego cada número que tachar en ella, y luego «Revisar». Un número grande resalta sus lugares.
sort-of-answer = Qué hace el paso
cross-out = Tachar
place-digit = Colocar número
show-answer = Ver respuesta
another-position = Otra posición
nothing-marked = Aún no has marcado nada.
pattern-is-marked = { $technique }: el patrón está marcado. ¿Qué se deduce de él?
answer-shown = La respuesta: { $technique }
answer-right = ¡Correcto! { $technique }.
answer-right-with-help = ¡Correcto! { $technique }. Solo ganas un punto si aciertas al primer intento y sin pistas.
answer-false-digit = Incorrecto: la solución no tiene { $part }.
answer-false-removal = Incorrecto: { $parts } { $count ->
    [one] está en la solución, así que ningún paso puede eliminarlo.
   *[other] están en la solución, así que ningún paso puede eliminarlos.
}
answer-true-digit = Casi: la solución sí tiene { $parts }.
answer-true-removal = Casi: al final sí es posible eliminar { $parts }.
not-by-technique = Pero «{ $technique }» no lo demuestra aquí.
not-by-chapter = Pero nada de lo visto hasta ahora lo demuestra aquí.
provable-by = Hace falta usar «{ $technique }».
finding-position = Buscando una posición…
no-position = Esta vez no se encontró ninguna posición. Inténtalo de nuevo.
drawing-example = Dibujando un ejemplo…
previous-lesson = Anterior: { $technique }
next-lesson = Siguiente: { $technique }
first-game = Tu primera partida
first-game-move = Jugada { $number } de { $total }
first-game-row = En esta cuadrícula, cada fila lleva 1, 2, 3 y 4, sin repetir. ¿Cuál falta en la fila sombreada? Toca la casilla verde y luego ese número.
first-game-column = ¡Bien! Cada columna lleva también los cuatro números. ¿Cuál falta en la sombreada? Toca la casilla verde y luego el número.
first-game-box = Muy bien. Las líneas gruesas forman cuatro cajas, y cada una lleva también los cuatro números. ¿Cuál falta en la sombreada?
first-game-both = Ahora, dos reglas a la vez. A la fila sombreada le faltan el 1 y el 2. ¿Cuál está ya en la columna de la casilla verde? Escribe el otro.
first-game-last = Así se resuelve todo sudoku, sin adivinar. La última casilla es tuya.
first-game-wrong-cell = Toca primero la casilla verde.
first-game-wrong-digit = El rojo indica que el { $digit } ya está. Toca otro número.
first-game-won = ¡Resuelto! Un sudoku grande funciona igual, con los números del 1 al 9. Si te atascas, «Pista» muestra el paso siguiente.
play-full-size = Jugar uno grande
see-lessons = Ver las lecciones

## Help

help-contents = En esta página
help-rules = Las reglas
help-rules-goal = Completa las casillas vacías para que cada fila, cada columna y cada caja de 3×3 tenga los números del 1 al 9, sin repetir. Los que ya vienen escritos son los números iniciales, y no se pueden cambiar. No hay que hacer cuentas.
help-row = Una fila
help-column = Una columna
help-box = Una caja
help-valid = Cuándo es válido un sudoku
help-valid-about = Un sudoku válido tiene una solución, y solo una. Si sus números iniciales se contradicen, no tiene ninguna; si son muy pocos, tiene varias. Aquí ves cada caso en una cuadrícula pequeña, con números del 1 al 4.
help-no-solution = Sin solución: dos treses en una fila
help-two-solutions = Dos soluciones: los unos y los doses se pueden intercambiar
help-one-solution = Válido: una sola solución

help-kinds = Otros tipos
kind-in-sizes = { $kind }: { $sizes }
help-kinds-about = Elige uno en «Nueva partida» o en «Imprimir». En «Resolver», pégalo como texto o dibújalo en la cuadrícula. Las cuadrículas pequeñas pueden llevar figuras en vez de números, para niños. En un Killer, «Sumas» muestra las formas de completar la jaula elegida.
help-kinds-levels = Cada tipo tiene solo los niveles que de verdad puede alcanzar, así que el 4×4 siempre es Fácil. Un Killer es Fácil si solo hay que hacer cuentas para la última casilla de una jaula, y Medio si requiere combinaciones de jaula y la regla del 45. A partir de Difícil no tiene números iniciales.
help-other-rules = Otras reglas, para sudokus que traigas o crees
help-kinds-variants = Para jugar el sudoku de un autor, pega su enlace largo de f-puzzles, SudokuPad o SudokuMaker en Resolver o al importar. Para crear el tuyo, edita las reglas en Resolver.

help-pages = Las páginas
help-play = Elige una casilla y luego un número; la cifra pequeña de cada tecla indica cuántos quedan por colocar. Con «Notas», los números se anotan en pequeño. El rojo señala un número repetido, y «Revisar» encuentra todos los incorrectos. «Pista» descubre el paso siguiente poco a poco. Cada jugada se guarda. Lo demás está en el menú: notas automáticas, compartir, tus récords y los ajustes. Ahí, «Herramientas avanzadas» añade colores, enlaces y una lista de todos los pasos de una posición.
help-play-daily = Cada día y nivel tiene un clásico, un Killer y una variante, iguales para todos. La variante va rotando. Tu racha es el número de días seguidos en que ganaste uno de los sudokus de ese día.
help-solve = Fotografía, pega o escribe un sudoku de donde sea, con tus propios números y notas. Pide el paso siguiente, revisa lo que llevas o mira la solución. Si se copió mal, «Resolver» propone las correcciones más probables. Las imágenes se leen en tu dispositivo y no salen de él.
help-learn = Cada técnica que puede aparecer en una pista tiene su lección, con un ejemplo dibujado y ejercicios que te dicen si aciertas. En la práctica mixta te toca a ti dar con la técnica. Tras una partida, «Repaso» muestra en qué se fue el tiempo y qué pasos no viste.
help-print = Elige una plantilla, o bien el nivel y la cantidad de sudokus. Luego imprímelos o descarga un PDF, con o sin soluciones: en hojas, como libro o como cuadernillo plegado. Los lotes anteriores se guardan, para que puedas imprimir el solucionario más tarde. «Guardar como imagen» te da una cuadrícula suelta para un boletín; está aquí, en «Resolver» y en «Compartir».

help-levels = Niveles
help-levels-about = El nivel indica qué razonamientos exige un sudoku. Cada sudoku nuevo se resuelve paso a paso antes de recibir el suyo. Las cantidades de números iniciales valen cuando eliges un nivel.
help-level = Nivel
help-clues = Iniciales
help-blanks = Vacías
help-takes = Qué exige
help-range = { $from }–{ $to }
help-any = varía
help-takes-easy = Encontrar el único lugar para un número
help-takes-medium = Además, el único número para una casilla
help-takes-hard = Además, pares y tríos, y un número limitado a una línea de una caja
help-takes-expert = Patrones por toda la cuadrícula, como el X-Wing; dificultad inferior a { 5.0 }
help-takes-master = Patrones mayores y cadenas; dificultad de { 5.0 } a { 7.5 }
help-takes-extreme = Dificultad superior a { 7.5 }; solo sudokus de otras fuentes

help-grades = Dificultad y esfuerzo
help-rating = La dificultad de un sudoku es la de su paso más difícil, de { 1.0 } en adelante. Sigue la escala de Sukaku Explainer 1.15.10, un derivado de Sudoku Explainer. El programa original, 1.2.1, suele dar otros valores en los niveles Experto y Maestro. «{ 9.0 }+» señala un sudoku más difícil de lo que Ninefold puede medir.
help-effort = El esfuerzo es el tiempo que probablemente necesite alguien con práctica. Crece con la dificultad y con lo que se tarda en encontrar la jugada siguiente. Se ajustó a los tiempos de personas reales en 1005 sudokus, pocos de ellos por encima de Difícil, así que tómalo como una orientación.

help-generating = Cómo se crean los sudokus
help-generating-about = Cada sudoku se crea en tu dispositivo. Empieza como una cuadrícula completa al azar. Se le quitan números mientras siga teniendo una sola solución. Después se reponen algunos, hasta que la cantidad de números iniciales es la adecuada para el nivel. Por último, se resuelve solo con lógica, y se descarta si no es del nivel que pediste.
help-full-grid = Una cuadrícula completa
help-dug-grid = Se quitan números
help-finished-grid = Se reponen algunos

help-solving = Cómo resuelve Ninefold
help-solving-about = Ninefold tiene dos solucionadores. El rápido tacha todos los números que no caben y coloca los obligados. Cuando eso se agota, prueba un número, y retrocede si llega a un callejón sin salida. Así demuestra que un sudoku tiene una sola solución. El otro usa solo las técnicas que usan las personas, y es el que da las pistas y los niveles.
help-backtracking = La vuelta atrás, paso a paso
backtracking-grid = Demostración de la vuelta atrás
help-try-start = El método de probar y retroceder se llama vuelta atrás (backtracking). Recorre las casillas vacías en orden de lectura. Síguelo paso a paso en esta cuadrícula pequeña.
help-try-write = Fila { $row }, columna { $column }: el { $digit } es el menor número que cabe. Se escribe y se sigue.
help-try-again = De vuelta en la fila { $row }, columna { $column }: el siguiente número que cabe es el { $digit }. Se prueba con él.
help-try-dead-end = Fila { $row }, columna { $column }: no cabe ningún número. Un intento anterior estaba mal, así que se retrocede.
help-try-exhausted = De vuelta en la fila { $row }, columna { $column }: no cabe ningún otro número. Se borra y se retrocede más.
help-try-solved = Todas las casillas están llenas, así que esta es la solución.
help-methods = Cuatro formas de resolver
help-method = Método
help-method-idea = Cómo funciona
help-method-merit = Pros y contras
help-method-backtracking = Vuelta atrás
help-method-backtracking-idea = Prueba números uno a uno y retrocede en los callejones sin salida
help-method-backtracking-merit = Es sencillo y siempre termina; puede necesitar millones de intentos
help-method-propagation = Propagación de restricciones
help-method-propagation-idea = Tacha lo que no cabe y coloca lo obligado
help-method-propagation-merit = Muy rápido; necesita la vuelta atrás para terminar los sudokus difíciles
help-method-links = Dancing Links
help-method-links-idea = Elige jugadas que cumplan exactamente una vez cada una de 324 condiciones
help-method-links-merit = Sirve para muchos tipos de sudoku; no explica nada
help-method-human = Técnicas humanas
help-method-human-idea = Busca patrones conocidos, empezando por los más sencillos
help-method-human-merit = Explica cada paso; es más lento y se alarga mucho en los más difíciles

help-questions = Preguntas
help-unique = ¿La solución es siempre única?
help-unique-answer = Sí. Antes de mostrarte un sudoku, se demuestra que tiene exactamente una. Una cuadrícula sin solución o con varias no se abre en «Jugar», y «Resolver» te dice por qué.
help-guess = ¿Hay que adivinar alguna vez?
help-guess-answer = No en un sudoku hecho por Ninefold: siempre hay un paso siguiente que la lógica encuentra. También explica, caso por caso, los clásicos más difíciles y casi todas las variantes de otros sitios. Donde su lógica se detiene, la pista lo dice y ofrece un número.
help-clue-count = ¿Por qué la cantidad de números iniciales no determina la dificultad?
help-clue-count-answer = Lo que cuenta es dónde están. Muchos sudokus con 17 números iniciales solo requieren los pasos más sencillos, y algunos con 35 exigen una cadena larga.
help-stuck = ¿Y si no logro avanzar?
help-stuck-answer = Pulsa «Pista». Primero busca números incorrectos, luego te dice dónde mirar, y solo te lo explica si lo pides. «Revelar esta casilla» completa una casilla para que puedas seguir. Ambas cosas cuentan como pistas, y aun así puedes ganar.
help-selling = ¿Puedo vender los sudokus?
help-selling-answer = Sí. Los sudokus que genera Ninefold, con sus páginas y cubiertas, son tuyos para imprimir, publicar y vender, sin pago ni mención. Un sudoku que traigas de otro sitio sigue siendo de quien lo creó.
help-privacy = ¿Se envía algo a alguna parte?
help-privacy-answer = No. No hay cuenta ni rastreo, y tras la primera visita Ninefold funciona sin conexión. Tus partidas se quedan en este navegador. Para trasladarlas, expórtalas desde «Partidas y récords».

help-history = Cifras e historia
help-fewest-clues = Ningún sudoku válido tiene menos de 17 números iniciales. Gary McGuire, Bastian Tugemann y Gilles Civario lo demostraron con medios informáticos en 2012.
help-grid-count = Existen unas { 6.67 }×10²¹ cuadrículas completas.
help-symbols = Los números son solo símbolos. Con nueve letras o nueve colores, el sudoku sería el mismo.
help-name = El pasatiempo nació en Estados Unidos como Number Place. La editorial japonesa Nikoli lo bautizó en 1984 con una frase que acabó abreviada en «sudoku». The Times de Londres lo difundió a partir de 2004.

help-about = Acerca de Ninefold
help-version = Versión { $version }. Es software libre, con licencia MIT o Apache 2.0.
help-languages = Ninefold está escrito en inglés. Sus traducciones son obra de un modelo de lenguaje y aún no las han revisado hablantes nativos. Para corregir una o añadir un idioma, basta con editar un archivo de la carpeta crates/text/locales del código fuente de Ninefold; allí, docs/languages.md explica cómo.
help-licences = Avisos de licencia

## Print: the form

print-preset-week = Una semana
print-preset-week-about = De lunes a domingo, cada vez más difícil
print-preset-class = Una clase
print-preset-class-about = Treinta de nivel Fácil, con línea para el nombre
print-preset-young = Clase infantil
print-preset-young-about = Cuadrículas pequeñas con figuras, treinta hojas
print-preset-book = Un libro
print-preset-book-about = Cien, con cubierta, listo para vender
print-preset-newsletter = Un boletín
print-preset-newsletter-about = Uno, con la solución del número anterior
print-more-presets = Para niños, un viaje, una carrera o pruebas
print-preset-large-about = Doce, con el solucionario también en grande
print-preset-trip = Un viaje
print-preset-trip-about = Medio y Difícil, seis por página
print-preset-race = Una carrera
print-preset-race-about = Sudokus distintos, igual de difíciles
print-preset-data = Datos de prueba
print-preset-data-about = Diez de nivel Experto, en texto, CSV o JSON
print-puzzles-heading = Sudokus
print-choose-by = Criterio
print-kind-level = Un nivel
print-kind-clues = Números iniciales
print-kind-ramp = Nivel creciente
print-kind-mix = Cantidad por nivel
print-kind-daily = Los sudokus diarios
print-daily-kind = Tipo
print-kind-of-the-day = La variante del día
print-first-day = Primera fecha
print-dates = Fechas como rótulo
print-kind-own = Mis propios sudokus
print-kind-blank = Cuadrículas vacías
print-number-of-grids = Cantidad de cuadrículas
print-more-about-puzzles = Tipo, sudokus propios y más
print-kind-count = { $count } tipos
print-mix-kinds = Mezclar tipos
kinds-take-turns = Estos { $count } tipos se alternan, cada uno en un nivel que tenga.
print-from = Desde
print-to = Hasta
print-number-of-puzzles = Cantidad de sudokus
print-range = De { $least } a { $most }
print-clues = Números iniciales
print-any = Sin fijar
print-symmetry = Simetría
print-symmetry-none = Ninguna
print-symmetry-half-turn = Media vuelta
print-symmetry-quarter-turn = Cuarto de vuelta
print-symmetry-mirror = Espejo
print-symmetry-diagonal = Diagonal
print-seed = Semilla
print-random = Al azar
print-classic-easy = Fácil clásico 40
print-classic-medium = Medio clásico 32
print-classic-hard = Difícil clásico 26
print-equally-hard = Igual de difíciles
print-generate = Generar
print-puzzles-found = { $count ->
    [one] 1 sudoku encontrado.
   *[other] { $count } sudokus encontrados.
}
print-fault-count = Elige de 1 a { $most } sudokus.
print-fault-mix = Usa números enteros que sumen entre 1 y { $most }.
print-fault-seed = Usa un número entero de hasta 19 cifras, o deja el campo vacío.
print-pages-heading = Páginas
print-title = Título
print-no-title = Ninguno
print-paper = Papel
print-paper-a4 = A4
print-paper-letter = Carta
print-paper-legal = Legal
print-paper-a5 = A5
print-paper-trade = 6 × 9 pulg.
print-paper-five-by-eight = 5 × 8 pulg.
print-paper-digest = { 5.5 } × { 8.5 } pulg.
print-paper-eight-by-ten = 8 × 10 pulg.
print-paper-custom = Otro tamaño
print-width-and-height = Ancho × alto
print-size-example = 170 × 240 mm
print-margins = Márgenes
print-margin-example = P. ej., 15 mm
print-first-page = N.º de la primera página
print-first-puzzle = N.º del primer sudoku
print-blank-grids-after = Cuadrículas vacías extra
print-automatic = Automático
print-answers-a-page = Soluciones por página
print-solutions-fold = Soluciones y solucionario
print-layout-fold = Rótulos, márgenes y numeración
print-from-puzzle = Desde el { $number }
print-book-fold = Libro, cuadernillo o columna
print-make-book = Hacer un libro
print-make-book-about = Con portada, índice, las reglas y una portadilla por nivel.
print-subtitle = Subtítulo
print-author = Autor
print-copyright = Página de créditos
print-copyright-example = Tu aviso de derechos de autor, la edición y el ISBN
print-introduction = Introducción
print-introduction-example = Unas palabras para tus lectores, si quieres
print-typeface = Tipo de letra
print-face-name =
    { $face ->
        [serif] Con serifa
       *[sans] Sin serifa
    }
print-cover-fold = Cubierta
print-design = Diseño
print-design-name =
    { $design ->
        [tilted] Inclinado
        [tiles] Mosaico
       *[grid] Cuadrícula
    }
print-palette = Color
print-palette-name =
    { $palette ->
        [green] Verde
        [red] Rojo
        [plum] Ciruela
        [black] Negro
       *[blue] Azul
    }
print-stock = Las páginas se imprimen en
print-stock-name =
    { $stock ->
        [cream] Papel crema
       *[white] Papel blanco
    }
print-back-text = Texto de la contraportada
print-back-text-example = Si queda vacío, dice lo que contiene el libro
print-cover-about = El recuadro blanco queda libre para el código de barras. El lomo depende del papel y de las páginas, así que descarga la cubierta al final.
print-cover-as-printed = La cubierta: contraportada, lomo y portada
print-make-column = Columna de un boletín
print-make-column-about = Cada sudoku al ancho de una columna, con la solución del anterior.
print-column-width = Ancho de columna
print-column-width-example = 85 mm
print-booklet = Cuadernillo plegado
print-booklet-about = Dos páginas en cada cara del papel, en orden para doblarlo.
print-booklet-how = Imprime a doble cara, con giro por el borde corto. Luego dobla las hojas juntas por la mitad.
print-rules-on-each-page = Línea con las reglas
print-book-needs-those = Las opciones en gris quedan activadas, porque un libro las necesita.
print-key-needs-numbers = El solucionario remite a los sudokus por su número, así que la numeración queda activada.
print-puzzles-a-page = Sudokus por página
print-include-solutions = Incluir soluciones
print-solutions-go = Las soluciones van
print-answers-under = Bajo cada sudoku
print-answers-end = Al final, en un solucionario
print-pages-to-print = Qué imprimir
print-part-all = Sudokus y solucionario
print-part-puzzles = Solo sudokus
print-part-key = Solo solucionario
print-puzzle-numbers = Numerar sudokus
print-level-labels = Indicar el nivel
print-page-numbers = Numerar páginas
print-name-and-date = Nombre y fecha
print-shapes-for-digits = Figuras en vez de números
print-large-print = Letra grande
print-binding-margin = Margen para encuadernar
print-qr-codes = Códigos QR
print-language = Idioma de las páginas
print-language-of-app = El de la aplicación

## Print: the batch

print-making-sample = Creando una muestra…
print-sample = Es una muestra. Elige una plantilla o pulsa «Generar».
print-puzzles-made = Sudokus creados
print-made-of-wanted = { $made } de { $wanted }
print-own-puzzle-count = { $count ->
    [0] Pega o abre de 1 a { $most } sudokus; no hay ninguno.
   *[other] Pega o abre de 1 a { $most } sudokus; hay { NUMBER($count) }.
}
print-line-left-out = Se omitió la línea { $line }. { $fault }
print-more-left-out = { $count ->
    [one] Se omitió una más.
   *[other] Se omitieron { NUMBER($count) } más.
}
print-batch-replaced = El último lote está ahora en «Lotes anteriores».
print-batch-reopened = El lote anterior vuelve a estar abierto.
print-batch-damaged = Ese lote no se abre. Está dañado o es de una versión más reciente de Ninefold.
print-earlier-batches = Lotes anteriores ({ $count })
print-earlier-about = Se conservan los diez últimos. Cada impresión de los diez últimos impresos o guardados se reabre tal como era.
print-outdated = Estos aún no son los sudokus que pide el formulario. Pulsa «Generar» para crearlos.
print-keep-these = Conservar estos
print-code-of-batch = Código { $code }
print-code-in-footer = Código al pie
print-remake-fold = Rehacer con un código
print-remake-about = El código al pie de una hoja vuelve a crear sus sudokus y su solucionario, en cualquier dispositivo. No incluye el título ni el diseño.
print-sheet-code = Código de la hoja
print-remake = Rehacer
print-code-mistyped = Ese código no está completo. Compara cada letra y cada cifra con la hoja.
print-code-newer = Ese código es de una versión más reciente de Ninefold. Recarga para actualizar.
print-reopen = Reabrir
print-reopen-batch = Reabrir { $batch }
print-batch-name = { $title }: { $holdings }
print-seed-of-batch = Semilla { $seed }
print-seed-of-edited-batch = Semilla { $seed }, con sudokus reemplazados
print-was-printed = Impreso o guardado
print-list-dot = { $start } · { $last }
print-puzzle-replaced = Sudoku { $number } reemplazado.
print-batch-changed = El lote ha cambiado desde entonces, así que no se reemplazó nada.
print-puzzles-on-pages = { $pages ->
    [one] { $puzzles } en 1 página
   *[other] { $puzzles } en { $pages } páginas
}
print-puzzles-on-sheets = { $sheets ->
    [one] { $puzzles } en 1 hoja plegada
   *[other] { $puzzles } en { $sheets } hojas plegadas
}
print-blank-grids = { $count ->
    [one] 1 cuadrícula vacía
   *[other] { $count } cuadrículas vacías
}
print-drawing = Dibujando las páginas…
print-fetching-font = Descargando lo necesario para imprimir…
print-go-to-field = Ir al campo
print-move-to-key = Pasarlas al solucionario
print-font-failed = No se pudo descargar la fuente para imprimir. Recarga la página, lo que también trae cualquier versión nueva. Si no tienes conexión, conéctate antes.
print-download-pdf = Descargar PDF
print-making-file = Creando…
print-for-printer = Para publicar en Amazon KDP
print-download-interior = Descargar interior
print-download-cover = Descargar cubierta
print-file-of-interior = { $name } páginas interiores
print-file-of-cover = { $name } cubierta
print-next-issue = Número siguiente
print-next-issue-about = Un sudoku nuevo, con la solución de este. Otro día, «Un boletín» hace lo mismo.
print-next-issue-waits = El número siguiente sigue al último que imprimiste o guardaste, y lleva su solución.
print-printable-format = Formato de impresión
print-printable-about = Desactiva «Formato de impresión» para jugar o reemplazar sudokus sueltos.
print-as-text = Como texto
print-format-line = Una línea
print-format-grid = Nueve líneas
print-format-boxed = Con recuadros
print-format-csv = CSV
print-format-json = JSON
print-format-fpuzzles = Enlaces a f-puzzles
print-copy-all = Copiar todos
print-copied-all = Se copiaron todos los sudokus.
print-download-text = Descargar texto
print-download-all = Descargar todo
print-pictures-drawn = Imágenes dibujadas para el ZIP
print-pages-as-printed = Las páginas tal como se imprimirán
print-card-name = { $number }. { $level }
print-card-as-drawn = Tal como está dibujado: tiene una regla desconocida.
print-card-about = { $clues } números iniciales, { $minutes } min aprox.
print-card-takes = Paso más difícil: { $technique }
print-solution-number = Solución { $number }
print-play-puzzle = Jugar el sudoku { $number }
print-replace = Reemplazar
print-replace-puzzle = Reemplazar el sudoku { $number }

## A grid as a picture

print-save-picture = Guardar como imagen
print-save-picture-about = PNG o SVG, para un boletín o un mensaje
print-picture = Imagen
print-picture-of = Imagen del sudoku { $number }
print-what-to-draw = Qué dibujar
print-solution = Solución
print-previous-puzzle = Sudoku anterior
print-next-puzzle = Sudoku siguiente
print-solution-hidden = No hay vista previa mientras juegas. La imagen sí tiene la solución completa.
print-drawing-picture = Dibujando la imagen…
print-download-png = Descargar PNG
print-download-svg = Descargar SVG
print-copy-picture = Copiar imagen
print-copied-picture = Imagen copiada.
print-picture-not-copied = El navegador no copió la imagen. Prueba a descargarla.
print-file-of-solution = { $name }-solución

## Lists, cells and levels

list-comma = { $start }, { $last }
list-and = { $start } y { $last }
list-or = { $start } o { $last }
list-semicolon = { $start }; { $last }
house-box = la caja { $number }
house-rows = las filas { $from } a { $to }
house-columns = las columnas { $from } a { $to }
house-region = la región de { $cell }
house-falling-diagonal = la diagonal descendente
house-rising-diagonal = la diagonal ascendente
cage-at = la jaula de { $cell } (suma { $sum })
cage-without-sum-at = la jaula sin suma de { $cell }
house-extra-region = la región sombreada de { $cell }
house-disjoint-group = el grupo de casillas situadas como { $cell }
house-row = la fila { $number }
house-column = la columna { $number }
cell-name = f{ $row }c{ $column }
cell-in-words = la fila { $row }, columna { $column }
candidate = el { $digit } en { $cell }
not-a-date = Indica la fecha como año, mes y día, por ejemplo 2027-01-04, entre los años { $first } y { $last }.
level-easy = Fácil
level-medium = Medio
level-hard = Difícil
level-expert = Experto
level-master = Maestro
level-extreme = Extremo

## Kinds of puzzle

grid-size = { $side }×{ $side }
kind-and-size = { $kind } { $size }
mixed-rules = Mixto { $size }
level-of-variant = { $level } ({ $variant })
kind-classic = Clásico
kind-diagonal = Diagonal
kind-jigsaw = Irregular
kind-killer = Killer
rule-classic = { $symbols ->
    [shapes] Cada fila, columna y caja lleva las { $side } figuras, sin repetir.
   *[digits] Cada fila, columna y caja lleva los números del 1 al { $side }, sin repetir.
}
rule-letters = De la A a la { $last } valen del 10 al { $side }.
rule-diagonal = { $symbols ->
    [shapes] Las dos diagonales largas también llevan las { $side } figuras.
   *[digits] Las dos diagonales largas también llevan del 1 al { $side }.
}
rule-jigsaw = { $symbols ->
    [shapes] Cada fila, columna y región delimitada lleva las { $side } figuras, sin repetir.
   *[digits] Cada fila, columna y región delimitada lleva los números del 1 al { $side }, sin repetir.
}
rule-killer = { $form ->
    [other] Una jaula punteada sin suma no repite números.
   *[usual] Cada jaula punteada suma lo que indica su número pequeño, sin repetir números.
}
kind-anti-knight = Anticaballo
rule-anti-knight = { $symbols ->
    [shapes] Dos casillas a un salto de caballo nunca tienen la misma figura.
   *[digits] Dos casillas a un salto de caballo nunca tienen el mismo número.
}
kind-thermo = Termo
thermometers = Termómetros
rule-thermo = En cada termómetro, los números crecen desde el bulbo.
cell-on-thermometer = casilla { $place } de { $count } del termómetro que empieza en { $bulb }
layout-thermo-length = El termómetro de { $cell } tiene más de { $most } casillas, así que sus números no pueden crecer siempre.
kind-mixed = Mixto
rule-latin = { $symbols ->
    [shapes] Cada fila y columna lleva las { $side } figuras, sin repetir. No hay cajas.
   *[digits] Cada fila y columna lleva del 1 al { $side }, sin repetir. No hay cajas.
}
kind-arrow = Flecha
rule-arrow = { $form ->
    [other] Un óvalo se lee como un solo número, que es la suma de su flecha.
   *[usual] Los números de una flecha suman el de su círculo.
}
kind-difference = Punto blanco
rule-difference = { $form ->
    [other] Los números junto a un punto blanco se diferencian en lo que este indica.
   *[usual] Los números junto a un punto blanco son consecutivos, como 4 y 5.
}
kind-ratio = Punto negro
rule-ratio = { $form ->
    [other] Junto a un punto negro con un valor, un número es tantas veces el otro.
   *[usual] Junto a un punto negro, un número es el doble del otro.
}
kind-slow-thermo = Termo lento
rule-slow-thermo = En un termómetro de puntos, los números crecen o se mantienen desde el bulbo.
kind-falling-diagonal = Diagonal descendente
rule-falling-diagonal = { $symbols ->
    [shapes] La diagonal desde la esquina superior izquierda también lleva las { $side } figuras.
   *[digits] La diagonal desde la esquina superior izquierda también lleva del 1 al { $side }.
}
kind-rising-diagonal = Diagonal ascendente
rule-rising-diagonal = { $symbols ->
    [shapes] La diagonal desde la esquina inferior izquierda también lleva las { $side } figuras.
   *[digits] La diagonal desde la esquina inferior izquierda también lleva del 1 al { $side }.
}
kind-whispers = Susurros
rule-whispers = { $form ->
    [other] Los vecinos en una línea marcada con { $number } se diferencian al menos en { $number }.
   *[usual] Los vecinos en una línea fina y lisa se diferencian al menos en { $number }.
}
kind-renban = Renban
rule-renban = Una línea ancha lleva números consecutivos en cualquier orden, como 5, 3, 4.
kind-little-killer = Little Killer
rule-little-killer = Un valor con flecha es la suma de la diagonal que señala. Los números pueden repetirse.
kind-xv = XV
rule-xv = Los números junto a una X suman 10, y junto a una V, 5.
kind-anti-king = Antirrey
rule-anti-king = { $symbols ->
    [shapes] Dos casillas que se tocan, aun por una esquina, nunca tienen la misma figura.
   *[digits] Dos casillas que se tocan, aun por una esquina, nunca tienen el mismo número.
}
kind-odd = Impar
rule-odd = Un círculo gris lleva un número impar.
kind-even = Par
rule-even = Un cuadrado gris lleva un número par.
kind-quadruple = Cuádruple
rule-quadruple = Los números de un círculo en una esquina están todos en las cuatro casillas que lo rodean.
kind-region-sum = Suma por caja
rule-region-sum = Los bordes de las cajas cortan una línea de extremos redondos en tramos de igual suma.
kind-between = Entre
rule-between = Los números de una línea gris entre dos círculos quedan estrictamente entre los de estos.
kind-palindrome = Palíndromo
rule-palindrome = Una línea gris con una barra en cada extremo se lee igual en ambos sentidos.
kind-non-consecutive = No consecutivo
rule-non-consecutive = Dos números contiguos nunca son consecutivos, salvo que los una un punto.
kind-negative-ratio = Todos los puntos negros
rule-negative-ratio = Dos números contiguos sin punto nunca guardan la razón de un punto negro: 1:2 si no se indica otra.
kind-negative-xv = Todas las X y V
rule-negative-xv = Dos números contiguos sin X ni V nunca suman 10 ni 5.
kind-minimum = Mínimo
rule-minimum = Una casilla con marcas hacia dentro es menor que sus vecinas de esos lados.
kind-maximum = Máximo
rule-maximum = Una casilla con marcas hacia fuera es mayor que las vecinas a las que apuntan.
kind-entropic = Entrópica
rule-entropic = Tres casillas seguidas de una línea de puntos llevan uno de { $low }, uno de { $middle } y uno de { $high }.
kind-modular = Modular
rule-modular = Tres casillas seguidas de una línea a trazos llevan uno de 1/4/7, uno de 2/5/8 y uno de 3/6/9.
kind-extra-region = Región extra
rule-extra-region =
    { $symbols ->
        [shapes] Ninguna figura se repite en una zona sombreada. Si hay letras, cada una marca una zona.
       *[digits] Ningún número se repite en una zona sombreada. Si hay letras, cada una marca una zona.
    }
kind-disjoint-groups = Grupos disjuntos
rule-disjoint-groups = { $symbols ->
    [shapes] Las casillas en la misma posición de sus cajas nunca tienen la misma figura.
   *[digits] Las casillas en la misma posición de sus cajas nunca tienen el mismo número.
}
kind-sandwich = Sándwich
rule-sandwich = Un valor suelto en el margen es la suma de lo que hay entre el 1 y el { $side } de su fila o columna.
kind-x-sum = Suma X
rule-x-sum = Un valor en un círculo del margen suma los primeros X números desde ahí, siendo X el primero.
kind-skyscraper = Rascacielos
rule-skyscraper = Un valor en un recuadro del margen cuenta los números que, desde ahí, superan a todos los anteriores.
kind-lockout = Exclusión
rule-lockout = Dos rombos unidos se diferencian al menos en { $number }, y los números de su línea quedan fuera de ese intervalo.
kind-zipper = Cremallera
rule-zipper = En una línea dentada, las casillas a igual distancia del centro suman lo mismo, que es el número del centro si lo hay.
kind-nabner = Nabner
rule-nabner = En una línea de cuentas no hay dos números iguales ni consecutivos.
kind-double-arrow = Flecha doble
rule-double-arrow = Los números de una flecha doble suman lo mismo que sus dos círculos juntos.
kind-clone = Clones
rule-clone = { $symbols ->
    [shapes] Las áreas sombreadas con la misma mayúscula llevan las mismas figuras en los mismos lugares.
   *[digits] Las áreas sombreadas con la misma mayúscula llevan los mismos números en los mismos lugares.
}
kind-column-indexer = Índice de columna
rule-column-indexer = Una casilla subrayada dice en qué columna tiene su fila el número de esta columna.
kind-row-indexer = Índice de fila
rule-row-indexer = Una casilla con barra lateral dice en qué fila tiene su columna el número de esta fila.
kind-box-indexer = Índice de caja
rule-box-indexer = Una casilla con gancho dice en qué posición, en orden de lectura, tiene su caja el número de esta posición.
kind-candidates = Candidatos dados
rule-candidates = Una casilla con números pequeños arriba lleva uno de ellos.
kind-inner-cage = Jaula interior
rule-inner-cage = { $form ->
    [other] Una jaula punteada interior no repite números.
   *[usual] Una jaula punteada interior suma el valor de su última esquina, sin repetir números.
}
kind-windoku = Windoku
rule-windoku =
    { $symbols ->
        [shapes] Cada ventana sombreada también lleva las { $side } figuras.
       *[digits] Cada ventana sombreada también tiene del 1 al { $side }.
    }
kind-kropki = Kropki
kind-odd-even = Par–impar
cell-on-line = { $clue }, casilla { $place } de { $count }, sigue a { $next }
cell-ends-line = { $clue }, última de { $count } casillas desde { $start }
cell-in-sight = { $clue }, de { $start } a { $end }
cell-in-clue = { $clue } con { $cells }
by-author = De { $author }
title-by-author = { $title }, de { $author }

## Layouts that cannot be

layout-region-cells = Las regiones abarcan { $count } casillas, pero la cuadrícula tiene { $needed }.
layout-region-size = { $count ->
    [one] La región de { $cell } tiene 1 casilla, pero necesita { $needed }.
   *[other] La región de { $cell } tiene { $count } casillas, pero necesita { $needed }.
}
layout-cage-off-grid = Una jaula no tiene casillas, o tiene alguna fuera de la cuadrícula. Las casillas se cuentan desde 0.
layout-clue-off-grid = Una marca no tiene casillas, o tiene alguna fuera de la cuadrícula. Las casillas se cuentan desde 0.
layout-clue-shape = { $place ->
    [line] { $rule } en { $cell }: una línea tiene dos casillas o más.
    [cell] { $rule } en { $cell }: esta marca tiene una casilla.
    [edge] { $rule } en { $cell }: esta marca va entre dos casillas que se tocan.
    [corner] { $rule } en { $cell }: esta marca tiene las cuatro casillas de una esquina.
    [copy] { $rule } en { $cell }: hacen falta dos áreas del mismo tamaño, sin casillas comunes.
    [side] { $rule } en { $cell }: hace falta una fila o columna entera, en orden.
    [slant] { $rule } en { $cell }: hace falta una diagonal entera, en orden.
   *[set] { $rule } en { $cell }: hay una casilla repetida.
}
layout-clue-numbers = { $most ->
    [1] { $rule } en { $cell } necesita un valor.
   *[other] { $rule } en { $cell } necesita de 1 a { $most } números.
}
layout-clue-reach = { $rule } en { $cell } no puede ser { $number }, que queda fuera del intervalo de { $least } a { $most }.
layout-clue-length = { $rule } en { $cell } tiene más de { $most } casillas, y no se podría rellenar.
layout-about-too-large = Un título o un nombre admite { $name } caracteres; el texto de las reglas, { $prose }; y un dibujo, { $shapes } partes junto a la cuadrícula.
slip-detached = { $place ->
    [region] La casilla marcada en { $cell } está separada del resto de su región.
   *[cage] La casilla marcada en { $cell } está separada del resto de su jaula.
}
slip-left-out = { $count ->
    [1] La casilla marcada es la única sin jaula.
   *[other] Las { $count } casillas marcadas son las únicas sin jaula.
}
layout-too-many-clues = Un sudoku puede tener como máximo { $most } jaulas, líneas y otras marcas.
layout-cages-overlap = Dos jaulas se superponen en { $cell }.
layout-cage-size = La jaula de { $cell } tiene { $count } casillas, así que tendría que repetir algún número.
layout-cage-sum = { $count ->
    [one] La suma { $sum } de { $cell } es imposible: 1 casilla vale entre { $least } y { $most }.
   *[other] La suma { $sum } de { $cell } es imposible: { $count } casillas suman entre { $least } y { $most }.
}
layout-cage-total = Las jaulas suman { $total }, pero una cuadrícula completa suma { $needed }. Revisa sus sumas.

## Printed sheets

puzzle-number = Sudoku { $number }
kind-and-level = { $kind } · { $level }
sheet-rules-of-variant = { $variant }: { $rules }
sheet-answers = Soluciones
sheet-name = Nombre
sheet-date = Fecha
sheet-untitled = Sudoku
sheet-code = Código Ninefold: { $code }
sheet-weekday =
    { $number ->
        [1] Lunes
        [2] Martes
        [3] Miércoles
        [4] Jueves
        [5] Viernes
        [6] Sábado
       *[other] Domingo
    }
sheet-month =
    { $number ->
        [1] enero
        [2] febrero
        [3] marzo
        [4] abril
        [5] mayo
        [6] junio
        [7] julio
        [8] agosto
        [9] septiembre
        [10] octubre
        [11] noviembre
       *[other] diciembre
    }
sheet-day-in-year =
    { $day ->
        [1] { $weekday } 1 de { $month }
       *[other] { $weekday } { $day } de { $month }
    }
sheet-day-and-year = { $day } de { $year }
sheet-answer-to-puzzle = Solución del sudoku { $number }
sheet-answer-of-day = Solución: { $day }
sheet-last-answer = Solución del número anterior
sheet-file-of-puzzles = { $title } pasatiempos
sheet-file-of-key = { $title } solucionario
sheet-file-of-booklet = { $title } cuadernillo

## Printed books

sheet-holds = { $count ->
    [one] 1 sudoku · { $levels }
   *[other] { $count } sudokus · { $levels }
}
sheet-level-range = de { $easiest } a { $hardest }
sheet-contents = Índice
sheet-how-to-play = Cómo se juega
sheet-goal = Completa todas las casillas vacías, sin cambiar las que vienen impresas. Cada sudoku tiene una sola solución.
sheet-puzzle-range = Sudokus { $first } a { $last }
sheet-blank-grids = Cuadrículas vacías
sheet-solutions = Soluciones
sheet-solution-on-page = Solución en la página { $page }
sheet-on-page = Página { $page }
sheet-copyright = Copyright © { $year } { $author }. Todos los derechos reservados.
sheet-introduction = Introducción
sheet-example-from = Un ejemplo: { $puzzle }
sheet-example-only-place = ¿Dónde va el { $digit } en las casillas sombreadas? En ninguna cruz: cada una tiene un { $digit } rodeado en su fila o su columna. Solo queda la casilla enmarcada, así que el { $digit } va ahí.
sheet-example-only-place-of-shape = ¿Dónde va la figura rodeada en las casillas sombreadas? En ninguna cruz: cada una tiene esa figura en su fila o su columna. Solo queda la casilla enmarcada, así que la figura va ahí.
sheet-example-rest-of-sum = La jaula sombreada suma { $sum }, y ya tiene { $rest }. Resta { $rest } de { $sum }: la casilla enmarcada tiene que ser { $digit }.
sheet-example-only-digit = Como ningún número puede repetirse, la casilla enmarcada solo puede ser { $digits }. Prueba cada uno con la regla, en la parte sombreada. Solo el { $digit } la cumple, así que el { $digit } va ahí.
sheet-example-part-way = Supón que ya has encontrado lo que aparece en trazo fino fuera del marco. { $reason }
sheet-back-promise = Cada sudoku tiene una sola solución, y basta la lógica para hallarla. Nunca hace falta adivinar.
sheet-back-rules = ¿Es tu primera vez? Dentro están las reglas, con un ejemplo resuelto.
sheet-back-solutions = Todas las soluciones están al final.
sheet-check-trim = Tamaño: { $width } × { $height } in, sin sangrado
sheet-check-trim-fault = KDP admite de 4 a { 8.5 } in de ancho y de 6 a { 11.69 } in de alto.
sheet-check-pages = Páginas: { $pages }
sheet-check-pages-fault = KDP admite de { $least } a { $most } páginas. Cambia el número de sudokus o cuántos van por página.
sheet-check-spine = Lomo: { $inches } in ({ $millimetres } mm), con el título
sheet-check-thin-spine = Lomo: { $inches } in ({ $millimetres } mm), liso, pues el título pide más páginas
sheet-check-margins = Márgenes: { $inner } in por dentro, { $outer } in por fuera
sheet-check-margins-fault = KDP pide márgenes de al menos { 0.25 } in ({ 6.4 } mm).

## Sheets that cannot be made

sheet-puzzle-count = Un documento admite de 1 a { $most } sudokus.
sheet-blank-count = Elige hasta { $most } cuadrículas vacías.
sheet-first-number = Empieza por un número entero, de 1 a { $most }.
sheet-even-first-page = Un libro empieza en página derecha, así que el número de su primera página debe ser impar.
sheet-title-length = El título tiene { $length } caracteres; el máximo es { $most }.
sheet-missing-character = Falta en la fuente: { $character } (U+{ $code }). Los títulos admiten letras latinas, griegas y cirílicas.
sheet-invisible-character = carácter invisible
sheet-text-length = { $text ->
    [subtitle] El subtítulo tiene { $length } caracteres; el máximo es { $most }.
    [introduction] La introducción tiene { $length } caracteres; el máximo es { $most }.
    [back] El texto de la contraportada tiene { $length } caracteres; el máximo es { $most }.
    [author] El nombre del autor tiene { $length } caracteres; el máximo es { $most }.
   *[copyright] La página de créditos tiene { $length } caracteres; el máximo es { $most }.
}
sheet-text-character = Falta en la fuente: { $character } (U+{ $code }). { $text ->
    [subtitle] El subtítulo admite letras latinas, griegas y cirílicas.
    [introduction] La introducción admite letras latinas, griegas y cirílicas.
    [back] El texto de la contraportada admite letras latinas, griegas y cirílicas.
    [author] El nombre del autor admite letras latinas, griegas y cirílicas.
   *[copyright] La página de créditos admite letras latinas, griegas y cirílicas.
}
sheet-inch-words = in, pulg, pulgada, pulgadas
sheet-no-unit = Añade la unidad: mm, cm o pulg.
sheet-page-size = Indica un ancho y un alto de { $least } a { $most } mm, como 170 × 240 mm o 7 × 10 pulg.
sheet-margin = Indica un solo margen de { $least } a { $most } mm, como 15 mm o { 0.5 } pulg.
sheet-column-width = Indica un ancho de { $least } a { $most } mm, como 85 mm o { 3.5 } in.
sheet-small-type = La letra de un libro mide al menos 7 pt, y a ese tamaño la página { $page } no cabe. Elige un papel más grande o pon menos en esa página.
sheet-text-room =
    { $text ->
        [back] El texto de la contraportada no cabe con letra de 7 pt. Quítale líneas.
       *[copyright] La página de créditos no cabe con letra de 7 pt. Quítale líneas.
    }
sheet-no-cover = Solo un libro encuadernado con sudokus tiene cubierta.
sheet-no-room = Las cuadrículas no caben. Elige un papel más grande, márgenes menores o menos cuadrículas por página.
sheet-small-answers = Las soluciones miden solo { $millimetres } mm de ancho y se leen mal.
sheet-small-sums = A este tamaño, las sumas o las reglas se leen mal. Pon menos sudokus por página.
sheet-small-grids = Las cuadrículas miden solo { $millimetres } mm, muy poco para escribir. Dale más espacio a cada una.
sheet-fewer-grids = El libro lleva menos cuadrículas por página de las que elegiste, para que ninguna letra baje de 7 pt.
sheet-local-address = Los códigos QR llevan a { $address }, que solo se abre en este dispositivo. Usa un Ninefold que esté en la web.
sheet-no-qr-code = Este sudoku es demasiado grande para un código QR aquí.
sheet-link-length = La dirección es demasiado larga para un código QR.
sheet-font = No se pudo leer la fuente.

## Text that cannot be read

at-line = Línea { $line }: { $problem }
read-empty = No has escrito nada. Pega 81 casillas, o 9 filas de 9, con 0 o . en las vacías.
read-no-puzzle = No se encontró ningún sudoku. Pega 81 casillas, o 9 filas de 9, con 0 o . en las vacías. Los enlaces y las partidas que algunas aplicaciones comprimen no se pueden leer.
read-too-few-cells = { $count ->
    [one] Hay 1 casilla, pero un sudoku necesita 81 (faltan { $missing }).
    [80] Hay 80 casillas, pero un sudoku necesita 81 (falta { $missing }).
   *[other] Hay { $count } casillas, pero un sudoku necesita 81 (faltan { $missing }).
}
read-too-many-cells = Hay { $count } casillas, pero un sudoku necesita 81 ({ $extra ->
    [one] sobra 1
   *[other] sobran { $extra }
}).
read-row-count = { $count ->
    [one] Hay 1 fila, pero un sudoku necesita 9.
   *[other] Hay { $count } filas, pero un sudoku necesita 9.
}
read-row-lengths = Cada fila necesita 9 casillas, pero { $rows }.
read-row-length = la fila { $row } tiene { $count }
read-stray = Carácter inesperado { $character } en { $cell }. Usa números del 1 al 9 y un mismo signo, como 0 o un punto, en todas las casillas vacías.
read-several-digits = Hay más de un número en { $cell }.
read-size = Esta cuadrícula es de { $side }×{ $side } ({ $cells } casillas); solo se admiten 16×16, 12×12, 9×9, 8×8, 6×6 y 4×4.
read-small-size = Esta cuadrícula es de { $side }×{ $side } ({ $cells } casillas); solo se admite 9×9.
read-other-kind = Este sudoku es de tipo { $variant }; solo se admiten los clásicos.
read-not-of-size = Carácter inesperado { $character } en { $cell }. Una cuadrícula de { $size } admite del 1 al { $side }, y 0 o un punto en las casillas vacías.
read-numeral = { $text } inesperado en { $cell }. Una cuadrícula de { $size } lleva del 1 al 9 y de la A a la { $last }, o los números del 1 al { $side }, y un punto para cada casilla vacía.
read-unclear-zero = En esta cuadrícula de { $size }, el 0 podría ser una cifra o una casilla vacía. Escribe un punto en cada casilla vacía, y empieza las cifras en 0, o bien en 1 hasta la { $last }.
read-no-high-digit = Esto tiene la forma de una cuadrícula de { $size }, pero no se distinguen sus cifras mayores que 9. Escríbelas como letras desde la A, o separa los números con espacios.
read-cell-count-of-size = Hay { $count } casillas, pero una cuadrícula de { $size } necesita { $cells }.
read-row-count-of-size = Hay { $count } filas, pero una cuadrícula de { $size } necesita { $side }.
read-row-lengths-of-size = Cada fila de una cuadrícula de { $size } necesita { $side } casillas, pero { $rows }.
read-puzzle-length = El campo «puzzle» tiene { $count } casillas, pero necesita 16, 36, 64, 81, 144 u 256.
read-json-syntax = El JSON falla al final de «…{ $text }». Busca ahí una coma, un corchete o unas comillas dobles que falten o sobren.
read-json-field = El campo «{ $key }» contiene { $found }, pero debería tener la forma { $example }.
read-damaged = { $form ->
    [solo] Parece un identificador de partida de Solo, pero está cortado o dañado.
    [short-killer] Parece un Killer en el formato de 81 caracteres de los foros, pero está cortado o dañado.
    [sumo-cue] Parece un Killer de SumoCue o JSudoku, pero está cortado o dañado.
    [sudoku-wiki] Parece un enlace de SudokuWiki, pero está cortado o dañado.
    [f-puzzles] Parece un enlace de f-puzzles, pero está cortado o dañado.
    [sudoku-pad] Parece un enlace de SudokuPad, pero está cortado o dañado.
    [sudoku-maker] Parece un enlace de SudokuMaker, pero está cortado o dañado.
    [interactive-solver] Parece un enlace de Interactive Sudoku Solver, pero está cortado o dañado.
    [json] Este objeto JSON está cortado, así que puede faltar parte del sudoku o de sus reglas.
   *[link] Parece un enlace de Ninefold, pero está cortado o dañado.
}
format-refuses = En este formato no caben las reglas de un sudoku de tipo { $kind }. Usa JSON.
format-refuses-setter = En este formato no caben los dibujos ni las reglas propias del autor. Usa JSON.
read-encoding = La codificación no es UTF-8, ni UTF-16 con marca de orden de bytes. Si es un archivo de texto, guárdalo como UTF-8.
read-unclear-edge = Las filas o columnas vacías que rodean esta tabla impiden saber dónde empieza la cuadrícula. Copia solo sus 9 por 9 casillas, o escribe 0 en las vacías.
read-quoted = «{ $words }»
read-other-rules = Este sudoku parece tener una regla que Ninefold no tiene: { $names }. Para leer la cuadrícula sin ella, quítala del texto.
read-clues-missing = { $rule ->
    [killer] El texto dice «{ $words }», pero no tiene jaulas en un formato que Ninefold lea. Quita eso y dibújalas en «Resolver» con «Editar reglas».
    [jigsaw] El texto dice «{ $words }», pero no tiene regiones en un formato que Ninefold lea. Quita eso y dibújalas en «Resolver» con «Editar reglas».
   *[other] El texto dice «{ $words }», pero no tiene marcas de esa regla en un formato que Ninefold lea. Quita eso y dibújalas en «Resolver» con «Editar reglas».
}
read-json-key = En JSON, su campo es «{ $key }».
read-late-rule = «{ $words }» nombra una regla tras el último sudoku, y no se ha aplicado. Ponlo encima de los sudokus a los que se refiere, o quítalo.
read-lone-map = Parece un mapa de regiones o jaulas, pero no tiene cuadrícula. Ponlo justo después de su sudoku.
read-sum-missing = Esto tiene un mapa de jaulas, pero falta la suma de la jaula «{ $letter }». Escribe las sumas debajo, como «a=12 b=7».
read-unread-link = Es un enlace a { $site }, cuyos sudokus suelen tener más reglas, y Ninefold no puede descomprimirlo. Pega la cuadrícula como texto o escríbela.
read-short-link = Es un enlace corto: el sudoku está en el servidor de { $site }, con el que Ninefold nunca se comunica. Hace falta el enlace largo, de cientos de caracteres. Pídeselo a su autor, o sácalo de «Export» en f-puzzles o SudokuMaker.
read-too-large = Esto es más de lo que necesita un sudoku. Un enlace admite como máximo { NUMBER($most) } caracteres descomprimido.
read-not-square = Esta cuadrícula no es cuadrada; solo se admiten 16×16, 12×12, 9×9, 8×8, 6×6 y 4×4.
read-only-candidates = Parece un pasatiempo de candidatos (Sukaku), con muy pocos números iniciales para un sudoku. Ninefold no tiene esa regla.
read-cell-list = Esto parece enumerar las casillas una a una, con su fila y su columna. Ese formato no se admite: exporta el sudoku como cuadrícula o en una línea.
read-rounded = Una hoja de cálculo ha redondeado este sudoku al número { $number }, y sus cifras se han perdido. Da formato de texto a esa columna y vuelve a introducirlo.
read-empty-field = Donde las demás líneas tienen un sudoku, esta tiene un campo vacío.
read-field-error = Donde las demás líneas tienen un sudoku, esta tiene el error de hoja de cálculo { $field }. Da formato de texto a esa columna y vuelve a introducir el sudoku.

## Grids that are not puzzles

fault-duplicate = El { $digit } aparece dos veces en { $house }: en { $first } y en { $second }.
fault-no-mend = Este sudoku no tiene solución, aunque no se repite ningún número. Busca erratas en los números iniciales: un solo cambio no lo arregla, así que puede haber más de uno incorrecto o fuera de lugar.
fault-mendable = Este sudoku no tiene solución, aunque no se repite ningún número. Busca un número inicial mal copiado.
fault-rule-missing = También puede faltar una regla: ¿tiene el original diagonales, regiones, jaulas u otras marcas?
fault-needs-diagonals = O falta una regla: tiene solo una si las dos diagonales largas también llevan todos los números.
fault-name-diagonals = Para usar esa regla, escribe «Sudoku X» en la línea anterior.
fault-mends = { $more ->
    [0] Cualquiera de estos cambios deja una sola solución, el más probable primero: { $mends }.
   *[other] Cualquiera de estos cambios deja una sola solución, el más probable primero: { $mends } y { $more } más.
}
fault-several = Este sudoku tiene más de una solución, así que puede que falte un número inicial o que alguno esté mal.
fault-few-clues = Hacen falta al menos { $fewest } números iniciales, y este tiene { $clues }.
fault-differences = { $more ->
    [0] Dos de las soluciones difieren en { $cells }.
    [one] Dos de las soluciones difieren en { $cells } y en otra casilla más.
   *[other] Dos de las soluciones difieren en { $cells } y en otras { $more } casillas.
}
flaw-broken-sum = Con los números iniciales de la jaula de { $cell } no hay forma de obtener su suma, { $sum }.
flaw-broken-rule = Se incumple una regla en { $cells }. { $rule }
flaw-rule-in-prose = El texto o los dibujos de este sudoku parecen añadir una regla que Ninefold no conoce. No hay pistas ni resolución, pero se puede jugar e imprimir tal cual.
flaw-unknown-rule = Este sudoku tiene una regla que Ninefold no conoce: { $names }. No hay pistas ni resolución, pero se puede jugar e imprimir tal cual.
flaw-no-solution = Este sudoku no tiene solución, aunque todavía no incumple ninguna regla. Compara sus números iniciales y sus trazos con el original.
flaw-several = Este sudoku tiene más de una solución, así que puede que falte un número inicial o una regla.
flaw-undecided = Esta cuadrícula queda sin decidir: la búsqueda llegó a su límite antes de saber si hay una sola solución.
change-clue = Cambiar el { $digit } de { $cell } por un { $to }
move-clue = Mover el { $digit } de { $cell } a { $to }
swap-clues = Intercambiar { $first } y { $second }
remove-clue = Quitar el { $digit } de { $cell }
add-clue = Poner un { $digit } en { $cell }

## Puzzles that cannot be made

generate-extreme = No se generan sudokus de nivel Extremo; el nivel más alto es Maestro.
generate-clue-range = Elige de { $fewest } a { $most } números iniciales.
generate-level-clue-range = Elige de { $fewest } a { $most } números iniciales para el nivel { $level }.
generate-symmetry = La simetría de cuarto de vuelta no puede dar { $clues } números iniciales: necesita un múltiplo de cuatro, o uno más.
generate-not-reached = No se pudo bajar a { $wanted } números iniciales: en el mejor caso quedan { $remaining }. Pide más, o quita la simetría.
generate-size = Los sudokus de tipo { $kind } se crean en tamaño { $sizes }.
generate-rules = No se generan sudokus de tipo { $kind }. Elige { $kinds }.
generate-no-grid = Ninguna cuadrícula de { $size } cumple estas reglas a la vez: { $rules }.
generate-mix = Una mezcla tiene como mucho { $most } tipos. Las regiones irregulares no se mezclan con una regla de toda la cuadrícula, ni Kropki con la de no consecutivos.
generate-level = Los sudokus de tipo { $variant } se crean en nivel { $levels }.
generate-clues-without-level = Para el tipo { $variant }, elige un nivel. Solo en el 9×9 clásico basta con indicar la cantidad de números iniciales.
generate-too-rare = La técnica «{ $technique }» es demasiado rara: no se encontró ningún sudoku que la requiera sin requerir nada más difícil.
generate-not-found = Ningún sudoku cumplió todas estas condiciones. Prueba con otra cantidad de números iniciales, o sin simetría.

## Links that do not open

link-length = Este enlace está dañado: su sudoku tiene { $length } casillas, no 81. Puede que esté cortado.
link-code = Este enlace está dañado: su sudoku no se puede leer. Puede que esté cortado.
link-character = Este enlace está dañado: su sudoku tiene un carácter que no es ni un número ni un punto.
link-no-solution = El sudoku de este enlace no se puede jugar: no tiene solución.
link-several-solutions = El sudoku de este enlace no se puede jugar: tiene más de una solución.
link-undecided = Este enlace aún no se puede jugar: la búsqueda llegó a su límite antes de saber si la cuadrícula tiene una sola solución.
link-position = Este enlace está dañado: sus jugadas y sus notas no se pueden leer. Puede que esté cortado.
link-newer = Este enlace es de una versión más reciente de Ninefold. Recarga la página para actualizar.

## Steps of logic

step-heading = { $level }, dificultad { $rating }. f4c6 significa fila 4, columna 6.
step-heading-unrated = { $level }, dificultad { $rating } o más. f4c6 significa fila 4, columna 6.
step-line = { $technique }: { $explanation }
step-solved = Resuelto: { $grid }
step-stopped = La lógica de Ninefold llega hasta aquí, con { $count } casillas vacías; para seguir habría que adivinar: { $grid }
step-look-at = Fíjate en { $place }.
step-look-at-cell = Fíjate en la casilla sombreada, en la fila { $row }, columna { $column }.
step-look-at-digit = Fíjate en dónde puede ir todavía el { $digit }.
step-put = Pon el { $digit } en { $cell }.
step-remove = Elimina { $removals }.
step-removal = { $digits } de { $cells }
step-last-cell = { $cell } es la última casilla vacía de { $house }, y solo falta el { $digit }.
step-hidden-single = En { $house }, el único lugar que le queda al { $digit } es { $cell }.
step-naked-single = En { $cell } están descartados todos los números menos el { $digit }.
step-locked = En { $base }, el { $digit } solo puede ir en { $cells }. Esas casillas están en { $cover }, así que no puede ir en el resto de { $cover }.
step-naked-subset = { $cells } solo admiten, en conjunto, los números { $digits }, así que los agotan en { $house }.
step-hidden-subset = En { $house }, los números { $digits } solo pueden ir en { $cells }, así que ahí no cabe ningún otro.
step-guess = Esta posición supera la lógica de Ninefold, así que esto es un tanteo, comprobado con la solución.
step-fish = En { $base }, el { $digit } solo puede ir en { $cover }. Cada una de estas últimas recibe ahí su { $digit }, que ya no puede ir en sus demás casillas.
step-finned-fish = En { $base }, el { $digit } solo puede ir en { $cover }, o en la aleta ({ $fins }). O hay un { $digit } en la aleta, o { $cover } tienen su { $digit } dentro del patrón. Así que lo pierde cualquier otra casilla de estas últimas líneas que vea toda la aleta.
step-first-link = Si el { $digit } no está en { $from }, { $house } lo tiene en { $to }.
step-next-link = Entonces no está en { $from }, así que { $house } lo tiene en { $to }.
step-link-ends = Por tanto, el { $digit } está en { $first }, o bien en { $last }, y no puede ir en una casilla que vea ambos extremos.
step-twins = { $first } y { $last } tienen los mismos dos candidatos.
step-suppose = Supón que { $cell } es { $digit }.
step-suppose-not = Supón que { $cell } no es { $digit }.
step-then = Entonces { $clauses }.
step-chain-in-house = { $link ->
    [first] Supón que { $cell } no es { $digit }: lo será { $other } (no queda otro lugar en { $house }).
   *[next] Entonces { $cell } no es { $digit }, así que lo es { $other } (no queda otro lugar en { $house }).
}
step-chain-in-cell = { $link ->
    [first] Supón que { $cell } no es { $digit }: será { $other }.
   *[next] Entonces { $cell } no es { $digit }, así que es { $other }.
}
step-chain-in-groups = { $link ->
    [first] Supón que el { $digit } no está en { $from }: { $house } lo tendrá en { $to }.
   *[next] Entonces el { $digit } no está en { $from }, así que { $house } lo tiene en { $to }.
}
step-chain-contradicts = Eso contradice el punto de partida.
step-chain-loops = Los extremos se excluyen entre sí, lo que cierra la cadena en un bucle: cada uno de sus enlaces débiles tiene un extremo verdadero.
step-chain-ends = Por tanto, al menos un extremo es verdadero, { $first } o { $last }, y todo lo que choque con ambos es falso.
step-cell-is = { $cell } es { $digits }.
step-wing = Si es { $digits }, entonces { $wing } es { $target }.
step-one-of = Por tanto, una de las casillas { $cells } es { $digit }, y otra que las vea a todas no puede serlo.
step-almost-locked = { $cells } llevan todos estos números menos uno: { $digits }.
step-one-link = Cada { $link } de un conjunto ve cada { $link } del otro, así que uno de los conjuntos se queda sin él y necesita todos sus demás números. Por tanto, alguno de los dos contiene { $target }, y una casilla que vea todos los lugares de ese número en ambos lo pierde.
step-two-links = Para los números { $links }, cada lugar en un conjunto ve todos los del mismo número en el otro. Así que cada conjunto se queda con uno de los dos y necesita todos sus demás números. Una casilla que vea todos los lugares que le quedan a uno de esos números lo pierde.
step-grave = Supón que pudieras descartar { $guardians }. Entonces cada casilla vacía tendría dos candidatos, y cada número, dos lugares en cada unidad, lo que nunca da una solución única.
step-deadly = Supón que pudieras descartar { $guardians }. Entonces en { $cells } solo quedarían los números { $digits }, que podrían intercambiarse y dar una segunda solución.
step-escape-cell = Por tanto, { $cell } es { $digits }.
step-escape-subset = Por tanto, una de las casillas { $cells } es { $digits }. Junto con { $others }, agota los números { $held } en { $house }.
step-escape-locked = En { $house }, el { $digit } tiene que ir en una de las casillas { $cells }, así que la otra debe llevar uno de esos candidatos extra.
step-contradiction = Pero { $cell } no puede ser { $digit } y no ser { $digit } a la vez, así que la suposición era falsa.
step-cases = En { $house }, el { $digit } va en { $cells }.
step-cases-agree = Todos los casos llevan a lo mismo.
step-common-peers = En { $house }, el { $digit } solo puede ir en { $cells }. Una casilla que las vea a todas no puede llevarlo.
step-leftovers = En { $lines } hay los mismos números que en las regiones que caen ahí en su mayor parte. Así que la parte que esas regiones no cubren ({ $inside }) lleva los mismos números que la que sobresale ({ $outside }). En { $lacking } no puede ir ningún { $digits }.
step-one-leftover = En { $lines } hay los mismos números que en las regiones que caen ahí en su mayor parte. Esas regiones dejan una casilla sin cubrir ({ $inside }) y sobresalen con otra ({ $outside }), así que las dos llevan el mismo número. En { $lacking } no puede ir ningún { $digits }.
step-add-up = Suma las jaulas de la zona sombreada: { $houses }.
step-cage-needs = La jaula formada por { $cells } suma { $left }.
step-cage-has = En { $cage }, lo ya colocado da { $placed }, lo que deja { $left } para { $cells }.
step-cage-ways = { $count ->
    [one] Con los números que aún caben ahí, la única combinación es { $ways }.
   *[other] Con los números que aún caben ahí, puede ser { $ways }.
}
step-cage-many-ways = Con los números que aún caben ahí, hay { $count } combinaciones.
step-cage-order = Un número solo se mantiene en una casilla si las otras admiten los demás.
step-cage-holds = Por tanto, la jaula tiene un { $digit }, en { $cells }, y una casilla que vea todos esos lugares no puede llevarlo.
step-cage-confined = En { $house }, el { $digit } solo puede ir en { $cells }, así que está en { $cage } y no puede ir en el resto de esa jaula.
step-cage-ways-with = Con el { $digit }, tiene que ser { $ways }.
step-clue-limits = En { $cells }, se descarta un candidato si no encaja con los números que quedan.
step-span = de { $least } a { $most }
step-yellow-cell = La casilla amarilla
step-green-cell = La casilla verde
step-look-at-clue = Mira las casillas sombreadas y su regla: { $rule }.
step-clue-leaves-one = { $cell } solo puede ser { $digit }, con los números ya puestos.
step-clue-leaves = { $cell } solo puede ser { $left }, con los números ya puestos. De esos, ahí solo queda libre el { $digit }.
step-notes-keep-rule = { $rule } Los números pequeños ya lo tienen en cuenta.
step-clue-bars = { $cell } no puede ser entonces { $barred }. Del resto, ahí solo queda libre el { $digit }.
step-no-partner = Ahí ningún número podría acompañar a { $digits }.
step-partners = { $cell } es { $digits }, así que su pareja solo puede ser { $left }.
step-partners-bar = { $cell } es { $digits }, así que su pareja no puede ser { $barred }.
step-sum-of-others = { $cell } tiene que valer { $left }, porque las casillas que la suman dan { $goal }.
step-sum-leaves = { $cell } tiene que valer { $left }: la suma es { $goal }, y el resto de sus casillas aporta { $rest }.
step-sum-matches = { $cell } tiene que valer { $left }. Su parte debe igualar a otra que vale { $goal }, y el resto de la suya aporta { $rest }.
step-thermo-up = Contando desde el bulbo, sus casillas valen al menos { $digits }.
step-thermo-down = Contando desde la punta, sus casillas valen como mucho { $digits }.
step-whisper-side =
    { $level ->
        [low] { $cell } es baja: { $digits }. Así que su vecina en la línea es alta: { $left }.
       *[high] { $cell } es alta: { $digits }. Así que su vecina en la línea es baja: { $left }.
    }
step-renban-runs = Con los números que quedan, la línea es { $runs }.
step-only-place-in-clue = { $cell } es el único sitio que queda para el { $digit } que pide la pista.
step-quadruple-needs =
    { $count ->
        [4] Los cuatro números del círculo ocupan las cuatro casillas, así que no cabe otro.
       *[other] Solo { $count } de sus casillas admiten { $digits }, así que en ellas no cabe otro.
    }
step-between-circles = Ningún círculo baja de { $low } ni pasa de { $high }, y la línea queda estrictamente en medio.
step-between-end =
    { $level ->
        [low] { $cell } es el círculo menor, pues la línea llega a { $limit } o más. Así que el otro pasa de { $limit }.
       *[high] { $cell } es el círculo mayor, pues la línea baja a { $limit } o menos. Así que el otro no llega a { $limit }.
    }
step-sandwich-empty = La suma es 0, así que el 1 y el { $side } están juntos.
step-sandwich-room =
    { $most ->
        [1] Para sumar { $sum } hace falta una casilla. El 1 y el { $side } necesitan justo ese espacio entre ellos.
       *[other] Para sumar { $sum } hacen falta { $room } casillas. El 1 y el { $side } necesitan justo ese espacio entre ellos.
    }
step-sandwich-ways = El 1 y el { $side } ya tienen sus dos casillas, así que entre ellos va { $ways }.
step-required = Aquí no se puede sin un { $digit } en { $cells }. Una casilla que las ve todas no puede tenerlo.
step-drawn-required = Las casillas amarillas no lo logran sin un { $digit }, así que uno de los azules es cierto. Todos bloquean lo rojo.
step-clue-trial = Si { $cell } fuera { $digits }, los números que quedan para { $cells } no cumplirían esa regla.
step-drawn-clue-trial = Prueba { $digits } en la casilla amarilla y quítalo de las que la ven. Las sombreadas ya no pueden cumplir la regla.
step-through-clues = Aquí un número también bloquea a otro si los dos juntos romperían una pista.
step-cage-of = jaula de { $total }
step-clause-ruled-out = { $cell } no es { $digits } ({ $clue })
step-clause-narrowed = { $cells } pierden lo que ya no encaja ({ $clue })
step-no-way-for-clue = Pero eso no deja salida para { $cells } ({ $clue }).
step-houses-make = Los números de { $houses } suman { $total }.
step-innies = { $count ->
    [one] Las jaulas que caen enteras dentro suman { $caged }, lo que deja { $total } para la casilla restante, { $cells }.
   *[other] Las jaulas que caen enteras dentro suman { $caged }, lo que deja { $total } para las casillas restantes, { $cells }.
}
step-outies = { $count ->
    [one] Las jaulas que cubren esa zona suman { $caged }, así que la casilla que sobresale, { $cells }, es { $total }.
   *[other] Las jaulas que cubren esa zona suman { $caged }, así que las casillas que sobresalen, { $cells }, suman { $total }.
}
step-innies-and-outies = Las jaulas que caen dentro en su mayor parte suman { $caged }. Dejan sin cubrir { $innies }, y sobresalen en { $outies }.
step-so = Por tanto, { $equation }.
step-with-digits = Con los números que ya hay, { $equation }.
step-no-way-to-sum = Un candidato se elimina si, con él, las otras casillas no pueden cuadrar la cuenta.
step-colours = Une las casillas que son los dos únicos lugares del { $digit } en una unidad y alterna dos colores: uno para { $first }, y el otro para { $second }. Todas las casillas de uno de los colores son { $digit }, y ninguna del otro lo es.
step-colour-trap = Por tanto, una casilla que vea ambos colores no puede ser { $digit }.
step-colour-clash = Pero { $one } y { $other } tienen el mismo color y se ven, así que ninguna casilla de ese color es { $digit }.
step-remote-pair = Estas casillas solo admiten { $digits }, que se alternan a lo largo de una cadena: uno de los números va en { $first }, y el otro, en { $second }.
step-remote-pair-ends = Por tanto, una casilla que vea una de cada grupo no puede ser { $either }.
step-swappable = Pero entonces en { $cells } solo quedarían los números { $digits }, que podrían intercambiarse y dar una segunda solución.
step-avoidable = Lo que hay en { $solved } se ha deducido: no son números iniciales. Supón que pudieras descartar { $guardians }. Entonces en { $cells } habría dos números cruzados, que podrían intercambiarse y dar una segunda solución.
step-sue-de-coq = Las { $count } casillas { $cells } solo admiten, en conjunto, { $count } números: { $digits }.
step-sue-de-coq-wing = Las que admiten alguno de los números { $digits } están todas en { $house }.
step-sue-de-coq-ends = Ningún número puede estar ahí dos veces, así que cada uno está una vez, y una casilla que vea todos sus lugares en ellas lo pierde.
step-almost-locked-wing = El primer conjunto lleva { $x } o { $y }. Si lleva el { $x }, el segundo se queda sin él y necesita todos sus demás números. Si lleva el { $y }, eso le pasa al tercero. En ambos casos, uno de estos dos contiene { $target }, y una casilla que vea todos los lugares de ese número en ellos lo pierde.
step-nested = Supón que { $cell } es { $digit }. { $count ->
    [0] Con únicos y patrones sencillos se llega entonces a una contradicción.
    [one] Eso lleva a una contradicción, pasando por un subcaso.
   *[other] Eso lleva a una contradicción, pasando por { $count } subcasos.
}
step-suppose-also = Supón además que { $cell } es { $digit }.
step-assumption-failed = Por tanto, era un error suponer que { $cell } es { $digit }.
step-in-case = [Caso { $case }: { $text }]
step-case-failed = Ese caso es imposible, así que { $cell } no es { $digit }.
step-no-candidate = Pero así no queda ningún número para { $cell }.
step-no-place = Pero así no queda lugar para el { $digit } en { $house }.
step-clause-locked = { $house } tiene su { $digit } en { $cells } (candidato bloqueado)
step-clause-naked-pair = { $cells } agotan los números { $digits } (par desnudo)
step-clause-hidden-pair = { $cells } se reservan para { $digits } (par oculto en { $house })
step-clause-is-not = { $cell } no es { $digit }
step-clause-excluded = { $cell } no es { $digit } (debido a { $rival })
step-clause-last-in-cell = { $cell } es { $digit } (su último candidato)
step-clause-last-in-house = { $cell } es { $digit } (último lugar en { $house })
step-within = en { $house }
step-within-box = { $position ->
    [top-left] en la caja superior izquierda
    [top] en la caja superior central
    [top-right] en la caja superior derecha
    [left] en la caja central izquierda
    [centre] en la caja del centro
    [right] en la caja central derecha
    [bottom-left] en la caja inferior izquierda
    [bottom] en la caja inferior central
   *[bottom-right] en la caja inferior derecha
}
step-within-region = en la región sombreada
step-look-within = Busca { $within }.
step-look-at-cage = Fíjate en la jaula sombreada, que suma { $total }.
step-look-at-cells = { $count ->
    [one] Fíjate en la casilla sombreada, { $cells }.
   *[other] Fíjate en las casillas sombreadas: { $cells }.
}
step-drawn-put = Pon el { $digit } en la casilla verde.
step-drawn-remove = Tacha lo que está en rojo: { $digits }.
step-drawn-remove-all = Tacha lo que está en rojo.
step-drawn-last-cell = Solo la casilla verde sigue vacía { $within }, y allí solo falta el { $digit }. Así que ese es su número.
step-drawn-blocked = { $count ->
    [one] El { $digit } sobre amarillo bloquea las demás casillas vacías { $within }, así que su { $digit } va en la casilla verde.
   *[other] Los { $digit } sobre amarillo bloquean las demás casillas vacías { $within }, así que su { $digit } va en la casilla verde.
}
step-drawn-last-place = Los números pequeños muestran qué cabe aún en cada casilla. Al { $digit } solo le queda un lugar { $within }: la casilla verde.
step-drawn-sees-all = Cada número sobre amarillo bloquea la casilla verde. Entre ellos están todos menos el { $digit }, así que solo cabe ese.
step-drawn-last-digit = Los números pequeños muestran qué cabe aún en cada casilla. A la verde solo le queda el { $digit }.
step-drawn-one-of = El { $digit } { $within } tiene que ser uno de los azules.
step-drawn-locked = El { $digit } { $base } tiene que ser uno de los azules. Todos están { $cover }, así que allí ninguna otra casilla puede llevarlo.
step-drawn-common-peers = El { $digit } { $within } tiene que ser uno de los azules. Sea cual sea, bloquea lo rojo.
step-drawn-naked-subset = En las casillas amarillas solo caben { $digits }, así que agotan esos números { $within }.
step-drawn-hidden-subset = Los únicos lugares para { $digits } { $within } son las casillas amarillas. Eso las llena, y no deja sitio a otros números.
step-drawn-fish = { $lines ->
    [rows] Cada una de las { $count } filas sombreadas necesita un { $digit } azul. Esos están en solo { $count } columnas, así que agotan el { $digit } de cada una.
   *[columns] Cada una de las { $count } columnas sombreadas necesita un { $digit } azul. Esos están en solo { $count } filas, así que agotan el { $digit } de cada una.
}
step-drawn-fin-aside = Deja de lado por ahora lo enmarcado.
step-drawn-fin = O eso se cumple, o un { $digit } enmarcado es verdadero. Lo rojo queda bloqueado en ambos casos.
step-drawn-colours = Cada flecha une los dos únicos lugares de un { $digit }: un extremo es verdadero y el otro no. O son verdaderos todos los azules, o todos los enmarcados.
step-drawn-colour-trap = Lo rojo lo bloquean uno azul y uno enmarcado, así que falla en ambos casos.
step-drawn-colour-clash = Pero dos de los azules se bloquean entre sí. Así que todos ellos son falsos, y ahora están en rojo.
step-drawn-remote-pair = Cada casilla amarilla es { $either }, y distinta de la siguiente según las flechas. Las marcadas en azul llevan un número, y las enmarcadas, el otro.
step-drawn-remote-pair-ends = Una casilla bloqueada por una de cada clase pierde { $digits }.
step-drawn-cell-is = La casilla amarilla solo puede ser { $digits }.
step-drawn-almost-locked = A este grupo de { $count } casillas amarillas le sobra un solo número: tiene { $digits }. Si pierde uno, necesita todos los demás.
step-drawn-wing = La casilla amarilla solo puede ser { $digits }. Si es { $first }, a una sombreada solo le queda { $target }. Si es { $second }, le pasa a la otra.
step-drawn-wing-ends = Pase lo que pase, un { $target } azul es verdadero, y bloquea lo rojo.
step-drawn-one-link = El { $link } enmarcado de un grupo bloquea el del otro, así que un grupo se queda sin él. Necesita entonces su { $target } azul, que bloquea lo rojo.
step-drawn-two-links = Los { $links } enmarcados caben cada uno en solo uno de los dos. Cada cual toma uno y necesita todos sus azules. Eso bloquea lo rojo.
step-drawn-almost-locked-wing = El primero de los tres lleva { $x } o { $y }. Con { $x }, el segundo lo pierde y necesita todos sus demás números. Con { $y }, le pasa al tercero.
step-drawn-sue-de-coq = Las { $count } casillas amarillas tienen solo { $count } números entre todas. Los azules están todos { $block }, y los enmarcados, { $line }.
step-drawn-sue-de-coq-ends = Ningún número cabe, pues, en dos amarillas, y hacen falta todos para llenarlas. Cada uno queda gastado ahí, lo que bloquea lo rojo.
step-drawn-deadly = Sin lo enmarcado, en las casillas amarillas solo habría { $digits }. Podrían intercambiarse, y habría dos soluciones. Pero solo hay una.
step-drawn-avoidable = Ninguna casilla amarilla venía dada. Sin lo enmarcado, llevarían dos números en cruz, que podrían intercambiarse y dar otra solución.
step-drawn-grave = Sin lo enmarcado, a cada casilla vacía le quedarían dos números, y a cada número, dos lugares allí donde falta. Eso nunca da una solución única.
step-drawn-escape-cell = Así que algo enmarcado es verdadero. Todo está en una casilla, que por tanto es { $digits }.
step-drawn-escape-digit = Así que un { $digit } enmarcado es verdadero. Sea cual sea, bloquea lo rojo.
step-drawn-escape-subset = Así que uno de esos números extra es verdadero. Con las casillas que ahora también se enmarcan, eso agota { $held } { $within }.
step-drawn-escape-locked = Así que una de las dos casillas lleva un número enmarcado. La otra lleva el { $digit }, que no tiene otro lugar { $within }.
step-drawn-swappable = Pero entonces en las casillas amarillas solo habría { $digits }, que podrían intercambiarse y dar otra solución.
step-drawn-leftovers = La franja sombreada lleva los mismos números que las regiones que caen casi enteras en ella. Así que lo amarillo de dentro coincide con lo de fuera.
step-drawn-leftover-lacks = { $side ->
    [inside] Nada amarillo dentro de la franja puede ser { $digits }, así que tampoco lo de fuera.
   *[outside] Nada amarillo fuera de la franja puede ser { $digits }, así que tampoco lo de dentro.
}
step-drawn-clue-limits = Con lo rojo, no habría forma de cumplir esa regla en las casillas amarillas.
step-drawn-link-in-house = { $link ->
    [first] Supón que el { $digit } { $within } no es el enmarcado ({ $from }). Entonces es el azul ({ $to }): no tiene otro lugar.
   *[next] Eso bloquea el siguiente { $digit } enmarcado ({ $from }). Así que el { $digit } { $within } es el azul ({ $to }): no tiene otro lugar.
}
step-drawn-link-in-cell = { $link ->
    [first] Supón que la casilla amarilla ({ $cell }) no es { $digit }. Entonces es { $other }, el único otro número que admite.
   *[next] Eso bloquea el { $digit } de la siguiente casilla amarilla ({ $cell }), a la que solo le queda { $other }.
}
step-drawn-chain-ends = Así que, si el primer extremo de la cadena es falso, el último es verdadero. Ambos están sobre amarillo, y cualquiera bloquea lo rojo.
step-drawn-loop = El último extremo bloquea el primero y cierra un bucle. O es verdadero todo lo azul, o todo lo enmarcado. Ambos bloquean lo rojo.
step-drawn-try-each = Prueba cada caso.
step-drawn-suppose = { $holds ->
    [yes] Supón que la casilla amarilla ({ $cell }) es { $digit }. Desde aquí, los números azules pasan a ser verdaderos, y los enmarcados, falsos.
   *[no] Supón que la casilla amarilla ({ $cell }) no es { $digit }. Desde aquí, los números azules pasan a ser verdaderos, y los enmarcados, falsos.
}
step-drawn-net = { $count ->
    [0] Un { $digit } en la casilla amarilla ({ $cell }) lleva a un callejón sin salida. En lo que sigue, los números azules son verdaderos, y los enmarcados, falsos.
    [one] Un { $digit } en la casilla amarilla ({ $cell }) lleva a un callejón sin salida, tras un caso interior. En lo que sigue, los números azules son verdaderos, y los enmarcados, falsos.
   *[other] Un { $digit } en la casilla amarilla ({ $cell }) lleva a un callejón sin salida, tras { $count } casos interiores. En lo que sigue, los números azules son verdaderos, y los enmarcados, falsos.
}
step-drawn-cage-needs = { $count ->
    [one] Esta jaula tiene una sola casilla, y suma { $total }.
   *[other] Las { $count } casillas de la jaula amarilla tienen que sumar { $total }.
}
step-drawn-cage-has = { $count ->
    [one] La jaula amarilla tiene que sumar { $total } y lleva { $placed }. Eso deja { $left } para su última casilla.
   *[other] La jaula amarilla tiene que sumar { $total } y lleva { $placed }. Eso deja { $left } para sus { $count } casillas vacías.
}
step-drawn-in-no-way = Ninguna forma de lograr esa suma usa lo rojo.
step-drawn-cage-holds = Todas las formas llevan un { $digit }, así que uno de los azules es verdadero. Sea cual sea, bloquea lo rojo.
step-drawn-cage-confined = El { $digit } { $within } tiene que ser uno de los azules. Así que la jaula amarilla lleva su { $digit } ahí, y en ningún otro sitio.
step-drawn-houses-make = { $count ->
    [one] La zona sombreada lleva cada número una vez, lo que suma { $total }.
   *[other] La zona sombreada lleva cada número { $count } veces, lo que suma { $total }.
}
step-drawn-innies = { $count ->
    [one] Sus jaulas enteras suman { $caged }, lo que deja { $total } para la última casilla.
   *[other] Sus jaulas enteras suman { $caged }, lo que deja { $total } para las casillas amarillas.
}
step-drawn-outies = { $count ->
    [one] Sus jaulas suman { $caged }, así que la casilla que sobresale es { $total }.
   *[other] Sus jaulas suman { $caged }, así que las amarillas que sobresalen suman { $total }.
}
step-drawn-innies-and-outies = Las jaulas que caen casi enteras en ella suman { $caged }. Les falta lo amarillo de dentro, y añaden lo de fuera.

## Techniques, by their slugs

technique-last-cell = Última casilla
technique-hidden-single = Único oculto
technique-naked-single = Único desnudo
technique-pointing = Candidatos apuntadores
technique-claiming = Reducción línea-caja
technique-naked-pair = Par desnudo
technique-hidden-pair = Par oculto
technique-naked-triple = Trío desnudo
technique-hidden-triple = Trío oculto
technique-x-wing = X-Wing
technique-swordfish = Swordfish
technique-skyscraper = Rascacielos
technique-two-string-kite = Cometa de dos cuerdas
technique-turbot-fish = Turbot Fish
technique-empty-rectangle = Rectángulo vacío
technique-xy-wing = XY-Wing
technique-xyz-wing = XYZ-Wing
technique-finned-x-wing = X-Wing con aleta
technique-grouped-turbot = Turbot con grupos
technique-w-wing = W-Wing
technique-unique-rectangle = Rectángulo único
technique-unique-loop = Bucle único
technique-naked-quad = Cuarteto desnudo
technique-hidden-quad = Cuarteto oculto
technique-jellyfish = Jellyfish
technique-finned-swordfish = Swordfish con aleta
technique-finned-jellyfish = Jellyfish con aleta
technique-bug = BUG
technique-wxyz-wing = WXYZ-Wing
technique-x-chain = Cadena X
technique-xy-chain = Cadena XY
technique-vwxyz-wing = VWXYZ-Wing
technique-alternating-inference-chain = Cadena de inferencias alternas
technique-als-xz = ALS-XZ
technique-nishio = Nishio
technique-forcing-chain = Cadena forzada
technique-forcing-net = Red forzada
technique-guess = Tanteo
technique-direct-pointing = Apuntadores directos
technique-direct-claiming = Reducción línea-caja directa
technique-direct-hidden-pair = Par oculto directo
technique-direct-hidden-triple = Trío oculto directo
technique-common-peer = Vecina común
technique-law-of-leftovers = Ley de los sobrantes
technique-cage-remainder = Resto de jaula
technique-cage-combination = Combinación de jaula
technique-rule-of-45 = Regla del 45
technique-locked-in-cage = Bloqueo en jaula
technique-innies-and-outies = Interiores y exteriores
technique-innie-outie-difference = Diferencia interior-exterior
technique-clue-limits = Límites de una marca
technique-clue-single = Último número por una pista
technique-thermo-bounds = Límites del termómetro
technique-highs-and-lows = Altos y bajos
technique-renban-runs = Series del renban
technique-between-bounds = Entre los círculos
technique-quadruple-digits = Números de un cuádruple
technique-sandwich-room = Espacio del sándwich
technique-partner-digits = Números pareja
technique-sum-bounds = Suma mínima y máxima
technique-required-digit = Número obligado
technique-clue-trial = Romper una pista
technique-clue-chain = Cadena por pistas
technique-remote-pair = Par remoto
technique-avoidable-rectangle = Rectángulo evitable
technique-simple-colouring = Coloreado simple
technique-hidden-rectangle = Rectángulo oculto
technique-sue-de-coq = Sue de Coq
technique-grouped-chain = Cadena con grupos
technique-als-xy-wing = ALS-XY-Wing
technique-net-with-patterns = Red con patrones
technique-nested-net = Red anidada

## Lessons: what each one's figure shows, why its near miss fails, and how to spot it

chapter-singles = Únicos
chapter-singles-summary = Bastan para los niveles Fácil y Medio.
lesson-of-last-cell-idea = Cada fila, columna y caja de 3×3 lleva los números del 1 al 9, una vez cada uno. Esta fila tiene ocho, y solo falta el 6. Así que el 6 va en su última casilla.
lesson-of-last-cell-miss = Con dos casillas vacías, faltan el 3 y el 6. La fila sola no dice cuál va en cuál.
lesson-of-last-cell-spotting = Tras cada número que escribas, busca un hueco solitario en su fila, su columna y su caja.
lesson-of-hidden-single-idea = La caja superior izquierda necesita un 1. Una fila o columna solo lleva uno, así que los 1 sobre amarillo bloquean su fila de arriba, su fila de abajo y su columna izquierda. El 7 ocupa otra casilla. Solo queda una, y ahí va el 1.
lesson-of-hidden-single-miss = Sin el 7, quedan dos casillas para el 1, y aún no puedes colocarlo. Anótalo en pequeño en las dos.
lesson-of-hidden-single-spotting = Elige un número que ya abunde en la cuadrícula y sigue sus filas y columnas hasta una caja en la que falte.
lesson-of-naked-single-idea = Pregunta ahora qué puede ser una casilla. La verde «ve» todas las casillas de su fila, su columna y su caja, y no puede repetir un número que vea. Ve 1, 2, 3, 4, 5, 6, 8 y 9. Solo queda el 7.
lesson-of-naked-single-miss = Sin el 8, la casilla podría ser 7 u 8. Los números que aún podría llevar una casilla son sus candidatos, y se escriben en pequeño.
lesson-of-naked-single-spotting = Prueba las casillas donde una fila casi llena cruza una columna casi llena.
chapter-subsets = Intersecciones y subconjuntos
chapter-subsets-summary = Lo que añade el nivel Difícil. A partir de aquí, los pasos eliminan candidatos: los números que aún pueden ir en una casilla.
lesson-of-pointing-idea = Desde aquí, cada dibujo muestra solo los candidatos que importan. En la caja superior izquierda, al 5 le quedan dos lugares, ambos en la segunda fila. Ocupe el que ocupe, esa fila ya tiene su 5. Así que tacha los 5 rojos del resto de la fila.
lesson-of-pointing-miss = Aquí la caja tiene un tercer lugar para su 5, en otra fila. Podría ir ahí, así que no se puede tachar nada.
lesson-of-pointing-spotting = Busca una caja en la que los dos o tres lugares de un número estén todos en una fila, o en una columna.
lesson-of-claiming-idea = A la fila sombreada le quedan dos lugares para su 8, ambos en la caja del centro. Ocupe el que ocupe, esa caja ya tiene su 8. Así que tacha los 8 rojos del resto de la caja. Es la lección anterior, al revés.
lesson-of-claiming-miss = Aquí la fila tiene sitio para su 8 también en otra caja. Podría ir ahí, así que los demás 8 de la caja del centro se quedan.
lesson-of-claiming-spotting = Toma una fila o columna con pocos huecos y mira si un número que falta cabe solo en una de sus tres cajas.
lesson-of-naked-pair-idea = Una casilla amarilla muestra todos sus candidatos. Estas dos solo pueden ser 4 o 7. Comparten fila, así que una es 4 y la otra 7, aunque aún no sepas cuál. Ninguna otra casilla de la fila puede ser 4 ni 7. También vale en una columna o una caja.
lesson-of-naked-pair-miss = Aquí una de ellas podría ser también 9. En ese caso, las dos gastan solo el 4 o el 7, y no sabes cuál.
lesson-of-naked-pair-spotting = Con todos los candidatos anotados, busca gemelas en una fila, columna o caja.
lesson-of-hidden-pair-idea = En la fila sombreada, el 2 tiene solo dos lugares, y el 6, esos mismos dos. Así que una casilla amarilla es 2 y la otra 6. Ahí no queda sitio para el 1, el 5 y el 9 rojos.
lesson-of-hidden-pair-miss = Aquí el 6 tiene un tercer lugar. Si va ahí, una casilla amarilla queda libre para otro número.
lesson-of-hidden-pair-spotting = Cuenta los lugares de cada número en una fila, columna o caja. Compara los que tienen solo dos.
lesson-of-naked-triple-idea = Las tres casillas amarillas comparten columna y tienen solo tres candidatos entre todas: 1, 2 y 3. Necesitan los tres, así que el resto de la columna pierde esos números. Ninguna casilla tiene por qué tener los tres.
lesson-of-naked-triple-miss = Con un 6 además, las tres casillas tienen cuatro números entre todas. Sobrará uno, y no sabes cuál.
lesson-of-naked-triple-spotting = Deja de lado las casillas con cuatro candidatos o más, y prueba las demás de tres en tres.
lesson-of-hidden-triple-idea = En la caja del centro, el 3, el 5 y el 8 solo caben en las tres casillas amarillas. Tres números llenan tres casillas, así que ahí no hay sitio para los candidatos rojos.
lesson-of-hidden-triple-miss = Aquí el 8 cabe en una cuarta casilla. Si va ahí, una amarilla queda libre para otro número.
lesson-of-hidden-triple-spotting = En una fila, columna o caja con muchos huecos, apunta los números que tienen solo dos o tres lugares.
chapter-wings = Peces, alas y rectángulos
chapter-wings-summary = Lo que añade el nivel Experto.
lesson-of-x-wing-idea = Cada fila sombreada tiene solo dos lugares para su 5, y están en las mismas dos columnas. Si la de arriba toma el izquierdo, la de abajo toma el derecho, y al revés. En ambos casos las dos columnas tienen su 5, así que tacha sus demás 5. Filas y columnas pueden cambiar de papel.
lesson-of-x-wing-miss = Aquí la fila de abajo tiene un tercer lugar. Si su 5 va ahí, una de las dos columnas necesita un 5 de otra parte.
lesson-of-x-wing-spotting = Resalta un número y busca cuatro de sus lugares en las esquinas de un rectángulo.
lesson-of-swordfish-idea = Es un X-Wing con tres filas. Cada fila sombreada necesita un 3, y todos sus lugares están en las mismas tres columnas. Dos de esos 3 no pueden compartir columna, así que cada columna recibe uno. Tacha los demás 3 de esas columnas.
lesson-of-swordfish-miss = Aquí la fila de más abajo tiene sitio en una cuarta columna. Si su 3 va ahí, una de las tres se queda sin él.
lesson-of-swordfish-spotting = Resalta un número y compara las filas en las que tiene dos o tres lugares. Luego prueba las columnas.
lesson-of-remote-pair-idea = Cada casilla amarilla es 4 o 7, y ve la siguiente según las flechas. Así que se alternan: las dos marcadas en azul llevan un número, y las dos enmarcadas, el otro. La casilla de los números rojos ve una de cada clase. Ve un 4 y un 7, y no puede ser ninguno.
lesson-of-remote-pair-miss = La casilla recuadrada ve solo las dos azules, que llevan el mismo número. Aún puede ser el otro, y no sabes cuál es.
lesson-of-remote-pair-spotting = Busca los mismos dos candidatos en cuatro casillas o más, y coloréalas de forma alterna.
lesson-of-strong-links-idea = Un candidato es verdadero si es el número de su casilla, y falso si no. La fila sombreada tiene solo dos lugares para su 6: si el izquierdo es falso, el azul es verdadero. Eso es un enlace fuerte, dibujado con flecha continua. Una casilla con solo dos candidatos también es un enlace fuerte. La flecha de trazos es un enlace débil: si el 6 azul es verdadero, un 6 que vea es falso. Los enlaces unidos uno tras otro forman una cadena.
lesson-of-strong-links-miss = Con un tercer lugar no hay enlace fuerte: si el 6 izquierdo de la fila es falso, cualquiera de los otros puede ser verdadero.
lesson-of-strong-links-spotting = Resalta un número y encuentra cada fila, columna y caja en la que tiene exactamente dos lugares.
lesson-of-skyscraper-idea = Cada columna sombreada tiene un enlace fuerte del 1, y sus extremos inferiores comparten fila. Supón que el 1 de arriba a la izquierda es falso. Entonces el de debajo es verdadero, su vecino de fila es falso, y el 1 de arriba a la derecha es verdadero. Así que uno de los dos 1 de arriba es verdadero. Cada 1 rojo ve ambos, y se tacha.
lesson-of-skyscraper-miss = Aquí los extremos inferiores están en filas distintas. Ambos pueden ser verdaderos, y entonces no lo es ningún 1 de arriba.
lesson-of-skyscraper-spotting = Busca un X-Wing con una esquina fuera de línea.
lesson-of-two-string-kite-idea = La fila sombreada tiene un enlace fuerte del 9, y la columna sombreada, otro. Cada uno tiene un extremo en la caja superior izquierda. Esa caja lleva un solo 9, así que al menos uno de esos extremos es falso, y su extremo lejano, verdadero. El 9 rojo ve los dos extremos lejanos, y se tacha.
lesson-of-two-string-kite-miss = Aquí los dos extremos cercanos están en cajas distintas. Ambos pueden ser verdaderos, y entonces no lo es ningún extremo lejano.
lesson-of-two-string-kite-spotting = Empieza por una caja en la que una fila con dos lugares se cruza con una columna con dos lugares.
lesson-of-turbot-fish-idea = Un enlace fuerte también puede estar en una caja. Supón que el 4 de la esquina superior izquierda es falso. Entonces el otro 4 de la caja es verdadero, y el 4 enmarcado de su fila, falso. Así que la columna sombreada tiene su 4 abajo. O la esquina o ese es verdadero, y el 4 rojo ve ambos.
lesson-of-turbot-fish-miss = Aquí la caja tiene un tercer lugar para su 4. Podría ir en la casilla recuadrada, y entonces no se deduce nada.
lesson-of-turbot-fish-spotting = Encuentra una caja con dos lugares para un número, y sigue cada uno por su fila y su columna.
lesson-of-empty-rectangle-idea = En la caja superior izquierda, el 6 se limita a una fila y una columna. Sus dos 6 enmarcados hacen de un extremo de un enlace fuerte, y sus dos 6 azules, del otro. Supón que el 6 de abajo a la derecha es falso. Entonces el de encima es verdadero y bloquea la pareja enmarcada de la caja, así que uno azul es verdadero. El 6 rojo queda bloqueado desde esa caja o por el 6 de su propia fila.
lesson-of-empty-rectangle-miss = Aquí la caja tiene un lugar que no está ni en esa fila ni en esa columna. Su 6 podría ir ahí y no bloquear nada.
lesson-of-empty-rectangle-spotting = Busca una caja cuyos lugares para un número formen una L, una T o una cruz. Las cuatro casillas restantes dan nombre al patrón.
lesson-of-xy-wing-idea = La casilla amarilla de arriba a la izquierda es 1 o 2, y ve las otras dos, sus alas. Si es 1, el ala derecha es 3. Si es 2, el ala de abajo es 3. En ambos casos un ala es 3. El 3 rojo ve las dos alas, y se tacha.
lesson-of-xy-wing-miss = Aquí la primera casilla podría ser también 8. Entonces ningún ala tiene que ser 3.
lesson-of-xy-wing-spotting = Entre las casillas con dos candidatos, busca tres que usen solo tres números.
lesson-of-xyz-wing-idea = Es un XY-Wing cuya casilla central también puede ser 3. Si es 1, el ala derecha es 3. Si es 2, el ala de su caja es 3. O ella misma es 3. Así que uno de los tres 3 azules es verdadero, y el 3 rojo ve los tres.
lesson-of-xyz-wing-miss = El 3 recuadrado ve las dos alas, pero no la casilla central. Si esta es el 3, el recuadrado también puede ser verdadero.
lesson-of-xyz-wing-spotting = Empieza por una casilla con tres candidatos que tenga un ala en su caja y otra en su fila o columna.
lesson-of-finned-x-wing-idea = Los cuatro 5 azules serían un X-Wing si no fuera por el 5 enmarcado, su aleta. Si la aleta es falsa, el X-Wing vale y despeja sus dos columnas. Si es verdadera, despeja su propia caja. El 5 rojo está en una de esas columnas y en esa caja, así que es falso en ambos casos.
lesson-of-finned-x-wing-miss = El 5 recuadrado está en la columna, pero no en la caja de la aleta. Si la aleta es verdadera, nada lo bloquea.
lesson-of-finned-x-wing-spotting = Cuando un X-Wing casi funciona, mira si todos los lugares de más comparten caja con una esquina.
lesson-of-grouped-turbot-idea = El extremo de un enlace puede ser un grupo de casillas. Supón que el 7 de la derecha de la fila sombreada es falso. Entonces uno de los dos 7 azules de la fila, el grupo, es verdadero. Cualquiera de ellos bloquea el 7 enmarcado de su caja, así que la columna sombreada tiene su 7 abajo. El 7 rojo ve los dos extremos de esta cadena, y uno es verdadero.
lesson-of-grouped-turbot-miss = Aquí la fila tiene un segundo lugar fuera de la caja del grupo. El 7 podría ir ahí y dejar en paz el 7 enmarcado de la caja.
lesson-of-grouped-turbot-spotting = Busca una fila o columna en la que un número se limite a dos cajas.
lesson-of-w-wing-idea = Las dos casillas amarillas son 4 o 7, pero no se ven. La fila sombreada tiene solo dos lugares para su 4, uno bajo cada una. El que sea verdadero convierte en 7 la amarilla de encima. Cada 7 rojo ve las dos amarillas, y se tacha.
lesson-of-w-wing-miss = Aquí la fila tiene un tercer lugar para su 4. Si ese es verdadero, las dos amarillas pueden ser 4.
lesson-of-w-wing-spotting = Encuentra gemelas alejadas. Luego busca un enlace fuerte de uno de sus números, con un extremo a la vista de cada una.
lesson-of-unique-rectangle-idea = Las casillas amarillas están en dos filas, dos columnas y dos cajas. Si solo llevaran 3 y 8, podrías intercambiarlos sin romper ninguna regla, y el sudoku tendría dos soluciones. Uno bien hecho tiene solo una. Así que la cuarta casilla es 5, y se tachan su 3 y su 8.
lesson-of-unique-rectangle-miss = Aquí las esquinas están en cuatro cajas. Un intercambio cambiaría los números de cada caja, así que no da otra solución.
lesson-of-unique-rectangle-spotting = Busca dos o tres esquinas de un rectángulo con los mismos dos candidatos.
lesson-of-unique-loop-idea = Es un rectángulo único, estirado. Cada fila, columna y caja que tocan las seis casillas amarillas contiene exactamente dos. Si solo llevaran 2 y 6, podrías intercambiarlos en toda la vuelta y obtener otra solución. Así que el 9 enmarcado es verdadero.
lesson-of-unique-loop-miss = Aquí una segunda casilla tiene un candidato de más. El 5 podría ser el verdadero, así que el 9 no tiene por qué serlo.
lesson-of-unique-loop-spotting = Sigue de caja en caja dos candidatos que aparezcan juntos una y otra vez.
chapter-patterns = Patrones mayores
chapter-patterns-summary = Para el nivel Maestro.
lesson-of-avoidable-rectangle-idea = El 3 y los dos 8 los escribiste tú: no venían dados. Un 3 en la cuarta esquina completaría un rectángulo en dos cajas cuyos números podrían intercambiarse, como en un rectángulo único. Así que la cuarta esquina no es 3.
lesson-of-avoidable-rectangle-miss = Aquí el 3 recuadrado venía dado. Un número dado no se puede intercambiar, así que no hay otra solución que temer.
lesson-of-avoidable-rectangle-spotting = Busca dos o tres números tuyos en las esquinas de un rectángulo en dos cajas, sin ningún número dado en ellas.
lesson-of-simple-colouring-idea = Cada flecha es un enlace fuerte del 2, así que un extremo es verdadero y el otro falso. Marca los extremos en azul y con marco, de forma alterna. Entonces son verdaderos todos los 2 azules o todos los enmarcados. El 2 rojo ve uno de cada clase, y se tacha. Si dos de una clase llegan a verse, toda esa clase es falsa.
lesson-of-simple-colouring-miss = El 2 recuadrado solo ve azules. Si los enmarcados son verdaderos, nada lo bloquea.
lesson-of-simple-colouring-spotting = Resalta un número, empieza por cualquiera de sus enlaces fuertes y marca todo lo que alcances desde ahí.
lesson-of-naked-quad-idea = Es un trío desnudo con una casilla más. Las cuatro amarillas comparten fila y tienen solo 1, 2, 4 y 7 entre todas. Necesitan los cuatro, así que el resto de la fila pierde esos números.
lesson-of-naked-quad-miss = Con un 9 además, las cuatro casillas tienen cinco números entre todas. Sobrará uno.
lesson-of-naked-quad-spotting = Pruébalo en una fila, columna o caja con ocho o nueve huecos. Con menos, un par o un trío oculto hace lo mismo.
lesson-of-hidden-quad-idea = En la columna sombreada, el 1, el 3, el 6 y el 8 solo caben en las cuatro casillas amarillas. Cuatro números llenan cuatro casillas, así que ahí no hay sitio para los candidatos rojos.
lesson-of-hidden-quad-miss = Aquí el 8 cabe en una quinta casilla. Si va ahí, una amarilla queda libre para otro número.
lesson-of-hidden-quad-spotting = Es raro. Búscalo solo en una fila, columna o caja del todo vacía.
lesson-of-jellyfish-idea = Es un Swordfish con cuatro filas. Cada fila sombreada necesita un 9, y todos sus lugares están en las mismas cuatro columnas. Así que cada una de esas columnas recibe su 9 de una fila sombreada. Tacha sus demás 9.
lesson-of-jellyfish-miss = Aquí la fila de más abajo tiene sitio en una quinta columna. Si su 9 va ahí, una de las cuatro se queda sin él.
lesson-of-jellyfish-spotting = Prueba con un número que apenas se haya colocado.
lesson-of-finned-swordfish-idea = Los 3 azules serían un Swordfish si no fuera por la aleta enmarcada. Si la aleta es falsa, el Swordfish despeja sus tres columnas. Si es verdadera, despeja su propia caja. El 3 rojo está en una de esas columnas y en esa caja, así que es falso en ambos casos.
lesson-of-finned-swordfish-miss = Aquí hay una segunda aleta en otra caja. Si esa es verdadera, nada bloquea el 3 que era rojo.
lesson-of-finned-swordfish-spotting = Cuando un Swordfish casi funciona, mira si todos los lugares de más comparten caja.
lesson-of-finned-jellyfish-idea = Los 9 azules serían un Jellyfish si no fuera por la aleta enmarcada. Si la aleta es falsa, el Jellyfish despeja sus cuatro columnas. Si es verdadera, despeja su propia caja. El 9 rojo está en una de esas columnas y en esa caja, así que es falso en ambos casos.
lesson-of-finned-jellyfish-miss = El 9 recuadrado está en una de las columnas, pero no ve la aleta. Si la aleta es verdadera, nada lo bloquea.
lesson-of-finned-jellyfish-spotting = Búscalo al final, y en un número al que le queden muchos lugares.
lesson-of-bug-idea = Solo las casillas amarillas siguen vacías. Todas menos una tienen dos candidatos. Sin el 4 enmarcado, cada número tendría además justo dos lugares en cada fila, columna y caja donde falta. Cualquier solución daría entonces otra, poniendo en cada casilla su otro candidato. Un sudoku bien hecho tiene solo una, así que el 4 enmarcado es verdadero.
lesson-of-bug-miss = En este otro sudoku, dos casillas tienen tres candidatos. Uno de los dos números enmarcados es verdadero, pero aún no sabes cuál.
lesson-of-bug-spotting = Cerca del final, busca una única casilla con tres candidatos. Su número es el que tiene tres lugares en su fila. BUG viene de «bivalue universal grave».
lesson-of-hidden-rectangle-idea = La esquina superior izquierda es 3 u 8. La fila y la columna sombreadas tienen sus 3 solo en el rectángulo. Supón que el 8 rojo es verdadero. Entonces las esquinas de al lado y de encima son 3, y la superior izquierda es 8. Eso es un rectángulo de 3 y 8 que podrían intercambiarse, así que el 8 rojo es falso.
lesson-of-hidden-rectangle-miss = Aquí la fila tiene sitio para su 3 fuera del rectángulo. Si el 8 que era rojo es verdadero, la esquina de al lado ya no tiene que ser 3.
lesson-of-hidden-rectangle-spotting = Empieza por una esquina con solo dos candidatos. Mira si uno de ellos se limita al rectángulo en la fila y la columna de la esquina opuesta.
lesson-of-sue-de-coq-idea = Las cuatro casillas amarillas tienen cuatro números entre todas. Sus 1 y 2 están en una caja, y sus 3 y 4, en una fila, así que ninguno puede salir dos veces. Cuatro casillas necesitan entonces cada número una vez. El resto de la caja pierde el 1 y el 2, y el resto de la fila, el 3 y el 4.
lesson-of-sue-de-coq-miss = Con un 9 además, las cuatro casillas tienen cinco números. Sobrará uno, y no sabes cuál.
lesson-of-sue-de-coq-spotting = Donde una caja cruza una fila o columna, busca dos casillas con cuatro candidatos. Luego halla una casilla de la caja con solo dos de esos números, y una de la fila o columna con solo los otros dos.
lesson-of-wxyz-wing-idea = Las tres casillas amarillas de la fila sombreada tienen cuatro números entre todas: 1, 2, 3 y 4. La amarilla de debajo es 1 o 4. Si es 1, las tres pierden su único 1 y necesitan 2, 3 y 4. En ambos casos uno de los 4 azules es verdadero, y el 4 rojo los ve todos.
lesson-of-wxyz-wing-miss = Aquí la fila tiene un segundo 1, que la casilla de debajo no ve. Las tres pueden entonces pasar sin el 4.
lesson-of-wxyz-wing-spotting = Empieza por una casilla con dos candidatos, y mira las filas y columnas que atraviesan su caja.
lesson-of-vwxyz-wing-idea = Es un WXYZ-Wing con una casilla más. Las cuatro amarillas de la fila sombreada tienen los cinco números del 1 al 5. La de debajo es 1 o 5. Si es 1, las cuatro pierden su único 1 y necesitan todos del 2 al 5. Así que uno de los 5 azules es verdadero, y el 5 rojo los ve todos.
lesson-of-vwxyz-wing-miss = El 5 recuadrado ve solo dos de los tres azules. El tercero podría ser el verdadero.
lesson-of-vwxyz-wing-spotting = Empieza por una fila, columna o caja con cinco huecos, y deja uno fuera.
chapter-chains = Cadenas
chapter-chains-summary = Para lo más difícil del nivel Maestro.
lesson-of-x-chain-idea = Es un rascacielos con más enlaces. Supón que el 8 de arriba a la izquierda es falso, y sigue las flechas: cada 8 azul tiene que ser verdadero, y hace falso el siguiente enmarcado. El último 8 es verdadero. Así que uno de los dos extremos lo es, y el 8 rojo ve ambos.
lesson-of-x-chain-miss = Aquí la caja del centro tiene un tercer lugar para su 8. Ese enlace ya no es fuerte, y la cadena se rompe ahí.
lesson-of-x-chain-spotting = Marca todos los enlaces fuertes de un número, y une aquellos cuyos extremos se vean.
lesson-of-xy-chain-idea = Cada casilla amarilla tiene dos candidatos. Supón que la de arriba a la izquierda no es 9. Entonces es 2, la siguiente 5, la siguiente 6 y la última 9. Así que una de las dos casillas de los extremos es 9. El 9 rojo ve ambas, y se tacha.
lesson-of-xy-chain-miss = Aquí una casilla tiene un tercer candidato. Al perder su 5 no tiene por qué ser 6, y la cadena se rompe.
lesson-of-xy-chain-spotting = Elige una casilla con dos candidatos, supón que uno es falso y sigue lo que eso obliga.
lesson-of-alternating-inference-chain-idea = Una cadena puede mezclar enlaces fuertes de cualquier tipo y cambiar de número en una casilla. Supón que la amarilla no es 9. Entonces es 2, y la columna sombreada tiene su 2 más abajo. Esa casilla no es entonces 9, y la fila sombreada tiene su 9 en su otro lugar. Uno de los dos 9 de los extremos es verdadero, y el 9 rojo ve ambos.
lesson-of-alternating-inference-chain-miss = Aquí la columna tiene un tercer lugar para su 2. Ese enlace ya no es fuerte, y la cadena se rompe ahí.
lesson-of-alternating-inference-chain-spotting = Apóyate en casillas con dos candidatos y en números con dos lugares. Los enlaces dentro de una casilla no se dibujan. El de la amarilla es fuerte, pues solo tiene dos candidatos. Donde se cruzan las líneas sombreadas es débil: si esa casilla es 2, no es 9.
lesson-of-grouped-chain-idea = Un grupo de casillas puede formar parte de una cadena, como en un turbot con grupos. Supón que la amarilla de arriba a la izquierda no es 9. Entonces es 2, y bloquea los dos 2 enmarcados de su fila. La caja sombreada tiene así su 2 en la esquina, y la amarilla de debajo es 9. El 9 rojo ve las dos amarillas.
lesson-of-grouped-chain-miss = Aquí la caja tiene un 2 que no está ni en el grupo ni en la esquina. La cadena se rompe ahí.
lesson-of-grouped-chain-spotting = Cuando una cadena se detiene en un número con tres lugares, mira si un paso bloquea dos de ellos.
lesson-of-als-xz-idea = Las casillas amarillas de cada fila sombreada tienen un número más que casillas: tres con 1, 3, 4 y 7, y dos con 1, 5 y 7. Un grupo así es un conjunto casi bloqueado, o ALS. Si pierde un número, necesita todos los demás. Los 1 enmarcados se ven, así que un grupo se queda sin 1 y necesita su 7. El 7 rojo ve todos los azules.
lesson-of-als-xz-miss = Aquí los dos 1 no se ven. Ambos grupos pueden llevar un 1 y pasar sin el 7.
lesson-of-als-xz-spotting = Todas las casillas vacías de una fila, columna o caja, menos una, forman un conjunto así. Busca dos que compartan dos números.
lesson-of-als-xy-wing-idea = Es un XY-Wing cuyas alas son conjuntos casi bloqueados. La casilla de arriba a la izquierda es 1 o 2. Si es 1, las dos de la derecha pierden su 1 y necesitan 4 y 9. Si es 2, las dos de abajo pierden su 2 y necesitan 6 y 9. En ambos casos un 9 azul es verdadero, y el 9 rojo ve los dos.
lesson-of-als-xy-wing-miss = Aquí el ala derecha tiene un segundo 1, que la primera casilla no ve. Esa ala puede entonces pasar sin su 9.
lesson-of-als-xy-wing-spotting = Si a un ala de un XY-Wing le falta el número que quieres tachar, súmale una casilla que ella vea y que lo tenga, de modo que entre las dos reúnan tres números.
chapter-nets = Redes
chapter-nets-summary = El último recurso, que resuelve hasta los sudokus más difíciles.
lesson-of-nishio-idea = Prueba un candidato y sigue solo su número. Supón que el 4 rojo es verdadero. Entonces la fila sombreada tiene que tomar su 4 azul, y la columna sombreada también. Esos dos bloquean los dos lugares del 4 en la caja sombreada. La caja necesita un 4, así que el rojo es falso.
lesson-of-nishio-miss = Aquí la caja tiene un tercer lugar, que nada bloquea. Una prueba sin callejón sin salida no demuestra nada: el 4 que era rojo puede ser verdadero o falso.
lesson-of-nishio-spotting = Prueba un candidato que bloquearía muchos otros del mismo número.
lesson-of-forcing-chain-idea = La casilla del centro es 1, 2 o 3. Prueba cada uno. Un 1 hace 9 la casilla de su izquierda. Un 2 hace 9 la de encima. Un 3 hace 7 la de su derecha, y 9 la que está encima de esa. El 9 rojo ve los tres 9 azules, así que es falso en todos los casos.
lesson-of-forcing-chain-miss = Aquí la casilla del centro podría ser también 6, que no obliga a nada. Todos los casos tienen que coincidir.
lesson-of-forcing-chain-spotting = Empieza por una casilla con tres candidatos que vea casillas con dos.
lesson-of-forcing-net-idea = En una red, un paso puede usar varios anteriores. Supón que el 5 rojo es verdadero. Entonces la amarilla de su fila es 1, y la de su columna, 2. Juntas solo dejan el 3 a la casilla que ve ambas. La última amarilla ve ahora un 2 y un 3, y se queda sin nada. Así que el 5 rojo es falso.
lesson-of-forcing-net-miss = Aquí la última casilla podría ser también 8. No hay callejón sin salida, así que no se demuestra nada.
lesson-of-forcing-net-spotting = Úsala al final. En una partida, el menú permite fijar un punto de control para probar un número y luego volver.
lesson-of-net-with-patterns-idea = Mientras sigues una prueba, también puedes usar pares y candidatos apuntadores. Supón que el 5 rojo es verdadero. A las dos amarillas de su fila les quedan 1 y 2: un par desnudo. Así que la tercera amarilla de su caja es 7. La casilla bajo el 5 rojo ve ahora un 5 y un 7, y se queda sin nada. Así que el 5 rojo es falso.
lesson-of-net-with-patterns-miss = Aquí una de las dos podría ser también 9, así que no forman un par. La prueba no llega a un callejón sin salida, y no demuestra nada.
lesson-of-net-with-patterns-spotting = Cuando una prueba se atasca, mira las filas, columnas y cajas que más ha cambiado.
lesson-of-nested-net-idea = A veces una prueba necesita otra dentro. Supón que el 5 rojo es verdadero. Los 5 enmarcados desaparecen, y no se deduce más. Prueba entonces los dos números que le quedan a la casilla con 1, 2 y 5. Un 1 obliga a un 4 en su fila y a un 3 en su columna, lo que vacía la casilla con 3 y 4. Un 2 obliga a un 8 y a un 6, lo que vacía la casilla con 6 y 8. Ambos fallan, así que el 5 rojo es falso.
lesson-of-nested-net-miss = Aquí la casilla recuadrada podría ser también 9. Una de las pruebas interiores ya no falla, así que no se demuestra nada.
lesson-of-nested-net-spotting = Solo los sudokus más difíciles la necesitan. Elige pruebas que dejen muchas casillas con dos candidatos, y apunta cada caso.
chapter-regions = Diagonales y regiones
chapter-regions-summary = Todas las técnicas anteriores sirven también para estos tipos. Estas dos son propias de ellos.
lesson-of-common-peer-idea = En un sudoku diagonal, cada diagonal larga lleva también cada número una vez. Esta tiene solo dos lugares para su 7. Cada 7 rojo ve uno por su fila y el otro por su columna, así que es falso en ambos casos. Las casillas que se ven se llaman vecinas.
lesson-of-common-peer-miss = Aquí la diagonal tiene un tercer lugar, que no ve ninguno de los 7 que eran rojos. Podría ser el verdadero.
lesson-of-common-peer-spotting = Toma un número con pocos lugares en una diagonal y busca una casilla que los vea todos. También sirve donde unas regiones irregulares sustituyen a las cajas.
lesson-of-law-of-leftovers-idea = En un sudoku irregular, unas regiones torcidas sustituyen a las cajas. Las tres filas sombreadas llevan cada número tres veces, igual que las tres regiones de arriba. Cubren las mismas casillas, salvo dos: las filas tienen la verde, y las regiones, la amarilla. Así que esas dos llevan el mismo número, y la verde es 7.
lesson-of-law-of-leftovers-miss = Aquí sobresalen dos casillas y sobran otras dos. El 7 está en una de las recuadradas, pero no sabes en cuál.
lesson-of-law-of-leftovers-spotting = Traza una línea recta por la cuadrícula, y busca una que las regiones crucen solo con unas pocas casillas.
chapter-killer = Killer
chapter-killer-summary = Lo que añaden las jaulas, de Fácil a Maestro.
chapter-variants = Líneas, puntos y otras pistas
chapter-variants-summary = Lo que permite deducir cada regla, y luego cuatro ideas que sirven para todas.
paths-by-rule = Un recorrido corto para cada regla
all-rules = Todas las reglas
play-this-kind = Juega uno
bring-this-kind = Trae uno o crea el tuyo
set-this-kind = Crear uno
lessons-for-kind = Lecciones útiles
lesson-of-cage-remainder-idea = En un Killer, los números de una jaula de trazos suman lo que indica su esquina, y ninguno se repite. Esta jaula tiene que sumar 17, y lleva 8 y 3, que son 11. Así que su última casilla es 6.
lesson-of-cage-remainder-miss = Con dos casillas vacías, solo sabes que suman 9. Puede ser 2+7, 3+6 o 4+5.
lesson-of-cage-remainder-spotting = Tras cada número que escribas, mira el resto de su jaula.
lesson-of-cage-combination-idea = Dos números distintos suman 16 de una sola forma: 7+9. Así que ambas casillas son 7 o 9, y se tacha cualquier otro candidato, como el 6 y el 8 rojos. Las sumas muy bajas o muy altas tienen pocas formas: 3 es 1+2, y 23 en tres casillas es 6+8+9.
lesson-of-cage-combination-miss = Una suma de 15 puede ser 6+9 o 7+8. Los cuatro números se quedan hasta que otra cosa descarte alguno.
lesson-of-cage-combination-spotting = Empieza por jaulas pequeñas con sumas muy bajas o muy altas. En una partida, el botón «Sumas» enumera las formas.
lesson-of-rule-of-45-idea = Los números del 1 al 9 suman 45, y lo mismo cada fila, columna y caja. Las tres jaulas de esta caja suman 15+12+11, es decir, 38. Así que la casilla que dejan fuera es 7. Si unas jaulas cubren una caja y sobresalen con una casilla, esa casilla es lo que pasan de 45.
lesson-of-rule-of-45-miss = Aquí las jaulas suman 33 y dejan fuera dos casillas. Juntas suman 12, pero aún no conoces ninguna.
lesson-of-rule-of-45-spotting = Busca una caja, o una fila o columna del borde, que unas jaulas enteras casi llenen.
lesson-of-locked-in-cage-idea = Tres casillas suman 8 solo como 1+2+5 o 1+3+4. Ambas formas llevan un 1, así que uno de los 1 azules es verdadero. Todos están en una fila, así que se tacha el 1 rojo. También vale al revés: si una fila solo tiene sitio para un número en una jaula, esa jaula tiene que usarlo.
lesson-of-locked-in-cage-miss = Una suma de 9 puede ser también 2+3+4. La jaula no necesita un 1, así que el recuadrado se queda.
lesson-of-locked-in-cage-spotting = Enumera las formas de una jaula y busca un número que esté en todas.
lesson-of-innies-and-outies-idea = Las jaulas de esta caja suman 41, así que las dos casillas que dejan fuera suman 4. Esas casillas son interiores, y las que sobresalen, exteriores. Estas dos se ven, así que funcionan como una jaula más: 4 es 1+3, y los 2 rojos se van, con todo lo demás. Puedes sumar varias filas o cajas a la vez: dos suman 90, y tres, 135.
lesson-of-innies-and-outies-miss = Aquí las dos interiores suman 10. Eso se logra de cuatro formas, entre ellas 2+8, así que los 2 se quedan.
lesson-of-innies-and-outies-spotting = Avanza desde un borde, fila a fila o columna a columna, y detente donde pocas jaulas crucen la línea.
lesson-of-innie-outie-difference-idea = Estas jaulas dejan fuera una casilla de la caja y sobresalen con otra. Son, pues, los 45 de la caja, menos la interior, más la exterior. Suman 52, así que la exterior supera en 7 a la interior. Solo pueden ser 8 y 1, o 9 y 2. El 3 y el 7 rojos se van, con todo lo demás.
lesson-of-innie-outie-difference-miss = Aquí las jaulas suman 46, así que la exterior supera solo en 1 a la interior. El 3 puede ir con un 4, y el 7 con un 6, así que ambos se quedan.
lesson-of-innie-outie-difference-spotting = Busca una fila, columna o caja con una interior y una exterior, y espera que la diferencia sea grande.
lesson-of-clue-single-idea = Junto a un punto negro, un número es el doble del otro. La pareja de este 4 es 2 u 8. La fila ya tiene su 8, en amarillo, así que queda el 2 verde.
lesson-of-clue-single-miss = Sin ese 8, las dos parejas siguen siendo posibles.
lesson-of-clue-single-spotting = Parte de un número que esté en una pista. Anota lo que la regla permite a su lado y tacha lo que ya tienen la fila, la columna y la caja.
lesson-of-partner-digits-idea = La casilla amarilla es 2 o 3. Con un punto negro, el 2 va con 1 o 4, y el 3 con 6. Ningún candidato va con el 2 ni el 8 rojos, así que se tachan. Los puntos blancos, X, V y los palíndromos funcionan igual.
lesson-of-partner-digits-miss = Si la casilla amarilla también puede ser 4, el 2 y el 8 tienen pareja.
lesson-of-partner-digits-spotting = Cuando una casilla junto a un punto pierda un candidato, mira si la otra pierde una pareja.
lesson-of-thermo-bounds-idea = Los números crecen desde el bulbo. La punta tiene tres menores antes, así que vale al menos 4. El bulbo tiene tres mayores después, así que vale como mucho 6.
lesson-of-thermo-bounds-miss = Con solo tres casillas, la punta puede ser 3 y el bulbo 7.
lesson-of-thermo-bounds-spotting = Cuenta hacia arriba desde el menor número del bulbo, y hacia abajo desde el mayor de la punta. Los termómetros largos dicen más.
lesson-of-sum-bounds-idea = Las tres casillas de la flecha comparten fila, así que suman al menos 1+2+3. El círculo no puede ser 5. Vale como mucho 9, y dos casillas suman al menos 3, así que la tercera no es 7. Las sumas diagonales y por cajas funcionan igual.
lesson-of-sum-bounds-miss = Aquí la última casilla no ve a las otras, así que un número puede repetirse: 1+3+1 es 5, y 7+1+1 es 9.
lesson-of-sum-bounds-spotting = Suma los números más bajos posibles de las casillas, y luego los más altos. Busca una suma cercana a uno de los dos.
lesson-of-highs-and-lows-idea = Los vecinos de una línea verde difieren en 5 o más. Nunca lleva un 5, y los bajos se alternan con los altos. La casilla amarilla es alta, así que sus dos vecinas son bajas y pierden el 9 rojo.
lesson-of-highs-and-lows-miss = Si la casilla amarilla puede ser 3, quizá sea la baja, con un 9 al lado.
lesson-of-highs-and-lows-spotting = Colorea una casilla sí y otra no. Un solo número decide qué color es el alto. El 4 solo va con el 9, y el 6 solo con el 1.
lesson-of-renban-runs-idea = Una línea morada lleva números consecutivos. Con tres casillas y un 2, es 1–3 o 2–4. Ninguna serie tiene un 5.
lesson-of-renban-runs-miss = Con una cuarta casilla, 2–5 también es una serie.
lesson-of-renban-runs-spotting = Anota las series que aún son posibles. Un número que no cabe en ninguna casilla descarta todas las series que lo tienen.
lesson-of-between-bounds-idea = La línea queda estrictamente entre sus dos círculos. Ningún círculo baja de 3 ni pasa de 8, así que la línea no lleva ninguno de los dos.
lesson-of-between-bounds-miss = Con un 2 en un círculo y un 9 en el otro, caben ambos.
lesson-of-between-bounds-spotting = Una línea nunca lleva un 1 ni un 9. Averigua pronto qué círculo es el menor.
lesson-of-quadruple-digits-idea = Cada número del círculo está en una de las cuatro casillas que lo rodean. Los 1 en amarillo bloquean tres, así que el 1 va en la verde.
lesson-of-quadruple-digits-miss = Sin uno de esos 1, quedan dos casillas.
lesson-of-quadruple-digits-spotting = Trata las cuatro casillas como una caja pequeña y busca el sitio de cada número. Cuatro números no dejan sitio a ningún otro.
lesson-of-sandwich-room-idea = Los números entre el 1 y el 9 suman el de fuera. Un 4 ocupa una sola casilla, pues 1+3 necesitaría el 1. A la izquierda no hay sitio, así que el 9 va en la casilla verde.
lesson-of-sandwich-room-miss = Un 5 es una casilla, o dos como 2+3. Así que el 9 tiene dos sitios.
lesson-of-sandwich-room-spotting = Empieza por las sumas menores y mayores, y marca solo dónde puede ir un 1 o un 9.
lesson-of-clue-limits-idea = Con cualquier regla, anota las formas de cumplir una pista y tacha lo que no sale en ninguna. Del 2 al 8 suman 35, así que un sándwich de 33 deja fuera solo el 2. Va en un extremo de la fila, no en el centro.
lesson-of-clue-limits-miss = Un sándwich de 32 deja fuera el 3 y lleva el 2 dentro.
lesson-of-clue-limits-spotting = Ve a la pista con menos formas posibles y escríbelas.
lesson-of-required-digit-idea = Toda serie de cinco números consecutivos tiene un 5, así que uno de los 5 azules es cierto. Están todos en una fila, así que se tacha el 5 rojo.
lesson-of-required-digit-miss = Una línea de cuatro puede ser 1–4 o 6–9, y no necesita un 5.
lesson-of-required-digit-spotting = Busca un número que salga en todas las formas de llenar una pista. Las líneas moradas largas, las flechas cortas y los puntos negros suelen tener uno.
lesson-of-clue-trial-idea = Prueba el 4 rojo. Le quita el 4 a la casilla siguiente, que pasa a ser 3. La flecha sumaría 7, pero su círculo es 6 u 8. Así que el 4 se va.
lesson-of-clue-trial-miss = Si el círculo puede ser 7, nada se rompe.
lesson-of-clue-trial-spotting = Prueba un número en una pista con pocos candidatos, o en una casilla que vea varias de las suyas, y sigue solo esa pista.
lesson-of-clue-chain-idea = Si la primera casilla amarilla no es 5, es 2. Tras el punto blanco, la siguiente no es 6, sino 3. Eso hace que la última sea 5. Un extremo es un 5, y el 5 rojo ve los dos.
lesson-of-clue-chain-miss = Si la casilla del medio también puede ser 1, la cadena se corta ahí.
lesson-of-clue-chain-spotting = Sigue casillas con dos candidatos como en toda cadena, y cruza también un punto o una línea cuando un número descarte otro.

## Pictures

picture-damaged = Esta imagen está dañada o incompleta y no se puede abrir.
picture-too-large = Esta imagen tiene más de { $most } megapíxeles. Usa una más pequeña.
picture-no-grid = No se encontró ninguna cuadrícula de sudoku en esta imagen.
picture-format = Este navegador no puede abrir el formato de esta imagen. Usa un JPEG o un PNG, o haz una captura de pantalla.
picture-not-opened = El navegador no pudo abrir esta imagen. Prueba con una más pequeña.
reading-picture = Leyendo la imagen en este dispositivo…
straightened-picture = La cuadrícula de tu imagen, enderezada
whole-picture = Tu imagen entera
picture-was-read = { $entries ->
    [0] Leído de tu imagen. Toca una casilla para cambiarla.
    [one] 1 número cuenta como tuyo y está en azul. Toca una casilla para cambiarla.
   *[other] { $entries } números cuentan como tuyos y están en azul. Toca una casilla para cambiarla.
}
cell-is-doubtful = { $count ->
    [one] ¿Está bien leída esta casilla? Si no, toca su número.
   *[other] { $count } casillas por revisar. ¿Esta está bien? Si no, toca su número.
}
cell-was-repaired = Parecía más bien «{ $before }», pero con «{ $after }» el sudoku es válido. ¿Está bien?
cell-read-as = { $cell }, leída como { $digit }
cage-is-doubtful = ¿Está bien esta jaula, con su suma de { $sum }?
sum-was-repaired = Esta suma parecía { $before }, pero con { $after } sale un sudoku. ¿Es correcto?
change-cage = Cambiar la jaula
unknown-marks = Se leyeron los números, pero no las líneas, puntos u otras marcas. Cálcalas en el tablero, donde se transparenta tu imagen.
choose-their-rule = Elegir su regla
they-are-no-rules = No son reglas
doubts-left = { $count ->
    [one] Queda 1 casilla marcada por revisar.
   *[other] Quedan { $count } casillas marcadas por revisar.
}
it-is-right = Está bien
show-me-the-doubt = Mostrar
all-are-givens = Todos son iniciales
make-given = Marcar como inicial
make-entry = Marcar como mío
not-yet-a-puzzle = Aún no hay solución única. Corrige antes alguna casilla.
discard-picture = Descartar
move-corners = Mover las esquinas
corners-title = ¿Dónde está la cuadrícula?
corners-about = Arrastra los cuatro aros a las esquinas de la cuadrícula.
corners-crossed = El contorno se cruza o se hunde hacia dentro. Pon un aro en cada esquina de la cuadrícula.
first-corner = Primera esquina. Se mueve con las flechas.
second-corner = Segunda esquina. Se mueve con las flechas.
third-corner = Tercera esquina. Se mueve con las flechas.
fourth-corner = Cuarta esquina. Se mueve con las flechas.
take-these-corners = Leer la cuadrícula
