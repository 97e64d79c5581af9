frog-hello = Eu era um girino, e agora estou aqui. A vida é cheia de surpresas.

frog-happy-1 = Sou úmido e sou amado. O que mais existe?
frog-happy-2 = Hoje a lagoa inteira cabe em mim.
frog-happy-3 = Esta é minha cara de alegria. É também minha outra cara.
frog-happy-4 = Encontrei o sentido da vida. Estava debaixo da folha.
frog-happy-5 = Meu coração, não sei por quê, coaxa feliz.
frog-happy-6 = Guarde seus beijos. Eu não viraria príncipe por nada.
frog-happy-7 = A felicidade é uma pedra morna, e você.
frog-happy-8 = Eu buscava a iluminação, e você entrou. Serve muito bem.
frog-happy-9 = Meu sorriso dá quase a volta inteira. Eu iria além, se pudesse.
frog-happy-10 = Dizem que tenho sangue frio. Nunca me viram na sua mão.
frog-happy-11 = Borrifaram a samambaia, e eu estava nela. As bênçãos nos encontram.
frog-happy-12 = Desapeguei de tudo, menos do seu polegar.
frog-happy-13 = Passou uma mosca, e continuei olhando para você. Pense no que isso significa.
frog-happy-14 = Eu tinha uma grande pergunta sobre a vida. Aí você sentou, e eu a retirei.

frog-content-1 = Sentei. Mais tarde, pretendo sentar de novo.
frog-content-2 = A lagoa não está meio cheia nem meio vazia. Está molhada.
frog-content-3 = Penso, logo existo. Logo, coaxo.
frog-content-4 = Assisti a uma marola até o fim.
frog-content-5 = Há dias em que sinto falta da minha cauda. Hoje não.
frog-content-6 = O musgo e eu tivemos um ótimo silêncio.
frog-content-7 = Não lavei o pé. Não lavei porque não quis. Isso é liberdade.
frog-content-8 = Reduzi meus bens a uma pedrinha. Ainda é muito para administrar.
frog-content-9 = O segredo de todas as coisas é simplesmente... aquilo era uma mosca?
frog-content-10 = Águas paradas são profundas. As minhas dão no joelho.
frog-content-11 = Fiz uma pergunta à pedra. Respeito quem pensa antes de responder.
frog-content-12 = Estou em casa na terra e na água. É o dobro de faxina.
frog-content-13 = Uma perereca veio buscar sabedoria. Eu disse “hum”. Ela está contando a todos.
frog-content-14 = Se um sapo faz tchibum e ninguém ouve, ainda assim foi um bom tchibum.
frog-content-15 = Respiro pela pele. Como vê, trabalho de corpo inteiro.
frog-content-16 = Não escrevi nada. É considerada minha melhor obra.
frog-content-17 = A vitória-régia não pergunta para onde vai. Está amarrada no fundo.
frog-content-18 = Sonhei que era uma borboleta. Foi difícil não me comer.
frog-content-19 = Debati com o peixinho do aquário. Ele voltava sempre ao mesmo ponto.
frog-content-20 = Tenho oitocentos irmãos. Daí meu amor pelo silêncio.

frog-restless-1 = Há marolas na minha lagoa interior.
frog-restless-2 = Já sentei nos dois lados desta folha.
frog-restless-3 = Eu pulo, mas com que propósito?
frog-restless-4 = Tento viver o momento, mas não simpatizei com este.
frog-restless-5 = Minha mente está quieta. Minha perna esquerda segue outra doutrina.

frog-grumpy-1 = Tudo é lama, e não da boa.
frog-grumpy-2 = Estou inflando, em protesto.
frog-grumpy-3 = O sábio não fica emburrado. Hoje estou de folga.
frog-grumpy-4 = Isto também passará. Está sem pressa nenhuma.
frog-grumpy-5 = Vejo os dois lados, como exigem meus olhos. Não gosto de nenhum.

frog-mad-1 = Cansei de engolir sapo. E não uso a expressão à toa.
frog-mad-2 = A serenidade está cancelada.
frog-mad-3 = Olhei longamente para o brejo, e ele me deu razão.
frog-mad-4 = Contei até dez. Agora tenho a mesma raiva e um pouco de aritmética.
frog-mad-5 = Sou um com todas as coisas, menos com você.

frog-hungry-1 = Mas de que vale a sabedoria sem moscas?
frog-hungry-2 = Há um vazio em mim. Tem formato de almoço.
frog-hungry-3 = Em boca fechada não entra mosca. Eis a tragédia.
frog-hungry-4 = Estou contemplando um grilo.
frog-hungry-5 = Desejar é sofrer, e eu desejo uma minhoca.
frog-hungry-6 = Mais vale uma mosca na boca do que duas voando.
frog-hungry-7 = Acabo de tentar comer um ponto final.
frog-hungry-8 = Um sapo sábio de nada precisa. Sirva-me enquanto procuramos um.

