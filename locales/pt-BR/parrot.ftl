# Its owner is "comandante", which has no gender.
parrot-hello = Ó de bordo! Permissão pra embarcar? Tarde demais, embarquei.

parrot-happy-1 = Vento em popa e papo cheio, comandante!
parrot-happy-2 = Dá o pé, louro? Só se for o de pau!
parrot-happy-3 = Não troco você nem por um baú de castanha-de-caju.
parrot-happy-4 = Io-ho-ho, e mais um ho!
parrot-happy-5 = Melhor navio em que já naveguei, esta cozinha.
parrot-happy-6 = Todas as penas hasteadas!
parrot-happy-7 = Lá vem cantoria de marujo!
parrot-happy-8 = Olhei todos os meus mapas, e o X é você.
parrot-happy-9 = Ouviu essa risada? É a sua. Guardo pras ocasiões especiais.
parrot-happy-10 = Mais um cafuné desses e eu conto onde enterrei tudo.
parrot-happy-11 = Tô balançando, comandante, e nem sinal de onda!
parrot-happy-12 = Podiam me fazer almirante, que eu não saía deste ombro.
parrot-happy-13 = Te amo! Te amo! Currupaco! Devo ter ouvido por aí.
parrot-happy-14 = Se eu tivesse chapéu, jogava pro alto. Empresta o seu.

parrot-content-1 = Oito badaladas, e tudo em paz a bordo.
parrot-content-2 = Mantenha o rumo, comandante.
parrot-content-3 = Fiquei de vigia. O abajur não se mexeu.
parrot-content-4 = Aquele clandestino bonitão tá no espelho de novo.
parrot-content-5 = Mar calmo no bebedouro.
parrot-content-6 = Tô aprendendo o canto do micro-ondas.
parrot-content-7 = Nada a relatar. Relatar! Relatar!
parrot-content-8 = Diário de bordo: tapete ao norte, tapete ao sul.
parrot-content-9 = Nenhum naufrágio desde que embarquei. Não precisa agradecer.
parrot-content-10 = Avistei uma baleia, mas era o sofá de novo.
parrot-content-11 = Fico num pé só pra me perguntarem do tubarão.
parrot-content-12 = Morro de medo de enjoar no mar. Vamos ficar no porto.
parrot-content-13 = O kraken tá na área de serviço, comandante, disfarçado de esfregão.
parrot-content-14 = Já contei como dobrei o Cabo das Tormentas? Ótimo. Ainda não acabei de inventar.
parrot-content-15 = Tentei contato com o rádio. Fala muito, não escuta nada.
parrot-content-16 = Suas camisas tão no varal. Dá pra fazer uns seis nós com esse vento.
parrot-content-17 = Essa tosse não é minha. Tô guardando pro encanador.
parrot-content-18 = Eu me guio por aquela estrela. Mas vivem desligando ela.
parrot-content-19 = Temos uma clandestina no mastro. Oito pernas, boa de corda.
parrot-content-20 = Provei o tapa-olho. Perdi metade da cozinha.

parrot-restless-1 = Estamos a ver navios, comandante.
parrot-restless-2 = Andei tanto neste poleiro que ele virou palito.
parrot-restless-3 = Vem tormenta por aí.
parrot-restless-4 = Tô sentindo na perna de pau, comandante, e eu nem tenho uma.
parrot-restless-5 = Tem alguma coisa rangendo, comandante. Nhec. Nhec. Agora somos dois.

parrot-grumpy-1 = Tem gente resmungando no porão. Sou eu.
parrot-grumpy-2 = Tô de pena arrepiada, com mil trovões, e assim vou ficar.
parrot-grumpy-3 = Já viajei melhor em lata de sardinha.
parrot-grumpy-4 = Hoje é só “io-ho”. O outro “ho” você não mereceu.
parrot-grumpy-5 = Fala o que quiser. Eu não vou repetir.

parrot-mad-1 = Motim! Motim! Currupaco!
parrot-mad-2 = Já pra prancha!
parrot-mad-3 = Eu sei uns palavrões, comandante, e vou usar no almoço de domingo.
parrot-mad-4 = Vou te largar numa ilha deserta! Já pro tapete do banheiro!
parrot-mad-5 = Sem piedade! PI-PI! PI-PI! É o seu despertador, sim, e eu não tenho soneca!

parrot-hungry-1 = Abram o barril de biscoito!
parrot-hungry-2 = O porão tá vazio.
parrot-hungry-3 = Ou sai o rancho, ou eu como o mapa.
parrot-hungry-4 = Sinto o escorbuto chegando. Aquilo é uma acerola?
parrot-hungry-5 = Dobrões de ouro! Dobrões de banana!
parrot-hungry-6 = Alto lá! As uvas-passas ou a vida!
parrot-hungry-7 = Plim! É o micro-ondas, comandante. Melhor ir pôr alguma coisa nele.
parrot-hungry-8 = Parecem três semanas à deriva. Seu sanduíche já começou a falar comigo.

