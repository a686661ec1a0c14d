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

-thousands = { "\u00A0" }
-contractions =
    de el = del
    a el = al
    o 8 = u 8
    el estrella = la estrella

locale = es
decimal = { $whole },{ $tenths }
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
    [one] Sudoku con 1 número inicial.
   *[other] Sudoku con { $clues } números iniciales.
}

## What goes with a drawn step

cell-gloss = { $cell } es la fila { $row }, columna { $column }.
row-label = f{ $row }
column-label = c{ $column }
lesson-link = Lección: { $technique }
legend-true = verdadero en la cadena
legend-false = falso en la cadena
legend-pattern = el patrón
legend-extra = enlace o extra
legend-one-colour = un color
legend-other-colour = el otro
legend-in-line = números de la línea
legend-leads-to = lleva a
scene-of-total = Parte { $number } de { $total }
case-scene-of-total = Caso { $case } · parte { $number } de { $total }
previous-scene = Parte anterior
next-scene = Parte siguiente
legend-placed = colocado
legend-removed = eliminado
legend-strong = enlace fuerte
legend-weak = enlace débil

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
automatic-notes-fill-themselves = Las notas automáticas están activadas, así que ya está todo anotado.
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
fill-candidates = Anotar todos los candidatos
fill-candidates-about = Una sola vez, como notas: cada número que aún cabe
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
other-game-unsaved = Tu otra partida estará en «Partidas y récords» hasta que cierres esta pestaña.

## The rules, beside a first game

rules = Las reglas
rules-goal = Completa la cuadrícula para que cada fila, columna y caja de 3×3 tenga los números del 1 al 9, sin repetir.
rules-entering = Elige una casilla vacía y luego un número.
rules-conflict = El rojo señala un número repetido.
rules-tools = ¿Dudas? Usa «Notas» o pulsa «Pista».
close-rules = Cerrar las reglas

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
hint-explanation = { $technique }. { $explanation }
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
laps-about = Una barra por número, en el orden en que los encontraste: { $mean } de promedio y { $longest } como máximo. Las de color, si las hay, son los momentos de abajo.
moments = Momentos de los que aprender
no-moments = Ni errores, ni pistas, ni largas reflexiones, ni saltos por delante de la lógica. Bien jugado.
no-moments-with-help = Ni errores, ni largas reflexiones, ni saltos por delante de la lógica.
all-moments = Ver los { $count }
moment-mistake = { $time } · Error: { $entry }
moment-hint = { $time } · Pista
moment-reveal = { $time } · Casilla revelada: { $cell }
moment-leap = { $time } · Acierto, pero por delante de la lógica: { $entry }
moment-think = { $time } · Una larga reflexión, de { $length }
moment-step = El paso que había: { $technique }
moment-elsewhere = La casilla del recuadro, { $cell }, tenía que esperar. Había este paso:
position-then = La posición en ese momento
back-to-review = Volver al repaso

## New game

kind-of-puzzle = Tipo de sudoku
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
daily-about = El mismo para todo el mundo. Gánalo en cualquier nivel antes de medianoche para alargar tu racha.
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
shared-result = Ninefold Sudoku, { $game }: resuelto en { $outcome }.
copied-result = Resultado copiado, con un enlace al sudoku.
play-again = Volver a jugar este

## Sharing and links

copy-puzzle-link = Copiar un enlace al sudoku
copy-puzzle-link-about = Solo los números iniciales, sin tu progreso
copy-position-link = Copiar un enlace a esta posición
copy-position-link-about = Con tus números, notas y colores
copied-link = Enlace copiado.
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
room-for-games = Con ellas se eliminan sus tiempos y tu racha. Hay espacio para 25 000 partidas clásicas.
backup = Copia de seguridad
backup-about = Todo se queda en este navegador. Expórtalo para guardar una copia o llevarlo a otro dispositivo.
browser-may-clear = El navegador puede borrarlo por su cuenta, para liberar espacio o tras un tiempo sin uso.
keep-offer = Este navegador puede borrar tus partidas y lotes tras un tiempo sin uso.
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
text-size = Tamaño del texto
text-size-normal = Normal
text-size-large = Grande
text-size-largest = Máximo
show-timer = Mostrar el cronómetro
highlight-houses = Resaltar la fila, la columna y la caja
highlight-digit = Resaltar los números iguales
clear-notes = Borrar notas al escribir un número
shapes-setting = Figuras en vez de números, en 4×4 y 6×6
mark-mistakes = Marcar los errores al instante
digit-first = Primero el número: elígelo y luego toca las casillas
automatic-notes-setting = Notas automáticas: mostrar lo que cabe en cada casilla
expert-tools = Herramientas avanzadas: notas de esquina, colores, selección de varias casillas, análisis y vista de autor en «Resolver»
game-keeps-expert-tools = La partida del tablero tiene notas de esquina o colores, así que conserva estas herramientas.

## Keyboard shortcuts: the keys, and what they do

shortcuts-about = Funcionan cuando el foco está en el tablero o en uno de sus botones.
keys-digit = 1 – 9
does-digit = Escribir un número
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
keys-fill = F
does-fill = Anotar todos los candidatos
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
text-placeholder = Pega o escribe 81 casillas o nueve filas, con 0 o . en las vacías. O suelta aquí un archivo.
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

