daily-streak =
    { $streak ->
        [0] Keine Serie
        [one] { $streak } Tag in Folge
       *[other] { $streak } Tage in Folge
    }
daily-week =
    { $count ->
        [0] In den letzten sieben Tagen keins gelöst
        [7] An jedem der letzten sieben Tage gelöst
       *[other] In den letzten sieben Tagen gelöst am { $days }
    }
daily-share = Teilen
daily-copied = Kopiert
daily-copied-aloud = Dein Ergebnis ist kopiert. Füge es in eine Nachricht ein, um es zu teilen.
daily-by-hand = Zum Teilen kopieren

daily-shared-title = Türme von Hanoi, Tagesrätsel vom { $date }
daily-shared-score =
    { $moves ->
        [one] { $stars } { $moves } Zug in { $time } (Minimum: { $par })
       *[other] { $stars } { $moves } Züge in { $time } (Minimum: { $par })
    }
daily-shared-helped =
    { $moves ->
        [one] { $moves } Zug, mit Hilfe (Minimum: { $par })
       *[other] { $moves } Züge, mit Hilfe (Minimum: { $par })
    }
daily-shared-streak =
    { $streak ->
        [0] { $marks }
        [one] { $marks } { $streak } Tag in Folge
       *[other] { $marks } { $streak } Tage in Folge
    }
