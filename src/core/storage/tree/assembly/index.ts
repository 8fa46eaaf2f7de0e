// AssemblyScript: the parts of HashLife in which its time is spent. Each pool is one instance of this
// module. Where WebAssembly is not allowed, the same code runs translated to JavaScript.
// The compiler can inline a function that calls this one only if it has compiled this one first.
export { computeFullStep } from "./step";
export { compact, newNumberOf, raiseHeld, raiseQuarters, raiseResults, renumber } from "./collect";
export { getSize, indexRecords, join, leaf, setSize, setTable } from "./nodes";
export { cutLeaf, loadSquare } from "./square";
export { getProgress, step } from "./step";
