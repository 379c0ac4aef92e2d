data-title = Tus datos
data-about = Tus partidas se guardan en este dispositivo, y quizá también en sus copias de seguridad. Expórtalas para tener una copia o llevarlas a otro dispositivo.
data-at-risk = Este navegador puede borrar tus partidas si le falta espacio o si pasas una semana sin entrar. Expórtalas para no perderlas.
data-install = Instalar para conservarlas
# Safari's menus say «Añadir» in Spain and «Agregar» in Latin America.
data-install-by-hand = O instala el juego: elige «Compartir» y luego «Añadir a pantalla de inicio» o «Añadir al Dock» (en algunos países, «Agregar»). Después, importa allí tus partidas.
data-csv-limit = El CSV es para hojas de cálculo. Contiene todos los movimientos de tus últimas 200 partidas. Para las anteriores, usa «Exportar todo».
data-export = Exportar todo
data-export-games = Exportar partidas en CSV
data-import = Importar
data-clear = Borrar récords
data-restore = Recuperar récords borrados
data-undo-import = Deshacer importación
data-erase = Eliminar para siempre

## Exporting, where the device holds pupils' work

export-about = Este dispositivo guarda trabajos o entregas de estudiantes. Si los incluyes, el archivo contendrá sus nombres.
export-without = Sin trabajos de estudiantes
export-with = Con trabajos de estudiantes

## Erasing

erase-title = ¿Eliminar de este dispositivo?
erase-warning = Esto no se puede deshacer. Lo que elimines se perderá para siempre.
erase-legend = Qué eliminar
erase-what =
    { $what ->
       *[everything] Todo
        [pupils] Solo los trabajos y las entregas de estudiantes
        [discarded] Solo lo ya borrado o eliminado
    }
erase-about = También se eliminan los archivos dañados que el juego apartó. Se conservan tus ajustes y los archivos que hayas exportado.
erase-cancel = Cancelar

import-title = ¿Importar este archivo?
import-games =
    { $games ->
        [one] Añadirá { $games } partida terminada a las tuyas.
        [many] Añadirá { $games } de partidas terminadas a las tuyas.
       *[other] Añadirá { $games } partidas terminadas a las tuyas.
    }
import-new-bests =
    { $newBests ->
        [one] Añadirá { $newBests } récord, con sus estrellas, de un reto nuevo.
        [many] Añadirá { $newBests } de récords, con sus estrellas, de retos nuevos.
       *[other] Añadirá { $newBests } récords, con sus estrellas, de retos nuevos.
    }
import-beaten-bests =
    { $beatenBests ->
        [one] Sustituirá { $beatenBests } de tus récords por otro mejor.
        [many] Sustituirá { $beatenBests } de tus récords por otros mejores.
       *[other] Sustituirá { $beatenBests } de tus récords por otros mejores.
    }
import-hand-ins =
    { $handIns ->
        [one] Añadirá { $handIns } entrega, con el nombre de quien la hizo.
        [many] Añadirá { $handIns } de entregas, con nombres de estudiantes.
       *[other] Añadirá { $handIns } entregas, con nombres de estudiantes.
    }
import-works =
    { $works ->
        [one] Añadirá o actualizará { $works } trabajo, con el nombre de quien lo hizo.
        [many] Añadirá o actualizará { $works } de trabajos de estudiantes, con sus nombres.
       *[other] Añadirá o actualizará { $works } trabajos de estudiantes, con sus nombres.
    }
import-no-room =
    { $noRoom ->
        [one] No hay espacio para { $noRoom } entrega o trabajo, así que queda fuera.
        [many] No hay espacio para { $noRoom } de entregas o trabajos, así que quedan fuera.
       *[other] No hay espacio para { $noRoom } entregas o trabajos, así que quedan fuera.
    }
