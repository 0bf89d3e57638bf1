// An evening told in sentences and pictures. Everything here is worded for the whole table.
import { sum } from "../../common/rules/numbers.ts";
import { unnumbered } from "../../common/rules/text.ts";
import { amountOf } from "../../flex-edge/gear/cards.ts";
import { chanceOfAtLeast } from "../../flex-edge/rules/score.ts";
import { TestCard } from "../../flex-edge/test/test-card.ts";
import { nameOf } from "../../foundry/base/actors.ts";
import { counted, listed, longDate, percent, t } from "../../foundry/base/i18n.ts";
import { appearanceFor, appearanceOf } from "../../foundry/base/sight.ts";
import { CardModel } from "../../foundry/cards/card-model.ts";
import { type Evening, type FightRecord, type Figure, tonight } from "../../foundry/log/evening.ts";
import { ownerOf } from "../../foundry/log/log.ts";
import type { StoryLine } from "../../foundry/log/rules/story.ts";
import { sentenceOf, storyOf } from "../../foundry/log/story.ts";
import { FudgeCard } from "../../roll-for-fudge/rolling/fudge-card.ts";
import { fudgeOdds } from "../../roll-for-fudge/rules/score.ts";
import { hasFallen, noteCombatants } from "./fight-records.ts";
import { members } from "./members.ts";

/** A line of a party member's story, with the name that the table knows them by. */
type Told = StoryLine & { name: string };

interface Passage {
  title: string;
  sentences: string[];
  pictures: (Figure & { fell?: boolean })[];
}

/** The kinds of line that tell of growth. All others tell of wounds and cures. */
const GROWTH = ["raised", "learnt", "bought"];

/** A story's lines of this evening. A copy also holds its original's lines, which are not its own deeds. */
export function linesTonight(actor: Actor.Implementation): Told[] {
  const [name, { id }, owner] = [nameOf(actor, null), tonight(), ownerOf(actor)];
  return storyOf(actor, null)
    .filter(({ key, evening, struck }) => evening === id && !struck && key.startsWith(owner))
    .map((line) => ({ ...line, name }));
}

/** Joins figures of one name. A token's number is not part of its name. */
function tally<Each extends Figure & { quantity?: number }>(figures: Each[]): Each[] {
  const groups = Map.groupBy(figures, ({ name }) => unnumbered(name));
  return [...groups].map(([name, same]) => {
    const quantity = sum(same.map((each) => each.quantity ?? 1));
    return { ...(same[0] as Each), name: amountOf({ name, quantity }) };
  });
}

function namesOf(figures: { name: string }[]): string {
  return listed(figures.map(({ name }) => name));
}

function tell(title: string, lines: Told[]): Passage {
  const pictures = lines.flatMap(({ img, words }) => (img ? { img, name: String(words?.what ?? "") } : []));
  return {
    title,
    sentences: lines.map((line) => sentenceOf(line, line.name)),
    pictures: [...new Map(pictures.map((picture) => [picture.name, picture])).values()],
  };
}

function tellFight({ fighters, rounds }: FightRecord, lines: Told[]): Passage {
  const all = Object.values(fighters).map((each) => ({ ...each, fell: hasFallen(each) }));
  const [heroes, foes] = [all.filter(({ isFoe }) => !isFoe), all.filter(({ isFoe }) => isFoe)];
  const fallen = foes.filter(({ fell }) => fell);
  const title =
    foes.length > 0 ? t("FLEXEDGE.Evening.against", { name: namesOf(tally(foes)) }) : t("FLEXEDGE.Evening.fight");
  const { sentences, pictures } = tell(title, lines);
  const length = counted("FLEXEDGE.Evening.rounds", rounds);
  const opening = counted("FLEXEDGE.Evening.fought", heroes.length, { name: namesOf(heroes), length });
  const ending =
    fallen.length === foes.length && foes.length > 1
      ? t("FLEXEDGE.Evening.allFell")
      : counted("FLEXEDGE.Evening.foesFell", fallen.length, { name: namesOf(tally(fallen)) });
  return {
    title,
    sentences: [heroes.length > 0 ? opening : [], sentences, fallen.length > 0 ? ending : []].flat(),
    pictures: [...tally(fallen), ...tally(foes.filter(({ fell }) => !fell)), ...pictures],
  };
}

