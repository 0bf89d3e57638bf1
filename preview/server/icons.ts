const BUST = '<circle cx="32" cy="23" r="11"/><path d="M11 56a21 19 0 0 1 42 0z"/>';
const DIAMOND = '<path d="M32 10 54 32 32 54 10 32z"/>';
const CROSS = '<path d="m18 10 14 14 14-14 8 8-14 14 14 14-8 8-14-14-14 14-8-8 14-14-14-14z"/>';
const PLAIN = "aura blind book combat d20 d20-black d20-grey daze dice-target item-bag shield sword unconscious";

const SHAPES = new Map([
  ["mystery-man", BUST],
  ["skull", CROSS],
  ...PLAIN.split(" ").map((name) => [name, DIAMOND] as const),
]);

/** A plain shape in place of one of the icons that Foundry ships. Any other path is a broken image, as it may be there. */
export function coreIcon(path: string): string | undefined {
  const shape = SHAPES.get(/^\/icons\/svg\/([\w-]+)\.svg$/.exec(path)?.[1] ?? "");
  return shape && `<svg xmlns="http://www.w3.org/2000/svg" viewBox="0 0 64 64" fill="#8b9199">${shape}</svg>`;
}
