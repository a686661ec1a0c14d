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

-decimal = ,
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
title-of-lesson = { $technique }: lição de Sudoku
title-of-rules = { $kind }: regras do Sudoku
title-of-all-rules = As regras do Sudoku e de suas variantes
description-of-all-rules = Killer, termo, setas, Kropki e todas as outras regras que o Ninefold conhece, cada uma com sua figura.
description-of-lesson = { $technique }, com figuras. { $spotting }
description-of-learn = Aprenda Sudoku, das regras às cadeias, ao Killer e às variantes. Cada técnica tem uma figura, um contraexemplo e exercícios.
description-of-print = Imprima folhas de Sudoku grátis, ou faça um livro com capa, em PDF com respostas. Cada jogo tem uma só solução e dispensa chutes.
description-of-help = As regras do Sudoku, o que significam os níveis e a dificuldade, e como os jogos são criados e resolvidos.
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
cell-trial = desde o ponto de retorno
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
    [0] Sudoku sem pistas.
    [1] Sudoku com 1 pista.
   *[other] Sudoku com { $clues } pistas.
}

## What goes with a drawn step

cell-gloss = { $cell } quer dizer linha { $row }, coluna { $column }.
lesson-link = Lição: { $technique }
scene-of-total = Parte { $number } de { $total }
case-scene-of-total = Caso { $case } · parte { $number } de { $total }
previous-scene = Parte anterior
next-scene = Próxima parte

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
checkpoint = Ponto de retorno
set-checkpoint = Marcar um ponto de retorno aqui
checkpoint-set = Ponto marcado. Tente um caminho e volte se ele falhar.
checkpoint-about = Os números após o ponto ficam em itálico.
return-to-checkpoint = Voltar ao ponto de retorno
return-short = Voltar
clear-checkpoint = Manter os números e remover o ponto de retorno
checkpoint-cleared = O ponto de retorno foi removido. Seus números ficam.
back-at-checkpoint = De volta ao seu ponto de retorno.
at-checkpoint = Você já está no ponto de retorno.
finish-singles = Completar o resto
only-singles-left = Só restam células fáceis.
only-singles-as-hint = O resto é fácil. Isto conta como dica:
finish-myself = Eu mesmo termino
other-game-unsaved = Seu outro jogo fica em “Jogos e recordes” até esta aba ser fechada.

## The rules, beside a first game

rules = As regras
rules-goal = Preencha cada linha, coluna e bloco 3×3 com 1 a 9, sem repetir.
rules-entering = Escolha uma célula vazia e depois um número.
rules-conflict = O vermelho indica um número repetido.
rules-tools = Na dúvida, use Notas ou peça uma Dica.
close-rules = Fechar as regras
show-me-how = Mostre como
got-it = Entendi
tap-a-clue = Toque em uma pista para ver a regra.
hints-are-off = Sem dicas: este sudoku tem uma regra que o Ninefold não conhece.
nothing-to-check-against = Este sudoku veio sem solução: só as regras que o Ninefold conhece são verificadas.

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
skip-to-hard-part = Ir à parte difícil
position-needs = Os passos mais fáceis já foram dados. Agora o mais simples é “{ $technique }”. Consegue achá-lo?
show-message = Ler a mensagem de novo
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
laps-about = Uma barra para cada número, na ordem em que você os achou: { $mean } em média e { $longest } no máximo. As coloridas são os momentos acima.
moments = Momentos para aprender
no-moments = Nenhum erro, nenhuma dica, nenhuma demora e nenhum salto à frente da lógica. Belo jogo.
no-takeaway = Nenhuma técnica em particular atrasou você neste jogo.
takeaway = { $count ->
    [one] Algo para treinar: { $technique }. Era a saída no momento mais importante.
   *[other] Algo para treinar: { $technique }. Era a saída em { $count } dos seus momentos difíceis.
}
tally-of-mistakes = { $count ->
    [one] { $count } erro
   *[other] { $count } erros
}
tally-of-hints = { $count ->
    [one] { $count } dica
   *[other] { $count } dicas
}
tally-of-thinks = { $count ->
    [one] { $count } pausa longa
   *[other] { $count } pausas longas
}
tally-of-leaps = { $count ->
    [one] { $count } salto à frente da lógica
   *[other] { $count } saltos à frente da lógica
}
earlier-moment = Momento anterior
later-moment = Momento seguinte
moment-mistake = { $time } · Erro: { $entry }
moment-hint = { $time } · Dica
moment-reveal = { $time } · Célula revelada: { $cell }
moment-leap = { $time } · Certo, mas à frente da lógica: { $entry }
moment-think = { $time } · Muito tempo pensando: { $length }
moment-elsewhere = Ainda não era a vez da célula contornada, { $cell }. O passo disponível era este:
position-then = A posição naquele momento
back-to-review = Voltar à revisão

## New game

kind-of-puzzle = Tipo de sudoku
more-kinds = Mais tipos
surprise-me = Surpresa
combine-kinds = Combinar vários em um sudoku
kind-and-rule = { $kind }: { $rule }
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
daily-about = São os mesmos para todo mundo. Vença qualquer um até a meia-noite para aumentar sua sequência.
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
share-with-link = Compartilhar com link
card-line = Ninefold Sudoku · { $game }
week-of-wins = Vitórias em { $count } dos últimos 7 dias
shared-result = Ninefold Sudoku, { $game }: resolvido em { $outcome }.
copied-result = Resultado copiado, com um link para o sudoku.
play-again = Jogar este de novo

## Sharing and links

copy-puzzle-link = Copiar link do sudoku
copy-puzzle-link-about = Só as pistas, sem o seu progresso
copy-position-link = Copiar link desta posição
copy-position-link-about = Com seus números, notas e cores
copied-link = Link copiado.
copy-html = Copiar HTML para uma página
copy-html-about = Uma linha para jogar este sudoku no seu site
copied-html = HTML copiado.
open-in-ninefold = Abrir no Ninefold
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
room-for-games = Os tempos e a sua sequência são excluídos junto com eles. Há espaço para { 25000 } jogos clássicos.
backup = Backup
backup-about = Tudo fica neste navegador. Exporte para guardar uma cópia ou levar para outro dispositivo.
browser-may-clear = Este navegador pode apagar os dados por conta própria, para liberar espaço ou após um tempo sem uso.
keep-offer = Este navegador pode apagar o que você salvou aqui se você demorar a voltar.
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
theme-paper = Papel
theme-black = Preto puro
theme-contrast = Alto contraste
accent = Destaque
text-size = Tamanho do texto
text-size-normal = Normal
text-size-large = Grande
text-size-largest = Máximo
text-size-sample = A
big-board = Grade grande, com números grandes
tint-cages = Colorir as gaiolas de um Killer
settings-of-play = Durante o jogo
show-timer = Mostrar o cronômetro
highlight-houses = Destacar a linha, a coluna e o bloco
highlight-digit = Destacar os números iguais
clear-notes = Limpar as notas ao colocar um número
shapes-setting = Formas em vez de números, em 4×4 e 6×6
letters = Letras desde 10
letters-setting = De A a G no lugar de 10 a 16
zoom = Zoom
mark-mistakes = Marcar os erros na hora
digit-first = Número primeiro: escolha um número e toque nas células
automatic-notes-setting = Notas automáticas: mostrar o que cabe em cada célula
expert-tools = Ferramentas avançadas: notas de canto, cores, seleção de várias células, análise e modo de autor em Resolver
game-keeps-expert-tools = O jogo no tabuleiro tem notas de canto ou cores, por isso mantém essas ferramentas.

## Keyboard shortcuts: the keys, and what they do

shortcuts-about = Funcionam quando o foco está no tabuleiro ou em um de seus botões.
keys-digit = 1 – 9
does-digit = Colocar um número
keys-two-figures = 1, depois 0 – 6
does-two-figures = Escrever de 10 a 16. Um 1 sozinho entra após um instante, ou com Enter
keys-letters = A – G
does-letters = Escrever uma letra
keys-with-alt = Alt + A – G
does-with-alt = O que essa letra faz abaixo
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
keys-automatic-notes = F
does-automatic-notes = Ativar ou desativar as notas automáticas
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
text-placeholder = Cole um link do f-puzzles ou SudokuPad, ou 81 células com 0 ou . nas vazias. Ou solte um arquivo aqui.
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

edit-rules = { $variant } · Editar regras
diagonals = Diagonais
cages = Gaiolas
regions = Regiões
choose-rule = Tamanho e regras
change-tool = { $rule }: escolher outra regra ou outro tamanho
rules-most-used = Mais usadas
rules-on-cells = Células e áreas
rules-on-lines = Linhas
rules-between-cells = Bordas e cantos
rules-outside = Fora da grade
rules-of-grid = Regras da grade toda
done-drawing = Pronto
draw-region = { $count ->
    [0] Toque ou deslize sobre as { $side } células de uma região.
   *[other] { $count } de { $side } células escolhidas.
}
draw-clue =
    { $place ->
        [line] Arraste pela linha desde o início, ou toque nas células em ordem.
        [cell] Toque em uma célula para marcar ou desmarcar.
        [edge] Toque na borda entre duas células.
        [corner] Toque em um canto entre quatro células.
        [copy] Arraste sobre a área que terá uma cópia.
        [side] Toque ao lado de uma linha, ou acima ou abaixo de uma coluna.
        [slant] Arraste por uma diagonal, partindo do lugar do número.
       *[set] Arraste sobre as células ou toque nelas. Toque em uma pista para mudá-la.
    }
draw-candidates = Toque em uma célula e escolha os números permitidos.
draw-next =
    { $need ->
        [cell] Siga para uma célula vizinha.
        [copy] Toque na primeira célula da cópia. Ela deve caber inteira.
        [sum] Digite a soma, se houver.
        [number] Digite o número.
        [digits] Escolha os números.
        [bulb] Desenhe a próxima. Se o círculo for longo, digite quantas células tem.
        [other-number] Desenhe a próxima, ou digite um número se ela tiver o seu.
       *[nothing] Desenhe a próxima, ou toque em uma para mudá-la.
    }
next-clue = Próxima pista
correct-number = Corrija o número para continuar, ou remova-a.
delete-digit = Apagar o último algarismo
clue-is-unfinished = Esta pista está incompleta. Termine-a, ou toque em “Pronto” de novo para deixá-la de fora.
counting = Contando as soluções…
counted =
    { $count ->
        [0] Nenhuma solução.
        [one] Uma solução.
       *[other] { NUMBER($count) } soluções. Os números pequenos são os que restam a uma célula.
    }
counted-many = { NUMBER($limit) } soluções ou mais. Os números pequenos são os que restam a uma célula.
title-and-words = Título e texto
puzzle-title = Título do sudoku
puzzle-author = Criado por
puzzle-prose = As regras com suas palavras
puzzle-prose-about = Opcional: cada regra desenhada já tem sua frase.
prose-adds-rule = Este texto tem uma regra que não está entre as desenhadas
copied-unsound-link = Link copiado. Só dá para jogar quando o sudoku tiver uma única solução.
open-in-sudoku-pad = Abrir no SudokuPad
take-clue-away = Remover
back-to-boxes = Voltar aos blocos
size-changed = Agora a grade é { $size }.

## Copying a puzzle onto the board

still-searching = Ainda procurando. Os sudokus mais difíceis demoram um pouco.
search-stopped = A busca foi interrompida, então não se sabe se a solução é única.
search-longer = Buscar dez vezes mais
digit-too-large = Uma grade { $size } usa os números de 1 a { $side }.
insert-blank = Inserir um vazio esquecido na célula escolhida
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
sound = Sons suaves
vibrate = Vibrar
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
the-idea = A ideia
near-miss = Um caso em que falha
in-real-puzzle = Em um sudoku de verdade
strong-links = Ligações fortes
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
back-from-lesson = ← Voltar
practice-task = Encontre um passo usando “{ $technique }”.
drill-task = Encontre o próximo passo.
answer-with-key = Toque na célula, depois no número e em Conferir.
answer-by-removing = Toque em uma célula, depois em cada número a riscar nela, e em Conferir. Um número grande destaca os lugares dele.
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
first-game = Seu primeiro jogo
first-game-move = Jogada { $number } de { $total }
first-game-row = Nesta grade pequena, cada linha tem 1, 2, 3 e 4, sem repetir. Qual falta na linha sombreada? Toque na célula verde e depois nesse número.
first-game-column = Isso! Cada coluna também tem os quatro números. Qual falta na coluna sombreada? Toque na célula verde e depois no número.
first-game-box = Muito bem. As linhas grossas formam quatro blocos, e cada um também tem os quatro números. Qual falta no bloco sombreado?
first-game-both = Agora, duas regras de uma vez. Na linha sombreada faltam o 1 e o 2. Qual deles já está na coluna da célula verde? Escreva o outro.
first-game-last = É assim que se resolve todo sudoku, sem chutar. A última célula é sua.
first-game-wrong-cell = Toque primeiro na célula verde.
first-game-wrong-digit = O vermelho mostra que o { $digit } já está lá. Toque em outro número.
first-game-won = Resolvido! Um sudoku grande funciona igual, com os números de 1 a 9. Se travar, a Dica mostra o próximo passo.
play-full-size = Jogar um grande
see-lessons = Ver as lições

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
help-other-rules = Outras regras, para sudokus que você traz ou cria
help-kinds-variants = Para jogar o sudoku de um autor, cole o link longo do f-puzzles, SudokuPad ou SudokuMaker em Resolver ou ao importar. Para criar o seu, edite as regras em Resolver.

