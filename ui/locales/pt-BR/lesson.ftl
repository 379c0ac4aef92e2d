learn-pages = Página
learn-page =
    { $page ->
        [course] Curso
       *[lesson] Aula
        [workshop] Oficina
        [temple] Templo
        [about] Sobre
    }

lesson-discs = Discos
lesson-move = Movimento
lesson-calls = Chamadas feitas
lesson-total = de { $total }
lesson-to-start = Ir ao início
lesson-to-end = Ir ao fim
lesson-run = Executar
lesson-scrubber = Ponto da solução
lesson-place = Movimento { $made } de { $total }
lesson-go-to = Ir ao movimento
lesson-skip-call = Pular esta chamada
lesson-step-by = Avançar
lesson-stride =
    { $stride ->
       *[move] Por jogada
        [call] Por chamada
        [line] Por linha
    }
lesson-options = Mais opções
lesson-present = Apresentar
lesson-leave-present = Sair da apresentação
lesson-blank = A tela está preta. Qualquer tecla traz a aula de volta.
lesson-panels = Mostrar
lesson-panel =
    { $panel ->
       *[method] Método
        [code] Código
        [stack] Pilha
        [tree] Árvore
        [map] Mapa
    }
lesson-stacks = Os discos de cada pino
lesson-methods = Método
lesson-method =
    { $method ->
       *[recursive] Recursivo
        [parity] Paridade
        [pairs] Duplas
        [binary] Binário
    }
lesson-only-recursive = Os métodos Paridade, Duplas e Binário exigem as regras clássicas.
lesson-no-method = Os métodos movem uma torre inteira, com três pinos ou no modo Reve. Nenhum deles serve para este desafio.

predict = Prever
predict-name = Prever o próximo movimento
predict-how = Faça no tabuleiro o movimento que você acha que vem agora.
predict-score = Acertos: { $right } de { $tried }
predict-next = a seguir
predict-parity =
    { $smallest ->
        [true] O próximo movimento é ímpar.
       *[false] O próximo movimento é par.
    }
predict-pairs = Agora é a vez de { $pair }.

lesson-started =
    { $total ->
        [0] { $game }: { $total } movimentos.
        [one] { $game }: { $total } movimento.
        [many] { $game }: { $total } de movimentos.
       *[other] { $game }: { $total } movimentos.
    }
lesson-back = De volta ao movimento { $made }.
lesson-playing = Executando.
lesson-paused = Em pausa.
lesson-guess-right = Isso! O método faz o mesmo.
lesson-guess-wrong = O método não move o disco { $disc } para { $to }.
lesson-last-move = Esse é o último movimento.
lesson-over =
    { $touch ->
        [true] Esse foi o último movimento.
       *[false] Esse foi o último movimento. Aperte N para reiniciar.
    }

# These carry their articles, so never put "de" or "em" straight before one.
why-discs =
    { $count ->
        [0] zero discos
        [1] o disco { $top }
        [2] os discos { $top } e { $base }
       *[other] os discos { $top } a { $base }
    }
why-first-call = A primeira chamada deve levar { $discs } de { $from } para { $to }.
why-new-call = Para levar { $callerDiscs } de { $callerFrom } para { $callerTo }, uma nova chamada leva { $discs } de { $from } para { $to }.
why-test =
    { $isBase ->
        [true] O número de discos é { $count }. Este é o caso base, então a chamada não faz nenhuma outra.
       *[false] O número de discos é { $count }. Este não é o caso base, então a chamada continua.
    }
why-test-allowed = A chamada verifica se um disco pode ir direto de { $from } para { $to }.
why-calling = A chamada que leva { $discs } precisa de uma nova chamada aqui e vai esperar por ela.
why-return = A chamada levou { $discs } de { $from } para { $to }. Ela retorna à linha { $line } da chamada que a criou.
why-empty-return = Sem nada para levar, a chamada retorna na hora à linha { $line } da chamada que a criou.
why-last-return = A primeira chamada levou { $discs } de { $from } para { $to } e agora retorna. O programa terminou.
why-unhindered = Não há nada no caminho, então o disco { $disc } vai de { $from } para { $to }.
why-cross =
    { $stage ->
       *[none] Com { $rest } fora do caminho, o disco { $disc } vai de { $from } para { $to }.
        [park] Guardando { $part } em { $partTo }: com { $rest } fora do caminho, o disco { $disc } vai de { $from } para { $to }.
        [carry] Levando { $part } para { $partTo } com três pinos: com { $rest } fora do caminho, o disco { $disc } vai de { $from } para { $to }.
        [fetch] Buscando { $part } em { $partFrom }: com { $rest } fora do caminho, o disco { $disc } vai de { $from } para { $to }.
    }
why-lone =
    { $stage ->
       *[none] Uma torre de um único disco não precisa de outra chamada, então o disco { $disc } vai de { $from } para { $to }.
        [park] Guardando { $part } em { $partTo }: uma torre de um único disco não precisa de outra chamada, então o disco { $disc } vai de { $from } para { $to }.
        [carry] Levando { $part } para { $partTo } com três pinos: uma torre de um único disco não precisa de outra chamada, então o disco { $disc } vai de { $from } para { $to }.
        [fetch] Buscando { $part } em { $partFrom }: uma torre de um único disco não precisa de outra chamada, então o disco { $disc } vai de { $from } para { $to }.
    }
why-halfway = Não é permitido ir de { $from } para { $goal }, então o disco { $disc } vai primeiro de { $from } para { $to }.
why-onward = O caminho está livre, então o disco { $disc } vai de { $from } para { $to } e termina a viagem que começou em { $start }.
why-parity-start =
    { $odd ->
        [true] O número de discos é ímpar, então o disco 1 vai girar nesta ordem: { $first }, { $second }, { $third }, { $first }.
       *[false] O número de discos é par, então o disco 1 vai girar nesta ordem: { $first }, { $second }, { $third }, { $first }.
    }
