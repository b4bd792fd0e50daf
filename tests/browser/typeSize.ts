/** Has every canvas note the texts that are drawn on it, for `typeSizes`. Call it before the page opens. */
export function noteCanvasText(page) {
  return page.addInitScript(() => {
    const { fillText } = CanvasRenderingContext2D.prototype;
    CanvasRenderingContext2D.prototype.fillText = function (text, ...place) {
      (this.canvas.painted ??= []).push([text, /([\d.]+)px/.exec(this.font)[1] * this.getTransform().a]);
      fillText.call(this, text, ...place);
    };
  });
}

/** Each text on view inside an element, with the size of its type in the screen's pixels, after any scaling. */
export function typeSizes(locator) {
  return locator.evaluate((root) => {
    function scaleOf(element) {
      if (element instanceof SVGGraphicsElement) {
        const { a, b } = element.getScreenCTM();
        return Math.hypot(a, b);
      }
      let scale = element.currentCSSZoom;
      for (let outer = element; outer; outer = outer.parentElement) {
        const style = getComputedStyle(outer);
        const { a, b } = new DOMMatrix(style.transform);
        scale *= Math.hypot(a, b) * (parseFloat(style.scale) || 1);
      }
      return scale;
    }
    function isOnView(element) {
      for (let outer = element; outer; outer = outer.parentElement)
        if (getComputedStyle(outer).clipPath === 'inset(50%)') return false;
      let box = element;
      while (getComputedStyle(box).display === 'contents') box = box.parentElement;
      return box.checkVisibility({ visibilityProperty: true, opacityProperty: true });
    }
    const ownText = (element) =>
      element.matches('select, textarea, input:not([type=checkbox], [type=radio], [type=range])')
        ? element.value || element.placeholder
        : [...element.childNodes].map((node) => (node instanceof Text ? node.data : '')).join('');
    function textsOf(element) {
      const sizeOf = (pseudo) => parseFloat(getComputedStyle(element, pseudo).fontSize);
      const generated = ['::before', '::after'].map((pseudo) => [
        /^"(.*)"$/.exec(getComputedStyle(element, pseudo).content)?.[1],
        sizeOf(pseudo),
      ]);
      const painted = (element.painted ?? []).map(([text, size]) => [
        text,
        (size * element.clientWidth) / element.width,
      ]);
      return [[ownText(element), sizeOf()], ...generated, ...painted];
    }
    return [...root.querySelectorAll(':not(option, title, style)')].filter(isOnView).flatMap((element) =>
      textsOf(element)
        .filter(([text]) => /\S/.test(text ?? ''))
        .map(([text, size]) => ({ text: text.trim(), size: size * scaleOf(element) })),
    );
  });
}
