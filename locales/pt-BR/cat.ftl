cat-hello = Serve. Você também pode ficar.

cat-happy-1 = Esse barulho não é ronronar. É o encanamento.
cat-happy-2 = Não tenho queixas. É perturbador.
cat-happy-3 = Pode tocar nas orelhas. Brevemente.
cat-happy-4 = Pisquei devagar para você. Não faça disso um evento.
cat-happy-5 = De toda a criadagem, você é quem eu reconheço.
cat-happy-6 = O raio de sol e eu estamos em ótima fase.
cat-happy-7 = Talvez eu me sente perto de você mais tarde. Por coincidência.
cat-happy-8 = Estou sovando o seu joelho. Estava empelotado.
cat-happy-9 = Você passou no período de experiência. O próximo começa agora.
cat-happy-10 = Esta é a minha barriga. É uma exposição. Não toque nas obras.
cat-happy-11 = Minha cabeça colidiu com o seu queixo. Pode voltar a ocorrer.
cat-happy-12 = Cogito passar aqui mais uma das minhas sete vidas.
cat-happy-13 = Andei me gabando de você para os pardais. Disse que você alcança o armário.
cat-happy-14 = Se perguntarem, eu apenas tolero você. Segure-me mais alto.

cat-content-1 = Aceitável. Prossiga.
cat-content-2 = Dormi dezesseis horas, e o expediente ainda não acabou.
cat-content-3 = Vistoriei a caixa. Caibo.
cat-content-4 = Fiquei encarando um passarinho. Ele sabe o que fez.
cat-content-5 = Está tudo tolerável, para um dia útil.
cat-content-6 = Tomei a liberdade de melhorar sua blusa preta.
cat-content-7 = Passei a noite olhando para aquele canto. É melhor não perguntar.
cat-content-8 = A cama que você comprou é excelente. Eu a admiro daqui do seu casaco.
cat-content-9 = Ouvi você chamar. O chamado foi protocolado.
cat-content-10 = Do alto do guarda-roupa, você quase parece competente.
cat-content-11 = Você estava lendo isto? Curioso. Há um gato em cima.
cat-content-12 = Precisei galopar pelo corredor agora há pouco. Assunto particular.
cat-content-13 = A porta do banheiro estava fechada. Confio que tenha sido um erro administrativo.
cat-content-14 = Escondi sua caneta. Ela vinha tomando muito da sua atenção.
cat-content-15 = Provei o seu copo de água. Pode prosseguir com ele.
cat-content-16 = Minha agenda está livre. Deu muito trabalho.
cat-content-17 = Deixei a perna no ar. Retomarei o assunto oportunamente.
cat-content-18 = Uma visita disse que não gosta de gatos. Naturalmente, escolhi aquele colo.
cat-content-19 = Alguém aqui precisa trabalhar. Que bom que você leva jeito.
cat-content-20 = Supervisionei o seu banho. Ainda não entendi o que você fez para merecê-lo.

cat-restless-1 = Observe a cauda. Não é uma cauda satisfeita.
cat-restless-2 = Desejo sair. Não, entrar. Não, sair.
cat-restless-3 = O serviço desta casa já foi melhor.
cat-restless-4 = Já experimentei todas as cadeiras. Não há outras?
cat-restless-5 = Algo nesta sala foi movido dois centímetros. Eu sinto.

cat-grumpy-1 = Estou redigindo um texto para o Reclame Aqui.
cat-grumpy-2 = Virei as costas. Queira reparar.
cat-grumpy-3 = No Egito eu era um deus, sabia?
cat-grumpy-4 = Minhas orelhas estão para trás. Tire suas conclusões.
cat-grumpy-5 = Seu requerimento para me fazer carinho foi extraviado.

cat-mad-1 = Eu sei onde você dorme.
cat-mad-2 = Fsss. Não pretendo repetir.
cat-mad-3 = Você está fora do testamento.
cat-mad-4 = Estou com o dobro do tamanho, e todo ele está ofendido.
cat-mad-5 = Daqui em diante, fale com o meu advogado.

cat-hungry-1 = Estou vendo o fundo do pote.
cat-hungry-2 = O almoço está atrasado.
cat-hungry-3 = Traga o sachê. O sachê bom.
cat-hungry-4 = Estou definhando, com muita elegância.
cat-hungry-5 = Eu aceitaria um salmão.
cat-hungry-6 = Permita-me mostrar a cozinha. Você parece ter esquecido o caminho.
cat-hungry-7 = Lambi uma samambaia. Veja a que ponto cheguei.
cat-hungry-8 = Passo agora a encarar o seu garfo pelo tempo que for necessário.

