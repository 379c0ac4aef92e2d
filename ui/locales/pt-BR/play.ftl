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
