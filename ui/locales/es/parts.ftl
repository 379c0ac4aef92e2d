copy-button =
    { $kind ->
       *[code] Copiar código
        [link] Copiar enlace
    }
copy-done = Copiado: { $content }
copy-refused = No se pudo copiar. Puedes copiarlo a mano: { $content }
save-failed = No se pudo guardar el archivo: { $reason }.
