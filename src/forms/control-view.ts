import type { Control } from "./controls.ts";

export interface ControlView {
  id: string;
  label: string;
  [fact: string]: unknown;
}

/** What the partials `control` and `input` draw. `prefix` keeps ids apart when several windows are open. */
export function controlView(control: Control, prefix: string): ControlView {
  const view = { ...control, id: `${prefix}-${control.name}`.replace(/[^\w-]/g, "-") };
  switch (control.kind) {
    case "select": {
      const choices = control.choices.map((choice) => ({ ...choice, selected: choice.value === control.value }));
      return { ...view, choices, numeric: typeof control.value === "number" };
    }
    case "multi": {
      const isChosen = (value: string | number) => control.value.includes(String(value));
      return { ...view, choices: control.choices.map((choice) => ({ ...choice, selected: isChosen(choice.value) })) };
    }
    case "list":
      return { ...view, value: control.value.join(", ") };
    case "number":
      return { ...view, step: control.step ?? 1, value: control.value ?? "" };
    default:
      return view;
  }
}
