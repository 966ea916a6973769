// Finding places of a text again after it has been laid out and mended, by the words that both texts share.

/** A repair changes no more words in a row than this. */
const LONGEST_CHANGE = 12;

function wordsOf(text: string): { word: string; at: number }[] {
  return [...text.matchAll(/[\p{L}\d_]+/gu)].map((found) => ({
    word: found[0].toLowerCase().replaceAll('ё', 'е'),
    at: found.index,
  }));
}

/** For each of `places` in `before`, where the word that follows it stands in `after`. */
export function followPlaces(before: string, after: string, places: number[]): number[] {
  const [old, fresh] = [wordsOf(before), wordsOf(after)];
  /** The fewest words to skip in each text until two in a row are the same again. */
  const wayToAgreement = (first: number, second: number): [number, number] => {
    const agree = (one: number, other: number) => old[one]?.word === fresh[other]?.word;
    for (let total = 1; total <= LONGEST_CHANGE && !agree(first, second); ++total) {
      for (let skipped = 0; skipped <= total; ++skipped) {
        const [one, other] = [first + skipped, second + total - skipped];
        if (agree(one, other) && agree(one + 1, other + 1)) return [skipped, total - skipped];
      }
    }
    return [0, 0];
  };
  const counterparts: number[] = [];
  for (let second = 0; counterparts.length < old.length; ++second) {
    const [dropped, added] = wayToAgreement(counterparts.length, second);
    for (let word = 0; word < dropped; ++word) counterparts.push(second + Math.max(0, added - dropped + word));
    counterparts.push((second += added));
  }
  return places.map((place) => fresh[counterparts[old.findIndex(({ at }) => at >= place)] ?? -1]?.at ?? after.length);
}
