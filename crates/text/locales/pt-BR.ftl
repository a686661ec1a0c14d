### Brazilian Portuguese. Model-made, and not yet reviewed by native speakers. docs/languages.md says how to correct it.
### Glossary: puzzle = sudoku; game = jogo; grid = grade; board = tabuleiro; cell = célula (L4C6); digit = número;
###   row = linha; column = coluna; line (a row or a column) = fileira; box = bloco; region = região; house = unidade;
###   cage = gaiola; clue, given = pista; hint = dica; candidate = candidato; note = nota; my entries = meus números;
###   step = passo; link = ligação; chain = cadeia; net = rede; fin = barbatana; guess = chute; streak = sequência;
###   rating = índice; effort = esforço; answer key = gabarito; batch = lote; innie, outie = célula interna, externa.
### The reader is "você". Houses, cages and cell-in-words carry their article, which -contractions joins to a preposition.
### Singulars are selected by [1], because [one] also matches 0.

## What a program knows of every language, without downloading it

universal-language = Português (Brasil)
universal-week-title = Uma semana de Sudoku
universal-plain-title = Sudoku
universal-large-title = Sudoku em letra grande
universal-race-title = Corrida de Sudoku

## The language

-thousands = .
-contractions =
    em a = na
    em o = no
    em as = nas
    em os = nos
    de a = da
    de o = do
    de as = das
    de os = dos
    a a = à
    a o = ao
    por a = pela
    por o = pelo

locale = pt-BR
decimal = { $whole },{ $tenths }
language = Idioma
language-about = As traduções foram feitas por um modelo de linguagem e ainda não foram revisadas por falantes nativos.
language-corrections = Como corrigir ou adicionar uma tradução
language-failed = Não foi possível baixar esse idioma. Recarregue a página, o que também traz qualquer versão nova. Se estiver off-line, conecte-se antes.
language-reloads = Mudar o idioma recarrega esta página. Nem tudo está salvo, então exporte antes seus jogos.
ninefold = Ninefold

## The pages before the app has loaded, and the site around it

site-name = Ninefold
site-description = Jogue, resolva, aprenda e imprima Sudoku no seu navegador. Sem cadastro e sem rastreamento.
site-needs-script = O Ninefold funciona no seu navegador e precisa de JavaScript. Ative-o para este site e recarregue a página.
site-slow = Está demorando mais do que deveria. Verifique sua conexão e recarregue a página. Seus jogos salvos estão seguros.
site-too-old = Este navegador é antigo demais para o Ninefold ou está com o WebAssembly desativado. Use Chrome ou Edge 111, Firefox 121, Safari 16.4 ou uma versão mais recente.
site-not-loaded = Não foi possível carregar o Ninefold. Verifique sua conexão e recarregue a página.
site-crashed = O Ninefold teve uma falha e parou. Recarregue a página para continuar.
site-games-safe = Seus jogos salvos estão seguros.
site-reload = Recarregar
site-new-version = Há uma nova versão pronta.
site-update = Atualizar
site-later = Depois
loading = Carregando…

## Pages

play = Jogar
solve = Resolver
learn = Aprender
print = Imprimir
help = Ajuda
tab-title = { $page } · Ninefold
play-title = Jogar Sudoku
solve-title = Resolver um sudoku
learn-title = Aprender técnicas de Sudoku
title-of-print = Imprimir sudokus
title-of-help = Ajuda
solve-lead = Travou em um sudoku? Traga uma foto, uma captura de tela ou um texto, ou digite-o. A solução só aparece se você pedir.
learn-lead = Das regras ao nível Mestre, uma técnica de cada vez.
print-lead = Uma folha ou um livro inteiro. Todo sudoku tem solução única e dispensa chutes.
lead-of-help = As regras, as páginas e como tudo funciona.
not-found = Página não encontrada
not-found-lead = Não há nada neste endereço.
play-a-puzzle = Jogar um sudoku

## Shared controls and notices

close = Fechar
dismiss = Dispensar
cancel = Cancelar
undo = Desfazer
undo-that = Desfazer
try-again = Tentar de novo
previous-page = Página anterior
next-page = Próxima página
place-in-list = Posição na lista
pager-place = { NUMBER($first) }–{ NUMBER($last) } de { NUMBER($count) }
puzzle = Sudoku
puzzles = { $count ->
    [1] 1 sudoku
   *[other] { NUMBER($count) } sudokus
}
level = Nível
not-saving = Não é possível salvar: o armazenamento está cheio ou bloqueado. Fechar a aba perde o que é novo.
export = Exportar
worker-failed = Uma parte do Ninefold não carregou ou parou. Recarregue a página, o que também traz qualquer versão nova. Se estiver off-line, conecte-se antes.
part-failed = Não foi possível baixar esta parte do Ninefold. Recarregue a página, o que também traz qualquer versão nova. Se estiver off-line, conecte-se antes.
download-refused = O navegador recusou o download.
copy-by-hand = Copie este texto
copy-by-hand-about = Este navegador não deixou o Ninefold usar a área de transferência. O texto está selecionado: copie-o daqui.
text-to-copy = Texto para copiar

## The board, as a screen reader hears it

sudoku-board = Tabuleiro de Sudoku
cell-place = Linha { $row }, coluna { $column }, bloco { $region }
cell-place-in-region = Linha { $row }, coluna { $column }, região { $region }
cell-on-diagonal = em { $diagonal }
cell-in-cage = { $count ->
    [1] em { $cage }, com 1 célula
   *[other] em { $cage }, com { $count } células
}
circle = círculo
triangle = triângulo
square = quadrado
star = estrela
heart = coração
diamond = losango
cell-empty = vazia
cell-blank = em branco
cell-given = pista
cell-revealed = da solução
cell-conflict = conflito
cell-wrong = erro
cell-marked = marcada
cell-supposed = suposição
cell-tinted-note = { $digit } em { $colour }
cell-repaired = corrigida
cell-corner-notes = notas de canto { $digits }
cell-centre-notes = notas { $digits }
cell-candidates = candidatos { $digits }
yellow = amarelo
green = verde
blue = azul
purple = roxo
orange = laranja
grey = cinza
house-read-out = { CAPITAL($house) }: { $digits }.
undone = Desfeito. { $cell }
redone = Refeito. { $cell }
paused = Jogo pausado.
playing = Jogo em andamento.
house-complete = Você completou { $house }.
digit-complete = { CAPITAL($digit) }: todos os lugares preenchidos.
solution-shown = A solução está visível.
solution-hidden = A solução está oculta.
puzzle-opened = { $clues ->
    [1] Sudoku com 1 pista.
   *[other] Sudoku com { $clues } pistas.
}

## What goes with a drawn step

cell-gloss = { $cell } quer dizer linha { $row }, coluna { $column }.
row-label = L{ $row }
column-label = C{ $column }
lesson-link = Lição: { $technique }
legend-true = verdadeiro na cadeia
legend-false = falso na cadeia
legend-pattern = o padrão
legend-extra = ligação ou extra
legend-one-colour = uma cor
legend-other-colour = a outra
legend-in-line = números da fileira
legend-leads-to = leva a
scene-of-total = Parte { $number } de { $total }
case-scene-of-total = Caso { $case } · parte { $number } de { $total }
previous-scene = Parte anterior
next-scene = Próxima parte
legend-placed = colocado
legend-removed = eliminado
legend-strong = ligação forte
legend-weak = ligação fraca

## Play

new-game = Novo jogo
new-game-short = Novo
daily-game = Diário { $level }
daily-game-of = { $game } de { $date }
practice-game = Treino { $level }
practice = Treino
pause = Pausar
paused-heading = Pausado
resume = Continuar
more = Mais
making-puzzle = Criando seu sudoku…
proving-link = Verificando se este sudoku tem solução única…
key-left = { $count ->
    [0] { $digit }, não falta nenhum
    [1] { $digit }, falta 1
   *[other] { $digit }, faltam { $count }
}
key-colour = { $digit }, { $colour }
mode-digits = Números
mode-corner = Notas de canto
mode-corner-short = Canto
mode-centre = Notas
mode-colours = Cores
mode-corner-about = Notas de canto: números pequenos na borda da célula, para marcar onde um número pode entrar.
mode-centre-about = Notas ativadas: agora os números saem pequenos, para marcar o que pode entrar na célula.
needs-expert-tools = Essa é uma das ferramentas avançadas. Ative-as em Configurações.
automatic-notes = Notas automáticas
automatic-notes-on = Agora as células vazias mostram o que ainda cabe nelas. Use Notas para riscar um número.
automatic-notes-off = Suas próprias notas voltaram.
automatic-notes-fill-themselves = As notas automáticas estão ativadas, então já está tudo anotado.
automatic-notes-stay = Para riscar uma nota automática, ative Notas e pressione o número dela.
not-a-candidate = Esse número não cabe aqui, por isso não aparece nas notas automáticas.
menu-stuck = Se você travar
menu-this-game = Este jogo
reveal-cell = Revelar esta célula
reveal-a-cell = Revelar uma célula
cell-was-revealed = Célula revelada. Conta como dica.
cell-is-right = Essa célula já está certa. Escolha uma vazia.
redo = Refazer
erase = Apagar
check = Conferir
hint = Dica
fill-candidates = Anotar todos os candidatos
fill-candidates-about = Uma só vez, como notas: todo número que ainda cabe
show-solution = Mostrar solução
hide-solution = Ocultar solução
restart = Recomeçar
share = Compartilhar
import-puzzle = Importar um sudoku
games-and-records = Jogos e recordes
settings = Configurações
keyboard-shortcuts = Atalhos de teclado
rewind = Voltar para antes do meu primeiro erro
restarted = Jogo recomeçado. Use Desfazer para recuperar tudo.
wrong-start-erased = Os números errados que vieram com esta posição foram apagados. “Desfazer” os traz de volta.
went-back = { $count ->
    [1] Você voltou uma jogada. Use Refazer para recuperá-la.
   *[other] Você voltou { $count } jogadas. Use Refazer para recuperá-las.
}
hide-solution-first = Oculte a solução para continuar jogando.
other-game-kept = Seu outro jogo está guardado em “Jogos e recordes”.
solution-seen-before = Você já viu a solução deste sudoku, então ele não vai contar como vitória.
back-in-own-game = Esse link é do seu próprio jogo, então você voltou a ele.
position-has-notes = Esta posição tem notas próprias, então as notas automáticas estão desligadas nela.
other-game-unsaved = Seu outro jogo fica em “Jogos e recordes” até esta aba ser fechada.

## The rules, beside a first game

rules = As regras
rules-goal = Preencha a grade para que cada linha, coluna e bloco 3×3 tenha os números de 1 a 9, sem repetir.
rules-entering = Escolha uma célula vazia e depois um número.
rules-conflict = O vermelho indica um número repetido.
rules-tools = Na dúvida, use Notas ou peça uma Dica.
close-rules = Fechar as regras

## A cage's combinations

sums = Somas
cage-combinations = Combinações da gaiola
sum-in-cells = { $count ->
    [1] { $sum } em 1 célula:
   *[other] { $sum } em { $count } células:
}
in-no-cage = Esta célula não está em nenhuma gaiola.
way-is-ruled-out = descartada

## Hints and checks

puzzle-needs = Este sudoku exige “{ $technique }” em algum momento, e nada mais difícil.
mend-notes = Completar essas notas
notes-mended = Essas células voltaram a ter todos os seus candidatos.
hint-anyway = Dica mesmo assim
full-but-wrong = O tabuleiro está cheio, mas há algo errado.
show-where = Mostrar onde
no-mistakes = Nenhum erro até agora.
wrong-entries = { $count ->
    [1] Há um número errado, em { $cells }.
   *[other] Há { $count } números errados, em { $cells }.
}
looking-for-hint = Procurando uma dica…
hint-technique = { $nudge } Técnica: { $technique }.
hint-explanation = { $technique }. { $explanation }
which-technique = Qual técnica?
explain-it = Explicar
apply-it = Aplicar
close-hint = Fechar a dica
hint-applied = Eliminação feita. As notas das células marcadas mostram o que restou.
next-hint = Próxima dica
solution-warning = Se você vir a solução, este jogo não contará como vitória.
daily-solution-warning = Se você vir a solução, este jogo não contará como vitória nem para a sua sequência.
show-anyway = Mostrar mesmo assim
keep-playing = Continuar jogando
this-is-the-solution = Esta é a solução. Seus números continuam guardados.

## The expert's analysis

analysis-tools = Ferramentas de análise
close-tools = Fechar as ferramentas
tool-digit = Número
tool-pairs = Pares
tool-tint = Cor
tool-strong = Forte
tool-weak = Fraca
tool-steps = Passos
tool-none = As teclas escrevem normalmente.
tool-digit-about = Pressione um número para ver onde ele cabe.
tool-tint-about = Toque em uma nota.
tool-link-start = Toque na nota em que a ligação começa.
tool-link-end = Agora toque na outra ponta.
tool-needs-notes = Esta ferramenta precisa de notas.
no-such-note = A célula selecionada não tem essa nota.
clear-marks = Limpar tudo
all-steps-here = Todos os passos possíveis
all-steps-about = { $count ->
    [0] A lógica do Ninefold não encontra nenhum passo aqui.
    [1] Um passo, tomando suas notas como candidatos. Abri-lo conta como dica.
   *[other] { $count } passos, tomando suas notas como candidatos. Abrir uma técnica conta como dica.
}
group-of-steps = { $technique } ({ $count })

## A game's review

review = Revisão
reviewing = Revendo seu jogo…
where-time-went = Onde o tempo foi gasto
laps-about = Uma barra para cada número, na ordem em que você os encontrou: { $mean } em média e { $longest } no máximo. As coloridas, se houver, são os momentos abaixo.
moments = Momentos para aprender
no-moments = Nenhum erro, nenhuma dica, nenhuma demora e nenhum salto à frente da lógica. Belo jogo.
no-moments-with-help = Nenhum erro, nenhuma demora e nenhum salto à frente da lógica.
all-moments = Mostrar todos os { $count }
moment-mistake = { $time } · Erro: { $entry }
moment-hint = { $time } · Dica
moment-reveal = { $time } · Célula revelada: { $cell }
moment-leap = { $time } · Certo, mas à frente da lógica: { $entry }
moment-think = { $time } · Muito tempo pensando: { $length }
moment-step = O passo disponível: { $technique }
moment-elsewhere = Ainda não era a vez da célula contornada, { $cell }. O passo disponível era este:
position-then = A posição naquele momento
back-to-review = Voltar à revisão

