dog-hello = Você é a minha pessoa? Você É a minha pessoa! Eu sabia!

dog-happy-1 = Melhor dia da minha vida! Ontem também foi!
dog-happy-2 = Meu rabo ligou e eu não sei desligar!
dog-happy-3 = Gosto mais de você. Não conta pra bolinha.
dog-happy-4 = Tô tão feliz que vou espirrar!
dog-happy-5 = Tudo tem um cheiro maravilhoso!
dog-happy-6 = Me chamaram de bom garoto. Não penso em outra coisa.
dog-happy-7 = Um rabo só não tá dando conta!
dog-happy-8 = Você falou meu nome! É a minha melhor palavra!
dog-happy-9 = Tentei abanar só o rabo, mas o resto de mim foi junto!
dog-happy-10 = Tenho tantos amigos! Você, os vizinhos, a lixeira!
dog-happy-11 = Eu não sabia como dizer, então toma um pano de prato!
dog-happy-12 = Você tem DUAS mãos! E eu tenho duas orelhas! Qual a chance?
dog-happy-13 = Encostei em você. Foi o mais perto que deu pra chegar!
dog-happy-14 = Você olhou pra mim! E eu JÁ tava olhando pra você!

dog-content-1 = Vigiei a casa. Não aconteceu nada, então deu certo.
dog-content-2 = Sonhei que alcancei a moto. A gente só conversou.
dog-content-3 = Eu tô bem! Você tá bem? Eu tô bem.
dog-content-4 = Lati pra uma folha. Ela saiu voando de medo.
dog-content-5 = Sentei no seu chinelo pra ele não ficar sozinho.
dog-content-6 = O carteiro veio de novo. Já resolvi.
dog-content-7 = Dei três voltas e deitei. Dia cheio.
dog-content-8 = Perguntaram quem é o bom garoto. Tomara que descubram.
dog-content-9 = Tem um cachorro na televisão. Fui ver atrás, mas ele é tímido.
dog-content-10 = Enterrei uma coisa num lugar muito seguro. Você sabe onde?
dog-content-11 = Minha orelha virou do avesso. Vou ver no que dá.
dog-content-12 = Você tem um colo e eu tenho um queixo. Tive uma ideia.
dog-content-13 = Te procurei na casa inteira, e era você que tava me seguindo!
dog-content-14 = O aspirador tá no armário dele. Podemos relaxar.
dog-content-15 = Ajudei com a roupa lavada. Fiquei em cima o tempo todo.
dog-content-16 = Não sei o que você disse, mas entortei a cabeça, então tá resolvido.
dog-content-17 = Alguém latiu a três ruas daqui. Já repassei.
dog-content-18 = Minha cabeça tá na caminha. Já conta.
dog-content-19 = A veterinária me deu um adesivo pelo esforço. Nem sei qual foi!
dog-content-20 = Bebi um montão de água. Uma parte entrou!

dog-restless-1 = Já conferi o portão onze vezes.
dog-restless-2 = Minhas patas não param quietas.
dog-restless-3 = Eu suspiro, suspiro, e ninguém escuta.
dog-restless-4 = Levantei pra fazer uma coisa, e agora só tô de pé.
dog-restless-5 = Isso foi um barulho? Era pra eu fazer um também?

dog-grumpy-1 = Não tô abanando. É um tique.
dog-grumpy-2 = Tô deitado no corredor, bem no caminho de todo mundo.
dog-grumpy-3 = Até a bolinha me decepcionou.
dog-grumpy-4 = Tô debaixo da cama. A metade que dá pra ver tá de mal com você.
dog-grumpy-5 = Humpf. Pode coçar aí, mas não vai adiantar. Mais pra esquerda.

dog-mad-1 = Grr. Isso mesmo. Eu disse grr.
dog-mad-2 = Tô tão bravo que só vou te lamber uma vez.
dog-mad-3 = Uivei, e não retiro uma palavra.
dog-mad-4 = Vou fugir de casa! Anda, calça o tênis.
dog-mad-5 = Quero de volta todos os gravetos que eu te dei!

dog-hungry-1 = É hora da janta? Tá com cara de hora da janta.
dog-hungry-2 = Meu pote tem um buraco onde ficava a comida.
dog-hungry-3 = Nunca comi na minha vida.
dog-hungry-4 = Você vai comer isso tudo?
dog-hungry-5 = Minha barriga rosnou, aí eu rosnei de volta.
dog-hungry-6 = Sentei! Olha! Normalmente isso dá comida!
dog-hungry-7 = Ouvi um plástico. Era queijo? Será que era?
dog-hungry-8 = Já comecei a babar, pra ganhar tempo.

