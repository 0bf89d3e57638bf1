import { type CardAction, type CardFace, findCard } from "../../foundry/cards/card-model.ts";
import { proceedAfterDice } from "../../foundry/cards/card-requests.ts";
import { FLEX_EDGE } from "../config.ts";
import { askToSettle, askToUndo, proceedWithHits } from "../fight/hits.ts";
import { chooseTargets, setArea } from "../fight/targets.ts";
import { addGear, setAttack, setSituation, strikeGear } from "./amend.ts";
import { TestCard } from "./test-card.ts";
import { viewTest } from "./test-view.ts";

/** A change to the test may leave something to happen by itself. */
function changing(action: CardAction<TestCard>): CardAction<TestCard> {
  return async (card, data, button) => {
    const { length } = card.parent.rolls;
    await action(card, data, button);
    const changed = findCard(card.id, TestCard);
    if (changed?.mayProceed) await proceedAfterDice(changed, changed.parent.rolls.length > length);
  };
}

const ACTIONS: Record<string, CardAction<TestCard>> = {
  // Each button names the state of its row that the user saw, so a click on an outdated one is refused.
  settle: (card, { target = "", defence = "", changes }) =>
    askToSettle(card, { target, defence, changes: Number(changes) }),
  undo: (card, { target = "", changes }) => askToUndo(card, { target, changes: Number(changes) }),
  aim: changing(chooseTargets),
  area: (card) => setArea(card, { area: !card.area }),
  attack: changing((card) => setAttack(card, { attack: !card.attack })),
  addGear: changing((card, { gear = "" }) => addGear(card, { gear })),
  strikeGear: changing((card, { gear = "", struck }) => strikeGear(card, { gear, struck: struck !== "true" })),
  situation: changing((card, { situation = "" }) => situation !== card.situation && setSituation(card, { situation })),
};

export const TEST_FACE: CardFace<TestCard> = {
  view: viewTest,

  get actions() {
    return Object.assign({}, ...FLEX_EDGE.hitRowParts.map(({ actions }) => actions), ACTIONS) as typeof ACTIONS;
  },

  async proceed(card, revealed) {
    if (!card.servedPurpose) await proceedWithHits(card, revealed);
    else if (card.mayProceed) await card.servedPurpose.apply(card);
  },
};
