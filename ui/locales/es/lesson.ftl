learn-pages = Página
learn-page =
    { $page ->
        [course] Curso
       *[lesson] Lección
        [workshop] Taller
        [temple] Templo
        [about] Info
    }

lesson-discs = Discos
lesson-move = Movimiento
lesson-calls = Llamadas hechas
lesson-total = de { $total }
lesson-to-start = Ir al inicio
lesson-to-end = Ir al final
lesson-run = Ejecutar
lesson-scrubber = Punto de la solución
lesson-place = Movimiento { $made } de { $total }
lesson-go-to = Ir al movimiento
lesson-skip-call = Saltar esta llamada
lesson-step-by = Avanzar
# «Por movimiento» is too long for a phone.
lesson-stride =
    { $stride ->
       *[move] Por jugada
        [call] Por llamada
        [line] Por línea
    }
lesson-options = Más opciones
lesson-present = Presentar
lesson-leave-present = Dejar de presentar
lesson-blank = La pantalla está en negro. Cualquier tecla vuelve a mostrar la lección.
lesson-panels = Mostrar
lesson-panel =
    { $panel ->
       *[method] Método
        [code] Código
        [stack] Pila
        [tree] Árbol
        [map] Mapa
    }
lesson-stacks = Los discos de cada poste
lesson-methods = Método
lesson-method =
    { $method ->
       *[recursive] Recursivo
        [parity] Paridad
        [pairs] Parejas
        [binary] Binario
    }
lesson-only-recursive = Los métodos «Paridad», «Parejas» y «Binario» necesitan las reglas clásicas.
lesson-no-method = Los métodos trasladan una torre entera, con tres postes o en la variante de Reve. Ninguno sirve para este reto.

predict = Predecir
predict-name = Predecir el siguiente movimiento
predict-how = Haz en el tablero el movimiento que crees que viene ahora.
predict-score = Aciertos: { $right } de { $tried }
predict-next = siguiente
predict-parity =
    { $smallest ->
        [true] El siguiente movimiento es impar.
       *[false] El siguiente movimiento es par.
    }
predict-pairs = Ahora es el turno de { $pair }.

lesson-started =
    { $total ->
        [one] { $game }: { $total } movimiento.
        [many] { $game }: { $total } de movimientos.
       *[other] { $game }: { $total } movimientos.
    }
lesson-back = De vuelta al movimiento { $made }.
lesson-playing = En marcha.
lesson-paused = En pausa.
lesson-guess-right = Sí, el método hace lo mismo.
lesson-guess-wrong = El método no mueve el disco { $disc } a { $to }.
lesson-last-move = Ese es el último movimiento.
lesson-over =
    { $touch ->
        [true] Ese fue el último movimiento.
       *[false] Ese fue el último movimiento. Pulsa N para empezar de nuevo.
    }

# These bring their own article, so never put «a» or «de» before them: «a el», «de el».
why-discs =
    { $count ->
        [0] cero discos
        [1] el disco { $top }
        [2] los discos { $top } y { $base }
       *[other] los discos del { $top } al { $base }
    }
why-first-call = La primera llamada debe llevar { $discs } de { $from } a { $to }.
why-new-call = Para llevar { $callerDiscs } de { $callerFrom } a { $callerTo }, una nueva llamada lleva { $discs } de { $from } a { $to }.
why-test =
    { $isBase ->
        [true] El número de discos es { $count }. Es el caso base, así que esta llamada no hace ninguna otra.
       *[false] El número de discos es { $count }. No es el caso base, así que la llamada continúa.
    }
why-test-allowed = La llamada comprueba si un disco puede ir directamente de { $from } a { $to }.
why-calling = La llamada que lleva { $discs } necesita aquí una nueva llamada, y esperará a que termine.
why-return = La llamada ha llevado { $discs } de { $from } a { $to }. Retorna a la línea { $line } de la llamada que la hizo.
why-empty-return = Como no tiene nada que llevar, la llamada retorna enseguida a la línea { $line } de la llamada que la hizo.
why-last-return = La primera llamada ha llevado { $discs } de { $from } a { $to }, y retorna. El programa ha terminado.
why-unhindered = Nada estorba, así que el disco { $disc } va de { $from } a { $to }.
why-cross =
    { $stage ->
       *[none] Con { $rest } fuera del camino, el disco { $disc } va de { $from } a { $to }.
        [park] Hay que apartar { $part } en { $partTo }: con { $rest } fuera del camino, el disco { $disc } va de { $from } a { $to }.
        [carry] Hay que llevar { $part } a { $partTo } usando tres postes: con { $rest } fuera del camino, el disco { $disc } va de { $from } a { $to }.
        [fetch] Hay que traer { $part } desde { $partFrom }: con { $rest } fuera del camino, el disco { $disc } va de { $from } a { $to }.
    }
why-lone =
    { $stage ->
       *[none] Una torre de un disco no necesita más llamadas, así que el disco { $disc } va de { $from } a { $to }.
        [park] Hay que apartar { $part } en { $partTo }: una torre de un disco no necesita más llamadas, así que el disco { $disc } va de { $from } a { $to }.
        [carry] Hay que llevar { $part } a { $partTo } usando tres postes: una torre de un disco no necesita más llamadas, así que el disco { $disc } va de { $from } a { $to }.
        [fetch] Hay que traer { $part } desde { $partFrom }: una torre de un disco no necesita más llamadas, así que el disco { $disc } va de { $from } a { $to }.
    }
why-halfway = No se puede ir de { $from } a { $goal }, así que el disco { $disc } pasa primero de { $from } a { $to }.
why-onward = El camino está libre, así que el disco { $disc } va de { $from } a { $to } y termina el viaje que empezó en { $start }.
why-parity-start =
    { $odd ->
        [true] El número de discos es impar, así que el disco 1 seguirá el ciclo { $first }, { $second }, { $third }, { $first }.
       *[false] El número de discos es par, así que el disco 1 seguirá el ciclo { $first }, { $second }, { $third }, { $first }.
    }
