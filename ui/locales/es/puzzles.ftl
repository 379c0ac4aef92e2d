puzzles-pages = Página
puzzles-page =
    { $page ->
       *[chapters] Capítulos
        [editor] Editor
    }
puzzles-continue = Continuar
puzzles-all-won = ¡Tienes todas las estrellas!
puzzles-all-won-next = Ahora viene un reto difícil al azar.
puzzles-helped = Con ayuda
puzzles-random = Reto al azar
puzzles-random-about = Cada vez, una sorpresa. ¿Qué dificultad prefieres?
puzzles-random-name =
    { $difficulty ->
       *[easy] Reto al azar, nivel fácil
        [medium] Reto al azar, nivel medio
        [hard] Reto al azar, nivel difícil
        [expert] Reto al azar, nivel experto
    }
puzzles-codes = Códigos de retos
puzzles-code = Código
puzzles-open = Abrir
puzzles-on-board = Ahora en el tablero
puzzles-tally =
    { $most ->
        [one] { $stars } de { $most } estrella
        [many] { $stars } de { $most } de estrellas
       *[other] { $stars } de { $most } estrellas
    }

editor-end =
    { $end ->
       *[start] Inicio
        [goal] Meta
    }
editor-how = Pulsa un disco para enviarlo al siguiente poste.
editor-disc =
    { $end ->
       *[start] Inicio: disco { $disc }, en { $peg }
        [goal] Meta: disco { $disc }, en { $peg }
    }
editor-all = Todos en { $peg }
editor-all-name =
    { $end ->
       *[start] Inicio: todos en { $peg }
        [goal] Meta: todos en { $peg }
    }
editor-par = Mínimo: { $par }
editor-load = Editar el reto del tablero
editor-play = Jugar este reto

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
daily-auto-solved = La resolución automática no cuenta. ¡Te toca!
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
