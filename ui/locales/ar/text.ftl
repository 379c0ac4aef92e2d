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

position-run = من { $first } إلى { $last }
position-peg =
    { $count ->
        [0] العمود { $peg }، فارغ.
        [1] العمود { $peg }، القرص { $discs }.
        [2] العمود { $peg }، القرصان { $discs }.
       *[other] العمود { $peg }، الأقراص { $discs }.
    }
position-peg-from-top =
    { $count ->
        [0] العمود { $peg }، فارغ.
        [1] العمود { $peg }، القرص { $discs }.
        [2] العمود { $peg }، من الأعلى، القرصان { $discs }.
       *[other] العمود { $peg }، من الأعلى، الأقراص { $discs }.
    }
position-line =
    { $count ->
        [0] { $peg }: فارغ
       *[other] { $peg }: { $discs }
    }
# The dual is genitive: every message puts $stacks after a verbal noun.
position-stack =
    { $count ->
        [1] القرص { $discs } على { $peg }
        [2] القرصين { $discs } على { $peg }
       *[other] الأقراص { $discs } على { $peg }
    }
position-stack-series = { $earlier }؛ { $next }

coach-cost =
    { $cost ->
        [zero] هذا كلّفك { $cost } نقلة.
        [one] هذا كلّفك نقلة واحدة.
        [two] هذا كلّفك نقلتين.
        [few] هذا كلّفك { $cost } نقلات.
        [many] هذا كلّفك { $cost } نقلة.
       *[other] هذا كلّفك { $cost } نقلة.
    }
coach-dead-end = هذا أدى إلى طريق مسدود.
coach-earlier-cost =
    { $cost ->
        [zero] النقلة { $number } كلّفتك { $cost } نقلة.
        [one] النقلة { $number } كلّفتك نقلة واحدة.
        [two] النقلة { $number } كلّفتك نقلتين.
        [few] النقلة { $number } كلّفتك { $cost } نقلات.
        [many] النقلة { $number } كلّفتك { $cost } نقلة.
       *[other] النقلة { $number } كلّفتك { $cost } نقلة.
    }
coach-earlier-dead-end = النقلة { $number } أدت إلى طريق مسدود.
coach-better = الأفضل: التراجع، ثم نقل القرص { $disc } من { $from } إلى { $to }.

slip-opening-odd = إذا كان عدد الأقراص فرديًا، يبدأ القرص 1 بالذهاب إلى الهدف.
slip-opening-even = إذا كان عدد الأقراص زوجيًا، يبدأ القرص 1 بالذهاب إلى العمود المساعد.
slip-there-and-back = تحرك القرص { $disc } مرتين متتاليتين، وعاد إلى حيث كان.
slip-settled = كان القرص { $disc } في مكانه الصحيح، وكذلك كل قرص أكبر منه.
slip-way-was-clear = كان الطريق مفتوحًا أمام القرص { $disc } إلى { $to }.
slip-set-back = كان الهدف نقل القرص { $disc } إلى { $to }، مع وضع { $stacks } بعيدًا عن طريقه.
slip-better = كان الأفضل نقل القرص { $disc } من { $from } إلى { $to }.

why-title = لماذا هذه النقلة؟
why-first = يجب أن يصل القرص { $disc } إلى { $to }.
why-next = ومن أجل ذلك، يذهب القرص { $disc } إلى { $to }.
why-now = إذن الآن: القرص { $disc } من { $from } إلى { $to }.
why-waits =
    { $count ->
        [1] أولًا ينتظر القرص { $discs } على { $peg }.
        [2] أولًا ينتظر القرصان { $discs } على { $peg }.
       *[other] أولًا تنتظر الأقراص { $discs } على { $peg }.
    }
why-waits-apart = نبدأ بوضع { $stacks }.
why-choose = يمكنك اختيار هدف ليبقى رسمه على اللوحة في أثناء اللعب للوصول إليه.
why-aim = هدفك: نقل القرص { $disc } إلى { $to }.
why-aim-ready = لننظر إلى القرص { $disc }: طريقه إلى { $to } مفتوح.
why-reached = وصل القرص { $disc } إلى { $to }. كان هذا هدفك، أحسنت!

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

