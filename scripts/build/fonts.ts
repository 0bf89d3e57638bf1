// The skins' fonts are copied from their packages as files, so a browser fetches only those that it shows.
import { cp, mkdir, readFile, writeFile } from "node:fs/promises";
import { join } from "node:path";

const TEXT = ["400-normal", "400-italic", "700-normal"];

/** `size` scales a font's letters to look as large as the others'. `rise` centres them in their line. */
const FONTS = [
  { family: "Grenze Gotisch", faces: ["600-normal"], size: 118, rise: 92 },
  { family: "Alegreya Sans", faces: TEXT, size: 109, rise: 92 },
  { family: "Special Elite", faces: ["400-normal"], size: 92, rise: 96 },
  { family: "Barlow", faces: TEXT, size: 100, rise: 96 },
  { family: "Oxanium", faces: ["600-normal"], size: 86, rise: 96 },
  { family: "Exo 2", faces: TEXT, size: 96, rise: 96 },
];

/** Western and Central European letters. */
const SUBSETS = ["latin-ext", "latin"];

/** Writes `fonts/`: the files, their licences, and the style sheet that names them. */
export async function buildFonts(dist: string): Promise<void> {
  const folder = join(dist, "fonts");
  await mkdir(folder, { recursive: true });
  const rules = [];
  for (const { family, faces, size, rise } of FONTS) {
    const id = family.toLowerCase().replaceAll(" ", "-");
    const source = `node_modules/@fontsource/${id}`;
    const ranges = JSON.parse(await readFile(`${source}/unicode.json`, "utf8")) as Record<string, string>;
    await cp(`${source}/LICENSE`, join(folder, `${id}-LICENSE.txt`));
    for (const [face, subset] of faces.flatMap((each) => SUBSETS.map((part) => [each, part] as const))) {
      const file = `${id}-${subset}-${face}.woff2`;
      const [weight, style] = face.split("-");
      await cp(`${source}/files/${file}`, join(folder, file));
      rules.push(`@font-face {
  font-family: "${family}";
  font-weight: ${weight};
  font-style: ${style};
  font-display: swap;
  size-adjust: ${size}%;
  ascent-override: ${rise}%;
  descent-override: ${120 - rise}%;
  src: url("${file}") format("woff2");
  unicode-range: ${ranges[subset]};
}\n`);
    }
  }
  await writeFile(join(folder, "fonts.css"), rules.join(""));
}
