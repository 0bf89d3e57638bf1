import { readAmount } from "../../common/rules/words.ts";
import { actorsInSight, selectedActors, targetedActors } from "../../foundry/base/actors.ts";
import type { Control } from "../../foundry/base/controls.ts";
import type { WindowOptions } from "../../foundry/base/system.ts";
import { template } from "../../foundry/base/templates.ts";
import { actorRows } from "../../foundry/interface/actor-rows.ts";
import { ToolWindow } from "../../foundry/sheets/tool-window.ts";
import { type Fighter, isFighter } from "../data/fighter.ts";
import { party } from "../data/party.ts";
import { type Harm, postHarm } from "./harm-card.ts";

/** Asks the GM who is harmed or healed, and by how much. It starts from their targets, else their selected tokens. */
export class HarmWindow extends ToolWindow {
  static override DEFAULT_OPTIONS: WindowOptions = {
    window: { title: "FLEXEDGE.Harm.tool", icon: "fa-solid fa-heart-crack" },
  };
  static override PARTS = { window: { template: template("flex-edge/harm/harm-window") } };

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
    // What is no whole number stays as typed, so that posting refuses it and never an older amount is used.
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
