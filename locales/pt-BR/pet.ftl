pet-guide-title = Pets
pet-guide =
    Adote um pet com /pet adopt. Ele é o mesmo em todos os servidores, e nunca morre nem vai embora. /pet show abre o cartão dele, e com a opção private a visita não aparece no canal.

    A fome e o tédio aumentam com o tempo e definem o humor dele. Uma visita por dia basta: Conversar, Alimentar, Passear e Brincar. Cinco dias de brincadeira ensinam o primeiro truque.

    O primeiro passeio do dia é uma cena com uma escolha, que pode ter consequências dias depois. Os quilômetros abrem novos lugares. Os passeios rendem coisas para vestir, para brincar e para completar conjuntos: veja Coisas e /pet journal.

    Todo pet apronta de vez em quando e fica mais independente. Toque em Dar bronca uma vez para reverter isso; bronca sem motivo magoa. Com 60 de independência, ele se recusa a conversar, até que broncas justas e cuidados o reconquistem.

    A criação decide quem ele vai ser. Refeições fazem um bicho caseiro; passeios, um espírito aventureiro; brincadeiras, uma estrela de circo; conversas e broncas justas, um doce; e travessuras impunes, uma pestinha. Suas escolhas nos passeios são o que mais conta. A personalidade se firma após 30 dias de cuidado, e depois pode mudar aos poucos.

    Indique alguém em /pet show para dar ao pet dessa pessoa um petisco, um carinho ou um achado repetido. /pet playdate junta dois pets.

    Ele cresce com os dias de cuidado, um por dia (UTC), não importa quanto você clique. A sequência admite até 48 horas entre as visitas e aumenta a chance de achados raros. Vai viajar? /pet sitter o deixa no hotelzinho, o que pausa as necessidades e protege a sequência por até 21 dias. Cada dia de cuidado repõe meio dia desse prazo.

# All five species are masculine, as is "pet". Stages, moods and sentences rely on that.
pet-word-dog = cachorro
    .also = cão, cachorra, cachorrinho, cachorrinha, doguinho
pet-word-cat = gato
    .also = gata, gatinho, gatinha
pet-word-dragon = dragão
    .also = dragoa, dragãozinho
pet-word-parrot = papagaio
    .also = papagaia, louro
pet-word-frog = sapo
    .also = sapa, sapinho, rã, perereca

pet-stage-baby = filhote
pet-stage-young = jovem
pet-stage-teenage = adolescente
pet-stage-grown = adulto
pet-stage-venerable = venerável
pet-stage-legendary = lendário

pet-mood-proud = orgulhoso
pet-mood-happy = feliz
pet-mood-content = tranquilo
pet-mood-sheepish = sem graça
pet-mood-restless = inquieto
pet-mood-grumpy = emburrado
pet-mood-mad = furioso
pet-mood-sulking = magoado
pet-mood-aloof = distante

# Each character suits any pet. Causes follow "à base de", so they have no article.
pet-character-cosy = um bicho caseiro
pet-character-bold = um espírito aventureiro
pet-character-playful = uma estrela de circo
pet-character-gentle = um doce
pet-character-wild = uma pestinha
pet-cause-cosy = refeições e mordomias
pet-cause-bold = passeios e aventuras
pet-cause-playful = brincadeiras e piadas
pet-cause-gentle = gentileza e broncas justas
pet-cause-wild = travessuras impunes ou broncas injustas
pet-character-unformed = A criação que você der vai decidir quem seu pet vai ser.
pet-character-forming =
    Está virando **{ $character }**, à base de { $cause }. { $days ->
        [0] Isso se firma em { $days } dias.
        [one] Isso se firma em { $days } dia.
       *[other] Isso se firma em { $days } dias.
    }
pet-character-settled = Virou **{ $character }**, à base de { $cause }.
pet-character-changing = Virou **{ $settled }**, mas está se tornando { $character }, à base de { $cause }.

pet-offer = **Para sempre**
    Uma visita por dia basta.
pet-button-adopt = Adotar um pet
pet-form-title = Adotar um pet
pet-form-name = Nome
pet-form-name-hint = De 1 a 32 caracteres
pet-form-species = Espécie
pet-form-species-hint = { $species }, ou deixe em branco para uma surpresa
pet-no-such-species = Não há “{ $typed }” para adoção. Digite uma destas espécies, ou deixe em branco: { $species }.
pet-adopted = Lar, doce lar! Uma visita por dia mantém { $name } tranquilo.
pet-adopted-already = Você já tem um pet, e só dá para ter um. Faça uma visita com /pet show.
pet-renamed = { $name } experimenta o nome novo e decide ficar com ele.

pet-name-invisible = esse nome ficaria invisível. Escolha um com 1 a { $most } caracteres visíveis
pet-name-too-long = esse nome tem { $length } caracteres. Escolha um com até { $most }
pet-name-has-custom-emoji = o nome não pode ter emoji personalizado de servidor, porque seu pet vai com você a todos os servidores. Use um emoji padrão

