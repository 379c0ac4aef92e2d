language-name = العربية
app-title = برج هانوي
app-short-title = برج هانوي
app-description = برج هانوي: للّعب والتعلّم والتعليم.
app-loading = جارٍ تحميل اللعبة…
app-views = الأقسام
app-view =
    { $name ->
       *[play] اللعب
        [puzzles] الألغاز
        [learn] التعلّم
        [teach] التدريس
        [records] النتائج
    }
teach-pages = الصفحة
teach-page =
    { $page ->
       *[class] الصف
        [checker] الفاحص
    }
app-tools = الخيارات
app-mute = كتم الصوت
app-close = إغلاق
app-thinking = جارٍ التفكير…

not-loaded-title = تعذّر التحميل
not-loaded = تعذّر تحميل هذا الجزء من اللعبة. يُرجى التحقق من الاتصال والمحاولة مجددًا، أو إعادة التحميل.
not-loaded-retry = المحاولة مجددًا

not-shown-title = حدث خطأ ما
not-shown = تعذّر عرض هذا الجزء من اللعبة. يُرجى المحاولة مجددًا، أو الانتقال إلى صفحة أخرى.

failure-to-start = تعذّر بدء اللعبة. يُرجى التحقق من الاتصال وإعادة التحميل، أو تجربة متصفح أحدث.
failure-in-frame = قد لا يُسمح بتشغيلها داخل صفحة أخرى. يمكنك فتحها وحدها.
failure-in-play = توقفت اللعبة فجأة. يمكنك إعادة التحميل والمتابعة من آخر ما حُفظ.
failure-reload = إعادة التحميل
failure-open = فتح اللعبة

help-title = طريقة اللعب
help-rule-goal = ننقل البرج كله إلى عمود الهدف.
help-rule-one-disc = ننقل قرصًا واحدًا في كل مرة، من أعلى العمود.
help-rule-smaller = لا نضع أبدًا قرصًا فوق قرص أصغر منه.
help-moving =
    { $input ->
        [touch] نلمس عمودًا لنرفع أعلى قرص فيه، ثم نلمس عمودًا آخر لنضعه. أو نسحب القرص مباشرة.
       *[mouse] نسحب القرص إلى عموده الجديد، أو ننقر على عمود ثم على آخر. ويمكن أيضًا كتابة النقلات فوق سجل النقلات.
        [keys] نضغط رقم عمود لنرفع أعلى قرص فيه، ثم رقم عمود آخر لنضعه. ويمكن أيضًا كتابة النقلات فوق سجل النقلات.
    }
help-put-back = لإرجاع القرص، نختار العمود نفسه مرة أخرى.
help-scoring = لك ثلاث نجوم إذا حللت اللغز بأقل عدد ممكن من النقلات، ونجمتان إذا لم تتجاوز الزيادة نصف ذلك العدد. التلميحات والحل التلقائي لمساعدتك، لكن لا نجوم للجولة التي تُستخدم فيها.
help-puzzles = بعد الفوز، تبيّن لك «المراجعة» أين كان يمكنك توفير نقلات. وفي «الألغاز» بدايات وأهداف أخرى للتجربة.

help-keys = المفاتيح، عند التركيز على اللوحة
help-column-key = المفتاح
help-column-action = الوظيفة
help-row-aloud = { $action }: { $keys }.
help-action-peg = الرفع من عمود أو الوضع عليه (وكذلك من A إلى D)
help-action-choose = اختيار عمود، ثم الرفع أو الوضع
help-action-put-back = إرجاع القرص، أو إيقاف الحل التلقائي، أو العودة إلى اللوحة
help-action-hint = تلميح
help-action-why = لماذا؟ الأهداف وراء التلميح
help-action-nudge = توجيه: الهدف الكبير التالي، دون كشف النقلة
help-action-undo = تراجع، إعادة (وكذلك { "\u2066" }Ctrl+Z{ "\u2069" } و{ "\u2066" }Ctrl+Shift+Z{ "\u2069" })
help-action-restart = البدء من جديد
help-action-auto-solve = حل تلقائي، أو إيقاف مؤقت، أو استئناف
help-action-step = خطوة إلى الوراء أو إلى الأمام
help-action-board = قراءة اللوحة كلها
help-action-goal = قراءة الهدف
help-action-status = الحالة: النقلات والوقت
help-action-repeat = تكرار آخر رسالة
help-action-zoom = تكبير النص أو تصغيره
help-action-mute = كتم الصوت
help-action-help = هذه التعليمات
key-enter = Enter
key-escape = Esc
key-with-shift = { "\u2066" }Shift+{ $key }{ "\u2069" }
key-with-control = { "\u2066" }Ctrl+{ $key }{ "\u2069" }

key-left = السهم الأيسر
key-right = السهم الأيمن
key-comma = الفاصلة
key-full-stop = النقطة
key-question-mark = علامة الاستفهام
key-control-plus = كنترول مع زائد
key-control-minus = كنترول مع ناقص
