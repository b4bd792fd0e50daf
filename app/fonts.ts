import localFont from 'next/font/local';

// A font that arrives late waits for the next page: swapping it in would move the text under the reader's eye.
// These names become the font families. One called serif or sans would be taken for the system's own while it loads.
export const sourceSerif = localFont({
  src: [
    {
      path: '../node_modules/@fontsource-variable/source-serif-4/files/source-serif-4-latin-wght-normal.woff2',
      weight: '200 900',
    },
    {
      path: '../node_modules/@fontsource-variable/source-serif-4/files/source-serif-4-latin-wght-italic.woff2',
      weight: '200 900',
      style: 'italic',
    },
  ],
  variable: '--font-serif',
  adjustFontFallback: false,
  display: 'optional',
});

export const inter = localFont({
  src: '../node_modules/@fontsource-variable/inter/files/inter-latin-wght-normal.woff2',
  weight: '100 900',
  variable: '--font-sans',
  adjustFontFallback: false,
  display: 'optional',
});
