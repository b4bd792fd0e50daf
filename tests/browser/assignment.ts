export const question = (scope, name) => scope.getByRole('region', { name, exact: true });
export const file = (name, text) => ({ name, mimeType: 'application/json', buffer: Buffer.from(text) });
