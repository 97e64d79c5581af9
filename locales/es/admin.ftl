admin-channels-title = Canales
admin-every-channel = Parlor funciona en todos los canales. Añade uno para limitarlo.
admin-games-finish-in-place = Las partidas en curso se pueden terminar donde están.
admin-add-channel = Añadir este canal
admin-remove-channel = Quitar este canal
admin-allow-everywhere = Permitir en todos
admin-only-channels = Parlor solo funciona en estos canales y sus hilos: { $listed }
admin-too-many-channels = La lista admite { $most } canales como máximo. Quita uno primero.

admin-switches-title = Juegos
admin-all-on = Todo está activado.
admin-games-finish = Las partidas en curso se pueden terminar.
admin-pick-switch = Desactivar o activar
admin-is-off = Desactivado: activar
admin-is-on = Activado: desactivar
admin-switched-off = Desactivado: { $commands }

admin-reset-title = ¿Reiniciar las puntuaciones?
admin-reset-done-title = Puntuaciones reiniciadas
admin-reset-done = Esas puntuaciones se reiniciaron.
admin-reset-player-in-game = Se borrarán los ratings y resultados de { $name } en { $game } en este servidor. No se puede deshacer.
admin-reset-player = Se borrarán los ratings y resultados de { $name } en todos los juegos de este servidor. No se puede deshacer.
admin-reset-game = Se borrarán los ratings y resultados de todo el mundo en { $game } en este servidor. No se puede deshacer.
admin-reset-all = Se borrarán los ratings y resultados de todo el mundo en todos los juegos de este servidor. No se puede deshacer.

admin-language-chosen = Aquí todo el mundo ve Parlor en **{ $language }**.
admin-language-automatic = Aquí todo el mundo ve Parlor en **{ $language }**, según el idioma principal del servidor. Discord solo permite cambiarlo en los servidores de comunidad, así que quizá tengas que elegir uno aquí.
admin-language-title = Idioma
admin-language-reach = Las partidas en curso conservan su idioma. Las respuestas privadas siguen el /settings de cada persona.

admin-daily-title = Publicación diaria
admin-daily-on = Parlor publicará los retos de cada día en { $channel }. La primera vez será { $next }.
admin-daily-needs = Necesita permiso para ver ese canal y enviar mensajes en él. Para que deje de publicar, usa /admin daily sin indicar un canal.
admin-daily-off = La publicación diaria está desactivada. Para activarla, usa /admin daily e indica un canal.
admin-daily-hour-alone = Indica la opción channel además de hour. Si omites las dos, la publicación se desactiva.
admin-daily-not-installed = Parlor no es miembro de este servidor, así que no puede publicar por su cuenta. Añádelo primero al servidor.
admin-daily-other-channel = Este servidor limita Parlor a otros canales. Elige uno de ellos, o añade este con /admin channels.
