// Once a flow has saved or got a variable, `${name}` is its value. Any other name in braces is plain text.
import type { TextPart } from '../domain/text.ts';
import type { Tokens } from './grammar/words.ts';
import { word } from './grammar/words.ts';
import type { Token } from './token.ts';

const BRACED = /(\$\{\w+\})/;

function partsOf(text: string, variables: ReadonlySet<string>): TextPart[] {
  const pieces = text.split(BRACED).filter(Boolean);
  const isSaved = (piece: string): boolean => BRACED.test(piece) && variables.has(piece.slice(2, -1));
  return pieces.some(isSaved)
    ? pieces.map((piece) =>
        isSaved(piece) ? { kind: 'variable', name: piece.slice(2, -1) } : { kind: 'literal', text: piece },
      )
    : [{ kind: 'literal', text }];
}

export function withSavedNames(tokens: Tokens, variables: ReadonlySet<string>): Tokens {
  return tokens.flatMap((token): Token | Token[] => {
    if (token.kind === 'quote') {
      const parts = token.text.parts.flatMap((part) =>
        part.kind === 'literal' ? partsOf(part.text, variables) : part,
      );
      return { ...token, text: { parts } };
    }
    if (token.kind !== 'word' || !BRACED.test(token.raw)) return token;
    return partsOf(token.raw, variables).map((part, at) => ({
      ...(part.kind === 'literal' ? word(part.text) : { kind: 'slot', slot: part }),
      spaceBefore: at === 0 && token.spaceBefore,
    }));
  });
}
