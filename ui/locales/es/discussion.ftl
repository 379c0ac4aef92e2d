discuss-title = Comentar
discuss-parts = Partes de la puesta en común
discuss-part =
    { $part ->
       *[counts] Resultados
        [game] Mejor partida
        [rules] Reglas
        [predictions] Predicciones
        [passes] Programas
        [mistakes] Errores
        [answer] La solución
    }
discuss-slide = { $title } (diapositiva { $number } de { $count })
discuss-previous = Anterior
discuss-next = Siguiente
discuss-counts = ¿Cuántos movimientos nos bastaron?
discuss-our-best = Lo mejor
discuss-count =
    { $pupils ->
        [one] { $pupils } estudiante hizo { $moves }
        [many] { $pupils } de estudiantes hicieron { $moves }
       *[other] { $pupils } estudiantes hicieron { $moves }
    }
discuss-game = Una de nuestras mejores partidas: { $puzzle }
discuss-move-number = Número
discuss-move = Movimiento
discuss-rules = ¿Cuáles de nuestras reglas encajan con los números?
discuss-hide = Ocultar esta regla
discuss-predictions = ¿Cuántos movimientos predijimos?
discuss-other-answers = Otras
discuss-pupils = Estudiantes
discuss-found-by = Lo hallaron
discuss-passes = ¿Cuántos de nuestros programas funcionan?
discuss-mistake = { $exercise }: ¿qué falla aquí?
discuss-made-by = Programas con este error: { $count }
