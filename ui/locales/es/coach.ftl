coach-cost =
    { $cost ->
        [one] Eso te costó { $cost } movimiento.
        [many] Eso te costó { $cost } de movimientos.
       *[other] Eso te costó { $cost } movimientos.
    }
coach-dead-end = Eso te llevó a un callejón sin salida.
coach-earlier-cost =
    { $cost ->
        [one] El movimiento { $number } te costó { $cost } movimiento.
        [many] El movimiento { $number } te costó { $cost } de movimientos.
       *[other] El movimiento { $number } te costó { $cost } movimientos.
    }
coach-earlier-dead-end = El movimiento { $number } te llevó a un callejón sin salida.
coach-better = Mejor deshazlo y mueve el disco { $disc } de { $from } a { $to }.

slip-opening-odd = Con un número impar de discos, el disco 1 empieza yendo a la meta.
slip-opening-even = Con un número par de discos, el disco 1 empieza yendo al poste auxiliar.
slip-there-and-back = El disco { $disc } se movió dos veces seguidas y terminó donde estaba.
slip-settled = El disco { $disc } ya estaba en su lugar, y no quedaba ninguno más grande por colocar.
slip-way-was-clear = El disco { $disc } tenía el camino libre para ir a { $to }.
slip-set-back = El objetivo era llevar el disco { $disc } a { $to }, con { $stacks } para dejarle paso.
slip-better = Era mejor mover el disco { $disc } de { $from } a { $to }.

why-title = ¿Por qué esta jugada?
why-first = El disco { $disc } tiene que ir a { $to }.
why-next = Para eso, el disco { $disc } tiene que ir a { $to }.
why-now = Así que ahora: disco { $disc } de { $from } a { $to }.
why-waits =
    { $count ->
        [1] Antes, el disco { $discs } debe esperar en { $peg }.
       *[other] Antes, los discos { $discs } deben esperar en { $peg }.
    }
why-waits-apart = Antes, pon { $stacks }.
why-choose = Elige un objetivo para ver su silueta en el tablero mientras intentas alcanzarlo.
why-aim = Tu objetivo: llevar el disco { $disc } a { $to }.
why-aim-ready = Mira el disco { $disc }: tiene el camino libre hasta { $to }.
why-reached = El disco { $disc } ya está en { $to }. Ese era tu objetivo. ¡Muy bien!
