/** Remembers what was made from a text, as every instance and pass decodes the same files and patterns. */
export function textCache<Made>(mostCharacters: number): (text: string, make: () => Made) => Made {
  const made = new Map<string, Made>();
  let characters = 0;
  return (text, make) => {
    let result = made.get(text);
    if (result === undefined) {
      result = make();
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

export const DOCUMENT_CACHE_CHARACTERS = 4_000_000;
