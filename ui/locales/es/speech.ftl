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
