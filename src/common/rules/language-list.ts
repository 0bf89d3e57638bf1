// The system's languages, one a line, each under Foundry's code for it. See docs/translating.md.
export { default as en } from "../../../lang/words/en.json" with { type: "json" };
export { default as fr } from "../../../lang/words/fr.json" with { type: "json" };
