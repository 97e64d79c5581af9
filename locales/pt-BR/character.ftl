# Nothing here gives the owner a gender.

## Cosy

character-cosy-talk-1 = Já testei todas as almofadas da casa. Vou dar outra rodada, pra não cometer injustiça.
character-cosy-talk-2 = O cochilo foi tão bom que já reservei o mesmo pra amanhã.
character-cosy-talk-3 = Vem fazer nada comigo. Já adiantei uma parte.
character-cosy-talk-4 = O sofá tem um afundado com o meu formato exato. Obra minha, do começo ao fim.
character-cosy-talk-5 = Adoro a natureza. Combina tanto com uma janela.
character-cosy-talk-6 = Em algum lugar, alguém está passando um cafezinho. Isso me conforta muito.
character-cosy-talk-7 = Sonhei que estava dormindo. O dobro do descanso, pelo mesmo esforço.
character-cosy-talk-8 = De todas as coisas quentinhas desta casa, você é a que tem o melhor papo.
character-cosy-talk-9 = Um dia eu quero viajar. Falam muito bem da outra poltrona.
character-cosy-talk-10 = Silêncio um pouquinho. A chaleira está chegando na melhor parte.
character-cosy-talk-11 = Estou escrevendo minhas memórias. Até agora, só deu sopa.
character-cosy-talk-12 = Ah, toalhas recém-passadas. Macias, encorpadas, com um longo final de lavanda.

character-cosy-meal-1 = Você esquentou o pote. Não pense que eu não reparo nessas coisas.
character-cosy-meal-2 = Sempre deixo o melhor pedaço pro final. A apuração é que demora.
character-cosy-meal-3 = Cinco estrelas. E fica tão perto da minha cama.
character-cosy-meal-4 = Isso é um toque de noz-moscada? Não? Então tenho uma sugestão.
character-cosy-meal-5 = Deixa a louça pra depois. O pote tem direito às lembranças dele.
character-cosy-meal-6 = Fechei os olhos pra saborear. Vou aproveitar e deixar assim.
character-cosy-meal-7 = Que lugarzinho charmoso. Você mora em cima do restaurante?
character-cosy-meal-8 = Ah, isso me faz voltar no tempo. Até a refeição anterior.
character-cosy-meal-9 = Repare como o molho acompanha a cenoura sem jamais interrompê-la.
character-cosy-meal-10 = Foi um café atrasado ou uma janta adiantada? Vamos lançar como pesquisa.

character-cosy-play-1 = Minha parte preferida foi o intervalo.
character-cosy-play-2 = Agora, aquela de deitar e ver quem aguenta mais. Já aviso que sou profissional.
character-cosy-play-3 = Eu corri agorinha. Espero que alguém tenha anotado a data.
character-cosy-play-4 = O segredo é deitar onde a brincadeira vai terminar.
character-cosy-play-5 = Ah, então é assim que a gente se esquenta sem coberta. Que engenhoso.
character-cosy-play-6 = Ganhei um novo fôlego. Vou guardar pra semana que vem.
character-cosy-play-7 = Andei pensando nas regras. Será que cabe um misto-quente nelas?
character-cosy-play-8 = Reparou na minha tática? Eu era o obstáculo.
character-cosy-play-9 = Que final emocionante. Não dormi em nenhum pedaço.
character-cosy-play-10 = Você correu atrás e eu dei apoio moral. Que dupla.

character-cosy-walk-1 = Esta é a minha direção preferida.
character-cosy-walk-2 = O lado de fora é muito bem-feito. Só falta um teto.
character-cosy-walk-3 = Passei reto por seis ótimos lugares pra deitar. Que fique registrado.
character-cosy-walk-4 = Se der vontade de carregar alguma coisa, estou à disposição.
character-cosy-walk-5 = Será que a coberta perguntou por mim?
character-cosy-walk-6 = Não estou ficando pra trás. Estou deixando a paisagem apurar.
character-cosy-walk-7 = Um quilômetro inteiro! Vou fazer render.
character-cosy-walk-8 = Daqui eu sei o caminho. No cheiro de pão, vira à esquerda.
character-cosy-walk-9 = Pronto, já tenho com o que sonhar até domingo.
character-cosy-walk-10 = Vai na frente e põe a água do café. Eu chego lá pela segunda xícara.
character-cosy-walk-11 = É bom sair de vez em quando. Realça o sabor do sofá.
character-cosy-walk-12 = Da próxima vez, a gente faz o mesmo passeio, só que você me conta.

