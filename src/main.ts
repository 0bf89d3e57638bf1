import "../styles/main.css";
import { registerApi } from "./api.ts";
import { registerFlexEdge } from "./flex-edge/register.ts";
import { registerFoundry } from "./foundry/register.ts";

Hooks.once("init", () => {
  registerFoundry();
  registerFlexEdge();
  registerApi();
});
