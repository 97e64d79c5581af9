scene-place-street = ta rue
scene-place-park = le parc
scene-place-canal = le canal
scene-place-market = le marché
scene-place-woods = les bois
scene-place-farm = la ferme
scene-place-station = la gare
scene-place-beach = la plage
scene-place-castle = le château
scene-place-fair = la fête foraine
scene-place-mountain = la montagne
scene-place-island = l’île

scene-sky-spring-sun = soleil de printemps
scene-sky-spring-cloud = douce journée de printemps
scene-sky-spring-rain = giboulées de printemps
scene-sky-spring-wind = brise de printemps
scene-sky-spring-fog = brume de printemps
scene-sky-summer-sun = chaleur d’été
scene-sky-summer-cloud = paresseuse journée d’été
scene-sky-summer-rain = tiède pluie d’été
scene-sky-summer-wind = brise d’été
scene-sky-autumn-sun = soleil rasant d’automne
scene-sky-autumn-cloud = grisaille d’automne
scene-sky-autumn-rain = crachin d’automne
scene-sky-autumn-wind = bourrasques d’automne
scene-sky-autumn-fog = brouillard d’automne
scene-sky-winter-sun = givre et soleil d’hiver
scene-sky-winter-cloud = calme journée d’hiver
scene-sky-winter-rain = froide pluie d’hiver
scene-sky-winter-wind = bise mordante
scene-sky-winter-fog = brouillard givrant
scene-sky-winter-snow = neige fraîche

scene-street_sofa = Le canapé des nouveaux voisins est coincé au milieu de leur porte, avec les nouveaux voisins à l’intérieur. { $name } inspecte la moitié restée dans la rue.
scene-street_sofa-a = Essayer les coussins
scene-street_sofa-a-then = { $name } s’y enfonce, quelque chose fait clic et le canapé glisse dans la maison. Les voisins vous demandent de repasser quand ils en seront à l’escalier.
scene-street_sofa-b = Creuser un tunnel
scene-street_sofa-b-then = { $name } entre derrière un coussin et ressort dans le couloir avec la télécommande. C’est celle de l’avant-avant-dernière télé.

scene-street_parcel = Ton colis a été déposé au 4. Celui du 4 est au 9, et celui du 9 à la friterie. La factrice montre à { $name } un schéma et un chariot plein.
scene-street_parcel-a = Tout remettre en ordre
scene-street_parcel-a-then = { $name } escorte chaque colis jusqu’à la bonne porte. Le tien, livré en dernier, contient un mot : ta commande fera l’objet d’un envoi séparé.
scene-street_parcel-b = Mélanger encore plus
scene-street_parcel-b-then = Le dentiste reçoit un monocycle, la friterie une harpe, et { $name } rentre de bonne heure. Curieusement, personne ne fait de réclamation.

scene-street_cement = Un ouvrier vient de lisser un carré parfait de ciment frais sur le trottoir. Il regarde longuement { $name }, puis va chercher quelque chose dans sa camionnette.
scene-street_cement-a = Laisser sa marque
scene-street_cement-a-then = { $name } s’assoit dedans, une seule fois, avec une grande précision. L’ouvrier revient, soupire, et ajoute un cadre à la truelle.
scene-street_cement-b = Monter la garde
scene-street_cement-b-then = Trois poussettes et un joggeur sont déviés sans dommage. L’ouvrier est si touché qu’il recule d’un pas pour applaudir { $name }, et doit tout recommencer.

scene-street_piano = La petite du 6 travaille son piano. Chaque fois, elle s’arrête une note avant la fin et reprend au début. Toute la rue se cramponne à ses balcons, et { $name } a gardé une patte en l’air.
scene-street_piano-a = Fournir la note
scene-street_piano-a-then = Ce que { $name } envoie par la boîte aux lettres n’est pas la bonne note, ni à proprement parler une note, mais vingt foyers respirent.
scene-street_piano-b = Lui laisser le temps
scene-street_piano-b-then = { $name } attend sous la fenêtre et croit en elle. Au neuvième essai, elle y arrive, tourne la page et découvre qu’il y a une suite.

scene-street_hedge = Une voisine et un voisin ne se parlent plus depuis une histoire de haie. « Veuillez dire à ce monsieur, déclare-t-elle à { $name }, que son côté a besoin d’être taillé. »
scene-street_hedge-a = Adoucir le message
scene-street_hedge-a-then = { $name } passe à côté et le contemple avec tendresse. « Elle a dit ça ? » demande-t-il en rosissant, et il court chercher un peigne.
scene-street_hedge-b = Mimer le message
scene-street_hedge-b-then = { $name } joue la dame, le sécateur et, de façon bouleversante, la haie. Les deux voisins se demandent l’un à l’autre ce que c’était que ça. Ça s’appelle se parler.

scene-street_knitter = La dame du coin a tricoté des housses pour la boîte aux lettres, deux poteaux et un vélo arrêté trop longtemps. À présent, elle regarde { $name } en comptant tout bas.
scene-street_knitter-a = Ne pas bouger
scene-street_knitter-a-then = { $name } s’endort pendant l’essayage et se réveille dans une écharpe. Elle est à vous, dès que la dame l’aura détachée de la boîte aux lettres.
scene-street_knitter-b = Suivre le fil
scene-street_knitter-b-then = Le fil mène { $name } par-dessus deux murs et à travers une laverie, jusqu’à un monsieur à l’arrêt de bus, dont le pull n’est plus qu’un col.

scene-street_doorbell = Le 15 a une nouvelle sonnette à caméra. « Une présence a été détectée », annonce-t-elle quand { $name } passe. On ne lui avait jamais fait un tel compliment.
scene-street_doorbell-a = Sonner et se cacher
scene-street_doorbell-a-then = { $name } sonne, plonge derrière un pot de fleurs et ne bouge plus. C’est le crime parfait, et il est disponible au ralenti.
scene-street_doorbell-b = Faire son numéro
scene-street_doorbell-b-then = Loin de là, dans une réunion importante, un téléphone circule sous la table. Quand { $name } fait sa quatorzième entrée, le président a déjà sa préférée.

scene-street_bins = Personne ne sait quelle poubelle sortir cette semaine. Tout le monde copie sur le 2, et le 2 est en vacances. Les rideaux frémissent quand { $name } s’arrête près de la verte.
scene-street_bins-a = Lancer une rumeur
scene-street_bins-a-then = Une petite poussée vers le trottoir suffit. Trente poubelles vertes sortent dans un bruit de tonnerre, puis trente autres dans la rue voisine. { $name } écoute la nouvelle gagner la ville.
scene-street_bins-b = Aller se renseigner
scene-street_bins-b-then = { $name } part en reconnaissance à trois rues de là, et revient dans la cabine du camion, comme un général. C’est la jaune.

scene-street_parking = Un élève d’auto-école tente un créneau devant chez toi depuis un bon moment. Le moniteur a commencé des mots croisés. L’élève implore { $name } du regard.
scene-street_parking-a = Guider depuis un muret
scene-street_parking-a-then = { $name } indique la gauche, la droite, et quelque chose avec une pirouette. L’élève obéit à tout et finit parfaitement garé, de l’autre côté de la rue.
scene-street_parking-b = Montrer l’exemple
scene-street_parking-b-then = { $name } fait deux tours sur ton paillasson et entre dans sa sieste en marche arrière. « Voilà, dit le moniteur. Exactement comme ça. »

scene-street_barber = Le coiffeur veut de nouvelles photos Avant et Après pour sa vitrine, mais tous ses clients sont timides. Plein d’espoir, il fait pivoter le grand fauteuil vers { $name }.
scene-street_barber-a = Poser pour Après
scene-street_barber-a-then = Une serviette chaude plus tard, { $name } a exactement la même tête, mais profondément en paix. Quatre messieurs entrent demander la même chose.
scene-street_barber-b = Poser pour Avant
scene-street_barber-b-then = Pour se préparer, { $name } traverse une haie dans les deux sens. Le coiffeur jette un coup d’œil, et il faut lui apporter un verre d’eau.

scene-street_fog = Le brouillard est si épais que toutes les maisons de la rue ressemblent à la tienne. { $name } s’arrête devant une porte qui est très probablement la bonne.
scene-street_fog-a = Entrer et s’asseoir
scene-street_fog-a-then = Vous en êtes à la deuxième crêpe quand quelqu’un aborde le sujet. La famille est charmante. Il se trouve qu’elle n’habite pas ici non plus.
scene-street_fog-b = Continuer
scene-street_fog-b-then = { $name } trouve une clochette de vélo et ouvre la marche en sonnant. Six voisins égarés suivent, ainsi qu’un bus. La clochette rentre avec vous.

scene-street_retired = Le monsieur d’en face est à la retraite depuis vendredi, et a déjà repeint trois fois son portail. Sa femme a entendu dire que { $name } sait ne rien faire pendant des heures, et se renseigne sur les cours.
scene-street_retired-a = Enseigner par l’exemple
scene-street_retired-a-then = { $name } fait une démonstration sur le divan. L’élève prend des notes, demande ce qu’on fait ensuite, et s’endort au milieu de la question.
scene-street_retired-b = Y aller en douceur
scene-street_retired-b-then = On regarde ensemble sécher le portail. Le monsieur tient six minutes entières, serre chaleureusement à { $name } ce qui dépasse, et court en faire un graphique.

scene-street_rehearsal = Depuis que { $name } a mélangé les colis, le dentiste maîtrise le monocycle et la friterie s’est mise à la harpe. Ils répètent dans la rue, et il ne leur manque qu’un final.
scene-street_rehearsal-a = Monter sur le dentiste
scene-street_rehearsal-a-then = Deux tours de piste sur sa tête, et { $name } ne bronche pas. Tu reçois un billet pour la première, et un rappel pour ton détartrage.
scene-street_rehearsal-b = Faire le public
scene-street_rehearsal-b-then = { $name } prend place au premier rang, qui est un perron, et tient au chaud les frites de la harpiste. Au dernier accord, il y en a moins à surveiller.

scene-street_fossil = Un cordon entoure le creux que { $name } a laissé dans le ciment. Une professeure explique aux badauds qu’il a été fait il y a quatre-vingt-dix millions d’années, par une créature magnifique.
scene-street_fossil-a = Tout avouer
scene-street_fossil-a-then = Les yeux baissés, { $name } s’assoit dans le creux. C’est pile sa taille. « Un spécimen vivant ! » souffle la professeure, et elle ôte son chapeau.
scene-street_fossil-b = Ajouter des preuves
scene-street_fossil-b-then = { $name } glisse un os de pot-au-feu sous le cordon. La professeure le juge trop récent et le rend, mais lui consacre tout de même un chapitre.

scene-street_courtship = Depuis que { $name } a adouci ce fameux message, les deux voisins taillent leur haie à la même heure. Le voici devant chez elle, en cravate, incapable d’aller plus loin.
scene-street_courtship-a = Ouvrir la marche
scene-street_courtship-a-then = { $name } remonte l’allée et frappe. Le voisin parvient à dire : « Belle haie. » Elle répond qu’elle l’a toujours pensé, première nouvelle pour toute la rue.
scene-street_courtship-b = Mettre l’ambiance
scene-street_courtship-b-then = { $name } passe en dansant le tango, une marguerite à la bouche. Ils rient à devoir se tenir l’un à l’autre, et mettent du temps à se lâcher. Vous gardez la marguerite.

scene-park_statue = Depuis deux cents ans, la statue du fondateur du parc montre sévèrement quelque chose du doigt. { $name } s’avise que personne n’est jamais allé voir.
scene-park_statue-a = Suivre le doigt
scene-park_statue-a-then = { $name } garde le cap à travers un massif, un bac à sable et une partie de pétanque. La ligne aboutit aux toilettes. C’était un esprit pratique.
scene-park_statue-b = Accuser quelqu’un
scene-park_statue-b-then = { $name } attire le gardien pile au bon endroit. Il soutient le doigt une minute entière, puis avoue avoir un jour balayé des feuilles sous le kiosque.

scene-park_grass = Le gardien a oublié son thermos au milieu de la pelouse, près du panneau Pelouse interdite. Depuis le bord, { $name } étudie avec lui l’aspect juridique.
scene-park_grass-a = Retourner le panneau
scene-park_grass-a-then = { $name } va tranquillement le faire pivoter. Le règlement ne concerne plus que les gens d’en face, et le gardien gambade comme un agneau.
scene-park_grass-b = Passer sans y toucher
scene-park_grass-b-then = Par un banc, une branche et un arroseur, { $name } arrive au but sans effleurer un brin d’herbe. Le thermos est vide. Le gardien salue quand même.

scene-park_maze = Le nouveau labyrinthe du parc est ouvert, bien que les haies, plantées la semaine dernière, t’arrivent à peine à la cheville. Du centre, une voix demande à { $name } d’envoyer des secours.
scene-park_maze-a = Partir à son secours
scene-park_maze-a-then = { $name } s’y engage en respectant chaque haie, et il y a maintenant deux disparus. Tu leur soutiens le moral, à environ trois pas de là.
scene-park_maze-b = Le ravitailler
scene-park_maze-b-then = { $name } lui passe un sandwich par-dessus, puis le rejoint pour en manger la moitié. Il est convenu de ne pas bouger jusqu’à l’arrivée des sauveteurs.

scene-park_peacock = Le paon du parc barre l’allée et déploie lentement toute sa roue devant { $name }. Puis il attend. Apparemment, c’est à votre équipe de jouer.
scene-park_peacock-a = Sortir le parapluie
scene-park_peacock-a-then = { $name } emprunte un parapluie à pois, se met en position à reculons et appuie sur le bouton. Le paon va derrière un buisson réfléchir à sa carrière.
scene-park_peacock-b = Tout admirer
scene-park_peacock-b-then = { $name } rend hommage à chaque ocelle, puis fait le tour pour admirer l’envers. Personne n’avait jamais demandé à voir l’envers. Vous recevez une plume.

scene-park_goalpost = Des enfants n’ont qu’un seul pull, et il faut deux poteaux pour faire un but. Après délibération, ils aimeraient proposer le poste à { $name }.
scene-park_goalpost-a = Enfiler le pull
scene-park_goalpost-a-then = Ce serait dommage de le laisser par terre, alors { $name } se glisse dedans. Les deux poteaux étant au même endroit, le match finit à zéro partout.
scene-park_goalpost-b = Dériver un peu
scene-park_goalpost-b-then = Le but fait trente centimètres quand une équipe attaque, et va jusqu’à la mare pour l’autre. La moitié des joueurs porte { $name } en triomphe.

scene-park_cafe = Une toute petite fille a ouvert un restaurant sous la cage à poules. À la carte, il n’y a que des copeaux de bois. Elle conduit { $name } à sa table.
scene-park_cafe-a = Féliciter la cheffe
scene-park_cafe-a-then = Après avoir poliment fait semblant de mâcher trois plats, { $name } adresse ses compliments à la cheffe. Elle signale que le dernier, c’était l’addition.
scene-park_cafe-b = Renvoyer le plat
scene-park_cafe-b-then = { $name } défaille en goûtant l’assaisonnement. Ravie, la cheffe hurle sur une brigade imaginaire et renvoie tout le monde. La maison vous offre un gland.

scene-park_class = Un cours de tai-chi est bloqué sur une jambe : la prof est partie répondre au téléphone. Vingt personnes vacillantes cherchent un modèle, et voient { $name } qui s’étire.
scene-park_class-a = Finir l’étirement
scene-park_class-a-then = Il se termine, comme tous ses étirements, à l’horizontale. À son retour, la prof trouve vingt ronflements et une demande pour le cours avancé.
scene-park_class-b = Inventer des postures
scene-park_class-b-then = Le groupe apprend La Saucisse sursaute, puis Le Héron repense au four. Derrière un arbre, la prof observe { $name } et prend des notes.