character-cosy-goodbye-1 = Eu te acompanho até a porta. Com os olhos.
character-cosy-goodbye-2 = Leva um casaquinho. Esse não, que eu estou dentro.
character-cosy-goodbye-3 = Se ligarem, estou em reunião com o travesseiro.
character-cosy-goodbye-4 = Na passagem, ajeita essa ponta da coberta. Perfeito. Você tem o dom.
character-cosy-goodbye-5 = Se o seu caminho passar por uma padaria, pense em mim.
character-cosy-goodbye-6 = Fiz as contas. Você volta em só cinco cochilos.
character-cosy-goodbye-7 = Considere que estou acenando.
character-cosy-goodbye-8 = Fecha a porta rapidinho, meu bem. Acabei de deixar o ar no ponto.
character-cosy-goodbye-9 = Vê se almoça direito. Eu vou perguntar o que foi.
character-cosy-goodbye-10 = Precisa mesmo ir? Você estava fazendo peso na outra ponta do sofá.

character-cosy-greeting-1 = Um monte de cobertas boceja, e descobre-se que é { $name }.
character-cosy-greeting-2 = { $name } assiste ao forno como se fosse novela.
character-cosy-greeting-3 = { $name } saiu há uma hora para receber você, e já chegou ao tapete.
character-cosy-greeting-4 = Você encontra { $name } dormindo sobre o livro de receitas, aberto nos pudins.
character-cosy-greeting-5 = { $name } abre um olho e, como é você, abre o outro.
character-cosy-greeting-6 = A bolsa de água quente esfriou, e { $name } está retribuindo o favor.
character-cosy-greeting-7 = { $name } chega para lá para você sentar, ou pelo menos faz o barulho.
character-cosy-greeting-8 = { $name } tem o desenho do crochê da almofada marcado em um lado inteiro.

character-cosy-misdeed-1 = { $name } tirou o miolo do pão e se mudou para dentro
character-cosy-misdeed-2 = { $name } provou uma pontinha de cada biscoito da lata
character-cosy-misdeed-3 = { $name } aumentou o aquecedor até as velas fazerem reverência
character-cosy-misdeed-4 = { $name } levou seu edredom de madrugada, um centímetro por vez
character-cosy-misdeed-5 = { $name } enterrou o despertador na farinha
character-cosy-misdeed-6 = { $name } dormiu no chapéu da visita e não quis devolver
character-cosy-misdeed-7 = { $name } desfiou sua blusa de lã para chegar à parte quentinha
character-cosy-misdeed-8 = { $name } pôs um queijo para curar debaixo do seu travesseiro

character-cosy-daily-1 = Já acabou? E sem levantar. Esse é o meu tipo de esporte.
character-cosy-daily-2 = Você esquentou de tanto pensar. Não se mexe, que eu vou encostar.
character-cosy-daily-3 = Sai um fresquinho todo dia? Que nem pão. Aprovo.
character-cosy-daily-4 = Consultei o travesseiro por você. Espero que tenha chegado alguma coisa aí.

character-cosy-trophy-1 = Um mês de trabalho, e te dão uma taça sem nada dentro. Vamos tentar com pudim.
character-cosy-trophy-2 = O título é seu! Eu aplaudiria de pé, mas na horizontal a emoção é mais profunda.

## Bold

character-bold-talk-1 = Estive atrás da geladeira. O mundo não está preparado para o que eu vi.
character-bold-talk-2 = O mapa acaba no banheiro. Eu não pretendo parar ali.
character-bold-talk-3 = Subi o grande rio até a nascente. São duas: a quente e a fria.
character-bold-talk-4 = Eu rio na cara do perigo! Ando treinando, pra quando aparecer algum.
character-bold-talk-5 = Dei seu nome a uma montanha. Você deve conhecer como roupa pra passar.
character-bold-talk-6 = Dei a volta completa na mesa e posso confirmar: a gente chega aonde começou.
character-bold-talk-7 = Dormi a teto aberto, só com duas cobertas e a minha astúcia.
character-bold-talk-8 = Mantive minha posição diante do aspirador. Várias posições, em vários cômodos.
character-bold-talk-9 = Sabia que tem mais lá fora atrás do lá fora que a gente já viu?
character-bold-talk-10 = Deixo sempre uma mochila pronta. Dentro tem uma mochila menor, pra emergências.
character-bold-talk-11 = Nasci pra aventura. De lá pra cá, tem sido bastante espera.
character-bold-talk-12 = De todas as minhas descobertas, você é a melhor. E estava bem ali, dando sopa!

character-bold-meal-1 = Alcancei o fundo do pote. Tem o desenho de um pato lá embaixo.
character-bold-meal-2 = Eram mantimentos pra três semanas. Anota aí que foi uma emboscada.
character-bold-meal-3 = Eu não sabia o que era a parte verde, então entrei por ali.
character-bold-meal-4 = Esse prato eu ataquei pela face norte.
character-bold-meal-5 = É incrível o que se faz com uma simples cozinha de campanha e luz elétrica.
character-bold-meal-6 = Uma ervilha se separou do grupo. Vou atrás dela.
character-bold-meal-7 = Quem explora come o que a terra dá. Agradeça à terra por já mandar picadinho.
character-bold-meal-8 = Atravessei a refeição inteira me guiando pela lâmpada da cozinha.
character-bold-meal-9 = Então esta é a iguaria local! E como o seu povo chama isso?
character-bold-meal-10 = O caldo era mais fundo do que parecia, mas achei onde dava pé.

