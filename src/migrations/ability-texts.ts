// Since format 3, an ability's links say whom they affect.
// A stored copy of a shipped ability gets the new text, unless a user has reworded it.
import { idFrom } from "../foundry/base/keys.ts";

/** By the hash of an old text, in English and then in French: the words to replace in it. */
export const CORRECTIONS: Record<string, Record<string, string>> = {
  wrCSWjw96CqtInLh: { "/heal 2]]": "/heal 2 self]]" }, // drain-life
  "4yP4xI50Owk0Leuo": { "/soin 2]]": "/soin 2 soi]]" }, // drain-life
  QpiqENlToQbr00AU: { "/condition shaken]]": "/condition shaken failed]]" }, // dreadful-presence
  EPvLto1yqM7PIE6H: { "/état secoué]]": "/état secoué échec]]" }, // dreadful-presence
  jZbtH71M4NFkuqvI: { "/condition inspired]]": "/condition inspired allies]]" }, // make-an-example
  fpBCmGzxKMO2OPnt: { "/état inspiré]]": "/état inspiré alliés]]" }, // make-an-example
  Nx6Q4wDmshc37tjn: { "/heal 4]]": "/heal 4 self]]", "/condition exposed]]": "/condition exposed pick]]" }, // not-dead-yet
  shLpM99Dod8zFVdC: { "/soin 4]]": "/soin 4 soi]]", "/état exposé]]": "/état exposé choix]]" }, // not-dead-yet
  FCcpIl71OzAk4dkt: { "/condition shaken]]": "/condition shaken failed]]" }, // flash-grenade
  gwmB6x0fUzIRFCqV: { "/état secoué]]": "/état secoué échec]]" }, // flash-grenade
  udzCNEO73oZAHyI6: { "/heal 3]]": "/heal 3 self]]" }, // regrow
  nlQtg8i2oXE0NL1c: { "/soin 3]]": "/soin 3 soi]]" }, // regrow
  J4Je3npTpaf2lCWu: {
    "/condition cover]]": "/condition cover self]]",
    "It strikes, and is back": "It strikes, and on a hit is back",
  }, // from-above
  xdoiony3aXiJTMct: {
    "/état à couvert]]": "/état à couvert soi]]",
    "Il frappe et remonte": "Il frappe et, si le coup porte, remonte",
  }, // from-above
  "3MT85FJM0pLeIAqs": {
    "Whoever is still standing there a round later takes":
      "Whoever is hit, and is still standing there a round later, takes",
  }, // acid-spray
  W5FsrfsUH78crOiN: { "fumer. Qui ": "fumer. Qui est touché et " }, // acid-spray
  cREwLMpHy7nykZiq: { "/heal 2]]": "/heal 2 self]]" }, // second-wind
  ttdUeprY2Hs4FhQf: { "/soin 2]]": "/soin 2 soi]]" }, // second-wind
  trAUWuiJM32LcPRr: { "/condition inspired]]": "/condition inspired allies]]" }, // rally
  DkJsLAhQJpvVbNHa: { "/état inspiré]]": "/état inspiré alliés]]" }, // rally
  "3rCB6LQtlPFp6Vgh": { "/condition cover]]": "/condition cover pick]]" }, // bodyguard
  TnEOoBUllehcuu99: { "/état à couvert]]": "/état à couvert choix]]" }, // bodyguard
  l9VfX4xjGcRGHEVs: { "/condition cover]]": "/condition cover self]]" }, // vanish
  Q830qnU7CeOKr4DP: { "/état à couvert]]": "/état à couvert soi]]" }, // vanish
  DwRRTRlkQ5tQQCgN: { "/condition shaken]]": "/condition shaken failed]]" }, // safety-briefing
  ibk1lIFOda8Pq7pu: { "/état secoué]]": "/état secoué échec]]" }, // safety-briefing
};

/** Only letters and digits count, since the server and the editor may write spaces and quotes in other ways. */
export function hashOf(html: string): string {
  return idFrom(html.replace(/&#?\w+;|[^\p{L}\p{N}]/gu, ""));
}

/** Changes an Item's `system` in place. */
export function correctAbilityText(type: string, system: Record<string, unknown>): void {
  const { description } = system;
  if (type !== "ability" || typeof description !== "string" || !description.includes("[[/")) return;
  const corrections = Object.entries(CORRECTIONS[hashOf(description)] ?? {});
  system.description = corrections.reduce((text, [old, corrected]) => text.replace(old, corrected), description);
}
