// An ability's text may hold links such as `[[/damage 2]]`. On the card of a use, each link has a button for each of its
// recipients, which adds their row to the card or rolls their test. A link is named by its `place` among the links.
import { owns } from "../../foundry/base/actors.ts";
import { t } from "../../foundry/base/i18n.ts";
import { Refusal, refuse } from "../../foundry/base/refusal.ts";
import { tokenOf } from "../../foundry/base/sight.ts";
import { template } from "../../foundry/base/templates.ts";
import { applyAfterDice } from "../../foundry/cards/auto-apply.ts";
import { type CardAction, findCard } from "../../foundry/cards/card-model.ts";
import { cardRequest, isOwnCard } from "../../foundry/cards/card-requests.ts";
import { isRolling } from "../../foundry/cards/dice.ts";
import { viewText } from "../../foundry/interface/item-card.ts";
import { actorRows } from "../../foundry/interface/actor-rows.ts";
import { askWhom, readLink } from "../../foundry/interface/commands.ts";
import type { RequestOf } from "../../foundry/relay/relay.ts";
import { type Fighter, findFighter, isFighter, requireAlive } from "../data/fighter.ts";
import { party } from "../data/party.ts";
import { aimAt, HitCard, maySettle } from "../hits/hit-card.ts";
import { attackInWords, viewHits, withRows } from "../hits/hit-view.ts";
import { rowAsSeen, settle } from "../hits/settling.ts";
import { recipientsOf } from "../rules/ability.ts";
import { isDamage } from "../rules/hit.ts";
import { AbilityCard, abilitySeenBy, linkSource, type UsedLink } from "./ability-card.ts";
import { TestCard } from "./test-card.ts";

declare module "../../foundry/log/rules/replay.ts" {
  interface EntryKinds {
    /** A roll for a `/test` link. Its `message` is the test's card, which has the result. */
    linkTest: {};
  }
}

type User = User.Implementation;
type UseCard = AbilityCard | TestCard;

function hasPassed(card: UseCard): boolean {
  return !(card instanceof TestCard) || card.success;
}

/** Whether the links work for a user who acts as this actor. For the GM they still work after a Rest. */
function isOpenTo(card: UseCard, user: User, actor = findFighter(card.speaker.actor)): boolean {
  if (!hasPassed(card)) return false;
  if (user.isGM) return true;
  const isClosed = [actor, findFighter(card.speaker.actor)].some((each) => each?.system.isDoneWith(card));
  return actor !== null && owns(user, actor) && !isClosed;
}

function testCause(card: UseCard, place: number): string {
  return `${card.id} ${linkSource(place)}`;
}

/** The id of the card of a recipient's latest roll for a `/test` link. */
function testIdOf(card: UseCard, place: number, actor: Fighter): string {
  return actor.system.replay.answer(testCause(card, place))?.entry.message ?? "";
}

/** Null until they have rolled, and for a user who may not read the roll. */
function resultOf(card: UseCard, place: number, actor: Fighter, user: User): "passed" | "failed" | null {
  const test = findCard(testIdOf(card, place, actor), TestCard);
  if (!test?.canRead(user) || isRolling(test.id)) return null;
  return test.success ? "passed" : "failed";
}

function living(uuids: string[]): Fighter[] {
  return [...new Set(uuids)].flatMap((uuid) => findFighter(uuid) ?? []).filter(({ system }) => !system.isDead);
}

/** Each link with its recipients now. `asks` is true while the ability's user has yet to pick them. */
function linksOf(card: UseCard, user: User) {
  const { links, ...atUse } = card.ability;
  const taken = card.rowsOf("").filter(({ outcome }) => outcome?.defence === "take");
  const hit = card instanceof TestCard && card.attack ? taken.map(({ target }) => target) : null;
  const offer = (link: UsedLink, failed: string[]) => {
    const offered = recipientsOf(link, { ...atUse, user: card.speaker.actor, hit, failed });
    const recipients = living([...(offered === "ask" ? [] : offered), ...link.added]);
    return { ...link, recipients, asks: offered === "ask" && link.added.length === 0 };
  };
  // In order, so that a second test can be for those who failed the first.
  const failed: string[] = [];
  for (const [place, link] of links.entries()) {
    const tested = link.kind === "test" ? offer(link, failed).recipients : [];
    failed.push(...tested.flatMap((actor) => (resultOf(card, place, actor, user) === "failed" ? actor.uuid : [])));
  }
  return links.map((link) => offer(link, failed));
}