## New game

kind-of-puzzle = Tipo de sudoku
size-of-grid = Tamanho da grade
shapes = Formas
easy-about = Um começo tranquilo
medium-about = Pede um olhar mais atento
hard-about = As notas começam a ajudar
expert-about = Padrões pela grade inteira
master-about = Raciocínios longos
by-clues = Escolher pela quantidade de pistas
by-clues-about = Pistas são os números que já vêm na grade. Com menos pistas costuma ser mais difícil, mas nem sempre.
clue-count = { $clues } pistas
about-levels = O que significam os níveis
continue-game = Continuar
more-unfinished = Mais { $count }

## The daily puzzle

daily = Diário
daily-puzzle = Sudoku diário
daily-with-streak = { $days ->
    [0] Sudoku diário
    [1] Sudoku diário, sequência de 1 dia
   *[other] Sudoku diário, sequência de { $days } dias
}
todays-puzzle = Sudoku de hoje
today-is = Hoje, { $date }
daily-offer = { $days ->
    [0] O sudoku de hoje chegou. Vença para começar uma sequência.
    [1] O sudoku de hoje chegou. Vença para aumentar sua sequência de 1 dia.
   *[other] O sudoku de hoje chegou. Vença para aumentar sua sequência de { $days } dias.
}
play-todays = Jogar o { $level } de hoje
another-level = Outro nível
not-now = Agora não
daily-is-over = Este é o sudoku de { $date }. Só o de hoje conta para a sua sequência.
daily-about = É o mesmo para todo mundo. Vença em qualquer nível até a meia-noite para aumentar sua sequência.
daily-counted = O dia de hoje já entrou na sua sequência. Amanhã haverá um novo sudoku.
past-daily-about = Você ainda pode vencer o de um dia anterior, mas ele não conta para a sua sequência.
daily-with-standing = { $game }, { $standing }
daily-begun = iniciado
daily-revealed = solução vista
daily-won = vitória
previous-month = Mês anterior
next-month = Próximo mês
won-on-the-day = vitória no dia
won-later = vitória depois do dia
day-with-mark = { $date }, { $mark }

## The end of a game

you-won = Você venceu!
finished = Concluído
solved = Resolvido
result = Resultado
time-and-hints = { $hints ->
    [0] { $time }, sem dicas
    [1] { $time }, com 1 dica
   *[other] { $time }, com { $hints } dicas
}
first-time = Seu primeiro tempo no nível { $level }: é a marca a superar.
first-unaided-time = Seu primeiro tempo sem dicas no nível { $level }: é a marca a superar.
hints-set-no-best = Só uma vitória sem dicas vale como melhor tempo.
best-time = Seu melhor tempo no nível { $level }, por { $margin } de diferença.
equal-best-time = Você igualou seu melhor tempo no nível { $level }.
faster-than-typical = { $margin } a menos que seu tempo típico, de { $typical }. Seu melhor é { $best }.
slower-than-typical = Seu tempo típico no nível { $level } é { $typical }, e o melhor, { $best }.
won-after-its-day = O dia deste sudoku já passou, então ele não conta para a sua sequência.
saw-solution = Você viu a solução, então este jogo não conta como vitória.
sets-no-record = Jogos repetidos, treinos e posições compartilhadas não valem recorde.
sets-no-time = Esta grade começou mais cheia que um sudoku Fácil, então o tempo não vale recorde.
best = Melhor
typical = Típico
another-puzzle = Outro sudoku { $level }
try-level = Tentar o { $level }
share-result = Compartilhar resultado
shared-result = Ninefold Sudoku, { $game }: resolvido em { $outcome }.
copied-result = Resultado copiado, com um link para o sudoku.
play-again = Jogar este de novo

## Sharing and links

copy-puzzle-link = Copiar link do sudoku
copy-puzzle-link-about = Só as pistas, sem o seu progresso
copy-position-link = Copiar link desta posição
copy-position-link-about = Com seus números, notas e cores
copied-link = Link copiado.
link-did-not-open = Este link não abriu
own-game-intact = Seu jogo continua como você o deixou.
find-the-slip = Achar o erro em Resolver
look-in-solve = Ver em Resolver
play-from-start = Jogar desde o início

## Games and records

unfinished = Em andamento
no-games = Nenhum.
on-the-board = No tabuleiro
game-in-progress = { $cells ->
    [1] Falta 1 célula, { $time } · { $date }
   *[other] Faltam { $cells } células, { $time } · { $date }
}
game-won = Vitória em { $time } · { $date }
game-solved = Resolvido em { $time } · { $date }
game-revealed = Solução vista, { $time } · { $date }
delete = Excluir
delete-all = Excluir todos
deleted = Excluído
records = Recordes
wins = Vitórias
no-time = –
view-game = Ver
times = Tempos
times-at-level = { $count ->
    [1] Seu único tempo no nível { $level }
   *[other] Seus últimos { $count } tempos no nível { $level }
}
date = Data
time = Tempo
streak-is = { $days ->
    [1] Sequência diária: 1 dia.
   *[other] Sequência diária: { $days } dias.
}
finished-games = Jogos concluídos
all-finished-games = Todos os jogos concluídos
room-for-games = Os tempos e a sua sequência são excluídos junto com eles. Há espaço para 25.000 jogos clássicos.
backup = Backup
backup-about = Tudo fica neste navegador. Exporte para guardar uma cópia ou levar para outro dispositivo.
browser-may-clear = Este navegador pode apagar os dados por conta própria, para liberar espaço ou após um tempo sem uso.
keep-offer = Este navegador pode apagar seus jogos e lotes após um tempo sem uso.
keep-them = Guardá-los
keep-title = Guarde seus jogos
keep-by-installing = O Ninefold instalado guarda seus jogos e lotes. Eles estarão lá assim que você instalar.
install = Instalar
keep-by-carrying = O Safari apaga um site após sete dias sem uso, mas não se estiver instalado. O app instalado começa vazio, então leve seus jogos:
copy-my-games = Copiar meus jogos
copied-games = Seus jogos foram copiados.
keep-step-install = No navegador, escolha “Compartilhar” e depois “Adicionar à Tela de Início” ou “Adicionar ao Dock”.
keep-step-paste = Abra o Ninefold por lá e escolha “Colar meus jogos”.
keep-by-exporting = Se o menu do navegador tiver “Instalar” ou “Adicionar à tela inicial”, isso os guarda. Um arquivo exportado é seguro em qualquer caso.
bring-offer = Você jogava no navegador antes?
paste-my-games = Colar meus jogos
nothing-to-paste = Nenhum jogo foi colado. No navegador, abra “Jogos e recordes” e escolha “Guardá-los” e “Copiar meus jogos”.
export-everything = Exportar tudo
import-backup = Importar um backup
importing = Importando…
imported-games = { $count ->
    [1] 1 jogo importado.
   *[other] { NUMBER($count) } jogos importados.
}
imported-known = { $count ->
    [1] Um jogo já estava aqui.
   *[other] { NUMBER($count) } jogos já estavam aqui.
}
imported-settings = As configurações do backup já estão em uso.
imported-batches = { $count ->
    [1] 1 lote de impressão foi adicionado a “Lotes anteriores”, em Imprimir.
   *[other] { $count } lotes de impressão foram adicionados a “Lotes anteriores”, em Imprimir.
}
imported-left-out = { $count ->
    [1] Esse item ficou de fora.
   *[other] Esses { $count } itens ficaram de fora.
}
imported-unsaved = O armazenamento está cheio ou bloqueado, então os dados só duram até a aba ser fechada. Guarde o arquivo.
not-a-backup = Este arquivo não é um backup do Ninefold ou está danificado. Nada foi alterado.
newer-backup = Este backup é de uma versão mais recente do Ninefold. Nada foi alterado.
stored-damaged = { $subject ->
    [game] Não foi possível abrir um jogo salvo: ele está danificado.
    [records] Não foi possível abrir um conjunto de recordes: ele está danificado.
    [settings] Não foi possível abrir as configurações salvas: elas estão danificadas.
    [form] Não foi possível abrir um formulário de impressão salvo: ele está danificado.
    [batch] Não foi possível abrir um lote de impressão: ele está danificado.
    [progress] Não foi possível abrir o progresso em Aprender: ele está danificado.
   *[other] Não foi possível abrir um item: ele está danificado.
}
stored-newer = { $subject ->
    [game] Não foi possível abrir um jogo salvo: ele é de uma versão mais recente do Ninefold.
    [records] Não foi possível abrir um conjunto de recordes: ele é de uma versão mais recente do Ninefold.
    [settings] Não foi possível abrir as configurações salvas: elas são de uma versão mais recente do Ninefold.
    [form] Não foi possível abrir um formulário de impressão salvo: ele é de uma versão mais recente do Ninefold.
    [batch] Não foi possível abrir um lote de impressão: ele é de uma versão mais recente do Ninefold.
    [progress] Não foi possível abrir o progresso em Aprender: ele é de uma versão mais recente do Ninefold.
   *[other] Não foi possível abrir um item: ele é de uma versão mais recente do Ninefold.
}
stored-kept = { $fault } Os dados foram mantidos como estão; veja “Jogos e recordes”, em Jogar.

## Settings

theme = Tema
theme-system = Sistema
theme-light = Claro
theme-dark = Escuro
text-size = Tamanho do texto
text-size-normal = Normal
text-size-large = Grande
text-size-largest = Máximo
show-timer = Mostrar o cronômetro
highlight-houses = Destacar a linha, a coluna e o bloco
highlight-digit = Destacar os números iguais
clear-notes = Limpar as notas ao colocar um número
shapes-setting = Formas em vez de números, em 4×4 e 6×6
mark-mistakes = Marcar os erros na hora
digit-first = Número primeiro: escolha um número e toque nas células
automatic-notes-setting = Notas automáticas: mostrar o que cabe em cada célula
expert-tools = Ferramentas avançadas: notas de canto, cores, seleção de várias células, análise e modo de autor em Resolver
game-keeps-expert-tools = O jogo no tabuleiro tem notas de canto ou cores, por isso mantém essas ferramentas.

## Keyboard shortcuts: the keys, and what they do

shortcuts-about = Funcionam quando o foco está no tabuleiro ou em um de seus botões.
keys-digit = 1 – 9
does-digit = Colocar um número
keys-note = Shift ou Alt + 1 – 9
does-note = Fazer uma nota (no AZERTY, use Alt)
keys-notes = N ou Espaço
does-notes = Ativar ou desativar Notas
keys-erase = Delete, Backspace, 0
does-erase = Apagar
keys-move = Setas, Home, End
does-move = Mover
keys-corners = Ctrl + Home, Ctrl + End
does-corners = Ir para a primeira ou a última célula
keys-corner = Shift + 1 – 9
does-corner = Nota de canto (no AZERTY, use N ou o teclado numérico)
keys-centre = Alt ou Ctrl + 1 – 9
does-centre = Nota comum
keys-modes = D, N, M, K
does-modes = Números, notas de canto, notas comuns, cores
keys-next-mode = Espaço
does-next-mode = O próximo desses modos
keys-extend = Shift + setas
does-extend = Ampliar a seleção
keys-analyse = A
keys-select-all = Ctrl + A
does-select-all = Selecionar tudo
keys-undo = Ctrl + Z ou U
does-undo = Desfazer
keys-redo = Ctrl + Y
does-redo = Refazer
keys-hint = H
does-hint = Dica e sua próxima etapa
keys-check = V
does-check = Conferir (verificar) seus números
keys-fill = F
does-fill = Anotar todos os candidatos
keys-sums = S
does-sums = Mostrar ou ocultar as combinações da gaiola
keys-read = R, C, B
does-read = Ler em voz alta a linha, a coluna ou o bloco
keys-pause = P
does-pause = Pausar ou continuar
keys-escape = Esc
does-escape = Fechar a dica
keys-help = ?
does-help = Esta lista

## Taking puzzles as text

puzzle-text = Texto do sudoku
text-placeholder = Cole ou digite 81 células ou nove linhas, com 0 ou . nas vazias. Ou solte um arquivo aqui.
text-held = { NUMBER($kilobytes) } KB de texto: é demais para mostrar aqui ou manter após recarregar a página. Cole ou digite para substituí-lo.
open-file = Arquivo…
pictures-work-too = Uma foto ou captura de tela também serve: abra, arraste ou cole a imagem.
take-photo = Tirar foto
paste = Colar
clear = Limpar
reading = Lendo…
text-cleared = O texto foi apagado.
text-replaced = O texto foi substituído.
file-too-large = Isso passa de 10 MB, o máximo que a página lê. O comando ninefold não tem limite.
file-is-picture = Isso é uma imagem. A página Resolver lê imagens e fornece o texto para você colar aqui.
has-no-solution = Sem solução
has-several-solutions = Mais de uma solução
find-slip = Achar o erro
mend-puzzle = Achar o erro no sudoku { $number }
file-unreadable = Não foi possível ler o arquivo.
more-errors = { $count ->
    [1] E mais um.
   *[other] E mais { NUMBER($count) }.
}
rest-was-read = { $count ->
    [1] O restante foi lido: 1 sudoku.
   *[other] O restante foi lido: { NUMBER($count) } sudokus.
}
variant-found-at = linha { $line }, { $variant }
puzzle-found-at = { $clues ->
    [1] linha { $line }, 1 pista
   *[other] linha { $line }, { $clues } pistas
}

## Drawing a grid's regions and cages

