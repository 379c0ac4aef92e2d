language-name = Deutsch
app-title = Türme von Hanoi
app-short-title = Hanoi
app-description = Die Türme von Hanoi spielen, verstehen und im Unterricht einsetzen.
app-loading = Das Spiel wird geladen …
app-views = Ansichten
app-view =
    { $name ->
       *[play] Spielen
        [puzzles] Rätsel
        [learn] Lernen
        [teach] Lehren
        [records] Rekorde
    }
teach-pages = Seite
teach-page =
    { $page ->
       *[class] Klasse
        [checker] Prüfer
    }
app-tools = Optionen
app-mute = Stumm
app-close = Schließen
app-thinking = Ich überlege …

not-loaded-title = Nicht geladen
not-loaded = Dieser Teil des Spiels konnte nicht geladen werden. Prüfe die Verbindung und versuch es noch einmal, oder lade das Spiel neu.
not-loaded-retry = Erneut versuchen

not-shown-title = Etwas ist schiefgelaufen
not-shown = Dieser Teil des Spiels konnte nicht angezeigt werden. Versuch es noch einmal, oder geh zu einer anderen Seite.

failure-to-start = Das Spiel konnte nicht starten. Prüfe die Verbindung und lade es neu, oder nimm einen neueren Browser.
failure-in-frame = Innerhalb einer anderen Seite darf es vielleicht nicht laufen. Öffne es direkt.
failure-in-play = Das Spiel wurde unerwartet beendet. Lade es neu, dann geht es beim zuletzt gespeicherten Stand weiter.
failure-reload = Neu laden
failure-open = Spiel öffnen

help-title = So geht’s
help-rule-goal = Bring den ganzen Turm auf den Zielstab.
help-rule-one-disc = Beweg immer nur eine Scheibe: die oberste eines Stabs.
help-rule-smaller = Leg nie eine Scheibe auf eine kleinere.
help-moving =
    { $input ->
        [touch] Tippe auf einen Stab, um die oberste Scheibe anzuheben, und auf einen anderen, um sie abzulegen. Oder zieh sie einfach hinüber.
       *[mouse] Zieh eine Scheibe auf ihren neuen Stab, oder klicke erst auf einen Stab und dann auf einen anderen. Über dem Zugverlauf kannst du Züge auch eingeben.
        [keys] Drück die Nummer eines Stabs, um die oberste Scheibe anzuheben, und eine andere, um sie abzulegen. Über dem Zugverlauf kannst du Züge auch eingeben.
    }
help-put-back = Um eine Scheibe zurückzulegen, wähle denselben Stab noch einmal.
help-scoring = Für das Minimum an Zügen gibt es drei Sterne, für höchstens anderthalbmal so viele Züge zwei. Tipps und automatisches Lösen helfen dir, aber für so ein Spiel gibt es keine Sterne.
help-puzzles = Wenn du es geschafft hast, zeigt dir „Analyse“, wo du Züge hättest sparen können. Unter „Rätsel“ warten andere Startstellungen und Ziele.

help-keys = Tasten auf dem Spielfeld
help-column-key = Taste
help-column-action = Aktion
help-row-aloud = { $action }: { $keys }.
help-action-peg = Von einem Stab anheben oder dort ablegen (auch A bis D)
help-action-choose = Stab wählen, dann anheben oder ablegen
help-action-put-back = Scheibe zurücklegen, automatisches Lösen stoppen oder zurück zum Spielfeld
help-action-hint = Tipp
help-action-why = Warum? Die Ziele hinter dem Tipp
help-action-nudge = Teilziel: das nächste große Ziel, aber nicht der Zug
help-action-undo = Zurück, Vorwärts (auch Strg+Z, Strg+Umschalt+Z)
help-action-restart = Neustart
help-action-auto-solve = Automatisch lösen, anhalten oder fortsetzen
help-action-step = Einen Schritt zurück oder vor
help-action-board = Das ganze Spielfeld vorlesen
help-action-goal = Das Ziel vorlesen
help-action-status = Spielstand: Züge und Zeit
help-action-repeat = Die letzte Meldung wiederholen
help-action-zoom = Text größer oder kleiner
help-action-mute = Stummschalten
help-action-help = Diese Hilfe
key-enter = Enter
key-escape = Esc
key-with-shift = Umschalt+{ $key }
key-with-control = Strg+{ $key }

key-left = Pfeil links
key-right = Pfeil rechts
key-comma = Komma
key-full-stop = Punkt
key-question-mark = Fragezeichen
key-control-plus = Steuerung Plus
key-control-minus = Steuerung Minus
