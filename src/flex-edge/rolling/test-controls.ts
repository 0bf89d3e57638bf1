import { findFighter } from "../data/fighter.ts";
import { changing, withRows } from "../hits/hit-view.ts";
import { proceedWithHits } from "../hits/settling.ts";
import { addGear, setAttack, setHeals, setSituation, setStake, strikeGear } from "./amend.ts";
import { tendPatient } from "./healing-test.ts";
import { giveHelp, strikeHelp } from "./help.ts";
import { endInspiration } from "./inspiration.ts";
import type { TestCard } from "./test-card.ts";
import { viewTest } from "./test-view.ts";

export const TEST_HANDLER = withRows<TestCard>({
  view: viewTest,

  actions: {
    attack: changing((card) => setAttack(card, { attack: !card.attack })),
    heals: changing((card) => setHeals(card, { heals: !card.heals })),
    stake: changing((card, { damage, direct }) =>
      setStake(card, { damage: Number(damage), direct: direct === "true" }),
    ),
    addGear: changing((card, { gear = "" }) => addGear(card, { gear })),
    strikeGear: changing((card, { gear = "", struck }) => strikeGear(card, { gear, struck: struck !== "true" })),
    help: changing(giveHelp),
    strikeHelp: changing((card, { struck }) => strikeHelp(card, { struck: struck !== "true" })),
    situation: changing(
      (card, { situation = "" }) => situation !== card.situation && setSituation(card, { situation }),
    ),
  },

  isUnfinished: (card) => card.servedPurpose?.isUnfinished?.(card) === true && card.mayProceed,

  async proceed(card, revealed) {
    if (revealed) await endInspiration(card, findFighter(card.actor));
    await proceedWithHits(await tendPatient(card), revealed);
    if (card.servedPurpose && card.mayProceed) await card.servedPurpose.apply(card.current);
  },
});
