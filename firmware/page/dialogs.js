// The two dialogs that open over any screen: the rules, and all that is seldom needed.

/**
 * The standard rules of the game at hand, or of all games, and where this game differs from them.
 * The list is empty if the catalogues say nothing about the game.
 * @param {State} state
 */
function rulesDialog({ status }) {
  const named = status.game?.name ?? GAMES[status.mode];
  const games = named && status.phase !== "menu" ? [named] : new Set(Object.values(GAMES));
  const differences =
    status.rules.length > 0 &&
    h(
      "section.differences",
      {},
      h("h2", {}, say(t("page.in-this-game"))),
      status.rules.map((rule) => h("p", {}, say(rule))),
    );
  return [differences, ...[...games].flatMap(standardRules)].filter(Boolean);
}

/** A game's name over its summary and its rules, as far as it has those. @param {string} game */
function standardRules(game) {
  const paragraphs = [`about.${game}`, `page.rules.${game}`]
    .filter(hasWords)
    .map((id) => h("p.lines", {}, say(t(id))));
  return paragraphs.length ? [h("h2", {}, say(t(`mode.${game}`))), ...paragraphs] : [];
}

/** @param {Model} model @param {Child} extraButtons @param {() => void} close */
function moreDialog(model, extraButtons, close) {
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