pet-title = Um { $species } { $stage }
pet-whose = **{ $name }**, pet de { $owner }
pet-quoted = “{ $words }”
pet-with-sitter = No hotelzinho. As necessidades ficam em pausa até a próxima conversa, refeição, passeio ou brincadeira.

pet-hunger = Fome
pet-boredom = Tédio
pet-independence = Independência

pet-days-of-care =
    { $days ->
        [0] { $days } dias de cuidado
        [one] { $days } dia de cuidado
       *[other] { $days } dias de cuidado
    }
pet-streak = sequência de { $streak }
pet-streak-and-best = sequência de { $streak } (recorde: { $best })
# Miles are kilometres in every file.
pet-miles = { $miles } km
pet-grows-in =
    { $days ->
        [0] cresce em { $days } dias
        [one] cresce em { $days } dia
       *[other] cresce em { $days } dias
    }
pet-points-today = cuidados de hoje: { $points } de { $most }

pet-button-talk = Conversar
pet-button-feed = Alimentar
pet-button-walk = Passear
pet-button-play = Brincar
pet-button-discipline = Dar bronca
pet-button-bye = Tchau
pet-button-things = Coisas
pet-button-journal = Diário
pet-button-treat = Petisco
pet-button-pat = Carinho
pet-button-gift = Presente

pet-shows-trick = { $name } mostra que sabe { $trick }.

pet-visited-glad = { $name } faz a maior festa ao ver { $visitor }.
pet-visited-wary = { $name } fica de olho em { $visitor }.
pet-visited-away = { $name } manda um cartão-postal para { $visitor }.
pet-treat-glad = { $name } pega um petisco de { $visitor }, e confere a outra mão.
pet-treat-wary = { $name } aceita um petisco de { $visitor }, sem compromisso.
pet-pat-glad = { $visitor } acha o ponto exato, e { $name } vai tombando devagarinho.
pet-pat-wary = { $name } permite a { $visitor } um carinho, e por pouco não permite outro.
pet-had-visitors =
    { $visits ->
        [one] { $name } recebeu uma visita.
       *[other] { $name } recebeu { $visits } visitas.
    }
pet-was-given = Um presente de outro pet: { $gift }

pet-gift-title = Um presente
pet-gifts = { $giver } tem achados repetidos que faltam a { $name }.
pet-give = Dar um
pet-gift-given = { $giver } se desapega com bravura, e { $name } ganha uma novidade: { $gift }

pet-playdate-title = Um encontro para brincar
pet-playdate-whose = **{ $name }** (pet de { $owner })
pet-playdate-invitation = { $host } quer que { $guest } venha brincar.
pet-playdate-lapses = O convite expira { $until }.
pet-button-accept = Aceitar
pet-button-decline = Recusar
pet-playdate-ping = { $owner } convida seu pet para brincar.
pet-playdate-link = Ir para o canal
pet-playdate-declined = { $first } e { $second } vão brincar outra hora.
pet-playdate-first = **{ $first }** e **{ $second }** se encontram pela primeira vez.
pet-playdate-again = **{ $first }** reconhece **{ $second }** na hora. Brincaram pela última vez { $last }.
pet-playdate-best-friends = **{ $first }** e **{ $second }** são unha e carne, e este é o encontro número { $count }.
pet-playdate-first-friend = { $name } fez a primeira amizade.

pet-things = { $name } despeja tudo no chão.
pet-things-none = { $name } ainda não tem o que vestir nem com o que brincar. O primeiro passeio do dia costuma render alguma coisa.
pet-things-spares = Para dar um achado repetido, indique alguém em /pet show.
pet-wear = Vestir
pet-play-with = Brincar com
pet-wear-nothing = Nada
pet-dressed = { $name } veste, e sai à procura de um espelho.
pet-undressed = { $name } sente um ventinho.

pet-wants-food = { $name } quer comida.
pet-wants-fun = { $name } quer passear ou brincar.
pet-wants-company = { $name } só quer a sua companhia.
pet-ate = { $name } come.
pet-full = { $name } está de barriga cheia, e belisca só por educação.
pet-walked = Vocês passeiam um quilômetro.
pet-played = Vocês brincam.
pet-played-again = A primeira brincadeira do dia foi a melhor; um passeio ou um brinquedo ajudaria mais.
pet-next-trick =
    { $days ->
        [0] Próximo truque em { $days } dias de brincadeira.
        [one] Próximo truque em { $days } dia de brincadeira.
       *[other] Próximo truque em { $days } dias de brincadeira.
    }
pet-came-home = { $name } chegou do hotelzinho, e o tempo volta a correr.

pet-remembers-scene = { $name } se lembra disto. Da última vez, você escolheu “{ $choice }”.
pet-step-towards = Mais um passinho para virar { $character }.

pet-milestone-adopted = Encontrou um lar
pet-milestone-grew = Cresceu e virou um **{ $species } { $stage }**
pet-milestone-became = Virou **{ $character }**
pet-milestone-learned = Aprendeu a **{ $trick }**
pet-milestone-opened = Um novo lugar para passear: **{ $place }**
pet-milestone-completed = Completou um conjunto: **{ $set }**. O prêmio, para vestir: { $prize }
pet-milestone-streak = Uma sequência de **{ $days } dias**
pet-milestone-friend = Fez a primeira amizade

