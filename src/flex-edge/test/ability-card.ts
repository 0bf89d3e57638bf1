// What a card stores of one use of an ability: a card of its own, or the card of its roll.
import { LINK, RECIPIENT_WORDS } from "../../common/rules/words.ts";
import { t } from "../../foundry/base/i18n.ts";
import type { Viewer } from "../../foundry/base/sight.ts";
import type { CardModel } from "../../foundry/cards/card-model.ts";
import { plainText, publicText } from "../../foundry/interface/item-card.ts";
import { flag, group, listOf, oneOf, text, type Values, whole } from "../../foundry/data/fields.ts";
import { withFields } from "../../foundry/data/system-model.ts";
import { readLink } from "../../foundry/interface/commands.ts";
import { isByGM } from "../../foundry/interface/link-authority.ts";
import type { Ability } from "../data/ability.ts";
import { type Fighter, isFighter } from "../data/fighter.ts";
import { party } from "../data/party.ts";
import { type Attack, HitCard, type Row, type WaitsFor } from "../hits/hit-card.ts";
import { LINK_KINDS, type LinkEffect } from "../rules/ability.ts";
import { CONDITIONS } from "../rules/conditions.ts";
import { MAX_HEALTH } from "../rules/limits.ts";
import type { TestContext } from "./roll-test.ts";
import type { TestCard } from "./test-card.ts";

declare module "../../foundry/cards/card-model.ts" {
  interface CardTypes {
    ability: AbilityCard;
  }
}

declare module "../../foundry/interface/commands.ts" {
  interface ParsedCommand {
    /** What it does to each recipient, as a link of an ability. */
    effect?: LinkEffect;
    /** Rolls a `/test` for one recipient. */
    rollFor?(actor: Fighter, context: TestContext): Promise<unknown>;
  }
}

const linkFields = () => ({
  /** Its command, without the recipient's word. */
  line: text(),
  word: oneOf(["none", ...RECIPIENT_WORDS]),
  kind: oneOf(LINK_KINDS),
  amount: whole(1, 1, MAX_HEALTH),
  condition: oneOf(CONDITIONS),
  /** The UUIDs of the recipients whom someone picked. */
  added: listOf(text()),
});

export type UsedLink = Values<ReturnType<typeof linkFields>>;

/** The ability and the table as they were when it was used. Its name is blank on a test that used none. */
export const abilityCardFields = () => ({
  ability: group({
    uuid: text(),
    name: text(),
    img: text(),
    text: text(),
    links: listOf(group(linkFields())),
    /** A GM wrote its links, so they act in the GM's name. */
    byGM: flag(),
    /** A player used it for someone who was out of the fight. */
    needsGM: flag(),
    targets: listOf(text()),
    friendlyTargets: listOf(text()),
    allies: listOf(text()),
  }),
});

type AbilityFacts = AbilityCard["ability"];

function linksIn(html: string): UsedLink[] {
  return [...html.matchAll(LINK)].flatMap(([, written = ""]) => {
    const { line = "", word = "none", effect } = readLink(plainText(written)) ?? {};
    return effect ? { line, word, amount: 1, condition: CONDITIONS[0], added: [], ...effect } : [];
  });
}

/** The others on an actor's side in its fight, or else in the party. */
function alliesOf(actor: Fighter): Fighter[] {
  const fights = game.combats.filter(({ combatants }) => combatants.some((each) => each.actor?.uuid === actor.uuid));
  const fight = fights.find(({ started }) => started) ?? fights[0];
  const present = fight ? fight.combatants.map((each) => each.actor).filter(isFighter) : party();
  return present.filter(({ uuid, system }) => uuid !== actor.uuid && system.onPartySide === actor.system.onPartySide);
}

/** What a card stores of an ability. Every client gets every message, so secrets are left out here. */
export function abilityUsed(ability: Ability, actor: Fighter, targets: Fighter[]): AbilityFacts {
  const { uuid, name, img, system } = ability;
  const html = publicText(system.description);
  const links = linksIn(html);
  const uuids = (actors: Fighter[]): string[] => [...new Set(actors.map((each) => each.uuid))];
  return {
    uuid,
    name,
    img: img ?? "",
    text: html,
    links,
    byGM: isByGM(ability),
    needsGM: actor.system.isOut && !game.user.isGM,
    targets: uuids(targets),
    friendlyTargets: uuids(targets.filter((each) => each.system.onPartySide === actor.system.onPartySide)),
    allies: links.some(({ word }) => word === "allies") ? uuids(alliesOf(actor)) : [],
  };
}

/** A card's ability, unless its user is unseen: its name or its text would tell who that is. */
export function abilitySeenBy(card: CardModel & { ability: AbilityFacts }, viewer: Viewer): AbilityFacts | null {
  return card.ability.name && !card.speakerSeenBy(viewer)?.unseen ? card.ability : null;
}

const LINK_SOURCE = "link";

/** The source of the rows that a link deals. Logs store it, so it must never change. */
export function linkSource(place: number): string {
  return `${LINK_SOURCE}${place}`;
}

export function isLinkSource(source: string): boolean {
  return source.startsWith(LINK_SOURCE);
}

/** What a link's rows bring. They bring nothing while the card's roll is a failure. */
export function linkAttack({ links }: AbilityFacts, source: string, hasPassed = true): Attack {
  const link = links[Number(source.slice(LINK_SOURCE.length))];
  const plain = { actor: "", successes: 0, gear: [], area: true };
  if (!link || link.kind === "test") return { ...plain, kind: "harm", amount: 0 };
  const { kind, amount, condition } = link;
  return { ...plain, kind, amount: hasPassed ? amount : 0, ...(kind === "condition" && { condition }) };
}

/** A link that a player wrote takes effect by itself only on those whom they own. */
export function linkWaitsFor({ ability, parent: { author } }: AbilityCard | TestCard, { victim }: Row): WaitsFor {
  if (ability.needsGM) return "gm";
  return ability.byGM || (author && victim?.system.isDefendedBy(author)) ? "nobody" : "defender";
}

/** The card of an ability that makes no roll. All its rows come from its links. */
export class AbilityCard extends withFields(HitCard, abilityCardFields) {
  override attackOf(source: string): Attack {
    return linkAttack(this.ability, source);
  }

  override causeSeenBy(viewer: Viewer): string {
    return abilitySeenBy(this, viewer)?.name ?? "";
  }

  override waitsFor(row: Row): WaitsFor {
    return linkWaitsFor(this, row);
  }

  /** Using an ability counts even without dice, since its card has buttons for its user. */
  override isRollOf({ uuid }: Actor.Implementation): boolean {
    return this.speaker.actor === uuid;
  }

  override get awaitsReveal(): boolean {
    return this.ability.links.length > 0;
  }

  override get summary(): string {
    return [this.causeSeenBy(null) || t("FLEXEDGE.Ability.unseen"), ...this.rowsInWords].join(" · ");
  }
}