character-bold-play-1 = Bom treino. Se isso acontecer na selva, já sabemos o que fazer.
character-bold-play-2 = Eu não me escondi atrás de você. Estava cobrindo a retaguarda.
character-bold-play-3 = De novo, mas agora o tapete é uma geleira.
character-bold-play-4 = Conta exatamente como foi, só põe umas onças.
character-bold-play-5 = Eu olhei antes de pular! Quer dizer, durante.
character-bold-play-6 = As chances eram péssimas. Dá pra piorar da próxima vez?
character-bold-play-7 = Eu nunca me rendo. Só deito, às vezes, de frente pro inimigo.
character-bold-play-8 = Fora dos limites, é? E como é por lá?
character-bold-play-9 = Você mostrou sangue-frio ali perto do pufe. Vai subir de patente.
character-bold-play-10 = Esse era o nível avançado? Não responde. Já contei a história.

character-bold-walk-1 = Saiu uma dupla e está voltando uma dupla. Minha melhor marca até hoje.
character-bold-walk-2 = Eu sempre soube onde a gente estava. Minha dúvida era com os outros lugares.
character-bold-walk-3 = Será que vão nos reconhecer em casa, depois de tanto tempo?
character-bold-walk-4 = Um quilômetro já foi. Quantos tem o mundo?
character-bold-walk-5 = Olho vivo. Muita grande expedição já acabou no degrau da entrada.
character-bold-walk-6 = O horizonte escapou de novo. Mas acho que ele está cansando.
character-bold-walk-7 = Vamos voltar pelo caminho mais longo? Pensei em passar pela Mongólia.
character-bold-walk-8 = Esqueci a bandeira, então finquei um olhar bem firme no lugar.
character-bold-walk-9 = Não vai ter multidão na nossa chegada. Pedi que não fizessem alarde.
character-bold-walk-10 = Diário da expedição: o chão continua.
character-bold-walk-11 = Por que sempre tem um caminho bem onde eu ia abrir uma trilha?
character-bold-walk-12 = Se perguntarem, aquele barulho que eu fiz era um sinal.

character-bold-goodbye-1 = Vai lá fora sem mim? Eu te treinei bem.
character-bold-goodbye-2 = Se você não voltar até amanhã, a equipe de resgate sou eu.
character-bold-goodbye-3 = Na dúvida, siga o Cruzeiro do Sul. Vale pra achar o ponto de ônibus.
character-bold-goodbye-4 = Eu cuido do acampamento. Na sua volta, talvez ele esteja em cima do guarda-roupa.
character-bold-goodbye-5 = Leva barbante. Ninguém nunca se arrependeu de um barbante.
character-bold-goodbye-6 = Se você chegar à beirada do mapa, guarda pra mim.
character-bold-goodbye-7 = Sem choro. Quem explora só acena com a cabeça. Mais uma vez. A última.
character-bold-goodbye-8 = Vamos acertar os relógios. Eu não tenho, então acerta o seu duas vezes.
character-bold-goodbye-9 = Se encontrar uma onça, diz que me conhece.
character-bold-goodbye-10 = Rende mais se a gente se dividir. Você olha o mundo, eu olho debaixo da cama.

character-bold-greeting-1 = { $name } saúda você do alto da estante, e é claro que sabe descer.
character-bold-greeting-2 = Um barbante atravessa o corredor, e na outra ponta está { $name }.
character-bold-greeting-3 = { $name } sai de baixo da escada, arrastando teias de aranha, e pergunta em que ano estamos.
character-bold-greeting-4 = Você chega bem a tempo de ver { $name } cruzar a cozinha a bordo de uma bandeja.
character-bold-greeting-5 = { $name } está em cima do atlas, com uma parte no Pacífico.
character-bold-greeting-6 = De escorredor na cabeça, { $name } está prestes a investigar um barulho.
character-bold-greeting-7 = { $name } armou um pano de prato no corredor, e dá as boas-vindas ao Acampamento Dois.
character-bold-greeting-8 = Do braço do sofá, { $name } avista você e anuncia um novo continente.

character-bold-misdeed-1 = { $name } subiu pela chaminé da churrasqueira e trouxe boa parte dela de volta
character-bold-misdeed-2 = { $name } fincou uma bandeira em um bolo de aniversário
character-bold-misdeed-3 = { $name } desceu a escada no cesto de roupa, com a roupa
character-bold-misdeed-4 = { $name } cavou um túnel até o vizinho e saiu no meio das alfaces
character-bold-misdeed-5 = { $name } deixou o congelador aberto para treinar para a Antártida
character-bold-misdeed-6 = { $name } marcou uma trilha pela casa com doce de leite
character-bold-misdeed-7 = { $name } embarcou sem passagem no carrinho de feira da vizinha
character-bold-misdeed-8 = { $name } fez o tanque transbordar para ter corredeiras

