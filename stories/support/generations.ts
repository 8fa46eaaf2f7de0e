/** Such as "1 generation" or "1,103 generations". */
export const generations = (count: number) =>
  `${count.toLocaleString("en-US")} generation${count === 1 ? "" : "s"}`;
