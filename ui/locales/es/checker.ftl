checker-about = Pega los movimientos tal como los imprimió un programa, en cualquier idioma o formato. No hace falta quitar sus preguntas ni sus totales. Para una clase entera, elige sus archivos. También pueden ser programas de Python, o un zip con unos u otros.
checker-list = Lista de movimientos
checker-example =
    Mover disco 1 de A a C
    Mover disco 2 de A a B
    …
checker-pasted =
    { $lines ->
        [one] { $lines } línea pegada.
        [many] { $lines } de líneas pegadas.
       *[other] { $lines } líneas pegadas.
    }
    La lista no cabe aquí,
    pero ya puedes comprobarla.
checker-code = Código del reto (opcional)
checker-options = Opciones de lectura
checker-peg-names = Nombres de los postes
checker-peg-names-example = rojo, verde, azul
checker-destination-first = El destino va primero
checker-last = Evaluar la última lista
checker-check = Comprobar
checker-unopened = No se pudo leer este archivo. Si es una carpeta, elige los archivos que contiene.
checker-too-large = Aquí el límite es de { $megabytes } MB. El comando «hanoi check» admite listas más largas.
checker-position =
    { $grade ->
       *[illegal] La posición antes de ese movimiento
        [unfinished] Dónde se detiene
    }
checker-task = Evaluado como
checker-discs = Discos
checker-from = Origen
checker-to = Destino
checker-from-peg = De { $peg }
checker-to-peg = A { $peg }
checker-read = Cómo se ha leído
checker-read-marked = Las líneas marcadas se han tomado como movimientos.
checker-read-part = Son las líneas { $first } a { $last } de { $lines }.
checker-taken = Movimiento:
checker-replay = Reproducir y analizar
checker-replay-unplayable = No se puede reproducir.
checker-replay-too-long = No se puede reproducir: el límite es de { $most } movimientos.
checker-replay-stops = La reproducción se detiene tras el movimiento { $count }.

class-choose = Elegir archivos
class-limits = O suéltalos aquí: hasta { $files } archivos, de { $megabytes } MB cada uno.
class-too-many = Aquí el límite es de { $files } archivos. El comando «hanoi check» admite cualquier cantidad.
class-check =
    { $files ->
        [one] Comprobar { $files } archivo
        [many] Comprobar { $files } de archivos
       *[other] Comprobar { $files } archivos
    }
class-progress = Comprobando el archivo { $number } de { $files }
class-summary =
    { $files ->
        [one] { $files } archivo.
        [many] { $files } de archivos.
       *[other] { $files } archivos.
    } Óptimos: { $optimal }; resueltos: { $solved }; sin terminar: { $unfinished }; no válidos: { $illegal }; ilegibles: { $unreadable }.
class-task =
    Evaluado como { $discs ->
        [one] { $discs } disco
        [many] { $discs } de discos
       *[other] { $discs } discos
    } de { $from } a { $to }.
class-zip =
    { $fault ->
       *[tooLarge] «{ $name }» contiene más del límite de { $files } archivos o { $megabytes } MB.
        [damaged] «{ $name }» está dañado, tiene contraseña o no es un zip.
    }
class-no-files = Ahí no hay ningún archivo.
class-caption = Elige el nombre de un archivo para ver sus detalles y reproducirlo.
class-file = Archivo
class-verdict = Resultado
class-export = Exportar CSV
class-remove = Quitar archivos

verdict =
    { $grade ->
       *[optimal] Óptimo
        [solved] Resuelto
        [unfinished] Sin terminar
        [illegal] No válido
    }: { $discs ->
        [one] { $discs } disco
        [many] { $discs } de discos
       *[other] { $discs } discos
    } de { $from } a { $to }.
verdict-optimal =
    { $moves ->
        [one] { $moves } movimiento. No se puede hacer con menos.
        [many] { $moves } de movimientos. No se puede hacer con menos.
       *[other] { $moves } movimientos. No se puede hacer con menos.
    }
