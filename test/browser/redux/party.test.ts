import { afterEach, beforeAll, expect, test } from "vitest";
import * as play from "../../support/play.ts";
import { joinTable, openTable, settle } from "../../support/table.ts";
import { field, hire, ipOf, press, roll } from "./street.ts";

let page, player, doctor, medic;

beforeAll(async () => {
  page = await openTable({ core: 13, empty: true });
  player = await joinTable(page, "player1");
  doctor = await hire(page, "Doctor", { diagnoseIllness: 11_000 }, { studying: "diagnoseIllness" });
  medic = await hire(page, "Medic", { firstAid: 275, observe: 150 }, { stats: { dex: 7 } });
  await settle(page, player);
});
afterEach(() => play.closeWindows(page));

const party = () => page.locator(".sw-party");
const openParty = () => page.locator("[data-tool=party]").click();
const confirmed = async () => play.message(page, await play.posted(page, () => play.confirm(page)));

test("skills deteriorate at the year's end, by the text's figures", async () => {
  await openParty();
  await play.says(
    party(),
    /Medic.*Passive Observe 8 Read People 6 Composure 6 .*Study Award IP End the scenario Rest$/,
  );
  await press(party(), "Study");
  await field(play.dialog(page), "period").selectOption("exposureYear");
  await play.says(await confirmed(), "Doctor 1 year of exposure: Diagnose Illness +250 IP");

  await play.setSetting(page, "reduxDeterioration", true);
  await press(party(), "End the year");
  await play.says(await confirmed(), /Diagnose Illness −1,100 IP, level 10 → 9.*First Aid −28 IP, level 10 → 9/);
  expect([await ipOf(page, doctor, "diagnoseIllness"), await ipOf(page, medic, "firstAid")]).toEqual([10_150, 247]);

  await press(party(), "End the year");
  await play.says(play.dialog(page), "Diagnose Illness −1,015 IP");
});

test("the whole party studies for some weeks, and is awarded IP", async () => {
  await openParty();
  await press(party(), "Study");
  await field(play.dialog(page), "skill").selectOption("pilot");
  await field(play.dialog(page), "count").fill("4");
  await play.says(await confirmed(), /Doctor 4 weeks of study: Pilot \+100 IP.*Medic 4 weeks of study: Pilot \+140 IP/);
  await press(party(), "Award IP");
  await field(play.dialog(page), "skill").selectOption("pilot");
  await confirmed();
  expect([await ipOf(page, doctor, "pilot"), await ipOf(page, medic, "pilot")]).toEqual([110, 150]);
});

test("experience is claimed by the player, ruled on by the GM, and paid once at the scenario's end", async () => {
  const claim = async (key, stakes, options = { target: 6 }) => {
    const id = await roll(player, medic, key, options, 9);
    await press(play.message(player, id), "Claim experience");
    await field(play.dialog(player), "stakes").selectOption(stakes);
    await play.confirm(player);
    await play.says(play.message(page, id), "waiting for the GM");
    return id;
  };
  const failed = play.message(player, await roll(player, medic, "drive", { target: 6 }, 2));
  await play.says(failed, "Bunk failure");
  expect(await play.textOf(failed)).not.toContain("experience");

  const chase = await claim("drive", "critical");
  await play.says(play.message(player, chase), /Critical stakes, Study Rating 9, waiting for the GM$/);
  await press(play.message(page, chase), "Approve experience");
  await field(play.dialog(page), "shared").check();
  await play.confirm(page);
  await play.says(play.message(player, chase), "Study Rating 8, approved");
  await press(play.message(page, await claim("climb", "major")), "Decline experience");
  await claim("drive", "minor", {});
  await claim("sneak", "minor");

  const sheet = await play.openSheet(page, medic);
  await play.openTab(sheet, "ledger");
  await play.row(sheet, "Drive").getByRole("button", { name: "Approve experience" }).click();
  await play.confirm(page);
  await play.says(sheet, "Study Rating 3, approved");
  await play.closeWindows(page);
  expect(await ipOf(page, medic, "drive")).toBe(0);

  await openParty();
  await press(party(), "End the scenario");
  await play.says(play.dialog(page), /still wait for the GM.*: 1/);
  // The higher rating of 8, and 1 for there being two, at Dexterity 7.
  const paid = await confirmed();
  await play.says(paid, "Medic Practical experience: Drive +63 IP, level 0 → 4.");
  await play.says(play.message(player, chase), /paid$/);
  await press(party(), "End the scenario");
  await play.says(play.dialog(page), "No skill changes");
  await play.closeWindows(page);

  await press(paid, "Undo for everyone");
  await play.says(play.message(player, chase), /approved$/);
  await expect.poll(() => ipOf(page, medic, "drive")).toBe(0);
});
