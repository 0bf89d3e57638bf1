import { readAmount } from "../../common/rules/words.ts";
import { actorsInSight, selectedActors, targetedActors } from "../../foundry/base/actors.ts";
import type { Control } from "../../foundry/base/controls.ts";
import { plays } from "../../foundry/base/games.ts";
import { refuse } from "../../foundry/base/refusal.ts";
import type { WindowOptions } from "../../foundry/base/system.ts";
import { template } from "../../foundry/base/templates.ts";
import { registerCard } from "../../foundry/cards/card-model.ts";
import { actorRows } from "../../foundry/interface/actor-rows.ts";
import { affectedActors, type Command, registerCommand, wordsAfter } from "../../foundry/interface/commands.ts";
import { registerTokenTool } from "../../foundry/interface/gm-tools.ts";
import { linksByGM } from "../../foundry/interface/link-authority.ts";
import { ToolWindow } from "../../foundry/sheets/tool-window.ts";
import { type Fighter, isFighter } from "../data/fighter.ts";
import { party } from "../data/party.ts";
import { readHarmWords } from "../rules/command-words.ts";
import { type Harm, HarmCard, postHarm, requireAmount } from "./harm-card.ts";
import { attackInWords, viewHits, withRows } from "./hit-view.ts";
import { autoSettle } from "./settling.ts";

function harmCommand(name: "damage" | "heal", icon: string): Command {
  return {
    name,
    icon,
    read(words) {
      const { amount, direct, unknown } = readHarmWords(words, name);
      if (unknown) refuse(`FLEXEDGE.Command.${name}.unknown`, { name: unknown });
      const kind = name === "heal" ? "healing" : direct ? "direct" : "harm";
      const asked: Harm = { kind, amount: requireAmount(amount) };
      const label = attackInWords(asked);
      return {
        label,
        effect: asked,
        async run(click, link) {
          const harm = { ...asked, label: link?.label };
          if (click?.shiftKey && game.user.isGM) return new HarmWindow(harm).render({ force: true });
          const targets = await affectedActors(isFighter, label, party(), link?.word);
          return targets.length > 0 && postHarm(targets, harm, link?.origin);
        },
      };
    },
  };
}

const HARM_COMMANDS = [harmCommand("damage", "fa-heart-crack"), harmCommand("heal", "fa-heart-pulse")];

/** Whether the document named in `origin` has a link, written by a GM, for exactly this harm or healing. */
async function isAuthorised({ origin, kind, amount }: HarmCard): Promise<boolean> {
  const name = kind === "healing" ? "heal" : "damage";
  return (await linksByGM(origin)).some((line) => {
    const asked = readHarmWords(wordsAfter(name, line) ?? "", name);
    return asked.amount === amount && asked.direct === (kind === "direct");
  });
}

const HARM_HANDLER = withRows<HarmCard>({
  view(card) {
    const { rows, strikesViewer, context, dependsOn } = viewHits(card);
    const heals = card.kind === "healing";
    return {
      template: template("flex-edge/hits/harm-card"),
      context: {
        ...context,
        heals,
        label: card.label,
        title: attackInWords(card),
        tone: strikesViewer && (heals ? "success" : "failure"),
        isTyped: heals && rows.some((row) => row.state === "waiting" && card.waitsFor(row) === "defender"),
      },
      dependsOn,
    };
  },

  actions: {},

  async autoApply(card) {
    if (card.origin && !card.parent.author?.isGM && !(await isAuthorised(card))) await card.save({ origin: "" });
    await autoSettle(card.current);
  },
});

export function registerHarm(): void {
  registerCard("harm", HarmCard, HARM_HANDLER);
  registerCard("healing", HarmCard, HARM_HANDLER);
  HARM_COMMANDS.forEach(registerCommand);
  registerTokenTool({
    name: "flexEdgeHarm",
    title: "FLEXEDGE.Harm.tool",
    icon: "fa-solid fa-heart-crack",
    isOffered: () => plays("flexEdge"),
    open: () => new HarmWindow().render({ force: true }),
  });
}

/** Asks the GM who is harmed or healed, and by how much. It starts from their targets, else their selected tokens. */
class HarmWindow extends ToolWindow {
  static override DEFAULT_OPTIONS: WindowOptions = {
    window: { title: "FLEXEDGE.Harm.tool", icon: "fa-solid fa-heart-crack" },
  };
  static override PARTS = { window: { template: template("flex-edge/hits/harm-window") } };

  readonly #offered: Fighter[];
  readonly #chosen: Set<Fighter>;

  constructor(private readonly harm: Harm & { label?: string } = { kind: "harm", amount: 1 }) {
    super();
    const choices = [targetedActors(), selectedActors()].map((actors) => actors.filter(isFighter));
    this.#chosen = new Set(choices.find(({ length }) => length > 0));
    const offered = [...party(), ...this.#chosen, ...actorsInSight().filter(isFighter)];
    this.#offered = actorRows(offered).map(({ value }) => value);
  }

  protected override prepareWindow(): object {
    return {
      ...this.harm,
      heals: this.harm.kind === "healing",
      kinds: ["harm", "direct", "healing"],
      actors: actorRows(this.#offered).map((row) => ({ ...row, chosen: this.#chosen.has(row.value) })),
    };
  }

  protected override onChange(name: string, value: string | number | boolean, { dataset }: Control): void {
    const actor = this.#offered.find(({ uuid }) => uuid === dataset.uuid);
    if (actor) this.#chosen[value ? "add" : "delete"](actor);
    // Keep invalid text as typed, so that posting refuses it instead of using the previous amount.
    else if (name === "amount") Object.assign(this.harm, { amount: readAmount(String(value)) });
    else Object.assign(this.harm, { [name]: value });
  }

  protected override async onSubmit(): Promise<void> {
    await postHarm(
      this.#offered.filter((actor) => this.#chosen.has(actor)),
      this.harm,
    );
  }
}
