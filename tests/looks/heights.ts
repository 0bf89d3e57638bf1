// The cards whose heights are limited, as the GM sees them in the sidebar: Foundry's header and border included.
import { GENRES } from "../../src/common/rules/genres.ts";
import { ARMOR, attack, give, ONE_DAMAGE, SHIELD, spawn, uuidOf, volley } from "../scenarios/cast.ts";
import { BLANKS, call, EXAMPLE, MINUSES, PLUSES, roll } from "../scenarios/roll-for-fudge/cast.ts";
import { setSkin } from "../scenarios/support.ts";
import type { Seat } from "../support/table.ts";

export const MOST_HEIGHT = { test: 110, attack: 190, volley: 520, fudge: 159, fudgeOpposed: 159, fudgeTwoOffers: 159 };

/** Six attackers hit six defenders, each of whom has all three choices: the tallest that such a volley gets. */
async function postVolley(gm: Seat): Promise<string> {
  const make = (name: string, data: object) =>
    gm.run(
      async (given) => (await Actor.createDocuments(given)).map(({ uuid }) => uuid),
      [1, 2, 3, 4, 5, 6].map((number) => ({ name: `${name} ${number}`, ...data })),
    );
  const attackers = await make("Trooper", { type: "opponent" });
  const targets = await make("Hero", { type: "character", items: [ARMOR, SHIELD] });
  return volley(
    gm,
    attackers,
    targets,
    attackers.flatMap(() => ONE_DAMAGE),
  );
}

/** Settled rolls: a failure with a skill on offer, one between two who cannot afford theirs, and one between two who can. */
async function postFudge(gm: Seat) {
  const [ada, bob, cyd, dee, eve] = await gm.run(async () => {
    const data = Object.entries({ Ada: 9, Bob: 0, Cyd: 0, Dee: 9, Eve: 9 }).map(([name, points]) => ({
      name,
      type: "fudge",
      system: { points },
    }));
    return (await Actor.createDocuments(data)).map(({ uuid }) => uuid);
  });
  const failed = await roll(gm, ada, [...EXAMPLE, ...BLANKS], { opposition: 2, prompt: "Climb the wall" });
  const opposed = await roll(gm, bob, [...EXAMPLE, ...BLANKS], { opposition: cyd, prompt: "Win the argument" });
  await call(gm, "opposeFudge", opposed);
  const extreme = await roll(gm, dee, [...PLUSES, ...MINUSES], { opposition: eve });
  await call(gm, "opposeFudge", extreme);
  const [fudge, fudgeOpposed, fudgeTwoOffers] = [failed, opposed, extreme].map((uuid) =>
    uuid.replace("ChatMessage.", ""),
  );
  return { fudge, fudgeOpposed, fudgeTwoOffers };
}

/** Posts a test with gear left out, an attack with one waiting row and two choices, a volley and Fudge rolls. Gives their ids. */
export async function postMeasured(gm: Seat) {
  const elaran = await uuidOf(gm, "Elaran");
  await give(gm, elaran, ARMOR);
  const [bandit] = await spawn(gm, {});
  return {
    test: await attack(gm, elaran, [], [5, 2, 6], { attack: false, skill: "Survival" }),
    attack: await attack(gm, bandit, [elaran], ONE_DAMAGE),
    volley: await postVolley(gm),
    ...(await postFudge(gm)),
  };
}

/** In pixels, by skin and then by card. */
export async function heightsOf(gm: Seat, cards: Record<string, string>) {
  await gm.settled();
  const heights = {};
  for (const skin of GENRES.toReversed()) {
    await setSkin(gm, skin);
    heights[skin] = {};
    for (const [name, id] of Object.entries(cards)) heights[skin][name] = (await gm.card(id).boundingBox()).height;
  }
  return heights;
}
