settings-title = Настройки
settings-switch =
    { $name ->
       *[sound] Звук
        [haptics] Вибрация
        [coach] Тренер
    }
settings-switch-option =
    { $state ->
       *[on] Вкл.
        [off] Выкл.
    }
settings-sound-about = Если ничего не слышно, возможно, на устройстве включён беззвучный режим или идёт звонок.
settings-coach-about = Тренер сразу скажет, если был ход получше. За партии с тренером звёзд не дают.
settings-language = Язык
settings-language-system = Как на устройстве
settings-language-about = На все языки, кроме английского, игру перевела модель ИИ.
settings-language-failed = Не удалось загрузить этот язык. Проверь связь и попробуй ещё раз.
settings-theme = Тема
settings-theme-option =
    { $theme ->
       *[system] Авто
        [light] Светлая
        [dark] Тёмная
    }
settings-motion = Анимация
settings-motion-option =
    { $motion ->
       *[system] Авто
        [full] Полная
        [reduced] Слабая
    }
settings-wording = Сообщения
settings-wording-option =
    { $wording ->
       *[brief] Кратко
        [full] Подробно
    }
