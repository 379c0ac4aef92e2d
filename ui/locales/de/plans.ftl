ready-for =
    { $name ->
       *[pattern] Mathe · 9–14 Jahre · 50 Minuten
        [recursion] Informatik · ab 14 · 50 Minuten
    }
ready-about =
    { $name ->
       *[pattern] Kleine Türme lösen, die Regel finden und einen hohen vorhersagen.
        [recursion] Zeilen ordnen, Stäbe wählen und dann selbst in Python schreiben.
    }
ready-plan = Plan und Blätter
ready-own = Selbst erstellt
ready-own-about = Beliebige Rätsel oder Programmieraufgaben, mit oder ohne Hilfe.
ready-new = Neue Aufgabe
plan-sheet =
    { $sheet ->
       *[plan] Plan
        [worksheet] Arbeitsblatt
        [key] Lösungen
    }
plan-heading =
    { $heading ->
       *[aim] Ziel
        [needs] Material
        [steps] Ablauf
        [paper] Ohne Geräte
        [further] Für Schnelle
    }
plan-minutes = { $minutes } Min.
plan-aim =
    { $lesson ->
       *[pattern] Die Lernenden entdecken, wie das Minimum an Zügen mit der Zahl der Scheiben wächst, fassen die Regel in Worte und treffen damit Vorhersagen.
        [recursion] Die Lernenden lösen ein Problem, indem sie zweimal ein kleineres lösen, schreiben das als rekursive Funktion und lernen aus ihren Fehlern.
    }
plan-needs =
    { $lesson ->
       *[pattern] Ein Beamer, ein eigenes Gerät mit Kamera und ein Handy, Tablet oder Computer je Person oder Paar.
        [recursion] Ein Beamer, ein eigenes Gerät mit Kamera und ein Gerät je Person oder Paar. Funktionen und „if“ in Python sollten bekannt sein. Jedes Gerät lädt beim ersten Ausführen Python herunter, was im langsamen Netz dauert.
    }
plan-pattern =
    { $step ->
       *[rules] Die Regeln mit wenigen Zügen zeigen: immer nur eine Scheibe, nie auf eine kleinere. Schätzen lassen, wie viele Züge fünf Scheiben brauchen. Auf „Starten“ drücken und den Code scannen lassen.
        [play] Die Lernenden lösen 1 bis 5 Scheiben und versuchen es erneut, wenn es kürzer geht. Wer feststeckt, bekommt die Frage: Wo müssen die kleineren Scheiben sein, wenn die größte zieht?
        [think] Alle schreiben ihre Regel auf und sagen 6 und 10 Scheiben voraus. Fragen: Wie entsteht jede Zahl aus der vorigen? Die Geräte verraten die Lösung nicht.
        [collect] Alle drücken auf „Abgeben“. Auf „Einsammeln“ drücken und die Codes in die Kamera halten lassen. Bei ausgeschaltetem Beamer die Regeln lesen und Unpassendes ausblenden.
        [discuss] Auf „Besprechen“ drücken. Die Zahlen vergleichen, eine beste Partie ansehen und anhalten, wenn die größte Scheibe zieht. Die Klasse prüft jede Regel und begründet eine Vorhersage. Die Lösung kommt zuletzt.
    }
plan-recursion =
    { $step ->
       *[rules] Drei Scheiben am Beamer lösen und anhalten, wenn die größte zieht. Fragen: Was ist mit den beiden anderen geschehen, und was muss jetzt kommen? Auf „Starten“ drücken und den Code scannen lassen.
        [play] Die Lernenden ordnen die vier Zeilen und wählen dann die Stäbe jedes Aufrufs. Scheitert ein Lauf, gehen sie ihn schrittweise zurück und beschreiben, was das Programm tat, bevor sie es ändern.
        [think] Die Lernenden schreiben die Funktion selbst in Python. Fragen: Wann hört sie auf, und was wird bei jedem Aufruf kleiner?
        [collect] Alle drücken auf „Abgeben“, auch wenn nicht alles bestanden ist. Auf „Einsammeln“ drücken und die Codes in die Kamera halten lassen. Das eigene Gerät führt jedes Programm neu aus.
        [discuss] Auf „Besprechen“ drücken. Ansehen, wie viele bestanden haben, und dann die häufigsten Fehler. Fragen, was jedes Programm tun wird, und es mit einem Klick starten. Welche Zeile behebt den Fehler?
    }
