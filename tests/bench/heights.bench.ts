import { heightsOf, postMeasured } from "../looks/heights.ts";
import { test } from "../support/table.ts";

test("card heights", async ({ table }) => {
  const gm = await table.join("gm");
  const heights = await heightsOf(gm, await postMeasured(gm));
  console.log(
    "Card heights in px: a test, an attack with one waiting row and two choices, a volley of six hits, and three Fudge rolls",
  );
  console.table(heights);
});