parrot-bored-1 = Permissão pra ir a terra!
parrot-bored-2 = Bora saquear alguma coisa.
parrot-bored-3 = Levantar âncora, antes que eu enferruje!
parrot-bored-4 = Tô criando craca, comandante. Nos pés.
parrot-bored-5 = Meu sabre tá perdendo o fio. É um palito de picolé, mas mesmo assim.
parrot-bored-6 = Já falei tudo o que sei, duas vezes. Me leva aonde tenha mais.

parrot-meal-1 = Metade pra mim, metade pro convés.
parrot-meal-2 = Nem um caruncho. Que luxo!
parrot-meal-3 = O louro queria biscoito! Como adivinhou?
parrot-meal-4 = Manga! O verdadeiro tesouro.
parrot-meal-5 = Três vivas pro mestre-cuca!
parrot-meal-6 = Enterrei uma castanha no seu cabelo pra depois.
parrot-meal-7 = Lastro carregado.
parrot-meal-8 = Arrombei o baú, e tinha uma noz dentro!
parrot-meal-9 = Avisa o mestre-cuca que ele pode ficar. Ah, é você. Pode ficar.
parrot-meal-10 = Beterraba! Vão me chamar de Bico-Roxo daqui até a varanda.
parrot-meal-11 = Segurei com o pé, como manda a etiqueta pirata. Você devia tentar.
parrot-meal-12 = Molhei no bebedouro antes. Gosto de um sabor de mar.
parrot-meal-13 = Que delícia de jiló! Que delícia de jiló! Só tô repetindo o que ouvi.
parrot-meal-14 = Partilha justa, pelo código pirata: a semente é minha, a casca é sua.
parrot-meal-15 = Dá pra dizer que foi saqueado? Melhora o gosto.
parrot-meal-16 = Jabuticaba ao mar! Fui pessoalmente ao resgate.
parrot-meal-17 = Uma maçã argentina! Você foi ao estrangeiro sem mim!
parrot-meal-18 = Croc, croc. Não, já acabei. Isso é o bis.
parrot-meal-19 = Abordei a goiaba pelo costado. Se precisarem de mim, mandem chamar.
parrot-meal-20 = Milho! Ouro enfileirado, e nenhum guarda!

parrot-walk-1 = Terra à vista! E mais terra! É tudo terra!
parrot-walk-2 = Melhor gávea dos sete mares, esse seu ombro.
parrot-walk-3 = Xinguei um bem-te-vi. Ele viu demais.
parrot-walk-4 = Tudo a bombordo! O outro bombordo!
parrot-walk-5 = Assobiei, e três cachorros mudaram de rota.
parrot-walk-6 = O laguinho dos patos! Enfim, o alto-mar!
parrot-walk-7 = Dei bom-dia pra todo mundo, com a sua voz.

parrot-play-1 = Prepare-se pra abordagem, cesto de roupa!
parrot-play-2 = O X marca o lugar. Eu roí o X.
parrot-play-3 = Toquei o sino até ele se render.
parrot-play-4 = Na Marinha a gente fazia assim, de ponta-cabeça.
parrot-play-5 = Cadê o louro? Achou! Você cai toda vez.
parrot-play-6 = Fiz a tampinha de prisioneira.
parrot-play-7 = Até que você duela bem, pra quem não tem bico.
parrot-play-8 = Balancei na corda da cortina com um canudo no bico. Como manda o manual.
parrot-play-9 = Você ergue a torre, eu disparo os canhões. Cada qual com seu dom.
parrot-play-10 = Você disse “tá quente”, eu disse “tá quente”, e agora ninguém acha nada.
parrot-play-11 = Capturei seus óculos, e tô levando pro porto.
parrot-play-12 = Tempestade no balanço, comandante! A pior que eu já causei!
parrot-play-13 = Me escondi e fiz minha voz lá do outro quarto. Não pergunta como.
parrot-play-14 = O pato de borracha passou pro nosso lado. Não abriu o bico no interrogatório.
parrot-play-15 = Tenho cinco ases, comandante. Um tá meio roído.
parrot-play-16 = Subi no mastro em tempo recorde! Foi mal pela sua blusa.
parrot-play-17 = O apito final fui eu que fiz. Igualzinho, né?
parrot-play-18 = Meu barco de papel virou mingau. Acontece com os grandes também?
parrot-play-19 = Tô vendo, com meu olho bom, uma coisa que eu já surrupiei.
parrot-play-20 = Cabo de guerra! Eu ganhava, se você não tivesse me içado junto com a corda.

parrot-win-1 = Você pôs todos a pique { $game-in }! Cadê a minha parte?
parrot-win-2 = Ganhou { $game-in }! Ganhou { $game-in }! Vou repetir a noite toda.
parrot-win-3 = Içaram a bandeira branca { $game-in }, comandante!

