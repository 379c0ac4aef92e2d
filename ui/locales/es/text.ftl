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

position-run = { $first } a { $last }
position-peg =
    { $count ->
        [0] Poste { $peg }, vacío.
        [1] Poste { $peg }, disco { $discs }.
       *[other] Poste { $peg }, discos { $discs }.
    }
position-peg-from-top =
    { $count ->
        [0] Poste { $peg }, vacío.
        [1] Poste { $peg }, disco { $discs }.
       *[other] Poste { $peg }, de arriba abajo, discos { $discs }.
    }
position-line =
    { $count ->
        [0] { $peg }: vacío
       *[other] { $peg }: { $discs }
    }
position-stack =
    { $count ->
        [1] el disco { $discs } en { $peg }
       *[other] los discos { $discs } en { $peg }
    }
position-stack-series = { $earlier }; { $next }

coach-cost =
    { $cost ->
        [one] Eso te costó { $cost } movimiento.
        [many] Eso te costó { $cost } de movimientos.
       *[other] Eso te costó { $cost } movimientos.
    }
coach-dead-end = Eso te llevó a un callejón sin salida.
coach-earlier-cost =
    { $cost ->
        [one] El movimiento { $number } te costó { $cost } movimiento.
        [many] El movimiento { $number } te costó { $cost } de movimientos.
       *[other] El movimiento { $number } te costó { $cost } movimientos.
    }
coach-earlier-dead-end = El movimiento { $number } te llevó a un callejón sin salida.
coach-better = Mejor deshazlo y mueve el disco { $disc } de { $from } a { $to }.

slip-opening-odd = Con un número impar de discos, el disco 1 empieza yendo a la meta.
slip-opening-even = Con un número par de discos, el disco 1 empieza yendo al poste auxiliar.
slip-there-and-back = El disco { $disc } se movió dos veces seguidas y terminó donde estaba.
slip-settled = El disco { $disc } ya estaba en su lugar, y no quedaba ninguno más grande por colocar.
slip-way-was-clear = El disco { $disc } tenía el camino libre para ir a { $to }.
slip-set-back = El objetivo era llevar el disco { $disc } a { $to }, con { $stacks } para dejarle paso.
slip-better = Era mejor mover el disco { $disc } de { $from } a { $to }.

why-title = ¿Por qué esta jugada?
why-first = El disco { $disc } tiene que ir a { $to }.
why-next = Para eso, el disco { $disc } tiene que ir a { $to }.
why-now = Así que ahora: disco { $disc } de { $from } a { $to }.
why-waits =
    { $count ->
        [1] Antes, el disco { $discs } debe esperar en { $peg }.
       *[other] Antes, los discos { $discs } deben esperar en { $peg }.
    }
why-waits-apart = Antes, pon { $stacks }.
why-choose = Elige un objetivo para ver su silueta en el tablero mientras intentas alcanzarlo.
why-aim = Tu objetivo: llevar el disco { $disc } a { $to }.
why-aim-ready = Mira el disco { $disc }: tiene el camino libre hasta { $to }.
why-reached = El disco { $disc } ya está en { $to }. Ese era tu objetivo. ¡Muy bien!

name-chapter =
    { $chapter ->
       *[gather] Reunir
        [scatter] Repartir
        [rearrange] Reordenar
        [detour] El rodeo
        [adjacent] Vecinos
        [cyclic] Vueltas y vueltas
        [anticyclic] A contracorriente
        [forbidden] Caminos cerrados
        [reve] El cuarto poste
    }
name-in-chapter = { $chapter } { $number }
name-daily = Reto diario
name-daily-of = Reto diario, { $date }
name-untitled = Reto
name-by-size =
    { $discs ->
        [one] { $discs } disco, { $rules }
        [many] { $discs } de discos, { $rules }
       *[other] { $discs } discos, { $rules }
    }
name-game =
    { $discs ->
        [one] { $rules }, { $discs } disco
        [many] { $rules }, { $discs } de discos
       *[other] { $rules }, { $discs } discos
    }
name-game-with-title =
    { $discs ->
        [one] { $title }, { $rules }, { $discs } disco
        [many] { $title }, { $rules }, { $discs } de discos
       *[other] { $title }, { $rules }, { $discs } discos
    }

name-assignment = Tarea
name-restriction =
    { $condition ->
       *[help] sin ayuda
        [par] mínimo oculto
        [undo] sin deshacer
        [retries] un intento
    }

