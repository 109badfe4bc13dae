import type words from "../../lang/en/welcome.json";
import { htmlFromText, t } from "../platform/text.ts";
import { registerTour } from "../platform/tours.ts";
import type { Tool } from "./directory-tools.ts";

const inActorsTab = (tool: Tool["id"]) => ({
  sidebarTab: "actors" as const,
  selector: `.sw-tools [data-tool=${tool}]`,
});

type Step = keyof (typeof words)["SKILLWRIGHT"]["Tour"]["Step"];

function step(id: Step, place: object = {}) {
  return { id, title: t(`Tour.Step.${id}.title`), content: htmlFromText(t(`Tour.Step.${id}.text`)), ...place };
}

function tours() {
  return {
    gm: [
      step("start"),
      step("browser", inActorsTab("browser")),
      step("request", inActorsTab("request")),
      step("encounter", inActorsTab("encounter")),
      step("task", inActorsTab("task")),
      step("workshop", inActorsTab("workshop")),
      step("undo"),
    ],
    player: [
      step("character"),
      step("roll"),
      step("attack"),
      step("party", inActorsTab("party")),
      step("shopping", inActorsTab("browser")),
    ],
  };
}

export function setUpTours(): void {
  Hooks.once("setup", () => {
    for (const id of ["gm", "player"] as const)
      registerTour({
        id,
        title: t(`Tour.${id}.title`),
        description: t(`Tour.${id}.text`),
        restricted: id === "gm",
        steps: tours()[id],
      });
  });
}
