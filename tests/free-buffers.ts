// Node 20 lacks `transfer`, so `release` would do nothing there, and a test could not see an array used after it.
ArrayBuffer.prototype.transfer ??= function () {
  return structuredClone(this, { transfer: [this] });
};
