import { beforeAll, expect, test } from "vitest";
import * as play from "../../support/play.ts";
import { packOf } from "../../support/rulesets.ts";
import { openTable } from "../../support/table.ts";
import { give, postDamage, says } from "./calls.ts";

let gm;
beforeAll(async () => {
  gm = await openTable({ empty: true });
});

test.each([
  ["simpleTwenty", "Light Body Armour", 3],
  ["sanctioned", "Assault Armour", 6],
  ["redux", "Ballistic Vest", 4],
  ["disciplines", "Plate Armour", 3],
  ["skillTwenty", "Chainmail", 0],
])("%s: %s takes off %i, but nothing off poison, direct damage or healing", async (id, armour, reduction) => {
  const wearer = await play.createActor(gm, { name: "Wearer", type: `${id}Npc` });
  await give(gm, wearer, packOf(id, "armour"), armour, { equipped: true });
  const amount = (card) => gm.evaluate((id) => game.messages.get(id).system.harmRows()[0].harm.amount, card);
  const [fire, poison] = [await postDamage(gm, "9 fire", wearer), await postDamage(gm, "9 poison", wearer)];
  const heal = ([wearer]) => game.system.api.postDamage(9, { healing: true, targets: wearer }).then(({ id }) => id);
  const direct = await postDamage(gm, "9 direct", wearer);
  expect([await amount(fire), await amount(poison), await amount(direct)]).toEqual([9 - reduction, 9, 9]);
  await says(gm, fire, reduction ? new RegExp(`Damage \\+9, .* −${reduction}`) : "Armour takes nothing off");
  await says(gm, poison, "Armour takes nothing off this damage.");
  await says(gm, await gm.evaluate(heal, [wearer]), /^(?!.*Armour).*9 healing/);
});
