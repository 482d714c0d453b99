import fc from 'fast-check';

/** Choices that repeat for a seed. */
export class Random {
  private readonly numbers: Iterator<number>;

  constructor(seed: number) {
    const draws = fc.noBias(fc.infiniteStream(fc.noBias(fc.nat({ max: 2 ** 30 - 1 })), { noHistory: true }));
    this.numbers = fc.sample(draws, { seed, numRuns: 1 })[0]!;
  }

  below(count: number): number {
    return this.numbers.next().value % count;
  }

  chance(percent: number): boolean {
    return this.below(100) < percent;
  }

  pick<Item>(items: readonly Item[]): Item {
    return items[this.below(items.length)]!;
  }
}
