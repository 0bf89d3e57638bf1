import { type Data, getProperty } from "../../common/objects.ts";
import { generation, language } from "./generation.ts";
import { violation } from "./strict.ts";
import { mergeObject } from "./utils.ts";

/** The few strings that core itself shows. A system may rely on none of Foundry's. */
const CORE_TEXT = {
  "ADVENTURE.ImportOverwriteTitle": "Overwrite existing content?",
  "ADVENTURE.ImportOverwriteWarning": "Parts of {name} are in this world already. Importing it again replaces them.",
  "CHAT.PrivateRollContent": "{user} privately rolled some dice",
  "COMBAT.EndTitle": "End the encounter?",
  "COMBAT.EndConfirmation": "This ends the encounter and empties the tracker.",
  "COMBAT.RollsInitiative": "{name} rolls for initiative",
  EFFECT: { StatusDead: "Dead", StatusUnconscious: "Unconscious", StatusStunned: "Stunned", StatusBlind: "Blind" },
  DOCUMENT: {
    ...Object.fromEntries(["Actor", "Adventure", "Folder", "Item", "Macro", "Scene"].map((name) => [name, name])),
    JournalEntry: "Journal Entry",
    RollTable: "Rollable Table",
  },
};

const OWN_KEY = /^(FLEXEDGE|TYPES)\.\S+$/;

function text(dictionary: Data, key: string): string | undefined {
  const found = getProperty(dictionary, key);
  return typeof found === "string" ? found : undefined;
}

export class Localization {
  readonly lang = language;
  translations: Data = {};
  _fallback: Data = mergeObject({}, CORE_TEXT);

  has(key: string, fallback = true): boolean {
    return (text(this.translations, key) ?? (fallback ? text(this._fallback, key) : undefined)) !== undefined;
  }

  localize(key: string, data?: Data): string {
    if (data !== undefined)
      return generation >= 14 ? this.format(key, data) : violation("V13's localize takes no data. Use format.");
    if (typeof key !== "string") return key;
    const found = text(this.translations, key);
    if (found === undefined && OWN_KEY.test(key)) violation(`There is no ${this.lang} translation of ${key}.`);
    return found ?? text(this._fallback, key) ?? key;
  }

  format(key: string, data: Data = {}): string {
    return this.localize(key).replace(/{([^}]+)}/g, (_, name: string) => {
      if (data[name] === undefined) violation(`${key} was given no value for {${name}}.`);
      return String(data[name] as string);
    });
  }

  getListFormatter({ style = "long", type = "conjunction" }: Intl.ListFormatOptions = {}): Intl.ListFormat {
    return new Intl.ListFormat(this.lang, { style, type });
  }
}
