/** Of the model in the plane. */
export const LAST_STEP = 4;
