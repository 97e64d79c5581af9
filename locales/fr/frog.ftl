frog-hello = J’étais têtard, et me voici. La vie est pleine de surprises.

frog-happy-1 = Je suis humide, et je suis aimée. Que demander de plus ?
frog-happy-2 = Aujourd’hui, la mare entière tient en moi.
frog-happy-3 = Ceci est ma tête ravie. C’est aussi mon autre tête.
frog-happy-4 = J’ai trouvé le sens de la vie. Il était sous la feuille.
frog-happy-5 = Le cœur a ses coassements que la raison ne connaît point.
frog-happy-6 = Garde tes baisers. Pour rien au monde je ne serais prince.
frog-happy-7 = Le bonheur, c’est une pierre tiède, et toi.
frog-happy-8 = Je cherchais l’illumination, et te voilà. Cela fera très bien l’affaire.
frog-happy-9 = Mon sourire fait presque le tour. J’irais plus loin si je pouvais.
frog-happy-10 = On dit que j’ai le sang froid. On ne m’a pas vue dans ta main.
frog-happy-11 = Quelqu’un a brumisé la fougère, et j’étais dedans. La grâce sait où nous trouver.
frog-happy-12 = Je me suis détachée de tout, sauf de ton pouce.
frog-happy-13 = Une mouche est passée, et j’ai continué à te regarder. Mesure ce que cela signifie.
frog-happy-14 = J’avais une grande question sur la vie. Puis tu as pris place à côté de moi, et je l’ai retirée.

frog-content-1 = Je me suis assise. Plus tard, j’espère me rasseoir.
frog-content-2 = La mare n’est ni à moitié pleine ni à moitié vide. Elle est mouillée.
frog-content-3 = Je pense, donc je suis. Une grenouille.
frog-content-4 = J’ai regardé un rond dans l’eau jusqu’à la fin.
frog-content-5 = Certains jours, ma queue me manque. Pas aujourd’hui.
frog-content-6 = La mousse et moi avons eu un bon silence.
frog-content-7 = J’ai cligné des yeux ce matin. Je ne regrette rien.
frog-content-8 = Je ne possède plus qu’un caillou. C’est encore beaucoup de gestion.
frog-content-9 = Le secret de toute chose, c’est simplement… C’était une mouche ?
frog-content-10 = Il faut se méfier de l’eau qui dort. La mienne ronfle un peu.
frog-content-11 = J’ai posé une question à la pierre. J’estime les penseurs qui prennent leur temps.
frog-content-12 = Je suis chez moi sur terre et dans l’eau. Cela fait deux fois plus de ménage.
frog-content-13 = Un triton est venu chercher la sagesse. J’ai dit « hum ». Il le répète partout.
frog-content-14 = Si une grenouille fait plouf et que nul ne l’entend, c’était quand même un beau plouf.
frog-content-15 = Je respire par la peau. Tu vois, j’ai été occupée de partout.
frog-content-16 = Je n’ai rien écrit. On y voit mon chef-d’œuvre.
frog-content-17 = Le nénuphar ne demande pas où il va. Il est attaché au fond.
frog-content-18 = J’ai rêvé que j’étais un papillon. J’ai eu du mal à ne pas me manger.
frog-content-19 = J’ai débattu avec le poisson rouge. Son raisonnement tournait en rond.
frog-content-20 = J’ai huit cents frères et sœurs. D’où mon goût du silence.

frog-restless-1 = Il y a des remous dans ma mare intérieure.
frog-restless-2 = J’ai essayé les deux côtés de cette feuille.
frog-restless-3 = Je saute, mais à coa bon ?
frog-restless-4 = J’essaie de vivre l’instant présent, mais celui-ci ne me plaît pas.
frog-restless-5 = Mon esprit est immobile. Ma patte gauche est d’une autre école.

frog-grumpy-1 = Tout est vase, et pas de la bonne.
frog-grumpy-2 = J’enfle, en signe de protestation. Le bœuf n’y est pour rien.
frog-grumpy-3 = Le sage ne boude pas. J’ai posé ma journée.
frog-grumpy-4 = Cela aussi passera. Mais cela prend son temps.
frog-grumpy-5 = Je vois les deux côtés des choses, mes yeux m’y obligent. Aucun ne me plaît.

frog-mad-1 = C’est la goutte d’eau qui fait déborder la vase.
frog-mad-2 = La sérénité est annulée.
frog-mad-3 = J’ai longtemps regardé le marais, et il est de mon avis.
frog-mad-4 = J’ai compté jusqu’à dix. Me voilà furieuse, et j’ai fait du calcul.
frog-mad-5 = Je ne fais qu’un avec toute chose, sauf toi.

frog-hungry-1 = Mais sagesse sans mouches n’est que ruine de l’âme.
frog-hungry-2 = Il y a un vide en moi. Il a la forme du déjeuner.
frog-hungry-3 = On ne peut pas manger une pensée. J’ai essayé.
frog-hungry-4 = Je médite sur un grillon.
frog-hungry-5 = Tout désir est souffrance, et je désire un ver.
frog-hungry-6 = Une mouche gobée vaut mieux que deux tu l’auras.
frog-hungry-7 = Je viens d’essayer de manger un point final.
frog-hungry-8 = Une grenouille sage n’a besoin de rien. Nourris-moi pendant qu’on en cherche une.

