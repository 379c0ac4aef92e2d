workshop-invitation = Selbst schreiben
workshop-exercise = Aufgabe
workshop-title =
    { $exercise ->
       *[order] Zeilen ordnen
        [arguments] Stäbe wählen
        [tower] Einen Turm versetzen
        [adjacent] Nur zum Nachbarn
        [cyclic] Im Kreis herum
        [loop] Ohne Rekursion
        [gather] Scheiben sammeln
        [reve] Vier Stäbe
    }
workshop-option = { $number } · { $title }
workshop-option-passed = { $number } · { $title } (bestanden)
workshop-task =
    { $exercise ->
       *[order] Ordne die vier Zeilen so, dass n Scheiben von src nach dst kommen. Zieh eine Zeile, oder wähle sie und dann ihren neuen Platz.
        [arguments] Wähle die Stäbe jedes Aufrufs so, dass n Scheiben von src nach dst kommen.
        [tower] Bring n Scheiben von src nach dst. Ruf für jeden Zug move(disc, src, dst) auf. Scheibe 1 ist die kleinste, die Stäbe heißen "A", "B", "C".
        [adjacent] Bring n Scheiben mit möglichst wenigen Aufrufen von move(disc, src, dst) von src nach dst. Jeder Zug beginnt oder endet auf via, dem mittleren Stab.
        [cyclic] Bring n Scheiben mit möglichst wenigen Aufrufen von move(disc, src, dst) von src nach dst. Es geht nur in einer Richtung herum: src → via → dst → src.
        [loop] Bring n Scheiben mit move(disc, src, dst) von src nach dst. Keine Funktion darf sich selbst aufrufen.
        [gather] Bring alle Scheiben mit möglichst wenigen Aufrufen von move(disc, src, dst) nach dst. Die Liste pegs nennt den Stab jeder Scheibe, die kleinste zuerst.
        [reve] Bring n Scheiben mit möglichst wenigen Aufrufen von move(disc, src, dst) von src nach dst. Es gibt zwei Hilfsstäbe, via1 und via2.
    }
workshop-hints = Tipps
workshop-hint-1 =
    { $exercise ->
       *[order] Welche Zeile muss zuerst laufen, damit die Aufrufe enden können?
        [arguments] Beginne mit move: Wo startet Scheibe n, und wo muss sie hin?
        [tower] Angenommen, du kannst schon n − 1 Scheiben versetzen. Was muss geschehen, bevor Scheibe n ziehen kann?
        [adjacent] Scheibe n kann nicht direkt nach dst. Wie viele Züge braucht sie?
        [cyclic] Von src nach dst sind es zwei Schritte im Kreis. Von src nach via ist es einer.
        [loop] Achte in der Lektion nur auf Scheibe 1. Wie oft zieht sie?
        [gather] Sieh zuerst die größte Scheibe an. Wenn sie schon auf dst liegt, was bleibt zu tun?
        [reve] Parke einige der kleinsten Scheiben auf einem Hilfsstab. Wie viele Stäbe bleiben für den Rest?
    }
workshop-hint-2 =
    { $exercise ->
       *[order] Scheibe n kann erst ziehen, wenn die kleineren aus dem Weg sind.
        [arguments] Die kleineren Scheiben müssen auf dem Stab warten, den Scheibe n nicht braucht.
        [tower] Bei n = 0 ist nichts zu tun. Sag das zuerst, sonst enden die Aufrufe nie.
        [adjacent] Vor jedem Zug von Scheibe n müssen alle kleineren auf dem Stab liegen, den sie nicht braucht.
        [cyclic] Das sind zwei verschiedene Aufgaben. Versuch je eine Funktion, die die andere aufrufen darf.
        [loop] Scheibe 1 läuft immer in derselben Richtung herum. In welcher, hängt davon ab, ob n ungerade ist.
        [gather] Wenn nicht, müssen sich erst alle kleineren Scheiben auf dem dritten Stab sammeln.
        [reve] Der Rest zieht wie auf drei Stäben. Dann folgen die geparkten Scheiben, mit allen vier.
    }
