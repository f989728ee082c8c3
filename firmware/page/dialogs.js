// The two dialogs that open over any screen: the rules, and all that is seldom needed.

/** @import { Child } from "./elements.js" */
/** @import { Phrase, Model } from "./protocol.js" */
import { GAMES, LANGUAGES } from "./built.js";
import { button, offersOf } from "./buttons.js";
import { h } from "./elements.js";
import { language, say, setLanguage, t } from "./words.js";

/** The standard rules of the game at hand, or of all, and where this one differs.
 * @param {Model} model */
export function rulesDialog({ status }) {
  const named = status.game?.name ?? GAMES[status.mode];
  const games = named && status.phase !== "menu" ? [named] : new Set(Object.values(GAMES));
  return [
    status.rules.length > 0 &&
      h(
        "section.differences",
        {},
        h("h2", {}, say(t("page.in-this-game"))),
        status.rules.map((rule) => h("p", {}, say(rule))),
      ),
    [...games].map((game) => [
      h("h2", {}, say(t(`mode.${game}`))),
      h("p", {}, say(t(`about.${game}`))),
      h("p.lines", {}, say(t(`page.rules.${game}`))),
    ]),
  ];
}

/** @param {Model} model @param {Child} extraButtons @param {() => void} close */
export function moreDialog(model, extraButtons, close) {
  const languages = Object.keys(LANGUAGES).map((code) => {
    const tag = code.replace("_", "-");
    const choose = () => {
      setLanguage(code);
      close();
    };
    return h(
      "button",
      { id: `language-${tag}`, lang: tag, "aria-pressed": code === language(), onclick: choose },
      new Intl.DisplayNames([tag], { type: "language" }).of(tag),
    );
  });
  return [
    offersOf(model, "hold").map((offer) => button(model, offer)),
    extraButtons,
    h("div.row", {}, languages),
  ];
}

/** A button that is none of the board's offers. @param {Phrase} label @param {() => void} onclick */
export function localButton(label, onclick, classes = "") {
  const id = typeof label.seat === "number" ? `${label.id}-${label.seat}` : label.id;
  return h(`button.${classes}`, { id, onclick }, say(label));
}