character-bold-daily-1 = Você entrou lá sem corda e sem mapa. Tem o meu respeito.
character-bold-daily-2 = Você voltou! Estava com o olhar distante de quem andou fazendo contas no deserto.
character-bold-daily-3 = Amanhã tem outro? Então não é um pico, é uma cordilheira!
character-bold-daily-4 = Era o mesmo pra todo mundo? Então temos que chegar mais cedo, antes que pisem em tudo.

character-bold-trophy-1 = O topo! O que dá pra ver daí de cima? É o mês que vem?
character-bold-trophy-2 = Um tesouro de verdade, e nem precisou cavar! Ele vai na frente em todas as expedições.

## Playful

character-playful-talk-1 = O que é, o que é? Por enquanto só tenho isso, mas não é um ótimo começo?
character-playful-talk-2 = Tô brincando de esconde-esconde com os vizinhos. Eles nem sabem como estão indo mal.
character-playful-talk-3 = Esta é a minha imitação de cadeira. Não senta, por favor. Eu sei, é perfeita.
character-playful-talk-4 = Escolha uma carta! Qualquer uma! Você vai ter que comprar o baralho.
character-playful-talk-5 = Piscou! Quatrocentos a zero pra mim.
character-playful-talk-6 = Inventei uma dança. A maior parte é pedir desculpa aos móveis.
character-playful-talk-7 = Que plateia linda! Você veio de qual caravana?
character-playful-talk-8 = Contei minha melhor piada pra geladeira. Ela até acendeu a luzinha.
character-playful-talk-9 = Eu sei fazer malabarismo! Já cheguei a uma bolinha.
character-playful-talk-10 = Quem falar primeiro perde. Ah, droga. Melhor de três?
character-playful-talk-11 = Tem um eu de ponta-cabeça na colher. Não sei como ele segura o riso.
character-playful-talk-12 = Tropecei na entrada, e fez tanto sucesso que vou manter no número.

character-playful-meal-1 = Olhe bem. Tem comida, não tem mais. Eu nunca revelo o truque.
character-playful-meal-2 = Dei uma voz pra cada pedacinho. No final ficou um climão.
character-playful-meal-3 = E quando acaba, vira chapéu!
character-playful-meal-4 = E agora, uma salva de palmas pra minha equipe, que abriu o pacote!
character-playful-meal-5 = Joguei cada pedaço pro alto e peguei. O teto também pegou um.
character-playful-meal-6 = Você disse pra não brincar com a comida, então eu só apitei o jogo.
character-playful-meal-7 = Esse soluço foi o bis.
character-playful-meal-8 = Comi em ordem alfabética. Quase tudo ficou no G, de gororoba.
character-playful-meal-9 = Duas ervilhas e uma vagem. Olha, o pote tava sorrindo! Comi a expressão dele.
character-playful-meal-10 = Da próxima vez, faz aviãozinho. Eu faço o aeroporto.

character-playful-play-1 = O placar tá nove a roxo. Tudo pode acontecer!
character-playful-play-2 = Regra nova: quem perguntar as regras tem que cantar todas.
character-playful-play-3 = Faço todas as minhas cenas sem dublê. Algumas de propósito.
character-playful-play-4 = Peraí, vou mostrar de novo em câmera lenta.
character-playful-play-5 = Isso foi o ensaio. Espera só pra ver com figurino.
character-playful-play-6 = Tá com você! Sem pressa. Não estraga.
character-playful-play-7 = Quero agradecer ao chão, que sempre me amparou.
character-playful-play-8 = Agora troca. Você faz eu, e eu digo “cuidado com o abajur”.
character-playful-play-9 = Ri tanto que esqueci de que lado eu tava. Parabéns pra nós.
character-playful-play-10 = Não dá pra parar agora, tô quase descobrindo do que a gente tá brincando!

character-playful-walk-1 = Não pisei em nenhuma linha da calçada. As que eu pisei eram café com leite.
character-playful-walk-2 = Corrida até em casa! Eu já comecei faz um tempo.
character-playful-walk-3 = Tô vendo uma coisa que começa com C. Isso, chão de novo. Você é fera.
character-playful-walk-4 = Acho que a turnê vai bem. Público difícil, esses postes.
character-playful-walk-5 = Você é o trem, e eu sou o aviso que ninguém entende.
character-playful-walk-6 = Vou fazer a volta de ré, que aí uma coisa anula a outra.
character-playful-walk-7 = Quando a gente for contar essa, faz uma pausa antes da minha parte.
character-playful-walk-8 = Se a gente acreditar, já é um bloco de carnaval.
character-playful-walk-9 = Fiz uma música de caminhada. Tem uma estrofe pra cada passo.
character-playful-walk-10 = Esquerda, direita, esquerda, direita. Quem escreveu isso? Vamos tentar esquerda, esquerda.
character-playful-walk-11 = Finge que não me conhece, e depois leva um susto porque a gente mora na mesma casa.
character-playful-walk-12 = Que cenário! E pensar que vão ter que desmontar tudo quando a gente sair.

