# An English billion is «mil millones», never «billón».
time-span =
    { $unit ->
       *[second]
            { $amount ->
                [one] { $amount } segundo
                [many] { $amount } de segundos
               *[other] { $amount } segundos
            }
        [minute]
            { $amount ->
                [one] { $amount } minuto
                [many] { $amount } de minutos
               *[other] { $amount } minutos
            }
        [hour]
            { $amount ->
                [one] { $amount } hora
                [many] { $amount } de horas
               *[other] { $amount } horas
            }
        [day]
            { $amount ->
                [one] { $amount } día
                [many] { $amount } de días
               *[other] { $amount } días
            }
        [year]
            { $amount ->
                [one] { $amount } año
                [many] { $amount } de años
               *[other] { $amount } años
            }
        [millionYears] { $years } de años
        [billionYears] { $years } de años
    }

temple-title = El templo
temple-story = Cuenta la leyenda que unos sacerdotes trasladan una torre de 64 discos de oro, y que el mundo se acabará cuando terminen. Supón que hacen un movimiento por segundo y que nunca se equivocan.
temple-after = Tiempo desde que empezaron
temple-unit = Unidad
temple-unit-option =
    { $unit ->
       *[second] segundos
        [minute] minutos
        [hour] horas
        [day] días
        [year] años
        [millionYears] millones de años
        [billionYears] mil millones de años
    }
temple-clock = Reloj
temple-clock-option =
    { $state ->
       *[still] Detenido
        [running] En marcha
    }
temple-not-a-number = Escribe un número, como 100 o 13,8.
temple-made = Movimientos hechos
temple-left = Movimientos restantes
temple-time-left = Tiempo restante
temple-finished = La torre está terminada.
temple-largest-moved =
    { $largestMoved ->
        [0] Aún no se ha movido ningún disco.
       *[other] El disco más grande que se ha movido es el { $largestMoved }.
    }
# No verb: it could not agree with both «1 día» and «mil millones de años», whose amounts are both 1.
temple-to-go = Tiempo restante: { $span }.

about-rules = Las reglas
about-story = Lucas y la leyenda
about-story-words = El matemático francés Édouard Lucas publicó este rompecabezas en 1883. También es suya la leyenda que lo acompaña: en un templo de Benarés, unos sacerdotes están trasladando una torre de 64 discos de oro y, cuando coloquen el último, se acabará el mundo.
about-example = Tres discos, paso a paso
about-example-words = Aparta los dos discos pequeños en B, mueve el grande y vuelve a ponérselos encima.
about-example-start = Posición inicial.
about-example-step = Movimiento { $number }: disco { $disc } de { $from } a { $to }.
about-example-previous = Movimiento anterior
about-example-next = Movimiento siguiente
about-example-open = Verlo en la lección
about-minimum = Por qué el mínimo es 2ⁿ − 1
about-minimum-largest = El disco más grande tiene que moverse al menos una vez. Antes de su primer movimiento, hay que reunir todos los demás en otro poste. Después del último, hay que volver a ponérselos todos encima. Cada una de esas dos etapas es de nuevo el rompecabezas entero, con un disco menos.
about-minimum-doubling = Así que n discos necesitan al menos el doble de movimientos que n − 1 discos, y uno más; y al método recursivo le basta con eso. Un disco necesita un movimiento. Al duplicar y sumar uno, una y otra vez, se obtiene 2ⁿ − 1.
about-growth = A qué ritmo crece
about-growth-words = Cada disco duplica el trabajo. Eso es lo que significa O(2ⁿ), y por eso con una máquina el doble de rápida solo se gana un disco más. De nada sirve un programa más ingenioso, porque la propia lista de movimientos es así de larga.
about-growth-chart = Movimientos según el número de discos. Las cifras están en la tabla de abajo.
about-growth-caption = Las llamadas son las del código de la lección, que se detiene al llegar a un disco. Los tiempos suponen un movimiento por segundo.
about-growth-discs = Discos
about-growth-moves = Movimientos
about-growth-calls = Llamadas
about-growth-time = Tiempo
about-variants = Variantes
about-variant-par = Con tres discos hacen falta { $par } movimientos.

