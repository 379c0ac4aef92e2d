play-aim-tower =
    { $input ->
        [touch] Toca o arrastra cada disco y llévalo a { $goal }.
       *[mouse] Arrastra los discos hasta { $goal }, uno a uno.
        [keys] Lleva la torre a { $goal } con las teclas del 1 al { $pegs }.
    }
play-aim-puzzle =
    { $input ->
        [touch] Toca o arrastra: cada disco a su silueta.
       *[mouse] Arrastra los discos hasta sus siluetas.
        [keys] Rellena las siluetas con las teclas del 1 al { $pegs }.
    }
play-put-down =
    { $input ->
        [touch] Ahora toca un poste para soltarlo.
       *[mouse] Ahora suéltalo en otro poste.
        [keys] Ahora pulsa la tecla de un poste para soltarlo.
    }
play-size-rule = Un disco nunca va sobre otro más pequeño.
play-keys-away = Pulsa Esc para volver a usar las teclas en el tablero.

play-more-discs = Más discos
play-fewer-discs = Menos discos
play-moves = Movimientos
play-par = Mínimo
play-time = Tiempo
play-goal = Meta
play-helped = Con ayuda
play-practice = Práctica
play-coach = Entrenador
play-review = Analizar
play-replay = Reproducir
play-end-practice = Terminar práctica
play-leave-puzzle = Volver a la torre clásica
play-undo = Deshacer
play-redo = Rehacer
play-restart = Reiniciar
play-hint = Pista
play-nudge = Idea
play-why = ¿Por qué?
play-auto-solve =
    { $playback ->
       *[off] Resolver
        [playing] Pausar
        [paused] Reanudar
    }

invitation-title = ¿Primera vez?
invitation-about = Aprende en 10 minutos.
invitation-start = Ir al curso
invitation-dismiss = No, gracias

playback-name = Reproducción
playback-step-back = Un paso atrás
playback-step-forward = Un paso adelante
playback-stop = Detener
playback-speed = Velocidad
playback-rate = { $moves }/s
playback-rate-aloud =
    { $moves ->
        [one] { $moves } movimiento por segundo
        [many] { $moves } de movimientos por segundo
       *[other] { $moves } movimientos por segundo
    }

history-title = Historial
history-start = Inicio
history-map = Mapa
history-type = Escribe un movimiento
history-type-example = a c
history-empty = Aquí aparecerán tus movimientos. Elige uno para volver a él.
history-row = Movimiento { $number }: disco { $disc }, de { $from } a { $to }
