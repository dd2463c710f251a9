/** All the tests in one process, so that they share one browser. */
import { after } from "node:test";
import "./answers";
import { closeBrowser } from "./browser";
import "./classroom";
import "./links";
import "./looks";
import "./pending";
import "./play";
import "./rules";

after(closeBrowser);
