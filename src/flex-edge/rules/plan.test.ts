import { describe, expect, it } from "vitest";
import { planTest } from "./plan.ts";

const skill = (name, rank, combat = false) => ({ name, system: { rank, combat } });
const [swords, smithing, juggling] = [skill("Swords", 1, true), skill("Smithing", 3), skill("Juggling", 2)];
const piece = (name, edge, weapon, ...skills) => ({ name, skills, system: { edge, weapon } });
const sabre = piece("Sabre", 1, true, smithing, swords);
const dirk = piece("Dirk", 2, true, swords);
const hammer = piece("Hammer", 0, false, swords, juggling, smithing);
const club = piece("Club", 0, true);
const sheath = piece("Sheath", 0, false, swords);
const readyGear = [sabre, dirk, hammer, club];
const kit = {
  readyGear,
  skillsOf: ({ skills }) => skills,
  gearOf: (wanted) => readyGear.filter(({ skills }) => skills.includes(wanted)),
};

function rolls(wish, hasLevel = false) {
  const plan = planTest(kit, wish, hasLevel);
  return [plan.attack ? "attack" : "test", plan.skill?.name, ...plan.gear.map(({ name }) => name)];
}

describe("a character", () => {
  it.each([
    ["a skill brings its linked gear", { skill: smithing }, ["test", "Smithing", "Sabre", "Hammer"]],
    ["a weapon takes a combat skill first", { gear: sabre }, ["attack", "Swords", "Sabre", "Dirk", "Hammer"]],
    ["other gear takes the highest rank", { gear: hammer }, ["test", "Smithing", "Hammer", "Sabre"]],
    ["a weapon with no skill still attacks", { gear: club }, ["attack", undefined, "Club"]],
    ["gear that adds nothing and is no weapon never attacks", { gear: sheath }, ["test", undefined, "Sheath"]],
    ["a list is exactly that gear", { gear: [dirk] }, ["attack", "Swords", "Dirk"]],
    ["a named skill says whether it is an attack", { skill: juggling, gear: [dirk] }, ["test", "Juggling", "Dirk"]],
    ["no skill can be asked for", { skill: null, gear: sabre }, ["attack", undefined, "Sabre"]],
    ["a combat skill can be a test", { skill: swords, gear: [], attack: false }, ["test", "Swords"]],
    ["a bare attack takes no weapon", { attack: true }, ["attack", undefined]],
  ])("%s", (_, wish, expected) => expect(rolls(wish)).toEqual(expected));
});

describe("an opponent", () => {
  it.each([
    ["attacks with its best weapon", { attack: true }, ["attack", undefined, "Dirk"]],
    ["uses only the weapon that was clicked", { gear: sabre }, ["attack", "Swords", "Sabre", "Hammer"]],
    ["tests with its level alone", {}, ["test", undefined]],
  ])("%s", (_, wish, expected) => expect(rolls(wish, true)).toEqual(expected));
});
