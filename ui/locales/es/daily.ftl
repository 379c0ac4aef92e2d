daily-streak =
    { $streak ->
        [0] Sin racha
        [one] Racha de { $streak } día
        [many] Racha de { $streak } de días
       *[other] Racha de { $streak } días
    }
daily-week =
    { $count ->
        [0] Ninguno resuelto en los últimos siete días
        [7] Resuelto cada uno de los últimos siete días
       *[other] En los últimos siete días, resuelto el { $days }
    }
daily-share = Compartir
daily-copied = Copiado
daily-copied-aloud = Resultado copiado. Pégalo en un mensaje para quien quieras.
daily-by-hand = Copia esto para compartirlo

daily-shared-title = Torre de Hanói, reto diario del { $date }
daily-shared-score =
    { $moves ->
        [one] { $stars } { $moves } movimiento en { $time } (mínimo posible: { $par })
        [many] { $stars } { $moves } de movimientos en { $time } (mínimo posible: { $par })
       *[other] { $stars } { $moves } movimientos en { $time } (mínimo posible: { $par })
    }
daily-shared-helped =
    { $moves ->
        [one] { $moves } movimiento, con ayuda (mínimo posible: { $par })
        [many] { $moves } de movimientos, con ayuda (mínimo posible: { $par })
       *[other] { $moves } movimientos, con ayuda (mínimo posible: { $par })
    }
daily-shared-streak =
    { $streak ->
        [0] { $marks }
        [one] { $marks } Racha de { $streak } día
        [many] { $marks } Racha de { $streak } de días
       *[other] { $marks } Racha de { $streak } días
    }