change-kind = { $variant } · Cambiar tipo
diagonals = Diagonales
cages = Jaulas
regions = Regiones
what-to-draw = Qué dibujar
rules-of-grid = Reglas de toda la cuadrícula
done-drawing = Listo
draw-region = { $count ->
    [0] Toca o recorre las { $side } casillas de una región.
   *[other] Casillas elegidas: { $count } de { $side }.
}
draw-cage = { $count ->
    [0] Toca o recorre las casillas de una jaula.
    [one] 1 casilla elegida. Luego escribe la suma.
   *[other] { $count } casillas elegidas. Luego escribe la suma.
}
drawn-cage = { $count ->
    [one] Suma { $sum }, en 1 casilla.
   *[other] Suma { $sum }, en { $count } casillas.
}
draw-line = { $count ->
    [0] Toca o recorre una línea desde su inicio.
    [1] 1 casilla elegida. Sigue con la próxima.
   *[other] { $count } casillas elegidas.
}
make-cage = Crear jaula
make-region = Crear región
make-line = Crear línea
deselect = Desmarcar
remove-cage = Quitar
back-to-boxes = Volver a las cajas
cage-removed = Jaula eliminada.
line-removed = Línea eliminada.
cage-needs-sum = Introduce la suma de esta jaula o elige «Desmarcar».
regions-removed = Regiones eliminadas.
size-changed = Ahora la cuadrícula es de { $size }.

## Copying a puzzle onto the board

still-searching = La búsqueda continúa. Los sudokus más difíciles llevan su tiempo.
search-stopped = La búsqueda se detuvo, así que no se sabe si hay una sola solución.
search-longer = Buscar diez veces más
digit-too-large = Una cuadrícula de { $size } admite del 1 al { $side }.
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
sound = Una sola solución: es un sudoku válido.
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
lesson-terms = Un candidato es un número que aún puede ir en una casilla. Una unidad es una fila, una columna o una caja; dos casillas se ven si comparten alguna.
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
practice-task = Encuentra un paso con «{ $technique }».
drill-task = Encuentra el paso siguiente.
answer-with-key = Toca la casilla, luego el número y después «Revisar».
answer-by-placing = Toca el número pequeño que se coloca y luego «Revisar». Si tocas uno grande, se resaltan sus lugares.
answer-by-removing = Toca los números pequeños que se eliminan y luego «Revisar». Si tocas uno grande, se resaltan sus lugares.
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

help-pages = Las páginas
help-play = Elige una casilla y luego un número; la cifra pequeña de cada tecla indica cuántos quedan por colocar. Con «Notas», los números se anotan en pequeño. El rojo señala un número repetido, y «Revisar» encuentra todos los incorrectos. «Pista» descubre el paso siguiente poco a poco. Cada jugada se guarda. Lo demás está en el menú: notas automáticas, compartir, tus récords y los ajustes. Ahí, «Herramientas avanzadas» añade colores, enlaces y una lista de todos los pasos de una posición.
help-play-daily = «Diario» ofrece un sudoku por día y nivel, el mismo para todo el mundo. Tu racha es la cantidad de días seguidos en que has ganado el sudoku del día.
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
help-takes-expert = Patrones por toda la cuadrícula, como el X-Wing; dificultad inferior a 5,0
help-takes-master = Patrones mayores y cadenas; dificultad de 5,0 a 7,5
help-takes-extreme = Dificultad superior a 7,5; solo sudokus de otras fuentes

help-grades = Dificultad y esfuerzo
help-rating = La dificultad de un sudoku es la de su paso más difícil, de 1,0 en adelante. Sigue la escala de Sukaku Explainer 1.15.10, un derivado de Sudoku Explainer. El programa original, 1.2.1, suele dar otros valores en los niveles Experto y Maestro. «9,0+» señala un sudoku más difícil de lo que Ninefold puede medir.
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
help-guess-answer = Nunca en un sudoku creado por Ninefold: siempre hay un paso que se puede hallar con lógica. También explica, caso por caso, los sudokus clásicos más difíciles de otras fuentes. Unos pocos Killer extremos superan sus técnicas, y entonces la pista avisa de que es un tanteo.
help-clue-count = ¿Por qué la cantidad de números iniciales no determina la dificultad?
help-clue-count-answer = Lo que cuenta es dónde están. Muchos sudokus con 17 números iniciales solo requieren los pasos más sencillos, y algunos con 35 exigen una cadena larga.
help-stuck = ¿Y si no logro avanzar?
help-stuck-answer = Pulsa «Pista». Primero busca números incorrectos, luego te dice dónde mirar, y solo te lo explica si lo pides. «Revelar esta casilla» completa una casilla para que puedas seguir. Ambas cosas cuentan como pistas, y aun así puedes ganar.
help-privacy = ¿Se envía algo a alguna parte?
help-privacy-answer = No. No hay cuenta ni rastreo, y tras la primera visita Ninefold funciona sin conexión. Tus partidas se quedan en este navegador. Para trasladarlas, expórtalas desde «Partidas y récords».