function tellLoot({ loot }: Evening): Passage {
  const pieces = Object.values(loot);
  const sentences = [...Map.groupBy(pieces, ({ taker }) => taker)].map(([name, own]) =>
    t("FLEXEDGE.Evening.took", { name, what: namesOf(tally(own)) }),
  );
  return { title: t("FLEXEDGE.Loot.title"), sentences, pictures: tally(pieces) };
}

function tellGrowth(lines: Told[]): Passage {
  const passage = tell(
    t("FLEXEDGE.Evening.growth"),
    lines.filter(({ kind }) => GROWTH.includes(kind)),
  );
  const awarded = [...new Set(lines.flatMap(({ kind, name }) => (kind === "awarded" ? name : [])))];
  if (awarded.length > 0)
    passage.sentences.push(counted("FLEXEDGE.Evening.awarded", awarded.length, { name: listed(awarded) }));
  return passage;
}

/** A public card's success, with the chance that it had. An attack whose hit was undone does not count. */
function successOf(card: CardModel): { chance: number; what: string } | null {
  if (card instanceof FudgeCard && card.success) {
    const { acting, opposing } = card;
    const chance = fudgeOdds({ level: acting.level, opposingLevel: opposing.level });
    return { chance, what: card.promptSeenBy(null) || acting.skill.name };
  }
  if (!(card instanceof TestCard && card.success) || card.rows.some(({ change }) => change?.undo)) return null;
  return { chance: chanceOfAtLeast(card.pool, card.needs, card.rules), what: card.titleSeenBy(null) };
}

/** The evening's unlikeliest success, among the cards that are still in chat. */
function tellLuck({ since }: Evening): { img: string; text: string } | undefined {
  const successes = game.messages.contents.flatMap(({ system: card }) => {
    if (!(card instanceof CardModel) || card.isHidden || card.createdTime <= since) return [];
    const [success, roller] = [successOf(card), card.speakerSeenBy(null)];
    return success && roller && !roller.unseen ? { ...success, ...roller } : [];
  });
  const [best] = successes.sort((a, b) => a.chance - b.chance);
  if (!best) return undefined;
  const { name, img, what, chance } = best;
  return { img, text: t("FLEXEDGE.Evening.luck", { name, what, chance: percent(chance) }) };
}

/** The context of the page's template. */
export function accountOfTonight() {
  const evening = foundry.utils.deepClone(tonight());
  // An ally whom the players have never seen is a secret. A player's hidden character is "Someone".
  const party = members().filter((actor) => actor.hasPlayerOwner || !appearanceOf(actor).unseen);
  const lines = party.flatMap(linesTonight).sort((a, b) => a.time - b.time);
  // A fight that is still going on is told as far as it got.
  for (const combat of game.combats) {
    const { id } = combat;
    if (evening.fights[id] || lines.some((line) => line.combat === id)) noteCombatants(evening, combat);
  }

  const wounds = lines.filter(({ kind }) => kind !== "awarded" && !GROWTH.includes(kind));
  const byFight = Map.groupBy(wounds, ({ combat = "" }) => (evening.fights[combat] ? combat : ""));
  const fights = Object.entries(evening.fights).sort(([, a], [, b]) => a.time - b.time);
  const passages = [
    ...fights.map(([id, fight]) => tellFight(fight, byFight.get(id) ?? [])),
    tell(t("FLEXEDGE.Evening.wounds"), byFight.get("") ?? []),
    tellLoot(evening),
    tellGrowth(lines),
  ];
  return {
    date: longDate(Date.now()),
    party: party.map((actor) => appearanceFor(actor, null)).filter(({ unseen }) => !unseen),
    passages: passages
      .filter(({ sentences }) => sentences.length > 0)
      .map(({ title, sentences, pictures }) => ({
        title,
        text: sentences.join(" "),
        pictures: pictures.filter(({ img }) => img),
      })),
    luck: tellLuck(evening),
  };
}
