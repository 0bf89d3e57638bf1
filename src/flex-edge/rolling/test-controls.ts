import { findFighter } from "../data/fighter.ts";
import { thenProceed, waitingHits, withRows } from "../hits/hit-view.ts";
import { proceedWithHits } from "../hits/settling.ts";
import { addForgottenGear, setAttack, setHeals, setSituation, setStake, strikeGear } from "./amend.ts";
import { tendPatient } from "./healing-test.ts";
import { giveHelp, strikeHelp } from "./help.ts";
import { endInspiration } from "./inspiration.ts";
import type { TestCard } from "./test-card.ts";
import { viewTest } from "./test-view.ts";

export const TEST_HANDLER = withRows<TestCard>({
  view: viewTest,

  actions: {
    attack: thenProceed((card) => setAttack(card, { attack: !card.attack })),
    heals: thenProceed((card) => setHeals(card, { heals: !card.heals })),
    stake: thenProceed((card, { damage, direct }) =>
      setStake(card, { damage: Number(damage), direct: direct === "true" }),
    ),
    addGear: thenProceed((card, { gear = "" }) => addForgottenGear(card, { gear })),
    strikeGear: thenProceed((card, { gear = "", struck }) => strikeGear(card, { gear, struck: struck !== "true" })),
    help: thenProceed(giveHelp),
    strikeHelp: thenProceed((card, { struck }) => strikeHelp(card, { struck: struck !== "true" })),
    situation: thenProceed(
      (card, { situation = "" }) => situation !== card.situation && setSituation(card, { situation }),
    ),
  },

  /** A hidden test with a purpose takes effect only once it is revealed. */
  waiting(card) {
    const hits = waitingHits(card);
    if (!card.servedPurpose?.isUnfinished?.(card)) return hits;
    return { ...hits, questions: [...hits.questions, { actor: null, asksUser: false }] };
  },

  isUnfinished: (card) => card.servedPurpose?.isUnfinished?.(card) === true && card.mayProceed,

  async proceed(card, revealed) {
    if (revealed) await endInspiration(card, findFighter(card.actor));
    await proceedWithHits(await tendPatient(card), revealed);
    if (card.servedPurpose && card.mayProceed) await card.servedPurpose.apply(card.current);
  },
});
