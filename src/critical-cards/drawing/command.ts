import { fold } from "../../common/rules/text.ts";
import { isFighter } from "../../flex-edge/data/fighter.ts";
import { selectedActors } from "../../foundry/base/actors.ts";
import { signed, t } from "../../foundry/base/i18n.ts";
import { refuse } from "../../foundry/base/refusal.ts";
import { actingActors, registerCommand } from "../../foundry/interface/commands.ts";
import { openCriticalDialog } from "./draw-dialog.ts";
import { drawCritical, type DrawOptions, requireCounts } from "./draw.ts";

/** A journal is written in one language and may be read in the other. */
const IN_FRENCH = { disruptor: "disrupteur", vicious: "vicieux", other: "autre" };
type Adjustment = keyof typeof IN_FRENCH;
const ADJUSTMENTS = Object.keys(IN_FRENCH) as Adjustment[];

/** Reads `vicious=2 disruptor other=-1`. A word alone counts 1. */
function readAdjustments(text: string): Partial<Record<Adjustment, number>> {
  const words = text.replace(/ ?= ?/g, "=").split(" ").filter(Boolean);
  const entries = words.map((word) => {
    const [, key, count = 1] = /^(\w+)(?:=([+-]?\d+))?$/.exec(fold(word).replace("−", "-")) ?? [];
    const name = ADJUSTMENTS.find((each) => each === key || IN_FRENCH[each] === key);
    return [name ?? refuse("FLEXEDGE.Command.critical.unknown", { name: word }), Number(count)] as const;
  });
  return Object.fromEntries(entries);
}

export function registerCriticalCommand(): void {
  registerCommand({
    names: ["critical", "critique"],
    icon: "fa-skull",
    read(words) {
      const given = readAdjustments(words);
      const counts = requireCounts(null, given);
      const parts = ADJUSTMENTS.filter((name) => counts[name] !== 0).map(
        (name) => `${t(`FLEXEDGE.Critical.count.${name}`)} ${signed(counts[name])}`,
      );
      return {
        label: [t("FLEXEDGE.Command.critical.label"), ...parts].join(", "),
        async run(click) {
          const victims = game.user.isGM ? selectedActors().filter(isFighter) : actingActors(isFighter);
          if (victims.length === 0 || click?.shiftKey) await openCriticalDialog(victims[0], given);
          else for (const victim of victims) await drawCritical(victim, given as DrawOptions);
        },
      };
    },
  });
}
