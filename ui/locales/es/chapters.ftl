chapter-idea =
    { $chapter ->
       *[gather] Hay discos por todas partes. Busca el más grande que aún no esté en su lugar y despéjale el camino.
        [scatter] Esta meta no es una torre. Lleva primero el disco más grande a su lugar y luego imagina que es parte del suelo.
        [rearrange] Convierte una figura en otra. Apila los discos pequeños donde no estorben al grande y luego repártelos.
        [detour] El primer plan que se te ocurre es demasiado largo. ¡Prueba a mover dos veces el disco más grande!
        [adjacent] Los discos solo saltan al poste de al lado, así que hay un único camino. ¿Hacia dónde vas a ir?
        [cyclic] Los discos van en círculo: A, B, C y otra vez A. Avanzar un paso cuesta un movimiento, pero retroceder cuesta dos.
        [anticyclic] Ahora el círculo gira al revés: A, C, B y otra vez A. Si te pasas, tendrás que dar otra vuelta.
        [forbidden] Hay caminos cerrados. Lee las señales bajo los postes y busca otra ruta para cada disco.
        [reve] Con dos postes auxiliares, los discos pequeños pueden esperar en dos montones. ¿Cuántos pondrás en cada uno?
    }
