import { createWorld, identify } from "react-lifeboard/core";

const first = createWorld({ pattern: "glider", width: 20, height: 12 });
const later = first.step(4).set([[0, 0]], 1); // `first` does not change.

console.log(later.generation, later.population); // 4 6
console.log(identify(first)); // { kind: "spaceship", period: 4, dx: 1, dy: 1, since: 0 }
