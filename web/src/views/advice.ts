const ASIDE = / ?[(（]--[a-z-]+[)）]/g;
const ADVICE = /([;；][^;；.。'“]*|，[^;；，.。'“]*)--(memory|max-moves|json)\b[^;；.。]*/g;

/** Leaves out each clause that offers an option which only the command has. */
export const withoutAdvice = (text: string) => text.replace(ASIDE, "").replace(ADVICE, "");
