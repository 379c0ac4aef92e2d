checker-about = Die Züge so einfügen, wie ein Programm sie ausgegeben hat, egal in welcher Sprache und Form. Eingabeaufforderungen und Summen stören nicht. Für eine ganze Klasse stattdessen die Dateien wählen. Es dürfen auch Python-Programme sein, oder ein ZIP-Archiv davon.
checker-list = Zugliste
checker-example =
    Scheibe 1 von A nach C
    Scheibe 2 von A nach B
    …
checker-pasted =
    { $lines ->
        [one] { $lines } Zeile eingefügt.
       *[other] { $lines } Zeilen eingefügt.
    }
    Zu lang zum Anzeigen,
    aber bereit zum Prüfen.
checker-code = Rätselcode (optional)
checker-options = Leseoptionen
checker-peg-names = Stabnamen
checker-peg-names-example = rot, grün, blau
checker-destination-first = Ziel steht zuerst
checker-last = Letzte Liste prüfen
checker-check = Prüfen
checker-unopened = Diese Datei konnte nicht gelesen werden. Falls es ein Ordner ist, bitte die Dateien darin wählen.
checker-too-large = Hier sind höchstens { $megabytes } MB möglich. Der Befehl „hanoi check“ prüft auch längere Listen.
checker-position =
    { $grade ->
       *[illegal] Die Stellung vor diesem Zug
        [unfinished] Die letzte Stellung
    }
checker-task = Geprüft als
checker-discs = Scheiben
checker-from = Von
checker-to = Nach
checker-from-peg = Von { $peg }
checker-to-peg = Nach { $peg }
checker-read = So wurde gelesen
checker-read-marked = Die markierten Zeilen wurden als Züge gelesen.
checker-read-part = Das sind die Zeilen { $first } bis { $last } von { $lines }.
checker-taken = Zug:
checker-replay = Abspielen und analysieren
checker-replay-unplayable = Die Liste lässt sich nicht abspielen.
checker-replay-too-long = Die Liste lässt sich nicht abspielen: Die Grenze liegt bei { $most } Zügen.
checker-replay-stops = Abgespielt wird nur bis einschließlich Zug { $count }.

class-choose = Dateien wählen
class-limits = Oder hier ablegen: bis zu { $files } Dateien mit je höchstens { $megabytes } MB.
class-too-many = Hier sind höchstens { $files } Dateien möglich. Der Befehl „hanoi check“ prüft beliebig viele.
class-check =
    { $files ->
        [one] { $files } Datei prüfen
       *[other] { $files } Dateien prüfen
    }
class-progress = Datei { $number } von { $files } wird geprüft
class-summary =
    { $files ->
        [one] { $files } Datei:
       *[other] { $files } Dateien:
    } { $optimal } optimal, { $solved } gelöst, { $unfinished } unvollständig, { $illegal } regelwidrig, { $unreadable } unlesbar.
class-task =
    Geprüft als { $discs ->
        [one] { $discs } Scheibe
       *[other] { $discs } Scheiben
    } von { $from } nach { $to }.
class-zip =
    { $fault ->
       *[tooLarge] „{ $name }“ enthält entpackt mehr als { $files } Dateien oder { $megabytes } MB.
        [damaged] „{ $name }“ ist beschädigt, hat ein Passwort oder ist kein ZIP-Archiv.
    }
class-no-files = Darin sind keine Dateien.
class-caption = Für Details und zum Abspielen einen Dateinamen wählen.
class-file = Datei
class-verdict = Ergebnis
class-export = CSV exportieren
class-remove = Dateien entfernen

verdict =
    { $grade ->
       *[optimal] Optimal
        [solved] Gelöst
        [unfinished] Unvollständig
        [illegal] Regelwidrig
    }: { $discs ->
        [one] { $discs } Scheibe
       *[other] { $discs } Scheiben
    } von { $from } nach { $to }.
verdict-optimal =
    { $moves ->
        [one] { $moves } Zug. Kürzer geht es nicht.
       *[other] { $moves } Züge. Kürzer geht es nicht.
    }
verdict-solved =
    { $moves ->
        [one] { $moves } Zug, { $over } mehr als das Minimum von { $par }.
       *[other] { $moves } Züge, { $over } mehr als das Minimum von { $par }.
    }
verdict-unfinished =
    { $moves ->
        [one] { $moves } Zug, kein Regelverstoß. Das Minimum ist { $par }.
       *[other] { $moves } Züge, kein Regelverstoß. Das Minimum ist { $par }.
    }