verdict-solved =
    { $moves ->
        [one] { $moves } movimiento, { $over } más que el mínimo, que es { $par }.
        [many] { $moves } de movimientos, { $over } más que el mínimo, que es { $par }.
       *[other] { $moves } movimientos, { $over } más que el mínimo, que es { $par }.
    }
verdict-unfinished =
    { $moves ->
        [one] { $moves } movimiento válido. El mínimo es { $par }.
        [many] { $moves } de movimientos, todos válidos. El mínimo es { $par }.
       *[other] { $moves } movimientos, todos válidos. El mínimo es { $par }.
    }
verdict-other-size =
    Resuelve { $discs ->
        [one] { $discs } disco
        [many] { $discs } de discos
       *[other] { $discs } discos
    }, no { $wanted }.
verdict-assumes-order = Eso suponiendo que cada movimiento indique primero su destino.

mistake =
    { $mistake ->
       *[movesReversed] Causa probable: el origen y el destino están intercambiados en todos los movimientos, así que al revés la lista sería correcta. Imprime primero el poste del que sale el disco, o activa «El destino va primero» en «Opciones de lectura».
        [endsSwapped] Causa probable: el origen y el destino están intercambiados en la llamada inicial, así que la función lleva la torre de la meta al inicio. Intercambia esos dos argumentos.
        [spareAndGoalSwapped] Causa probable: el poste auxiliar y la meta están intercambiados, así que la torre termina en el auxiliar. Revisa el orden de los argumentos en la llamada inicial.
        [firstCallPegs] Causa probable: la primera llamada recursiva tiene los postes equivocados. Debe llevar los discos más pequeños del origen al auxiliar.
        [secondCallPegs] Causa probable: la segunda llamada recursiva tiene los postes equivocados. Debe llevar los discos más pequeños del auxiliar al destino.
        [moveBeforeCalls] Causa probable: el movimiento se imprime antes de las dos llamadas recursivas. Imprímelo entre una y otra.
        [moveAfterCalls] Causa probable: el movimiento se imprime después de las dos llamadas recursivas. Imprímelo entre una y otra.
        [firstCallMissing] Causa probable: falta la primera llamada recursiva. Lleva los discos más pequeños al auxiliar antes del movimiento.
        [secondCallMissing] Causa probable: falta la segunda llamada recursiva. Trae los discos más pequeños del auxiliar después del movimiento.
        [emptyBaseCase] Causa probable: el caso base no mueve nada. Con un solo disco, imprime su movimiento antes de retornar.
        [baseCaseTooDeep] Causa probable: el caso base baja un nivel de más. Con cero discos, retorna sin imprimir ningún movimiento.
        [oneDiscTooFew] Causa probable: el programa mueve un disco de menos. Revisa el número que recibe la función en la llamada inicial.
    }

fault-empty-peg = Línea { $line }, movimiento { $number }: el poste { $peg } está vacío.
fault-onto-smaller = Línea { $line }, movimiento { $number }: el disco { $disc } no puede ir sobre el disco { $smaller }, que es más pequeño.
fault-forbidden = Línea { $line }, movimiento { $number }: las reglas no permiten mover de { $from } a { $to }.
fault-wrong-disc = Línea { $line }, movimiento { $number }: el disco de arriba del poste { $peg } es el { $top }, no el { $named }.
fault-detour = El primer tropiezo está en la línea { $line }, movimiento { $number }: es mejor mover el disco { $disc } de { $from } a { $to }.
fault-past-goal = El primer tropiezo está en la línea { $line }, movimiento { $number }: ya se había llegado a la meta.

assumed-title = Suposiciones
assumed-aloud = Suposiciones:
assumed-peg-names = Los postes { $names } son { $pegs }.
assumed-four-pegs = Hay cuatro postes.
assumed-destination-first = Cada movimiento indica primero su destino.
assumed-discs =
    { $count ->
        [one] El reto tiene { $count } disco.
        [many] El reto tiene { $count } de discos.
       *[other] El reto tiene { $count } discos.
    }
