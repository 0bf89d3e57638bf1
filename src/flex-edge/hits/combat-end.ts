import { listed, t } from "../../foundry/base/i18n.ts";
import { idFrom } from "../../foundry/base/keys.ts";
import { refuse } from "../../foundry/base/refusal.ts";
import { appearanceOf } from "../../foundry/base/sight.ts";
import { SYSTEM_ID } from "../../foundry/base/system.ts";
import { CardModel } from "../../foundry/cards/card-model.ts";
import { postCard } from "../../foundry/cards/post.ts";
import { count, flag, group, listOf, text } from "../../foundry/data/fields.ts";
import { withFields, write } from "../../foundry/data/system-model.ts";
import { beforeCombatEnds } from "../../foundry/documents/combat.ts";
import { followUpAsGM, registerFollowUp } from "../../foundry/log/follow-ups.ts";
import { record } from "../../foundry/log/log.ts";
import { asWriter, onTakeover } from "../../foundry/relay/relay.ts";
import { type Fighter, findFighter, isFighter } from "../data/fighter.ts";
import { recoveryOf } from "../data/rest.ts";
import { allVehicles } from "../data/vehicle.ts";
import { FLEX_EDGE } from "../extension-points/config.ts";

declare module "../../foundry/cards/card-model.ts" {
  interface CardTypes {
    refresh: RefreshCard;
  }
}

declare module "fvtt-types/configuration" {
  interface SettingConfig {
    "flex-edge.endedFights": EndedFight[];
  }
}

/** A combat whose fighters have yet to be refreshed: each one's UUID, and whether the players never saw them. */
interface EndedFight {
  id: string;
  started: boolean;
  fighters: [string, boolean][];
}

/** Someone who was taken off a running combat's tracker. The combat keeps them under a flag. */
interface Departed {
  uuid: string;
  hidden: boolean;
}

const DEPARTED = `flags.${SYSTEM_ID}.departed`;

interface Refreshed {
  actor: string;
  name: string;
  /** The armor points that came back. */
  points: number;
  brokenShield: boolean;
  /** The players never saw this combatant. */
  secret: boolean;
}

const refreshCardFields = () => {
  const row = { actor: text(), name: text(), points: count(), brokenShield: flag(), secret: flag() };
  return {
    rows: listOf(group(row)),
    /** The UUIDs of those who fought against the party. */
    foes: listOf(text()),
  };
};

/** Says who got what back when a combat ended. */
export class RefreshCard extends withFields(CardModel, refreshCardFields) {
  override get summary(): string {
    const names = listed(this.rows.filter(({ secret }) => !secret).map(({ name }) => name));
    return [t("FLEXEDGE.Refresh.title"), names].filter(Boolean).join(" · ");
  }
}

/** Each actor once, by UUID, with whether all its combatants were hidden. A vehicle fights when its crew does. */
function fightersOf(combat: Combat.Implementation, former: Departed[] = []): Map<string, boolean> {
  const fighters = new Map(former.map(({ uuid, hidden }) => [uuid, hidden]));
  for (const { actor, hidden } of combat.combatants) {
    if (isFighter(actor)) fighters.set(actor.uuid, hidden && fighters.get(actor.uuid) !== false);
  }
  for (const { uuid, system } of allVehicles()) {
    const crew = [...fighters].flatMap(([id, secret]) => {
      const member = findFighter(id);
      return member && system.hasAboard(member) ? secret : [];
    });
    if (crew.length > 0 && !fighters.has(uuid)) fighters.set(uuid, crew.every(Boolean));
  }
  return fighters;
}

async function refresh(fight: string, [uuid, secret]: [string, boolean]): Promise<Refreshed[]> {
  const actor = findFighter(uuid);
  if (!actor) return [];
  const cause = `${fight} ended`;
  if (!actor.system.replay.answer(cause))
    await record(actor, [{ kind: "fightEnd", cause, ...recoveryOf(actor, "fight") }]);
  await followUpAsGM(actor);
  const { entry, before } = actor.system.replay.answer<"fightEnd">(cause) ?? refuse("FLEXEDGE.Refusal.stale");
  const points = actor.system.armor.left - Math.max(entry.points - before.armor.spent, 0);
  const brokenShield = actor.system.brokenShields.length > 0;
  return points > 0 || brokenShield
    ? [
        {
          actor: uuid,
          name: appearanceOf(actor).name,
          points,
          brokenShield,
          secret: secret || appearanceOf(actor).unseen,
        },
      ]
    : [];
}

async function endFight(id: string, started: boolean, fighters: Map<string, boolean>): Promise<void> {
  // Each fighter is a separate document, so their writes can run in parallel.
  const rows = (await Promise.all([...fighters].map((fighter) => refresh(id, fighter)))).flat();
  if (rows.length === 0 && !(started && fighters.size > 0)) return;
  await postCard({
    type: "refresh",
    system: { rows, foes: [...fighters.keys()].filter((uuid) => findFighter(uuid)?.system.onPartySide === false) },
    id: idFrom("refresh", id),
  });
}

function endedFights(): EndedFight[] {
  return game.settings.get(SYSTEM_ID, "endedFights");
}

async function keepFights(fights: EndedFight[]): Promise<void> {
  await game.settings.set(SYSTEM_ID, "endedFights", fights);
}

/** A deleted combat leaves no trace, so who fought is written down first, for whichever GM is there to refresh them. */
async function noteFight(combat: Combat.Implementation): Promise<void> {
  const { id, started } = combat;
  const fighters = fightersOf(
    combat,
    Object.values<Departed>({ ...(foundry.utils.getProperty(combat, DEPARTED) as object) }),
  );
  const underWay = game.combats.filter((other) => other.started && other.id !== id);
  for (const other of underWay) for (const uuid of fightersOf(other).keys()) fighters.delete(uuid);
  // An assistant who may not change settings must still be able to end a combat.
  if (!id || fighters.size === 0 || !game.user.can("SETTINGS_MODIFY")) return;
  await keepFights([...endedFights().filter((fight) => fight.id !== id), { id, started, fighters: [...fighters] }]);
}

/** A fight whose combat still exists has not ended: a module may have stopped its deletion. */
async function endFights(): Promise<void> {
  for (const { id, started, fighters } of endedFights().filter((fight) => !game.combats.has(fight.id))) {
    await endFight(id, started, new Map(fighters));
    await keepFights(endedFights().filter((fight) => fight.id !== id));
  }
}

/** Ending a combat deletes it. `endCombat` would not do: it resolves even when the GM declines. */
export function registerCombatEnd(): void {
  game.settings.register(SYSTEM_ID, "endedFights", { scope: "world", config: false, type: Array, default: [] });
  registerFollowUp({
    name: "afterFight",
    kinds: ["fightEnd"],
    when: "byGM",
    async run(_change, actor: Fighter) {
      for (const step of FLEX_EDGE.steps.afterFight) await step(actor);
    },
  });
  Hooks.on("deleteCombatant", ({ actor, hidden, parent: combat }) => {
    if (!isFighter(actor) || !combat?.started) return;
    const departed = { [`${DEPARTED}.${idFrom(actor.uuid)}`]: { uuid: actor.uuid, hidden } };
    asWriter(async () => game.combats.has(combat.id ?? "") && write(combat, departed));
  });
  beforeCombatEnds.push(noteFight);
  Hooks.on("deleteCombat", () => asWriter(endFights));
  onTakeover(endFights);
}
