import { mkdir, writeFile } from 'node:fs/promises';
import { join } from 'node:path';
import { codeOf, messageOf } from '../../common/errors.js';
import { SetupError } from '../problems.js';
import { SETTINGS_FILE } from './settings.js';

const TEMPLATE = `# Settings for \`assize host\`. Every key is optional. After a change, type /reload as a moderator.
# This file is never served to players.

name = "An Assize court"
description = ""
# Shown to each player who joins.
motd = "Welcome. Type /help here for the commands."

# "127.0.0.1" admits this computer only. "0.0.0.0" (or "::", with IPv6) admits anyone who can reach it.
listen = "127.0.0.1"
# The game and its assets share this port.
port = 27016
max_players = 100

# Players become moderators with /login and this password. While it is empty, nobody can.
moderator_password = ""

# Chat and moderation are logged for this many days, and players are told so. 0 keeps no log.
log_days = 30
# Lines and names with one of these words are refused. A * stands for any letters.
filtered_words = []

# With this, only those who know it can join or fetch assets.
# invitation = "four words nobody guesses"

# Where players fetch art and sound. Without it, the host serves this folder itself.
# asset_url = "https://cdn.example.org/base/"

# Set this only if every connection comes through your own reverse proxy. Bans and limits then use
# the X-Forwarded-For header.
behind_proxy = false

# The host finds these in characters/, background/ and sounds/music/. List them to choose and order
# them yourself. A music entry without an extension is a heading.
# characters = ["Vesper", "Marlow"]
# backgrounds = ["assize", "lobby"]
# music = ["==Trial==", "Overture.opus"]

[limits]
connections_per_address = 16
# Both rates are for one player, who may send two seconds' worth at once.
packets_per_second = 30
# Counted apart for IC, OOC, music, evidence, judge controls and moves.
messages_per_second = 4
# How many areas CMs may make for their cases, all together.
case_areas = 20

# Serves wss:// and https://. PEM files, relative to this folder.
# [tls]
# certificate = "fullchain.pem"
# key = "privkey.pem"

# Lists the server in public.
# [advertise]
# url = "https://servers.aceattorneyonline.com/servers"
# hostname = "court.example.org"  # without it, the list uses the address it was called from
# port = 443                      # if players connect to another port than the one above

# Serves /metrics for Prometheus, on a port of its own.
# [metrics]
# port = 27017
# listen = "127.0.0.1"

# Players start in the first area.
[[areas]]
name = "Lobby"
# The floor that Assize players walk on: "courtroom" (the default), "lobby", "plain" or a .toml file.
floor = "lobby"
# background = "lobby"
# music = "Overture.opus"
# ambience = "Gallery.opus"

[[areas]]
name = "Courtroom 1"
# Who may change evidence: "everyone", "cms", or "hidden" (CMs, who also choose who sees each item).
evidence = "everyone"
# Whether players may speak as another character than the one they picked.
iniswap = true
# The sides that clients offer here, in place of those of the background.
# sides = ["def", "pro", "wit", "jud"]
# description = "Shown to each player who enters."
# Players give it with /pw.
# password = "gavel"
# Whether tracks that players pick take turns.
# jukebox = true

[[areas]]
name = "Courtroom 2"
`;

export const initSettings = (folder: string): Promise<string> => createSettings(folder, TEMPLATE);

/** Writes a settings file and gives its path. An existing one is left alone. */
export async function createSettings(folder: string, text: string): Promise<string> {
  const file = join(folder, SETTINGS_FILE);
  try {
    await mkdir(folder, { recursive: true });
    await writeFile(file, text, { flag: 'wx', mode: 0o600 });
  } catch (error) {
    const exists = codeOf(error) === 'EEXIST' && (error as NodeJS.ErrnoException).path === file;
    throw new SetupError(exists ? `${file} already exists, and was left as it is.` : messageOf(error));
  }
  return file;
}
