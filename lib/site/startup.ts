/** As `browserslist` in package.json. */
export const OLDEST_BROWSERS = 'Chrome or Edge 120, Firefox 121 and Safari 17';

/** Between them, these two features are missing from every older browser. */
const IS_SUPPORTED = `matchMedia('(scripting: enabled)').matches&&CSS.supports('selector(:has(a))')`;

/** Runs in the page's head, in any browser. It marks the page with what may keep its other scripts from starting. */
export const WATCH_STARTUP = `var root=document.documentElement;if(!(${IS_SUPPORTED}))root.setAttribute('data-old-browser','');addEventListener('error',function(event){if(event.target.tagName==='SCRIPT')root.setAttribute('data-script-missing','')},true);`;
