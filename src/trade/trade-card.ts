import { CardModel } from "../cards/card.ts";
import type { Source } from "../contract/harm.ts";
import type { PendingStep } from "../history/steps.ts";
import { withFields } from "../platform/data-model.ts";
import { update } from "../platform/documents.ts";
import type { Handlers } from "../platform/dom.ts";
import { choice, list, snapshot, toggle } from "../platform/fields.ts";
import { Refusal } from "../platform/notify.ts";
import { t } from "../platform/text.ts";
import { moneyText } from "../table/currency.ts";
import { requireMeans, reversed, type Share, sidesOf } from "./deal.ts";
import { progressOfTrade, type TradeState } from "./progress.ts";
import { requireWritable, settled } from "./settle.ts";

export const TRADE_KINDS = ["give", "take", "buy", "sell"] as const;

/** Goods or money that went from one actor to others. */
export class TradeCard extends withFields(CardModel, () => ({
  kind: choice(TRADE_KINDS, "give", "Trade.Kind"),
  giver: snapshot<Source>(),
  shares: list(snapshot<Share>()),
  undone: toggle(),
})) {
  protected get template(): string {
    return "chat/trade";
  }

  get state(): TradeState {
    return progressOfTrade(this.parent, this, this.undone).state;
  }

  /** A shop gives no refund without the GM's word. */
  get #mayUndo(): boolean {
    return game.user.isGM || (this.parent.isAuthor && (this.kind === "give" || this.kind === "take"));
  }

  override sources(): string[] {
    return [this.giver, ...this.shares].map(({ uuid }) => uuid);
  }

  override pendingSteps(): PendingStep[] {
    return progressOfTrade(this.parent, this, this.undone).due;
  }

  /** It hands everything back, so it is refused while someone no longer has what they got. */
  override async undo(): Promise<void> {
    if (this.state === "turningBack" || this.state === "turnedBack") return;
    if (!this.#mayUndo) throw new Refusal("History.gmOnly");
    for (const side of sidesOf(this)) {
      const actor = requireWritable(side);
      if (this.state === "done") requireMeans(reversed(side), actor);
    }
    await update(this.parent, { "system.undone": true });
    await settled(this.parent);
  }

  protected context() {
    const { kind, giver, state } = this;
    const rows = this.shares.map(({ name, money, goods }) => ({
      heading: t(`Trade.Heading.${kind}`, { giver: giver.name, receiver: name }),
      goods: goods.map(({ quantity, before }) => ({
        img: before.img,
        text: quantity > 1 ? t("Trade.several", { quantity, item: before.name }) : before.name,
      })),
      money: money > 0 ? moneyText(money) : money < 0 ? t("Trade.for", { price: moneyText(-money) }) : "",
    }));
    const isOff = state === "turningBack" || state === "turnedBack";
    const note = isOff
      ? t(this.undone ? "Action.undone" : "Trade.fellThrough")
      : state === "waiting"
        ? t("Trade.waiting")
        : "";
    return { title: t(`Trade.Kind.${kind}`), rows, note, isOff, mayUndo: !isOff && this.#mayUndo };
  }

  protected override handlers(): Handlers {
    return { ...super.handlers(), undoTrade: () => this.undo() };
  }

  toText(): string {
    const { rows, note } = this.context();
    const lines = rows.map(
      ({ heading, goods, money }) =>
        `${heading}: ${[...goods.map(({ text }) => text), money].filter(Boolean).join(", ")}`,
    );
    return [...lines, note].filter(Boolean).join("\n");
  }
}