change-kind = { $variant } · Mudar tipo
diagonals = Diagonais
cages = Gaiolas
regions = Regiões
what-to-draw = O que desenhar
rules-of-grid = Regras da grade toda
done-drawing = Pronto
draw-region = { $count ->
    [0] Toque ou deslize sobre as { $side } células de uma região.
   *[other] { $count } de { $side } células escolhidas.
}
draw-cage = { $count ->
    [0] Toque ou deslize sobre as células de uma gaiola.
    [1] 1 célula escolhida. Depois, digite a soma.
   *[other] { $count } células escolhidas. Depois, digite a soma.
}
drawn-cage = { $count ->
    [1] Soma { $sum }, em 1 célula.
   *[other] Soma { $sum }, em { $count } células.
}
draw-line = { $count ->
    [0] Toque ou deslize ao longo de um traço, desde o início.
    [1] 1 célula escolhida. Siga para a próxima.
   *[other] { $count } células escolhidas.
}
make-cage = Criar a gaiola
make-region = Criar a região
make-line = Criar o traço
deselect = Desmarcar
remove-cage = Remover
back-to-boxes = Voltar aos blocos
cage-removed = A gaiola foi removida.
line-removed = O traço foi removido.
cage-needs-sum = Digite a soma desta gaiola ou escolha “Desmarcar”.
regions-removed = As regiões foram removidas.
size-changed = Agora a grade é { $size }.

## Copying a puzzle onto the board

still-searching = Ainda procurando. Os sudokus mais difíceis demoram um pouco.
search-stopped = A busca foi interrompida, então não se sabe se a solução é única.
search-longer = Buscar dez vezes mais
digit-too-large = Uma grade { $size } usa os números de 1 a { $side }.
puzzle-to-solve = Sudoku a resolver
what-keys-write = O que as teclas escrevem
givens = Pistas
my-entries = Meus números
blank = Vazia
backspace = Apagar anterior
undo-change = Desfazer a última mudança
redo-change = Refazer a mudança
given-stays = Esse número veio com o sudoku e não pode ser alterado.
notes-need-empty-cell = As notas vão em uma célula vazia. Apague antes o número dela.
nothing-to-erase = Não há nada para apagar aí.
grid-cleared = A grade foi limpa.
grid-replaced = A grade foi substituída.
givens-so-far = { $count ->
    [1] 1 pista até agora. Um sudoku tem pelo menos { $fewest }.
   *[other] { $count } pistas até agora. Um sudoku tem pelo menos { $fewest }.
}
mends-about = { $count ->
    [1] Compare esta correção com o seu sudoku. Com ela, a solução é única:
   *[other] Compare estas correções com o seu sudoku. A mais provável vem primeiro:
}
more-mends = Mostrar mais { $count }
mended = A grade foi corrigida.
add-diagonals = Adicionar as diagonais
count-entries-as-givens = Tratar meus números como pistas
all-are-givens-now = Agora todos os números são pistas.

## Solve

puzzle-as-text = Sudoku em texto
example = Exemplo
solve-puzzle = Resolver o sudoku { $number }
send-to-print = Enviar para Imprimir
send-first-to-print = Enviar os primeiros { $most } para Imprimir
puzzle-at-line = { $number } (linha { $line })
not-sent-to-print = { $more ->
    [0] Sem envio para Imprimir, por falta de solução única: sudoku { $named }.
   *[other] Sem envio para Imprimir, por falta de solução única: sudoku { $named } e mais { NUMBER($more) }.
}
unread-not-sent = { $count ->
    [1] Uma parte do texto não pôde ser lida e não foi enviada para Imprimir.
   *[other] { $count } partes do texto não puderam ser lidas e não foram enviadas para Imprimir.
}
checking-list = Conferindo todos os sudokus…
unsound-in-list = { $more ->
    [0] Sem solução única: sudoku { $named }.
   *[other] Sem solução única: sudoku { $named } e mais { NUMBER($more) }.
}
sound = Solução única: é um sudoku válido.
board-is-earlier = O que você trouxe por último não pôde ser lido. Esta ainda é a grade anterior.
sound-and-level = Solução única: é um sudoku válido, de nível { $level }.
grid-is-complete = Esta grade está completa e não quebra nenhuma regra.
check-my-work = Conferir o que fiz
nothing-to-check = Ainda não há nada seu para conferir. Escolha “Meus números” ou “Notas” e acrescente o que você já fez.
all-right = Todas as células estão preenchidas e certas. Parabéns!
notes-lost-digit = Falta o número certo nas notas de { $cells }.
may-be-misread = { $verdict } Pode ser um erro de leitura: compare com a sua imagem.
erase-mistakes = { $count ->
    [1] Esvaziar essa célula
   *[other] Esvaziar essas células
}
mistakes-erased = As células foram esvaziadas.
show-two-solutions = Mostrar duas das soluções
one-of-two-solutions = Esta é uma solução. Há outra, que difere nas células marcadas.
second-solution = Mostrar a segunda solução
back-to-my-grid = Voltar à minha grade
copy-solution = Copiar solução
copied-solution = Solução copiada.
open-in-play = Abrir em Jogar
working-out-steps = Calculando os passos…
write-steps-in = { $count ->
    [0] Aplicar na grade
    [1] Aplicar na grade
   *[other] Aplicar { $count } passos
}
steps-written-in = { $count ->
    [1] O passo foi aplicado na sua grade.
   *[other] { $count } passos foram aplicados na sua grade.
}
all-steps = { $count ->
    [1] O único passo
   *[other] Todos os { $count } passos
}
numbered-step = { $number }. { $technique }
rating = Índice
rating-at-least = { $rating }+
effort = Esforço
about-grades = O que significam índice e esforço
about-minutes = cerca de { $minutes } min
beyond-logic = Este sudoku pode estar além da lógica do Ninefold. Os passos vão até onde é possível sem chutar.
beyond-rating = Este sudoku é mais difícil do que o Ninefold consegue medir. Seus passos exigem redes longas, mas nenhum chute.
step = Passo
previous-step = Passo anterior
next-step = Próximo passo
walkthrough-step-of-total = Passo { $number } de { $total }: { $technique }. { $explanation }
walkthrough-step = Passo { $number }: { $technique }. { $explanation }
more-steps-to-come = Os passos a partir daqui ainda não foram calculados.
steps-under-way = Calculando… { $count ->
    [1] 1 passo
   *[other] { $count } passos
} até agora; { $cells ->
    [1] falta 1 célula
   *[other] faltam { $cells } células
}.
steps-stopped = Interrompido após { $count ->
    [1] 1 passo
   *[other] { $count } passos
}; { $cells ->
    [1] falta 1 célula
   *[other] faltam { $cells } células
}.
stop-steps = Parar
go-on-with-steps = Continuar
setter-view = Modo de autor: contar soluções e achar pistas dispensáveis
surveying = Contando as soluções… Desmarque a caixa para parar.
survey-none = Nenhuma solução.
survey-given-up = A busca chegou ao limite antes de contar as soluções.
survey-solutions = { $count ->
    [1] Solução única.
   *[other] { NUMBER($count) } soluções. Cada célula vazia mostra os números que ela recebe em alguma solução.
}
survey-many = { NUMBER($limit) } soluções ou mais. Cada célula vazia mostra os números que ela recebe em alguma solução.
survey-spare = { $count ->
    [0] Todas as pistas são necessárias.
    [1] A pista marcada, em { $cells }, decorre das outras.
   *[other] Cada pista marcada decorre das outras, então dá para tirar qualquer uma, mas só uma por vez: { $cells }.
}
survey-many-spare = Cada uma das { $count } pistas marcadas decorre das outras, então dá para tirar qualquer uma, mas só uma por vez.
logic-stops = A lógica do Ninefold para aqui. Para continuar, seria preciso chutar.
solved-in-steps = { $count ->
    [1] Resolvido em 1 passo, sem chutes.
   *[other] Resolvido em { $count } passos, sem chutes.
}

## Learn

all-techniques = Todas as técnicas
how-to-spot = Como identificar
lesson-terms = Candidato é um número que ainda pode entrar em uma célula. Fileira é uma linha ou coluna. Unidade é uma linha, coluna ou bloco; duas células se veem quando estão na mesma unidade.
practise = Treinar
play-puzzle-needing = Jogar um sudoku com esta técnica
finding-puzzle = Procurando um sudoku…
path-start = Leia uma lição e depois treine. Para dominar a técnica, resolva { $needed } posições de primeira e sem dica.
path-standing = Você domina { $mastered } de { $total } técnicas.
path-rules = Nunca jogou Sudoku? Veja as regras
path-first = Comece aqui: { $technique }
path-next = A seguir: { $technique }
mastered = Dominada
solved-of = { $solved } de { $needed } posições resolvidas
drill-of = Treino misto: { $chapter }
mixed-drill = Treino misto
practice-title = Treino: { $subject }
practice-board = Posição de treino
back-to-lesson = ← Lição
practice-task = Encontre um passo usando “{ $technique }”.
drill-task = Encontre o próximo passo.
answer-with-key = Toque na célula, depois no número e em Conferir.
answer-by-placing = Toque no número pequeno que o passo coloca e depois em Conferir. Toque em um número grande para destacar onde ele cabe.
answer-by-removing = Toque nos números pequenos que o passo elimina e depois em Conferir. Toque em um número grande para destacar onde ele cabe.
sort-of-answer = O que o passo faz
cross-out = Riscar
place-digit = Colocar número
show-answer = Ver resposta
another-position = Outra posição
nothing-marked = Ainda não há nada marcado.
pattern-is-marked = { $technique }: o padrão está marcado. O que se conclui dele?
answer-shown = A resposta: { $technique }
answer-right = Certo! { $technique }.
answer-right-with-help = Certo! { $technique }. Só vale ponto o acerto de primeira e sem dica.
answer-false-digit = Errado: a solução não tem { $part }.
answer-false-removal = Errado: { $parts } { $count ->
    [1] faz parte da solução, então nenhum passo pode eliminá-lo.
   *[other] fazem parte da solução, então nenhum passo pode eliminá-los.
}
answer-true-digit = Quase: a solução tem mesmo { $parts }.
answer-true-removal = Quase: no fim, dá mesmo para eliminar { $parts }.
not-by-technique = Mas a técnica “{ $technique }” não prova isso aqui.
not-by-chapter = Mas nada do que foi ensinado até agora prova isso aqui.
provable-by = É preciso usar “{ $technique }”.
finding-position = Procurando uma posição…
no-position = Nenhuma posição foi encontrada desta vez. Tente de novo.
drawing-example = Desenhando um exemplo…
previous-lesson = Anterior: { $technique }
next-lesson = Próxima: { $technique }

## Help

help-contents = Nesta página
help-rules = As regras
help-rules-goal = Preencha as células vazias para que cada linha, cada coluna e cada bloco 3×3 tenha os números de 1 a 9, sem repetir. Os números que já vêm na grade são as pistas e não podem ser alterados. Não é preciso fazer contas.
help-row = Uma linha
help-column = Uma coluna
help-box = Um bloco
help-valid = O que torna um sudoku válido
help-valid-about = Um sudoku válido tem exatamente uma solução. Com pistas em conflito, não há nenhuma; com pistas de menos, há várias. Veja cada caso em uma grade pequena, que usa os números de 1 a 4.
help-no-solution = Sem solução: dois 3 na mesma linha
help-two-solutions = Duas soluções: os 1 e os 2 podem trocar de lugar
help-one-solution = Válido: solução única

help-kinds = Outros tipos
kind-in-sizes = { $kind }: { $sizes }
help-kinds-about = Escolha um em “Novo jogo” ou em Imprimir. Em Resolver, cole-o como texto ou desenhe-o na grade. Para as crianças, as grades pequenas podem usar formas em vez de números. No Killer, o botão Somas lista as maneiras de preencher a gaiola escolhida.
help-kinds-levels = Cada tipo só tem os níveis que consegue alcançar de fato, por isso o 4×4 é sempre Fácil. Um Killer é Fácil se a única conta necessária é a da última célula de uma gaiola, e Médio se exige combinações de gaiola e a regra do 45. Do Difícil em diante, ele não tem pistas.

help-pages = As páginas
help-play = Escolha uma célula e depois um número; o contador em cada tecla diz quantos faltam colocar. Com Notas, os números saem pequenos, como a lápis. O vermelho indica um número repetido, e Conferir encontra todos os errados. Dica revela o próximo passo aos poucos. Cada jogada é salva. O resto está no menu: notas automáticas, compartilhamento, seus recordes e as configurações. Nelas, “Ferramentas avançadas” acrescenta cores, ligações e uma lista de todos os passos de uma posição.
help-play-daily = Em Diário há um sudoku para cada dia e nível, o mesmo para todo mundo. Sua sequência é a quantidade de dias seguidos em que você venceu o sudoku do próprio dia.
help-solve = Fotografe, cole ou digite um sudoku de qualquer origem, com seus próprios números e notas. Peça o próximo passo, confira o que você fez ou veja a solução. Se houve erro na cópia, a página Resolver sugere as correções mais prováveis. As imagens são lidas no seu dispositivo e não saem dele.
help-learn = Toda técnica que uma dica pode citar tem uma lição, com um exemplo ilustrado e exercícios que dizem se você acertou. No treino misto, cabe a você descobrir a técnica. Depois de um jogo, a Revisão mostra onde o tempo foi gasto e os passos que você deixou passar.
help-print = Escolha um modelo, ou defina o nível e a quantidade de sudokus. Depois imprima ou baixe um PDF, com ou sem soluções: em folhas soltas, livro ou livreto dobrado. Os lotes anteriores ficam guardados, para você imprimir o gabarito depois. “Salvar como imagem” gera uma grade avulsa para um informativo, aqui, em Resolver e em Compartilhar.

help-levels = Níveis
help-levels-about = O nível diz que raciocínio o sudoku exige. Cada novo sudoku é resolvido passo a passo antes de ser classificado. As quantidades de pistas valem quando você escolhe um nível.
help-level = Nível
help-clues = Pistas
help-blanks = Vazias
help-takes = O que exige
help-range = { $from }–{ $to }
help-any = livre
help-takes-easy = Achar o único lugar para um número
help-takes-medium = Também o único número para uma célula
help-takes-hard = Também pares, trios e números presos a uma linha ou coluna de um bloco
help-takes-expert = Padrões pela grade, como o X-Wing; índice abaixo de 5,0
help-takes-master = Padrões maiores e cadeias; índice de 5,0 a 7,5
help-takes-extreme = Índice acima de 7,5; só sudokus de outras fontes