unplayable-not-a-code = هذا ليس رمز لغز. الرمز يشبه classic-CCA-AAC، وفيه القواعد، ثم البداية، ثم الهدف.
unplayable-unknown-rules = لا توجد قواعد اسمها «{ $text }». يجب أن يبدأ الرمز بكلمة classic أو reve أو cyclic أو anticyclic أو adjacent، أو بنقلة ممنوعة مثل noAC.
unplayable-not-a-position = النص «{ $text }» لا يبيّن أماكن الأقراص. يجب كتابة حرف عمود لكل قرص، مثل CCA، أو كتابة برج، مثل { "\u2066" }5A{ "\u2069" }.
unplayable-disc-mismatch =
    { $start ->
        [zero] في البداية { $start } قرص، لكن عدد أقراص الهدف { $goal }. هل ينقص جزء من الرمز؟
        [one] في البداية قرص واحد، لكن عدد أقراص الهدف { $goal }. هل ينقص جزء من الرمز؟
        [two] في البداية قرصان، لكن عدد أقراص الهدف { $goal }. هل ينقص جزء من الرمز؟
        [few] في البداية { $start } أقراص، لكن عدد أقراص الهدف { $goal }. هل ينقص جزء من الرمز؟
        [many] في البداية { $start } قرصًا، لكن عدد أقراص الهدف { $goal }. هل ينقص جزء من الرمز؟
       *[other] في البداية { $start } قرص، لكن عدد أقراص الهدف { $goal }. هل ينقص جزء من الرمز؟
    }
unplayable-missing-peg = هذا الرمز يستخدم العمود { $peg }، لكن في قواعده ثلاثة أعمدة فقط.
unplayable-disc-count = عدد الأقراص في هذا النوع من الألغاز من 1 إلى { $most }.
unplayable-too-long =
    { $most ->
        [zero] يحتاج هذا اللغز إلى أكثر من { $most } نقلة! لنجرّب أقراصًا أقل.
        [one] يحتاج هذا اللغز إلى أكثر من نقلة واحدة! لنجرّب أقراصًا أقل.
        [two] يحتاج هذا اللغز إلى أكثر من نقلتين! لنجرّب أقراصًا أقل.
        [few] يحتاج هذا اللغز إلى أكثر من { $most } نقلات! لنجرّب أقراصًا أقل.
        [many] يحتاج هذا اللغز إلى أكثر من { $most } نقلة! لنجرّب أقراصًا أقل.
       *[other] يحتاج هذا اللغز إلى أكثر من { $most } نقلة! لنجرّب أقراصًا أقل.
    }
unplayable-unreachable = بهذه القواعد، لن تصل الأقراص إلى الهدف أبدًا.
unplayable-nothing-to-do = البداية هي الهدف نفسه. يجب تغيير أحدهما.
unplayable-search-failed = لم تستطع اللعبة إيجاد الحل. يُرجى التحقق من الاتصال والمحاولة مجددًا، أو تقليل الأقراص.

fault-puzzle-count = عدد الألغاز في الواجب من 1 إلى { $most }.
fault-puzzle = لا يمكن وضع اللغز { $number } في الواجب. { $why }
fault-title =
    { $most ->
        [zero] يجب ألا يزيد العنوان على { $most } حرف.
        [one] يجب ألا يزيد العنوان على حرف واحد.
        [two] يجب ألا يزيد العنوان على حرفين.
        [few] يجب ألا يزيد العنوان على { $most } أحرف.
        [many] يجب ألا يزيد العنوان على { $most } حرفًا.
       *[other] يجب ألا يزيد العنوان على { $most } حرف.
    }
fault-name =
    { $most ->
        [zero] يُرجى كتابة اسمك أو رقمك، بما لا يزيد على { $most } حرف.
        [one] يُرجى كتابة اسمك أو رقمك، بما لا يزيد على حرف واحد.
        [two] يُرجى كتابة اسمك أو رقمك، بما لا يزيد على حرفين.
        [few] يُرجى كتابة اسمك أو رقمك، بما لا يزيد على { $most } أحرف.
        [many] يُرجى كتابة اسمك أو رقمك، بما لا يزيد على { $most } حرفًا.
       *[other] يُرجى كتابة اسمك أو رقمك، بما لا يزيد على { $most } حرف.
    }
