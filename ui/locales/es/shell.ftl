language-name = Español
app-title = Torre de Hanói
app-short-title = Hanói
app-description = Juega, aprende y enseña con la Torre de Hanói.
app-loading = Cargando el juego…
app-views = Secciones
app-view =
    { $name ->
       *[play] Jugar
        [puzzles] Retos
        [learn] Aprender
        [teach] Enseñar
        [records] Récords
    }
teach-pages = Página
teach-page =
    { $page ->
       *[class] Clase
        [checker] Revisor
    }
app-tools = Opciones
app-mute = Silenciar
app-close = Cerrar
app-thinking = Pensando…

not-loaded-title = No se pudo cargar
not-loaded = No se pudo cargar esta parte del juego. Revisa la conexión e inténtalo de nuevo, o recarga la página.
not-loaded-retry = Reintentar

not-shown-title = Algo salió mal
not-shown = No se pudo mostrar esta parte del juego. Inténtalo de nuevo, o ve a otra página.

failure-to-start = El juego no pudo iniciarse. Revisa la conexión y recarga la página, o prueba con un navegador más reciente.
failure-in-frame = Puede que no tenga permiso para funcionar dentro de otra página. Ábrelo por separado.
failure-in-play = El juego se detuvo de forma inesperada. Recárgalo para seguir desde lo último que se guardó.
failure-reload = Recargar
failure-open = Abrir el juego

help-title = Cómo jugar
help-rule-goal = Lleva toda la torre al poste de meta.
help-rule-one-disc = Mueve un solo disco cada vez: el de arriba de un poste.
help-rule-smaller = Nunca pongas un disco sobre otro más pequeño.
help-moving =
    { $input ->
        [touch] Toca un poste para levantar el disco de arriba, y toca otro para soltarlo. O simplemente arrástralo.
       *[mouse] Arrastra un disco a su nuevo poste, o haz clic en un poste y luego en otro. También puedes escribir los movimientos, encima del historial.
        [keys] Pulsa el número de un poste para levantar el disco de arriba, y el de otro para soltarlo. También puedes escribir los movimientos, encima del historial.
    }
help-put-back = Para dejar un disco donde estaba, elige otra vez el mismo poste.
help-scoring = Resuélvelo con el mínimo de movimientos para ganar tres estrellas, o sin pasar de una vez y media ese mínimo para ganar dos. Las pistas y la resolución automática están para ayudarte, pero si las usas, esa partida no da estrellas.
help-puzzles = Después de ganar, «Analizar» te muestra dónde podías ahorrar movimientos. En «Retos» hay otros inicios y otras metas para probar.

help-keys = Teclas en el tablero
help-column-key = Tecla
help-column-action = Acción
help-row-aloud = { $action }: { $keys }.
help-action-peg = Levantar o soltar un disco en un poste (también de la A a la D)
help-action-choose = Elegir un poste y luego levantar o soltar
help-action-put-back = Dejar el disco donde estaba, detener la resolución automática o volver al tablero
help-action-hint = Pista
help-action-why = ¿Por qué? Los objetivos que explican la pista
help-action-nudge = Idea: el próximo gran objetivo, pero no el movimiento
help-action-undo = Deshacer, rehacer (también Ctrl+Z, Ctrl+Mayús+Z)
help-action-restart = Reiniciar
help-action-auto-solve = Resolver automáticamente, pausar o reanudar
help-action-step = Un paso atrás o adelante
help-action-board = Leer todo el tablero
help-action-goal = Leer la meta
help-action-status = Estado: movimientos y tiempo
help-action-repeat = Repetir el último mensaje
help-action-zoom = Agrandar o reducir el texto
help-action-mute = Silenciar
help-action-help = Esta ayuda
key-enter = Enter
key-escape = Esc
key-with-shift = Mayús+{ $key }
key-with-control = Ctrl+{ $key }

key-left = flecha izquierda
key-right = flecha derecha
key-comma = coma
key-full-stop = punto
key-question-mark = cierre de interrogación
key-control-plus = Control más
key-control-minus = Control menos