character-playful-goodbye-1 = Vai se esconder. Eu conto até amanhã.
character-playful-goodbye-2 = É só o intervalo. Guarde o seu ingresso.
character-playful-goodbye-3 = Sai de novo, mas agora prende a manga na maçaneta. Confia em mim.
character-playful-goodbye-4 = Ganha quem der o último tchau. Já desmarquei meus compromissos.
character-playful-goodbye-5 = O que é, o que é: tem três rodas e cheira a sopa? Conto na volta! Até lá eu invento.
character-playful-goodbye-6 = Você foi demais! Fico em cartaz a semana toda! Eu moro aqui!
character-playful-goodbye-7 = Faz aquela de descer a escada atrás do sofá!
character-playful-goodbye-8 = Pode fechar a cortina? Sem isso, não posso agradecer ao público.
character-playful-goodbye-9 = Ninguém se mexe até você voltar! Você pode. Vai precisar.
character-playful-goodbye-10 = Adeus! Adeus para sempre! Exagerei? Então até já.

character-playful-greeting-1 = { $name } se escondeu atrás da cortina, e a cortina está tendo uma crise de riso.
character-playful-greeting-2 = { $name } faz uma entrada triunfal, não gosta, e sai para fazer outra.
character-playful-greeting-3 = Uma caixa desliza pelo chão, para aos seus pés, e dela sai { $name }.
character-playful-greeting-4 = Você flagra { $name } agradecendo os aplausos de uma fileira de sapatos.
character-playful-greeting-5 = { $name } vem derrapando dar oi, e dá, de passagem.
character-playful-greeting-6 = O chão é lava, e { $name } sente muito pelos seus pés.
character-playful-greeting-7 = { $name } se fantasiou de você, e quer saber de que é a sua fantasia.
character-playful-greeting-8 = { $name } está perdendo de dois a zero para o espelho, e agradece o intervalo.

character-playful-misdeed-1 = { $name } transformou a conta de luz em confete para o grande final
character-playful-misdeed-2 = { $name } jogou boliche com um melão e as taças boas
character-playful-misdeed-3 = { $name } desenhou bigode em todas as fotos da casa
character-playful-misdeed-4 = { $name } fez o truque de puxar a toalha da mesa, ou a primeira metade dele
character-playful-misdeed-5 = { $name } untou o corredor e inaugurou uma pista de patinação
character-playful-misdeed-6 = { $name } escondeu uma buzina debaixo de uma visita muito séria
character-playful-misdeed-7 = { $name } brincou de torta na cara sem perguntar de quem era a torta
character-playful-misdeed-8 = { $name } serrou seu melhor casaco ao meio antes de ler o resto do livro de mágica

character-playful-daily-1 = Faz de novo sua cara de pensar! Tô quase pegando.
character-playful-daily-2 = Eu narrei tudo, bem baixinho. A torcida era uma meia.
character-playful-daily-3 = Só uma vez por dia? Rápido, põe uma barba falsa e pede outra.
character-playful-daily-4 = Minha vez de dar o desafio! O que eu tô imitando? Não. Um rabanete.

character-playful-trophy-1 = Discurso! Discurso! Ah, tá bom, eu faço.
character-playful-trophy-2 = Você ganhou! Levanta a taça e dá a volta olímpica na cozinha. Eu faço o Maracanã.

## Gentle

character-gentle-talk-1 = Como você está? Não, a resposta longa. Até me acomodei pra ouvir.
character-gentle-talk-2 = Tenho feito companhia à samambaia. Ela não fala muito, mas acho que ajuda.
character-gentle-talk-3 = Pensei uma coisa boa de você, e aí vieram mais três.
character-gentle-talk-4 = Uso uma almofada diferente por dia, pra ninguém falar em preferência.
character-gentle-talk-5 = Tem uma aranha no box. Eu disse a ela que não precisa ter pressa.
character-gentle-talk-6 = Fundei um clube pras meias sem par. Duas estão se dando muito bem.
character-gentle-talk-7 = Será que alguém já perguntou à geladeira o que ela tanto cantarola?
character-gentle-talk-8 = Ando treinando a escuta. Fala qualquer coisa. Nossa, que interessante.
character-gentle-talk-9 = Dou tchau pro ônibus sempre que ele passa. O trabalho dele é tão repetitivo.
character-gentle-talk-10 = Pedi desculpas ao pé da mesa, e sinto que isso nos aproximou.
character-gentle-talk-11 = Posso dizer que estou feliz? Não quero me gabar.
character-gentle-talk-12 = Leio a última página primeiro, pra ver se todo mundo chega bem em casa.

