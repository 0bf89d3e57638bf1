// Where new foes can come from, and which of them to offer for a fight.
import { OWN_SETTING, PACK_FOLDERS } from "../../common/rules/genres.ts";
import type { Fighter } from "../../flex-edge/data/fighter.ts";
import { isOpponent, type Opponent } from "../../flex-edge/data/opponent.ts";
import { houseRules } from "../../flex-edge/data/settings.ts";
import type { Pool } from "../../flex-edge/rules/pool.ts";
import { testOdds } from "../../flex-edge/rules/score.ts";
import { poolOf, withoutConditions } from "../../flex-edge/rules/test.ts";
import { type TestChoice, Tester } from "../../flex-edge/test/plan.ts";
import { worldActors } from "../../foundry/base/actors.ts";
import { percent, t } from "../../foundry/base/i18n.ts";
import { fillInGenre, isInOwnSetting, settingChoices } from "../../foundry/base/own-setting.ts";
import { systemPack } from "../../foundry/base/packs.ts";
import { SYSTEM_ID } from "../../foundry/base/system.ts";
import { buildFight, type FightRequest, TOLERANCE } from "./rules/build.ts";
import type { FighterStats } from "./rules/fight.ts";

type Actors = Actor.Implementation[];

/** One choice under "Foes from". It has the actors of a compendium, or a list from the world, or both. */
interface Source {
  id: string;
  label: string;
  pack?: foundry.documents.collections.CompendiumCollection<"Actor">;
  actors(inPack: Actors): Actors;
}

export type Foe = FighterStats & { uuid: string; name: string; img: string | null };

/** The foes to add, kind by kind, and what the GM should be told about them. */
export interface Proposal {
  groups: (Foe & { count: number })[];
  notes: string[];
}

export function foeSources(): Record<"settings" | "folders" | "packs", Source[]> {
  const shipped = systemPack<"Actor">("opponents");
  const packs = game.packs.filter(
    (pack) => pack.documentName === "Actor" && pack.visible && !pack.collection.startsWith(`${SYSTEM_ID}.`),
  ) as (typeof shipped)[];
  const own = worldActors().filter(isOpponent).filter(isInOwnSetting);
  return {
    settings: settingChoices().map((id): Source => {
      const label = t(`FLEXEDGE.Creation.setting.${id}`);
      if (id === OWN_SETTING && own.length > 0) return { id, label, actors: () => own };
      const folder = PACK_FOLDERS[id === OWN_SETTING ? fillInGenre() : id].opponents;
      return { id, label, pack: shipped, actors: (all) => all.filter(({ _source }) => _source.folder === folder) };
    }),
    folders: game.folders
      .filter(({ type }) => type === "Actor")
      .map((folder) => ({
        id: folder.id,
        label: folder.name,
        actors: () => [folder, ...folder.getSubfolders(true)].flatMap(({ contents }) => contents as Actors),
      })),
    packs: [shipped, ...packs].map((pack) => ({ id: pack.collection, label: pack.title, pack, actors: (all) => all })),
  };
}

/** The world's copy of a compendium's opponent, edited or not. One that was imported by hand and renamed does not count. */
export function worldCopyOf({ id, uuid, name }: Actor.Implementation): Opponent | undefined {
  const opponents = worldActors().filter(isOpponent);
  return (
    opponents.find((actor) => actor.id === id) ??
    opponents.find((actor) => actor._stats.compendiumSource === uuid && actor.name === name)
  );
}

/** The likeliest to hit of its combat skills, its weapons, and an attack with neither. */
function bestAttack(actor: Fighter): Pool {
  const tester = new Tester(actor);
  const choices: TestChoice[] = [
    { attack: true },
    ...tester.kit.skills.filter(({ system }) => system.combat).map((skill) => ({ skill })),
    ...tester.kit.readyGear.filter(({ system }) => system.weapon).map((gear) => ({ gear })),
  ];
  const chanceOf = (pool: Pool): number => testOdds({ ...pool, rules: houseRules() }).success;
  return choices
    .map((choice) => poolOf(withoutConditions(tester.test(tester.plan(choice)))))
    .reduce((best, pool) => (chanceOf(pool) > chanceOf(best) ? pool : best));
}

/** A fighter's numbers now, or an opponent's at a scaling. One who is out of the fight has no health. */
export function statsOf(actor: Fighter, scaling?: number): FighterStats {
  const { isOut, health, armor } = actor.system;
  const foe = isOpponent(actor) ? actor.system : null;
  const { value } = foe && scaling !== undefined ? foe.healthWithMax(foe.scaledMax(scaling).max) : health;
  return { ...bestAttack(actor), health: isOut ? 0 : value, armor: armor.value, attacks: foe?.attacks ?? 1 };
}

/** The numbers that a new token will have. An opponent's is scaled as it is placed, unless its scaling is 0. */
export function statsOfNewToken(actor: Fighter): FighterStats {
  return statsOf(actor, (isOpponent(actor) && actor.system.scaling) || undefined);
}

/** The opponents among these who can fight. An ally is left out, since its tokens would join the party's side. */
export function rosterOf(actors: Actors): Foe[] {
  return actors
    .map((actor) => (actor.pack && worldCopyOf(actor)) || actor)
    .filter(isOpponent)
    .filter(({ system }) => !system.onPartySide)
    .map((actor) => ({ uuid: actor.uuid, name: actor.name, img: actor.img, ...statsOfNewToken(actor) }))
    .filter(({ health }) => health > 0);
}

export function propose(request: Omit<FightRequest, "roster"> & { roster: Foe[] }): Proposal {
  const none = (note: string): Proposal => ({ groups: [], notes: [note] });
  if (request.party.length === 0) return { groups: [], notes: [] };
  if (request.roster.length === 0) return none(t("FLEXEDGE.Build.problem.noRoster"));
  try {
    const { counts, win } = buildFight(request);
    const groups = request.roster
      .map((foe, place) => ({ ...foe, count: counts[place] ?? 0 }))
      .filter(({ count }) => count > 0)
      .sort((a, b) => b.health - a.health);
    const [toughest, next] = groups;
    if (!toughest) return none(t("FLEXEDGE.Build.enough"));
    const hasBoss = toughest.count === 1 && next && next.health < toughest.health;
    const notes = [
      Math.abs(win - request.win) > TOLERANCE.exact && t("FLEXEDGE.Build.nearest", { wanted: percent(request.win) }),
      request.shape === "boss" && !hasBoss && t("FLEXEDGE.Build.noBoss"),
    ];
    return { groups, notes: notes.filter((note) => note !== false) };
  } catch (error) {
    if (error instanceof RangeError) return none(t("FLEXEDGE.Build.problem.tooLarge"));
    throw error;
  }
}
