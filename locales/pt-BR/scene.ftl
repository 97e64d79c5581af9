# Nothing agrees with $name or with the owner, and buttons are infinitives, like those of the card.
# The game's seasons are those of the north, so no scene names a month together with its season.

scene-place-street = a sua rua
scene-place-park = o parque
scene-place-canal = o canal
scene-place-market = a feira
scene-place-woods = o bosque
scene-place-farm = a fazenda
scene-place-station = a estação
scene-place-beach = a praia
scene-place-castle = o castelo
scene-place-fair = o parque de diversões
scene-place-mountain = a montanha
scene-place-island = a ilha

scene-sky-spring-sun = sol de primavera
scene-sky-spring-cloud = um dia ameno de primavera
scene-sky-spring-rain = chuvinha de primavera
scene-sky-spring-wind = brisa de primavera
scene-sky-spring-fog = névoa de primavera
scene-sky-summer-sun = calor de verão
scene-sky-summer-cloud = um dia preguiçoso de verão
scene-sky-summer-rain = chuva morna de verão
scene-sky-summer-wind = brisa de verão
scene-sky-autumn-sun = sol baixo de outono
scene-sky-autumn-cloud = um dia cinzento de outono
scene-sky-autumn-rain = garoa de outono
scene-sky-autumn-wind = ventania de outono
scene-sky-autumn-fog = neblina de outono
scene-sky-winter-sun = geada e sol de inverno
scene-sky-winter-cloud = um dia calmo de inverno
scene-sky-winter-rain = chuva fria de inverno
scene-sky-winter-wind = vento cortante de inverno
scene-sky-winter-fog = neblina gelada
scene-sky-winter-snow = neve fresquinha

scene-street_sofa = O sofá dos novos vizinhos entalou na porta da frente, com os novos vizinhos do lado de dentro. { $name } inspeciona a metade que ainda está na rua.
scene-street_sofa-a = Testar as almofadas
scene-street_sofa-a-then = Assim que { $name } afunda nelas, alguma coisa faz clique e o sofá desliza para dentro. Os vizinhos pedem que vocês voltem na hora da escada.
scene-street_sofa-b = Abrir um túnel
scene-street_sofa-b-then = { $name } entra por trás de uma almofada e sai no corredor com o controle remoto. É de duas televisões atrás.

scene-street_parcel = Sua encomenda foi parar no número quatro. A do quatro está no nove, e a do nove, na pastelaria. A moça do correio mostra a { $name } um diagrama e um carrinho lotado.
scene-street_parcel-a = Pôr tudo em ordem
scene-street_parcel-a-then = { $name } escolta cada pacote até a porta certa. O seu, o último da rota, contém um aviso de que o seu pedido será enviado separadamente.
scene-street_parcel-b = Embaralhar mais
scene-street_parcel-b-then = O dentista recebe um monociclo, a pasteleira recebe uma harpa e { $name } chega cedo em casa. O curioso é que ninguém liga para reclamar.

scene-street_cement = Um pedreiro acaba de alisar na calçada um quadrado perfeito de cimento fresco. Ele olha demoradamente para { $name } e vai buscar alguma coisa na Kombi.
scene-street_cement-a = Deixar sua marca
scene-street_cement-a-then = { $name } senta no cimento, uma vez só, com grande precisão. O pedreiro volta, suspira e acrescenta uma moldura com a espátula.
scene-street_cement-b = Manter a perfeição
scene-street_cement-b-then = Três carrinhos de bebê e um corredor são desviados a tempo. O pedreiro, comovido, dá um passo para trás para aplaudir { $name }, e tem que começar de novo.

scene-street_piano = A menina do número seis está estudando piano. Toda vez, ela para a uma nota do fim e recomeça. A rua inteira está agarrada às grades, e { $name } parou no meio de um passo.
scene-street_piano-a = Dar a nota que falta
scene-street_piano-a-then = O que { $name } solta pela fresta da porta não é a nota certa, nem exatamente uma nota, mas vinte famílias voltam a respirar.
scene-street_piano-b = Dar tempo a ela
scene-street_piano-b-then = { $name } espera debaixo da janela, botando fé. Na nona tentativa, a menina chega lá, vira a página e descobre que tem mais.

scene-street_hedge = Um vizinho e uma vizinha não se falam desde uma discussão sobre a cerca viva. “Faça o favor de dizer àquele senhor”, pede ela a { $name }, “que o lado dele precisa de poda.”
scene-street_hedge-a = Suavizar o recado
scene-street_hedge-a-then = { $name } vai até a casa ao lado e olha para ele com ternura. “Ela disse isso?”, pergunta ele, corando, e corre para dentro atrás de um pente.
scene-street_hedge-b = Encenar o recado
scene-street_hedge-b-then = { $name } interpreta a vizinha, a tesoura e, no auge da emoção, a cerca. Os dois perguntam ao mesmo tempo o que diabos foi aquilo. Já conta como conversa.

scene-street_knitter = A senhora da esquina já tricotou capas para a caixa de correio, dois postes e uma bicicleta que ficou tempo demais parada. Agora ela olha para { $name } e conta baixinho.
scene-street_knitter-a = Não se mexer
scene-street_knitter-a-then = { $name } cochila durante a prova e acorda de cachecol. Vocês podem ficar com ele, assim que ela o separar da caixa de correio.
scene-street_knitter-b = Seguir o fio
scene-street_knitter-b-then = O fio leva { $name } por cima de dois muros e por dentro de uma lavanderia até um homem no ponto de ônibus, cujo suéter agora é uma gola.

scene-street_doorbell = O número quinze tem uma campainha nova, com câmera. “Há alguém à sua porta”, anuncia ela quando { $name } passa. Alguém! Nunca tinham lhe dado tanta importância.
scene-street_doorbell-a = Tocar e se esconder
scene-street_doorbell-a-then = { $name } toca, mergulha atrás de um vaso e nem respira. É o crime perfeito, e está disponível em câmera lenta.
scene-street_doorbell-b = Dar um show
scene-street_doorbell-b-then = Longe dali, numa reunião importante, um celular passa de mão em mão por baixo da mesa. Quando { $name } entra em cena pela décima quarta vez, o presidente já tem sua parte favorita.

scene-street_bins = Ninguém sabe qual lixeira vai para a rua esta semana. Todo mundo copia o número dois, e o número dois viajou. As cortinas se mexem quando { $name } para ao lado da verde.
scene-street_bins-a = Espalhar um boato
scene-street_bins-a-then = Basta um empurrãozinho rumo ao meio-fio. Trinta lixeiras verdes saem trovejando, depois mais trinta na rua de trás. { $name } fica ouvindo a notícia correr a cidade.
scene-street_bins-b = Ir averiguar
scene-street_bins-b-then = { $name } faz o reconhecimento três ruas adiante e volta na cabine do caminhão, com pose de general. É a azul.

scene-street_parking = Faz um tempo que um aluno de autoescola tenta fazer baliza na frente da sua casa. O instrutor já começou umas palavras cruzadas. O aluno lança a { $name } um olhar de súplica.
scene-street_parking-a = Bancar flanelinha
scene-street_parking-a-then = { $name } sinaliza esquerda, direita e alguma coisa com pirueta. O aluno obedece a tudo e estaciona com perfeição, do outro lado da rua.
scene-street_parking-b = Dar exemplo de calma
scene-street_parking-b-then = { $name } dá duas voltas no seu capacho e entra de ré num cochilo. “Assim”, diz o instrutor. “Exatamente assim.”

scene-street_barber = O barbeiro quer fotos novas de Antes e Depois para a vitrine, mas todos os fregueses são tímidos. Esperançoso, ele gira a cadeira na direção de { $name }.
scene-street_barber-a = Ser o Depois
scene-street_barber-a-then = Uma toalha quente mais tarde, { $name } está exatamente igual, mas em profunda paz. Quatro homens entram e pedem o mesmo.
scene-street_barber-b = Ser o Antes
scene-street_barber-b-then = Para se preparar, { $name } atravessa uma moita, ida e volta. O barbeiro dá uma olhada e precisa de um copo de água com açúcar.

scene-street_fog = A neblina está tão forte que todas as casas da rua parecem a sua. { $name } para diante de uma porta que muito provavelmente é a certa.
scene-street_fog-a = Entrar e sentar
scene-street_fog-a-then = Vocês já estão no segundo pão de queijo quando alguém toca no assunto. A família é muito simpática. Acontece que eles também não moram aqui.
scene-street_fog-b = Seguir em frente
scene-street_fog-b-then = { $name } acha um sino e abre caminho, badalando. Seis vizinhos perdidos entram na fila, e um ônibus. O sino volta para casa com vocês.

scene-street_retired = O vizinho da frente se aposentou na sexta e já pintou o portão três vezes. A esposa ouviu dizer que { $name } consegue passar horas sem fazer nada, e quer saber se dá aulas.
scene-street_retired-a = Ensinar pelo exemplo
scene-street_retired-a-then = { $name } faz uma demonstração no sofá. O aluno toma nota, pergunta o que vem depois e pega no sono no meio da pergunta.
scene-street_retired-b = Começar pelo básico
scene-street_retired-b-then = A primeira lição é ver o portão secar. Ele aguenta seis minutos inteiros, cumprimenta { $name } sacudindo a parte mais próxima e corre para pôr o resultado numa planilha.

scene-street_rehearsal = Desde que { $name } embaralhou as encomendas, o dentista dominou o monociclo e a pasteleira se dedica à harpa. Eles estão ensaiando na rua, e só falta o número final.
scene-street_rehearsal-a = Montar no dentista
scene-street_rehearsal-a-then = Duas voltas no alto da cabeça dele, e { $name } nem pisca. Você ganha um ingresso para a estreia e um lembrete de que está na hora da limpeza.
scene-street_rehearsal-b = Ser a plateia
scene-street_rehearsal-b-then = { $name } pega a primeira fila, que é um degrau, e toma conta dos pastéis da harpista. No último acorde, já há bem menos com que se preocupar.

scene-street_fossil = Isolaram com cordas a marca que { $name } deixou no cimento. Uma professora explica aos curiosos que ela foi feita há noventa milhões de anos, por uma criatura magnífica.
scene-street_fossil-a = Confessar
scene-street_fossil-a-then = De olhos baixos, { $name } senta na marca. O encaixe é perfeito. “A linhagem sobreviveu!”, sussurra a professora, tirando o chapéu.
scene-street_fossil-b = Plantar mais provas
scene-street_fossil-b-then = { $name } passa um osso de sopa por baixo da corda. A professora conclui que é recente demais e o devolve, mas escreve um capítulo sobre ele mesmo assim.

scene-street_courtship = Desde que { $name } suavizou aquele recado, os vizinhos da cerca viva só fazem a poda no mesmo horário. Agora ele está no portão dela, de gravata, sem conseguir dar mais um passo.
scene-street_courtship-a = Liderar o avanço
scene-street_courtship-a-then = { $name } marcha até a porta e bate. Ele consegue dizer: “Bonita cerca.” Ela responde que sempre achou, o que é novidade para a rua inteira.
scene-street_courtship-b = Criar um clima
scene-street_courtship-b-then = { $name } passa dançando tango, com uma margarida na boca. Os dois riem até precisar se apoiar um no outro, e não têm pressa de soltar. A margarida fica com você.

scene-park_statue = Há duzentos anos a estátua do fundador do parque aponta, severa, para alguma coisa. Ocorre a { $name } que ninguém nunca foi ver o que é.
scene-park_statue-a = Seguir o dedo
scene-park_statue-a-then = { $name } segue em linha reta por um canteiro, um tanque de areia e um jogo de bocha. A linha acaba no banheiro. Ele era um homem prático.
scene-park_statue-b = Achar um culpado
scene-park_statue-b-then = { $name } atrai o zelador até o ponto exato. Ele aguenta o dedo por um minuto inteiro, depois confessa que uma vez varreu umas folhas para baixo do coreto.

scene-park_grass = O zelador esqueceu a garrafa térmica no meio do gramado, ao lado da placa de Não Pise na Grama. Ele e { $name } ficam na beirada, analisando a situação jurídica.
scene-park_grass-a = Virar a placa
scene-park_grass-a-then = { $name } vai até lá e gira a placa. Agora a regra só vale para quem está do outro lado, e o zelador sai saltitando feito um cabrito.
scene-park_grass-b = Cruzar sem pisar
scene-park_grass-b-then = Por meio de um banco, um galho e um irrigador, { $name } chega lá sem encostar numa folhinha. A garrafa está vazia. O zelador bate continência mesmo assim.

scene-park_maze = O novo labirinto do parque já abriu, embora os arbustos, plantados semana passada, mal cheguem ao seu tornozelo. Lá do meio, uma voz pede a { $name } que busque ajuda.
scene-park_maze-a = Partir para o resgate
scene-park_maze-a-then = Lá vai { $name }, respeitando cada arbusto, e agora há duas vítimas. Você grita palavras de ânimo a uns três passos de distância.
scene-park_maze-b = Enviar mantimentos
scene-park_maze-b-then = { $name } passa um sanduíche por cima dos arbustos, depois entra para comer a metade. Fica combinado que ninguém sai dali até chegar a equipe de busca.

scene-park_peacock = O pavão do parque bloqueia o caminho e abre devagar a cauda inteira para { $name }. Depois espera. Parece que agora é a vez de vocês.
scene-park_peacock-a = Usar o guarda-chuva
scene-park_peacock-a-then = { $name } arranja um guarda-chuva de bolinhas, entra de ré em posição e aperta o botão. O pavão vai para trás de uma moita repensar a carreira.
scene-park_peacock-b = Admirar cada detalhe
scene-park_peacock-b-then = Cada olho da cauda recebe a devida atenção, e então { $name } dá a volta para admirar o verso. Ninguém nunca tinha pedido para ver o verso. Vocês ganham uma pena.

scene-park_goalpost = Umas crianças só têm um casaco para marcar o gol, e um gol precisa de duas traves. Elas conversaram e gostariam de oferecer a vaga a { $name }.
scene-park_goalpost-a = Vestir o casaco
scene-park_goalpost-a-then = É um desperdício deixá-lo no chão, então { $name } entra nele. Com as duas traves no mesmo lugar, a pelada termina zero a zero.
scene-park_goalpost-b = Ir chegando pro lado
scene-park_goalpost-b-then = O gol tem um palmo quando um time ataca, e vai até o lago dos patos quando é o outro. { $name } sai de campo nos ombros de metade dos jogadores.

scene-park_cafe = Uma menina bem pequena abriu um restaurante debaixo do trepa-trepa. Tudo no cardápio é pedrinha. Ela acompanha { $name } até uma mesa.
scene-park_cafe-a = Elogiar a chef
scene-park_cafe-a-then = Depois de fingir, com muito tato, que mastigou três pratos, { $name } manda seus cumprimentos. A chef avisa que o último era a conta.
scene-park_cafe-b = Devolver o prato
scene-park_cafe-b-then = { $name } desmaia com o tempero. Radiante, a chef grita com uma cozinha imaginária e demite todo mundo. Vocês ganham uma castanha, por conta da casa.

scene-park_class = Uma turma de tai chi está empacada numa perna só, porque a professora foi atender o celular. Vinte pessoas bambas procuram orientação e veem { $name } se espreguiçando.
scene-park_class-a = Ir até o fim
scene-park_class-a-then = O alongamento acaba como sempre: no chão. Ao voltar, a professora encontra vinte roncos e um pedido de turma avançada.
scene-park_class-b = Inventar movimentos
scene-park_class-b-then = A turma aprende Linguiça Assustada e, depois, Garça Lembra do Feijão no Fogo. A professora espia { $name } de trás de uma árvore, anotando tudo.

