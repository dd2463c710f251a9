import { render } from "preact";
import { App } from "./views/App";
import "./styles/base.css";
import "./styles/layout.css";
import "./styles/pictures.css";
import "./styles/play.css";

render(<App />, document.getElementById("page") ?? document.body);
