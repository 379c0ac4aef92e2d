copy-button =
    { $kind ->
       *[code] Copier le code
        [link] Copier le lien
    }
copy-done = Copié : { $content }
copy-refused = Impossible de copier ici. Voici le texte à copier à la main : { $content }
save-failed = Impossible d’enregistrer le fichier : { $reason }.
