frog-hello = J’étais têtard, et me voici. La vie est pleine de surprises.

frog-happy-1 = Je suis humide, et je suis aimée. Que demander de plus ?
frog-happy-2 = Aujourd’hui, la mare entière tient en moi.
frog-happy-3 = Ceci est ma tête ravie. C’est aussi mon autre tête.
frog-happy-4 = J’ai trouvé le sens de la vie. Il était sous la feuille.
frog-happy-5 = Le cœur a ses coassements que la raison ne connaît point.
frog-happy-6 = Garde tes baisers. Pour rien au monde je ne serais prince.
frog-happy-7 = Le bonheur, c’est une pierre tiède, et toi.

frog-content-1 = Je me suis assise. Plus tard, j’espère me rasseoir.
frog-content-2 = La mare n’est ni à moitié pleine ni à moitié vide. Elle est mouillée.
frog-content-3 = Je pense, donc je suis. Une grenouille.
frog-content-4 = J’ai regardé un rond dans l’eau jusqu’à la fin.
frog-content-5 = Certains jours, ma queue me manque. Pas aujourd’hui.
frog-content-6 = La mousse et moi avons eu un bon silence.
frog-content-7 = J’ai cligné des yeux ce matin. Je ne regrette rien.

frog-restless-1 = Il y a des remous dans ma mare intérieure.
frog-restless-2 = J’ai essayé les deux côtés de cette feuille.
frog-restless-3 = Je saute, mais à coa bon ?

frog-grumpy-1 = Tout est vase, et pas de la bonne.
frog-grumpy-2 = J’enfle, en signe de protestation. Le bœuf n’y est pour rien.
frog-grumpy-3 = Le sage ne boude pas. J’ai posé ma journée.

frog-mad-1 = C’est la goutte d’eau qui fait déborder la vase.
frog-mad-2 = La sérénité est annulée.
frog-mad-3 = J’ai longtemps regardé le marais, et il est de mon avis.

frog-hungry-1 = Mais sagesse sans mouches n’est que ruine de l’âme.
frog-hungry-2 = Il y a un vide en moi. Il a la forme du déjeuner.
frog-hungry-3 = On ne peut pas manger une pensée. J’ai essayé.
frog-hungry-4 = Je médite sur un grillon.
frog-hungry-5 = Tout désir est souffrance, et je désire un ver.

frog-bored-1 = Un voyage d’un kilomètre commence par un bond.
frog-bored-2 = Même l’immobilité, point trop n’en faut.
frog-bored-3 = Allons voir ailleurs si j’y suis.

frog-meal-1 = La mouche et moi ne faisons plus qu’un.
frog-meal-2 = J’ai pris la mouche. Sans me fâcher.
frog-meal-3 = J’avale avec les yeux. N’aie pas peur.
frog-meal-4 = C’était là, et ce n’est plus. Ainsi va le déjeuner.
frog-meal-5 = Croquant, avec des notes de fossé.
frog-meal-6 = Il me faudra du temps pour digérer tout cela.
frog-meal-7 = Ma langue a agi seule, mais je la soutiens.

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

frog-win-1 = Tu as gagné { $game-at }. La gloire est éphémère : pavanons-nous vite.
frog-win-2 = Ta victoire { $game-at } a fait des vagues dans toute la mare.
frog-win-3 = Une victoire { $game-at }. C’est le bœuf qui voudrait se faire aussi grand que toi.

frog-loss-1 = Tu as perdu { $game-at }. Le nénuphar flotte toujours.
frog-loss-2 = Perdre { $game-at }, c’est une leçon. Donnée par un malpoli.
frog-loss-3 = Après { $game-the }, je conseille de s’asseoir dans la vase.

frog-apology-1 = J’ai réfléchi, la mare aussi, et j’avais tort.
frog-apology-2 = J’aurais dû tourner sept fois ma langue. Mais elle est longue.
frog-apology-3 = Je vais tourner la feuille, et m’asseoir dessus.

frog-protest = J’étais assise, c’est tout. Je ne fais presque que ça.

frog-packing = Je pars faire une retraite. Il y aura de la mousse.

frog-goodbye-1 = Va en paix. Reste humide.
frog-goodbye-2 = Je serai ici, ou un peu plus à gauche.
frog-goodbye-3 = Partir, c’est bondir un peu.
frog-goodbye-4 = Au prochain rond dans l’eau.
frog-goodbye-5 = Je méditerai tes paroles.
frog-goodbye-6 = Prends garde aux hérons.
frog-goodbye-7 = À chaque jour suffit sa mouche.

frog-misdeed-1 = { $name } a pris un long bain dans ton thé
frog-misdeed-2 = { $name } s’est cachée dans un chausson pour t’attendre
frog-misdeed-3 = { $name } a coassé toute la nuit sur l’être et le néant
frog-misdeed-4 = { $name } a libéré les grillons, par principe
frog-misdeed-5 = { $name } a laissé des empreintes mouillées sur ton plus beau livre
frog-misdeed-6 = { $name } a sauté dans la salade devant les invités
frog-misdeed-7 = { $name } a léché la télé, où passait une mouche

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