help-grades = Índice e esforço
help-rating = O índice é a dificuldade do passo mais difícil de um sudoku, de 1,0 para cima. Ele segue o Sukaku Explainer 1.15.10, derivado do Sudoku Explainer. O programa original, na versão 1.2.1, costuma dar outros índices aos sudokus dos níveis Expert e Mestre. “9,0+” indica um sudoku mais difícil do que o Ninefold consegue medir.
help-effort = O esforço é o tempo que uma pessoa com prática deve levar. Ele cresce com o índice e com a demora para achar a próxima jogada. Foi calibrado com tempos de pessoas em 1.005 sudokus, poucos deles acima do Difícil; por isso, serve apenas como referência.

help-generating = Como os sudokus são criados
help-generating-about = Cada sudoku é criado no seu dispositivo. Ele começa como uma grade cheia aleatória. Os números vão sendo retirados enquanto a solução continua única. Depois, alguns são repostos, até a quantidade de pistas combinar com o nível. Por fim, o sudoku é resolvido só com lógica e descartado se não tiver a dificuldade que você pediu.
help-full-grid = Uma grade cheia
help-dug-grid = Números retirados
help-finished-grid = Alguns repostos

help-solving = Como o solucionador funciona
help-solving-about = O Ninefold tem dois solucionadores. O rápido risca todo número que não cabe e preenche o que é obrigatório. Quando isso se esgota, ele tenta um número e volta atrás se chegar a um beco sem saída. É assim que se prova que a solução é única. O outro usa só as técnicas que as pessoas usam, e é dele que vêm as dicas e os níveis.
help-backtracking = Backtracking, passo a passo
backtracking-grid = Demonstração de backtracking
help-try-start = O método de tentar e voltar atrás se chama backtracking. Ele percorre as células vazias na ordem de leitura. Acompanhe cada passo nesta grade pequena.
help-try-write = Linha { $row }, coluna { $column }: { $digit } é o menor número que cabe. Escreva-o e siga em frente.
help-try-again = De volta à linha { $row }, coluna { $column }: o próximo número que cabe é { $digit }. Tente esse.
help-try-dead-end = Linha { $row }, coluna { $column }: nenhum número cabe. Uma tentativa anterior estava errada, então volte.
help-try-exhausted = De volta à linha { $row }, coluna { $column }: nenhum outro número cabe. Apague e volte mais.
help-try-solved = Todas as células estão preenchidas, então esta é a solução.
help-methods = Quatro maneiras de resolver
help-method = Método
help-method-idea = Como funciona
help-method-merit = Prós e contras
help-method-backtracking = Backtracking
help-method-backtracking-idea = Tenta os números um a um e volta nos becos sem saída
help-method-backtracking-merit = É simples e sempre termina; pode exigir milhões de tentativas
help-method-propagation = Propagação de restrições
help-method-propagation-idea = Risca o que não cabe e preenche o que é obrigatório
help-method-propagation-merit = É muito rápida; precisa de backtracking para terminar sudokus difíceis
help-method-links = Dancing links
help-method-links-idea = Escolhe jogadas que cumprem cada uma das 324 condições exatamente uma vez
help-method-links-merit = Serve para muitos tipos de problema; não explica nada
help-method-human = Técnicas humanas
help-method-human-idea = Procuram padrões conhecidos, começando pelos mais simples
help-method-human-merit = Explicam cada passo; são mais lentas e se alongam nos casos mais difíceis

help-questions = Perguntas
help-unique = A solução é sempre única?
help-unique-answer = Sim. Antes de mostrar um sudoku, o Ninefold prova que ele tem exatamente uma. Uma grade sem solução ou com várias não abre em Jogar, e a página Resolver diz por quê.
help-guess = Às vezes é preciso chutar?
help-guess-answer = Não nos sudokus criados pelo Ninefold: sempre há um próximo passo que a lógica encontra. Ele também explica, caso a caso, os sudokus clássicos mais difíceis de outras fontes. Alguns Killers extremos estão além das técnicas dele, e aí a dica avisa que é um chute.
help-clue-count = Por que a quantidade de pistas não define a dificuldade?
help-clue-count-answer = O que conta é a posição das pistas. Muitos sudokus de 17 pistas só exigem os passos mais simples, e alguns de 35 exigem uma cadeia longa.
help-stuck = E se eu travar?
help-stuck-answer = Pressione Dica. Primeiro ela procura números errados, depois diz onde olhar, e só explica se você pedir. “Revelar esta célula” preenche uma célula, para você seguir em frente. As duas opções contam como dica, e você ainda pode vencer.
help-privacy = Algum dado é enviado para fora?
help-privacy-answer = Não. Não há cadastro nem rastreamento e, depois da primeira visita, o Ninefold funciona sem internet. Seus jogos ficam neste navegador. Para transferi-los, exporte-os em “Jogos e recordes”.

help-history = Números e história
help-fewest-clues = Nenhum sudoku válido tem menos de 17 pistas. Gary McGuire, Bastian Tugemann e Gilles Civario provaram isso por computador em 2012.
help-grid-count = Existem cerca de 6,67×10²¹ grades cheias.
help-symbols = Os números são apenas símbolos. Com nove letras ou cores, o sudoku seria o mesmo.
help-name = O passatempo surgiu nos Estados Unidos como Number Place. A editora japonesa Nikoli o batizou em 1984, com uma frase depois abreviada para Sudoku. O jornal The Times, de Londres, o popularizou a partir de 2004.

help-about = Sobre o Ninefold
help-version = Versão { $version }. É software livre, sob a licença MIT ou a Licença Apache 2.0.
help-languages = O Ninefold é escrito em inglês. As traduções foram feitas por um modelo de linguagem e ainda não foram revisadas por falantes nativos. Para corrigir uma delas ou adicionar um idioma, edite um único arquivo na pasta crates/text/locales do código-fonte do Ninefold; lá, o arquivo docs/languages.md explica como.
help-licences = Avisos de licença

## Print: the form

print-preset-week = Semana
print-preset-week-about = Sete, do Fácil ao Expert
print-preset-class = Turma
print-preset-class-about = Trinta no Fácil, com espaço para o nome
print-preset-young = Turma infantil
print-preset-young-about = Grades pequenas com formas, trinta folhas
print-preset-book = Livro
print-preset-book-about = Cem, com folha de rosto e sumário
print-preset-large-about = Doze, com gabarito também grande
print-preset-trip = Viagem
print-preset-trip-about = Médio e Difícil, seis por página
print-preset-race = Corrida
print-preset-race-about = Grades diferentes, mesma dificuldade
print-preset-data = Dados de teste
print-preset-data-about = Dez no Expert, em texto, CSV ou JSON
print-puzzles-heading = Sudokus
print-choose-by = Escolher por
print-kind-level = Um só nível
print-kind-clues = Quantidade de pistas
print-kind-ramp = Nível crescente
print-kind-mix = Quantidade por nível
print-kind-own = Meus próprios sudokus
print-kind-blank = Grades em branco
print-number-of-grids = Quantidade de grades
print-more-about-puzzles = Tipo, tamanho e mais
print-kind-count = { $count } tipos
print-mix-kinds = Misturar tipos
kinds-take-turns = Estes { $count } tipos se alternam, cada um em um nível disponível para ele.
print-from = De
print-to = Até
print-number-of-puzzles = Quantidade de sudokus
print-range = { $least } a { $most }
print-clues = Pistas
print-any = Qualquer
print-symmetry = Simetria
print-symmetry-none = Nenhuma
print-symmetry-half-turn = Giro de 180°
print-symmetry-quarter-turn = Giro de 90°
print-symmetry-mirror = Espelho
print-symmetry-diagonal = Diagonal
print-seed = Semente
print-random = Aleatória
print-classic-easy = Clássico fácil 40
print-classic-medium = Clássico médio 32
print-classic-hard = Clássico difícil 26
print-equally-hard = Mesma dificuldade
print-generate = Gerar
print-puzzles-found = { $count ->
    [1] 1 sudoku encontrado.
   *[other] { $count } sudokus encontrados.
}
print-fault-count = Escolha de 1 a { $most } sudokus.
print-fault-mix = Use números inteiros cuja soma fique entre 1 e { $most }.
print-fault-seed = Use um número inteiro de até 19 dígitos ou deixe em branco.
print-pages-heading = Páginas
print-title = Título
print-no-title = Nenhum
print-paper = Papel
print-paper-a4 = A4
print-paper-letter = Carta
print-paper-legal = Legal
print-paper-a5 = A5
print-paper-trade = 6 × 9 pol.
print-paper-five-by-eight = 5 × 8 pol.
print-paper-eight-by-ten = 8 × 10 pol.
print-paper-custom = Personalizado
print-width-and-height = Largura × altura
print-size-example = 170 × 240 mm
print-margins = Margens
print-margin-example = Ex.: 15 mm
print-first-page = Nº da primeira página
print-first-puzzle = Nº do primeiro sudoku
print-blank-grids-after = Grades em branco extras
print-automatic = Automático
print-answers-a-page = Respostas por página
print-solutions-fold = Soluções e gabarito
print-layout-fold = Rótulos, margens e numeração
print-from-puzzle = A partir do { $number }
print-book-fold = Livro e livreto
print-make-book = Montar como livro
print-make-book-about = Com folha de rosto, sumário, regras e uma divisória para cada nível.
print-subtitle = Subtítulo
print-author = Autoria
print-copyright = Página de créditos
print-copyright-example = Seu aviso de direitos autorais, edição e ISBN
print-booklet = Livreto dobrado
print-booklet-about = Duas páginas em cada lado do papel, na ordem certa para dobrar.
print-booklet-how = Imprima frente e verso, virando na borda curta. Depois, dobre as folhas juntas ao meio.
print-rules-on-each-page = Resumo das regras
print-book-needs-those = As opções em cinza ficam ativadas, pois um livro precisa delas.
print-key-needs-numbers = O gabarito identifica os sudokus pela numeração, por isso ela fica ativada.
print-puzzles-a-page = Sudokus por página
print-include-solutions = Incluir soluções
print-solutions-go = Local das soluções
print-answers-under = Abaixo de cada sudoku
print-answers-end = Em um gabarito no final
print-pages-to-print = Páginas a imprimir
print-part-all = Sudokus e gabarito
print-part-puzzles = Só os sudokus
print-part-key = Só o gabarito
print-puzzle-numbers = Numerar os sudokus
print-level-labels = Indicar o nível
print-page-numbers = Numerar as páginas
print-name-and-date = Nome e data
print-shapes-for-digits = Formas em vez de números
print-large-print = Letra grande
print-binding-margin = Margem de encadernação
print-qr-codes = Códigos QR
print-language = Idioma das páginas
print-language-of-app = O mesmo do app

## Print: the batch

print-making-sample = Criando uma amostra…
print-sample = Esta é uma amostra. Escolha um modelo ou pressione Gerar.
print-puzzles-made = Sudokus criados
print-made-of-wanted = { $made } de { $wanted }
print-own-puzzle-count = { $count ->
    [0] Cole ou abra de 1 a { $most } sudokus; não há nenhum.
   *[other] Cole ou abra de 1 a { $most } sudokus; há { NUMBER($count) }.
}
print-line-left-out = A linha { $line } do texto ficou de fora. { $fault }
print-more-left-out = { $count ->
    [1] Mais um sudoku ficou de fora.
   *[other] Mais { NUMBER($count) } sudokus ficaram de fora.
}
print-batch-replaced = O último lote agora está em “Lotes anteriores”.
print-batch-reopened = O lote anterior foi reaberto.
print-batch-damaged = Esse lote não abre. Ele está danificado ou é de uma versão mais recente do Ninefold.
print-earlier-batches = Lotes anteriores ({ $count })
print-earlier-about = Ficam guardados os dez últimos. Cada impressão dos dez últimos impressos ou salvos reabre exatamente como era.
print-outdated = Estes ainda não são os sudokus pedidos no formulário. Pressione Gerar para criá-los.
print-code-of-batch = Código { $code }
print-code-in-footer = Código no rodapé
print-remake-fold = Refazer com um código
print-remake-about = O código no rodapé de uma folha refaz os sudokus e o gabarito, em qualquer aparelho. Ele não guarda o título nem o layout.
print-sheet-code = Código da folha
print-remake = Refazer
print-code-mistyped = Esse código não está completo. Compare cada letra e cada algarismo com a folha.
print-code-newer = Esse código é de uma versão mais nova do Ninefold. Recarregue para atualizar.
print-reopen = Reabrir
print-reopen-batch = Reabrir { $batch }
print-batch-name = { $title }: { $holdings }
print-seed-of-batch = Semente { $seed }
print-seed-of-edited-batch = Semente { $seed }, com sudokus trocados
print-was-printed = Impresso ou salvo
print-list-dot = { $start } · { $last }
print-puzzle-replaced = O sudoku { $number } foi trocado.
print-batch-changed = O lote mudou nesse meio-tempo, então nada foi trocado.
print-puzzles-on-pages = { $pages ->
    [1] { $puzzles } em 1 página
   *[other] { $puzzles } em { $pages } páginas
}
print-puzzles-on-sheets = { $sheets ->
    [1] { $puzzles } em 1 folha dobrada
   *[other] { $puzzles } em { $sheets } folhas dobradas
}
print-blank-grids = { $count ->
    [1] 1 grade em branco
   *[other] { $count } grades em branco
}
print-drawing = Desenhando as páginas…
print-fetching-font = Baixando o necessário para imprimir…
print-go-to-field = Ir para o campo
print-move-to-key = Mover para o gabarito
print-font-failed = Não foi possível baixar a fonte de impressão. Recarregue a página, o que também traz qualquer versão nova. Se estiver off-line, conecte-se antes.
print-download-pdf = Baixar PDF
print-making-pdf = Criando o PDF…
print-printable-format = Formato de impressão
print-printable-about = Desative “Formato de impressão” para jogar ou trocar um sudoku específico.
print-as-text = Como texto
print-format-line = Uma linha
print-format-grid = Nove linhas
print-format-boxed = Grade com bordas
print-format-csv = CSV
print-format-json = JSON
print-copy-all = Copiar tudo
print-copied-all = Todos os sudokus foram copiados.
print-download-text = Baixar texto
print-pages-as-printed = As páginas como serão impressas
print-card-name = { $number }. { $level }
print-card-about = { $clues ->
    [1] 1 pista, cerca de { $minutes } min
   *[other] { $clues } pistas, cerca de { $minutes } min
}
print-card-takes = Passo mais difícil: { $technique }
print-solution-number = Solução { $number }
print-play-puzzle = Jogar o sudoku { $number }
print-replace = Trocar
print-replace-puzzle = Trocar o sudoku { $number }