plan-paper =
    { $lesson ->
       *[pattern] Das Arbeitsblatt für jedes Paar drucken und Scheren mitbringen. Auf der zweiten Seite sind Scheiben zum Ausschneiden und drei Plätze dafür. Eine Person zieht, die andere zählt. Die besten Zahlen an der Tafel sammeln und mit den Lösungen enden.
        [recursion] Das Arbeitsblatt für alle drucken. Die Aufrufe mit Münzen in drei Größen nachspielen lassen, eine Person je Aufruf, und die Züge mit den Lösungen vergleichen.
    }
plan-further =
    { $lesson ->
       *[pattern] Lässt sich die Zahl für 20 Scheiben finden, ohne alle davor auszurechnen? Wie oft zieht jede Scheibe?
        [recursion] Wie viele Aufrufe braucht ein Turm aus n Scheiben? Danach wartet die vierte Aufgabe der Werkstatt, unter „Lernen“.
    }
sheet-rules = Bring den ganzen Turm von A nach C. Zieh immer nur eine Scheibe und leg sie nie auf eine kleinere.
sheet-pattern =
    { $question ->
       *[counts] Löse jeden Turm mit so wenigen Zügen wie möglich. Trag deinen Rekord ein.
        [largest] Wo sind alle anderen Scheiben, kurz bevor die größte nach C zieht?
        [rule] Wie entsteht jede Zahl aus der vorigen? Schreib deine Regel in Worten auf.
        [predict] Sag mit deiner Regel das Minimum für diese Türme voraus.
        [why] Warum stimmt deine Regel? Denk daran, was vor und nach dem Zug der größten Scheibe passiert.
    }
sheet-pattern-key =
    { $question ->
       *[largest] Sie liegen alle als ein Turm auf B.
        [rule] Die vorige Zahl verdoppeln und 1 addieren. Oder 2 hoch die Zahl der Scheiben rechnen und 1 abziehen.
        [why] Der kleinere Turm muss zweimal umziehen: erst aus dem Weg, dann wieder obenauf. Dazwischen zieht die größte Scheibe einmal.
    }
sheet-cut = Schneide diese Scheiben aus.
sheet-places = Staple sie auf A, die größte ganz unten.
sheet-recursion =
    { $question ->
       *[steps] Angenommen, du kannst einen Turm aus 3 Scheiben schon überallhin bringen. Wie bringst du in drei Schritten 4 Scheiben von A nach C?
        [fill] Fülle die Lücken so, dass die Funktion n Scheiben von src nach dst bringt, mit via als Hilfsstab.
        [trace] Schreib der Reihe nach jeden Zug auf, den dieser Aufruf macht.
        [stop] Was würde ohne die Zeile passieren, die mit „if“ beginnt?
        [count] Wie viele Züge macht die Funktion für n Scheiben? Warum?
    }
sheet-recursion-key =
    { $question ->
       *[steps] Die oberen 3 Scheiben von A nach B bringen. Scheibe 4 von A nach C ziehen. Die 3 Scheiben von B nach C bringen.
        [stop] Die Aufrufe gingen mit 0, −1, −2 und so weiter fort und kämen nie zu einem Zug. Python bräche mit einem RecursionError ab.
        [count] 2 hoch n, minus 1. Ein Turm braucht doppelt so viele Züge wie der nächstkleinere und einen mehr, und keine Scheibe braucht keinen Zug.
    }