type OfferedLink = ReturnType<typeof linksOf>[number];

function mayAdd(link: OfferedLink, user: User): boolean {
  return link.word !== "self" && (user.isGM || link.asks);
}

/** What a link does, in the viewer's language. Its author's label could name an unseen user. */
function titleOf({ kind, line, amount, condition }: UsedLink): string {
  if (kind === "test") return readLink(line)?.label ?? line;
  return attackInWords({ kind, amount, ...(kind === "condition" && { condition }) });
}

function viewLink(card: UseCard, link: OfferedLink, place: number) {
  const { user } = game;
  const [isOpen, title] = [isOpenTo(card, user), titleOf(link)];
  const rows = card.rowsSeenBy(user).filter(({ source }) => source === linkSource(place));
  const hits = viewHits(card, rows);
  const buttons = actorRows(link.recipients).flatMap(({ value: actor, label: name }) => {
    const result = link.kind === "test" ? resultOf(card, place, actor, user) : null;
    const mayClick = link.kind === "test" ? actor.isOwner && isOpenTo(card, user, actor) : isOpen;
    const isShown = link.kind === "test" ? hasPassed(card) : isOpen && !rows.some((row) => row.victim === actor);
    const label = t("FLEXEDGE.Sight.target", { name: title, status: name });
    const status = result && t(`FLEXEDGE.Call.state.${result}`);
    return isShown ? { target: actor.uuid, name, label, mayClick, result, status } : [];
  });
  const context = {
    ...hits.context,
    hits: hits.context.hits.map((row) => ({ ...row, mayWithdraw: isOpen && row.state === "waiting" && { place } })),
    place,
    title,
    icon: readLink(link.line)?.icon,
    action: link.kind === "test" ? "linkTest" : "linkApply",
    buttons,
    asks: isOpen && link.asks,
    mayAdd: isOpen && !link.asks && mayAdd(link, user),
    isEmpty: isOpen && !link.asks && buttons.length + rows.length === 0,
  };
  const watched = link.recipients.flatMap((actor) => {
    const id = link.kind === "test" && testIdOf(card, place, actor);
    return [actor, tokenOf(actor)?.uuid, ...(id ? [`ChatMessage.${id}`] : [])];
  });
  return { context, isShown: isOpen || buttons.length + rows.length > 0, dependsOn: [...hits.dependsOn, ...watched] };
}

/** An ability's text, and the buttons and rows of its links, for the card of a use. */
export function viewUse(card: UseCard) {
  const { text } = abilitySeenBy(card, game.user) ?? {};
  const links = linksOf(card, game.user).map((link, place) => viewLink(card, link, place));
  const shown = links.flatMap(({ isShown, context }) => (isShown ? context : []));
  const isOpen = isOpenTo(card, game.user);
  return {
    context: {
      // Links have their buttons below the text. One with no recipients, such as `/critical`, stays a link.
      text: text && viewText(text, ({ effect }) => isOpen && !effect),
      links: shown,
    },
    dependsOn: [links.length > 0 ? findFighter(card.speaker.actor) : null, ...links.flatMap((link) => link.dependsOn)],
  };
}

const REQUEST = { change: "string", link: "string", targets: "strings" } as const;

