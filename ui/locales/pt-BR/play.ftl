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
play-coach = Tutor
play-review = Análise
play-replay = Rever
play-end-practice = Encerrar treino
play-leave-puzzle = Voltar à torre clássica
play-undo = Desfazer
play-redo = Refazer
play-restart = Reiniciar
play-hint = Dica
play-nudge = Pista
play-why = Por quê?
play-auto-solve =
    { $playback ->
       *[off] Resolver
        [playing] Pausar
        [paused] Continuar
    }

invitation-title = Primeira vez?
invitation-about = Aprenda em 10 minutos.
invitation-start = Ir ao curso
invitation-dismiss = Dispensar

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

history-title = Histórico
history-start = Início
history-map = Mapa
history-type = Digite um movimento
history-type-example = a c
history-empty = Seus movimentos vão aparecer aqui. Escolha um para voltar a ele.
history-row = Movimento { $number }: disco { $disc }, de { $from } para { $to }
