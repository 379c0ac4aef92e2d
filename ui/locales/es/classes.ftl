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
set-qr-name = Código QR del enlace
set-try = Probar
set-site = Dirección web del juego
set-site-about = Si el juego está en una web a la que llegan tus estudiantes, escribe su dirección para obtener un código QR.
set-site-save = Usar esta dirección
works-heading = Trabajos en este dispositivo
works-open = Abrir
works-open-name = Abrir el trabajo de { $name }
works-delete-name = Eliminar el trabajo de { $name }
works-undo-delete = Recuperar el trabajo

mark-field = Entregas
mark-placeholder = Pega aquí las entregas, aunque sea un chat o un correo entero.
mark-files = O suéltalas aquí, también en un zip: hasta { $megabytes } MB cada vez.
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
mark-caption = Elige un encabezado para ordenar, un nombre para ver detalles o un resultado para reproducirlo.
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
mark-share = { $count } de { $pupils }
mark-trouble-heading = Dónde tropezó la clase
mark-trouble =
    { $pupils ->
        [one] { $puzzle }: { $pupils } de { $all } tuvo su primer tropiezo en el movimiento { $number }, al llevar el disco { $disc } de { $from } a { $to }.
        [many] { $puzzle }: { $pupils } de { $all } tuvieron su primer tropiezo en el movimiento { $number }, al llevar el disco { $disc } de { $from } a { $to }.
       *[other] { $puzzle }: { $pupils } de { $all } tuvieron su primer tropiezo en el movimiento { $number }, al llevar el disco { $disc } de { $from } a { $to }.
    }
teach-back = Volver
teach-print = Imprimir
teach-no-printer = La aplicación no puede imprimir en un móvil o una tableta. Usa el juego web o un ordenador.
ready-title =
    { $name ->
       *[pattern] Descubre el patrón
        [recursion] Escribe la recursión
        [planning] Prueba de planificación
    }
set-templates = Partir de una plantilla
set-planning-about = La prueba de planificación tiene ocho retos, cada uno más largo que el anterior, con un intento por reto. No es una prueba clínica.
set-exercises = Ejercicios de programación
start-lesson = Empezar
start-class = Nombre de la clase
start-class-about = Cada clase tiene su propia tabla. Puedes dejarlo en blanco.
start-scan = Escanea esto con la cámara de tu dispositivo.
start-copied = Copiado. Envíalo a tus estudiantes.
start-other-ways = Otras formas
start-no-address = Esta copia del juego no tiene una dirección a la que lleguen otros dispositivos, así que no hay enlace ni código QR. Estas formas sí funcionan:
ways-here = En este dispositivo
ways-here-about = Tus estudiantes se turnan aquí. Así también puedes probarlo tú.
ways-here-open = Abrir aquí
ways-app = En la aplicación instalada
ways-app-about = Tus estudiantes pegan un código en el campo «Código» del «Editor», en «Retos».
ways-site = En una web
ways-site-local = Esa dirección solo lleva a este dispositivo.
classes-heading = Clases
classes-none = Cada clase con la que empieces estará aquí, con sus resultados.
classes-handed-in = Entregas: { $pupils }
classes-handed-in-of = Entregas: { $pupils } de { $all }
class-pass-on = Dar a la clase
mark-barren = { $file } no contiene ninguna entrega.
mark-no-room = { $file } no se ha leído, porque solo se admiten { $megabytes } MB cada vez.
mark-mixed = Algunas están en las tablas de otras clases.
mark-judging = Ejecutando los programas. Pendientes: { $waiting }.
mark-verdict =
    { $verdict ->
       *[passed] Superado
        [failed] No superado
        [waiting] En espera
    }
mark-stopped = ({ $moves })
mark-is-right = correcto
mark-best = Lo mejor posible
mark-key = La estrella indica el mínimo; la bombilla, que hubo ayuda; los paréntesis, un reto sin terminar.
mark-rename = Corregir el nombre
mark-open-program = Ver cómo se ejecuta
mark-predicted =
    { $right ->
       *[true] Predijo { $answer } para una torre de { $discs }, y es correcto.
        [false] Predijo { $answer } para una torre de { $discs }, en vez de { $fewest }.
    }
words-heading = Con sus palabras
words-about = «Comentar» muestra esto sin nombres. Oculta lo que la clase no deba ver.
words-hide = Ocultar
words-hide-of = Ocultar las palabras de { $name }
ways-file = Como archivo
ways-file-about = Ponlo en una unidad compartida o una memoria USB. En un ordenador se abre con doble clic y no necesita red.
ways-file-save = Guardar como archivo para la clase
ways-lms = En una plataforma educativa
ways-lms-about = Un paquete SCORM 1.2 que anota en el libro de calificaciones. Un reto resuelto con el mínimo y sin ayuda, o un ejercicio superado, da todos los puntos. Cualquier otra solución propia da la mitad.
ways-lms-save = Guardar para un LMS
ways-offline = hace falta conexión con esta web
ways-no-python = sus ejercicios necesitan Python, y esta copia del juego no lo tiene
