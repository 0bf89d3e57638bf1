// The actors and items of the tour: one of each type, and the worst that a table could do to them.
import { ARMOR, change, give, SHIELD, spawn, uuidOf } from "../scenarios/cast.ts";
import { importVehicle } from "../scenarios/critical-cards/cast.ts";
import type { Seat } from "../support/table.ts";

export const LONG = "Maximiliana Featherstonehaugh-Cholmondeley, Warden of the Nine Drowned Bells";
export const UNBROKEN = "Donaudampfschifffahrtsgesellschaftskapitänsmützenabzeichen";

/** Makes unloaded dice repeatable, and Surprise me with them. */
export function fixChance(seat: Seat, seed: number): Promise<void> {
  return seat.run((start) => {
    preview.seed(start);
    Math.random = CONFIG.Dice.randomUniform;
  }, seed);
}

export async function gather(gm: Seat) {
  const [elaran, thrack] = [await uuidOf(gm, "Elaran"), await uuidOf(gm, "Thrack")];
  const [brute, ghost] = await spawn(
    gm,
    {
      name: LONG,
      ownership: { default: 1 },
      system: { scaling: 2, level: 2, tactics: "Charges the loudest foe.", description: "<p>Tall and damp.</p>" },
      items: [{ type: "gear", name: UNBROKEN, system: { weapon: true, edge: 3, vicious: 2, disruptor: true } }],
    },
    2,
  );
  const made = await gm.run(
    async ({ long, unbroken }) => {
      const ownership = { [game.users.getName("Player 1").id]: 3 };
      const make = async (type, name, data = {}) => (await Actor.create({ type, name, ownership, ...data })).uuid;
      const rung = (name, level, ...lineage) => ({ type: "fudgeSkill", name, system: { level, key: name, lineage } });
      const tree = [rung("Do Anything", 0), rung("Climb", 1, "Do Anything"), rung(long, 2, "Climb", "Do Anything")];
      const items = [...tree, rung(unbroken, 4, long, "Climb", "Do Anything")];
      const loose = ["skill", "gear", "ability", "critical", "fudgeSkill"].map((type) => ({
        type,
        name: type === "skill" ? long : "Lantern",
        ownership: { default: type === "gear" ? 3 : 2 },
        system: type === "critical" ? { effect: "You limp.", hindrance: { kind: "edge", covers: "others" } } : {},
      }));
      const health = { value: 0, max: 30, excess: 2 };
      return {
        wreck: await make("character", long, { system: { health, advances: 2, role: long, species: "Half-troll" } }),
        blank: await make("character", "Newcomer", { ownership: { default: 2 } }),
        ada: await make("fudge", "Ada", { system: { points: 20 }, items }),
        bob: await make("fudge", long),
        cyd: await make("fudge", "Cyd", { ownership: { default: 2 } }),
        items: (await Item.createDocuments(loose)).map(({ uuid }) => uuid),
      };
    },
    { long: LONG, unbroken: UNBROKEN },
  );
  const cloak = { type: "gear", name: "Grey Cloak", system: { edge: 1, when: "when hiding in the woods" } };
  await give(gm, elaran, ARMOR, SHIELD, cloak);
  await give(
    gm,
    made.wreck,
    { type: "skill", name: LONG, system: { rank: 3, combat: true } },
    { type: "skill", name: UNBROKEN },
    { type: "gear", name: LONG, system: { edge: 2, when: LONG, weapon: true } },
    { type: "ability", name: LONG, system: { uses: 5, roll: "area", edge: 3, description: `<p>${UNBROKEN}</p>` } },
    { type: "ability", name: "Roar", system: { uses: 12, description: "<p>Everyone tests [[/test Stealth]].</p>" } },
    { type: "gear", name: "Tent", system: { stowed: true } },
    { ...ARMOR, system: { armor: 2 } },
    { ...SHIELD, system: { shield: true, broken: true } },
  );
  await change(gm, thrack, { "system.advances": 1 });
  const ship = await importVehicle(gm, "tramp-freighter", {
    ownership: { default: 2 },
    system: { crew: [made.wreck, thrack, brute] },
  });
  return { ...made, elaran, thrack, brute, ghost, ship };
}

export type Company = Awaited<ReturnType<typeof gather>>;
