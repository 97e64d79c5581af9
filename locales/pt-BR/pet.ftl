pet-guide-title = Pets
pet-guide =
    Adote um pet com /pet adopt. Ele é o mesmo em todos os servidores, e nunca morre nem vai embora. /pet show abre o cartão dele, ou visita o de outra pessoa.

    A fome e o tédio aumentam com o tempo e definem o humor dele: feliz, tranquilo, inquieto, emburrado ou furioso. Uma visita por dia o mantém tranquilo. Toque em Conversar para saber o que ele quer, e em Alimentar para matar a fome.

    Passear e Brincar diminuem o tédio. Cada passeio tem um quilômetro e abre o apetite, e o primeiro do dia rende um achado. A primeira brincadeira do dia ajuda mais que um passeio, as seguintes ajudam menos, e cinco dias de brincadeira ensinam um truque.

    Todo pet apronta de vez em quando e fica mais independente. Toque em Dar bronca uma vez para reverter isso; bronca sem motivo magoa. Com 60 de independência, ele se recusa a conversar, até que broncas justas e cuidados o reconquistem.

    Ele cresce com os dias de cuidado, um por dia (UTC), não importa quanto você clique. A sequência admite até 48 horas entre as visitas e aumenta a chance de achados raros. Vai viajar? /pet sitter o deixa no hotelzinho, e o tempo fica parado até você cuidar dele de novo.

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

pet-mood-happy = feliz
pet-mood-content = tranquilo
pet-mood-restless = inquieto
pet-mood-grumpy = emburrado
pet-mood-mad = furioso
pet-mood-and-hurt = { $mood }, com uma pontinha de mágoa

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
pet-with-sitter = No hotelzinho: o tempo e a sequência ficam pausados até a próxima conversa, refeição, passeio ou brincadeira.
pet-finds = Achados, { $count } de { $total }: { $finds }
pet-tricks = Truques: { $tricks }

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

pet-button-talk = Conversar
pet-button-feed = Alimentar
pet-button-walk = Passear
pet-button-play = Brincar
pet-button-discipline = Dar bronca
pet-button-bye = Tchau

pet-shows-trick = { $name } mostra que sabe { $trick }.




pet-visited-glad = { $name } faz a maior festa ao ver { $visitor }.
pet-visited-wary = { $name } fica de olho em { $visitor }.
pet-visited-away = { $name } manda um cartão-postal para { $visitor }.

pet-wants-food = { $name } está { $mood } e quer comida.
pet-wants-fun = { $name } está { $mood } e quer passear ou brincar.
pet-wants-company = { $name } está { $mood } e só quer a sua companhia.
pet-ate = { $name } come.
pet-walked = Vocês passeiam um quilômetro.
pet-played = Vocês brincam.
pet-played-again = A primeira brincadeira do dia foi a melhor; um passeio ajudaria mais.
pet-next-trick =
    { $days ->
        [0] Próximo truque em { $days } dias de brincadeira.
        [one] Próximo truque em { $days } dia de brincadeira.
       *[other] Próximo truque em { $days } dias de brincadeira.
    }
pet-learned = { $name } aprendeu a **{ $trick }**!
pet-grew = { $name } agora é um **{ $species } { $stage }**!
pet-came-home = { $name } chegou do hotelzinho, e o tempo volta a correr.

pet-misbehaved = **Que feio!** { $misdeed }, e ficou mais independente.
pet-not-yet-disciplined = Ainda sem bronca: { $misdeed }.
pet-disciplined = { $name } sabe que mereceu, e fica menos independente.
pet-wronged = { $name } não fez nada de errado e ficou magoado. Conversar ajuda.
pet-too-independent = { $name } ficou independente demais e agora se recusa a conversar. Dê bronca a cada travessura e depois alimente, passeie e brinque, até a independência ficar abaixo de { $limit }.

pet-found = { $name } acha { $find }.
pet-found-new = Novidade para a coleção!
pet-found-rare = Um achado raro!
pet-found-again = Isso você já tem, então fica para quem passar depois.


pet-goodbye-aloof = { $name } vê você ir embora, mas só quando você não está olhando.
pet-streak-ends = Sem outra visita, a sequência acaba { $deadline }.
pet-come-back = Volte com /pet show.

pet-release-title = Doar seu pet?
pet-release-good-home = { $name } vai para um bom lar, e você pode adotar de novo quando quiser.
pet-release-is-final = Os dias de cuidado, os achados e os truques vão com ele, e não dá para desfazer.
pet-release-or-sitter = Se você só quer uma folga, /pet sitter pausa o tempo.
pet-released-title = Um novo lar
pet-released-thanks = Valeu pelo tempo que vocês passaram juntos. Quando quiser, é só usar /pet adopt.
pet-kept-title = Ele fica
pet-kept = { $name } continua com você. Faça uma visita com /pet show.

pet-in-stats = Pet: **{ $name }**
pet-kind = { $species } { $stage }
pet-leaderboard-title = Pets · ranking
pet-leaderboard-rule = Por dias de cuidado: cada dia (UTC) com conversa, refeição, passeio ou brincadeira conta uma vez.

pet-none-yet = Você ainda não tem pet. Adote um com /pet adopt.
pet-friend-has-none = { $owner } ainda não tem pet, mas pode adotar um com /pet adopt.
pet-bots-have-none = Bots não têm pets. Indique uma pessoa.
pet-gone = Esse pet foi para um novo lar. Veja o seu com /pet show, ou adote um com /pet adopt.
pet-not-yours = Só quem adotou este pet pode cuidar dele. Veja o seu com /pet show, ou adote um com /pet adopt.
pet-set-aside = Não foi possível ler os dados desse pet, então eles ficaram guardados à parte até o Parlor conseguir. Desculpe! Por favor, avise quem mantém este bot.
