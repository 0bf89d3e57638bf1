import { closestLanguage } from "../../common/rules/languages.ts";
import { abilitiesOf } from "../../flex-edge/data/ability.ts";
import type { Fighter } from "../../flex-edge/data/fighter.ts";
import { Kit } from "../../flex-edge/data/kit.ts";
import { isOpponent } from "../../flex-edge/data/opponent.ts";
import { houseRules } from "../../flex-edge/data/settings.ts";
import { isVehicle } from "../../flex-edge/data/vehicle.ts";
import { ItemFinder, type NewItem, rulesOf } from "../../flex-edge/guessing/item-finder.ts";
import { itemKey } from "../../flex-edge/guessing/rules/catalog.ts";
import { stacked } from "../../flex-edge/rules/stacks.ts";
import type {
  StatblockAbility,
  StatblockActor,
  StatblockGear,
  StatblockInput,
  StatblockSkill,
} from "../../flex-edge/statblocks/rules/actor.ts";
import type { Corrections } from "../../flex-edge/statblocks/rules/corrections.ts";
import { wayToWrite } from "../../flex-edge/statblocks/rules/problems.ts";
import { type Paste, readPaste } from "../../flex-edge/statblocks/rules/read.ts";
import { STATBLOCK_LANGUAGES } from "../../flex-edge/statblocks/rules/write.ts";
import { toHtml, toText } from "../../foundry/base/html.ts";
import { t, type Words } from "../../foundry/base/i18n.ts";
import { refuse } from "../../foundry/base/refusal.ts";
import { requireShortData } from "../../foundry/documents/text-limits.ts";

export function mayCreateActors(): boolean {
  return game.user.can("ACTOR_CREATE");
}

/** A problem in the user's language, with a way to write its line that would be read. */
export function problemWords(problem: Paste["problems"][number]): { line: number; cause: string; example?: string } {
  const way = wayToWrite(problem);
  const cause = t(`FLEXEDGE.Paste.problem.${problem.code}`, problem as unknown as Words);
  return { line: problem.line, cause, example: way && t(`FLEXEDGE.Paste.way.${way}`) };
}

/** Refuses with the first problem, if there is any. */
export function requireNoProblems(problems: Paste["problems"]): void {
  if (!problems[0]) return;
  const { line, cause, example } = problemWords(problems[0]);
  const advised = example ? t("FLEXEDGE.Paste.advised", { cause, example }) : cause;
  refuse("FLEXEDGE.Paste.rejected", { line, cause: advised, count: problems.length });
}

/** In one write, so that a batch is never half made. */
export async function createActors(statblocks: StatblockActor[]): Promise<Actor.Implementation[]> {
  if (!mayCreateActors()) refuse("FLEXEDGE.Paste.noRight");
  const finder = new ItemFinder();
  const actors = statblocks.map((statblock) => actorData(statblock, finder));
  actors.forEach(requireShortData);
  return Actor.implementation.createDocuments(actors);
}

export function readPastedStatblocks(text: string, corrections?: Corrections): Paste {
  return readPaste(text, { corrections, health: houseRules().health, known: new ItemFinder().known });
}

export async function importStatblocks(text: string): Promise<Actor.Implementation[]> {
  if (typeof text !== "string") refuse("FLEXEDGE.Paste.notText");
  const { readings, problems } = readPastedStatblocks(text);
  requireNoProblems(problems);
  return createActors(readings.map(({ actor }) => actor));
}

// From a statblock to an Actor's data, and back.

/** The language in which this user's statblocks are written. */
export function statblockLanguage(): string {
  return closestLanguage(game.i18n.lang, STATBLOCK_LANGUAGES);
}

/** Opponents and vehicles have no species or role field, so those go in the description. */
function systemOf(statblock: StatblockActor) {
  const { type, role, species, level, scaling, tactics, size, attacks = 1 } = statblock;
  const description = [type === "character" ? "" : `${species} ${role}`.trim(), statblock.description];
  const own = {
    character: { role, species },
    opponent: { level, attacks, scaling, tactics },
    vehicle: { level, size: size ?? "small" },
  };
  return { ...own[type], description: description.map(toHtml).join("") };
}

