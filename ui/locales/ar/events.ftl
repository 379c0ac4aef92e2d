event-lifted = رفعت القرص { $disc }.
event-lifted-block =
    { $discs ->
        [zero] رفعت كتلة من { $discs } قرص.
        [one] رفعت كتلة من قرص واحد.
        [two] رفعت كتلة من قرصين.
        [few] رفعت كتلة من { $discs } أقراص.
        [many] رفعت كتلة من { $discs } قرصًا.
       *[other] رفعت كتلة من { $discs } قرص.
    }
event-put-back = عاد القرص { $disc } إلى { $peg }.
event-moved = القرص { $disc }، من { $from } إلى { $to }.
event-undone = تراجع: عاد القرص { $disc } إلى { $to }.
event-redone = إعادة: القرص { $disc }، من { $from } إلى { $to }.
event-dead-end = طريق مسدود! لا يمكن الوصول إلى الهدف من هنا. يمكنك العودة بزر «تراجع».
event-stray-tower = برج كامل على { $peg }، ما أجمله! لكن مكانه على { $goal }، فلنواصل.
event-hinted = تلميح: نقل القرص { $disc } من { $from } إلى { $to }.
event-jumped = النقلة { $moves } من { $historyLength }.
event-jumped-to-start = عند البداية.
event-solved =
    { $moves ->
        [zero] اكتمل الحل في { $moves } نقلة.
        [one] اكتمل الحل في نقلة واحدة.
        [two] اكتمل الحل في نقلتين.
        [few] اكتمل الحل في { $moves } نقلات.
        [many] اكتمل الحل في { $moves } نقلة.
       *[other] اكتمل الحل في { $moves } نقلة.
    }
event-reviewing = المراجعة جارية
event-started-tower = جولة جديدة: { $game }، إلى العمود { $goal }.
event-started-puzzle = جولة جديدة: { $game }.
event-par = أقل عدد ممكن: { $par }.
event-started-practice = تمرين، من النقلة { $number }. لا يُحسب رقمًا قياسيًا.
event-restored =
    { $moves ->
        [zero] عدنا إلى الجولة السابقة: { $game }، { $moves } نقلة.
        [one] عدنا إلى الجولة السابقة: { $game }، نقلة واحدة.
        [two] عدنا إلى الجولة السابقة: { $game }، نقلتان.
        [few] عدنا إلى الجولة السابقة: { $game }، { $moves } نقلات.
        [many] عدنا إلى الجولة السابقة: { $game }، { $moves } نقلة.
       *[other] عدنا إلى الجولة السابقة: { $game }، { $moves } نقلة.
    }
event-resumed =
    { $moves ->
        [zero] أهلًا بعودتك: { $game }، { $moves } نقلة.
        [one] أهلًا بعودتك: { $game }، نقلة واحدة.
        [two] أهلًا بعودتك: { $game }، نقلتان.
        [few] أهلًا بعودتك: { $game }، { $moves } نقلات.
        [many] أهلًا بعودتك: { $game }، { $moves } نقلة.
       *[other] أهلًا بعودتك: { $game }، { $moves } نقلة.
    }
event-resumed-solved =
    { $moves ->
        [zero] أهلًا بعودتك: { $game }، اكتمل الحل في { $moves } نقلة.
        [one] أهلًا بعودتك: { $game }، اكتمل الحل في نقلة واحدة.
        [two] أهلًا بعودتك: { $game }، اكتمل الحل في نقلتين.
        [few] أهلًا بعودتك: { $game }، اكتمل الحل في { $moves } نقلات.
        [many] أهلًا بعودتك: { $game }، اكتمل الحل في { $moves } نقلة.
       *[other] أهلًا بعودتك: { $game }، اكتمل الحل في { $moves } نقلة.
    }
event-auto-solving = الحل التلقائي يعمل. يمكنك رفع قرص للمتابعة بنفسك.
event-replaying = إعادة العرض جارية. يمكنك رفع قرص للمتابعة بنفسك.
event-advanced =
    { $moves ->
        [zero] { $moves } نقلة حتى الآن.
        [one] نقلة واحدة حتى الآن.
        [two] نقلتان حتى الآن.
        [few] { $moves } نقلات حتى الآن.
        [many] { $moves } نقلة حتى الآن.
       *[other] { $moves } نقلة حتى الآن.
    }
event-paused = توقف مؤقت عند النقلة { $moves }.
event-stopped = تم الإيقاف.
event-auto-solve-stopped = توقف الحل التلقائي.
event-sound-on = الصوت يعمل.
event-sound-off = الصوت مكتوم.
event-records-cleared = مُسحت النتائج.
event-records-restored = استُعيدت النتائج.
event-import-undone = تم التراجع عن الاستيراد. كل ما لعبته بنفسك ما زال هنا.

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

detail-targets = يمكن نقله من { $from } إلى { $targets }.
detail-no-target = لا يمكن إلا إرجاعه إلى { $from }.
detail-on-disc = وهو فوق القرص { $under }.
detail-alone = وهو وحده على { $peg }.
detail-moves =
    { $moves ->
        [zero] { $moves } نقلة.
        [one] نقلة واحدة.
        [two] نقلتان.
        [few] { $moves } نقلات.
        [many] { $moves } نقلة.
       *[other] { $moves } نقلة.
    }
detail-count =
    { $moves ->
        [zero] { $moves } نقلة، وأقل عدد ممكن { $par }.
        [one] نقلة واحدة، وأقل عدد ممكن { $par }.
        [two] نقلتان، وأقل عدد ممكن { $par }.
        [few] { $moves } نقلات، وأقل عدد ممكن { $par }.
        [many] { $moves } نقلة، وأقل عدد ممكن { $par }.
       *[other] { $moves } نقلة، وأقل عدد ممكن { $par }.
    }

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
