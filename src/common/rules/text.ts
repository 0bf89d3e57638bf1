/** A name as people compare names: whatever the case, accents, apostrophes and spacing. */
export function fold(name: string): string {
  return name
    .normalize("NFKD")
    .replace(/[\u0300-\u036f]/g, "")
    .replace(/[‘’ʼ]/g, "'")
    .replace(/\s+/g, " ")
    .trim()
    .toLowerCase();
}

export function sameName(a: string, b: string): boolean {
  return fold(a) === fold(b);
}