/** Returns a function that hands out the document of a type and name, each only once. */
export function takeByName<Found extends { type: string; name: string }>(documents: Found[]) {
  const byName = new Map<string, Found[]>();
  for (const each of documents) {
    const key = itemKey(each.type, each.name);
    byName.set(key, [...(byName.get(key) ?? []), each]);
  }
  return ({ type, name }: { type: string; name: string }): Found | undefined =>
    byName.get(itemKey(type, name))?.shift();
}

interface Lists {
  skills: (Omit<StatblockSkill, "rank"> & { description?: string })[];
  gear: (StatblockGear & { description?: string })[];
  abilities?: StatblockAbility[];
}

/** The data of the Items in a setting's lists, or in a statblock's if `idFor` gives their ids on its actor. */
export function itemsData(lists: Lists, finder: ItemFinder, idFor?: (item: NewItem) => string): NewItem[] {
  const dataOf = (
    type: string,
    { name, description, ...system }: { name: string; description?: string; quantity?: number },
  ) => {
    // A known item keeps its own description, with its formatting, unless the text gives another.
    const isOwn = description && (type !== "ability" || description !== finder.known("abilities", name)?.description);
    const item = { type, name, system: { ...system, ...(isOwn && { description: toHtml(description) }) } };
    return { ...item, _id: idFor?.(item) };
  };
  const skills = lists.skills.map((skill) => dataOf("skill", skill));
  const ids = new Map(skills.toReversed().map(({ name, _id }) => [name, _id]));
  const gear = lists.gear.map(({ skills: served, ...piece }) => {
    const links = served.map((name) => ({ id: ids.get(name) ?? "", name }));
    const linked = { ...piece, links };
    return dataOf("gear", linked);
  });
  const abilities = (lists.abilities ?? []).map((ability) => dataOf("ability", ability));
  return [...skills, ...(idFor ? stacked(gear) : gear), ...abilities].map((item) => finder.complete(item, skills));
}

export function unsavedItem(data: NewItem): Item.Implementation {
  return new Item.implementation(data as Item.CreateData);
}

/** If it is to update an actor, its items take the ids of that actor's, so that links and placed tokens keep them. */
export function actorData(
  statblock: StatblockActor,
  finder: ItemFinder,
  updated?: Actor.Implementation,
): Actor.CreateData {
  const { type, name, health, durable } = statblock;
  const take = takeByName(updated?.items.contents ?? []);
  const items = itemsData(statblock, finder, (item) => take(item)?.id ?? foundry.utils.randomID());
  return {
    type,
    name: name.trim() || t("FLEXEDGE.Paste.unnamed"),
    system: { ...systemOf(statblock), durable, health: { value: health, max: health } },
    items: items.map((item, place) => ({ ...item, sort: (place + 1) * CONST.SORT_INTEGER_DENSITY })),
  } as Actor.CreateData;
}

/** The actor unhurt and unscaled. Models and statblocks name their fields alike, and the writer ignores the rest. */
export function statblockOf(actor: Fighter): StatblockInput {
  const { system } = actor;
  const kit = new Kit(actor);
  return {
    ...system.toObject(),
    type: isVehicle(actor) ? "vehicle" : isOpponent(actor) ? "opponent" : "character",
    // A statblock describes the kind of creature, so drop the number of "Goblin (2)".
    name: actor.token?.name.replace(/ \(\d+\)$/, "") ?? actor.name,
    health: isOpponent(actor) ? actor.system.baseHealth : system.health.max,
    description: toText(system.description),
    skills: kit.skills.map(({ name, system }) => ({ ...system.toObject(), name })),
    abilities: abilitiesOf(actor).map((ability) => ({ ...rulesOf(ability), name: ability.name })),
    gear: kit.gear.map((piece) => ({
      ...piece.system.toObject(),
      name: piece.name,
      // A vehicle's gear serves the skills of whoever crews it.
      skills: (isVehicle(actor) ? piece.system.links : kit.skillsOf(piece)).flatMap(({ name }) => name || []),
    })),
  };
}
