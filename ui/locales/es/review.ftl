review-title = Análisis
review-heading =
    { $moves ->
        [one] { $name }: { $moves } movimiento. Mínimo posible: { $par }.
        [many] { $name }: { $moves } de movimientos. Mínimo posible: { $par }.
       *[other] { $name }: { $moves } movimientos. Mínimo posible: { $par }.
    }
review-progress =
    { $total ->
        [one] Analizando: { $done } de { $total } movimiento
        [many] Analizando: { $done } de { $total } de movimientos
       *[other] Analizando: { $done } de { $total } movimientos
    }
review-chart = Movimientos hasta la meta
review-chart-name =
    { $moves ->
        [one] Gráfico de los movimientos que faltan para la meta: de { $par } al inicio a { $left } después de { $moves } movimiento.
        [many] Gráfico de los movimientos que faltan para la meta: de { $par } al inicio a { $left } después de { $moves } de movimientos.
       *[other] Gráfico de los movimientos que faltan para la meta: de { $par } al inicio a { $left } después de { $moves } movimientos.
    }
review-chart-name-dead-end =
    { $moves ->
        [one] Gráfico de los movimientos que faltan para la meta: de { $par } al inicio a un callejón sin salida después de { $moves } movimiento.
        [many] Gráfico de los movimientos que faltan para la meta: de { $par } al inicio a un callejón sin salida después de { $moves } de movimientos.
       *[other] Gráfico de los movimientos que faltan para la meta: de { $par } al inicio a un callejón sin salida después de { $moves } movimientos.
    }
review-chart-par = mínimo
review-chart-length =
    { $moves ->
        [one] { $moves } movimiento
        [many] { $moves } de movimientos
       *[other] { $moves } movimientos
    }
review-no-slips = Ni un tropiezo. ¡Cada movimiento fue el mejor posible!
review-no-slips-so-far = Hasta ahí, ni un tropiezo.
review-cut-illegal = El movimiento { $number } de la lista no es válido, y este análisis se detiene justo antes.
review-cut-at-goal = La lista sigue hasta el movimiento { $listed }, pero este análisis se detiene en la meta, tras el movimiento { $moves }.
review-cut-grade =
    { $grade ->
        [illegal] En conjunto, la lista no es válida.
        [unfinished] En conjunto, la lista queda sin terminar: acaba fuera de la meta.
       *[solved] La lista completa también acaba en la meta, pero con más movimientos de los necesarios.
    }
review-lost =
    { $slips ->
        [one] { $slips } tropiezo costó
        [many] { $slips } de tropiezos costaron
       *[other] { $slips } tropiezos costaron
    } { $lost ->
        [one] { $lost } movimiento.
        [many] { $lost } de movimientos.
       *[other] { $lost } movimientos.
    }
review-dead-end = Un tropiezo llevó a un callejón sin salida.
review-left =
    { $left ->
        [one] Aún falta { $left } movimiento para la meta.
        [many] Aún faltan { $left } de movimientos para la meta.
       *[other] Aún faltan { $left } movimientos para la meta.
    }
review-slips = Tropiezos, del más costoso al menos costoso
review-slip = Movimiento { $number }: disco { $disc } a { $to }.
review-slip-mark = +{ $cost }
review-slip-cost =
    { $cost ->
        [one] Costó { $cost } movimiento.
        [many] Costó { $cost } de movimientos.
       *[other] Costó { $cost } movimientos.
    }
review-slip-dead-end = Llevó a un callejón sin salida.
review-pitfall = Ver en «Aprender»
review-retry = Reintentar desde aquí
review-more = Más tropiezos ({ $hidden })
review-replay = Reproducir
