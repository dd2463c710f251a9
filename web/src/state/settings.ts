import { effect, signal } from "@preact/signals";
import { recall, remember } from "./storage";

function browserLanguage() {
  const known = navigator.languages.find((tag) => /^(en|zh)\b/i.test(tag));
  return known?.toLowerCase().startsWith("zh") ? "zh" : "en";
}

export const language = signal((recall("language") ?? browserLanguage()) === "zh" ? "zh" : "en");

/** As in the library, a message stands where it is used, in both languages. */
export const say = (english: string, chinese: string) =>
  language.value === "zh" ? chinese : english;

export function switchLanguage() {
  language.value = language.value === "zh" ? "en" : "zh";
  remember("language", language.value);
}

const systemDark = matchMedia("(prefers-color-scheme: dark)");
const wantsDark = () => Boolean(recall("dark") ?? systemDark.matches);
export const dark = signal(wantsDark());
systemDark.addEventListener("change", () => (dark.value = wantsDark()));

export function switchTheme() {
  dark.value = !dark.value;
  remember("dark", dark.value === systemDark.matches ? null : dark.value);
}

const phoneWidth = matchMedia("(max-width: 520px)");
const isPhone = signal(phoneWidth.matches);
phoneWidth.addEventListener("change", () => (isPhone.value = phoneWidth.matches));

export const pictureWords = () => (isPhone.value ? ["--narrow"] : []);

effect(() => {
  document.documentElement.lang = say("en", "zh-Hans");
  document.documentElement.dataset.theme = dark.value ? "dark" : "light";
});
