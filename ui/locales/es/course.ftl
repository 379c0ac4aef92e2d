course-title =
    { $step ->
       *[1] Un disco
        [2] Dos discos
        [3] Abre paso
        [4] Dos discos en bloque
        [5] Tres discos, uno a uno
        [6] Tres discos en bloque
        [7] Tú pones los objetivos
        [8] Al rescate
        [9] Cinco discos, por tu cuenta
        [10] Lo que descubriste
    }
course-place = Paso { $step } de { $steps }
course-previous = Paso anterior
course-repeat = Repetir este paso
course-skip = Saltar
course-continue = Continuar
course-take-back = Volver atrás

course-one-disc =
    { $input ->
        [touch] Lleva el disco a C. Tócalo y luego toca el poste C.
       *[mouse] Lleva el disco a C. Arrástralo, o haz clic en él y luego en el poste C.
        [keys] Lleva el disco a C. Pulsa 1 para levantarlo y 3 para soltarlo.
    }
course-two-discs = Lleva los dos a C, sin poner nunca el grande sobre el pequeño. El poste B es el auxiliar: ahí puede esperar un disco.
course-name-wait =
    { $disc ->
        [2] El disco 2 tiene que llegar a { $to }. ¿Dónde debe esperar el disco 1?
        [3] El disco 3 tiene que llegar a { $to }. ¿Dónde deben esperar los discos 1 y 2?
       *[other] El disco { $disc } tiene que llegar a { $to }. ¿Dónde deben esperar los discos del 1 al { $smaller }?
    }
course-name-largest = Todos deben acabar en { $goal }. ¿Cuál es el mayor disco fuera de su lugar?
course-disc = Disco { $disc }
course-block-aside =
    { $block ->
        [2] Ya sabes mover dos discos, así que muévelos en bloque. Llévalos a { $peg }, donde no estorben.
       *[other] Ya sabes mover { $block } discos, así que muévelos en bloque. Llévalos a { $peg }, donde no estorben.
    }
course-way-clear = Ahora el camino está libre. Lleva el disco { $disc } a { $to }.
course-block-home = Ahora lleva el bloque a { $goal } y ponlo encima.
course-watch = Mira cómo se mueve el bloque.
course-outline = El disco { $disc } va a { $to }, así que los más pequeños esperan en { $peg }. Rellena las siluetas.
course-alone = Lleva los cinco a C. Pregúntate siempre: ¿cuál es el mayor fuera de su lugar y dónde esperan los demás?
course-predict = Cada torre necesita el doble de movimientos que la anterior, y uno más. ¿Cuántos harán falta con { $discs } discos?

course-lands-on = Así el disco { $disc } caería sobre el disco 1.
course-buried = Así el disco { $disc } quedaría atrapado bajo los demás.
course-already-home = El disco { $disc } ya está en su lugar.
course-not-largest = El disco { $disc } no está en su lugar, pero hay otro más grande que tampoco.
course-strayed = Ese movimiento te aleja de la meta. Puedes volver atrás o seguir jugando.
course-mispredicted = No exactamente. Cuenta { $moves } para despejar el camino, 1 para el disco más grande y otra vez { $moves }.

course-done =
    { $step ->
       *[1] ¡Eso es un movimiento! Solo se puede mover el disco de arriba de cada poste.
        [2] ¡Muy bien! El disco pequeño esperó para que el grande pudiera llegar a C.
        [3] ¡Sí! Con los discos pequeños en { $peg }, el camino queda libre.
        [4] Bloque, disco, bloque. ¡Ese es todo el secreto!
        [5] ¡Lo lograste disco a disco! Los pequeños esperan, el grande pasa y los pequeños lo siguen.
        [6] Otra vez bloque, disco, bloque. Con una torre más alta funciona igual.
        [7] Tú pusiste todos los objetivos. Eso sirve con cualquier número de discos.
        [8] ¡Rescate logrado! Las mismas dos preguntas te sacan de cualquier lío.
        [9] ¡Cinco discos! Ya sabes resolver la Torre de Hanói.
        [10] ¡Sí, { $moves }! Ya puedes calcularlo para cualquier torre.
    }
course-again = ¡Lo lograste! Prueba con otro parecido.
course-sum = { $turns } = { $total }
course-plus = { $sum } + { $next }

course-table = Tus movimientos en cada torre
course-discs = Discos
course-own = Tú
course-fewest = Mínimo
course-skipped = –
course-on-method = Ver el programa
course-on-puzzles = Probar los retos
