language-name = العربية
app-title = برج هانوي
app-short-title = برج هانوي
app-description = برج هانوي: للّعب والتعلّم والتعليم.
app-loading = جارٍ تحميل اللعبة…
app-views = الأقسام
app-view =
    { $name ->
       *[play] اللعب
        [learn] التعلّم
        [puzzles] الألغاز
        [records] النتائج
    }
app-tools = الخيارات
app-mute = كتم الصوت
app-close = إغلاق
app-thinking = جارٍ التفكير…

not-loaded-title = تعذّر التحميل
not-loaded = تعذّر تحميل هذا الجزء من اللعبة. يُرجى التحقق من الاتصال والمحاولة مجددًا، أو إعادة التحميل.
not-loaded-retry = المحاولة مجددًا

label-as-sentence = { $label }.
# The right-to-left mark keeps a list of bare numbers in reading order.
list-separator = { "،\u200F " }
seconds-short = { $seconds } ث
difficulty =
    { $difficulty ->
       *[easy] سهل
        [medium] متوسط
        [hard] صعب
        [expert] للخبراء
    }
stars-earned = { $stars } من 3 نجوم
disc-count =
    { $discs ->
        [zero] { $discs } قرص
        [one] قرص واحد
        [two] قرصان
        [few] { $discs } أقراص
        [many] { $discs } قرصًا
       *[other] { $discs } قرص
    }
discs-and-par =
    { $discs ->
        [zero] { $discs } قرص، أقل عدد نقلات: { $par }
        [one] قرص واحد، أقل عدد نقلات: { $par }
        [two] قرصان، أقل عدد نقلات: { $par }
        [few] { $discs } أقراص، أقل عدد نقلات: { $par }
        [many] { $discs } قرصًا، أقل عدد نقلات: { $par }
       *[other] { $discs } قرص، أقل عدد نقلات: { $par }
    }
# The duals are genitive: every message puts this after a preposition.
duration =
    { $minutes ->
        [0] { "" }
        [one] دقيقة واحدة و
        [two] دقيقتين و
        [few] { $minutes } دقائق و
        [many] { $minutes } دقيقة و
       *[other] { $minutes } دقيقة و
    }{ $seconds ->
        [zero] { $seconds } ثانية
        [one] ثانية واحدة
        [two] ثانيتين
        [few] { $seconds } ثوانٍ
        [many] { $seconds } ثانية
       *[other] { $seconds } ثانية
    }

failure-to-start = تعذّر بدء اللعبة. يُرجى التحقق من الاتصال وإعادة التحميل، أو تجربة متصفح أحدث.
failure-in-frame = قد لا يُسمح بتشغيلها داخل صفحة أخرى. يمكنك فتحها وحدها.
failure-in-play = توقفت اللعبة فجأة. يمكنك إعادة التحميل والمتابعة من آخر ما حُفظ.
failure-reload = إعادة التحميل
failure-open = فتح اللعبة
