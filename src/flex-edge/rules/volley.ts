import { MAX_ATTACKS } from "./limits.ts";

/** The attacks on one card: those of twenty bosses, which is as many foes as a built fight has. */
export const MAX_VOLLEY = 20 * MAX_ATTACKS;

/** The target of each attack, as a list of one, or of none if there is nobody else. An attacker passes itself over. */
export function dealInTurn<Who>(attackers: readonly Who[], targets: readonly Who[]): Who[][] {
  let next = 0;
  return attackers.map((attacker) => {
    if (targets[next % targets.length] === attacker) next++;
    const target = targets[next++ % targets.length];
    return target === undefined || target === attacker ? [] : [target];
  });
}