scene-park_chess = Deux vieux amis jouent la même partie d’échecs dans le parc depuis l’époque où ils avaient des cheveux. Ils se sont assoupis, et { $name } a le champ libre.
scene-park_chess-a = Prendre une pièce
scene-park_chess-a-then = { $name } file avec un pion. Ils se réveillent, étudient l’échiquier, et chacun conclut en secret qu’il a été génial.
scene-park_chess-b = Faire taire le parc
scene-park_chess-b-then = Même les pigeons doivent marcher sur la pointe des pattes. L’un des joueurs se réveille, voit qu’il a un mat en un coup, fait un clin d’œil à { $name } et se rendort.

scene-park_wedding = Une noce pose devant la fontaine, et la photographe n’arrive pas à dérider un oncle sinistre. Elle a essayé « ouistiti ». Elle se tourne vers { $name }.
scene-park_wedding-a = Faire une culbute
scene-park_wedding-a-then = { $name } bascule en arrière dans le carton de confettis. Tout le monde pleure de rire, sauf l’oncle, qui dira plus tard ne s’être jamais autant amusé.
scene-park_wedding-b = S’asseoir sur l’oncle
scene-park_wedding-b-then = { $name } se pose sur lui comme une bouillotte, et tout son visage fond. C’est cette photo qui trône sur la cheminée. On y voit une partie de la mariée.

scene-park_slide = Le grand toboggan tube résonne depuis un moment. Il contient un père, qui voulait juste montrer à sa fille qu’il n’y a pas de quoi avoir peur. { $name } y jette un œil.
scene-park_slide-a = Lui tenir compagnie
scene-park_slide-a-then = { $name } s’assoit en bas et l’écoute. C’est son premier moment de calme en quatre ans, et il vous demande de ne pas vous presser.
scene-park_slide-b = Descendre à sa suite
scene-park_slide-b-then = Un grondement, un silence, un bruit de bouchon. Le père arrive, puis { $name }, puis trois enfants dont personne ne savait qu’ils étaient dedans.

scene-park_kite = Un garçon demande à { $name } de tenir son cerf-volant, le temps de refaire ses lacets. Il est déjà penché quand la grosse rafale passe les courts de tennis.
scene-park_kite-a = L’attacher quelque part
scene-park_kite-a-then = Le plus proche, c’est un transat vide. { $name } admire un arbuste, assez loin de là, quand le gardien revient avec son café et cherche partout, sauf en l’air.
scene-park_kite-b = Tenir bon
scene-park_kite-b-then = { $name } voit le kiosque d’en haut et atterrit avant la fin du second lacet. Le garçon lui laisse le cerf-volant, qui a visiblement fait son choix.

scene-park_mime = Un mime est enfermé dans une boîte invisible près du kiosque, et personne ne regarde. Il aperçoit { $name } et reconnaît quelqu’un du métier.
scene-park_mime-a = Entrer dans la boîte
scene-park_mime-a-then = On y est à l’étroit. { $name } trouve un escalier invisible au fond, et le mime est furieux d’apprendre qu’il avait un étage depuis le début.
scene-park_mime-b = Le libérer
scene-park_mime-b-then = La clé est sous le paillasson invisible, comme { $name } s’en doutait. « Ouf, merci ! » dit le mime. Puis : « Zut. »

scene-park_turned = La statue dont { $name } a suivi le doigt revient du nettoyage, et on l’a reposée à l’envers. Elle montre à présent quelque chose de tout à fait nouveau.
scene-park_turned-a = Reprendre la route
scene-park_turned-a-then = Cette ligne-ci mène à un chêne creux. { $name } y trouve une boussole à emporter et un très vieux mot : « Enfin. Ils m’avaient mis face aux toilettes. »
scene-park_turned-b = Chercher moins loin
scene-park_turned-b-then = La première chose dans sa ligne de mire, c’est la baraque à gaufres. { $name } ne voit aucune raison de contredire un grand homme.

scene-park_upmarket = Depuis que { $name } a renvoyé les copeaux en cuisine, le restaurant de la cage à poules est devenu gastronomique. On y sert un seul copeau, sur une feuille. Vous n’avez pas réservé.
scene-park_upmarket-a = Passer par-derrière
scene-park_upmarket-a-then = On entre en cuisine par l’échelle de singe. { $name } tombe pile sur la meilleure table, réservée à un lapin en peluche, et le fixe jusqu’à ce qu’il partage.
scene-park_upmarket-b = Prendre à emporter
scene-park_upmarket-b-then = { $name } dîne sur un banc, d’un vrai biscuit, et emporte la feuille. La cheffe vous crie de loin qu’elle ne passe pas au lave-vaisselle.

scene-park_memoir = L’homme que { $name } a voulu secourir dans le labyrinthe à hauteur de cheville a tiré un livre de son calvaire. Il le dédicace à l’entrée, et s’est laissé pousser la barbe exprès.
scene-park_memoir-a = Rejouer le drame
scene-park_memoir-a-then = { $name } interprète la soif, le désespoir et la deuxième à gauche. Le public est si captivé qu’il suit, et il faut aller le secourir.
scene-park_memoir-b = Faire la queue
scene-park_memoir-b-then = La dédicace dit : « À { $name }, qui ne m’a pas laissé tomber. » Il y glisse sa propre carte en cadeau. Ce n’est pas celle du labyrinthe, ce qui explique bien des choses.

scene-canal_goodbye = Sur une péniche, un couple fait à { $name } de longs et tendres adieux, puis part dans la même direction que vous, exactement à votre allure.
scene-canal_goodbye-a = Refaire ses adieux
scene-canal_goodbye-a-then = Il y a encore neuf adieux, chacun un peu plus chaleureux. Au deuxième pont, { $name } a son invitation pour le mariage de leur fille.
scene-canal_goodbye-b = Faire la course
scene-canal_goodbye-b-then = { $name } donne tout, au ralenti. Le marinier s’accroupit pour offrir moins de prise au vent. Une feuille morte double tout le monde.

scene-canal_angler = Le pêcheur a passé ici trente années paisibles sans une touche. Et voilà que son bouchon frémit. « Oh non, dit-il à { $name }, qu’est-ce que je fais ? »
scene-canal_angler-a = Ferrer
scene-canal_angler-a-then = { $name } tire un grand coup et remonte un petit bateau. Éperdu de soulagement, le pêcheur vous supplie de l’emporter avant qu’on croie qu’il a pris quelque chose.
scene-canal_angler-b = Attendre que ça passe
scene-canal_angler-b-then = On regarde fermement les sandwichs jusqu’à ce que le bouchon se calme. « On a eu chaud », dit le pêcheur, et il donne le croûton à { $name }.

scene-canal_lock = L’éclusier explique à { $name } qu’un bateau entre, que l’eau monte, et que le tout prend vingt minutes. Il n’y a pas de bateau aujourd’hui, mais il a une bassine.
scene-canal_lock-a = Monter en bassine
scene-canal_lock-a-then = { $name } s’élève de deux mètres sans remuer un muscle. Le soir, au pied de l’escalier, quelqu’un attend que tu ouvres les robinets.
scene-canal_lock-b = Passer sur les portes
scene-canal_lock-b-then = Les portes sont larges comme une planche. { $name } avance pas à pas au-dessus des flots rugissants, atteint glorieusement l’autre rive, et t’y retrouve. Tu as pris la passerelle.

scene-canal_swan = Un cygne occupe toute la largeur du chemin de halage. À bonne distance, deux cyclistes et un facteur attendent que passe quelqu’un comme { $name }.
scene-canal_swan-a = Demander ce qu’il a
scene-canal_swan-a-then = Le cygne siffle pendant un quart d’heure, surtout au sujet des oies. { $name } hoche la tête tout du long. Bien soulagé, l’oiseau laisse passer tout le monde, sauf le facteur.
scene-canal_swan-b = Soutenir son regard
scene-canal_swan-b-then = Personne ne cille. Enfin, le cygne se rappelle un rendez-vous. { $name } tient la pose jusqu’à ce qu’il soit hors de vue, puis demande tes bras.

scene-canal_ducks = La course de canards en plastique est finie depuis deux ans, mais le 114 est toujours en lice, à un mètre de l’arrivée. L’arbitre n’a pas quitté son pliant. Elle salue { $name } d’un air las.
scene-canal_ducks-a = Faire une vaguelette
scene-canal_ducks-a-then = Il se trouve que { $name } fait tomber une bûche. Il se trouve que l’arbitre essuyait ses lunettes. Elle vous donne le canard et court attraper son bus.
scene-canal_ducks-b = L’encourager
scene-canal_ducks-b-then = { $name } exécute toute une chorégraphie avec deux touffes de roseaux. Visiblement galvanisé, le canard fait demi-tour et repart vers le départ.

scene-canal_painter = Une batelière a le pinceau à la main depuis une semaine, sans trouver de nom pour son bateau. « La prochaine chose que j’entends, dit-elle à { $name }, je la peins sur la coque. »
scene-canal_painter-a = Faire « prrrt »
scene-canal_painter-a-then = Elle demande à { $name } de répéter, pour l’orthographe. Ça prend toute la longueur du bateau et un peu du gouvernail.
scene-canal_painter-b = Faire une pause goûter
scene-canal_painter-b-then = Dans le silence recueilli, { $name } déballe quelque chose, et tu dis : « Où t’as trouvé ça ? » Elle le peint en lettres d’or, avec des roses autour du point d’interrogation.

scene-canal_books = La librairie flottante penche dangereusement, car tous les livres sérieux sont du même côté. Le libraire demande si { $name } peut faire quelque chose avant que la Philosophie prenne l’eau.
scene-canal_books-a = Dormir au rayon Cuisine
scene-canal_books-a-then = Le pont se redresse à l’instant où { $name } se roule en boule parmi les desserts. Le libraire ajoute un écriteau : « Élément porteur. N’est pas à vendre. »
scene-canal_books-b = Mélanger les rayons
scene-canal_books-b-then = Tout est reclassé par odeur, et le bateau se redresse. Un monsieur venu pour du droit fiscal remercie { $name } et repart, rayonnant, avec un livre sur les poneys.

scene-canal_bridge = Deux péniches se font face à un pont où il n’en passe qu’une, et chaque marinier répète : « Après vous. » { $name } remarque que le lierre a commencé à grimper sur les deux.
scene-canal_bridge-a = Klaxonner
scene-canal_bridge-a-then = { $name } saute à bord et donne un coup de trompe. Chaque marinier, mortifié, croit que c’était la sienne, et tous deux disparaissent en marche arrière, en s’excusant.
scene-canal_bridge-b = Prendre la barre
scene-canal_bridge-b-then = Avec { $name } aux commandes, la péniche ne heurte que le côté gauche, le côté droit et le côté gauche. Personne n’a fait mieux cette année.

scene-canal_tunnel = Long de deux kilomètres, le tunnel du canal est célèbre pour son écho. { $name } tente un petit bruit. Au bout d’un moment, l’écho dit : « Pardon, vous pouvez répéter ? »
scene-canal_tunnel-a = Corser l’exercice
scene-canal_tunnel-a-then = { $name } envoie un trille, un gargouillis et un hoquet. On entend chuchoter, puis vient un essai très honorable, apparemment à deux voix.
scene-canal_tunnel-b = Aller voir
scene-canal_tunnel-b-then = Un peu plus loin, { $name } trouve un homme sur une échelle, qui assure l’intérim pendant qu’on répare l’écho. Il vous donne un boulon qu’il a en trop.

scene-canal_moorhen = Une poule d’eau fait son nid sur le seul bateau qui devait partir aujourd’hui. Le marinier n’a pas le cœur de le lui dire, et se demande si { $name } pourrait s’en charger.
scene-canal_moorhen-a = Lui annoncer
scene-canal_moorhen-a-then = { $name } a tout juste le temps de s’éclaircir la voix, et se voit confier une brindille. Un peu plus tard, le marinier lève les yeux de sa propre brindille et annule ses vacances.
scene-canal_moorhen-b = Lui proposer mieux
scene-canal_moorhen-b-then = { $name } lui fait visiter le chapeau de l’éclusier, en insistant sur la vue. Elle le prend sur-le-champ. L’éclusier est prié de ne plus hocher la tête jusqu’à nouvel ordre.

scene-canal_leaks = Le toit d’une péniche fuit en sept endroits, et la propriétaire a six casseroles. Elle hèle { $name } sur le chemin de halage pour avoir un deuxième avis.
scene-canal_leaks-a = Accorder les casseroles
scene-canal_leaks-a-then = { $name } les permute jusqu’à ce que les gouttes jouent une valse. Rien n’est plus sec, mais la dame danse, et vous offre une cuillère pour battre la mesure.
scene-canal_leaks-b = Trouver le coin sec
scene-canal_leaks-b-then = Il reste un seul coussin sec, et { $name } est déjà dessus. La dame empile autour tout ce qu’elle possède, et vous mangez des tartines en rang très serré.

scene-canal_source = Chaque grand fleuve a eu son explorateur pour en découvrir la source. { $name } a remarqué que personne n’avait fait le canal, et a déjà pris de l’avance sur le chemin de halage.
scene-canal_source-a = Remonter le courant
scene-canal_source-a-then = Au-delà de l’usine à gaz, là où s’arrêtent les cartes, { $name } découvre un robinet qui goutte, se recueille un instant, puis lui donne ton nom.
scene-canal_source-b = Dire que c’est ici
scene-canal_source-b-then = { $name } plante un drapeau à la première rigole et rentre à temps pour les interviews. Une expédition rivale, composée d’un canard, est taxée de jalousie.

scene-canal_travellers = Des jours après tous ces adieux, { $name } retrouve au détour du canal le même couple sur la même péniche. Ils ont fait plus d’un kilomètre, et ont mille choses à raconter sur l’étranger.
scene-canal_travellers-a = Regarder les photos
scene-canal_travellers-a-then = Il y en a trois cents, surtout de la même vache. { $name } dort tout du long sur une couchette bien chaude. C’est le décalage horaire, lui assure-t-on.
scene-canal_travellers-b = Fêter leur retour
scene-canal_travellers-b-then = Jamais marins revenus du bout du monde n’ont reçu pareil accueil. Ils ont rapporté à { $name } un coquillage, ramassé dans le gravier d’un lointain parking.

scene-canal_loudhailer = Le bateau que { $name } a baptisé d’un « prrrt » arrive à l’écluse. Le règlement oblige l’éclusier à annoncer chaque embarcation au porte-voix. Il repousse le moment depuis ce matin.
scene-canal_loudhailer-a = Le faire à sa place
scene-canal_loudhailer-a-then = { $name } lui épargne l’épreuve, et prononce le nom avec une sobre dignité. Du bateau monte la réponse réglementaire. Plusieurs personnes se découvrent.
scene-canal_loudhailer-b = Faire la sourde oreille
scene-canal_loudhailer-b-then = { $name } prend un air absent et le laisse répéter quatre fois, de plus en plus fort. À la cinquième, il commence à y mettre du sentiment.

scene-canal_chicks = La poule d’eau que { $name } a relogée dans le chapeau de l’éclusier a maintenant cinq poussins. C’est l’heure du premier bain, et lui, à genoux sur la berge, essaie de ne pas pleurer.
scene-canal_chicks-a = Leur montrer
scene-canal_chicks-a-then = { $name } saute en premier, pour prouver que ce n’est rien du tout. Les poussins observent la gerbe d’eau, se concertent, et prennent l’escalier.
scene-canal_chicks-b = Servir de plongeoir
scene-canal_chicks-b-then = Ils rebondissent sur { $name } un par un, avec saltos. Leur mère vous laisse une plume. L’éclusier dit que le chapeau lui paraît bien grand, maintenant.

scene-market_cheese = Chez le fromager, une pancarte annonce : Une dégustation gratuite par client. { $name } a eu la sienne, et relit la pancarte en cherchant la faille.
scene-market_cheese-a = Revenir incognito
scene-market_cheese-a-then = { $name } revient sous une feuille de chou, puis dans un sac en papier, puis en oncle de Belgique. Le fromager trouve que c’est beau, une famille aussi unie.
scene-market_cheese-b = Faire durer
scene-market_cheese-b-then = { $name } passe vingt minutes sur une miette, les yeux fermés. Le fromager, enfin compris, sort celui qu’il garde pour lui.

