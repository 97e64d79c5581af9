cat-hello = Serve. Você também pode ficar.

cat-happy-1 = Esse barulho não é ronronar. É o encanamento.
cat-happy-2 = Não tenho queixas. É perturbador.
cat-happy-3 = Pode tocar nas orelhas. Brevemente.
cat-happy-4 = Pisquei devagar para você. Não faça disso um evento.
cat-happy-5 = De toda a criadagem, você é quem eu reconheço.
cat-happy-6 = O raio de sol e eu estamos em ótima fase.
cat-happy-7 = Talvez eu me sente perto de você mais tarde. Por coincidência.

cat-content-1 = Aceitável. Prossiga.
cat-content-2 = Dormi dezesseis horas, e o expediente ainda não acabou.
cat-content-3 = Vistoriei a caixa. Caibo.
cat-content-4 = Fiquei encarando um passarinho. Ele sabe o que fez.
cat-content-5 = Está tudo tolerável, para um dia útil.
cat-content-6 = Tomei a liberdade de melhorar sua blusa preta.
cat-content-7 = Passei a noite olhando para aquele canto. É melhor não perguntar.

cat-restless-1 = Observe a cauda. Não é uma cauda satisfeita.
cat-restless-2 = Desejo sair. Não, entrar. Não, sair.
cat-restless-3 = O serviço desta casa já foi melhor.

cat-grumpy-1 = Estou redigindo um texto para o Reclame Aqui.
cat-grumpy-2 = Virei as costas. Queira reparar.
cat-grumpy-3 = No Egito eu era um deus, sabia?

cat-mad-1 = Eu sei onde você dorme.
cat-mad-2 = Fsss. Não pretendo repetir.
cat-mad-3 = Você está fora do testamento.

cat-hungry-1 = Estou vendo o fundo do pote.
cat-hungry-2 = O almoço está atrasado.
cat-hungry-3 = Traga o sachê. O sachê bom.
cat-hungry-4 = Estou definhando, com muita elegância.
cat-hungry-5 = Eu aceitaria um salmão.

cat-bored-1 = Entretenha-me.
cat-bored-2 = Mande vir o pontinho vermelho.
cat-bored-3 = Aquele vaso parece frágil. É só uma observação.

cat-meal-1 = Ontem eu gostava disto. Vou relevar.
cat-meal-2 = Comi o meio. As bordas são suas.
cat-meal-3 = Meus cumprimentos ao abridor de latas.
cat-meal-4 = Passável. Haverá tábua de queijos?
cat-meal-5 = Comi apenas para não fazer desfeita.
cat-meal-6 = Agora terei de me lavar por uma hora.
cat-meal-7 = Uma sardinha despretensiosa. Boa safra.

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

cat-win-1 = Você ganhou { $game-in }. Presumo que tenha se inspirado em mim.
cat-win-2 = Uma vitória { $game-in }. Por pouco não acordei.
cat-win-3 = Soube que você ganhou { $game-in }. Pagam em peixe?

cat-loss-1 = Da próxima vez que estiver perdendo { $game-in }, derrube tudo da mesa.
cat-loss-2 = Você perdeu { $game-in }. Lamba a pata e diga que foi de propósito.
cat-loss-3 = Soube do ocorrido { $game-in }. Ficarei sentado em você até passar.

cat-apology-1 = Peço desculpas a quem se sentiu ofendido.
cat-apology-2 = Lamento que você tenha visto.
cat-apology-3 = Pois bem. Mas vou parar porque eu quero.

cat-protest = Sou inocente. Pela primeira vez! E é assim que me agradecem.

cat-packing = Passarei uma temporada com minha outra criadagem.

cat-goodbye-1 = Pode se retirar.
cat-goodbye-2 = Ah, você estava aí?
cat-goodbye-3 = Deixe a cadeira quentinha.
cat-goodbye-4 = Não vou esperar acordado. Não muito.
cat-goodbye-5 = Até amanhã, então. Seja pontual.
cat-goodbye-6 = Vá, se faz questão.
cat-goodbye-7 = Deixe a porta precisamente entreaberta.

cat-misdeed-1 = { $name } empurrou um copo da mesa, olhando nos seus olhos
cat-misdeed-2 = { $name } desfiou o braço da poltrona boa
cat-misdeed-3 = { $name } subiu pela cortina e desceu com ela
cat-misdeed-4 = { $name } deixou metade de alguma coisa no seu travesseiro
cat-misdeed-5 = { $name } sentou no teclado e respondeu no grupo da família
cat-misdeed-6 = { $name } desenrolou todo o papel higiênico da casa
cat-misdeed-7 = { $name } cantou ópera às quatro da manhã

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
