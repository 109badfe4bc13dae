type Action = "dragstart" | "dragover" | "drop" | "dragenter" | "dragleave" | "dragend";

interface DragDropConfig {
  dragSelector?: string | null;
  dropSelector?: string | null;
  permissions?: Partial<Record<"dragstart" | "drop", (selector: string | null) => boolean>>;
  callbacks?: Partial<Record<Action, (event: DragEvent) => unknown>>;
}

export function setDragData(event: DragEvent, data: object): void {
  event.dataTransfer?.setData("text/plain", JSON.stringify(data));
}

export class DragDrop {
  dragSelector: string | null;
  dropSelector: string | null;
  permissions: NonNullable<DragDropConfig["permissions"]>;
  callbacks: NonNullable<DragDropConfig["callbacks"]>;

  constructor({ dragSelector = null, dropSelector = null, permissions = {}, callbacks = {} }: DragDropConfig = {}) {
    this.dragSelector = dragSelector;
    this.dropSelector = dropSelector;
    this.permissions = permissions;
    this.callbacks = callbacks;
  }

  static get implementation(): typeof DragDrop {
    return DragDrop;
  }

  /** Handlers are assigned and not added, so binding again after each render piles nothing up. */
  bind(root: HTMLElement): this {
    const { dragSelector, dropSelector } = this;
    const canDrag = this.can("dragstart", dragSelector);
    for (const element of dragSelector ? root.querySelectorAll<HTMLElement>(dragSelector) : []) {
      element.draggable = canDrag;
      element.ondragstart = canDrag ? (event) => this._handleDragStart(event) : null;
      element.ondragend = (event) => this.callback(event, "dragend");
    }
    const canDrop = this.can("drop", dropSelector);
    const targets =
      !dropSelector || root.matches(dropSelector) ? [root] : root.querySelectorAll<HTMLElement>(dropSelector);
    for (const element of targets) {
      for (const action of ["dragover", "drop", "dragenter", "dragleave"] as const) {
        element[`on${action}`] = canDrop ? (event) => this.#handleTarget(event, action) : null;
      }
    }
    return this;
  }

  can(action: "dragstart" | "drop", selector: string | null): boolean {
    return this.permissions[action]?.(selector) ?? true;
  }

  callback(event: DragEvent, action: Action): void {
    this.callbacks[action]?.(event);
  }

  _handleDragStart(event: DragEvent): void {
    this.callback(event, "dragstart");
    if (event.dataTransfer?.items.length) event.stopPropagation();
  }

  #handleTarget(event: DragEvent, action: Action): void {
    if (action === "dragover" || action === "drop") event.preventDefault();
    this.callback(event, action);
  }
}
