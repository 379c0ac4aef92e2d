rules-title = Regras
rules-button = Regras: { $rules }
# These are masculine, since other messages put "o modo" before them.
rules-name =
    { $name ->
       *[classic] Clássico
        [reve] Reve
        [cyclic] Cíclico
        [anticyclic] Anticíclico
        [adjacent] Adjacente
        [forbidden] Movimentos proibidos
    }
rules-name-in-full =
    { $pegs ->
        [one] { $pegs } pino, sem { $moves }
        [many] { $pegs } de pinos, sem { $moves }
       *[other] { $pegs } pinos, sem { $moves }
    }
rules-about =
    { $name ->
       *[classic] Três pinos. Um disco pode ir para qualquer um deles.
        [reve] Quatro pinos. O pino extra economiza muitos movimentos.
        [cyclic] Os discos giram em um só sentido: de A para B, de B para C, de C para A.
        [anticyclic] Os discos giram no sentido contrário: de A para C, de C para B, de B para A.
        [adjacent] Os discos só vão para o pino vizinho. Nada de saltar entre A e C.
        [forbidden] Você escolhe quais movimentos são permitidos.
    }
rules-limit =
    { $mostDiscs ->
        [one] Estas regras aceitam até { $mostDiscs } disco.
        [many] Estas regras aceitam até { $mostDiscs } de discos.
       *[other] Estas regras aceitam até { $mostDiscs } discos.
    }
rules-unsolvable = Ninguém consegue resolver com estas regras. Permita mais um movimento.
rules-pegs = Pinos
rules-pegs-option =
    { $pegs ->
       *[3] Três
        [4] Quatro
    }
rules-allowed = Movimentos permitidos
rules-move = { $from } para { $to }
rules-switched =
    { $allowed ->
        [true] De { $from } para { $to }: permitido.
       *[false] De { $from } para { $to }: proibido.
    }
rules-start = Jogar com estas regras