scene-market_oranges = Le primeur a bâti une pyramide de quatre cents oranges. { $name } les a toutes examinées, et veut celle qui est tout en bas.
scene-market_oranges-a = Tirer dessus
scene-market_oranges-a-then = Elle vient d’un coup sec, et rien ne tombe. Le primeur regarde { $name }, puis prie tout le marché, à voix basse, de marcher désormais très doucement.
scene-market_oranges-b = Demander gentiment
scene-market_oranges-b-then = Il démonte trois cent quatre-vingt-dix-neuf oranges pour l’atteindre. « C’est celle que j’aurais prise », dit-il à { $name }.

scene-market_haggle = Le marchand de tapis adore marchander, mais aujourd’hui tout le monde a payé sans discuter. Au bord du désespoir, il montre un paillasson à { $name } et annonce un prix scandaleux.
scene-market_haggle-a = S’évanouir
scene-market_haggle-a-then = { $name } tourne de l’œil, le marchand s’arrache les cheveux, et tu fais deux fausses sorties. Après une demi-heure sublime, il apparaît qu’il t’a acheté ton cabas.
scene-market_haggle-b = Tester l’article
scene-market_haggle-b-then = Une fois sur le paillasson, { $name } est indélogeable. Le marchand fait un rabais parce que le bien est occupé, et finit par t’offrir de l’argent pour l’emporter. Tu fais monter les prix.

scene-market_cry = Depuis quarante ans, la marchande de fruits crie « Ébellmabananébell ! » toutes les minutes. Aujourd’hui, elle est aphone. Elle désigne { $name }, puis le cageot qui lui sert d’estrade.
scene-market_cry-a = Essayer la douceur
scene-market_cry-a-then = { $name } s’assoit simplement près des poires, avec l’air de croire en elles. Les clients approchent à pas de loup. L’un d’eux avait toujours cru qu’elle criait de ne pas approcher.
scene-market_cry-b = Reprendre le cri
scene-market_cry-b-then = { $name } produit un bruit de portail dans la tempête. Trois habitués disent « Bon, allez », et achètent des bananes.

scene-market_ribbon = La dame des paquets-cadeaux est la plus rapide du département, et ne lève jamais les yeux. { $name } vient de s’asseoir sur son comptoir, entre un vase et une théière.
scene-market_ribbon-a = Rester là
scene-market_ribbon-a-then = Quatre secondes plus tard, { $name } est dans une boîte de papier de soie bien tiède, et n’y voit rien à redire. Tu déballes le tout à la maison, et tu gardes le nœud.
scene-market_ribbon-b = Compliquer la tâche
scene-market_ribbon-b-then = Chaque fois qu’elle attrape le scotch, { $name } a changé de forme. Elle lève enfin des yeux brillants. Elle n’avait pas ressenti ça depuis la cornemuse.

scene-market_band = L’homme-orchestre se sépare, pour divergences artistiques entre ses bras et ses jambes. Il donne son concert d’adieu près du marchand d’œufs, et la foule, c’est { $name }.
scene-market_band-a = Soutenir les jambes
scene-market_band-a-then = { $name } prend le tambour et part au pas, et les jambes suivent, ravies. « Gardez-le ! » crie le reste, toujours tourné de l’autre côté.
scene-market_band-b = Reformer le groupe
scene-market_band-b-then = { $name } réclame la toute première chanson qu’ils ont apprise. Un pied bat la mesure, un coude cède, et il a la gorge trop serrée pour l’harmonica.

scene-market_gadget = Personne ne sait à quoi sert le machin en laiton du brocanteur. Il a une manivelle, un entonnoir et une étiquette qui dit Surtout pas. { $name } ne le quitte pas des yeux.
scene-market_gadget-a = Tourner la manivelle
scene-market_gadget-a-then = Le machin cliquette, tressaille et se tait. De l’autre côté de la place, l’horloge de la mairie se met en marche, pour la première fois de mémoire d’homme. { $name } s’éloigne discrètement.
scene-market_gadget-b = S’appuyer dessus
scene-market_gadget-b-then = Il se révèle légèrement tiède, et { $name } en épouse exactement la forme. « Ah, c’est donc à ça que ça sert », dit le brocanteur, et il double le prix.

scene-market_queue = { $name } s’arrête un instant entre deux étals. Quand tu te retournes, huit personnes font la queue derrière, et une neuvième demande si ça vaut le coup d’attendre.
scene-market_queue-a = Ouvrir boutique
scene-market_queue-a-then = Le tarif est d’un biscuit, et donne le droit de voir { $name } de face. Plusieurs personnes refont la queue.
scene-market_queue-b = Promener la file
scene-market_queue-b-then = { $name } lance la queue leu leu deux fois autour des fleurs, en levant la patte tous les quatre pas, puis la raccorde à son propre bout. Elle avance beaucoup plus vite, maintenant.

scene-market_tins = Un étal vend des conserves sans étiquette, à dix centimes pièce. Le marchand prétend deviner ce qu’il y a dedans rien qu’à l’oreille. Il en tend une à { $name }.
scene-market_tins-a = Écouter le menu
scene-market_tins-a-then = Soixante boîtes défilent avant que { $name } entende un cassoulet. C’est du cassoulet. Le marchand avoue qu’il disait au hasard, et demande à entrer en apprentissage.
scene-market_tins-b = Ouvrir pour voir
scene-market_tins-b-then = Il annonce des pêches. C’est une boîte plus petite. { $name } l’ouvre aussi, et y aurait passé la journée si la quatrième n’avait pas contenu des petits pois.

scene-market_plant = La fleuriste a une fougère raplapla dont personne ne veut. Il paraît que les plantes aiment qu’on leur parle, mais elle est à court de sujets. { $name } voudrait bien essayer ?
scene-market_plant-a = L’encourager
scene-market_plant-a-then = { $name } lui murmure des gentillesses pendant dix minutes, et une feuille se redresse. Le marchand de chaussettes aussi, qui avait bien besoin d’entendre tout ça.
scene-market_plant-b = La dévergonder
scene-market_plant-b-then = { $name } marmonne quelque chose dans le pot. La fougère se redresse, regarde autour d’elle, et commence à pencher vers la caisse.

scene-market_mirrors = Le soleil a atteint l’étal des miroirs, et des taches de lumière se promènent dans tout le marché. { $name } a découvert que le grand miroir pivote.
scene-market_mirrors-a = Faire le projecteur
scene-market_mirrors-a-then = Le faisceau tombe sur le poissonnier. Il cligne des yeux, pose un merlan, fait signe à { $name } et entonne la chanson qu’il tient prête depuis vingt ans.
scene-market_mirrors-b = Tout braquer ici
scene-market_mirrors-b-then = { $name } concentre le soleil de neuf miroirs sur un seul coussin, et s’y installe. En passant, la boulangère met sa pâte à lever juste à côté.

scene-market_cups = Avec trois gobelets et un pois chiche, un homme berne les passants depuis ce matin. Il invite { $name } à deviner. Les habitués, qui savent à qui il a affaire, posent leurs cabas pour regarder.
scene-market_cups-a = Tricher mieux
scene-market_cups-a-then = Il soulève les gobelets et trouve un radis, sa propre montre et un mot de sa mère. Il donne son dé porte-bonheur à { $name } sans poser de questions.
scene-market_cups-b = Le laisser gagner
scene-market_cups-b-then = Pour voir ce que ça fait d’être aimable, { $name } se trompe exprès de gobelet. L’effet est si étrange que l’homme récupère aussi ses lacets.

scene-market_relatives = Le fromager a tant aimé tous les parents que { $name } a fait semblant d’être qu’il les a invités à déjeuner. Il y a quatre chaises.
scene-market_relatives-a = Jouer les quatre
scene-market_relatives-a-then = { $name } passe le repas à plonger sous la table pour ressortir en quelqu’un d’autre. Au dessert, deux membres de la famille ne se parlent plus.
scene-market_relatives-b = Passer aux aveux
scene-market_relatives-b-then = { $name } dépose les déguisements à ses pieds. Il le savait depuis le début, dit-il, même s’il avait un peu espéré que le Belge existait.

scene-market_sneeze = La pyramide tient toujours, avec un trou là où { $name } a pris son orange. Tout le marché vit en chaussons depuis des jours, et voilà que le primeur a envie d’éternuer.
scene-market_sneeze-a = Apporter le poivre
scene-market_sneeze-a-then = Quatre cents oranges quittent le marché par toutes les issues, et { $name } surfe en haut de la vague. Le primeur dit que ça lui ôte un poids.
scene-market_sneeze-b = Boucher le trou
scene-market_sneeze-b-then = { $name } plonge et prend la charge à l’instant où l’éternuement arrive. La pyramide tient. Il faut deux marchands et un pamplemousse pour dégager la vedette du jour.

scene-market_gang = La fougère que { $name } a dévergondée a triplé de volume et contrôle deux étals. Elle détient le gant de quelqu’un. La fleuriste aimerait dire deux mots à son maître à penser.
scene-market_gang-a = Lui faire la morale
scene-market_gang-a-then = { $name } lui explique le bien et le mal, en lisant ses notes. La fougère rend le gant, six porte-monnaie et le marchand de chaussettes.
scene-market_gang-b = Réclamer sa part
scene-market_gang-b-then = { $name } la frôle en regardant ailleurs, et rentre avec le gant. C’est pour des jours comme celui-là qu’on enseigne.

scene-woods_bees = Le chêne creux bourdonne. D’après l’apicultrice, la colonie y vit depuis trente ans et ne connaît qu’une seule note. { $name } écoute attentivement.
scene-woods_bees-a = En enseigner une autre
scene-woods_bees-a-then = { $name } en propose une un peu plus haute. L’arbre se tait. Puis, tout au fond, une seule abeille se lance.
scene-woods_bees-b = S’adosser au tronc
scene-woods_bees-b-then = L’écorce est tiède et vibre exactement à la bonne vitesse. { $name } glisse peu à peu vers le sol, comme du beurre sur une tartine chaude.

scene-woods_badger = Un blaireau a sorti sa literie du terrier pour l’aérer. C’est un gros tas de mousse et de fougères, et { $name } a remarqué qu’il était libre.
scene-woods_badger-a = Essayer le lit
scene-woods_badger-a-then = { $name } s’y enfonce et disparaît. Le blaireau rentre le tout. Une minute plus tard, il ressort, dépose { $name } sur le sentier et retourne chez lui.
scene-woods_badger-b = Aider à le secouer
scene-woods_badger-b-then = En tirant chacun de son côté, on déloge deux scarabées et une pomme de pin. Le blaireau fixe la pomme de pin. Il dort mal depuis l’an dernier.

scene-woods_squirrel = Un écureuil s’apprête à enterrer un gland quand il voit que { $name } le regarde. Il creuse un trou, y dépose un rien du tout, et tasse la terre en grande cérémonie.
scene-woods_squirrel-a = Voler le rien
scene-woods_squirrel-a-then = { $name } déterre le rien et s’enfuit avec. L’écureuil, qui ne peut plus avouer, est bien obligé de lui courir après.
scene-woods_squirrel-b = Regarder ailleurs
scene-woods_squirrel-b-then = { $name } étudie une fougère, le temps que la vraie affaire soit réglée. L’écureuil revient, gêné, demander si par hasard quelqu’un aurait vu où.

scene-woods_cottage = Dans une clairière se dresse une chaumière à la porte entrouverte. Sur la table, trois bols de soupe : un grand, un moyen et un petit. { $name } ne connaît pas l’histoire.
scene-woods_cottage-a = Écouter l’histoire
scene-woods_cottage-a-then = { $name } n’en revient pas d’un tel sans-gêne, et garde la porte jusqu’au retour de trois habitants très velus. Le plus petit court vérifier sa chaise.
scene-woods_cottage-b = Goûter le petit
scene-woods_cottage-b-then = Il est juste comme il faut. Au fond du bol, on lit : « Gardez la cuillère, mais PAR PITIÉ ne montez pas. » { $name } garde la cuillère, et lorgne l’escalier.

scene-woods_camera = Le garde forestier a fixé un appareil photo à un bouleau, dans l’espoir d’une martre. Il se déclenche dès que quelque chose bouge, et { $name } est sur le point de bouger.
scene-woods_camera-a = Passer en douce
scene-woods_camera-a-then = { $name } traverse la clairière sous un morceau de buisson. Le cliché, très flou, divisera les experts pendant des années.
scene-woods_camera-b = Prendre la pose
scene-woods_camera-b-then = { $name } offre quatre cents portraits au garde forestier. Sur le dernier, tout au bord, on voit une martre qui renonce et rentre chez elle.

scene-woods_ants = Une colonne de fourmis traverse le sentier, chacune avec son aiguille de pin. Pas un trou dans la circulation, ni dans un sens ni dans l’autre. { $name } attend depuis un moment.
scene-woods_ants-a = Poser une déviation
scene-woods_ants-a-then = La déviation fait le tour d’un caillou et débouche sur elle-même. Le trafic n’a jamais été aussi fluide. { $name } traverse tranquillement, puis retire la brindille.
scene-woods_ants-b = Entrer dans le rang
scene-woods_ants-b-then = { $name } prend une aiguille et marche jusqu’à la capitale, où on lui explique gentiment que ce n’est pas le bon modèle d’aiguille.

scene-woods_owl = Sur une souche, une chouette suit { $name } de toute la tête. { $name } va à gauche, la tête va à gauche. Le reste de la chouette n’est pas concerné.
scene-woods_owl-a = Faire le tour complet
scene-woods_owl-a-then = Aux trois quarts du tour, la chouette arrive à court de cou. Elle demande un instant, se dévisse, et retrouve { $name } de l’autre côté.
scene-woods_owl-b = Aller tout contre
scene-woods_owl-b-then = { $name } avance jusqu’à toucher son bec, et continue. Il s’avère qu’il y a dix bons centimètres de duvet avant la moindre chouette.

scene-woods_sapling = Parmi les chênes géants, la forestière en a planté un qui a la taille et la prestance d’un crayon. On pourra y grimper dans quatre-vingts ans, dit-elle à { $name }.
scene-woods_sapling-a = Réserver l’ombre
scene-woods_sapling-a-then = { $name } s’allonge là où l’ombre sera la meilleure. La forestière, qui voit loin elle aussi, contourne le futur tronc.
scene-woods_sapling-b = Grimper tout de suite
scene-woods_sapling-b-then = { $name } enjambe prudemment la cime et redescend par l’autre face. La forestière note la date. Une première, ça n’arrive qu’une fois.

scene-woods_log = Une vieille bûche gît au bord du sentier. { $name } la soulève un peu, et deux cents cloportes lèvent la tête, en pleine assemblée de copropriété.
scene-woods_log-a = Assister à la réunion
scene-woods_log-a-then = { $name } se glisse au fond et vote pour tout. À une voix de majorité, les cloportes décident de déménager.
scene-woods_log-b = Remettre le toit
scene-woods_log-b-then = { $name } repose la bûche pile dans son creux, et frappe. Après un silence, un cloporte sort dire qu’il n’y a personne.

scene-woods_crumbs = Quelqu’un a marqué son chemin dans les bois avec des miettes de gâteau. { $name } en a déjà mangé dix mètres quand tu repenses au Petit Poucet.
scene-woods_crumbs-a = Voler à son secours
scene-woods_crumbs-a-then = { $name } fonce à travers ronces et marais. La piste aboutit au garde forestier, qui n’est pas perdu du tout, et met justement la main à la poche pour prendre son gâteau.
scene-woods_crumbs-b = Mettre des cailloux
scene-woods_crumbs-b-then = Un caillou posé, une miette avalée, sur près d’un kilomètre. La piste est désormais permanente, et { $name } aimerait finir le trajet dans tes bras.

