climb-title = Escalada
climb-invitation = ¿Hasta dónde llegarás?
climb-best = Récord: nivel { $bestLevel }
climb-level = Nivel { $level }
climb-leave = Salir de Escalada
climb-make = Forma esto
climb-exactly =
    { $par ->
        [one] en { $par } movimiento exacto
        [many] en { $par } de movimientos exactos
       *[other] en { $par } movimientos exactos
    }
climb-to-go =
    { $left ->
        [one] Falta { $left } movimiento.
        [many] Faltan { $left } de movimientos.
       *[other] Faltan { $left } movimientos.
    }
climb-hearts =
    { $hearts ->
        [0] No quedan corazones.
        [one] Queda { $hearts } corazón.
        [many] Quedan { $hearts } de corazones.
       *[other] Quedan { $hearts } corazones.
    }
climb-stakes = Piensa antes: un tropiezo cuesta un corazón.
climb-no-stakes = Aquí no pierdes corazones.
climb-new-rules = ¡Reglas nuevas!
climb-slip = Ese tropiezo cuesta un corazón y se deshace.
climb-slip-free = Ese tropiezo se deshace.
climb-reached = Llegaste al nivel { $level }
climb-new-best = ¡Nuevo récord!
climb-new = Nueva escalada
climb-retries = Reintenta tus tropiezos
climb-retry = Nivel { $level }, movimiento { $number }
climb-friend = Con el enlace, otra persona juega los mismos niveles.
climb-resume = Volver a tu escalada en el nivel { $level }
