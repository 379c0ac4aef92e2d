set-heading = Crear una tarea
set-about = Obtendrás un enlace para enviar. No hay cuentas, y nada sale de un dispositivo hasta que quien lo usa lo entrega.
set-back = Volver a tu borrador
set-title = Título
set-empty = Añade hasta 20 retos.
set-tower = Torre
set-chapter = Reto de un capítulo
set-add =
    { $kind ->
       *[tower] Añadir torre
        [chapter] Añadir reto
        [code] Añadir código
        [editor] Añadir el reto del editor
    }
set-added = Añadido como reto { $number }.
set-raise = Subir el reto { $number }
set-remove = Quitar el reto { $number }
set-condition =
    { $condition ->
       *[help] Ayuda
        [par] Mínimo de movimientos
        [undo] Deshacer
        [retries] Intentos
    }
set-allowed =
    { $condition ->
       *[help] Con ayuda
        [par] Visible
        [undo] Con deshacer
        [retries] Varios intentos
    }
set-restricted =
    { $condition ->
       *[help] Sin ayuda
        [par] Oculto
        [undo] Sin deshacer
        [retries] Un intento
    }
set-link = El enlace
set-qr = Mostrar código QR
set-qr-name = Código QR del enlace
set-try = Probar
set-site = Dirección web del juego
set-site-about = Para crear enlaces y códigos QR, indica la dirección web del juego. Si no, tus estudiantes pueden pegar el texto en el campo «Código» del «Editor», en «Retos».
set-site-save = Usar esta dirección
ready-title =
    { $name ->
       *[pattern] Descubre el patrón
        [planning] Prueba de planificación
    }
ready-about =
    { $name ->
       *[pattern] Resuelve torres de 1 a 5 discos sin ver el mínimo de movimientos. Luego predícelo para 6 y 10 discos.
        [planning] Ocho retos, cada uno más largo que el anterior. Un intento por reto, sin ayuda y sin deshacer.
    }
ready-play = Jugar ahora
ready-set = Asignar a una clase
works-heading = Trabajos en este dispositivo
works-open = Abrir
works-open-name = Abrir el trabajo de { $name }
works-delete-name = Eliminar el trabajo de { $name }
works-undo-delete = Recuperar el trabajo

mark-heading = Corregir las entregas
mark-field = Entregas
mark-placeholder = Pega aquí las entregas, aunque sea un chat o un correo entero.
mark-files = O suéltalos aquí: hasta { $megabytes } MB cada vez.
mark-unopened = No se pudo abrir { $file }.
mark-none = Ahí no hay ninguna entrega. Las entregas empiezan con HANOI.
mark-added =
    { $added ->
        [one] Se añadió { $added } entrega.
        [many] Se añadieron { $added } de entregas.
       *[other] Se añadieron { $added } entregas.
    }
mark-repeats =
    { $repeats ->
        [one] { $repeats } ya estaba aquí.
        [many] { $repeats } ya estaban aquí.
       *[other] { $repeats } ya estaban aquí.
    }
mark-rejected =
    { $rejected ->
        [one] { $rejected } no se pudo usar.
        [many] { $rejected } no se pudieron usar.
       *[other] { $rejected } no se pudieron usar.
    }
mark-flaw =
    { $flaw ->
       *[damaged] { $which }: está dañada o incompleta. Pídela de nuevo.
        [impossible] { $which }: es imposible que se haya jugado con sus reglas y condiciones.
        [newer] { $which }: es de una versión más reciente del juego. Actualízalo para leerla.
        [tooLong] { $which }: es más larga de lo que puede ser una entrega.
        [noRoom] { $which }: no queda espacio. Antes, exporta y elimina una tabla antigua.
    }
mark-which = Entrega { $number }
mark-which-named = Entrega { $number }, de { $name }
mark-which-in-file = { $which }, en { $file }
mark-pupils =
    { $pupils ->
        [one] { $pupils } estudiante
        [many] { $pupils } de estudiantes
       *[other] { $pupils } estudiantes
    }
mark-export-events = Exportar eventos en CSV
mark-delete = Eliminar esta tabla
mark-delete-pupil = Eliminar la fila de { $name }
mark-deleted = Se eliminó. Puedes deshacerlo.
mark-undo-delete = Recuperar
mark-restored = Se recuperó.
mark-caption = Elige un encabezado para ordenar, o un resultado para reproducirlo y analizarlo. La estrella indica el mínimo de movimientos, sin ayuda.
mark-column =
    { $column ->
       *[name] Nombre
        [thought] Tiempo promedio antes del primer movimiento
        [undos] Movimientos deshechos
        [refused] Movimientos rechazados
        [delete] Eliminar
    }
mark-column-prediction =
    { $discs ->
        [one] Predicción para { $discs } disco
        [many] Predicción para { $discs } de discos
       *[other] Predicción para { $discs } discos
    }
mark-later = Entrega posterior, la última de { $count }
mark-begun = Empezó el { $date }
mark-moves =
    { $moves ->
        [one] { $moves } movimiento
        [many] { $moves } de movimientos
       *[other] { $moves } movimientos
    }
mark-perfect = el mínimo
mark-unfinished = Se detuvo en el movimiento { $moves }
mark-untried = Sin intentar
mark-tries =
    { $tries ->
        [one] { $time }, { $tries } intento
        [many] { $time }, { $tries } de intentos
       *[other] { $time }, { $tries } intentos
    }
mark-first-move = primer movimiento tras { $time }
mark-undos =
    { $undos ->
        [one] { $undos } deshecho
        [many] { $undos } deshechos
       *[other] { $undos } deshechos
    }
mark-refused =
    { $refused ->
        [one] { $refused } rechazado
        [many] { $refused } rechazados
       *[other] { $refused } rechazados
    }
mark-right = { $answer }, correcto
mark-wrong = { $answer }, en vez de { $fewest }
mark-in-fewest = Con el mínimo de movimientos
mark-share = { $count } de { $pupils }
mark-trouble-heading = Dónde tropezó la clase
mark-trouble =
    { $pupils ->
        [one] { $puzzle }: { $pupils } de { $all } tuvo su primer tropiezo en el movimiento { $number }, al llevar el disco { $disc } de { $from } a { $to }.
        [many] { $puzzle }: { $pupils } de { $all } tuvieron su primer tropiezo en el movimiento { $number }, al llevar el disco { $disc } de { $from } a { $to }.
       *[other] { $puzzle }: { $pupils } de { $all } tuvieron su primer tropiezo en el movimiento { $number }, al llevar el disco { $disc } de { $from } a { $to }.
    }
