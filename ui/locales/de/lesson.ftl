learn-pages = Seite
learn-page =
    { $page ->
        [course] Kurs
       *[lesson] Lektion
        [workshop] Werkstatt
        [temple] Tempel
        [about] Wissen
    }

lesson-discs = Scheiben
lesson-move = Zug
lesson-calls = Aufrufe bisher
lesson-total = von { $total }
lesson-to-start = Zum Anfang
lesson-to-end = Zum Ende
lesson-run = Starten
lesson-scrubber = Stelle in der Lösung
lesson-place = Zug { $made } von { $total }
lesson-go-to = Gehe zu Zug
lesson-skip-call = Aufruf überspringen
lesson-step-by = Schrittweite
lesson-stride =
    { $stride ->
       *[move] Je Zug
        [call] Je Aufruf
        [line] Je Zeile
    }
lesson-options = Mehr Optionen
lesson-present = Vorführen
lesson-leave-present = Vorführen beenden
lesson-blank = Der Bildschirm ist schwarz. Jede Taste holt die Lektion zurück.
lesson-panels = Anzeige
lesson-panel =
    { $panel ->
       *[method] Methode
        [code] Code
        [stack] Stapel
        [tree] Baum
        [map] Karte
    }
lesson-stacks = Die Scheiben auf jedem Stab
lesson-methods = Methode
lesson-method =
    { $method ->
       *[recursive] Rekursiv
        [parity] Parität
        [pairs] Paare
        [binary] Binär
    }
lesson-only-recursive = „Parität“, „Paare“ und „Binär“ gibt es nur bei den klassischen Regeln.
lesson-no-method = Die Methoden versetzen einen ganzen Turm, auf drei Stäben oder in der Variante „Vier Stäbe“. Keine passt zu diesem Rätsel.

predict = Vorhersage
predict-name = Vorhersage des nächsten Zugs
predict-how = Welcher Zug kommt wohl als Nächstes? Mach ihn auf dem Spielfeld.
predict-score = { $right } von { $tried } richtig
predict-next = als Nächstes
predict-parity =
    { $smallest ->
        [true] Der nächste Zug hat eine ungerade Nummer.
       *[false] Der nächste Zug hat eine gerade Nummer.
    }
predict-pairs = Als Nächstes sind { $pair } dran.

lesson-started =
    { $total ->
        [one] { $game }: { $total } Zug.
       *[other] { $game }: { $total } Züge.
    }
lesson-back = Zurück zu Zug { $made }.
lesson-playing = Läuft.
lesson-paused = Pause.
lesson-guess-right = Ja, so zieht auch die Methode.
lesson-guess-wrong = Die Methode zieht Scheibe { $disc } nicht nach { $to }.
lesson-last-move = Das ist der letzte Zug.
lesson-over =
    { $touch ->
        [true] Das war der letzte Zug.
       *[false] Das war der letzte Zug. Mit der Taste N geht es von vorn los.
    }

# Every sentence takes these as an accusative object, so no verb has to agree with them.
why-discs =
    { $count ->
        [0] null Scheiben
        [1] Scheibe { $top }
        [2] die Scheiben { $top } und { $base }
       *[other] die Scheiben { $top } bis { $base }
    }
why-first-call = Der erste Aufruf soll { $discs } von { $from } nach { $to } bringen.
why-new-call = Um { $callerDiscs } von { $callerFrom } nach { $callerTo } zu versetzen, bringt ein neuer Aufruf { $discs } von { $from } nach { $to }.
why-test =
    { $isBase ->
        [true] Die Scheibenzahl ist { $count }. Das ist der Basisfall, also startet der Aufruf keinen weiteren.
       *[false] Die Scheibenzahl ist { $count }. Das ist nicht der Basisfall, also läuft der Aufruf weiter.
    }
