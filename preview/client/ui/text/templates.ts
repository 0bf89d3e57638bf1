import Handlebars from "handlebars";
import { used } from "../../core/strict.ts";

const CORE_TEMPLATES: Record<string, string> = {
  "templates/generic/tab-navigation.hbs": `<nav class="sheet-tabs tabs">{{#each tabs}}
    <a class="{{cssClass}}" data-action="tab" data-group="{{group}}" data-tab="{{id}}">
      {{#if icon}}<i class="{{icon}}" inert></i>{{/if}} {{#if label}}<span>{{localize label}}</span>{{/if}}
    </a>{{/each}}</nav>`,
  "templates/generic/form-footer.hbs": `<footer class="form-footer">{{#each buttons}}
    <button type="{{type}}" class="{{cssClass}}" {{#if name}}name="{{name}}"{{/if}}
      {{#if action}}data-action="{{action}}"{{/if}} {{#if this.disabled}}disabled{{/if}}>
      {{#if icon}}<i class="{{icon}}" inert></i>{{/if}} <span>{{localize label}}</span>
    </button>{{/each}}</footer>`,
};

const loaded = new Map<string, Promise<Handlebars.TemplateDelegate>>();

async function compile(path: string): Promise<Handlebars.TemplateDelegate> {
  const core = CORE_TEMPLATES[path];
  if (core) {
    used.templates.add(path);
    return Handlebars.compile(core);
  }
  const response = await fetch(path);
  if (!response.ok) throw new Error(`The template ${path} does not exist.`);
  return Handlebars.compile(await response.text());
}

/** Loading a template also makes it a partial, under its id or else its path. */
export async function getTemplate(path: string, id = path): Promise<Handlebars.TemplateDelegate> {
  const known: unknown = Handlebars.partials[id];
  if (typeof known === "function") return known as Handlebars.TemplateDelegate;
  const loading = loaded.get(path) ?? compile(path);
  loaded.set(path, loading);
  const template = await loading;
  Handlebars.registerPartial(id, template);
  return template;
}

export function loadTemplates(paths: string[] | Record<string, string>): Promise<Handlebars.TemplateDelegate[]> {
  if (Array.isArray(paths)) return Promise.all(paths.map((path) => getTemplate(path)));
  return Promise.all(Object.entries(paths).map(([id, path]) => getTemplate(path, id)));
}

export async function renderTemplate(path: string, data: object = {}): Promise<string> {
  return (await getTemplate(path))(data, { allowProtoMethodsByDefault: true, allowProtoPropertiesByDefault: true });
}
