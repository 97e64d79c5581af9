refusal-opponent-and-computer = Choisis soit un adversaire, soit l’ordi, pas les deux.
refusal-nobody-can-see = Personne d’autre ne voit les messages de Parlor ici. Lance ton défi sur un serveur qui a Parlor, ou affronte l’ordi.
refusal-too-many-games = Tu as { $most } parties en cours, c’est la limite. Il faut en finir ou en abandonner une : consulte /game list.
refusal-too-many-invitations = Tu as { $most } invitations en attente, c’est la limite. Annules-en une : consulte /game list.
refusal-position-is-over = Dans cette position, la partie est déjà terminée. Donnes-en une où il reste un coup à jouer.
refusal-challenged-self = Tu ne peux pas te défier toi-même. Désigne quelqu’un d’autre, ou choisis l’ordi.
refusal-challenged-bot = Les autres bots ne peuvent pas jouer. Désigne une personne, ou choisis l’ordi.

refusal-already-seated = Tu as déjà une place. Attends quelqu’un d’autre, ou ajoute un ordi.
refusal-not-seated = Tu n’as pas de place à quitter. Appuie sur Rejoindre pour en prendre une.
refusal-only-host-can-cancel = C’est { $host } qui invite, et personne d’autre ne peut annuler. Demande-lui, ou lance ta propre partie.
refusal-only-host-can-seat-computer = C’est { $host } qui invite, et personne d’autre ne peut ajouter un ordi. Demande-lui, ou lance ta propre partie.
refusal-only-host-can-start = C’est { $host } qui invite, et personne d’autre ne peut commencer. Demande-lui, ou lance ta propre partie.
refusal-table-full = Toutes les places sont prises. Lance une autre partie avec /{ $command }.
refusal-not-challenged = C’est à { $guest } de répondre à ce défi. Lance ta propre partie avec /{ $command }.
refusal-invitation-closed = Cette invitation n’est plus valable. Lance ta propre partie avec /{ $command }.
refusal-lobby-needs-server = Le hall liste les parties d’un serveur : utilise-le sur un serveur. Pour les tiennes, consulte /game list.
refusal-seat-closed = Cette place n’est plus libre. Appuie sur Actualiser pour voir celles qui restent.
refusal-opponent-left = Ton adversaire a quitté la partie. Trouve quelqu’un d’autre avec /{ $command }.

refusal-no-game = Tu n’as aucune partie ici. Consulte /help pour en lancer une.
refusal-no-game-in-channel = Tu n’as aucune partie dans ce salon. Consulte /game list, et désignes-en une avec l’option game.
refusal-no-finished-game = Tu n’as encore terminé aucune partie ici. Finis-en une d’abord.
refusal-still-playing = Cette partie est encore en cours. Reviens quand elle sera terminée.
refusal-never-started = Cette partie n’a jamais commencé. Consulte /game history pour celles qui ont eu lieu.
refusal-no-such-game = Cette partie n’existe pas ici. Consulte /game list pour voir les tiennes.
refusal-several-games = Tu as plusieurs parties ici. Désignes-en une avec l’option game : { $codes }.
refusal-over-see-history = Cette partie est terminée. Revois-la avec /game history.
refusal-no-board-yet = Cette partie n’a pas commencé, il n’y a donc pas encore de plateau.

refusal-not-a-player = Tu ne joues pas dans cette partie. Lance la tienne avec /{ $command }.
refusal-game-over = Cette partie est terminée. Lances-en une autre avec /{ $command }.
refusal-not-your-turn = Ce n’est pas ton tour. C’est à { $name } de jouer.
refusal-has-left = Tu as quitté cette partie. Les autres continuent.
refusal-not-started = Cette partie n’a pas encore commencé. Utilise les boutons de son invitation.
refusal-turn-passed = Ce tour est passé, rien n’a donc été modifié. Regarde de nouveau le plateau.
refusal-move-too-long = Un coup fait au plus { $most } caractères.
refusal-no-hints = Ce jeu n’a pas d’indices : ce serait donner la réponse.
refusal-no-rated-hints = Pas d’indices dans une partie classée. Lances-en une avec rated:false, ou affronte l’ordi.

refusal-draw-needs-two = La nulle par accord mutuel n’existe que dans une partie à deux. Continue, ou abandonne.
refusal-no-undo-with-chance = On ne reprend pas son coup dans un jeu de dés, de secrets ou de questions. Continue.
refusal-no-rated-undo = On ne reprend pas son coup dans une partie classée. Lances-en une avec rated:false.
refusal-board-does-not-turn = Ce plateau ne tourne pas. Pivoter le montre de l’autre côté.
refusal-nothing-to-undo = Tu n’as pas encore de coup à reprendre.
refusal-no-offer = Aucune proposition n’est en attente, { $name }. Continue.
refusal-too-late-to-undo = Ce coup ne peut plus être repris. Continue.
refusal-already-offered = Ta proposition tient jusqu’au prochain coup. Attends la réponse.
refusal-answer-offer-first = Réponds d’abord à la proposition affichée sur le plateau.
refusal-offer-too-soon = Tu viens de faire une proposition. Joue encore deux coups avant la prochaine.
refusal-own-offer = C’est ta propre proposition. Attends la réponse, ou appuie sur Refuser pour la retirer.
refusal-offer-replaced = Cette proposition ne tient plus. Regarde de nouveau le plateau.
refusal-offer-gone = Cette proposition ne tient plus. Continue.

refusal-not-moderator = Seule la modération (Gérer les messages) peut arrêter une partie. Pour quitter la tienne, utilise /game resign.
refusal-end-elsewhere = Cette partie est dans un autre salon. Arrête-la là-bas.
refusal-nothing-to-end = Cette partie est déjà terminée, il n’y a rien à arrêter.
