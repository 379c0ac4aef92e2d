name-chapter =
    { $chapter ->
       *[gather] التجميع
        [scatter] التوزيع
        [rearrange] إعادة الترتيب
        [detour] الالتفاف
        [adjacent] الجيران
        [cyclic] ندور وندور
        [anticyclic] عكس التيار
        [forbidden] طرق مغلقة
        [reve] العمود الرابع
    }
name-in-chapter = { $chapter } { $number }
name-daily = لغز اليوم
name-daily-of = لغز اليوم، { $date }
name-untitled = لغز
name-by-size =
    { $discs ->
        [zero] { $discs } قرص، { $rules }
        [one] قرص واحد، { $rules }
        [two] قرصان، { $rules }
        [few] { $discs } أقراص، { $rules }
        [many] { $discs } قرصًا، { $rules }
       *[other] { $discs } قرص، { $rules }
    }
name-game =
    { $discs ->
        [zero] { $rules }، { $discs } قرص
        [one] { $rules }، قرص واحد
        [two] { $rules }، قرصان
        [few] { $rules }، { $discs } أقراص
        [many] { $rules }، { $discs } قرصًا
       *[other] { $rules }، { $discs } قرص
    }
name-game-with-title =
    { $discs ->
        [zero] { $title }، { $rules }، { $discs } قرص
        [one] { $title }، { $rules }، قرص واحد
        [two] { $title }، { $rules }، قرصان
        [few] { $title }، { $rules }، { $discs } أقراص
        [many] { $title }، { $rules }، { $discs } قرصًا
       *[other] { $title }، { $rules }، { $discs } قرص
    }

name-assignment = واجب
name-restriction =
    { $condition ->
       *[help] بلا مساعدة
        [par] أقل عدد من النقلات مخفي
        [undo] بلا تراجع
        [retries] محاولة واحدة
    }
