import { type Fighter, isFighter } from "../../flex-edge/data/fighter.ts";
import { Kit } from "../../flex-edge/data/kit.ts";
import { party } from "../../flex-edge/data/party.ts";
import { SITUATIONS } from "../../flex-edge/rules/pool.ts";
import { actorsInSight, selectedActors } from "../../foundry/base/actors.ts";
import type { Control } from "../../foundry/base/controls.ts";
import type { WindowOptions } from "../../foundry/base/system.ts";
import { template } from "../../foundry/base/templates.ts";
import { actorRows } from "../../foundry/interface/actor-rows.ts";
import { ToolWindow } from "../../foundry/sheets/tool-window.ts";
import { type Call, callForTest } from "./call-card.ts";

/** Asks the GM who tests, and how. It starts from the selected tokens, or else the party. */
export class CallWindow extends ToolWindow {
  static override DEFAULT_OPTIONS: WindowOptions = {
    window: { title: "FLEXEDGE.Call.title", icon: "fa-solid fa-bullhorn" },
  };
  static override PARTS = { window: { template: template("tools/calls/call-window") } };

  readonly #call: Call;
  readonly #offered: Fighter[];
  readonly #chosen: Set<Fighter>;

  constructor(call: Call = {}) {
    super();
    const selected = selectedActors().filter(isFighter);
    const others = actorsInSight().filter(isFighter);
    this.#call = { situation: "normal", ...call };
    this.#chosen = new Set(selected.length > 0 ? selected : party());
    this.#offered = actorRows([...party(), ...selected, ...others]).map(({ value }) => value);
  }

  protected override prepareWindow(): object {
    const skills = [...this.#chosen].flatMap((actor) => new Kit(actor).skills.map(({ name }) => name));
    return {
      ...this.#call,
      id: this.id,
      situations: SITUATIONS,
      skills: [...new Set(skills)],
      actors: actorRows(this.#offered).map((row) => ({ ...row, chosen: this.#chosen.has(row.value) })),
    };
  }

  protected override onChange(name: string, value: string | number | boolean, { dataset }: Control): void {
    const actor = this.#offered.find(({ uuid }) => uuid === dataset.uuid);
    if (actor) this.#chosen[value ? "add" : "delete"](actor);
    else Object.assign(this.#call, { [name]: value });
  }

  protected override async onSubmit(): Promise<void> {
    await callForTest(
      this.#offered.filter((actor) => this.#chosen.has(actor)),
      this.#call,
    );
  }
}
