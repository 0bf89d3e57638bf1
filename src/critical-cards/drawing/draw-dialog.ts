import { type Fighter, findFighter, isFighter } from "../../flex-edge/data/fighter.ts";
import { actorsInSight, selectedActors } from "../../foundry/base/actors.ts";
import { chatBoxMode, type Mode, MODES } from "../../foundry/base/generation.ts";
import { percent, signed, t } from "../../foundry/base/i18n.ts";
import { refuse } from "../../foundry/base/refusal.ts";
import type { WindowOptions } from "../../foundry/base/system.ts";
import { template } from "../../foundry/base/templates.ts";
import { actorRows } from "../../foundry/interface/actor-rows.ts";
import { actingActors, registerCommand } from "../../foundry/interface/commands.ts";
import { ToolWindow } from "../../foundry/sheets/tool-window.ts";
import { requireCriticalsOn } from "../data/critical.ts";
import { ASKED_COUNTS, readCriticalWords } from "../rules/command-words.ts";
import { VICTIM_KINDS, type VictimKind } from "../rules/decks.ts";
import {
  adjustmentOf,
  COUNT_RANGES,
  type Counted,
  type Counts,
  itemise,
  SEVERITIES,
  severityOdds,
} from "../rules/score.ts";
import { draw, drawCritical, type DrawOptions, type GivenCounts, requireCounts, victimCounts } from "./draw.ts";

function mayDrawFor(actor: Actor.Implementation | null | undefined): actor is Fighter {
  return isFighter(actor) && !actor.pack && actor.system.isDefendedBy(game.user);
}

/** The dialog starts with no victim if the user may not draw for this actor. */
export async function openCriticalDialog(actor?: Actor.Implementation | null, given: GivenCounts = {}): Promise<void> {
  requireCriticalsOn();
  const victim = mayDrawFor(actor) ? actor : null;
  await new DrawDialog(victim ?? "creature", requireCounts(victim, given)).render({ force: true });
}

/** Draws with or without a victim, and shows the chance of each tier as the adjustments change. */
class DrawDialog extends ToolWindow {
  static override DEFAULT_OPTIONS: WindowOptions = { window: { title: "FLEXEDGE.Critical.draw" } };
  static override PARTS = { window: { template: template("critical-cards/drawing/draw-dialog") } };

  #mode = chatBoxMode();

  constructor(
    private whom: Fighter | VictimKind,
    private readonly counts: Counts,
  ) {
    super();
  }

  protected override prepareWindow() {
    const { whom, counts } = this;
    const adjustment = adjustmentOf(counts);
    const odds = severityOdds(adjustment);
    const actors = new Set([whom as Fighter, ...actorsInSight(), ...game.actors.contents].filter(mayDrawFor));
    return {
      whom,
      kinds: VICTIM_KINDS,
      victims: actorRows(actors).map(({ marks, label, note }) => ({
        uuid: marks,
        name: note ? `${label} · ${note}` : label,
      })),
      lines: itemise(counts).map(({ name, amount }) => {
        const [min, max] = COUNT_RANGES[name];
        return { name, min, max, count: counts[name], amount: amount && signed(amount) };
      }),
      adjustment: signed(adjustment),
      tiers: SEVERITIES.map((tier) => ({ tier, share: odds[tier], chance: percent(odds[tier]) })),
      modes: MODES,
      mode: this.#mode,
    };
  }

  protected override onChange(name: string, value: string | number | boolean): void {
    if (name === "mode") this.#mode = value as Mode;
    else if (name === "whom") {
      const victim = findFighter(value as string);
      this.whom = victim ?? VICTIM_KINDS.find((kind) => kind === value) ?? "creature";
      Object.assign(this.counts, victimCounts(victim));
    } else this.counts[name as Counted] = Number(value);
  }

  protected override async onSubmit(): Promise<void> {
    await draw(this.whom, this.counts, this.#mode);
  }
}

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