character-gentle-meal-1 = Agradeço o convite. Sei que moro aqui, mas mesmo assim.
character-gentle-meal-2 = Deixei uma migalha perto do rodapé. Conheço uma família.
character-gentle-meal-3 = Você comeu? Nunca vejo o seu pote no chão, e me preocupo.
character-gentle-meal-4 = Comi primeiro o pedaço queimado, pra ele não ser o último a ser escolhido.
character-gentle-meal-5 = Quem planta isso? Queria mandar um cartão.
character-gentle-meal-6 = Juntei as sujeirinhas em uma sujeira só, pra te poupar tempo.
character-gentle-meal-7 = Espero não ter mastigado por cima de nada que você estava dizendo.
character-gentle-meal-8 = Você pôs o lado bonito pra cima, não foi? Eu vi.
character-gentle-meal-9 = Posso sair da mesa? Ah, eu nem estava nela. Então posso ficar?
character-gentle-meal-10 = Eu lavaria a louça, mas me disseram que lamber não vale.

character-gentle-play-1 = Vamos dizer que nós ganhamos? E a mesa também, por ter participado?
character-gentle-play-2 = Desculpa ter gritado “oba”. Escapou.
character-gentle-play-3 = Preciso avisar que pisei na linha. Ninguém viu, mas eu estava lá.
character-gentle-play-4 = Me escondi onde você fosse me achar. Não gosto de te deixar na dúvida.
character-gentle-play-5 = Você está ficando craque nisso. Quase nem precisei olhar pro outro lado.
character-gentle-play-6 = Fui feroz demais? Eu pedi licença antes.
character-gentle-play-7 = É a sua vez. Sei que antes também era, mas você gosta tanto.
character-gentle-play-8 = Os outros brinquedos podem entrar na próxima? Assistiram tão comportados.
character-gentle-play-9 = Eu estava torcendo por você, então posso ter me atrapalhado um pouco.
character-gentle-play-10 = Belo jogo, pessoal. Só vou ali agradecer ao tapete.

character-gentle-walk-1 = Me avisa se cansar. Não consigo te carregar, mas ofereço toda a minha solidariedade.
character-gentle-walk-2 = Será que fomos boas visitas? Queria que a rua chamasse a gente de novo.
character-gentle-walk-3 = Podemos ir mais devagar? Tem um besouro ali atrás achando que veio com a gente.
character-gentle-walk-4 = Eu vou do lado da rua. Não tenho você de reserva.
character-gentle-walk-5 = Ai, não me despedi daquele portão. Não, não precisa voltar. Eu escrevo.
character-gentle-walk-6 = Vamos bater antes de entrar, pra não assustar a casa.
character-gentle-walk-7 = Estou decorando tudo pra contar ao capacho. Ele chega tão perto, e nunca vai.
character-gentle-walk-8 = Mudei uma pedrinha de lugar na ida. Tomara que ela não tivesse planos.
character-gentle-walk-9 = Vim concordando com você o caminho todo. Não quis interromper seu pensamento.
character-gentle-walk-10 = Todo mundo que passa está indo encontrar alguém. Não é bem pensado?
character-gentle-walk-11 = Aquela placa ajuda todo mundo, e nunca foi a nenhum daqueles lugares.
character-gentle-walk-12 = Eu estava indo devagar por sua causa. Ah, você também? Por minha? Desde quando?

character-gentle-goodbye-1 = Pegou a chave? O casaco? Meus melhores votos?
character-gentle-goodbye-2 = Pus um pensamento bom no seu bolso. Tira antes de lavar.
character-gentle-goodbye-3 = Não precisa voltar correndo. Ou corre, mas com cuidado.
character-gentle-goodbye-4 = Manda um abraço pra todo mundo. Talvez você precise repartir.
character-gentle-goodbye-5 = Não se preocupe comigo. A torneira está precisando desabafar.
character-gentle-goodbye-6 = Se alguém te tratar mal, deve estar precisando de colo. Manda falar comigo.
character-gentle-goodbye-7 = Vou juntando as novidades. Talvez tenha alguma da violeta.
character-gentle-goodbye-8 = Que bom que você veio. Já repassei tudo, e não mudaria nada.
character-gentle-goodbye-9 = Vai lá ser um amor com outras pessoas também. É justo.
character-gentle-goodbye-10 = Vou dar tchau até a esquina, e mais um pouco, caso você tenha esquecido alguma coisa.