scene-woods_fir = La neige a courbé un jeune sapin jusqu’à ce que sa pointe touche le sentier. { $name } a grimpé sur la pointe. Plus haut, la neige commence à glisser.
scene-woods_fir-a = Appeler le garde
scene-woods_fir-a-then = { $name } descend juste au moment où il arrive. Le sapin se décharge. Il y a maintenant sur le sentier un bonhomme de neige assez réussi, qui tient un calepin.
scene-woods_fir-b = Bien s’accrocher
scene-woods_fir-b-then = Le sapin se redresse. { $name } voit toute la forêt, la ferme et un bout de mer, puis atterrit dans une congère et se met en quête d’un autre sapin.

scene-woods_stag = Un cerf a perdu un de ses bois, mais pas encore l’autre, et se cache derrière un houx, la tête de travers. Par délicatesse, { $name } penche du même côté.
scene-woods_stag-a = Lui prêter une branche
scene-woods_stag-a-then = { $name } en trouve une qui a le bon nombre de pointes. Le cerf rejoint la harde, où l’on admire beaucoup le merle perché dessus.
scene-woods_stag-b = Lancer une mode
scene-woods_stag-b-then = { $name } défile devant la harde avec une brindille d’un seul côté. Bientôt, tous les cerfs à deux bois se sentent un peu endimanchés.

scene-woods_choir = Depuis que { $name } leur a appris une deuxième note, les abeilles en ont trouvé six autres toutes seules. Le chêne creux répète, et d’après l’apicultrice il manque quelqu’un à la baguette.
scene-woods_choir-a = Diriger le chœur
scene-woods_choir-a-then = { $name } se dandine, et quarante mille voix s’élèvent. Hélas, c’est aussi en se dandinant que les abeilles indiquent le chemin. Elles partent toutes à la ferme, et l’apicultrice vous paie en miel.
scene-woods_choir-b = Faire le public
scene-woods_choir-b-then = { $name } écoute les neuf mouvements, y compris le solo de faux bourdon. À la fin, l’apicultrice lui remet un pot de miel, pour son endurance.

scene-woods_tunnel = Le blaireau dort à merveille depuis que { $name } l’a aidé à sortir la pomme de pin de son lit. Il attend devant le terrier avec une petite lanterne, pour faire visiter.
scene-woods_tunnel-a = Voir le fin fond
scene-woods_tunnel-a-then = { $name } disparaît vingt minutes et ressort derrière toi, d’une autre colline. Le blaireau dit de garder la lanterne pour la prochaine fois.
scene-woods_tunnel-b = Voir le garde-manger
scene-woods_tunnel-b-then = Il y en a sept. Tu suis la visite d’en haut, aux bruits de mastication. { $name } ressort avec la lanterne, et avec difficulté.

scene-woods_ransom = L’écureuil a parlé à toute la forêt du rien que { $name } lui a volé, et à force d’être raconté, ce n’est plus un petit rien. Trente écureuils sont venus négocier sa restitution.
scene-woods_ransom-a = Fixer un prix
scene-woods_ransom-a-then = On s’accorde sur un vrai gland. { $name } l’empoche et remet le rien. Un vieil écureuil vérifie, et dit qu’il en manque.
scene-woods_ransom-b = Le leur lancer
scene-woods_ransom-b-then = { $name } le lance très haut. Trente écureuils bondissent, et l’un d’eux l’attrape. Tu n’as jamais vu un arrêt pareil.

scene-farm_sheep = La fermière doit compter ses moutons à la barrière, mais n’a jamais dépassé dix-neuf sans s’endormir. Elle demande à { $name } de veiller à ce qu’elle aille au bout.
scene-farm_sheep-a = Animer les moutons
scene-farm_sheep-a-then = { $name } les fait passer à reculons, par deux et à cloche-patte. La fermière est captivée jusqu’au dernier. Quand on lui demande combien il y en avait, elle dit : « Ah. »
scene-farm_sheep-b = Compter à sa place
scene-farm_sheep-b-then = { $name } arrive à quatre. Les moutons font cercle autour des deux ronflements, les comptent, et passent la barrière tout seuls.

scene-farm_egg = Une poule se lève de son œuf, toise { $name } de haut en bas, et traverse la cour comme quelqu’un qui n’a pas pris de pause depuis quinze jours.
scene-farm_egg-a = Couver l’œuf
scene-farm_egg-a-then = { $name } s’installe, et se découvre un don. Quand la poule revient, poudrée et reposée, c’est elle qu’on prie de faire moins de bruit.
scene-farm_egg-b = Lui montrer le monde
scene-farm_egg-b-then = { $name } le roule doucement jusqu’à la pompe, la grange et le bord de la mare. Il regagne le nid juste à temps. Aucun œuf du canton n’a autant voyagé.

scene-farm_goat = La chèvre est encore sur le toit de la grange. Il n’y a pas d’échelle, et il n’y en a jamais eu. La fermière donnerait cher pour comprendre, et { $name } compte bien trouver.
scene-farm_goat-a = Soudoyer la chèvre
scene-farm_goat-a-then = Un navet change de propriétaire. Les deux complices passent derrière la grange, et l’instant d’après sont sur le toit. La fermière n’en tirera pas un mot.
scene-farm_goat-b = Trouver la voie
scene-farm_goat-b-then = Seau, abreuvoir, muret, cheval patient. { $name } atteint enfin le toit et regarde en bas. La chèvre est dans la maison, à une fenêtre du premier.

scene-farm_plough = Pour labourer droit, la fermière vise un point fixe au bout du champ. Son piquet habituel est tombé. { $name } voudrait bien le remplacer ?
scene-farm_plough-a = Rester immobile
scene-farm_plough-a-then = { $name } tient bon, même quand un scarabée monte admirer la vue. Le sillon est si droit que la fermière donne une pomme à { $name } et licencie le piquet.
scene-farm_plough-b = Danser un peu
scene-farm_plough-b-then = En vraie professionnelle, la fermière ne quitte pas son repère des yeux. Le tracteur fait deux boucles, un déhanché et quelque chose qui ressemble fort à une révérence.

scene-farm_scarecrow = Six corbeaux sont alignés sur l’épouvantail, et un septième dort dans sa poche. { $name } voit bien qu’il a perdu confiance en lui.
scene-farm_scarecrow-a = Avoir peur de lui
scene-farm_scarecrow-a-then = { $name } lève les yeux, pousse un cri et détale jusqu’au bout du champ. Les corbeaux échangent un regard et se décalent un peu le long de la manche.
scene-farm_scarecrow-b = Entrer dans sa veste
scene-farm_scarecrow-b-then = { $name } attend qu’ils soient tous bien installés. Alors l’épouvantail, pour la première fois de sa carrière, se racle la gorge.

scene-farm_alpaca = L’alpaga a grandi avec les moutons et croit en être un. Il vient de se voir dans l’abreuvoir, et se tourne vers { $name } pour avoir une explication.
scene-farm_alpaca-a = Lui dire la vérité
scene-farm_alpaca-a-then = { $name } le prend à part. Il encaisse dignement, et demande seulement qu’on ne dise rien aux moutons, qui l’ont toujours su.
scene-farm_alpaca-b = Faire le mouton aussi
scene-farm_alpaca-b-then = { $name } rejoint le troupeau et broute avec conviction. L’alpaga examine { $name } et reprend courage. De toute évidence, il existe plusieurs modèles.

scene-farm_brush = L’étable a une grosse brosse rotative qui démarre quand une vache s’y appuie. Huit vaches font la queue. Entre la troisième et la quatrième, il y a { $name }.
scene-farm_brush-a = Se faire lustrer
scene-farm_brush-a-then = { $name } fait faire le côté gauche, puis le droit, puis encore le gauche pour égaliser. Sur le chemin du retour, chaque haie a droit à un petit appui plein d’espoir.
scene-farm_brush-b = Faire un tour dessus
scene-farm_brush-b-then = { $name } passe quatorze fois, descend en brillant de mille feux, remercie les vaches et franchit fièrement la porte, au troisième essai.

scene-farm_cheese = La fromagère retourne ses meules, et laisse { $name } l’aider pour une grosse comme une roue de charrette. La voilà sur la tranche. La porte est ouverte, et la cour est en pente.
scene-farm_cheese-a = Monter et piloter
scene-farm_cheese-a-then = { $name } lui fait traverser la cour, le pont et le village, où elle tombe à plat devant la boutique qui l’avait commandée.
scene-farm_cheese-b = La rendre moins ronde
scene-farm_cheese-b-then = N’écoutant que son courage, { $name } lui grignote un côté plat. La meule est sauvée. Par précaution, { $name } la sauve encore un peu.

scene-farm_bull = « Attention au taureau », dit la barrière. Derrière, le taureau se demande depuis des années pourquoi personne ne vient. Il vient d’apercevoir { $name }, et accourt.
scene-farm_bull-a = Corriger le panneau
scene-farm_bull-a-then = { $name } étale un peu de boue, et il ne reste que « taureau ». Les promeneurs s’arrêtent pour l’admirer, comme un monument. Il s’est mis à poser de profil.
scene-farm_bull-b = Lui rendre visite
scene-farm_bull-b-then = Il montre à { $name } son abreuvoir, son chardon et son autre chardon. La visite est prête depuis si longtemps qu’il va trop vite, et on refait un tour.

scene-farm_cockerel = Le coq a perdu sa voix, et personne ne s’est levé à la ferme. Les vaches sont encore couchées, les volets sont clos. Il implore { $name } du regard.
scene-farm_cockerel-a = Les laisser dormir
scene-farm_cockerel-a-then = { $name } borde le coq dans la paille et s’y glisse aussi. La fermière se réveille toute seule, des heures plus tard, et se demande si c’est ça que les gens appellent des vacances.
scene-farm_cockerel-b = Chanter à sa place
scene-farm_cockerel-b-then = Ce n’est pas un cocorico, mais personne ne pourrait dormir avec ça. En dix secondes, la fermière est dans la cour, vêtue d’une botte et d’un abat-jour. Le coq prend des notes.

scene-farm_forecast = Les vaches se couchent toujours avant la pluie, mais cette fois, elles n’ont rien vu venir. Elles sont debout sous l’averse, mortes de honte. { $name } voit la fermière arriver sur le chemin.
scene-farm_forecast-a = Étouffer l’affaire
scene-farm_forecast-a-then = { $name } donne le signal, et tout le troupeau s’affale. « Elles ne se trompent jamais », dit la fermière attendrie, sans remarquer que l’herbe est trempée en dessous.
scene-farm_forecast-b = S’abriter dessous
scene-farm_forecast-b-then = { $name } en choisit une bien large et reste au sec. La vache, qui croyait sa carrière finie, s’entrevoit un avenir de préau.

scene-farm_geese = Les oies tiennent le seul accès au verger, et prélèvent un croûton sur chaque passant. Elles ont entendu parler de { $name }, et aimeraient discuter d’une association.
scene-farm_geese-a = Les doubler
scene-farm_geese-a-then = { $name } propose de mettre les croûtons en lieu sûr, tient parole, et emporte aussi une pomme. Les oies, furieuses, revoient leur offre à la hausse.
scene-farm_geese-b = S’établir comme oie
scene-farm_geese-b-then = { $name } installe un second péage un mètre plus loin, et cacarde. Les oies, qui doivent aller à la mare, paient une pomme.

scene-farm_chick = L’œuf que { $name } a tenu au chaud a éclos. Le poussin marche comme { $name }, s’assoit comme { $name }, et considère la poule comme une amie de la famille.
scene-farm_chick-a = En faire une poule
scene-farm_chick-a-then = { $name } lui montre comment gratter, picorer et paniquer pour rien. La poule regarde depuis la clôture, et s’étonne d’apprendre deux ou trois choses.
scene-farm_chick-b = Lui apprendre le reste
scene-farm_chick-b-then = Au programme : l’air innocent, et où l’on range le grain. Le poussin redemande la seconde partie, d’un air si innocent que { $name } doit s’asseoir.

scene-farm_pattern = Quelqu’un a survolé le champ labouré pendant que { $name } dansait. À la barrière, une professeure explique qu’il s’agit d’un message venu d’un autre monde.
scene-farm_pattern-a = Refaire la danse
scene-farm_pattern-a-then = La professeure regarde { $name }, puis son relevé, boucle après boucle. Elle baisse la voix et lui souhaite la bienvenue, au nom de la Terre.
scene-farm_pattern-b = Vendre des billets
scene-farm_pattern-b-then = { $name } s’installe à la barrière avec un seau, et le champ fait sa meilleure année sans que rien y pousse. Tu gardes un billet en souvenir.

scene-farm_famous = Depuis que { $name } a fui devant l’épouvantail, le bruit a couru, et plus un corbeau ne l’approche. La fermière lui a acheté un chapeau neuf. Il a l’air d’avoir réussi, et d’être bien seul.
scene-farm_famous-a = Ramener les corbeaux
scene-farm_famous-a-then = { $name } instaure des heures de visite, sans pique-nique. Le septième corbeau file droit dans la poche. La fermière donne le vieux chapeau de paille à { $name }.
scene-farm_famous-b = Dormir à ses pieds
scene-farm_famous-b-then = C’est le coin le plus calme de la ferme. { $name } se réveille sous le vieux chapeau de paille, déposé là en cadeau. L’épouvantail regarde ailleurs.

scene-station_request = Ici, l’arrêt est facultatif : les trains ne s’arrêtent que si on leur fait signe. { $name } vient de s’étirer un bon coup, et quatre cents tonnes de matériel roulant se sont immobilisées.
scene-station_request-a = Monter pour un arrêt
scene-station_request-a-then = C’est la moindre des choses. La gare suivante a un banc, une poubelle et une horloge, tout comme celle-ci. { $name } rentre avec le sentiment que les voyages forment la jeunesse.
scene-station_request-b = S’étirer encore
scene-station_request-b-then = Ça arrête le train d’en face. Les deux conducteurs, qui se saluent de loin depuis vingt ans, sont enfin obligés de trouver quelque chose à se dire.

scene-station_speaker = Le chef de gare est parti faire du café en laissant le micro ouvert. Sur les deux quais, les voyageurs écoutent { $name } respirer.
scene-station_speaker-a = Bâiller dedans
scene-station_speaker-a-then = Le bâillement longe la voie 1, franchit la passerelle et monte dans l’omnibus. Aux dernières nouvelles, il était sur la côte.
scene-station_speaker-b = Faire une annonce
scene-station_speaker-b-then = { $name } émet un long bruit étouffé, avec un couinement à la fin. Tout le monde soupire, ramasse ses valises et se rend voie 2.

scene-station_fare = Le guichetier ne trouve pas { $name } dans le Recueil des tarifs. Il a écarté Bicyclette et Enfant. Restent Colis et Instrument de musique.
scene-station_fare-a = Voyager comme colis
scene-station_fare-a-then = On emballe { $name } dans une couverture, avec une étiquette Fragile, et on range le tout sur une étagère près du poêle. Tu ne comptais aller nulle part, et maintenant tu ne peux plus.
scene-station_fare-b = Faire l’instrument
scene-station_fare-b-then = Le guichetier exige une preuve. Tu presses légèrement { $name }, qui s’exécute. Il écoute, inscrit « Cornemuse » et vous tend le billet.

scene-station_spotter = Au bout du quai, un passionné de trains n’en a pas vu un seul depuis deux heures. { $name } approche à vitesse régulière, et son crayon le démange.
scene-station_spotter-a = Passer à toute vapeur
scene-station_spotter-a-then = { $name } traverse la gare sans s’arrêter, en sifflant à l’approche du banc. L’homme vérifie que personne ne regarde, et note le passage.
scene-station_spotter-b = Guetter avec lui
scene-station_spotter-b-then = On regarde ensemble la voie d’un côté, et plus tard de l’autre. Il dit que c’est sa meilleure conversation de l’année.

scene-station_farewell = Sur le quai, un homme a fait de magnifiques adieux à sa tante, mais le train ne part pas. Voilà six minutes qu’ils agitent la main. Tous deux lancent à { $name } un regard désespéré.
scene-station_farewell-a = Prendre le relais
scene-station_farewell-a-then = { $name } fait coucou pendant que l’homme repose son bras, et s’attache tant à la tante qu’au départ du train, il faut lui promettre qu’elle revient jeudi.
scene-station_farewell-b = Cacher le neveu
scene-station_farewell-b-then = { $name } le pousse derrière un pilier. Soulagée, la tante se cale dans son siège et sort son livre. Le train avance de six mètres et s’arrête, sa fenêtre pile en face de lui.

