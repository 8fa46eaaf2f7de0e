import { setKernel } from "react-lifeboard/core";

setKernel("typescript");
