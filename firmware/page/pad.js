// The pad, on a phone or beside the board in the single file: a title bar over one of the screens.

/** @import { Child } from "./elements.js" */
/** @import { Offer, Phrase, State, Table } from "./protocol.js" */
import { h, update } from "./elements.js";
import { deed, more, rules } from "./leaves.js";
import { play } from "./play.js";
import { language, say, t } from "./words.js";

const REMARK_MS = 3000;

/**
 * What differs between a phone and the single file.
 * @typedef {object} Host
 * @property {(offer: Offer) => void} tap
 * @property {(table: Table) => Child} instead A screen that comes before the seat's own, if any.
 * @property {(close: () => void) => Child} extras More buttons for the leaf "More".
 */

export class Pad {
  /** @param {HTMLElement} root @param {Host} host */
  constructor(root, host) {
    this.root = root;
    this.host = host;
    /** @type {State | null} */
    this.state = null;
    /** @type {Phrase | null} What keeps the pad from working. */
    this.trouble = null;
    /** @type {Phrase | null} */
    this.passing = null;
    this.leaf = "";
    addEventListener("keydown", (event) => event.key === "Escape" && this.open(""));
  }

  /** @param {State | null} state @param {Phrase | null} trouble */
  show(state, trouble = null) {
    if (state?.status.phase !== this.state?.status.phase && !this.leaf) scrollTo(0, 0);
    this.state = state;
    this.trouble = trouble;
    this.draw();
  }

  /** Say something for a moment, over whatever is shown. @param {Phrase} phrase */
  remark(phrase) {
    this.passing = phrase;
    setTimeout(() => {
      this.passing = null;
      this.draw();
    }, REMARK_MS);
  }

  /** @param {string} leaf */
  open(leaf) {
    this.leaf = leaf;
    this.draw();
    scrollTo(0, 0);
  }

  draw() {
    const hadFocus = this.root.contains(document.activeElement);
    const { state, trouble } = this;
    const tab = (/** @type {string} */ leaf, /** @type {Phrase} */ label) => {
      const onclick = () => this.open(this.leaf === leaf ? "" : leaf);
      return h("button", { id: leaf, "aria-expanded": this.leaf === leaf, onclick }, say(label));
    };
    const wanted = h(
      "div",
      {},
      h(
        "header",
        {},
        h("h1", { tabindex: "-1" }, say(title(state))),
        state && [tab("rules", t("page.rules")), tab("more", t("page.more"))],
      ),
      trouble && h("p.trouble", { id: "trouble", role: "alert" }, say(trouble)),
      state && this.screen(state),
      this.passing && h("p.trouble.passing", { id: "remark", role: "alert" }, say(this.passing)),
    );
    document.documentElement.lang = language().replace("_", "-");
    update(this.root, wanted);
    // A keyboard's user goes on from the question, once their button has gone.
    if (hadFocus && !document.activeElement?.matches("button:enabled, [tabindex]")) {
      const heading = this.root.querySelector("h2[tabindex]") ?? this.root.querySelector("h1");
      if (heading instanceof HTMLElement) heading.focus({ preventScroll: true });
    }
  }

  /** @param {State} state */
  screen(state) {
    const close = () => this.open("");
    const tap = (/** @type {Offer} */ offer) => {
      if (!this.trouble) this.host.tap(offer);
      if (this.leaf) close();
    };
    const table = { ...state, tap };
    if (!this.leaf) {
      const content = this.host.instead(table) || play(table);
      return h(
        `div.screen.${state.status.phase}`,
        { id: "screen", inert: !!this.trouble },
        content,
      );
    }
    return h(
      "div.leaf",
      { id: `leaf-${this.leaf}` },
      this.leaf === "rules" ? rules(table) : more(table, this.host.extras(close), close),
      h("div.dock", {}, deed(t("do.back"), close, "onward")),
    );
  }
}

/** The menu's pages go by their names alone. @param {State | null} state */
function title(state) {
  const told = state?.seat && state.status.phase !== "menu" ? state.status.title : null;
  return told?.name ?? told ?? "Lightboard";
}
