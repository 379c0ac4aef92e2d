rules-title = Regeln
rules-button = Regeln: { $rules }
rules-name =
    { $name ->
       *[classic] Klassisch
        [reve] Vier Stäbe
        [cyclic] Zyklisch
        [anticyclic] Antizyklisch
        [adjacent] Benachbart
        [forbidden] Verbotene Züge
    }
rules-name-in-full =
    { $pegs ->
        [one] { $pegs } Stab, ohne { $moves }
       *[other] { $pegs } Stäbe, ohne { $moves }
    }
rules-about =
    { $name ->
       *[classic] Drei Stäbe. Alle Wege zwischen ihnen sind offen.
        [reve] Auch „Reve-Rätsel“ genannt. Der vierte Stab spart viele Züge.
        [cyclic] Die Scheiben wandern im Kreis: A nach B, B nach C, C nach A.
        [anticyclic] Die Scheiben wandern andersherum: A nach C, C nach B, B nach A.
        [adjacent] Eine Scheibe hüpft nur nach nebenan. Zwischen A und C darf sie nicht springen.
        [forbidden] Du bestimmst, welche Züge erlaubt sind.
    }
rules-limit =
    { $mostDiscs ->
        [one] Mit diesen Regeln ist höchstens { $mostDiscs } Scheibe möglich.
       *[other] Mit diesen Regeln sind höchstens { $mostDiscs } Scheiben möglich.
    }
rules-unsolvable = Mit diesen Regeln kann es niemand lösen. Erlaube noch einen Zug.
rules-pegs = Stäbe
rules-pegs-option =
    { $pegs ->
       *[3] Drei
        [4] Vier
    }
rules-allowed = Erlaubte Züge
rules-move = { $from } nach { $to }
rules-switched =
    { $allowed ->
        [true] { $from } nach { $to } erlaubt.
       *[false] { $from } nach { $to } verboten.
    }
rules-start = So spielen
