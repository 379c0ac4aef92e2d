chapter-idea =
    { $chapter ->
       *[gather] Die Scheiben liegen kreuz und quer. Such die größte, die noch nicht am Ziel ist, und mach ihr den Weg frei.
        [scatter] Diesmal ist das Ziel kein Turm. Bring zuerst die größte Scheibe an ihren Platz und tu dann so, als gehörte sie zum Boden.
        [rearrange] Mach aus einem Muster ein anderes. Staple die kleinen Scheiben dort, wo sie die große nicht stören, und verteile sie danach.
        [detour] Der Plan, der dir zuerst einfällt, dauert zu lange. Versuch, die größte Scheibe zweimal zu ziehen!
        [adjacent] Die Scheiben hüpfen nur nach nebenan, also gibt es nur einen Weg. In welche Richtung gehst du?
        [cyclic] Die Scheiben wandern im Kreis: von A über B und C wieder nach A. Ein Schritt vor kostet einen Zug, ein Schritt zurück aber zwei.
        [anticyclic] Jetzt geht es andersherum: von A über C und B wieder nach A. Wer zu weit zieht, muss noch eine Runde drehen.
        [forbidden] Manche Wege sind gesperrt. Lies die Schilder unter den Stäben und finde für jede Scheibe eine Umleitung.
        [reve] Mit zwei Hilfsstäben können die kleinen Scheiben in zwei Stapeln warten. Wie teilst du sie auf?
    }
