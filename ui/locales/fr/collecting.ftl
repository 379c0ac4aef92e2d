collect-title = Ramasser
collect-about = Les élèves appuient sur « Rendre » et montrent tour à tour leur écran à la caméra. Aucune image n’est conservée.
collect-reading = Ne bouge pas : { $have } sur { $count }
collect-got =
    { $isNew ->
       *[true] { $name } a rendu sa copie.
        [false] { $name } avait déjà rendu sa copie.
    }
collect-foreign = Ce code n’est pas une copie.
collect-trouble =
    { $trouble ->
       *[missing] Aucune caméra n’a été trouvée.
        [refused] La caméra n’a pas été autorisée. L’autoriser dans les réglages du navigateur ou de l’appareil, puis réessayer.
        [busy] La caméra n’a pas pu démarrer. Une autre application l’utilise peut-être.
        [insecure] Un navigateur ne donne la caméra qu’aux adresses qui commencent par https.
        [noReader] Le lecteur de QR codes n’a pas pu être chargé. Vérifier la connexion.
    }
collect-without = Sans caméra, les élèves peuvent copier ou enregistrer leur travail. Il suffit ensuite de le coller ou de le déposer.
collect-done = Terminé
collect-missing = À rendre : { $count }
collect-present = Ont rendu : { $count }
collect-others = Ont rendu, mais sont introuvables dans la liste : { $count }
collect-list = Liste de la classe
collect-list-about = Coller les noms, un par ligne, pour voir qui n’a pas rendu.
