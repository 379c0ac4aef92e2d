board-name = Tabuleiro
board-peg-label =
    { $role ->
       *[goal] { $peg } · Destino
        [source] { $peg } · Origem
        [helper] { $peg } · Auxiliar
    }
board-peg-parameter =
    { $role ->
       *[from] orig
        [to] dest
        [via] aux
    }
board-peg-name =
    Pino { $peg }, { $discs ->
        [0] vazio
        [one] { $discs } disco, disco { $top } no topo
        [many] { $discs } de discos, disco { $top } no topo
       *[other] { $discs } discos, disco { $top } no topo
    }{ $isGoal ->
        [true] , destino
       *[false] { "" }
    }{ $ways ->
       *[untold] { "" }
        [some] , com saída para { $exits }
        [none] , sem saída
    }
board-exits = → { $exits }
board-no-exit = sem saída

play-aim-tower =
    { $input ->
        [touch] Toque ou arraste: um disco por vez até { $goal }.
       *[mouse] Arraste os discos para { $goal }, um por vez.
        [keys] Leve a torre para { $goal } com as teclas de 1 a { $pegs }.
    }
play-aim-puzzle =
    { $input ->
        [touch] Toque ou arraste e preencha os contornos.
       *[mouse] Arraste os discos até os contornos.
        [keys] Preencha os contornos com as teclas de 1 a { $pegs }.
    }
play-put-down =
    { $input ->
        [touch] Agora toque em um pino para soltar o disco.
       *[mouse] Agora solte o disco em outro pino.
        [keys] Agora aperte a tecla de um pino para soltar o disco.
    }
play-size-rule = Um disco nunca fica sobre outro menor.
play-keys-away = Aperte Esc para voltar a usar as teclas no tabuleiro.

play-more-discs = Mais discos
play-fewer-discs = Menos discos
play-moves = Movimentos
play-par = Mínimo
play-time = Tempo
play-goal = Objetivo
play-helped = Com ajuda
play-practice = Treino
play-review = Análise
play-replay = Rever
play-undo = Desfazer
play-redo = Refazer
play-restart = Reiniciar
play-hint = Dica
play-nudge = Pista
play-why = Por quê?
play-more = Mais
play-auto-solve =
    { $playback ->
       *[off] Resolver
        [playing] Pausar
        [paused] Continuar
    }

playback-name = Reprodução
playback-step-back = Voltar um passo
playback-step-forward = Avançar um passo
playback-stop = Parar
playback-speed = Velocidade
playback-rate = { $moves }/s
playback-rate-aloud =
    { $moves ->
        [one] { $moves } movimento por segundo
        [many] { $moves } de movimentos por segundo
       *[other] { $moves } movimentos por segundo
    }

rules-title = Regras
rules-button = Regras: { $rules }
# These are masculine, since other messages put "o modo" before them.
rules-name =
    { $name ->
       *[classic] Clássico
        [reve] Reve
        [cyclic] Cíclico
        [anticyclic] Anticíclico
        [adjacent] Adjacente
        [forbidden] Movimentos proibidos
    }
rules-name-in-full =
    { $pegs ->
        [one] { $pegs } pino, sem { $moves }
        [many] { $pegs } de pinos, sem { $moves }
       *[other] { $pegs } pinos, sem { $moves }
    }
rules-about =
    { $name ->
       *[classic] Três pinos. Um disco pode ir para qualquer um deles.
        [reve] Quatro pinos. O pino extra economiza muitos movimentos.
        [cyclic] Os discos giram em um só sentido: de A para B, de B para C, de C para A.
        [anticyclic] Os discos giram no sentido contrário: de A para C, de C para B, de B para A.
        [adjacent] Os discos só vão para o pino vizinho. Nada de saltar entre A e C.
        [forbidden] Você escolhe quais movimentos são permitidos.
    }
rules-limit =
    { $mostDiscs ->
        [one] Estas regras aceitam até { $mostDiscs } disco.
        [many] Estas regras aceitam até { $mostDiscs } de discos.
       *[other] Estas regras aceitam até { $mostDiscs } discos.
    }
rules-unsolvable = Ninguém consegue resolver com estas regras. Permita mais um movimento.
rules-pegs = Pinos
rules-pegs-option =
    { $pegs ->
       *[3] Três
        [4] Quatro
    }
rules-allowed = Movimentos permitidos
rules-move = { $from } para { $to }
rules-switched =
    { $allowed ->
        [true] De { $from } para { $to }: permitido.
       *[false] De { $from } para { $to }: proibido.
    }
rules-start = Jogar com estas regras

history-type = Digite um movimento
history-type-example = a c