help-pages = As páginas
help-play = Escolha uma célula e depois um número; o contador em cada tecla diz quantos faltam colocar. Com Notas, os números saem pequenos, como a lápis. O vermelho indica um número repetido, e Conferir encontra todos os errados. Dica revela o próximo passo aos poucos. Cada jogada é salva. O resto está no menu: notas automáticas, compartilhamento, seus recordes e as configurações. Nelas, “Ferramentas avançadas” acrescenta cores, ligações e uma lista de todos os passos de uma posição.
help-play-daily = Cada dia e nível tem um clássico, um Killer e uma variante, iguais para todos. A variante vai se revezando. Sua sequência é o número de dias seguidos em que você venceu um dos sudokus daquele dia.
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
help-takes-expert = Padrões pela grade, como o X-Wing; índice abaixo de { 5.0 }
help-takes-master = Padrões maiores e cadeias; índice de { 5.0 } a { 7.5 }
help-takes-extreme = Índice acima de { 7.5 }; só sudokus de outras fontes

help-grades = Índice e esforço
help-rating = O índice é a dificuldade do passo mais difícil de um sudoku, de { 1.0 } para cima. Ele segue o Sukaku Explainer 1.15.10, derivado do Sudoku Explainer. O programa original, na versão 1.2.1, costuma dar outros índices aos sudokus dos níveis Expert e Mestre. “{ 9.0 }+” indica um sudoku mais difícil do que o Ninefold consegue medir.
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
help-guess-answer = Não em um sudoku feito pelo Ninefold: sempre há um próximo passo que a lógica encontra. Ele também explica, caso a caso, os clássicos mais difíceis e quase todas as variantes de fora. Onde sua lógica para, a dica avisa e oferece um número.
help-clue-count = Por que a quantidade de pistas não define a dificuldade?
help-clue-count-answer = O que conta é a posição das pistas. Muitos sudokus de 17 pistas só exigem os passos mais simples, e alguns de 35 exigem uma cadeia longa.
help-stuck = E se eu travar?
help-stuck-answer = Pressione Dica. Primeiro ela procura números errados, depois diz onde olhar, e só explica se você pedir. “Revelar esta célula” preenche uma célula, para você seguir em frente. As duas opções contam como dica, e você ainda pode vencer.
help-selling = Posso vender os sudokus?
help-selling-answer = Sim. Os sudokus que o Ninefold gera, com suas páginas e capas, são seus para imprimir, publicar e vender, sem taxa nem crédito. Um sudoku trazido de outro lugar continua sendo de quem o criou.
help-privacy = Algum dado é enviado para fora?
help-privacy-answer = Não. Não há cadastro nem rastreamento e, depois da primeira visita, o Ninefold funciona sem internet. Seus jogos ficam neste navegador. Para transferi-los, exporte-os em “Jogos e recordes”.

help-history = Números e história
help-fewest-clues = Nenhum sudoku válido tem menos de 17 pistas. Gary McGuire, Bastian Tugemann e Gilles Civario provaram isso por computador em 2012.
help-grid-count = Existem cerca de { 6.67 }×10²¹ grades cheias.
help-symbols = Os números são apenas símbolos. Com nove letras ou cores, o sudoku seria o mesmo.
help-name = O passatempo surgiu nos Estados Unidos como Number Place. A editora japonesa Nikoli o batizou em 1984, com uma frase depois abreviada para Sudoku. O jornal The Times, de Londres, o popularizou a partir de 2004.

help-about = Sobre o Ninefold
help-version = Versão { $version }. É software livre, sob a licença MIT ou a Licença Apache 2.0.
help-languages = O Ninefold é escrito em inglês. As traduções foram feitas por um modelo de linguagem e ainda não foram revisadas por falantes nativos. Para corrigir uma delas ou adicionar um idioma, edite um único arquivo na pasta crates/text/locales do código-fonte do Ninefold; lá, o arquivo docs/languages.md explica como.
help-licences = Avisos de licença

## Print: the form

print-preset-week = Semana
print-preset-week-about = De segunda a domingo, cada vez mais difícil
print-preset-class = Turma
print-preset-class-about = Trinta no Fácil, com espaço para o nome
print-preset-young = Turma infantil
print-preset-young-about = Grades pequenas com formas, trinta folhas
print-preset-book = Livro
print-preset-book-about = Cem, com capa, pronto para vender
print-preset-newsletter = Um boletim
print-preset-newsletter-about = Um, com a resposta da edição anterior
print-more-presets = Para crianças, viagem, corrida ou testes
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
print-kind-daily = Os sudokus diários
print-daily-kind = Tipo
print-kind-of-the-day = A variante do dia
print-first-day = Primeira data
print-dates = Datas como legenda
print-kind-own = Meus próprios sudokus
print-kind-blank = Grades em branco
print-number-of-grids = Quantidade de grades
print-more-about-puzzles = Tipo, seus sudokus e mais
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
print-paper-digest = { 5.5 } × { 8.5 } pol.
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
print-book-fold = Livro, livreto ou coluna
print-make-book = Montar como livro
print-make-book-about = Com folha de rosto, sumário, regras e uma divisória para cada nível.
print-subtitle = Subtítulo
print-author = Autoria
print-copyright = Página de créditos
print-copyright-example = Seu aviso de direitos autorais, edição e ISBN
print-introduction = Introdução
print-introduction-example = Algumas palavras aos leitores, se quiser
print-typeface = Fonte
print-face-name =
    { $face ->
        [serif] Com serifa
       *[sans] Sem serifa
    }
print-cover-fold = Capa
print-design = Modelo
print-design-name =
    { $design ->
        [tilted] Inclinado
        [tiles] Mosaico
       *[grid] Grade
    }
print-palette = Cor
print-palette-name =
    { $palette ->
        [green] Verde
        [red] Vermelho
        [plum] Ameixa
        [black] Preto
       *[blue] Azul
    }
print-stock = As páginas são impressas em
print-stock-name =
    { $stock ->
        [cream] Papel creme
       *[white] Papel branco
    }
print-back-text = Texto da contracapa
print-back-text-example = Se ficar vazio, ela diz o que o livro contém
print-cover-about = O quadro branco fica livre para o código de barras. A lombada depende do papel e das páginas, então baixe a capa por último.
print-cover-as-printed = A capa: contracapa, lombada e frente
print-make-column = Coluna de um boletim
print-make-column-about = Cada sudoku na largura de uma coluna, com a resposta do anterior.
print-column-width = Largura da coluna
print-column-width-example = 85 mm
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
print-keep-these = Manter estes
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
print-making-file = Criando…
print-for-printer = Para publicar na Amazon KDP
print-download-interior = Baixar miolo
print-download-cover = Baixar capa
print-file-of-interior = { $name } miolo
print-file-of-cover = { $name } capa
print-next-issue = Próxima edição
print-next-issue-about = Um sudoku novo, com a resposta deste. Em outro dia, “Um boletim” faz o mesmo.
print-next-issue-waits = A próxima edição segue a última que você imprimiu ou salvou, e traz a resposta dela.
print-printable-format = Formato de impressão
print-printable-about = Desative “Formato de impressão” para jogar ou trocar um sudoku específico.
print-as-text = Como texto
print-format-line = Uma linha
print-format-grid = Nove linhas
print-format-boxed = Grade com bordas
print-format-csv = CSV
print-format-json = JSON
print-format-fpuzzles = Links para o f-puzzles
print-copy-all = Copiar tudo
print-copied-all = Todos os sudokus foram copiados.
print-download-text = Baixar texto
print-download-all = Baixar tudo
print-pictures-drawn = Imagens desenhadas para o ZIP
print-pages-as-printed = As páginas como serão impressas
print-card-name = { $number }. { $level }
print-card-as-drawn = Como desenhado: tem uma regra desconhecida.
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
cage-without-sum-at = a gaiola sem soma em { $cell }
house-extra-region = a região sombreada de { $cell }
house-disjoint-group = o grupo de células na posição de { $cell }
house-row = a linha { $number }
house-column = a coluna { $number }
cell-name = L{ $row }C{ $column }
cell-in-words = a linha { $row }, coluna { $column }
candidate = { $digit } em { $cell }
not-a-date = Informe a data como ano, mês e dia, por exemplo 2027-01-04, entre os anos { $first } e { $last }.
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
rule-letters = De A a { $last } valem de 10 a { $side }.
rule-diagonal = { $symbols ->
    [shapes] As duas diagonais maiores também têm as { $side } formas.
   *[digits] As duas diagonais maiores também têm os números de 1 a { $side }.
}
rule-jigsaw = { $symbols ->
    [shapes] Cada linha, coluna e região contornada tem as { $side } formas, sem repetir.
   *[digits] Cada linha, coluna e região contornada tem os números de 1 a { $side }, sem repetir.
}
rule-killer = { $form ->
    [other] Em uma gaiola tracejada sem soma, os números não se repetem.
   *[usual] Em cada gaiola tracejada, os números somam o valor indicado e não se repetem.
}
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
kind-mixed = Misto
rule-latin = { $symbols ->
    [shapes] Cada linha e coluna tem as { $side } formas, sem repetir. Não há blocos.
   *[digits] Cada linha e coluna tem os números de 1 a { $side }, sem repetir. Não há blocos.
}
kind-arrow = Seta
rule-arrow = { $form ->
    [other] Um oval é lido como um só número, que é a soma da sua seta.
   *[usual] Os números de uma seta somam o do seu círculo.
}
kind-difference = Ponto branco
rule-difference = { $form ->
    [other] Os números ao lado de um ponto branco diferem pelo valor dentro dele.
   *[usual] Os números ao lado de um ponto branco são consecutivos, como 4 e 5.
}
kind-ratio = Ponto preto
rule-ratio = { $form ->
    [other] Ao lado de um ponto preto com um valor, um número é tantas vezes o outro.
   *[usual] Ao lado de um ponto preto, um número é o dobro do outro.
}
kind-slow-thermo = Termo lento
rule-slow-thermo = Em um termômetro pontilhado, os números crescem ou se mantêm a partir do bulbo.
kind-falling-diagonal = Diagonal descendente
rule-falling-diagonal = { $symbols ->
    [shapes] A diagonal que sai do canto superior esquerdo também tem as { $side } formas.
   *[digits] A diagonal que sai do canto superior esquerdo também tem os números de 1 a { $side }.
}
kind-rising-diagonal = Diagonal ascendente
rule-rising-diagonal = { $symbols ->
    [shapes] A diagonal que sai do canto inferior esquerdo também tem as { $side } formas.
   *[digits] A diagonal que sai do canto inferior esquerdo também tem os números de 1 a { $side }.
}
kind-whispers = Sussurros
rule-whispers = { $form ->
    [other] Vizinhos em um traço marcado com { $number } diferem em pelo menos { $number }.
   *[usual] Vizinhos em um traço fino e liso diferem em pelo menos { $number }.
}
kind-renban = Renban
rule-renban = Um traço largo tem números consecutivos em qualquer ordem, como 5, 3, 4.
kind-little-killer = Little Killer
rule-little-killer = Um valor com seta é a soma da diagonal que ela aponta. Os números podem se repetir.
kind-xv = XV
rule-xv = Os números ao lado de um X somam 10, e ao lado de um V, 5.
kind-anti-king = Antirrei
rule-anti-king = { $symbols ->
    [shapes] Células que se tocam, mesmo por um canto, nunca têm a mesma forma.
   *[digits] Células que se tocam, mesmo por um canto, nunca têm o mesmo número.
}
kind-odd = Ímpar
rule-odd = Um círculo cinza tem um número ímpar.
kind-even = Par
rule-even = Um quadrado cinza tem um número par.
kind-quadruple = Quádruplo
rule-quadruple = Os números de um círculo em um canto estão todos nas quatro células ao redor.
kind-region-sum = Soma por bloco
rule-region-sum = As bordas dos blocos cortam um traço de pontas redondas em trechos de mesma soma.
kind-between = Entre
rule-between = Os números de um traço cinza entre dois círculos ficam estritamente entre os dos círculos.
kind-palindrome = Palíndromo
rule-palindrome = Um traço cinza com uma barra em cada ponta é lido igual nos dois sentidos.
kind-non-consecutive = Não consecutivo
rule-non-consecutive = Números lado a lado nunca são consecutivos, a menos que um ponto os una.
kind-negative-ratio = Todos os pontos pretos
rule-negative-ratio = Números vizinhos sem ponto nunca têm a razão de um ponto preto: 1:2, se não houver outra.
kind-negative-xv = Todos os X e V
rule-negative-xv = Números lado a lado sem X nem V nunca somam 10 nem 5.
kind-minimum = Mínimo
rule-minimum = Uma célula com marcas para dentro é menor que as vizinhas desses lados.
kind-maximum = Máximo
rule-maximum = Uma célula com marcas para fora é maior que as vizinhas que elas apontam.
kind-entropic = Entrópico
rule-entropic = Três células seguidas de um traço de pontos têm um de { $low }, um de { $middle } e um de { $high }.
kind-modular = Modular
rule-modular = Três células seguidas de um tracejado têm um de 1/4/7, um de 2/5/8 e um de 3/6/9.
kind-extra-region = Região extra
rule-extra-region =
    { $symbols ->
        [shapes] Nenhuma forma se repete em uma área sombreada. Se houver letras, cada uma marca uma área.
       *[digits] Nenhum número se repete em uma área sombreada. Se houver letras, cada uma marca uma área.
    }