why-test-allowed = Der Aufruf prüft, ob eine Scheibe direkt von { $from } nach { $to } darf.
why-calling = Der Aufruf für { $discs } braucht hier einen neuen Aufruf und wartet auf ihn.
why-return = Der Aufruf hat { $discs } von { $from } nach { $to } gebracht. Er kehrt zu Zeile { $line } des Aufrufs zurück, der ihn gestartet hat.
why-empty-return = Es gibt nichts zu versetzen, also kehrt der Aufruf sofort zu Zeile { $line } des Aufrufs zurück, der ihn gestartet hat.
why-last-return = Der erste Aufruf hat { $discs } von { $from } nach { $to } gebracht und kehrt zurück. Das Programm ist zu Ende.
why-unhindered = Nichts ist im Weg, also zieht Scheibe { $disc } von { $from } nach { $to }.
why-cross =
    { $stage ->
       *[none] Der Aufruf hat { $rest } weggeräumt, also zieht Scheibe { $disc } von { $from } nach { $to }.
        [park] Etappe: { $part } auf { $partTo } parken. Der Aufruf hat { $rest } weggeräumt, also zieht Scheibe { $disc } von { $from } nach { $to }.
        [carry] Etappe: { $part } mit drei Stäben nach { $partTo } bringen. Der Aufruf hat { $rest } weggeräumt, also zieht Scheibe { $disc } von { $from } nach { $to }.
        [fetch] Etappe: { $part } von { $partFrom } holen. Der Aufruf hat { $rest } weggeräumt, also zieht Scheibe { $disc } von { $from } nach { $to }.
    }
why-lone =
    { $stage ->
       *[none] Ein Turm aus einer Scheibe braucht keinen weiteren Aufruf, also zieht Scheibe { $disc } von { $from } nach { $to }.
        [park] Etappe: { $part } auf { $partTo } parken. Ein Turm aus einer Scheibe braucht keinen weiteren Aufruf, also zieht Scheibe { $disc } von { $from } nach { $to }.
        [carry] Etappe: { $part } mit drei Stäben nach { $partTo } bringen. Ein Turm aus einer Scheibe braucht keinen weiteren Aufruf, also zieht Scheibe { $disc } von { $from } nach { $to }.
        [fetch] Etappe: { $part } von { $partFrom } holen. Ein Turm aus einer Scheibe braucht keinen weiteren Aufruf, also zieht Scheibe { $disc } von { $from } nach { $to }.
    }
why-halfway = Der Zug von { $from } nach { $goal } ist nicht erlaubt, also zieht Scheibe { $disc } erst einmal von { $from } nach { $to }.
why-onward = Der Weg ist frei, also zieht Scheibe { $disc } von { $from } nach { $to }. Damit endet ihre Reise, die auf { $start } begann.
why-parity-start =
    { $odd ->
        [true] Die Scheibenzahl ist ungerade, also wandert Scheibe 1 im Kreis von { $first } über { $second } und { $third } wieder nach { $first }.
       *[false] Die Scheibenzahl ist gerade, also wandert Scheibe 1 im Kreis von { $first } über { $second } und { $third } wieder nach { $first }.
    }
why-parity-odd-move = Bei ungeraden Zügen rückt Scheibe 1 im Kreis einen Schritt weiter, also von { $from } nach { $to }.
why-parity-even-move = Bei geraden Zügen bleibt Scheibe 1 liegen, und es gibt nur einen anderen Zug: Scheibe { $disc } von { $from } nach { $to }.
why-pairs-start = Die Stabpaare kommen reihum dran, zuerst { $pair }.
why-pairs = Jetzt sind { $pair } dran, und zwischen ihnen ist nur ein Zug erlaubt: Scheibe { $disc } von { $from } nach { $to }.
why-binary-start = Die Züge werden binär gezählt: Die niederwertigste 1 zeigt, welche Scheibe zieht.
why-binary = In der Binärdarstellung von { $made } ist Bit { $disc } die niederwertigste 1. Dieses Bit kippt auch im Gray-Code, also zieht Scheibe { $disc } von { $from } nach { $to }.
why-search-start = Zu diesem Rätsel passt keine Methode, deshalb hat der Computer einen kürzesten Weg berechnet.
why-search = Die Berechnung zeigt: Das Ziel rückt einen Zug näher, wenn Scheibe { $disc } von { $from } nach { $to } zieht.

code-title = Code
code-language = Sprache
code-language-option =
    { $language ->
       *[pseudocode] Pseudocode
        [python] Python
        [java] Java
        [c] C
        [javascript] JavaScript
    }
code-base = Basisfall
code-base-option = Ende bei n = { $discs }
code-copy = Kopieren
code-copied = Vollständiges Programm kopiert.
code-classic =
    turm(n, von, nach, über):
      wenn n = { $base }:
        ziehe 1 von → nach
        zurück
      turm(n−1, von, über, nach)
      ziehe n von → nach
      turm(n−1, über, nach, von)