scene-park_chess = Dois velhos amigos jogam a mesma partida de xadrez no parque desde quando tinham cabelo. Ambos cochilaram, e { $name } tem o tabuleiro só para si.
scene-park_chess-a = Levar uma peça
scene-park_chess-a-then = { $name } some com um peão. Eles acordam, estudam o tabuleiro, e cada um conclui em segredo que foi genial.
scene-park_chess-b = Silenciar o parque
scene-park_chess-b-then = Até os pombos têm que andar na ponta dos pés. Um dos jogadores acorda, vê que pode acabar com a partida em um lance, pisca para { $name } e fecha os olhos.

scene-park_wedding = Noivos e convidados posam diante do chafariz, e a fotógrafa não consegue fazer um tio carrancudo sorrir. Ela já tentou o “xis”. Agora apela para { $name }.
scene-park_wedding-a = Levar um tombo
scene-park_wedding-a-then = Lá vai { $name }, de costas, para dentro do saco de arroz. Todos choram de rir, menos o tio, que depois comenta que nunca se divertiu tanto.
scene-park_wedding-b = Sentar no tio
scene-park_wedding-b-then = { $name } se acomoda nele como uma bolsa de água quente, e a carranca derrete toda. É essa a foto que vai para a estante. Aparece um pedaço da noiva.

scene-park_slide = Faz um tempo que o escorregador de tubo está dando eco. Ele contém um pai, que só queria mostrar à filha que não há motivo para medo. { $name } espia lá dentro.
scene-park_slide-a = Fazer companhia
scene-park_slide-a-then = { $name } senta na saída e escuta. É o primeiro sossego dele em quatro anos, e ele pede que vocês não tenham pressa.
scene-park_slide-b = Descer atrás dele
scene-park_slide-b-then = Há um estrondo, uma pausa e um som de rolha. Sai o pai, depois { $name }, depois três crianças que ninguém sabia que estavam lá.

scene-park_kite = Um menino pede a { $name } que segure a pipa enquanto ele amarra o tênis. Ele já está abaixado quando a rajada aponta por cima das quadras.
scene-park_kite-a = Amarrar em algo
scene-park_kite-a-then = O que há de mais perto é uma cadeira de praia. { $name } está bem longe, admirando um arbusto, quando o zelador volta com o café e procura por todo lado, menos para cima.
scene-park_kite-b = Segurar firme
scene-park_kite-b-then = { $name } vê o coreto do alto e pousa antes do segundo cadarço. O menino entrega a pipa a vocês. Está claro que ela fez sua escolha.

scene-park_mime = Um mímico está preso numa caixa invisível ao lado do coreto, e ninguém está olhando. Ele avista { $name } e reconhece alguém do ramo.
scene-park_mime-a = Entrar na caixa
scene-park_mime-a-then = Fica apertado. { $name } acha uma escada invisível nos fundos, e o mímico fica uma fera ao saber que esse tempo todo morava num duplex.
scene-park_mime-b = Soltar o mímico
scene-park_mime-b-then = A chave está debaixo do capacho invisível, bem onde { $name } imaginava. “Ai, até que enfim”, diz o mímico, e logo depois: “Droga.”

scene-park_turned = A estátua cujo dedo { $name } seguiu foi levada para limpeza, e a puseram de volta ao contrário. Agora o fundador aponta para algo completamente novo.
scene-park_turned-a = Partir de novo
scene-park_turned-a-then = Desta vez a linha acaba num carvalho oco. Lá dentro, { $name } acha uma bússola para levar e um bilhete muito antigo: “Finalmente. Tinham me virado para o banheiro.”
scene-park_turned-b = Ver o que há por perto
scene-park_turned-b-then = A primeira coisa na mira dele é o carrinho de churros. { $name } não vê motivo para continuar questionando um grande homem.

scene-park_upmarket = Desde que { $name } devolveu as pedrinhas, o restaurante debaixo do trepa-trepa virou gourmet. Agora serve uma pedrinha só, sobre uma folha. Vocês não têm reserva.
scene-park_upmarket-a = Entrar pelos fundos
scene-park_upmarket-a-then = A entrada de serviço é pelas barras. { $name } cai direto na melhor mesa, reservada para um coelho de pelúcia, e o encara até ele topar dividir.
scene-park_upmarket-b = Pedir para viagem
scene-park_upmarket-b-then = { $name } janta um biscoito de verdade num banco e leva a folha para casa. A chef grita de longe que não pode ir ao micro-ondas.

scene-park_memoir = O homem que { $name } foi resgatar no labirinto da altura do tornozelo escreveu um livro sobre a provação. Está dando autógrafos na entrada, e deixou a barba crescer para a ocasião.
scene-park_memoir-a = Reconstituir o drama
scene-park_memoir-a-then = { $name } interpreta a sede, o desespero e a segunda à esquerda. O público se envolve tanto que vai atrás, e precisa ser resgatado.
scene-park_memoir-b = Entrar na fila
scene-park_memoir-b-then = A dedicatória diz: “Para { $name }, que voltou para me buscar.” De brinde, ele põe no livro o mapa que usou. Não é do labirinto, o que explica muita coisa.

scene-canal_goodbye = De um barco, um casal se despede de { $name } longa e carinhosamente, e então parte na mesma direção que vocês, exatamente na mesma velocidade.
scene-canal_goodbye-a = Continuar dando tchau
scene-canal_goodbye-a-then = Seguem-se mais nove despedidas, cada uma mais calorosa. Na segunda ponte, { $name } já tem convite para a formatura da filha deles.
scene-canal_goodbye-b = Apostar corrida
scene-canal_goodbye-b-then = { $name } dá tudo de si, em câmera lenta. O capitão se agacha para ganhar aerodinâmica. Uma folha ultrapassa todo mundo.

scene-canal_angler = O pescador passou trinta anos tranquilos aqui sem uma única beliscada. Agora a boia está se mexendo. “Ah, não”, diz ele a { $name }, “o que é que eu faço?”
scene-canal_angler-a = Puxar a linha
scene-canal_angler-a-then = { $name } dá um belo puxão, e sobe um barquinho. Mole de alívio, o pescador implora que vocês o levem antes que alguém pense que ele pescou alguma coisa.
scene-canal_angler-b = Esperar passar
scene-canal_angler-b-then = Ninguém tira os olhos dos sanduíches até a boia sossegar. “Foi por pouco”, diz ele, e dá as casquinhas do pão a { $name }.

scene-canal_lock = O operador da eclusa explica a { $name } que o barco entra, a água sobe e tudo leva vinte minutos. Hoje não há barco, mas ele tem uma bacia.
scene-canal_lock-a = Subir de bacia
scene-canal_lock-a-then = { $name } sobe dois metros sem mexer um músculo. Em casa, senta ao pé da escada e fica esperando você abrir as torneiras.
scene-canal_lock-b = Cruzar pela comporta
scene-canal_lock-b-then = A comporta tem a largura de uma tábua. { $name } avança aos pouquinhos sobre as águas furiosas, chega triunfante à outra margem e dá de cara com você, que foi pela passarela.

scene-canal_swan = Um cisne ocupou toda a largura do caminho. Dois ciclistas e um carteiro aguardam, de longe, que apareça alguém como { $name }.
scene-canal_swan-a = Perguntar o que houve
scene-canal_swan-a-then = O cisne chia por quinze minutos, principalmente sobre gansos. { $name } concorda com tudo. Bem mais leve, ele deixa todo mundo passar, menos o carteiro.
scene-canal_swan-b = Encarar o cisne
scene-canal_swan-b-then = Ninguém pisca. Por fim, o cisne se lembra de um compromisso. { $name } mantém a pose até ele sumir de vista, e depois precisa de colo.

scene-canal_ducks = A corrida beneficente de patos de borracha acabou há dois anos, mas o número 114 segue na prova, a um metro da chegada. A juíza não saiu do banquinho. Exausta, ela acena para { $name }.
scene-canal_ducks-a = Fazer uma marolinha
scene-canal_ducks-a-then = Por acaso, { $name } derruba um tronco na água. Por acaso, a juíza está limpando os óculos. Ela dá o pato a vocês e corre para pegar o ônibus.
scene-canal_ducks-b = Torcer pelo pato
scene-canal_ducks-b-then = { $name } faz uma coreografia completa com dois tufos de capim. O pato, visivelmente motivado, dá meia-volta e parte rumo à largada.

scene-canal_painter = A dona de um barco está de pincel na mão há uma semana, sem conseguir pensar num nome. “A próxima coisa que eu ouvir”, diz ela a { $name }, “vai para o casco.”
scene-canal_painter-a = Fazer pum com a boca
scene-canal_painter-a-then = Ela pede a { $name } que repita, para acertar a grafia. O nome ocupa o barco de ponta a ponta e um pedacinho do leme.
scene-canal_painter-b = Parar para o lanche
scene-canal_painter-b-then = Em meio ao silêncio e à expectativa, { $name } desembrulha alguma coisa, e você diz: “Onde você pegou isso?” Ela pinta em dourado, com rosas em volta da interrogação.

scene-canal_books = A livraria flutuante está adernando, porque toda a leitura pesada fica do mesmo lado. O dono pergunta se { $name } pode fazer alguma coisa antes que a Filosofia se molhe.
scene-canal_books-a = Cochilar na Culinária
scene-canal_books-a-then = O convés se nivela assim que { $name } se aninha entre os pudins. O dono põe uma plaquinha ao lado: “Item estrutural. Não está à venda.”
scene-canal_books-b = Misturar as estantes
scene-canal_books-b-then = Tudo é reorganizado por cheiro, e o barco se endireita. Um homem que veio atrás de direito tributário agradece a { $name } e sai, radiante, com um livro sobre pôneis.

scene-canal_bridge = Dois barcos se encontraram numa ponte onde só passa um, e os capitães não param de dizer “Primeiro o senhor”. { $name } repara que a hera já começou a subir nos dois.
scene-canal_bridge-a = Tocar uma buzina
scene-canal_bridge-a-then = { $name } pula a bordo e buzina. Cada capitão, morto de vergonha, acha que foi a sua, e os dois somem de ré, pedindo desculpas.
scene-canal_bridge-b = Assumir o leme
scene-canal_bridge-b-then = Sob o comando de { $name }, o barco mais próximo só bate do lado esquerdo, do direito e do esquerdo. É o melhor resultado do ano.

scene-canal_tunnel = O túnel do canal tem mais de um quilômetro e é famoso pelo eco. { $name } arrisca um barulhinho. Depois de um tempo, o eco diz: “Desculpe, pode repetir?”
scene-canal_tunnel-a = Tentar um mais difícil
scene-canal_tunnel-a-then = { $name } manda um trinado, um gargarejo e um soluço. Ouvem-se uns cochichos e, depois, uma imitação bem razoável, aparentemente feita em dupla.
scene-canal_tunnel-b = Entrar para ver
scene-canal_tunnel-b-then = Lá dentro, { $name } encontra um homem numa escada, quebrando o galho enquanto o eco está no conserto. Ele dá a vocês um parafuso que sobrou.

scene-canal_moorhen = Uma galinha-d'água está fazendo ninho no único barco que ia partir hoje. O capitão não tem coragem de contar a ela, e pergunta se { $name } não poderia.
scene-canal_moorhen-a = Dar a notícia
scene-canal_moorhen-a-then = { $name } mal limpa a garganta e já recebe um graveto para carregar. Algum tempo depois, o capitão ergue os olhos do próprio graveto e cancela as férias.
scene-canal_moorhen-b = Oferecer outro imóvel
scene-canal_moorhen-b-then = { $name } mostra a ela o chapéu do operador da eclusa, destacando a vista. Ela fecha negócio na hora. Pede-se a ele que não balance a cabeça até segunda ordem.

scene-canal_leaks = O teto de uma casa-barco tem sete goteiras, e a dona tem seis panelas. Ela chama { $name } a bordo para ouvir uma segunda opinião.
scene-canal_leaks-a = Afinar as panelas
scene-canal_leaks-a-then = { $name } troca as panelas de lugar até os pingos tocarem uma valsa. Nada fica mais seco, mas ela dança, e dá a vocês uma colher para servir de batuta.
scene-canal_leaks-b = Achar o canto seco
scene-canal_leaks-b-then = Há uma única almofada seca, e { $name } já está nela. A dona empilha tudo o que tem em volta, e vocês comem torradas com muita intimidade.

scene-canal_source = Todo grande rio teve a nascente descoberta por alguém. { $name } reparou que ninguém cuidou do canal, e já vai longe pela margem.
scene-canal_source-a = Seguir canal acima
scene-canal_source-a-then = Para lá do gasômetro, onde os mapas acabam, { $name } depara com uma torneira pingando. Faz um instante de silêncio e a batiza com o seu nome.
scene-canal_source-b = Dizer que é aqui
scene-canal_source-b-then = { $name } finca uma bandeira no primeiro bueiro e chega em casa a tempo das entrevistas. Uma expedição rival, composta de um pato, é acusada de dor de cotovelo.

scene-canal_travellers = Dias depois de todas aquelas despedidas, { $name } faz uma curva e encontra o mesmo casal no mesmo barco. Eles percorreram quase um quilômetro e estão cheios de histórias do exterior.
scene-canal_travellers-a = Ver as fotos
scene-canal_travellers-a-then = São trezentas, quase todas da mesma vaca. { $name } dorme do começo ao fim num beliche quentinho, e o casal diz que deve ser o fuso horário.
scene-canal_travellers-b = Dar as boas-vindas
scene-canal_travellers-b-then = Nem quem deu a volta ao mundo teve uma recepção dessas. Eles trouxeram para { $name } uma concha, do cascalho de um estacionamento distante.

scene-canal_loudhailer = O barco que { $name } batizou com um pum de boca chegou à eclusa. Pelo regulamento, o operador deve anunciar toda embarcação no megafone. Ele está enrolando.
scene-canal_loudhailer-a = Anunciar por ele
scene-canal_loudhailer-a-then = { $name } poupa o coitado e pronuncia o nome com serena dignidade. Do barco vem a resposta de praxe. Várias pessoas tiram o chapéu.
scene-canal_loudhailer-b = Fingir que não ouviu
scene-canal_loudhailer-b-then = { $name } faz cara de paisagem até ele repetir quatro vezes, cada vez mais alto. Na quinta, ele começa a pôr sentimento.

scene-canal_chicks = A galinha-d'água que { $name } instalou no chapéu do operador da eclusa agora tem cinco filhotes. É dia do primeiro mergulho, e ele está ajoelhado na margem, segurando o choro.
scene-canal_chicks-a = Mostrar como se faz
scene-canal_chicks-a-then = { $name } pula primeiro, para mostrar que é moleza. Os filhotes observam a barrigada, deliberam e descem pela escadinha.
scene-canal_chicks-b = Servir de trampolim
scene-canal_chicks-b-then = Eles saltam de cima de { $name }, um por um, dando cambalhotas. A mãe deixa uma pena para vocês. O operador diz que o chapéu ficou tão grande sem eles.

scene-market_cheese = A placa da banca de queijos diz Uma Provinha por Freguês. { $name } já teve a sua, e está relendo a placa em busca de brechas.
scene-market_cheese-a = Voltar de disfarce
scene-market_cheese-a-then = { $name } volta debaixo de uma folha de couve, depois num saco de papel, depois como um tio da Bélgica. O queijeiro comenta que deve ser uma família muito unida.
scene-market_cheese-b = Fazer render
scene-market_cheese-b-then = { $name } leva vinte minutos num só farelo, de olhos fechados. O queijeiro, enfim compreendido, vai buscar aquele que guarda só para si.

