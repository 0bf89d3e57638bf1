import { type Data, deepClone } from "../../../common/objects.ts";
import { CONFIG } from "../state.ts";
import { violation } from "../strict.ts";

export interface EvaluateOptions {
  minimize?: boolean;
  maximize?: boolean;
}

interface DieResult {
  result: number;
  active: boolean;
  success?: boolean;
  count?: number;
  discarded?: boolean;
}

interface TermData {
  options?: Data;
  number?: number;
  faces?: number;
  operator?: string;
  modifiers?: string[];
  results?: DieResult[];
}

export abstract class RollTerm {
  static SERIALIZE_ATTRIBUTES: string[] = [];
  options: Data;
  _evaluated = false;

  constructor({ options = {} }: TermData = {}) {
    this.options = options;
  }

  abstract get expression(): string;
  abstract get total(): number | string | undefined;

  get flavor(): string {
    return (this.options.flavor as string | null | undefined) ?? "";
  }

  get formula(): string {
    return this.flavor ? `${this.expression}[${this.flavor}]` : this.expression;
  }

  get isDeterministic(): boolean {
    return true;
  }

  evaluate(_options: EvaluateOptions = {}): this {
    if (this._evaluated)
      throw new Error(`The ${this.constructor.name} has already been evaluated and is now immutable`);
    this._evaluated = true;
    return this;
  }

  toJSON(): Data {
    const own = (this.constructor as typeof RollTerm).SERIALIZE_ATTRIBUTES.map((key) => [key, Reflect.get(this, key)]);
    return deepClone({
      class: this.constructor.name,
      options: this.options,
      evaluated: this._evaluated,
      ...(Object.fromEntries(own) as Data),
    });
  }

  static fromData(data: Data): RollTerm {
    const Term = [Die, FateDie, NumericTerm, OperatorTerm].find(({ name }) => name === data.class);
    if (!Term) violation(`The preview does not offer the roll term ${String(data.class)}.`);
    return Object.assign(new Term(deepClone(data)), { _evaluated: data.evaluated ?? true });
  }
}

export class NumericTerm extends RollTerm {
  static override SERIALIZE_ATTRIBUTES = ["number"];
  number: number;

  constructor(data: TermData) {
    super(data);
    this.number = Number(data.number);
  }

  get expression(): string {
    return String(this.number);
  }

  get total(): number {
    return this.number;
  }
}

export class OperatorTerm extends RollTerm {
  static override SERIALIZE_ATTRIBUTES = ["operator"];
  operator: string;
  override _evaluated = true;

  constructor(data: TermData) {
    super(data);
    this.operator = data.operator ?? "+";
  }

  get expression(): string {
    return ` ${this.operator} `;
  }

  get total(): string {
    return this.expression;
  }
}

const MAX_DICE = 999;

export abstract class DiceTerm extends RollTerm {
  static override SERIALIZE_ATTRIBUTES = ["number", "faces", "modifiers", "results"];
  number: number;
  faces: number;
  modifiers: string[];
  results: DieResult[];

  constructor(data: TermData = {}) {
    super(data);
    this.number = data.number ?? 1;
    this.faces = data.faces ?? 6;
    this.modifiers = data.modifiers ?? [];
    this.results = data.results ?? [];
    this._evaluated = this.results.length > 0;
  }

  abstract get denomination(): string;
  abstract mapRandomFace(uniform: number): number;

  get expression(): string {
    return `${this.number}${this.denomination.replace(/^f/, "df")}${this.modifiers.join("")}`;
  }

  override get isDeterministic(): boolean {
    return false;
  }

  get values(): number[] {
    return this.results.filter(({ active }) => active).map(({ result }) => result);
  }

  get total(): number | undefined {
    const active = this.results.filter((die) => die.active);
    return this._evaluated ? active.reduce((sum, { count, result }) => sum + (count ?? result), 0) : undefined;
  }

  override evaluate({ minimize, maximize }: EvaluateOptions = {}): this {
    if (this.number === 0) violation("Some builds roll one die for a term of none. Leave empty terms out.");
    if (this.number > MAX_DICE)
      throw new Error(`You may not evaluate a DiceTerm with more than ${MAX_DICE} requested results`);
    super.evaluate();
    const ends = [0, 1 - Number.EPSILON].map((uniform) => this.mapRandomFace(uniform));
    const fixed = minimize ? Math.min(...ends) : maximize ? Math.max(...ends) : undefined;
    const roll = (): DieResult => ({ result: fixed ?? this.mapRandomFace(CONFIG.Dice.randomUniform()), active: true });
    this.results = Array.from({ length: this.number }, roll);
    for (const modifier of this.modifiers) this._applyModifier(modifier);
    return this;
  }

  protected _applyModifier(modifier: string): void {
    const [, end, count] =
      /^k([hl]?)(\d*)$/.exec(modifier) ?? violation(`The preview does not offer ${modifier} on ${this.denomination}.`);
    const best = this.results.toSorted((a, b) => (end === "l" ? a.result - b.result : b.result - a.result));
    for (const die of best.slice(Number(count || 1))) Object.assign(die, { active: false, discarded: true });
  }

  getResultLabel({ result }: DieResult): string {
    return String(result);
  }
}

export class Die extends DiceTerm {
  get denomination(): string {
    return `d${this.faces}`;
  }

  mapRandomFace(uniform: number): number {
    return Math.ceil((1 - uniform) * this.faces);
  }

  protected override _applyModifier(modifier: string): void {
    const match = /^cs([<>]?=?)(\d*)$/.exec(modifier);
    if (!match) return super._applyModifier(modifier);
    const [comparison, target] = [match[1] || "=", Number(match[2] || this.faces)];
    for (const die of this.results) {
      die.success = comparison.includes(die.result === target ? "=" : die.result > target ? ">" : "<");
      die.count = Number(die.success);
    }
  }
}

export class FateDie extends DiceTerm {
  override faces = 3;

  get denomination(): string {
    return "f";
  }

  mapRandomFace(uniform: number): number {
    return Math.ceil((1 - uniform) * this.faces) - 2;
  }

  override getResultLabel({ result }: DieResult): string {
    return ["-", "&nbsp;", "+"][result + 1] ?? "";
  }
}
