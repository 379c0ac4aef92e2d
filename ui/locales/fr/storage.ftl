data-title = Tes données
data-about = Tes parties sont enregistrées sur cet appareil, et peut-être dans ses sauvegardes. Exporte-les pour en garder un double, ou pour les transférer sur un autre appareil.
data-at-risk = Ce navigateur peut effacer tes parties s’il manque de place, ou après une semaine sans visite. Exporte-les pour les mettre à l’abri.
data-install = Installer pour les garder
data-install-by-hand = Ou installe le jeu : choisis « Partager », puis « Sur l’écran d’accueil » ou « Ajouter au Dock ». Ensuite, importes-y tes parties.
data-csv-limit = Le fichier CSV s’ouvre dans un tableur. Il contient tous les coups de tes 200 dernières parties. Pour les plus anciennes, choisis « Tout exporter ».
data-export = Tout exporter
data-export-games = Exporter les parties en CSV
data-import = Importer
data-clear = Effacer les records
data-restore = Restaurer les records effacés
data-undo-import = Annuler l’import
data-erase = Supprimer définitivement

## Exporting, where the device holds pupils' work

export-about = Cet appareil contient des travaux ou des copies d’élèves. Si tu les inclus, le fichier contiendra des noms d’élèves.
export-without = Sans les travaux des élèves
export-with = Avec les travaux des élèves

## Erasing

erase-title = Supprimer de cet appareil ?
erase-warning = Tu ne pourras pas annuler. Ce que tu supprimes ici est perdu pour toujours.
erase-legend = Données à supprimer
erase-what =
    { $what ->
       *[everything] Tout
        [pupils] Seulement les travaux et les copies des élèves
        [discarded] Seulement ce qui a déjà été effacé ou supprimé
    }
erase-about = Les fichiers abîmés que le jeu a mis de côté sont supprimés aussi. Tes réglages et les fichiers que tu as exportés restent.
erase-cancel = Annuler

import-title = Importer ce fichier ?
import-games =
    { $games ->
        [one] Il ajoute { $games } partie terminée à tes résultats.
        [many] Il ajoute { $games } de parties terminées à tes résultats.
       *[other] Il ajoute { $games } parties terminées à tes résultats.
    }
import-new-bests =
    { $newBests ->
        [one] Il ajoute { $newBests } record, avec ses étoiles, pour un nouveau défi.
        [many] Il ajoute { $newBests } de records, avec leurs étoiles, pour de nouveaux défis.
       *[other] Il ajoute { $newBests } records, avec leurs étoiles, pour de nouveaux défis.
    }
import-beaten-bests =
    { $beatenBests ->
        [one] Il remplace { $beatenBests } de tes records par un meilleur.
        [many] Il remplace { $beatenBests } de tes records par de meilleurs.
       *[other] Il remplace { $beatenBests } de tes records par de meilleurs.
    }
import-hand-ins =
    { $handIns ->
        [one] Il ajoute { $handIns } copie, avec un nom d’élève.
        [many] Il ajoute { $handIns } de copies, avec des noms d’élèves.
       *[other] Il ajoute { $handIns } copies, avec des noms d’élèves.
    }
import-works =
    { $works ->
        [one] Il ajoute ou met à jour { $works } travail d’élève, avec son nom.
        [many] Il ajoute ou met à jour { $works } de travaux d’élèves, avec leurs noms.
       *[other] Il ajoute ou met à jour { $works } travaux d’élèves, avec leurs noms.
    }
import-no-room =
    { $noRoom ->
        [one] Faute de place, { $noRoom } copie ou travail reste de côté.
        [many] Faute de place, { $noRoom } de copies ou de travaux restent de côté.
       *[other] Faute de place, { $noRoom } copies ou travaux restent de côté.
    }