## A grid as a picture

print-save-picture = Salvar como imagem
print-save-picture-about = PNG ou SVG, para um informativo ou uma mensagem
print-picture = Imagem
print-picture-of = Imagem do sudoku { $number }
print-what-to-draw = O que desenhar
print-solution = Solução
print-previous-puzzle = Sudoku anterior
print-next-puzzle = Próximo sudoku
print-solution-hidden = Não há prévia enquanto você joga. A imagem em si traz a solução completa.
print-drawing-picture = Desenhando a imagem…
print-download-png = Baixar PNG
print-download-svg = Baixar SVG
print-copy-picture = Copiar imagem
print-copied-picture = Imagem copiada.
print-picture-not-copied = O navegador não copiou a imagem. Em vez disso, baixe-a.
print-file-of-solution = { $name }-solução

## Lists, cells and levels

list-comma = { $start }, { $last }
list-and = { $start } e { $last }
list-or = { $start } ou { $last }
list-semicolon = { $start }; { $last }
house-box = o bloco { $number }
house-rows = as linhas { $from } a { $to }
house-columns = as colunas { $from } a { $to }
house-region = a região de { $cell }
house-falling-diagonal = a diagonal descendente
house-rising-diagonal = a diagonal ascendente
cage-at = a gaiola de soma { $sum } em { $cell }
house-row = a linha { $number }
house-column = a coluna { $number }
cell-name = L{ $row }C{ $column }
cell-in-words = a linha { $row }, coluna { $column }
candidate = { $digit } em { $cell }
level-easy = Fácil
level-medium = Médio
level-hard = Difícil
level-expert = Expert
level-master = Mestre
level-extreme = Extremo

## Kinds of puzzle

grid-size = { $side }×{ $side }
kind-and-size = { $kind } { $size }
mixed-rules = Misto { $size }
level-of-variant = { $level } ({ $variant })
kind-classic = Clássico
kind-diagonal = Diagonal
kind-jigsaw = Irregular
kind-killer = Killer
rule-classic = { $symbols ->
    [shapes] Cada linha, coluna e bloco tem as { $side } formas, sem repetir.
   *[digits] Cada linha, coluna e bloco tem os números de 1 a { $side }, sem repetir.
}
rule-diagonal = { $symbols ->
    [shapes] As duas diagonais maiores também têm as { $side } formas.
   *[digits] As duas diagonais maiores também têm os números de 1 a { $side }.
}
rule-jigsaw = { $symbols ->
    [shapes] Cada linha, coluna e região contornada tem as { $side } formas, sem repetir.
   *[digits] Cada linha, coluna e região contornada tem os números de 1 a { $side }, sem repetir.
}
rule-killer = Em cada gaiola tracejada, os números somam o valor indicado e não se repetem.
kind-anti-knight = Anticavalo
rule-anti-knight = { $symbols ->
    [shapes] Células a um salto de cavalo nunca têm a mesma forma.
   *[digits] Células a um salto de cavalo nunca têm o mesmo número.
}
kind-thermo = Termo
thermometers = Termômetros
rule-thermo = Em cada termômetro, os números crescem a partir do bulbo.
cell-on-thermometer = célula { $place } de { $count } do termômetro que começa em { $bulb }
layout-thermo-length = O termômetro em { $cell } tem mais de { $most } células, então seus números não podem crescer sempre.

## Layouts that cannot be

layout-region-cells = As regiões indicam { $count } células, mas a grade tem { $needed }.
layout-region-size = { $count ->
    [1] A região de { $cell } tem 1 célula, mas precisa de { $needed }.
   *[other] A região de { $cell } tem { $count } células, mas precisa de { $needed }.
}
layout-cage-off-grid = Uma gaiola não tem células ou tem uma fora da grade. As células são contadas a partir de 0.
layout-clue-off-grid = Uma marca não tem células ou tem uma fora da grade. As células são contadas a partir de 0.
layout-line-broken = O traço não pode passar por { $cell }. Um traço tem duas células ou mais, cada uma ao lado da anterior, e nenhuma repetida.
layout-too-many-clues = Um sudoku pode ter no máximo { $most } gaiolas, traços e outras marcas.
layout-cages-overlap = Duas gaiolas se sobrepõem em { $cell }.
layout-cage-size = A gaiola em { $cell } tem { $count } células, então algum número teria de se repetir nela.
layout-cage-sum = { $count ->
    [1] A soma { $sum } em { $cell } é impossível: 1 célula vale de { $least } a { $most }.
   *[other] A soma { $sum } em { $cell } é impossível: { $count } células somam de { $least } a { $most }.
}
layout-cage-total = As gaiolas somam { $total }, mas uma grade cheia soma { $needed }. Confira as somas.

## Printed sheets

puzzle-number = Sudoku { $number }
kind-and-level = { $kind } · { $level }
sheet-rules-of-variant = { $variant }: { $rules }
sheet-answers = Respostas
sheet-name = Nome
sheet-date = Data
sheet-untitled = Sudoku
sheet-code = Código Ninefold: { $code }
sheet-file-of-puzzles = { $title } grades
sheet-file-of-key = { $title } gabarito
sheet-file-of-booklet = { $title } livreto

## Printed books

sheet-holds = { $count ->
    [1] 1 sudoku · { $levels }
   *[other] { $count } sudokus · { $levels }
}
sheet-level-range = Do { $easiest } ao { $hardest }
sheet-contents = Sumário
sheet-how-to-play = Como jogar
sheet-goal = Preencha todas as células vazias, sem alterar as que já vêm impressas. Cada sudoku tem exatamente uma solução.
sheet-puzzle-range = Sudokus { $first } a { $last }
sheet-blank-grids = Grades em branco
sheet-solutions = Soluções
sheet-solution-on-page = Solução na página { $page }
sheet-on-page = Página { $page }

## Sheets that cannot be made

sheet-puzzle-count = Uma impressão aceita de 1 a { $most } sudokus.
sheet-blank-count = Escolha até { $most } grades em branco.
sheet-first-number = Comece por um número inteiro, de 1 a { $most }.
sheet-even-first-page = Um livro começa na página da direita, então o número da primeira página deve ser ímpar.
sheet-title-length = O título tem { $length } caracteres; o máximo é { $most }.
sheet-missing-character = A fonte não inclui { $character } (U+{ $code }). Os títulos podem usar letras latinas, gregas e cirílicas.
sheet-invisible-character = o caractere invisível
sheet-text-length = { $text ->
    [subtitle] O subtítulo tem { $length } caracteres; o máximo é { $most }.
    [author] O campo Autoria tem { $length } caracteres; o máximo é { $most }.
   *[copyright] A página de créditos tem { $length } caracteres; o máximo é { $most }.
}
sheet-text-character = A fonte não inclui { $character } (U+{ $code }). { $text ->
    [subtitle] O subtítulo pode usar letras latinas, gregas e cirílicas.
    [author] O campo Autoria pode usar letras latinas, gregas e cirílicas.
   *[copyright] A página de créditos pode usar letras latinas, gregas e cirílicas.
}
sheet-inch-words = in, pol, polegada, polegadas
sheet-no-unit = Informe a unidade: mm, cm ou pol.
sheet-page-size = Informe uma largura e uma altura de { $least } a { $most } mm, como 170 × 240 mm ou 7 × 10 pol.
sheet-margin = Informe uma só margem, de { $least } a { $most } mm, como 15 mm ou 0,5 pol.
sheet-no-room = As grades não cabem. Escolha um papel maior, margens menores ou menos grades por página.
sheet-small-answers = As respostas têm só { $millimetres } mm de largura e ficam difíceis de ler.
sheet-small-sums = Neste tamanho, as somas das gaiolas ficam difíceis de ler. Coloque menos sudokus por página.
sheet-link-length = O endereço é longo demais para um código QR.
sheet-font = Não foi possível ler a fonte.

## Text that cannot be read

at-line = Linha { $line } do texto: { $problem }
read-empty = O texto está vazio. Cole 81 células, ou 9 linhas de 9, com 0 ou . nas vazias.
read-no-puzzle = Nenhum sudoku encontrado. Cole 81 células, ou 9 linhas de 9, com 0 ou . nas vazias. Não é possível ler os links e jogos salvos compactados de alguns aplicativos.
read-too-few-cells = { $count ->
    [1] Há 1 célula, mas um sudoku precisa de 81 ({ $missing } a menos).
   *[other] Há { $count } células, mas um sudoku precisa de 81 ({ $missing } a menos).
}
read-too-many-cells = Há { $count } células, mas um sudoku precisa de 81 ({ $extra } a mais).
read-row-count = { $count ->
    [1] Há 1 linha, mas um sudoku precisa de 9.
   *[other] Há { $count } linhas, mas um sudoku precisa de 9.
}
read-row-lengths = Cada linha precisa de 9 células, mas { $rows }.
read-row-length = { $count ->
    [1] a linha { $row } tem 1 célula
   *[other] a linha { $row } tem { $count } células
}
read-stray = Caractere inesperado { $character } em { $cell }. Use os números de 1 a 9 e um mesmo sinal, como 0 ou ponto, em todas as células vazias.
read-several-digits = Há mais de um número em { $cell }.
read-size = Esta é uma grade { $side }x{ $side } ({ $cells } células); só são aceitas 9x9, 6x6 e 4x4.
read-small-size = Esta é uma grade { $side }x{ $side } ({ $cells } células); só é aceita a 9x9.
read-other-kind = Este é um sudoku { $variant }; só os clássicos são aceitos.
read-not-of-size = Caractere inesperado { $character } em { $cell }. Uma grade { $size } usa os números de 1 a { $side }, e 0 ou ponto nas células vazias.
read-row-count-of-size = { $count ->
    [1] Há 1 linha, mas uma grade { $size } precisa de { $side }.
   *[other] Há { $count } linhas, mas uma grade { $size } precisa de { $side }.
}
read-row-lengths-of-size = Cada linha de uma grade { $size } precisa de { $side } células, mas { $rows }.
read-puzzle-length = O campo “puzzle” precisa de 16, 36 ou 81 células, mas tem { $count }.
read-json = Este sudoku não é o JSON esperado: { $cause }.
read-damaged = { $form ->
    [solo] Parece um ID de jogo do Solo, mas está incompleto ou danificado.
    [short-killer] Parece um Killer no formato de 81 caracteres dos fóruns, mas está incompleto ou danificado.
    [sumo-cue] Parece um Killer do SumoCue ou do JSudoku, mas está incompleto ou danificado.
    [sudoku-wiki] Parece um link do SudokuWiki, mas está incompleto ou danificado.
    [interactive-solver] Parece um link do Interactive Sudoku Solver, mas está incompleto ou danificado.
    [json] Este objeto JSON está incompleto, então pode faltar parte do sudoku ou das regras.
   *[link] Parece um link do Ninefold, mas está incompleto ou danificado.
}
format-refuses = Este formato não comporta as regras de um sudoku { $kind }. Use JSON.
read-encoding = A codificação não é UTF-8, nem UTF-16 com marca de ordem de bytes (BOM). Se for um arquivo de texto, salve-o como UTF-8.
read-unclear-edge = Há linhas ou colunas vazias ao redor desta tabela, e não dá para saber onde a grade começa. Copie só as 9 por 9 células dela ou escreva 0 nas vazias.
read-quoted = “{ $words }”
read-other-rules = Este sudoku parece ter uma regra que o Ninefold não tem: { $names }. Para ler a grade sem ela, apague-a do texto.
read-clues-missing = { $rule ->
    [killer] O texto diz “{ $words }”, mas não tem gaiolas em um formato que o Ninefold leia. Apague isso e desenhe-as em Resolver, com “Mudar tipo”.
    [jigsaw] O texto diz “{ $words }”, mas não tem regiões em um formato que o Ninefold leia. Apague isso e desenhe-as em Resolver, com “Mudar tipo”.
   *[other] O texto diz “{ $words }”, mas não tem marcas dessa regra em um formato que o Ninefold leia. Apague isso e desenhe-as em Resolver, com “Mudar tipo”.
}
read-late-rule = “{ $words }” cita uma regra depois do último sudoku, e ela não foi aplicada. Coloque isso acima dos sudokus a que se refere, ou apague.
read-lone-map = Parece um mapa de regiões ou gaiolas, mas sem a grade. Coloque-o logo depois do sudoku.
read-sum-missing = O texto tem um mapa de gaiolas, mas falta a soma da gaiola “{ $letter }”. Escreva as somas embaixo, como “a=12 b=7”.
read-unread-link = É um link para o { $site }, cujos sudokus costumam ter outras regras, e o Ninefold não consegue abri-lo. Cole a grade como texto ou digite-a.
read-only-candidates = Parece um desafio de candidatos (Sukaku), com pistas de menos para um sudoku. O Ninefold não tem essa regra.
read-cell-list = O texto parece listar as células uma a uma, com linha e coluna. Esse formato não é aceito: exporte o sudoku como grade ou em uma linha.
read-rounded = Uma planilha arredondou este sudoku para o número { $number }, e os algarismos se perderam. Formate essa coluna como texto e digite o sudoku de novo.
read-empty-field = Onde as outras linhas têm um sudoku, esta tem um campo vazio.
read-field-error = Onde as outras linhas têm um sudoku, esta tem o erro de planilha { $field }. Formate essa coluna como texto e digite o sudoku de novo.

## Grids that are not puzzles

