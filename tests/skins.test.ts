// Axe cannot judge text over an ornament, and the tour does not try every skin in both themes. This does both.
import { readFileSync } from "node:fs";
import { describe, expect, it } from "vitest";
import { GENRES } from "../src/common/rules/genres.ts";

const read = (name) => readFileSync(`styles/foundry/${name}.css`, "utf8");
const variablesIn = (css) => Object.fromEntries([...css.matchAll(/--fe-([\w-]+):\s*([^;]+);/g)].map((m) => m.slice(1)));
const skin = (id) => variablesIn(read("skins").split(`[data-fe-skin="${id}"] {`)[1].split("\n}")[0]);

/** Each colour of text, and the colours that it may be written on. */
const PAPERS = ["paper", "raised", "sunken", "accent-soft"];
const WRITTEN_ON = {
  ...Object.fromEntries(["ink", "faint", "accent", "heading", "edge", "good"].map((text) => [text, PAPERS])),
  bad: [...PAPERS, "bad-soft"],
  "on-strong": ["accent", "good", "edge", "bad"],
  "on-cover": ["cover"],
  trim: ["cover"],
  "on-band": ["band", "band-good", "band-bad", "band-dull"],
  gold: ["band", "band-good", "band-bad", "band-dull"],
  "on-gold": ["gold", "on-band"],
};

function luminance(hex) {
  const digits = hex.length === 4 ? hex.replaceAll(/\w/g, "$&$&") : hex;
  const [red, green, blue] = digits.match(/\w\w/g).map((pair) => {
    const share = parseInt(pair, 16) / 255;
    return share <= 0.04045 ? share / 12.92 : ((share + 0.055) / 1.055) ** 2.4;
  });
  return 0.2126 * red + 0.7152 * green + 0.0722 * blue;
}

describe.each(GENRES)("the %s skin", (id) => {
  it("sets every variable that the others do", () => {
    for (const other of GENRES) expect(Object.keys(skin(id))).toEqual(Object.keys(skin(other)));
  });

  it.each(["light", "dark"])("has a contrast of 4.5 or more for all text in the %s theme", (theme) => {
    const variables = { ...variablesIn(read("theme")), ...skin(id) };
    const shade = (name) => luminance(variables[name].match(/#\w+/g).at(theme === "light" ? 0 : -1)) + 0.05;
    const faint = Object.entries(WRITTEN_ON).flatMap(([text, grounds]) =>
      grounds.flatMap((ground) => {
        const ratio = Math.max(shade(text) / shade(ground), shade(ground) / shade(text));
        return ratio >= 4.5 ? [] : `${text} on ${ground}: ${ratio.toFixed(2)}`;
      }),
    );
    expect(faint).toEqual([]);
  });
});
