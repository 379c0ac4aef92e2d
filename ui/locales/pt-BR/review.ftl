review-title = Análise
review-heading =
    { $moves ->
        [0] { $name }: { $moves } movimentos. Mínimo possível: { $par }.
        [one] { $name }: { $moves } movimento. Mínimo possível: { $par }.
        [many] { $name }: { $moves } de movimentos. Mínimo possível: { $par }.
       *[other] { $name }: { $moves } movimentos. Mínimo possível: { $par }.
    }
review-progress =
    { $total ->
        [0] Analisando: { $done } de { $total } movimentos
        [one] Analisando: { $done } de { $total } movimento
        [many] Analisando: { $done } de { $total } de movimentos
       *[other] Analisando: { $done } de { $total } movimentos
    }
review-chart = Movimentos até o objetivo
review-chart-name =
    { $moves ->
        [0] Gráfico dos movimentos que faltam até o objetivo, de { $par } no início a { $left } depois de { $moves } movimentos.
        [one] Gráfico dos movimentos que faltam até o objetivo, de { $par } no início a { $left } depois de { $moves } movimento.
        [many] Gráfico dos movimentos que faltam até o objetivo, de { $par } no início a { $left } depois de { $moves } de movimentos.
       *[other] Gráfico dos movimentos que faltam até o objetivo, de { $par } no início a { $left } depois de { $moves } movimentos.
    }
review-chart-name-dead-end =
    { $moves ->
        [one] Gráfico dos movimentos que faltam até o objetivo, de { $par } no início a um beco sem saída depois de { $moves } movimento.
        [many] Gráfico dos movimentos que faltam até o objetivo, de { $par } no início a um beco sem saída depois de { $moves } de movimentos.
       *[other] Gráfico dos movimentos que faltam até o objetivo, de { $par } no início a um beco sem saída depois de { $moves } movimentos.
    }
review-chart-par = mínimo
review-chart-length =
    { $moves ->
        [0] { $moves } movimentos
        [one] { $moves } movimento
        [many] { $moves } de movimentos
       *[other] { $moves } movimentos
    }
review-no-slips = Nenhum deslize. Cada movimento foi o melhor possível!
review-no-slips-so-far = Nenhum deslize até esse ponto.
review-cut-illegal = O movimento { $number } da lista é inválido, e esta análise termina antes dele.
review-cut-at-goal = A lista vai até o movimento { $listed }, mas esta análise termina no objetivo, depois do movimento { $moves }.
review-cut-grade =
    { $grade ->
        [illegal] A lista como um todo é inválida.
        [unfinished] A lista como um todo está incompleta: ela termina fora do objetivo.
       *[solved] A lista como um todo também termina no objetivo, mas com mais movimentos que o necessário.
    }
review-lost =
    { $slips ->
        [one] { $slips } deslize custou
        [many] { $slips } de deslizes custaram
       *[other] { $slips } deslizes custaram
    } { $lost ->
        [one] { $lost } movimento.
        [many] { $lost } de movimentos.
       *[other] { $lost } movimentos.
    }
review-dead-end = Um deslize levou a um beco sem saída.
review-left =
    { $left ->
        [one] Ainda falta { $left } movimento para o objetivo.
        [many] Ainda faltam { $left } de movimentos para o objetivo.
       *[other] Ainda faltam { $left } movimentos para o objetivo.
    }
review-slips = Deslizes, a começar pelo que mais custou
review-slip = Movimento { $number }: disco { $disc } para { $to }.
review-slip-mark = +{ $cost }
review-slip-cost =
    { $cost ->
        [one] Custou { $cost } movimento.
        [many] Custou { $cost } de movimentos.
       *[other] Custou { $cost } movimentos.
    }
review-slip-dead-end = Levou a um beco sem saída.
review-pitfall = Ver em Aprender
review-retry = Tentar daqui
review-more = Mais deslizes ({ $hidden })
review-replay = Rever