kind-disjoint-groups = Grupos disjuntos
rule-disjoint-groups = { $symbols ->
    [shapes] Células na mesma posição dos seus blocos nunca têm a mesma forma.
   *[digits] Células na mesma posição dos seus blocos nunca têm o mesmo número.
}
kind-sandwich = Sanduíche
rule-sandwich = Um valor solto na margem é a soma dos números entre o 1 e o { $side } da sua linha ou coluna.
kind-x-sum = Soma X
rule-x-sum = Um valor circulado na margem é a soma dos X primeiros números dali, sendo X o primeiro.
kind-skyscraper = Arranha-céus
rule-skyscraper = Um valor em um quadro na margem conta os números que, dali, superam todos os anteriores.
kind-lockout = Exclusão
rule-lockout = Dois losangos ligados diferem em pelo menos { $number }, e os números do traço ficam fora desse intervalo.
kind-zipper = Zíper
rule-zipper = Em um traço dentado, células à mesma distância do meio têm a mesma soma, que é o número do meio, se houver.
kind-nabner = Nabner
rule-nabner = Em um traço de contas não há dois números iguais nem consecutivos.
kind-double-arrow = Seta dupla
rule-double-arrow = Os números de uma seta dupla somam o mesmo que seus dois círculos juntos.
kind-clone = Clones
rule-clone = { $symbols ->
    [shapes] Áreas sombreadas com a mesma maiúscula têm as mesmas formas nos mesmos lugares.
   *[digits] Áreas sombreadas com a mesma maiúscula têm os mesmos números nos mesmos lugares.
}
kind-column-indexer = Índice de coluna
rule-column-indexer = Uma célula sublinhada diz em que coluna sua linha tem o número desta coluna.
kind-row-indexer = Índice de linha
rule-row-indexer = Uma célula com barra lateral diz em que linha sua coluna tem o número desta linha.
kind-box-indexer = Índice de bloco
rule-box-indexer = Uma célula com gancho diz em que posição, na ordem de leitura, seu bloco tem o número desta posição.
kind-candidates = Candidatos dados
rule-candidates = Uma célula com números pequenos no alto tem um deles.
kind-inner-cage = Gaiola interna
rule-inner-cage = { $form ->
    [other] Em uma gaiola interna, os números não se repetem.
   *[usual] Em uma gaiola interna, os números somam o valor do último canto e não se repetem.
}
kind-windoku = Windoku
rule-windoku =
    { $symbols ->
        [shapes] Cada janela sombreada também tem as { $side } formas.
       *[digits] Cada janela sombreada também tem de 1 a { $side }.
    }
kind-kropki = Kropki
kind-odd-even = Par–ímpar
cell-on-line = { $clue }, célula { $place } de { $count }, segue para { $next }
cell-ends-line = { $clue }, última de { $count } células desde { $start }
cell-in-sight = { $clue }, de { $start } a { $end }
cell-in-clue = { $clue } com { $cells }
by-author = De { $author }
title-by-author = { $title }, de { $author }

## Layouts that cannot be

layout-region-cells = As regiões indicam { $count } células, mas a grade tem { $needed }.
layout-region-size = { $count ->
    [1] A região de { $cell } tem 1 célula, mas precisa de { $needed }.
   *[other] A região de { $cell } tem { $count } células, mas precisa de { $needed }.
}
layout-cage-off-grid = Uma gaiola não tem células ou tem uma fora da grade. As células são contadas a partir de 0.
layout-clue-off-grid = Uma marca não tem células ou tem uma fora da grade. As células são contadas a partir de 0.
layout-clue-shape = { $place ->
    [line] { $rule } em { $cell }: um traço tem duas células ou mais.
    [cell] { $rule } em { $cell }: esta marca tem uma célula.
    [edge] { $rule } em { $cell }: esta marca fica entre duas células que se tocam.
    [corner] { $rule } em { $cell }: esta marca tem as quatro células de um canto.
    [copy] { $rule } em { $cell }: são precisas duas áreas do mesmo tamanho, sem células em comum.
    [side] { $rule } em { $cell }: é preciso uma linha ou coluna inteira, em ordem.
    [slant] { $rule } em { $cell }: é preciso uma diagonal inteira, em ordem.
   *[set] { $rule } em { $cell }: há uma célula repetida.
}
layout-clue-numbers = { $most ->
    [1] { $rule } em { $cell } precisa de um valor.
   *[other] { $rule } em { $cell } precisa de 1 a { $most } números.
}
layout-clue-reach = { $rule } em { $cell } não pode ser { $number }, que fica fora do intervalo de { $least } a { $most }.
layout-clue-length = { $rule } em { $cell } tem mais de { $most } células, e não daria para preencher.
layout-about-too-large = Um título ou nome pode ter { $name } caracteres; o texto das regras, { $prose }; e um desenho, { $shapes } partes junto à grade.
slip-detached = { $place ->
    [region] A célula marcada em { $cell } está separada do resto da sua região.
   *[cage] A célula marcada em { $cell } está separada do resto da sua gaiola.
}
slip-left-out = { $count ->
    [1] A célula marcada é a única sem gaiola.
   *[other] As { $count } células marcadas são as únicas sem gaiola.
}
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
sheet-weekday =
    { $number ->
        [1] Segunda-feira
        [2] Terça-feira
        [3] Quarta-feira
        [4] Quinta-feira
        [5] Sexta-feira
        [6] Sábado
       *[other] Domingo
    }
sheet-month =
    { $number ->
        [1] janeiro
        [2] fevereiro
        [3] março
        [4] abril
        [5] maio
        [6] junho
        [7] julho
        [8] agosto
        [9] setembro
        [10] outubro
        [11] novembro
       *[other] dezembro
    }
sheet-day-in-year =
    { $day ->
        [1] { $weekday }, 1º de { $month }
       *[other] { $weekday }, { $day } de { $month }
    }
sheet-day-and-year = { $day } de { $year }
sheet-answer-to-puzzle = Resposta do sudoku { $number }
sheet-answer-of-day = Resposta: { $day }
sheet-last-answer = Resposta da edição anterior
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
sheet-copyright = Copyright © { $year } { $author }. Todos os direitos reservados.
sheet-introduction = Introdução
sheet-example-from = Um exemplo: { $puzzle }
sheet-example-only-place = Onde fica o { $digit } nas células sombreadas? Em nenhum xis: cada um tem um { $digit } circulado na sua linha ou coluna. Só sobra a célula emoldurada, então o { $digit } fica ali.
sheet-example-only-place-of-shape = Onde fica a forma circulada nas células sombreadas? Em nenhum xis: cada um tem essa forma na sua linha ou coluna. Só sobra a célula emoldurada, então a forma fica ali.
sheet-example-rest-of-sum = A gaiola sombreada soma { $sum }, e já tem { $rest }. Tire { $rest } de { $sum }: a célula emoldurada tem de ser { $digit }.
sheet-example-only-digit = Como nenhum número pode se repetir, a célula emoldurada só pode ser { $digits }. Teste cada um com a regra, na parte sombreada. Só o { $digit } a cumpre, então o { $digit } fica ali.
sheet-example-part-way = Suponha que você já achou o que está em traço fino fora da moldura. { $reason }
sheet-back-promise = Cada sudoku tem uma única solução, e basta a lógica para achá-la. Nunca é preciso chutar.
sheet-back-rules = É a sua primeira vez? As regras estão no livro, com um exemplo resolvido.
sheet-back-solutions = Todas as soluções estão no final.
sheet-check-trim = Formato: { $width } × { $height } pol., sem sangria
sheet-check-trim-fault = A KDP aceita de 4 a { 8.5 } pol. de largura e de 6 a { 11.69 } pol. de altura.
sheet-check-pages = Páginas: { $pages }
sheet-check-pages-fault = A KDP aceita de { $least } a { $most } páginas. Mude o número de sudokus ou quantos vão por página.
sheet-check-spine = Lombada: { $inches } pol. ({ $millimetres } mm), com o título
sheet-check-thin-spine = Lombada: { $inches } pol. ({ $millimetres } mm), lisa, pois o título pede mais páginas
sheet-check-margins = Margens: { $inner } pol. por dentro, { $outer } pol. por fora
sheet-check-margins-fault = A KDP pede margens de pelo menos { 0.25 } pol. ({ 6.4 } mm).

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
    [introduction] A introdução tem { $length } caracteres; o máximo é { $most }.
    [back] O texto da contracapa tem { $length } caracteres; o máximo é { $most }.
    [author] O campo Autoria tem { $length } caracteres; o máximo é { $most }.
   *[copyright] A página de créditos tem { $length } caracteres; o máximo é { $most }.
}
sheet-text-character = A fonte não inclui { $character } (U+{ $code }). { $text ->
    [subtitle] O subtítulo pode usar letras latinas, gregas e cirílicas.
    [introduction] A introdução pode usar letras latinas, gregas e cirílicas.
    [back] O texto da contracapa pode usar letras latinas, gregas e cirílicas.
    [author] O campo Autoria pode usar letras latinas, gregas e cirílicas.
   *[copyright] A página de créditos pode usar letras latinas, gregas e cirílicas.
}
sheet-inch-words = in, pol, polegada, polegadas
sheet-no-unit = Informe a unidade: mm, cm ou pol.
sheet-page-size = Informe uma largura e uma altura de { $least } a { $most } mm, como 170 × 240 mm ou 7 × 10 pol.
sheet-margin = Informe uma só margem, de { $least } a { $most } mm, como 15 mm ou { 0.5 } pol.
sheet-column-width = Informe uma largura de { $least } a { $most } mm, como 85 mm ou { 3.5 } in.
sheet-small-type = A letra de um livro tem pelo menos 7 pt, e nesse tamanho a página { $page } não cabe. Escolha um papel maior ou ponha menos nessa página.
sheet-text-room =
    { $text ->
        [back] O texto da contracapa não cabe em 7 pt. Tire algumas linhas.
       *[copyright] A página de créditos não cabe em 7 pt. Tire algumas linhas.
    }
