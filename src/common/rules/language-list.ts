// The system's languages, one a line, each under Foundry's code for it. See docs/developing.md.
export { default as en } from "../../../lang/words/en.json" with { type: "json" };
export { default as fr } from "../../../lang/words/fr.json" with { type: "json" };
export { default as de } from "../../../lang/words/de.json" with { type: "json" };
export { default as es } from "../../../lang/words/es.json" with { type: "json" };
export { default as "pt-BR" } from "../../../lang/words/pt-BR.json" with { type: "json" };
export { default as pl } from "../../../lang/words/pl.json" with { type: "json" };
