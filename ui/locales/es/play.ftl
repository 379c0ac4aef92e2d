invitation-title = ¿Primera vez?
invitation-about = Aprende en 10 minutos.
invitation-start = Ir al curso
invitation-dismiss = No, gracias

history-title = Historial
history-start = Inicio
history-empty = Aquí aparecerán tus movimientos. Elige uno para volver a él.
history-row = Movimiento { $number }: disco { $disc }, de { $from } a { $to }

result-title =
    { $kind ->
        [perfect] ¡Perfecto!
       *[solved] ¡Muy bien!
        [helped] Resuelto con ayuda
        [auto] Resuelto por el juego
        [practice] ¡Buena práctica!
    }
result-title-aloud =
    { $kind ->
        [perfect] ¡Perfecto!
       *[solved] ¡Muy bien!
        [helped] Resuelto con ayuda.
        [auto] Resuelto por el juego.
        [practice] ¡Buena práctica!
    }
result-stars =
    { $stars ->
        [one] { $stars } estrella.
        [many] { $stars } de estrellas.
       *[other] { $stars } estrellas.
    }
result-perfect =
    { $moves ->
        [one] Resuelto con { $moves } movimiento, el mínimo posible, en { $time }.
        [many] Resuelto con { $moves } de movimientos, el mínimo posible, en { $time }.
       *[other] Resuelto con { $moves } movimientos, el mínimo posible, en { $time }.
    }
result-solved =
    { $moves ->
        [one] Resuelto con { $moves } movimiento, en { $time }.
        [many] Resuelto con { $moves } de movimientos, en { $time }.
       *[other] Resuelto con { $moves } movimientos, en { $time }.
    }
result-by-solver =
    { $moves ->
        [one] Hizo falta { $moves } movimiento. ¡Ahora te toca a ti!
        [many] Hicieron falta { $moves } de movimientos. ¡Ahora te toca a ti!
       *[other] Hicieron falta { $moves } movimientos. ¡Ahora te toca a ti!
    }
result-try-fewer = ¿Puedes lograrlo con { $par }?
result-no-record =
    { $kind ->
       *[helped] Resuélvelo sin ayuda para ganar estrellas.
        [practice] Juega desde el inicio para ganar estrellas.
    }
result-uncounted = Esta partida no cuenta para tu racha.
result-first-record = Tu primer récord aquí
result-best-moves =
    { $moves ->
        [one] Nuevo récord: { $moves } movimiento menos
        [many] Nuevo récord: { $moves } de movimientos menos
       *[other] Nuevo récord: { $moves } movimientos menos
    }
result-best-both =
    { $moves ->
        [one] Récord: { $moves } movimiento y { $time } menos
        [many] Récord: { $moves } de movimientos y { $time } menos
       *[other] Récord: { $moves } movimientos y { $time } menos
    }
result-best-time = Nuevo récord de tiempo: { $time } menos

result-next-chapter = Ahora viene un capítulo nuevo: «{ $chapter }».
result-next = Siguiente reto
result-play-again = Otra vez
result-try-discs =
    { $discs ->
        [one] Con { $discs } disco
        [many] Con { $discs } de discos
       *[other] Con { $discs } discos
    }
result-way-on =
    { $input ->
        [keys] Pulsa Enter: { $label }.
        [touch] Para seguir: { $label }.
       *[mouse] Para seguir: { $label }.
    }

pace-title = Ritmo y tiempos parciales
pace-rate = Movimientos por segundo
pace-average = Promedio de { $games }
pace-missing = { $missing } más
pace-arrival = Llegada
pace-disc = Disco { $disc }
pace-finish = Final
pace-against-best = Frente al récord
pace-against-kept = Frente al mejor reciente
pace-unkept = Los movimientos de tu mejor partida ({ $time }) ya no se guardan.
pace-faster = { $time } menos
pace-slower = { $time } más
pace-level = Igual

play-coach = Entrenador
play-end-practice = Terminar práctica
play-leave-puzzle = Volver a la torre clásica

## What Play shows of a chapter and of the daily puzzle

chapter-idea =
    { $chapter ->
       *[gather] Hay discos por todas partes. Busca el más grande que aún no esté en su lugar y despéjale el camino.
        [scatter] Esta meta no es una torre. Lleva primero el disco más grande a su lugar y luego imagina que es parte del suelo.
        [rearrange] Convierte una figura en otra. Apila los discos pequeños donde no estorben al grande y luego repártelos.
        [detour] El primer plan que se te ocurre es demasiado largo. ¡Prueba a mover dos veces el disco más grande!
        [adjacent] Los discos solo saltan al poste de al lado, así que hay un único camino. ¿Hacia dónde vas a ir?
        [cyclic] Los discos van en círculo: A, B, C y otra vez A. Avanzar un paso cuesta un movimiento, pero retroceder cuesta dos.
        [anticyclic] Ahora el círculo gira al revés: A, C, B y otra vez A. Si te pasas, tendrás que dar otra vuelta.
        [forbidden] Hay caminos cerrados. Lee las señales bajo los postes y busca otra ruta para cada disco.
        [reve] Con dos postes auxiliares, los discos pequeños pueden esperar en dos montones. ¿Cuántos pondrás en cada uno?
    }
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
