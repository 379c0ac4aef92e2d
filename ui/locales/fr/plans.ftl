ready-for =
    { $name ->
       *[pattern] Maths · 9–14 ans · 50 minutes
        [recursion] Informatique · dès 14 ans · 50 minutes
    }
ready-about =
    { $name ->
       *[pattern] Résoudre de petites tours, trouver la règle et prédire pour une grande.
        [recursion] Ordonner les lignes, choisir les tiges, puis l’écrire en Python.
    }
ready-plan = Plan et fiches
ready-own = Sur mesure
ready-own-about = Défis ou exercices au choix, avec ou sans aide.
ready-new = Nouveau devoir
plan-sheet =
    { $sheet ->
       *[plan] Plan
        [worksheet] Fiche élève
        [key] Corrigé
    }
plan-heading =
    { $heading ->
       *[aim] Objectif
        [needs] Matériel
        [steps] Déroulement
        [paper] Sans appareils
        [further] Pour les plus rapides
    }
plan-minutes = { $minutes } min
plan-aim =
    { $lesson ->
       *[pattern] Les élèves découvrent comment le minimum de coups croît avec le nombre de disques, formulent la règle et s’en servent pour prédire.
        [recursion] Les élèves résolvent un problème en en résolvant deux fois un plus petit, l’écrivent sous forme de fonction récursive et apprennent de leurs erreurs.
    }
plan-needs =
    { $lesson ->
       *[pattern] Un vidéoprojecteur, votre appareil avec une caméra, et un téléphone, une tablette ou un ordinateur par élève ou par binôme.
        [recursion] Un vidéoprojecteur, votre appareil avec une caméra, et un appareil par élève ou par binôme. Les élèves doivent connaître les fonctions et le « if » de Python. Chaque appareil télécharge Python à la première exécution, ce qui prend du temps sur un réseau lent.
    }
plan-pattern =
    { $step ->
       *[rules] Montrer les règles en quelques coups : un disque à la fois, jamais sur un plus petit. Faire estimer le nombre de coups pour cinq disques. Appuyer sur « Lancer » et faire scanner le code.
        [play] Les élèves résolvent de 1 à 5 disques et recommencent quand on peut faire moins. Demander à qui bloque : où doivent être les petits disques quand le plus grand bouge ?
        [think] Les élèves écrivent leur règle et prédisent pour 6 et 10 disques. Demander : comment passe-t-on d’un nombre au suivant ? Leurs appareils ne donnent pas la réponse.
        [collect] Les élèves appuient sur « Rendre ». Appuyer sur « Ramasser » et faire montrer les codes à la caméra. Projecteur éteint, lire leurs règles et masquer celles à ne pas montrer.
        [discuss] Appuyer sur « Discuter ». Comparer les nombres, regarder une des meilleures parties et faire une pause quand le plus grand disque bouge. La classe teste chaque règle et défend une prédiction. Montrer la réponse en dernier.
    }
plan-recursion =
    { $step ->
       *[rules] Résoudre trois disques au vidéoprojecteur et s’arrêter quand le plus grand bouge. Demander : qu’est-il arrivé aux deux autres, et que faut-il faire ensuite ? Appuyer sur « Lancer » et faire scanner le code.
        [play] Les élèves ordonnent les quatre lignes, puis choisissent les tiges de chaque appel. En cas d’échec, leur faire remonter l’exécution et dire ce que le programme a fait, avant de le modifier.
        [think] Les élèves écrivent la fonction en Python, sur une page vide. Demander : quand s’arrête-t-elle, et qu’est-ce qui diminue à chaque appel ?
        [collect] Les élèves appuient sur « Rendre », même si tout n’est pas réussi. Appuyer sur « Ramasser » et faire montrer les codes à la caméra. Votre appareil réexécute chaque programme.
        [discuss] Appuyer sur « Discuter ». Voir combien ont réussi, puis les erreurs les plus fréquentes. Demander ce que va faire chaque programme, puis avancer pour l’exécuter. Quelle ligne faut-il corriger ?
    }
plan-paper =
    { $lesson ->
       *[pattern] Imprimer la fiche pour chaque binôme et prévoir des ciseaux. La deuxième page porte des disques à découper et trois emplacements. L’un déplace, l’autre compte. Réunir les meilleurs nombres au tableau et finir par le corrigé.
        [recursion] Imprimer la fiche pour chaque élève. Faire mimer les appels avec des pièces de trois tailles, un élève par appel, puis comparer les coups au corrigé.
    }
plan-further =
    { $lesson ->
       *[pattern] Peut-on trouver le nombre pour 20 disques sans calculer tous les précédents ? Combien de fois chaque disque bouge-t-il ?
        [recursion] Combien d’appels une tour de n disques demande-t-elle ? Essayer ensuite le quatrième exercice de l’Atelier, dans « Apprendre ».
    }
sheet-rules = Déplace toute la tour de A vers C. Déplace un disque à la fois, sans jamais le poser sur un plus petit.
sheet-pattern =
    { $question ->
       *[counts] Résous chaque tour en aussi peu de coups que possible. Note ton record.
        [largest] Juste avant que le plus grand disque aille en C, où sont tous les autres ?
        [rule] Comment passe-t-on d’un nombre au suivant ? Écris ta règle avec des mots.
        [predict] Avec ta règle, prédis le minimum de coups pour ces tours.
        [why] Pourquoi ta règle marche-t-elle ? Pense à ce qui se passe avant et après le coup du plus grand disque.
    }
sheet-pattern-key =
    { $question ->
       *[largest] Ils sont tous en B, en une seule tour.
        [rule] On double le nombre précédent et on ajoute 1. Ou bien on calcule 2 puissance le nombre de disques, et on enlève 1.
        [why] La petite tour doit bouger deux fois : d’abord pour libérer la place, puis pour revenir dessus. Entre les deux, le plus grand disque bouge une fois.
    }
sheet-cut = Découpe ces disques.
sheet-places = Empile-les en A, le plus grand en bas.
sheet-recursion =
    { $question ->
       *[steps] Suppose que tu sais déjà déplacer une tour de 3 disques n’importe où. Comment déplacer 4 disques de A vers C en trois étapes ?
        [fill] Complète pour que la fonction déplace n disques de src vers dst, avec via comme tige intermédiaire.
        [trace] Écris dans l’ordre chaque coup que joue cet appel.
        [stop] Que se passerait-il sans la ligne qui commence par « if » ?
        [count] Combien de coups la fonction joue-t-elle pour n disques ? Pourquoi ?
    }
sheet-recursion-key =
    { $question ->
       *[steps] Déplacer les 3 disques du haut de A vers B. Déplacer le disque 4 de A vers C. Déplacer les 3 disques de B vers C.
        [stop] Les appels continueraient avec 0, −1, −2, etc., sans jamais atteindre un coup. Python s’arrêterait sur une RecursionError.
        [count] 2 puissance n, moins 1. Une tour demande deux fois les coups de la précédente, plus un, et sans disque il n’y a aucun coup.
    }