sheet-no-cover = Só um livro encadernado com sudokus tem capa.
sheet-no-room = As grades não cabem. Escolha um papel maior, margens menores ou menos grades por página.
sheet-small-answers = As respostas têm só { $millimetres } mm de largura e ficam difíceis de ler.
sheet-small-sums = Neste tamanho, as somas ou as regras ficam difíceis de ler. Coloque menos sudokus por página.
sheet-small-grids = As grades têm só { $millimetres } mm, pouco para escrever. Dê mais espaço a cada uma.
sheet-fewer-grids = O livro tem menos grades por página do que você escolheu, para que nenhuma letra fique abaixo de 7 pt.
sheet-local-address = Os códigos QR levam a { $address }, que só abre neste aparelho. Use um Ninefold que esteja na web.
sheet-no-qr-code = Este sudoku é grande demais para um código QR aqui.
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
read-size = Esta é uma grade { $side }x{ $side } ({ $cells } células); só são aceitas 16x16, 12x12, 9x9, 8x8, 6x6 e 4x4.
read-small-size = Esta é uma grade { $side }x{ $side } ({ $cells } células); só é aceita a 9x9.
read-other-kind = Este é um sudoku { $variant }; só os clássicos são aceitos.
read-not-of-size = Caractere inesperado { $character } em { $cell }. Uma grade { $size } usa os números de 1 a { $side }, e 0 ou ponto nas células vazias.
read-numeral = { $text } inesperado em { $cell }. Uma grade { $size } aceita de 1 a 9 e de A a { $last }, ou os números de 1 a { $side }, e um ponto para cada célula vazia.
read-unclear-zero = Nesta grade { $size }, o 0 pode ser um dígito ou uma célula vazia. Escreva um ponto em cada célula vazia, e comece os dígitos em 0, ou então em 1 até { $last }.
read-no-high-digit = Isto tem a forma de uma grade { $size }, mas não dá para distinguir os dígitos acima de 9. Escreva-os como letras a partir de A, ou separe os números com espaços.
read-cell-count-of-size = Há { $count } células, mas uma grade { $size } precisa de { $cells }.
read-row-count-of-size = { $count ->
    [1] Há 1 linha, mas uma grade { $size } precisa de { $side }.
   *[other] Há { $count } linhas, mas uma grade { $size } precisa de { $side }.
}
read-row-lengths-of-size = Cada linha de uma grade { $size } precisa de { $side } células, mas { $rows }.
read-puzzle-length = O campo “puzzle” precisa de 16, 36, 64, 81, 144 ou 256 células, mas tem { $count }.
read-json-syntax = O JSON falha no fim de “…{ $text }”. Procure ali uma vírgula, um colchete ou aspas duplas a mais ou a menos.
read-json-field = O campo “{ $key }” contém { $found }, mas deveria ter a forma { $example }.
read-damaged = { $form ->
    [solo] Parece um ID de jogo do Solo, mas está incompleto ou danificado.
    [short-killer] Parece um Killer no formato de 81 caracteres dos fóruns, mas está incompleto ou danificado.
    [sumo-cue] Parece um Killer do SumoCue ou do JSudoku, mas está incompleto ou danificado.
    [sudoku-wiki] Parece um link do SudokuWiki, mas está incompleto ou danificado.
    [f-puzzles] Parece um link do f-puzzles, mas está incompleto ou danificado.
    [sudoku-pad] Parece um link do SudokuPad, mas está incompleto ou danificado.
    [sudoku-maker] Parece um link do SudokuMaker, mas está incompleto ou danificado.
    [interactive-solver] Parece um link do Interactive Sudoku Solver, mas está incompleto ou danificado.
    [json] Este objeto JSON está incompleto, então pode faltar parte do sudoku ou das regras.
   *[link] Parece um link do Ninefold, mas está incompleto ou danificado.
}
format-refuses = Este formato não comporta as regras de um sudoku { $kind }. Use JSON.
format-refuses-setter = Este formato não comporta os desenhos ou as regras próprias do autor. Use JSON.
read-encoding = A codificação não é UTF-8, nem UTF-16 com marca de ordem de bytes (BOM). Se for um arquivo de texto, salve-o como UTF-8.
read-unclear-edge = Há linhas ou colunas vazias ao redor desta tabela, e não dá para saber onde a grade começa. Copie só as 9 por 9 células dela ou escreva 0 nas vazias.
read-quoted = “{ $words }”
read-other-rules = Este sudoku parece ter uma regra que o Ninefold não tem: { $names }. Para ler a grade sem ela, apague-a do texto.
read-clues-missing = { $rule ->
    [killer] O texto diz “{ $words }”, mas não tem gaiolas em um formato que o Ninefold leia. Apague isso e desenhe-as em Resolver, com “Editar regras”.
    [jigsaw] O texto diz “{ $words }”, mas não tem regiões em um formato que o Ninefold leia. Apague isso e desenhe-as em Resolver, com “Editar regras”.
   *[other] O texto diz “{ $words }”, mas não tem marcas dessa regra em um formato que o Ninefold leia. Apague isso e desenhe-as em Resolver, com “Editar regras”.
}
read-json-key = Em JSON, o campo é “{ $key }”.
read-late-rule = “{ $words }” cita uma regra depois do último sudoku, e ela não foi aplicada. Coloque isso acima dos sudokus a que se refere, ou apague.
read-lone-map = Parece um mapa de regiões ou gaiolas, mas sem a grade. Coloque-o logo depois do sudoku.
read-sum-missing = O texto tem um mapa de gaiolas, mas falta a soma da gaiola “{ $letter }”. Escreva as somas embaixo, como “a=12 b=7”.
read-unread-link = É um link para o { $site }, cujos sudokus costumam ter outras regras, e o Ninefold não consegue abri-lo. Cole a grade como texto ou digite-a.
read-short-link = É um link curto: o sudoku está no servidor do { $site }, que o Ninefold nunca acessa. É preciso o link longo, de centenas de caracteres. Peça ao autor, ou pegue em “Export” no f-puzzles ou no SudokuMaker.
read-too-large = Isto é mais do que um sudoku precisa. Um link descompactado pode ter no máximo { NUMBER($most) } caracteres.
read-not-square = Esta grade não é quadrada; só são aceitas 16x16, 12x12, 9x9, 8x8, 6x6 e 4x4.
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
flaw-rule-in-prose = O texto ou os desenhos deste sudoku parecem trazer uma regra que o Ninefold não conhece. Não há dicas nem resolução, mas dá para jogar e imprimir como está.
flaw-unknown-rule = Este sudoku tem uma regra que o Ninefold não conhece: { $names }. Não há dicas nem resolução, mas dá para jogar e imprimir como está.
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
generate-no-grid = Nenhuma grade { $size } cumpre estas regras ao mesmo tempo: { $rules }.
generate-mix = Uma mistura tem no máximo { $most } tipos. Regiões irregulares não se misturam com uma regra da grade inteira, nem Kropki com a de não consecutivos.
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
step-look-at-cell = Observe a célula sombreada, na linha { $row }, coluna { $column }.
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
step-add-up = Some as gaiolas da área sombreada: { $houses }.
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
step-clue-limits = Em { $cells }, um candidato sai se não combinar com os números que restam.
step-span = de { $least } a { $most }
step-yellow-cell = A célula amarela
step-green-cell = A célula verde
step-look-at-clue = Olhe as células sombreadas e sua regra: { $rule }.
step-clue-leaves-one = { $cell } só pode ser { $digit }, com os números já colocados.
step-clue-leaves = { $cell } só pode ser { $left }, com os números já colocados. Desses, só o { $digit } ainda está livre ali.
step-notes-keep-rule = { $rule } Os números pequenos já levam isso em conta.
step-clue-bars = { $cell } não pode então ser { $barred }. Do resto, só o { $digit } ainda está livre ali.
step-no-partner = Ali nenhum número poderia acompanhar { $digits }.
step-partners = { $cell } é { $digits }, então seu par só pode ser { $left }.
step-partners-bar = { $cell } é { $digits }, então seu par não pode ser { $barred }.
step-sum-of-others = { $cell } tem de valer { $left }, pois as células que a somam dão { $goal }.
step-sum-leaves = { $cell } tem de valer { $left }: a soma é { $goal }, e o resto das células dá { $rest }.
step-sum-matches = { $cell } tem de valer { $left }. Sua parte deve igualar outra que vale { $goal }, e o resto da sua dá { $rest }.
step-thermo-up = Contando a partir do bulbo, suas células valem pelo menos { $digits }.
step-thermo-down = Contando a partir da ponta, suas células valem no máximo { $digits }.
step-whisper-side =
    { $level ->
        [low] { $cell } é baixa: { $digits }. Então sua vizinha na linha é alta: { $left }.
       *[high] { $cell } é alta: { $digits }. Então sua vizinha na linha é baixa: { $left }.
    }
step-renban-runs = Com os números que restam, a linha é { $runs }.
step-only-place-in-clue = { $cell } é o único lugar que resta para o { $digit } que a pista pede.
step-quadruple-needs =
    { $count ->
        [4] Os quatro números do círculo ocupam as quatro células, então nada mais cabe.
       *[other] Só { $count } das suas células aceitam { $digits }, então nelas nada mais cabe.
    }
step-between-circles = Nenhum círculo fica abaixo de { $low } nem acima de { $high }, e a linha fica estritamente no meio.
step-between-end =
    { $level ->
        [low] { $cell } é o círculo menor, pois a linha chega a { $limit } ou mais. Então o outro passa de { $limit }.
       *[high] { $cell } é o círculo maior, pois a linha desce a { $limit } ou menos. Então o outro fica abaixo de { $limit }.
    }
step-sandwich-empty = A soma é 0, então o 1 e o { $side } ficam lado a lado.
step-sandwich-room =
    { $most ->
        [1] Para somar { $sum } é preciso uma célula. O 1 e o { $side } precisam exatamente desse espaço entre eles.
       *[other] Para somar { $sum } são precisas { $room } células. O 1 e o { $side } precisam exatamente desse espaço entre eles.
    }
