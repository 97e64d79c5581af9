### What people type to roll a die twice and keep the higher or the lower, as in "d20+5 adv".
### Every language's words work for everybody, so this file is read in all of them and holds nothing else.
### Each is one word, in any case and with or without accents. `.also` may list others, between commas.
### A word here can no longer begin a roll's label, so avoid short forms that mean something else in any language.

advantage-word-advantage = advantage
    .also = adv
advantage-word-disadvantage = disadvantage
    .also = dis
