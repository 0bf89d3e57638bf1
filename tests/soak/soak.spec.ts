import { expect, type Table, test } from "../support/table.ts";
import { Club } from "./club.ts";
import { FightMoves } from "./fight-moves.ts";
import { FudgeMoves } from "./fudge-moves.ts";
import { GearMoves } from "./gear-moves.ts";

const SHORT_RUN = 120;
const SEEDS = (process.env.SEED ?? "2026").split(",").map(Number);
const MOST_MOVES_BETWEEN_EVENTS = 70;

/** Runs in the GM's tab, which keeps the cards that wait. Gives the messages that are left. */
async function clearLog() {
  await ChatMessage.deleteDocuments([], { deleteAll: true });
  await preview.settled();
  document.querySelector("dialog [data-action=no]")?.click();
  return [...game.messages.keys()];
}

async function soak(table: Table, seed: number) {
  const moves = Number(process.env.MOVES ?? test.info().config.metadata.moves ?? SHORT_RUN);
  test.setTimeout(60_000 + moves * 500);
  // Foundry's own notice, when two tabs both remove a defeated mark.
  table.allowError(/ActiveEffect "\w+" does not exist/);
  const club = new Club(table, seed);
  for (const user of ["gm", "player1", "player2"]) await club.join(user);
  const games = [new FightMoves(club), new FudgeMoves(club), new GearMoves(club)] as const;
  const [fight, fudge, gear] = games;
  await fight.setUp();
  await fudge.setUp();
  await gear.setUp(fight.fighters.filter(({ isOpponent }) => !isOpponent));
  await table.settled();

  async function check() {
    await fight.catchUp();
    const seats = Object.values(club.seats);
    await Promise.all(seats.flatMap((seat) => games.map((game) => game.check(seat))));
  }

  async function clear() {
    const done = (left) => games.forEach((game) => game.cleared(left));
    await club.play([{ user: "gm", name: "clear the chat log", act: clearLog, done }]);
  }

  const withGift = (event) => () => Promise.resolve(gear.playersGift()).then((gift) => gift && event(gift));
  /** They come in turn, so that a short run meets them all. */
  const events = Object.entries({
    "a second GM joins": () => club.join("gm2"),
    "the first GM reloads": () => club.leave("gm").then(() => club.join("gm")),
    "both GMs leave": () => club.leave("gm2").then(() => club.leave("gm")),
    "a player reloads": () => club.leave("player2").then(() => club.join("player2")),
    "the GM is back": () => club.join("gm"),
    "the chat log is cleared": clear,
    "a player is cut off": () => club.cutShort(fight.change(fight.fighters[1], "player2"), "player2", 1),
    // A gift writes its note, its giver, its receiver and its line.
    "the GM is cut off": withGift((gift) => club.cutShort(gift, "gm", 1 + club.roll(4))),
    "the GM's tab freezes": withGift((gift) => club.withFrozenWriter(gift)),
  });
  const interval = Math.min(moves / (events.length + 1), MOST_MOVES_BETWEEN_EVENTS);

  try {
    for (let made = 0, happened = 0; made < moves;) {
      // All three games move at once, so they also race for the GM's tab.
      const step = games.flatMap((game) => (game === fight || club.roll(4) === 0 ? game.moves() : []));
      await club.play(step);
      await check();
      made += step.length;
      if (made % 250 < step.length && made >= 250) console.log(`${made} moves agree.`);
      if (club.hasGM && club.roll(25) === 0) await clear();
      if (made < (happened + 1) * interval) continue;

      const [name, event] = events[happened++ % events.length];
      club.history.push(name);
      await event();
      await table.settled();
      await check();
    }
  } catch (error) {
    console.log(`Seed ${seed} failed at step ${club.history.length}, after:\n${club.history.slice(-15).join("\n")}`);
    throw error;
  }

  const readChat = () => Object.fromEntries(game.messages.map((message) => [message.id, message.toObject()]));
  const chats = await Promise.all(Object.values(club.seats).map((seat) => seat.run(readChat)));
  for (const chat of chats) expect(chat).toEqual(chats[0]);
  console.log(`${moves} moves, seed ${seed}:`, club.tally);
}

for (const seed of SEEDS) {
  test(`GMs and players make random moves on uneven lines, and agree with a plain model: seed ${seed}`, ({ table }) =>
    soak(table, seed));
}
