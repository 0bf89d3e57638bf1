// Finds what a typed name refers to: one of the world's Items if the typist may read it, and otherwise a pack's entry.
import { normalHtml, toText } from "../../foundry/base/html.ts";
import { userLanguage } from "../../foundry/base/packs.ts";
import { isInOwnSetting } from "../../foundry/base/own-setting.ts";
import { art } from "../../foundry/base/system.ts";
import { isAbility } from "../data/ability.ts";
import { isGear } from "../data/gear.ts";
import { isSkill } from "../data/skill.ts";
import type { Link } from "../rules/plan.ts";
import type { KnownItems } from "../statblocks/rules/actor.ts";
import { itemKey, type KitType, packEntry, packNames, sameSkill } from "./rules/catalog.ts";
import { guessIcon, guessNatural, guessPatients } from "./rules/guess.ts";

export interface NewItem {
  type: string;
  name: string;
  img?: string | null;
  system: Record<string, unknown> & { links?: Link[] };
  effects?: object[];
}

const ITEM_TYPES = { skills: "skill", gear: "gear", abilities: "ability" } as const;
/** The state of one copy, and the two marks that the reader leaves out when the text turns them off. */
const NOT_COPIED = ["rank", "quantity", "counted", "broken", "brokenBy", "stowed", "heals", "natural"];

/** A statblock's keys for an Item, apart from those that depend on who holds it. */
export function rulesOf(item: Item.Implementation | undefined): ReturnType<KnownItems> {
  if (isSkill(item)) return { combat: item.system.combat, heals: item.system.heals };
  if (isAbility(item)) {
    const { uses, recovers, roll, edge, description } = item.system;
    // Leave secrets out. As plain text they would be posted to chat when the ability is used.
    return { uses, recovers: uses > 0 ? recovers : "none", roll, edge, description: toText(description) };
  }
  if (!isGear(item)) return undefined;
  const { edge, armor, shield, weapon, when, vicious, disruptor, heals, natural, links } = item.system;
  const skills = links.flatMap(({ name }) => name || []);
  return { edge, armor, shield, weapon, when, vicious, disruptor, heals, natural, ...(skills[0] && { skills }) };
}

/** The world's Items that a user may read. Those of its own setting come first. */
export function readableItems(user: User.Implementation = game.user): Item.Implementation[] {
  const items = game.items.filter((item) => item.testUserPermission(user, "OBSERVER"));
  return [...items.filter(isInOwnSetting), ...items.filter((item) => !isInOwnSetting(item))];
}

export class ItemFinder {
  readonly #user: User.Implementation;
  readonly #language: string;
  readonly #items: Map<string, Item.Implementation>;

  /** `user` typed the names, and `language` picks between packs that share one. Of like-named `items`, the first wins. */
  constructor({
    user = game.user as User.Implementation,
    language = userLanguage(),
    items = readableItems(user),
  } = {}) {
    this.#user = user;
    this.#language = language;
    this.#items = new Map(items.toReversed().map((item) => [itemKey(item.type, item.name), item]));
  }

  /** What the statblock reader is told of the world's Items. */
  readonly known: KnownItems = (list, name) => rulesOf(this.#items.get(itemKey(ITEM_TYPES[list], name)));

  /** The names to offer while someone types. */
  names(type: KitType): string[] {
    const own = [...this.#items.values()].flatMap((item) => (item.type === type ? item.name : []));
    return [...new Set([...own.sort((a, b) => a.localeCompare(b)), ...packNames(type)])];
  }

  /**
   * Adds what the text of an item leaves out, such as its picture and description. `skills` are its holder's: links to
   * any others are kept, for when they are learned.
   */
  complete<Data extends NewItem>(item: Data, skills: readonly { name: string }[] = []): Data {
    const { type, name } = item;
    const found = this.#copyOfWorldItem(item) ?? packEntry(type, name, this.#language) ?? guessed(item);
    const { img, system, effects } = found as NewItem;
    const named = [...skills, ...(item.system.links ?? [])];
    const later = system.links?.filter((link) => !named.some((other) => sameSkill(other.name, link.name)));
    const links = later && { links: [...(item.system.links ?? []), ...later.map((link) => ({ ...link, id: "" }))] };
    return {
      ...item,
      ...(img && { img }),
      ...(effects && { effects }),
      system: { ...system, ...item.system, ...links },
    };
  }

  #copyOfWorldItem({ type, name }: NewItem): NewItem | undefined {
    const source = this.#items.get(itemKey(type, name))?.toObject() as NewItem | undefined;
    if (!source) return undefined;
    const fields = Object.entries(source.system).filter(([key]) => !NOT_COPIED.includes(key));
    const description = normalHtml(String(source.system.description), this.#user.isGM);
    return { ...source, system: { ...Object.fromEntries(fields), description } };
  }
}

/** For an unknown skill or piece of gear, its name's words suggest a picture, whether it is natural and whom it heals. */
function guessed({ type, name }: NewItem): Pick<NewItem, "img" | "system"> {
  if (type !== "skill" && type !== "gear") return { system: {} };
  const [icon, patients] = [guessIcon(name), guessPatients(type, name)];
  const namesake = name.split(/\s+/).flatMap((word) => packEntry(type, word) ?? []);
  return {
    img: icon ? art(`${type}/${icon}`) : namesake.at(-1)?.img,
    system: {
      ...(type === "gear" && guessNatural(name) && { natural: true }),
      ...(patients && { heals: true, patients }),
    },
  };
}