scene-market_oranges = O feirante montou uma pirâmide de quatrocentas laranjas. { $name } examinou todas, e a que quer é uma lá de baixo.
scene-market_oranges-a = Puxar a laranja
scene-market_oranges-a-then = Ela sai de uma vez só, e nada cai. O feirante olha para { $name } e pede à feira inteira, num sussurro, que daqui em diante pise de leve.
scene-market_oranges-b = Pedir com jeitinho
scene-market_oranges-b-then = Ele tira trezentas e noventa e nove laranjas para chegar até ela. “Eu também teria escolhido essa”, diz a { $name }.

scene-market_haggle = O vendedor de tapetes adora uma pechincha, mas hoje todo mundo simplesmente pagou. À beira do desespero, ele mostra um capacho a { $name } e pede um preço absurdo.
scene-market_haggle-a = Desmaiar com o preço
scene-market_haggle-a-then = { $name } cai para trás, ele arranca os cabelos e você vai embora duas vezes. Depois de meia hora gloriosa, descobre-se que ele comprou a sua sacola.
scene-market_haggle-b = Testar a mercadoria
scene-market_haggle-b-then = Uma vez no capacho, { $name } não sai mais. Ele dá um desconto por estar ocupado, e acaba oferecendo dinheiro para você levar. Você diz que ainda está pouco.

scene-market_cry = Há quarenta anos a fruteira grita “Óiabananadúzéreau!” de minuto em minuto. Hoje ela está sem voz, e aponta para { $name }, depois para o caixote onde costuma subir.
scene-market_cry-a = Vender em silêncio
scene-market_cry-a-then = { $name } apenas senta ao lado das peras, com cara de quem acredita nelas. Os fregueses chegam de mansinho. Um deles sempre achou que o grito era para ninguém se aproximar.
scene-market_cry-b = Assumir o pregão
scene-market_cry-b-then = O som que sai de { $name } lembra um portão na ventania. Três fregueses antigos dizem “Tá bom, vai” e levam banana.

scene-market_ribbon = A moça da banca de embrulhos é a mais rápida da região e nunca levanta os olhos. { $name } sentou no balcão dela, entre um vaso e um bule.
scene-market_ribbon-a = Ficar onde está
scene-market_ribbon-a-then = Quatro segundos depois, { $name } está numa caixa quentinha de papel de seda e não vê do que reclamar. Você desembrulha em casa e guarda o laço.
scene-market_ribbon-b = Ter um formato difícil
scene-market_ribbon-b-then = Cada vez que ela pega o durex, { $name } está com outro formato. Ela enfim levanta os olhos, que brilham. Não se sentia assim desde o berimbau.

scene-market_band = A banda de um homem só vai se separar, por divergências artísticas entre os braços e as pernas. O show de despedida é ao lado da banca de ovos, e { $name } é a multidão.
scene-market_band-a = Apoiar as pernas
scene-market_band-a-then = { $name } pega o tambor e sai marchando, e as pernas, encantadas, vão atrás. “Pode ficar com ele!”, grita o resto do homem, ainda virado para o outro lado.
scene-market_band-b = Reunir a banda
scene-market_band-b-then = { $name } pede a primeira música que eles aprenderam. Um pé começa a marcar o ritmo, um cotovelo cede, e o nó na garganta não deixa o homem tocar a gaita.

scene-market_gadget = Ninguém sabe para que serve o treco de latão da banca de velharias. Ele tem uma manivela, um funil e uma etiqueta que diz Favor Não. { $name } não tira os olhos dele.
scene-market_gadget-a = Girar a manivela
scene-market_gadget-a-then = O treco estala, treme e se cala. Do outro lado da praça, o relógio da prefeitura anda pela primeira vez desde que se tem notícia. { $name } sai de fininho.
scene-market_gadget-b = Recostar no treco
scene-market_gadget-b-then = Acontece que ele é morninho e tem o formato exato de { $name }. “Ah, então é para isso que serve”, diz o vendedor, e dobra o preço.

scene-market_queue = { $name } para um instante no vão entre duas bancas. Quando você olha, já há oito pessoas em fila logo atrás, e uma nona perguntando se vale a espera.
scene-market_queue-a = Abrir o negócio
scene-market_queue-a-then = O preço é um biscoito, e dá direito a ver { $name } de frente. Várias pessoas voltam para o fim da fila.
scene-market_queue-b = Puxar um trenzinho
scene-market_queue-b-then = { $name } dá duas voltas nas flores com a fila, com um chutinho a cada quatro passos, e emenda o começo no fim. Agora ela anda bem mais rápido.

scene-market_tins = Uma banca vende latas que perderam o rótulo, a um real cada. O dono garante que sabe o que há dentro só de escutar. Ele estende uma para { $name }.
scene-market_tins-a = Escutar até achar janta
scene-market_tins-a-then = Passam sessenta latas até { $name } ouvir uma feijoada. É feijoada. O dono admite que sempre chutou, e pede para ser seu aprendiz.
scene-market_tins-b = Abrir para ver
scene-market_tins-b-then = Ele diz que é pêssego. É uma lata menor. { $name } abre essa também, e iria assim o dia todo se a quarta não fosse de ervilha.

scene-market_plant = A florista tem uma samambaia murcha que ninguém compra. Ela ouviu dizer que planta gosta de conversa, mas já ficou sem assunto. Será que { $name } pode tentar?
scene-market_plant-a = Dar uma força
scene-market_plant-a-then = Após dez minutos de murmúrios gentis de { $name }, uma folha se ergue. O homem da banca de meias também: ele estava precisando ouvir aquilo.
scene-market_plant-b = Ser má influência
scene-market_plant-b-then = { $name } cochicha alguma coisa no vaso. A samambaia se apruma, olha para os lados e começa a se inclinar na direção do caixa.

scene-market_mirrors = O sol chegou à banca de espelhos, e há pontos de luz passeando pela feira toda. { $name } descobriu que o espelho grande se inclina.
scene-market_mirrors-a = Operar o holofote
scene-market_mirrors-a-then = O facho cai no peixeiro. Ele pisca, larga uma tainha, faz um sinal para { $name } e canta o número que tem pronto há vinte anos.
scene-market_mirrors-b = Apontar todos para cá
scene-market_mirrors-b-then = { $name } junta o sol de nove espelhos numa almofada e se instala. A padeira, de passagem, deixa a massa ali do lado para crescer.

scene-market_cups = Um homem com três copos e um grão de feijão passou o dia enganando a freguesia, e desafia { $name } a adivinhar. Quem é da feira, e sabe com quem ele mexeu, larga as sacolas para assistir.
scene-market_cups-a = Trapacear melhor
scene-market_cups-a-then = Ele levanta os copos e encontra um rabanete, o próprio relógio e um bilhete da mãe. Entrega a { $name } seu dado da sorte e não faz perguntas.
scene-market_cups-b = Deixar ele ganhar uma
scene-market_cups-b-then = Só para ver como é ser gentil, { $name } erra o copo de propósito. A sensação é tão estranha que o homem recebe até os cadarços de volta.

scene-market_relatives = O queijeiro gostou tanto de todos os parentes que { $name } fingiu ser que preparou um almoço para eles. Há quatro cadeiras.
scene-market_relatives-a = Ser os quatro
scene-market_relatives-a-then = { $name } passa o almoço mergulhando sob a mesa e voltando como outro parente. Na sobremesa, dois membros da família já não se falam.
scene-market_relatives-b = Abrir o jogo
scene-market_relatives-b-then = { $name } deposita os disfarces aos pés dele. Ele diz que sempre soube, mas que tinha uma esperança de que o belga fosse de verdade.

scene-market_sneeze = A pirâmide continua de pé, com um buraco onde { $name } puxou aquela laranja. A feira inteira anda de pantufas há dias, e agora o feirante precisa espirrar.
scene-market_sneeze-a = Buscar a pimenta
scene-market_sneeze-a-then = Quatrocentas laranjas deixam a feira por todas as saídas, com { $name } surfando na crista da onda. O feirante diz que tirou um peso das costas.
scene-market_sneeze-b = Tapar o buraco
scene-market_sneeze-b-then = { $name } mergulha e segura o peso bem na hora do espirro. A pirâmide resiste. O resgate de tanto heroísmo exige dois feirantes e um melão.

scene-market_gang = A samambaia que { $name } levou para o mau caminho triplicou de tamanho e já controla duas bancas. Está com a luva de alguém. A florista gostaria de falar com o responsável.
scene-market_gang-a = Ter uma conversa séria
scene-market_gang-a-then = { $name } explica o que é certo e errado, consultando uma cola. A samambaia devolve a luva, seis carteiras e o homem da banca de meias.
scene-market_gang-b = Pedir sua parte
scene-market_gang-b-then = { $name } passa bem rente, olhando para o outro lado, e chega em casa com a luva. É por dias assim que vale a pena ensinar.

scene-woods_bees = O carvalho oco está zumbindo. Segundo a apicultora, a colmeia mora ali há trinta anos e só conhece o samba de uma nota só. { $name } escuta com atenção.
scene-woods_bees-a = Ensinar outra nota
scene-woods_bees-a-then = { $name } sugere uma um pouco mais aguda. A árvore se cala. Então, lá do fundo, uma única abelha resolve tentar.
scene-woods_bees-b = Encostar no tronco
scene-woods_bees-b-then = A casca é morna e vibra na velocidade ideal. { $name } vai escorregando aos pouquinhos, feito manteiga no pão quente.

scene-woods_badger = Um texugo arrastou a cama para fora da toca, para arejar. É um montão de musgo e folhas, e { $name } reparou que está desocupado.
scene-woods_badger-a = Experimentar a cama
scene-woods_badger-a-then = { $name } afunda até sumir. O texugo arrasta tudo para dentro. Um minuto depois ele sai, deposita { $name } na trilha e entra de novo.
scene-woods_badger-b = Ajudar a sacudir
scene-woods_badger-b-then = Puxando pelas duas pontas, a dupla desaloja dois besouros e uma pinha. O texugo fica olhando para a pinha. Ele dorme mal desde o ano passado.

scene-woods_squirrel = Um esquilo vai enterrar uma castanha quando percebe que { $name } está olhando. Ele cava um buraco, põe um nada lá dentro e alisa a terra com toda a cerimônia.
scene-woods_squirrel-a = Roubar o nada
scene-woods_squirrel-a-then = { $name } desenterra o nada e foge com ele. O esquilo, que agora não pode dar o braço a torcer, é obrigado a correr atrás.
scene-woods_squirrel-b = Olhar para o outro lado
scene-woods_squirrel-b-then = { $name } estuda uma samambaia até o enterro de verdade terminar. O esquilo volta, sem graça, para perguntar se por acaso alguém viu onde foi.

scene-woods_cottage = Numa clareira há uma casinha com a porta entreaberta. Na mesa, três tigelas de mingau: grande, média e pequena. { $name } não conhece a história.
scene-woods_cottage-a = Contar a história
scene-woods_cottage-a-then = { $name } acha tudo um absurdo e vigia a porta até chegarem três moradores muito peludos. O menor corre para ver como está sua cadeirinha.
scene-woods_cottage-b = Provar da pequena
scene-woods_cottage-b-then = Está no ponto. No fundo da tigela se lê: “Fique com a colher, mas POR FAVOR não suba para o quarto.” { $name } fica com a colher, e dá uma olhadinha para a escada.

scene-woods_camera = O guarda-florestal prendeu uma câmera numa árvore, na esperança de flagrar uma jaguatirica. Ela dispara sempre que algo se mexe, e { $name } está prestes a se mexer.
scene-woods_camera-a = Passar de fininho
scene-woods_camera-a-then = { $name } cruza a clareira debaixo de um pedaço de moita. A foto, muito tremida, vai dividir os especialistas por anos.
scene-woods_camera-b = Fazer umas poses
scene-woods_camera-b-then = O guarda recebe quatrocentas fotos de { $name }. Na última, bem no cantinho, uma jaguatirica está desistindo e indo para casa.

scene-woods_ants = Uma fileira de formigas atravessa a trilha, cada uma com sua folhinha. Não há brecha em nenhum dos sentidos. { $name } já está esperando faz um tempo.
scene-woods_ants-a = Montar um desvio
scene-woods_ants-a-then = O desvio, de graveto, contorna uma pedra e desemboca nele mesmo. O trânsito nunca fluiu tão bem. { $name } atravessa com calma e tira o graveto com um peteleco.
scene-woods_ants-b = Entrar na fileira
scene-woods_ants-b-then = { $name } pega uma folhinha e marcha até a capital, onde lhe explicam, com toda a gentileza, que não era desse tipo de folhinha.

scene-woods_owl = De cima de um toco, uma coruja acompanha { $name } com a cabeça inteira. { $name } vai para a esquerda, e a cabeça vai para a esquerda. O resto da coruja não se envolve.
scene-woods_owl-a = Dar a volta completa
scene-woods_owl-a-then = Aos três quartos da volta, acaba o pescoço da coruja. Ela pede um momento, desenrosca e encontra { $name } chegando pelo outro lado.
scene-woods_owl-b = Chegar bem pertinho
scene-woods_owl-b-then = { $name } avança até encostar a cara na dela, e continua. Descobre-se que há um palmo de penugem antes de começar a coruja.

scene-woods_sapling = Entre carvalhos gigantes, a engenheira florestal plantou um com a altura e a imponência de um lápis. Daqui a oitenta anos vai ser ótimo de escalar, diz ela a { $name }.
scene-woods_sapling-a = Reservar a sombra
scene-woods_sapling-a-then = { $name } deita onde vai ficar o melhor da sombra. A engenheira, que também pensa lá na frente, desvia do futuro tronco.
scene-woods_sapling-b = Escalar agora
scene-woods_sapling-b-then = { $name } passa com cuidado por cima da copa e desce pelo outro lado. A engenheira anota a data. Esse pioneirismo ninguém mais tira.

scene-woods_log = Há um tronco velho à beira da trilha. { $name } o rola um dedinho, e duzentos tatuzinhos erguem os olhos do que era, claramente, uma reunião de condomínio.
scene-woods_log-a = Participar da reunião
scene-woods_log-a-then = { $name } se espreme lá no fundo e vota a favor de tudo. Por um voto de diferença, os tatuzinhos decidem se mudar.
scene-woods_log-b = Devolver o telhado
scene-woods_log-b-then = { $name } encaixa o tronco no lugar exato e bate. Depois de uma pausa, um tatuzinho sai para dizer que não tem ninguém em casa.

scene-woods_crumbs = Alguém marcou o caminho entre as árvores com migalhas de bolo. { $name } já comeu os primeiros dez metros quando você entende para que elas servem.
scene-woods_crumbs-a = Seguir o rastro
scene-woods_crumbs-a-then = { $name } enfrenta espinhos e brejos para fazer o resgate. O rastro acaba no guarda-florestal, que não está nada perdido e acaba de pôr a mão no bolso para pegar seu bolo.
scene-woods_crumbs-b = Trocar por pedrinhas
scene-woods_crumbs-b-then = Entra uma pedrinha, sai uma migalha, por quase um quilômetro. Agora a trilha é permanente, e { $name } gostaria de ir no colo.