scene-station_lever = Le poste d’aiguillage a douze leviers, et l’aiguilleuse sait à quoi servent onze d’entre eux. Elle n’a jamais osé essayer le dernier. { $name } est déjà dessus.
scene-station_lever-a = L’actionner
scene-station_lever-a-then = Il bascule avec un clonk. Très loin, après un long silence, autre chose fait clonk. Vous convenez tous d’avoir été ailleurs.
scene-station_lever-b = Lui mettre une étiquette
scene-station_lever-b-then = { $name } remplace son étiquette vierge par une autre, prise dans le placard. Des années d’angoisse quittent l’aiguilleuse. Ce n’était que Mirabelles.

scene-station_bun = Le buffet de la gare a une seule brioche, sous une cloche en verre. Elle figure sur la photo de l’inauguration. La serveuse a remarqué que { $name } la regardait.
scene-station_bun-a = Exiger une tartine
scene-station_bun-a-then = { $name } regarde au-delà de la brioche jusqu’à ce que la serveuse cède et aille chercher sa propre tartine, avec le beurre dont on ne parle pas aux voyageurs.
scene-station_bun-b = Commander la brioche
scene-station_bun-b-then = { $name } l’attaque par plusieurs côtés sans laisser une marque. La serveuse te rembourse et la remet en place. C’est la neuvième fois qu’elle la vend.

scene-station_model = Dans la salle d’attente, il y a une maquette de la gare, exacte au détail près. Elle a même une minuscule salle d’attente, où { $name } distingue { $name } en miniature.
scene-station_model-a = Surgir sur la ville
scene-station_model-a-then = { $name } se dresse derrière les collines, terrible à voir, et se couche en travers de la grande ligne. Dehors, on annonce un retard.
scene-station_model-b = Offrir une miette
scene-station_model-b-then = { $name } en pousse une par la petite porte. Derrière vous, le bagagiste entre avec une miche énorme et demande qui a commandé ça.

scene-station_turntable = La vieille plaque tournante est si bien équilibrée, dit le bagagiste, que n’importe qui pourrait la pousser. Il y a une locomotive dessus. { $name } en fait une affaire personnelle.
scene-station_turntable-a = S’asseoir et tourner
scene-station_turntable-a-then = Le bagagiste pousse, et le paysage défile tout seul pour revenir à son point de départ. { $name } se demande pourquoi on ne fait pas toutes les promenades comme ça.
scene-station_turntable-b = Tourner la locomotive
scene-station_turntable-b-then = Il faut le temps, mais quatre-vingt-dix tonnes pivotent lentement. Ensuite, { $name } essaie la même chose avec la gare, et en conclut qu’elle manque d’huile.

scene-station_pigeons = Un panier de pigeons voyageurs est arrivé par le train, pour être lâché ici. Le bagagiste et { $name } soulèvent le couvercle. Les pigeons traversent le quai à pied et attendent le train du retour.
scene-station_pigeons-a = Les aider à resquiller
scene-station_pigeons-a-then = { $name } occupe le contrôleur pendant qu’ils filent sous une banquette. Ils descendront un arrêt plus tôt, pour arriver chez eux essoufflés.
scene-station_pigeons-b = Les remotiver
scene-station_pigeons-b-then = { $name } fait les cent pas en évoquant les orages, les cimes et l’immensité du ciel. Un pigeon est si exalté qu’il prend la passerelle.

scene-station_fog = Le brouillard est si épais que le conducteur de l’omnibus est descendu chercher la gare. { $name } l’entend, tout près, présenter ses excuses au château d’eau.
scene-station_fog-a = Faire tinter les tasses
scene-station_fog-a-then = { $name } sait ce qui fait rentrer les gens. Un seul tintement, et le conducteur est au comptoir, suivi du contrôleur et, très lentement, du train.
scene-station_fog-b = Aller le chercher
scene-station_fog-b-then = { $name } disparaît, puis revient avec le conducteur, deux randonneurs et une vache. Il ne reste plus qu’à retrouver le train.

scene-station_sleeper = Un wagon-lit stationne sur la voie de garage, et le steward a des couchettes neuves à faire essayer. { $name } ignorait qu’il existait un train où l’on peut aller se coucher.
scene-station_sleeper-a = Tester chaque couchette
scene-station_sleeper-a-then = { $name } fait les seize, et doit s’allonger après l’effort. Pour un travail aussi sérieux, le steward lui remet un ours en peluche de première classe.
scene-station_sleeper-b = Border le personnel
scene-station_sleeper-b-then = Le steward a fait dix mille lits sans jamais se coucher dans un seul. { $name } soigne les coins. Un bras ensommeillé dépasse et tend, en pourboire, l’ours en peluche de réserve.

scene-station_rare = Le passionné de trains a publié son observation : { $name } passant à toute vapeur. Quarante amateurs garnissent le quai avec leurs thermos, dans l’espoir d’entrevoir le seul exemplaire jamais construit.
scene-station_rare-a = Passer à l’heure
scene-station_rare-a-then = { $name } passe dans un crépitement d’appareils photo. Le passionné dit qu’il n’aura plus jamais besoin de rien regarder, et lui offre ses lunettes.
scene-station_rare-b = Annuler le passage
scene-station_rare-b-then = { $name } se cache derrière les bidons de lait et t’envoie à sa place, comme car de substitution. Personne ne te prend en photo.

scene-station_branch = Tu sais enfin à quoi servait le levier que { $name } a actionné. Un tout petit train très moussu vient d’arriver d’une ligne secondaire, où il attendait le signal.
scene-station_branch-a = Explorer la ligne
scene-station_branch-a-then = La voie traverse trois haies jusqu’à un village qui ne figure que sur sa propre carte. On en offre une à { $name }, en lui demandant si les pantalons se portent toujours larges.
scene-station_branch-b = Saluer le conducteur
scene-station_branch-b-then = { $name } lui apporte un biscuit. Il a eu le temps de lire tout ce qu’il y avait dans la cabine, et donne donc ses lunettes à { $name }. Il espère qu’il n’est pas en retard.

scene-station_parcel = Depuis qu’on a enregistré { $name } comme colis, personne n’a annulé l’étiquette. Le bagagiste est navré, mais il a un bordereau, et il doit livrer à quelqu’un.
scene-station_parcel-a = Faire signer le reçu
scene-station_parcel-a-then = Il pousse { $name } en chariot sur un mètre de quai, jusqu’à toi. C’est exactement ce que tu voulais. { $name } avait un peu le trac à ce sujet.
scene-station_parcel-b = Vérifier l’emballage
scene-station_parcel-b-then = { $name } refuse de voyager sans plus de rembourrage. Le bagagiste ajoute de la paille, un coussin et un ours en peluche, et tu prends livraison du tout.

scene-beach_hermits = Six bernard-l’ermite sont rangés par taille, chacun attendant d’emménager dans la coquille du suivant. Le plus gros hésite devant un bulot. On demande son avis à { $name }.
scene-beach_hermits-a = Faire visiter le bulot
scene-beach_hermits-a-then = { $name } vante la vue sur mer et l’entrée en colimaçon, et le porte un instant en chapeau. Six déménagements ont lieu d’un coup. Le coquillage qui reste est pour vous.
scene-beach_hermits-b = Se chercher un logis
scene-beach_hermits-b-then = { $name } entre à reculons sous une barque retournée, et comprend tout. Dehors, les bernard-l’ermite ont refait la file, avec { $name } du côté des grandes tailles.

scene-beach_tide = { $name } a creusé le plus beau trou de la plage. La mer, qui avait pourtant toute la place là où elle était, monte y jeter un œil.
scene-beach_tide-a = Faire reculer la mer
scene-beach_tide-a-then = { $name } se campe au bord et la foudroie du regard. La mer avance d’un doigt, s’arrête, et bat en retraite. Tu ranges discrètement l’horaire des marées dans ta poche.
scene-beach_tide-b = L’inviter à entrer
scene-beach_tide-b-then = { $name } lui creuse une petite allée. La mer entre, fait le tour, et repart avec le trou.

scene-beach_gull = Une mouette piétine le sable pour faire monter les vers, un œil sur la baraque à frites. Elle s’approche de { $name } l’air de rien. Elle a un plan, mais il faut être deux.
scene-beach_gull-a = Faire diversion
scene-beach_gull-a-then = { $name } s’évanouit devant la baraque. Le patron s’inquiète tant qu’il lui apporte un cornet entier. La mouette, passée par-derrière, récolte une serviette en papier.
scene-beach_gull-b = Apprendre le pas
scene-beach_gull-b-then = { $name } attrape le rythme et ajoute une pirouette. Plusieurs vers montent, restent pour tout le numéro, et redescendent avant que la mouette ait fini son solo.

scene-beach_bottle = Une bouteille s’échoue devant { $name }. Le message dit : « Question quatorze sur vingt : est-ce plus gros qu’un pain ? » Prière de répondre par retour de marée.
scene-beach_bottle-a = Demander quel pain
scene-beach_bottle-a-then = { $name } ne voudrait induire personne en erreur. Tu postes la question dans un pot à confiture, ce qui rallonge la partie de quatre ans, et tu gardes la bouteille pour tes archives.
scene-beach_bottle-b = Répondre « Oui »
scene-beach_bottle-b-then = { $name } la repousse dans les vagues. Quelque part derrière l’horizon, neuf ans de patientes déductions vont s’effondrer.

scene-beach_seal = { $name } a trouvé où s’asseoir : un rocher gris et lisse, agréablement tiède, et juste de la bonne forme. Le rocher soupire, et se gratte.
scene-beach_seal-a = Rester là
scene-beach_seal-a-then = Le phoque avait froid pile à cet endroit depuis une semaine. Ça monte et ça descend pendant une demi-heure, puis on se quitte sans un seul face-à-face.
scene-beach_seal-b = Chevaucher vers la mer
scene-beach_seal-b-then = Le phoque s’ébranle, flop après flop, tandis que { $name } scrute l’horizon. Après dix minutes héroïques, l’équipage a parcouru à peu près une serviette.

scene-beach_limpet = D’après la garde du littoral, rien sur cette côte ne reste en place aussi longtemps qu’une bernique. { $name } vient de s’asseoir en face de l’une d’elles. La garde sort son chronomètre.
scene-beach_limpet-a = S’installer
scene-beach_limpet-a-then = Au bout de quarante minutes, la bernique bouge d’un demi-centimètre. Il faut réveiller { $name } pour le lui annoncer, puis faire levier pour libérer le rocher.
scene-beach_limpet-b = Lui faire des grimaces
scene-beach_limpet-b-then = { $name } sort tout son répertoire. La bernique tient bon, mais au moment où vous partez, une petite bulle s’échappe de sous le bord.

scene-beach_fossil = Le chercheur de fossiles a fendu une pierre et trouvé une bête de deux cents millions d’années. Elle est couchée exactement comme { $name } sur le canapé.
scene-beach_fossil-a = Réclamer le silence
scene-beach_fossil-a-then = { $name } va de marteau en marteau, jusqu’à ce que toute la plage marche sur la pointe des pieds. Pour dormir aussi longtemps, c’est qu’on en avait besoin.
scene-beach_fossil-b = Fabriquer un fossile
scene-beach_fossil-b-then = { $name } s’imprime dans l’argile, tête la première, et laisse le résultat bien en vue. Peu après, le chercheur de fossiles hurle au téléphone.

scene-beach_tan = Le plagiste s’est assoupi au soleil, la chemise ouverte. Du haut de la digue, { $name } lui projette une ombre très nette sur le ventre.
scene-beach_tan-a = Tenir une noble pose
scene-beach_tan-a-then = Il se réveille avec { $name } en portrait pâle sur la bedaine, et il est enchanté. Il arrive à le faire danser. L’artiste reçoit son cachet en lunettes de soleil.
scene-beach_tan-b = Apporter un parasol
scene-beach_tan-b-then = { $name } le met à l’ombre, et déplace le parasol à mesure que le soleil tourne. Il se réveille, voit qui plisse les yeux depuis tout ce temps, et lui tend ses lunettes de soleil.

scene-beach_puppets = Le spectacle de Guignol est interrompu : le crocodile a la mâchoire coincée. Trente enfants patientent sur le sable. { $name } attend ce moment depuis toujours.
scene-beach_puppets-a = Jouer le crocodile
scene-beach_puppets-a-then = { $name } est derrière le gendarme, puis n’y est plus, puis y est encore. Il y a cinq rappels, et jusqu’à la fin de la promenade, dès que tu te retournes, quelqu’un se baisse.
scene-beach_puppets-b = Changer la fin
scene-beach_puppets-b-then = Dans cette version, le crocodile prend le saucisson, quitte le théâtre, et on le voit s’éloigner sur le front de mer. La critique salue un jeu criant de vérité.

scene-beach_reply = Une autre bouteille est arrivée, en réponse au « Oui » que { $name } a envoyé. L’écriture tremble d’excitation. On lit : « EST-CE QUE C’EST UN MORSE ? »
scene-beach_reply-a = Va pour le morse
scene-beach_reply-a-then = Tu réponds par pot à confiture, et { $name } garde la bouteille. Un jour, très loin d’ici, quelqu’un va courir autour d’un palmier en criant de joie.
scene-beach_reply-b = Répondre « Presque »
scene-beach_reply-b-then = La réponse part dans un pot à confiture. { $name } emporte la bouteille, et a déjà hâte de dire non à « Deux morses ».

scene-beach_terms = Depuis que { $name } l’a fait reculer, la mer retente sa chance deux fois par jour, et se dégonfle à chaque fois. Aujourd’hui, elle a laissé une rangée de cadeaux sur le sable.
scene-beach_terms-a = Inspecter le tribut
scene-beach_terms-a-then = { $name } passe en revue les algues, le bouchon et le demi-cageot, et choisit un anneau d’or. La mer est autorisée à garder la partie mouillée de la plage.
scene-beach_terms-b = Faire la paix
scene-beach_terms-b-then = { $name } poursuit une vague, puis la vague poursuit { $name }. La paix est scellée par une autre, bien plus grosse, qui tombe sur toi, qui n’avais rien demandé.

scene-castle_walls = De la grande salle, il ne reste que la porte, debout et fermée au milieu de l’herbe. { $name } s’arrête devant.
scene-castle_walls-a = Frapper et attendre
scene-castle_walls-a-then = La gardienne, qui vous voit parfaitement, fait le tour, crie « Qui est là ? » et tire trois verrous. Elle referme vite derrière vous, à cause des courants d’air.
scene-castle_walls-b = Entrer par effraction
scene-castle_walls-b-then = { $name } rampe jusqu’à l’emplacement d’une ancienne fenêtre, s’y faufile avec d’énormes difficultés, et t’ouvre de l’intérieur.

scene-castle_armour = L’armure du corps de garde est vide depuis cinq cents ans. Tu te retournes pour le dire à { $name }, et l’armure éternue.
scene-castle_armour-a = Partir à l’aventure
scene-castle_armour-a-then = L’armure descend de son socle et traverse la cour en ferraillant, en quête de torts à redresser. Elle redresse une brouette, et revient satisfaite.
scene-castle_armour-b = Hanter les touristes
scene-castle_armour-b-then = { $name } attend que le guide dise que la légende est sans fondement, puis lève la visière. Jamais un groupe n’avait atteint la boutique aussi vite.

scene-castle_siege = Le club d’histoire assiège le château, mais les défenseurs ont raté leur car. Les assaillants ne peuvent pas commencer sans quelqu’un sur qui crier. Ils lèvent les yeux et voient { $name }.
scene-castle_siege-a = Les défier
scene-castle_siege-a-then = { $name } paraît aux créneaux et lâche un pissenlit sur leur commandant. Ils se replient en désordre, très reconnaissants, et commencent à monter les tentes.
scene-castle_siege-b = Parlementer
scene-castle_siege-b-then = { $name } livre le château contre un friand, puis repasse par-derrière et livre de nouveau le château, jusqu’à épuisement des friands.

