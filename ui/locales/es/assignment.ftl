pupil-views = Tarea
pupil-bad-link = No se puede abrir este enlace
pupil-puzzles =
    { $puzzles ->
        [one] { $puzzles } reto
        [many] { $puzzles } de retos
       *[other] { $puzzles } retos
    }
pupil-name = Nombre
pupil-name-about = Tu nombre o tu número. No sale de este dispositivo hasta que entregues la tarea.
pupil-begin = Empezar
pupil-earlier = Ya empezaron en este dispositivo
pupil-resume = Continuar como { $name }
pupil-leave = Salir
pupil-hand-in = Entregar
pupil-place = Reto { $number } de { $puzzles }
pupil-previous = Reto anterior
pupil-next = Siguiente reto

pupil-results = Mis resultados
pupil-results-of = Resultados de { $name }
pupil-column =
    { $column ->
       *[puzzle] Reto
        [discs] Discos
        [tries] Intentos
        [best] Mi récord
    }
pupil-puzzle = Reto { $number }
pupil-unsolved = aún no
pupil-finish = Elige una fila para volver a ella. Cuando termines, pulsa «Entregar».
pupil-predict-title = ¿Tú qué crees?
pupil-predict-about = Busca un patrón en tus récords.
pupil-predict-question =
    { $discs ->
        [one] Mínimo de movimientos con { $discs } disco
        [many] Mínimo de movimientos con { $discs } de discos
       *[other] Mínimo de movimientos con { $discs } discos
    }
pupil-predict = Comprobar mis respuestas
pupil-predicted =
    { $right ->
        [true]
            { $discs ->
                [one] Dijiste { $answer } para una torre de { $discs } disco, ¡y acertaste!
                [many] Dijiste { $answer } para una torre de { $discs } de discos, ¡y acertaste!
               *[other] Dijiste { $answer } para una torre de { $discs } discos, ¡y acertaste!
            }
       *[false]
            { $discs ->
                [one] Dijiste { $answer } para una torre de { $discs } disco. El mínimo es { $fewest }.
                [many] Dijiste { $answer } para una torre de { $discs } de discos. El mínimo es { $fewest }.
               *[other] Dijiste { $answer } para una torre de { $discs } discos. El mínimo es { $fewest }.
            }
    }
pupil-pattern = Con cada disco nuevo, los movimientos son el doble más uno: mueves la torre pequeña, mueves el disco nuevo y vuelves a mover la torre pequeña.

hand-in-about = Esta línea contiene tu nombre y tu trabajo. Puedes seguir y volver a entregar.
hand-in-line = Ver como texto
hand-in-copy = Copiar
hand-in-copied = Entrega copiada. Pégala en un mensaje para tu profe.
hand-in-share = Compartir
hand-in-save = Guardar como archivo
hand-in-next-pupil = Siguiente estudiante
pupil-exercises =
    { $exercises ->
        [one] { $exercises } ejercicio
        [many] { $exercises } de ejercicios
       *[other] { $exercises } ejercicios
    }
pupil-place-exercise = Ejercicio { $number } de { $exercises }
pupil-previous-exercise = Ejercicio anterior
pupil-skip = Seguir
pupil-fewer = Se puede hacer con menos.
pupil-try-again = Probar con menos
pupil-can-be-fewer = puede ser menos
pupil-passes = Resultado
pupil-passed = superado
pupil-predict-once = Solo puedes responder una vez.
pupil-rule = Mi regla, con mis palabras
pupil-predict-keep = Guardar mis respuestas
pupil-solve-first = Guardadas. Verás si son correctas cuando hayas resuelto todos los retos.
pupil-teacher-reveals = Guardadas. Tu profe mostrará las soluciones. Ahora pulsa «Entregar».
hand-in-show = Muestra esto a la cámara de tu profe.
hand-in-too-long = Tu trabajo es demasiado largo para la cámara. Cópialo o guárdalo y envíaselo a tu profe.
hand-in-code = Código QR de tu trabajo
lms-trouble =
    { $trouble ->
       *[absent] No se ha encontrado la plataforma, así que tu nota no le llegará. Pulsa «Entregar» cuando termines.
        [refused] La plataforma no ha aceptado tu nota. Pulsa «Entregar» antes de salir.
    }
lms-score = Tu nota, { $score } sobre 100, ya está anotada. Elige una fila para volver a ella.
