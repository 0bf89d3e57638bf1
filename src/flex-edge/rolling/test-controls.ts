import { type CardAction, type CardHandler, findCard } from "../../foundry/cards/card-model.ts";
import { proceedAfterDice } from "../../foundry/cards/card-requests.ts";
import { catchUpHits } from "../hits/hit-ledger.ts";
import { hitActions } from "../hits/hit-view.ts";
import { proceedWithHits } from "../hits/settling.ts";
import { chooseTargets } from "../hits/targets.ts";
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
  aim: changing(chooseTargets),
  attack: changing((card) => setAttack(card, { attack: !card.attack })),
  addGear: changing((card, { gear = "" }) => addGear(card, { gear })),
  strikeGear: changing((card, { gear = "", struck }) => strikeGear(card, { gear, struck: struck !== "true" })),
  situation: changing((card, { situation = "" }) => situation !== card.situation && setSituation(card, { situation })),
};

export const TEST_HANDLER: CardHandler<TestCard> = {
  view: viewTest,

  get actions() {
    return { ...hitActions(), ...ACTIONS };
  },

  catchUp: catchUpHits,

  isUnfinished: (card) => card.servedPurpose?.isUnfinished?.(card) === true && card.mayProceed,

  async proceed(card, revealed) {
    if (!card.servedPurpose) await proceedWithHits(card, revealed);
    else if (card.mayProceed) await card.servedPurpose.apply(card);
  },
};