fault-duplicate = O número { $digit } aparece duas vezes em { $house }: em { $first } e em { $second }.
fault-no-mend = Este sudoku não tem solução, embora nenhum número se repita. Confira se as pistas foram bem digitadas: uma só mudança não o corrige, então pode haver mais de uma errada ou fora do lugar.
fault-mendable = Este sudoku não tem solução, embora nenhum número se repita. Procure uma pista digitada errado.
fault-rule-missing = Também pode faltar uma regra: o original tem diagonais, regiões, gaiolas ou outras marcas?
fault-needs-diagonals = Ou falta uma regra: ele tem só uma se as duas diagonais principais também tiverem todos os números.
fault-name-diagonals = Para usar essa regra, escreva “Sudoku X” na linha acima.
fault-mends = { $more ->
    [0] Qualquer uma destas mudanças deixa uma única solução, a mais provável primeiro: { $mends }.
   *[other] Qualquer uma destas mudanças deixa uma única solução, a mais provável primeiro: { $mends } e mais { $more }.
}
fault-several = Este sudoku tem mais de uma solução, então alguma pista pode estar faltando ou errada.
fault-few-clues = São necessárias pelo menos { $fewest } pistas, e este tem { $clues }.
fault-differences = { $more ->
    [0] Duas das soluções diferem em { $cells }.
   *[other] Duas das soluções diferem em { $cells } e mais { $more }.
}
flaw-broken-sum = Com as pistas da gaiola em { $cell }, não há como chegar à soma dela, { $sum }.
flaw-broken-rule = Uma regra é quebrada em { $cells }. { $rule }
flaw-no-solution = Este sudoku não tem solução, embora ainda não quebre nenhuma regra. Compare as pistas e os contornos com o original.
flaw-several = Este sudoku tem mais de uma solução, então pode estar faltando uma pista ou uma regra.
flaw-undecided = Esta grade ficou sem decisão: a busca chegou ao limite antes de saber se há uma única solução.
change-clue = Trocar { $digit } por { $to } em { $cell }
move-clue = Mover o { $digit } de { $cell } para { $to }
swap-clues = Trocar { $first } com { $second }
remove-clue = Remover o { $digit } de { $cell }
add-clue = Colocar { $digit } em { $cell }

## Puzzles that cannot be made

generate-extreme = Sudokus de nível Extremo não são gerados; o nível mais difícil é o Mestre.
generate-clue-range = Escolha de { $fewest } a { $most } pistas.
generate-level-clue-range = Escolha de { $fewest } a { $most } pistas para o nível { $level }.
generate-symmetry = A simetria de giro de 90° não permite { $clues } pistas: ela exige um múltiplo de quatro, ou um múltiplo de quatro mais um.
generate-not-reached = Não foi possível chegar a { $wanted } pistas: no melhor caso, restaram { $remaining }. Peça mais pistas ou dispense a simetria.
generate-size = O tipo { $kind } é gerado no tamanho { $sizes }.
generate-rules = Sudokus do tipo { $kind } não são gerados. Escolha { $kinds }.
generate-level = O tipo { $variant } é gerado no nível { $levels }.
generate-clues-without-level = Para o tipo { $variant }, escolha um nível. Só no clássico 9×9 basta a quantidade de pistas.
generate-too-rare = A técnica “{ $technique }” é rara demais: não foi encontrado nenhum sudoku que a exija sem exigir algo mais difícil.
generate-not-found = Nenhum sudoku atendeu a todas essas condições. Tente outra quantidade de pistas ou dispense a simetria.

## Links that do not open

link-length = Este link está danificado: o sudoku deveria ter 81 células, mas tem { $length }. O link pode ter sido cortado.
link-code = Este link está danificado: não é possível ler o sudoku. O link pode ter sido cortado.
link-character = Este link está danificado: o sudoku tem um caractere que não é número nem ponto.
link-no-solution = Não é possível jogar o sudoku deste link: a grade não tem solução.
link-several-solutions = Não é possível jogar o sudoku deste link: a grade tem mais de uma solução.
link-undecided = Este link ainda não pode ser jogado: a busca chegou ao limite antes de saber se a grade tem uma única solução.
link-position = Este link está danificado: não é possível ler os números preenchidos nem as notas. O link pode ter sido cortado.
link-newer = Este link é de uma versão mais recente do Ninefold. Recarregue a página para atualizar.

## Steps of logic

step-heading = { $level }, índice { $rating }. L4C6 quer dizer linha 4, coluna 6.
step-heading-unrated = { $level }, índice { $rating } ou mais. L4C6 quer dizer linha 4, coluna 6.
step-line = { $technique }: { $explanation }
step-solved = Resolvido: { $grid }
step-stopped = A lógica do Ninefold para aqui, com { $count } células vazias; para continuar, seria preciso chutar: { $grid }
step-look-at = Observe { $place }.
step-look-at-cell = Observe a célula da linha { $row }, coluna { $column }.
step-look-at-digit = Observe onde o { $digit } ainda cabe.
step-put = Coloque { $digit } em { $cell }.
step-remove = Elimine { $removals }.
step-removal = { $digits } de { $cells }
step-last-cell = { $cell } é a última célula vazia de { $house }, e só falta o { $digit }.
step-hidden-single = Em { $house }, o único lugar que resta para o { $digit } é { $cell }.
step-naked-single = Em { $cell }, todos os números estão descartados, menos o { $digit }.
step-locked = Em { $base }, o { $digit } só cabe em { $cells }. Essas células ficam em { $cover }, então ele não pode estar no resto de { $cover }.
step-naked-subset = Juntas, as células { $cells } só aceitam { $digits }, então esgotam esses números em { $house }.
step-hidden-subset = Em { $house }, os números { $digits } só cabem em { $cells }, e assim não sobra espaço ali para outros.
step-guess = Esta posição está além da lógica do Ninefold, então este passo é um chute, conferido com a solução.
step-fish = { CAPITAL($base) } só têm lugar para o { $digit } onde cruzam { $cover }. Isso consome o { $digit } de cada uma destas últimas, e não sobra nenhum para as outras células delas.
step-finned-fish = { CAPITAL($base) } só têm lugar para o { $digit } onde cruzam { $cover }, ou na barbatana ({ $fins }). Ou a barbatana tem o { $digit }, ou o padrão consome todo { $digit } que { $cover } podem ter. Logo, outra célula destas últimas que veja toda a barbatana perde esse candidato.
step-first-link = Se o { $digit } não está em { $from }, então, em { $house }, tem de ficar em { $to }.
step-next-link = Nesse caso, ele não está em { $from } e, em { $house }, tem de ficar em { $to }.
step-link-ends = Logo, o { $digit } está em { $first }, ou então em { $last }, e uma célula que veja as duas pontas não pode tê-lo.
step-twins = { $first } e { $last } têm os mesmos dois candidatos.
step-suppose = Suponha que { $cell } seja { $digit }.
step-suppose-not = Suponha que { $cell } não seja { $digit }.
step-then = Então { $clauses }.
step-chain-in-house = { $link ->
    [first] Suponha que { $cell } não seja { $digit }; assim, { $other } é { $digit } (único outro lugar em { $house }).
   *[next] Então { $cell } não é { $digit }, e por isso { $other } é { $digit } (único outro lugar em { $house }).
}
step-chain-in-cell = { $link ->
    [first] Suponha que { $cell } não seja { $digit }; assim, é { $other }.
   *[next] Então { $cell } não é { $digit }, e por isso é { $other }.
}
step-chain-in-groups = { $link ->
    [first] Suponha que o { $digit } não esteja em { $from }; assim, em { $house }, ele tem de ficar em { $to }.
   *[next] Então o { $digit } não está em { $from } e, em { $house }, tem de ficar em { $to }.
}
step-chain-contradicts = Isso contradiz a suposição inicial.
step-chain-loops = As pontas se excluem, o que fecha a cadeia em um ciclo: nele, cada ligação fraca tem uma ponta verdadeira.
step-chain-ends = Logo, pelo menos uma das pontas é verdadeira, { $first } ou { $last }, e tudo o que conflita com as duas é falso.
step-cell-is = { $cell } é { $digits }.
step-wing = Se for { $digits }, então { $wing } é { $target }.
step-one-of = Logo, uma das células { $cells } é { $digit }, e uma célula que veja todas elas não pode ser { $digit }.
step-almost-locked = { $cells } recebem todos estes números, menos um: { $digits }.
step-one-link = Todo { $link } de um conjunto vê todo { $link } do outro, então um dos conjuntos fica sem ele e precisa de todos os seus outros números. Logo, um dos conjuntos contém { $target }, e uma célula que veja todos os lugares desse número nos dois não pode tê-lo.
step-two-links = Para { $links }, cada lugar do número em um conjunto vê todos os lugares dele no outro. Logo, cada conjunto fica com um dos dois e precisa de todos os seus outros números. Uma célula que veja todos os lugares que restam para um desses números perde esse candidato.
step-grave = Suponha que fosse possível eliminar { $guardians }. Então cada célula vazia teria dois candidatos, e cada número, dois lugares em cada unidade, o que nunca dá uma solução única.
step-deadly = Suponha que fosse possível eliminar { $guardians }. Então { $cells } teriam apenas { $digits }, que poderiam trocar de lugar e dar uma segunda solução.
step-escape-cell = Logo, { $cell } é { $digits }.
step-escape-subset = Logo, uma das células { $cells } é { $digits }. Junto com { $others }, ela esgota { $held } em { $house }.
step-escape-locked = Em { $house }, o { $digit } tem de ficar em uma das células { $cells }, então a outra tem de ser um daqueles candidatos extras.
step-contradiction = Mas { $cell } não pode ser e não ser { $digit } ao mesmo tempo, então a suposição estava errada.
step-cases = Em { $house }, o { $digit } fica em { $cells }.
step-cases-agree = Todos os casos levam à mesma conclusão.
step-common-peers = Em { $house }, o { $digit } só cabe em { $cells }. Uma célula que veja todos esses lugares não pode tê-lo.
step-leftovers = Considere { $lines }. Essa faixa tem os mesmos números que as regiões cuja maior parte fica dentro dela. Logo, o que essas regiões deixam descoberto na faixa ({ $inside }) tem os mesmos números que a parte delas que fica para fora ({ $outside }). Não pode haver { $digits } em { $lacking }.
step-one-leftover = Considere { $lines }. Essa faixa tem os mesmos números que as regiões cuja maior parte fica dentro dela. Essas regiões deixam uma célula descoberta na faixa ({ $inside }) e têm uma para fora ({ $outside }), logo as duas têm o mesmo número. Não pode haver { $digits } em { $lacking }.
step-add-up = Observe { $houses } e some as gaiolas.
step-cage-needs = A gaiola formada por { $cells } soma { $left }.
step-cage-has = Em { $cage }, o total já colocado é { $placed }, o que deixa { $left } para { $cells }.
step-cage-ways = { $count ->
    [1] Com os números que ainda cabem ali, a única combinação é { $ways }.
   *[other] Com os números que ainda cabem ali, pode ser { $ways }.
}
step-cage-many-ways = Os números que ainda cabem ali dão essa soma de { $count } maneiras.
step-cage-order = Um candidato só permanece em uma célula se as outras puderem receber o resto da combinação.
step-cage-holds = Logo, a gaiola tem um { $digit }, em { $cells }, e uma célula que veja todos esses lugares não pode tê-lo.
step-cage-confined = Em { $house }, o { $digit } só cabe em { $cells }; logo, ele está em { $cage }, e em nenhum outro lugar dessa gaiola.
step-cage-ways-with = Com o { $digit }, só pode ser { $ways }.
step-clue-limits = { $rule } Em { $cells }, um candidato sai se não combinar com os números que restam.
step-houses-make = Os números que preenchem { $houses } somam { $total }.
step-innies = { $count ->
    [1] As gaiolas que ficam inteiras nessa área somam { $caged }, o que deixa { $total } para a célula restante, { $cells }.
   *[other] As gaiolas que ficam inteiras nessa área somam { $caged }, o que deixa { $total } para as células restantes, { $cells }.
}
step-outies = { $count ->
    [1] As gaiolas que entram nessa área somam { $caged }, então a célula que fica para fora, { $cells }, é { $total }.
   *[other] As gaiolas que entram nessa área somam { $caged }, então as células que ficam para fora, { $cells }, somam { $total }.
}
step-innies-and-outies = As gaiolas cuja maior parte fica nessa área somam { $caged }. Elas não cobrem { $innies } e saem da área em { $outies }.
step-so = Logo, { $equation }.
step-with-digits = Com os números já colocados, { $equation }.
step-no-way-to-sum = Um candidato é eliminado se as outras células não puderem fechar essa conta.
step-colours = Ligue as células que são os dois únicos lugares do { $digit } em uma unidade e pinte-as alternadamente: uma cor para { $first }, a outra para { $second }. Todas as células de uma das cores são { $digit }, e nenhuma da outra é.
step-colour-trap = Logo, uma célula que veja as duas cores não pode ser { $digit }.
step-colour-clash = Mas { $one } e { $other } têm a mesma cor e se veem, então nenhuma célula dessa cor é { $digit }.
step-remote-pair = Estas células só aceitam { $digits } e se alternam ao longo de uma cadeia: um dos números fica em { $first }, e o outro, em { $second }.
step-remote-pair-ends = Logo, uma célula que veja uma de cada grupo não pode ser { $either }.
step-swappable = Mas aí { $cells } teriam apenas { $digits }, que poderiam trocar de lugar e dar uma segunda solução.
step-avoidable = Os números em { $solved } foram deduzidos: não são pistas. Suponha que fosse possível eliminar { $guardians }. Então { $cells } teriam dois números cruzados, que poderiam trocar de lugar e dar uma segunda solução.
step-sue-de-coq = Juntas, as { $count } células { $cells } só aceitam { $count } números: { $digits }.
step-sue-de-coq-wing = As que aceitam algum dos números { $digits } ficam todas em { $house }.
step-sue-de-coq-ends = Nenhum número pode aparecer ali duas vezes, então cada um aparece uma vez, e uma célula que veja todos os lugares dele ali perde esse candidato.
step-almost-locked-wing = O primeiro conjunto tem { $x } ou { $y }. Se ele tem { $x }, o segundo fica sem esse número e precisa de todos os seus outros. Se ele tem { $y }, o mesmo vale para o terceiro. Em qualquer caso, um desses dois contém { $target }, e uma célula que veja todos os lugares desse número nos dois não pode tê-lo.
step-nested = Suponha que { $cell } seja { $digit }. { $count ->
    [0] A partir daí, números únicos e padrões simples levam a uma contradição.
    [1] Isso leva a uma contradição, passando por um subcaso.
   *[other] Isso leva a uma contradição, passando por { $count } subcasos.
}
step-suppose-also = Suponha também que { $cell } seja { $digit }.
step-assumption-failed = Logo, a suposição de que { $cell } é { $digit } estava errada.
step-in-case = [Caso { $case }: { $text }]
step-case-failed = Esse caso falhou, então { $cell } não é { $digit }.
step-no-candidate = Mas assim não sobra nenhum número para { $cell }.
step-no-place = Mas assim não sobra lugar para o { $digit } em { $house }.
step-clause-locked = o { $digit } de { $house } fica em { $cells } (candidatos presos)
step-clause-naked-pair = { $cells } esgotam { $digits } (par nu)
step-clause-hidden-pair = { $cells } ficam reservadas para { $digits } (par oculto em { $house })
step-clause-is-not = { $cell } não é { $digit }
step-clause-excluded = { $cell } não é { $digit } (por causa do { $rival })
step-clause-last-in-cell = { $cell } é { $digit } (seu último candidato)
step-clause-last-in-house = { $cell } é { $digit } (último lugar em { $house })