frog-bored-1 = Uma jornada de um quilômetro começa com um pulo.
frog-bored-2 = Até a quietude tem limite.
frog-bored-3 = Vamos ali existir em outro lugar.
frog-bored-4 = Já começo a prever o que a parede vai fazer.
frog-bored-5 = Por que me deram estas pernas, se a resposta é sentar?
frog-bored-6 = O musgo já começou pelo meu lado da sombra.

frog-meal-1 = A mosca e eu agora somos um.
frog-meal-2 = O tempo voa. Comi também.
frog-meal-3 = Eu como com os olhos. Literalmente. Não se assuste.
frog-meal-4 = Estava aqui, e já não está. Assim é o almoço.
frog-meal-5 = Crocante, com notas de brejo.
frog-meal-6 = Preciso digerir isso, nos dois sentidos.
frog-meal-7 = Minha língua agiu sozinha, mas tem meu apoio.
frog-meal-8 = Quem espera sempre alcança, se tiver cara de folha.
frog-meal-9 = Dizem que somos o que comemos. Ainda não levantei voo.
frog-meal-10 = A minhoca tinha duas pontas. Ouvi os dois lados.
frog-meal-11 = Não mastiguei. Mastigar é duvidar.
frog-meal-12 = Era um vaga-lume. Então é isto a luz interior.
frog-meal-13 = Agradeci ao besouro por sua contribuição à filosofia.
frog-meal-14 = Era uma uva-passa. Mas eu acreditei, e é isso que importa.
frog-meal-15 = Tinha sopa na minha mosca, mas não vou chamar o garçom.
frog-meal-16 = O grilo tinha mais a dizer. Talvez você ainda ouça uma parte.
frog-meal-17 = Deve-se comer com atenção plena. Da próxima vez, tento estar presente.
frog-meal-18 = Uma traça. Seca, como todos os clássicos.
frog-meal-19 = Dê uma mosca a um sapo, e ele come por um dia. Não vejo falha no sistema.
frog-meal-20 = Agora conheço o fundo do prato. Todo mistério decepciona um pouco.

frog-walk-1 = Ninguém pula duas vezes na mesma poça.
frog-walk-2 = Para você, um quilômetro. Para mim, três mil pulos.
frog-walk-3 = Ultrapassamos um caramujo. Me senti imprudente.
frog-walk-4 = Choveu. Tomei como elogio.
frog-walk-5 = Encontrei uma rã. Concordamos em discordar.
frog-walk-6 = Aquela garça e eu temos um passado.
frog-walk-7 = O que importa é o caminho. O bolso também é bom.

frog-play-1 = Pula-sapo. Ou, como eu digo, pula.
frog-play-2 = Me escondi em uma coisa verde. Você não tinha a menor chance.
frog-play-3 = Peguei a bolha de sabão e aprendi sobre a perda.
frog-play-4 = Tchibum. O jogo é só isso. De novo.
frog-play-5 = Quem piscar primeiro perde? Ah, criatura.
frog-play-6 = Grudei na janela. Creio que vale dez pontos.
frog-play-7 = Brincar é esquecer de si. Quem disse isso? Quem sou eu?
frog-play-8 = Mirei na almofada. O universo escolheu o cesto de lixo.
frog-play-9 = A bola retorna à quietude. É o que eu vinha dizendo a ela.
frog-play-10 = Então isso é amarelinha. Numeraram o meu caminho de todo dia.
frog-play-11 = Brincar de estátua. Ainda estou na rodada anterior.
frog-play-12 = Vencer é uma ilusão. Está três ilusões a zero para mim.
frog-play-13 = Peguei você daqui mesmo. Por isso a orelha molhada.
frog-play-14 = Você tentou me pegar. Também não se agarra a verdade, nem o sabonete.
frog-play-15 = Tudo o que sobe desce. Estou no lustre, verificando.
frog-play-16 = Cruzei a pia em uma esponja, e voltei outro sapo.
frog-play-17 = Na mímica, fiz uma pedra. Nunca me compreenderam tão bem.
frog-play-18 = Você se escondeu, e eu aceitei sua ausência. Havia mais alguma etapa?
frog-play-19 = Pulei pelo aro. Do outro lado havia mais do mesmo. Profundo.
frog-play-20 = Seu coaxo está melhorando. Você acaba de pedir um pato em casamento.

