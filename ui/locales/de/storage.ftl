data-title = Deine Daten
data-about = Deine Spiele werden auf diesem Gerät gespeichert und können auch in dessen Backups landen. Exportiere sie, um eine Kopie zu haben oder sie auf ein anderes Gerät mitzunehmen.
data-at-risk = Dieser Browser löscht deine Spiele vielleicht, wenn der Platz knapp wird oder du eine Woche nicht hier warst. Exportiere sie zur Sicherheit.
data-install = Installieren und behalten
data-install-by-hand = Oder installiere die App: Wähle „Teilen“, dann „Zum Home-Bildschirm“ oder „Zum Dock hinzufügen“. Importiere danach dort deine Spiele.
data-csv-limit = Die CSV-Datei ist für Tabellenprogramme. Sie enthält jeden Zug deiner letzten 200 Spiele. Für ältere Spiele wähle „Alles exportieren“.
data-export = Alles exportieren
data-export-games = Spiele als CSV
data-import = Importieren
data-clear = Rekorde löschen
data-restore = Rekorde zurückholen
data-undo-import = Import zurücknehmen
data-erase = Endgültig löschen

## Exporting, where the device holds pupils' work

export-about = Auf diesem Gerät sind Arbeiten oder Abgaben von Lernenden. Wenn du sie mit exportierst, enthält die Datei ihre Namen.
export-without = Ohne Arbeiten der Lernenden
export-with = Mit Arbeiten der Lernenden

## Erasing

erase-title = Endgültig von diesem Gerät löschen?
erase-warning = Das lässt sich nicht rückgängig machen. Was du hier löschst, ist für immer weg.
erase-legend = Was gelöscht wird
erase-what =
    { $what ->
       *[everything] Alles
        [pupils] Nur Arbeiten und Abgaben der Lernenden
        [discarded] Nur bereits Gelöschtes
    }
erase-about = Beschädigte Dateien, die die App beiseitegelegt hat, werden auch gelöscht. Deine Einstellungen und exportierte Dateien bleiben.
erase-cancel = Abbrechen

import-title = Diese Datei importieren?
import-games =
    { $games ->
        [one] Unter „Rekorde“ kommt { $games } beendetes Spiel hinzu.
       *[other] Unter „Rekorde“ kommen { $games } beendete Spiele hinzu.
    }
import-new-bests =
    { $newBests ->
        [one] Für ein neues Rätsel kommt { $newBests } Rekord samt Sternen hinzu.
       *[other] Für neue Rätsel kommen { $newBests } Rekorde samt Sternen hinzu.
    }
import-beaten-bests =
    { $beatenBests ->
        [one] { $beatenBests } Rekord von dir wird durch einen besseren ersetzt.
       *[other] { $beatenBests } Rekorde von dir werden durch bessere ersetzt.
    }
import-hand-ins =
    { $handIns ->
        [one] { $handIns } Abgabe kommt hinzu, mit dem Namen der Person.
       *[other] { $handIns } Abgaben kommen hinzu, mit den Namen der Lernenden.
    }
import-works =
    { $works ->
        [one] { $works } Arbeit kommt hinzu oder wird aktualisiert, mit dem Namen der Person.
       *[other] { $works } Arbeiten von Lernenden kommen hinzu oder werden aktualisiert, mit ihren Namen.
    }
import-no-room =
    { $noRoom ->
        [one] Für { $noRoom } Abgabe oder Arbeit ist kein Platz. Sie wird ausgelassen.
       *[other] Für { $noRoom } Abgaben oder Arbeiten ist kein Platz. Sie werden ausgelassen.
    }