unplayable-not-a-code = Eso no es un código de reto. Un código es algo como classic-CCA-AAC: las reglas, el inicio y la meta.
unplayable-unknown-rules = No hay reglas que se llamen «{ $text }». Empieza el código con classic, reve, cyclic, anticyclic o adjacent, o con un movimiento prohibido, como noAC.
unplayable-not-a-position = «{ $text }» no indica dónde van los discos. Escribe una letra de poste por cada disco, como CCA, o una torre, como 5A.
unplayable-disc-mismatch =
    { $start ->
        [one] El inicio tiene { $start } disco, pero la meta tiene { $goal }. ¿Falta una parte del código?
        [many] El inicio tiene { $start } de discos, pero la meta tiene { $goal }. ¿Falta una parte del código?
       *[other] El inicio tiene { $start } discos, pero la meta tiene { $goal }. ¿Falta una parte del código?
    }
unplayable-missing-peg = Ese código usa el poste { $peg }, pero sus reglas solo tienen tres postes.
unplayable-disc-count = Este tipo de reto puede tener de 1 a { $most } discos.
unplayable-too-long = ¡Ese reto necesita más de { $most } movimientos! Prueba con menos discos.
unplayable-unreachable = Con estas reglas, los discos nunca podrán llegar a la meta.
unplayable-nothing-to-do = El inicio y la meta son iguales. Cambia uno de los dos.
unplayable-search-failed = El juego no pudo calcularlo. Revisa la conexión e inténtalo de nuevo, o usa menos discos.

fault-puzzle-count = Una tarea tiene de 1 a { $most } retos.
fault-puzzle = No se puede incluir el reto { $number }. { $why }
fault-title = El título puede tener hasta { $most } caracteres.
fault-name = Escribe tu nombre o tu número, con { $most } caracteres como máximo.
fault-not-a-number = Responde a cada pregunta con un número entero.
fault-work-full = En esta tarea no caben más movimientos. Entrégala tal como está.
fault-device-full = Este dispositivo ya guarda los trabajos de { $most } estudiantes. Elimina alguno en «Enseñar», dentro de «Clase».
fault-too-much-text = Eso ocupa más de { $megabytes } MB. Añade las entregas en grupos más pequeños.
fault-address = Escribe la dirección completa, empezando por https://

refused-empty-peg = El poste { $peg } está vacío.
refused-onto-smaller = El disco { $disc } es demasiado grande para ir sobre el disco { $smaller }.
refused-forbidden = El camino de { $from } a { $to } está cerrado.
refused-by-rules = La variante «{ $rules }» no permite mover de { $from } a { $to }.
refused-not-a-move = Escribe dos postes distintos, como «a c» o «1 3».
refused-no-such-move = Ese movimiento no existe. Escribe un número entero entre 0 y el del último movimiento.
refused-ambiguous-number = Ese signo podría separar decimales o miles. Escribe el número sin él.
refused-bad-link = No se puede leer esta parte del enlace: { $part }
refused-nothing-to-review = Termina primero una partida y podrás analizarla.
refused-already-solved = Ya resolviste este reto. Reinícialo para jugar otra vez.
refused-only-try = Ya resolviste este reto.
refused-nothing-to-undo = No hay nada que deshacer.
refused-nothing-to-redo = No hay nada que rehacer.
refused-not-allowed = Eso no está disponible aquí.
refused-still-holding = Aún tienes en la mano el disco { $disc }.

reading-holding = Tienes en la mano el disco { $disc }, del poste { $from }.
reading-goal = Meta: { $stacks }.
reading-solved = Resuelto.
reading-count =
    { $moves ->
        [one] { $moves } movimiento; mínimo posible, { $par }; { $time }.
        [many] { $moves } de movimientos; mínimo posible, { $par }; { $time }.
       *[other] { $moves } movimientos; mínimo posible, { $par }; { $time }.
    }
reading-moves =
    { $moves ->
        [one] { $moves } movimiento, { $time }.
        [many] { $moves } de movimientos, { $time }.
       *[other] { $moves } movimientos, { $time }.
    }
reading-tower = { $game }, hasta el poste { $goal }.
fault-too-many-classes = Este dispositivo ya tiene { $most } clases. Exporta y elimina antes una antigua.
name-with-class = { $title } · { $class }