dog-bored-1 = Alguém falou P-A-S-S-E-A-R?
dog-bored-2 = Trouxe a bolinha. Sem pressão.
dog-bored-3 = A rua tá acontecendo sem a gente!
dog-bored-4 = Deixei a guia no capacho. A sua ponta é a da alça.
dog-bored-5 = Já cheirei essa sala inteira. Sei como termina.
dog-bored-6 = Vou largar esse brinquedo no seu pé até alguém aqui ter uma ideia.

dog-meal-1 = Bolinhas marrons! Minhas preferidas!
dog-meal-2 = Esqueci de mastigar. Posso tentar de novo?
dog-meal-3 = Sumiu! Pra onde foi?
dog-meal-4 = Fui lambendo o pote até o outro lado da cozinha.
dog-meal-5 = Ninguém no mundo cozinha melhor que você.
dog-meal-6 = Guardei um pouco no focinho pra depois.
dog-meal-7 = Tava melhor até que o lixo!
dog-meal-8 = Fiz a dança do pote, e funcionou DE NOVO!
dog-meal-9 = Minhas orelhas caíram no molho, então elas também comeram!
dog-meal-10 = Um grão saiu rolando. Calma. Já levei ele pra junto dos amigos.
dog-meal-11 = Tinha um comprimido aí? Rá! Olha ele aqui!
dog-meal-12 = Você disse “espera”, e eu esperei! Entre uma mordida e outra!
dog-meal-13 = Achei a alface que você escondeu. Ela já tá a salvo no chão.
dog-meal-14 = É sabor frango! Um dia quero conhecer um frango pra agradecer.
dog-meal-15 = Valeu! Limpei a boca na sua calça, por educação.
dog-meal-16 = Tem um osso desenhado no fundo! Eu caio toda vez!
dog-meal-17 = Você sabe onde a comida mora E sabe abrir. Genial!
dog-meal-18 = Levei um pouco pro tapete. É que nem comer fora!
dog-meal-19 = Minha plaquinha faz plim no pote! Eu sou uma banda!
dog-meal-20 = Cenoura é um graveto que PODE comer!

dog-walk-1 = Eu cheirei TUDO.
dog-walk-2 = Aquele poste tava cheio de fofoca.
dog-walk-3 = Conheci um cachorro! Ele também era cachorro!
dog-walk-4 = Foi a poça que começou.
dog-walk-5 = O galho é mais largo que o portão, mas eu acredito na gente.
dog-walk-6 = Moto! Desculpa. Tudo bem com o seu braço?
dog-walk-7 = Adoro sair! Adoro voltar!

dog-play-1 = Joga! Não, não pega. Só joga!
dog-play-2 = Você não jogou? Então eu corri atrás do quê?
dog-play-3 = Ganhei a corda! Toma, pega a corda.
dog-play-4 = Achei! Você tava atrás das suas mãos!
dog-play-5 = Em volta do sofá! Em volta do sofá de novo!
dog-play-6 = O frango de borracha deu seu último grito.
dog-play-7 = Dessa vez eu quase peguei meu rabo.
dog-play-8 = Pus duas bolinhas na boca! Diziam que era impossível!
dog-play-9 = Corri tanto que as patas de trás chegaram primeiro!
dog-play-10 = Você jogou um graveto, e eu trouxe um melhor!
dog-play-11 = O chão tava encerado, então conheci a cozinha também.
dog-play-12 = Peguei com a testa!
dog-play-13 = Você veio pro chão! Eu não sabia que você podia vir aqui!
dog-play-14 = Pulei a vassoura! Quer dizer, eu pulei, e a vassoura tava perto!
dog-play-15 = Entrei na coberta e o mundo sumiu! Que bom que você achou ele!
dog-play-16 = Você vive perdendo essa bolinha. Ainda bem que tem eu.
dog-play-17 = O ursinho também brincou! Ele adora ser carregado pela cara!
dog-play-18 = Não cansei! Só vou fazer a próxima parte aqui do chão.
dog-play-19 = Escolhi a mão errada, depois a outra! Eu sou craque nisso!
dog-play-20 = Minha língua saiu e agora não cabe tudo de volta!

dog-win-1 = Você ganhou { $game-in }! Contei pra praça inteira!
dog-win-2 = Não sei o que é { $game }, mas ninguém é melhor que você nisso!
dog-win-3 = Quem foi que ganhou { $game-in }? Quem foi? Foi você! Foi, sim!

