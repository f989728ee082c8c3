// host_sim/device/image/page.py writes this module, from the catalogues and the firmware's own tables.

export const LANGUAGES: Record<
  string,
  { plural: (n: number) => number; messages: Record<string, string[]> }
>;
/** The lit cells of each chip's 5×5 sign. */
export const SIGNS: Record<string, number[]>;
/** The seats' colours. */
export const CARS: string[];
/** For each seat, the 16 crossings row by row as it sees them. */
export const VIEWS: string[][];
/** The crossings that have no light. */
export const CORNERS: string[];
/** The two crossings of each street. */
export const STREETS: Record<string, string[]>;
/** For each seat, the streets of its two garages. */
export const GARAGES: string[][];
/** The game whose rules go with each of the menu's modes. */
export const GAMES: Record<string, string>;
