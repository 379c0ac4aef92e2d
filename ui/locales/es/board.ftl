board-name = Tablero
board-peg-label =
    { $role ->
       *[goal] { $peg } · Meta
        [source] { $peg } · Origen
        [helper] { $peg } · Auxiliar
    }
board-peg-parameter =
    { $role ->
       *[from] orig
        [to] dest
        [via] aux
    }
board-peg-name =
    Poste { $peg }, { $discs ->
        [0] vacío
        [one] { $discs } disco, el { $top }
        [many] { $discs } de discos, arriba el { $top }
       *[other] { $discs } discos, arriba el { $top }
    }{ $isGoal ->
        [true] , meta
       *[false] { "" }
    }{ $ways ->
       *[untold] { "" }
        [some] , lleva a { $exits }
        [none] , sin salida
    }
board-exits = → { $exits }
board-no-exit = sin salida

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
play-review = Analizar
play-replay = Reproducir
play-undo = Deshacer
play-redo = Rehacer
play-restart = Reiniciar
play-hint = Pista
play-nudge = Idea
play-why = ¿Por qué?
play-more = Más
play-auto-solve =
    { $playback ->
       *[off] Resolver
        [playing] Pausar
        [paused] Reanudar
    }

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

rules-title = Reglas
rules-button = Reglas: { $rules }
# Feminine, to agree with «variante» and «torre».
rules-name =
    { $name ->
       *[classic] Clásica
        [reve] Reve
        [cyclic] Cíclica
        [anticyclic] Anticíclica
        [adjacent] Adyacente
        [forbidden] Con prohibiciones
    }
rules-name-in-full =
    { $pegs ->
        [one] { $pegs } poste, prohibido ir { $moves }
        [many] { $pegs } de postes, prohibido ir { $moves }
       *[other] { $pegs } postes, prohibido ir { $moves }
    }
rules-about =
    { $name ->
       *[classic] Tres postes. Un disco puede ir a cualquiera de ellos.
        [reve] Cuatro postes. El poste extra ahorra muchos movimientos.
        [cyclic] Los discos giran en un solo sentido: de A a B, de B a C y de C a A.
        [anticyclic] Los discos giran en sentido contrario: de A a C, de C a B y de B a A.
        [adjacent] Un disco solo puede ir al poste de al lado. No se puede saltar entre A y C.
        [forbidden] Tú eliges qué movimientos se permiten.
    }
rules-limit =
    { $mostDiscs ->
        [one] Estas reglas admiten hasta { $mostDiscs } disco.
        [many] Estas reglas admiten hasta { $mostDiscs } de discos.
       *[other] Estas reglas admiten hasta { $mostDiscs } discos.
    }
rules-unsolvable = Con estas reglas nadie puede resolverlo. Permite un movimiento más.
rules-pegs = Postes
rules-pegs-option =
    { $pegs ->
       *[3] Tres
        [4] Cuatro
    }
rules-allowed = Movimientos permitidos
rules-move = de { $from } a { $to }
rules-switched =
    { $allowed ->
        [true] De { $from } a { $to }: permitido.
       *[false] De { $from } a { $to }: prohibido.
    }
rules-start = Jugar con estas reglas

history-type = Escribe un movimiento
history-type-example = a c