character-gentle-greeting-1 = { $name } arrumou seus chinelos, virados para onde você costuma ir.
character-gentle-greeting-2 = Você encontra { $name } mostrando a janela a uma mariposa, pela terceira vez e com a mesma paciência.
character-gentle-greeting-3 = { $name } está lendo para o cacto, e pulando as partes que dão medo.
character-gentle-greeting-4 = { $name } espera você largar as sacolas para só então explodir de alegria.
character-gentle-greeting-5 = Há meio biscoito à sua espera na cadeira, e { $name } faz cara de modéstia ali perto.
character-gentle-greeting-6 = { $name } preparou umas palavras de boas-vindas, mas a emoção não deixa passar do “Bem”.
character-gentle-greeting-7 = { $name } está girando as frutas na fruteira, para todas aproveitarem a vista.
character-gentle-greeting-8 = { $name } fez um cartaz de boas-vindas, e outro menor pedindo desculpas pela ortografia.

character-gentle-misdeed-1 = { $name } regou todas as plantas, inclusive as da estampa do sofá
character-gentle-misdeed-2 = { $name } lavou o livro da biblioteca para tirar a parte triste
character-gentle-misdeed-3 = { $name } deu seu guarda-chuva, seu casaco e sua marmita a um espantalho
character-gentle-misdeed-4 = { $name } convidou as formigas e disse que podiam trazer quem quisessem
character-gentle-misdeed-5 = { $name } pôs o sorvete debaixo da sua coberta porque ele estava gelado
character-gentle-misdeed-6 = { $name } tirou todos os marcadores para os livros poderem fechar direito
character-gentle-misdeed-7 = { $name } encerou a escada para fazer uma surpresa, com sucesso
character-gentle-misdeed-8 = { $name } desligou seu despertador porque você dormia tão bem

character-gentle-daily-1 = Fiz bastante silêncio enquanto você pensava. Deu pra ouvir?
character-gentle-daily-2 = Não me conta como foi. Quero sentir orgulho de você primeiro.
character-gentle-daily-3 = Alguém prepara isso pra você todo santo dia. Tomara que tenha uma cadeira boa.
character-gentle-daily-4 = Tanta gente franzindo a testa pra mesma coisa que você. Adoro ver todo mundo junto.

character-gentle-trophy-1 = Você ganhou! Que alegria. Vou começar os cartões pra quem não ganhou.
character-gentle-trophy-2 = Eu já te admirava igualzinho antes, mas é bom ter isso em metal.

## Wild

character-wild-talk-1 = Eu não fiz nada o dia inteiro. Decore isso, com essas palavras.
character-wild-talk-2 = Por nada, não, mas você gosta muito do vaso azul?
character-wild-talk-3 = Tenho um plano. Precisa de uma escada, um ganso e você fora de casa.
character-wild-talk-4 = Já tentei me comportar uma vez. Não sobrou nada pra fazer.
character-wild-talk-5 = Adoro regras. Dão cada ideia.
character-wild-talk-6 = Você tá um arraso. Mudou o cabelo? Não entra na cozinha.
character-wild-talk-7 = Virei a página. E a lixeira.
character-wild-talk-8 = Claro que eu tenho consciência. Tá novinha, sem uso.
character-wild-talk-9 = Se vier um homem falar de um trombone, a gente se mudou.
character-wild-talk-10 = Só com você eu dividiria a muamba. Não tem muamba. Sessenta a quarenta.
character-wild-talk-11 = Teve reunião de condomínio sobre mim. Com slides!
character-wild-talk-12 = Metade da rua acha que eu sou gêmeos. Tem sido muito útil.

character-wild-meal-1 = Nada mau, pra uma coisa permitida.
character-wild-meal-2 = Da próxima vez, deixa na pia e diz que é pra visita. Fica mais gostoso.
character-wild-meal-3 = Que comida? Você nunca vai provar que existiu uma comida.
character-wild-meal-4 = Dei um jeito nos legumes. Não pergunta, e não calça a bota.
character-wild-meal-5 = Pendura na conta do vizinho. Tenho fiado lá, com outro nome.
character-wild-meal-6 = Que pote bonito. Quanto será que pagam nele, por alto?
character-wild-meal-7 = Meus parabéns à cozinha, e será que a cozinha deixaria a chave da despensa à mão?
character-wild-meal-8 = Isso é suborno? Ótimo. Gosto das coisas às claras.
character-wild-meal-9 = Modos à mesa? Eu comi no chão. Não se aplicam.
character-wild-meal-10 = Troquei nossos pratos quando você não tava olhando. Aí vi o seu e destroquei.

