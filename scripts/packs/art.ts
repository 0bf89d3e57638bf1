import { mkdir, readdir, readFile, writeFile } from "node:fs/promises";
import { createRequire } from "node:module";
import { dirname, join } from "node:path";

const { icons } = createRequire(import.meta.url)("@iconify-json/game-icons/icons.json") as {
  icons: Record<string, { body: string }>;
};

export const COLORS = {
  character: "#1f6f78",
  opponent: "#9c2f2f",
  vehicle: "#44566c",
  fudge: "#5b4a9e",
  skill: "#28518a",
  gear: "#a5690f",
  ability: "#7a3b86",
  minor: "#2e7048",
  major: "#946200",
  severe: "#a8321f",
  final: "#3a2145",
  journal: "#1f4e5f",
} as const;
export type Tint = keyof typeof COLORS;

const TOKEN_TINTS = new Set<string>(["character", "opponent", "vehicle", "fudge"]);
const ART_FOLDER = "systems/flex-edge/art";
const INK = "#fbf5e6";

export function isIcon(name: string): boolean {
  return Object.hasOwn(icons, name);
}

export function artPath(tint: Tint, icon: string): string {
  return `${ART_FOLDER}/${tint}/${icon}.svg`;
}

/** The `tint/icon` of each picture that some documents use. */
export function artInDocuments(documents: unknown): string[] {
  const paths = JSON.stringify(documents).matchAll(new RegExp(`${ART_FOLDER}/([\\w/-]+)\\.svg`, "g"));
  return Array.from(paths, ([, art = ""]) => art);
}

/** The same for the code's default pictures, each named by a call to `art` with a literal string. */
export async function artInCode(folder: string): Promise<string[]> {
  const files = (await readdir(folder, { recursive: true })).filter((file) => /(?<!\.test)\.ts$/.test(file));
  const found = files.map(async (file) => {
    const code = (await readFile(join(folder, file), "utf8")).replace(/^\s*(\/\/|\/?\*).*$/gm, "");
    return Array.from(code.matchAll(/\bart\("([^"]*)"\)/g), ([, art = ""]) => {
      const [tint = "", ...icon] = art.split("/");
      if (Object.hasOwn(COLORS, tint) && isIcon(icon.join("/"))) return art;
      const tints = Object.keys(COLORS).join(", ");
      throw new Error(`${join(folder, file)}: "${art}" is not a tint (${tints}), a slash and a game-icons name.`);
    });
  });
  return (await Promise.all(found)).flat();
}

function tokenDisc(color: string): string {
  return `<circle cx="256" cy="256" r="254" fill="#1b1a20"/>
<circle cx="256" cy="256" r="246" fill="${color}"/>
<circle cx="256" cy="256" r="246" fill="url(#light)"/>
<circle cx="256" cy="256" r="226" fill="none" stroke="${INK}" stroke-width="10" opacity=".9"/>`;
}

function tile(color: string): string {
  return `<rect width="512" height="512" rx="88" fill="${color}"/>
<rect width="512" height="512" rx="88" fill="url(#light)"/>`;
}

function draw(tint: Tint, icon: string): string {
  const token = TOKEN_TINTS.has(tint);
  const scale = token ? 0.64 : 0.78;
  const inset = Math.round(256 * (1 - scale));
  // Foundry's canvas cannot size an SVG that has only a viewBox.
  return `<svg xmlns="http://www.w3.org/2000/svg" width="512" height="512" viewBox="0 0 512 512">
<radialGradient id="light" cx=".4" cy=".3" r=".85"><stop stop-color="#fff" stop-opacity=".16"/>\
<stop offset=".5" stop-color="#888" stop-opacity="0"/><stop offset="1" stop-opacity=".35"/></radialGradient>
${token ? tokenDisc(COLORS[tint]) : tile(COLORS[tint])}
<g transform="translate(${inset} ${inset}) scale(${scale})">${icons[icon]?.body.replaceAll("currentColor", INK)}</g>
</svg>
`;
}

export async function writeArt(folder: string, pictures: readonly string[]): Promise<void> {
  const written = [...new Set(pictures)].map(async (art) => {
    const [tint, icon] = art.split("/") as [Tint, string];
    const file = join(folder, `${art}.svg`);
    await mkdir(dirname(file), { recursive: true });
    await writeFile(file, draw(tint, icon));
  });
  await Promise.all(written);
}