import-settings-taken = Los ajustes del archivo sustituirán a los tuyos.
import-settings-left = Conservarás tus ajustes.
import-play-taken = La partida sin terminar del archivo pasará a tu tablero.
import-play-left = La partida sin terminar del archivo no se importará, para que conserves la tuya.
import-course-taken = Seguirás el curso desde el punto guardado en el archivo.
import-course-left = Conservarás tu avance en el curso.
import-best-level = Tu récord en Escalada sube al nivel { $bestLevel }.
import-climb-taken = Seguirás con la escalada del archivo.
import-climb-left = La escalada del archivo se omite para que conserves la tuya.
import-programs-taken = Sus programas y ejercicios superados del taller se suman a los tuyos.
import-programs-left = Donde hayas empezado el mismo ejercicio, conservas tu programa.
import-editor-taken = El reto del archivo pasará al editor.
import-editor-left = El reto del editor que trae el archivo queda fuera, para que conserves el tuyo.
import-draft-taken = El borrador de tarea del archivo pasará a ser el tuyo.
import-draft-left = El borrador de tarea del archivo queda fuera, para que conserves el tuyo.
import-can-undo = Podrás deshacerlo si cambias de idea.
import-accept = Importar
import-cancel = Cancelar

transfer-exported = Datos exportados.
transfer-imported =
    Se importaron { $games ->
        [one] { $games } partida
        [many] { $games } de partidas
       *[other] { $games } partidas
    } y { $bests ->
        [one] { $bests } récord nuevo.
        [many] { $bests } de récords nuevos.
       *[other] { $bests } récords nuevos.
    }
transfer-imported-class =
    { $handIns ->
        [one] Se importó { $handIns } entrega.
        [many] Se importaron { $handIns } de entregas.
       *[other] Se importaron { $handIns } entregas.
    }
transfer-imported-works =
    { $works ->
        [one] Se importó { $works } trabajo de estudiante.
        [many] Se importaron { $works } de trabajos de estudiantes.
       *[other] Se importaron { $works } trabajos de estudiantes.
    }
transfer-nothing-new = Ya tienes todas las partidas y todos los récords de ese archivo.
transfer-took-settings = Los ajustes del archivo son ahora los tuyos.
transfer-took-play = La partida sin terminar del archivo te espera en «Jugar».
transfer-took-editor = El reto del archivo ya está en el editor.
transfer-took-draft = El borrador de tarea del archivo es ahora el tuyo.
transfer-sheet-too-large = El archivo ocuparía más de { $megabytes } MB, así que no se creó. «Exportar CSV» da una hoja mucho más pequeña, con los resultados de cada estudiante.
transfer-table-gone = Esa tabla se eliminó en otra ventana, así que no se creó ningún archivo.
transfer-failed = No se pudo usar ese archivo: { $reason }.
transfer-too-large = Ese archivo es demasiado grande. El máximo es de { $megabytes } MB.
transfer-foreign = Ese archivo no se exportó desde Torre de Hanói. Elige uno creado con «Exportar todo».
transfer-broken = Ese archivo está cortado o dañado en la línea { $line }.
transfer-damaged-part = Ese archivo está dañado en la parte llamada «{ $part }».
transfer-damaged = Ese archivo está dañado: le falta una parte.
transfer-newer = Ese archivo es de una versión más reciente del juego. Actualiza el juego e inténtalo de nuevo.
transfer-nothing-changed = No se cambió nada.

notices-name = Sobre tus datos guardados
notices-dismiss = Entendido
notice =
    { $notice ->
        [recovered] Un archivo guardado estaba dañado, pero había una copia en buen estado. Puedes seguir jugando.
        [salvaged] Un archivo guardado estaba dañado. El juego rescató lo que pudo y guardó el archivo aparte.
       *[cannotSave] Tus partidas no se están guardando. Puede que el dispositivo esté lleno o tenga el almacenamiento bloqueado. El juego seguirá intentándolo.
        [newerVersion] Tus partidas no se están guardando, para proteger las de una versión más reciente. Actualiza el juego para abrirlas.
        [openElsewhere] Aquí no se están guardando las partidas, porque el juego también está abierto en otra ventana.
    }

event-records-cleared = Récords borrados.
event-records-restored = Récords recuperados.
event-import-undone = Importación deshecha. Lo que has jugado tú sigue aquí.
event-erased = Se eliminó para siempre.
import-register = Las clases, las listas y los nombres corregidos del archivo se suman a los tuyos.
notice-language = No se ha podido cargar el idioma pedido. Comprueba la conexión y recarga.
