import { Die, FateDie, NumericTerm, OperatorTerm, type RollTerm } from "./terms.ts";

const OPERAND = /^(?:(\d*)d(\d+|f)((?:[a-z]+[<>=]*\d*)*)|(\d+(?:\.\d+)?))(?:\[([^[\]]+)\])?/i;

function operand([, count, faces, modifiers = "", number, flavor]: RegExpExecArray): RollTerm {
  const options = flavor === undefined ? {} : { flavor };
  if (faces === undefined) return new NumericTerm({ number: Number(number), options });
  const data = { number: Number(count || 1), modifiers: [...(modifiers.match(/[a-z]+[<>=]*\d*/gi) ?? [])], options };
  return /f/i.test(faces) ? new FateDie(data) : new Die({ ...data, faces: Number(faces) });
}

/** Reads dice and numbers joined by `+ - * /`. A run of signs counts as one. */
export function parseFormula(formula: string): RollTerm[] {
  const terms: RollTerm[] = [];
  let rest = formula.trim();
  while (rest) {
    const [joint = "", product, signs = ""] = /^\s*([*/])?([-+\s]*)/.exec(rest) ?? [];
    const match = OPERAND.exec(rest.slice(joint.length));
    const joined = terms.length > 0 ? joint.trim() !== "" : !product;
    if (!match || !joined) throw new Error(`The formula "${formula}" cannot be read from "${rest.trim()}" on.`);
    const negative = signs.split("-").length % 2 === 0;
    if (product) terms.push(new OperatorTerm({ operator: product }));
    if (negative || (terms.length > 0 && !product)) terms.push(new OperatorTerm({ operator: negative ? "-" : "+" }));
    terms.push(operand(match));
    rest = rest.slice(joint.length + match[0].length);
  }
  return terms;
}

export function totalOf(terms: RollTerm[]): number {
  const addends: number[] = [];
  let operators = "";
  for (const term of terms) {
    if (term instanceof OperatorTerm) {
      operators += term.operator;
      continue;
    }
    const value = Number(term.total) * (operators.includes("-") ? -1 : 1);
    if (operators.includes("*")) addends.push((addends.pop() ?? 0) * value);
    else addends.push(operators.includes("/") ? (addends.pop() ?? 0) / value : value);
    operators = "";
  }
  return addends.reduce((sum, value) => sum + value, 0);
}