pitfall-back = Volver al análisis
pitfalls-title = Seis errores típicos
pitfall-title =
    { $name ->
       *[bigOnSmall] Un disco grande sobre uno pequeño
        [noHelper] Olvidar el poste auxiliar
        [twiceRunning] Mover un disco dos veces seguidas
        [wrongPeg] El disco más grande en el poste equivocado
        [oddEven] Ignorar la regla de par o impar
        [fastClicks] Confundir rapidez con pocos movimientos
    }
pitfall-words =
    { $name ->
       *[bigOnSmall] El disco 2 está libre, pero no puede seguir al disco 1 hasta C. Solo puede ir a B.
        [noHelper] El disco 1 va y viene mientras B sigue vacío. No se puede avanzar sin usar B.
        [twiceRunning] El disco 1 fue a A y luego a B. Habría llegado con un solo movimiento.
        [wrongPeg] El disco 3 está en B, y la meta es C. Ahora hay que apartar los discos pequeños por segunda vez.
        [oddEven] Con un número impar de discos, el disco 1 empieza yendo a la meta; con un número par, al poste auxiliar. Si se corrige enseguida, el tropiezo cuesta poco.
        [fastClicks] Tantos movimientos como la solución entera, y el disco 3 ni se ha movido. Para las estrellas cuentan los movimientos, no la velocidad.
    }
pitfall-after = Después de { $moves }.
pitfall-wasted =
    { $wasted ->
        [one] Así se pierde { $wasted } movimiento.
        [many] Así se pierden { $wasted } de movimientos.
       *[other] Así se pierden { $wasted } movimientos.
    }

questions-title = Preguntas frecuentes
question-fewest = ¿Cuál es el mínimo de movimientos?
answer-fewest = 2ⁿ − 1 para n discos, con las reglas clásicas.
question-strategy = ¿Hay una estrategia que funcione siempre?
answer-strategy = Sí. Para mover una torre, lleva al poste auxiliar todos sus discos menos el más grande, mueve ese disco y ponle los demás encima. Haz lo mismo con cada torre más pequeña.
question-no-recursion = ¿Se puede resolver sin recursividad?
answer-no-recursion = Sí. Mueve el disco más pequeño un turno sí y otro no, siempre en el mismo sentido: A, C, B si el número de discos es impar, y A, B, C si es par. En los demás turnos, haz el único movimiento válido con otro disco. La lección muestra este método y dos más, y todos dan los mismos movimientos.
question-legend = ¿Es cierta la leyenda?
answer-legend = No. Lucas la inventó para acompañar su rompecabezas.
question-teaching = ¿Qué enseña en informática?
answer-teaching = La recursividad y su caso base, la pila de llamadas, la demostración por inducción, el crecimiento exponencial y que un programa corto puede tardar muchísimo en ejecutarse.
question-moving = ¿Cómo muevo un disco?
answer-moving = En «Jugar», arrástralo a un poste, toca su poste y luego otro, o pulsa los números de los dos postes.

about-app = Esta aplicación
about-app-words = Torre de Hanói, versión { $version }. Es de código abierto y se apoya en el trabajo de muchas otras personas.
about-licences = Licencias
unfit-disk = Esta página solo funciona desde una web. Para jugar desde un disco, abre tower-of-hanoi.html, que es todo el juego en un archivo.
unfit-old = Este navegador es demasiado antiguo para el juego. Hace falta Safari 15.4, Chrome 105, Firefox 121 o posterior.
unfit-wasm = El juego necesita WebAssembly, que está desactivado en este navegador. Puede deberse al modo de aislamiento o a los ajustes del centro.