workshop-hint-3 =
    { $exercise ->
       *[order] Die kleineren Scheiben gehen zuerst nach via und verlassen via zuletzt.
        [arguments] In jedem Aufruf stehen die Stäbe in dieser Folge: woher, wohin und der übrige.
        [tower] Die kleineren Scheiben ziehen zweimal um: auf den Hilfsstab und dann auf Scheibe n. Welcher Stab ist jeweils frei?
        [adjacent] Die kleineren Scheiben wandern also dreimal von einem Ende zum anderen.
        [cyclic] Frag in jeder Aufgabe, wo die kleineren Scheiben bei jedem Schritt von Scheibe n liegen müssen und wie weit das ist.
        [loop] Zwischen zwei Zügen von Scheibe 1 gibt es nur einen anderen erlaubten Zug. Mit einer Liste je Stab findest du ihn.
        [gather] Danach sind die kleineren Scheiben ein Turm. Merk dir bei jedem Zug, wo jede Scheibe liegt.
        [reve] Die Hälfte zu parken ist nicht immer am besten. Zähl die Züge für jede Wahl und merk dir die Zahlen.
    }
workshop-program = Dein Programm
workshop-editor-how = Tab verlässt den Editor. Strg mit einer eckigen Klammer ändert die Einrückung, Strg mit Eingabe startet das Programm.
workshop-order-how = Die Pfeile nach oben und unten verschieben diese Zeile.
workshop-argument =
    Zeile { $line }, Stab für { $name ->
       *[src] src
        [dst] dst
        [via] via
    }
workshop-indent = Einrücken
workshop-outdent = Ausrücken
workshop-too-long = Ein Programm darf höchstens { $most } Zeichen haben, daher wurde das ausgelassen.
workshop-start-again = Neu anfangen
workshop-started-again = Neu angefangen. Du kannst dein Programm zurückholen.
workshop-take-back = Mein Programm zurückholen
workshop-run = Ausführen
workshop-stop = Stopp
workshop-running = Läuft …
workshop-stopped = Gestoppt.
workshop-downloading = Python wird geladen. Danach geht es auch offline.
workshop-unavailable = Das Programm konnte nicht laufen. Python braucht beim ersten Mal eine Verbindung und einen neueren Browser. Versuch es noch einmal.
workshop-next = Nächste Aufgabe
workshop-passed = Bestanden: jedes Mal die wenigsten Züge, mit bis zu { $most } Scheiben.
workshop-fails-with =
    Es scheitert bei { $discs ->
        [one] { $discs } Scheibe
       *[other] { $discs } Scheiben
    }.