scene-woods_fir = A neve vergou um pinheirinho até a ponta encostar na trilha. { $name } subiu na ponta. Mais acima, a neve começa a escorregar.
scene-woods_fir-a = Chamar o guarda
scene-woods_fir-a-then = { $name } desce bem quando ele chega. O pinheiro descarrega. Agora há na trilha um boneco de neve muito bem-feito, segurando uma prancheta.
scene-woods_fir-b = Segurar firme
scene-woods_fir-b-then = O pinheiro se levanta. { $name } vê o bosque inteiro, a fazenda e um pedacinho do mar, aterrissa na neve fofa e já sai procurando outro pinheiro.

scene-woods_stag = Um cervo perdeu um lado da galhada, mas ainda não o outro, e se esconde atrás de um arbusto com a cabeça torta. { $name } entortou a sua também, por delicadeza.
scene-woods_stag-a = Emprestar um galho
scene-woods_stag-a-then = { $name } acha um com o número certo de pontas. O cervo volta para o bando, onde o sabiá que veio junto faz o maior sucesso.
scene-woods_stag-b = Lançar moda
scene-woods_stag-b-then = { $name } desfila diante do bando com um graveto de um lado só. Logo, todo cervo de galhada completa está achando que exagerou na produção.

scene-woods_choir = Desde que { $name } ensinou a segunda nota às abelhas, elas acharam mais seis sozinhas. O carvalho oco está ensaiando, e a apicultora diz que falta alguém para reger.
scene-woods_choir-a = Reger o coral
scene-woods_choir-a-then = { $name } balança, e quarenta mil vozes se elevam. O problema é que é balançando que abelha ensina caminho. Partem todas para a fazenda, e a apicultora paga o cachê em mel.
scene-woods_choir-b = Ser a plateia
scene-woods_choir-b-then = { $name } assiste aos nove movimentos, inclusive o solo dos zangões. No fim, a apicultora lhe entrega um pote de mel, pela resistência.

scene-woods_tunnel = O texugo dorme que é uma beleza desde que { $name } ajudou a tirar a pinha da cama. Ele espera na entrada da toca com uma lanterninha, para mostrar a casa.
scene-woods_tunnel-a = Conhecer os fundos
scene-woods_tunnel-a-then = { $name } some por vinte minutos e reaparece atrás de você, saindo de outro morro. O texugo diz para ficarem com a lanterna, para a próxima visita.
scene-woods_tunnel-b = Conhecer a despensa
scene-woods_tunnel-b-then = São sete despensas. Você acompanha a visita lá de cima, pelo barulho da mastigação. { $name } sai com a lanterna, e com dificuldade.

scene-woods_ransom = O esquilo contou ao bosque inteiro sobre o nada que { $name } roubou, e quem conta um conto aumenta um ponto. Trinta esquilos vieram negociar a devolução.
scene-woods_ransom-a = Pedir resgate
scene-woods_ransom-a-then = O acordo sai por uma castanha de verdade. { $name } recebe e entrega o nada. Um esquilo idoso confere e diz que está faltando um pedaço.
scene-woods_ransom-b = Jogar para eles
scene-woods_ransom-b-then = { $name } joga bem alto. Trinta esquilos saltam, e um deles pega. Você nunca viu uma defesa igual.

scene-farm_sheep = A fazendeira precisa contar os carneiros na porteira, mas nunca passou do dezenove sem pegar no sono. Ela pede a { $name } que a ajude a chegar ao fim.
scene-farm_sheep-a = Animar os carneiros
scene-farm_sheep-a-then = { $name } faz o rebanho passar de ré, aos pares e aos pulinhos. A fazendeira fica vidrada até o fim. Quando perguntam quantos eram, ela diz: “Ih.”
scene-farm_sheep-b = Assumir a contagem
scene-farm_sheep-b-then = { $name } chega até o quatro. Os carneiros rodeiam a dupla adormecida, contam até dois e passam pela porteira sozinhos.

scene-farm_egg = Uma galinha sai de cima do ovo, olha { $name } de alto a baixo e vai embora pelo terreiro como quem não tira uma folga há quinze dias.
scene-farm_egg-a = Chocar o ovo
scene-farm_egg-a-then = { $name } se acomoda e revela ter o dom. Quando a galinha volta, renovada por um banho de areia, é ela que ouve um pedido de silêncio.
scene-farm_egg-b = Mostrar o mundo a ele
scene-farm_egg-b-then = { $name } rola o ovo de leve até o poço, o celeiro e a beira do açude. Ele volta ao ninho em cima da hora, o ovo mais viajado da região.

scene-farm_goat = A cabra está no telhado do celeiro de novo. Não há escada, nem nunca houve. A fazendeira daria tudo para saber como, e { $name } pretende descobrir.
scene-farm_goat-a = Subornar a cabra
scene-farm_goat-a-then = Um nabo troca de dono. A dupla vai para trás do celeiro e, um instante depois, está no telhado. A fazendeira não arranca uma palavra de ninguém.
scene-farm_goat-b = Descobrir a rota
scene-farm_goat-b-then = Balde, cocho, muro, cavalo paciente. { $name } enfim conquista o telhado e olha para baixo. A cabra está dentro da casa, na janela do andar de cima.

scene-farm_plough = Para arar em linha reta, a fazendeira mira em algo fixo no fim do campo. O mourão de sempre caiu. Será que { $name } poderia cobrir a vaga?
scene-farm_plough-a = Virar estátua
scene-farm_plough-a-then = { $name } aguenta firme, mesmo quando um besouro sobe para ver a vista. O sulco sai tão reto que a fazendeira dá uma maçã a { $name } e demite o mourão.
scene-farm_plough-b = Dançar um pouquinho
scene-farm_plough-b-then = A fazendeira, que é profissional, não tira os olhos da referência. O trator faz duas piruetas, um rebolado e algo muito parecido com uma reverência.

scene-farm_scarecrow = Há seis corvos pousados no espantalho, e um sétimo dormindo no bolso. { $name } percebe que ele perdeu a autoconfiança.
scene-farm_scarecrow-a = Morrer de medo dele
scene-farm_scarecrow-a-then = { $name } olha para cima, perde o fôlego e foge até o fim da roça. Os corvos se entreolham e chegam um pouquinho mais para a ponta da manga.
scene-farm_scarecrow-b = Entrar no paletó
scene-farm_scarecrow-b-then = { $name } espera até estarem todos bem à vontade. Então o espantalho, pela primeira vez na carreira, pigarreia.

scene-farm_alpaca = A alpaca foi criada com as ovelhas e acredita ser uma delas. Agora viu o próprio reflexo no bebedouro, e se volta para { $name } em busca de explicação.
scene-farm_alpaca-a = Contar a verdade
scene-farm_alpaca-a-then = { $name } a chama num canto. Ela reage bem, e só pede que ninguém conte às ovelhas, que sempre souberam.
scene-farm_alpaca-b = Ser ovelha também
scene-farm_alpaca-b-then = { $name } entra no rebanho e pasta com convicção. A alpaca dá uma boa olhada em { $name } e se anima. Pelo visto, existe ovelha de todo tipo.

scene-farm_brush = O curral tem uma escova giratória enorme, que liga quando uma vaca encosta. Há oito vacas na fila. Entre a terceira e a quarta está { $name }.
scene-farm_brush-a = Dar só um lustre
scene-farm_brush-a-then = { $name } faz o lado esquerdo, o direito e o esquerdo de novo, para igualar. Na volta, vai encostando em cada arbusto, na esperança.
scene-farm_brush-b = Girar com a escova
scene-farm_brush-b-then = { $name } passa catorze vezes e desce brilhando. Agradece às vacas e sai de cabeça erguida pela porta do curral, na terceira tentativa.

scene-farm_cheese = A queijeira está virando os queijos, e deixa { $name } ajudar com um do tamanho de uma roda de carroça. Agora ele está de pé. A porta está aberta, e o terreiro é uma ladeira.
scene-farm_cheese-a = Subir e pilotar
scene-farm_cheese-a-then = { $name } conduz o queijo pelo terreiro, pela ponte e até a vila, onde ele tomba bem na porta do armazém que fez a encomenda.
scene-farm_cheese-b = Deixar menos redondo
scene-farm_cheese-b-then = Pensando rápido, { $name } come a parte de baixo até ficar reta. O queijo está salvo. Por via das dúvidas, { $name } o salva mais um pouquinho.

scene-farm_bull = “Cuidado com o touro”, diz a porteira. O touro está atrás dela há anos, sem entender por que ninguém aparece. Ele acaba de ver { $name }, e vem correndo.
scene-farm_bull-a = Editar a placa
scene-farm_bull-a-then = { $name } aplica um pouco de lama, e sobra apenas “o touro”. Agora os caminhantes param para admirá-lo, como a um monumento. Ele deu para ficar de perfil.
scene-farm_bull-b = Fazer uma visita
scene-farm_bull-b-then = Ele mostra a { $name } seu cocho, sua moita e sua outra moita. O roteiro está pronto há tanto tempo que ele se afoba, e é preciso dar mais uma volta.

scene-farm_cockerel = O galo ficou sem voz, e nada na fazenda se levantou. As vacas continuam deitadas e as cortinas da casa, fechadas. Ele lança a { $name } um olhar de súplica.
scene-farm_cockerel-a = Deixar todos dormirem
scene-farm_cockerel-a-then = { $name } ajeita o galo na palha e deita também. A fazendeira acorda sozinha, horas depois, e se pergunta se é isso que o pessoal chama de férias.
scene-farm_cockerel-b = Cantar por ele
scene-farm_cockerel-b-then = Não é um cocoricó, mas não há sono que resista. Em segundos a fazendeira está no terreiro, usando uma bota e um abajur. O galo toma nota.

scene-farm_forecast = As vacas sempre se deitam antes da chuva, mas desta vez comeram mosca. Estão de pé no aguaceiro, mortas de vergonha. { $name } avista a fazendeira vindo pela estrada.
scene-farm_forecast-a = Abafar o caso
scene-farm_forecast-a-then = A um sinal de { $name }, o rebanho inteiro desaba. “Não erram uma”, diz a fazendeira, com carinho, sem notar como o capim está molhado debaixo delas.
scene-farm_forecast-b = Usar uma de abrigo
scene-farm_forecast-b-then = { $name } escolhe uma bem larga e não pega um pingo. A vaca, que dava a carreira por encerrada, começa a ver futuro como marquise.

scene-farm_geese = Os gansos controlam o único acesso ao pomar e cobram uma casca de pão de quem passa. Eles ouviram falar de { $name }, e gostariam de propor uma sociedade.
scene-farm_geese-a = Passar a perna neles
scene-farm_geese-a-then = { $name } se oferece para guardar as cascas num lugar seguro, e guarda. Ainda sai com uma maçã. Os gansos ficam furiosos, e melhoram a proposta.
scene-farm_geese-b = Virar ganso autônomo
scene-farm_geese-b-then = { $name } monta um segundo pedágio um metro adiante, e grasna. Os gansos, que precisam chegar ao açude, pagam uma maçã.

scene-farm_chick = O ovo que { $name } chocou se abriu. Agora a pintinha anda como { $name }, senta como { $name } e considera a galinha uma amiga da família.
scene-farm_chick-a = Ensinar a ser galinha
scene-farm_chick-a-then = { $name } demonstra como ciscar, bicar e entrar em pânico à toa. A galinha assiste da cerca e, para sua surpresa, aprende umas coisinhas.
scene-farm_chick-b = Ensinar o resto
scene-farm_chick-b-then = A aula abrange cara de inocente e onde fica o milho. A pintinha pede para repetir a segunda parte, com uma cara tão inocente que { $name } precisa sentar.

scene-farm_pattern = Alguém sobrevoou o campo que foi arado enquanto { $name } dançava. Agora há uma professora na porteira, explicando que aquilo é uma mensagem de outro mundo.
scene-farm_pattern-a = Repetir a dança
scene-farm_pattern-a-then = A professora compara { $name } com o gráfico, pirueta por pirueta. Então baixa a voz e, em nome da Terra, lhe dá as boas-vindas.
scene-farm_pattern-b = Vender ingressos
scene-farm_pattern-b-then = { $name } senta na porteira com um balde, e o campo tem a melhor safra da história sem produzir nada. Você guarda um ingresso de lembrança.

scene-farm_famous = Desde que { $name } fugiu do espantalho, a fama correu e nenhum corvo chega perto. A fazendeira comprou um chapéu novo para ele. Parece bem-sucedido, e um tanto solitário.
scene-farm_famous-a = Chamar os corvos
scene-farm_famous-a-then = { $name } organiza um horário de visitas, sem direito a lanche. O sétimo corvo vai direto para o bolso. A fazendeira dá a { $name } o velho chapéu de palha.
scene-farm_famous-b = Cochilar aos pés dele
scene-farm_famous-b-then = É o canto mais sossegado da fazenda. { $name } acorda debaixo do velho chapéu de palha, que alguém deixou ali de presente. O espantalho está olhando para o outro lado.

scene-station_request = Nesta estação, o trem só para se alguém der sinal. { $name } acaba de se espreguiçar com gosto, e quatrocentas toneladas de ferrovia pararam.
scene-station_request-a = Ir até a próxima
scene-station_request-a-then = É o mínimo. A estação seguinte tem um banco, uma lixeira e um relógio, iguais aos desta. { $name } volta para casa com outra visão de mundo.
scene-station_request-b = Espreguiçar de novo
scene-station_request-b-then = Com isso, para também o do sentido contrário. Os dois maquinistas, que acenam um para o outro há vinte anos, são enfim obrigados a arranjar assunto.

scene-station_speaker = O chefe da estação foi passar um café e deixou o microfone ligado. Nas duas plataformas, os passageiros escutam { $name } respirar.
scene-station_speaker-a = Bocejar no microfone
scene-station_speaker-a-then = O bocejo percorre a plataforma um, cruza a passarela e embarca no trem parador. Foi visto pela última vez no litoral.
scene-station_speaker-b = Dar um aviso
scene-station_speaker-b-then = { $name } emite um ruído longo e abafado, com um guincho no final. Todo mundo suspira, pega as malas e vai para a plataforma dois.

scene-station_fare = O bilheteiro não encontra { $name } na Tabela de Tarifas. Já descartou Bicicleta e Criança. Sobram Encomenda e Instrumento Musical.
scene-station_fare-a = Ir como encomenda
scene-station_fare-a-then = { $name } ganha um cobertor, uma etiqueta de Frágil e uma prateleira perto do aquecedor. Você não pretendia ir a lugar nenhum, e agora nem pode.
scene-station_fare-b = Ir como instrumento
scene-station_fare-b-then = O bilheteiro exige provas. Você dá uma apertadinha em { $name }, que colabora. Ele escuta, escreve “Cuíca” e, sem bilhete para isso, emite um ingresso.

scene-station_spotter = O observador de trens na ponta da plataforma não vê nenhum há duas horas. { $name } vem chegando em velocidade constante, e o lápis dele estremece.
scene-station_spotter-a = Passar a todo vapor
scene-station_spotter-a-then = { $name } passa direto, trovejando, e apita para o banco. Ele confere se não há ninguém olhando, e anota.
scene-station_spotter-b = Ficar de vigia com ele
scene-station_spotter-b-then = A dupla olha para um lado dos trilhos e, mais tarde, para o outro. Ele diz que foi a melhor conversa que teve este ano.

