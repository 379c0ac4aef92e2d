discuss-title = Discuter
discuss-parts = Étapes de la discussion
discuss-part =
    { $part ->
       *[counts] Nos résultats
        [game] Meilleure partie
        [rules] Nos règles
        [predictions] Nos prédictions
        [passes] Nos programmes
        [mistakes] Nos erreurs
        [answer] La réponse
    }
discuss-slide = { $title } (diapositive { $number } sur { $count })
discuss-previous = Précédent
discuss-next = Suivant
discuss-counts = Combien de coups nous a-t-il fallu ?
discuss-our-best = Notre record
discuss-count =
    { $pupils ->
        [one] { $pupils } élève a joué { $moves }
        [many] { $pupils } d’élèves ont joué { $moves }
       *[other] { $pupils } élèves ont joué { $moves }
    }
discuss-game = Une de nos meilleures parties : { $puzzle }
discuss-move-number = Numéro
discuss-move = Coup
discuss-rules = Lesquelles de nos règles collent aux nombres ?
discuss-hide = Masquer cette règle
discuss-predictions = Combien de coups avons-nous prédits ?
discuss-other-answers = Autres
discuss-pupils = Élèves
discuss-found-by = Trouvé par
discuss-passes = Combien de nos programmes fonctionnent ?
discuss-mistake = { $exercise } : qu’est-ce qui ne va pas ici ?
discuss-made-by = Programmes avec cette erreur : { $count }
