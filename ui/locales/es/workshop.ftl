workshop-invitation = Escríbelo tú
workshop-exercise = Ejercicio
workshop-title =
    { $exercise ->
       *[order] Ordena las líneas
        [arguments] Elige los postes
        [tower] Mueve una torre
        [adjacent] Solo entre vecinos
        [cyclic] En círculo
        [loop] Sin recursión
        [gather] Reúne los discos
        [reve] Cuatro postes
    }
workshop-option = { $number } · { $title }
workshop-option-passed = { $number } · { $title } (superado)
workshop-task =
    { $exercise ->
       *[order] Ordena las cuatro líneas para llevar n discos de src a dst. Arrastra una línea, o elígela y luego su nuevo lugar.
        [arguments] Elige los postes de cada llamada para llevar n discos de src a dst.
        [tower] Lleva n discos de src a dst. Llama a move(disc, src, dst) en cada movimiento. El disco 1 es el menor, y los postes son "A", "B", "C".
        [adjacent] Lleva n discos de src a dst con el mínimo de llamadas a move(disc, src, dst). Cada movimiento empieza o acaba en via, el poste central.
        [cyclic] Lleva n discos de src a dst con el mínimo de llamadas a move(disc, src, dst). Solo se gira en un sentido: src → via → dst → src.
        [loop] Lleva n discos de src a dst con move(disc, src, dst). Ninguna función puede llamarse a sí misma.
        [gather] Lleva todos los discos a dst con el mínimo de llamadas a move(disc, src, dst). La lista pegs dal poste de cada disco, empezando por el menor.
        [reve] Lleva n discos de src a dst con el mínimo de llamadas a move(disc, src, dst). Hay dos postes auxiliares, via1 y via2.
    }
workshop-hints = Pistas
workshop-hint-1 =
    { $exercise ->
       *[order] ¿Qué línea debe ir primero para que las llamadas puedan terminar?
        [arguments] Empieza por move: ¿de dónde sale el disco n y adónde debe llegar?
        [tower] Supón que ya sabes mover n − 1 discos. ¿Qué debe pasar antes de mover el disco n?
        [adjacent] El disco n no puede ir directo a dst. ¿Cuántos movimientos necesita?
        [cyclic] De src a dst hay dos pasos por el círculo. De src a via hay uno.
        [loop] En la Lección, fíjate solo en el disco 1. ¿Cada cuánto se mueve?
        [gather] Mira primero el disco mayor. Si ya está en dst, ¿qué queda por hacer?
        [reve] Aparca algunos de los discos menores en un poste auxiliar. ¿Cuántos postes quedan para el resto?
    }
workshop-hint-2 =
    { $exercise ->
       *[order] El disco n solo puede moverse cuando los menores no estorban.
        [arguments] Los discos menores deben esperar en el poste que el disco n no usa.
        [tower] Cuando n es 0 no hay nada que hacer. Dilo primero, o las llamadas no acabarán nunca.
        [adjacent] Antes de cada movimiento del disco n, todos los menores deben estar en el poste que él no usa.
        [cyclic] Son dos tareas distintas. Prueba con una función para cada una, que pueda llamar a la otra.
        [loop] El disco 1 gira siempre en el mismo sentido. El sentido depende de si n es impar.
        [gather] Si no, todos los discos menores deben reunirse antes en el tercer poste.
        [reve] El resto se mueve como con tres postes. Luego siguen los aparcados, con los cuatro.
    }
workshop-hint-3 =
    { $exercise ->
       *[order] Los discos menores van primero a via, y salen de allí al final.
        [arguments] En cada llamada los postes van en este orden: de dónde, adónde y el que sobra.
        [tower] Los discos menores se mudan dos veces: al poste auxiliar y luego sobre el disco n. ¿Cuál es el auxiliar cada vez?
        [adjacent] Así que los discos menores cruzan de un extremo al otro tres veces.
        [cyclic] En cada tarea, pregunta dónde deben estar los menores en cada paso del disco n, y a cuántos pasos queda eso.
        [loop] Entre dos movimientos del disco 1 solo hay otro movimiento válido. Guarda una lista por poste para hallarlo.
        [gather] Después, los discos menores forman una torre. Lleva la cuenta de dónde está cada disco.
        [reve] Aparcar la mitad no siempre es lo mejor. Cuenta los movimientos de cada opción y recuerda las cuentas.
    }
workshop-program = Tu programa
workshop-editor-how = Tab sale del editor. Control con un corchete cambia la sangría, y Control Intro ejecuta el programa.
workshop-order-how = Las flechas arriba y abajo mueven esta línea.
workshop-argument =
    Línea { $line }, poste para { $name ->
       *[src] src
        [dst] dst
        [via] via
    }
workshop-indent = Aumentar sangría
workshop-outdent = Reducir sangría
workshop-too-long = Un programa puede tener como mucho { $most } caracteres, así que eso se ha dejado fuera.
workshop-start-again = Empezar de nuevo
workshop-started-again = Has empezado de nuevo. Puedes recuperar tu programa.
workshop-take-back = Recuperar mi programa
workshop-run = Ejecutar
workshop-stop = Detener
workshop-running = Ejecutando…
workshop-stopped = Detenido.
workshop-downloading = Descargando Python. Después funcionará sin conexión.
workshop-unavailable = No se pudo ejecutar el programa. Python necesita conexión la primera vez, y un navegador reciente. Inténtalo de nuevo.
workshop-next = Siguiente ejercicio
workshop-passed = Superado: el mínimo de movimientos cada vez, con hasta { $most } discos.
workshop-fails-with =
    Falla con { $discs ->
        [one] { $discs } disco
        [many] { $discs } de discos
       *[other] { $discs } discos
    }.
