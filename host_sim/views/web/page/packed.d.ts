// host_sim/views/web/single_file.py writes this module.

/** The files' names and sizes, in the order of CONTENTS. Those on the board start with a slash. */
export const SIZES: Record<string, number>;
/** All files in a row, gzipped and in base 64. */
export const CONTENTS: string;
/** The first random bytes, if there is a seed. */
export const NOISE: number[];
/** For each pixel on the wire: x and y from the sheet's middle, and a radius, in sides of it. */
export const PIXELS: number[][];
/** The channels of a pixel on the wire, such as GRB. */
export const ORDER: string;
export const FIRST_SHEET: string;
/** The sheet for a mode and its seats, such as `reststrom 1,3`. */
export const SHEETS: Record<string, string>;