import-settings-taken = Les réglages du fichier remplacent les tiens.
import-settings-left = Tu gardes tes réglages.
import-play-taken = La partie en cours du fichier s’installe sur ton plateau.
import-play-left = La partie en cours du fichier n’est pas importée : tu gardes la tienne.
import-course-taken = Tu reprends le parcours à l’étape enregistrée dans le fichier.
import-course-left = Tu restes à la même étape du parcours.
import-best-level = Ton record d’ascension passe au niveau { $bestLevel }.
import-climb-taken = Tu reprends l’ascension enregistrée dans le fichier.
import-climb-left = L’ascension du fichier est ignorée, pour que tu gardes la tienne.
import-programs-taken = Les programmes et les réussites de l’atelier s’ajoutent aux tiens.
import-programs-left = Là où tu as commencé le même exercice, tu gardes ton programme.
import-editor-taken = Le défi du fichier s’installe dans l’éditeur.
import-editor-left = Le défi créé dans l’éditeur n’est pas importé : tu gardes le tien.
import-draft-taken = Le brouillon de devoir du fichier devient le tien.
import-draft-left = Le brouillon de devoir du fichier n’est pas importé : tu gardes le tien.
import-can-undo = Tu pourras annuler si tu changes d’avis.
import-accept = Importer
import-cancel = Ne pas importer

transfer-exported = Export terminé.
transfer-imported =
    Import terminé : { $games ->
        [one] { $games } partie
        [many] { $games } de parties
       *[other] { $games } parties
    } et { $bests ->
        [one] { $bests } nouveau record.
        [many] { $bests } de nouveaux records.
       *[other] { $bests } nouveaux records.
    }
transfer-imported-class =
    { $handIns ->
        [one] { $handIns } copie importée.
        [many] { $handIns } de copies importées.
       *[other] { $handIns } copies importées.
    }
transfer-imported-works =
    { $works ->
        [one] { $works } travail d’élève importé.
        [many] { $works } de travaux d’élèves importés.
       *[other] { $works } travaux d’élèves importés.
    }
transfer-nothing-new = Tu as déjà toutes les parties et tous les records de ce fichier.
transfer-took-settings = Les réglages du fichier sont maintenant les tiens.
transfer-took-play = La partie en cours du fichier t’attend dans « Jouer ».
transfer-took-editor = Le défi du fichier est maintenant dans l’éditeur.
transfer-took-draft = Le brouillon de devoir du fichier est maintenant le tien.
transfer-sheet-too-large = Ce fichier dépasserait { $megabytes } Mo : il n’a pas été créé. « Exporter en CSV » donne un tableau bien plus petit, avec les résultats de chaque élève.
transfer-table-gone = Ce tableau a été supprimé dans une autre fenêtre : aucun fichier n’a été créé.
transfer-failed = Impossible d’utiliser ce fichier : { $reason }.
transfer-too-large = Ce fichier est trop gros. La limite est de { $megabytes } Mo.
transfer-foreign = Ce fichier ne vient pas du jeu Tours de Hanoï. Choisis un fichier créé avec « Tout exporter ».
transfer-broken = Ce fichier est coupé ou endommagé à la ligne { $line }.
transfer-damaged-part = Ce fichier est endommagé, dans la section « { $part } ».
transfer-damaged = Ce fichier est endommagé : il en manque un morceau.
transfer-newer = Ce fichier vient d’une version plus récente du jeu. Mets le jeu à jour, puis réessaie.
transfer-nothing-changed = Rien n’a été modifié.

notices-name = À propos de tes données enregistrées
notices-dismiss = Compris
notice =
    { $notice ->
        [recovered] Un fichier de sauvegarde était endommagé, mais il en existait un double intact. Tu peux continuer à jouer.
        [salvaged] Un fichier de sauvegarde était endommagé. Le jeu a récupéré ce qu’il a pu, et a mis le fichier de côté.
       *[cannotSave] Tes parties ne sont pas enregistrées. Cet appareil est peut-être plein, ou son stockage verrouillé. Le jeu va continuer d’essayer.
        [newerVersion] Tes parties ne sont pas enregistrées, pour protéger celles d’une version plus récente. Mets le jeu à jour pour les ouvrir.
        [openElsewhere] Les parties jouées ici ne sont pas enregistrées, car le jeu est aussi ouvert dans une autre fenêtre.
    }

event-records-cleared = Records effacés.
event-records-restored = Records restaurés.
event-import-undone = Import annulé. Les parties que tu as jouées toi-même sont toujours là.
event-erased = Suppression définitive effectuée.
import-register = Les classes, les listes et les noms corrigés du fichier s’ajoutent à ceux de cet appareil.
notice-language = La langue demandée n’a pas pu être chargée. Vérifie la connexion, puis recharge.
