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

copy-button =
    { $kind ->
       *[code] Copiar código
        [link] Copiar enlace
    }
copy-done = Copiado: { $content }
copy-refused = No se pudo copiar. Puedes copiarlo a mano: { $content }
save-failed = No se pudo guardar el archivo: { $reason }.

fault-puzzle-count = Una tarea tiene de 1 a { $most } retos.
fault-puzzle = No se puede incluir el reto { $number }. { $why }
fault-title = El título puede tener hasta { $most } caracteres.
fault-name = Escribe tu nombre o tu número, con { $most } caracteres como máximo.
fault-not-a-number = Responde a cada pregunta con un número entero.
fault-work-full = En esta tarea no caben más movimientos. Entrégala tal como está.
fault-device-full = Este dispositivo ya guarda los trabajos de { $most } estudiantes. Elimina alguno en «Retos», dentro de «Clase».
fault-too-much-text = Eso ocupa más de { $megabytes } MB. Añade las entregas en grupos más pequeños.
fault-address = Escribe la dirección completa, empezando por https://
