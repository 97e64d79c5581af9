privacy-contact = Para dudas o correcciones, contacta con quien administra este bot: { $contact }

privacy-export-title = Tus datos
privacy-export = Esto es todo lo que Parlor guarda sobre ti, tabla por tabla.
privacy-too-large = Tus datos ocupan más de 9 MiB, demasiado para adjuntarlos. Pídele una copia a quien administra este bot.
privacy-too-large-with-contact = Tus datos ocupan más de 9 MiB, demasiado para adjuntarlos. Pídele una copia a quien administra este bot: { $contact }.

privacy-erase-title = ¿Borrar tus datos?
privacy-erase-warning = Abandonarás tus partidas activas y se borrarán tu nombre, tus resultados, tus ratings y tu mascota en todos los servidores. Tus rivales conservan sus propios resultados. No se puede deshacer.
privacy-erased-title = Datos borrados
privacy-erased = Parlor ya no guarda nada sobre ti. Si vuelves a jugar, empezarás de cero.