failure-onto-smaller = Zeile { $line } legt Scheibe { $disc } auf Scheibe { $smaller }.
failure-buried = Zeile { $line } zieht Scheibe { $disc } unter Scheibe { $top } hervor.
failure-elsewhere = Zeile { $line } nimmt Scheibe { $disc } von { $from }, aber dort liegt sie nicht.
failure-empty-peg = Zeile { $line } nimmt eine Scheibe von { $from }, aber der Stab ist leer.
failure-forbidden = Zeile { $line } zieht von { $from } nach { $to }, was die Regeln nicht erlauben.
failure-not-a-move = Zeile { $line } ruft move({ $text }) auf, aber diese Scheibe oder diesen Stab gibt es nicht.
failure-no-moves = Es macht keinen Zug.
failure-unfinished = Am Ende liegt Scheibe { $disc } auf { $from } statt auf { $to }.
failure-longer = Die Züge sind erlaubt, aber es sind { $moves }, und das Minimum ist { $par }.
failure-recursive = Zeile { $line } ruft eine Funktion auf, die noch läuft, und das ist Rekursion.
failure-blank = In Zeile { $line } ist noch ein Stab zu wählen.
failure-error = Python bricht in Zeile { $line } ab. { $text }
failure-call = Python kann den Aufruf { $call } nicht ausführen. { $text }
failure-unread = Es ruft move nie auf, und seine Ausgabe lässt sich nicht als Züge lesen: „{ $text }“.
failure-too-many-lines = Es wurde in 100.000 Schritten nicht fertig und war in Zeile { $line }.
failure-too-deep = Die Rekursion hört nie auf: Zeile { $line } ruft immer weiter auf.
failure-too-much-output = Es hat mehr als die erlaubten 200.000 Zeichen ausgegeben.
failure-too-much-memory = Es brauchte mehr als die erlaubten 256 MB Speicher.
failure-too-slow = Es wurde in { $seconds } Sekunden nicht fertig.
failure-crashed = Es hat Python selbst zum Absturz gebracht.
workshop-mistake =
    { $mistake ->
       *[movesReversed] Start und Ziel sind in jedem Zug vertauscht.
        [endsSwapped] Der Turm geht vom Ziel zum Start: Diese beiden Stäbe sind vertauscht.
        [spareAndGoalSwapped] Hilfsstab und Ziel sind vertauscht, daher endet der Turm auf dem Hilfsstab.
        [firstCallPegs] Der erste rekursive Aufruf hat die falschen Stäbe. Wo sollen die kleineren Scheiben warten?
        [secondCallPegs] Der zweite rekursive Aufruf hat die falschen Stäbe. Wo liegen die kleineren Scheiben jetzt, und wo gehören sie hin?
        [moveBeforeCalls] Der Zug steht vor beiden rekursiven Aufrufen. Was muss geschehen, bevor diese Scheibe ziehen kann?
        [moveAfterCalls] Der Zug steht nach beiden rekursiven Aufrufen. Wann ist diese Scheibe frei?
        [firstCallMissing] Der erste rekursive Aufruf fehlt, daher sind die kleineren Scheiben noch im Weg.
        [secondCallMissing] Der zweite rekursive Aufruf fehlt, daher bleiben die kleineren Scheiben auf dem Hilfsstab.
        [emptyBaseCase] Der Basisfall bewegt nichts, daher zieht Scheibe 1 nie.
        [baseCaseTooDeep] Der Basisfall liegt eine Stufe zu tief: Es gibt keine Scheibe 0.
        [oneDiscTooFew] Das Programm versetzt eine Scheibe zu wenig.
    }
workshop-habit =
    { $habit ->
       *[noBaseCase] Der Basisfall fehlt oder wird nie erreicht. Wann ist nichts mehr zu tun?
        [pegsWrittenIn] Es macht dieselben Züge, egal welche Stäbe es bekommt. Nimm die Argumente statt der Buchstaben.
        [movesWrittenOut] Es macht bei jeder Scheibenzahl dieselben Züge. Die Züge müssen aus den Argumenten folgen.
    }
workshop-watch = Ansehen
workshop-line = Zeile { $line }
workshop-line-aloud = Zeile { $line }: { $code }
workshop-move-aloud = Zug { $number }: Scheibe { $disc } von { $from } nach { $to }.
workshop-printed = Ausgabe des Programms
workshop-back = Zurück zur Klasse
workshop-visiting = Diese Kopie lässt sich ändern und ausführen. Hier wird nichts gespeichert, und die eigenen Programme bleiben unberührt.
marks-way-own =
    { $way ->
       *[call] Ein eigener Aufruf
        [script] Ein Skript, das n einliest
    }
marks-call = Aufruf
marks-own-about = Der Turm muss vom ersten zum letzten Stab, etwa von A nach C oder von 1 nach 3. Die Züge dürfen ausgegeben werden.
marks-again = Erneut prüfen
marks-progress = Geprüft: { $number } von { $files }.
marks-summary =
    { $files ->
        [one] { $files } Datei:
       *[other] { $files } Dateien:
    } { $passed } bestanden, { $failed } nicht bestanden, { $unreadable } nicht lesbar.
marks-caption = Ein Dateiname öffnet die Datei in der Werkstatt.
marks-skip =
    { $skip ->
       *[notPython] Das ist keine .py-Datei, daher wurde sie nicht ausgeführt.
        [tooLong] Die Datei hat mehr als { $most } Zeichen, daher wurde sie nicht ausgeführt.
        [unopened] Diese Datei konnte nicht gelesen werden.
    }
workshop-finish = Fertig
workshop-no-python = Diese Datei wurde ohne Python gespeichert, weil ihre Aufgabe keines braucht.
