// From a statblock to an Actor's data, and back.
import type { Fighter } from "../../flex-edge/data/fighter.ts";
import { Kit } from "../../flex-edge/data/kit.ts";
import { isOpponent } from "../../flex-edge/data/opponent.ts";
import type { StatblockActor, StatblockInput } from "../../flex-edge/guessing/rules/actor.ts";
import { withPackEntry } from "../../flex-edge/guessing/items.ts";
import { nameOf } from "../../foundry/base/actors.ts";
import { t } from "../../foundry/base/i18n.ts";

function toHtml(text: string): string {
  return text && `<p>${foundry.utils.escapeHTML(text).replaceAll("\n", "</p><p>")}</p>`;
}

function toText(html: string, withSecrets: boolean): string {
  const lines = html.replaceAll("\n", " ").replace(/(<\/(?:p|li|h\d|tr)>|<br ?\/?>) */g, "\n$1");
  const { body } = new DOMParser().parseFromString(lines, "text/html");
  if (!withSecrets) for (const secret of body.querySelectorAll(".secret:not(.revealed)")) secret.remove();
  return body.textContent.trim();
}

export function actorData(statblock: StatblockActor): Actor.CreateData {
  const { type, name, role, species, description, health, durable, level, scaling, tactics } = statblock;
  const skills = statblock.skills.map(({ name, ...system }) => {
    return { _id: foundry.utils.randomID(), type: "skill", name, system };
  });
  const ids = new Map(skills.toReversed().map(({ name, _id }) => [name, _id]));
  const gear = statblock.gear.map(({ name, skills, ...system }) => {
    return { type: "gear", name, system: { ...system, links: skills.map((name) => ({ id: ids.get(name), name })) } };
  });
  // An opponent has no field for a role or a species, so they open its description.
  const system =
    type === "character"
      ? { role, species, description: toHtml(description) }
      : { level, scaling, tactics, description: toHtml(`${species} ${role}`.trim()) + toHtml(description) };
  return {
    type,
    name: name.trim() || t("FLEXEDGE.Paste.unnamed"),
    system: { ...system, durable, health: { value: health, max: health } },
    items: [...skills, ...gear].map((item, place) => ({
      ...withPackEntry(item, skills),
      sort: (place + 1) * CONST.SORT_INTEGER_DENSITY,
    })),
  } as Actor.CreateData;
}

/** The actor unhurt and unscaled. Models and statblocks name their fields alike, and the writer ignores the rest. */
export function statblockOf(actor: Fighter): StatblockInput {
  const { system } = actor;
  const kit = new Kit(actor);
  return {
    ...system.toObject(),
    type: isOpponent(actor) ? "opponent" : "character",
    name: nameOf(actor),
    health: isOpponent(actor) ? actor.system.baseHealth : system.health.max,
    description: toText(system.description, actor.isOwner),
    skills: kit.skills.map(({ name, system }) => ({ ...system.toObject(), name })),
    gear: kit.gear.map((piece) => ({
      ...piece.system.toObject(),
      name: piece.name,
      skills: kit.skillsOf(piece).map(({ name }) => name),
    })),
  };
}