verdict-other-size =
    Die Liste löst { $discs ->
        [one] { $discs } Scheibe
       *[other] { $discs } Scheiben
    }, nicht { $wanted }.
verdict-assumes-order = Das setzt voraus, dass jeder Zug zuerst sein Ziel nennt.

mistake =
    { $mistake ->
       *[movesReversed] Vermutliche Ursache: In jedem Zug sind Start und Ziel vertauscht; andersherum wäre die Liste richtig. Zuerst den Stab ausgeben, den die Scheibe verlässt, oder unter „Leseoptionen“ die Option „Ziel steht zuerst“ einschalten.
        [endsSwapped] Vermutliche Ursache: Beim ersten Aufruf der Funktion sind Start und Ziel vertauscht, sodass sie den Turm vom Ziel zum Start bringt. Diese beiden Argumente tauschen.
        [spareAndGoalSwapped] Vermutliche Ursache: Hilfsstab und Ziel sind vertauscht, sodass der Turm auf dem Hilfsstab landet. Die Reihenfolge der Argumente beim ersten Aufruf der Funktion prüfen.
        [firstCallPegs] Vermutliche Ursache: Der erste rekursive Aufruf erhält die falschen Stäbe. Er muss die kleineren Scheiben vom Start zum Hilfsstab bringen.
        [secondCallPegs] Vermutliche Ursache: Der zweite rekursive Aufruf erhält die falschen Stäbe. Er muss die kleineren Scheiben vom Hilfsstab zum Ziel bringen.
        [moveBeforeCalls] Vermutliche Ursache: Der Zug wird vor den beiden rekursiven Aufrufen ausgegeben. Die Ausgabe gehört dazwischen.
        [moveAfterCalls] Vermutliche Ursache: Der Zug wird nach den beiden rekursiven Aufrufen ausgegeben. Die Ausgabe gehört dazwischen.
        [firstCallMissing] Vermutliche Ursache: Der erste rekursive Aufruf fehlt. Vor dem Zug müssen die kleineren Scheiben auf den Hilfsstab.
        [secondCallMissing] Vermutliche Ursache: Der zweite rekursive Aufruf fehlt. Nach dem Zug müssen die kleineren Scheiben vom Hilfsstab geholt werden.
        [emptyBaseCase] Vermutliche Ursache: Im Basisfall wird nichts bewegt. Bei einer Scheibe muss ihr Zug vor dem Rücksprung ausgegeben werden.
        [baseCaseTooDeep] Vermutliche Ursache: Der Basisfall liegt eine Ebene zu tief. Bei null Scheiben muss die Funktion zurückkehren, ohne einen Zug auszugeben.
        [oneDiscTooFew] Vermutliche Ursache: Das Programm bewegt eine Scheibe zu wenig. Die Scheibenzahl beim ersten Aufruf der Funktion prüfen.
    }

fault-empty-peg = Zeile { $line }, Zug { $number }: Stab { $peg } ist leer.
fault-onto-smaller = Zeile { $line }, Zug { $number }: Scheibe { $disc } darf nicht auf die kleinere Scheibe { $smaller }.
fault-forbidden = Zeile { $line }, Zug { $number }: Die Regeln erlauben keinen Zug von { $from } nach { $to }.
fault-wrong-disc = Zeile { $line }, Zug { $number }: Oben auf Stab { $peg } liegt Scheibe { $top }, nicht { $named }.
fault-detour = Der erste Fehlzug steht in Zeile { $line }, Zug { $number }: Besser wäre Scheibe { $disc } von { $from } nach { $to }.
fault-past-goal = Der erste Fehlzug steht in Zeile { $line }, Zug { $number }: Das Ziel war schon erreicht.

assumed-title = Annahmen
assumed-aloud = Annahmen:
assumed-peg-names = Die Stäbe { $names } entsprechen { $pegs }.
assumed-four-pegs = Es gibt vier Stäbe.
assumed-destination-first = Jeder Zug nennt zuerst sein Ziel.
assumed-discs =
    { $count ->
        [one] Das Rätsel hat { $count } Scheibe.
       *[other] Das Rätsel hat { $count } Scheiben.
    }
