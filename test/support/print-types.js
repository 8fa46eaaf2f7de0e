// Prints the lines that test/released-types.txt would have if the present code were released.
import { describeExports } from "./exported-types.js";

console.log(describeExports().join("\n"));
