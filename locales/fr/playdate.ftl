playdate-cosy-cosy-1 = { $first } et { $second } ont prévu un programme chargé, qui commence par une petite sieste. Au réveil, on convient que c’était trop ambitieux, et l’autre point est reporté.
playdate-cosy-cosy-2 = Il n’y a qu’un seul coin chaud par terre, et ni { $first } ni { $second } ne compte le céder. On s’allonge donc pour prendre des forces. Jamais guerre n’aura été si reposante.
playdate-cosy-cosy-3 = { $first } et { $second } dégustent à l’aveugle les miettes du canapé. Le ton monte sur la troisième, sablé ou galette, puis un vieux croûton d’une année remarquable réconcilie tout le monde.

playdate-cosy-bold-1 = { $second } part pour le fond du jardin, et nomme { $first } camp de base. Il faut revenir au ravitaillement toutes les deux minutes. L’expédition finit par être transférée sous la couverture, pour limiter les trajets.
playdate-cosy-bold-2 = { $second } atteint le sommet de l’armoire à linge par une voie jamais tentée, et s’apprête à le baptiser. { $first } y est déjà, sur les serviettes, et demande qu’on ferme la porte.
playdate-cosy-bold-3 = { $second } raconte en entier la traversée du parking. { $first } s’endort au premier plot, rêve la suite, et se réveille avec quelques corrections. { $second } doit admettre que c’est mieux comme ça.

playdate-cosy-playful-1 = { $second } cherche quelqu’un à hypnotiser, et { $first } sombre avant même que le pendule ait bougé. C’est le triomphe d’une carrière. Pour le réveil, il faudra un friand à la saucisse.
playdate-cosy-playful-2 = { $second } propose un « un, deux, trois, soleil ». { $first } ne bouge ni à la première manche ni aux suivantes, dort pendant la remise des prix, et gagne encore à l’heure de se quitter.
playdate-cosy-playful-3 = { $second } prend son élan pour lancer une tarte à la crème. { $first }, que personne n’a jamais vu se presser, se trouve soudain pile au bon endroit avec une cuillère. On répète jusqu’à épuisement des tartes.

playdate-cosy-gentle-1 = { $first } s’endort contre { $second } au milieu de « bonjour ». { $second } ne bouge pas pendant deux heures et, quand arrive la fin du mot, répond : « Bonjour à toi aussi. »
playdate-cosy-gentle-2 = { $second } offre la dernière chouquette à { $first }, et s’attend aux politesses d’usage. { $first } dit merci et la mange. { $second } n’avait jamais réussi à offrir quelque chose du premier coup, et trouve cela grisant.
playdate-cosy-gentle-3 = { $second } confie un petit souci. { $first } prescrit une couverture, puis une tartine, puis une seconde couverture. Plus tard, le souci reste introuvable, et { $second } espère qu’il est bien rentré.

playdate-cosy-wild-1 = { $second } prépare le casse du garde-manger, et il lui faut quelqu’un à l’intérieur. { $first } s’infiltre par le passe-plat. Une heure plus tard, un billet en sort : on est très bien, à l’intérieur.
playdate-cosy-wild-2 = { $second } cache une tarte volée sous { $first }, où personne n’a jamais réussi à regarder. Les recherches sont abandonnées. Quand { $second } vient la reprendre, { $first } lui explique les frais de garde, en chassant une miette.
playdate-cosy-wild-3 = { $second } relie une ficelle à une porte et la porte à une pile de casseroles, tout ça pour faire sursauter { $first }. Le vacarme est magnifique. Une vingtaine de minutes plus tard, { $first } dit : « Entrez. »

playdate-bold-bold-1 = { $first } et { $second } contournent la cabane en sens inverse, et se découvrent mutuellement. On échange des présents. Les deux rapports décrivent un peuple fier et accueillant, qui aurait bien besoin d’une carte.
playdate-bold-bold-2 = Quelque chose gargouille à la cave. { $first } tient à laisser l’honneur à { $second }, qui n’en fera rien. La descente se fait côte à côte, de très près, et la chaudière se rend sans conditions.
playdate-bold-bold-3 = { $first } et { $second } s’encordent par sécurité, et prennent la tête en même temps. L’expédition reste une heure au milieu du tapis, sous une tension extrême. De l’avis général, on n’a jamais vu terrain si difficile.

playdate-bold-playful-1 = { $second } installe un parcours d’obstacles, avec un poulet en caoutchouc au bout. { $first } y met tant de sérieux qu’au dernier cerceau, { $second } est en larmes. Le poulet est porté en triomphe.
playdate-bold-playful-2 = { $first } longe le haut de la clôture, en quête du passage du Nord-Ouest. En bas, { $second } fait un roulement de tambour et passe le chapeau. La science n’y gagne rien, mais la recette est de quatre boutons et une pastille.
playdate-bold-playful-3 = { $second } enfile un drap et surgit du linge en gémissant. { $first } attendait ça depuis toujours, et pose tant de questions sur l’au-delà que le fantôme doit aller s’allonger.

playdate-bold-gentle-1 = { $first } ouvre une piste dans les hautes herbes, et { $second } suit en les redressant une à une. À l’heure du retour, la nature est vierge à perte de vue. { $first } n’a jamais connu pareil bonheur.
playdate-bold-gentle-2 = { $first } ne reste sur le toit de la cabane que pour la vue. { $second } comprend très bien, et empile des coussins juste dessous, par pur hasard. { $first } finit par descendre les inspecter, assez vite.
playdate-bold-gentle-3 = { $first } capture un monstre derrière les pots de fleurs. { $second } lui demande son nom, apprend que c’est un escargot qui a de la route à faire, et lui promet une escorte de deux. Le convoi est attendu jeudi.