character-wild-play-1 = Eu não roubei. Só cheguei nas regras antes de você.
character-wild-play-2 = Olha atrás de você! Incrível. Toda santa vez.
character-wild-play-3 = O dobro ou nada. Já apostei a sua cadeira.
character-wild-play-4 = O juiz não viu nada. Eu ajudo muito a família do juiz.
character-wild-play-5 = Belo jogo. Toma o seu relógio.
character-wild-play-6 = Se daqui a pouco você ouvir algo quebrando, é resto da brincadeira.
character-wild-play-7 = Joguei limpo um pouquinho ali no meio. Te confundiu?
character-wild-play-8 = Você leva jeito pra distrair os outros. Já pensou em viver disso?
character-wild-play-9 = Cartão vermelho! É o quinto da semana. Posso ficar com eles?
character-wild-play-10 = Toca aqui. Não, não tem nada grudento. Pode vir.

character-wild-walk-1 = Age naturalmente, e só aperta o passo na esquina.
character-wild-walk-2 = Seja lá o que aconteceu ali, eu tava com você o tempo todo.
character-wild-walk-3 = Conheço um atalho. Passa só por três cozinhas.
character-wild-walk-4 = Lugar bacana. Duas saídas.
character-wild-walk-5 = Tive nove ideias nesse passeio, e você só percebeu uma.
character-wild-walk-6 = Se você vir um cartaz com a minha cara, erraram o queixo.
character-wild-walk-7 = A gente devia voltar lá um dia, quando a poeira baixar.
character-wild-walk-8 = Me dá a chave, que eu vou na frente. Não, deixa, eu fiz uma cópia.
character-wild-walk-9 = Você tem uma cara tão honesta. Eu levo ela pra todo canto.
character-wild-walk-10 = Vamos combinar a história. Você é dentista, e eu tava no exterior.
character-wild-walk-11 = Só olha dentro do seu capuz quando a gente entrar em casa.
character-wild-walk-12 = Gosto de te levar pra passear de vez em quando. Assim você não acha certas coisas.

character-wild-goodbye-1 = E você volta que horas? Com os minutos, se possível.
character-wild-goodbye-2 = Deixa a casa comigo. De preferência, em cartório.
character-wild-goodbye-3 = Dá uma boa olhada na sala, pra lembrar como ela era.
character-wild-goodbye-4 = Vou me comportar. Como, prefiro não dizer.
character-wild-goodbye-5 = Assobia quando chegar no portão. Preciso de uns quarenta segundos.
character-wild-goodbye-6 = Você nunca me viu. Mas vem nunca me ver de novo amanhã.
character-wild-goodbye-7 = Enfim, a casa só pra mim! Ah, você ainda tá aí. Quer dizer: que tristeza.
character-wild-goodbye-8 = Nem vou sentir saudade. Peguei um chinelo de refém.
character-wild-goodbye-9 = Pode ir! Não tenho nada a ver com aqueles seis pombos.
character-wild-goodbye-10 = Quando você disse “não mexe em nada”, a lista era só essa?

character-wild-greeting-1 = { $name } está bem no meio da sala, com ar inocente e um pouco sem fôlego.
character-wild-greeting-2 = Quando você entra, { $name } enrola uma planta baixa da despensa.
character-wild-greeting-3 = { $name } recebe você com todo o carinho, sem sair da frente do armário.
character-wild-greeting-4 = Uma reunião se desfaz ao som da sua chave. Sobram { $name } e uma janela aberta.
character-wild-greeting-5 = { $name } está muito feliz em ver você, e tem três testemunhas que confirmam.
character-wild-greeting-6 = Você encontra { $name } testando senhas na lata de biscoitos, que não tem cadeado.
character-wild-greeting-7 = { $name } chega em casa logo atrás de você, e pergunta se isso são horas.
character-wild-greeting-8 = { $name } vai descendo por um cadarço em direção à fruteira, e cumprimenta você na passagem.

character-wild-misdeed-1 = { $name } vendeu sua bicicleta para dois vizinhos diferentes
character-wild-misdeed-2 = { $name } trocou o açúcar pelo sal e se ofereceu para fazer o café
character-wild-misdeed-3 = { $name } falsificou um atestado do veterinário receitando bolo
character-wild-misdeed-4 = { $name } alugou seu quarto para uma família de saguis
character-wild-misdeed-5 = { $name } tirou o rótulo de todas as latas
character-wild-misdeed-6 = { $name } comeu o pavê e plantou as provas no bule
character-wild-misdeed-7 = { $name } adiantou todos os relógios para a hora da janta
character-wild-misdeed-8 = { $name } escondeu seus óculos e cobrou a recompensa

character-wild-daily-1 = Você fez do jeito honesto? Como é a sensação?
character-wild-daily-2 = Eu te arranjo o de amanhã. Tenho um contato em outro fuso.
character-wild-daily-3 = Já terminou? Eu contava com mais dez minutos de você não olhando.
character-wild-daily-4 = Eu teria comido uma peça e pedido recontagem. Mas você tem seus métodos.

character-wild-trophy-1 = Quer dizer que eles simplesmente entregam? Na frente de todo mundo? Que esquema!
character-wild-trophy-2 = Lindo troféu. Onde você vai guardar, e aquela janela costuma ficar trancada?
