### /privacy. $contact is an address that the bot's operator has given.

privacy-contact = For questions or corrections, reach whoever runs this bot: { $contact }

## /privacy export, which attaches a file

privacy-export-title = Your data
# The tables are the database's.
privacy-export = This is everything that Parlor stores about you, table by table.
privacy-too-large = Your data is over 9 MiB, which is too much to attach. Ask whoever runs this bot for a copy.
privacy-too-large-with-contact = Your data is over 9 MiB, which is too much to attach. Ask whoever runs this bot for a copy: { $contact }.

## /privacy erase

privacy-erase-title = Erase your data?
privacy-erase-warning = This resigns your open games, and erases your name, results, ratings and pet in every server. Your opponents keep their own results. It cannot be undone.
privacy-erased-title = Erased
privacy-erased = Parlor now stores nothing about you. Playing again starts afresh.
