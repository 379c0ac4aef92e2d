copy-button =
    { $kind ->
       *[code] Копировать код
        [link] Копировать ссылку
    }
copy-done = Скопировано: { $content }
copy-refused = Скопировать не получилось. Это можно сделать вручную: { $content }
save-failed = Не удалось сохранить файл: { $reason }.
