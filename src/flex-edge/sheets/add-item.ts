// Adding a skill or gear by its name, and showing what was guessed from it.
import { t } from "../../foundry/base/i18n.ts";
import { refuse, requireLength } from "../../foundry/base/refusal.ts";
import { write } from "../../foundry/data/system-model.ts";
import { isGear } from "../data/gear.ts";
import { Kit, setLink } from "../data/kit.ts";
import { isSkill } from "../data/skill.ts";
import { addGear } from "../data/stacks.ts";
import { ItemFinder } from "../guessing/item-finder.ts";
import { guessedGearList, guessedSkill, isNewSkill, markChips } from "../guessing/items.ts";
import { type KitType, skillKey } from "../guessing/rules/catalog.ts";
import { type Guess, type Mark, markKey, marksOf, toggled } from "../guessing/rules/guess.ts";

/** The item that this user last added to each sheet, by the actor's UUID, with what was guessed from its name. */
const shown = new Map<string, { id: string; guess: Guess }>();

function stateOf(item: Item.Implementation | undefined, kit: Kit): Guess | undefined {
  if (isSkill(item)) return { combat: item.system.combat };
  if (!isGear(item)) return undefined;
  const { edge, armor, shield, weapon } = item.system;
  return { edge, armor, shield, weapon, skills: kit.skillsOf(item).map(({ name }) => name) };
}

function shownGuess(actor: Actor.Implementation): { item: Item.Implementation; now: Guess; marks: Mark[] } | null {
  const last = shown.get(actor.uuid);
  const item = last && actor.items.get(last.id);
  if (!item) return null;
  const kit = new Kit(actor);
  const now = stateOf(item, kit) ?? last.guess;
  return {
    item,
    now,
    marks: marksOf(
      last.guess,
      now,
      kit.skills.map(({ name }) => name),
    ),
  };
}

/** Shows what was guessed from a new item's name on the actor's sheet. Call it with no item to hide that again. */
export function showGuess(actor: Actor.Implementation, item?: Item.Implementation): void {
  const guess = stateOf(item, new Kit(actor));
  if (guess) shown.set(actor.uuid, { id: item?.id ?? "", guess });
  else if (!shown.delete(actor.uuid)) return;
  actor.render();
}

/** Adds the item that is named in the box beside a button. A refused name stays in the box, to be corrected. */
export async function addItem(actor: Actor.Implementation, button: HTMLElement): Promise<void> {
  const type = button.dataset.type as KitType;
  const typed = button.parentElement?.querySelector("input")?.value ?? "";
  if (type === "skill" && !isNewSkill(actor, typed)) return;
  const gear = type === "gear" ? guessedGearList(actor, typed.trim()) : [];
  for (const { name } of type === "gear" ? gear : [{ name: typed }]) requireLength("name", name);
  const text = takeDraft(button);
  const made: (Item.Implementation | undefined)[] = [];
  if (type === "gear") for (const data of gear) made.push(await addGear(actor, data));
  else made.push(...((await actor.createEmbeddedDocuments("Item", [guessedSkill(actor, text)])) ?? []));
  showGuess(actor, made[0]);
}

/** Turns one guessed property, such as "weapon", on or off. */
export async function correctGuess(actor: Actor.Implementation, key = ""): Promise<void> {
  const guess = shownGuess(actor);
  const mark = guess?.marks.find((each) => markKey(each) === key);
  if (!guess || !mark) return;
  const { item, now } = guess;
  if (mark.field !== "skills")
    await write(item, { [`system.${mark.field}`]: Reflect.get(toggled(now, mark), mark.field) });
  else if (isGear(item)) await setLink(item, { id: "", name: String(mark.value) }, !mark.on);
}

/** The id of the `<datalist>` that suggests names for a new skill or piece of gear. */
function namesListId(actor: Actor.Implementation, type: KitType): string {
  return `flex-edge-names-${type}-${actor.uuid}`;
}

/** The part of a sheet's context that the `add-item` and `guess` partials read. */
export function viewAdding(actor: Actor.Implementation) {
  const guess = shownGuess(actor);
  const finder = new ItemFinder();
  const held = new Set(new Kit(actor).skills.map(({ name }) => skillKey(name)));
  return {
    guess: guess && { type: guess.item.type, ...markChips(guess.item.name, guess.marks) },
    skill: {
      id: namesListId(actor, "skill"),
      names: finder.names("skill").filter((name) => !held.has(skillKey(name))),
    },
    gear: { id: namesListId(actor, "gear"), names: finder.names("gear") },
  };
}

/** Takes the text of the box beside a button, and empties the box. */
export function takeDraft(button: HTMLElement): string {
  const box = button.parentElement?.querySelector<HTMLInputElement>("[data-draft]");
  const text = box?.value.trim() ?? "";
  if (box) box.value = "";
  if (text) return text;
  box?.focus();
  return refuse("FLEXEDGE.Refusal.blank", { name: t("FLEXEDGE.Sheet.name") });
}

/** The buttons of the skill and gear editors, which appear both on an actor's sheet and on the item's own. */
export const ITEM_ACTIONS = {
  async setRank(item: Item.Implementation | undefined, { dataset }: HTMLElement): Promise<void> {
    if (isSkill(item)) await item.system.save({ rank: Number(dataset.value) });
  },

  async toggleLink(item: Item.Implementation | undefined, { dataset, ariaPressed }: HTMLElement): Promise<void> {
    const { skillId: id = "", skillName: name = "" } = dataset;
    if (isGear(item)) await setLink(item, { id, name }, ariaPressed !== "true");
  },

  async linkByName(item: Item.Implementation | undefined, button: HTMLElement): Promise<void> {
    if (isGear(item)) await setLink(item, { id: "", name: takeDraft(button) }, true);
  },
};
