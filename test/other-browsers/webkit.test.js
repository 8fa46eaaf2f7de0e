import { testEverything } from "./checks.js";
import { launch } from "./webkit.js";

testEverything(launch);
