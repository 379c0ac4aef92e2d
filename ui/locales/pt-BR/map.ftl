map-name = Mapa de todas as posições, em forma de triângulo de Sierpiński
map-none = O mapa só é desenhado para três pinos e até 7 discos.
map-corner = Todos em { $peg }
map-about = Cada uma das { $positions } posições é um ponto, e cada movimento é uma linha.
map-arrows = Uma seta é um movimento de mão única.
map-way = Os caminhos mínimos estão tracejados.
map-way-hidden = O caminho mínimo aparece quando você termina ou pede uma dica.
map-here =
    { $onShortest ->
        [true] Você está em um caminho mínimo.
       *[false] Você não está em um caminho mínimo.
    }
map-strays =
    { $strays ->
        [0] Seu caminho não sai do tracejado.
        [one] Seu caminho tem { $strays } passo fora do tracejado.
        [many] Seu caminho tem { $strays } de passos fora do tracejado.
       *[other] Seu caminho tem { $strays } passos fora do tracejado.
    }

history-map = Mapa
