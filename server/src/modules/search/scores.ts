/** How well products match, by their places in the index. Its cost follows the matches, not the catalogue's size. */
export class Scores {
  /** Those that match. */
  places: number[] = [];
  readonly #values: Int32Array;

  constructor(size: number) {
    this.#values = new Int32Array(size);
  }

  /** 0 is no match. */
  get(place: number): number {
    return this.#values[place] ?? 0;
  }

  raise(place: number, score: number): void {
    const before = this.get(place);
    if (score <= before) return;
    if (before === 0) this.places.push(place);
    this.#values[place] = score;
  }

  /** Gives each match a new score, which may be 0. */
  rescore(change: (score: number, place: number) => number): this {
    this.places = this.places.filter(
      (place) => (this.#values[place] = change(this.get(place), place)),
    );
    return this;
  }
}