playdate-bold-wild-1 = { $second } vend à { $first } une carte au trésor, dessinée cinq minutes plus tôt. { $first } la suit avec tant de conviction qu’on déterre un vrai dé à coudre en argent. { $second } essaie à présent de racheter la carte.
playdate-bold-wild-2 = { $second } fait remarquer que personne n’a jamais atteint l’étagère aux biscuits, ni survécu assez pour les pousser dans le vide. { $first } y est en une minute. La gloire d’un côté, les biscuits de l’autre, et des deux côtés un peu de pitié.
playdate-bold-wild-3 = { $second } sait ouvrir le portail, et { $first } sait quoi faire de l’horizon. C’est un départ sans retour, jusqu’au coin de la rue, où il apparaît que personne n’a pris les sandwichs.

playdate-playful-playful-1 = { $first } et { $second } se cachent en même temps. C’est la partie la plus longue et la plus tendue de leur vie, et elle leur laisse un grand respect pour l’autre, qui sait chercher sans le moindre bruit.
playdate-playful-playful-2 = { $first } et { $second } entrent en scène dans un costume de cheval, mais tout le monde a appris le rôle de l’avant. Le cheval a un long désaccord avec lui-même, et sort par deux portes. La critique est excellente.
playdate-playful-playful-3 = { $first } salue, et { $second } applaudit si bien qu’il faut l’applaudir à son tour. { $second } salue, { $first } applaudit. Cela dure jusqu’à ce que quelqu’un éteigne, et il n’y a jamais eu de spectacle.

playdate-playful-gentle-1 = { $first } fait une chute comique, et { $second } accourt avec un coussin. { $first } explique le gag et retombe, mais le coussin est déjà là. C’est désormais un duo, et c’est bien plus drôle.
playdate-playful-gentle-2 = { $first } commence : « Monsieur et Madame ont un fils », et { $second } s’écrie : « Quelle bonne nouvelle ! » Jamais blague n’a été si bien reçue. On tricote des chaussons, et la chute attendra.
playdate-playful-gentle-3 = { $first } fait tirer une carte à { $second }, et se trompe six fois de suite. La septième, { $second } la tient dans le mauvais sens en fixant le plafond. Le résultat stupéfie tout le monde.

playdate-playful-wild-1 = { $first } donne un spectacle éblouissant dans l’entrée, et { $second } visite la cuisine laissée sans surveillance. En apprenant que c’était une diversion, { $first } n’a qu’une question : on entendait bien, du fond ?
playdate-playful-wild-2 = { $first } invente une règle par minute, et { $second } les enfreint au fur et à mesure. Pour finir, { $first } décrète que tout le monde doit tricher. { $second }, en tremblant sous l’effort, joue une partie parfaitement honnête.
playdate-playful-wild-3 = { $first } fait disparaître une pièce, et n’en revient pas : elle a vraiment disparu. { $second } n’en revient pas non plus et propose, en tintant légèrement, de réessayer avec plus gros.

playdate-gentle-gentle-1 = { $first } et { $second } arrivent ensemble à la porte, et se cèdent le passage. La visite se déroule là. On convient ensuite que c’est un très joli seuil, et qu’il faudra voir la pièce la prochaine fois.
playdate-gentle-gentle-2 = { $first } et { $second } décident en secret de laisser l’autre gagner la course. L’allure baisse, baisse, et le dernier mètre se court en marche arrière. Une feuille l’emporte, et reçoit de chaleureuses félicitations.
playdate-gentle-gentle-3 = { $first } et { $second } essaient de se disputer, au cas où cela servirait un jour. { $first } dit : « Je ne suis pas tout à fait d’accord », et { $second } : « Tu as peut-être raison. » Il faut du temps pour s’en remettre, mais cela rapproche.

playdate-gentle-wild-1 = { $second } demande à { $first } de faire le guet. { $first } guette à merveille, salue chaque personne qui arrive et la prie de patienter, car { $second } n’a pas tout à fait fini. Une file se forme.
playdate-gentle-wild-2 = { $second } vole un biscuit à { $first }, qui comptait justement le lui offrir. { $second } prend la couverture : c’était un cadeau aussi. Pour finir, { $second } remet tout en place, par conscience professionnelle.
playdate-gentle-wild-3 = { $second } apprend à { $first } à sonner aux portes et à détaler. { $first } réussit la première moitié, admire les rideaux de la voisine et revient avec deux parts de gâteau. { $second } exige qu’on lui enseigne la méthode.

playdate-wild-wild-1 = { $first } et { $second } s’embrassent comme des inséparables. Puis on se rend ce qu’on vient de se prendre, et on s’embrasse de nouveau. Il faut quatre tours pour que tout le monde retrouve ses affaires.
playdate-wild-wild-2 = { $first } et { $second } se surveillent de si près, toute la visite, que personne ne peut rien tenter. On vante leur conduite exemplaire. Les deux demandent que cela ne s’ébruite pas.
playdate-wild-wild-3 = Un grand fracas retentit. « On était au jardin », jure { $first }, à l’instant où { $second } jure : « On était à l’étage. » En fait, c’était chez les voisins, et il y a un peu de jalousie dans l’air.
