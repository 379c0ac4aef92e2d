discuss-title = Обсудить
discuss-parts = Части обсуждения
discuss-part =
    { $part ->
       *[counts] Наши ходы
        [game] Лучшая игра
        [rules] Правила
        [predictions] Прогнозы
        [passes] Программы
        [mistakes] Ошибки
        [answer] Ответ
    }
discuss-slide = { $title } (слайд { $number } из { $count })
discuss-previous = Назад
discuss-next = Далее
discuss-counts = Сколько ходов нам хватило?
discuss-our-best = Наш рекорд
discuss-count =
    { $pupils ->
        [one] { $moves } у { $pupils } ученика
        [few] { $moves } у { $pupils } учеников
        [many] { $moves } у { $pupils } учеников
       *[other] { $moves } у { $pupils } ученика
    }
discuss-game = Одна из наших лучших игр: { $puzzle }
discuss-move-number = Номер
discuss-move = Ход
discuss-rules = Какие из наших правил подходят к числам?
discuss-hide = Скрыть это правило
discuss-predictions = Сколько ходов мы предсказали?
discuss-other-answers = Другие
discuss-pupils = Ученики
discuss-found-by = Нашли
discuss-passes = Сколько наших программ работает?
discuss-mistake = { $exercise }: что здесь не так?
discuss-made-by = Программ с такой ошибкой: { $count }