import-settings-taken = Die Einstellungen aus der Datei ersetzen deine.
import-settings-left = Du behältst deine Einstellungen.
import-play-taken = Das angefangene Spiel aus der Datei kommt auf dein Spielfeld.
import-play-left = Das angefangene Spiel aus der Datei wird ausgelassen, damit du dein eigenes behältst.
import-course-taken = Im Kurs geht es beim Stand aus der Datei weiter.
import-course-left = Du behältst deinen Stand im Kurs.
import-best-level = Dein Rekord im Aufstieg steigt auf Level { $bestLevel }.
import-climb-taken = Es geht mit dem Aufstieg aus der Datei weiter.
import-climb-left = Der Aufstieg aus der Datei wird ausgelassen, damit du deinen behältst.
import-programs-taken = Programme und bestandene Aufgaben aus der Werkstatt kommen zu deinen hinzu.
import-programs-left = Wo du dieselbe Aufgabe begonnen hast, behältst du dein eigenes Programm.
import-editor-taken = Das Rätsel aus der Datei kommt in den Editor.
import-editor-left = Das Editor-Rätsel aus der Datei wird ausgelassen, damit du dein eigenes behältst.
import-draft-taken = Der Aufgabenentwurf aus der Datei wird übernommen.
import-draft-left = Der Aufgabenentwurf aus der Datei wird ausgelassen, damit du deinen eigenen behältst.
import-can-undo = Wenn du es dir anders überlegst, kannst du den Import zurücknehmen.
import-accept = Importieren
import-cancel = Abbrechen

transfer-exported = Exportiert.
transfer-imported =
    Importiert: { $games ->
        [one] { $games } Spiel
       *[other] { $games } Spiele
    } und { $bests ->
        [one] { $bests } neuer Rekord.
       *[other] { $bests } neue Rekorde.
    }
transfer-imported-class =
    { $handIns ->
        [one] { $handIns } Abgabe importiert.
       *[other] { $handIns } Abgaben importiert.
    }
transfer-imported-works =
    { $works ->
        [one] { $works } Arbeit einer Person importiert.
       *[other] { $works } Arbeiten von Lernenden importiert.
    }
transfer-nothing-new = Du hast schon alle Spiele und Rekorde aus dieser Datei.
transfer-took-settings = Jetzt gelten die Einstellungen aus der Datei.
transfer-took-play = Das angefangene Spiel wartet unter „Spielen“.
transfer-took-editor = Das Rätsel aus der Datei ist jetzt im Editor.
transfer-took-draft = Der Aufgabenentwurf aus der Datei wurde übernommen.
transfer-sheet-too-large = Die Datei wäre größer als { $megabytes } MB und wurde deshalb nicht erstellt. „CSV exportieren“ liefert eine viel kleinere Tabelle mit den Ergebnissen jeder Person.
transfer-table-gone = Diese Tabelle wurde in einem anderen Fenster gelöscht. Es wurde keine Datei erstellt.
transfer-failed = Die Datei konnte nicht verwendet werden: { $reason }.
transfer-too-large = Die Datei ist zu groß. Möglich sind höchstens { $megabytes } MB.
transfer-foreign = Die Datei ist kein Export aus „Türme von Hanoi“. Wähle eine, die mit „Alles exportieren“ erstellt wurde.
transfer-broken = Die Datei ist in Zeile { $line } abgeschnitten oder beschädigt.
transfer-damaged-part = Die Datei ist im Abschnitt „{ $part }“ beschädigt.
transfer-damaged = Die Datei ist beschädigt: Ein Teil fehlt.
transfer-newer = Die Datei stammt aus einer neueren Version. Aktualisiere die App und versuch es dann noch einmal.
transfer-nothing-changed = Es wurde nichts geändert.

notices-name = Hinweise zu deinen Daten
notices-dismiss = Ausblenden
notice =
    { $notice ->
        [recovered] Eine gespeicherte Datei war beschädigt, aber es gab eine heile Kopie. Du kannst weiterspielen.
        [salvaged] Eine gespeicherte Datei war beschädigt. Die App hat gerettet, was zu retten war, und die Datei beiseitegelegt.
       *[cannotSave] Deine Spiele werden gerade nicht gespeichert. Vielleicht ist der Speicher des Geräts voll oder gesperrt. Die App versucht es weiter.
        [newerVersion] Deine Spiele werden nicht gespeichert, denn hier liegen Spiele aus einer neueren Version, die erhalten bleiben sollen. Aktualisiere die App, um sie zu öffnen.
        [openElsewhere] Hier werden keine Spiele gespeichert, weil die App noch in einem anderen Fenster offen ist.
    }

event-records-cleared = Rekorde gelöscht.
event-records-restored = Die Rekorde sind wieder da.
event-import-undone = Import zurückgenommen. Was du selbst gespielt hast, ist noch da.
event-erased = Endgültig gelöscht.
import-register = Die Klassen, Klassenlisten und korrigierten Namen der Datei kommen hinzu.
notice-language = Die gewünschte Sprache ließ sich nicht laden. Prüf die Verbindung und lade neu.
