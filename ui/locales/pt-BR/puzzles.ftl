puzzles-pages = Página
puzzles-page =
    { $page ->
       *[chapters] Capítulos
        [editor] Editor
    }
puzzles-continue = Continuar
puzzles-all-won = Todas as estrelas são suas!
puzzles-all-won-next = A seguir, um desafio aleatório difícil.
puzzles-helped = Com ajuda
puzzles-random = Desafio aleatório
puzzles-random-about = Sempre uma surpresa. Qual nível você quer?
puzzles-random-name =
    { $difficulty ->
       *[easy] Desafio aleatório, nível fácil
        [medium] Desafio aleatório, nível médio
        [hard] Desafio aleatório, nível difícil
        [expert] Desafio aleatório, nível mestre
    }
puzzles-codes = Códigos de desafio
puzzles-code = Código
puzzles-open = Abrir
puzzles-on-board = No tabuleiro agora
puzzles-tally =
    { $most ->
        [one] { $stars } de { $most } estrela
        [many] { $stars } de { $most } de estrelas
       *[other] { $stars } de { $most } estrelas
    }

editor-end =
    { $end ->
       *[start] Início
        [goal] Objetivo
    }
editor-how = Escolha um disco para mandá-lo ao próximo pino.
editor-disc =
    { $end ->
       *[start] Início: disco { $disc }, { $peg }
        [goal] Objetivo: disco { $disc }, { $peg }
    }
editor-all = Todos em { $peg }
editor-all-name =
    { $end ->
       *[start] Início: todos em { $peg }
        [goal] Objetivo: todos em { $peg }
    }
editor-par = Mínimo: { $par }
editor-load = Editar o desafio do tabuleiro
editor-play = Jogar este desafio

daily-auto-solved = A solução automática não conta. Sua vez!
