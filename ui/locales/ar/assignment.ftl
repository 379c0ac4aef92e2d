pupil-views = الواجب
pupil-bad-link = لا يمكن فتح هذا الرابط
pupil-puzzles =
    { $puzzles ->
        [zero] { $puzzles } لغز
        [one] لغز واحد
        [two] لغزان
        [few] { $puzzles } ألغاز
        [many] { $puzzles } لغزًا
       *[other] { $puzzles } لغز
    }
pupil-name = الاسم
pupil-name-about = اسمك أو رقمك. يبقى على هذا الجهاز حتى تسليم الواجب.
pupil-begin = لنبدأ
pupil-earlier = أعمال بدأت على هذا الجهاز
pupil-resume = المتابعة باسم { $name }
pupil-leave = خروج
pupil-hand-in = تسليم
pupil-place = اللغز { $number } من { $puzzles }
pupil-previous = اللغز السابق
pupil-next = اللغز التالي

pupil-results = نتائجي
pupil-results-of = نتائج { $name }
pupil-column =
    { $column ->
       *[puzzle] اللغز
        [discs] الأقراص
        [tries] المحاولات
        [best] أفضل نتيجة
    }
pupil-puzzle = اللغز { $number }
pupil-unsolved = لم يُحل بعد
pupil-finish = يمكنك اختيار سطر للعودة إليه. وعند الانتهاء، عليك الضغط على «تسليم».
pupil-predict-title = ما رأيك؟
pupil-predict-about = هل لاحظت نمطًا في أفضل نتائجك؟
pupil-predict-question =
    { $discs ->
        [zero] أقل عدد من النقلات لبرج من { $discs } قرص
        [one] أقل عدد من النقلات لبرج من قرص واحد
        [two] أقل عدد من النقلات لبرج من قرصين
        [few] أقل عدد من النقلات لبرج من { $discs } أقراص
        [many] أقل عدد من النقلات لبرج من { $discs } قرصًا
       *[other] أقل عدد من النقلات لبرج من { $discs } قرص
    }
pupil-predict = تصحيح إجاباتي
pupil-predicted =
    { $right ->
        [true]
            { $discs ->
                [zero] إجابتك عن برج من { $discs } قرص هي { $answer }، وهي صحيحة!
                [one] إجابتك عن برج من قرص واحد هي { $answer }، وهي صحيحة!
                [two] إجابتك عن برج من قرصين هي { $answer }، وهي صحيحة!
                [few] إجابتك عن برج من { $discs } أقراص هي { $answer }، وهي صحيحة!
                [many] إجابتك عن برج من { $discs } قرصًا هي { $answer }، وهي صحيحة!
               *[other] إجابتك عن برج من { $discs } قرص هي { $answer }، وهي صحيحة!
            }
       *[false]
            { $discs ->
                [zero] إجابتك عن برج من { $discs } قرص هي { $answer }. أما أقل عدد فهو { $fewest }.
                [one] إجابتك عن برج من قرص واحد هي { $answer }. أما أقل عدد فهو { $fewest }.
                [two] إجابتك عن برج من قرصين هي { $answer }. أما أقل عدد فهو { $fewest }.
                [few] إجابتك عن برج من { $discs } أقراص هي { $answer }. أما أقل عدد فهو { $fewest }.
                [many] إجابتك عن برج من { $discs } قرصًا هي { $answer }. أما أقل عدد فهو { $fewest }.
               *[other] إجابتك عن برج من { $discs } قرص هي { $answer }. أما أقل عدد فهو { $fewest }.
            }
    }
pupil-pattern = كل قرص جديد يضاعف العدد ويزيده واحدًا: ننقل البرج الأصغر، ثم القرص الجديد، ثم البرج الأصغر مرة أخرى.

hand-in-about = في هذا السطر اسمك وعملك. ويمكنك المتابعة ثم التسليم مرة أخرى.
hand-in-line = إظهاره نصًا
hand-in-copy = نسخ
hand-in-copied = تم النسخ. يمكنك لصقه في رسالة إلى معلمك أو معلمتك.
hand-in-share = مشاركة
hand-in-save = حفظ في ملف
hand-in-next-pupil = التلميذ التالي
pupil-exercises =
    { $exercises ->
        [zero] { $exercises } تمرين
        [one] تمرين واحد
        [two] تمرينان
        [few] { $exercises } تمارين
        [many] { $exercises } تمرينًا
       *[other] { $exercises } تمرين
    }
pupil-place-exercise = التمرين { $number } من { $exercises }
pupil-previous-exercise = التمرين السابق
pupil-skip = متابعة
pupil-fewer = يمكن حله بنقلات أقل.
pupil-try-again = محاولة أقصر
pupil-can-be-fewer = يمكن بأقل
pupil-passes = النتيجة
pupil-passed = ناجح
pupil-predict-once = يمكنك الإجابة مرة واحدة فقط.
pupil-rule = قاعدتي، بكلماتي
pupil-predict-keep = حفظ إجاباتي
pupil-solve-first = تم الحفظ. سيظهر إن كانت صحيحة بعد حل جميع الألغاز.
pupil-teacher-reveals = تم الحفظ. سيعرض معلمك أو معلمتك الإجابات. عليك الآن الضغط على «تسليم».
hand-in-show = عليك توجيه هذا نحو كاميرا معلمك أو معلمتك.
hand-in-too-long = عملك أطول من أن تقرأه الكاميرا. يمكنك نسخه أو حفظه ثم إرساله إلى معلمك أو معلمتك.
hand-in-code = رمز QR لعملك
lms-trouble =
    { $trouble ->
       *[absent] لم يُعثر على المنصة التعليمية، فلن تصلها درجتك. عليك الضغط على «تسليم» عند الانتهاء.
        [refused] لم تقبل المنصة التعليمية درجتك. عليك الضغط على «تسليم» قبل المغادرة.
    }
lms-score = درجتك { $score } من 100، وهي في سجل الدرجات. يمكنك اختيار سطر للعودة إليه.
