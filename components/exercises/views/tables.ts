// These two views share most of their code, so they are loaded as one script.
export { NumbersView } from './NumbersView';
export { StepsView } from './StepsView';