code-restricted =
    turm(n, von, nach, über):
      wenn von → nach erlaubt:
        rest(von, über)
        ziehe n von → nach
        rest(über, nach)
      sonst:
        rest(von, nach)
        ziehe n von → über
        rest(nach, von)
        ziehe n über → nach
        rest(von, nach)
      zurück
    rest(a, b):
      wenn n > 1: turm(n−1, a, b)
code-frame-stewart =
    vier(scheiben, von, nach):
      wenn nur eine: ziehe; zurück
      teile in obere und untere
      vier(obere, von, ablage)
      drei(untere, von, nach)
      vier(obere, ablage, nach)
    drei(scheiben, von, nach):
      wenn nur eine: ziehe; zurück
      drei(kleinere, von, über)
      ziehe größte von → nach
      drei(kleinere, über, nach)
code-keywords = wenn, sonst, zurück
code-current-line = (aktuelle Zeile)
stack-title = Aufrufstapel
stack-call-tower = turm({ $base }, { $from }, { $to }, { $via })
stack-call-three = drei({ $discs }, { $from }, { $to })
stack-call-four = vier({ $discs }, { $from }, { $to })
stack-call-aloud =
    { $count ->
        [0] Null Scheiben von { $from } nach { $to }:
        [1] Scheibe { $top } von { $from } nach { $to }:
        [2] Scheiben { $top } und { $base } von { $from } nach { $to }:
       *[other] Scheiben { $top } bis { $base } von { $from } nach { $to }:
    }
# "Weiter nach Zeile 7" could mean "on to line 7".
stack-state =
    { $state ->
       *[waiting] wartet in Zeile { $line }
        [running] läuft
        [returning] kehrt zurück
    }
tree-title = Aufrufbaum
tree-state =
    { $state ->
       *[finished] fertig
        [running] läuft
        [waiting] wartet
    }
tree-name = Gezeigte Aufrufe, ab dem für Scheibe { $disc }: { $finished } fertig, { $running } laufend, { $waiting } wartend.

parity-circuit = Scheibe 1 wandert im Kreis von { $first } über { $second } und { $third } wieder nach { $first }.
parity-odd-moves =
    { $odd ->
        [true] Ungerade Züge: Scheibe 1 rückt einen Schritt weiter im Kreis { $first } → { $second } → { $third } → { $first }, denn die Scheibenzahl ist ungerade.
       *[false] Ungerade Züge: Scheibe 1 rückt einen Schritt weiter im Kreis { $first } → { $second } → { $third } → { $first }, denn die Scheibenzahl ist gerade.
    }
parity-even-moves = Gerade Züge: den einzigen erlaubten Zug machen, bei dem Scheibe 1 liegen bleibt.
parity-otherwise =
    { $odd ->
        [true] Bei gerader Scheibenzahl ginge es andersherum.
       *[false] Bei ungerader Scheibenzahl ginge es andersherum.
    }
pairs-rule =
    Die Paare immer wieder in dieser Reihenfolge durchgehen und jeweils den einzigen erlaubten Zug zwischen den beiden Stäben machen. { $odd ->
        [true] Bei gerader Scheibenzahl tauschen die ersten beiden Paare die Plätze.
       *[false] Bei ungerader Scheibenzahl tauschen die ersten beiden Paare die Plätze.
    }
binary-rule = Jedes Bit steht für eine Scheibe, Scheibe 1 ist ganz rechts. Welche Scheibe zieht, zeigt die niederwertigste 1 der Zugnummer. Im Gray-Code ist es das einzige Bit, das sich ändert.
binary-pegs = Die Stäbe
binary-peg-rule = Den Wert der niederwertigsten 1 einmal von der Zugnummer abziehen und einmal zu ihr addieren. Beide Ergebnisse durch 3 teilen. Rest 0 bedeutet { $first }, Rest 1 bedeutet { $second } und Rest 2 bedeutet { $third }.
binary-from = { $made } − { $bit } = { $sum }, Rest { $remainder }: von { $peg }
binary-to = { $made } + { $bit } = { $sum }, Rest { $remainder }: nach { $peg }
binary-next = Nächste Zugnummer, binär
binary-row =
    { $row ->
       *[binary] Zugnummer, binär
        [grayBefore] Gray-Code des vorigen Zugs
        [gray] Gray-Code dieses Zugs
    }
binary-marked = { $bits }; Bit { $disc } von rechts ist markiert
