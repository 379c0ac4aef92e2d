rules-title = Reglas
rules-button = Reglas: { $rules }
# Feminine, to agree with «variante» and «torre».
rules-name =
    { $name ->
       *[classic] Clásica
        [reve] Reve
        [cyclic] Cíclica
        [anticyclic] Anticíclica
        [adjacent] Adyacente
        [forbidden] Con prohibiciones
    }
rules-name-in-full =
    { $pegs ->
        [one] { $pegs } poste, prohibido ir { $moves }
        [many] { $pegs } de postes, prohibido ir { $moves }
       *[other] { $pegs } postes, prohibido ir { $moves }
    }
rules-about =
    { $name ->
       *[classic] Tres postes. Un disco puede ir a cualquiera de ellos.
        [reve] Cuatro postes. El poste extra ahorra muchos movimientos.
        [cyclic] Los discos giran en un solo sentido: de A a B, de B a C y de C a A.
        [anticyclic] Los discos giran en sentido contrario: de A a C, de C a B y de B a A.
        [adjacent] Un disco solo puede ir al poste de al lado. No se puede saltar entre A y C.
        [forbidden] Tú eliges qué movimientos se permiten.
    }
rules-limit =
    { $mostDiscs ->
        [one] Estas reglas admiten hasta { $mostDiscs } disco.
        [many] Estas reglas admiten hasta { $mostDiscs } de discos.
       *[other] Estas reglas admiten hasta { $mostDiscs } discos.
    }
rules-unsolvable = Con estas reglas nadie puede resolverlo. Permite un movimiento más.
rules-pegs = Postes
rules-pegs-option =
    { $pegs ->
       *[3] Tres
        [4] Cuatro
    }
rules-allowed = Movimientos permitidos
rules-move = de { $from } a { $to }
rules-switched =
    { $allowed ->
        [true] De { $from } a { $to }: permitido.
       *[false] De { $from } a { $to }: prohibido.
    }
rules-start = Jugar con estas reglas