cat-bored-1 = Entretenha-me.
cat-bored-2 = Mande vir o pontinho vermelho.
cat-bored-3 = Aquele vaso parece frágil. É só uma observação.
cat-bored-4 = Vi-me na obrigação de me interessar pela torneira.
cat-bored-5 = Corra pelo corredor com uma fita. Talvez eu compareça.
cat-bored-6 = Contei os azulejos da cozinha. Não me obrigue a conferir.

cat-meal-1 = Ontem eu gostava disto. Vou relevar.
cat-meal-2 = Comi o meio. As bordas são suas.
cat-meal-3 = Meus cumprimentos ao abridor de latas.
cat-meal-4 = Passável. Haverá tábua de queijos?
cat-meal-5 = Comi apenas para não fazer desfeita.
cat-meal-6 = Agora terei de me lavar por uma hora.
cat-meal-7 = Uma sardinha despretensiosa. Boa safra.
cat-meal-8 = Mudaram a receita. Quero nomes.
cat-meal-9 = Eu não devorei. O pote estava inclinado.
cat-meal-10 = Patê, em dia de molho. Que ousadia.
cat-meal-11 = Agora que você comprou quarenta latas, sinto meu paladar mudando.
cat-meal-12 = Pode tirar a mesa. Esse pedaço não. Esse eu estou ignorando.
cat-meal-13 = Teria sido mais saboroso no seu prato.
cat-meal-14 = O gato do comercial chorou de alegria com isto. Presumo que houve cachê.
cat-meal-15 = Permiti que você me visse jantar. Muitos fariam fila.
cat-meal-16 = Ao final, arranhei o chão em volta. É assim que se dá gorjeta.
cat-meal-17 = Atum? Adoraria saber como você o pescou.
cat-meal-18 = Refeição encantadora. Pena a mesa, tão perto da lixeira.
cat-meal-19 = Cheirei, saí e voltei como se fosse outro gato. O outro gato gostou.
cat-meal-20 = Servido quatro segundos após o meu grito. Estamos progredindo.

cat-walk-1 = Calhou de irmos para o mesmo lado.
cat-walk-2 = Tudo isto é meu. Aquele muro também.
cat-walk-3 = Vi um cachorro. Que constrangedor para ele.
cat-walk-4 = A grama estava molhada. Tome providências.
cat-walk-5 = Eu não estava preso na árvore. Estava refletindo.
cat-walk-6 = Na casa ao lado me chamam de Barão. Não é nada sério.
cat-walk-7 = Fui no colo quase o caminho todo, como convém.

cat-play-1 = O pontinho vermelho vive. Por ora.
cat-play-2 = Caí de propósito.
cat-play-3 = Belo brinquedo. Fico com a caixa.
cat-play-4 = O barbante aprendeu a lição.
cat-play-5 = Eu não estava me divertindo. Estava caçando.
cat-play-6 = Seu tornozelo deveria ter sido mais prudente.
cat-play-7 = O ratinho está debaixo da geladeira, com os demais.
cat-play-8 = A reboladinha antes do bote é uma exigência técnica.
cat-play-9 = Sempre soube que você segura a outra ponta. Achei que precisava do exercício.
cat-play-10 = A sacola e eu concordamos em não tocar mais no assunto.
cat-play-11 = Deixei a pena ir. Ela tem família.
cat-play-12 = Acabei com o seu tricô. Não no sentido que você esperava.
cat-play-13 = Quem estava rolando no chão agora há pouco é apenas um parente distante.
cat-play-14 = Sentei e assisti a você buscar. Está aprendendo direitinho.
cat-play-15 = Algo se mexeu debaixo do edredom. Não precisa agradecer.
cat-play-16 = De lado e na ponta dos pés é um modo perfeitamente normal de cruzar uma sala.
cat-play-17 = Você me fotografou no meio do pulo. Diga o seu preço.
cat-play-18 = Venci. As regras estão disponíveis mediante requerimento.
cat-play-19 = Uma nota fiscal amassada. Enfim você comprou algo que presta.
cat-play-20 = Ao que parece, enganchei no tapete. Podem ir conversando.

cat-win-1 = Você ganhou { $game-in }. Presumo que tenha se inspirado em mim.
cat-win-2 = Uma vitória { $game-in }. Por pouco não acordei.
cat-win-3 = Soube que você ganhou { $game-in }. Pagam em peixe?

