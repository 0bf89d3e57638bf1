const query = new URLSearchParams(location.search);

/** The Foundry generation that this tab imitates. */
export const generation: 13 | 14 = query.get("foundry") === "13" ? 13 : 14;
export const language: string = query.get("lang") ?? "en";
/** Who sits at this tab: `gm`, `gm2`, `player1` or `player2`. */
export const seat: string = query.get("user") ?? "gm";
/** How slow this tab's line is, as the address gives it. */
export const lag: string = query.get("lag") ?? "0";
/** False for a user who has ticked Foundry's "Disable Game Canvas". */
export const hasCanvas: boolean = query.get("canvas") !== "off";
