unplayable-not-a-code = Ce n’est pas un code de défi. Un code ressemble à classic-CCA-AAC : les règles, le départ, puis l’arrivée.
unplayable-unknown-rules = Il n’existe pas de règles appelées « { $text } ». Le code doit commencer par classic, reve, cyclic, anticyclic ou adjacent, ou par un coup interdit comme noAC.
unplayable-not-a-position = « { $text } » ne dit pas où vont les disques. Il faut une lettre de tige par disque, comme CCA, ou une tour, comme 5A.
unplayable-disc-mismatch =
    { $start ->
        [one] Il y a { $start } disque au départ, mais { $goal } à l’arrivée. Il manque peut-être un bout du code ?
        [many] Il y a { $start } de disques au départ, mais { $goal } à l’arrivée. Il manque peut-être un bout du code ?
       *[other] Il y a { $start } disques au départ, mais { $goal } à l’arrivée. Il manque peut-être un bout du code ?
    }
unplayable-missing-peg = Ce code utilise la tige { $peg }, mais ses règles n’ont que trois tiges.
unplayable-disc-count = Ce type de défi peut avoir de 1 à { $most } disques.
unplayable-too-long = Ce défi demande plus de { $most } coups ! Il faut moins de disques.
unplayable-unreachable = Avec ces règles, les disques ne pourront jamais atteindre l’arrivée.
unplayable-nothing-to-do = Le départ et l’arrivée sont identiques. Il faut changer l’un des deux.
unplayable-search-failed = Le jeu n’a pas réussi ce calcul. Il faut vérifier la connexion et réessayer, ou prendre moins de disques.

copy-button =
    { $kind ->
       *[code] Copier le code
        [link] Copier le lien
    }
copy-done = Copié : { $content }
copy-refused = Impossible de copier ici. Voici le texte à copier à la main : { $content }
save-failed = Impossible d’enregistrer le fichier : { $reason }.

fault-puzzle-count = Un devoir compte de 1 à { $most } défis.
fault-puzzle = Le défi { $number } ne peut pas être donné. { $why }
fault-title = Un titre ne peut pas dépasser { $most } caractères.
fault-name = Écris ton nom ou ton numéro, en { $most } caractères au plus.
fault-not-a-number = Réponds à chaque question par un nombre entier.
fault-work-full = Ce devoir ne peut pas contenir d’autres coups. Rends-le tel qu’il est.
fault-device-full = Cet appareil contient déjà les travaux de { $most } élèves. Il faut en supprimer dans « Défis », onglet « Classe ».
fault-too-much-text = La limite de { $megabytes } Mo est dépassée. Ajouter les copies en plusieurs fois.
fault-address = Saisir l’adresse complète, en commençant par https://