help-history = Cifras e historia
help-fewest-clues = Ningún sudoku válido tiene menos de 17 números iniciales. Gary McGuire, Bastian Tugemann y Gilles Civario lo demostraron con medios informáticos en 2012.
help-grid-count = Existen unas 6,67×10²¹ cuadrículas completas.
help-symbols = Los números son solo símbolos. Con nueve letras o nueve colores, el sudoku sería el mismo.
help-name = El pasatiempo nació en Estados Unidos como Number Place. La editorial japonesa Nikoli lo bautizó en 1984 con una frase que acabó abreviada en «sudoku». The Times de Londres lo difundió a partir de 2004.

help-about = Acerca de Ninefold
help-version = Versión { $version }. Es software libre, con licencia MIT o Apache 2.0.
help-languages = Ninefold está escrito en inglés. Sus traducciones son obra de un modelo de lenguaje y aún no las han revisado hablantes nativos. Para corregir una o añadir un idioma, basta con editar un archivo de la carpeta crates/text/locales del código fuente de Ninefold; allí, docs/languages.md explica cómo.
help-licences = Avisos de licencia

## Print: the form

print-preset-week = Una semana
print-preset-week-about = Siete, de Fácil a Experto
print-preset-class = Una clase
print-preset-class-about = Treinta de nivel Fácil, con línea para el nombre
print-preset-young = Clase infantil
print-preset-young-about = Cuadrículas pequeñas con figuras, treinta hojas
print-preset-book = Un libro
print-preset-book-about = Cien, con portada e índice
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
print-kind-own = Mis propios sudokus
print-kind-blank = Cuadrículas vacías
print-number-of-grids = Cantidad de cuadrículas
print-more-about-puzzles = Tipo, tamaño y más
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
print-book-fold = Libro y cuadernillo
print-make-book = Hacer un libro
print-make-book-about = Con portada, índice, las reglas y una portadilla por nivel.
print-subtitle = Subtítulo
print-author = Autor
print-copyright = Página de créditos
print-copyright-example = Tu aviso de derechos de autor, la edición y el ISBN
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
print-making-pdf = Creando el PDF…
print-printable-format = Formato de impresión
print-printable-about = Desactiva «Formato de impresión» para jugar o reemplazar sudokus sueltos.
print-as-text = Como texto
print-format-line = Una línea
print-format-grid = Nueve líneas
print-format-boxed = Con recuadros
print-format-csv = CSV
print-format-json = JSON
print-copy-all = Copiar todos
print-copied-all = Se copiaron todos los sudokus.
print-download-text = Descargar texto
print-pages-as-printed = Las páginas tal como se imprimirán
print-card-name = { $number }. { $level }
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
house-row = la fila { $number }
house-column = la columna { $number }
cell-name = f{ $row }c{ $column }
cell-in-words = la fila { $row }, columna { $column }
candidate = el { $digit } en { $cell }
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
rule-diagonal = { $symbols ->
    [shapes] Las dos diagonales largas también llevan las { $side } figuras.
   *[digits] Las dos diagonales largas también llevan del 1 al { $side }.
}
rule-jigsaw = { $symbols ->
    [shapes] Cada fila, columna y región delimitada lleva las { $side } figuras, sin repetir.
   *[digits] Cada fila, columna y región delimitada lleva los números del 1 al { $side }, sin repetir.
}
rule-killer = Cada jaula punteada suma lo que indica su número pequeño, sin repetir números.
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

## Layouts that cannot be

