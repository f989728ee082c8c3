// The types of what the board sends. table/status.py and docs/phones.md say what they mean.

/**
 * @typedef {{id: string, [gap: string]: Gap}} Phrase
 * @typedef {string | number | Phrase | (string | number | Phrase)[]} Gap
 */

/**
 * @typedef {object} Offer
 * @property {"chip" | "crossing" | "vote" | "move" | "setting" | "command" | "hold"} kind
 * @property {string} name
 * @property {Phrase} label
 * @property {Phrase | null} value
 * @property {number[]} keys
 * @property {boolean} chosen
 * @property {number} [seat] On a shared device: whose offer it is, if not that of the pad's seat.
 */

/**
 * @typedef {object} Played
 * @property {string} name
 * @property {Record<string, string>} headers
 * @property {number} rounds
 * @property {number} first
 * @property {{green?: string[], cars?: Record<string, {at: string}>}} result
 */

/**
 * @typedef {object} Status
 * @property {string} phase
 * @property {string} mode
 * @property {boolean} busy
 * @property {number[]} awaited
 * @property {number[]} missing
 * @property {{who: string, facts: Phrase[], moves: string[]}[]} seats
 * @property {Played | null} game
 * @property {Phrase} headline
 * @property {Phrase[]} details
 * @property {Phrase | null} title
 * @property {Phrase[]} standing
 * @property {Phrase[]} rules
 */

/**
 * The board's messages, merged.
 * @typedef {object} State
 * @property {Status} status
 * @property {("free" | "pad" | "phone" | "away")[]} holders
 * @property {number} seat
 * @property {Offer[]} offers
 * @property {number} screen
 * @property {boolean} [isShared] Whether "you" would leave open who is meant.
 * @property {number} [viewpoint] The seat that the map is turned to, if not the pad's own.
 */

/**
 * What a screen is drawn from: that state, and the way back to the board.
 * @typedef {State & {tap: (offer: Offer) => void}} Model
 */

export {};