why-parity-odd-move = En los movimientos impares, el disco 1 da un paso en su ciclo, así que va de { $from } a { $to }.
why-parity-even-move = En los movimientos pares, el disco 1 descansa y solo queda una opción: el disco { $disc } va de { $from } a { $to }.
why-pairs-start = Las parejas de postes se turnan, empezando por { $pair }.
why-pairs = Es el turno de { $pair }, y entre esos postes solo hay un movimiento válido: el disco { $disc } va de { $from } a { $to }.
why-binary-start = Cuenta los movimientos en binario: el 1 que está más a la derecha indica qué disco mover.
why-binary = Al escribir { $made } en binario, el 1 más a la derecha es el bit { $disc }, el mismo que cambia en el código Gray, así que el disco { $disc } va de { $from } a { $to }.
why-search-start = Ningún método sirve para este reto, así que el juego ha calculado un camino mínimo.
why-search = Según el cálculo del juego, la meta queda un movimiento más cerca si el disco { $disc } va de { $from } a { $to }.

code-title = Código
code-language = Lenguaje
code-language-option =
    { $language ->
       *[pseudocode] Pseudocódigo
        [python] Python
        [java] Java
        [c] C
        [javascript] JavaScript
    }
code-base = Caso base
code-base-option = Parar en n = { $discs }
code-copy = Copiar
code-copied = Programa completo copiado.
code-classic =
    torre(n, orig, dest, aux):
      si n = { $base }:
        mover 1 orig → dest
        retornar
      torre(n−1, orig, aux, dest)
      mover n orig → dest
      torre(n−1, aux, dest, orig)
code-restricted =
    torre(n, orig, dest, aux):
      si se permite orig → dest:
        resto(orig, aux)
        mover n orig → dest
        resto(aux, dest)
      si no:
        resto(orig, dest)
        mover n orig → aux
        resto(dest, orig)
        mover n aux → dest
        resto(orig, dest)
      retornar
    resto(a, b):
      si n > 1: torre(n−1, a, b)
code-frame-stewart =
    cuatro(discos, orig, dest):
      si hay uno: moverlo; retornar
      dividir en cima y base
      cuatro(cima, orig, libre)
      tres(base, orig, dest)
      cuatro(cima, libre, dest)
    tres(discos, orig, dest):
      si hay uno: moverlo; retornar
      tres(menores, orig, aux)
      mover el mayor orig → dest
      tres(menores, aux, dest)
code-keywords = si no, si, retornar
code-current-line = (línea actual)
stack-title = Pila de llamadas
stack-call-tower = torre({ $base }, { $from }, { $to }, { $via })
stack-call-three = tres({ $discs }, { $from }, { $to })
stack-call-four = cuatro({ $discs }, { $from }, { $to })
stack-call-aloud =
    { $count ->
        [0] Cero discos de { $from } a { $to }:
        [1] Disco { $top } de { $from } a { $to }:
        [2] Discos { $top } y { $base } de { $from } a { $to }:
       *[other] Discos del { $top } al { $base }, de { $from } a { $to }:
    }
stack-state =
    { $state ->
       *[waiting] sigue tras la línea { $line }
        [running] en curso
        [returning] retorna
    }
tree-title = Árbol de llamadas
tree-state =
    { $state ->
       *[finished] terminada
        [running] en curso
        [waiting] en espera
    }
tree-name = Llamadas dibujadas, desde la que mueve el disco { $disc }. Terminadas: { $finished }; en curso: { $running }; en espera: { $waiting }.

parity-circuit = El disco 1 sigue el ciclo { $first }, { $second }, { $third }, { $first }.
parity-odd-moves =
    { $odd ->
        [true] Movimientos impares: el disco 1 da un paso en el ciclo { $first } → { $second } → { $third } → { $first }, porque el número de discos es impar.
       *[false] Movimientos impares: el disco 1 da un paso en el ciclo { $first } → { $second } → { $third } → { $first }, porque el número de discos es par.
    }
parity-even-moves = Movimientos pares: haz el único movimiento válido que no toca el disco 1.
parity-otherwise =
    { $odd ->
        [true] Con un número par de discos, giraría en sentido contrario.
       *[false] Con un número impar de discos, giraría en sentido contrario.
    }
pairs-rule =
    Recorre las parejas en este orden, una y otra vez, y haz en cada una el único movimiento válido. { $odd ->
        [true] Con un número par de discos, las dos primeras se intercambian.
       *[false] Con un número impar de discos, las dos primeras se intercambian.
    }
binary-rule = Cada bit representa un disco, con el disco 1 a la derecha. En el número del movimiento, el 1 que está más a la derecha indica qué disco mover. En código Gray, es el único bit que cambia.
binary-pegs = Los postes
binary-peg-rule = Toma el valor del 1 que está más a la derecha. Por un lado, réstalo del número del movimiento; por otro, súmalo. Divide cada resultado entre 3. Si el resto es 0, el poste es { $first }; si es 1, { $second }; y si es 2, { $third }.
binary-from = { $made } − { $bit } = { $sum }, resto { $remainder }: sale de { $peg }
binary-to = { $made } + { $bit } = { $sum }, resto { $remainder }: va a { $peg }
binary-next = Número del siguiente movimiento, en binario
binary-row =
    { $row ->
       *[binary] Número del movimiento, en binario
        [grayBefore] Código Gray del movimiento anterior
        [gray] Código Gray de este movimiento
    }
binary-marked = { $bits }; está marcado el bit { $disc } desde la derecha
