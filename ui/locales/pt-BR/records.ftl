records-title = Recordes
records-bests = Seus recordes
records-bests-caption = Das partidas que você venceu sem ajuda.
records-empty = Ainda não há recordes. Resolva um desafio sem ajuda para marcar o primeiro!
records-puzzle = Desafio
records-game = Partida
records-moves = Movimentos
records-time = Tempo
records-stars = Estrelas
records-par = Mínimo possível: { $par }
records-game-par = mínimo { $par }
records-best = Recorde
records-mean = Média (últimas 5)
records-move-count =
    { $moves ->
        [one] { $moves } movimento
        [many] { $moves } de movimentos
       *[other] { $moves } movimentos
    }
records-so-far =
    { $games ->
        [0] Jogue de novo para ver
        [one] { $games } partida até agora
        [many] { $games } de partidas até agora
       *[other] { $games } partidas até agora
    }
records-trend =
    { $trend ->
        [fewerMoves] Menos movimentos que antes
        [moreMoves] Mais movimentos que antes
        [faster] Mais depressa que antes
        [slower] Mais devagar que antes
       *[steady] Estável
    }
records-helped = Com ajuda
records-games = Partidas anteriores
records-games-caption =
    { $total ->
        [0] { $first } a { $last } de { $total } partidas, da mais recente à mais antiga.
        [one] { $first } a { $last } de { $total } partida, da mais recente à mais antiga.
        [many] { $first } a { $last } de { $total } de partidas, da mais recente à mais antiga.
       *[other] { $first } a { $last } de { $total } partidas, da mais recente à mais antiga.
    }
records-all-puzzles = Todos os desafios
records-review = Análise: { $name }, { $when }
records-newer = Mais recentes
records-older = Mais antigas

records-moves-chart = Movimentos, comparados ao mínimo
records-chart-name = { $title }, partida a partida. Os números estão na tabela abaixo.
records-times-par =
    { $ratio ->
        [1] mínimo
       *[other] { NUMBER($ratio, minimumFractionDigits: 1, maximumFractionDigits: 1) } ×
    }
records-legend = Sua partida mais antiga fica à esquerda. Um ponto vazado é uma partida com ajuda.