frog-bored-1 = Un voyage d’un kilomètre commence par un bond.
frog-bored-2 = Même l’immobilité, point trop n’en faut.
frog-bored-3 = Allons voir ailleurs si j’y suis.
frog-bored-4 = Je commence à deviner ce que le mur va faire.
frog-bored-5 = Pourquoi de telles cuisses, si la réponse est de s’asseoir ?
frog-bored-6 = La mousse a entamé ma face nord.

frog-meal-1 = La mouche et moi ne faisons plus qu’un.
frog-meal-2 = J’ai pris la mouche. Sans me fâcher.
frog-meal-3 = J’avale avec les yeux. N’aie pas peur.
frog-meal-4 = C’était là, et ce n’est plus. Ainsi va le déjeuner.
frog-meal-5 = Croquant, avec des notes de fossé.
frog-meal-6 = Il me faudra du temps pour digérer tout cela.
frog-meal-7 = Ma langue a agi seule, mais je la soutiens.
frog-meal-8 = Tout vient à point à qui ressemble à une feuille.
frog-meal-9 = On est ce que l’on mange, dit-on. J’attends toujours de décoller.
frog-meal-10 = Le ver avait deux bouts. J’ai entendu les deux parties.
frog-meal-11 = Je n’ai pas mâché. Mâcher, c’est douter.
frog-meal-12 = C’était une luciole. Voilà donc la lumière intérieure.
frog-meal-13 = J’ai remercié le scarabée pour son apport à la philosophie.
frog-meal-14 = C’était un raisin sec. J’y ai cru, et c’est ce qui compte.
frog-meal-15 = Il y avait de la soupe sur ma mouche, mais je ne ferai pas de scandale.
frog-meal-16 = Le grillon n’avait pas tout dit. Tu l’entendras peut-être encore un peu.
frog-meal-17 = Il faut manger en pleine conscience. J’essaierai d’être là, la prochaine fois.
frog-meal-18 = Une mite. Un peu aride, comme tous les classiques.
frog-meal-19 = Donne une mouche à une grenouille, elle mangera un jour. Je ne vois aucun défaut à ce système.
frog-meal-20 = J’ai vu le fond de l’assiette. Tout mystère déçoit un peu.

frog-walk-1 = On ne saute jamais deux fois dans la même flaque.
frog-walk-2 = Un petit kilomètre pour toi, trois mille bonds pour la grenouille.
frog-walk-3 = Nous avons doublé un escargot. Quelle ivresse.
frog-walk-4 = Il pleut, il mouille. C’était donc ma fête.
frog-walk-5 = J’ai croisé un crapaud. Sa bave ne m’a pas atteinte.
frog-walk-6 = Ce héron et moi avons un passif.
frog-walk-7 = L’important, c’est le chemin. La poche est bien aussi.

frog-play-1 = Saute-mouton. Je ne vois pas ce que le mouton apporte.
frog-play-2 = Je me suis cachée sur du vert. Tu n’avais aucune chance.
frog-play-3 = J’ai attrapé la bulle, et compris que tout passe.
frog-play-4 = Plouf. C’est tout le jeu. Encore.
frog-play-5 = À qui clignera en premier ? Tu ne sais pas à qui tu parles.
frog-play-6 = Je suis restée collée à la vitre. Je crois que ça fait dix points.
frog-play-7 = Jouer, c’est s’oublier. Qui a dit ça ? Qui suis-je ?
frog-play-8 = Je visais le coussin. L’univers a choisi la corbeille à papier.
frog-play-9 = La balle retourne à l’immobilité. Je le lui dis depuis le début.
frog-play-10 = C’est donc cela, la marelle. On a numéroté mon trajet.
frog-play-11 = Un, deux, trois, soleil. Je n’ai pas fini la partie précédente.
frog-play-12 = La victoire est une illusion. Cela fait trois illusions à zéro pour moi.
frog-play-13 = J’ai fait « touché » sans bouger d’ici. D’où ton oreille mouillée.
frog-play-14 = Tu as voulu m’attraper. On ne saisit pas non plus la vérité, ni le savon.
frog-play-15 = Tout ce qui monte doit redescendre. Je suis sur l’abat-jour, je vérifie.
frog-play-16 = J’ai traversé l’évier sur l’éponge, et j’en suis revenue une autre grenouille.
frog-play-17 = J’ai mimé un caillou. Jamais je ne me suis sentie aussi comprise.
frog-play-18 = À cache-cache, j’ai accepté ton absence. Il y avait autre chose à faire ?
frog-play-19 = J’ai sauté dans le cerceau. De l’autre côté, c’était pareil. Vertigineux.
frog-play-20 = Ton coassement progresse. Tu viens de demander un canard en mariage.