layout-region-cells = Las regiones abarcan { $count } casillas, pero la cuadrícula tiene { $needed }.
layout-region-size = { $count ->
    [one] La región de { $cell } tiene 1 casilla, pero necesita { $needed }.
   *[other] La región de { $cell } tiene { $count } casillas, pero necesita { $needed }.
}
layout-cage-off-grid = Una jaula no tiene casillas, o tiene alguna fuera de la cuadrícula. Las casillas se cuentan desde 0.
layout-clue-off-grid = Una marca no tiene casillas, o tiene alguna fuera de la cuadrícula. Las casillas se cuentan desde 0.
layout-line-broken = La línea no puede pasar por { $cell }. Una línea tiene dos casillas o más, cada una junto a la anterior, y ninguna repetida.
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
    [author] El nombre del autor tiene { $length } caracteres; el máximo es { $most }.
   *[copyright] La página de créditos tiene { $length } caracteres; el máximo es { $most }.
}
sheet-text-character = Falta en la fuente: { $character } (U+{ $code }). { $text ->
    [subtitle] El subtítulo admite letras latinas, griegas y cirílicas.
    [author] El nombre del autor admite letras latinas, griegas y cirílicas.
   *[copyright] La página de créditos admite letras latinas, griegas y cirílicas.
}
sheet-inch-words = in, pulg, pulgada, pulgadas
sheet-no-unit = Añade la unidad: mm, cm o pulg.
sheet-page-size = Indica un ancho y un alto de { $least } a { $most } mm, como 170 × 240 mm o 7 × 10 pulg.
sheet-margin = Indica un solo margen de { $least } a { $most } mm, como 15 mm o 0,5 pulg.
sheet-no-room = Las cuadrículas no caben. Elige un papel más grande, márgenes menores o menos cuadrículas por página.
sheet-small-answers = Las soluciones miden solo { $millimetres } mm de ancho y se leen mal.
sheet-small-sums = A este tamaño, las sumas de las jaulas se leen mal. Pon menos sudokus por página.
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
read-size = Esta cuadrícula es de { $side }×{ $side } ({ $cells } casillas); solo se admiten 9×9, 6×6 y 4×4.
read-small-size = Esta cuadrícula es de { $side }×{ $side } ({ $cells } casillas); solo se admite 9×9.
read-other-kind = Este sudoku es de tipo { $variant }; solo se admiten los clásicos.
read-not-of-size = Carácter inesperado { $character } en { $cell }. Una cuadrícula de { $size } admite del 1 al { $side }, y 0 o un punto en las casillas vacías.
read-row-count-of-size = Hay { $count } filas, pero una cuadrícula de { $size } necesita { $side }.
read-row-lengths-of-size = Cada fila de una cuadrícula de { $size } necesita { $side } casillas, pero { $rows }.
read-puzzle-length = El campo «puzzle» tiene { $count } casillas, pero necesita 16, 36 u 81.
read-json = Este sudoku no es el JSON esperado: { $cause }.
read-damaged = { $form ->
    [solo] Parece un identificador de partida de Solo, pero está cortado o dañado.
    [short-killer] Parece un Killer en el formato de 81 caracteres de los foros, pero está cortado o dañado.
    [sumo-cue] Parece un Killer de SumoCue o JSudoku, pero está cortado o dañado.
    [sudoku-wiki] Parece un enlace de SudokuWiki, pero está cortado o dañado.
    [interactive-solver] Parece un enlace de Interactive Sudoku Solver, pero está cortado o dañado.
    [json] Este objeto JSON está cortado, así que puede faltar parte del sudoku o de sus reglas.
   *[link] Parece un enlace de Ninefold, pero está cortado o dañado.
}
format-refuses = En este formato no caben las reglas de un sudoku de tipo { $kind }. Usa JSON.
read-encoding = La codificación no es UTF-8, ni UTF-16 con marca de orden de bytes. Si es un archivo de texto, guárdalo como UTF-8.
read-unclear-edge = Las filas o columnas vacías que rodean esta tabla impiden saber dónde empieza la cuadrícula. Copia solo sus 9 por 9 casillas, o escribe 0 en las vacías.
read-quoted = «{ $words }»
read-other-rules = Este sudoku parece tener una regla que Ninefold no tiene: { $names }. Para leer la cuadrícula sin ella, quítala del texto.
read-clues-missing = { $rule ->
    [killer] El texto dice «{ $words }», pero no tiene jaulas en un formato que Ninefold lea. Quita eso y dibújalas en «Resolver» con «Cambiar tipo».
    [jigsaw] El texto dice «{ $words }», pero no tiene regiones en un formato que Ninefold lea. Quita eso y dibújalas en «Resolver» con «Cambiar tipo».
   *[other] El texto dice «{ $words }», pero no tiene marcas de esa regla en un formato que Ninefold lea. Quita eso y dibújalas en «Resolver» con «Cambiar tipo».
}
read-late-rule = «{ $words }» nombra una regla tras el último sudoku, y no se ha aplicado. Ponlo encima de los sudokus a los que se refiere, o quítalo.
read-lone-map = Parece un mapa de regiones o jaulas, pero no tiene cuadrícula. Ponlo justo después de su sudoku.
read-sum-missing = Esto tiene un mapa de jaulas, pero falta la suma de la jaula «{ $letter }». Escribe las sumas debajo, como «a=12 b=7».
read-unread-link = Es un enlace a { $site }, cuyos sudokus suelen tener más reglas, y Ninefold no puede descomprimirlo. Pega la cuadrícula como texto o escríbela.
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
step-look-at-cell = Fíjate en la casilla de la fila { $row }, columna { $column }.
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
step-add-up = Suma las jaulas de { $houses }.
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
step-clue-limits = { $rule } En { $cells }, se descarta un candidato si no encaja con los números que quedan.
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
technique-remote-pair = Par remoto
technique-avoidable-rectangle = Rectángulo evitable
technique-simple-colouring = Coloreado simple
technique-hidden-rectangle = Rectángulo oculto
technique-sue-de-coq = Sue de Coq
technique-grouped-chain = Cadena con grupos
technique-als-xy-wing = ALS-XY-Wing
technique-net-with-patterns = Red con patrones
technique-nested-net = Red anidada

## Lessons: each technique's idea, and how to spot it