assumed-disc-names = Los discos, de menor a mayor, son { $names }.
assumed-not-a-disc = El { $text } que aparece en todos los movimientos no indica el disco.
assumed-start-tower = El inicio es una torre en { $peg }.
assumed-start-board = El inicio es el primer tablero, { $position }.
assumed-goal-tower = La meta es una torre en { $peg }.
assumed-first-move = El primer movimiento está en la línea { $line }.
assumed-last-move = El último movimiento está en la línea { $line }.
assumed-skipped =
    { $count ->
        [1] El texto restante, en la línea { $lines }, no es un movimiento.
       *[other] El texto restante, en las líneas { $lines }, no contiene movimientos.
    }
assumed-skipped-and-more =
    { $count ->
        [1] El texto restante, en la línea { $lines }, entre otras, no contiene movimientos.
       *[other] El texto restante, en las líneas { $lines }, entre otras, no contiene movimientos.
    }

unreadable-on-line = Línea { $line }. { $cause }
unreadable-too-large = La lista es demasiado grande.
unreadable-no-moves = No se encontraron movimientos. Cada uno debe indicar dos postes, como «A -> C» o «1 3».
unreadable-too-few-moves = No se pueden distinguir los movimientos del texto que los rodea. Escribe cada uno como «A -> C».
unreadable-unlike-move = «{ $text }» no está escrito como los demás movimientos. Escríbelo como ellos o quítalo.
unreadable-unlike-board = «{ $text }» no se obtiene moviendo un disco del tablero anterior.
unreadable-several-runs = Aquí empieza una segunda lista. Compruébalas de una en una, o activa «Evaluar la última lista» en «Opciones de lectura».
unreadable-unordered-pegs = No se sabe a qué postes corresponden { $names }. Escríbelos en orden en «Nombres de los postes», dentro de «Opciones de lectura».
unreadable-bad-peg-names = En «Nombres de los postes» hacen falta tres o cuatro nombres distintos separados por comas, como «rojo, verde, azul».
unreadable-stray-text = «{ $text }» no está escrito como los movimientos que lo rodean. Si separa dos listas, activa «Evaluar la última lista» en «Opciones de lectura».
unreadable-disc-count =
    { $count ->
        [one] Ningún reto tiene { $count } disco.
        [many] Ningún reto tiene { $count } de discos.
       *[other] Ningún reto tiene { $count } discos.
    }
unreadable-mismatch = La lista y el reto no tienen los mismos discos o los mismos postes.
unreadable-past-limit = El disco { $disc } está fuera de su lugar, pero el límite para este tipo de reto de cuatro postes es de { $limit } discos.
unreadable-not-text = Esto no es texto sin formato en UTF-8 ni en UTF-16. Guárdalo como texto sin formato, en UTF-8.
unreadable-long-gap = Aquí empieza demasiado texto sin ningún movimiento. Quítalo.
unreadable-too-deep = El JSON tiene demasiados niveles. Deja solo su lista de movimientos.
unreadable-other-pegs =
    La lista lleva { $discs ->
        [one] { $discs } disco
        [many] { $discs } de discos
       *[other] { $discs } discos
    } de { $from } a { $to }, pero nada indica que esa sea la tarea.
unreadable-choose-pegs = Si lo es, elige «De { $from }» y «A { $to }».
unreadable-crash = «{ $text }» indica que el programa falló, así que la lista puede estar incompleta. Ejecútalo de nuevo.
unreadable-false-count = «{ $text }» da una cantidad que no coincide con los movimientos. Corrige la cantidad o los movimientos.
unreadable-false-board = El primer movimiento no puede hacerse en el tablero que lo precede. Quita el tablero o corrígelo.
unreadable-runs-together = Aquí parece empezar una segunda lista, sin nada que la separe. Compruébalas de una en una.
unreadable-no-common-size = Ningún número de discos aparece en más de la mitad de los archivos. Elígelo en «Evaluado como».
sheet-export = Exportar a hoja de cálculo
sheet-name =
    { $sheet ->
       *[class] Clase
        [details] Detalles
    }