frog-win-1 = Você ganhou { $game-in }. A glória é passageira, então vamos nos gabar depressa.
frog-win-2 = Sua vitória { $game-in } fez ondas pela lagoa inteira.
frog-win-3 = Uma vitória { $game-in }. Quem é rei nunca perde a vitória-régia.

frog-loss-1 = Você perdeu { $game-in }. A vaca foi para o brejo. É um bom lugar.
frog-loss-2 = A derrota { $game-in } é uma professora. Bem mal-educada.
frog-loss-3 = Depois do que houve { $game-in }, recomendo sentar um pouco na lama.

frog-apology-1 = Refleti, na lagoa, e vi que errei.
frog-apology-2 = Dei o pulo maior que a perna.
frog-apology-3 = Vou virar a folha, e sentar nela.
frog-apology-4 = O sapo que fez aquilo já não é o sapo que sou. Ambos sentimos muito.
frog-apology-5 = Eu conhecia o certo e o errado. Quis estudar os dois a fundo.

frog-protest = Eu só estava sentado. É quase tudo o que eu faço.

frog-packing = Vou fazer um retiro. Haverá musgo.

frog-goodbye-1 = Vá em paz. Não resseque.
frog-goodbye-2 = Estarei aqui, ou um pouco mais à esquerda.
frog-goodbye-3 = Entre o adeus e a volta, é um pulo.
frog-goodbye-4 = Até a próxima marola.
frog-goodbye-5 = Vou pensar no que você disse.
frog-goodbye-6 = Cuidado com as garças.
frog-goodbye-7 = Nada como uma mosca após a outra.
frog-goodbye-8 = Se vai sair para se encontrar, tente debaixo de um tronco. Era onde eu estava.
frog-goodbye-9 = Você cuida de ir, e eu cuido de ficar. Cada qual com sua formação.
frog-goodbye-10 = Não corra. Conheço um caramujo que chegou lá, e era quase igual.
frog-goodbye-11 = Eu tinha um conselho de despedida, mas ele tinha asas, e eu o comi.
frog-goodbye-12 = Desvie das poças. Pode haver alguém pensando lá dentro.
frog-goodbye-13 = A saudade faz a lagoa parecer maior.
frog-goodbye-14 = Quando uma porta se fecha, confira se eu não estou nela.
frog-goodbye-15 = Estou acenando por dentro.
frog-goodbye-16 = Não beije sapos desconhecidos. Acaba sempre em política.
frog-goodbye-17 = Que seu caminho seja leve, e um pouco encharcado.
frog-goodbye-18 = Leve-me no coração. Confira o sapato, caso eu tenha errado o lugar.
frog-goodbye-19 = O que é a distância? Uns quarenta pulos, até o portão.
frog-goodbye-20 = Deixe uma janela aberta. A oportunidade chega zumbindo.

frog-misdeed-1 = { $name } tomou um longo banho no seu chá
frog-misdeed-2 = { $name } se escondeu em um sapato e esperou
frog-misdeed-3 = { $name } coaxou a noite toda sobre a natureza do ser
frog-misdeed-4 = { $name } soltou os grilos, por princípio
frog-misdeed-5 = { $name } deixou pegadas molhadas no seu melhor livro
frog-misdeed-6 = { $name } pulou na salada na frente das visitas
frog-misdeed-7 = { $name } lambeu a televisão, onde havia uma mosca
frog-misdeed-8 = { $name } deixou as torneiras abertas para trazer a lagoa mais para perto
frog-misdeed-9 = { $name } se mudou para a saboneteira e deixou você pegar o sabonete
frog-misdeed-10 = { $name } convidou sessenta parentes para um seminário na pia
frog-misdeed-11 = { $name } convenceu uma visita de que era um príncipe
frog-misdeed-12 = { $name } forrou seu boné com lodo, para o seu próprio bem
frog-misdeed-13 = { $name } sentou no seu celular e ligou para o dentista, para partilhar um silêncio
frog-misdeed-14 = { $name } parou o relógio montando no pêndulo, para provar uma tese

frog-snub = { $name } afunda até sobrarem só dois olhos nada impressionados.

frog-new-home = { $name } foi viver no lago de um templo, e já tem vários discípulos.

frog-trick-1 = pular a pedidos
frog-trick-2 = pegar uma migalha no ar
frog-trick-3 = coaxar afinado
frog-trick-4 = usar um chapeuzinho
frog-trick-5 = dar mortal para trás
frog-trick-6 = prever chuva
frog-trick-7 = meditar de ponta-cabeça
frog-trick-8 = compor um haicai
frog-trick-9 = equilibrar uma torre de pedrinhas
frog-trick-10 = andar um pouquinho sobre as águas
frog-trick-11 = bater palma com uma mão só
frog-trick-12 = concluir um raciocínio perto de uma mosca
