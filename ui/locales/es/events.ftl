event-lifted = Disco { $disc } levantado.
event-lifted-block = Bloque de { $discs } discos levantado.
event-put-back = El disco { $disc } vuelve a { $peg }.
event-moved = Disco { $disc }, de { $from } a { $to }.
event-undone = Deshecho: el disco { $disc } vuelve a { $to }.
event-redone = Rehecho: disco { $disc }, de { $from } a { $to }.
event-dead-end = ¡Callejón sin salida! Desde aquí no se puede llegar a la meta. Usa «Deshacer» para volver.
event-stray-tower = ¡Una torre entera en { $peg }, bien hecho! Pero su lugar es { $goal }, así que sigue adelante.
event-hinted = Pista: mueve el disco { $disc } de { $from } a { $to }.
event-jumped = Movimiento { $moves } de { $historyLength }.
event-jumped-to-start = En el inicio.
event-solved =
    { $moves ->
        [one] Resuelto en { $moves } movimiento.
        [many] Resuelto en { $moves } de movimientos.
       *[other] Resuelto en { $moves } movimientos.
    }
event-reviewing = Analizando
event-started-tower = Nueva partida: { $game }, hasta el poste { $goal }.
event-started-puzzle = Nueva partida: { $game }.
event-par = Mínimo posible: { $par }.
event-started-practice = Práctica desde el movimiento { $number }. No cuenta para los récords.
event-restored =
    { $moves ->
        [one] Vuelves a la partida anterior: { $game }, { $moves } movimiento.
        [many] Vuelves a la partida anterior: { $game }, { $moves } de movimientos.
       *[other] Vuelves a la partida anterior: { $game }, { $moves } movimientos.
    }
event-resumed =
    { $moves ->
        [one] Hola de nuevo. Tu partida: { $game }, { $moves } movimiento.
        [many] Hola de nuevo. Tu partida: { $game }, { $moves } de movimientos.
       *[other] Hola de nuevo. Tu partida: { $game }, { $moves } movimientos.
    }
event-resumed-solved =
    { $moves ->
        [one] Hola de nuevo. Tu partida: { $game }, resuelta en { $moves } movimiento.
        [many] Hola de nuevo. Tu partida: { $game }, resuelta en { $moves } de movimientos.
       *[other] Hola de nuevo. Tu partida: { $game }, resuelta en { $moves } movimientos.
    }
event-auto-solving = Resolución automática. Levanta un disco para seguir tú.
event-replaying = Reproduciendo. Levanta un disco para seguir tú.
event-advanced =
    { $moves ->
        [one] { $moves } movimiento hasta ahora.
        [many] { $moves } de movimientos hasta ahora.
       *[other] { $moves } movimientos hasta ahora.
    }
event-paused = En pausa en el movimiento { $moves }.
event-stopped = Detenido.
event-auto-solve-stopped = Resolución automática detenida.
event-sound-on = Sonido activado.
event-sound-off = Sonido desactivado.
event-records-cleared = Récords borrados.
event-records-restored = Récords recuperados.
event-import-undone = Importación deshecha. Lo que has jugado tú sigue aquí.

refused-empty-peg = El poste { $peg } está vacío.
refused-onto-smaller = El disco { $disc } es demasiado grande para ir sobre el disco { $smaller }.
refused-forbidden = El camino de { $from } a { $to } está cerrado.
refused-by-rules = La variante «{ $rules }» no permite mover de { $from } a { $to }.
refused-not-a-move = Escribe dos postes distintos, como «a c» o «1 3».
refused-no-such-move = Ese movimiento no existe. Escribe un número entero entre 0 y el del último movimiento.
refused-ambiguous-number = Ese signo podría separar decimales o miles. Escribe el número sin él.
refused-bad-link = No se puede leer esta parte del enlace: { $part }
refused-nothing-to-review = Termina primero una partida y podrás analizarla.
refused-already-solved = Ya resolviste este reto. Reinícialo para jugar otra vez.
refused-only-try = Ya resolviste este reto.
refused-nothing-to-undo = No hay nada que deshacer.
refused-nothing-to-redo = No hay nada que rehacer.
refused-not-allowed = Eso no está disponible aquí.
refused-still-holding = Aún tienes en la mano el disco { $disc }.

detail-targets = Puede ir de { $from } a { $targets }.
detail-no-target = Solo puede volver a { $from }.
detail-on-disc = Está sobre el disco { $under }.
detail-alone = Es el único en { $peg }.
detail-moves =
    { $moves ->
        [one] { $moves } movimiento.
        [many] { $moves } de movimientos.
       *[other] { $moves } movimientos.
    }
detail-count =
    { $moves ->
        [one] { $moves } movimiento; mínimo posible, { $par }.
        [many] { $moves } de movimientos; mínimo posible, { $par }.
       *[other] { $moves } movimientos; mínimo posible, { $par }.
    }

reading-holding = Tienes en la mano el disco { $disc }, del poste { $from }.
reading-goal = Meta: { $stacks }.
reading-solved = Resuelto.
reading-count =
    { $moves ->
        [one] { $moves } movimiento; mínimo posible, { $par }; { $time }.
        [many] { $moves } de movimientos; mínimo posible, { $par }; { $time }.
       *[other] { $moves } movimientos; mínimo posible, { $par }; { $time }.
    }
reading-moves =
    { $moves ->
        [one] { $moves } movimiento, { $time }.
        [many] { $moves } de movimientos, { $time }.
       *[other] { $moves } movimientos, { $time }.
    }
reading-tower = { $game }, hasta el poste { $goal }.
