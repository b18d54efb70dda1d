export const rounded = (number) => Number(number.toPrecision(3));
export const median = (numbers) => numbers.toSorted((a, b) => a - b)[numbers.length >> 1];

export function timed(work) {
  const start = performance.now();
  const result = work();
  return { ms: performance.now() - start, result };
}

/** Alternates the contestants, so that a busy machine slows them alike, and gives the median time of each. */
export function race(rounds, makeContestants) {
  const times = Array.from({ length: rounds }, (_, round) => makeContestants(round).map((work) => timed(work).ms));
  return times[0].map((_, column) => median(times.map((row) => row[column])));
}
