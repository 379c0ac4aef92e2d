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

chapter-idea =
    { $chapter ->
       *[gather] Os discos estão espalhados. Ache o maior que ainda está fora do lugar e abra caminho para ele.
        [scatter] Aqui o objetivo não é uma torre. Primeiro ponha o maior disco no lugar, depois faça de conta que ele virou parte do chão.
        [rearrange] Transforme um arranjo em outro. Empilhe os discos pequenos fora do caminho do grande, depois espalhe-os.
        [detour] O primeiro plano que vem à cabeça é longo demais. Experimente mover o maior disco duas vezes!
        [adjacent] Os discos só pulam para o pino vizinho, então existe um único caminho. Para que lado você vai?
        [cyclic] Os discos andam em roda: de A para B, de B para C, de C para A. Um passo para a frente custa um movimento, mas um para trás custa dois.
        [anticyclic] Agora a roda gira ao contrário: de A para C, de C para B, de B para A. Se passar do ponto, você vai ter de dar outra volta.
        [forbidden] Algumas ruas estão fechadas. Leia as placas embaixo dos pinos e ache outro caminho para cada disco.
        [reve] Com dois pinos auxiliares, os discos pequenos podem esperar em duas pilhas. Quantos você vai pôr em cada uma?
    }

daily-streak =
    { $streak ->
        [0] Sem sequência
        [one] { $streak } dia de sequência
        [many] { $streak } de dias seguidos
       *[other] { $streak } dias seguidos
    }
daily-week =
    { $count ->
        [0] Nenhum resolvido nos últimos sete dias
        [7] Todos resolvidos nos últimos sete dias
       *[other] Nos últimos sete dias, você resolveu o desafio de { $days }
    }
daily-auto-solved = A solução automática não conta. Sua vez!
daily-share = Compartilhar
daily-copied = Copiado
daily-copied-aloud = Seu resultado foi copiado. Cole em uma mensagem para alguém.
daily-by-hand = Copie isto para compartilhar

daily-shared-title = Torre de Hanói, desafio do dia { $date }
daily-shared-score =
    { $moves ->
        [one] { $stars } { $moves } movimento em { $time } (mínimo possível: { $par })
        [many] { $stars } { $moves } de movimentos em { $time } (mínimo possível: { $par })
       *[other] { $stars } { $moves } movimentos em { $time } (mínimo possível: { $par })
    }
daily-shared-helped =
    { $moves ->
        [one] { $moves } movimento, com ajuda (mínimo possível: { $par })
        [many] { $moves } de movimentos, com ajuda (mínimo possível: { $par })
       *[other] { $moves } movimentos, com ajuda (mínimo possível: { $par })
    }
daily-shared-streak =
    { $streak ->
        [0] { $marks }
        [one] { $marks } { $streak } dia de sequência
        [many] { $marks } { $streak } de dias seguidos
       *[other] { $marks } { $streak } dias seguidos
    }