frog-win-1 = Tu as gagné { $game-at }. La gloire est éphémère : pavanons-nous vite.
frog-win-2 = Ta victoire { $game-at } a fait des vagues dans toute la mare.
frog-win-3 = Une victoire { $game-at }. C’est le bœuf qui voudrait se faire aussi grand que toi.

frog-loss-1 = Tu as perdu { $game-at }. Le nénuphar flotte toujours.
frog-loss-2 = Perdre { $game-at }, c’est une leçon. Donnée par un malpoli.
frog-loss-3 = Après { $game-the }, je conseille de s’asseoir dans la vase.

frog-apology-1 = J’ai réfléchi, la mare aussi, et j’avais tort.
frog-apology-2 = J’aurais dû tourner sept fois ma langue. Mais elle est longue.
frog-apology-3 = Je vais tourner la feuille, et m’asseoir dessus.
frog-apology-4 = La grenouille qui a fait cela n’est plus celle que je suis. Nous sommes désolées toutes les deux.
frog-apology-5 = Je connaissais le bien. J’ai voulu étudier tout le programme.

frog-protest = J’étais assise, c’est tout. Je ne fais presque que ça.

frog-packing = Je pars faire une retraite. Il y aura de la mousse.

frog-goodbye-1 = Va en paix. Reste humide.
frog-goodbye-2 = Je serai ici, ou un peu plus à gauche.
frog-goodbye-3 = Partir, c’est bondir un peu.
frog-goodbye-4 = Au prochain rond dans l’eau.
frog-goodbye-5 = Je méditerai tes paroles.
frog-goodbye-6 = Prends garde aux hérons.
frog-goodbye-7 = À chaque jour suffit sa mouche.
frog-goodbye-8 = Si tu pars à ta propre recherche, regarde sous une souche. C’est là que j’étais.
frog-goodbye-9 = Charge-toi de partir, je me charge de rester. À chacun sa discipline.
frog-goodbye-10 = Rien ne sert de courir. Je connais un escargot qui est arrivé, et c’était à peu près pareil.
frog-goodbye-11 = J’avais une parole d’adieu, mais les paroles s’envolent, alors je l’ai gobée.
frog-goodbye-12 = Contourne les flaques. Quelqu’un y pense peut-être.
frog-goodbye-13 = Un seul être vous manque, et la mare est trop grande.
frog-goodbye-14 = Quand une porte se ferme, vérifie que je ne suis pas dedans.
frog-goodbye-15 = Je te fais signe intérieurement.
frog-goodbye-16 = N’embrasse pas de grenouille inconnue. Cela finit toujours en politique.
frog-goodbye-17 = Que la route te soit douce, et légèrement spongieuse.
frog-goodbye-18 = Emporte-moi dans ton cœur. Vérifie que ce n’est pas dans ta chaussure.
frog-goodbye-19 = Qu’est-ce que la distance ? Une quarantaine de bonds, jusqu’au portail.
frog-goodbye-20 = Laisse une fenêtre ouverte. La chance, ça bourdonne.

frog-misdeed-1 = { $name } a pris un long bain dans ton thé
frog-misdeed-2 = { $name } s’est cachée dans un chausson pour t’attendre
frog-misdeed-3 = { $name } a coassé toute la nuit sur l’être et le néant
frog-misdeed-4 = { $name } a libéré les grillons, par principe
frog-misdeed-5 = { $name } a laissé des empreintes mouillées sur ton plus beau livre
frog-misdeed-6 = { $name } a sauté dans la salade devant les invités
frog-misdeed-7 = { $name } a léché la télé, où passait une mouche
frog-misdeed-8 = { $name } a laissé couler les robinets pour rapprocher la mare
frog-misdeed-9 = { $name } s’est installée dans le porte-savon et a attendu que tu cherches le savon
frog-misdeed-10 = { $name } a invité soixante cousines à un séminaire dans l’évier
frog-misdeed-11 = { $name } a fait croire à une invitée qu’elle était un prince
frog-misdeed-12 = { $name } a doublé ton chapeau de lentilles d’eau, pour ton bien
frog-misdeed-13 = { $name } s’est assise sur ton téléphone et a appelé le dentiste, pour partager un silence
frog-misdeed-14 = { $name } a arrêté l’horloge en chevauchant le balancier, pour prouver que le temps n’existe pas

frog-snub = { $name } s’enfonce dans l’eau, et n’en laisse dépasser que deux yeux blasés.

frog-new-home = { $name } s’est installée dans le bassin d’un temple, et compte déjà plusieurs disciples.

frog-trick-1 = sauter sur commande
frog-trick-2 = gober une miette
frog-trick-3 = coasser juste
frog-trick-4 = porter un tout petit chapeau
frog-trick-5 = faire un salto arrière
frog-trick-6 = présenter la météo
frog-trick-7 = méditer la tête en bas
frog-trick-8 = composer un haïku
frog-trick-9 = empiler des galets
frog-trick-10 = marcher un peu sur l’eau
frog-trick-11 = applaudir d’une seule main
frog-trick-12 = finir sa phrase près d’une mouche
