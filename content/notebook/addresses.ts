/** Where the PyTorch notebook is, from the site's root. */
export const NOTEBOOKS = {
  blank: '/notebooks/build-the-projection.ipynb',
  solution: '/notebooks/build-the-projection-solution.ipynb',
} as const;
