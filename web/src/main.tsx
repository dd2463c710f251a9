import { render } from "preact";
import { App } from "./views/App";
import "./styles/base.css";
import "./styles/layout.css";
import "./styles/pictures.css";
import "./styles/play.css";

/** The smallest module that has a SIMD type in it: one function type, which returns a v128. */
const SIMD = new Uint8Array([0, 0x61, 0x73, 0x6d, 1, 0, 0, 0, 1, 5, 1, 0x60, 0, 1, 0x7b]);

const hasAll =
  ["WebAssembly", "DecompressionStream"].every((name) => name in window) &&
  "findLast" in Array.prototype &&
  WebAssembly.validate(SIMD);

if (hasAll) {
  document.getElementById("unsupported")?.remove();
  render(<App />, document.getElementById("page") ?? document.body);
}