scene-castle_well = Le puits du château est si profond que l’écho met très longtemps à remonter. Quand { $name } se penche sur la margelle, il dit : « Quelqu’un aurait-il vu mon autre gantelet ? »
scene-castle_well-a = Envoyer un bruit
scene-castle_well-a-then = { $name } prend une grande inspiration et lâche le bruit le plus bête de son répertoire. Rien ne remonte. Il est quelque part là-dessous, en chemin.
scene-castle_well-b = Attendre la suite
scene-castle_well-b-then = { $name } écoute avec une réelle inquiétude. Au bout de quelques minutes, le puits dit : « Laissez, je l’avais à la main », et vous pouvez rentrer l’esprit tranquille.

scene-castle_dig = L’archéologue a mis trois ans à dégager un coin de quelque chose, à la brosse à dents. Elle est partie rincer la brosse à dents. { $name } regarde le coin.
scene-castle_dig-a = Accélérer les choses
scene-castle_dig-a-then = Un coup sec, et voici un bouclier entier, marqué « Boutique du château ». L’archéologue dit que { $name } peut le garder, et qu’elle va peut-être prendre quelques jours.
scene-castle_dig-b = Creuser à côté
scene-castle_dig-b-then = { $name } choisit un endroit au hasard et atteint les cuisines perdues en une minute. L’archéologue, d’une toute petite voix, lui demande sa méthode.

scene-castle_catapult = La gardienne fait une démonstration de la grande catapulte, et il lui reste un chou. Elle dit que { $name } peut décider de son sort.
scene-castle_catapult-a = Viser l’horizon
scene-castle_catapult-a-then = { $name } libère le crochet, et le chou franchit le rempart, les douves et deux champs. Après un silence pensif, quelqu’un là-bas riposte d’un navet.
scene-castle_catapult-b = Jouer à rapporter
scene-castle_catapult-b-then = { $name } tire, part en trombe, revient bien plus tard avec l’essentiel du chou, le dépose devant la catapulte et recule, l’œil plein d’espoir.

scene-castle_tapestry = La tapisserie du château représente un grand festin, avec un trou de mite à la place de l’invité d’honneur. { $name } la contemple depuis un bon moment.
scene-castle_tapestry-a = Regarder par le trou
scene-castle_tapestry-a-then = { $name } passe derrière et met la tête dans le trou. Le guide, qui récite son texte depuis des années sans se retourner, présente à tous monsieur le duc.
scene-castle_tapestry-b = Étudier le menu
scene-castle_tapestry-b-then = { $name } remonte la table, tourte par tourte, et s’arrête devant une pièce montée en forme de navire. Ce soir, devant sa gamelle, il y aura de quoi méditer sur le progrès.

scene-castle_flute = Le vent souffle sur la tour en ruine comme sur un goulot. { $name } a découvert qu’en s’asseyant dans une meurtrière, on change la note.
scene-castle_flute-a = Jouer du château
scene-castle_flute-a-then = En courant entre cinq meurtrières, { $name } en tire presque toute une bourrée. La gardienne lui remet la vieille trompette du héraut, pour s’exercer sur quelque chose de plus discret.
scene-castle_flute-b = Calfeutrer la tour
scene-castle_flute-b-then = { $name } bouche la pire meurtrière avec de la mousse, et il fait bon dans la tour pour la première fois de son histoire. Dans la mousse, il y a une trompette de héraut, que vous pouvez garder.

scene-castle_stairs = Un escalier à vis de quatre-vingt-dix marches mène à une salle qui n’existe plus, et finit sur une rambarde. Le panneau dit : « Rien à voir ». { $name } en est déjà à la douzième.
scene-castle_stairs-a = Conquérir le sommet
scene-castle_stairs-a-then = { $name } prend possession de la salle disparue, et de tout ce qu’on voit de là. Un choucas, qui en avait fait autant, accepte de rester comme gouverneur.
scene-castle_stairs-b = Prendre le raccourci
scene-castle_stairs-b-then = { $name } monte les quatre-vingt-dix marches, emprunte un plateau, redescend dans un seul long fracas, et tire légèrement à gauche pendant le reste de la promenade.

scene-castle_surrender = Le club d’histoire campe dehors depuis que { $name } l’a défié du haut des créneaux. Il n’y a plus de sandwichs, et plusieurs membres sont attendus au bureau.
scene-castle_surrender-a = Les laisser gagner
scene-castle_surrender-a-then = { $name } agite un mouchoir. En trente ans, ils n’étaient encore jamais entrés, et restent plantés dans la cour, tout intimidés. Leur commandant offre son bouclier à { $name }.
scene-castle_surrender-b = Les assiéger aussi
scene-castle_surrender-b-then = { $name } sort et fait le tour du camp, qui se trouve donc encerclé. Ils consultent le règlement, se rendent, et remettent leur plus beau bouclier.

scene-castle_echo = Un historien prononce un discours solennel près du puits, en présence du maire. { $name } se souvient d’y avoir envoyé un bruit. Quelque chose gronde, très loin en dessous.
scene-castle_echo-a = Bien reculer
scene-castle_echo-a-then = Il arrive juste après « la voix de nos ancêtres », très amplifié. Tout le monde regarde le maire. { $name } aussi.
scene-castle_echo-b = Chanter avec
scene-castle_echo-b-then = Le bruit remonte, et { $name } l’accueille à la tierce. L’historien, beau joueur, déclare que c’est tout à fait ce qu’on devait entendre à l’époque.

scene-fair_carousel = Parmi les chevaux de bois du manège, un animal sculpté ressemble trait pour trait à { $name }. La patronne dit que son arrière-grand-père l’a fait à la suite d’un rêve.
scene-fair_carousel-a = Monter dessus
scene-fair_carousel-a-then = { $name } se met en selle, le regard fixé droit devant. C’est un manège, personne ne peut doubler. Vous finissez avec trois chevaux d’avance sur votre place de départ.
scene-fair_carousel-b = Poser à côté
scene-fair_carousel-b-then = { $name } bouge si peu que le peintre fait des retouches aux deux. Tu repars avec l’exemplaire qui éternue.

scene-fair_mirrors = Le palais des glaces propose { $name } en long, { $name } en large et, dans le plus vieux miroir de tous, { $name } avec environ deux secondes de retard.
scene-fair_mirrors-a = Attendre son reflet
scene-fair_mirrors-a-then = { $name } fait tout lentement, le temps que l’autre rattrape. Bien après votre départ, quelqu’un dans la glace fait encore au revoir.
scene-fair_mirrors-b = Semer son reflet
scene-fair_mirrors-b-then = { $name } feinte à gauche et file à droite. Le visiteur suivant, un dentiste, se regarde dans la glace et doit s’asseoir.

scene-fair_wheel = La grande roue s’arrête, avec { $name } et toi tout en haut. En bas s’étalent toutes vos promenades. Au bout d’une ficelle monte un panier de beignets, avec les excuses de la maison.
scene-fair_wheel-a = Prendre son temps
scene-fair_wheel-a-then = { $name } repère votre toit, et mange un beignet à sa santé. Quand le mécanicien crie qu’il a presque fini, tu fais redescendre le panier.
scene-fair_wheel-b = Voir de l’autre côté
scene-fair_wheel-b-then = De l’autre côté, il y a des collines, un éclat de mer et quantité de choses dont personne n’avait parlé à { $name }. Tu ferais bien d’acheter de bonnes chaussures.

scene-fair_ghost = Au milieu du train fantôme, le fantôme dit « bouh » sans lever les yeux. Il n’a fait peur à personne depuis des années, confie-t-il à { $name }. Les gens lui demandent où sont les toilettes.
scene-fair_ghost-a = Feindre la terreur
scene-fair_ghost-a-then = { $name } suffoque, titube et s’évanouit sur tes genoux. Le fantôme s’absente pour appeler sa mère.
scene-fair_ghost-b = Lui montrer
scene-fair_ghost-b-then = { $name } se glisse dans le noir. Il ne se passe rien, et ça dure. Puis quelque chose souffle dans la nuque du fantôme, qui supplie qu’on lui donne des cours.

scene-fair_skeleton = Depuis que { $name } a donné des cours au fantôme, sa file d’attente fait deux fois le tour de la fête. Hélas, il est devenu si bon que le squelette n’ose plus venir travailler.
scene-fair_skeleton-a = Rassurer le squelette
scene-fair_skeleton-a-then = { $name } lui fait faire le parcours deux fois, lumières allumées. Le fantôme accepte de tousser avant de surgir, et vous fait emporter son pire masque.
scene-fair_skeleton-b = Le remplacer
scene-fair_skeleton-b-then = Faute de savoir cliqueter, { $name } danse. Les passagers ressortent muets de terreur, en battant la mesure.

scene-fair_organ = L’orgue de Barbarie lit sa musique dans les trous d’une longue bande de carton. Il joue la même valse depuis quatre-vingt-dix ans. Son propriétaire tend à { $name } une bande vierge et la perforatrice.
scene-fair_organ-a = Faire des trous partout
scene-fair_organ-a-then = Il en sort une espèce de polka qui tombe dans l’escalier. Le petit chef d’orchestre en bois tourne la tête, pour la première fois de sa vie, afin de voir qui a fait ça.
scene-fair_organ-b = Faire un seul trou
scene-fair_organ-b-then = L’orgue joue une note grave et chaude, puis quatre minutes de silence. Dans toute la fête, les bébés s’endorment. L’artiste aussi.

scene-fair_parade = L’air que { $name } a perforé pour l’orgue s’est échappé. Toute la fête le siffle, fausses notes comprises, et Monsieur Loyal le veut pour le grand défilé.
scene-fair_parade-a = Mener le défilé
scene-fair_parade-a-then = L’air a un temps de trop, si bien que deux cents personnes sautillent à chaque virage. À l’arrivée, Monsieur Loyal offre à { $name } son propre haut-de-forme.
scene-fair_parade-b = Réclamer ses droits
scene-fair_parade-b-then = Le tarif est d’un pop-corn par sifflotement. { $name } patrouille entre les stands, et fredonne la première mesure à quiconque avait réussi à l’oublier.

scene-fair_fleas = Au cirque de puces, un minuscule trapèze se balance, et tu ne vois personne dessus. { $name } ne perd pas un mouvement. Le dompteur demande un volontaire.
scene-fair_fleas-a = Se porter volontaire
scene-fair_fleas-a-then = { $name } s’élève de trois centimètres, fait un tour complet et retrouve le sol. La puce hercule envoie un yoyo en remerciement. Il traverse la table tout seul.
scene-fair_fleas-b = Rester à sa place
scene-fair_fleas-b-then = { $name } se cale, frémit aux bons moments et verse une larme au final. « Qu’est-ce qui s’est passé ? chuchote le dompteur. Je n’ai jamais réussi à les voir. »

scene-fair_floss = Le marchand a fait une barbe à papa trop légère. Elle décolle de son bâton et flotte au-dessus de { $name }, rose, grosse comme un canapé, et déjà à la dérive.
scene-fair_floss-a = Lui courir après
scene-fair_floss-a-then = Vous la suivez au-delà du toboggan et à travers deux champs, jusqu’à ce qu’elle passe les arbres. Demain, l’aube sera étrangement rose, et { $name } saura pourquoi.
scene-fair_floss-b = Attendre dessous
scene-fair_floss-b-then = { $name } choisit sa place et ouvre grand. Il faut vingt minutes, mais la gloire finit par descendre, et tient en une bouchée.

scene-fair_dodgems = En trois minutes d’autos tamponneuses, { $name } a cédé le passage à tout le monde. Une file se forme derrière. Quelqu’un s’est mis à tendre le bras avant de tourner.
scene-fair_dodgems-a = Céder encore le passage
scene-fair_dodgems-a-then = C’est contagieux. Bientôt, douze voitures glissent les unes autour des autres comme des cygnes, et le forain ôte sa casquette. C’était donc fait pour ça.
scene-fair_dodgems-b = Oser tamponner
scene-fair_dodgems-b-then = { $name } choisit une voiture vide, regarde des deux côtés et la touche. C’est le plus grand frisson de sa vie. Il faut ensuite y retourner pour faire un constat.

scene-mountain_clouds = Dans un creux sous le sommet, { $name } découvre d’où viennent les nuages. Un tout neuf, pas plus gros qu’une brioche, sort des rochers en tremblotant et se met à vous suivre.
scene-mountain_clouds-a = Retrouver sa mère
scene-mountain_clouds-a-then = { $name } le conduit à une grosse nuée grise sur la crête. Ça gronde un peu, au sujet des petits qui s’éloignent. Il se retourne vers vous et bruine un petit coup.
scene-mountain_clouds-b = Lui apprendre à tonner
scene-mountain_clouds-b-then = Son premier essai est un rot. { $name } le fait travailler, et quand vous partez, il a déjà foudroyé un chardon et se renseigne sur les pique-niques.

scene-mountain_cairn = Enfin le sommet ! Une plaque indique 999 mètres. { $name } regarde la plaque, puis toutes les pierres qui traînent autour.
scene-mountain_cairn-a = Le rehausser
scene-mountain_cairn-a-then = Pierre après pierre, le tas monte d’un mètre. { $name } grimpe dessus, là où personne n’a jamais posé le pied, faute d’avoir eu où le poser.
scene-mountain_cairn-b = Bâtir un canapé
scene-mountain_cairn-b-then = Il a des accoudoirs, un coussin de mousse et vue sur trois départements. Les alpinistes qui peinent depuis des heures sont priés de s’essuyer les pieds.

scene-mountain_atlas = Depuis que { $name } a ajouté un mètre au sommet, tous les atlas du monde sont faux. Trois cartographes sont montés, avec une perche graduée et un air fatigué.
scene-mountain_atlas-a = Ajouter une pierre
scene-mountain_atlas-a-then = { $name } attend que l’encre soit sèche. Clac. Ils remesurent, ils renotent, et { $name } choisit une autre pierre.
scene-mountain_atlas-b = Les aider à mesurer
scene-mountain_atlas-b-then = { $name } tient la perche bien droite. Mille tout rond ! Le doyen, qui a toujours détesté ce 999, verse une larme et décerne une médaille à { $name }.

scene-mountain_signal = L’observatoire écoute l’espace depuis quarante ans sans rien entendre. L’astronome, qui va se faire une tisane, dit que { $name } peut bien essayer le micro, au point où on en est.
scene-mountain_signal-a = Chanter pour l’espace
scene-mountain_signal-a-then = { $name } offre à l’univers deux couplets et un refrain. Une aiguille qu’on croyait peinte sur son cadran a un petit sursaut.
scene-mountain_signal-b = Juste écouter
scene-mountain_signal-b-then = { $name } écoute si bien que l’astronome finit par lui raconter ses quarante ans à elle. Elle vous fait cadeau de son premier télescope.

scene-mountain_reply = L’astronome dévale le sentier en pantoufles. L’espace a répondu à la chanson de { $name }. Il a fallu trois ordinateurs pour décoder le message, qui dit : « Une autre ! »
scene-mountain_reply-a = Accorder un rappel
scene-mountain_reply-a-then = À la dernière note, quelque chose tombe par la coupole et roule en luisant jusqu’à { $name }. Ils n’ont pas de fleurs, là-haut : vous rentrez donc avec une étoile filante.
scene-mountain_reply-b = Envoyer une berceuse
scene-mountain_reply-b-then = { $name } fredonne un air lent, et bâille à la fin. Sur l’écran de l’astronome, une lointaine galaxie éteint ses lumières une à une.

scene-mountain_source = Sous une fougère, près du sommet, un filet d’eau fin comme un lacet sort de la roche. D’après le panneau, c’est le fleuve tout entier. { $name } pourrait l’arrêter en s’asseyant.
scene-mountain_source-a = S’asseoir
scene-mountain_source-a-then = { $name } paralyse la navigation du pays, le temps de compter jusqu’à vingt. La semaine prochaine, loin en aval, un petit trou passera sous un pont.
scene-mountain_source-b = L’accompagner
scene-mountain_source-b-then = { $name } ôte une brindille de son chemin et fait les premiers pas à son côté. Il a trois grandes villes à traverser, et il est si jeune.