step-sandwich-ways = O 1 e o { $side } já têm suas duas células, então entre eles vai { $ways }.
step-required = Aqui isso é impossível sem um { $digit } em { $cells }. Uma célula que vê todas elas não pode tê-lo.
step-drawn-required = As células amarelas não conseguem sem um { $digit }, então um dos azuis é verdadeiro. Todos bloqueiam o vermelho.
step-clue-trial = Se { $cell } fosse { $digits }, os números que restam para { $cells } não cumpririam essa regra.
step-drawn-clue-trial = Tente { $digits } na célula amarela e tire-o das que a veem. As sombreadas já não conseguem cumprir a regra.
step-through-clues = Aqui um número também bloqueia outro se os dois juntos quebrarem uma pista.
step-cage-of = gaiola de { $total }
step-clause-ruled-out = { $cell } não é { $digits } ({ $clue })
step-clause-narrowed = { $cells } perdem o que já não cabe ({ $clue })
step-no-way-for-clue = Mas isso não deixa saída para { $cells } ({ $clue }).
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
step-within = em { $house }
step-within-box = { $position ->
    [top-left] no bloco superior esquerdo
    [top] no bloco superior central
    [top-right] no bloco superior direito
    [left] no bloco central esquerdo
    [centre] no bloco do centro
    [right] no bloco central direito
    [bottom-left] no bloco inferior esquerdo
    [bottom] no bloco inferior central
   *[bottom-right] no bloco inferior direito
}
step-within-region = na região sombreada
step-look-within = Procure { $within }.
step-look-at-cage = Observe a gaiola sombreada, que soma { $total }.
step-look-at-cells = { $count ->
    [one] Observe a célula sombreada, { $cells }.
   *[other] Observe as células sombreadas: { $cells }.
}
step-drawn-put = Coloque o { $digit } na célula verde.
step-drawn-remove = Risque o que está em vermelho: { $digits }.
step-drawn-remove-all = Risque o que está em vermelho.
step-drawn-last-cell = Só a célula verde continua vazia { $within }, e ali só falta o { $digit }. Logo, esse é o número dela.
step-drawn-blocked = { $count ->
    [one] O { $digit } sobre o amarelo bloqueia as outras células vazias { $within }, então ali o { $digit } vai na célula verde.
   *[other] Os { $digit } sobre o amarelo bloqueiam as outras células vazias { $within }, então ali o { $digit } vai na célula verde.
}
step-drawn-last-place = Os números pequenos mostram o que ainda cabe em cada célula. Ao { $digit } só resta um lugar { $within }: a célula verde.
step-drawn-sees-all = Cada número sobre o amarelo bloqueia a célula verde. Entre eles estão todos menos o { $digit }, então só ele cabe ali.
step-drawn-last-digit = Os números pequenos mostram o que ainda cabe em cada célula. Para a verde só resta o { $digit }.
step-drawn-one-of = O { $digit } { $within } tem de ser um dos azuis.
step-drawn-locked = O { $digit } { $base } tem de ser um dos azuis. Todos ficam { $cover }, então ali nenhuma outra célula pode ser { $digit }.
step-drawn-common-peers = O { $digit } { $within } tem de ser um dos azuis. Seja qual for, ele bloqueia o vermelho.
step-drawn-naked-subset = Nas células amarelas só cabem { $digits }, então elas esgotam esses números { $within }.
step-drawn-hidden-subset = Os únicos lugares para { $digits } { $within } são as células amarelas. Isso as preenche e não deixa espaço para outros números.
step-drawn-fish = { $lines ->
    [rows] Cada uma das { $count } linhas sombreadas precisa de um { $digit } azul. Eles ficam em só { $count } colunas, então esgotam o { $digit } de cada uma.
   *[columns] Cada uma das { $count } colunas sombreadas precisa de um { $digit } azul. Eles ficam em só { $count } linhas, então esgotam o { $digit } de cada uma.
}
step-drawn-fin-aside = Ignore por enquanto o que tem moldura.
step-drawn-fin = Ou isso vale, ou um { $digit } com moldura é verdadeiro. O vermelho fica bloqueado nos dois casos.
step-drawn-colours = Cada seta une os dois únicos lugares de um { $digit }: uma ponta é verdadeira e a outra não. Ou todos os azuis são verdadeiros, ou todos os com moldura.
step-drawn-colour-trap = O vermelho é bloqueado por um azul e por um com moldura, então falha nos dois casos.
step-drawn-colour-clash = Mas dois dos azuis se bloqueiam. Logo, todos eles são falsos e agora aparecem em vermelho.
step-drawn-remote-pair = Cada célula amarela é { $either }, e diferente da seguinte ao longo das setas. As marcadas em azul levam um número, e as com moldura, o outro.
step-drawn-remote-pair-ends = Uma célula bloqueada por uma de cada tipo perde { $digits }.
step-drawn-cell-is = A célula amarela só pode ser { $digits }.
step-drawn-almost-locked = Este grupo de { $count } células amarelas tem só um número de sobra: tem { $digits }. Se perder um, precisa de todos os outros.
step-drawn-wing = A célula amarela só pode ser { $digits }. Se for { $first }, a uma sombreada só resta { $target }. Se for { $second }, isso vale para a outra.
step-drawn-wing-ends = Em qualquer caso, um { $target } azul é verdadeiro, e ele bloqueia o vermelho.
step-drawn-one-link = O { $link } com moldura de um grupo bloqueia o do outro, então um grupo fica sem ele. Precisa então do seu { $target } azul, que bloqueia o vermelho.
step-drawn-two-links = Os { $links } com moldura cabem cada um em só um dos dois. Cada lado fica com um e precisa de todos os seus azuis. Isso bloqueia o vermelho.
step-drawn-almost-locked-wing = O primeiro dos três tem { $x } ou { $y }. Com { $x }, o segundo o perde e precisa de todos os outros números. Com { $y }, isso vale para o terceiro.
step-drawn-sue-de-coq = As { $count } células amarelas têm só { $count } números ao todo. Os azuis ficam todos { $block }, e os com moldura, { $line }.
step-drawn-sue-de-coq-ends = Nenhum número cabe, pois, em duas amarelas, e todos são precisos para preenchê-las. Cada um fica gasto ali, o que bloqueia o vermelho.
step-drawn-deadly = Sem o que tem moldura, as células amarelas teriam só { $digits }. Eles poderiam trocar de lugar, e haveria duas soluções. Mas só há uma.
step-drawn-avoidable = Nenhuma célula amarela foi dada. Sem o que tem moldura, elas teriam dois números cruzados, que poderiam ser trocados e dar outra solução.
step-drawn-grave = Sem o que tem moldura, cada célula vazia teria dois números, e cada número, dois lugares onde falta. Isso nunca dá uma solução única.
step-drawn-escape-cell = Logo, algo com moldura é verdadeiro. Está tudo em uma célula, que portanto é { $digits }.
step-drawn-escape-digit = Logo, um { $digit } com moldura é verdadeiro. Seja qual for, ele bloqueia o vermelho.
step-drawn-escape-subset = Logo, um desses números extras é verdadeiro. Com as células que agora também têm moldura, isso esgota { $held } { $within }.
step-drawn-escape-locked = Logo, uma das duas células leva um número com moldura. A outra leva o { $digit }, que não tem outro lugar { $within }.
step-drawn-swappable = Mas então as células amarelas teriam só { $digits }, que poderiam ser trocados e dar outra solução.
step-drawn-leftovers = A faixa sombreada tem os mesmos números que as regiões que ficam quase todas nela. Logo, o amarelo de dentro coincide com o de fora.
step-drawn-leftover-lacks = { $side ->
    [inside] Nada amarelo dentro da faixa pode ser { $digits }, então o de fora também não.
   *[outside] Nada amarelo fora da faixa pode ser { $digits }, então o de dentro também não.
}
step-drawn-clue-limits = Com o vermelho, não haveria como cumprir essa regra nas células amarelas.
step-drawn-link-in-house = { $link ->
    [first] Suponha que o { $digit } { $within } não seja o com moldura ({ $from }). Então é o azul ({ $to }): ele não tem outro lugar.
   *[next] Isso bloqueia o próximo { $digit } com moldura ({ $from }). Logo, o { $digit } { $within } é o azul ({ $to }): ele não tem outro lugar.
}
step-drawn-link-in-cell = { $link ->
    [first] Suponha que a célula amarela ({ $cell }) não seja { $digit }. Então ela é { $other }, o único outro número que cabe.
   *[next] Isso bloqueia o { $digit } da próxima célula amarela ({ $cell }), à qual só resta { $other }.
}
step-drawn-chain-ends = Logo, se a primeira ponta da cadeia é falsa, a última é verdadeira. As duas estão sobre o amarelo, e qualquer uma bloqueia o vermelho.
step-drawn-loop = A última ponta bloqueia a primeira e fecha um ciclo. Ou tudo o que é azul é verdadeiro, ou tudo o que tem moldura. Ambos bloqueiam o vermelho.
step-drawn-try-each = Experimente cada caso.
step-drawn-suppose = { $holds ->
    [yes] Suponha que a célula amarela ({ $cell }) seja { $digit }. Daqui em diante, os números azuis viram verdadeiros, e os com moldura, falsos.
   *[no] Suponha que a célula amarela ({ $cell }) não seja { $digit }. Daqui em diante, os números azuis viram verdadeiros, e os com moldura, falsos.
}
step-drawn-net = { $count ->
    [0] Um { $digit } na célula amarela ({ $cell }) leva a um beco sem saída. A seguir, os números azuis viram verdadeiros, e os com moldura, falsos.
    [one] Um { $digit } na célula amarela ({ $cell }) leva a um beco sem saída, após um caso interno. A seguir, os números azuis viram verdadeiros, e os com moldura, falsos.
   *[other] Um { $digit } na célula amarela ({ $cell }) leva a um beco sem saída, após { $count } casos internos. A seguir, os números azuis viram verdadeiros, e os com moldura, falsos.
}
step-drawn-cage-needs = { $count ->
    [one] Esta gaiola tem uma só célula e soma { $total }.
   *[other] As { $count } células da gaiola amarela têm de somar { $total }.
}
step-drawn-cage-has = { $count ->
    [one] A gaiola amarela tem de somar { $total } e já tem { $placed }. Isso deixa { $left } para a última célula.
   *[other] A gaiola amarela tem de somar { $total } e já tem { $placed }. Isso deixa { $left } para as { $count } células vazias.
}
step-drawn-in-no-way = Nenhuma forma de obter essa soma usa o vermelho.
step-drawn-cage-holds = Todas as formas têm um { $digit }, então um dos azuis é verdadeiro. Seja qual for, ele bloqueia o vermelho.
step-drawn-cage-confined = O { $digit } { $within } tem de ser um dos azuis. Logo, a gaiola amarela tem seu { $digit } ali, e em nenhum outro lugar.
step-drawn-houses-make = { $count ->
    [one] A área sombreada tem cada número uma vez, o que soma { $total }.
   *[other] A área sombreada tem cada número { $count } vezes, o que soma { $total }.
}
step-drawn-innies = { $count ->
    [one] Suas gaiolas inteiras somam { $caged }, o que deixa { $total } para a última célula.
   *[other] Suas gaiolas inteiras somam { $caged }, o que deixa { $total } para as células amarelas.
}
step-drawn-outies = { $count ->
    [one] Suas gaiolas somam { $caged }, então a célula que fica para fora é { $total }.
   *[other] Suas gaiolas somam { $caged }, então as amarelas que ficam para fora somam { $total }.
}
step-drawn-innies-and-outies = As gaiolas que ficam quase todas nela somam { $caged }. Falta-lhes o amarelo de dentro, e elas acrescentam o de fora.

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
technique-clue-single = Último número por pista
technique-thermo-bounds = Limites do termômetro
technique-highs-and-lows = Altos e baixos
technique-renban-runs = Sequências do renban
technique-between-bounds = Entre os círculos
technique-quadruple-digits = Números de um quádruplo
technique-sandwich-room = Espaço do sanduíche
technique-partner-digits = Números parceiros
technique-sum-bounds = Soma mínima e máxima
technique-required-digit = Número obrigatório
technique-clue-trial = Quebrar uma pista
technique-clue-chain = Cadeia por pistas
technique-remote-pair = Par remoto
technique-avoidable-rectangle = Retângulo evitável
technique-simple-colouring = Coloração simples
technique-hidden-rectangle = Retângulo oculto
technique-sue-de-coq = Sue de Coq
technique-grouped-chain = Cadeia com grupos
technique-als-xy-wing = ALS-XY-Wing
technique-net-with-patterns = Rede com padrões
technique-nested-net = Rede aninhada

## Lessons: what each one's figure shows, why its near miss fails, and how to spot it