why-parity-odd-move = Nos movimentos ímpares, o disco 1 dá um passo no ciclo, então vai de { $from } para { $to }.
why-parity-even-move = Nos movimentos pares, o disco 1 descansa e só resta uma opção: o disco { $disc } vai de { $from } para { $to }.
why-pairs-start = As duplas de pinos se revezam, começando por { $pair }.
why-pairs = É a vez de { $pair }, e entre esses pinos só há um movimento válido: o disco { $disc } vai de { $from } para { $to }.
why-binary-start = Conte os movimentos em binário: o 1 mais à direita indica o disco a mover.
why-binary = Escrevendo { $made } em binário, o 1 mais à direita é o bit { $disc }, que também é o bit que muda no código Gray. Então o disco { $disc } vai de { $from } para { $to }.
why-search-start = Nenhum método serve para este desafio, então o jogo buscou um caminho mínimo.
why-search = A busca mostra que o objetivo fica um movimento mais perto se o disco { $disc } for de { $from } para { $to }.

code-title = Código
code-language = Linguagem
code-language-option =
    { $language ->
       *[pseudocode] Pseudocódigo
        [python] Python
        [java] Java
        [c] C
        [javascript] JavaScript
    }
code-base = Caso base
code-base-option = Parar em n = { $discs }
code-copy = Copiar
code-copied = Programa completo copiado.
code-classic =
    torre(n, orig, dest, aux):
      se n = { $base }:
        mova 1 orig → dest
        retorne
      torre(n−1, orig, aux, dest)
      mova n orig → dest
      torre(n−1, aux, dest, orig)
code-restricted =
    torre(n, orig, dest, aux):
      se orig → dest é permitido:
        outros(orig, aux)
        mova n orig → dest
        outros(aux, dest)
      senão:
        outros(orig, dest)
        mova n orig → aux
        outros(dest, orig)
        mova n aux → dest
        outros(orig, dest)
      retorne
    outros(a, b):
      se n > 1: torre(n−1, a, b)
code-frame-stewart =
    quatro(discos, orig, dest):
      se um disco: mova-o; retorne
      divida em topo e base
      quatro(topo, orig, livre)
      três(base, orig, dest)
      quatro(topo, livre, dest)
    três(discos, orig, dest):
      se um disco: mova-o; retorne
      três(menores, orig, aux)
      mova o maior orig → dest
      três(menores, aux, dest)
code-keywords = senão, se, retorne
code-current-line = (linha atual)
stack-title = Pilha de chamadas
stack-call-tower = torre({ $base }, { $from }, { $to }, { $via })
stack-call-three = três({ $discs }, { $from }, { $to })
stack-call-four = quatro({ $discs }, { $from }, { $to })
stack-call-aloud =
    { $count ->
        [0] Nenhum disco de { $from } para { $to }:
        [1] Disco { $top } de { $from } para { $to }:
        [2] Discos { $top } e { $base } de { $from } para { $to }:
       *[other] Discos { $top } a { $base } de { $from } para { $to }:
    }
stack-state =
    { $state ->
       *[waiting] continua após a linha { $line }
        [running] em execução
        [returning] retorna
    }
tree-title = Árvore de chamadas
tree-state =
    { $state ->
       *[finished] concluída
        [running] em execução
        [waiting] em espera
    }
tree-name = Chamadas desenhadas, a partir da que move o disco { $disc }. Concluídas: { $finished }; em execução: { $running }; em espera: { $waiting }.

parity-circuit = O disco 1 gira nesta ordem: { $first }, { $second }, { $third }, { $first }.
parity-odd-moves =
    { $odd ->
        [true] Movimentos ímpares: o disco 1 dá um passo no ciclo { $first } → { $second } → { $third } → { $first }, porque o número de discos é ímpar.
       *[false] Movimentos ímpares: o disco 1 dá um passo no ciclo { $first } → { $second } → { $third } → { $first }, porque o número de discos é par.
    }
parity-even-moves = Movimentos pares: faça o único movimento válido que não mexe no disco 1.
parity-otherwise =
    { $odd ->
        [true] Com um número par de discos, ele giraria no sentido contrário.
       *[false] Com um número ímpar de discos, ele giraria no sentido contrário.
    }
pairs-rule =
    Percorra as duplas nesta ordem, voltando sempre à primeira, e faça o único movimento válido em cada uma. { $odd ->
        [true] Com um número par de discos, as duas primeiras trocam de lugar.
       *[false] Com um número ímpar de discos, as duas primeiras trocam de lugar.
    }
binary-rule = Cada bit representa um disco, com o disco 1 à direita. O disco a mover é o do 1 mais à direita no número do movimento. No código Gray, é o do único bit que muda.
binary-pegs = Os pinos
binary-peg-rule = Faça duas contas com o número do movimento: em uma, subtraia o valor do 1 mais à direita; na outra, some esse valor. Divida cada resultado por 3. Resto 0 indica { $first }, resto 1 indica { $second } e resto 2 indica { $third }.
binary-from = { $made } − { $bit } = { $sum }, resto { $remainder }: sai de { $peg }
binary-to = { $made } + { $bit } = { $sum }, resto { $remainder }: vai para { $peg }
binary-next = Número do próximo movimento, em binário
binary-row =
    { $row ->
       *[binary] Número do movimento, em binário
        [grayBefore] Código Gray do movimento anterior
        [gray] Código Gray deste movimento
    }
binary-marked = { $bits }; o bit { $disc }, contando da direita, está marcado
