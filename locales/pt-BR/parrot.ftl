# Its owner is "comandante", which has no gender.
parrot-hello = Ó de bordo! Permissão pra embarcar? Tarde demais, embarquei.

parrot-happy-1 = Vento em popa e papo cheio, comandante!
parrot-happy-2 = Dá o pé, louro? Só se for o de pau!
parrot-happy-3 = Não troco você nem por um baú de castanha-de-caju.
parrot-happy-4 = Io-ho-ho, e mais um ho!
parrot-happy-5 = Melhor navio em que já naveguei, esta cozinha.
parrot-happy-6 = Todas as penas hasteadas!
parrot-happy-7 = Lá vem cantoria de marujo!

parrot-content-1 = Oito badaladas, e tudo em paz a bordo.
parrot-content-2 = Mantenha o rumo, comandante.
parrot-content-3 = Fiquei de vigia. O abajur não se mexeu.
parrot-content-4 = Aquele clandestino bonitão tá no espelho de novo.
parrot-content-5 = Mar calmo no bebedouro.
parrot-content-6 = Tô aprendendo o canto do micro-ondas.
parrot-content-7 = Nada a relatar. Relatar! Relatar!

parrot-restless-1 = Estamos a ver navios, comandante.
parrot-restless-2 = Andei tanto neste poleiro que ele virou palito.
parrot-restless-3 = Vem tormenta por aí.

parrot-grumpy-1 = Tem gente resmungando no porão. Sou eu.
parrot-grumpy-2 = Tô de pena arrepiada, com mil trovões, e assim vou ficar.
parrot-grumpy-3 = Já viajei melhor em lata de sardinha.

parrot-mad-1 = Motim! Motim! Currupaco!
parrot-mad-2 = Já pra prancha!
parrot-mad-3 = Eu sei uns palavrões, comandante, e vou usar no almoço de domingo.

parrot-hungry-1 = Abram o barril de biscoito!
parrot-hungry-2 = O porão tá vazio.
parrot-hungry-3 = Ou sai o rancho, ou eu como o mapa.
parrot-hungry-4 = Sinto o escorbuto chegando. Aquilo é uma acerola?
parrot-hungry-5 = Dobrões de ouro! Dobrões de banana!

parrot-bored-1 = Permissão pra ir a terra!
parrot-bored-2 = Bora saquear alguma coisa.
parrot-bored-3 = Levantar âncora, antes que eu enferruje!

parrot-meal-1 = Metade pra mim, metade pro convés.
parrot-meal-2 = Nem um caruncho. Que luxo!
parrot-meal-3 = O louro queria biscoito! Como adivinhou?
parrot-meal-4 = Manga! O verdadeiro tesouro.
parrot-meal-5 = Três vivas pro mestre-cuca!
parrot-meal-6 = Enterrei uma castanha no seu cabelo pra depois.
parrot-meal-7 = Lastro carregado.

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

parrot-win-1 = Você pôs todos a pique { $game-in }! Cadê a minha parte?
parrot-win-2 = Ganhou { $game-in }! Ganhou { $game-in }! Vou repetir a noite toda.
parrot-win-3 = Içaram a bandeira branca { $game-in }, comandante!

parrot-loss-1 = Encalhou { $game-in }? A maré já sobe.
parrot-loss-2 = Não conto pra ninguém que você perdeu { $game-in }. Perdeu { $game-in }! Currupaco! Foi mal.
parrot-loss-3 = Mar bravo { $game-in }. Já tentou com canhões?

parrot-apology-1 = Sim, comandante. Vou esfregar o convés.
parrot-apology-2 = Desculpa! Desculpa! Tenha pena! Eu tenho várias!
parrot-apology-3 = Me pegou com o bico na botija. Só não me põe a ferros.

parrot-protest = Armação! Foi o louro do espelho!

parrot-packing = Folga em terra! Vou ensinar umas palavras novas pro pessoal do hotelzinho.

parrot-goodbye-1 = Bons ventos, comandante!
parrot-goodbye-2 = O leme é meu!
parrot-goodbye-3 = Tchau, tchau! Tchau, tchau! Tchau, tchau!
parrot-goodbye-4 = Volte na próxima maré, hein?
parrot-goodbye-5 = Se ligarem, eu atendo.
parrot-goodbye-6 = Traga o butim!
parrot-goodbye-7 = Apague os lampiões e feche minhas escotilhas.

parrot-misdeed-1 = { $name } imitou o interfone até você atender duas vezes
parrot-misdeed-2 = { $name } ensinou um palavrão de marujo ao filho da vizinha
parrot-misdeed-3 = { $name } arrancou as vogais do seu teclado
parrot-misdeed-4 = { $name } encomendou nove quilos de castanha com a sua voz
parrot-misdeed-5 = { $name } lançou suas chaves ao mar
parrot-misdeed-6 = { $name } abriu uma escotilha no abajur, a bicadas
parrot-misdeed-7 = { $name } repetiu para as visitas o que você disse das visitas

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