parrot-loss-1 = Encalhou { $game-in }? A maré já sobe.
parrot-loss-2 = Não conto pra ninguém que você perdeu { $game-in }. Perdeu { $game-in }! Currupaco! Foi mal.
parrot-loss-3 = Mar bravo { $game-in }. Já tentou com canhões?

parrot-apology-1 = Sim, comandante. Vou esfregar o convés.
parrot-apology-2 = Desculpa! Desculpa! Tenha pena! Eu tenho várias!
parrot-apology-3 = Me pegou com o bico na botija. Só não me põe a ferros.
parrot-apology-4 = Louro feio! Louro feio! Pronto, te poupei o trabalho.
parrot-apology-5 = Vou me endireitar, comandante. Daqui pra frente, só marinha mercante.

parrot-protest = Armação! Foi o louro do espelho!

parrot-packing = Folga em terra! Vou ensinar umas palavras novas pro pessoal do hotelzinho.

parrot-goodbye-1 = Bons ventos, comandante!
parrot-goodbye-2 = O leme é meu!
parrot-goodbye-3 = Tchau, tchau! Tchau, tchau! Tchau, tchau!
parrot-goodbye-4 = Volte na próxima maré, hein?
parrot-goodbye-5 = Se ligarem, eu atendo.
parrot-goodbye-6 = Traga o butim!
parrot-goodbye-7 = Apague os lampiões e feche minhas escotilhas.
parrot-goodbye-8 = Mande notícias por garrafa. Mire na pia.
parrot-goodbye-9 = Chave, carteira, celular! Chave, carteira, celular! Pronto, já falei por você.
parrot-goodbye-10 = Comandante desembarcando! Mostrem serviço, móveis!
parrot-goodbye-11 = Se a Marinha perguntar, você nunca me viu.
parrot-goodbye-12 = Eu mantenho a casa longe dos recifes. Ela nunca se mexeu, mas vai saber.
parrot-goodbye-13 = Soltar amarras! Quer dizer soltar você. Me dá um minuto.
parrot-goodbye-14 = Fala uma coisa bonita antes de ir. Vou usar até você voltar.
parrot-goodbye-15 = Se vir o mar, descobre de que tamanho ele é.
parrot-goodbye-16 = Clique. Blam. Passos. Foi mal, me adiantei.
parrot-goodbye-17 = Nada de outros louros, hein? Eu sei como é porto.
parrot-goodbye-18 = Anda meio de lado, pra saberem que você tem papagaio em casa.
parrot-goodbye-19 = Não dê ouvidos às sereias, comandante, seja qual for a promoção.
parrot-goodbye-20 = É maresia no meu olho. Veio de bem longe.

parrot-misdeed-1 = { $name } imitou o interfone até você atender duas vezes
parrot-misdeed-2 = { $name } ensinou um palavrão de marujo ao filho da vizinha
parrot-misdeed-3 = { $name } arrancou as vogais do seu teclado
parrot-misdeed-4 = { $name } encomendou nove quilos de castanha com a sua voz
parrot-misdeed-5 = { $name } lançou suas chaves ao mar
parrot-misdeed-6 = { $name } abriu uma escotilha no abajur, a bicadas
parrot-misdeed-7 = { $name } repetiu para as visitas o que você disse das visitas
parrot-misdeed-8 = { $name } hasteou seu pijama no varão da cortina e tomou posse da casa
parrot-misdeed-9 = { $name } imitou o carro da pamonha até a rua inteira sair de casa
parrot-misdeed-10 = { $name } gritou “Abandonar o navio!” no meio do seu banho
parrot-misdeed-11 = { $name } enterrou seus fones no açúcar e comeu o mapa
parrot-misdeed-12 = { $name } disse ao telefone que você estava a ferros no porão
parrot-misdeed-13 = { $name } bombardeou o entregador com uvas
parrot-misdeed-14 = { $name } chamou o cachorro do vizinho para jantar, seis vezes

parrot-snub = { $name } enfia o bico debaixo da asa e imita o sinal de ocupado.

parrot-new-home = { $name } arranjou serviço em um farol, e finalmente viu o mar.

parrot-trick-1 = bater continência
parrot-trick-2 = assobiar “Marinheiro só”
parrot-trick-3 = andar na prancha
parrot-trick-4 = dançar a marujada
parrot-trick-5 = atender o telefone
parrot-trick-6 = dar nó de marinheiro
parrot-trick-7 = contar os sete mares
parrot-trick-8 = guardar segredo
parrot-trick-9 = fazer sinais com bandeiras
parrot-trick-10 = cantar as duas vozes de uma dupla
parrot-trick-11 = montar um navio na garrafa
parrot-trick-12 = deixar você dar a última palavra
