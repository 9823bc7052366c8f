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

/** Two places and a trial. Whatever must be found before it is known has `clue-` in it. */
export const SHED_CASE = `title = "The Shed"
background = "assize"
counsel = "Vesper"
pace = 0
won = [{ banner = "not-guilty" }, { who = "Judge Tawny", says = "Well done." }]
cast = ["Vesper", "Judge Tawny", { name = "Cook", character = "Pilfer" }]

[[evidence]]
name = "Menu"
image = "badge.png"

[[evidence]]
name = "clue-key"
image = "receipt.png"

[[evidence]]
name = "clue-note"

[[evidence]]
name = "clue-salt"
image = "pie-tin.png"
description = "clue-salt, half gone"

[[evidence]]
name = "clue-crumb"

# Where it began.
[[places]]
name = "Kitchen"
description = "It smells of soup."
background = "lobby"
heightmap = """
0000
0000
0000"""
mood = "steamy"
furniture = [
  { kind = "desk", x = 2, y = 0, name = "Dresser", description = "clue-key hangs here.", clue = "clue-key", close_up = "footprint.png", hint = "Try the furniture." }, # the first step
  { kind = "plant", x = 3, y = 2 },
  { kind = "crate", x = 3, y = 1, name = "Hook", gives = "Lantern", picture = "badge.png" },
]
tiles = [{ name = "Mat", x = 1, y = 1, clue = "clue-crumb" }]
doors = [{ x = 0, y = 2, to = "Yard", needs = "clue-note", locked = "Not before the cook talks." }]

[[places.witnesses]]
who = "Cook"
x = 1
y = 0
lines = [{ who = "Cook", says = "What now?" }]
shrug = [{ who = "Cook", says = "Never seen it." }]

[[places.witnesses.topics]]
name = "The weather"
aloud = true
lines = [{ who = "Cook", says = "Rain, for all to hear." }]

[[places.witnesses.topics]]
name = "The shed"
needs = ["clue-key"]
lines = [{ who = "Cook", says = "clue-talk: I keep it locked." }]

[[places.witnesses.answers]]
name = "clue-key"
clue = "clue-note"
lines = [{ who = "Cook", says = "Take this clue-note." }]

[[places]]
name = "Yard"
heightmap = """
00xxx
00000
00xxx"""
furniture = [
  { kind = "gate", x = 2, y = 1, name = "Shed door", needs = ["clue-key"] },
  { kind = "crate", x = 4, y = 1, name = "Sack", holding = "lantern", locked = "Too dark.", clue = "clue-salt" },
]
doors = [{ x = 0, y = 2, to = "Kitchen" }]

[[scenes]]
title = "The search"
lines = [{ who = "Judge Tawny", says = "Go and look." }]
places = ["Kitchen", "Yard"]
needs = ["clue-salt"]

[[scenes]]
title = "The trial"
lines = [{ who = "Judge Tawny", says = "Order." }]

[[scenes.statements]]
who = "Cook"
says = "I cook."

[[scenes.statements]]
who = "Cook"
says = "I own no salt."
answer = "clue-salt"
`;