failure-onto-smaller = La línea { $line } pone el disco { $disc } sobre el disco { $smaller }.
failure-buried = La línea { $line } saca el disco { $disc } de debajo del disco { $top }.
failure-elsewhere = La línea { $line } toma el disco { $disc } de { $from }, pero no está ahí.
failure-empty-peg = La línea { $line } toma un disco de { $from }, que está vacío.
failure-forbidden = La línea { $line } mueve de { $from } a { $to }, y las reglas no lo permiten.
failure-not-a-move = La línea { $line } llama a move({ $text }), pero no existe ese disco o ese poste.
failure-no-moves = No hace ningún movimiento.
failure-unfinished = Termina con el disco { $disc } en { $from }, y no en { $to }.
failure-longer = Sus movimientos son válidos, pero son { $moves }, y el mínimo es { $par }.
failure-recursive = La línea { $line } llama a una función que sigue en marcha, y eso es recursión.
failure-blank = En la línea { $line } falta elegir un poste.
failure-error = Python se detiene en la línea { $line }. { $text }
failure-call = Python no puede hacer la llamada { $call }. { $text }
failure-unread = Nunca llama a move, y lo que imprime no se puede leer como movimientos: «{ $text }».
failure-too-many-lines = No terminó en 100 000 pasos, y estaba en la línea { $line }.
failure-too-deep = La recursión no termina nunca: la línea { $line } sigue llamando.
failure-too-much-output = Imprimió más del límite de 200 000 caracteres.
failure-too-much-memory = Necesitó más del límite de 256 MB de memoria.
failure-too-slow = No terminó en { $seconds } segundos.
failure-crashed = Hizo que el propio Python se detuviera.
workshop-mistake =
    { $mistake ->
       *[movesReversed] Origen y destino están intercambiados en todos los movimientos.
        [endsSwapped] La torre va de la meta al inicio: esos dos postes están intercambiados.
        [spareAndGoalSwapped] El auxiliar y la meta están intercambiados, así que la torre acaba en el auxiliar.
        [firstCallPegs] La primera llamada recursiva tiene mal los postes. ¿Dónde deben esperar los discos menores?
        [secondCallPegs] La segunda llamada recursiva tiene mal los postes. ¿Dónde están ahora los discos menores, y adónde deben ir?
        [moveBeforeCalls] El movimiento va antes de las dos llamadas recursivas. ¿Qué debe pasar antes de mover ese disco?
        [moveAfterCalls] El movimiento va después de las dos llamadas recursivas. ¿Cuándo queda libre ese disco?
        [firstCallMissing] Falta la primera llamada recursiva, así que los discos menores siguen estorbando.
        [secondCallMissing] Falta la segunda llamada recursiva, así que los discos menores se quedan en el auxiliar.
        [emptyBaseCase] El caso base no mueve nada, así que el disco 1 nunca se mueve.
        [baseCaseTooDeep] El caso base baja un nivel de más: no hay disco 0.
        [oneDiscTooFew] El programa mueve un disco de menos.
    }
workshop-habit =
    { $habit ->
       *[noBaseCase] Falta el caso base, o nunca se alcanza. ¿Cuándo no queda nada por hacer?
        [pegsWrittenIn] Hace los mismos movimientos con cualquier poste que reciba. Usa los argumentos, no las letras.
        [movesWrittenOut] Hace los mismos movimientos con cualquier número de discos. Los movimientos deben salir de los argumentos.
    }
workshop-watch = Ver
workshop-line = línea { $line }
workshop-line-aloud = Línea { $line }: { $code }
workshop-move-aloud = Movimiento { $number }: disco { $disc } de { $from } a { $to }.
workshop-printed = Lo que imprimió
workshop-back = Volver a la clase
workshop-visiting = Puedes cambiar y ejecutar esta copia. Aquí no se guarda nada, y tus programas no se tocan.
marks-way-own =
    { $way ->
       *[call] Una llamada mía
        [script] Un script que lee n
    }
marks-call = Llamada
marks-own-about = La torre debe ir del primer poste al último, como de A a C o de 1 a 3. Los movimientos pueden imprimirse.
marks-again = Corregir de nuevo
marks-progress = Corregidos: { $number } de { $files }.
marks-summary =
    { $files ->
        [one] { $files } archivo.
        [many] { $files } de archivos.
       *[other] { $files } archivos.
    } Superados { $passed }, fallidos { $failed }, ilegibles { $unreadable }.
marks-caption = Elige el nombre de un archivo para abrirlo en el taller.
marks-skip =
    { $skip ->
       *[notPython] No es un archivo .py, así que no se ejecutó.
        [tooLong] Supera el límite de { $most } caracteres, así que no se ejecutó.
        [unopened] No se pudo leer este archivo.
    }
workshop-finish = Terminar
workshop-no-python = Este archivo se guardó sin Python, porque su tarea no lo necesita.