/** Adds recipients to a link, deals their rows, or takes back rows that still wait. It is safe to repeat. */
async function changeLink(card: HitCard, request: RequestOf<typeof REQUEST>, sender: User): Promise<void> {
  if (!(card instanceof AbilityCard || card instanceof TestCard)) refuse("FLEXEDGE.Refusal.noCard");
  const { change, targets } = request;
  const place = Number(request.link);
  const link = linksOf(card, sender)[place] ?? refuse("FLEXEDGE.Refusal.malformed");
  if (!isOpenTo(card, sender)) refuse("FLEXEDGE.Ability.closed");
  const actors = targets.map((uuid) => findFighter(uuid) ?? refuse("FLEXEDGE.Refusal.stale"));

  if (change === "add") {
    if (!mayAdd(link, sender)) refuse("FLEXEDGE.Refusal.gmOnly");
    const added = [...new Set([...link.added, ...actors.map((actor) => requireAlive(actor, sender).uuid)])];
    const links = card.ability.links.map((each, at) => (at === place ? { ...each, added } : each));
    return card.save({ ability: { links } });
  }

  const source = linkSource(place);
  const rows = card.rowsOf(source).filter(({ target }) => targets.includes(target));
  if (change === "withdraw") {
    if (rows.some(({ outcome }) => outcome)) refuse("FLEXEDGE.Refusal.applied");
    // Someone who was picked by mistake is no longer a recipient, so that the link asks again.
    const added = link.added.filter((uuid) => !targets.includes(uuid));
    const links = card.ability.links.map((each, at) => (at === place ? { ...each, added } : each));
    const hits = card.hits.filter((hit) => hit.source !== source || !targets.includes(hit.target));
    return card.save({ hits, ability: { links } });
  }

  if (change !== "deal" || link.kind === "test") refuse("FLEXEDGE.Refusal.malformed");
  if (rows.length > 0 || !actors.every((actor) => link.recipients.includes(actor))) refuse("FLEXEDGE.Refusal.stale");
  const dealt = aimAt([], actors, source);
  await card.save({ hits: [...card.hits, ...dealt] });
}

const askToChange = cardRequest("ability.link", HitCard, REQUEST, changeLink, { canDoAlone: isOwnCard });

/** Adds a recipient's row. The same click accepts a healing or a condition, if this user may; damage still waits. */
async function apply(card: UseCard, { link = "", target = "" }: DOMStringMap): Promise<void> {
  await askToChange(card, { change: "deal", link, targets: [target] });
  const { current } = card;
  const row = current.rowsOf(linkSource(Number(link))).find((each) => each.target === target);
  if (row?.state !== "waiting") return;
  if (isDamage(row.attack.kind) || !maySettle(current, row, game.user)) await applyAfterDice(current, false);
  else await settle(current, { rows: [rowAsSeen(row)], defence: "take" });
}

/** Asks for whom a link is. An answer that names one recipient also applies it. */
async function pick(card: UseCard, { link = "" }: DOMStringMap): Promise<void> {
  const offer = linksOf(card, game.user)[Number(link)] ?? refuse("FLEXEDGE.Refusal.stale");
  const isNew = (actor: Actor.Implementation | null): actor is Fighter =>
    isFighter(actor) && !actor.system.isDead && !offer.recipients.includes(actor);
  const targets = (await askWhom(isNew, titleOf(offer), party().filter(isNew))).map(({ uuid }) => uuid);
  if (targets.length === 0) return;
  await askToChange(card, { change: "add", link, targets });
  if (targets.length === 1 && offer.kind !== "test") await apply(card.current, { link, target: targets[0] });
}

async function rollLinkTest(card: UseCard, { link = "", target }: DOMStringMap): Promise<void> {
  const offer = linksOf(card, game.user)[Number(link)];
  const actor = offer?.recipients.find(({ uuid }) => uuid === target) ?? refuse("FLEXEDGE.Refusal.stale");
  if (!isOpenTo(card, game.user, actor)) refuse("FLEXEDGE.Ability.closed");
  const entry = { kind: "linkTest", cause: testCause(card, Number(link)) } as const;
  const claims = [{ actor, entry, refusal: new Refusal("FLEXEDGE.Refusal.stale") }];
  await readLink(offer?.line ?? "")?.rollFor?.(actor, { claims });
}

export const LINK_ACTIONS: Record<string, CardAction<UseCard>> = {
  linkApply: apply,
  linkPick: pick,
  linkTest: rollLinkTest,
  linkWithdraw: (card, { link = "", target = "" }) =>
    askToChange(card, { change: "withdraw", link, targets: [target] }),
};

export const ABILITY_HANDLER = withRows<AbilityCard>({
  view(card) {
    const seen = abilitySeenBy(card, game.user);
    const { context, dependsOn } = viewUse(card);
    return {
      template: template("flex-edge/test/ability-card"),
      context: { name: seen?.name ?? t("FLEXEDGE.Ability.unseen"), img: seen?.img, ...context },
      dependsOn: [card.speaker.unseen ? card.speaker.token : null, ...dependsOn],
    };
  },
  actions: LINK_ACTIONS,
});
