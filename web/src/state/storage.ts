/** Browsers may refuse storage, or run out of it; the page then just remembers less. */

type Store = "localStorage" | "sessionStorage";

export function recall(key: string, store: Store = "localStorage"): unknown {
  try {
    return JSON.parse(window[store].getItem(`laststone.${key}`) ?? "null");
  } catch {
    return null;
  }
}

/** Returns whether the value was kept. */
export function remember(key: string, value: unknown, store: Store = "localStorage") {
  try {
    window[store].setItem(`laststone.${key}`, JSON.stringify(value));
    return true;
  } catch {
    return false;
  }
}
