mood-glad-greeting-1 = { $name } já está na porta antes de você abrir.
mood-glad-greeting-2 = { $name } acorda de um cochilo e finge que está de pé há horas.
mood-glad-greeting-3 = { $name } estava esquentando o seu lugar.
mood-glad-greeting-4 = { $name } estava na janela, esperando você.
mood-glad-greeting-5 = { $name } surge de dentro do cesto de roupa suja.
mood-glad-greeting-6 = { $name } larga tudo, inclusive o que era de vidro.
mood-glad-greeting-7 = { $name } reconheceu seus passos lá da esquina.
mood-glad-greeting-8 = { $name } tinha ensaiado as boas-vindas, mas vê você e esquece tudo.
mood-glad-greeting-9 = { $name } já confundiu três pessoas com você hoje, e que alívio acertar.
mood-glad-greeting-10 = { $name } faz a curva rápido demais, e depois volta para fazer direito.
mood-glad-greeting-11 = { $name } estava só passando pela porta, por acaso, há uma hora.
mood-glad-greeting-12 = { $name } revista seus bolsos, perdoa os dois e se encosta no seu pé.

mood-sheepish-greeting-1 = { $name } recebe você com uma educação fora do comum.
mood-sheepish-greeting-2 = { $name } se sentou na frente de alguma coisa.
mood-sheepish-greeting-3 = { $name } gostaria de mostrar a você um outro cômodo.
mood-sheepish-greeting-4 = { $name } desenvolveu um súbito interesse pelo teto.

mood-restless-greeting-1 = { $name } anda de um lado para o outro.
mood-restless-greeting-2 = { $name } olha para você, depois para o relógio.
mood-restless-greeting-3 = { $name } não sossega.
mood-restless-greeting-4 = { $name } já experimentou todas as cadeiras da casa.
mood-restless-greeting-5 = { $name } já abriu uma pequena trilha no tapete.

mood-cross-greeting-1 = { $name } tem uma lista de reclamações, mas gostou que você veio.
mood-cross-greeting-2 = { $name } olha feio e chega um pouquinho mais perto.
mood-cross-greeting-3 = { $name } está fazendo bico bem onde você não tem como não ver.
mood-cross-greeting-4 = { $name } vira as costas, e depois confere se você viu.
mood-cross-greeting-5 = { $name } suspira tão fundo que a cortina balança.

mood-sulking-greeting-1 = { $name } está debaixo da mesa, sofrendo de incompreensão.
mood-sulking-greeting-2 = { $name } fez uma malinha minúscula e se sentou em cima dela.

mood-aloof-greeting-1 = { $name } mal levanta os olhos.
mood-aloof-greeting-2 = { $name } talvez consiga um encaixe para você na semana que vem.
mood-aloof-greeting-3 = { $name } cumprimenta com a cabeça, como se faz no elevador.

mood-sheepish-talk-1 = Que tempo bom, né? Vamos falar só do tempo.
mood-sheepish-talk-2 = Você fez alguma coisa diferente na cara? Ficou ótimo.
mood-sheepish-talk-3 = Não sei o que te contaram, mas teve um bom motivo.
mood-sheepish-talk-4 = Eu nem cheguei perto. Perto de quê? Pois é.
mood-sheepish-talk-5 = Antes de olhar em volta, lembra de tudo o que a gente já viveu.
mood-sheepish-talk-6 = Continua sendo errado se foi muito interessante?
mood-sheepish-talk-7 = Quero que conste que eu me comporto há vários minutos.
mood-sheepish-talk-8 = Nada. Por quê? O que você achou?

mood-sulking-talk-1 = Não estou fazendo bico. Estou descansando o queixo.
mood-sulking-talk-2 = Continua falando. Pode ser que esteja funcionando.
mood-sulking-talk-3 = Já, já eu te perdoo. Ainda não terminei.
