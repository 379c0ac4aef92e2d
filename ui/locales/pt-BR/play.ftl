invitation-title = Primeira vez?
invitation-about = Aprenda em 10 minutos.
invitation-start = Ir ao curso
invitation-dismiss = Dispensar

history-title = Histórico
history-start = Início
history-empty = Seus movimentos vão aparecer aqui. Escolha um para voltar a ele.
history-row = Movimento { $number }: disco { $disc }, de { $from } para { $to }

result-title =
    { $kind ->
        [perfect] Perfeito!
       *[solved] Muito bem!
        [helped] Resolvido com ajuda
        [auto] Solução automática
        [practice] Belo treino!
    }
result-title-aloud =
    { $kind ->
        [perfect] Perfeito!
       *[solved] Muito bem!
        [helped] Resolvido com ajuda.
        [auto] Resolvido automaticamente.
        [practice] Belo treino!
    }
result-stars =
    { $stars ->
        [0] Nenhuma estrela.
        [one] { $stars } estrela.
        [many] { $stars } de estrelas.
       *[other] { $stars } estrelas.
    }
result-perfect =
    { $moves ->
        [one] Resolvido com { $moves } movimento, o mínimo possível, em { $time }.
        [many] Resolvido com { $moves } de movimentos, o mínimo possível, em { $time }.
       *[other] Resolvido com { $moves } movimentos, o mínimo possível, em { $time }.
    }
result-solved =
    { $moves ->
        [one] Resolvido com { $moves } movimento, em { $time }.
        [many] Resolvido com { $moves } de movimentos, em { $time }.
       *[other] Resolvido com { $moves } movimentos, em { $time }.
    }
result-by-solver =
    { $moves ->
        [one] Foi { $moves } movimento. Agora é a sua vez!
        [many] Foram { $moves } de movimentos. Agora é a sua vez!
       *[other] Foram { $moves } movimentos. Agora é a sua vez!
    }
result-try-fewer = Será que você consegue com { $par }?
result-no-record =
    { $kind ->
       *[helped] Resolva sem ajuda para ganhar estrelas.
        [practice] Jogue desde o início para ganhar estrelas.
    }
result-uncounted = Esta partida não conta para a sua sequência.
result-first-record = Seu primeiro recorde aqui
result-best-moves =
    { $moves ->
        [one] Novo recorde: { $moves } movimento a menos
        [many] Novo recorde: { $moves } de movimentos a menos
       *[other] Novo recorde: { $moves } movimentos a menos
    }
result-best-both =
    { $moves ->
        [one] Recorde: { $moves } movimento e { $time } a menos
        [many] Recorde: { $moves } de movimentos e { $time } a menos
       *[other] Recorde: { $moves } movimentos e { $time } a menos
    }
result-best-time = Seu melhor tempo: { $time } a menos

result-next-chapter = A seguir, um novo capítulo: { $chapter }.
result-next = Próximo desafio
result-play-again = De novo
result-try-discs =
    { $discs ->
        [one] Com { $discs } disco
        [many] Com { $discs } de discos
       *[other] Com { $discs } discos
    }
result-way-on =
    { $input ->
        [keys] Aperte Enter: { $label }.
        [touch] A seguir: { $label }.
       *[mouse] A seguir: { $label }.
    }

pace-title = Ritmo e parciais
pace-rate = Movimentos por segundo
pace-average = Média de { $games }
pace-missing = mais { $missing }
pace-arrival = Chegada
pace-disc = Disco { $disc }
pace-finish = Fim
pace-against-best = Ante o recorde
pace-against-kept = Ante o melhor recente
pace-unkept = Os movimentos da sua melhor partida ({ $time }) não estão mais guardados.
pace-faster = { $time } a menos
pace-slower = { $time } a mais
pace-level = Igual

play-coach = Tutor
play-end-practice = Encerrar treino
play-leave-puzzle = Voltar à torre clássica

## What Play shows of a chapter and of the daily puzzle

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
