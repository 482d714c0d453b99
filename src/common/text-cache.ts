/** Remembers what was made from a text, up to a total length of texts. */
export function textCache<Made>(mostCharacters: number): (text: string, make: (text: string) => Made) => Made {
  const made = new Map<string, Made>();
  let characters = 0;
  return (text, make) => {
    let result = made.get(text);
    if (result === undefined) {
      result = make(text);
      characters += text.length;
      if (characters > mostCharacters) {
        made.clear();
        characters = text.length;
      }
      made.set(text, result);
    }
    return result;
  };
}

/** A function of a text alone, remembered in the same way. */
export function perText<Made>(make: (text: string) => Made, mostCharacters: number): (text: string) => Made {
  const cache = textCache<Made>(mostCharacters);
  return (text) => cache(text, make);
}

export const DOCUMENT_CACHE_CHARACTERS = 4_000_000;