scene-station_farewell = Um rapaz na plataforma se despediu lindamente da tia, mas o trem não saiu. Faz seis minutos que os dois estão dando tchau. Ambos olham para { $name }, em desespero.
scene-station_farewell-a = Revezar no tchau
scene-station_farewell-a-then = { $name } acena enquanto o rapaz descansa o braço. Quando o trem parte, já se apegou tanto à tia que ele precisa prometer que ela volta na quinta.
scene-station_farewell-b = Esconder o sobrinho
scene-station_farewell-b-then = { $name } toca o rapaz para trás de uma coluna. A tia se recosta, aliviada, e pega um livro. O trem anda seis metros e para, com a janela dela bem de frente para ele.

scene-station_lever = A cabine de sinalização tem doze alavancas, e a operadora sabe para que servem onze. A última ela nunca teve coragem de testar. { $name } já sentou em cima.
scene-station_lever-a = Puxar a alavanca
scene-station_lever-a-then = Ela desce com um clonc. Bem longe, depois de uma longa pausa, outra coisa faz clonc. Fica combinado que nenhum de vocês esteve aqui.
scene-station_lever-b = Pôr uma etiqueta
scene-station_lever-b-then = { $name } troca a etiqueta em branco por uma da despensa. A operadora se livra de anos de angústia. Era só Goiabada.

scene-station_bun = A lanchonete tem uma única coxinha na estufa. Ela aparece numa foto da inauguração da estação. A balconista notou que { $name } está olhando.
scene-station_bun-a = Insistir numa torrada
scene-station_bun-a-then = { $name } olha através da coxinha até a balconista ceder e buscar lá dentro a própria torrada, com a manteiga de que os passageiros não ficam sabendo.
scene-station_bun-b = Pedir a coxinha
scene-station_bun-b-then = { $name } tenta por vários ângulos, sem deixar um arranhão. A balconista devolve o seu dinheiro e põe a coxinha no lugar. É a nona vez que ela é vendida.

scene-station_model = Na sala de espera há uma maquete da estação, exata em cada detalhe. Tem até uma salinha de espera, onde { $name } consegue ver { $name } em miniatura.
scene-station_model-a = Aterrorizar a cidade
scene-station_model-a-then = { $name } surge de trás dos morros, uma visão terrível, e deita sobre a linha principal. Lá fora, anunciam um atraso.
scene-station_model-b = Dar uma migalha
scene-station_model-b-then = { $name } empurra uma pela portinha. Atrás de vocês, o carregador entra com um pão gigantesco e pergunta quem foi que pediu.

scene-station_turntable = O velho girador de locomotivas é tão bem equilibrado, diz o carregador, que qualquer um consegue empurrar. Há uma maria-fumaça em cima. { $name } levou para o lado pessoal.
scene-station_turntable-a = Sentar e girar
scene-station_turntable-a-then = O carregador empurra, e a paisagem passa sozinha e termina onde começou. { $name } se pergunta por que todo passeio não é assim.
scene-station_turntable-b = Virar a locomotiva
scene-station_turntable-b-then = Demora, mas noventa toneladas giram devagarinho. Depois, { $name } tenta o mesmo com o prédio da estação, e conclui que está faltando óleo.

scene-station_pigeons = Chegou de trem um cesto de pombos-correio, para serem soltos aqui. O carregador e { $name } abrem a tampa. Os pombos atravessam a plataforma a pé e ficam esperando o trem de volta.
scene-station_pigeons-a = Embarcar às escondidas
scene-station_pigeons-a-then = { $name } distrai o fiscal enquanto eles entram em fila debaixo de um banco. Vão descer uma estação antes e chegar em casa ofegantes.
scene-station_pigeons-b = Motivar a equipe
scene-station_pigeons-b-then = { $name } anda de um lado para o outro, evocando tempestades, montanhas e o céu aberto. Um pombo fica tão inspirado que vai pela passarela.

scene-station_fog = A neblina está tão forte que o maquinista desceu para procurar a estação. { $name } consegue ouvi-lo, bem perto, pedindo desculpas à caixa-d'água.
scene-station_fog-a = Tilintar as xícaras
scene-station_fog-a-then = { $name } sabe o que faz alguém achar o caminho de casa. Um tlim, e o maquinista está no balcão, seguido pelo fiscal e, bem devagar, pelo trem.
scene-station_fog-b = Ir buscar o maquinista
scene-station_fog-b-then = { $name } some e volta com o maquinista, dois mochileiros e uma vaca. Agora só falta achar o trem.

scene-station_sleeper = Há um vagão-leito parado no desvio, e o camareiro tem camas novas para testar. { $name } não sabia que existia trem com hora de dormir.
scene-station_sleeper-a = Testar todas as camas
scene-station_sleeper-a-then = { $name } testa as dezesseis, e depois precisa deitar um pouco. Por um trabalho tão minucioso, o camareiro lhe dá um ursinho de primeira classe.
scene-station_sleeper-b = Ninar o camareiro
scene-station_sleeper-b-then = Ele já arrumou dez mil camas e nunca deitou em nenhuma. { $name } ajeita as cobertas. Um braço sonolento aparece e oferece o ursinho reserva de gorjeta.

scene-station_rare = O observador de trens publicou que viu { $name } passar a todo vapor. Agora quarenta aficionados lotam a plataforma com suas térmicas, à espera do único exemplar já fabricado.
scene-station_rare-a = Passar no horário
scene-station_rare-a-then = { $name } passa sob uma chuva de flashes. O observador diz que nunca mais precisa ver nada na vida, e lhe entrega os óculos.
scene-station_rare-b = Cancelar a viagem
scene-station_rare-b-then = { $name } se esconde atrás dos latões de leite e manda você no lugar, como ônibus substituto. Ninguém tira foto de você.

scene-station_branch = Enfim se descobre o que a alavanca fez quando { $name } a puxou. Um trem bem pequeno e bem musgoso chegou de um ramal, onde estava esperando o sinal abrir.
scene-station_branch-a = Explorar o ramal
scene-station_branch-a-then = A linha atravessa três matagais até uma vila que só consta no próprio mapa. { $name } ganha uma cópia, e lhe perguntam se ainda se usa calça boca de sino.
scene-station_branch-b = Receber o maquinista
scene-station_branch-b-then = { $name } leva um biscoito para ele. Como já teve tempo de ler tudo o que havia na cabine, ele dá a { $name } seus óculos de leitura. Espera não estar atrasado.

scene-station_parcel = Ninguém deu baixa na etiqueta depois que despacharam { $name } como encomenda. O carregador sente muito, mas tem um formulário, e precisa fazer a entrega a alguém.
scene-station_parcel-a = Assinar o recibo
scene-station_parcel-a-then = Ele leva { $name } de carrinho por um metro e meio, até você. É exatamente o que você queria. { $name } estava com um friozinho na barriga quanto a isso.
scene-station_parcel-b = Conferir a embalagem
scene-station_parcel-b-then = { $name } se recusa a viajar sem mais proteção. O carregador acrescenta palha, uma almofada e um ursinho, e você recebe o lote completo.

scene-beach_hermits = Seis caranguejos-ermitões fazem fila por tamanho, cada um esperando a concha do próximo. O maior não consegue se decidir sobre um búzio. Sobrou para { $name }.
scene-beach_hermits-a = Valorizar o búzio
scene-beach_hermits-a-then = { $name } destaca a vista para o mar e o hall em caracol, e o usa um instante como chapéu. Seis caranguejos se mudam de uma vez. A concha que sobra fica com vocês.
scene-beach_hermits-b = Achar a própria concha
scene-beach_hermits-b-then = { $name } entra de ré num bote emborcado e entende tudo. Quando espia para fora, os caranguejos refizeram a fila, com { $name } na ponta dos grandes.

scene-beach_tide = { $name } cavou o melhor buraco da praia. O mar, que tinha espaço de sobra onde estava, vem subindo para dar uma olhada.
scene-beach_tide-a = Mandar o mar recuar
scene-beach_tide-a-then = { $name } vai até a beira e fecha a cara. O mar avança mais um dedo, para e começa a recuar. Você guarda discretamente a tábua de marés no bolso.
scene-beach_tide-b = Convidar para entrar
scene-beach_tide-b-then = { $name } cava um caminhozinho de entrada. O mar entra, dá uma volta e vai embora levando o buraco.

scene-beach_gull = Uma gaivota sapateia na areia para fazer subir as minhocas, de olho no quiosque de batata frita. Ela se achega a { $name }. Tem um plano, mas precisa de cúmplice.
scene-beach_gull-a = Ser a distração
scene-beach_gull-a-then = { $name } desmaia na frente do quiosque. O dono fica tão preocupado que lhe traz uma porção inteira. A gaivota, agindo pelos fundos, consegue um guardanapo.
scene-beach_gull-b = Aprender o sapateado
scene-beach_gull-b-then = { $name } pega o passo e acrescenta um giro. Várias minhocas sobem, assistem ao número todo e descem antes que a gaivota termine seu solo.

scene-beach_bottle = Uma garrafa veio dar na praia, bem na frente de { $name }. A mensagem diz: “Pergunta catorze de vinte: é maior que um pão?” Pede-se resposta por via marítima.
scene-beach_bottle-a = Perguntar qual pão
scene-beach_bottle-a-then = { $name } detestaria induzir alguém ao erro. Você envia a dúvida num pote de geleia, o que aumenta o jogo em quatro anos, e fica com a garrafa para o arquivo.
scene-beach_bottle-b = Responder só “Sim”
scene-beach_bottle-b-then = { $name } empurra a garrafa de volta para as ondas. Em algum lugar além do horizonte, nove anos de raciocínio cuidadoso estão prestes a desmoronar.

scene-beach_seal = { $name } achou uma pedra lisa e cinzenta para sentar, morninha e do formato ideal. A pedra suspira e se coça.
scene-beach_seal-a = Ficar onde está
scene-beach_seal-a-then = A foca passou a semana com frio bem naquele ponto. A dupla sobe e desce no mesmo ritmo por meia hora, e se separa sem nunca ter se visto de frente.
scene-beach_seal-b = Cavalgar até o mar
scene-beach_seal-b-then = A foca parte às barrigadas, com { $name } fitando o horizonte. Depois de dez minutos heroicos, o avanço é de mais ou menos uma canga.

scene-beach_limpet = A bióloga da praia diz que nada neste litoral fica tanto tempo no mesmo lugar quanto um marisco. { $name } sentou de frente para um. A bióloga pega o cronômetro.
scene-beach_limpet-a = Ficar à vontade
scene-beach_limpet-a-then = Depois de quarenta minutos, o marisco se mexe meio centímetro. É preciso acordar { $name } para dar a notícia, e uma espátula para ir embora.
scene-beach_limpet-b = Fazer caretas
scene-beach_limpet-b-then = { $name } gasta o repertório inteiro. O marisco se segura, mas, quando vocês vão saindo, uma bolhinha escapa pela beirada.

scene-beach_fossil = O caçador de fósseis partiu uma pedra e achou uma criatura de duzentos milhões de anos. Ela está deitada exatamente como { $name } deita no sofá.
scene-beach_fossil-a = Pedir silêncio
scene-beach_fossil-a-then = { $name } vai de martelo em martelo até a praia inteira andar na ponta dos pés. Se alguém dormiu tanto assim, é porque estava precisando.
scene-beach_fossil-b = Fazer um fóssil novo
scene-beach_fossil-b-then = { $name } se carimba na argila, de cara, e deixa o resultado bem à vista. Logo o caçador de fósseis está ao telefone, aos gritos.

scene-beach_tan = O homem que aluga cadeiras cochilou ao sol, de camisa aberta. Do alto do quebra-mar, { $name } projeta uma sombra bem nítida na barriga dele.
scene-beach_tan-a = Fazer uma pose nobre
scene-beach_tan-a-then = Ele acorda com um retrato clarinho de { $name } na barriga, e adora. Dá até para fazê-lo dançar. A obra é paga em óculos de sol.
scene-beach_tan-b = Levar um guarda-sol
scene-beach_tan-b-then = { $name } faz sombra para ele, e muda o guarda-sol de lugar sempre que o sol muda. Ele acorda, vê quem passou esse tempo todo apertando os olhos e entrega seus óculos de sol.

scene-beach_puppets = O teatro de fantoches parou, porque a boca do jacaré emperrou. Trinta crianças esperam na areia. { $name } se preparou a vida inteira para este momento.
scene-beach_puppets-a = Fazer o jacaré
scene-beach_puppets-a-then = { $name } está atrás do guarda, depois não está, depois está de novo. O público pede cinco bis e, pelo resto do passeio, sempre que você se vira, alguém se abaixa.
scene-beach_puppets-b = Mudar o final
scene-beach_puppets-b-then = Nesta versão, o jacaré fica com as linguiças, sai do teatro e é visto indo embora pelo calçadão. A crítica elogia o realismo.

scene-beach_reply = Chegou outra garrafa, em resposta ao “Sim” que { $name } mandou. A letra está trêmula de emoção. Diz: “É UMA MORSA?”
scene-beach_reply-a = Deixar ser uma morsa
scene-beach_reply-a-then = Você manda a notícia num pote de geleia, e { $name } fica com a garrafa. Um dia, muito longe daqui, alguém vai dar a volta olímpica num coqueiro.
scene-beach_reply-b = Responder “Quase”
scene-beach_reply-b-then = A resposta parte num pote de geleia, e { $name } leva a garrafa para casa. Mal pode esperar para dizer não a “Duas morsas”.

scene-beach_terms = Desde que { $name } o mandou recuar, o mar tenta de novo duas vezes por dia, e sempre perde a coragem. Agora ele deixou uma fileira de presentes na areia.
scene-beach_terms-a = Inspecionar o tributo
scene-beach_terms-a-then = { $name } passa em revista as algas, a rolha e meio caixote, e escolhe um anel de ouro. O mar é autorizado a ficar com a parte molhada da praia.
scene-beach_terms-b = Fazer as pazes
scene-beach_terms-b-then = { $name } corre atrás de uma onda, e a onda corre atrás de { $name }. A paz é selada quando uma bem maior dá um caldo em você, que não tinha nada com isso.

scene-castle_walls = Do grande salão só restou a porta, de pé e fechada no meio do gramado. { $name } parou diante dela.
scene-castle_walls-a = Bater e esperar
scene-castle_walls-a-then = A zeladora, que está vendo vocês perfeitamente, dá a volta, pergunta “Quem é?” e abre três trancas. Assim que vocês entram, ela fecha depressa, por causa da corrente de ar.
scene-castle_walls-b = Invadir
scene-castle_walls-b-then = { $name } se esgueira até onde ficava uma janela, passa por ela com enorme dificuldade e abre a porta para você por dentro.

scene-castle_armour = A armadura da entrada está vazia há quinhentos anos. Você se vira para contar isso a { $name }, e a armadura espirra.
scene-castle_armour-a = Sair em missão
scene-castle_armour-a-then = A armadura desce do pedestal e cruza o pátio rangendo, em busca de algo para endireitar neste mundo. Endireita um carrinho de mão e volta satisfeita.
scene-castle_armour-b = Assombrar a excursão
scene-castle_armour-b-then = { $name } espera o guia dizer que a lenda não tem nenhum fundamento, e então levanta a viseira. Nunca se chegou tão rápido à lojinha.

scene-castle_siege = O clube de história está sitiando o castelo, mas os defensores perderam o ônibus. Não dá para começar sem ter com quem gritar. Os atacantes olham para cima e veem { $name }.
scene-castle_siege-a = Desafiar o inimigo
scene-castle_siege-a-then = { $name } surge na muralha e joga um dente-de-leão no comandante. Eles recuam em desordem, muito agradecidos, e começam a armar as barracas.
scene-castle_siege-b = Negociar a rendição
scene-castle_siege-b-then = { $name } entrega o castelo em troca de uma empada. Depois entra pelos fundos e entrega o castelo de novo, até acabarem as empadas do exército.