dog-loss-1 = Perdeu { $game-in }? Toma minha bolinha. Pode ficar um minuto inteiro.
dog-loss-2 = Pra mim, quem ganhou { $game-in } foi você.
dog-loss-3 = Quem ganhou de você { $game-in } vai ouvir uns latidos.

dog-apology-1 = Desculpa. Olha como minha orelha tá baixa.
dog-apology-2 = Fui eu, e faz segundos que me sinto péssimo.
dog-apology-3 = Ainda sou um bom garoto? Vou ser um bom garoto.
dog-apology-4 = Não vou olhar. Se eu não olhar, pode ter sido outro cachorro.
dog-apology-5 = Toma minha pata. Se não der, tenho mais três.

dog-protest = Mas eu tava comportado! Eu tava TÃO comportado!

dog-packing = Vou dormir fora! Tô levando sua meia.

dog-goodbye-1 = Vou ficar bem aqui, na porta!
dog-goodbye-2 = Tchau! Já tô com saudade!
dog-goodbye-3 = Deixa que eu vigio tudo!
dog-goodbye-4 = Traz uns cheiros pra mim!
dog-goodbye-5 = Já é amanhã?
dog-goodbye-6 = Vou vigiar o sofá. Aqui do chão. Juro.
dog-goodbye-7 = Só mais um cafuné? Tá bom. Tchau!
dog-goodbye-8 = Vou te olhar da janela! Sou eu atrás da mancha de focinho!
dog-goodbye-9 = Leva um pouco do meu pelo! Ah, que bom, já tá levando.
dog-goodbye-10 = Se comporta! Fica! É, comigo também nunca funciona.
dog-goodbye-11 = Se você falar com outro cachorro, eu vou saber.
dog-goodbye-12 = Te levo até o capacho. O caminho é complicado.
dog-goodbye-13 = Sapato? Ah. É o sapato de sair sem mim. Bom passeio, sapato!
dog-goodbye-14 = Se achar uma coisa boa pra rolar em cima, não se acanhe!
dog-goodbye-15 = Eu caibo na sua mochila. Quase caibo. Uma perna cabe.
dog-goodbye-16 = Vou começar o seu oi agora, pra já ficar pronto.
dog-goodbye-17 = Se você se perder, é só me farejar!
dog-goodbye-18 = Espera! Essa mão eu não lambi!
dog-goodbye-19 = Deixa o rádio ligado! Eu gosto da moça do tempo!
dog-goodbye-20 = Tomara que alguém te faça um cafuné lá fora!

dog-misdeed-1 = { $name } comeu um pé de cada par de chinelos
dog-misdeed-2 = { $name } desenterrou as margaridas para enterrar outra margarida
dog-misdeed-3 = { $name } rolou em uma coisa que é melhor nem dizer
dog-misdeed-4 = { $name } roubou a picanha do churrasco, com tábua e tudo
dog-misdeed-5 = { $name } tirou o recheio de uma almofada
dog-misdeed-6 = { $name } se sacudiu e deixou uma lagoa no corredor
dog-misdeed-7 = { $name } passou uma hora latindo para o forno
dog-misdeed-8 = { $name } trouxe a mangueira para dentro de casa, ainda aberta
dog-misdeed-9 = { $name } lambeu a manteiga até ela mudar de formato
dog-misdeed-10 = { $name } cavou por baixo do muro para ir à festa do vizinho
dog-misdeed-11 = { $name } foi buscar o jornal de todas as casas da rua
dog-misdeed-12 = { $name } fugiu do banho e usou sua cama de toalha
dog-misdeed-13 = { $name } presenteou uma visita com sua roupa de baixo
dog-misdeed-14 = { $name } assinou o cimento fresco, de ponta a ponta

dog-snub = { $name } olha através de você, para uma parede interessantíssima.

dog-new-home = { $name } foi morar em um sítio, um de verdade, com onze bolinhas e um açude.

dog-trick-1 = sentar
dog-trick-2 = dar a pata
dog-trick-3 = rolar
dog-trick-4 = fingir de morto abanando o rabo
dog-trick-5 = equilibrar um petisco
dog-trick-6 = buscar o chinelo certo
dog-trick-7 = fazer a segunda voz
dog-trick-8 = soltar a bolinha
dog-trick-9 = carregar um ovo
dog-trick-10 = pastorear patinhos
dog-trick-11 = andar de skate
dog-trick-12 = deixar a moto passar
