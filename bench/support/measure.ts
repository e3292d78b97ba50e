function percentile(samples: number[], share: number): number {
  const sorted = samples.toSorted((a, b) => a - b);
  return sorted[Math.min(sorted.length - 1, Math.floor(sorted.length * share))] ?? Number.NaN;
}

export function median(samples: number[]): number {
  return percentile(samples, 0.5);
}

export async function timed(work: () => unknown): Promise<number> {
  const start = performance.now();
  await work();
  return performance.now() - start;
}

/** Times the contenders in turns, so that drift in the machine's speed hits all alike. The first round only warms up. */
export async function inTurns<Name extends string>(
  rounds: number,
  contenders: Record<Name, () => unknown>,
): Promise<Record<Name, number[]>> {
  const samples: Record<string, number[]> = {};
  for (let round = 0; round <= rounds; round++) {
    for (const [name, work] of Object.entries<() => unknown>(contenders)) {
      const elapsed = await timed(work);
      if (round > 0) (samples[name] ??= []).push(elapsed);
    }
  }
  return samples;
}

/** Prints each contender's median and spread, and its ratio to the first. */
export function report(title: string, samples: Record<string, number[]>): void {
  const ms = (value: number): string => value.toFixed(value < 100 ? 1 : 0);
  const rows = Object.entries(samples);
  const first = median(rows[0]?.[1] ?? []);
  console.log(`\n${title}`);
  for (const [name, times] of rows) {
    const spread = `${ms(Math.min(...times))}-${ms(Math.max(...times))}, p95 ${ms(percentile(times, 0.95))}, n=${times.length}`;
    console.log(
      `  ${name.padEnd(44)} ${ms(median(times)).padStart(7)} ms  ${(median(times) / first).toFixed(2)}x  (${spread})`,
    );
  }
}