scene-mountain_cave = Dans une grotte de glace bleue, une vieille dame vérifie qu’il n’existe pas deux flocons pareils. Elle a pris pas mal de retard. { $name } vient de repérer une paire.
scene-mountain_cave-a = En faire disparaître un
scene-mountain_cave-a-then = { $name } s’éclipse avec la pièce à conviction, et la science est sauve. Le flocon ne fondra jamais. « Merci », dit la dame sans lever les yeux.
scene-mountain_cave-b = Lui annoncer
scene-mountain_cave-b-then = Elle regarde longtemps. Puis elle pose sa pince, dit « Bon, ça, c’est fait », et rentre chez elle en luge sur son plateau. { $name } monte devant.

scene-mountain_planets = L’observatoire possède un système solaire mécanique en laiton, qui remplit toute une salle. Saturne est partie au polissage. { $name } lorgne la place libre.
scene-mountain_planets-a = Faire Saturne
scene-mountain_planets-a-then = { $name } tourne dans un abat-jour d’emprunt, en se trémoussant de joie. L’astronome y jette un œil, regarde dans son grand télescope, et vous prie d’arrêter immédiatement.
scene-mountain_planets-b = Se mettre au soleil
scene-mountain_planets-b-then = Le soleil est un poêle. { $name } se blottit contre lui pendant que tout l’univers tourne autour, et ne voit là rien de nouveau.

scene-mountain_footprints = D’énormes empreintes mènent derrière un rocher, et { $name } les suit. Quelqu’un de très grand et de très velu y est assis, avec une photo floue de { $name }. Chez lui, personne ne l’a cru.
scene-mountain_footprints-a = Poser pour une nette
scene-mountain_footprints-a-then = { $name } lui offre ses deux profils et une pose en pleine action. Il est si ému que toutes les photos sont de son pouce.
scene-mountain_footprints-b = Rester une légende
scene-mountain_footprints-b-then = { $name } s’éloigne à grandes foulées entre les rochers, avec un seul regard en arrière, légèrement flou. Derrière vous, quelqu’un fait tendrement un moulage en plâtre.

scene-mountain_spring = { $name } a supporté beaucoup de montée, et comprend enfin pourquoi. Entre les rochers fume une source chaude, avec une place libre parmi les marmottes.
scene-mountain_spring-a = S’y plonger
scene-mountain_spring-a-then = { $name } s’enfonce jusqu’à ne laisser que les yeux, qui se ferment à leur tour. Une heure plus tard, la doyenne des marmottes fait « Aah », et passe pour une pipelette.
scene-mountain_spring-b = Trouver la chaudière
scene-mountain_spring-b-then = { $name } suit la chaleur jusqu’à une fente dans la roche. Des profondeurs monte un lent ronflement. La montagne est donc du métier.

scene-island_lamp = En haut des deux cents marches du phare, la gardienne essaie la grande lampe. Tout ce qu’on met devant, dit-elle à { $name }, se voit à cinquante kilomètres.
scene-island_lamp-a = Tendre une tartine
scene-island_lamp-a-then = Elle est grillée des deux côtés en un seul passage. Pendant que { $name } mange, trois navires signalent par radio une soudaine envie de goûter.
scene-island_lamp-b = Se mettre devant
scene-island_lamp-b-then = Une ombre d’un kilomètre de haut esquisse un pas de danse sur la mer. Après un temps, un pétrolier à l’horizon fait lentement un tour sur lui-même.

scene-island_foghorn = La gardienne du phare doit essayer la corne de brume une fois par semaine, et laisse le levier à { $name }. La note roule vers le large. Au loin, quelque chose d’énorme la répète.
scene-island_foghorn-a = Répondre doucement
scene-island_foghorn-a-then = { $name } envoie un petit pouet poli. Une baleine fait surface, contemple le phare, et replonge, bouleversée.
scene-island_foghorn-b = Aller voir en barque
scene-island_foghorn-b-then = Tu rames, { $name } indique le cap. Il n’y a là qu’une île grise et lisse, qui vous ramène à la jetée et s’immerge.

scene-island_whale = Depuis que { $name } a fait un si joli pouet, la baleine courtise le phare. Aujourd’hui, elle a déposé huit ancres sur le seuil. La gardienne trouve que quelqu’un devrait lui parler.
scene-island_whale-a = Expliquer gentiment
scene-island_whale-a-then = Du bout de la jetée, { $name } y met les formes. La baleine le prend bien : elle cherchait quelqu’un qui sache écouter. Vous recevez la plus petite ancre.
scene-island_whale-b = Célébrer le mariage
scene-island_whale-b-then = Le phare est en blanc, comme toujours, et rayonne toutes les dix secondes. { $name } lance des algues. La mariée éclabousse les deux familles.

scene-island_census = Sur la jetée de l’île, un panneau indique à la craie : « Habitants : 9 ». Quand { $name } descend du bac, un homme quitte son transat et, plein d’espoir, efface le 9.
scene-island_census-a = Essayer d’y vivre
scene-island_census-a-then = À l’heure du retour, { $name } a sa chaise près du poêle, son bol à son nom et son camp dans la vieille querelle. L’homme laisse 10, au cas où.
scene-island_census-b = Débarquer plusieurs fois
scene-island_census-b-then = { $name } remonte à bord par l’amarre et redescend la passerelle, encore et encore. À l’heure du goûter, l’île a droit à un cinéma.

scene-island_seals = Les phoques de l’île chantent dans une grotte marine, et une lumière verte ondule sur la voûte. Régulièrement, ils s’interrompent tous une seconde et regardent { $name }.
scene-island_seals-a = Combler le silence
scene-island_seals-a-then = { $name } fait « Mip ». Les phoques enchaînent sur le deuxième couplet, qu’ils n’avaient pas pu atteindre depuis des générations.
scene-island_seals-b = Se laisser dériver
scene-island_seals-b-then = Tu t’allonges dans la barque, { $name } sur la poitrine, jusqu’à ce que le chant ait tout imprégné. Le coquillage que vous rapportez contient encore le refrain.

scene-island_sandbar = Derrière l’île, la marée a découvert une île bien plus petite. Elle n’est sur aucune carte, personne n’y a jamais mis le pied, et elle durera dix minutes. { $name } n’attendait que ça.
scene-island_sandbar-a = Fonder une nation
scene-island_sandbar-a-then = { $name } plante un bâton, visite les provinces et signe la paix avec un crabe. Les historiens s’accordent à voir dans toute cette période un âge d’or.
scene-island_sandbar-b = La vendre
scene-island_sandbar-b-then = { $name } la cède à un plaisancier pour deux sandwichs. Vous êtes déjà loin sur la falaise quand il revient avec une chaise.

scene-island_puffin = Un jeune macareux doit quitter son terrier pour le grand large. Il le doit depuis un certain temps. Ses parents, qui ont des projets pour la chambre, se tournent vers { $name }.
scene-island_puffin-a = Donner l’exemple
scene-island_puffin-a-then = { $name } prend son élan et saute magnifiquement d’une motte. Le macareux, certain de pouvoir faire mieux, s’envole pour l’Islande.
scene-island_puffin-b = Visiter la chambre
scene-island_puffin-b-then = Elle est sèche, tapissée de duvet, et on y livre le poisson. Au premier coup d’œil, { $name } donne raison au macareux. Les parents en ont maintenant deux.

scene-island_flock = Le macareux que { $name } a fait décoller est de retour, avec un accent et quatre cents amis. Ils se sont alignés sur la falaise pour voir le fameux saut.
scene-island_flock-a = Faire le saut
scene-island_flock-a-then = { $name } saute, et atterrit en vrac. Quatre cents macareux étudient la chose et la copient fidèlement. C’est encore ainsi qu’ils se posent aujourd’hui.
scene-island_flock-b = Sauter de plus haut
scene-island_flock-b-then = Cette motte-là t’arrive presque au genou. Un silence, un bruit sourd, un tonnerre d’ailes. Le macareux offre une boussole à { $name }, pour le jour où ça ira plus loin.

scene-island_end = À la pointe de l’île s’achève enfin le chemin qui commençait devant ta porte. Il y a un banc, beaucoup de mer et un livre d’or. { $name } réfléchit.
scene-island_end-a = Signer à deux
scene-island_end-a-then = { $name } fait un pâté, puis attend que tu aies écrit ton nom à côté. Sous « Motif du voyage », tu mets « Promenade ».
scene-island_end-b = Faire un pas de plus
scene-island_end-b-then = { $name } fait un pas sur un rocher mouillé. Le garde soupire, va chercher une brouette de gravier et prolonge le chemin.

scene-island_smugglers = Le guide affirme que personne n’a jamais trouvé le tunnel secret des contrebandiers. Après s’être simplement demandé où serait le meilleur endroit, { $name } est déjà dedans.
scene-island_smugglers-a = Relancer le trafic
scene-island_smugglers-a-then = Avant le dernier bac, six galettes ont traversé l’île sans voir le jour. Elles étaient offertes avec la visite, mais là n’est pas la question.
scene-island_smugglers-b = Le laisser trouver
scene-island_smugglers-b-then = { $name } laisse la trappe entrouverte et tousse. Après trente ans de recherches, le guide fait la découverte de sa vie, et a l’élégance de ne pas parler des miettes.

scene-january_firs = Tout le monde a sorti son sapin sur le trottoir le même jour. { $name } passe la porte et se retrouve dans une forêt de conifères, avec un arrêt de bus dedans.
scene-january_firs-a = Entrer dans la forêt
scene-january_firs-a-then = { $name } t’entraîne loin dans les terres, où l’on vit de cueillette. La cueillette donne un demi-bonhomme en pain d’épices. Puis un camion vient enlever la nature sauvage.
scene-january_firs-b = Saluer chaque sapin
scene-january_firs-b-then = { $name } s’arrête pour les admirer un par un, tout autant qu’en décembre. Le plus dégarni laisse tomber une clochette pour vous.

scene-january_joggers = Le parc est plein de bonnes résolutions, qui trottinent dans des chaussures très propres. Un monsieur s’est arrêté près du banc et cherche conseil auprès de { $name }.
scene-january_joggers-a = Donner l’allure
scene-january_joggers-a-then = { $name } l’entraîne au sprint, à l’arrêt brutal et à faire neuf fois le tour du même arbre. Il a couru huit kilomètres, et il est toujours près du banc.
scene-january_joggers-b = Le mener aux gâteaux
scene-january_joggers-b-then = { $name } connaît une pâtisserie à l’autre bout du parc. Le monsieur y court plus vite qu’il n’a jamais couru, et adopte ce sport pour la vie.

scene-february_snowdrop = Le premier perce-neige de l’année est sorti, seul au milieu du parc, avec la tête d’un invité qui s’est trompé de jour. { $name } s’arrête.
scene-february_snowdrop-a = Réveiller les autres
scene-february_snowdrop-a-then = { $name } fait le tour du parterre en tambourinant sur le sol. Un crocus sort tout affolé, dans la première couleur qui lui est tombée sous la main.
scene-february_snowdrop-b = Lui tenir compagnie
scene-february_snowdrop-b-then = { $name } reste là, et fait comme si c’était une heure tout à fait normale pour arriver. Le week-end venu, ils sont soixante, qui prétendent tous être venus ensemble.

scene-february_card = Une carte ornée d’un cœur est arrivée pour { $name }, signée « Devine qui ». Dans la rue, au moins quatre rideaux prennent un air dégagé.
scene-february_card-a = Enquêter
scene-february_card-a-then = { $name } suit la piste tout autour du pâté de maisons, jusqu’à la poche de ton manteau, où se trouve un stylo rouge. Tu n’avoues rien.
scene-february_card-b = Remercier les suspects
scene-february_card-b-then = { $name } adresse à chaque maison un long regard entendu. Tout le monde a honte de ne pas y avoir pensé, et le soir même il y a neuf cartes et un gâteau.

scene-march_hares = Les lièvres de mars ont envahi le stade, où ils courent en rond et sautent par-dessus rien. L’un d’eux pile devant { $name } : il semble qu’il manque un joueur.
scene-march_hares-a = Entrer dans la partie
scene-march_hares-a-then = { $name } court à gauche, fait deux tours et s’étale. Les lièvres se figent. Il paraît qu’il y a des règles, et que c’était un coup de génie.
scene-march_hares-b = Lui offrir une pause
scene-march_hares-b-then = Le lièvre s’assoit près de { $name } et respire lentement. Il regarde ses amis comme pour la première fois. Puis il pousse un cri et les rejoint.

scene-march_nest = Un merle fait son nid dans ta haie, et { $name } reconnaît certains matériaux. Ce fil-là vient de sa couverture. Il tient encore à la couverture.
scene-march_nest-a = Conseiller du moelleux
scene-march_nest-a-then = { $name } fait don d’un coin entier, et refuse plusieurs brindilles trop noueuses. Le résultat est si réussi que les petits ne partiront pas avant octobre.
scene-march_nest-b = Rembobiner
scene-march_nest-b-then = { $name } tire. Le merle tire. Vous rentrez avec toute votre laine en pelote, plus une bonne longueur qui fut le gilet du facteur.

scene-april_fool = Les enfants d’à côté font durer le poisson d’avril tout le mois. Aujourd’hui, un biscuit attend devant { $name }, au bout d’une ficelle qui mène à une haie hilare.
scene-april_fool-a = Mordre à l’hameçon
scene-april_fool-a-then = { $name } bondit, rate et n’en revient pas, quatorze fois de suite. À la fin, la haie a le hoquet et il faut la faire rentrer.
scene-april_fool-b = Remplacer le biscuit
scene-april_fool-b-then = { $name } le mange et attache la ficelle au robinet du jardin. La haie tire un grand coup, et se retrouve arrosée.

scene-april_blossom = Le cerisier retient ses fleurs depuis une semaine, et il est clair qu’il va tout lâcher. { $name } est juste en dessous.
scene-april_blossom-a = Ne plus bouger
scene-april_blossom-a-then = Tout tombe dans un soupir. Il y a maintenant un petit tas rose et doux qui se soulève lentement, et que plusieurs passants s’arrêtent pour peindre.
scene-april_blossom-b = Secouer l’arbre
scene-april_blossom-b-then = Les pétales pleuvent sur un homme et une femme qui partageaient seulement un banc. { $name } les regarde avec tant d’espoir qu’ils se présentent.

scene-may_pole = Autour de l’arbre de mai, il y a douze rubans et pas tout à fait assez de danseurs. Le ruban en trop traîne dans l’herbe et s’arrête devant { $name }.
scene-may_pole-a = Improviser
scene-may_pole-a-then = { $name } passe dessous, dessous, à travers, et revient. Quand la musique s’arrête, les danseurs forment un hamac tout à fait utilisable.
scene-may_pole-b = Suivre les pas
scene-may_pole-b-then = Dessus, dessous, saluez votre partenaire. { $name } salue aussi tous les autres, si bien que la danse dure deux heures, mais jamais la tresse n’a été aussi belle.

scene-may_dandelions = Des milliers de pissenlits sont montés en graine, juste à côté de la pelouse parfaite du gardien. Il les longe sur la pointe des pieds. { $name } sent venir un éternuement.
scene-may_dandelions-a = Se retenir
scene-may_dandelions-a-then = Tu évacues à bout de bras { $name }, qui gonfle. Le gardien vous suit et lui offre l’unique marguerite de la pelouse. Puis il soupire de soulagement, un peu fort.
scene-may_dandelions-b = Se lâcher
scene-may_dandelions-b-then = Toute la prairie décolle. On dit que chaque graine est un vœu, et { $name } vient d’en faire quarante mille. Le gardien n’en a qu’un.