chapter-singles = Únicos
chapter-singles-summary = Bastan para los niveles Fácil y Medio.
lesson-of-last-cell-idea = Cada fila, columna y caja lleva cada número una vez. Cuando ocho de sus casillas están llenas, en la novena va el número que falta.
lesson-of-last-cell-spotting = Tras escribir un número, mira si en su fila, su columna o su caja queda un solo hueco.
lesson-of-hidden-single-idea = Cada número tiene que ir en algún lugar de cada fila, columna y caja. Si ese mismo número, ya colocado en otras partes, descarta ahí todas las casillas vacías menos una, va en esa.
lesson-of-hidden-single-spotting = Elige un número que abunde en el tablero y sigue sus filas y columnas hasta una caja donde falte.
lesson-of-naked-single-idea = Invierte la pregunta: no dónde puede ir un número, sino qué puede ir en una casilla. Si entre su fila, su columna y su caja hay ocho números distintos, en la casilla va el noveno.
lesson-of-naked-single-spotting = Prueba las casillas donde una fila muy llena se cruza con una columna muy llena.
chapter-subsets = Intersecciones y subconjuntos
chapter-subsets-summary = Lo que añade el nivel Difícil. A partir de aquí, los pasos eliminan candidatos: los números que aún pueden ir en una casilla.
lesson-of-pointing-idea = Si todos los lugares de un número en una caja están en una misma línea, esa línea tendrá el número dentro de la caja. Se puede eliminar del resto de la línea.
lesson-of-pointing-spotting = Se ve en las notas: un número aparece solo dos o tres veces en una caja, en línea recta.
lesson-of-claiming-idea = Si todos los lugares de un número en una línea están en una misma caja, esa caja tendrá el número en esa línea. Se puede eliminar del resto de la caja.
lesson-of-claiming-spotting = Toma una fila o una columna con pocos huecos y mira si algún número que le falta cabe solo en una de sus tres cajas.
lesson-of-naked-pair-idea = Dos casillas de una fila, columna o caja que tienen los mismos dos candidatos, y ningún otro, se reparten esos dos números. Ninguna otra casilla de esa unidad puede llevarlos.
lesson-of-naked-pair-spotting = Con todas las notas puestas, busca casillas gemelas.
lesson-of-hidden-pair-idea = Si dos números solo pueden ir en las mismas dos casillas de una fila, columna o caja, las ocupan. Los demás candidatos de esas dos casillas se pueden eliminar.
lesson-of-hidden-pair-spotting = Busca dos números anotados en las mismas dos casillas y en ninguna otra de su fila, columna o caja.
lesson-of-naked-triple-idea = Tres casillas de una fila, columna o caja que entre todas solo admiten tres números agotan esos números. Basta con que cada casilla tenga dos de los tres: 12, 23 y 13 forman un trío.
lesson-of-naked-triple-spotting = Deja de lado las casillas con cuatro o más candidatos y prueba las demás de tres en tres.
lesson-of-hidden-triple-idea = Si tres números solo pueden ir en las mismas tres casillas de una fila, columna o caja, las ocupan, y los demás candidatos de esas casillas se pueden eliminar.
lesson-of-hidden-triple-spotting = En una unidad con muchos huecos, apunta los números que solo tienen dos o tres lugares.
chapter-wings = Peces, alas y rectángulos
chapter-wings-summary = Lo que añade el nivel Experto.
lesson-of-x-wing-idea = En dos filas, un número solo puede ir en las mismas dos columnas. Caiga como caiga, cada columna lo recibe en una de esas filas, así que se elimina del resto de ambas columnas. Filas y columnas pueden intercambiar los papeles.
lesson-of-x-wing-spotting = Resalta un número y busca cuatro de sus lugares en las esquinas de un rectángulo.
lesson-of-swordfish-idea = Un X-Wing de tres líneas: en tres filas, un número se limita a las mismas tres columnas. Esas filas agotan el número en esas columnas. Una fila puede tener solo dos de los tres lugares.
lesson-of-swordfish-spotting = Resalta un número y compara las líneas en las que tiene dos o tres lugares.
lesson-of-skyscraper-idea = Un número tiene solo dos lugares en cada una de dos líneas paralelas, y un extremo de cada una está en una misma línea transversal. Esos dos extremos no pueden ser verdaderos a la vez, así que lo es alguno de los otros dos. Una casilla que vea estos dos últimos pierde el número.
lesson-of-skyscraper-spotting = Busca un X-Wing con una esquina desplazada.
lesson-of-two-string-kite-idea = Un número tiene solo dos lugares en una fila y dos en una columna, y un extremo de cada una está en la misma caja. Esos dos no pueden ser verdaderos a la vez, así que lo es alguno de los otros dos. La casilla que ve estos dos últimos pierde el número.
lesson-of-two-string-kite-spotting = Parte de una caja donde coincidan, sin compartir casilla, una fila y una columna con dos lugares cada una.
lesson-of-turbot-fish-idea = Los dos únicos lugares de un número en una unidad forman un enlace fuerte: si uno es falso, el otro es verdadero. Une dos enlaces fuertes por extremos que se vean, y alguno de los extremos libres tendrá que ser verdadero. En un Turbot Fish, uno de los enlaces está en una caja.
lesson-of-turbot-fish-spotting = Busca una caja con dos lugares para un número y sigue las líneas de cada uno.
lesson-of-empty-rectangle-idea = En una caja, un número se limita a una fila y una columna, como una cruz. Si no está en un brazo, está en el otro. Un enlace fuerte con un extremo alineado con un brazo elimina entonces el número de la casilla alineada con su otro extremo y con el otro brazo.
lesson-of-empty-rectangle-spotting = Busca una caja donde los lugares de un número formen una L, una T o una cruz.
lesson-of-xy-wing-idea = Una casilla pivote tiene dos candidatos, X e Y. Ve una casilla con X y Z, y otra con Y y Z. Sea cual sea el pivote, una de esas alas es Z, así que una casilla que vea las dos alas no lo es.
lesson-of-xy-wing-spotting = Entre las casillas con dos candidatos, busca tres que reúnan tres números.
lesson-of-xyz-wing-idea = Como un XY-Wing, pero el propio pivote también puede ser Z. Una de las tres casillas es Z, así que solo lo pierde una casilla que vea las tres.
lesson-of-xyz-wing-spotting = Parte de una casilla con tres candidatos que tenga un ala en su caja y otra en una de sus líneas.
lesson-of-finned-x-wing-idea = Un X-Wing al que le sobran uno o dos lugares, la aleta, en la caja de una esquina. O la aleta es verdadera o se cumple el X-Wing. Así que solo son seguras las eliminaciones en casillas que además ven la aleta.
lesson-of-finned-x-wing-spotting = Cuando un X-Wing casi funcione, mira si todos los lugares que sobran comparten caja con una esquina.
lesson-of-grouped-turbot-idea = El extremo de un enlace fuerte puede ser un grupo: dos o tres casillas de una misma caja y una misma línea. «En algún lugar de este grupo» funciona igual que una sola casilla, siempre que la siguiente vea el grupo entero.
lesson-of-grouped-turbot-spotting = Busca una línea en la que un número se limite a dos cajas.
lesson-of-w-wing-idea = Dos casillas que no se ven tienen los mismos dos candidatos, X e Y. Si X tiene solo dos lugares en alguna unidad, y cada uno ve una de las casillas, no pueden ser X las dos. Alguna es Y, así que una casilla que vea ambas no lo es.
lesson-of-w-wing-spotting = Busca casillas gemelas alejadas y, después, una unidad que las conecte.
lesson-of-unique-rectangle-idea = Cuatro casillas vacías en dos filas, dos columnas y dos cajas no pueden acabar solo con los mismos dos números, porque podrían intercambiarse y dar una segunda solución. Así que alguno de sus candidatos extra es verdadero. Esto solo vale si se sabe que el sudoku tiene una sola solución, y Ninefold lo demuestra antes.
lesson-of-unique-rectangle-spotting = Busca dos o tres esquinas de un rectángulo con el mismo par.
lesson-of-unique-loop-idea = Un rectángulo único estirado hasta formar un anillo de seis o más casillas, con dos en cada fila, columna y caja que toca. El par podría intercambiarse en todo el anillo, así que algún candidato extra tiene que ser verdadero.
lesson-of-unique-loop-spotting = Sigue de caja en caja un par que aparezca una y otra vez.
chapter-patterns = Patrones mayores
chapter-patterns-summary = Para el nivel Maestro.
lesson-of-naked-quad-idea = Cuatro casillas de una fila, columna o caja que entre todas solo admiten cuatro números agotan esos números.
lesson-of-naked-quad-spotting = Búscalo en una unidad con ocho o nueve huecos; con menos, un subconjunto oculto más pequeño logra lo mismo.
lesson-of-hidden-quad-idea = Si cuatro números solo pueden ir en las mismas cuatro casillas de una fila, columna o caja, los demás candidatos de esas casillas se pueden eliminar.
lesson-of-hidden-quad-spotting = Es poco frecuente y necesita una unidad completamente vacía.
lesson-of-jellyfish-idea = Un pez de cuatro líneas: en cuatro filas, un número se limita a las mismas cuatro columnas, y se elimina del resto de esas columnas.
lesson-of-jellyfish-spotting = Prueba con un número que apenas se haya colocado.
lesson-of-finned-swordfish-idea = Un Swordfish al que le sobran lugares en una caja. O uno de ellos es verdadero o se cumple el Swordfish, así que, dentro de esa caja, las demás casillas de sus líneas transversales pierden el número.
lesson-of-finned-swordfish-spotting = Cuando un Swordfish casi funcione, mira si todos los lugares que sobran comparten caja.
lesson-of-finned-jellyfish-idea = Un Jellyfish al que le sobran lugares en una caja. Como con cualquier aleta, solo son seguras las eliminaciones en casillas que ven todos los lugares que sobran.
lesson-of-finned-jellyfish-spotting = Déjalo para el final, y búscalo en un número al que le queden muchos lugares.
lesson-of-bug-idea = Si cada casilla vacía tuviera dos candidatos, y cada número, dos lugares en cada unidad, el sudoku no tendría solución o tendría más de una. Es la «tumba universal bivalor» (BUG, en inglés). Los candidatos que la evitan no pueden ser todos falsos.
lesson-of-bug-spotting = Cerca del final, busca la casilla, o las dos, con más de dos candidatos, y el número que aparece tres veces en sus unidades.
lesson-of-wxyz-wing-idea = Tres casillas de una unidad admiten entre todas cuatro números, y una cuarta casilla tiene dos de ellos. Uno de los dos, si va en la cuarta, queda excluido de las otras tres, que entonces necesitan todos los demás. En cualquier caso, el otro está en alguna de las cuatro casillas.
lesson-of-wxyz-wing-spotting = Parte de una casilla con dos candidatos y recorre las unidades que toca.
lesson-of-vwxyz-wing-idea = Un WXYZ-Wing con una casilla más: cuatro casillas con cinco números, unidas a una casilla con dos.
lesson-of-vwxyz-wing-spotting = Parte de una unidad con cinco huecos y deja uno fuera.
chapter-chains = Cadenas
chapter-chains-summary = Para lo más difícil del nivel Maestro.
lesson-of-x-chain-idea = Enlaces fuertes de un mismo número, unidos uno tras otro por casillas que se ven. Si el primer extremo es falso, el último es verdadero, así que una casilla que vea ambos extremos pierde el número.
lesson-of-x-chain-spotting = Marca las unidades en las que el número tiene dos lugares y enlázalas.
lesson-of-xy-chain-idea = Un camino de casillas con dos candidatos, en el que cada una fuerza la siguiente. Si la primera no es Z, lo es la última, así que una casilla que vea ambos extremos no es Z.
lesson-of-xy-chain-spotting = Elige una casilla con dos candidatos, supón uno y sigue sus consecuencias.
lesson-of-alternating-inference-chain-idea = La cadena general. Un enlace fuerte dice «si no es esto, es aquello»; uno débil, «si es esto, no es aquello». Altérnalos, dentro de casillas o de unidades, empezando y terminando por uno fuerte. Alguno de los dos extremos es verdadero.
lesson-of-alternating-inference-chain-spotting = Apóyate en casillas con dos candidatos y en números con dos lugares, y cambia de número dentro de una casilla.
lesson-of-als-xz-idea = Un conjunto casi bloqueado (ALS, en inglés) está formado por casillas de una unidad y tiene un candidato más que casillas. Si dos conjuntos comparten un número X que solo uno de ellos puede llevar, el otro necesita todos sus demás números. Así que cualquier otro número Z que compartan está en alguno de los dos.
lesson-of-als-xz-spotting = Las casillas vacías de cualquier unidad, menos una, forman un conjunto así.
chapter-nets = Redes
chapter-nets-summary = El último recurso, que resuelve hasta los sudokus más difíciles.
lesson-of-nishio-idea = Supón que un número va en una casilla y sigue solo ese número. Si eso lo obliga a ir en una casilla de la que a la vez queda excluido, la suposición era falsa.
lesson-of-nishio-spotting = Prueba un candidato que eliminaría muchos otros del mismo número.
lesson-of-forcing-chain-idea = Toma cada candidato de una casilla, o cada lugar de un número en una unidad, y sigue una cadena desde él. Uno de los casos es verdadero, así que también lo es aquello en lo que coincidan todos.
lesson-of-forcing-chain-spotting = Parte de una casilla con tres candidatos que vea casillas con dos.
lesson-of-forcing-net-idea = Una cadena con memoria: cada paso puede usar todo lo hallado hasta entonces, así que los caminos se separan y se juntan. Una suposición que acaba en contradicción es falsa, y lo que se deduce de todos los casos posibles es verdadero. No es adivinar, porque todo el razonamiento se puede comprobar.
lesson-of-forcing-net-spotting = Déjala para el final, y usa colores para no perderte.
lesson-of-remote-pair-idea = En una serie de casillas con los mismos dos candidatos, donde cada una ve la siguiente, los dos números se alternan. Por eso, dos casillas separadas por una cantidad impar de pasos llevan un número cada una, y una casilla que vea las dos no lleva ninguno de ellos.
lesson-of-remote-pair-spotting = Busca el mismo par en cuatro o más casillas y píntalas alternando dos colores.
lesson-of-avoidable-rectangle-idea = Un rectángulo único en el que ya has resuelto algunas esquinas. Ningún número inicial las fija, así que las demás no deben completar un patrón de dos números que puedan intercambiarse.
lesson-of-avoidable-rectangle-spotting = Busca dos o tres números tuyos en las esquinas de un rectángulo que ocupe dos cajas, sin números iniciales en ninguna esquina.
lesson-of-simple-colouring-idea = Cuando un número tiene solo dos lugares en una unidad, uno es verdadero y el otro, falso. Dales dos colores y sigue por otras unidades así. Uno de los colores es verdadero en todas sus casillas. Por tanto, una casilla que vea ambos colores pierde el número, y un color que se repita en una unidad es falso.
lesson-of-simple-colouring-spotting = Muestra los candidatos de un número y empieza por una unidad que tenga solo dos.
lesson-of-hidden-rectangle-idea = Un rectángulo único escondido tras muchos candidatos extra. Cuando uno de sus números no tiene más lugares en la línea de un lado, un candidato de una esquina fuerza la siguiente. Si fuerza en las cuatro esquinas dos números que podrían intercambiarse, es falso.
lesson-of-hidden-rectangle-spotting = Parte de una esquina con solo dos candidatos. Mira si uno de ellos se limita al rectángulo en la fila y la columna de la esquina opuesta.
lesson-of-sue-de-coq-idea = Dos o tres casillas del cruce de una caja con una línea reúnen dos candidatos más que casillas. Otras casillas de la caja se ocupan de algunos de esos números, y otras de la línea, del resto. En total hay tantos números como casillas, y ninguno puede estar dos veces, así que cada uno está una vez.
lesson-of-sue-de-coq-spotting = Busca dos casillas que reúnan cuatro candidatos, de los que dos formen un par en su caja y los otros dos, un par en su línea.
lesson-of-grouped-chain-idea = Una cadena de inferencias alternas en la que un nodo puede ser un grupo: los dos o tres lugares de un número en el cruce de una caja con una línea. El grupo es verdadero si el número está en alguna de sus casillas, y entonces lo excluye de toda casilla que vea el grupo entero.
lesson-of-grouped-chain-spotting = Cuando una cadena se detenga en una unidad con tres lugares, mira si dos de ellos comparten caja y línea.
lesson-of-als-xy-wing-idea = Un XY-Wing con conjuntos casi bloqueados en vez de sus tres casillas. El pivote comparte X con un ala e Y con la otra, y en cada pareja solo un conjunto puede llevar ese número. El pivote lleva X o Y, así que un ala necesita todos sus demás números, y un número Z común a las dos alas está en alguna de ellas.
lesson-of-als-xy-wing-spotting = Cuando un XY-Wing casi funcione, prueba a añadir una vecina a la casilla que tiene un candidato de más.
lesson-of-net-with-patterns-idea = Una red forzada que no se detiene cuando se acaban los únicos. Dentro de la suposición usa también candidatos bloqueados y pares, como harías en el propio sudoku, hasta que una casilla se queda sin números o un número, sin lugar.
lesson-of-net-with-patterns-spotting = Cuando una suposición se estanque, mira las unidades que más ha cambiado.
lesson-of-nested-net-idea = Dentro de una suposición, haz otra. Si esta lleva a una contradicción, su candidato se elimina y se continúa con la primera. Cada caso es una red pequeña, y todo puede comprobarse caso por caso. Solo la necesitan los sudokus más difíciles que se conocen.
lesson-of-nested-net-spotting = Elige suposiciones que dejen muchas casillas con dos candidatos, y apunta cada caso.
chapter-regions = Diagonales y regiones
chapter-regions-summary = Todas las técnicas anteriores sirven también para estos tipos. Estas dos son propias de ellos.
lesson-of-common-peer-idea = Un número tiene que ir en uno de sus lugares de una unidad. Vaya donde vaya, una casilla que vea todos esos lugares no puede llevarlo. Las diagonales, las regiones irregulares y las jaulas permiten que una casilla los vea por distintos caminos.
lesson-of-common-peer-spotting = Toma un número con dos o tres lugares en una diagonal o una región, y sigue la fila de uno hasta la columna de otro.
lesson-of-law-of-leftovers-idea = Tres filas contienen cada número tres veces, y tres regiones también. Cuando las regiones casi llenan las filas, las casillas que dejan sin cubrir llevan los mismos números que las que sobresalen. Un número que no puede estar en una parte tampoco puede estar en la otra. Lo mismo vale para cualquier cantidad de filas o columnas.
lesson-of-law-of-leftovers-spotting = Imagina rectas que atraviesen la cuadrícula y busca una que las regiones rebasen solo por unas pocas casillas.
chapter-killer = Killer
chapter-killer-summary = Lo que añaden las jaulas, de Fácil a Maestro.
lesson-of-cage-remainder-idea = Cuando a una jaula le queda una sola casilla vacía, resta de su suma los demás números. Lo que queda va en esa casilla.
lesson-of-cage-remainder-spotting = Tras escribir un número, mira las demás casillas de su jaula.
lesson-of-cage-combination-idea = En una jaula no se repite ningún número, así que pocas combinaciones dan su suma: 3 en dos casillas es 1+2, y 23 en tres es 6+8+9. Un número que no esté en ninguna de las combinaciones aún posibles no puede ir en la jaula.
lesson-of-cage-combination-spotting = Empieza por las jaulas pequeñas con sumas muy bajas o muy altas. En una partida, «Sumas» muestra las combinaciones.
lesson-of-rule-of-45-idea = Los números de una fila, columna o caja suman 45, o 21 en una cuadrícula de 6×6. Si sus jaulas cubren todas sus casillas menos una, esa casilla vale lo que les falta para el total. Si la cubren entera y una casilla más, esa casilla vale lo que les sobra.
lesson-of-rule-of-45-spotting = Busca una caja o una línea del borde que quede casi cubierta por jaulas enteras.
lesson-of-locked-in-cage-idea = Si todas las combinaciones de una jaula incluyen cierto número, una casilla que vea todos sus lugares en la jaula no puede llevarlo. También funciona al revés: si en una unidad un número solo cabe dentro de una jaula, se descartan las combinaciones que no lo incluyen.
lesson-of-locked-in-cage-spotting = Compara las combinaciones de una jaula: 8 en tres casillas es 1+2+5 o 1+3+4, así que siempre lleva un 1.
lesson-of-innies-and-outies-idea = La regla del 45 vale para varias unidades a la vez: dos filas suman 90, y tres cajas, 135. Las casillas que las jaulas enteras dejan sin cubrir son las interiores, y las que sobresalen, las exteriores. Cada grupo tiene una suma conocida, así que funciona como una jaula más, aunque en él puede repetirse un número entre casillas que no se ven.
lesson-of-innies-and-outies-spotting = Avanza desde un borde, fila a fila o columna a columna, y detente donde pocas jaulas crucen el límite.
lesson-of-innie-outie-difference-idea = Cuando las jaulas dejan casillas sin cubrir y además sobresalen, la regla del 45 da la diferencia entre ambas partes. Si la casilla exterior vale 7 más que la interior, solo pueden ser 8 y 1, o 9 y 2.
lesson-of-innie-outie-difference-spotting = Busca una unidad con una casilla interior y una exterior; cuanto mayor sea la diferencia, mejor.

## Pictures

picture-damaged = Esta imagen está dañada o incompleta y no se puede abrir.
picture-too-large = Esta imagen tiene más de { $most } megapíxeles. Usa una más pequeña.
picture-no-grid = No se encontró ninguna cuadrícula de 9×9 en esta imagen.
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
