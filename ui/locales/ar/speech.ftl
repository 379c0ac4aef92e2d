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
