dog-hello = Você é a minha pessoa? Você É a minha pessoa! Eu sabia!

dog-happy-1 = Melhor dia da minha vida! Ontem também foi!
dog-happy-2 = Meu rabo ligou e eu não sei desligar!
dog-happy-3 = Gosto mais de você. Não conta pra bolinha.
dog-happy-4 = Tô tão feliz que vou espirrar!
dog-happy-5 = Tudo tem um cheiro maravilhoso!
dog-happy-6 = Me chamaram de bom garoto. Não penso em outra coisa.
dog-happy-7 = Um rabo só não tá dando conta!

dog-content-1 = Vigiei a casa. Não aconteceu nada, então deu certo.
dog-content-2 = Sonhei que alcancei a moto. A gente só conversou.
dog-content-3 = Eu tô bem! Você tá bem? Eu tô bem.
dog-content-4 = Lati pra uma folha. Ela saiu voando de medo.
dog-content-5 = Sentei no seu chinelo pra ele não ficar sozinho.
dog-content-6 = O carteiro veio de novo. Já resolvi.
dog-content-7 = Dei três voltas e deitei. Dia cheio.

dog-restless-1 = Já conferi o portão onze vezes.
dog-restless-2 = Minhas patas não param quietas.
dog-restless-3 = Eu suspiro, suspiro, e ninguém escuta.

dog-grumpy-1 = Não tô abanando. É um tique.
dog-grumpy-2 = Tô deitado no corredor, bem no caminho de todo mundo.
dog-grumpy-3 = Até a bolinha me decepcionou.

dog-mad-1 = Grr. Isso mesmo. Eu disse grr.
dog-mad-2 = Tô tão bravo que só vou te lamber uma vez.
dog-mad-3 = Uivei, e não retiro uma palavra.

dog-hungry-1 = É hora da janta? Tá com cara de hora da janta.
dog-hungry-2 = Meu pote tem um buraco onde ficava a comida.
dog-hungry-3 = Nunca comi na minha vida.
dog-hungry-4 = Você vai comer isso tudo?
dog-hungry-5 = Minha barriga rosnou, aí eu rosnei de volta.

dog-bored-1 = Alguém falou P-A-S-S-E-A-R?
dog-bored-2 = Trouxe a bolinha. Sem pressão.
dog-bored-3 = A rua tá acontecendo sem a gente!

dog-meal-1 = Bolinhas marrons! Minhas preferidas!
dog-meal-2 = Esqueci de mastigar. Posso tentar de novo?
dog-meal-3 = Sumiu! Pra onde foi?
dog-meal-4 = Fui lambendo o pote até o outro lado da cozinha.
dog-meal-5 = Ninguém no mundo cozinha melhor que você.
dog-meal-6 = Guardei um pouco no focinho pra depois.
dog-meal-7 = Tava melhor até que o lixo!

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

dog-win-1 = Você ganhou { $game-in }! Contei pra praça inteira!
dog-win-2 = Não sei o que é { $game }, mas ninguém é melhor que você nisso!
dog-win-3 = Quem foi que ganhou { $game-in }? Quem foi? Foi você! Foi, sim!

dog-loss-1 = Perdeu { $game-in }? Toma minha bolinha. Pode ficar um minuto inteiro.
dog-loss-2 = Pra mim, quem ganhou { $game-in } foi você.
dog-loss-3 = Quem ganhou de você { $game-in } vai ouvir uns latidos.

dog-apology-1 = Desculpa. Olha como minha orelha tá baixa.
dog-apology-2 = Fui eu, e faz segundos que me sinto péssimo.
dog-apology-3 = Ainda sou um bom garoto? Vou ser um bom garoto.

dog-protest = Mas eu tava comportado! Eu tava TÃO comportado!

dog-packing = Vou dormir fora! Tô levando sua meia.

dog-goodbye-1 = Vou ficar bem aqui, na porta!
dog-goodbye-2 = Tchau! Já tô com saudade!
dog-goodbye-3 = Deixa que eu vigio tudo!
dog-goodbye-4 = Traz uns cheiros pra mim!
dog-goodbye-5 = Já é amanhã?
dog-goodbye-6 = Vou vigiar o sofá. Aqui do chão. Juro.
dog-goodbye-7 = Só mais um cafuné? Tá bom. Tchau!

dog-misdeed-1 = { $name } comeu um pé de cada par de chinelos
dog-misdeed-2 = { $name } desenterrou as margaridas para enterrar outra margarida
dog-misdeed-3 = { $name } rolou em uma coisa que é melhor nem dizer
dog-misdeed-4 = { $name } roubou a picanha do churrasco, com tábua e tudo
dog-misdeed-5 = { $name } tirou o recheio de uma almofada
dog-misdeed-6 = { $name } se sacudiu e deixou uma lagoa no corredor
dog-misdeed-7 = { $name } passou uma hora latindo para o forno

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