assumed-disc-names = Die Scheiben heißen, von klein nach groß: { $names }.
assumed-not-a-disc = Die { $text } in jedem Zug bezeichnet nicht die Scheibe.
assumed-start-tower = Der Start ist ein Turm auf { $peg }.
assumed-start-board = Der Start ist die erste Stellung: { $position }.
assumed-goal-tower = Das Ziel ist ein Turm auf { $peg }.
assumed-first-move = Der erste Zug steht in Zeile { $line }.
assumed-last-move = Der letzte Zug steht in Zeile { $line }.
assumed-skipped =
    { $count ->
        [1] Der übrige Text in Zeile { $lines } ist kein Zug.
       *[other] Der übrige Text in den Zeilen { $lines } ist kein Zug.
    }
assumed-skipped-and-more =
    { $count ->
        [1] Der übrige Text in Zeile { $lines } und weiteren Zeilen ist kein Zug.
       *[other] Der übrige Text in den Zeilen { $lines } und weiteren ist kein Zug.
    }

unreadable-on-line = Zeile { $line }: { $cause }
unreadable-too-large = Die Liste ist zu groß.
unreadable-no-moves = Keine Züge gefunden. Jeder Zug muss zwei Stäbe nennen, etwa „A -> C“ oder „1 3“.
unreadable-too-few-moves = Die Züge lassen sich nicht vom übrigen Text unterscheiden. Bitte jeden Zug wie „A -> C“ schreiben.
unreadable-unlike-move = „{ $text }“ ist anders geschrieben als die übrigen Züge. Bitte angleichen oder entfernen.
unreadable-unlike-board = „{ $text }“ entsteht nicht durch einen einzigen Zug aus der vorigen Stellung.
unreadable-several-runs = Hier beginnt eine zweite Liste. Bitte jede einzeln prüfen oder unter „Leseoptionen“ die Option „Letzte Liste prüfen“ einschalten.
unreadable-unordered-pegs = Bei { $names } ist nicht erkennbar, welcher Stab welcher ist. Bitte die Namen unter „Leseoptionen“ der Reihe nach bei „Stabnamen“ eintragen.
unreadable-bad-peg-names = Bei „Stabnamen“ sind drei oder vier verschiedene Namen nötig, durch Kommas getrennt, etwa „rot, grün, blau“.
unreadable-stray-text = „{ $text }“ ist anders geschrieben als die Züge davor und danach. Falls es zwei Listen trennt, unter „Leseoptionen“ die Option „Letzte Liste prüfen“ einschalten.
unreadable-disc-count =
    { $count ->
        [one] Kein Rätsel hat { $count } Scheibe.
       *[other] Kein Rätsel hat { $count } Scheiben.
    }
unreadable-mismatch = Liste und Rätsel unterscheiden sich in den Scheiben oder den Stäben.
unreadable-past-limit = Scheibe { $disc } liegt nicht an ihrem Platz, aber bei solchen Rätseln mit vier Stäben sind höchstens { $limit } Scheiben möglich.
unreadable-not-text = Das ist kein reiner Text in UTF-8 oder UTF-16. Bitte als reinen Text in UTF-8 speichern.
unreadable-long-gap = Hier beginnt zu viel Text ohne Zug. Bitte entfernen.
unreadable-too-deep = Das JSON ist zu tief verschachtelt. Bitte nur die Zugliste daraus angeben.
unreadable-other-pegs =
    Die Liste bringt { $discs ->
        [one] { $discs } Scheibe
       *[other] { $discs } Scheiben
    } von { $from } nach { $to }, aber nichts besagt, dass das die Aufgabe ist.
unreadable-choose-pegs = Falls doch, „Von { $from }“ und „Nach { $to }“ wählen.
unreadable-crash = „{ $text }“ besagt, dass das Programm abgebrochen ist. Die Liste ist also vielleicht nicht vollständig. Bitte noch einmal ausführen.
unreadable-false-count = „{ $text }“ nennt eine Zahl, die nicht zu den Zügen passt. Bitte die Zahl oder die Züge berichtigen.
unreadable-false-board = Der erste Zug ist in der Stellung davor nicht möglich. Bitte die Stellung entfernen oder berichtigen.
unreadable-runs-together = Hier scheint ohne Trennung eine zweite Liste zu beginnen. Bitte jede einzeln prüfen.
unreadable-no-common-size = Keine Scheibenzahl kommt in mehr als der Hälfte der Dateien vor. Bitte unter „Geprüft als“ wählen.
sheet-export = Für Tabellenkalkulation exportieren
sheet-name =
    { $sheet ->
       *[class] Klasse
        [details] Einzelheiten
    }