pet-journal-title = Diário
pet-journal-milestones = Marcos
pet-journal-tricks = Truques
pet-journal-friends = Amizades
pet-journal-collection = Coleção
pet-journal-places = Lugares: { $places }.
pet-journal-next-place = O próximo fica a { $miles } km.
pet-journal-next-place-soon = Há outro logo ali, virando a esquina.
pet-journal-scenes = Cenas vividas: { $met } de { $total }
pet-journal-no-friends = Nenhuma amizade ainda. Convide outro pet com /pet playdate.
pet-journal-friend = **{ $name }** · { $playdates ->
        [one] { $playdates } encontro, { $last }
       *[other] { $playdates } encontros, o último { $last }
    }
pet-journal-spares = Repetidos para dar: { $spares }
pet-journal-finds = Achados: { $count } de { $total }. Cada conjunto completo rende algo para vestir.

pet-misbehaved = **Que feio!** { $misdeed }, e ficou mais independente.
pet-not-yet-disciplined = Ainda sem bronca: { $misdeed }.
pet-disciplined = { $name } sabe que mereceu, e fica menos independente.
pet-wronged = { $name } não fez nada de errado e ficou magoado. Conversar ajuda.
pet-too-independent = { $name } ficou independente demais e agora se recusa a conversar. Dê bronca a cada travessura e depois alimente, passeie e brinque, até a independência ficar abaixo de { $limit }.

pet-found = { $name } acha { $find }.
pet-found-new = Novidade para a coleção!
pet-found-rare = Um achado raro!
pet-kept-new = Novidade para a coleção: { $find }
pet-kept-spare = Um achado repetido, para dar de presente: { $find }

pet-goodbye-aloof = { $name } vê você ir embora, mas só quando você não está olhando.
pet-streak-ends = Sem outra visita, a sequência acaba { $deadline }.
pet-come-back = Volte com /pet show.

pet-release-title = Doar seu pet?
pet-release-good-home = { $name } vai para um bom lar, e você pode adotar de novo quando quiser.
pet-release-is-final = Os dias de cuidado, os achados, os truques e as amizades vão com ele, e não dá para desfazer.
pet-release-or-sitter = Se você só quer uma folga, use /pet sitter.
pet-released-title = Um novo lar
pet-released-thanks = Valeu pelo tempo que vocês passaram juntos. Quando quiser, é só usar /pet adopt.
pet-kept-title = Ele fica
pet-kept = { $name } continua com você. Faça uma visita com /pet show.

pet-in-stats = Pet: **{ $name }**
pet-kind = { $species } { $stage }
pet-leaderboard-title = Pets · ranking
pet-points =
    { $points ->
        [0] { $points } pontos
        [one] { $points } ponto
       *[other] { $points } pontos
    }
pet-leaderboard-rule = Por cuidados. A cada dia (UTC), conversar, alimentar, passear, brincar e deixar o pet feliz valem um ponto cada. Cada bronca injusta tira dois dos pontos do dia.

pet-none-yet = Você ainda não tem pet. Adote um com /pet adopt.
pet-friend-has-none = { $owner } ainda não tem pet, mas pode adotar um com /pet adopt.
pet-bots-have-none = Bots não têm pets. Indique uma pessoa.
pet-gone = Esse pet foi para um novo lar. Veja o seu com /pet show, ou adote um com /pet adopt.
pet-not-yours = Só quem adotou este pet pode cuidar dele. Para dar um petisco ou um carinho, indique essa pessoa em /pet show.
pet-set-aside = Não foi possível ler os dados desse pet, então eles ficaram guardados à parte até o Parlor conseguir. Desculpe! Por favor, avise quem mantém este bot.
pet-for-visitors = Isso é para as visitas. Abra o cartão do seu pet com /pet show.
pet-lacks-thing = Seu pet ainda não achou isso. Veja em Coisas o que ele tem.
pet-scene-over = Essa cena já acabou. A próxima vem com o primeiro passeio do dia.
pet-is-away = { $name } está no hotelzinho.
pet-visited-today = Você já deu um petisco ou um carinho a { $name } hoje. Volte { $next }.
pet-gifts-none = { $giver } não tem nenhum achado repetido que falte a { $name }. O que aparece duas vezes fica guardado para dar de presente.
pet-gift-gone = Você não tem esse achado repetido, ou { $name } já conseguiu um.
pet-playdate-needs-another = Um encontro precisa de dois. Indique outra pessoa que tenha um pet.
pet-playdate-unseen = Aqui ninguém mais vê as respostas do Parlor. Faça o convite em um canal que vocês tenham em comum.
pet-playdate-not-yours = Só { $owner } pode responder a este convite.
pet-playdate-lapsed = Esse convite já foi respondido, foi substituído ou expirou. Envie outro com /pet playdate.
pet-playdate-had-today = Esses dois pets já brincaram hoje. Podem se encontrar de novo { $next }.
