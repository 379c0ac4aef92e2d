language-name = Español
app-title = Torre de Hanói
app-short-title = Hanói
app-description = Juega, aprende y enseña con la Torre de Hanói.
app-loading = Cargando el juego…
app-views = Secciones
app-view =
    { $name ->
       *[play] Jugar
        [learn] Aprender
        [puzzles] Retos
        [records] Récords
    }
app-tools = Opciones
app-mute = Silenciar
app-close = Cerrar
app-thinking = Pensando…

not-loaded-title = No se pudo cargar
not-loaded = No se pudo cargar esta parte del juego. Revisa la conexión e inténtalo de nuevo, o recarga la página.
not-loaded-retry = Reintentar

label-as-sentence = { $label }.
list-separator = { ", " }
seconds-short = { $seconds } s
difficulty =
    { $difficulty ->
       *[easy] Fácil
        [medium] Medio
        [hard] Difícil
        [expert] Experto
    }
stars-earned = { $stars } de 3 estrellas
disc-count =
    { $discs ->
        [one] { $discs } disco
        [many] { $discs } de discos
       *[other] { $discs } discos
    }
discs-and-par =
    { $discs ->
        [one] { $discs } disco, mínimo { $par }
        [many] { $discs } de discos, mínimo { $par }
       *[other] { $discs } discos, mínimo { $par }
    }
duration =
    { $minutes ->
        [0] { "" }
        [one] { $minutes } minuto y{ " " }
        [many] { $minutes } de minutos y{ " " }
       *[other] { $minutes } minutos y{ " " }
    }{ $seconds ->
        [one] { $seconds } segundo
        [many] { $seconds } de segundos
       *[other] { $seconds } segundos
    }

failure-to-start = El juego no pudo iniciarse. Revisa la conexión y recarga la página, o prueba con un navegador más reciente.
failure-in-frame = Puede que no tenga permiso para funcionar dentro de otra página. Ábrelo por separado.
failure-in-play = El juego se detuvo de forma inesperada. Recárgalo para seguir desde lo último que se guardó.
failure-reload = Recargar
failure-open = Abrir el juego
