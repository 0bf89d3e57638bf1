import { expect, test } from "../support/table.ts";
import { Club } from "./club.ts";
import { FightMoves } from "./fight-moves.ts";
import { FudgeMoves } from "./fudge-moves.ts";
import { GearMoves } from "./gear-moves.ts";

const SHORT_RUN = 120;
const SEED = Number(process.env.SEED ?? 2026);
const MOVES_BETWEEN_CHECKS = 40;
const MOVES_BETWEEN_RELOADS = 70;
const MOVES_BETWEEN_GIFTS = 7;

/** Runs in a tab, once for all actors. */
function readStates(uuids) {
  return uuids.map((uuid) => {
    const { system, items, statuses, type } = fromUuidSync(uuid);
    if (type === "fudge") {
      return { points: system.points, skills: items.map((skill) => `${skill.name} ${skill.system.level}`).sort() };
    }
    const cards = items
      .filter((item) => item.type === "critical")
      .map(({ id }) => id)
      .sort((a, b) => a.localeCompare(b));
    const { value: health, excess, max } = system.health;
    const storedMax = system.toObject().health.max;
    return { health, excess, max, storedMax, armor: system.armor.value, cards, defeated: statuses.has("dead") };
  });
}

test("two GMs and two players make random moves, and agree with a plain model @long", async ({ table }) => {
  const moves = Number(process.env.MOVES ?? test.info().config.metadata.moves ?? SHORT_RUN);
  test.setTimeout(60_000 + moves * 1000);
  const club = new Club(table, SEED);
  await club.gather();
  const [fight, fudge, gear] = [new FightMoves(club), new FudgeMoves(club), new GearMoves(club)];
  await fight.setUp();
  await fudge.setUp();
  await gear.setUp(fight.fighters.filter(({ isOpponent }) => !isOpponent));

  async function check(made: number) {
    await table.settled();
    const actors = [...fight.fighters, ...fudge.fudgers];
    const logs = [];
    for (const seat of Object.values(club.seats)) {
      const states = await seat.run(
        readStates,
        actors.map(({ uuid }) => uuid),
      );
      expect(states, `as ${seat.user} after ${made} moves`).toEqual(actors.map(({ state }) => state));
      await gear.check(seat, made);
      logs.push(await seat.run(() => Object.fromEntries(game.messages.map(({ id, system }) => [id, system.revision]))));
    }
    for (const log of logs) expect(log).toEqual(logs[0]);

    // A GM clears the cards that are done with, which keeps each reload short.
    const inPlay = [gear.offer, ...fight.hits, ...fudge.fudgers.map(({ roll }) => roll)].map((card) => card?.id);
    const done = Object.keys(logs[0]).filter((id) => !inPlay.includes(id));
    await club.seats.gm.run(async (ids) => {
      await ChatMessage.deleteDocuments(ids);
    }, done);
    if (made % 200 < MOVES_BETWEEN_CHECKS && made < moves) console.log(`${made} moves agree.`);
  }

  for (let made = 0, checked = 0; made < moves;) {
    await club.inStep();
    const way = club.roll(40);
    // The two games share the relay, so a move of each at once races for it.
    club.mayDrop = way > 10;
    const games = club.mayDrop ? [way > 20 ? fight : fudge] : [fight, fudge];
    await Promise.all(games.map((game) => game.move()));
    made += games.length;
    if (made % MOVES_BETWEEN_GIFTS < games.length) {
      await club.inStep();
      club.mayDrop = true;
      await gear.move();
    }
    // Even a short run reloads.
    if (made % Math.min(MOVES_BETWEEN_RELOADS, Math.ceil(moves * 0.6)) < games.length) await club.reload();
    if (made - checked >= MOVES_BETWEEN_CHECKS || made >= moves) await check((checked = made));
  }

  const tally = { ...club.tally, criticals: fight.drawn.size, purchases: fudge.bought };
  console.log(`${moves} moves, seed ${SEED}:`, tally);
  expect(Math.min(...Object.values(club.tally))).toBeGreaterThan(0);
});