chapter-singles = Números únicos
chapter-singles-summary = Bastam para os níveis Fácil e Médio.
lesson-of-last-cell-idea = Cada linha, coluna e bloco 3×3 tem os números de 1 a 9, uma vez cada. Esta linha tem oito deles, e só falta o 6. Logo, o 6 vai na última célula.
lesson-of-last-cell-miss = Com duas células vazias, faltam o 3 e o 6. A linha sozinha não diz qual vai onde.
lesson-of-last-cell-spotting = Depois de cada número que escrever, procure uma lacuna solitária na linha, na coluna e no bloco dele.
lesson-of-hidden-single-idea = O bloco superior esquerdo precisa de um 1. Uma linha ou coluna só tem um, então os 1 sobre o amarelo bloqueiam a linha de cima, a linha de baixo e a coluna esquerda do bloco. O 7 ocupa outra célula. Resta só uma, e o 1 vai nela.
lesson-of-hidden-single-miss = Sem o 7, restam duas células para o 1, e ainda não dá para colocá-lo. Anote-o pequeno nas duas.
lesson-of-hidden-single-spotting = Escolha um número que já apareça muito na grade e siga as linhas e colunas dele até um bloco em que ele falte.
lesson-of-naked-single-idea = Agora pergunte o que uma célula pode ser. A verde “vê” todas as células da sua linha, da sua coluna e do seu bloco, e não pode repetir um número que veja. Ela vê 1, 2, 3, 4, 5, 6, 8 e 9. Só resta o 7.
lesson-of-naked-single-miss = Sem o 8, a célula poderia ser 7 ou 8. Os números que ainda cabem em uma célula são os candidatos dela, e são escritos pequenos.
lesson-of-naked-single-spotting = Tente as células em que uma linha quase cheia cruza uma coluna quase cheia.
chapter-subsets = Interseções e subconjuntos
chapter-subsets-summary = O que o nível Difícil acrescenta. Daqui em diante, os passos eliminam candidatos: os números que ainda podem entrar em uma célula.
lesson-of-pointing-idea = Daqui em diante, cada desenho mostra só os candidatos que importam. No bloco superior esquerdo, restam dois lugares para o 5, ambos na segunda linha. Seja qual for, essa linha já tem seu 5. Então risque os 5 vermelhos do resto da linha.
lesson-of-pointing-miss = Aqui o bloco tem um terceiro lugar para o 5, em outra linha. Ele pode ir ali, então nada pode ser riscado.
lesson-of-pointing-spotting = Procure um bloco em que os dois ou três lugares de um número fiquem todos em uma linha, ou em uma coluna.
lesson-of-claiming-idea = Na linha sombreada restam dois lugares para o 8, ambos no bloco do centro. Seja qual for, esse bloco já tem seu 8. Então risque os 8 vermelhos do resto do bloco. É a lição anterior, ao contrário.
lesson-of-claiming-miss = Aqui a linha tem lugar para o 8 também em outro bloco. Ele pode ir ali, então os outros 8 do bloco do centro ficam.
lesson-of-claiming-spotting = Pegue uma linha ou coluna com poucas lacunas e veja se um número que falta cabe só em um dos três blocos dela.
lesson-of-naked-pair-idea = Uma célula amarela mostra todos os seus candidatos. Estas duas só podem ser 4 ou 7. Ficam na mesma linha, então uma é 4 e a outra é 7, embora você ainda não saiba qual. Nenhuma outra célula da linha pode ser 4 nem 7. Vale também em uma coluna ou em um bloco.
lesson-of-naked-pair-miss = Aqui uma delas também poderia ser 9. Nesse caso, as duas gastam só o 4 ou o 7, e não se sabe qual.
lesson-of-naked-pair-spotting = Com todos os candidatos anotados, procure gêmeas em uma linha, coluna ou bloco.
lesson-of-hidden-pair-idea = Na linha sombreada, o 2 tem só dois lugares, e o 6, os mesmos dois. Logo, uma célula amarela é 2 e a outra é 6. Não sobra espaço ali para o 1, o 5 e o 9 vermelhos.
lesson-of-hidden-pair-miss = Aqui o 6 tem um terceiro lugar. Se ele for ali, uma célula amarela fica livre para outro número.
lesson-of-hidden-pair-spotting = Conte os lugares de cada número em uma linha, coluna ou bloco. Compare os que têm só dois.
lesson-of-naked-triple-idea = As três células amarelas ficam na mesma coluna e têm só três candidatos ao todo: 1, 2 e 3. Precisam dos três, então o resto da coluna perde esses números. Nenhuma célula precisa ter os três candidatos.
lesson-of-naked-triple-miss = Com um 6 a mais, as três células têm quatro números ao todo. Um vai sobrar, e não se sabe qual.
lesson-of-naked-triple-spotting = Deixe de lado as células com quatro candidatos ou mais e teste as outras de três em três.
lesson-of-hidden-triple-idea = No bloco do centro, o 3, o 5 e o 8 só cabem nas três células amarelas. Três números preenchem três células, então ali não há espaço para os candidatos vermelhos.
lesson-of-hidden-triple-miss = Aqui o 8 cabe em uma quarta célula. Se ele for ali, uma amarela fica livre para outro número.
lesson-of-hidden-triple-spotting = Em uma linha, coluna ou bloco com muitas lacunas, liste os números que têm só dois ou três lugares.
chapter-wings = Peixes, asas e retângulos
chapter-wings-summary = O que o nível Expert acrescenta.
lesson-of-x-wing-idea = Cada linha sombreada tem só dois lugares para o 5, e eles ficam nas mesmas duas colunas. Se a de cima fica com o da esquerda, a de baixo fica com o da direita, e vice-versa. Nos dois casos, as duas colunas têm seu 5, então risque os outros 5 delas. Linhas e colunas podem trocar de papel.
lesson-of-x-wing-miss = Aqui a linha de baixo tem um terceiro lugar. Se o 5 dela for ali, uma das duas colunas precisa de um 5 de outro lugar.
lesson-of-x-wing-spotting = Destaque um número e procure quatro lugares dele nos cantos de um retângulo.
lesson-of-swordfish-idea = É um X-Wing com três linhas. Cada linha sombreada precisa de um 3, e todos os lugares ficam nas mesmas três colunas. Dois desses 3 não cabem na mesma coluna, então cada coluna recebe um. Risque os outros 3 dessas colunas.
lesson-of-swordfish-miss = Aqui a linha mais baixa tem lugar em uma quarta coluna. Se o 3 dela for ali, uma das três colunas fica sem.
lesson-of-swordfish-spotting = Destaque um número e compare as linhas em que ele tem dois ou três lugares. Depois tente as colunas.
lesson-of-remote-pair-idea = Cada célula amarela é 4 ou 7, e vê a seguinte ao longo das setas. Então elas se alternam: as duas marcadas em azul levam um número, e as duas com moldura, o outro. A célula dos números vermelhos vê uma de cada tipo. Ela vê um 4 e um 7, e não pode ser nenhum deles.
lesson-of-remote-pair-miss = A célula contornada vê só as duas azuis, que levam o mesmo número. Ela ainda pode ser o outro, e não se sabe qual é.
lesson-of-remote-pair-spotting = Procure os mesmos dois candidatos em quatro células ou mais, e pinte-as alternadamente.
lesson-of-strong-links-idea = Um candidato é verdadeiro se é o número da sua célula, e falso se não é. A linha sombreada tem só dois lugares para o 6: se o da esquerda é falso, o azul é verdadeiro. Isso é uma ligação forte, desenhada com seta contínua. Uma célula com só dois candidatos também é uma ligação forte. A seta tracejada é uma ligação fraca: se o 6 azul é verdadeiro, um 6 que ele veja é falso. Ligações unidas ponta com ponta formam uma cadeia.
lesson-of-strong-links-miss = Com um terceiro lugar não há ligação forte: se o 6 da esquerda da linha é falso, qualquer um dos outros pode ser verdadeiro.
lesson-of-strong-links-spotting = Destaque um número e ache cada linha, coluna e bloco em que ele tem exatamente dois lugares.
lesson-of-skyscraper-idea = Cada coluna sombreada tem uma ligação forte no 1, e as pontas de baixo ficam na mesma linha. Suponha que o 1 de cima à esquerda seja falso. Então o de baixo dele é verdadeiro, o vizinho de linha é falso, e o 1 de cima à direita é verdadeiro. Logo, um dos dois 1 de cima é verdadeiro. Cada 1 vermelho vê os dois, e é riscado.
lesson-of-skyscraper-miss = Aqui as pontas de baixo ficam em linhas diferentes. As duas podem ser verdadeiras, e então nenhum 1 de cima é.
lesson-of-skyscraper-spotting = Procure um X-Wing com um canto fora do alinhamento.
lesson-of-two-string-kite-idea = A linha sombreada tem uma ligação forte no 9, e a coluna sombreada também. Cada uma tem uma ponta no bloco superior esquerdo. Esse bloco só tem um 9, então pelo menos uma dessas pontas é falsa, e a ponta distante dela, verdadeira. O 9 vermelho vê as duas pontas distantes, e é riscado.
lesson-of-two-string-kite-miss = Aqui as duas pontas próximas ficam em blocos diferentes. As duas podem ser verdadeiras, e então nenhuma ponta distante é.
lesson-of-two-string-kite-spotting = Comece por um bloco em que uma linha com dois lugares encontra uma coluna com dois lugares.
lesson-of-turbot-fish-idea = Uma ligação forte também pode ficar em um bloco. Suponha que o 4 do canto superior esquerdo seja falso. Então o outro 4 do bloco é verdadeiro, e o 4 com moldura na linha dele é falso. Logo, a coluna sombreada tem seu 4 embaixo. Ou o canto ou esse é verdadeiro, e o 4 vermelho vê os dois.
lesson-of-turbot-fish-miss = Aqui o bloco tem um terceiro lugar para o 4. Ele pode ir na célula contornada, e então nada se deduz.
lesson-of-turbot-fish-spotting = Ache um bloco com dois lugares para um número e siga cada um pela linha e pela coluna.
lesson-of-empty-rectangle-idea = No bloco superior esquerdo, o 6 se limita a uma linha e uma coluna. Os dois 6 com moldura fazem uma ponta de uma ligação forte, e os dois 6 azuis, a outra. Suponha que o 6 de baixo à direita seja falso. Então o de cima dele é verdadeiro e bloqueia o par com moldura do bloco, e um azul é verdadeiro. O 6 vermelho é bloqueado por esse bloco ou pelo 6 da própria linha.
lesson-of-empty-rectangle-miss = Aqui o bloco tem um lugar que não fica nem nessa linha nem nessa coluna. O 6 pode ir ali e não bloquear nada.
lesson-of-empty-rectangle-spotting = Procure um bloco cujos lugares para um número formem um L, um T ou uma cruz. As quatro células que sobram dão nome ao padrão.
lesson-of-xy-wing-idea = A célula amarela de cima à esquerda é 1 ou 2, e vê as outras duas, suas asas. Se for 1, a asa da direita é 3. Se for 2, a asa de baixo é 3. Nos dois casos, uma asa é 3. O 3 vermelho vê as duas asas, e é riscado.
lesson-of-xy-wing-miss = Aqui a primeira célula também poderia ser 8. Então nenhuma asa precisa ser 3.
lesson-of-xy-wing-spotting = Entre as células com dois candidatos, procure três que usem só três números.
lesson-of-xyz-wing-idea = É um XY-Wing cuja célula do meio também pode ser 3. Se ela for 1, a asa da direita é 3. Se for 2, a asa do bloco dela é 3. Ou ela mesma é 3. Logo, um dos três 3 azuis é verdadeiro, e o 3 vermelho vê os três.
lesson-of-xyz-wing-miss = O 3 contornado vê as duas asas, mas não a célula do meio. Se ela for o 3, o contornado também pode ser verdadeiro.
lesson-of-xyz-wing-spotting = Comece por uma célula com três candidatos que tenha uma asa no bloco e outra na linha ou na coluna.
lesson-of-finned-x-wing-idea = Os quatro 5 azuis seriam um X-Wing, não fosse o 5 com moldura, a barbatana. Se a barbatana é falsa, o X-Wing vale e limpa suas duas colunas. Se é verdadeira, ela limpa o próprio bloco. O 5 vermelho está em uma dessas colunas e nesse bloco, então é falso nos dois casos.
lesson-of-finned-x-wing-miss = O 5 contornado está na coluna, mas não no bloco da barbatana. Se ela é verdadeira, nada o bloqueia.
lesson-of-finned-x-wing-spotting = Quando um X-Wing quase funciona, veja se todos os lugares a mais ficam no bloco de um canto.
lesson-of-grouped-turbot-idea = A ponta de uma ligação pode ser um grupo de células. Suponha que o 7 da direita da linha sombreada seja falso. Então um dos dois 7 azuis da linha, o grupo, é verdadeiro. Qualquer um deles bloqueia o 7 com moldura do bloco, e a coluna sombreada tem seu 7 embaixo. O 7 vermelho vê as duas pontas dessa cadeia, e uma delas é verdadeira.
lesson-of-grouped-turbot-miss = Aqui a linha tem um segundo lugar fora do bloco do grupo. O 7 pode ir ali e deixar em paz o 7 com moldura do bloco.
lesson-of-grouped-turbot-spotting = Procure uma linha ou coluna em que um número se limite a dois blocos.
lesson-of-w-wing-idea = As duas células amarelas são 4 ou 7, mas não se veem. A linha sombreada tem só dois lugares para o 4, um sob cada uma. O que for verdadeiro transforma em 7 a amarela acima dele. Cada 7 vermelho vê as duas amarelas, e é riscado.
lesson-of-w-wing-miss = Aqui a linha tem um terceiro lugar para o 4. Se ele for verdadeiro, as duas amarelas podem ser 4.
lesson-of-w-wing-spotting = Ache gêmeas distantes. Depois procure uma ligação forte em um dos números delas, com uma ponta à vista de cada uma.
lesson-of-unique-rectangle-idea = As células amarelas ficam em duas linhas, duas colunas e dois blocos. Se tivessem só 3 e 8, daria para trocar esses números sem quebrar nenhuma regra, e o sudoku teria duas soluções. Um sudoku bem-feito tem só uma. Logo, a quarta célula é 5, e o 3 e o 8 dela são riscados.
lesson-of-unique-rectangle-miss = Aqui os cantos ficam em quatro blocos. Uma troca mudaria os números de cada bloco, então não dá outra solução.
lesson-of-unique-rectangle-spotting = Procure dois ou três cantos de um retângulo com os mesmos dois candidatos.
lesson-of-unique-loop-idea = É um retângulo único, esticado. Cada linha, coluna e bloco que as seis células amarelas tocam tem exatamente duas delas. Se tivessem só 2 e 6, daria para trocá-los na volta inteira e obter outra solução. Logo, o 9 com moldura é verdadeiro.
lesson-of-unique-loop-miss = Aqui uma segunda célula tem um candidato a mais. O 5 pode ser o verdadeiro, então o 9 não precisa ser.
lesson-of-unique-loop-spotting = Siga de bloco em bloco dois candidatos que vivem aparecendo juntos.
chapter-patterns = Padrões maiores
chapter-patterns-summary = Para o nível Mestre.
lesson-of-avoidable-rectangle-idea = O 3 e os dois 8 foram escritos por você: não vieram dados. Um 3 no quarto canto completaria um retângulo em dois blocos cujos números poderiam ser trocados, como em um retângulo único. Logo, o quarto canto não é 3.
lesson-of-avoidable-rectangle-miss = Aqui o 3 contornado veio dado. Um número dado não pode ser trocado, então não há outra solução a temer.
lesson-of-avoidable-rectangle-spotting = Procure dois ou três números seus nos cantos de um retângulo em dois blocos, sem número dado em canto nenhum.
lesson-of-simple-colouring-idea = Cada seta é uma ligação forte no 2, então uma ponta é verdadeira e a outra é falsa. Marque as pontas alternadamente com azul e com moldura. Ou todos os 2 azuis são verdadeiros, ou todos os com moldura. O 2 vermelho vê um de cada tipo, e é riscado. Se dois do mesmo tipo chegarem a se ver, esse tipo todo é falso.
lesson-of-simple-colouring-miss = O 2 contornado só vê azuis. Se os com moldura forem verdadeiros, nada o bloqueia.
lesson-of-simple-colouring-spotting = Destaque um número, comece por qualquer ligação forte dele e marque tudo o que alcançar dali.
lesson-of-naked-quad-idea = É um trio nu com uma célula a mais. As quatro amarelas ficam na mesma linha e têm só 1, 2, 4 e 7 ao todo. Precisam dos quatro, então o resto da linha perde esses números.
lesson-of-naked-quad-miss = Com um 9 a mais, as quatro células têm cinco números ao todo. Um vai sobrar.
lesson-of-naked-quad-spotting = Tente em uma linha, coluna ou bloco com oito ou nove lacunas. Com menos, um par ou trio oculto faz o mesmo.
lesson-of-hidden-quad-idea = Na coluna sombreada, o 1, o 3, o 6 e o 8 só cabem nas quatro células amarelas. Quatro números preenchem quatro células, então ali não há espaço para os candidatos vermelhos.
lesson-of-hidden-quad-miss = Aqui o 8 cabe em uma quinta célula. Se ele for ali, uma amarela fica livre para outro número.
lesson-of-hidden-quad-spotting = É raro. Procure só em uma linha, coluna ou bloco totalmente vazio.
lesson-of-jellyfish-idea = É um Swordfish com quatro linhas. Cada linha sombreada precisa de um 9, e todos os lugares ficam nas mesmas quatro colunas. Logo, cada uma dessas colunas recebe seu 9 de uma linha sombreada. Risque os outros 9 delas.
lesson-of-jellyfish-miss = Aqui a linha mais baixa tem lugar em uma quinta coluna. Se o 9 dela for ali, uma das quatro colunas fica sem.
lesson-of-jellyfish-spotting = Tente um número que quase não tenha sido colocado.
lesson-of-finned-swordfish-idea = Os 3 azuis seriam um Swordfish, não fosse a barbatana com moldura. Se ela é falsa, o Swordfish limpa suas três colunas. Se é verdadeira, ela limpa o próprio bloco. O 3 vermelho está em uma dessas colunas e nesse bloco, então é falso nos dois casos.
lesson-of-finned-swordfish-miss = Aqui há uma segunda barbatana em outro bloco. Se ela for verdadeira, nada bloqueia o 3 que era vermelho.
lesson-of-finned-swordfish-spotting = Quando um Swordfish quase funciona, veja se todos os lugares a mais ficam no mesmo bloco.
lesson-of-finned-jellyfish-idea = Os 9 azuis seriam um Jellyfish, não fosse a barbatana com moldura. Se ela é falsa, o Jellyfish limpa suas quatro colunas. Se é verdadeira, ela limpa o próprio bloco. O 9 vermelho está em uma dessas colunas e nesse bloco, então é falso nos dois casos.
lesson-of-finned-jellyfish-miss = O 9 contornado está em uma das colunas, mas não vê a barbatana. Se ela é verdadeira, nada o bloqueia.
lesson-of-finned-jellyfish-spotting = Procure-o por último, e em um número com muitos lugares livres.
lesson-of-bug-idea = Só as células amarelas continuam vazias. Todas menos uma têm dois candidatos. Sem o 4 com moldura, cada número teria também exatamente dois lugares em cada linha, coluna e bloco onde falta. Qualquer solução daria então outra, pondo em cada célula seu outro candidato. Um sudoku bem-feito tem só uma, então o 4 com moldura é verdadeiro.
lesson-of-bug-miss = Neste outro sudoku, duas células têm três candidatos. Um dos dois números com moldura é verdadeiro, mas ainda não se sabe qual.
lesson-of-bug-spotting = Perto do fim, procure uma única célula com três candidatos. O número dela é o que tem três lugares na linha. BUG vem de “bivalue universal grave”.
lesson-of-hidden-rectangle-idea = O canto superior esquerdo é 3 ou 8. A linha e a coluna sombreadas têm seus 3 só no retângulo. Suponha que o 8 vermelho seja verdadeiro. Então os cantos ao lado e acima dele são 3, e o superior esquerdo é 8. Isso é um retângulo de 3 e 8 que poderiam ser trocados, então o 8 vermelho é falso.
lesson-of-hidden-rectangle-miss = Aqui a linha tem lugar para o 3 fora do retângulo. Se o 8 que era vermelho for verdadeiro, o canto ao lado não precisa mais ser 3.
lesson-of-hidden-rectangle-spotting = Comece por um canto com só dois candidatos. Veja se um deles se limita ao retângulo na linha e na coluna do canto oposto.
lesson-of-sue-de-coq-idea = As quatro células amarelas têm quatro números ao todo. Os 1 e os 2 ficam em um bloco, e os 3 e os 4, em uma linha, então nenhum número pode aparecer duas vezes. Quatro células precisam então de cada número uma vez. O resto do bloco perde o 1 e o 2, e o resto da linha, o 3 e o 4.
lesson-of-sue-de-coq-miss = Com um 9 a mais, as quatro células têm cinco números. Um vai sobrar, e não se sabe qual.
lesson-of-sue-de-coq-spotting = Onde um bloco cruza uma linha ou coluna, procure duas células com quatro candidatos. Depois ache uma célula do bloco com só dois desses números, e uma da linha ou coluna com só os outros dois.
lesson-of-wxyz-wing-idea = As três células amarelas da linha sombreada têm quatro números ao todo: 1, 2, 3 e 4. A amarela de baixo é 1 ou 4. Se for 1, as três perdem seu único 1 e precisam de 2, 3 e 4. Nos dois casos, um dos 4 azuis é verdadeiro, e o 4 vermelho vê todos.
lesson-of-wxyz-wing-miss = Aqui a linha tem um segundo 1, que a célula de baixo não vê. As três podem então ficar sem o 4.
lesson-of-wxyz-wing-spotting = Comece por uma célula com dois candidatos e olhe as linhas e colunas que passam pelo bloco dela.
lesson-of-vwxyz-wing-idea = É um WXYZ-Wing com uma célula a mais. As quatro amarelas da linha sombreada têm os cinco números de 1 a 5. A de baixo é 1 ou 5. Se for 1, as quatro perdem seu único 1 e precisam de todos de 2 a 5. Logo, um dos 5 azuis é verdadeiro, e o 5 vermelho vê todos.
lesson-of-vwxyz-wing-miss = O 5 contornado vê só dois dos três azuis. O terceiro pode ser o verdadeiro.
lesson-of-vwxyz-wing-spotting = Comece por uma linha, coluna ou bloco com cinco lacunas, e deixe uma de fora.
chapter-chains = Cadeias
chapter-chains-summary = Para os sudokus mais difíceis do nível Mestre.
lesson-of-x-chain-idea = É um arranha-céu com mais ligações. Suponha que o 8 de cima à esquerda seja falso e siga as setas: cada 8 azul tem de ser verdadeiro, e torna falso o próximo com moldura. O último 8 é verdadeiro. Logo, uma das duas pontas é verdadeira, e o 8 vermelho vê as duas.
lesson-of-x-chain-miss = Aqui o bloco do centro tem um terceiro lugar para o 8. Essa ligação deixa de ser forte, e a cadeia se rompe ali.
lesson-of-x-chain-spotting = Marque todas as ligações fortes de um número e una aquelas cujas pontas se veem.
lesson-of-xy-chain-idea = Cada célula amarela tem dois candidatos. Suponha que a de cima à esquerda não seja 9. Então ela é 2, a seguinte é 5, a seguinte é 6 e a última é 9. Logo, uma das duas células das pontas é 9. O 9 vermelho vê as duas, e é riscado.
lesson-of-xy-chain-miss = Aqui uma célula tem um terceiro candidato. Ao perder o 5, ela não precisa ser 6, e a cadeia se rompe.
lesson-of-xy-chain-spotting = Escolha uma célula com dois candidatos, suponha que um seja falso e siga o que isso força.
lesson-of-alternating-inference-chain-idea = Uma cadeia pode misturar ligações fortes de qualquer tipo e mudar de número em uma célula. Suponha que a amarela não seja 9. Então ela é 2, e a coluna sombreada tem seu 2 mais abaixo. Aquela célula não é então 9, e a linha sombreada tem seu 9 no outro lugar. Um dos dois 9 das pontas é verdadeiro, e o 9 vermelho vê os dois.
lesson-of-alternating-inference-chain-miss = Aqui a coluna tem um terceiro lugar para o 2. Essa ligação deixa de ser forte, e a cadeia se rompe ali.
lesson-of-alternating-inference-chain-spotting = Apoie-se em células com dois candidatos e em números com dois lugares. As ligações dentro de uma célula não são desenhadas. A da amarela é forte, pois ela só tem dois candidatos. Onde as linhas sombreadas se cruzam, é fraca: se essa célula é 2, não é 9.
lesson-of-grouped-chain-idea = Um grupo de células pode entrar em uma cadeia, como no turbot com grupos. Suponha que a amarela de cima à esquerda não seja 9. Então ela é 2, e bloqueia os dois 2 com moldura da linha. O bloco sombreado tem assim seu 2 no canto, e a amarela abaixo dele é 9. O 9 vermelho vê as duas amarelas.
lesson-of-grouped-chain-miss = Aqui o bloco tem um 2 que não está nem no grupo nem no canto. A cadeia se rompe ali.
lesson-of-grouped-chain-spotting = Quando uma cadeia para em um número com três lugares, veja se um passo bloqueia dois deles.
lesson-of-als-xz-idea = As células amarelas de cada linha sombreada têm um número a mais do que a quantidade de células: três com 1, 3, 4 e 7, e duas com 1, 5 e 7. Um grupo assim é um conjunto quase fechado, ou ALS. Se perder um número, precisa de todos os outros. Os 1 com moldura se veem, então um grupo fica sem 1 e precisa do seu 7. O 7 vermelho vê todos os azuis.
lesson-of-als-xz-miss = Aqui os dois 1 não se veem. Os dois grupos podem ter um 1 e ficar sem o 7.
lesson-of-als-xz-spotting = Todas as células vazias de uma linha, coluna ou bloco, menos uma, formam um conjunto assim. Procure dois que tenham dois números em comum.
lesson-of-als-xy-wing-idea = É um XY-Wing cujas asas são conjuntos quase fechados. A célula de cima à esquerda é 1 ou 2. Se for 1, as duas da direita perdem o 1 e precisam de 4 e 9. Se for 2, as duas de baixo perdem o 2 e precisam de 6 e 9. Nos dois casos, um 9 azul é verdadeiro, e o 9 vermelho vê os dois.
lesson-of-als-xy-wing-miss = Aqui a asa da direita tem um segundo 1, que a primeira célula não vê. Essa asa pode então ficar sem o 9.
lesson-of-als-xy-wing-spotting = Se falta a uma asa de um XY-Wing o número que você quer riscar, junte a ela uma célula que ela veja e que o tenha, de modo que as duas reúnam três números.
chapter-nets = Redes
chapter-nets-summary = O último recurso, que resolve até os sudokus mais difíceis.
lesson-of-nishio-idea = Teste um candidato e siga só o número dele. Suponha que o 4 vermelho seja verdadeiro. Então a linha sombreada tem de usar seu 4 azul, e a coluna sombreada também. Esses dois bloqueiam os dois lugares do 4 no bloco sombreado. O bloco precisa de um 4, então o vermelho é falso.
lesson-of-nishio-miss = Aqui o bloco tem um terceiro lugar, que nada bloqueia. Um teste sem beco sem saída não prova nada: o 4 que era vermelho pode ser verdadeiro ou falso.
lesson-of-nishio-spotting = Teste um candidato que bloquearia muitos outros do mesmo número.
lesson-of-forcing-chain-idea = A célula do centro é 1, 2 ou 3. Teste cada um. Um 1 faz da célula à esquerda um 9. Um 2 faz da célula acima um 9. Um 3 faz da célula à direita um 7, e da que fica acima dela um 9. O 9 vermelho vê os três 9 azuis, então é falso em todos os casos.
lesson-of-forcing-chain-miss = Aqui a célula do centro também poderia ser 6, o que não força nada. Todos os casos precisam concordar.
lesson-of-forcing-chain-spotting = Comece por uma célula com três candidatos que veja células com dois.
lesson-of-forcing-net-idea = Em uma rede, um passo pode usar vários anteriores. Suponha que o 5 vermelho seja verdadeiro. Então a amarela da linha dele é 1, e a da coluna, 2. Juntas, deixam só o 3 para a célula que vê as duas. A última amarela agora vê um 2 e um 3, e fica sem nada. Logo, o 5 vermelho é falso.
lesson-of-forcing-net-miss = Aqui a última célula também poderia ser 8. Não há beco sem saída, então nada fica provado.
lesson-of-forcing-net-spotting = Use por último. Em um jogo, o menu permite marcar um ponto de retorno, para testar um número e depois voltar.
lesson-of-net-with-patterns-idea = Ao seguir um teste, você também pode usar pares e apontadores. Suponha que o 5 vermelho seja verdadeiro. Às duas amarelas da linha dele restam 1 e 2: um par nu. Então a terceira amarela do bloco delas é 7. A célula sob o 5 vermelho agora vê um 5 e um 7, e fica sem nada. Logo, o 5 vermelho é falso.
lesson-of-net-with-patterns-miss = Aqui uma das duas também poderia ser 9, então elas não formam um par. O teste não chega a um beco sem saída, e nada fica provado.
lesson-of-net-with-patterns-spotting = Quando um teste emperra, olhe as linhas, colunas e blocos que ele mais mudou.
lesson-of-nested-net-idea = Às vezes um teste precisa de outro dentro dele. Suponha que o 5 vermelho seja verdadeiro. Os 5 com moldura saem, e nada mais se deduz. Teste então os dois números que restam na célula com 1, 2 e 5. Um 1 força um 4 na linha e um 3 na coluna, o que esvazia a célula com 3 e 4. Um 2 força um 8 e um 6, o que esvazia a célula com 6 e 8. Os dois falham, então o 5 vermelho é falso.
lesson-of-nested-net-miss = Aqui a célula contornada também poderia ser 9. Um dos testes internos não falha mais, então nada fica provado.
lesson-of-nested-net-spotting = Só os sudokus mais difíceis precisam disso. Escolha testes que deixem muitas células com dois candidatos, e anote cada caso.
chapter-regions = Diagonais e regiões
chapter-regions-summary = Todas as técnicas acima também valem para estes tipos. Estas duas são próprias deles.
lesson-of-common-peer-idea = Em um sudoku diagonal, cada diagonal longa também tem cada número uma vez. Esta tem só dois lugares para o 7. Cada 7 vermelho vê um deles pela linha e o outro pela coluna, então é falso nos dois casos. Células que se veem são chamadas de vizinhas.
lesson-of-common-peer-miss = Aqui a diagonal tem um terceiro lugar, que nenhum dos 7 que eram vermelhos vê. Ele pode ser o verdadeiro.
lesson-of-common-peer-spotting = Pegue um número com poucos lugares em uma diagonal e procure uma célula que veja todos eles. Também vale onde regiões irregulares substituem os blocos.
lesson-of-law-of-leftovers-idea = Em um sudoku irregular, regiões tortas substituem os blocos. As três linhas sombreadas têm cada número três vezes, assim como as três regiões de cima. Elas cobrem as mesmas células, menos duas: as linhas têm a verde, e as regiões, a amarela. Logo, essas duas têm o mesmo número, e a verde é 7.
lesson-of-law-of-leftovers-miss = Aqui duas células ficam para fora, e duas sobram. O 7 está em uma das contornadas, mas não se sabe em qual.
lesson-of-law-of-leftovers-spotting = Trace uma reta pela grade e procure uma que as regiões cruzem só por poucas células.
chapter-killer = Killer
chapter-killer-summary = O que as gaiolas acrescentam, do Fácil ao Mestre.
chapter-variants = Linhas, pontos e outras pistas
chapter-variants-summary = O que cada regra permite deduzir, e depois quatro ideias que servem para todas.
paths-by-rule = Um caminho curto para cada regra
all-rules = Todas as regras
play-this-kind = Jogue um
bring-this-kind = Traga um ou crie o seu
set-this-kind = Criar um
lessons-for-kind = Lições que ajudam
lesson-of-cage-remainder-idea = Em um Killer, os números de uma gaiola tracejada somam o valor do canto dela, e nenhum se repete. Esta gaiola tem de somar 17, e tem 8 e 3, que dão 11. Logo, a última célula é 6.
lesson-of-cage-remainder-miss = Com duas células vazias, você só sabe que elas somam 9. Pode ser 2+7, 3+6 ou 4+5.
lesson-of-cage-remainder-spotting = Depois de cada número que escrever, olhe o resto da gaiola dele.
lesson-of-cage-combination-idea = Dois números diferentes somam 16 de um só jeito: 7+9. Logo, as duas células são 7 ou 9, e qualquer outro candidato é riscado, como o 6 e o 8 vermelhos. Somas muito baixas ou muito altas têm poucas formas: 3 é 1+2, e 23 em três células é 6+8+9.
lesson-of-cage-combination-miss = Uma soma de 15 pode ser 6+9 ou 7+8. Os quatro números ficam, até que outra coisa descarte algum.
lesson-of-cage-combination-spotting = Comece por gaiolas pequenas com somas muito baixas ou muito altas. Em um jogo, o botão Somas lista as formas.
lesson-of-rule-of-45-idea = Os números de 1 a 9 somam 45, e o mesmo vale para cada linha, coluna e bloco. As três gaiolas deste bloco somam 15+12+11, ou seja, 38. Logo, a célula que elas deixam de fora é 7. Se gaiolas cobrem um bloco e saem dele por uma célula, essa célula é o que elas passam de 45.
lesson-of-rule-of-45-miss = Aqui as gaiolas somam 33 e deixam duas células de fora. Juntas, elas somam 12, mas você ainda não conhece nenhuma.
lesson-of-rule-of-45-spotting = Procure um bloco, ou uma linha ou coluna da borda, que gaiolas inteiras quase preencham.
lesson-of-locked-in-cage-idea = Três células somam 8 só como 1+2+5 ou 1+3+4. As duas formas têm um 1, então um dos 1 azuis é verdadeiro. Todos ficam na mesma linha, então o 1 vermelho é riscado. Vale também ao contrário: se uma linha só tem lugar para um número em uma gaiola, essa gaiola tem de usá-lo.
lesson-of-locked-in-cage-miss = Uma soma de 9 também pode ser 2+3+4. A gaiola não precisa de um 1, então o contornado fica.
lesson-of-locked-in-cage-spotting = Liste as formas de uma gaiola e procure um número que esteja em todas.
lesson-of-innies-and-outies-idea = As gaiolas deste bloco somam 41, então as duas células que elas deixam de fora somam 4. Células assim são internas, e as que saem do bloco são externas. Estas duas se veem, então funcionam como mais uma gaiola: 4 é 1+3, e os 2 vermelhos saem, com todo o resto. Dá para somar várias linhas ou blocos de uma vez: dois dão 90, e três, 135.
lesson-of-innies-and-outies-miss = Aqui as duas internas somam 10. Isso se faz de quatro formas, entre elas 2+8, então os 2 ficam.
lesson-of-innies-and-outies-spotting = Avance a partir de uma borda, linha por linha ou coluna por coluna, e pare onde poucas gaiolas cruzam a divisa.
lesson-of-innie-outie-difference-idea = Estas gaiolas deixam de fora uma célula do bloco e saem dele por outra. São, portanto, os 45 do bloco, menos a interna, mais a externa. Somam 52, então a externa supera a interna em 7. Só pode ser 8 e 1, ou 9 e 2. O 3 e o 7 vermelhos saem, com todo o resto.
lesson-of-innie-outie-difference-miss = Aqui as gaiolas somam 46, então a externa supera a interna só em 1. O 3 pode ir com um 4, e o 7 com um 6, então os dois ficam.
lesson-of-innie-outie-difference-spotting = Procure uma linha, coluna ou bloco com uma interna e uma externa, e torça por uma diferença grande.
lesson-of-clue-single-idea = Ao lado de um ponto preto, um número é o dobro do outro. O par deste 4 é 2 ou 8. A linha já tem seu 8, em amarelo, então sobra o 2 verde.
lesson-of-clue-single-miss = Sem esse 8, os dois pares continuam possíveis.
lesson-of-clue-single-spotting = Comece por um número em uma pista. Liste o que a regra permite ao lado e risque o que a linha, a coluna e o bloco já têm.
lesson-of-partner-digits-idea = A célula amarela é 2 ou 3. Com um ponto preto, o 2 vai com 1 ou 4, e o 3 com 6. Nenhum candidato vai com o 2 ou o 8 vermelhos, então eles saem. Pontos brancos, X, V e palíndromos funcionam do mesmo jeito.
lesson-of-partner-digits-miss = Se a célula amarela também pode ser 4, o 2 e o 8 têm seu par.
lesson-of-partner-digits-spotting = Sempre que uma célula junto a um ponto perder um candidato, veja se a outra perde um par.
lesson-of-thermo-bounds-idea = Os números crescem a partir do bulbo. A ponta tem três menores antes dela, então vale pelo menos 4. O bulbo tem três maiores depois dele, então vale no máximo 6.
lesson-of-thermo-bounds-miss = Com só três células, a ponta pode ser 3 e o bulbo 7.
lesson-of-thermo-bounds-spotting = Conte para cima a partir do menor número do bulbo, e para baixo a partir do maior da ponta. Termômetros longos dizem mais.
lesson-of-sum-bounds-idea = As três células da seta estão na mesma linha, então somam pelo menos 1+2+3. O círculo não pode ser 5. Ele vale no máximo 9, e duas células somam pelo menos 3, então a terceira não é 7. Somas diagonais e por bloco funcionam do mesmo jeito.
lesson-of-sum-bounds-miss = Aqui a última célula não vê as outras, então um número pode se repetir: 1+3+1 dá 5, e 7+1+1 dá 9.
lesson-of-sum-bounds-spotting = Some os menores números possíveis das células, e depois os maiores. Procure uma soma perto de um dos dois.
lesson-of-highs-and-lows-idea = Vizinhos em uma linha verde diferem em pelo menos 5. Ela nunca tem um 5, e baixos se alternam com altos. A célula amarela é alta, então as duas vizinhas são baixas e perdem o 9 vermelho.
lesson-of-highs-and-lows-miss = Se a célula amarela pode ser 3, talvez ela seja a baixa, com um 9 ao lado.
lesson-of-highs-and-lows-spotting = Pinte uma célula sim, outra não. Um só número decide qual cor é a alta. O 4 só vai com o 9, e o 6 só com o 1.
lesson-of-renban-runs-idea = Uma linha roxa tem números consecutivos. Com três células e um 2, ela é 1–3 ou 2–4. Nenhuma sequência tem um 5.
lesson-of-renban-runs-miss = Com uma quarta célula, 2–5 também é uma sequência.
lesson-of-renban-runs-spotting = Liste as sequências ainda possíveis. Um número que não cabe em nenhuma célula descarta toda sequência que o tem.
lesson-of-between-bounds-idea = A linha fica estritamente entre seus dois círculos. Nenhum círculo é menor que 3 nem maior que 8, então a linha não tem nenhum dos dois.
lesson-of-between-bounds-miss = Com um 2 em um círculo e um 9 no outro, os dois cabem.
lesson-of-between-bounds-spotting = Uma linha nunca tem 1 nem 9. Descubra cedo qual círculo é o menor.
lesson-of-quadruple-digits-idea = Cada número do círculo está em uma das quatro células ao redor. Os 1 em amarelo bloqueiam três delas, então o 1 fica na verde.
lesson-of-quadruple-digits-miss = Sem um desses 1, sobram duas células.
lesson-of-quadruple-digits-spotting = Trate as quatro células como um bloco pequeno e procure o lugar de cada número. Quatro números não deixam espaço para outro.
lesson-of-sandwich-room-idea = Os números entre o 1 e o 9 somam o de fora. Um 4 ocupa uma só célula, pois 1+3 precisaria do 1. Não há espaço à esquerda, então o 9 fica na célula verde.
lesson-of-sandwich-room-miss = Um 5 é uma célula, ou duas como 2+3. Então o 9 tem dois lugares.
lesson-of-sandwich-room-spotting = Comece pelas somas menores e maiores, e marque só onde pode ir um 1 ou um 9.
lesson-of-clue-limits-idea = Com qualquer regra, liste as formas de cumprir uma pista e risque o que não aparece em nenhuma. De 2 a 8 a soma é 35, então um sanduíche de 33 deixa de fora só o 2. Ele fica em uma ponta da linha, não no meio.
lesson-of-clue-limits-miss = Um sanduíche de 32 deixa de fora o 3 e tem o 2 dentro.
lesson-of-clue-limits-spotting = Vá à pista com menos formas possíveis e anote-as.
lesson-of-required-digit-idea = Toda sequência de cinco números tem um 5, então um dos 5 azuis é verdadeiro. Todos estão na mesma linha, então o 5 vermelho sai.
lesson-of-required-digit-miss = Uma linha de quatro pode ser 1–4 ou 6–9, e não precisa de um 5.
lesson-of-required-digit-spotting = Procure um número que esteja em todas as formas de preencher uma pista. Linhas roxas longas, setas curtas e pontos pretos costumam ter um.
lesson-of-clue-trial-idea = Tente o 4 vermelho. Ele tira o 4 da célula seguinte, que então é 3. A seta somaria 7, mas seu círculo é 6 ou 8. Então o 4 sai.
lesson-of-clue-trial-miss = Se o círculo pode ser 7, nada se quebra.
lesson-of-clue-trial-spotting = Tente um número em uma pista com poucos candidatos, ou em uma célula que veja várias das dela, e siga só essa pista.
lesson-of-clue-chain-idea = Se a primeira célula amarela não é 5, é 2. Pelo ponto branco, a seguinte então não é 6, e sim 3. Isso faz a última ser 5. Uma das pontas é um 5, e o 5 vermelho vê as duas.
lesson-of-clue-chain-miss = Se a célula do meio também pode ser 1, a cadeia para ali.
lesson-of-clue-chain-spotting = Siga células com dois candidatos como em toda cadeia, e atravesse também um ponto ou uma linha quando um número descartar outro.

## Pictures

picture-damaged = Esta imagem está danificada ou incompleta e não pode ser aberta.
picture-too-large = Esta imagem tem mais de { $most } megapixels. Use uma menor.
picture-no-grid = Nenhuma grade de sudoku foi encontrada nesta imagem.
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
cell-read-as = { $cell }, lida como { $digit }
cage-is-doubtful = Esta gaiola está certa, com a soma { $sum }?
sum-was-repaired = Esta soma parecia { $before }, mas { $after } forma um sudoku. Está certo?
change-cage = Mudar a gaiola
unknown-marks = Os números foram lidos, mas não as linhas, pontos ou outras marcas. Decalque-as na grade, onde a sua imagem aparece por baixo.
choose-their-rule = Escolher a regra
they-are-no-rules = Não são regras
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
