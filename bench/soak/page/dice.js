let state = 1;
let serial = 0;

export const seedDice = (seed) => void (state = seed);

const roll = () => (state = (state * 48271) % 0x7fffffff) / 0x7fffffff;

export const chance = (probability) => roll() < probability;
/** A whole number from `low` to `high`. */
export const whole = (low, high) => low + Math.floor(roll() * (high - low + 1));
export const between = (low, high) => Number((low + roll() * (high - low)).toFixed(4));
export const pick = (options) => options[whole(0, options.length - 1)];
export const times = (length, make) => Array.from({ length }, make);

/** A word that has not been used before. It is valid in GLSL, as an id, and in a tag's name. */
export const newWord = () => `w${++serial}`;
