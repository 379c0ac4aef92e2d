copy-button =
    { $kind ->
       *[code] Copiar código
        [link] Copiar link
    }
copy-done = Copiado: { $content }
copy-refused = A cópia não funcionou aqui. Selecione e copie este texto: { $content }
save-failed = Não foi possível salvar o arquivo: { $reason }.
