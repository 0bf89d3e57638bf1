import { expect, it } from "vitest";
import { takeRecipient } from "../../common/rules/words.ts";
import { LANGUAGES, WORDS } from "../../common/rules/languages.ts";
import { recipientsOf } from "./ability.ts";

const NO_TARGET = { user: "user", targets: [], friendlyTargets: [], allies: ["ally"], hit: null, failed: ["slow"] };
const AT_FOE = { ...NO_TARGET, targets: ["foe"] };
const AT_BOTH = { ...NO_TARGET, targets: ["foe", "friend"], friendlyTargets: ["friend"] };
const condition = (name) => ({ kind: "condition", condition: name });
const HARMFUL = [{ kind: "harm" }, { kind: "direct" }, { kind: "test" }, condition("shaken"), condition("exposed")];
const HELPFUL = [{ kind: "healing" }, condition("inspired"), condition("cover")];

it.each(HARMFUL)("%o is for those who took the hit, else the targets, else it asks", (link) => {
  expect(recipientsOf(link, { ...AT_BOTH, hit: ["foe"] })).toEqual(["foe"]);
  expect(recipientsOf(link, { ...AT_BOTH, hit: [] })).toEqual([]);
  expect(recipientsOf(link, AT_BOTH)).toEqual(["foe", "friend"]);
  expect(recipientsOf(link, NO_TARGET)).toBe("ask");
});

it.each(HELPFUL)("%o is for the allies who were targeted, else the user, and never for a foe", (link) => {
  expect(recipientsOf(link, AT_BOTH)).toEqual(["friend"]);
  expect(recipientsOf(link, { ...AT_FOE, hit: ["foe"] })).toEqual(["user"]);
  expect(recipientsOf(link, NO_TARGET)).toEqual(["user"]);
});

it.each([...HARMFUL, ...HELPFUL])("a word decides for %o, whoever was targeted or hit", (link) => {
  const offered = (word) => recipientsOf({ ...link, word }, { ...AT_BOTH, hit: ["foe"] });
  expect(["self", "allies", "failed", "pick"].map(offered)).toEqual([["user"], ["ally"], ["slow"], "ask"]);
});

it.each(LANGUAGES)("the words are read in %s, in any letter case", (language) => {
  for (const [word, spellings] of Object.entries(WORDS[language].commands.recipients))
    for (const spelling of spellings.split("|"))
      expect(takeRecipient(`/heal 2 ${spelling.toUpperCase()}`)).toEqual({ line: "/heal 2", word });
});

it.each([
  ["/heal self 2", "/heal 2", "self"],
  ["/damage 2, failed", "/damage 2", "failed"],
  ["/test Athletics allies damage=1", "/test Athletics damage=1", "allies"],
  ["/test Pick Locks", "/test Pick Locks", undefined],
  ["/test Self Defence pick", "/test Self Defence", "pick"],
])("%s is the command %s", (written, line, word) => {
  expect(takeRecipient(written)).toEqual({ line, word });
});
