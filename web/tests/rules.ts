import assert from "node:assert/strict";
import { readdirSync } from "node:fs";
import { test } from "node:test";
import type { Page } from "playwright-core";
import type { Solution } from "../src/solver/reports";
import { downloaded, inProject, native, press, sees, settled, withPage } from "./browser";

const RULES = "position n = 10\nmove for k in 1..3 if k <= n: n -= k\n";

const withEditor = (use: (page: Page) => Promise<void>) =>
  withPage("", async (page) => {
    await page.getByRole("heading", { name: "Your own game" }).click();
    await settled(page);
    await use(page);
  });

const editorOf = (page: Page) => page.getByRole("textbox", { name: "Rules" });
const menuOf = (page: Page) => page.getByLabel("Examples and drafts");

test("every example is in the menu and gets the native program's answer", () =>
  withEditor(async (page) => {
    for (const name of readdirSync(inProject("examples")).filter((file) =>
      file.endsWith(".game"),
    )) {
      await menuOf(page).selectOption({ label: name });
      await sees(page, `laststone solve ${name}`);
      await settled(page);
      const words = [
        "solve",
        inProject(`examples/${name}`),
        ..."--json --document --lang en".split(" "),
      ];
      const { document } = JSON.parse(native(words)) as Solution;
      assert.equal(await page.locator(".headline").textContent(), document[0]?.text, name);
    }
  }));

test("a mistake is marked in place, and the answer returns when it is mended", () =>
  withEditor(async (page) => {
    await editorOf(page).fill(RULES.replace("-= k", "-= typo"));
    assert.equal(await page.locator(".cm-lintRange-error").innerText(), "typo");
    await editorOf(page).fill(RULES);
    await sees(page, "The first player wins");
    assert.equal(await page.locator(".cm-lintRange-error").count(), 0);
  }));

test("drafts outlive a reload and the editing of their example", () =>
  withEditor(async (page) => {
    await editorOf(page).fill(RULES);
    await editorOf(page).pressSequentially("# mine");
    await page.reload();
    await sees(page, "# mine");
    const example = menuOf(page).locator("optgroup[label=Examples] option:text-is('euclid.game')");
    await menuOf(page).selectOption(await example.getAttribute("value"));
    await editorOf(page).pressSequentially("# other");
    await menuOf(page).selectOption({ index: 1 });
    await editorOf(page).press("Control+z");
    page.once("dialog", (dialog) => void dialog.dismiss());
    await press(page, "Discard");
    assert.equal(await downloaded(page, "Save"), `${RULES}# mine`);
  }));

test("a file saved on Windows opens, and one that is not UTF-8 says so", () =>
  withEditor(async (page) => {
    const open = (buffer: Buffer) =>
      page
        .locator("input[type=file]")
        .setInputFiles({ name: "取 石子.game", mimeType: "text/plain", buffer });
    await open(Buffer.from(`\uFEFF${RULES.replaceAll("\n", "\r\n")}`));
    await sees(page, "取-石子.game'");
    await sees(page, "The first player wins");
    await open(Buffer.from([0x23, 0xd7, 0xd3]));
    await sees(page, "is not UTF-8");
    await open(Buffer.alloc(2 << 20, "#"));
    await sees(page, "larger than 1 MB");
  }));
