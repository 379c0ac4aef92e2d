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
