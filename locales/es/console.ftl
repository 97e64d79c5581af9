console-welcome =
    Parlor, en una terminal. Eres ann; todos comparten el teclado.
      /help                      juegos y comandos
      /connect4 computer:fácil   juega contra la CPU
      /connect4 opponent:@bob    luego `as bob` y `Aceptar`
    Escribe el texto de un [control] para pulsarlo, `?` para ver más o `quit`.
console-guide =
    /comando opción:valor   cualquier comando del bot; Tab lo completa
    el texto de un control  lo pulsa, en el último mensaje que lo tenga
    cualquier otra cosa     una jugada en tu partida
    as bob                  le pasa el teclado a bob; todos moderan salvo `guest`
    in #2                   cambia de canal
    wait 2h                 deja pasar el tiempo (con --seed)
    quit
console-private = (solo tú puedes verlo)
console-by-dm = (por MD)
console-ping = { $mentions }: { $news }
console-skip = [Enter para omitir]

console-word-yes = sí
    .also = s
console-word-no = no

console-bots-name = Ese es el nombre del bot. Elige otro.
console-real-clock = Este reloj es real. Para adelantar el tiempo, ejecuta: parlor play --seed 1
console-no-such-label = Ningún control tiene ese texto.
console-taken-as-command = { $reason } (Ningún control tiene ese texto, así que se tomó como { $command }.)
console-line-too-long = Una línea puede tener { $limit } caracteres como máximo.
console-who = Indica quién juega, por ejemplo: as bob
console-which-channel = Los canales van numerados: in #2
console-how-long = Indica cuánto tiempo, hasta 3650d: wait 30s, 5m, 2h o 3d.
console-no-such-command = Ese comando no existe. Consulta `/help`.
console-which-subcommand = Elige uno de estos: { $commands }.
console-too-many-values = /{ $command } no admite tantos valores. Consulta /help.
console-takes-no-options = /{ $command } no tiene ninguna opción llamada { $option }. No admite opciones.
console-takes-other-options = /{ $command } no tiene ninguna opción llamada { $option }. Admite: { $options }.

console-just-now = ahora mismo
console-in-seconds =
    { $count ->
        [one] en { $count } segundo
       *[other] en { $count } segundos
    }
console-seconds-ago =
    { $count ->
        [one] hace { $count } segundo
       *[other] hace { $count } segundos
    }
console-in-minutes =
    { $count ->
        [one] en { $count } minuto
       *[other] en { $count } minutos
    }
console-minutes-ago =
    { $count ->
        [one] hace { $count } minuto
       *[other] hace { $count } minutos
    }
console-in-hours =
    { $count ->
        [one] en { $count } hora
       *[other] en { $count } horas
    }
console-hours-ago =
    { $count ->
        [one] hace { $count } hora
       *[other] hace { $count } horas
    }
console-in-days =
    { $count ->
        [one] en { $count } día
       *[other] en { $count } días
    }
console-days-ago =
    { $count ->
        [one] hace { $count } día
       *[other] hace { $count } días
    }
