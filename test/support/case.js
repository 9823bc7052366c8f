/** A case for the practice pack's cast, with two testimonies. All that is private has the word `hush` in it. */
export const SOUP_CASE = `title = "The Soup"
summary = "Somebody salted it."
notes = "hush: the cook did it"
background = "assize"
counsel = "Vesper"
pace = 0
wrong = [{ who = "Judge Tawny", says = "No." }]
lost = [{ banner = "guilty" }]
won = [{ banner = "not-guilty" }, { who = "Judge Tawny", says = "Well done, {name}." }]

[[cast]]
name = "Vesper"
brief = "hush: trust the ladle"

[[cast]]
name = "Cook"
character = "Pilfer"
brief = "hush: you salted it"

[[cast]]
name = "Judge Tawny"

[[cast]]
name = "Corvin"

[[evidence]]
name = "Menu"
image = "receipt.png"

[[evidence]]
name = "Ladle"
image = "badge.png"
description = "Crusted white."
secret = ["Vesper"]

[[evidence]]
name = "hush diary"
image = "footprint.png"
secret = ["Cook"]

[[evidence]]
name = "Salt"
image = "pie-tin.png"
later = true

[[scenes]]
title = "The kitchen"
note = "hush: slowly"
lines = [{ music = "Overture.opus", who = "Judge Tawny", says = "Order.", note = "hush: bang" }]

[[scenes.statements]]
who = "Cook"
says = "I own no salt."
answer = "Salt"

[[scenes.statements]]
who = "Cook"
says = "Search me."
pressed = [{ who = "Judge Tawny", enters = "Salt", says = "We did." }]

[[scenes]]
title = "The pot"
lines = [{ background = "lobby", who = "Cook", emote = "shocked", says = "Oh, <that> salt." }]

[[scenes.statements]]
who = "Cook"
says = "I never stirred."
answer = "Ladle"
objection = "You did!"
pressed = [{ who = "Cook", says = "Never ever." }]
`;
