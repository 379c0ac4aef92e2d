language-name = Português (Brasil)
app-title = Torre de Hanói
app-short-title = Hanói
app-description = Jogue, aprenda e ensine a Torre de Hanói.
app-loading = Carregando o jogo…
app-views = Seções
app-view =
    { $name ->
       *[play] Jogar
        [learn] Aprender
        [puzzles] Desafios
        [records] Recordes
    }
app-tools = Opções
app-mute = Silenciar
app-close = Fechar
app-thinking = Pensando…

not-loaded-title = Não carregou
not-loaded = Não foi possível carregar esta parte do jogo. Verifique a conexão e tente de novo, ou então recarregue.
not-loaded-retry = Tentar de novo

label-as-sentence = { $label }.
list-separator = { ", " }
seconds-short = { $seconds } s
difficulty =
    { $difficulty ->
       *[easy] Fácil
        [medium] Médio
        [hard] Difícil
        [expert] Mestre
    }
stars-earned = { $stars } de 3 estrelas
disc-count =
    { $discs ->
        [one] { $discs } disco
        [many] { $discs } de discos
       *[other] { $discs } discos
    }
discs-and-par =
    { $discs ->
        [one] { $discs } disco, mínimo { $par }
        [many] { $discs } de discos, mínimo { $par }
       *[other] { $discs } discos, mínimo { $par }
    }
duration =
    { $minutes ->
        [0] { "" }
        [one] { $minutes } minuto e{ " " }
        [many] { $minutes } de minutos e{ " " }
       *[other] { $minutes } minutos e{ " " }
    }{ $seconds ->
        [0] { $seconds } segundos
        [one] { $seconds } segundo
        [many] { $seconds } de segundos
       *[other] { $seconds } segundos
    }

failure-to-start = Não foi possível iniciar o jogo. Verifique a conexão e recarregue, ou tente um navegador mais novo.
failure-in-frame = Dentro de outra página, ele pode não ter permissão para rodar. Abra o jogo separadamente.
failure-in-play = O jogo parou de repente. Recarregue para continuar do último ponto salvo.
failure-reload = Recarregar
failure-open = Abrir o jogo
