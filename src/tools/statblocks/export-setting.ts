// Reads a setting out of documents: the world's own from its folders, or a shipped one from the packs.
import { type Genre, GENRES, OWN_SETTING, PACK_FOLDERS, type SettingChoice } from "../../common/rules/genres.ts";
import { sameName } from "../../common/rules/text.ts";
import { isCritical } from "../../critical-cards/data/critical.ts";
import { criticalOf, deckKey } from "../../critical-cards/decks/decks.ts";
import { deckFor } from "../../critical-cards/rules/decks.ts";
import { type Ability, isAbility } from "../../flex-edge/data/ability.ts";
import { isFighter } from "../../flex-edge/data/fighter.ts";
import { type Gear, isGear } from "../../flex-edge/data/gear.ts";
import { isSkill, type Skill } from "../../flex-edge/data/skill.ts";
import { ItemFinder, rulesOf } from "../../flex-edge/guessing/item-finder.ts";
import {
  CARD_SEVERITIES,
  NAME_LISTS,
  type NameList,
  type SettingCard,
  type SettingInput,
} from "../../flex-edge/statblocks/rules/actor.ts";
import { MAX_ACTORS } from "../../flex-edge/statblocks/rules/problems.ts";
import { readGearList } from "../../flex-edge/statblocks/rules/read.ts";
import { skillOf } from "../../flex-edge/statblocks/rules/skills.ts";
import { writeSetting } from "../../flex-edge/statblocks/rules/write.ts";
import { givenName } from "../../foundry/base/actors.ts";
import { toText } from "../../foundry/base/html.ts";
import { t } from "../../foundry/base/i18n.ts";
import { isInOwnSetting, ownFolder, worldSetting } from "../../foundry/base/own-setting.ts";
import { systemPack, userLanguage } from "../../foundry/base/packs.ts";
import { inform, refuse } from "../../foundry/base/refusal.ts";
import { SYSTEM_ID } from "../../foundry/base/system.ts";
import { requireGM } from "../../foundry/cards/card-model.ts";
import { suggestionsFor } from "../creation/rules/surprise.ts";
import { itemsData, statblockLanguage, statblockOf, unsavedItem } from "./import.ts";

const LIST_FLAG = `flags.${SYSTEM_ID}.list`;

/** The documents of a sidebar that belong to the world's own setting, in their order there. */
export function inOwnSetting<Found extends { folder: Folder.Implementation | null; sort: number }>(world: {
  contents: Found[];
}): Found[] {
  return world.contents.filter(isInOwnSetting).sort((a, b) => a.sort - b.sort);
}

/** The setting's table of names, roles or species. */
export function nameTable(list: NameList): RollTable.Implementation | undefined {
  return inOwnSetting(game.tables).find((table) => foundry.utils.getProperty(table, LIST_FLAG) === list);
}

export function ownNames(list: NameList): string[] {
  const results = nameTable(list)?.results.contents.toSorted((a, b) => Number(a.range[0]) - Number(b.range[0])) ?? [];
  return results.flatMap(({ name, description }) => name || toText(description) || []);
}

export function ownDeck(severity: SettingCard["severity"]): RollTable.Implementation | undefined {
  return inOwnSetting(game.tables).find((table) => deckKey(table) === deckFor("creature", severity));
}

/** The cards among its Items, and then the results that the GM has added to its deck. */
async function ownCards(severity: SettingCard["severity"]) {
  const items = inOwnSetting<Item.Implementation>(game.items).filter(isCritical);
  const cards = items.filter(({ system }) => system.severity === severity);
  const added = ownDeck(severity)?.results.filter(({ documentUuid, type }) => {
    const isLost = type === "document" && !fromUuidSync(documentUuid ?? "");
    return !isLost && !items.some(({ uuid }) => uuid === documentUuid);
  });
  return [...cards, ...(await Promise.all((added ?? []).map(criticalOf)))].map(({ name, system }) => {
    return { name, severity, effect: system.effect, hindrance: system.hindrance };
  });
}

function entriesOf(items: Item.Implementation[], actors: Actor.Implementation[]): SettingInput {
  const entry = (item: Skill | Gear | Ability) => ({
    ...item.system.toObject(),
    ...rulesOf(item),
    name: item.name,
    description: toText(item.system.description),
  });
  const statblocks = actors.filter(isFighter).map(statblockOf);
  return {
    skills: items.filter(isSkill).map(entry),
    gear: items.filter(isGear).map(entry),
    abilities: items.filter(isAbility).map(entry),
    actors: ["opponent", "vehicle", "character"].flatMap((type) => statblocks.filter((each) => each.type === type)),
  };
}

async function ownSetting(): Promise<SettingInput> {
  const { name, description } = ownFolder() ?? refuse("FLEXEDGE.Setting.none");
  return {
    title: name,
    description: toText(description ?? ""),
    ...Object.fromEntries(NAME_LISTS.map((list) => [list, ownNames(list)])),
    ...entriesOf(inOwnSetting(game.items), inOwnSetting(game.actors)),
    cards: (await Promise.all(CARD_SEVERITIES.map(ownCards))).flat(),
  };
}

/** Its suggestions for new characters, and its gear and opponents. The decks belong to no setting. */
async function shippedSetting(genre: Genre): Promise<SettingInput> {
  const { names, species, roles, skills, belongings } = suggestionsFor(genre, t);
  const fromPack = async <Type extends "Item" | "Actor">(pack: "gear" | "opponents") => {
    const all = await systemPack<Type>(pack, userLanguage()).getDocuments();
    return all.filter(({ _source }) => _source.folder === PACK_FOLDERS[genre][pack]).sort((a, b) => a.sort - b.sort);
  };
  const packGear = await fromPack<"Item">("gear");
  const linked = packGear.filter(isGear).flatMap(({ system }) => system.links.map(({ name }) => name));
  const unpacked = belongings.filter((name) => !packGear.some((item) => sameName(item.name, name)));
  const typed = {
    skills: [...new Set([...skills, ...linked])].map((name) => skillOf(name, {})),
    gear: unpacked.flatMap((name) => readGearList(name, skills).gear),
  };
  const suggested = itemsData(typed, new ItemFinder({ items: [] })).map(unsavedItem);
  const entries = entriesOf([...suggested, ...packGear], await fromPack<"Actor">("opponents"));
  return {
    title: t(`FLEXEDGE.Creation.setting.${genre}`),
    names,
    species,
    roles: roles.map(({ name }) => name),
    ...entries,
  };
}

export async function exportSetting(choice: SettingChoice = worldSetting()): Promise<string> {
  if (choice !== OWN_SETTING && !GENRES.includes(choice))
    refuse("FLEXEDGE.Refusal.option", { option: "setting", name: givenName(choice) });
  requireGM(game.user);
  const setting = await (choice === OWN_SETTING ? ownSetting() : shippedSetting(choice));
  try {
    return writeSetting(setting, statblockLanguage());
  } catch (error) {
    if (error instanceof RangeError) refuse("FLEXEDGE.Setting.tooLarge", { max: MAX_ACTORS });
    throw error;
  }
}

export async function copySetting(choice?: SettingChoice): Promise<void> {
  await game.clipboard.copyPlainText(await exportSetting(choice));
  inform("FLEXEDGE.Setting.copied");
}