fault-not-a-number = يُرجى الإجابة عن كل سؤال بعدد صحيح.
fault-work-full = لا يتسع هذا الواجب لنقلات أخرى. يمكنك تسليمه كما هو.
fault-device-full =
    { $most ->
        [zero] امتلأ هذا الجهاز بأعمال { $most } تلميذ. يمكنك حذف بعضها من «الصف» في «التدريس».
        [one] امتلأ هذا الجهاز بأعمال تلميذ واحد. يمكنك حذف بعضها من «الصف» في «التدريس».
        [two] امتلأ هذا الجهاز بأعمال تلميذين. يمكنك حذف بعضها من «الصف» في «التدريس».
        [few] امتلأ هذا الجهاز بأعمال { $most } تلاميذ. يمكنك حذف بعضها من «الصف» في «التدريس».
        [many] امتلأ هذا الجهاز بأعمال { $most } تلميذًا. يمكنك حذف بعضها من «الصف» في «التدريس».
       *[other] امتلأ هذا الجهاز بأعمال { $most } تلميذ. يمكنك حذف بعضها من «الصف» في «التدريس».
    }
fault-too-much-text = هذا أكبر من { $megabytes } ميغابايت. يُرجى إضافة التسليمات على دفعات أصغر.
fault-address = يُرجى كتابة العنوان كاملًا، وفي أوله { "\u2066" }https://{ "\u2069" }

refused-empty-peg = العمود { $peg } فارغ.
refused-onto-smaller = القرص { $disc } أكبر من القرص { $smaller }، فلا يوضع فوقه.
refused-forbidden = الطريق من { $from } إلى { $to } مغلق.
refused-by-rules = قواعد «{ $rules }» لا تسمح بالنقل من { $from } إلى { $to }.
refused-not-a-move = يُرجى كتابة عمودين مختلفين، مثل «{ "\u2066" }a c{ "\u2069" }» أو «{ "\u2066" }1 3{ "\u2069" }».
refused-no-such-move = لا توجد نقلة بهذا الرقم. يُرجى كتابة عدد صحيح من 0 إلى رقم آخر نقلة.
refused-ambiguous-number = قد تكون هذه العلامة فاصلة عشرية أو فاصلة آلاف. يُرجى كتابة العدد من دونها.
refused-bad-link = لا يمكن قراءة هذا الجزء من الرابط: { $part }
refused-nothing-to-review = عليك إنهاء جولة أولًا، ثم يمكنك مراجعتها.
refused-already-solved = لقد حللت هذا اللغز. يمكنك لعبه مرة أخرى بزر «من جديد».
refused-only-try = لقد حللت هذا اللغز.
refused-nothing-to-undo = لا توجد نقلة للتراجع عنها.
refused-nothing-to-redo = لا توجد نقلة لإعادتها.
refused-not-allowed = هذا غير متاح هنا.
refused-still-holding = ما زال القرص { $disc } في يدك.

reading-holding = في يدك القرص { $disc } من { $from }.
reading-goal = الهدف: وضع { $stacks }.
reading-solved = اكتمل الحل.
reading-count =
    { $moves ->
        [zero] { $moves } نقلة في { $time }، وأقل عدد ممكن { $par }.
        [one] نقلة واحدة في { $time }، وأقل عدد ممكن { $par }.
        [two] نقلتان في { $time }، وأقل عدد ممكن { $par }.
        [few] { $moves } نقلات في { $time }، وأقل عدد ممكن { $par }.
        [many] { $moves } نقلة في { $time }، وأقل عدد ممكن { $par }.
       *[other] { $moves } نقلة في { $time }، وأقل عدد ممكن { $par }.
    }
reading-moves =
    { $moves ->
        [zero] { $moves } نقلة في { $time }.
        [one] نقلة واحدة في { $time }.
        [two] نقلتان في { $time }.
        [few] { $moves } نقلات في { $time }.
        [many] { $moves } نقلة في { $time }.
       *[other] { $moves } نقلة في { $time }.
    }
reading-tower = { $game }، إلى العمود { $goal }.
fault-too-many-classes = بلغ عدد الصفوف على هذا الجهاز { $most }. يلزم تصدير صف قديم وحذفه أولًا.
name-with-class = { $title } · { $class }
