/** Far above real use. Past one of these, parsing stops at once with a message that names it. */
export const LIMITS = {
  /** Characters in one flow's instructions. */
  characters: 200_000,
  /** Words in a sentence. A quote counts as one word, whatever its length. */
  sentenceWords: 300,
  /** Words in one command or claim. */
  clauseWords: 50,
  /** "Tap + 100 times". */
  repeats: 100,
  /** "Hold Record for 30 seconds". */
  holdSeconds: 30,
  /** Lists in lists, conditions in conditions, and taught steps in taught steps. */
  nesting: 8,
  /** Commands in a flow, once repeats and taught steps are spelled out. */
  commands: 5000,
} as const;
