import { listOf } from "../../../common/documents.ts";
import { type Data, deepClone, getProperty } from "../../../common/objects.ts";
import { applyMode, modeIn } from "../modes.ts";
import { CONFIG, construct, frame, game, getDocumentClass } from "../state.ts";
import { escapeHTML } from "../utils.ts";
import { parseFormula, totalOf } from "./formula.ts";
import { DiceTerm, type EvaluateOptions, RollTerm } from "./terms.ts";

const CORE_TEMPLATE = "templates/dice/roll.hbs";

function coreMarkup({ flavor, formula, tooltip, total }: Record<string, string>): string {
  const heading = flavor ? `<div class="dice-flavor">${escapeHTML(flavor)}</div>` : "";
  const result = `<div class="dice-formula">${escapeHTML(formula ?? "")}</div>${tooltip}<h4 class="dice-total">${total}</h4>`;
  return `<div class="dice-roll" data-action="expandRoll">${heading}<div class="dice-result">${result}</div></div>`;
}

export class Roll {
  static CHAT_TEMPLATE = CORE_TEMPLATE;
  declare ["constructor"]: typeof Roll;
  terms: RollTerm[];
  _formula: string;
  _total: number | undefined;
  _evaluated = false;

  constructor(
    formula = "",
    public data: unknown = {},
    public options: Data = {},
  ) {
    if (typeof formula !== "string") throw new Error("A Roll's formula must be a string.");
    this.terms = new.target.parse(formula, data);
    this._formula = this.formula;
  }

  static get defaultImplementation(): typeof Roll {
    return CONFIG.Dice.rolls[0] ?? Roll;
  }

  static create(formula: string, data?: unknown, options?: Data): Roll {
    return new this.defaultImplementation(formula, data, options);
  }

  static parse(formula: string, data: unknown): RollTerm[] {
    return parseFormula(
      formula.replace(/@([\w.-]+)/g, (_, path: string) => String((getProperty(data, path) as number) ?? 0)),
    );
  }

  static validate(formula: string): boolean {
    try {
      return this.parse(formula, {}).length > 0;
    } catch {
      return false;
    }
  }

  /** Runs the named class's constructor again, with the stored formula and options and no data. */
  static fromData(data: Data): Roll {
    const Class =
      data.class === undefined || data.class === this.name
        ? this
        : CONFIG.Dice.rolls.find(({ name }) => name === data.class);
    if (!Class) throw new Error(`Unable to recreate ${String(data.class)} instance from provided data`);
    if (Class !== this) return Class.fromData(data);
    const roll = new this(data.formula as string, {}, deepClone(data.options as Data));
    roll.terms = listOf(data.terms).map((term) => RollTerm.fromData(term));
    return data.evaluated === false ? roll : Object.assign(roll, { _evaluated: true, _total: data.total });
  }

  static fromJSON(json: string): Roll {
    return this.fromData(JSON.parse(json) as Data);
  }

  get dice(): DiceTerm[] {
    return this.terms.filter((term) => term instanceof DiceTerm);
  }

  get formula(): string {
    return this.terms
      .map(({ formula }) => formula)
      .join("")
      .trim();
  }

  get result(): string {
    return this.terms.map(({ total }) => total).join("");
  }

  get total(): number | undefined {
    return this._total;
  }

  get isDeterministic(): boolean {
    return this.dice.length === 0;
  }

  async evaluate(options: EvaluateOptions = {}): Promise<this> {
    // The total is never there before the caller awaits it.
    await Promise.resolve();
    return evaluate(this, options);
  }

  evaluateSync(options: EvaluateOptions = {}): this {
    if (this.isDeterministic || options.minimize || options.maximize) return evaluate(this, options);
    throw new Error("This Roll contains terms that cannot be synchronously evaluated.");
  }

  roll(options?: EvaluateOptions): Promise<this> {
    return this.evaluate(options);
  }

  clone(): Roll {
    return new this.constructor(this._formula, this.data, deepClone(this.options));
  }

  reroll(options?: EvaluateOptions): Promise<Roll> {
    return this.clone().evaluate(options);
  }

  toJSON(): Data {
    const { options, _formula: formula, _total: total, _evaluated: evaluated } = this;
    return {
      class: this.constructor.name,
      options,
      dice: [],
      formula,
      terms: this.terms.map((term) => term.toJSON()),
      total,
      evaluated,
    };
  }

  async getTooltip(): Promise<string> {
    const parts = this.dice.map((term) => {
      const faces = term.results.map(
        (die) => `<li class="roll die d${term.faces}${die.success ? " success" : ""}">${term.getResultLabel(die)}</li>`,
      );
      return `<section class="tooltip-part"><ol class="dice-rolls">${faces.join("")}</ol></section>`;
    });
    return `<div class="dice-tooltip"><div class="wrapper">${parts.join("")}</div></div>`;
  }

  async _prepareChatRenderContext({ flavor, isPrivate }: Data = {}): Promise<Data> {
    if (isPrivate) return { formula: "???", flavor: null, user: game.userId, tooltip: "", total: "?" };
    const total = Math.round(Number(this.total) * 100) / 100;
    return {
      formula: this._formula,
      flavor: flavor ?? this.options.flavor,
      user: game.userId,
      tooltip: await this.getTooltip(),
      total,
    };
  }

  async render({
    template = this.constructor.CHAT_TEMPLATE,
    isPrivate = false,
    ...options
  }: Data = {}): Promise<string> {
    if (!this._evaluated) await this.evaluate();
    const context = await this._prepareChatRenderContext({ ...options, isPrivate });
    if (template === CORE_TEMPLATE) return coreMarkup(context as Record<string, string>);
    return frame.foundry.applications.handlebars.renderTemplate(template as string, context);
  }

  async toMessage(messageData: Data = {}, { create = true, ...options }: Data = {}): Promise<unknown> {
    const mode = modeIn(options);
    if (!this._evaluated) await this.evaluate();
    const data = applyMode(
      { content: String(this.total), sound: CONFIG.sounds.dice, ...messageData, rolls: [this] },
      mode,
    );
    return create ? getDocumentClass("ChatMessage").create(data) : construct("ChatMessage", data).toObject();
  }
}

function evaluate<R extends Roll>(roll: R, options: EvaluateOptions): R {
  if (roll._evaluated) throw new Error(`The ${roll.constructor.name} has already been evaluated and is now immutable`);
  roll._evaluated = true;
  for (const term of roll.terms) if (!term._evaluated) term.evaluate(options);
  roll._total = totalOf(roll.terms);
  return roll;
}