scene-castle_well = O poço do castelo é tão fundo que o eco demora muito a voltar. Quando { $name } espia pela borda, ele diz: “Alguém viu minha outra manopla?”
scene-castle_well-a = Mandar um barulho
scene-castle_well-a-then = { $name } respira fundo e solta o som mais ridículo que conhece. Nada volta. Está lá embaixo, em algum lugar, a caminho.
scene-castle_well-b = Esperar o resto
scene-castle_well-b-then = { $name } escuta com sincera preocupação. Minutos depois, o poço diz: “Deixa, estava na minha mão”, e vocês podem ir para casa em paz.

scene-castle_dig = A arqueóloga passou três anos desenterrando a pontinha de alguma coisa, com uma escova de dentes. Ela foi enxaguar a escova. { $name } está olhando para a pontinha.
scene-castle_dig-a = Agilizar as coisas
scene-castle_dig-a-then = Um puxão, e sai um escudo inteiro, com o carimbo “Lembrança do Castelo”. A arqueóloga diz que { $name } pode ficar com ele, e que ela talvez tire uns dias de folga.
scene-castle_dig-b = Abrir escavação rival
scene-castle_dig-b-then = { $name } escolhe um ponto ao acaso e, em um minuto, chega às cozinhas perdidas. Com um fio de voz, a arqueóloga pergunta qual foi a metodologia.

scene-castle_catapult = A zeladora está demonstrando a grande catapulta, e sobrou um repolho. Ela diz que { $name } pode escolher o que fazer com ele.
scene-castle_catapult-a = Mirar no horizonte
scene-castle_catapult-a-then = { $name } solta a trava, e o repolho passa a muralha, o fosso e dois pastos. Depois de um silêncio pensativo, alguém lá longe revida com um nabo.
scene-castle_catapult-b = Brincar de ir buscar
scene-castle_catapult-b-then = { $name } dispara, sai correndo e volta muito depois com quase todo o repolho. Então o larga na frente da catapulta e dá uns passos para trás, na expectativa.

scene-castle_tapestry = A tapeçaria do castelo mostra um grande banquete, com um buraco de traça no lugar do convidado de honra. Faz um tempo que { $name } não sai da frente dela.
scene-castle_tapestry-a = Espiar pelo buraco
scene-castle_tapestry-a-then = { $name } vai por trás e põe a cara no buraco. O guia, que há anos repete a explicação sem se virar, apresenta a todos o Duque.
scene-castle_tapestry-b = Estudar o cardápio
scene-castle_tapestry-b-then = { $name } percorre a mesa, torta por torta, e para num pudim em forma de caravela. Em casa, vai olhar para a tigela e refletir sobre o progresso.

scene-castle_flute = O vento sopra na torre em ruínas como na boca de uma garrafa. { $name } descobriu que sentar numa das frestas muda a nota.
scene-castle_flute-a = Tocar o castelo
scene-castle_flute-a-then = Correndo entre cinco frestas, { $name } tira quase um baião inteiro. A zeladora lhe dá a trombeta do antigo arauto, para ensaiar com algo mais silencioso.
scene-castle_flute-b = Barrar o vento
scene-castle_flute-b-then = { $name } tapa a pior fresta com musgo, e a torre fica aconchegante pela primeira vez desde a construção. No meio do musgo há uma trombeta de arauto, que vocês podem levar.

scene-castle_stairs = Uma escada em caracol sobe noventa degraus até uma sala que não existe mais, e acaba numa grade. A placa diz “Nada para ver”. { $name } já está no décimo segundo.
scene-castle_stairs-a = Conquistar o topo
scene-castle_stairs-a-then = { $name } toma posse da sala que falta e de tudo o que se avista dela. Uma gralha, que tinha feito o mesmo, aceita continuar como governadora.
scene-castle_stairs-b = Pegar o atalho
scene-castle_stairs-b-then = { $name } sobe os noventa, arranja uma bandeja e desce numa barulheira só. Passa o resto do passeio puxando um pouco para a esquerda.

scene-castle_surrender = O clube de história está acampado lá fora desde que { $name } o desafiou do alto da muralha. Os sanduíches acabaram, e vários membros precisam voltar ao trabalho.
scene-castle_surrender-a = Deixar que vençam
scene-castle_surrender-a-then = { $name } agita um lencinho. Em trinta anos eles nunca tinham conseguido entrar, e ficam pelo pátio, acanhados. O comandante dá seu escudo a { $name }.
scene-castle_surrender-b = Sitiar de volta
scene-castle_surrender-b-then = { $name } sai e dá uma volta no acampamento, que, portanto, está cercado. Eles consultam as regras, se rendem e entregam o melhor escudo que têm.

scene-castle_echo = Um historiador faz um discurso solene ao lado do poço, com a presença do prefeito. { $name } se lembra do barulho que mandou lá para baixo. Algo vem roncando, bem no fundo.
scene-castle_echo-a = Tomar distância
scene-castle_echo-a-then = O barulho chega logo depois de “a voz dos nossos antepassados”, bastante ampliado. Todos olham para o prefeito. { $name } também.
scene-castle_echo-b = Fazer coro
scene-castle_echo-b-then = O barulho sobe, e { $name } entra com a segunda voz. O historiador, justiça seja feita, diz que na época o som devia ser bem esse.

scene-fair_carousel = Entre os cavalos do carrossel há um bicho de madeira que é a cara de { $name }. A dona conta que foi o bisavô dela que fez, depois de um sonho.
scene-fair_carousel-a = Montar nele
scene-fair_carousel-a-then = { $name } sobe na sela e olha fixo para a frente. É um carrossel, e ninguém ultrapassa ninguém. Vocês chegam três cavalos à frente de onde largaram.
scene-fair_carousel-b = Posar ao lado
scene-fair_carousel-b-then = { $name } fica tão imóvel que o pintor retoca o original e a cópia. Você leva para casa o que espirra.

scene-fair_mirrors = A casa dos espelhos oferece { $name } em versão comprida, { $name } em versão larga e, no espelho mais antigo de todos, { $name } com uns dois segundos de atraso.
scene-fair_mirrors-a = Esperar o reflexo
scene-fair_mirrors-a-then = { $name } faz tudo devagar, até o reflexo acertar o passo. Muito depois de vocês darem as costas, alguém no espelho ainda está dando tchau.
scene-fair_mirrors-b = Despistar o reflexo
scene-fair_mirrors-b-then = { $name } finge que vai para a esquerda e dispara para a direita. O visitante seguinte, um dentista, se olha no espelho e precisa sentar.

scene-fair_wheel = A roda-gigante para com você e { $name } bem no alto. Lá embaixo estão todos os passeios que vocês já fizeram. Por um barbante, sobe uma cesta de churros com pedido de desculpas.
scene-fair_wheel-a = Não ter pressa
scene-fair_wheel-a-then = { $name } localiza o telhado de casa e come um churro em homenagem a ele. Quando o mecânico grita que está quase pronto, vocês descem a cesta de novo.
scene-fair_wheel-b = Olhar para o outro lado
scene-fair_wheel-b-then = Do outro lado há morros, um brilho de mar e um monte de coisas que ninguém tinha contado a { $name }. É melhor você comprar umas botas.

scene-fair_ghost = No meio do trem-fantasma, o fantasma diz “bu” sem levantar os olhos. Faz anos que não assusta ninguém, conta ele a { $name }. As pessoas perguntam a ele onde fica o banheiro.
scene-fair_ghost-a = Fingir pavor
scene-fair_ghost-a-then = { $name } perde o ar, cambaleia e desmaia no seu colo. O fantasma pede licença para ir ligar para a mãe.
scene-fair_ghost-b = Mostrar como se faz
scene-fair_ghost-b-then = { $name } some no escuro. Nada acontece, e continua acontecendo. Então alguma coisa funga no cangote do fantasma, e ele implora por umas aulas.

scene-fair_skeleton = Desde que { $name } deu aulas ao fantasma, a fila dele dá duas voltas no parque. Infelizmente, ele ficou tão bom que a caveira não quer mais vir trabalhar.
scene-fair_skeleton-a = Convencer a caveira
scene-fair_skeleton-a-then = { $name } faz o percurso com ela de luz acesa, duas vezes. O fantasma aceita tossir antes de aparecer, e pede que vocês levem embora sua máscara mais medonha.
scene-fair_skeleton-b = Cobrir o turno dela
scene-fair_skeleton-b-then = { $name } não sabe chacoalhar os ossos, então dança. Os passageiros saem mudos de terror e batendo o pezinho.

scene-fair_organ = O realejo lê a música nos furos de uma longa tira de papelão. Há noventa anos ele toca a mesma valsa. O dono oferece a { $name } uma tira em branco e o furador.
scene-fair_organ-a = Furar tudo
scene-fair_organ-a-then = Sai algo como um frevo rolando escada abaixo. O maestrinho de madeira vira a cabeça, pela primeira vez na vida, para ver quem foi.
scene-fair_organ-b = Fazer um furo só
scene-fair_organ-b-then = O realejo toca uma nota grave e macia, seguida de quatro minutos de pausa. Pelo parque todo, os bebês pegam no sono. Quem compôs também.

scene-fair_parade = A música que { $name } furou para o realejo se espalhou. O parque inteiro a assobia, com notas erradas e tudo, e o dono do circo a quer no grande desfile.
scene-fair_parade-a = Puxar o desfile
scene-fair_parade-a-then = A música tem um tempo a mais, então duzentas pessoas dão um pulinho a cada esquina. No portão, o dono do circo presenteia { $name } com a própria cartola.
scene-fair_parade-b = Cobrar direitos
scene-fair_parade-b-then = A taxa é de uma pipoca por assobio. { $name } faz a ronda das barracas, cantarolando o comecinho para quem tiver conseguido esquecer.

scene-fair_fleas = No circo de pulgas, um trapézio minúsculo balança sem ninguém que você consiga ver. { $name } acompanha cada movimento. O apresentador chama alguém da plateia.
scene-fair_fleas-a = Ir ao picadeiro
scene-fair_fleas-a-then = { $name } sobe dois dedos do chão, dá um giro e pousa de novo. A pulga halterofilista manda um ioiô de agradecimento. Ele atravessa a mesa sozinho.
scene-fair_fleas-b = Ficar na plateia
scene-fair_fleas-b-then = { $name } se acomoda, prende a respiração nas horas certas e se emociona com o final. “O que aconteceu?”, sussurra o apresentador. “Eu nunca consegui enxergar.”

scene-fair_floss = O moço do algodão-doce fez um leve demais. Ele se solta do palito e paira sobre { $name }, cor-de-rosa, do tamanho de um sofá e começando a ir com o vento.
scene-fair_floss-a = Ir atrás dele
scene-fair_floss-a-then = Vocês o seguem para lá do tobogã e por dois pastos, até ele sumir acima das árvores. No dia seguinte o céu amanhece mais rosa que o normal, e { $name } sabe por quê.
scene-fair_floss-b = Esperar embaixo
scene-fair_floss-b-then = { $name } escolhe um lugar e abre bem a boca. Leva vinte minutos, mas a glória enfim desce, e cabe numa bocada só.

scene-fair_dodgems = { $name } está no carrinho de bate-bate há três minutos e deu a preferência a todo mundo. Já se forma uma fila atrás. Alguém começou a dar seta com o braço.
scene-fair_dodgems-a = Seguir dando passagem
scene-fair_dodgems-a-then = A moda pega. Logo, doze carrinhos deslizam uns em volta dos outros como cisnes, e o funcionário tira o boné. Então era para isso que eles serviam.
scene-fair_dodgems-b = Arriscar uma batida
scene-fair_dodgems-b-then = { $name } escolhe um carrinho vazio, olha para os dois lados e encosta. Nunca sentiu tanta emoção na vida. Depois volta para deixar um bilhete com o seu telefone.

scene-mountain_clouds = Numa grota abaixo do pico, { $name } descobre de onde vêm as nuvens. Uma novinha, do tamanho de um pão, sai bamboleando do meio das pedras e começa a seguir vocês.
scene-mountain_clouds-a = Procurar a mãe dela
scene-mountain_clouds-a-then = { $name } a leva até uma grandona e cinzenta, no alto da serra. Ouve-se uma trovoada sobre sair sem avisar. A pequena olha para vocês e chuvisca um pouquinho.
scene-mountain_clouds-b = Ensinar a trovejar
scene-mountain_clouds-b-then = A primeira tentativa é um arroto. { $name } insiste, e na hora de vocês irem embora ela já fulminou uma moita e quer saber mais sobre piqueniques.

scene-mountain_cairn = Enfim, o cume! Uma placa informa a altitude: 999 metros. { $name } olha para a placa, e depois para todas as pedras soltas em volta.
scene-mountain_cairn-a = Aumentar a montanha
scene-mountain_cairn-a-then = De pedra em pedra, a pilha sobe um metro. { $name } escala até o topo, onde ninguém jamais pisou, por falta de onde pisar.
scene-mountain_cairn-b = Construir um sofá
scene-mountain_cairn-b-then = Tem braços, almofada de musgo e vista para três estados. Pede-se aos alpinistas, depois de horas de subida, que limpem os pés.

scene-mountain_atlas = Desde que { $name } acrescentou um metro ao cume, todos os atlas do mundo estão errados. Três cartógrafos subiram até aqui com uma régua enorme e cara de cansaço.
scene-mountain_atlas-a = Pôr mais uma pedra
scene-mountain_atlas-a-then = { $name } espera a tinta secar. Toc. Eles medem de novo, anotam de novo, e { $name } escolhe outra pedra.
scene-mountain_atlas-b = Ajudar a medir
scene-mountain_atlas-b-then = { $name } segura a régua bem reta. Mil, cravados! O mais velho, que sempre odiou aquele 999, chora um pouco e concede uma medalha a { $name }.

scene-mountain_signal = O observatório escuta o espaço há quarenta anos e nunca ouviu nada. A astrônoma, de saída para fazer café, diz que { $name } pode até testar o microfone.
scene-mountain_signal-a = Cantar para o espaço
scene-mountain_signal-a-then = { $name } oferece ao universo duas estrofes e um refrão. Um ponteiro que todos achavam que era pintado dá uma tremidinha.
scene-mountain_signal-b = Só escutar
scene-mountain_signal-b-then = { $name } escuta com tanta atenção que a astrônoma acaba contando tudo sobre os quarenta anos dela. No fim, dá a vocês o primeiro telescópio que teve.

scene-mountain_reply = A astrônoma desce a trilha correndo, de pantufas. O espaço respondeu à música que { $name } cantou. Foram precisos três computadores para decifrar a mensagem, que diz: “Mais um!”
scene-mountain_reply-a = Dar um bis
scene-mountain_reply-a-then = Quando morre a última nota, algo cai pela cúpula e rola até { $name }, brilhando. Lá eles não têm flores para jogar, então vocês levam uma estrela para casa.
scene-mountain_reply-b = Cantar para ninar
scene-mountain_reply-b-then = { $name } cantarola algo bem lento, e boceja no final. Na tela da astrônoma, uma galáxia distante vai apagando as luzes, uma por uma.

scene-mountain_source = Debaixo de uma samambaia, perto do cume, sai da rocha um fio de água da grossura de um cadarço. Segundo a placa, isso é o rio inteiro. { $name } poderia pará-lo só de sentar.
scene-mountain_source-a = Sentar
scene-mountain_source-a-then = { $name } paralisa a navegação nacional enquanto conta até vinte. Semana que vem, lá longe, um pequeno intervalo vai passar debaixo de uma ponte.
scene-mountain_source-b = Desejar boa viagem
scene-mountain_source-b-then = { $name } tira um graveto do caminho do rio e o acompanha nos primeiros passos. Ele tem três cidades pela frente, e é tão novinho.

