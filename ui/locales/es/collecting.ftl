collect-title = Recoger
collect-about = Tus estudiantes pulsan «Entregar» y muestran su pantalla a la cámara por turnos. No se guarda ninguna imagen.
collect-reading = No lo muevas: { $have } de { $count }
collect-got =
    { $isNew ->
       *[true] { $name } ha entregado.
        [false] { $name } ya había entregado.
    }
collect-foreign = Ese código no es una entrega.
collect-trouble =
    { $trouble ->
       *[missing] No se ha encontrado ninguna cámara.
        [refused] No se ha permitido usar la cámara. Permítelo en los ajustes del navegador o del dispositivo y vuelve a intentarlo.
        [busy] No se ha podido encender la cámara. Puede que la use otra aplicación.
        [insecure] El navegador solo da la cámara a direcciones que empiezan por https.
        [noReader] No se ha podido cargar el lector de códigos QR. Comprueba la conexión.
    }
collect-without = Sin cámara, tus estudiantes pueden copiar o guardar sus entregas, y tú puedes pegarlas o soltarlas.
collect-done = Listo
collect-missing = Faltan: { $count }
collect-present = Han entregado: { $count }
collect-others = Han entregado, pero no aparecen en la lista: { $count }
collect-list = Lista de la clase
collect-list-about = Pega los nombres, uno por línea, para ver quién falta.
