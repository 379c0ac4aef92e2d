ready-for =
    { $name ->
       *[pattern] Matemáticas · de 9 a 14 años · 50 minutos
        [recursion] Informática · desde 14 años · 50 minutos
    }
ready-about =
    { $name ->
       *[pattern] Resolver torres pequeñas, hallar la regla y predecir una alta.
        [recursion] Ordenar las líneas, elegir los postes y luego escribirla en Python.
    }
ready-plan = Plan y fichas
ready-own = A tu medida
ready-own-about = Los retos o ejercicios que quieras, con o sin ayuda.
ready-new = Nueva tarea
plan-sheet =
    { $sheet ->
       *[plan] Plan
        [worksheet] Ficha
        [key] Soluciones
    }
plan-heading =
    { $heading ->
       *[aim] Objetivo
        [needs] Material
        [steps] La sesión
        [paper] Sin dispositivos
        [further] Para quienes acaben antes
    }
plan-minutes = { $minutes } min
plan-aim =
    { $lesson ->
       *[pattern] La clase descubre cómo crece el mínimo de movimientos con el número de discos, expresa la regla con palabras y la usa para predecir.
        [recursion] La clase resuelve un problema resolviendo dos veces uno menor, lo escribe como función recursiva y aprende de sus errores.
    }
plan-needs =
    { $lesson ->
       *[pattern] Un proyector, tu dispositivo con cámara y un móvil, tableta u ordenador por estudiante o pareja.
        [recursion] Un proyector, tu dispositivo con cámara y un dispositivo por estudiante o pareja. Deben conocer las funciones y el «if» de Python. Cada dispositivo descarga Python en la primera ejecución, lo que tarda si la red es lenta.
    }
plan-pattern =
    { $step ->
       *[rules] Muestra las reglas con unos movimientos: un disco cada vez y nunca sobre uno menor. Pide que estimen cuántos movimientos necesitan cinco discos. Pulsa «Empezar» y deja que escaneen el código.
        [play] Resuelven de 1 a 5 discos y repiten si oyen que se puede con menos. Pregunta a quien se atasque: ¿dónde deben estar los discos pequeños cuando se mueve el mayor?
        [think] Escriben su regla y predicen 6 y 10 discos. Pregunta: ¿cómo sale cada número del anterior? Sus dispositivos no les dan la solución.
        [collect] Pulsan «Entregar». Pulsa «Recoger» y deja que muestren sus códigos a tu cámara. Con el proyector apagado, lee sus reglas y oculta las que no deban verse.
        [discuss] Pulsa «Comentar». Comparad los números y ved una de las mejores partidas, con una pausa cuando se mueve el disco mayor. La clase prueba cada regla y defiende una predicción. Muestra la solución al final.
    }
plan-recursion =
    { $step ->
       *[rules] Resuelve tres discos en el proyector y para cuando se mueva el mayor. Pregunta: ¿qué ha pasado con los otros dos y qué debe pasar ahora? Pulsa «Empezar» y deja que escaneen el código.
        [play] Ordenan las cuatro líneas y luego eligen los postes de cada llamada. Si una ejecución falla, que la recorran hacia atrás y digan qué hizo el programa antes de cambiarlo.
        [think] Escriben la función en Python desde cero. Pregunta: ¿cuándo se detiene y qué es más pequeño en cada llamada?
        [collect] Pulsan «Entregar», lo hayan superado todo o no. Pulsa «Recoger» y deja que muestren sus códigos a tu cámara. Tu dispositivo vuelve a ejecutar cada programa.
        [discuss] Pulsa «Comentar». Ved cuántos funcionan y luego los errores más comunes. Pregunta qué hará cada programa y avanza para ejecutarlo. ¿Qué línea lo arreglaría?
    }
plan-paper =
    { $lesson ->
       *[pattern] Imprime la ficha para cada pareja y lleva tijeras. En la segunda página hay discos para recortar y tres lugares donde ponerlos. Una persona mueve y la otra cuenta. Reúne los mejores números en la pizarra y termina con las soluciones.
        [recursion] Imprime la ficha para cada estudiante. Que representen las llamadas con monedas de tres tamaños, una persona por llamada, y comparen sus movimientos con las soluciones.
    }
plan-further =
    { $lesson ->
       *[pattern] ¿Se puede hallar el número para 20 discos sin calcular todos los anteriores? ¿Cuántas veces se mueve cada disco?
        [recursion] ¿Cuántas llamadas hace una torre de n discos? Después, el cuarto ejercicio del Taller, en «Aprender».
    }
sheet-rules = Lleva toda la torre de A a C. Mueve un disco cada vez y nunca lo pongas sobre uno menor.
sheet-pattern =
    { $question ->
       *[counts] Resuelve cada torre con los menos movimientos que puedas. Anota tu mejor resultado.
        [largest] Justo antes de que el disco mayor pase a C, ¿dónde están todos los demás?
        [rule] ¿Cómo sale cada número del anterior? Escribe tu regla con palabras.
        [predict] Usa tu regla para predecir el mínimo de movimientos de estas torres.
        [why] ¿Por qué funciona tu regla? Piensa en lo que pasa antes y después de mover el disco mayor.
    }
sheet-pattern-key =
    { $question ->
       *[largest] Están todos en B, formando una torre.
        [rule] Se duplica el número anterior y se suma 1. O se eleva 2 al número de discos y se resta 1.
        [why] La torre menor tiene que moverse dos veces: primero para apartarse y luego para volver encima. Entre medias, el disco mayor se mueve una vez.
    }
sheet-cut = Recorta estos discos.
sheet-places = Apílalos en A, con el mayor abajo.
sheet-recursion =
    { $question ->
       *[steps] Supón que ya sabes llevar una torre de 3 discos a cualquier poste. ¿Cómo llevarías 4 discos de A a C en tres pasos?
        [fill] Rellena los huecos para que la función lleve n discos de src a dst, con via como poste auxiliar.
        [trace] Escribe en orden cada movimiento que hace esta llamada.
        [stop] ¿Qué pasaría sin la línea que empieza por «if»?
        [count] ¿Cuántos movimientos hace la función con n discos? ¿Por qué?
    }
sheet-recursion-key =
    { $question ->
       *[steps] Llevar los 3 discos de arriba de A a B. Mover el disco 4 de A a C. Llevar los 3 discos de B a C.
        [stop] Las llamadas seguirían con 0, −1, −2, etc., sin llegar nunca a un movimiento. Python pararía con un RecursionError.
        [count] 2 elevado a n, menos 1. Una torre necesita el doble de movimientos que la anterior y uno más, y sin discos no hay movimientos.
    }
