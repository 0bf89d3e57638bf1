import { isFighter } from "../../flex-edge/data/fighter.ts";
import { selectedActors } from "../../foundry/base/actors.ts";
import { signed, t } from "../../foundry/base/i18n.ts";
import { refuse } from "../../foundry/base/refusal.ts";
import { actingActors, registerCommand } from "../../foundry/interface/commands.ts";
import { ASKED_COUNTS, readCriticalWords } from "../rules/command-words.ts";
import { openCriticalDialog } from "./draw-dialog.ts";
import { drawCritical, type DrawOptions, requireCounts } from "./draw.ts";

export function registerCriticalCommand(): void {
  registerCommand({
    name: "critical",
    icon: "fa-skull",
    read(words) {
      const { given, unknown } = readCriticalWords(words);
      if (unknown) refuse("FLEXEDGE.Command.critical.unknown", { name: unknown });
      const counts = requireCounts(null, given);
      const parts = ASKED_COUNTS.filter((name) => counts[name] !== 0).map(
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
