import { closestLanguage } from "../../common/rules/languages.ts";
import { abilitiesOf } from "../../flex-edge/data/ability.ts";
import type { Fighter } from "../../flex-edge/data/fighter.ts";
import { Kit } from "../../flex-edge/data/kit.ts";
import { isOpponent } from "../../flex-edge/data/opponent.ts";
import { houseRules } from "../../flex-edge/data/settings.ts";
import { isVehicle } from "../../flex-edge/data/vehicle.ts";
import { withPackEntry } from "../../flex-edge/guessing/items.ts";
import { stacked } from "../../flex-edge/rules/stacks.ts";
import { t, type Words } from "../../foundry/base/i18n.ts";
import { refuse } from "../../foundry/base/refusal.ts";
import { requireShortData } from "../../foundry/documents/text-limits.ts";
import type { StatblockActor, StatblockInput } from "../../flex-edge/statblocks/rules/actor.ts";
import { wayToWrite } from "../../flex-edge/statblocks/rules/problems.ts";
import { type Paste, readPaste } from "../../flex-edge/statblocks/rules/read.ts";
import { STATBLOCK_LANGUAGES } from "../../flex-edge/statblocks/rules/write.ts";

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
  const actors = statblocks.map(actorData);
  actors.forEach(requireShortData);
  return Actor.implementation.createDocuments(actors);
}

export async function importStatblocks(text: string): Promise<Actor.Implementation[]> {
  if (typeof text !== "string") refuse("FLEXEDGE.Paste.notText");
  const { readings, problems } = readPaste(text, { health: houseRules().health });
  requireNoProblems(problems);
  return createActors(readings.map(({ actor }) => actor));
}

// From a statblock to an Actor's data, and back.

/** The language in which this user's statblocks are written. */
export function statblockLanguage(): string {
  return closestLanguage(game.i18n.lang, STATBLOCK_LANGUAGES);
}

function toHtml(text: string): string {
  return text && `<p>${foundry.utils.escapeHTML(text).replaceAll("\n", "</p><p>")}</p>`;
}

function toText(html: string, withSecrets: boolean): string {
  const lines = html.replaceAll("\n", " ").replace(/(<\/(?:p|li|h\d|tr)>|<br ?\/?>) */g, "\n$1");
  const { body } = new DOMParser().parseFromString(lines, "text/html");
  if (!withSecrets) for (const secret of body.querySelectorAll(".secret:not(.revealed)")) secret.remove();
  return body.textContent.trim();
}

/** Opponents and vehicles have no species or role field, so those go in the description. */
function systemOf(statblock: StatblockActor): object {
  const { type, role, species, level, scaling, tactics, size, attacks = 1 } = statblock;
  const description = [type === "character" ? "" : `${species} ${role}`.trim(), statblock.description];
  const own = {
    character: { role, species },
    opponent: { level, attacks, scaling, tactics },
    vehicle: { level, size: size ?? "small" },
  };
  return { ...own[type], description: description.map(toHtml).join("") };
}

export function actorData(statblock: StatblockActor): Actor.CreateData {
  const { type, name, health, durable } = statblock;
  const skills = statblock.skills.map(({ name, ...system }) => {
    return { _id: foundry.utils.randomID(), type: "skill", name, system };
  });
  const ids = new Map(skills.toReversed().map(({ name, _id }) => [name, _id]));
  const gear = statblock.gear.map(({ name, skills, ...system }) => {
    const links = skills.map((name) => ({ id: ids.get(name) ?? "", name }));
    return {
      type: "gear",
      name,
      system: { ...system, links },
    };
  });
  const abilities = (statblock.abilities ?? []).map(({ name, description, ...system }) => {
    return { type: "ability", name, system: { ...system, description: toHtml(description) } };
  });
  const kit = [...skills, ...stacked(gear)].map((item) => withPackEntry(item, skills));
  return {
    type,
    name: name.trim() || t("FLEXEDGE.Paste.unnamed"),
    system: { ...systemOf(statblock), durable, health: { value: health, max: health } },
    items: [...kit, ...abilities].map((item, place) => ({ ...item, sort: (place + 1) * CONST.SORT_INTEGER_DENSITY })),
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
    description: toText(system.description, actor.isOwner),
    skills: kit.skills.map(({ name, system }) => ({ ...system.toObject(), name })),
    abilities: abilitiesOf(actor).map(({ name, system }) => ({
      ...system.toObject(),
      name,
      recovers: system.uses > 0 ? system.recovers : "none",
      // Leave secrets out. Pasted back they would be ordinary text, which using the ability posts to chat.
      description: toText(system.description, false),
    })),
    gear: kit.gear.map((piece) => ({
      ...piece.system.toObject(),
      name: piece.name,
      // A vehicle's gear serves the skills of whoever crews it.
      skills: (isVehicle(actor) ? piece.system.links : kit.skillsOf(piece)).flatMap(({ name }) => name || []),
    })),
  };
}
