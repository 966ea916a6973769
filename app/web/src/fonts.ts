import interCyrillic from '@fontsource-variable/inter/files/inter-cyrillic-wght-normal.woff2?base64';
import interLatin from '@fontsource-variable/inter/files/inter-latin-wght-normal.woff2?base64';
import monoCyrillic from '@fontsource-variable/jetbrains-mono/files/jetbrains-mono-cyrillic-wght-normal.woff2?base64';
import monoLatin from '@fontsource-variable/jetbrains-mono/files/jetbrains-mono-latin-wght-normal.woff2?base64';
import { fromBase64 } from './bytes';

const CYRILLIC = 'U+0400-045F, U+2116';
const LATIN = 'U+0000-00FF, U+2000-206F, U+2212';

const FONTS = [
  ['Inter', interCyrillic, CYRILLIC],
  ['Inter', interLatin, LATIN],
  ['JetBrains Mono', monoCyrillic, CYRILLIC],
  ['JetBrains Mono', monoLatin, LATIN],
] as const;

/** From bytes they are ready at once. Those of a style sheet are fetched, and the page is laid out again when they come. */
export function addFonts(): void {
  for (const [family, packed, unicodeRange] of FONTS) {
    document.fonts.add(new FontFace(family, fromBase64(packed), { weight: '100 900', unicodeRange }));
  }
}