scene-mountain_cave = Numa caverna de gelo azul vive uma velhinha que confere se não há dois flocos de neve iguais. O serviço está meio atrasado. { $name } acaba de ver um par idêntico.
scene-mountain_cave-a = Sumir com um deles
scene-mountain_cave-a-then = { $name } sai de fininho com a prova, e a ciência está salva. O floco de neve nunca derrete. “Obrigada”, diz a velhinha, sem levantar os olhos.
scene-mountain_cave-b = Dar a notícia
scene-mountain_cave-b-then = Ela olha por muito tempo. Então larga a pinça, diz “Bom, então é isso” e desce a montanha escorregando numa bandeja. { $name } vai na frente.

scene-mountain_planets = O observatório tem um sistema solar de latão, movido a corda, que ocupa uma sala inteira. Saturno foi para o polimento. { $name } está de olho na vaga.
scene-mountain_planets-a = Ser Saturno
scene-mountain_planets-a-then = { $name } entra em órbita com uma cúpula de abajur na cintura, rebolando de alegria. A astrônoma dá uma olhada, confere o telescópio grande e pede que vocês parem imediatamente.
scene-mountain_planets-b = Sentar perto do Sol
scene-mountain_planets-b-then = O Sol é um aquecedor. { $name } se aninha ao lado dele enquanto tudo o que existe gira ao seu redor, e não vê nenhuma novidade nisso.

scene-mountain_footprints = Pegadas enormes levam para trás de um rochedo, e { $name } vai atrás. Lá está um sujeito muito grande e peludo, segurando uma foto borrada de { $name }. Na casa dele, ninguém acreditou.
scene-mountain_footprints-a = Posar para uma nítida
scene-mountain_footprints-a-then = { $name } oferece os dois perfis e uma pose em movimento. Ele fica tão empolgado que em todas só sai o dedão.
scene-mountain_footprints-b = Continuar uma lenda
scene-mountain_footprints-b-then = { $name } se afasta a passos largos entre as pedras e olha para trás uma vez, ligeiramente fora de foco. Atrás de vocês, alguém tira com carinho um molde de gesso.

scene-mountain_spring = { $name } aturou muita subida, e agora entende para quê. Entre as pedras fumega uma fonte termal, com um lugar vago no meio das marmotas.
scene-mountain_spring-a = Afundar na água
scene-mountain_spring-a-then = { $name } desce até só sobrarem os olhos, que então se fecham. Uma hora depois, a marmota mais velha diz “Aah”, e fica com fama de tagarela.
scene-mountain_spring-b = Procurar a caldeira
scene-mountain_spring-b-then = { $name } segue o calor até uma fenda na rocha. Lá do fundo vem um ronco lento. Pelo visto, a montanha é colega de profissão.

scene-island_lamp = No alto dos duzentos degraus do farol, a faroleira testa a grande lâmpada. Tudo o que se põe na frente dela, avisa a { $name }, pode ser visto a cinquenta quilômetros.
scene-island_lamp-a = Erguer um pão
scene-island_lamp-a-then = Ele tosta dos dois lados numa passada só. Enquanto { $name } come, três navios avisam pelo rádio que deu uma vontade repentina de tomar café.
scene-island_lamp-b = Entrar na frente
scene-island_lamp-b-then = Uma sombra de um quilômetro de altura faz uma dancinha sobre o mar. Depois de uma pausa, um petroleiro no horizonte dá uma voltinha, bem devagar.

scene-island_foghorn = A faroleira precisa testar a buzina de nevoeiro toda semana, e deixa { $name } puxar a alavanca. A nota avança mar adentro. Lá longe, algo enorme responde igual.
scene-island_foghorn-a = Responder baixinho
scene-island_foghorn-a-then = { $name } manda um fom-fom curto e educado. Uma baleia vem à tona, contempla o farol e afunda de novo, arrebatada.
scene-island_foghorn-b = Remar até lá
scene-island_foghorn-b-then = Você rema e { $name } aponta. Não há nada ali além de uma ilha lisa e cinzenta, que leva vocês de volta ao cais e submerge.

scene-island_whale = Desde aquele fom-fom tão gentil de { $name }, a baleia anda paquerando o farol. Hoje deixou oito âncoras na porta. A faroleira acha que alguém devia falar com ela.
scene-island_whale-a = Explicar com jeito
scene-island_whale-a-then = Da ponta do cais, { $name } conta a verdade com cuidado. A baleia não se importa: só queria alguém que soubesse ouvir. Vocês ganham a menor das âncoras.
scene-island_whale-b = Fazer o casamento
scene-island_whale-b-then = O farol vai de branco, como sempre, e fica radiante a cada dez segundos. { $name } joga algas. A noiva ensopa os convidados das duas famílias.

scene-island_census = A placa no cais da ilha diz “População: 9”, a giz. Quando { $name } desce da balsa, um homem se levanta da cadeira de praia e, esperançoso, apaga o 9.
scene-island_census-a = Tentar morar aqui
scene-island_census-a-then = Até a balsa de volta, { $name } já tem cadeira perto do fogão, caneca própria e um lado na briga local. O homem deixa o 10 na placa, vai que.
scene-island_census-b = Chegar várias vezes
scene-island_census-b-then = { $name } volta a bordo pela corda e desce a rampa de novo, e de novo. No fim da tarde, a ilha já tem direito a um cinema.

scene-island_seals = As focas da ilha cantam numa gruta, e uma luz verde ondula no teto. De vez em quando, todas param por um tempo do compasso e olham para { $name }.
scene-island_seals-a = Preencher a pausa
scene-island_seals-a-then = { $name } faz “Mip”. As focas emendam na segunda estrofe, aonde não conseguiam chegar havia gerações.
scene-island_seals-b = Ficar à deriva
scene-island_seals-b-then = Você deita no barco com { $name } no peito até a música encharcar tudo. A concha que vocês levam para casa ainda toca o refrão.

scene-island_sandbar = Atrás da ilha, a maré descobriu uma ilha bem menor. Não está em nenhum mapa, nunca foi pisada e vai durar uns dez minutos. { $name } está a postos.
scene-island_sandbar-a = Fundar uma nação
scene-island_sandbar-a-then = { $name } finca um graveto, percorre as províncias e assina a paz com um siri. Os historiadores concordam que o período todo foi uma era de ouro.
scene-island_sandbar-b = Vender a ilha
scene-island_sandbar-b-then = { $name } a passa para o dono de um iate por dois sanduíches. Vocês já vão longe pela falésia quando ele volta com uma cadeira.

scene-island_puffin = Está na hora de um jovem papagaio-do-mar trocar a toca pelo oceano. Está na hora já faz um tempo. Os pais, que têm planos para o quarto, olham para { $name }.
scene-island_puffin-a = Dar o exemplo
scene-island_puffin-a-then = { $name } toma impulso e salta magnificamente de um tufo de capim. O papagaio-do-mar, certo de que faz melhor que isso, voa até a Islândia.
scene-island_puffin-b = Conhecer o quarto
scene-island_puffin-b-then = É seco, forrado de plumas e tem peixe entregue na cama. { $name } dá uma olhada e toma o partido do filho. Agora os pais têm dois.

scene-island_flock = O papagaio-do-mar que { $name } fez decolar voltou, com sotaque estrangeiro e quatrocentos amigos. Eles se enfileiraram na falésia para ver o famoso salto.
scene-island_flock-a = Dar o salto
scene-island_flock-a-then = { $name } salta, e se esborracha. Quatrocentos papagaios-do-mar estudam a técnica e copiam direitinho. É assim que eles pousam até hoje.
scene-island_flock-b = Tentar um tufo maior
scene-island_flock-b-then = Este bate quase no joelho. Há um silêncio, um baque e uma ovação de asas. O papagaio-do-mar dá a { $name } uma bússola, para quando for mais longe.

scene-island_end = Na ponta da ilha, o caminho que começou na porta da sua casa finalmente acaba. Há um banco, muito mar e um livro de visitas. { $name } reflete.
scene-island_end-a = Assinar por vocês
scene-island_end-a-then = { $name } faz um borrão e espera até você escrever seu nome ao lado. Em “Motivo da viagem”, você põe “Passeio”.
scene-island_end-b = Dar mais um passo
scene-island_end-b-then = { $name } dá um passo até uma pedra molhada. O guarda suspira, busca um carrinho de cascalho e aumenta o caminho.

scene-island_smugglers = O guia diz que ninguém jamais encontrou o túnel secreto dos contrabandistas. { $name }, que apenas se perguntou onde faria um, já está lá dentro.
scene-island_smugglers-a = Reativar a rota
scene-island_smugglers-a-then = Até a última balsa, seis broas cruzaram a ilha sem ver a luz do dia. Eram cortesia da excursão, mas isso não vem ao caso.
scene-island_smugglers-b = Deixar o guia achar
scene-island_smugglers-b-then = { $name } deixa o alçapão entreaberto e tosse. Depois de trinta anos de busca, o guia faz a descoberta da sua vida, e tem a elegância de ignorar os farelos.

scene-january_firs = Todo mundo pôs a árvore de Natal na calçada no mesmo dia. { $name } sai de casa e dá numa floresta de pinheiros, com um ponto de ônibus no meio.
scene-january_firs-a = Entrar na floresta
scene-january_firs-a-then = { $name } guia você mata adentro, vivendo do que a terra dá. A terra dá meia fatia de panetone. Aí chega um caminhão e leva a natureza embora.
scene-january_firs-b = Visitar cada árvore
scene-january_firs-b-then = { $name } admira uma por uma, tanto quanto em dezembro. A mais careca deixa cair um sininho para vocês.

scene-january_joggers = O parque está cheio de promessas de Ano-Novo, correndo de tênis limpíssimos. Uma delas, um rapaz, parou ao lado do banco e olha para { $name } em busca de orientação.
scene-january_joggers-a = Ditar o ritmo
scene-january_joggers-a-then = { $name } passa um treino de arrancadas, freadas bruscas e nove voltas na mesma árvore. Ele já correu oito quilômetros, e continua ao lado do banco.
scene-january_joggers-b = Levar até o bolo
scene-january_joggers-b-then = { $name } conhece uma padaria do outro lado do parque. Ele corre até lá como nunca correu, e adota o esporte para a vida toda.

scene-february_snowdrop = A primeira flor do ano brotou, sozinha no meio do parque, com cara de convidada que errou o dia da festa. { $name } para.
scene-february_snowdrop-a = Acordar as outras
scene-february_snowdrop-a-then = { $name } dá a volta no canteiro, batendo no chão. Uma violeta aparece toda afobada, vestindo a primeira cor que achou.
scene-february_snowdrop-b = Fazer companhia
scene-february_snowdrop-b-then = { $name } fica por ali, agindo como se essa fosse a hora normal de chegar. No fim de semana já são sessenta, todas fingindo que vieram juntas.

scene-february_card = Chegou para { $name } um cartão com um coração, assinado “Adivinha quem é”. Ao longo da rua, pelo menos quatro cortinas estão disfarçando.
scene-february_card-a = Investigar
scene-february_card-a-then = { $name } segue o cheiro pelo quarteirão inteiro, até o bolso do seu casaco, onde há uma caneta vermelha. Você não confessa nada.
scene-february_card-b = Agradecer aos suspeitos
scene-february_card-b-then = { $name } lança a cada casa um longo olhar de cumplicidade. Todos ficam com vergonha de não ter tido a ideia, e à noite já são nove cartões e um bolo.

scene-march_hares = As lebres de março tomaram o campinho, correndo em círculos e pulando por cima de nada. Uma freia derrapando diante de { $name }. Parece que falta um para fechar o time.
scene-march_hares-a = Entrar no jogo
scene-march_hares-a-then = { $name } corre para a esquerda, dá dois rodopios e cai. As lebres ficam paralisadas. Pelo visto existem regras, e aquilo foi um golaço.
scene-march_hares-b = Oferecer um descanso
scene-march_hares-b-then = A lebre senta ao lado de { $name } e respira fundo algumas vezes. Olha para as amigas como se fosse a primeira vez. Então dá um berro e volta para o jogo.

scene-march_nest = Um sabiá está construindo na sua cerca viva, e { $name } reconhece parte do material. Aquele fio é do cobertor em que dorme. E ainda está preso ao cobertor.
scene-march_nest-a = Dar dicas de conforto
scene-march_nest-a-then = { $name } doa uma ponta inteira e reprova vários gravetos por serem calombentos. Fica tão bom que os filhotes só vão sair de casa em outubro.
scene-march_nest-b = Puxar de volta
scene-march_nest-b-then = { $name } puxa. O sabiá puxa. Vocês voltam com um novelo de toda a sua lã, mais um bom tanto do que já foi o casaco do carteiro.

scene-april_fool = As crianças do vizinho esticaram o Primeiro de Abril para o mês inteiro. Hoje há um biscoito diante de { $name }, amarrado a um barbante que vai dar numa moita às risadinhas.
scene-april_fool-a = Cair na pegadinha
scene-april_fool-a-then = { $name } dá o bote, erra e se espanta, catorze vezes seguidas. No fim, a moita fica com soluço e precisa ser levada para dentro.
scene-april_fool-b = Trocar o biscoito
scene-april_fool-b-then = { $name } come o biscoito e amarra o barbante na torneira do jardim. A moita dá um puxão com toda a força, e é regada.

scene-april_blossom = A cerejeira passou a semana segurando as flores, e está na cara que vai soltar tudo de uma vez. { $name } está bem embaixo.
scene-april_blossom-a = Deitar e não se mexer
scene-april_blossom-a-then = Tudo desce com um suspiro. Agora há um montinho macio e cor-de-rosa que sobe e desce devagar, e várias pessoas param para pintá-lo.
scene-april_blossom-b = Sacudir a árvore
scene-april_blossom-b-then = Chovem pétalas sobre um homem e uma mulher que só estavam dividindo o banco. { $name } olha com tanta expectativa que eles se apresentam.

scene-may_pole = A dança do pau de fitas tem doze fitas e gente de menos. A que sobrou vem se arrastando pela grama e para diante de { $name }.
scene-may_pole-a = Improvisar
scene-may_pole-a-then = { $name } passa por baixo, por baixo, pelo meio e de volta. Quando a música para, os dançarinos viraram uma rede bem razoável.
scene-may_pole-b = Seguir os passos
scene-may_pole-b-then = Por cima, por baixo, cumprimente o seu par. { $name } cumprimenta também todos os outros, e a dança leva duas horas, mas a trança nunca ficou tão bonita.

scene-may_dandelions = Milhares de dentes-de-leão estão no ponto de voar, bem ao lado do gramado perfeito do zelador. Ele vai passando na ponta dos pés. { $name } sente um espirro chegando.
scene-may_dandelions-a = Segurar o espirro
scene-may_dandelions-a-then = De braços esticados, você tira dali { $name }, que vai inchando. O zelador vem atrás e lhe dá a única margarida do gramado. Então suspira de alívio, meio forte demais.
scene-may_dandelions-b = Soltar o espirro
scene-may_dandelions-b-then = O campo inteiro decola. Dizem que cada semente vale um desejo, e { $name } acaba de fazer quarenta mil. O zelador tem só um.