## Techniques, by their slugs

technique-last-cell = Última célula
technique-hidden-single = Único oculto
technique-naked-single = Candidato único
technique-pointing = Apontadores
technique-claiming = Redução linha-bloco
technique-naked-pair = Par nu
technique-hidden-pair = Par oculto
technique-naked-triple = Trio nu
technique-hidden-triple = Trio oculto
technique-x-wing = X-Wing
technique-swordfish = Swordfish
technique-skyscraper = Arranha-céu
technique-two-string-kite = Pipa de dois fios
technique-turbot-fish = Turbot Fish
technique-empty-rectangle = Retângulo vazio
technique-xy-wing = XY-Wing
technique-xyz-wing = XYZ-Wing
technique-finned-x-wing = X-Wing com barbatana
technique-grouped-turbot = Turbot com grupos
technique-w-wing = W-Wing
technique-unique-rectangle = Retângulo único
technique-unique-loop = Ciclo único
technique-naked-quad = Quarteto nu
technique-hidden-quad = Quarteto oculto
technique-jellyfish = Jellyfish
technique-finned-swordfish = Swordfish com barbatana
technique-finned-jellyfish = Jellyfish com barbatana
technique-bug = BUG
technique-wxyz-wing = WXYZ-Wing
technique-x-chain = Cadeia X
technique-xy-chain = Cadeia XY
technique-vwxyz-wing = VWXYZ-Wing
technique-alternating-inference-chain = Cadeia de inferência alternada
technique-als-xz = ALS-XZ
technique-nishio = Nishio
technique-forcing-chain = Cadeia forçada
technique-forcing-net = Rede forçada
technique-guess = Chute
technique-direct-pointing = Apontadores diretos
technique-direct-claiming = Redução linha-bloco direta
technique-direct-hidden-pair = Par oculto direto
technique-direct-hidden-triple = Trio oculto direto
technique-common-peer = Vizinha comum
technique-law-of-leftovers = Lei das sobras
technique-cage-remainder = Resto da gaiola
technique-cage-combination = Combinação de gaiola
technique-rule-of-45 = Regra do 45
technique-locked-in-cage = Preso na gaiola
technique-innies-and-outies = Internas e externas
technique-innie-outie-difference = Diferença interna–externa
technique-clue-limits = Limites de uma marca
technique-remote-pair = Par remoto
technique-avoidable-rectangle = Retângulo evitável
technique-simple-colouring = Coloração simples
technique-hidden-rectangle = Retângulo oculto
technique-sue-de-coq = Sue de Coq
technique-grouped-chain = Cadeia com grupos
technique-als-xy-wing = ALS-XY-Wing
technique-net-with-patterns = Rede com padrões
technique-nested-net = Rede aninhada

## Lessons: each technique's idea, and how to spot it

