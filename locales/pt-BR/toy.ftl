toy-ball-1 = Você joga a bola, e { $name } traz uma batata. Você joga a batata, e recebe a bola.
toy-ball-2 = { $name } manda a bola para debaixo do sofá. A brincadeira, pelo visto, é assistir a você pegar.
toy-ball-3 = Você e { $name } jogam tênis sem rede, sem raquete e sem linhas. Ainda assim, discutem se a bola foi dentro.

toy-yarn-1 = Você enrola o novelo enquanto { $name } desenrola. É emprego estável para dois.
toy-yarn-2 = { $name } passa a lã três vezes pelas cadeiras e uma por entre as suas pernas. Mais duas carreiras e você vira um casaquinho.
toy-yarn-3 = Você segue a lã pela casa toda à procura de { $name }, que vem logo atrás, seguindo a lã também.

toy-balloon-1 = O balão não pode cair no chão. Você e { $name } dão conta disso, embora quase todo o resto caia.
toy-balloon-2 = Você esfrega o balão na blusa, e ele se apega a { $name }. Agora são inseparáveis.
toy-balloon-3 = Você enche o balão e solta. { $name } repete o trajeto exato, com barulho e tudo.

toy-bone-1 = Você esconde o osso, e { $name } acha reparando para onde você evita olhar.
toy-bone-2 = A partir de um único osso, você e { $name } reconstituem o dinossauro inteiro. O resto dele era de almofada.
toy-bone-3 = { $name } rege com o osso, e você é a orquestra. Leva duas broncas por acelerar.

toy-die-1 = Você rola o dado, e { $name } senta em cima. Só resta acreditar quando diz que você perdeu.
toy-die-2 = Ganha quem tirar o maior. { $name } tira um, e alega que aquela é, de longe, a maior bolinha.
toy-die-3 = { $name } rola o dado pela mesa, pelo corredor e escada abaixo. Vocês descem para saber o resultado.

toy-crayon-1 = Você posa para um retrato. { $name } só tem o giz vermelho, então parece que você esqueceu o protetor solar.
toy-crayon-2 = Você desenha o contorno de { $name }, que não para de girar para ver. O resultado é um círculo.
toy-crayon-3 = Você desenha um labirinto, e { $name } resolve desenhando uma porta.

toy-spoon-1 = Você e { $name } apostam uma corrida de ovo na colher. O ovo dispara logo no começo e chega sozinho.
toy-spoon-2 = { $name } bate com a colher em tudo na cozinha, para ouvir a nota de cada coisa. Você é um “ai” bemol.
toy-spoon-3 = Você se ajoelha, e { $name } lhe concede um ducado com um toque de colher. Suas terras vão até a torradeira.

toy-pawn-1 = Você avança o peão uma casa. { $name } pensa dez minutos, e o avança para fora da mesa.
toy-pawn-2 = Você e { $name } escoltam o peão até o último ladrilho da cozinha. De agora em diante, o tratamento é Vossa Majestade.
toy-pawn-3 = Você esconde o peão em uma das mãos. { $name } insiste na vazia até você ceder e passar o peão para ela.

toy-duck-1 = { $name } interroga o pato de borracha enquanto você aperta. Ele confessa tudo.
toy-duck-2 = Você afunda o pato na água e solta. { $name }, que queria ver de perto, vê de muito perto.
toy-duck-3 = Você e { $name } explicam as regras ao pato de borracha e, no meio da explicação, percebem onde estava o erro.

toy-boat-1 = { $name } comanda o barquinho na travessia da pia. Você é o vento, e recebe ordens de maneirar.
toy-boat-2 = Você e { $name } despacham um barquinho de uvas para a outra margem do tanque. A parte de sempre some na alfândega.
toy-boat-3 = { $name } inaugura o barquinho com um discurso, e você é a banda. Ele chega ao ralo antes do fim da cerimônia.

toy-teddy-1 = { $name } luta com o ursinho, e você apita. O ursinho vence por duas quedas a uma.
toy-teddy-2 = Você e { $name } lançam o ursinho em um paraquedas de lenço. Ele desce sorrindo, então pode ir de novo.
toy-teddy-3 = Você conta até vinte enquanto { $name } e o ursinho se escondem. O ursinho segura o riso muito melhor.

toy-drum-1 = Você rufa o tambor. { $name }, sentindo que a ocasião pede alguma coisa, espirra.
toy-drum-2 = Você batuca um ritmo, e { $name } responde. Dali a pouco, o vizinho também.
toy-drum-3 = { $name } põe feijões sobre o tambor, e você dá uma boa batida. O segundo tempo da brincadeira demora bem mais.

toy-kite-1 = Você corre com a pipa enquanto { $name } grita palpites. A pipa fica conhecendo o gramado a fundo.
toy-kite-2 = Você empina a pipa e deixa { $name } segurar a linha. Depois, você segura { $name }.
toy-kite-3 = { $name } manda um bilhete pela linha da pipa. Quando você recolhe, alguém corrigiu a ortografia.

toy-yoyo-1 = Você joga o ioiô, e ele volta sozinho. Para { $name }, isso é tirar o emprego de pets honestos.
toy-yoyo-2 = { $name } acompanha o sobe e desce do ioiô com tanta atenção que concorda com tudo o que você diz.
toy-yoyo-3 = Você mostra a { $name } uma manobra de ioiô chamada Volta ao Mundo. Logo vocês inventam outra, chamada Traz a Tesoura.

toy-trumpet-1 = { $name } sopra a trombeta com toda a força, e sai uma meia. Na sua vez, o som melhora muito.
toy-trumpet-2 = Você toca a trombeta sempre que { $name } entra na sala. De repente, surgem muitos assuntos a resolver no corredor.
toy-trumpet-3 = Você aperta os pistões enquanto { $name } sopra. Ao longe, uma vaca responde.

toy-mask-1 = Você põe a máscara, e { $name } conta tudo sobre você àquela pessoa desconhecida. Até que você se sai bem.
toy-mask-2 = { $name } põe a máscara na nuca, e passa a brincadeira chegando enquanto vai embora.
toy-mask-3 = Você e { $name } montam uma peça com nove papéis e uma máscara. A cena da multidão é exaustiva.

toy-telescope-1 = { $name } olha para você pelo lado errado do telescópio, e parte na longa viagem ao seu encontro.
toy-telescope-2 = Você e { $name } descobrem um planeta pelo telescópio, e escolhem o nome. Ele sai com um paninho.
toy-telescope-3 = Vocês brincam de “estou vendo uma coisa” com o telescópio. { $name } ganha com uma coisa da cidade vizinha.