scene-june_table = Para a festa junina, cada casa levou sua mesa para fora, e elas foram emendadas rua abaixo. { $name } não consegue ver onde a comida acaba.
scene-june_table-a = Buscar a outra ponta
scene-june_table-a-then = { $name } parte por baixo das toalhas, numa floresta de joelhos. Junto com a canela chega a notícia de que já passou do número quarenta e segue com o moral alto.
scene-june_table-b = Sentar bem no meio
scene-june_table-b-then = Tudo o que alguém pede tem que passar por { $name }. Da canjica, só chega o boato. Dizem que vocês podem ficar com a colher.

scene-june_roses = O roseiral está todo florido, e cada rosa tem nome de duquesa. Uma roseira nova está com a plaquinha em branco. A jardineira pede a opinião de { $name }.
scene-june_roses-a = Cheirar bem fundo
scene-june_roses-a-then = { $name } inspira, reflete e tomba devagar no canteiro, sorrindo. A rosa agora é vendida como Soneca da Tarde.
scene-june_roses-b = Dar uma mordidinha
scene-june_roses-b-then = { $name } mastiga e faz um comentário. A jardineira anota como pode. Entre duas duquesas, agora floresce a Blergh.

scene-july_van = A musiquinha do carro do sorvete tocou julho inteiro, sempre na rua de trás. Ninguém nunca viu o carro. { $name } acaba de ouvi-la de novo.
scene-july_van-a = Sair à caça
scene-july_van-a-then = Seis becos e uma passarela depois, { $name } encurrala um sabiá. Ele termina a música, olha para o seu dinheiro e não oferece nada.
scene-july_van-b = Começar uma fila
scene-july_van-b-then = { $name } senta no meio-fio com fé absoluta. Outros vão parando atrás. Diante de trinta fregueses, um carro de sorvete não tem escolha senão existir.

scene-july_play = Uma trupe encena uma tragédia no gramado. O rei acaba de bradar: “Não terei eu um único amigo neste mundo?” { $name } está na primeira fila.
scene-july_play-a = Ficar com o vilão
scene-july_play-a-then = { $name } vai sentar ao lado do duque malvado, que ainda não tinha sido desmascarado. É um escândalo. O duque diz que nunca viu esse bicho na vida.
scene-july_play-b = Ir até o rei
scene-july_play-b-then = { $name } atravessa o palco e se encosta na perna dele. Resolvido isso, o quarto e o quinto atos ficam desnecessários, e todos vão comer morangos.

scene-august_courgettes = É a época do ano em que quem tem horta larga chuchu na porta dos outros e sai correndo. { $name } flagrou o vizinho do seis no seu portão, de braços carregados.
scene-august_courgettes-a = Fazer as entregas
scene-august_courgettes-a-then = Ninguém desconfia de { $name }, que desova dezenove, incluindo um num carro trancado e outro, por puro amor à arte, de volta no número seis.
scene-august_courgettes-b = Aceitar todos
scene-august_courgettes-b-then = { $name } faz festa para cada chuchu. A notícia corre e, na volta do passeio, vocês não conseguem achar a porta.

scene-august_away = A rua inteira saiu de férias e deixou as chaves com você, para regar as plantas. { $name } contempla o silêncio, com catorze quintais à disposição.
scene-august_away-a = Fazer um tour de redes
scene-august_away-a-then = { $name } passa uns minutos no exterior em cada uma. O número nove tem as melhores almofadas, mas ao três se vai pela cultura.
scene-august_away-b = Trocar os anões
scene-august_away-b-then = { $name } acha que os anões de jardim também merecem férias. O pescador ganha quinze dias nas pedras, e o do carrinho de mão finalmente conhece o laguinho.

scene-september_school = É dia de volta às aulas. Uma menina muito pequena, num uniforme muito grande, chegou até o seu portão e empacou. Ela informa a { $name } que se aposentou.
scene-september_school-a = Abrir caminho
scene-september_school-a-then = { $name } marcha na frente como quem entra numa selva desconhecida, e ela tem que ir junto para tomar conta. Na porta da escola, paga a vocês um giz de cera.
scene-september_school-b = Ir no lugar dela
scene-september_school-b-then = { $name } parte com a mochila. Ela observa que não é assim que se carrega, que bicho nem sabe ler e que é melhor ela mesma cuidar disso.

scene-september_swallows = As andorinhas estão enfileiradas no fio, prontas para migrar. Não param de se contar e de voltar para ver se trancaram o ninho. { $name } veio se despedir.
scene-september_swallows-a = Ir junto um pedaço
scene-september_swallows-a-then = { $name } acompanha o bando muito bem até a esquina. Com isso ficam faltando só dez mil quilômetros, e dali em diante elas devem dar conta.
scene-september_swallows-b = Cuidar do ninho
scene-september_swallows-b-then = { $name } assume o posto debaixo do beiral, e elas somem num instante. Uma volta para mostrar onde fica o barro de reserva.

scene-october_pumpkins = Toda porta tem sua abóbora esculpida, menos uma, onde a abóbora está lisa e o dono, sem ideias. Ele pergunta se { $name } toparia posar.
scene-october_pumpkins-a = Fazer cara de terror
scene-october_pumpkins-a-then = { $name } faz a cara que reserva para a hora do banho. Nenhuma criança passa daquele portão, e ele traz para vocês metade dos doces que sobraram.
scene-october_pumpkins-b = Fazer cara de sossego
scene-october_pumpkins-b-then = A pose vira cochilo, e ele esculpe o que vê. A noite toda, bruxinhas chegam cochichando e batem à porta bem de leve.

scene-october_conkers = As goiabas amadureceram, e a goiabeira as solta ao acaso sobre o caminho. Há gente esperando numa das pontas, de capuz. { $name } estuda o ritmo.
scene-october_conkers-a = Passar correndo
scene-october_conkers-a-then = { $name } vai para a esquerda, para, rola e sai incólume, sob aplausos. A árvore vizinha, que ninguém vigiava, deixa cair uma castanha de presente dentro da sua gola.
scene-october_conkers-b = Espalhar alvos
scene-october_conkers-b-then = { $name } posiciona um balde, uma tampa de lixeira e um regador. Tum, tchá, plim. Um crítico musical que ia passando diz que é o melhor trabalho da árvore em anos.

scene-november_leaf = Resta uma folha na maior árvore do parque, e o zelador não pode guardar o rastelo enquanto ela não cair. Ele trouxe um banquinho. { $name } se junta a ele.
scene-november_leaf-a = Tentar pegar a folha
scene-november_leaf-a-then = Lá vem ela, esquerda, direita, esquerda, com { $name } dançando embaixo. Como não toca o chão, fica com vocês. O zelador não sabe dizer se o outono acabou.
scene-november_leaf-b = Esperar com ele
scene-november_leaf-b-then = Ele tem uma garrafa térmica e um cobertor a mais. Em algum momento a folha cai, e nem ele nem { $name } veem motivo para tocar no assunto.

scene-november_hedgehog = Um ouriço foi se deitar debaixo da sua cerca viva para hibernar. É a terceira vez que ele levanta para pedir alguma coisa. Ele olha para { $name }.
scene-november_hedgehog-a = Pôr na cama
scene-november_hedgehog-a-then = { $name } traz um golinho de água e mais uma folha, e confere se não há texugos atrás do vaso. Você deixa o portão entreaberto, do jeito que ele gosta.
scene-november_hedgehog-b = Contar história chata
scene-november_hedgehog-b-then = { $name } começa a encenar seus dez cochilos favoritos, em ordem. O ouriço apaga no segundo, e vai ter que esperar até março para saber o final.

scene-december_lights = O pisca-pisca vai de uma ponta à outra da rua, e nenhuma luz acende. Entre cinco mil lâmpadas, há uma frouxa. { $name } inclina a cabeça.
scene-december_lights-a = Dar um tapa na tomada
scene-december_lights-a-then = Todas acendem. Ligam também um chafariz, o rádio de alguém e um poste desativado antes de você nascer. { $name } segue em frente, sem dar explicações.
scene-december_lights-b = Seguir o fio
scene-december_lights-b-then = Depois de dois muros, uma guirlanda e uma rena, { $name } acha a lâmpada e dá um toquinho. A rua inteira faz “Ooh”.

scene-december_lanterns = Sua rua tem um costume: em dezembro, cada casa pendura uma lanterna de papel pintada com a melhor coisa do ano. { $name } aparece num número surpreendente delas.
scene-december_lanterns-a = Passar em cada casa
scene-december_lanterns-a-then = { $name } vai de porta em porta retribuir a gentileza. O rabugento do fim da rua jura que o desenho dele é uma batata, e depois dá a { $name } uma meia que ele mesmo tricotou.
scene-december_lanterns-b = Pintar a de vocês
scene-december_lanterns-b-then = Você segura o pincel e { $name } dirige. Sai uma tigela de comida, enorme, com uma figurinha atrás. Para você, é uma honra ter entrado.

scene-years_gate = Pela primeira vez, { $name } passa na sua frente na volta e entra no portão certo. Ninguém ensinou. Simplesmente mora aqui.
scene-years_gate-a = Entrar lado a lado
scene-years_gate-a-then = { $name } mostra a você a porta, o capacho e o cantinho bom onde bate sol. Você diz que adorou, e que vai ficar com a casa.
scene-years_gate-b = Dar mais uma volta
scene-years_gate-b-then = Agora que tem para onde voltar, { $name } vai um poste inteiro mais longe do que nunca. Confere duas vezes se o portão continua lá.

scene-years_gap = { $name } sempre entrou no parque pelo seu buraco particular na cerca viva. Hoje, só passa até a metade. É evidente que alguém anda diminuindo o buraco.
scene-years_gap-a = Forçar a passagem
scene-years_gap-a-then = Ouve-se um rangido e um ploc. { $name } chega ao parque maior do que nunca, vestindo boa parte da entrada.
scene-years_gap-b = Usar o portão
scene-years_gap-b-then = { $name } dá ré e entra pelo portão, como gente grande. Na volta, mostra o buraco a um coelhinho.

scene-years_name = “Bom dia, { $name }!”, diz o padeiro. A moça do correio e duas crianças dizem o mesmo. Cai a sua ficha: nenhum deles sabe como você se chama.
scene-years_name-a = Usar a influência
scene-years_name-a-then = Você menciona com quem está. Um sonho surge de baixo do balcão, e o ônibus espera. { $name } fica com os dois terços de praxe do sonho.
scene-years_name-b = Apresentar você
scene-years_name-b-then = { $name } empurra você para a frente, com um olhar de incentivo. Todos são muito gentis. Sua próxima encomenda vem endereçada a “Aquela pessoa que anda com { $name }”.

scene-years_puppy = Um cachorrinho muito novo se recusa a passar pela lixeira que um dia apavorou { $name }. Ele ergue os olhos para essa figura sábia e vivida, que com certeza nunca teve medo de nada.
scene-years_puppy-a = Passar com firmeza
scene-years_puppy-a-then = { $name } passa sem nem olhar, e o filhote vai atrás, em adoração. Só você repara quem foi que ficou do lado da lixeira: você.
scene-years_puppy-b = Admitir tudo
scene-years_puppy-b-then = { $name } mostra a ele a moita certa para se esconder. A dupla vigia a lixeira até o filhote concluir que alguém ali precisa ter coragem.

scene-years_alike = Você e { $name } param no mesmo meio-fio, inclinam a cabeça do mesmo jeito e soltam o mesmo suspiro. Uma vizinha pergunta quem pegou de quem.
scene-years_alike-a = Negar tudo
scene-years_alike-a-then = Vocês se empertigam, fungam e saem pisando duro com o mesmo pé. Na esquina, olham para trás ao mesmo tempo para ver se funcionou.
scene-years_alike-b = Trocar de vez
scene-years_alike-b-then = Você investiga uma moita enquanto { $name } espera, olha para o céu e diz algo como “Vamos logo”. Ao se despedir, a vizinha faz cafuné na cabeça errada.

scene-years_path = Tantos passeios abriram uma trilha no parque, com uma voltinha em cada lugar onde { $name } costumava se distrair. O zelador veio incluí-la na planta oficial.
scene-years_path-a = Pedir um banco
scene-years_path-a-then = Ele é instalado onde vocês param hoje em dia, fingindo admirar a vista. O zelador dá a { $name } a primeira cópia do mapa, com as migalhas assinaladas.
scene-years_path-b = Criar mais uma volta
scene-years_path-b-then = { $name } já não tem a mesma pressa, mas faz uma curva que é uma beleza. Por gerações, gente atrasada para o trabalho vai dar essa volta sem saber por quê.

scene-years_anniversary = Faz mais ou menos um ano que você passou por esta rua com { $name } pela primeira vez. No ponto onde vocês pararam naquele dia, { $name } para e olha para você.
scene-years_anniversary-a = Agradecer
scene-years_anniversary-a-then = Você tinha um discurso pronto, mas não consegue passar de “{ $name }”. Essa sempre foi a parte que mais agradou.
scene-years_anniversary-b = Começar o ano dois
scene-years_anniversary-b-then = { $name } respira fundo e parte, pela mesma rua, passando pelas mesmas lixeiras. Mal pode esperar para mostrar tudo a você.

scene-years_friend = Lá do outro lado do parque, { $name } avista um pet com quem já brincou. O pet também avistou { $name }. Você e a pessoa que está com ele se preparam para o impacto.
scene-years_friend-a = Correr para o abraço
scene-years_friend-a-then = A corrida é tanta que erram o alvo, e cada pet faz festa para o humano do outro. São precisas mais três passadas para acertar quem é de quem.
scene-years_friend-b = Agir naturalmente
scene-years_friend-b-then = A dupla vai parar no mesmo banco, olhando para lados opostos. Algo desliza de um lado para o outro. Você e a outra pessoa conferem seus sanduíches.

scene-years_parcel = Na sua porta há um presente de um pet amigo: uma bola muito usada, claramente a melhor que ele tinha. { $name } entende que isso pede retribuição.
scene-years_parcel-a = Mandar meio biscoito
scene-years_parcel-a-then = { $name } guarda a bola e sai com metade do seu melhor biscoito. Na esquina, um quarto já parece mais elegante. O amigo fica muito comovido com o farelo.
scene-years_parcel-b = Mandar um galho enorme
scene-years_parcel-b-then = Vocês precisam carregar em dupla, e o trânsito tem que parar. O amigo adora. Quem mora com ele pergunta se esse poderia ser o último presente.

scene-years_trick = Por uma fresta da cerca, você flagra { $name } ensinando seu truque a seis pombos. Está usando a sua voz, os seus gestos e a sua pausinha de decepção.
scene-years_trick-a = Assistir em silêncio
scene-years_trick-a-then = Um pombo quase acerta, e { $name } faz a maior festa, igualzinho a você. Você não sabia que fazia uma dancinha.
scene-years_trick-b = Entrar na turma
scene-years_trick-b-then = Você ocupa seu lugar no fim da fileira e dá o seu melhor. Fica em quinto, e ganha um pedaço do seu próprio biscoito.

scene-years_garment = Alguém viu o que { $name } está usando. Hoje a mesma peça está em dois vira-latas caramelo, um bebê e a estátua do fundador. Virou moda.
scene-years_garment-a = Usar ao contrário
scene-years_garment-a-then = { $name } faz um pequeno ajuste e segue o passeio. Atrás de vocês há um silêncio, depois um farfalhar, depois alguém buscando uma escada para a estátua.
scene-years_garment-b = Não mudar nada
scene-years_garment-b-then = A moda passa, e logo agora que ficou confortável. Na segunda volta { $name } já saiu de moda, e na terceira é um clássico.