chapter-singles = Números únicos
chapter-singles-summary = Bastam para os níveis Fácil e Médio.
lesson-of-last-cell-idea = Cada linha, coluna e bloco tem cada número uma só vez. Quando oito de suas células estão preenchidas, a nona recebe o número que falta.
lesson-of-last-cell-spotting = Depois de colocar um número, veja se sobrou uma só célula vazia na linha, na coluna ou no bloco dele.
lesson-of-hidden-single-idea = Cada número precisa de um lugar em toda linha, coluna e bloco. Se ali todas as células vazias, menos uma, estão barradas pelo mesmo número em outros pontos da grade, é nessa que ele entra.
lesson-of-hidden-single-spotting = Escolha um número que apareça muito no tabuleiro e siga as linhas e colunas dele até um bloco em que ele falte.
lesson-of-naked-single-idea = Inverta a pergunta: em vez de onde um número cabe, veja o que cabe em uma célula. Se a linha, a coluna e o bloco dela têm, juntos, oito números diferentes, a célula recebe o nono.
lesson-of-naked-single-spotting = Tente as células em que uma linha bem cheia cruza uma coluna bem cheia.
chapter-subsets = Interseções e subconjuntos
chapter-subsets-summary = O que o nível Difícil acrescenta. Daqui em diante, os passos eliminam candidatos: os números que ainda podem entrar em uma célula.
lesson-of-pointing-idea = Se todos os lugares de um número em um bloco ficam na mesma fileira (linha ou coluna), é nesse bloco que a fileira terá o número. Ele pode ser eliminado do resto da fileira.
lesson-of-pointing-spotting = As notas mostram: um número aparece só duas ou três vezes no bloco, e em linha reta.
lesson-of-claiming-idea = Se todos os lugares de um número em uma fileira (linha ou coluna) ficam no mesmo bloco, é nessa fileira que o bloco terá o número. Ele pode ser eliminado do resto do bloco.
lesson-of-claiming-spotting = Pegue uma linha ou coluna com poucas células vazias e veja se algum número que falta só cabe em um de seus três blocos.
lesson-of-naked-pair-idea = Se duas células de uma linha, coluna ou bloco têm os mesmos dois candidatos, e nenhum outro, elas ficam com esses dois números, em alguma ordem. Nenhuma outra célula dali pode ter um deles.
lesson-of-naked-pair-spotting = Com todas as notas preenchidas, procure células gêmeas.
lesson-of-hidden-pair-idea = Se dois números só cabem nas mesmas duas células de uma linha, coluna ou bloco, eles ocupam essas células. Qualquer outro candidato das duas pode ser eliminado.
lesson-of-hidden-pair-spotting = Repare em dois números anotados nas mesmas duas células e em nenhum outro lugar da linha, da coluna ou do bloco.
lesson-of-naked-triple-idea = Três células de uma linha, coluna ou bloco que, juntas, só têm três candidatos esgotam esses números. Basta que cada célula tenha dois dos três: 12, 23 e 13 formam um trio.
lesson-of-naked-triple-spotting = Deixe de lado as células com quatro ou mais candidatos e teste as outras de três em três.
lesson-of-hidden-triple-idea = Se três números só cabem nas mesmas três células de uma linha, coluna ou bloco, eles ocupam essas células, e os outros candidatos delas podem ser eliminados.
lesson-of-hidden-triple-spotting = Em uma unidade com muitas células vazias, liste os números que só têm dois ou três lugares.
chapter-wings = Peixes, asas e retângulos
chapter-wings-summary = O que o nível Expert acrescenta.
lesson-of-x-wing-idea = Em duas linhas, um número só cabe nas mesmas duas colunas. De um jeito ou de outro, é nessas linhas que cada coluna terá o número, e por isso ele sai do resto das duas colunas. Linhas e colunas podem trocar de papel.
lesson-of-x-wing-spotting = Destaque um número e procure quatro de seus lugares nos cantos de um retângulo.
lesson-of-swordfish-idea = É um X-Wing com três fileiras: em três linhas, um número se limita às mesmas três colunas. As linhas esgotam o número nessas colunas. Uma linha pode ter só dois dos três lugares.
lesson-of-swordfish-spotting = Destaque um número e compare as fileiras em que ele tem dois ou três lugares.
lesson-of-skyscraper-idea = Um número tem só dois lugares em cada uma de duas fileiras paralelas, e uma ponta de cada fica na mesma fileira transversal. Essas duas pontas não podem ser ambas verdadeiras, então uma das pontas opostas é. Uma célula que veja as duas pontas opostas perde o candidato.
lesson-of-skyscraper-spotting = Procure um X-Wing com um canto desalinhado.
lesson-of-two-string-kite-idea = Um número tem só dois lugares em uma linha e dois em uma coluna, e uma ponta de cada fica no mesmo bloco. Essas duas não podem ser ambas verdadeiras, então uma das pontas opostas é. A célula que vê as duas pontas opostas perde o candidato.
lesson-of-two-string-kite-spotting = Comece por um bloco em que uma linha e uma coluna, cada uma com dois lugares para o número, se encontram sem ter um lugar em comum.
lesson-of-turbot-fish-idea = Os dois únicos lugares de um número em uma unidade formam uma ligação forte: se um é falso, o outro é verdadeiro. Una duas ligações fortes por pontas que se veem, e uma das pontas livres terá de ser verdadeira. No Turbot Fish, uma das ligações fica em um bloco.
lesson-of-turbot-fish-spotting = Ache um bloco com dois lugares para um número e siga a linha e a coluna de cada um.
lesson-of-empty-rectangle-idea = Em um bloco, um número se limita a uma linha e uma coluna, como uma cruz. Se não está em um braço, está no outro. Uma ligação forte com uma ponta alinhada a um dos braços elimina o número da célula em que a fileira da outra ponta cruza a do outro braço.
lesson-of-empty-rectangle-spotting = Procure um bloco em que os lugares de um número formem um L, um T ou um sinal de mais.
lesson-of-xy-wing-idea = Uma célula pivô tem dois candidatos, X e Y. Ela vê uma célula com X e Z e outra com Y e Z. Seja qual for o número do pivô, uma dessas asas é Z; logo, uma célula que veja as duas asas não é Z.
lesson-of-xy-wing-spotting = Entre as células com dois candidatos, procure três que, juntas, usem três números.
lesson-of-xyz-wing-idea = É como o XY-Wing, mas o próprio pivô também pode ser Z. Uma das três células é Z, então uma célula precisa ver as três para perder esse candidato.
lesson-of-xyz-wing-spotting = Comece por uma célula com três candidatos que tenha uma asa em seu bloco e outra em sua linha ou coluna.
lesson-of-finned-x-wing-idea = É um X-Wing estragado por um ou dois lugares extras, a barbatana, no bloco de um dos cantos. Ou a barbatana é verdadeira, ou o X-Wing vale. Por isso, só são seguras as eliminações em células que também veem a barbatana.
lesson-of-finned-x-wing-spotting = Quando um X-Wing quase der certo, veja se todos os lugares extras ficam no bloco de um dos cantos.
lesson-of-grouped-turbot-idea = A ponta de uma ligação forte pode ser um grupo: duas ou três células no mesmo bloco e na mesma fileira. “Em algum lugar deste grupo” funciona como uma célula só, desde que a célula seguinte veja o grupo inteiro.
lesson-of-grouped-turbot-spotting = Procure uma fileira em que um número se limite a dois blocos.
lesson-of-w-wing-idea = Duas células que não se veem têm os mesmos dois candidatos, X e Y. Se X só tem dois lugares em alguma unidade, e cada lugar vê uma dessas células, elas não podem ser ambas X. Uma delas é Y; logo, uma célula que veja as duas não é Y.
lesson-of-w-wing-spotting = Ache células gêmeas distantes e procure uma unidade que as ligue.
lesson-of-unique-rectangle-idea = Quatro células vazias em duas linhas, duas colunas e dois blocos não podem ficar só com os mesmos dois números, pois eles poderiam trocar de lugar e formar uma segunda solução. Logo, um dos candidatos extras delas é verdadeiro. Isso só vale quando se sabe que a solução é única, e o Ninefold prova isso antes.
lesson-of-unique-rectangle-spotting = Procure dois ou três cantos de um retângulo com o mesmo par.
lesson-of-unique-loop-idea = É um retângulo único esticado em um anel de seis ou mais células, com duas em cada linha, coluna e bloco por onde passa. O par poderia ser invertido no anel inteiro, então algum candidato extra tem de ser verdadeiro.
lesson-of-unique-loop-spotting = Siga, de bloco em bloco, um par que não para de aparecer.
chapter-patterns = Padrões maiores
chapter-patterns-summary = Para o nível Mestre.
lesson-of-naked-quad-idea = Quatro células de uma linha, coluna ou bloco que, juntas, só têm quatro candidatos esgotam esses números.
lesson-of-naked-quad-spotting = Tente em uma unidade com oito ou nove células vazias; com menos, um subconjunto oculto menor dá o mesmo resultado.
lesson-of-hidden-quad-idea = Se quatro números só cabem nas mesmas quatro células de uma linha, coluna ou bloco, os outros candidatos dessas células podem ser eliminados.
lesson-of-hidden-quad-spotting = É raro e exige uma unidade totalmente vazia.
lesson-of-jellyfish-idea = É um peixe com quatro fileiras: em quatro linhas, um número se limita às mesmas quatro colunas e sai do resto dessas colunas.
lesson-of-jellyfish-spotting = Tente um número que ainda quase não foi colocado.
lesson-of-finned-swordfish-idea = É um Swordfish com lugares extras em um só bloco. Ou um deles é verdadeiro, ou o Swordfish vale; por isso, dentro desse bloco, as outras células das fileiras transversais perdem o candidato.
lesson-of-finned-swordfish-spotting = Quando um Swordfish quase der certo, veja se todos os lugares extras ficam no mesmo bloco.
lesson-of-finned-jellyfish-idea = É um Jellyfish com lugares extras em um só bloco. Como em toda barbatana, só são seguras as eliminações em células que veem todos os lugares extras.
lesson-of-finned-jellyfish-spotting = Procure-o por último, e em um número que ainda tenha muitos lugares.
lesson-of-bug-idea = Se cada célula vazia tivesse dois candidatos, e cada número, dois lugares em cada unidade, o sudoku não teria solução ou teria mais de uma. É o “túmulo universal bivalor”, ou BUG, na sigla em inglês. Os candidatos que o impedem não podem ser todos falsos.
lesson-of-bug-spotting = Perto do fim, veja se só uma ou duas células têm mais de dois candidatos e procure o número que aparece três vezes nas unidades delas.
lesson-of-wxyz-wing-idea = Três células de uma unidade têm, juntas, quatro candidatos, e uma quarta célula tem dois deles. Se a quarta recebe o número que, estando nela, fica barrado nas três, estas precisam de todos os outros. De um jeito ou de outro, o segundo número dela está em alguma das quatro células.
lesson-of-wxyz-wing-spotting = Comece por uma célula com dois candidatos e percorra as unidades que ela alcança.
lesson-of-vwxyz-wing-idea = É um WXYZ-Wing com uma célula a mais: quatro células com cinco candidatos, ligadas a uma célula com dois.
lesson-of-vwxyz-wing-spotting = Comece por uma unidade com cinco células vazias e deixe uma de fora.
chapter-chains = Cadeias
chapter-chains-summary = Para os sudokus mais difíceis do nível Mestre.
lesson-of-x-chain-idea = São ligações fortes de um mesmo número, unidas ponta a ponta por células que se veem. Se a primeira ponta é falsa, a última é verdadeira; logo, uma célula que veja as duas pontas perde o candidato.
lesson-of-x-chain-spotting = Marque as unidades em que o número tem dois lugares e ligue umas às outras.
lesson-of-xy-chain-idea = É um caminho de células com dois candidatos cada, em que cada célula força a seguinte. Se a primeira não é Z, a última é; logo, uma célula que veja as duas pontas não é Z.
lesson-of-xy-chain-spotting = Escolha uma célula com dois candidatos, suponha um deles e siga o que ele força.
lesson-of-alternating-inference-chain-idea = É a cadeia em sua forma geral. Uma ligação forte diz “se não é este, é aquele”; uma ligação fraca diz “se é este, não é aquele”. Alterne as duas, dentro de células ou de unidades, começando e terminando com uma forte. Uma das duas pontas é verdadeira.
lesson-of-alternating-inference-chain-spotting = Use células com dois candidatos e números com dois lugares, mudando de número dentro de uma célula.
lesson-of-als-xz-idea = Um conjunto quase fechado (ALS) é formado por células de uma unidade que, juntas, têm um candidato a mais do que a quantidade de células. Se dois conjuntos têm em comum um número X que só pode ficar em um deles, o outro precisa de todos os seus números restantes. Logo, qualquer outro número Z comum aos dois está em um dos conjuntos.
lesson-of-als-xz-spotting = As células vazias de qualquer unidade, menos uma, formam um conjunto desses.
chapter-nets = Redes
chapter-nets-summary = O último recurso, que resolve até os sudokus mais difíceis.
lesson-of-nishio-idea = Suponha que um número entre em uma célula e acompanhe só esse número. Se isso o força a entrar em uma célula da qual ele também fica barrado, a suposição estava errada.
lesson-of-nishio-spotting = Tente um candidato que eliminaria muitos outros do mesmo número.
lesson-of-forcing-chain-idea = Siga uma cadeia a partir de cada candidato de uma célula, ou de cada lugar de um número em uma unidade. Um dos casos é verdadeiro, então aquilo em que todos concordam também é.
lesson-of-forcing-chain-spotting = Comece por uma célula com três candidatos que veja células com dois.
lesson-of-forcing-net-idea = É uma cadeia com memória: cada passo pode usar tudo o que já foi descoberto, e assim os caminhos se dividem e se juntam. Uma suposição que termina em contradição é falsa, e o que decorre de todos os casos possíveis é verdadeiro. Não é chute, pois o raciocínio inteiro pode ser conferido.
lesson-of-forcing-net-spotting = Deixe-a por último e use cores para não se perder.
lesson-of-remote-pair-idea = Células com os mesmos dois candidatos, em que cada uma vê a seguinte, recebem os dois números alternadamente. Por isso, duas células separadas por uma quantidade ímpar de passos têm, juntas, os dois números, e uma célula que veja ambas não tem nenhum deles.
lesson-of-remote-pair-spotting = Procure o mesmo par em quatro ou mais células e pinte-as com cores alternadas.
lesson-of-avoidable-rectangle-idea = É um retângulo único em que você já resolveu alguns cantos. Como nenhuma pista fixa esses cantos, os outros não podem completar um padrão de dois números que poderiam trocar de lugar.
lesson-of-avoidable-rectangle-spotting = Procure dois ou três números colocados por você nos cantos de um retângulo que ocupe dois blocos, sem pista em nenhum canto.
lesson-of-simple-colouring-idea = Quando um número só tem dois lugares em uma unidade, um é verdadeiro e o outro é falso. Dê uma cor a cada um e continue por outras unidades assim. Uma das cores é verdadeira por inteiro. Logo, uma célula que veja as duas cores perde o candidato, e uma cor que aparece duas vezes na mesma unidade é falsa.
lesson-of-simple-colouring-spotting = Mostre os candidatos de um só número e comece por uma unidade que tenha apenas dois deles.
lesson-of-hidden-rectangle-idea = É um retângulo único escondido atrás de muitos candidatos extras. Quando um de seus números não tem outro lugar ao longo de um lado, um candidato em um canto força o canto seguinte. Se ele força os quatro cantos a ficar com dois números que poderiam trocar de lugar, é falso.
lesson-of-hidden-rectangle-spotting = Comece por um canto com só dois candidatos. Veja se um deles se limita ao retângulo na linha e na coluna do canto oposto.
lesson-of-sue-de-coq-idea = Duas ou três células no encontro de um bloco com uma fileira têm dois candidatos a mais do que a quantidade de células. Outras células do bloco dão conta de parte desses números, e outras da fileira, do restante. Juntas, elas têm tantos números quanto células, e nenhum pode aparecer ali duas vezes; logo, cada um aparece uma vez.
lesson-of-sue-de-coq-spotting = Procure duas células que, juntas, tenham quatro candidatos, com dois deles formando um par em outra célula do bloco, e os outros dois, em outra da fileira.
lesson-of-grouped-chain-idea = É uma cadeia alternada em que um nó pode ser um grupo: os dois ou três lugares de um número no encontro de um bloco com uma fileira. O grupo é verdadeiro se o número está em algum ponto dele, e então barra toda célula que veja o grupo inteiro.
lesson-of-grouped-chain-spotting = Quando uma cadeia parar em uma unidade com três lugares, veja se dois deles ficam no mesmo bloco e na mesma fileira.
lesson-of-als-xy-wing-idea = É um XY-Wing com conjuntos quase fechados no lugar das três células. O pivô tem X em comum com uma asa e Y com a outra e, em cada dupla, só um dos conjuntos pode ficar com esse número. O pivô tem X ou Y, então uma das asas precisa de todos os seus outros números, e um número Z comum às duas asas está em uma delas.
lesson-of-als-xy-wing-spotting = Quando um XY-Wing quase der certo, tente juntar uma vizinha à célula que tem um candidato a mais.
lesson-of-net-with-patterns-idea = É uma rede forçada que não para quando os números únicos acabam. Dentro da suposição, ela usa também candidatos presos e pares, como você faria no próprio sudoku, até que uma célula fique sem número ou um número fique sem lugar.
lesson-of-net-with-patterns-spotting = Quando uma suposição travar, observe as unidades que ela mais alterou.
lesson-of-nested-net-idea = Dentro de uma suposição, faça outra. Se a segunda leva a uma contradição, o candidato dela é eliminado, e a primeira segue adiante. Cada caso é uma pequena rede, e tudo pode ser conferido um caso por vez. Só os sudokus mais difíceis que se conhecem exigem isso.
lesson-of-nested-net-spotting = Escolha suposições que deixem muitas células com dois candidatos e anote cada caso.
chapter-regions = Diagonais e regiões
chapter-regions-summary = Todas as técnicas acima também valem para estes tipos. Estas duas são próprias deles.
lesson-of-common-peer-idea = Em uma unidade, um número tem de entrar em um de seus lugares. Seja qual for, uma célula que veja todos esses lugares não pode ter o número. Diagonais, regiões irregulares e gaiolas permitem que uma célula os veja por caminhos diferentes.
lesson-of-common-peer-spotting = Pegue um número com dois ou três lugares em uma diagonal ou região e siga a linha de um até a coluna de outro.
lesson-of-law-of-leftovers-idea = Três linhas têm cada número três vezes, e três regiões também. Quando as regiões quase preenchem as linhas, as células que elas deixam descobertas têm os mesmos números que as células que ficam para fora. Um número que não pode estar de um lado também não pode estar do outro. O mesmo vale para qualquer quantidade de linhas ou colunas.
lesson-of-law-of-leftovers-spotting = Trace retas de um lado a outro da grade e procure uma que as regiões ultrapassem por poucas células.
chapter-killer = Killer
chapter-killer-summary = O que as gaiolas acrescentam, do Fácil ao Mestre.
lesson-of-cage-remainder-idea = Quando só resta uma célula vazia em uma gaiola, subtraia da soma os outros números. O que sobra vai nessa célula.
lesson-of-cage-remainder-spotting = Depois de colocar um número, observe o resto da gaiola dele.
lesson-of-cage-combination-idea = Nenhum número se repete em uma gaiola, então poucas combinações dão a soma dela: 3 em duas células é 1+2, e 23 em três é 6+8+9. Um número que não está em nenhuma das combinações ainda possíveis não pode entrar na gaiola.
lesson-of-cage-combination-spotting = Comece pelas gaiolas pequenas, com somas muito baixas ou muito altas. Durante o jogo, o botão Somas lista as combinações.
lesson-of-rule-of-45-idea = Os números de uma linha, coluna ou bloco somam 45, ou 21 em uma grade 6×6. Se as gaiolas cobrem todas as células dessa unidade menos uma, essa célula vale o que falta para o total. Se cobrem a unidade e mais uma célula, essa célula vale o que passa do total.
lesson-of-rule-of-45-spotting = Procure um bloco ou uma fileira da borda que gaiolas inteiras quase preencham.
lesson-of-locked-in-cage-idea = Se todas as combinações de uma gaiola têm certo número, uma célula que veja todos os lugares dele na gaiola não pode tê-lo. O inverso também vale: se uma unidade só tem lugar para um número dentro de uma gaiola, as combinações sem esse número ficam descartadas.
lesson-of-locked-in-cage-spotting = Compare as combinações de uma gaiola: 8 em três células é 1+2+5 ou 1+3+4, então sempre há um 1.
lesson-of-innies-and-outies-idea = A regra do 45 vale para várias unidades de uma vez: duas linhas somam 90, e três blocos, 135. As células que as gaiolas inteiras não cobrem são as internas (innies), e as que ficam para fora são as externas (outies). Cada grupo tem uma soma conhecida e funciona como mais uma gaiola, embora um número possa se repetir nele em células que não se veem.
lesson-of-innies-and-outies-spotting = Avance a partir de uma borda, uma linha ou coluna por vez, e pare onde poucas gaiolas cruzem o limite.
lesson-of-innie-outie-difference-idea = Quando as gaiolas deixam células descobertas e também saem da área, a regra do 45 dá a diferença entre os dois grupos. Se a célula externa vale 7 a mais que a interna, elas só podem ser 8 e 1, ou 9 e 2.
lesson-of-innie-outie-difference-spotting = Procure uma unidade com uma célula interna e uma externa e torça por uma diferença grande.

## Pictures

picture-damaged = Esta imagem está danificada ou incompleta e não pode ser aberta.
picture-too-large = Esta imagem tem mais de { $most } megapixels. Use uma menor.
picture-no-grid = Nenhuma grade 9×9 foi encontrada nesta imagem.
picture-format = Este navegador não abre o formato desta imagem. Use JPEG ou PNG, ou faça uma captura de tela dela.
picture-not-opened = O navegador não conseguiu abrir esta imagem. Tente uma menor.
reading-picture = Lendo a imagem, neste dispositivo…
straightened-picture = A grade da sua imagem, endireitada
whole-picture = Sua imagem inteira
picture-was-read = { $entries ->
    [0] Grade lida da sua imagem. Toque em qualquer célula para alterá-la.
    [1] 1 número conta como seu e está em azul. Toque em qualquer célula para alterá-la.
   *[other] { $entries } números contam como seus e estão em azul. Toque em qualquer célula para alterá-la.
}
cell-is-doubtful = { $count ->
    [1] A leitura desta célula está certa? Se não, toque no número correto.
   *[other] Há { $count } células para conferir. Esta está certa? Se não, toque no número correto.
}
cell-was-repaired = Aqui parecia mais “{ $before }”, mas com “{ $after }” o sudoku é válido. Está certo?
doubts-left = { $count ->
    [1] Ainda falta conferir 1 célula marcada.
   *[other] Ainda falta conferir { $count } células marcadas.
}
it-is-right = Está certo
show-me-the-doubt = Mostrar
all-are-givens = Todos são pistas
make-given = Marcar como pista
make-entry = Marcar como meu
not-yet-a-puzzle = Ainda não há solução única. Corrija uma célula primeiro.
discard-picture = Descartar
move-corners = Mover os cantos da grade
corners-title = Onde está a grade?
corners-about = Arraste os quatro anéis até os cantos da grade.
corners-crossed = O contorno se cruza ou tem um canto para dentro. Coloque um anel em cada canto da grade.
first-corner = Primeiro canto. Use as setas para movê-lo.
second-corner = Segundo canto. Use as setas para movê-lo.
third-corner = Terceiro canto. Use as setas para movê-lo.
fourth-corner = Quarto canto. Use as setas para movê-lo.
take-these-corners = Ler a grade