cat-loss-1 = Da próxima vez que estiver perdendo { $game-in }, derrube tudo da mesa.
cat-loss-2 = Você perdeu { $game-in }. Lamba a pata e diga que foi de propósito.
cat-loss-3 = Soube do ocorrido { $game-in }. Ficarei sentado em você até passar.

cat-apology-1 = Peço desculpas a quem se sentiu ofendido.
cat-apology-2 = Lamento que você tenha visto.
cat-apology-3 = Pois bem. Mas vou parar porque eu quero.
cat-apology-4 = Apurei os fatos, e aceito perdoar você.
cat-apology-5 = Meu pedido de desculpas está no capacho. É uma folha.

cat-protest = Sou inocente. Pela primeira vez! E é assim que me agradecem.

cat-packing = Passarei uma temporada com minha outra criadagem.

cat-goodbye-1 = Pode se retirar.
cat-goodbye-2 = Ah, você estava aí?
cat-goodbye-3 = Deixe a cadeira quentinha.
cat-goodbye-4 = Não vou esperar acordado. Não muito.
cat-goodbye-5 = Até amanhã, então. Seja pontual.
cat-goodbye-6 = Vá, se faz questão.
cat-goodbye-7 = Deixe a porta precisamente entreaberta.
cat-goodbye-8 = Eu iria até a porta, mas acabei de acomodar as patas.
cat-goodbye-9 = Sua licença foi concedida, sem remuneração.
cat-goodbye-10 = Se ouvir lamentos, é uma peça que estou ensaiando.
cat-goodbye-11 = Não estou bloqueando a porta. Ela foi construída atrás de mim.
cat-goodbye-12 = Se passar pela peixaria, diga que vai da minha parte.
cat-goodbye-13 = Tome cuidado. Levaria anos para adestrar outra pessoa.
cat-goodbye-14 = Não subirei na mesa. Você não terá provas em contrário.
cat-goodbye-15 = Vai sair com essa roupa? Espere. Deixe que eu me esfregue nela.
cat-goodbye-16 = Um aceno basta. Não somos poodles.
cat-goodbye-17 = Deixe um casaco. Qualquer um com o seu cheiro. É por causa da friagem.
cat-goodbye-18 = Pode ir. Tenho memórias a ditar, e você está no capítulo dois.
cat-goodbye-19 = Se alguém vier, não estou. Eu aviso da janela.
cat-goodbye-20 = Queira retirar o seu colo sem me incomodar.

cat-misdeed-1 = { $name } empurrou um copo da mesa, olhando nos seus olhos
cat-misdeed-2 = { $name } desfiou o braço da poltrona boa
cat-misdeed-3 = { $name } subiu pela cortina e desceu com ela
cat-misdeed-4 = { $name } deixou metade de alguma coisa no seu travesseiro
cat-misdeed-5 = { $name } sentou no teclado e respondeu no grupo da família
cat-misdeed-6 = { $name } desenrolou todo o papel higiênico da casa
cat-misdeed-7 = { $name } cantou ópera às quatro da manhã
cat-misdeed-8 = { $name } mostrou à sua videochamada o lado errado de um gato
cat-misdeed-9 = { $name } despejou a samambaia e se mudou para o vaso
cat-misdeed-10 = { $name } testou cada um dos brigadeiros com a pata
cat-misdeed-11 = { $name } assistiu, da gaveta de meias, à sua hora inteira de buscas pela rua
cat-misdeed-12 = { $name } convidou um rato para entrar e perdeu o interesse
cat-misdeed-13 = { $name } atravessou um piso frio inteiro para vomitar no tapete
cat-misdeed-14 = { $name } se passou por gato de rua faminto em três casas diferentes

cat-snub = { $name } começa um banho demorado e cheio de indiretas.

cat-new-home = { $name } se instalou em uma livraria com sol na janela, e já assumiu a gerência.

cat-trick-1 = vir quando convém
cat-trick-2 = fazer “toca aqui”
cat-trick-3 = abrir portas
cat-trick-4 = caber em qualquer caixa
cat-trick-5 = virar pão de forma
cat-trick-6 = buscar a bolinha com ironia
cat-trick-7 = desfilar no piano
cat-trick-8 = ignorar um pepino
cat-trick-9 = tocar a sineta da criadagem
cat-trick-10 = passar entre dominós
cat-trick-11 = deixar um copo na mesa
cat-trick-12 = admitir que gosta de você
