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

daily-auto-solved = La resolución automática no cuenta. ¡Te toca!
