import { range } from "../../common/rules/numbers.ts";
import { readAmount } from "../../common/rules/words.ts";
import { isFighter } from "../../flex-edge/data/fighter.ts";
import { party } from "../../flex-edge/data/party.ts";
import { SITUATIONS } from "../../flex-edge/rules/pool.ts";
import { SUCCESSES_TO_PASS } from "../../flex-edge/rules/score.ts";
import { actorsInSight, selectedActors } from "../../foundry/base/actors.ts";
import type { Control } from "../../foundry/base/controls.ts";
import { plays } from "../../foundry/base/games.ts";
import type { WindowOptions } from "../../foundry/base/system.ts";
import { template } from "../../foundry/base/templates.ts";
import { actorRows } from "../../foundry/interface/actor-rows.ts";
import { ToolWindow } from "../../foundry/sheets/tool-window.ts";
import { fudgeParty, isFudge } from "../../roll-for-fudge/data/actor.ts";
import { defaultLevel } from "../../roll-for-fudge/rolling/roll-fudge.ts";
import { FAIR, LADDER_LEVELS } from "../../roll-for-fudge/rules/ladder.ts";
import { type Call, type Callable, callForTest, isDead, requireStakes } from "./call-card.ts";
import { MAX_NEEDS } from "./rules/words.ts";
import { skillsOf } from "./skill-choices.ts";

/** Whether an actor is of a game that this world plays. */
export function isPlayed(actor: Actor.Implementation | null): actor is Callable {
  return isFighter(actor) ? plays("flexEdge") : isFudge(actor) && plays("rollForFudge");
}

/** Whom the GM calls by default. If the world has a party in each game, it is the Flex Edge one. */
export function usuallyCalled(): Callable[] {
  return [party(), fudgeParty()].map((members) => members.filter(isPlayed)).find(({ length }) => length > 0) ?? [];
}

/** Asks the GM who tests, and how. It starts from the selected tokens, or else from `usual`. */
export class CallWindow extends ToolWindow {
  static override DEFAULT_OPTIONS: WindowOptions = {
    window: { title: "FLEXEDGE.Call.title", icon: "fa-solid fa-bullhorn" },
  };
  static override PARTS = { window: { template: template("tools/calls/call-window") } };

  readonly #call: Call;
  readonly #offered: Callable[];
  readonly #chosen: Set<Callable>;
  /** Kept as typed and read on submit, so that a typo refuses the call and stays in the box to be corrected. */
  #damage: string;

  constructor(call: Call = {}, usual: Callable[] = usuallyCalled()) {
    super();
    const selected = selectedActors().filter(isPlayed);
    const others = [...party(), ...fudgeParty(), ...actorsInSight()].filter(isPlayed);
    this.#call = { situation: "normal", ...call };
    this.#damage = String(call.damage || "");
    this.#chosen = new Set(selected.length > 0 ? selected : usual);
    this.#offered = actorRows([...usual, ...selected, ...others].filter((actor) => !isDead(actor))).map(
      ({ value }) => value,
    );
  }

  /** The call's options, without those of a game that none of the ticked actors plays. */
  get #terms(): Call {
    const { situation, needs, direct, level, skill, prompt } = this.#call;
    const chosen = [...this.#chosen];
    const isFlexEdge = chosen.length > 0 ? chosen.some(isFighter) : plays("flexEdge");
    return {
      skill,
      prompt,
      ...(isFlexEdge && { situation, direct, needs: needs ?? SUCCESSES_TO_PASS }),
      ...((chosen.some(isFudge) || !isFlexEdge) && { level: level ?? defaultLevel() ?? FAIR }),
    };
  }

  protected override prepareWindow() {
    const terms = this.#terms;
    const skills = [...this.#chosen].flatMap((actor) => skillsOf(actor).map(({ name }) => name));
    return {
      ...terms,
      id: this.id,
      situations: SITUATIONS,
      needed: range(1, MAX_NEEDS),
      damage: this.#damage,
      levels: "level" in terms && LADDER_LEVELS,
      skills: [...new Set(skills)],
      actors: actorRows(this.#offered).map((row) => ({ ...row, chosen: this.#chosen.has(row.value) })),
    };
  }

  protected override onChange(name: string, value: string | number | boolean, { dataset }: Control): void {
    const actor = this.#offered.find(({ uuid }) => uuid === dataset.uuid);
    if (actor) this.#chosen[value ? "add" : "delete"](actor);
    else if (name === "damage") this.#damage = String(value);
    else Object.assign(this.#call, { [name]: value });
  }

  protected override async onSubmit(): Promise<void> {
    const actors = this.#offered.filter((actor) => this.#chosen.has(actor));
    const { damage } = requireStakes({ damage: (actors.some(isFighter) && readAmount(this.#damage)) || null });
    await callForTest(actors, { ...this.#terms, damage: damage || null });
  }
}