scene-june_table = Pour la fête des voisins, chaque maison a sorti sa table, et on les a mises bout à bout tout le long de la rue. { $name } ne voit pas où s’arrête la nourriture.
scene-june_table-a = Chercher le bout
scene-june_table-a-then = { $name } part sous les nappes, à travers une forêt de genoux. Des nouvelles reviennent avec la moutarde : le numéro 40 est franchi, et le moral est bon.
scene-june_table-b = S’asseoir au milieu
scene-june_table-b-then = Tout ce que les gens demandent doit passer par { $name }. Le clafoutis arrive à l’état de rumeur. On vous dit de garder la cuillère.

scene-june_roses = La roseraie est en pleine floraison, et chaque rose porte un nom de duchesse. Un nouveau rosier a encore son étiquette vierge. La jardinière demande son avis à { $name }.
scene-june_roses-a = Humer longuement
scene-june_roses-a-then = { $name } inspire, médite, et bascule lentement dans le paillis avec un sourire. La rose se vend désormais sous le nom de Petite Sieste.
scene-june_roses-b = En croquer un bout
scene-june_roses-b-then = { $name } mâche, et fait une remarque. La jardinière la note de son mieux. Entre deux duchesses fleurit à présent la Pteuh.

scene-july_van = Depuis le début de juillet flotte la musique d’un camion de glaces, toujours à une rue de là. Personne ne l’a jamais vu. { $name } vient encore de l’entendre.
scene-july_van-a = Le traquer
scene-july_van-a-then = Six ruelles et une passerelle plus loin, { $name } coince un étourneau. Il termine le morceau, regarde ta monnaie et ne te propose rien.
scene-july_van-b = Commencer la queue
scene-july_van-b-then = { $name } s’assoit au bord du trottoir avec une foi totale. D’autres se rangent derrière. Face à trente clients, un camion est bien obligé d’exister.

scene-july_play = La troupe d’été joue une tragédie sur l’herbe. Le roi vient de s’écrier : « N’ai-je donc en ce monde, hélas, pas un ami ? » { $name } est au premier rang.
scene-july_play-a = Rejoindre le traître
scene-july_play-a-then = { $name } va tranquillement s’asseoir près du duc félon, qui n’était pas encore démasqué. Tollé général. Le duc jure que c’est leur première rencontre.
scene-july_play-b = Aller le consoler
scene-july_play-b-then = { $name } traverse la scène et s’appuie contre sa jambe. La question étant réglée, on se passe des actes IV et V, et tout le monde mange des fraises.

scene-august_courgettes = C’est la saison où les jardiniers déposent des courgettes sur les paillassons et partent en courant. { $name } a surpris le monsieur du 6 à ton portail, les bras chargés.
scene-august_courgettes-a = Livrer pour lui
scene-august_courgettes-a-then = Personne ne soupçonne { $name }, qui en place dix-neuf, dont une dans une voiture fermée à clé et une, pour la beauté du geste, au 6.
scene-august_courgettes-b = Toutes les accepter
scene-august_courgettes-b-then = { $name } accueille chacune avec ravissement. Le bruit se répand, et au retour de la promenade, tu ne trouves plus la porte.

scene-august_away = Toute la rue est partie pour le mois d’août, en te laissant les clés pour arroser les plantes. Dans le grand silence, { $name } dispose de quatorze jardins.
scene-august_away-a = Tester les transats
scene-august_away-a-then = { $name } passe quelques minutes à l’étranger dans chacun. Le 9 a de meilleurs coussins, mais le 3, on y va pour la culture.
scene-august_away-b = Déplacer les nains
scene-august_away-b-then = { $name } estime qu’ils ont droit à des vacances, eux aussi. Le nain pêcheur part quinze jours dans la rocaille, et celui à la brouette voit enfin le bassin.

scene-september_school = C’est la rentrée. Une toute petite fille sous un très grand cartable est arrivée jusqu’à ton portail, et s’est arrêtée là. Elle annonce à { $name } qu’elle a pris sa retraite.
scene-september_school-a = Ouvrir la voie
scene-september_school-a-then = { $name } part devant comme dans une jungle inconnue, et il faut bien qu’elle suive pour éviter un accident. À la porte de l’école, elle vous paie d’un crayon.
scene-september_school-b = Y aller à sa place
scene-september_school-b-then = { $name } se met en route avec le cartable. Elle fait remarquer que ça ne se porte pas comme ça, qu’il faudrait déjà savoir lire, et qu’elle ferait mieux de s’en occuper elle-même.

scene-september_swallows = Les hirondelles sont alignées sur le fil, prêtes pour l’Afrique. Elles n’arrêtent pas de se recompter et de retourner vérifier le nid. { $name } vient leur dire au revoir.
scene-september_swallows-a = Faire un bout de chemin
scene-september_swallows-a-then = { $name } tient magnifiquement l’allure jusqu’à la boîte aux lettres. Il ne leur reste que dix mille kilomètres, et à partir de là, elles devraient s’en sortir.
scene-september_swallows-b = Garder leur nid
scene-september_swallows-b-then = { $name } se poste sous la gouttière, et elles s’envolent aussitôt. L’une d’elles revient te montrer où est la boue de rechange.

scene-october_pumpkins = Chaque perron a sa citrouille sculptée, sauf un, où la citrouille est intacte et le propriétaire à court d’idées. Il demande si { $name } accepterait de poser.
scene-october_pumpkins-a = Prendre un air féroce
scene-october_pumpkins-a-then = { $name } lui fait la tête réservée à l’heure du bain. Aucun enfant ne franchit ce portail, et le voisin vous apporte la moitié des bonbons restants.
scene-october_pumpkins-b = Prendre ses aises
scene-october_pumpkins-b-then = Le modèle s’assoupit, et le voisin sculpte ce qu’il voit. Toute la soirée, de petites sorcières remontent l’allée en chuchotant, et frappent tout doucement.

scene-october_conkers = Les marrons sont mûrs, et le marronnier les lâche au hasard sur l’allée. Des gens attendent à un bout, capuche sur la tête. { $name } étudie le rythme.
scene-october_conkers-a = Foncer
scene-october_conkers-a-then = { $name } part à gauche, s’arrête, roule et ressort indemne sous les bravos. Le chêne d’à côté, que personne ne surveillait, te lâche un gland dans le col. Tu peux le garder.
scene-october_conkers-b = Disposer des cibles
scene-october_conkers-b-then = { $name } installe un seau, un couvercle de poubelle et un arrosoir. Bong, tsing, plic. Un critique musical de passage y voit la meilleure œuvre de l’arbre depuis des années.

scene-november_leaf = Il reste une feuille au grand érable, et le gardien ne peut pas ranger son râteau avant qu’elle tombe. Il a apporté un pliant. { $name } le rejoint.
scene-november_leaf-a = Essayer de l’attraper
scene-november_leaf-a-then = La voilà qui descend, gauche, droite, gauche, et { $name } danse en dessous. Elle ne touche jamais le sol, alors vous la gardez. Le gardien ne sait pas trop si l’automne est fini.
scene-november_leaf-b = Attendre avec lui
scene-november_leaf-b-then = Il a un thermos et une deuxième couverture. À un moment, la feuille tombe, et ni lui ni { $name } ne voient de raison d’en parler.

scene-november_hedgehog = Un hérisson s’est couché pour l’hiver sous ta haie. C’est la troisième fois qu’il se relève pour demander quelque chose. Il regarde { $name }.
scene-november_hedgehog-a = Le border
scene-november_hedgehog-a-then = { $name } apporte un verre d’eau et encore une feuille, et vérifie qu’il n’y a pas de blaireau derrière le pot de fleurs. Tu laisses le portail entrouvert, comme il aime.
scene-november_hedgehog-b = Raconter une histoire
scene-november_hedgehog-b-then = { $name } entreprend de mimer ses dix siestes préférées, dans l’ordre. Le hérisson s’endort pendant la deuxième, et devra attendre mars pour connaître la fin.

scene-december_lights = Les guirlandes sont tendues d’un bout à l’autre de la rue, et pas une ne s’allume. Parmi cinq mille ampoules, il y en a une de dévissée. { $name } penche la tête.
scene-december_lights-a = Taper sur la prise
scene-december_lights-a-then = Tout s’allume. Ainsi qu’une fontaine, la radio de quelqu’un et un réverbère débranché avant ta naissance. { $name } poursuit son chemin sans rien expliquer.
scene-december_lights-b = Suivre le fil
scene-december_lights-b-then = Par-dessus deux murs, à travers une couronne et derrière un renne, { $name } trouve l’ampoule et la pousse un peu. Toute la rue fait « Oh ».

scene-december_lanterns = Ta rue a une coutume : en décembre, chaque maison accroche un lampion où elle a peint le meilleur de son année. { $name } figure sur un nombre étonnant d’entre eux.
scene-december_lanterns-a = Passer chez chacun
scene-december_lanterns-a-then = { $name } va de porte en porte rendre le compliment. Le vieux bourru du bout de la rue soutient que le sien représente une patate, puis donne à { $name } une chaussette qu’il a tricotée.
scene-december_lanterns-b = Peindre le vôtre
scene-december_lanterns-b-then = Tu tiens le pinceau, et { $name } dirige. Il en sort une gamelle, très grande, avec une petite silhouette derrière. C’est un honneur d’y figurer.

scene-years_gate = Pour la première fois, { $name } te devance sur le chemin du retour et tourne au bon portail. Personne ne le lui a montré. C’est sa maison, voilà tout.
scene-years_gate-a = Entrer ensemble
scene-years_gate-a-then = { $name } te fait voir la porte, le paillasson et le bon coin près du radiateur. Tu dis que c’est charmant, et que tu prends.
scene-years_gate-b = Refaire un tour
scene-years_gate-b-then = Maintenant qu’il y a un endroit où revenir, { $name } va tout un réverbère plus loin que d’habitude, en se retournant deux fois pour vérifier le portail.

scene-years_gap = { $name } entre depuis toujours dans le parc par son trou personnel dans la haie. Aujourd’hui, seule la moitié passe. De toute évidence, quelqu’un rétrécit le trou.
scene-years_gap-a = Forcer le passage
scene-years_gap-a-then = Un craquement, puis un plop. { $name } arrive dans le parc avec une carrure toute neuve, et une bonne partie de l’entrée sur le dos.
scene-years_gap-b = Passer par la grille
scene-years_gap-b-then = { $name } recule et entre par la grille, comme les grandes personnes. Au retour, un jeune lapin se voit indiquer le trou.

scene-years_name = « Bien le bonjour, { $name } ! » lance le boulanger. La factrice aussi, et deux enfants. Tu t’aperçois soudain qu’aucun d’eux ne sait comment tu t’appelles.
scene-years_name-a = User de son influence
scene-years_name-a-then = Tu précises avec qui tu es. Une brioche sort de sous le comptoir, et le bus attend. { $name } prélève ses deux tiers habituels de la brioche.
scene-years_name-b = Faire les présentations
scene-years_name-b-then = { $name } te pousse en avant d’un air encourageant. Tout le monde est très gentil. Ton colis suivant est adressé à « La personne qui est avec { $name } ».

scene-years_puppy = Un chiot tout neuf refuse de passer devant la poubelle qui terrifiait autrefois { $name }. Il lève les yeux vers ce monument de sagesse, qui n’a sûrement jamais eu peur de rien.
scene-years_puppy-a = Passer la tête haute
scene-years_puppy-a-then = { $name } passe sans un regard, et le chiot suit, éperdu d’admiration. Personne d’autre que toi ne remarque que ta place était côté poubelle.
scene-years_puppy-b = Tout avouer
scene-years_puppy-b-then = { $name } lui montre le meilleur buisson où se cacher. On surveille la poubelle ensemble, jusqu’à ce que le chiot se dise qu’il faut bien que quelqu’un soit courageux.

scene-years_alike = { $name } et toi vous arrêtez au même bord de trottoir, penchez la tête du même côté et poussez le même soupir. Une voisine demande qui a déteint sur qui.
scene-years_alike-a = Nier
scene-years_alike-a-then = Vous vous redressez, reniflez, et partez dignement du même pied. Au coin de la rue, vous vous retournez ensemble pour voir si ça a marché.
scene-years_alike-b = Échanger les rôles
scene-years_alike-b-then = Tu inspectes une haie pendant que { $name } attend, regarde le ciel et dit quelque chose comme « Allez, viens ». En disant au revoir, la voisine vous confond.

scene-years_path = Toutes ces promenades ont tracé un sentier dans le parc, avec une boucle partout où { $name } se laissait distraire. Le gardien vient le porter sur le plan officiel.
scene-years_path-a = Demander un banc
scene-years_path-a-then = On l’installe là où vous vous arrêtez désormais, soi-disant pour la vue. Le gardien offre à { $name } le premier exemplaire de la carte, avec l’emplacement des miettes.
scene-years_path-b = Ajouter une boucle
scene-years_path-b-then = { $name } va moins vite qu’autrefois, mais en trace une superbe. Pendant des générations, des gens en retard au travail en feront le tour sans savoir pourquoi.

scene-years_anniversary = Voilà un an, à peu de chose près, que tu as descendu cette rue pour la première fois avec { $name }, qui s’arrête au même endroit qu’alors et lève les yeux vers toi.
scene-years_anniversary-a = Dire merci
scene-years_anniversary-a-then = Tu avais préparé un discours, mais tu ne vas pas plus loin que « { $name } ». Ça a toujours été son passage préféré.
scene-years_anniversary-b = Entamer l’an deux
scene-years_anniversary-b-then = { $name } prend une inspiration et s’élance, dans la même rue, devant les mêmes poubelles. Il y a tant de choses à te montrer.

scene-years_friend = À l’autre bout du parc, { $name } repère une connaissance qui était venue jouer. La connaissance a repéré { $name }. L’autre propriétaire et toi vous préparez au choc.
scene-years_friend-a = Courir à sa rencontre
scene-years_friend-a-then = Les deux bolides vont si vite qu’ils se ratent, et font la fête au mauvais propriétaire. Il faut encore trois passages pour remettre tout le monde dans le bon sens.
scene-years_friend-b = Faire mine de rien
scene-years_friend-b-then = Les deux complices échouent sur le même banc, dos à dos. Quelque chose change discrètement de pattes. L’autre propriétaire et toi vérifiez vos sandwichs.

scene-years_parcel = Sur ton seuil, un cadeau d’une connaissance qui était venue jouer : une balle très usée, visiblement sa meilleure. { $name } comprend que cela appelle une réponse.
scene-years_parcel-a = Envoyer un demi-biscuit
scene-years_parcel-a-then = { $name } garde la balle et se met en route avec la moitié de son plus beau biscuit. Au coin de la rue, un quart semble de meilleur goût. La miette est reçue avec une vive émotion.
scene-years_parcel-b = Offrir une branche
scene-years_parcel-b-then = Elle est si grosse qu’il faut s’y mettre à deux, et arrêter la circulation. La connaissance est aux anges. Son propriétaire demande si l’on pourrait en rester là pour les cadeaux.

scene-years_trick = Par un trou de la clôture, tu surprends { $name } en train d’enseigner son tour à six pigeons. Avec ta voix, tes gestes et ton petit silence déçu.
scene-years_trick-a = Regarder sans bruit
scene-years_trick-a-then = Un pigeon y arrive presque, et { $name } lui fait un triomphe, exactement comme toi à l’époque. Tu ne savais pas que tu faisais une petite danse.
scene-years_trick-b = Te prendre comme élève
scene-years_trick-b-then = Tu te mets au bout du rang et tu fais de ton mieux. Tu finis cinquième, et tu reçois un morceau de ton propre biscuit.

scene-years_garment = Quelqu’un a vu ce que porte { $name }. Aujourd’hui, on retrouve la même chose sur deux épagneuls, un bambin et la statue du fondateur. C’est devenu une mode.
scene-years_garment-a = Le porter à l’envers
scene-years_garment-a-then = { $name } fait un petit ajustement et poursuit son chemin. Derrière vous, un silence, puis un froissement, puis quelqu’un qui va chercher une échelle pour la statue.
scene-years_garment-b = Ne rien changer
scene-years_garment-b-then = Les modes passent, et celle-ci commençait tout juste à être confortable. Au deuxième tour du parc, { $name } date un peu. Au troisième, c’est un classique.
